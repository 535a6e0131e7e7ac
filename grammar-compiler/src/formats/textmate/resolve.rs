//! Follows includes, as the editor does.
//!
//! The order of the walk shows in the colours. A rule keeps the repository that is in force where the walk first
//! meets it. And a rule whose includes are all missing is dropped, unless the walk is still inside it.

use std::collections::HashMap;

use super::library::{GrammarId, Include, Library, ROOT};
use super::read::{Captures, Text, WrittenId, WrittenRule};
use crate::diagnostics::{Problem, Warning, limits, suggest};
use crate::model::Compilation;

/// An index into [`Resolved::nodes`].
pub(super) type NodeId = usize;

/// The rules that the root can reach, with every include replaced by the rule that it names.
#[derive(Debug, Default)]
pub(super) struct Resolved<'l> {
    /// The first is the root's top level.
    pub(super) nodes: Vec<Node<'l>>,
    /// Each selector, with the rule that it injects.
    pub(super) injections: Vec<(&'l Text, NodeId)>,
    ids: HashMap<(Instance, WrittenId), NodeId>,
}

#[derive(Debug)]
pub(super) struct Node<'l> {
    pub(super) rule: &'l WrittenRule,
    instance: Instance,
    /// The entries of its `patterns` that were not dropped.
    pub(super) patterns: Vec<NodeId>,
    /// Whether it had patterns and lost them all. This is false until the walk leaves it.
    is_dropped: bool,
}

/// One copy of a grammar. A root that is included by its scope name has a second copy.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
struct Instance {
    grammar: GrammarId,
    is_root: bool,
}

const ROOT_INSTANCE: Instance = Instance { grammar: ROOT, is_root: true };

impl Resolved<'_> {
    /// The node of an entry in one of `owner`'s tables of captures, if that entry has patterns.
    pub(super) fn capture(&self, owner: NodeId, entry: WrittenId) -> Option<NodeId> {
        self.ids.get(&(self.nodes[owner].instance, entry)).copied()
    }

    pub(super) fn grammar_of(&self, node: NodeId) -> GrammarId {
        self.nodes[node].instance.grammar
    }
}

impl WrittenRule {
    pub(super) fn is_group(&self) -> bool {
        self.match_.is_none() && self.begin.is_none()
    }

    /// The captures of `match` or `begin`, and those of `end` or `while`.
    pub(super) fn capture_tables(&self) -> [Option<&Captures>; 2] {
        let closing = if self.while_.is_some() { &self.while_captures } else { &self.end_captures };
        match (&self.match_, &self.begin) {
            (Some(_), _) => [self.captures.as_ref(), None],
            (None, Some(_)) => {
                [&self.begin_captures, closing].map(|table| table.as_ref().or(self.captures.as_ref()))
            }
            (None, None) => [None, None],
        }
    }
}

pub(super) fn resolve<'l>(
    library: &'l Library,
    compilation: &mut Compilation,
) -> Result<Resolved<'l>, Problem> {
    let mut walk = Walk { library, compilation, resolved: Resolved::default(), overlays: Vec::new() };
    let root = &library.files[ROOT];
    walk.visit(Target { instance: ROOT_INSTANCE, rule: root.top, overlay: None })?;
    for (selector, rule) in &root.injections {
        let node = walk.visit(Target { instance: ROOT_INSTANCE, rule: *rule, overlay: None })?;
        walk.resolved.injections.push((selector, node));
    }
    for &grammar in &library.injected {
        let node = walk.visit(walk.top_of(Instance { grammar, is_root: false }))?;
        walk.resolved
            .injections
            .extend(library.files[grammar].injection_selector.iter().map(|text| (text, node)));
    }
    Ok(walk.resolved)
}

/// A rule, with the repository in force where it is met.
#[derive(Clone, Copy)]
struct Target {
    instance: Instance,
    rule: WrittenId,
    /// The innermost group's repository that lies over the grammar's own, as an index into `Walk::overlays`.
    overlay: Option<usize>,
}

/// A rule that the walk is inside.
struct Open {
    node: NodeId,
    /// What is left to visit, last first. `true` marks an entry of `patterns`, and `false` a capture.
    left: Vec<(Target, bool)>,
    has_missing: bool,
    /// Whether it is an entry of the `patterns` of the rule around it.
    is_pattern: bool,
}

struct Walk<'w, 'l, 'c> {
    library: &'l Library,
    compilation: &'w mut Compilation<'c>,
    resolved: Resolved<'l>,
    /// The groups that have a repository, each with the overlay under it.
    overlays: Vec<(&'l WrittenRule, Option<usize>)>,
}

