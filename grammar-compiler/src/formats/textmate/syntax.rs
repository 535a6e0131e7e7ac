//! A lowered TextMate grammar: flat lists of rules, with no include or group left.

use std::sync::OnceLock;

use super::name::Name;
use super::selector::Selector;
use super::shades::Shades;
use crate::diagnostics::Span;
use crate::regex::{self, Regex};

/// An index into [`Syntax::rules`].
pub(super) type RuleId = usize;
/// An index into [`Syntax::lists`].
pub(super) type ListId = usize;
/// An index into [`Syntax::patterns`].
pub(super) type PatternId = usize;

#[derive(Debug)]
pub(super) struct Syntax {
    /// The `scopeName`, with which every stack of scopes starts.
    pub(super) scope: Name,
    /// Where the `scopeName` is written, for problems with the grammar as a whole.
    pub(super) span: Span,
    pub(super) rules: Vec<Rule>,
    /// No two are equal. The first is the grammar's top level.
    pub(super) lists: Vec<List>,
    /// No two are equal.
    pub(super) patterns: Vec<Pattern>,
    /// In the order in which they are tried.
    pub(super) injections: Vec<Injection>,
    pub(super) shades: Shades,
    /// How many frames may be open above the root's.
    pub(super) most_frames: usize,
    /// How many bytes of captured text they may keep, with one more for each text.
    pub(super) most_kept_bytes: usize,
}

/// Rules in the order in which they are tried.
#[derive(Debug)]
pub(super) struct List {
    /// What it is named after: the first rule that was found to have it.
    pub(super) title: String,
    pub(super) rules: Vec<RuleId>,
}

#[derive(Debug)]
pub(super) struct Rule {
    /// Its repository entry, if it is in one.
    pub(super) entry: Option<String>,
    pub(super) name: Option<Name>,
    /// Its `match` or `begin`.
    pub(super) opener: Delimiter,
    /// What a `begin` opens. A `match` rule has none.
    pub(super) body: Option<Body>,
}

/// A regex with its table of captures.
#[derive(Debug)]
pub(super) struct Delimiter {
    pub(super) span: Span,
    pub(super) pattern: PatternId,
    /// In the order of their groups.
    pub(super) captures: Vec<Capture>,
}

#[derive(Debug)]
pub(super) struct Body {
    pub(super) content_name: Option<Name>,
    pub(super) list: ListId,
    /// Its `end` or `while`.
    pub(super) closer: Delimiter,
    pub(super) closing: Closing,
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) enum Closing {
    /// At `end`, which is tried before the body's rules.
    End,
    /// At `end`, which is tried after them.
    EndLast,
    /// At the first line on which `while` is not found.
    While,
}

#[derive(Debug)]
pub(super) struct Capture {
    pub(super) group: usize,
    pub(super) name: Option<Name>,
    pub(super) content_name: Option<Name>,
    /// The rules with which the group's text is tokenized again, if the entry has `patterns`.
    pub(super) list: Option<ListId>,
}

#[derive(Debug)]
pub(super) struct Injection {
    pub(super) span: Span,
    pub(super) selector: Selector,
    /// Whether it beats the ordinary rules that match at the same place: its selector starts with `L:`.
    pub(super) comes_first: bool,
    pub(super) list: ListId,
}

/// A regex, which is parsed when it is first needed. Colouring a short text needs few of them.
#[derive(Debug)]
pub(super) struct Pattern {
    pub(super) source: String,
    /// Whether `\1` and the like stand for groups of `begin`, as they do in `end` and `while`.
    has_slots: bool,
    ascii_only: bool,
    regex: OnceLock<Result<Regex, regex::Error>>,
}

impl Pattern {
    pub(super) fn new(source: String, has_slots: bool, ascii_only: bool) -> Self {
        Self { source, has_slots, ascii_only, regex: OnceLock::new() }
    }

    pub(super) fn parsed(&self) -> &Result<Regex, regex::Error> {
        let parse = if self.has_slots { Regex::oniguruma_with_slots } else { Regex::oniguruma };
        self.regex.get_or_init(|| {
            parse(&self.source).map(|regex| if self.ascii_only { regex.ascii_only() } else { regex })
        })
    }

    /// `None` if it is invalid, and so never matches.
    pub(super) fn regex(&self) -> Option<&Regex> {
        self.parsed().as_ref().ok()
    }
}

impl Syntax {
    pub(super) const TOP: ListId = 0;

    pub(super) fn regex(&self, delimiter: &Delimiter) -> Option<&Regex> {
        self.patterns[delimiter.pattern].regex()
    }

    /// The groups of a rule's `begin` whose texts its frame keeps: first one for each slot of its `end` or `while`,
    /// and then those in its names.
    pub(super) fn kept_groups(&self, rule: &Rule) -> Vec<usize> {
        let Some(body) = &rule.body else { return Vec::new() };
        let slots = self.regex(&body.closer).map_or(&[][..], Regex::slots);
        let group_count = self.regex(&rule.opener).map_or(0, Regex::group_count);
        // All groups that do not exist are alike: they have no text.
        let mut kept: Vec<usize> = slots.iter().map(|slot| slot.group.min(group_count + 1)).collect();
        for group in rule.name.iter().chain(&body.content_name).flat_map(Name::groups) {
            if group <= group_count && !kept.contains(&group) {
                kept.push(group);
            }
        }
        kept
    }
}

impl Rule {
    /// A few words that tell it from the others: its repository entry, or else its name.
    pub(super) fn title(&self) -> &str {
        let content_name = self.body.as_ref().and_then(|body| body.content_name.as_ref());
        let captured = self.opener.captures.iter().find_map(|capture| capture.name.as_ref());
        let name = self.name.as_ref().or(content_name).or(captured);
        self.entry.as_deref().or(name.map(Name::as_str)).unwrap_or("rule")
    }

    pub(super) fn delimiters(&self) -> impl Iterator<Item = &Delimiter> {
        [&self.opener].into_iter().chain(self.body.as_ref().map(|body| &body.closer))
    }

    /// The lists that it leads to: those of its captures, and that of its body.
    pub(super) fn lists(&self) -> impl Iterator<Item = ListId> {
        let captures = self.delimiters().flat_map(|delimiter| &delimiter.captures);
        captures.filter_map(|capture| capture.list).chain(self.body.as_ref().map(|body| body.list))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &Name> {
        let captures = self.delimiters().flat_map(|delimiter| &delimiter.captures);
        let own = [&self.name].into_iter().chain(self.body.as_ref().map(|body| &body.content_name));
        own.chain(captures.flat_map(|capture| [&capture.name, &capture.content_name])).flatten()
    }
}
