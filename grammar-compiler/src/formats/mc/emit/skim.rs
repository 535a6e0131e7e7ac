//! Works out the fast way through a context: where its rules can start, and which of them are simple.

use super::Emitter;
use super::keywords::Written;
use super::order::{Item, Order};
use crate::emit::{Code, ident, text_literal as literal};
use crate::formats::mc::DEFAULT;
use crate::formats::mc::pattern::{Pattern, Step};
use crate::model::Paint;
use crate::scan::ByteSet;

/// Each range of a set costs a few vector instructions. These are the most that are spent on each.
const RANGES_ANYWHERE: usize = 10;
const RANGES_AT_STARTS: usize = 3;
/// A needless stop of this [`frequency`] costs less than the range that would avoid it.
const VERY_RARE: usize = 2;
/// A byte that rules follow with more different bytes than this gets the steps whatever follows.
const MOST_PAIRS: usize = 24;

/// How the step logic calls a context's skim.
pub(super) struct Call {
    pub(super) expression: String,
    /// The table that it paints words from.
    pub(super) words: Option<String>,
}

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
    pub(super) fn skim(
        &mut self,
        context: usize,
        order: &Order<'_>,
        written: &Written,
        code: &mut Code,
    ) -> Call {
        let (exits, starts) = (self.syntax.exits(context), self.syntax.starts(context));
        let expression = if let ([exit], []) = (&exits[..], &order.items[..])
            && let Some(pair) = exit.prefix().get(..2).filter(|pair| !pair.contains(&b'\n'))
            && exit.set(pair) == ByteSet::of(pair)
        {
            format!("scan.skip_to_pair(*{})", literal::bytes(pair))
        } else if context != DEFAULT || starts.is_empty() {
            let is_cheap = starts.ranges().len() <= RANGES_ANYWHERE;
            let stops = if is_cheap { starts } else { widened(starts, RANGES_ANYWHERE) };
            format!(
                "scan.skip_to({})",
                self.set_in(context, if is_cheap { "starts" } else { "stops" }, stops)
            )
        } else {
            return self.default_skim(order, written, code);
        };
        Call { expression, words: None }
    }

    fn default_skim(&mut self, order: &Order<'_>, written: &Written, code: &mut Code) -> Call {
        let patterns: Vec<_> = self.syntax.patterns(DEFAULT).collect();
        let stops = Stops::of(&patterns);
        let table = written.tables.iter().max_by_key(|(index, _)| order.items[**index].keywords().len());
        let singles = single_bytes(order);
        let steps =
            steps(order, table.map(|table| *table.0), &patterns, self.syntax.exits(DEFAULT), stops.indented);

        let name = self.name_in(DEFAULT, "skim", ident::screaming);
        self.out.import("mc::Skim");
        code.blank();
        code.comment("Where the rules above can start, and the keywords that need none of mc's steps.");
        code.open_with(format_args!(
            "const {name}: &Skim = &Skim::stop_at({})",
            self.set_in(DEFAULT, "stops", stops.anywhere)
        ));
        if !stops.word_starts.is_empty() {
            let word = self.set_in(DEFAULT, "letters", stops.word);
            code.line(format_args!(
                ".stop_at_word_starts({}, {word})",
                self.set_in(DEFAULT, "word starts", stops.word_starts)
            ));
        }
        for (what, set) in [("line_starts", stops.line_starts), ("indented", stops.indented)] {
            if !set.is_empty() {
                code.line(format_args!(".stop_at_{what}({})", self.set_in(DEFAULT, what, set)));
            }
        }
        table.iter().for_each(|(_, name)| code.line(format_args!(".paint_words(&{name})")));
        for (bytes, paint) in singles {
            code.line(format_args!(
                ".paint_bytes({}, {})",
                literal::bytes(&bytes),
                self.out.paint_text(paint)
            ));
        }
        let (always, sometimes): (Vec<_>, Vec<_>) =
            (0..=u8::MAX).zip(steps).partition(|(_, next)| next.len() > MOST_PAIRS);
        let pairs: Vec<_> = sometimes
            .iter()
            .flat_map(|(byte, next)| next.iter().map(|next| literal::bytes(&[*byte, next])))
            .collect();
        if !pairs.is_empty() {
            code.open_with(".step_at_pairs(&[");
            code.list(pairs);
            code.close_with("])");
        }
        let always: Vec<u8> = always.iter().map(|(byte, _)| *byte).collect();
        code.close_with(format_args!("    .step_at({});", literal::bytes(&always)));
        Call { expression: format!("scan.skim({name})"), words: table.map(|table| table.1.clone()) }
    }
}

/// The bytes at which a keyword of that one byte wins unless a longer one does, by paint.
fn single_bytes(order: &Order<'_>) -> Vec<(Vec<u8>, Paint)> {
    let paint_of =
        |byte: u8| Some((byte, plain_single(&order.items[*order.by_byte[usize::from(byte)].last()?])?));
    let groups = crate::scan::group_bytes((0..=u8::MAX).filter_map(paint_of));
    groups.into_iter().map(|(bytes, paint)| (bytes.iter().collect(), paint)).collect()
}

/// `Paint::NONE` would be taken for a word.
fn plain_single(item: &Item<'_>) -> Option<Paint> {
    item.single_byte().map(|keyword| keyword.paint).filter(|&paint| paint != Paint::NONE)
}