impl<'l> Walk<'_, 'l, '_> {
    /// Walks depth first with a stack of its own, since real grammars nest hundreds of includes deep.
    fn visit(&mut self, start: Target) -> Result<NodeId, Problem> {
        if let Some(&known) = self.resolved.ids.get(&(start.instance, start.rule)) {
            return Ok(known);
        }
        let first = self.resolved.nodes.len();
        let mut stack = vec![self.open(start, false)?];
        while let Some(top) = stack.last_mut() {
            let (node, is_pattern) = if let Some((target, is_pattern)) = top.left.pop() {
                let Some(&known) = self.resolved.ids.get(&(target.instance, target.rule)) else {
                    stack.push(self.open(target, is_pattern)?);
                    continue;
                };
                (known, is_pattern)
            } else {
                let (id, is_pattern) = (top.node, top.is_pattern);
                let node = &mut self.resolved.nodes[id];
                node.is_dropped = top.has_missing && node.patterns.is_empty();
                stack.pop();
                (id, is_pattern)
            };
            match stack.last_mut().filter(|_| is_pattern) {
                Some(owner) if self.resolved.nodes[node].is_dropped => owner.has_missing = true,
                Some(owner) => self.resolved.nodes[owner.node].patterns.push(node),
                None => {}
            }
        }
        Ok(first)
    }

    fn open(&mut self, mut target: Target, is_pattern: bool) -> Result<Open, Problem> {
        let file = &self.library.files[target.instance.grammar];
        let (rule, node) = (&file.rules[target.rule], self.resolved.nodes.len());
        if node == limits::TEXTMATE_RULES {
            let message = format!("the grammar and its includes are over the limit of {node} rules");
            return Err(Problem::error(message).at(file.scope.span, "the limit is reached in this grammar"));
        }
        self.resolved.ids.insert((target.instance, target.rule), node);
        self.resolved.nodes.push(Node {
            rule,
            instance: target.instance,
            patterns: Vec::new(),
            is_dropped: false,
        });
        if rule.is_group() && !rule.repository.is_empty() && target.rule != file.top {
            self.overlays.push((rule, target.overlay));
            target.overlay = Some(self.overlays.len() - 1);
        }

        let captures = rule.capture_tables().into_iter().flatten().flat_map(Captures::values);
        let with_patterns = captures.filter(|&&entry| file.rules[entry].patterns.is_some());
        let mut left: Vec<_> = with_patterns.map(|&rule| (Target { rule, ..target }, false)).collect();
        let entries: Vec<Option<Target>> = match (&rule.patterns, &rule.include) {
            _ if rule.match_.is_some() => Vec::new(),
            (Some(patterns), _) => {
                patterns.iter().map(|&rule| self.entry(Target { rule, ..target })).collect()
            }
            (None, Some(include)) if rule.is_group() => vec![self.include(include, target)],
            (None, _) => Vec::new(),
        };
        let has_missing =
            rule.match_.is_none() && (rule.has_broken_patterns || entries.iter().any(Option::is_none));
        left.extend(entries.into_iter().flatten().map(|entry| (entry, true)));
        left.reverse();
        Ok(Open { node, left, has_missing, is_pattern })
    }

    /// What an entry of a `patterns` list stands for.
    fn entry(&mut self, entry: Target) -> Option<Target> {
        match &self.library.files[entry.instance.grammar].rules[entry.rule].include {
            Some(include) => self.include(include, entry),
            None => Some(entry),
        }
    }

    fn include(&mut self, include: &Text, from: Target) -> Option<Target> {
        let found = match Include::parse(&include.value) {
            Include::Own => Ok(Target { overlay: from.overlay, ..self.top_of(from.instance) }),
            Include::Base => Ok(self.top_of(ROOT_INSTANCE)),
            Include::Entry(entry) => self.look_up(entry, from),
            Include::Foreign { scope, entry } => match self.library.find(scope) {
                Some(grammar) => {
                    let top = self.top_of(Instance { grammar, is_root: false });
                    entry.map_or(Ok(top), |entry| self.look_up(entry, top))
                }
                None if !self.compilation.options.follows(scope) => return None,
                None => Err(format!("put the grammar for `{scope}` beside this one, or in a search folder")),
            },
        };
        let report = |help| {
            let message = format!("the include `{}` finds nothing", include.value);
            let problem = Problem::warning(Warning::MissingInclude, message);
            let label = "a rule whose patterns are all missing is dropped";
            self.compilation.report(problem.at(include.span, label).help(help));
        };
        found.map_err(report).ok()
    }

    fn top_of(&self, instance: Instance) -> Target {
        Target { instance, rule: self.library.files[instance.grammar].top, overlay: None }
    }

    /// An entry of the repository in force, or advice.
    fn look_up(&self, entry: &str, from: Target) -> Result<Target, String> {
        let file = &self.library.files[from.instance.grammar];
        let overlays = std::iter::successors(from.overlay, |&overlay| self.overlays[overlay].1);
        let overlays = overlays.take(limits::IMPORT_DEPTH).map(|overlay| self.overlays[overlay].0);
        let own = &file.rules[file.top];
        if let Some(&rule) = overlays.chain([own]).find_map(|owner| owner.repository.get(entry)) {
            return Ok(Target { rule, ..from });
        }
        let mut known: Vec<&str> = Vec::new();
        if !self.compilation.is_flooded() && own.repository.len() <= limits::SUGGESTED_AMONG {
            known.extend(own.repository.keys().map(String::as_str));
            known.sort_unstable();
        }
        Err(match suggest::closest(entry, known) {
            Some(meant) => format!("did you mean `#{meant}`?"),
            None => {
                format!("add `{entry}` to the repository of `{}`, or remove the include", file.scope.value)
            }
        })
    }
}
