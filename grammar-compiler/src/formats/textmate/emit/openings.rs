//! Where a regex is worth trying, as the bytes that can stand around the start of a match.

use proc_macro2::TokenStream;
use quote::quote;

use super::Writer;
use crate::emit::{ident, literal};
use crate::formats::textmate::syntax::{ListId, PatternId};
use crate::model::Optimize;
use crate::regex::{Onward, Places, Preview, Regex};
use crate::scan::ByteSet;

/// In the runtime's tables, this also stands for every byte beyond ASCII.
const BEYOND_ASCII: &[u8] = b"\x7f";

/// Trying two regexes of up to this many steps is about as quick as reading the text ahead to rule them out.
const QUICK_REGEX_STEPS: usize = 12;

/// One regex's column in each table of the runtime's `Sieve`.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub(super) before: [ByteSet; 3],
    pub(super) ahead: Preview,
    stops: Stops,
}

impl Opening {
    pub(super) fn new(regex: Option<&Regex>, optimize: Optimize) -> Self {
        let Some(regex) = regex.filter(|_| optimize != Optimize::Off) else {
            return Self {
                before: [ByteSet::ASCII; 3],
                ahead: Preview::ANY,
                stops: Stops { bytes: [ByteSet::ASCII; 7], ..Stops::default() },
            };
        };
        let (start, line_feed) = (regex.start(), ByteSet::of(b"\n"));
        let line_feed_if = |condition| if condition { line_feed } else { ByteSet::EMPTY };
        let starting =
            |places: Places| (folded(places.after) - line_feed) | line_feed_if(places.at_line_start);
        // `0x7f` stands for other bytes too, which a leading run may not take.
        let later = folded(start.unanchored.after - start.skips_after) - line_feed;
        let follows_line_feed = start.at_end && start.anywhere.after.contains(b'\n');
        let before =
            [starting(start.anywhere), starting(start.unanchored), later | line_feed_if(follows_line_feed)];

        // Each answer adds rows to the tables.
        let preview = match regex.preview() {
            Preview { first, .. } if optimize == Optimize::Size => Preview { first, ..Preview::ANY },
            preview => preview,
        };
        let ahead = widened(preview, folded(start.bytes));
        let first = (folded(start.bytes) | line_feed) & (ahead.first[0] | blanks());
        let after = |before: ByteSet, bytes| if before.is_empty() { ByteSet::EMPTY } else { bytes };
        // A search that passes the LF's place also passes the one after it.
        let at_end = line_feed_if(follows_line_feed);
        let bytes = [
            after(later & words(), first) | at_end,
            after(later & blanks(), first) | at_end,
            after(later - words() - blanks(), first) | at_end,
            after(before[1] - line_feed, first) | at_end,
            first,
            after(before[1] - line_feed, ahead.first[1]),
            ahead.first[1],
        ];
        let slow = if regex.weight() > QUICK_REGEX_STEPS { first } else { ByteSet::EMPTY };
        let stops = Stops { bytes, crowds: [first, slow, slow] };
        Self { before, ahead, stops }
    }
}

/// Allows the values that the runtime gives when it meets a byte beyond ASCII, of which a preview says nothing.
fn widened(preview: Preview, first: ByteSet) -> Preview {
    let unknown = ByteSet::of(BEYOND_ASCII);
    let after_blanks = if first.intersects(blanks()) { unknown } else { ByteSet::EMPTY };
    Preview {
        first: [preview.first[0] | (first & unknown), preview.first[1] | after_blanks],
        lengths: preview.lengths | ByteSet::of(&[0]),
        onward: preview.onward.map(|onward| Onward {
            second: onward.second | unknown,
            third: onward.third | unknown,
            next: onward.next.map(|next| next | unknown),
            after_next: onward.after_next | unknown,
        }),
    }
}

fn words() -> ByteSet {
    ByteSet::from_ascii_bits(Preview::WORD)
}

fn blanks() -> ByteSet {
    ByteSet::of(b" \t")
}

