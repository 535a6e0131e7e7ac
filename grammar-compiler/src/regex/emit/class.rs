//! Prints classes as tests of a byte or of a character.

use std::sync::LazyLock;

use super::fragment::{Fragment, Leaf, all_of, any_of, call, code, count, number, runtime};
use super::steps::Printer;
use crate::emit::{layout, literal};
use crate::regex::Dialect;
use crate::regex::class::{Class, DOT, LAST, NOT_LINE_FEED};
use crate::regex::dialects::java::property;
use crate::regex::tree::MANY;
use crate::scan::ByteSet;

/// More ranges than this beyond ASCII go into a table.
const FEW_RANGES: usize = 6;
/// A wider test gets a function of its own.
const SHORT_TEST: usize = 44;

/// The runtime's tests of a byte, the larger sets first.
static NAMED_BYTES: LazyLock<[(&str, ByteSet); 10]> = LazyLock::new(|| {
    use highlight_runtime::support::regex as runtime;
    macro_rules! named {
        ($($name:ident)*) => { [$((stringify!($name), ByteSet::matching(runtime::$name))),*] };
    }
    named!(is_word is_alnum is_alpha is_punct is_lower is_upper is_hex is_digit is_space is_blank)
});

/// The runtime's tests of a character, whose tables a tokenizer has anyway.
static NAMED_CHARS: LazyLock<[(&str, Class); 2]> = LazyLock::new(|| {
    let class = |name| property::lookup(name, false, false).unwrap_or_else(Class::empty);
    [("is_letter_or_digit", class("L").union(&class("Nd"))), ("is_letter", class("L"))]
});

/// One of the conditions that make up a test.
enum Term {
    /// A function of the runtime says so.
    Named(&'static str),
    Equals(Fragment),
    Holds(Fragment),
}

impl Printer<'_> {
    /// Matches as many members of `class` as the counts allow.
    pub fn run(&mut self, class: &Class, min: usize, max: usize) -> Fragment {
        let is_long = min <= 1 && max == MANY;
        let is_java = self.dialect == Dialect::Java;
        let is_dot = if is_java { *class == *DOT } else { *class == *NOT_LINE_FEED };
        let ((one, many), test) = match self.dialect {
            _ if is_long && is_dot => return self.piece("dots", [number(min)]),
            // A run that takes all that is not ASCII stops at the same place whether it counts bytes or characters.
            Dialect::Java if class.is_ascii() || (is_long && class.has_all_beyond_ascii()) => {
                (("byte", "bytes"), self.byte_test(class))
            }
            Dialect::Java => (("char", "chars"), self.char_test(class)),
            Dialect::Oniguruma if (min, max) == (1, 1) && class.ranges() == [(10, 10)] => {
                return self.piece("line_feed", []);
            }
            // A few comparisons are as quick as a table.
            Dialect::Oniguruma if class.is_ascii() && !class.contains(10) && class.ranges().len() <= 2 => {
                (("byte", "bytes"), self.byte_test(class))
            }
            Dialect::Oniguruma => (("one", "many"), self.set(class)),
        };
        if (min, max) == (1, 1) { self.piece(one, [test]) } else { self.piece(many, [count(min, max), test]) }
    }

