//! The steps that generated code takes.

use std::cell::Cell;
use std::rc::Rc;

use super::WordList;
use crate::regex::Literal;
use crate::regex::class::Class;
use crate::regex::dfa::Dfa;
use crate::regex::next::Next;
use crate::regex::tree::{Assertion, Case, TextSource};
use crate::scan::ByteSet;

/// A step is *open* if it must try what follows it at more than one place. All others match once, for good.
#[derive(Clone, Debug)]
pub enum Step {
    Literal(Literal),
    /// ASCII text in lower case, which matches as under Unicode's case folding.
    Folded(String),
    Words(Rc<WordList>),
    Char(Class),
    Assert(Assertion),
    Text {
        source: TextSource,
        case: Case,
        skips_spaces: bool,
        is_long: bool,
    },
    Group(Edge, usize),
    /// A group around steps that are not open.
    Capture(usize, Vec<Step>),
    Choice(Choice),
    Repeat(Repeat),
    /// Steps whose first match is the only one that counts.
    Atomic(Vec<Step>),
    Look {
        body: Vec<Step>,
        direction: Direction,
        negated: bool,
    },
    Automaton(Rc<Automaton>),
    /// Runs the routine with this index.
    Call(usize),
    /// Steps that need a stack of choices as a whole.
    Tangle(Vec<Step>),
}

#[derive(Clone, Copy, Debug)]
pub enum Edge {
    Open,
    Close,
    /// The group takes no part, whatever an abandoned attempt left in it.
    Clear,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Direction {
    Ahead,
    /// By so many characters.
    Behind(usize),
    /// By at most so many characters, of which each begins with one of the bytes.
    BehindUnevenly {
        most: usize,
        bytes: ByteSet,
    },
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub branches: Vec<Branch>,
    /// How many branches can be worth trying at one place.
    pub rivals: usize,
    pub is_open: bool,
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub steps: Vec<Step>,
    /// Where the branch itself can match.
    pub first: Next,
    /// Where it can match together with what follows the choice.
    pub onward: Next,
}

#[derive(Clone, Debug)]
pub struct Repeat {
    pub body: Vec<Step>,
    pub min: usize,
    pub max: usize,
    pub manner: Manner,
    /// Where the body can match, and whether it can match empty text.
    pub first: Next,
    pub can_be_empty: bool,
    /// Where what follows the loop can match.
    pub rest: Next,
    /// What it can read, if that can be a long stretch.
    pub scan: Option<ByteSet>,
    /// Whether all that it consumes is sure to be part of the match.
    pub is_kept: bool,
    /// Whether what follows cannot match where the body does.
    pub is_exclusive: bool,
    /// Whether attempts at many places first come to read the same text here. Finding the cost sets it.
    pub rescans: Cell<bool>,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Manner {
    /// As often as it can, for good.
    Possessive,
    /// As often as it can, and then one character less at a time.
    Greedy,
    /// As often as it can, and then one iteration less at a time. An iteration can match in only one way.
    Retraced,
    Lazy,
    /// Going back into it needs a record of each iteration.
    Tangled {
        is_lazy: bool,
    },
}

#[derive(Debug)]
pub struct Automaton {
    pub dfa: Dfa,
    /// One step for each of the DFA's guards.
    pub guards: Vec<Step>,
    /// The steps that it stands for.
    pub replaces: Vec<Step>,
    pub scan: Option<ByteSet>,
}

impl Repeat {
    /// The class of its body, if that is one character.
    pub fn class(&self) -> Option<Class> {
        match &self.body[..] {
            [Step::Char(class)] => Some(class.clone()),
            [Step::Literal(Literal { text, ignore_case })] => {
                let c = text.parse::<char>().ok()?;
                let other = if *ignore_case { c.to_ascii_uppercase() } else { c };
                Some(Class::of(&[(c, c), (other, other)]))
            }
            _ => None,
        }
    }
}

impl Step {
    pub fn is_open(&self) -> bool {
        match self {
            Self::Choice(choice) => choice.is_open,
            Self::Repeat(repeat) => repeat.manner != Manner::Possessive,
            Self::Call(_) | Self::Tangle(_) => true,
            _ => false,
        }
    }

    /// Whether this very step needs a stack of choices.
    pub fn needs_stack(&self) -> bool {
        matches!(
            self,
            Self::Repeat(Repeat { manner: Manner::Tangled { .. }, .. })
                | Self::Look { direction: Direction::BehindUnevenly { .. }, .. }
                | Self::Call(_)
                | Self::Tangle(_)
        )
    }

    /// Whether it never consumes anything.
    pub fn is_test(&self) -> bool {
        match self {
            Self::Choice(choice) => {
                choice.branches.iter().flat_map(|branch| &branch.steps).all(Self::is_test)
            }
            _ => matches!(self, Self::Assert(_) | Self::Look { .. }),
        }
    }

    /// Whether `test` holds for this step or one inside it.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().into_iter().flatten().any(|step| step.any(test))
    }

    /// How many steps it is, with those inside it.
    pub fn size(&self) -> usize {
        1 + self.parts().into_iter().flatten().map(Self::size).sum::<usize>()
    }

    /// The sequences inside it.
    pub fn parts(&self) -> Vec<&[Self]> {
        match self {
            Self::Choice(choice) => choice.branches.iter().map(|branch| &branch.steps[..]).collect(),
            Self::Repeat(Repeat { body, .. })
            | Self::Atomic(body)
            | Self::Look { body, .. }
            | Self::Capture(_, body)
            | Self::Tangle(body) => vec![body],
            Self::Automaton(automaton) => vec![&automaton.guards],
            _ => Vec::new(),
        }
    }
}

/// If `steps` end with the line, as `=>\s*$` does, the bytes that the characters which they consume can begin with.
pub fn ending_bytes(steps: &[Step]) -> Option<ByteSet> {
    fn consumed(steps: &[Step]) -> Option<ByteSet> {
        steps.iter().try_fold(ByteSet::EMPTY, |all, step| {
            let own = match step {
                Step::Literal(Literal { text, ignore_case: false }) => ByteSet::of(text.as_bytes()),
                Step::Char(class) => class.first_bytes(),
                Step::Assert(_) | Step::Look { .. } | Step::Group(..) => ByteSet::EMPTY,
                Step::Choice(_) | Step::Repeat(_) | Step::Atomic(_) | Step::Capture(..) => step
                    .parts()
                    .into_iter()
                    .try_fold(ByteSet::EMPTY, |all, part| Some(all | consumed(part)?))?,
                _ => return None,
            };
            Some(all | own)
        })
    }
    let ends_line = matches!(steps.last()?, Step::Assert(Assertion::End | Assertion::EndOrLineFeed));
    consumed(steps).filter(|_| ends_line)
}

/// Whether `steps` can be written as nested calls, with no stack of choices.
pub fn is_direct(steps: &[Step]) -> bool {
    const MOST_NESTED_CALLS: usize = 24;
    nested_calls(steps) <= MOST_NESTED_CALLS && !steps.iter().any(|step| step.any(&Step::needs_stack))
}

/// Each open step calls what follows it, so this is a measure of the tokenizer's stack.
pub fn nested_calls(steps: &[Step]) -> usize {
    steps.iter().rev().fold(0, |after, step| {
        let inside = step.parts().into_iter().map(nested_calls).max().unwrap_or(0);
        if step.is_open() { after + inside + 1 } else { after.max(inside) }
    })
}
