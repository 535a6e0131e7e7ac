//! What the text ahead must look like for one of Oniguruma's regexes to match. Every answer may be too wide, never
//! too narrow.
//!
//! The text is seen as blanks, a *lexeme*, more blanks, and the rest. A lexeme is a word of ASCII letters, digits and
//! `_`, or else one byte. Past the end of the subject, every byte counts as an LF.
//!
//! Each question, such as "what is the first byte of the rest?", is a small automaton that reads text until it has the
//! answer. Running it along every path through the regex gives all answers that a match allows. Only paths on which the
//! text is ASCII up to the answer are followed, so the answers say nothing about other text.

use highlight_runtime::support::textmate::LONG_WORD;

use super::Regex;
use super::class::Class;
use super::next::Next;
use super::tree::{Assertion, MANY, Node};
use crate::scan::ByteSet;

/// How many nodes one question may visit for each step of the regex. Loops inside loops are visited many times.
const VISITS_PER_STEP: usize = 16;

/// The ASCII bytes that a match allows at some places ahead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Preview {
    /// The lexeme's first byte: with no blank before it, and with some.
    pub first: [ByteSet; 2],
    /// The lengths that the lexeme can have if it is a word. [`LONG_WORD`] stands for all greater ones too.
    pub lengths: ByteSet,
    /// What can follow: if the lexeme is a word, and if it is not.
    pub onward: [Onward; 2],
}

/// The bytes that a match allows after the lexeme's first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Onward {
    pub second: ByteSet,
    pub third: ByteSet,
    /// The first byte of the rest: with no blank before it, and with some.
    pub next: [ByteSet; 2],
    /// The byte after that.
    pub after_next: ByteSet,
}

impl Preview {
    /// The bytes of words, as one bit for each.
    pub(crate) const WORD: u128 = WORD;

    /// Allows everything.
    pub(crate) const ANY: Self = Self {
        first: [ByteSet::ASCII; 2],
        lengths: ByteSet::ASCII,
        onward: [Onward {
            second: ByteSet::ASCII,
            third: ByteSet::ASCII,
            next: [ByteSet::ASCII; 2],
            after_next: ByteSet::ASCII,
        }; 2],
    };
}

impl Regex {
    /// What a match allows ahead of its start.
    pub(crate) fn preview(&self) -> Preview {
        let fuel = self.plain().size(false).saturating_mul(VISITS_PER_STEP);
        let ask = |question, lexeme| {
            let mut walk = Walk { question, lexeme, answers: [0; 2], fuel };
            walk.whole(
                self.plain(),
                Thread { state: State::Start, last: None, next: ANY, allowed: [ANY; 2] },
            );
            if walk.fuel == 0 { [ByteSet::ASCII; 2] } else { walk.answers.map(ByteSet::from_ascii_bits) }
        };
        Preview {
            first: ask(Question::Lexeme(0), ANY),
            lengths: ask(Question::Length, WORD)[0],
            onward: [WORD, !WORD].map(|lexeme| Onward {
                second: ask(Question::Lexeme(1), lexeme)[0],
                third: ask(Question::Lexeme(2), lexeme)[0],
                next: ask(Question::Next, lexeme),
                after_next: ask(Question::AfterNext, lexeme)[0],
            }),
        }
    }
}

/// A set of ASCII bytes, or of lengths. The compiler runs unoptimised, where a plain integer is far quicker.
type Bits = u128;
const ANY: Bits = Bits::MAX;
const LINE_FEED: Bits = 1 << b'\n';
const BLANKS: Bits = 1 << b' ' | 1 << b'\t';
const WORD: Bits = 0x3ff << b'0' | 0x3ff_ffff << b'A' | 1 << b'_' | 0x3ff_ffff << b'a';

#[derive(Clone, Copy, Eq, PartialEq)]
enum Sort {
    Blank,
    Word,
    Other,
}

const SORTS: [(Sort, Bits); 3] = [(Sort::Blank, BLANKS), (Sort::Word, WORD), (Sort::Other, !(BLANKS | WORD))];

#[derive(Clone, Copy)]
enum Question {
    /// The byte so far after the lexeme's start.
    Lexeme(usize),
    Length,
    Next,
    AfterNext,
}

/// What a question's automaton has read.
#[derive(Clone, Copy, Eq, PartialEq)]
enum State {
    Start,
    Indent,
    /// So many bytes from the lexeme's start on.
    Counted(usize),
    InWord,
    AfterLexeme,
    Gap,
    AfterNext,
    /// The regex has consumed the LF, so it can consume no more. Each answer that is still allowed is possible.
    Ended,
}

enum Move {
    To(State),
    /// The byte is the answer. The flag says whether blanks came before it, if the question asks.
    Byte(bool),
    Length(usize),
}