/// The set with `0x7f` in place of its bytes beyond ASCII.
fn folded(set: ByteSet) -> ByteSet {
    if set.is_subset(ByteSet::ASCII) { set } else { (set & ByteSet::ASCII) | ByteSet::of(BEYOND_ASCII) }
}

/// The places at which a search must stop for some regexes.
#[derive(Clone, Copy, Default, Eq, Hash, PartialEq)]
pub(super) struct Stops {
    /// The bytes to stop at: after a word, after a blank, after any other byte, where the search begins, and where it
    /// begins at an edge, which is the start of the line or `\G`. Then the bytes that make the blanks before them worth
    /// a stop: anywhere, and at an edge.
    bytes: [ByteSet; 7],
    /// The bytes at which at least one, two and three of the regexes can start. A slow one counts as three.
    crowds: [ByteSet; 3],
}

impl Stops {
    fn union(self, other: Self) -> Self {
        let ([one, two, three], [other_one, other_two, other_three]) = (self.crowds, other.crowds);
        Self {
            bytes: std::array::from_fn(|index| self.bytes[index] | other.bytes[index]),
            crowds: [
                one | other_one,
                two | other_two | (one & other_one),
                three | other_three | (two & other_one) | (one & other_two),
            ],
        }
    }

    /// The value of the runtime's type.
    fn code(self) -> TokenStream {
        let [word, blank, other, start, edge, indented, indented_at_edge] = self.bytes;
        let (anywhere, later) = (word & blank & other, word | blank | other);
        let calls = [
            (quote!(anywhere), anywhere),
            (quote!(after_word), word - anywhere),
            (quote!(after_blank), blank - anywhere),
            (quote!(after_other), other - anywhere),
            (quote!(at_start), start - later),
            (quote!(at_edge), edge - start - later),
            (quote!(crowded), self.crowds[2] - words() - blanks()),
        ];
        let calls = calls.into_iter().filter(|call| !call.1.is_empty()).map(|(method, bytes)| {
            let list = literal::class(bytes);
            quote!(.#method(#list))
        });
        let blanks_before = (!indented_at_edge.is_empty()).then(|| {
            let [list, at_edge] = [indented, indented_at_edge - indented].map(literal::class);
            quote!(.blanks_before(#list, #at_edge))
        });
        quote!(Stops::NONE #(#calls)* #blanks_before)
    }
}

impl Writer<'_, '_> {
    pub(super) fn opening(&mut self, pattern: PatternId) -> Opening {
        let (regex, optimize) = (self.syntax.patterns[pattern].regex(), self.out.optimize);
        *self.openings.entry(pattern).or_insert_with(|| Opening::new(regex, optimize))
    }

    /// A reference to the `Stops` for the rules of some lists together with an `end` or `while`.
    pub(super) fn stops(&mut self, title: &str, lists: &[ListId], closer: Option<PatternId>) -> TokenStream {
        let own = closer.map(|closer| self.opening(closer).stops).unwrap_or_default();
        let stops = lists.iter().fold(own, |all, &list| all.union(self.stops_of(self.merged.list(list))));
        if let Some(name) = self.stops_statics.get(&stops) {
            return quote!(&#name);
        }
        self.out.import("textmate::Stops");
        let (name, value) = (self.out.names.ident(ident::screaming(&format!("{title} stops"))), stops.code());
        self.stops_items.push(quote!(static #name: Stops = #value;));
        self.stops_statics.insert(stops, name.clone());
        quote!(&#name)
    }

    fn stops_of(&mut self, list: ListId) -> Stops {
        if let Some(&known) = self.list_stops.get(&list) {
            return known;
        }
        let patterns = self.merged.rules_of(list).iter().map(|&rule| self.syntax.rules[rule].opener.pattern);
        let stops = patterns.fold(Stops::default(), |all, pattern| all.union(self.opening(pattern).stops));
        *self.list_stops.entry(list).or_insert(stops)
    }
}
