//! A jEdit mode after lowering: imports are resolved, and rules stand in the order in which they are tried.

use std::collections::{BTreeMap, BTreeSet};

use super::alphabet::Alphabet;
use crate::diagnostics::Span;
use crate::model::Paint;
use crate::regex::Regex;

#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(super) struct SetId(pub(super) usize);

impl SetId {
    /// Where tokenizing starts.
    pub(super) const MAIN: Self = Self(0);
}

#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(super) struct RuleId(pub(super) usize);

#[derive(Debug)]
pub(super) struct Mode {
    pub(super) alphabet: Alphabet,
    /// Only those that can be reached from the first.
    pub(super) sets: Vec<Set>,
    /// Each rule once, however many sets import it.
    pub(super) rules: Vec<Rule>,
    /// Whether every line starts afresh.
    pub(super) context_insensitive: bool,
    /// How many spans may be open at once.
    pub(super) stack_depth: usize,
    /// How many captured bytes the ENDs of the open spans may hold between them.
    pub(super) capture_bytes: usize,
}

#[derive(Debug)]
pub(super) struct Set {
    /// `MAIN` in the top mode, `c::MAIN` in another.
    pub(super) name: String,
    pub(super) span: Option<Span>,
    pub(super) default: Paint,
    /// For literals, keywords and the escape. A regex carries its own flag.
    pub(super) ignore_case: bool,
    pub(super) escape: Option<String>,
    pub(super) digits: Option<Digits>,
    /// The column, in UTF-16 units, at which colouring stops.
    pub(super) terminate: Option<usize>,
    /// The UTF-16 units that join words as letters and digits do, or `None` if the set has no separators.
    pub(super) word_units: Option<BTreeSet<u16>>,
    /// Those of them that the author listed. The others come from keywords.
    pub(super) no_word_sep: String,
    /// The rules to try at a UTF-16 unit, by its upper case.
    pub(super) buckets: BTreeMap<u16, Vec<RuleId>>,
    /// The regexes with no HASH_CHAR or HASH_CHARS, which are tried at any unit after its bucket's rules.
    pub(super) hashless: Vec<RuleId>,
    /// The words that a lookup finds: no two are equal by `ignore_case`, and none is `NULL`.
    pub(super) keywords: Vec<Keyword>,
}

#[derive(Debug)]
pub(super) struct Digits {
    pub(super) paint: Paint,
    /// DIGIT_RE, made to match whole words only.
    pub(super) regex: Option<(Regex, Span)>,
}

#[derive(Clone, Debug)]
pub(super) struct Keyword {
    pub(super) word: String,
    pub(super) paint: Paint,
    pub(super) span: Span,
}

#[derive(Debug)]
pub(super) struct Rule {
    pub(super) span: Span,
    /// The span of the set that it is written in.
    pub(super) defined_in: Option<Span>,
    pub(super) start: Pattern,
    /// HASH_CHAR in upper case. The text must begin with it, whatever its case.
    pub(super) hash_prefix: Option<String>,
    pub(super) anchor: Option<Anchor>,
    /// TYPE.
    pub(super) paint: Paint,
    /// The paint of the start text and the END, or `None` for the default of the set in which it fires.
    pub(super) delimiters: Option<Paint>,
    pub(super) action: Action,
}

#[derive(Clone, Debug)]
pub(super) enum Pattern {
    /// Never empty.
    Literal(String),
    Regex(Regex),
}

/// An AT_ flag. If a rule has several, jEdit tests only the first.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) enum Anchor {
    LineStart,
    WhitespaceEnd,
    WordStart,
}

#[derive(Clone, Debug)]
pub(super) enum Action {
    Seq { delegate: Option<SetId> },
    Open(SpanRule),
    MarkFollowing,
    MarkPrevious,
}

/// What a SPAN or an EOL_SPAN has that other rules do not.
#[derive(Clone, Debug)]
pub(super) struct SpanRule {
    pub(super) delegate: Option<SetId>,
    /// `None` for an EOL_SPAN, and for an END that can never be built.
    pub(super) end: Option<End>,
    /// Never empty.
    pub(super) escape: Option<String>,
    pub(super) no_line_break: bool,
    pub(super) no_word_break: bool,
}

#[derive(Clone, Debug)]
pub(super) struct End {
    pub(super) span: Span,
    pub(super) anchor: Option<Anchor>,
    pub(super) pattern: EndPattern,
}

#[derive(Clone, Debug)]
pub(super) enum EndPattern {
    Fixed(Pattern),
    /// A literal that is put together from the groups of the start. At least one part is a group.
    DynamicLiteral(Vec<Part>),
    /// A regex with at least one slot for a group of the start.
    DynamicRegex(Regex),
}

/// A piece of a dynamic literal END.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub(super) enum Part {
    Text(String),
    /// `$n`
    Group(usize),
    /// `~n`
    Mirrored(usize),
}

impl Mode {
    pub(super) fn set(&self, id: SetId) -> &Set {
        &self.sets[id.0]
    }

    pub(super) fn rule(&self, id: RuleId) -> &Rule {
        &self.rules[id.0]
    }
}

impl Set {
    /// Its rules with their keys, bucket by bucket and then the hashless ones.
    pub(super) fn filed_rules(&self) -> impl Iterator<Item = (Option<u16>, RuleId)> {
        let hashed = self.buckets.iter().flat_map(|(&key, ids)| ids.iter().map(move |&id| (Some(key), id)));
        hashed.chain(self.hashless.iter().map(|&id| (None, id)))
    }

    /// Each of its rules once, in that order.
    pub(super) fn rules(&self) -> Vec<RuleId> {
        let mut seen = BTreeSet::new();
        self.filed_rules().map(|filed| filed.1).filter(|&id| seen.insert(id)).collect()
    }
}

impl EndPattern {
    /// The groups of the start that it needs.
    pub(super) fn groups(&self) -> BTreeSet<usize> {
        let group = |part: &Part| match *part {
            Part::Text(_) => None,
            Part::Group(group) | Part::Mirrored(group) => Some(group),
        };
        match self {
            Self::Fixed(_) => BTreeSet::new(),
            Self::DynamicLiteral(parts) => parts.iter().filter_map(group).collect(),
            Self::DynamicRegex(regex) => regex.slots().iter().map(|slot| slot.group).collect(),
        }
    }
}

impl Action {
    /// The set that it leads to.
    pub(super) fn delegate(&self) -> Option<SetId> {
        match *self {
            Self::Seq { delegate } | Self::Open(SpanRule { delegate, .. }) => delegate,
            Self::MarkFollowing | Self::MarkPrevious => None,
        }
    }
}
