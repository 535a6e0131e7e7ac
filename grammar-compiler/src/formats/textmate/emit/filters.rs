//! Where a regex is worth trying, as the bytes that can stand around the start of a match.

use proc_macro2::TokenStream;
use quote::quote;

use super::Writer;
use super::definitions::fields;
use crate::emit::literal;
use crate::formats::textmate::syntax::PatternId;
use crate::model::Optimize;
use crate::regex::Regex;
use crate::scan::ByteSet;

/// How a match of one regex can begin. In the sets of neighbouring bytes, an LF stands for an edge of the line.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    /// The bytes at which it can start.
    pub(super) first: ByteSet,
    /// Whether it can match where the subject ends.
    pub(super) at_end: bool,
    /// The rest are the fields of the runtime's `Filter`.
    after: ByteSet,
    later_after: ByteSet,
    second: ByteSet,
    beyond: ByteSet,
    /// Whether trying it at every byte of a run would take quadratic time.
    rescans: bool,
}

impl Opening {
    const ANYWHERE: Self = Self {
        first: ByteSet::ALL,
        at_end: true,
        after: ByteSet::ALL,
        later_after: ByteSet::ALL,
        second: ByteSet::ALL,
        beyond: ByteSet::ALL,
        rescans: false,
    };

    fn of(regex: &Regex) -> Self {
        let (start, line_feed) = (regex.start(), ByteSet::of(b"\n"));
        let mut after = if start.needs_line_start {
            ByteSet::EMPTY
        } else {
            start.before.unwrap_or(ByteSet::ALL) - line_feed
        };
        if start.at_line_start {
            after |= line_feed;
        }
        let only_where_search_begins =
            start.needs_anchor || start.needs_line_start || start.needs_anchor_or_line_start;
        let later_after =
            if only_where_search_begins { ByteSet::EMPTY } else { after - line_feed - start.skips_after };
        Self {
            first: start.bytes,
            at_end: start.at_end,
            after,
            later_after,
            second: second_bytes(regex, start.bytes),
            beyond: beyond(regex, start.bytes),
            rescans: !start.skips_after.is_empty(),
        }
    }

    /// The bytes at which a search must stop to try it.
    pub(super) fn stops(&self) -> ByteSet {
        if self.later_after.is_empty() { ByteSet::EMPTY } else { self.first }
    }
}

fn second_bytes(regex: &Regex, first: ByteSet) -> ByteSet {
    /// With more first bytes than this, nearly any second byte is possible, and finding out is slow.
    const MOST_FIRST_BYTES: usize = 16;
    if first.len() > MOST_FIRST_BYTES {
        return ByteSet::ALL;
    }
    let each = first.iter().map(|byte| regex.second_bytes(byte).unwrap_or(ByteSet::ALL));
    each.fold(ByteSet::EMPTY, ByteSet::union)
}

/// The bytes that can end the word, or the run of blanks, that a match starts in. Elsewhere it is the first byte.
fn beyond(regex: &Regex, first: ByteSet) -> ByteSet {
    let runs = [ByteSet::matching(|byte| byte.is_ascii_alphanumeric() || byte == b'_'), ByteSet::of(b" \t")];
    let exits =
        runs.iter().filter(|run| run.intersects(first)).map(|run| regex.exits(run).unwrap_or(ByteSet::ALL));
    let beyond = exits.fold(first - runs[0] - runs[1], ByteSet::union);
    // It says nothing new unless a match can start in a run.
    if runs.iter().any(|run| run.intersects(first)) { beyond } else { ByteSet::ALL }
}

impl Writer<'_, '_> {
    pub(super) fn opening(&mut self, pattern: PatternId) -> Opening {
        let regex = self.syntax.patterns[pattern].regex().filter(|_| self.out.optimize != Optimize::Off);
        *self.openings.entry(pattern).or_insert_with(|| regex.map_or(Opening::ANYWHERE, Opening::of))
    }

    /// A `Filter` for a regex, if one would help.
    pub(super) fn filter(&mut self, pattern: PatternId) -> Option<TokenStream> {
        let opening = self.opening(pattern);
        if self.out.optimize == Optimize::Size && !opening.rescans {
            return None;
        }
        // No LF comes before a later place, so adding one only makes the set shorter to write.
        let line_feed = ByteSet::of(b"\n");
        let sets = [
            (quote!(after), opening.after),
            (quote!(later_after), opening.later_after | line_feed),
            (quote!(second), opening.second),
            (quote!(beyond), opening.beyond),
        ];
        let given = sets.map(|(name, set)| {
            let set = (folded(set) != ByteSet::ASCII).then(|| self.bytes(set))?;
            Some(quote!(#name: #set))
        });
        given.iter().any(Option::is_some).then(|| {
            self.out.import("textmate::Filter");
            let fields = fields(&quote!(Filter::ANY), given);
            quote!(&Filter { #fields })
        })
    }

    /// A set as the runtime's `Bytes`.
    pub(super) fn bytes(&mut self, set: ByteSet) -> TokenStream {
        self.out.import("textmate::Bytes");
        let (members, others) = (folded(set), ByteSet::ASCII - folded(set));
        if members.is_empty() {
            quote!(Bytes::NONE)
        } else if others.is_empty() {
            quote!(Bytes::ALL)
        } else if others.ranges().len() < members.ranges().len() {
            let list = literal::class(others);
            quote!(Bytes::not(#list))
        } else {
            let list = literal::class(members);
            quote!(Bytes::of(#list))
        }
    }
}

/// The set with `0x7f` in place of its bytes beyond ASCII, as the runtime has it.
fn folded(set: ByteSet) -> ByteSet {
    if set.is_subset(ByteSet::ASCII) { set } else { (set & ByteSet::ASCII) | ByteSet::of(b"\x7f") }
}
