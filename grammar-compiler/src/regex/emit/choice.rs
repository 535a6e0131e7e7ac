//! Prints alternatives: as a list of literals, as a `match` on the next byte, or one after the other.

use std::collections::BTreeSet;

use super::block::{Block, Piece, first_of, match_on, slice};
use super::steps::{Printer, Sequel};
use crate::emit::text_literal as literal;
use crate::regex::Literal;
use crate::regex::plan::{Branch, Choice, Step};
use crate::scan::ByteSet;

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
            Some(0) => Piece::Try("only_if(at, Some(at))".to_owned()),
            Some(empty) => {
                branches.truncate(empty);
                Piece::Optional(self.dispatch(&branches, None))
            }
            None => Piece::Try(self.dispatch(&branches, sequel)),
        }
    }

    fn dispatch(&mut self, branches: &[&Branch], sequel: Option<&Sequel>) -> String {
        let (sighted, blind) =
            branches.split_at(branches.iter().take_while(|branch| !branch.first.at_end).count());
        let families = families(sighted);
        let are_literals = sighted.iter().all(|branch| as_literal(branch).is_some());
        // A branch is written in each of its families, which must not add much.
        let written = families.iter().flat_map(|(_, members)| members);
        let weight = |branch: &&Branch| branch.steps.iter().map(Step::size).sum::<usize>();
        let is_wasteful =
            written.map(weight).sum::<usize>() * 2 > sighted.iter().map(weight).sum::<usize>() * 3;
        if families.len() < 3
            || is_wasteful
            || (are_literals && (self.is_small || sighted.len() <= FEW_LITERALS))
        {
            let options = self.options(branches, sequel);
            return self.chain(options);
        }
        let mut arms: Vec<(ByteSet, String)> = Vec::new();
        for (bytes, members) in families {
            let options = self.options(&members, sequel);
            let body = self.chain(options);
            match arms.iter_mut().find(|arm| arm.1 == body) {
                Some(arm) => arm.0 |= bytes,
                None => arms.push((bytes, body)),
            }
        }
        let mut arms: Vec<_> =
            arms.into_iter().map(|(bytes, body)| (format!("Some({})", bytes.pattern()), body)).collect();
        arms.push(("_".to_owned(), "None".to_owned()));
        let mut options = vec![match_on("text.get(at)", arms)];
        options.extend(self.options(blind, sequel));
        self.chain(options)
    }

    /// An expression for each branch, or for each row of literals.
    fn options(&mut self, mut branches: &[&Branch], sequel: Option<&Sequel>) -> Vec<String> {
        let mut options = Vec::new();
        while let Some(first) = branches.first() {
            let (literals, ignore_case) = leading_literals(branches);
            let kind = if ignore_case { "caseless" } else { "literal" };
            options.push(match sequel {
                _ if literals.len() < 2 => self.expression(&first.steps, sequel, "branch"),
                None => format!("any_{kind}(text, at, {})", slice(&literals)),
                Some(sequel) => format!("each_{kind}(text, at, {}, |at| {})", slice(&literals), sequel.call),
            });
            branches = &branches[literals.len().max(1)..];
        }
        options
    }

    fn chain(&mut self, mut options: Vec<String>) -> String {
        while options.len() > LONGEST_CHAIN {
            let parts = options.chunks(LONGEST_CHAIN).map(|part| Block(vec![Piece::Try(first_of(part))]));
            options = parts
                .map(|part| self.helper("branches", "Some of many alternatives.".to_owned(), &part))
                .collect();
        }
        first_of(&options)
    }
}

/// Sets of bytes, each with the branches that can begin with them, in order.
fn families<'b>(branches: &[&'b Branch]) -> Vec<(ByteSet, Vec<&'b Branch>)> {
    let mut sets: Vec<ByteSet> = Vec::new();
    for bytes in branches.iter().map(|branch| branch.first.bytes).collect::<BTreeSet<_>>() {
        let new = sets.iter().fold(bytes, |new, &set| new - set);
        sets = sets.iter().flat_map(|&set| [set & bytes, set - bytes]).chain([new]).collect();
        sets.retain(|set| !set.is_empty());
    }
    sets.sort_by_key(|set| set.iter().next());
    let members =
        |set: ByteSet| branches.iter().filter(|branch| branch.first.bytes.intersects(set)).copied().collect();
    sets.into_iter().map(|set| (set, members(set))).collect()
}

fn as_literal(branch: &Branch) -> Option<&Literal> {
    if let [Step::Literal(literal)] = &branch.steps[..] { Some(literal) } else { None }
}

/// The first branches as Rust literals, for as long as they agree on case, and whether they ignore it.
fn leading_literals(branches: &[&Branch]) -> (Vec<String>, bool) {
    let mut ignore_case = None;
    let literals = branches.iter().map_while(|branch| as_literal(branch)).take_while(|literal| {
        !literal.text.contains(|c: char| c.is_ascii_alphabetic())
            || *ignore_case.get_or_insert(literal.ignore_case) == literal.ignore_case
    });
    let literals = literals.map(|literal| literal::bytes(literal.text.as_bytes())).collect();
    (literals, ignore_case == Some(true))
}