    fn byte_test(&mut self, class: &Class) -> Fragment {
        let (mut bytes, is_negated) = (class.first_bytes(), !class.is_ascii());
        if is_negated {
            bytes = !bytes;
        }
        let mut terms = Vec::new();
        for &(name, named) in &*NAMED_BYTES {
            // A name pays only if it takes whole ranges away.
            if named.is_subset(bytes) && (bytes - named).ranges().len() < bytes.ranges().len() {
                terms.push(Term::Named(name));
                bytes = bytes - named;
            }
        }
        let pattern = Fragment::from(Leaf::BytePattern(bytes));
        match bytes.len() {
            0 => {}
            1 => terms.push(Term::Equals(pattern)),
            _ => terms.push(Term::Holds(code!(pattern => matches!(b, #pattern)))),
        }
        self.test(class, &terms, is_negated, &code!(=> b), &code!(=> u8))
    }

    fn char_test(&mut self, class: &Class) -> Fragment {
        if let Some(test) = self.module.classes.get(class) {
            return test.clone();
        }
        let test = if *class == *DOT { runtime("is_dot") } else { self.new_char_test(class) };
        self.module.classes.insert(class.clone(), test.clone());
        test
    }

    fn new_char_test(&mut self, class: &Class) -> Fragment {
        let is_negated = class.contains(LAST);
        let members = if is_negated { class.complement() } else { class.clone() };
        let mut terms = Vec::new();
        let mut ranges = members.char_ranges();
        if ranges.len() > FEW_RANGES
            && let Some((name, named)) = NAMED_CHARS.iter().find(|named| named.1.is_subset(&members))
        {
            terms.push(Term::Named(name));
            ranges = members.intersection(&named.complement()).char_ranges();
        }
        let wide = ranges.iter().filter(|range| !range.0.is_ascii()).count();
        let table = if wide > FEW_RANGES { ranges.split_off(ranges.len() - wide) } else { Vec::new() };
        let pattern = Fragment::from(Leaf::CharPattern(ranges.clone()));
        terms.extend(match ranges[..] {
            [] => None,
            [(first, last)] if first == last => Some(Term::Equals(pattern)),
            [('0', '9')] => Some(Term::Holds(code!(=> c.is_ascii_digit()))),
            [('a', 'z')] => Some(Term::Holds(code!(=> c.is_ascii_lowercase()))),
            [('A', 'Z')] => Some(Term::Holds(code!(=> c.is_ascii_uppercase()))),
            [('A', 'Z'), ('a', 'z')] => Some(Term::Holds(code!(=> c.is_ascii_alphabetic()))),
            [('0', '9'), ('A', 'F'), ('a', 'f')] => Some(Term::Holds(code!(=> c.is_ascii_hexdigit()))),
            _ => Some(Term::Holds(code!(pattern => matches!(c, #pattern)))),
        });
        let variable = code!(=> c);
        if !table.is_empty() {
            let pair =
                |&(first, last)| format!("({}, {})", literal::character(first), literal::character(last));
            let rows = Fragment::from(Leaf::Rows(layout::wrap(table.iter().map(pair))));
            terms.push(Term::Holds(call("in_ranges", [variable.clone(), code!(rows => &[#rows])])));
        }
        self.test(class, &terms, is_negated, &variable, &code!(=> char))
    }

    /// A function or a closure, which says whether one of the terms holds for `variable`, or whether none does.
    fn test(
        &mut self,
        class: &Class,
        terms: &[Term],
        is_negated: bool,
        variable: &Fragment,
        kind: &Fragment,
    ) -> Fragment {
        let conditions = terms.iter().map(|term| {
            let holds = match term {
                Term::Equals(value) if is_negated => return code!(variable, value => #variable != #value),
                Term::Equals(value) => code!(variable, value => #variable == #value),
                Term::Named(name) => call(name, [variable.clone()]),
                Term::Holds(condition) => condition.clone(),
            };
            if is_negated { code!(holds => !#holds) } else { holds }
        });
        let test = if is_negated { all_of(conditions) } else { any_of(conditions) };
        match terms {
            [] if is_negated => code!(=> |_| true),
            [] => code!(=> |_| false),
            [Term::Named(name)] if !is_negated => runtime(name),
            _ if test.width() <= SHORT_TEST => code!(variable, test => |#variable| #test),
            _ => {
                let name = format!("in_{}", self.name.trim_end_matches('_'));
                let function = code!(variable, kind, test => (#variable: #kind) -> bool { #test });
                self.module.function(name, || super::notation::class(class), &function)
            }
        }
    }
}
