//! Chooses the fast way through a context, and plans it from the context's patterns.

use std::collections::BTreeMap;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Emitter;
use super::anchors::Anchors;
use super::openers::Planner;
use super::order::Order;
use super::shape::Shape;
use crate::diagnostics::Problem;
use crate::emit::{ident, layout, literal};
use crate::formats::mc::pattern::{Pattern, Step};
use crate::formats::mc::{DEFAULT, Keyword};
use crate::model::Paint;
use crate::scan::{self, ByteSet, Skim};

/// Skimming costs more for each byte than a search, and less for each stop. It is chosen where the bytes at which
/// rules start have at least this [`scan::frequency`].
const FREQUENT: usize = 15;

#[derive(Eq, Ord, PartialEq, PartialOrd)]
pub(super) enum FastPath {
    /// Search for the first two bytes of the closer, in a context with no keywords.
    SkipToPair([u8; 2]),
    /// Search for a byte of this set.
    SkipTo(Ident),
    Skim(Ident),
    /// A skim that leaves out some rules, and their anchors.
    SkimBetween(Ident, Ident),
}

impl FastPath {
    pub(super) fn call(&self) -> TokenStream {
        match self {
            Self::SkipToPair(pair) => {
                let pair = literal::bytes(pair);
                quote!(scan.skip_to_pair(*#pair))
            }
            Self::SkipTo(set) => quote!(scan.skip_to(&#set)),
            Self::Skim(skim) => quote!(scan.skim_with(|| &#skim)),
            Self::SkimBetween(skim, anchors) => quote!(scan.skim_between(&#anchors, || &#skim)),
        }
    }
}

impl Emitter<'_, '_> {
    pub(super) fn skim(&mut self, context: usize, order: &Order<'_>) -> Result<FastPath, Problem> {
        let (exits, starts) = (self.syntax.exits(context), self.syntax.starts(context));
        if let ([exit], []) = (&exits[..], &order.items[..])
            && let Some(&pair) = exit.prefix().first_chunk().filter(|pair| !pair.contains(&b'\n'))
            && exit.set(&pair) == ByteSet::of(&pair)
        {
            return Ok(FastPath::SkipToPair(pair));
        }
        let (mut skim, words, anchors) =
            plan(order, &exits, self.syntax.contexts[context].paint, self.has_spare_slots);
        // Outside the default context, a stop inside a character would split the context's own token there.
        let splits_characters = context != DEFAULT && !(starts | skim.word).is_subset(ByteSet::ASCII);
        // A skim writes one byte for each paint.
        let has_wide_paints = self.out.grammar.palette.has_wide_paints();
        if splits_characters || has_wide_paints || scan::frequency(starts.iter()) < FREQUENT {
            let stops = scan::cheap_superset(starts);
            return Ok(FastPath::SkipTo(self.set_in(
                context,
                if stops == starts { "starts" } else { "stops" },
                stops,
            )));
        }
        let is_left_out = |pattern: &Pattern| anchors.rules.contains(&pattern.span);
        skim.openers = Planner::new(self.syntax, &self.oddities, context, &skim, is_left_out).openers();
        if !skim.paints.is_empty() || !skim.openers.is_empty() {
            // mc misses the end of a match that a NUL follows, so the runtime takes that token back.
            skim.stops.add(ByteSet::of(b"\0"), ByteSet::ALL);
        }
        // An anchor could end the skim inside a run.
        if anchors.rules.is_empty() {
            skim.merge_runs();
        }
        let table =
            (!words.is_empty()).then(|| self.out.keywords(&self.spaced_name(context), self.words(&words)));
        let name = self.name_in(context, "skim", ident::screaming);
        let constant = self.out.skim(&name, &skim, table.transpose()?.as_ref());
        let note =
            layout::comment("The keywords that need none of mc's steps, and where other rules can start.");
        self.out.item(quote!(#note #constant));
        if anchors.rules.is_empty() {
            return Ok(FastPath::Skim(name));
        }
        Ok(FastPath::SkimBetween(name, self.anchors(context, &anchors)))
    }

    /// Writes the constant for a context's anchors, and returns its name.
    fn anchors(&mut self, context: usize, anchors: &Anchors) -> Ident {
        self.out.import("mc::Anchors");
        let [name, slot] =
            ["anchors", "anchor slot"].map(|what| self.name_in(context, what, ident::screaming));
        let (slot, before) = (self.own_slot(slot), self.set_in(context, "before anchor", anchors.before));
        let bytes = self.set(anchors.bytes);
        let pairs = anchors.pairs.map(|(firsts, seconds)| [firsts, seconds].map(|set| self.set(set)));
        let pairs = literal::option(pairs.map(|[firsts, seconds]| quote!(&(#firsts, #seconds))));
        let note = layout::comment("The rules that the skim leaves out cannot match without one of these.");
        self.out.item(quote! {
            #note
            const #name: Anchors = Anchors { bytes: &#bytes, pairs: #pairs, before: &#before, slot: #slot };
        });
        name
    }
}

/// A context's skim, the words that it looks up, and the anchors of the rules that it leaves out.
///
/// The order of the rules does not matter here. Wherever a rule that is not simple could beat a simple one, there
/// is a stop, and the steps choose between them.
fn plan<'s>(
    order: &Order<'s>,
    exits: &[&Pattern],
    default: Paint,
    may_anchor: bool,
) -> (Skim, Vec<&'s Keyword>, Anchors) {
    let mut skim = Skim { default, word: word_bytes(order, exits), ..Skim::default() };
    let (mut words, mut others) = (BTreeMap::new(), exits.to_vec());
    let mut anchors = Anchors::default();
    for item in order.used_items() {
        for &keyword in item.keywords() {
            let (pattern, first) = (&keyword.pattern, keyword.pattern.first_bytes());
            let is_whole = (pattern.left, pattern.right) == (Some(skim.word), Some(skim.word));
            match pattern.word() {
                _ if keyword.paint == Paint::NONE => others.push(pattern),
                Some(word) if is_whole && first.is_subset(skim.word) => {
                    _ = words.entry(word).or_insert(keyword)
                }
                _ if item.single_byte().is_some() && !first.intersects(skim.word) => {
                    skim.paint(first, keyword.paint);
                }
                _ if may_anchor && anchors.take(pattern) => {}
                _ => others.push(pattern),
            }
        }
    }
    let (at_line_start, others): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|pattern| pattern.line_start);
    for pattern in others {
        for (first, next) in Shape::of(pattern).openings() {
            if pattern.left.is_some_and(|left| skim.word.is_subset(left)) {
                skim.stops.add(first, next);
            } else {
                skim.stop_anywhere(first, next);
            }
        }
    }
    add_line_stops(&mut skim, &at_line_start);
    skim.widen_rare_line_stops();
    let anchors = anchors.finish(skim.word);
    (skim, words.into_values().collect(), anchors)
}

/// The word bytes that most of the context's `whole` rules agree on.
fn word_bytes(order: &Order<'_>, exits: &[&Pattern]) -> ByteSet {
    let patterns = order.used_keywords().map(|keyword| &keyword.pattern).chain(exits.iter().copied());
    let sets = patterns.filter_map(|pattern| Some(((), pattern.left? - ByteSet::of(b"\n"))));
    scan::group(sets).into_iter().max_by_key(|(uses, _)| uses.len()).map(|(_, set)| set).unwrap_or_default()
}

fn add_line_stops(skim: &mut Skim, patterns: &[&Pattern]) {
    // For a rule such as `linestart \[\s\]#`, it is cheaper to stop at the `#` and go back than to stop at every
    // indented line. That works only if nothing happens inside the indentation, as it could not be undone.
    let is_quiet = skim.default == Paint::NONE
        && !(skim.stops.bytes() | skim.word | skim.paints.keys().copied().collect()).intersects(blanks());
    let indented: Vec<_> =
        patterns.iter().filter(|pattern| pattern.first_bytes().intersects(blanks())).collect();
    let after_indentation: Option<Vec<_>> =
        indented.iter().map(|pattern| after_indentation(pattern)).collect();
    let after_indentation = after_indentation.filter(|sets| is_quiet && !sets.is_empty());

    skim.after_indentation = after_indentation.is_some();
    for next in after_indentation.into_iter().flatten() {
        skim.line_stops.add(next, ByteSet::ALL);
    }
    for (first, next) in patterns.iter().flat_map(|pattern| Shape::of(pattern).openings()) {
        let covered = if skim.after_indentation { blanks() } else { ByteSet::EMPTY };
        skim.line_stops.add(first - covered, next);
    }
}

fn blanks() -> ByteSet {
    ByteSet::of(b" \t")
}

/// The bytes that can follow the blanks that a match begins with, if that is plain to see and they are rare.
fn after_indentation(pattern: &Pattern) -> Option<ByteSet> {
    let next = match pattern.steps.iter().find(|step| !pattern.taken_by(step).is_subset(blanks()))? {
        Step::Literal(bytes) => pattern.set(&[*bytes.iter().find(|&&byte| !blanks().contains(byte))?]),
        Step::One(set) => *set,
        _ => return None,
    };
    next.iter().all(|byte| byte.is_ascii_graphic() && !byte.is_ascii_lowercase()).then_some(next)
}