impl Question {
    fn read(self, state: State, sort: Sort) -> Move {
        let count = if let State::Counted(count) = state { count } else { 0 };
        match (self, state, sort) {
            (_, State::Start | State::Indent, Sort::Blank) => Move::To(State::Indent),
            (Self::Lexeme(offset), ..) if count == offset => Move::Byte(state == State::Indent),
            (Self::Length, _, Sort::Blank | Sort::Other) => Move::Length(count),
            (Self::Length, ..) if count + 1 == LONG_WORD => Move::Length(LONG_WORD),
            (Self::Lexeme(_) | Self::Length, ..) => Move::To(State::Counted(count + 1)),
            (_, State::AfterNext, _) => Move::Byte(false),
            (_, State::Start | State::Indent | State::InWord, Sort::Word) => Move::To(State::InWord),
            (_, State::Start | State::Indent, _) => Move::To(State::AfterLexeme),
            (_, _, Sort::Blank) => Move::To(State::Gap),
            (Self::Next, ..) => Move::Byte(state == State::Gap),
            (Self::AfterNext, ..) => Move::To(State::AfterNext),
        }
    }
}

/// The paths that reach one point of the regex with the question still open, and in the same state.
#[derive(Clone, Copy, Eq, PartialEq)]
struct Thread {
    state: State,
    /// The sort of the last byte that they consumed.
    last: Option<Sort>,
    /// What the tests since then allow the next byte to be.
    next: Bits,
    /// The answers that the look-aheads on the way allow.
    allowed: [Bits; 2],
}

/// Merges `new` into `threads`, and says whether that allows anything more.
fn add(threads: &mut Vec<Thread>, new: Thread) -> bool {
    for known in threads.iter_mut() {
        if known.state == new.state && known.last == new.last {
            let before = *known;
            known.next |= new.next;
            known.allowed = [known.allowed[0] | new.allowed[0], known.allowed[1] | new.allowed[1]];
            return *known != before;
        }
    }
    threads.push(new);
    true
}

struct Walk {
    question: Question,
    /// The bytes that the lexeme is assumed to start with.
    lexeme: Bits,
    answers: [Bits; 2],
    /// How many more nodes it may visit. At 0 the answers are incomplete.
    fuel: usize,
}

impl Walk {
    /// Follows a thread through `node` and whatever text comes after it.
    fn whole(&mut self, node: &Node, thread: Thread) {
        let threads = self.through(node, vec![thread]);
        self.any_text(threads);
    }

    fn any_text(&mut self, mut threads: Vec<Thread>) {
        if let Some(ended) = threads.iter().position(|thread| thread.state == State::Ended) {
            let allowed = threads.swap_remove(ended).allowed;
            self.answers = [self.answers[0] | allowed[0], self.answers[1] | allowed[1]];
        }
        self.repeated(threads, |walk, threads| walk.consume(ANY, &threads));
    }

    /// The threads that leave `node`. Those that come to an answer inside it end there.
    fn through(&mut self, node: &Node, mut threads: Vec<Thread>) -> Vec<Thread> {
        if threads.is_empty() || self.fuel == 0 {
            return Vec::new();
        }
        self.fuel -= 1;
        match node {
            Node::Char(class) => return self.character(class.ascii_bits(), threads),
            Node::Concat(items) => {
                for item in items {
                    threads = self.through(item, threads);
                    if threads.is_empty() {
                        break;
                    }
                }
            }
            Node::Either(branches) => {
                let entering = std::mem::take(&mut threads);
                for branch in branches {
                    for thread in self.through(branch, entering.clone()) {
                        add(&mut threads, thread);
                    }
                }
            }
            // Counts above one are taken as any number.
            Node::Repeat { body, min, max, .. } => {
                let skipping = if *min == 0 { threads.clone() } else { Vec::new() };
                threads = self.through(body, threads);
                if *max > 1 {
                    threads = self.repeated(threads, |walk, threads| walk.through(body, threads));
                }
                for thread in skipping {
                    add(&mut threads, thread);
                }
            }
            Node::Group(_, body) => return self.through(body, threads),
            Node::Routines(routines) => return self.through(&routines[0], threads),
            Node::Atomic(body, _) => {
                threads = self.through(body, threads);
                if let Node::Repeat { body, max: MANY, greedy: true, .. } = &**body {
                    exclude(body, &mut threads);
                }
            }
            Node::Look { body, behind: false, negated: false, .. } => self.look_ahead(body, &mut threads),
            Node::Look { body, behind: false, negated: true, .. } => exclude(body, &mut threads),
            Node::Look { body, negated, .. } => {
                if let Node::Char(class) = &**body {
                    threads.retain(|thread| can_follow(thread, class, *negated));
                }
            }
            Node::Assert(assertion) => {
                threads.iter_mut().for_each(|thread| thread.next &= allowed_by(*assertion, thread.last))
            }
            Node::Text { .. } | Node::Call(_) => self.any_text(std::mem::take(&mut threads)),
        }
        threads.retain(|thread| thread.next != 0);
        threads
    }

