//! Patterns as sequences of steps. mc reads a pattern from left to right and never backtracks.

use super::read;
use super::words::{ONE, PLUS, RUN, STAR, is_marker};
use crate::diagnostics::{Span, limits};
use crate::scan::ByteSet;

#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub(super) span: Span,
    /// As read, with marker bytes for the wildcards.
    pub(super) written: Vec<u8>,
    pub(super) steps: Vec<Step>,
    /// Why it never matches.
    pub(super) flaw: Option<Flaw>,
    pub(super) line_start: bool,
    /// The bytes that may not come before a match.
    pub(super) left: Option<ByteSet>,
    /// The bytes that may not come after a match.
    pub(super) right: Option<ByteSet>,
    /// Whether single bytes are compared with the text in lower case. Sets hold both cases already.
    pub(super) ignore_case: bool,
}

#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(super) enum Step {
    Literal(Vec<u8>),
    /// `\{set\}`.
    One(ByteSet),
    /// `\[set\]`. If the run ends in `give_back`, that byte is left for the next step.
    Run {
        set: ByteSet,
        give_back: Option<u8>,
    },
    /// Through the first `stop`, unless a barrier comes before it. This is `*` and the byte after it, where only
    /// LF is a barrier, and also a `+` that ends a pattern such as `"+"` in its first byte.
    Star {
        stop: u8,
        barriers: ByteSet,
    },
    /// A final `*` under a right word test: these word bytes, and one byte more.
    FinalStar(ByteSet),
    /// `+` and the byte after it.
    Plus(Plus),
    /// A final `+`: these bytes, which are all but the barriers.
    FinalPlus(ByteSet),
}

/// Goes through the last `stop` before a barrier, or sooner through a byte of `ends` that follows a `stop`.
#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(super) struct Plus {
    pub(super) stop: u8,
    /// The bytes that the pattern has after the stop.
    pub(super) ends: ByteSet,
    pub(super) barriers: ByteSet,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) enum Flaw {
    Empty,
    FinalStar,
    UnclosedRun,
    EmptySet,
    UpperCase,
    /// Only a flaw in a delimiter.
    WildcardFirst,
}

impl Pattern {
    pub(super) fn keyword(read: &read::Pattern, ignore_case: bool) -> Self {
        // mc looks bytes up in a C string, and so finds NUL in every set of word bytes.
        let [left, right] = read.whole.map(|set| Some(seen_as(set?, ignore_case) | ByteSet::of(&[0])));
        let mut pattern = Self {
            span: read.word.span,
            written: read.word.bytes.clone(),
            steps: Vec::new(),
            flaw: None,
            line_start: read.line_start,
            left,
            right,
            ignore_case,
        };
        match pattern.parse() {
            Ok(steps) => pattern.steps = steps,
            Err(flaw) => pattern.flaw = Some(flaw),
        }
        pattern
    }

    pub(super) fn delimiter(read: &read::Pattern, ignore_case: bool) -> Self {
        let pattern = Self::keyword(read, ignore_case);
        let wildcard_first = pattern.written.first().is_some_and(|&first| is_marker(first));
        Self { flaw: pattern.flaw.or(wildcard_first.then_some(Flaw::WildcardFirst)), ..pattern }
    }

    fn parse(&self) -> Result<Vec<Step>, Flaw> {
        let mut steps = Vec::new();
        let mut rest = &self.written[..];
        while let Some((&first, after)) = rest.split_first() {
            let step;
            (step, rest) = match (first, after) {
                (STAR, []) => (Step::FinalStar(self.right.ok_or(Flaw::FinalStar)?), after),
                (STAR, [stop, after @ ..]) => {
                    (Step::Star { stop: *stop, barriers: ByteSet::of(b"\n") }, after)
                }
                (PLUS, []) => (Step::FinalPlus(!self.barriers()), after),
                (PLUS, &[stop]) if stop.is_ascii() && stop == self.written[0] => {
                    (Step::Star { stop, barriers: self.barriers() }, &[][..])
                }
                (PLUS, [stop, after @ ..]) => (
                    Step::Plus(Plus { stop: *stop, ends: self.set(after), barriers: self.barriers() }),
                    after,
                ),
                (RUN, _) => {
                    let length = after.iter().position(|&byte| byte == RUN).ok_or(Flaw::UnclosedRun)?;
                    let (members, after) = (&after[..length], &after[length + 1..]);
                    let give_back = after.first().copied().filter(|next| members.contains(next));
                    (Step::Run { set: self.set(members), give_back }, after)
                }
                (ONE, _) => {
                    let length = after.iter().take_while(|&&byte| byte != ONE).count();
                    (Step::One(self.set(&after[..length])), after.get(length + 1..).unwrap_or_default())
                }
                _ => {
                    let (literal, after) =
                        rest.split_at(rest.iter().take_while(|&&byte| !is_marker(byte)).count());
                    (Step::Literal(literal.to_vec()), after)
                }
            };
            self.check(&step)?;
            steps.push(step);
        }
        if steps.is_empty() { Err(Flaw::Empty) } else { Ok(steps) }
    }

