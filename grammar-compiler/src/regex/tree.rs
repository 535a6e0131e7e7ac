//! What a regex means, with flags and syntax resolved.

use std::collections::BTreeMap;
use std::slice;

use super::class::Class;

/// A count or a width without an upper bound.
pub const MANY: usize = usize::MAX;

pub type GroupWidths = BTreeMap<usize, (usize, usize)>;

#[derive(Clone, Debug, Eq, PartialEq)]
pub enum Node {
    Char(Class),
    Concat(Vec<Node>),
    /// The first branch is preferred.
    Either(Vec<Node>),
    /// An iteration that matches empty text is the last.
    Repeat {
        body: Box<Node>,
        min: usize,
        max: usize,
        greedy: bool,
    },
    Group(usize, Box<Node>),
    Atomic(Box<Node>),
    Look {
        body: Box<Node>,
        behind: bool,
        negated: bool,
    },
    Assert(Assertion),
    /// Text that is known only while matching.
    Text {
        source: TextSource,
        ignore_case: bool,
    },
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Assertion {
    Start,
    End,
    LineEnd,
    WordBoundary,
    NoWordBoundary,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum TextSource {
    Group(usize),
    Slot(usize),
    /// All of a slot but its last character.
    SlotHead(usize),
    SlotLast(usize),
    /// Any one character of a slot.
    SlotMember(usize),
}

impl Node {
    pub const EMPTY: Self = Self::Concat(Vec::new());

    pub fn never() -> Self {
        Self::Char(Class::empty())
    }

    pub fn look(body: Self, behind: bool, negated: bool) -> Self {
        Self::Look { body: Box::new(body), behind, negated }
    }

    pub fn children(&self) -> &[Self] {
        match self {
            Self::Concat(nodes) | Self::Either(nodes) => nodes,
            Self::Repeat { body, .. }
            | Self::Group(_, body)
            | Self::Atomic(body)
            | Self::Look { body, .. } => slice::from_ref(body),
            Self::Char(_) | Self::Assert(_) | Self::Text { .. } => &[],
        }
    }

    /// The parts of a concatenation, or else the node alone.
    pub fn items(&self) -> &[Self] {
        if let Self::Concat(items) = self { items } else { slice::from_ref(self) }
    }

    /// Whether `test` holds for this node or one inside it.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children().iter().any(|child| child.any(test))
    }

    pub fn has_group(&self) -> bool {
        self.any(&|node| matches!(node, Self::Group(..)))
    }

    pub fn groups(&self) -> Vec<usize> {
        self.collect(&|node| if let Self::Group(group, _) = node { Some(*group) } else { None })
    }

    pub fn referenced_groups(&self) -> Vec<usize> {
        self.collect(&|node| match node {
            Self::Text { source: TextSource::Group(group), .. } => Some(*group),
            _ => None,
        })
    }

    /// The least and the most characters in each group.
    pub fn group_widths(&self) -> GroupWidths {
        let widths = self.collect(&|node| match node {
            Self::Group(group, body) => Some((*group, body.width())),
            _ => None,
        });
        widths.into_iter().collect()
    }

    fn collect<T>(&self, pick: &impl Fn(&Self) -> Option<T>) -> Vec<T> {
        let mut found = Vec::from_iter(pick(self));
        for child in self.children() {
            found.extend(child.collect(pick));
        }
        found
    }

    /// The least and the most characters that it can match.
    pub fn width(&self) -> (usize, usize) {
        match self {
            Self::Char(_) | Self::Text { source: TextSource::SlotMember(_), .. } => (1, 1),
            Self::Concat(items) => items
                .iter()
                .map(Self::width)
                .fold((0, 0), |sum, width| (sum.0.saturating_add(width.0), sum.1.saturating_add(width.1))),
            Self::Either(branches) => branches
                .iter()
                .map(Self::width)
                .fold((MANY, 0), |all, one| (all.0.min(one.0), all.1.max(one.1))),
            Self::Repeat { body, min, max, .. } => {
                let (least, most) = body.width();
                (least.saturating_mul(*min), most.saturating_mul(*max))
            }
            Self::Group(_, body) | Self::Atomic(body) => body.width(),
            Self::Look { .. } | Self::Assert(_) => (0, 0),
            Self::Text { .. } => (0, MANY),
        }
    }

    pub fn fixed_width(&self) -> Option<usize> {
        let (least, most) = self.width();
        (least == most).then_some(least)
    }

    pub fn can_be_empty(&self) -> bool {
        self.width().0 == 0
    }

    /// How many ranges its classes have in all.
    pub fn range_count(&self) -> usize {
        match self {
            Self::Char(class) => class.ranges().len(),
            _ => self.children().iter().map(Self::range_count).sum(),
        }
    }

    /// About how many instructions it takes with counted groups written out, and counted characters too
    /// if `expand_runs`.
    pub fn size(&self, expand_runs: bool) -> usize {
        let inner =
            self.children().iter().fold(0_usize, |sum, child| sum.saturating_add(child.size(expand_runs)));
        match self {
            Self::Repeat { body, greedy: true, .. } if !expand_runs && matches!(**body, Self::Char(_)) => 1,
            Self::Repeat { min, max, .. } => {
                inner.saturating_add(1).saturating_mul(if *max == MANY { min + 1 } else { *max }).max(1)
            }
            _ => inner.saturating_add(1),
        }
    }
}