    /// The threads after any number of rounds.
    fn repeated(
        &mut self,
        mut threads: Vec<Thread>,
        round: impl Fn(&mut Self, Vec<Thread>) -> Vec<Thread>,
    ) -> Vec<Thread> {
        let mut fresh = threads.clone();
        while !fresh.is_empty() {
            fresh = round(self, fresh);
            fresh.retain(|&thread| add(&mut threads, thread));
        }
        threads
    }

    /// The threads after the regex has consumed a member of `class`.
    fn character(&mut self, class: Bits, mut threads: Vec<Thread>) -> Vec<Thread> {
        threads.retain(|thread| thread.state != State::Ended);
        let mut after = self.consume(class & !LINE_FEED, &threads);
        if class & LINE_FEED != 0 {
            // An answer that the LF gives counts only if the regex can match with nothing after it.
            let earlier = std::mem::take(&mut self.answers);
            let open = self.consume(LINE_FEED, &threads);
            let answered = std::mem::replace(&mut self.answers, earlier);
            for allowed in
                open.iter().map(|thread| thread.allowed).chain((answered != [0; 2]).then_some(answered))
            {
                add(&mut after, Thread { state: State::Ended, last: Some(Sort::Other), next: ANY, allowed });
            }
        }
        after
    }

    fn consume(&mut self, class: Bits, threads: &[Thread]) -> Vec<Thread> {
        let mut after = Vec::new();
        for &(sort, members) in &SORTS {
            if class & members == 0 {
                continue;
            }
            for thread in threads {
                let (bytes, allowed) = (class & members & thread.next, thread.allowed);
                let starts_lexeme =
                    sort != Sort::Blank && matches!(thread.state, State::Start | State::Indent);
                if bytes == 0 || (starts_lexeme && members & self.lexeme == 0) {
                    continue;
                }
                match self.question.read(thread.state, sort) {
                    Move::To(state) => {
                        _ = add(&mut after, Thread { state, last: Some(sort), next: ANY, allowed })
                    }
                    Move::Byte(flag) => self.answers[usize::from(flag)] |= bytes & allowed[usize::from(flag)],
                    Move::Length(length) => self.answers[0] |= 1 << length & allowed[0],
                }
            }
        }
        after
    }

    /// Leaves each thread only the answers that `body` allows too.
    fn look_ahead(&mut self, body: &Node, threads: &mut Vec<Thread>) {
        let (outer, first) = (self.answers, Next::of(body, Next::ACCEPT));
        let first = first.bytes.ascii_bits() | if first.at_end { LINE_FEED } else { 0 };
        threads.retain_mut(|thread| {
            self.answers = [0; 2];
            self.whole(body, *thread);
            (thread.allowed, thread.next) = (self.answers, thread.next & first);
            thread.allowed != [0; 2]
        });
        self.answers = outer;
    }
}

/// Rules out the next bytes at which `node` is sure to match. An LF may be the end of the subject, so it stays.
fn exclude(node: &Node, threads: &mut [Thread]) {
    match node {
        Node::Char(class) => {
            threads.iter_mut().for_each(|thread| thread.next &= !class.ascii_bits() | LINE_FEED)
        }
        Node::Either(branches) => branches.iter().for_each(|branch| exclude(branch, threads)),
        _ => {}
    }
}

/// Whether the last byte of a thread can be in `class`, or outside it if that is `negated`.
fn can_follow(thread: &Thread, class: &Class, negated: bool) -> bool {
    let wanted = if negated { !class.ascii_bits() } else { class.ascii_bits() };
    SORTS.iter().find(|sort| Some(sort.0) == thread.last).is_none_or(|sort| sort.1 & wanted != 0)
}

/// The bytes before which an assertion can hold.
fn allowed_by(assertion: Assertion, last: Option<Sort>) -> Bits {
    let same_as = |last| if last == Sort::Word { WORD } else { !WORD };
    match (assertion, last) {
        (Assertion::End | Assertion::EndOrLineFeed, _) => LINE_FEED,
        (Assertion::Start | Assertion::FileStart, Some(_)) => 0,
        (Assertion::UnicodeWordBoundary | Assertion::ByteWordBoundary, Some(last)) => !same_as(last),
        (Assertion::NoUnicodeWordBoundary | Assertion::NoByteWordBoundary, Some(last)) => same_as(last),
        _ => ANY,
    }
}
