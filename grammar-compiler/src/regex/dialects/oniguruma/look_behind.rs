//! Look-behind: what it may hold, and how it is reshaped so that the tree matches as Oniguruma does.

use super::parser::Parser;
use crate::regex::dialects::Result;
use crate::regex::tree::Node;

/// The kinds of look-behind that the parser is inside.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    pub in_positive_look_behind: bool,
    pub in_negative_look_behind: bool,
}

impl Surroundings {
    pub fn is_in_look_behind(self) -> bool {
        self.in_positive_look_behind || self.in_negative_look_behind
    }
}

impl Parser<'_> {
    /// Parses what follows `(?<=` or `(?<!`.
    pub fn look_behind(&mut self, start: usize, negated: bool) -> Result<Node> {
        if negated && self.surroundings.in_positive_look_behind {
            let message = "a positive look-behind cannot hold a negative one";
            return Err(self.reader.invalid(start, message, "write them side by side"));
        }
        self.surroundings.in_negative_look_behind |= negated;
        self.surroundings.in_positive_look_behind |= !negated;
        let mut body = self.body(start)?.node;
        let branches =
            if let Node::Either(branches) = &body { branches } else { std::slice::from_ref(&body) };
        if branches
            .iter()
            .any(|branch| branch.items().len() > 1 && branch.items().iter().all(is_optional_text))
        {
            let message = "Oniguruma refuses a look-behind in which a row of parts are all optional";
            return Err(self.reader.invalid(start, message, "remove it, since it holds everywhere"));
        }
        if body.fixed_width().is_some() {
            return Ok(Node::look(body, true, negated));
        }
        if !body.has_group() {
            trim_start(&mut body);
        }
        loosen_end(&mut body);
        Ok(match body {
            // Oniguruma tries branches of fixed widths in order, not the shortest first. Only groups can show it.
            Node::Either(branches)
                if body.has_group() && branches.iter().all(|branch| branch.fixed_width().is_some()) =>
            {
                Node::Either(branches.into_iter().map(|branch| Node::look(branch, true, false)).collect())
            }
            body => Node::look(body, true, negated),
        })
    }

    /// Refuses `what` if it stands in a look-behind.
    pub fn refuse_in_look_behind(&self, start: usize, what: &str) -> Result<()> {
        if !self.surroundings.is_in_look_behind() {
            return Ok(());
        }
        Err(self.reader.invalid(
            start,
            &format!("a look-behind cannot hold {what}"),
            "move it after the look-behind",
        ))
    }
}

/// Whether `node` is a class, a literal or a back-reference that need not match at all.
fn is_optional_text(node: &Node) -> bool {
    let Node::Repeat { body, min: 0, .. } = node else { return false };
    let is_literal =
        |item: &Node| matches!(item, Node::Char(class) if matches!(class.as_literal(), Some((_, false))));
    matches!(**body, Node::Char(_) | Node::Text { .. }) || body.items().iter().all(is_literal)
}

/// Cuts the runs at the start of a look-behind down to their least counts: `(?<=\s*a+b)` holds where `(?<=ab)` does.
/// Returns whether nothing is left.
fn trim_start(node: &mut Node) -> bool {
    match node {
        Node::Repeat { min: 0, .. } => *node = Node::EMPTY,
        Node::Repeat { body, min, max, .. } if matches!(**body, Node::Char(_)) => *max = *min,
        Node::Concat(items) => return items.iter_mut().all(trim_start),
        Node::Either(branches) => branches.iter_mut().for_each(|branch| _ = trim_start(branch)),
        _ => {}
    }
    *node == Node::EMPTY
}

/// Makes the atomic groups at the end of a look-behind give text back. Oniguruma stops them where the look-behind
/// stands, while in the tree they could run past that place and then fail.
fn loosen_end(node: &mut Node) {
    match node {
        Node::Atomic(body, _) => {
            *node = std::mem::replace(body, Node::EMPTY);
            loosen_end(node);
        }
        Node::Concat(items) => {
            let last_needed = items.iter().rposition(|item| !item.can_be_empty()).unwrap_or(0);
            items[last_needed..].iter_mut().for_each(loosen_end);
        }
        Node::Look { .. } => {}
        _ => node.children_mut().iter_mut().for_each(loosen_end),
    }
}