    fn check(&self, step: &Step) -> Result<(), Flaw> {
        let needed = match step {
            Step::One(set) if set.is_empty() => return Err(Flaw::EmptySet),
            Step::Literal(bytes) => bytes,
            Step::Star { stop, .. } | Step::Plus(Plus { stop, .. }) => std::slice::from_ref(stop),
            _ => &[],
        };
        if self.ignore_case && needed.iter().any(u8::is_ascii_uppercase) {
            Err(Flaw::UpperCase)
        } else {
            Ok(())
        }
    }

    fn barriers(&self) -> ByteSet {
        ByteSet::of(b" \t\n") | !self.right.unwrap_or(ByteSet::ALL)
    }

    /// The bytes of a text that equal one of these bytes of the pattern.
    pub(super) fn set(&self, bytes: &[u8]) -> ByteSet {
        seen_as(ByteSet::of(bytes), self.ignore_case)
    }

    pub(super) fn is_live(&self) -> bool {
        self.flaw.is_none()
    }

    pub(super) fn ends_in_line_feed(&self) -> bool {
        self.written.ends_with(b"\n")
    }

    /// The bytes before its first wildcard.
    pub(super) fn prefix(&self) -> &[u8] {
        if let Some(Step::Literal(bytes)) = self.steps.first() { bytes } else { &[] }
    }

    /// Its bytes, if it has no wildcard.
    pub(super) fn literal(&self) -> Option<&[u8]> {
        if let [Step::Literal(bytes)] = &self.steps[..] { Some(bytes) } else { None }
    }

    /// Its text, if it matches exactly where a byte and the word bytes after it spell that text.
    pub(super) fn word(&self) -> Option<&str> {
        let (bytes, right) = (self.literal()?, self.right?);
        let is_word = self.left.is_some()
            && !self.line_start
            && !right.contains(b'\n')
            && bytes.len() <= limits::KEYWORD_BYTES
            && bytes.iter().all(u8::is_ascii_graphic)
            && bytes[1..].iter().all(|&byte| right.contains(byte));
        str::from_utf8(bytes).ok().filter(|_| is_word)
    }

    /// The fewest bytes that a match can have.
    pub(super) fn shortest(&self) -> usize {
        self.steps.iter().map(Step::shortest).sum()
    }

    /// Whether a match can end at the very start of the text, where mc ignores a keyword.
    pub(super) fn can_end_at_start(&self) -> bool {
        self.shortest() == 0 || (self.shortest() == 1 && self.first_bytes().contains(b'\n'))
    }

    /// The bytes that a step can take.
    pub(super) fn taken_by(&self, step: &Step) -> ByteSet {
        match step {
            Step::Literal(bytes) => self.set(bytes),
            Step::One(set) | Step::Run { set, .. } | Step::FinalPlus(set) => *set,
            Step::Star { stop, barriers } => !*barriers | self.set(&[*stop]),
            Step::FinalStar(_) => ByteSet::ALL,
            Step::Plus(plus) => !plus.barriers | plus.ends | self.set(&[plus.stop]),
        }
    }

    pub(super) fn can_take_line_feed(&self) -> bool {
        self.steps.iter().any(|step| self.taken_by(step).contains(b'\n'))
    }

    /// The bytes at which a match can start.
    pub(super) fn first_bytes(&self) -> ByteSet {
        let mut first = ByteSet::EMPTY;
        for step in &self.steps {
            first |=
                if let Step::Literal(bytes) = step { self.set(&bytes[..1]) } else { self.taken_by(step) };
            if step.shortest() > 0 {
                return first;
            }
        }
        first | !self.right.unwrap_or(ByteSet::EMPTY)
    }
}

impl Step {
    pub(super) fn shortest(&self) -> usize {
        match self {
            Self::Literal(bytes) => bytes.len(),
            Self::Run { .. } | Self::FinalPlus(_) => 0,
            Self::One(_) | Self::Star { .. } | Self::FinalStar(_) | Self::Plus(_) => 1,
        }
    }

    /// Whether it can look at any number of bytes.
    pub(super) fn scans(&self) -> bool {
        !matches!(self, Self::Literal(_) | Self::One(_))
    }
}

/// The bytes of a text that mc sees as members of `set`.
fn seen_as(set: ByteSet, ignore_case: bool) -> ByteSet {
    if !ignore_case {
        return set;
    }
    let mut seen = set - ByteSet::of(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    set.iter().filter(u8::is_ascii_lowercase).for_each(|letter| seen.insert(letter.to_ascii_uppercase()));
    seen
}
