//! Writes the fast way through a context: where its rules can start, and what to do at each such byte.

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
const RANGES_AT_STARTS: usize = 3;
const RANGES_OF_WORD: usize = 12;

/// As the runtime's `Stops`.
#[derive(Default)]
struct Stops {
    anywhere: ByteSet,
    word_starts: ByteSet,
    word: ByteSet,
    line_starts: ByteSet,
    after_indentation: ByteSet,
}

impl Emitter<'_, '_> {
    /// Gives the call that skims a context, and writes its function if it needs one.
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
        // Where rules are rare, as in strings and comments, the step logic might as well take them all.
        let are_rare = context != DEFAULT
            && starts.len() <= 8
            && starts.iter().all(|byte| frequency(byte) < frequency(b'a') || byte == b'\n');
        if are_rare || starts.is_empty() {
            return format!("scan.skip_to({})", self.set_in(context, "starts", starts));
        }

        let stops = Stops::of(self.syntax.patterns(context));
        let (constant, name) =
            (self.name_in(context, "stops", ident::screaming), self.name_in(context, "skim", ident::snake));
        let paint = self.out.paint(self.syntax.contexts[context].paint);
        let (mut arms, mut constants) = (self.halt_arm(context, &exits), Code::default());
        arms.extend(word_arms(order, written, &stops));
        arms.extend(self.byte_arm(context, order, &mut constants));
        let rest = match &written.function {
            Some(keyword) => format!("skim.keyword(at, {keyword})"),
            None => "Flow::Continue".to_owned(),
        };
        if rest.starts_with("Flow") || !exits.is_empty() {
            self.out.import("mc::Flow");
        }

        code.blank();
        code.comment("Paints the keywords that need no more than that, and halts where a delimiter matches.");
        code.open(format_args!("fn {name}(scan: &mut Scanner<'_>)"));
        if arms.is_empty() {
            code.line(format_args!("scan.skim({paint}, &{constant}, |skim, at, _| {rest});"));
        } else {
            code.open(format_args!("scan.skim({paint}, &{constant}, |skim, at, byte| match byte"));
            arms.iter().for_each(|arm| code.line(format_args!("{arm},")));
            code.line(format_args!("_ => {rest},"));
            code.close_with("});");
        }
        code.close();
        code.blank();
        self.stops(context, &constant, &stops, code);
        code.append(&constants);
        format!("{name}(scan)")
    }

    fn halt_arm(&self, context: usize, exits: &[&Pattern]) -> Vec<String> {
        let first = exits.iter().fold(ByteSet::EMPTY, |first, exit| first | exit.first_bytes());
        let test = match context {
            DEFAULT => "Context::opener(skim.text, at, 0)".to_owned(),
            _ => format!("Context::{}.closer(skim.text, at)", self.names[context]),
        };
        (!exits.is_empty())
            .then(|| format!("{} if {test}.is_some() => Flow::Halt", first.pattern()))
            .into_iter()
            .collect()
    }

    fn byte_arm(&mut self, context: usize, order: &Order<'_>, code: &mut Code) -> Option<String> {
        let paint_of = |byte: u8| {
            Some((byte, order.items[*order.by_byte[usize::from(byte)].first()?].single_byte()?.paint))
        };
        let groups: Vec<(Vec<u8>, Paint)> = grouped((1..=u8::MAX).filter_map(paint_of));
        let all: ByteSet = groups.iter().flat_map(|group| &group.0).copied().collect();
        if all.is_empty() {
            return None;
        }
        let name = self.name_in(context, "bytes", ident::screaming);
        self.out.import("mc::Bytes");
        code.open_with(format_args!("static {name}: Bytes = Bytes::new(&["));
        code.list(
            groups
                .iter()
                .map(|(bytes, paint)| format!("({}, {})", literal::bytes(bytes), self.out.paint(*paint))),
        );
        code.close_with("]);");
        Some(format!("{} => skim.byte(at, byte, &{name})", all.pattern()))
    }

    fn stops(&mut self, context: usize, name: &str, stops: &Stops, code: &mut Code) {
        self.out.import("mc::Stops");
        let mut calls = vec![format!("Stops::at({})", self.set_in(context, "anywhere", stops.anywhere))];
        if !stops.word_starts.is_empty() {
            let first = self.set_in(context, "word starts", stops.word_starts);
            calls.push(format!(".word_starts({first}, {})", self.word_set(stops.word)));
        }
        if !stops.line_starts.is_empty() {
            calls.push(format!(".line_starts({})", self.set_in(context, "line starts", stops.line_starts)));
        }
        if !stops.after_indentation.is_empty() {
            let next = self.set_in(context, "indented", stops.after_indentation);
            calls.push(format!(".indented({}, {next})", self.set(blanks())));
        }
        code.lines(&format!("const {name}: Stops = {};", calls.join("\n    ")));
    }
}

/// An arm for each table, with the bytes at which it alone can match and its left test is known to have passed.
fn word_arms(order: &Order<'_>, written: &Written, stops: &Stops) -> Vec<String> {
    let mut left = stops.word_starts - stops.anywhere - stops.line_starts - blanks();
    let tables = written
        .tables
        .iter()
        .filter(|(index, _)| order.items[**index].keywords()[0].pattern.left == Some(stops.word));
    let arms = tables.filter_map(|(index, name)| {
        let bytes: ByteSet = left
            .iter()
            .filter(|&byte| order.by_byte[usize::from(byte)].iter().all(|item| item == index))
            .collect();
        left = left - bytes;
        (!bytes.is_empty()).then(|| format!("{} => skim.word(at, &{name})", bytes.pattern()))
    });
    arms.collect()
}

impl Stops {
    fn of<'p>(patterns: impl Iterator<Item = &'p Pattern>) -> Self {
        let mut stops = Self { word: ByteSet::ALL, ..Self::default() };
        for pattern in patterns {
            let first = pattern.first_bytes();
            match (pattern.line_start, pattern.left) {
                (true, _) => match after_indentation(pattern).filter(|_| first.intersects(blanks())) {
                    Some(next) => {
                        stops.after_indentation |= next;
                        stops.line_starts |= first - blanks();
                    }
                    None => stops.line_starts |= first,
                },
                (false, Some(word)) => {
                    stops.word_starts |= first;
                    stops.word = stops.word & word;
                }
                (false, None) => stops.anywhere |= first,
            }
        }
        let anywhere = widened(stops.anywhere, RANGES_ANYWHERE);
        Self {
            anywhere,
            word_starts: widened(stops.word_starts - anywhere, RANGES_AT_STARTS),
            word: !widened(!stops.word, RANGES_OF_WORD),
            line_starts: widened(stops.line_starts - anywhere, RANGES_AT_STARTS),
            after_indentation: widened(stops.after_indentation, RANGES_AT_STARTS),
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

/// Roughly how common a byte is in source text.
fn frequency(byte: u8) -> usize {
    match byte {
        b' ' => 2000,
        b'\n' | b'\t' | b'a'..=b'z' => 200,
        _ if byte.is_ascii_graphic() => 40,
        _ => 0,
    }
}
