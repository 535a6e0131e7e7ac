//! Flattens groups into lists, and keeps what can be reached.

use std::collections::{HashMap, HashSet};

use super::library::{Library, ROOT};
use super::name::Name;
use super::read::{Captures, Text};
use super::resolve::{NodeId, Resolved};
use super::selector::{self, Priority};
use super::shades::Shades;
use super::syntax::{
    Body, Capture, Closing, Delimiter, Injection, List, ListId, Pattern, PatternId, Rule, RuleId, Syntax,
};
use crate::diagnostics::{Problem, Span, limits};
use crate::model::Compilation;

pub(super) fn lower(
    library: &Library,
    resolved: &Resolved<'_>,
    compilation: &mut Compilation,
) -> Result<Syntax, Problem> {
    let root = &library.files[ROOT];
    let mut lowering = Lowering {
        ascii_only: compilation.options.ascii_only,
        library,
        resolved,
        nodes: Vec::new(),
        rule_ids: HashMap::new(),
        lists: Vec::new(),
        list_ids: HashMap::new(),
        lists_by_entries: HashMap::new(),
        patterns: Vec::new(),
        pattern_ids: HashMap::new(),
        work: 0,
    };
    lowering.list(&[0], "top level")?;
    let injections = lowering.injections()?;
    // Lowering a rule can find further ones.
    let mut rules = Vec::new();
    while let Some(&node) = lowering.nodes.get(rules.len()) {
        rules.push(lowering.rule(node)?);
    }

    let scope = Name::plain(&root.scope.value);
    check_scope_count(&rules, root.scope.span)?;
    let names = [&scope].into_iter().chain(rules.iter().flat_map(Rule::names));
    let shades = Shades::new(names, &injections, compilation);
    describe(library, compilation);
    Ok(Syntax {
        scope,
        span: root.scope.span,
        rules,
        lists: lowering.lists,
        patterns: lowering.patterns,
        injections,
        shades,
        most_frames: compilation.options.stack_depth,
        most_kept_bytes: compilation.options.capture_bytes.unwrap_or(limits::STATE_CAPACITY),
    })
}

fn check_scope_count(rules: &[Rule], grammar: Span) -> Result<(), Problem> {
    let names: HashSet<&str> = rules.iter().flat_map(Rule::names).map(Name::as_str).collect();
    let limit = limits::TEXTMATE_SCOPES;
    if names.iter().map(|name| name.split(' ').count()).sum::<usize>() <= limit {
        return Ok(());
    }
    Err(Problem::error(format!("the names are over the limit of {limit} scopes in all"))
        .at(grammar, "in this grammar"))
}

fn describe(library: &Library, compilation: &mut Compilation) {
    let about = &mut compilation.about;
    about.notices = library.files.iter().map(|file| (file.file, file.notices.clone())).collect();
    // A file type is an extension or a whole file name, such as `Makefile`.
    for file_type in &library.files[ROOT].file_types {
        let escape = |character| "\\*?[(".contains(character).then_some('\\').into_iter().chain([character]);
        let name: String = file_type.chars().flat_map(escape).collect();
        about.file_globs.extend([format!("*.{}", name.trim_start_matches('.')), name]);
    }
}

struct Lowering<'a> {
    ascii_only: bool,
    library: &'a Library,
    resolved: &'a Resolved<'a>,
    /// The node of each rule.
    nodes: Vec<NodeId>,
    rule_ids: HashMap<NodeId, RuleId>,
    lists: Vec<List>,
    list_ids: HashMap<Vec<RuleId>, ListId>,
    /// Spares flattening the same `patterns` twice.
    lists_by_entries: HashMap<Vec<NodeId>, ListId>,
    patterns: Vec<Pattern>,
    pattern_ids: HashMap<(&'a str, bool), PatternId>,
    /// How many entries flattening has gone through.
    work: usize,
}

