//! Prints alternatives: as a list of literals, as a `match` on the next byte, or one after the other.

use super::block::{Block, Piece, by_code, first_of, match_on, slice};
use super::fragment::{Fragment, Leaf, at, bytes, call, none, some};
use super::steps::{Printer, Sequel};
use crate::regex::Literal;
use crate::regex::plan::{Branch, Choice, Step};
use crate::scan::{self, ByteSet};

/// Up to this many literals are tried in turn. More are first told apart by a `match`.
const FEW_LITERALS: usize = 6;
/// The most alternatives in one expression, which rustc reads recursively.
const LONGEST_CHAIN: usize = 24;

impl Printer<'_> {
    /// The first branch that matches, together with `sequel`.
    pub fn choice(&mut self, choice: &Choice, sequel: Option<&Sequel>) -> Piece {
        let mut branches: Vec<_> = choice.branches.iter().collect();
        let empty = branches.iter().position(|branch| branch.steps.is_empty());
        match empty.filter(|_| sequel.is_none()) {
            Some(0) => Piece::Try(call("only_if", [at(), some(&at())])),
            Some(empty) => {
                branches.truncate(empty);
                Piece::Optional(self.dispatch(&branches, None))
            }
            None => Piece::Try(self.dispatch(&branches, sequel)),
        }
    }

    fn dispatch(&mut self, branches: &[&Branch], sequel: Option<&Sequel>) -> Fragment {
        // A branch that needs no next byte cannot be an arm, so it splits the others into rows.
        let mut options = Vec::new();
        for row in branches.chunk_by(|one, next| one.first.at_end == next.first.at_end) {
            match self.match_on_byte(row, sequel) {
                Some(code) => options.push(code),
                None => options.extend(self.options(row, sequel)),
            }
        }
        self.chain(options)
    }

    /// A `match` with an arm for the branches that can begin with each byte, if that pays.
    fn match_on_byte(&mut self, sighted: &[&Branch], sequel: Option<&Sequel>) -> Option<Fragment> {
        let are_literals = sighted.iter().all(|branch| as_literal(branch).is_some());
        let is_short = sighted.len() < 2
            || sighted[0].first.at_end
            || (are_literals && (self.is_small || sighted.len() <= FEW_LITERALS));
        let groups = if is_short {
            Vec::new()
        } else {
            scan::dispatch(sighted.iter().map(|branch| branch.first.bytes))
        };
        // A branch is written in each of its groups, which must not add much.
        let weights: Vec<usize> =
            sighted.iter().map(|branch| branch.steps.iter().map(Step::size).sum()).collect();
        let written: usize = groups.iter().flat_map(|group| &group.rules).map(|&index| weights[index]).sum();
        // Tests at the start of a branch cost more than a look at the next byte.
        let has_tests =
            sighted.len() > 2 && sighted.iter().any(|branch| branch.steps.first().is_some_and(Step::is_test));
        if groups.len() < if has_tests { 1 } else { 3 } || written * 2 > weights.iter().sum::<usize>() * 3 {
            return None;
        }
        let arms = by_code(groups.iter().map(|group| {
            let members: Vec<_> = group.rules.iter().map(|&index| sighted[index]).collect();
            let options = self.options(&members, sequel);
            (group.bytes, self.chain(options))
        }));
        let arms = arms.into_iter().map(|(sets, body)| {
            (some(&Leaf::BytePattern(sets.into_iter().fold(ByteSet::EMPTY, ByteSet::union)).into()), body)
        });
        Some(match_on(&self.piece("peek", []), arms, &none()))
    }

    /// An expression for each branch, or for each row of literals.
    fn options(&mut self, mut branches: &[&Branch], sequel: Option<&Sequel>) -> Vec<Fragment> {
        let mut options = Vec::new();
        while let Some(first) = branches.first() {
            let (literals, ignore_case) = leading_literals(branches);
            branches = &branches[literals.len().max(1)..];
            options.push(match sequel {
                _ if literals.len() < 2 => self.branch(&first.steps, sequel),
                None => {
                    self.piece(if ignore_case { "any_caseless" } else { "any_literal" }, [slice(literals)])
                }
                Some(sequel) => {
                    let name = if ignore_case { "each_caseless" } else { "each_literal" };
                    self.piece(name, [slice(literals), self.callback(&sequel.call.clone().into())])
                }
            });
        }
        options
    }

    fn chain(&mut self, mut options: Vec<Fragment>) -> Fragment {
        while options.len() > LONGEST_CHAIN {
            let parts = options.chunks(LONGEST_CHAIN).map(|part| Block::from(first_of(part)));
            options = parts
                .map(|part| self.helper("branches", "Some of many alternatives.".to_owned(), &part))
                .collect();
        }
        first_of(&options)
    }
}

fn as_literal(branch: &Branch) -> Option<&Literal> {
    if let [Step::Literal(literal)] = &branch.steps[..] { Some(literal) } else { None }
}

/// The first branches as Rust literals, for as long as they agree on case, and whether they ignore it.
fn leading_literals(branches: &[&Branch]) -> (Vec<Fragment>, bool) {
    let mut ignore_case = None;
    let literals = branches.iter().map_while(|branch| as_literal(branch)).take_while(|literal| {
        !literal.text.contains(|c: char| c.is_ascii_alphabetic())
            || *ignore_case.get_or_insert(literal.ignore_case) == literal.ignore_case
    });
    let literals = literals.map(|literal| bytes(&literal.text)).collect();
    (literals, ignore_case == Some(true))
}
