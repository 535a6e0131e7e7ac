//! Prints the steps that hold no others, where the two dialects differ most.

use super::block::Piece;
use super::fragment::{Fragment, Leaf, Variable, bytes, call, code, number, runtime};
use super::steps::Printer;
use crate::regex::class::{ASCII, WORD};
use crate::regex::dialects::oniguruma::unicode;
use crate::regex::required::Required;
use crate::regex::tree::{Assertion, Case, TextSource};
use crate::regex::{Dialect, Literal};
use crate::scan::ByteSet;

impl Printer<'_> {
    pub fn literal(&self, Literal { text, ignore_case }: &Literal) -> Fragment {
        self.piece(if *ignore_case { "caseless" } else { "literal" }, [bytes(text)])
    }

    /// Gives up unless what is required is somewhere ahead.
    pub fn search(&self, required: &Required) -> Piece {
        let byte = |byte: &u8| Leaf::BytePattern(ByteSet::of(&[*byte])).into();
        let test = match required {
            Required::Text(text) => self.piece("needs", [bytes(text)]),
            Required::EitherByte(one, other) => self.piece("needs_either", [byte(one), byte(other)]),
        };
        Piece::Statement(code!(test => #test?;))
    }

    pub fn assertion(&mut self, assertion: Assertion) -> Fragment {
        let name = match assertion {
            Assertion::ByteWordBoundary if self.dialect == Dialect::Java => {
                return self.piece("byte_word_boundary", []);
            }
            Assertion::NoByteWordBoundary if self.dialect == Dialect::Java => {
                return self.piece("no_byte_word_boundary", []);
            }
            Assertion::Start => "start",
            Assertion::FileStart => "file_start",
            Assertion::Anchor => "anchor",
            Assertion::End => "end",
            Assertion::LineEnd | Assertion::EndOrLineFeed => "line_end",
            Assertion::WordBoundary | Assertion::UnicodeWordBoundary | Assertion::ByteWordBoundary => {
                "word_boundary"
            }
            Assertion::NoWordBoundary | Assertion::NoUnicodeWordBoundary | Assertion::NoByteWordBoundary => {
                "no_word_boundary"
            }
            Assertion::SlotIs(slot, text) => return self.piece("slot_is", [number(slot), bytes(text)]),
        };
        let word = match assertion {
            Assertion::UnicodeWordBoundary | Assertion::NoUnicodeWordBoundary => {
                Some(self.set(&unicode::WORD))
            }
            Assertion::ByteWordBoundary | Assertion::NoByteWordBoundary => {
                Some(self.set(&WORD.union(&ASCII.complement())))
            }
            _ => None,
        };
        self.piece(name, word)
    }

    pub fn java_text(&self, source: TextSource, case: Case, is_long: bool) -> Fragment {
        let ignore_case = case != Case::Exact;
        match source {
            TextSource::Group(group) => {
                let mut place = self.place(self.kept[group]);
                if is_long && self.charges {
                    place = call("charge_group", [place, Variable::Budget.code()]);
                }
                self.piece(if ignore_case { "caseless_group" } else { "same_group" }, [place])
            }
            TextSource::SlotMember(_) => {
                self.piece("one_of", [slot(source, Variable::Slots, None), Leaf::Bool(ignore_case).into()])
            }
            _ => self.piece(
                if ignore_case { "same_caseless" } else { "same" },
                [slot(source, Variable::Slots, None)],
            ),
        }
    }

    pub fn oniguruma_text(&self, source: TextSource, case: Case, skips_spaces: bool) -> Fragment {
        let equal = runtime(match case {
            Case::Exact => "exactly",
            Case::IgnoreAscii => "in_ascii_case",
            Case::IgnoreUnicode => "in_any_case",
        });
        let name = match source {
            TextSource::Group(group) => return self.piece("same_group", [number(group), equal]),
            TextSource::SlotMember(_) => "one_of",
            _ if skips_spaces => "same_without_spaces",
            _ => "same",
        };
        let is_part = matches!(source, TextSource::SlotHead(_) | TextSource::SlotLast(_));
        let trims = is_part.then(|| Leaf::Bool(skips_spaces).into());
        self.piece(name, [slot(source, Variable::Attempt, trims), equal])
    }
}

/// The text of a slot, or of a part of one. `owner` has the slots.
pub fn slot(source: TextSource, owner: Variable, last_argument: Option<Fragment>) -> Fragment {
    let (name, index) = match source {
        TextSource::Slot(index) | TextSource::SlotMember(index) => ("slot", index),
        TextSource::SlotHead(index) => ("slot_head", index),
        TextSource::SlotLast(index) => ("slot_last", index),
        TextSource::Group(_) => unreachable!("a group is no slot"),
    };
    call(name, [owner.code(), number(index)].into_iter().chain(last_argument))
}