impl<'a> Lowering<'a> {
    /// The list that the entries of some `patterns` stand for.
    fn list(&mut self, entries: &[NodeId], title: &str) -> Result<ListId, Problem> {
        if let Some(&known) = self.lists_by_entries.get(entries) {
            return Ok(known);
        }
        let (mut rules, mut seen) = (Vec::new(), HashSet::new());
        let mut pending: Vec<NodeId> = entries.iter().rev().copied().collect();
        while let Some(id) = pending.pop() {
            self.work += 1;
            // A rule that comes twice can only win in its first place.
            if !seen.insert(id) {
                continue;
            }
            let node = &self.resolved.nodes[id];
            if node.rule.is_group() {
                pending.extend(node.patterns.iter().rev());
            } else {
                rules.push(*self.rule_ids.entry(id).or_insert_with(|| {
                    self.nodes.push(id);
                    self.nodes.len() - 1
                }));
            }
        }
        if self.work > limits::TEXTMATE_LIST_ENTRIES {
            let limit = limits::TEXTMATE_LIST_ENTRIES;
            let message = format!("the lists of rules are over the limit of {limit} entries in all");
            return Err(Problem::error(message).at(self.library.files[ROOT].scope.span, "in this grammar"));
        }
        let id = *self.list_ids.entry(rules.clone()).or_insert_with(|| {
            self.lists.push(List { title: title.to_owned(), rules });
            self.lists.len() - 1
        });
        self.lists_by_entries.insert(entries.to_vec(), id);
        Ok(id)
    }

    /// The list that a rule offers when it is injected, or is an entry in a table of captures.
    fn offered_list(&mut self, id: NodeId, title: &str) -> Result<ListId, Problem> {
        let node = &self.resolved.nodes[id];
        if node.rule.match_.is_some() { self.list(&[id], title) } else { self.list(&node.patterns, title) }
    }

    fn injections(&mut self) -> Result<Vec<Injection>, Problem> {
        let mut injections = Vec::new();
        for &(text, node) in &self.resolved.injections {
            let list = self.offered_list(node, "injection")?;
            for (priority, selector) in selector::parse(text)? {
                let comes_first = priority == Priority::Left;
                injections.push((priority, Injection { span: text.span, selector, comes_first, list }));
            }
            if injections.len() > limits::TEXTMATE_INJECTIONS {
                let message =
                    format!("the grammar is over the limit of {} injections", limits::TEXTMATE_INJECTIONS);
                return Err(Problem::error(message).at(text.span, "the limit is reached here"));
            }
        }
        injections.sort_by_key(|injection| injection.0);
        Ok(injections.into_iter().map(|injection| injection.1).collect())
    }

    fn rule(&mut self, id: NodeId) -> Result<Rule, Problem> {
        let node = &self.resolved.nodes[id];
        let written = node.rule;
        let [opening_captures, closing_captures] = written.capture_tables();
        let source = written.match_.as_ref().or(written.begin.as_ref()).expect("groups were flattened");
        let opener = self.delimiter(id, (&source.value, false), source.span, opening_captures)?;
        let mut rule = Rule { entry: written.entry.clone(), name: name(&written.name), opener, body: None };
        if written.match_.is_none() {
            let (closer, closing) = match &written.while_ {
                Some(closer) => (Some(closer), Closing::While),
                None if written.end_comes_last => (written.end.as_ref(), Closing::EndLast),
                None => (written.end.as_ref(), Closing::End),
            };
            // A missing `end` matches at once, like an empty one.
            let (text, span) = closer.map_or(("", source.span), |closer| (&closer.value, closer.span));
            let closer = self.delimiter(id, (text, true), span, closing_captures)?;
            let list = self.list(&node.patterns, rule.title())?;
            rule.body = Some(Body { content_name: name(&written.content_name), list, closer, closing });
        }
        Ok(rule)
    }

    fn delimiter(
        &mut self,
        owner: NodeId,
        (source, has_slots): (&'a str, bool),
        span: Span,
        table: Option<&Captures>,
    ) -> Result<Delimiter, Problem> {
        let pattern = *self.pattern_ids.entry((source, has_slots)).or_insert_with(|| {
            self.patterns.push(Pattern::new(source.to_owned(), has_slots, self.ascii_only));
            self.patterns.len() - 1
        });
        let mut captures = Vec::new();
        for (&group, &id) in table.into_iter().flatten() {
            let entry = &self.library.files[self.resolved.grammar_of(owner)].rules[id];
            let title = format!("{} capture", entry.entry.as_deref().unwrap_or_default());
            let list =
                self.resolved.capture(owner, id).map(|node| self.offered_list(node, &title)).transpose()?;
            let content_name = name(&entry.content_name).filter(|_| list.is_some());
            captures.push(Capture { group, name: name(&entry.name), content_name, list });
        }
        Ok(Delimiter { span, pattern, captures })
    }
}

fn name(text: &Option<Text>) -> Option<Name> {
    text.as_ref().map(|text| Name::parse(&text.value))
}
