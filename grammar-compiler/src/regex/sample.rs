//! Random text that a regex is likely to match, for conformance tests.

use std::collections::HashMap;

use super::Regex;
use super::class::Class;
use super::tree::{Node, TextSource};

impl Regex {
    /// A line of text that it is likely to match. `random(n)` must give a number below `n`. Slots are left empty.
    pub fn sample(&self, random: &mut impl FnMut(usize) -> usize) -> String {
        let mut sampler = Sampler { random, text: String::new(), groups: HashMap::new(), ahead: None };
        sampler.node(&self.0.tree);
        if let Some((at, ahead)) = sampler.ahead
            && at == sampler.text.len()
        {
            sampler.text.push_str(&ahead);
        }
        sampler.text
    }
}

/// Past this many bytes, repetition stops.
const LONG: usize = 4096;

struct Sampler<'a> {
    random: &'a mut dyn FnMut(usize) -> usize,
    text: String,
    groups: HashMap<usize, String>,
    /// What the latest look-ahead wants, and where. It is added if nothing else is written there.
    ahead: Option<(usize, String)>,
}

impl Sampler<'_> {
    fn node(&mut self, node: &Node) {
        let start = self.text.len();
        match node {
            Node::Char(class) => {
                let member = self.member(class);
                self.text.extend(member);
            }
            Node::Concat(_) | Node::Atomic(..) => node.children().iter().for_each(|child| self.node(child)),
            Node::Either(branches) => {
                let pick = (self.random)(branches.len());
                self.node(&branches[pick]);
            }
            Node::Repeat { body, min, max, .. } => {
                for done in 0..min + (self.random)((max - min).min(3) + 1) {
                    let before = self.text.len();
                    self.node(body);
                    if self.text.len() > LONG || (done >= *min && self.text.len() == before) {
                        break;
                    }
                }
            }
            Node::Group(group, body) => {
                self.node(body);
                self.groups.insert(*group, self.text[start..].to_owned());
            }
            Node::Look { body, behind: false, negated: false, .. } => {
                self.node(body);
                self.ahead = Some((start, self.text.split_off(start)));
            }
            Node::Text { source: TextSource::Group(group), .. } if start <= LONG => {
                self.text.extend(self.groups.get(group).map(String::as_str));
            }
            Node::Routines(routines) => self.node(&routines[0]),
            Node::Look { .. } | Node::Assert(_) | Node::Text { .. } | Node::Call(_) => {}
        }
    }

    /// Mostly printable ASCII, and never a line break or NUL.
    fn member(&mut self, class: &Class) -> Option<char> {
        let is_member = |c: &char| class.contains((*c).into());
        let mut choices: Vec<_> = (' '..='~').filter(is_member).collect();
        if choices.is_empty() || (self.random)(16) == 0 {
            choices.extend("\téЖ字\u{301}𝐀".chars().filter(is_member));
            if choices.is_empty() {
                choices.extend(
                    class.char_ranges().iter().map(|range| range.0).filter(|c| !"\0\n\r".contains(*c)),
                );
            }
            choices.drain(..choices.len().saturating_sub(8));
        }
        (!choices.is_empty()).then(|| choices[(self.random)(choices.len())])
    }
}
