//! Works out the fast way through a context: where its rules can start, and which of them are simple.

use highlight_runtime::support::Paint;

use super::keywords::Written;
use super::order::Order;
use super::{Emitter, grouped};
use crate::byte_set::ByteSet;
use crate::emit::{Code, literal};
use crate::ident;
use crate::mc::DEFAULT;
use crate::mc::pattern::{Pattern, Step};

/// Each range of a set costs a few vector instructions. These are the most that are spent on each.
const RANGES_ANYWHERE: usize = 10;
const RANGES_AT_STARTS: usize = 2;

/// As the runtime's `Skim` has them.
#[derive(Default)]
struct Stops {
    anywhere: ByteSet,
    word_starts: ByteSet,
    word: ByteSet,
    line_starts: ByteSet,
    indented: ByteSet,
}

impl Emitter<'_, '_> {
    /// Gives the call that skims a context, and writes what that needs.
    pub(super) fn skim(
        &mut self,
        context: usize,
        order: &Order<'_>,
        written: &Written,
        code: &mut Code,
    ) -> String {
        let (exits, starts) = (self.syntax.exits(context), self.syntax.starts(context));
        if let ([exit], []) = (&exits[..], &order.items[..])
            && let Some(pair) = exit.prefix().get(..2).filter(|pair| !pair.contains(&b'\n'))
            && exit.set(pair) == ByteSet::of(pair)
        {
            return format!("scan.skip_to_pair(*{})", literal::bytes(pair));
        }
        // Where rules are rare, as in strings and comments, a plain search is cheaper than a block's masks.
        let are_rare = starts.len() <= 8 && (starts - ByteSet::of(b"\n")).iter().all(is_rare);
        if starts.is_empty() || (are_rare && context != DEFAULT) {
            return format!("scan.skip_to({})", self.set_in(context, "starts", starts));
        }

        let stops = Stops::of(&self.syntax.patterns(context).collect::<Vec<_>>(), starts);
        let mut calls = self.stops(context, &stops);
        let delimited = exits.iter().fold(stops.indented, |first, exit| first | exit.first_bytes());
        let mut stepped = starts | stops.indented;
        for (bytes, paint) in single_bytes(order, !delimited) {
            calls.push(format!(".paint_bytes({}, {})", literal::bytes(&bytes), self.out.paint(paint)));
            stepped = stepped - ByteSet::of(&bytes);
        }
        if let Some((first, name)) = plain_words(order, written, &stops) {
            calls.push(format!(".paint_words(&{name})"));
            stepped = stepped - (first - delimited);
        }
        let stepped: Vec<u8> = stepped.iter().collect();
        calls.extend(stepped.chunks(64).map(|bytes| format!(".step_at({})", literal::bytes(bytes))));

        let name = self.name_in(context, "skim", ident::screaming);
        self.out.import("mc::Skim");
        code.blank();
        code.comment("Where the rules above can start, and the keywords that need nothing but painting.");
        code.lines(&format!("const {name}: &Skim = &{};", calls.join("\n    ")));
        format!("scan.skim({name})")
    }

    fn stops(&mut self, context: usize, stops: &Stops) -> Vec<String> {
        let paint = self.out.paint(self.syntax.contexts[context].paint);
        let mut calls =
            vec![format!("Skim::new({paint}, {})", self.set_in(context, "anywhere", stops.anywhere))];
        if !stops.word_starts.is_empty() {
            let first = self.set_in(context, "word starts", stops.word_starts);
            calls.push(format!(
                ".stop_at_word_starts({first}, {})",
                self.set_in(context, "letters", stops.word)
            ));
        }
        for (what, set) in [("line_starts", stops.line_starts), ("indented", stops.indented)] {
            if !set.is_empty() {
                calls.push(format!(".stop_at_{what}({})", self.set_in(context, what, set)));
            }
        }
        calls
    }
}

/// The bytes `among` these at which a keyword of that one byte always wins, by paint.
fn single_bytes(order: &Order<'_>, among: ByteSet) -> Vec<(Vec<u8>, Paint)> {
    let paint_of = |byte: u8| {
        let keyword = order.items[*order.by_byte[usize::from(byte)].first()?].single_byte()?;
        (byte != 0 && keyword.paint != Paint::NONE).then_some((byte, keyword.paint))
    };
    grouped(among.iter().filter_map(paint_of))
}

