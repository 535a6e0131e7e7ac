//! Finds the alternatives that one lookup in a table can decide.

use std::collections::BTreeSet;

use crate::diagnostics::limits;
use crate::regex::class::{Class, WORD};
use crate::regex::next::Next;
use crate::regex::tree::Node;
use crate::scan::perfect_hash::{self, Scheme, Solution};

/// Fewer words than this are tried one by one.
const FEWEST_WORDS: usize = 8;
/// A class with more members than this is not written out.
const MOST_MEMBERS: usize = 20;
/// How many words each step of a regex may stand for, so that `[a-j]{9}` is no list.
const WORDS_PER_STEP: usize = 4;

/// Words that the rest of the regex cannot follow at any of their letters.
#[derive(Debug, Eq, Hash, PartialEq)]
pub struct WordList {
    /// With ASCII letters in lower case if case is ignored.
    pub words: BTreeSet<String>,
    /// Whether ASCII letters match as under Unicode's case folding.
    pub ignore_case: bool,
    /// Holds each character of each word, in every case that matches.
    pub letters: Class,
    /// The perfect hash of the words, in their order.
    pub hash: Solution,
}

impl WordList {
    /// The list that `node` amounts to before `rest`, if it is long enough to pay.
    pub fn new(node: &Node, rest: Next) -> Option<Self> {
        let spelled = |ignore_case| Some((ignore_case, Self::spelled(node, ignore_case, rest)?));
        let (ignore_case, (words, letters)) = spelled(true).or_else(|| spelled(false))?;
        if words.len() < FEWEST_WORDS {
            return None;
        }
        let hash = perfect_hash::solve(&Vec::from_iter(words.iter().map(String::as_str)), &Scheme::FAST)?;
        Some(Self { words, ignore_case, letters, hash })
    }

    /// The words and the letters.
    fn spelled(node: &Node, ignore_case: bool, rest: Next) -> Option<(BTreeSet<String>, Class)> {
        let is_delimited = |letters: &Class| rest.ends_run(Next::of_class(letters));
        let words = spellings(node, ignore_case, node.size(false) * WORDS_PER_STEP + MOST_MEMBERS)?;
        if words.iter().any(|word| word.is_empty() || word.len() > limits::KEYWORD_BYTES) {
            return None;
        }
        let used: BTreeSet<_> = words.iter().flat_map(|word| word.chars()).collect();
        let cases = used.into_iter().flat_map(|c| if ignore_case { cases(c) } else { vec![c] });
        let used = Class::of(&cases.map(|c| (c, c)).collect::<Vec<_>>());
        // With all of `[0-9A-Z_a-z]`, many lists have the same class.
        let letters = [used.union(&WORD), used].into_iter().find(is_delimited)?;
        Some((words.into_iter().collect(), letters))
    }
}

/// `branches` with each row of them that is a list as one branch, if there is such a row.
pub fn gather(branches: &[Node], rest: Next) -> Option<Vec<Node>> {
    let is_listed =
        |branch| [true, false].iter().any(|&case| WordList::spelled(branch, case, rest).is_some());
    let marked: Vec<_> = branches.iter().map(|branch| (branch, is_listed(branch))).collect();
    let mut gathered = Vec::new();
    for row in marked.chunk_by(|one, other| one.1 && other.1) {
        let nodes = || row.iter().map(|(branch, _)| (*branch).clone());
        let together = (row.len() > 1).then(|| Node::Either(nodes().collect()));
        match together.filter(|node| WordList::new(node, rest).is_some()) {
            Some(list) => gathered.push(list),
            None => gathered.extend(nodes()),
        }
    }
    (gathered.len() < branches.len()).then_some(gathered)
}

/// The characters that fold to `c`, if that is an ASCII letter in lower case, or else `c` alone.
fn cases(c: char) -> Vec<char> {
    match c {
        's' => vec![c, 'S', '\u{17f}'],
        'k' => vec![c, 'K', '\u{212a}'],
        'a'..='z' => vec![c, c.to_ascii_uppercase()],
        _ => vec![c],
    }
}

/// The few members of a class. If case is ignored, an ASCII letter stands for all its cases, which must be members.
fn members(class: &Class, ignore_case: bool) -> Option<Vec<char>> {
    let all = class.ranges().iter().flat_map(|&(first, last)| first..=last).take(MOST_MEMBERS + 1);
    let all: Vec<_> = all.map(char::from_u32).collect::<Option<_>>()?;
    if all.len() > MOST_MEMBERS || all.contains(&'\n') || class.has_invalid_bytes() {
        return None;
    }
    if !ignore_case {
        return Some(all);
    }
    let is_other_case = |c: &char| matches!(c, 'A'..='Z' | '\u{17f}' | '\u{212a}');
    let folded: Vec<_> = all.iter().copied().filter(|c| !is_other_case(c)).collect();
    let unfolded: Vec<_> = folded.iter().flat_map(|&c| cases(c)).collect();
    (unfolded.len() == all.len() && unfolded.iter().all(|c| all.contains(c))).then_some(folded)
}

/// All texts that `node` matches, if it is made of characters and choices only and has at most `most`.
fn spellings(node: &Node, ignore_case: bool, most: usize) -> Option<Vec<String>> {
    let mut all = Vec::new();
    match node {
        Node::Char(class) => all.extend(members(class, ignore_case)?.into_iter().map(String::from)),
        Node::Concat(items) => {
            all.push(String::new());
            for item in items {
                let tails = spellings(item, ignore_case, most / all.len().max(1))?;
                all = all.iter().flat_map(|head| tails.iter().map(move |tail| head.clone() + tail)).collect();
            }
        }
        Node::Either(branches) => {
            for branch in branches {
                all.extend(spellings(branch, ignore_case, most.checked_sub(all.len())?)?);
            }
        }
        Node::Repeat { body, min: 0, max: 1, .. } => {
            all = spellings(body, ignore_case, most)?;
            all.push(String::new());
        }
        _ => return None,
    }
    (all.len() <= most).then_some(all)
}
