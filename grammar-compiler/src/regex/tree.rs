//! What a regex means, with its syntax and flags resolved. Each dialect's parser builds this tree, and nothing
//! that reads it needs to know which one did.
//!
//! A tree is matched against a *subject*: one line, with or without a line feed at its end, and with none before
//! that. Each byte of it that is not valid UTF-8 counts as one U+FFFD.

use std::collections::BTreeMap;
use std::slice;

use super::class::Class;

/// A count or a width without an upper bound.
pub const MANY: usize = usize::MAX;

/// The least and the most characters in each group, by its number.
pub type GroupWidths = BTreeMap<usize, (usize, usize)>;

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub enum Node {
    /// One character of a class.
    Char(Class),
    Concat(Vec<Node>),
    /// Alternatives. The first that leads to a match wins.
    Either(Vec<Node>),
    /// An iteration that matches empty text is the last, even if there have been fewer than `min`.
    Repeat {
        body: Box<Node>,
        min: usize,
        max: usize,
        greedy: bool,
    },
    /// Records where its body matched. One number can stand in several places, and the last to close counts.
    Group(usize, Box<Node>),
    /// Takes the first match of its body, and never tries another.
    Atomic(Box<Node>, InnerGroups),
    /// Tests for its body, and consumes nothing. A look-behind tries the nearest start first.
    Look {
        body: Box<Node>,
        behind: bool,
        negated: bool,
        groups: InnerGroups,
    },
    Assert(Assertion),
    /// Text that is known only while matching.
    Text {
        source: TextSource,
        case: Case,
        /// Whether to leave out the spaces, tabs, line feeds, carriage returns and form feeds of that text.
        skips_spaces: bool,
    },
    /// The root of a recursive regex, and never anywhere else. It matches the first routine.
    Routines(Vec<Node>),
    /// Matches the routine with this index, which is never 0, as if it were written here.
    Call(usize),
}

/// What becomes of the groups that an atomic group or a look-around has set, when matching backtracks past it.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum InnerGroups {
    /// They get back what they held before, like any other group.
    Undone,
    /// They keep their new text, even those of a negative look-around that failed. Java does this.
    Kept,
}

/// A test of the place in the subject. It consumes nothing.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Assertion {
    /// At offset 0.
    Start,
    /// At offset 0 of a subject that is marked as the first line.
    FileStart,
    /// At the subject's anchor, if it has one.
    Anchor,
    /// At the very end, which is after the line feed if there is one.
    End,
    /// At the end, or before a last character that is CR, U+0085, U+2028 or U+2029. It is Java's `$`.
    LineEnd,
    /// At the end, or before the line feed. It is Oniguruma's `$`.
    EndOrLineFeed,
    /// Java's `\b`. Words are made of `_`, the letters and digits of Unicode 13, and marks that follow them.
    WordBoundary,
    NoWordBoundary,
    /// Oniguruma's `\b`. Words are made of the characters of its `\w`.
    UnicodeWordBoundary,
    NoUnicodeWordBoundary,
    /// A `\b` that needs no table. Words are made of `_`, ASCII letters and digits, and all bytes beyond ASCII.
    ByteWordBoundary,
    NoByteWordBoundary,
    /// Anywhere, if the slot with this index holds exactly this text.
    SlotIs(usize, &'static str),
}

/// Where the text of a [`Node::Text`] comes from. A *slot* is text that the caller gives with the subject.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum TextSource {
    /// What a group holds. If it took no part, nothing matches.
    Group(usize),
    Slot(usize),
    /// All of a slot but its last character.
    SlotHead(usize),
    /// The last character of a slot, or empty text if the slot is empty.
    SlotLast(usize),
    /// Any one character of a slot.
    SlotMember(usize),
}

/// Which characters a [`Node::Text`] takes to be the same.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Case {
    Exact,
    /// The two cases of an ASCII letter. A group is compared as Java 17 does it, which the runtime's
    /// `caseless_group` describes.
    IgnoreAscii,
    /// Characters that Unicode's simple case folding maps to the same one.
    IgnoreUnicode,
}