/// The largest table, and the word starts at which it alone can match.
fn plain_words<'w>(order: &Order<'_>, written: &'w Written, stops: &Stops) -> Option<(ByteSet, &'w str)> {
    let (&index, name) =
        written.tables.iter().max_by_key(|(index, _)| order.items[**index].keywords().len())?;
    let word_starts = stops.word_starts - stops.anywhere - stops.line_starts;
    let first: ByteSet =
        word_starts.iter().filter(|&byte| order.by_byte[usize::from(byte)] == [index]).collect();
    (!first.is_empty()).then_some((first, name))
}

impl Stops {
    fn of(patterns: &[&Pattern], starts: ByteSet) -> Self {
        let starts_in_blanks =
            patterns.iter().any(|pattern| !pattern.line_start && pattern.first_bytes().intersects(blanks()));
        let mut stops = Self { word: ByteSet::ALL, ..Self::default() };
        for pattern in patterns {
            let mut first = pattern.first_bytes();
            if pattern.line_start {
                // Most lines are indented, so it is cheaper to stop at a rare byte and look back.
                if first.intersects(blanks())
                    && !starts_in_blanks
                    && let Some(next) = after_indentation(pattern).filter(|next| next.iter().all(is_rare))
                {
                    stops.indented |= next;
                    first = first - blanks();
                }
                stops.line_starts |= first;
            } else if let Some(word) = pattern.left {
                stops.word_starts |= first;
                stops.word = stops.word & word;
            } else {
                stops.anywhere |= first;
            }
        }
        let letters = ByteSet::matching(|byte| byte.is_ascii_alphabetic()) | (stops.word & ByteSet::of(b"_"));
        let anywhere = widened(bridged(stops.anywhere | stops.indented, starts), RANGES_ANYWHERE);
        Self {
            anywhere,
            word_starts: widened(stops.word_starts - anywhere, RANGES_AT_STARTS),
            // Fewer word bytes give more stops. Words seldom follow the others, and the left test is made again.
            word: if letters.is_subset(stops.word) {
                letters
            } else {
                !widened(!stops.word, RANGES_ANYWHERE)
            },
            line_starts: widened(stops.line_starts - anywhere, RANGES_AT_STARTS),
            indented: stops.indented,
        }
    }
}

fn blanks() -> ByteSet {
    ByteSet::of(b" \t")
}

/// The bytes that can follow the blanks that a match begins with, if that is plain to see.
fn after_indentation(pattern: &Pattern) -> Option<ByteSet> {
    match pattern.steps.iter().find(|step| !pattern.taken_by(step).is_subset(blanks()))? {
        Step::Literal(bytes) => Some(pattern.set(&[*bytes.iter().find(|&&byte| !blanks().contains(byte))?])),
        Step::One(set) if !set.intersects(blanks()) => Some(*set),
        _ => None,
    }
}

/// The set with each gap of one rare byte filled in. Stopping there is cheap if no rule `starts` with it.
fn bridged(set: ByteSet, starts: ByteSet) -> ByteSet {
    let is_gap = |byte: u8| set.contains(byte.wrapping_sub(1)) && set.contains(byte.wrapping_add(1));
    set | ByteSet::matching(|byte| is_gap(byte) && is_rare(byte) && !starts.contains(byte))
}

/// The set with the rarest gaps filled in, until it has few enough ranges.
fn widened(mut set: ByteSet, most_ranges: usize) -> ByteSet {
    let ranges = set.ranges();
    let mut gaps: Vec<_> = ranges.windows(2).map(|pair| pair[0].end() + 1..*pair[1].start()).collect();
    gaps.sort_by_key(|gap| gap.clone().map(frequency).sum::<usize>());
    gaps.into_iter()
        .take(ranges.len().saturating_sub(most_ranges))
        .flatten()
        .for_each(|byte| set.insert(byte));
    set
}

fn is_rare(byte: u8) -> bool {
    frequency(byte) < frequency(b'a')
}

/// Roughly how common a byte is in source text.
fn frequency(byte: u8) -> usize {
    match byte {
        b' ' => 50,
        b'\n' | b'\t' | b'a'..=b'z' => 5,
        _ => usize::from(byte.is_ascii_graphic()),
    }
}