/// For each byte, the next bytes before which a rule can match that a skim cannot paint.
fn steps(
    order: &Order<'_>,
    table: Option<usize>,
    patterns: &[&Pattern],
    exits: Vec<&Pattern>,
    indented: ByteSet,
) -> Vec<ByteSet> {
    let mut steps: Vec<_> = (0..=u8::MAX)
        .map(|byte| if indented.contains(byte) { ByteSet::ALL } else { ByteSet::EMPTY })
        .collect();
    let mut add = |pattern: &Pattern| {
        let next = second_bytes(pattern);
        pattern.first_bytes().iter().for_each(|byte| steps[usize::from(byte)] |= next);
    };
    exits.into_iter().for_each(&mut add);

    // A word is painted late, so nothing may have been painted inside it by then.
    let insides = Insides::of(patterns);
    let has_single = |byte: u8| {
        order.by_byte[usize::from(byte)].last().is_some_and(|&last| order.items[last].single_byte().is_some())
    };
    for &index in &order.used {
        let item = &order.items[index];
        for pattern in item.keywords().iter().map(|keyword| &keyword.pattern) {
            let is_plain_word =
                || !pattern.first_bytes().iter().any(has_single) && !insides.can_match_in(pattern.prefix());
            if plain_single(item).is_none() && !(Some(index) == table && is_plain_word()) {
                add(pattern);
            }
        }
    }
    steps
}

/// The bytes that can follow the first byte of a match.
fn second_bytes(pattern: &Pattern) -> ByteSet {
    let is_one_byte = |step: &Step| !step.scans() && step.shortest() == 1;
    match &pattern.steps[..] {
        [Step::Literal(bytes), ..] if bytes.len() > 1 => pattern.set(&bytes[1..2]),
        [first, Step::Literal(bytes), ..] if is_one_byte(first) => pattern.set(&bytes[..1]),
        [first, Step::One(set), ..] if is_one_byte(first) => *set,
        _ => ByteSet::ALL,
    }
}

/// For each byte, the bytes after which a rule can start with it in the middle of a line.
struct Insides(Vec<ByteSet>);

impl Insides {
    fn of(patterns: &[&Pattern]) -> Self {
        let mut after = vec![ByteSet::EMPTY; 256];
        for pattern in patterns.iter().filter(|pattern| !pattern.line_start) {
            let before = !pattern.left.unwrap_or(ByteSet::EMPTY);
            pattern.first_bytes().iter().for_each(|byte| after[usize::from(byte)] |= before);
        }
        Self(after)
    }

    fn can_match_in(&self, word: &[u8]) -> bool {
        word.windows(2).any(|pair| self.0[usize::from(pair[1])].contains(pair[0]))
    }
}

impl Stops {
    fn of(patterns: &[&Pattern]) -> Self {
        let mut stops = Self { word: ByteSet::ALL, ..Self::default() };
        for pattern in patterns {
            let mut first = pattern.first_bytes();
            if pattern.line_start {
                // Most lines are indented, so it is cheaper to stop at a rare byte and look back.
                if first.intersects(blanks())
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

        // One set of letters serves for both sides of a word's start, and the few other starts are stops anywhere.
        let letters = ByteSet::matching(|byte| byte.is_ascii_alphabetic()) | (stops.word & ByteSet::of(b"_"));
        if letters.is_subset(stops.word)
            && stops.word_starts.intersects(letters)
            && !stops.word_starts.intersects(blanks())
        {
            stops.anywhere |= stops.word_starts - letters;
            (stops.word_starts, stops.word) = (letters, letters);
        }
        let anywhere = widened(stops.anywhere | stops.indented, RANGES_ANYWHERE);
        let unless_anywhere = |set: ByteSet| {
            if set.is_subset(anywhere) { ByteSet::EMPTY } else { widened(set, RANGES_AT_STARTS) }
        };
        let is_letters = stops.word_starts == letters;
        let word_starts = if is_letters { letters } else { unless_anywhere(stops.word_starts) };
        // Steps that were taken inside the indentation could not be taken back.
        if !stops.indented.is_empty()
            && (anywhere | word_starts | unless_anywhere(stops.line_starts)).intersects(blanks())
        {
            (stops.line_starts, stops.indented) = (stops.line_starts | blanks(), ByteSet::EMPTY);
        }
        let word = if is_letters { stops.word } else { !widened(!stops.word, RANGES_ANYWHERE) };
        Self {
            anywhere,
            word_starts,
            word,
            line_starts: unless_anywhere(stops.line_starts),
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

/// The set with its gaps filled in, the rarest first: all that are very rare, and more while it has too many ranges.
fn widened(mut set: ByteSet, most_ranges: usize) -> ByteSet {
    let ranges = set.ranges();
    let gaps = ranges.windows(2).map(|pair| pair[0].end() + 1..*pair[1].start());
    let mut gaps: Vec<_> = gaps.map(|gap| (gap.clone().map(frequency).sum::<usize>(), gap)).collect();
    gaps.sort_by_key(|gap| gap.0);
    let count = gaps.partition_point(|gap| gap.0 <= VERY_RARE).max(ranges.len().saturating_sub(most_ranges));
    gaps.into_iter().take(count).flat_map(|gap| gap.1).for_each(|byte| set.insert(byte));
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