impl Node {
    pub const EMPTY: Self = Self::Concat(Vec::new());

    /// A node that matches nowhere.
    pub fn never() -> Self {
        Self::Char(Class::empty())
    }

    pub fn look(body: Self, behind: bool, negated: bool) -> Self {
        Self::Look { body: Box::new(body), behind, negated, groups: InnerGroups::Undone }
    }

    pub fn atomic(body: Self) -> Self {
        Self::Atomic(Box::new(body), InnerGroups::Undone)
    }

    pub fn repeat(body: Self, min: usize, max: usize, greedy: bool) -> Self {
        Self::Repeat { body: Box::new(body), min, max, greedy }
    }

    /// The nodes in a row. One node stands for itself.
    pub fn concat(mut items: Vec<Self>) -> Self {
        if items.len() == 1 { items.remove(0) } else { Self::Concat(items) }
    }

    /// The nodes as alternatives. One node stands for itself, and none match nowhere.
    pub fn either(mut branches: Vec<Self>) -> Self {
        if branches.len() > 1 { Self::Either(branches) } else { branches.pop().unwrap_or_else(Self::never) }
    }

    pub fn children(&self) -> &[Self] {
        match self {
            Self::Concat(nodes) | Self::Either(nodes) | Self::Routines(nodes) => nodes,
            Self::Repeat { body, .. }
            | Self::Group(_, body)
            | Self::Atomic(body, _)
            | Self::Look { body, .. } => slice::from_ref(body),
            Self::Char(_) | Self::Assert(_) | Self::Text { .. } | Self::Call(_) => &[],
        }
    }

    pub fn children_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Concat(nodes) | Self::Either(nodes) | Self::Routines(nodes) => nodes,
            Self::Repeat { body, .. }
            | Self::Group(_, body)
            | Self::Atomic(body, _)
            | Self::Look { body, .. } => slice::from_mut(body),
            Self::Char(_) | Self::Assert(_) | Self::Text { .. } | Self::Call(_) => &mut [],
        }
    }

    /// A node of the same kind, whose children are what `map` makes of these.
    pub fn try_map_children<E>(&self, mut map: impl FnMut(&Self) -> Result<Self, E>) -> Result<Self, E> {
        Ok(match *self {
            Self::Concat(ref nodes) => Self::Concat(nodes.iter().map(map).collect::<Result<_, _>>()?),
            Self::Either(ref nodes) => Self::Either(nodes.iter().map(map).collect::<Result<_, _>>()?),
            Self::Routines(ref nodes) => Self::Routines(nodes.iter().map(map).collect::<Result<_, _>>()?),
            Self::Repeat { ref body, min, max, greedy } => Self::repeat(map(body)?, min, max, greedy),
            Self::Group(number, ref body) => Self::Group(number, Box::new(map(body)?)),
            Self::Atomic(ref body, groups) => Self::Atomic(Box::new(map(body)?), groups),
            Self::Look { ref body, behind, negated, groups } => {
                Self::Look { body: Box::new(map(body)?), behind, negated, groups }
            }
            Self::Char(_) | Self::Assert(_) | Self::Text { .. } | Self::Call(_) => self.clone(),
        })
    }

    /// Visits this node and then each one inside it.
    pub fn walk<'n>(&'n self, visit: &mut impl FnMut(&'n Self)) {
        visit(self);
        for child in self.children() {
            child.walk(visit);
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
        let mut all = GroupWidths::new();
        for (group, (least, most)) in widths {
            let known = all.entry(group).or_insert((least, most));
            *known = (known.0.min(least), known.1.max(most));
        }
        all
    }

    fn collect<T>(&self, pick: &impl Fn(&Self) -> Option<T>) -> Vec<T> {
        let mut found = Vec::new();
        self.walk(&mut |node| found.extend(pick(node)));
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
            Self::Group(_, body) | Self::Atomic(body, _) => body.width(),
            Self::Look { .. } | Self::Assert(_) => (0, 0),
            Self::Text { .. } | Self::Call(_) => (0, MANY),
            Self::Routines(routines) => routines[0].width(),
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
