//! `DELEGATE`: from a name to a rule set, perhaps in a mode that must first be loaded.

use std::collections::{BTreeMap, HashSet};

use super::{Loader, Reader};
use crate::diagnostic::Problem;
use crate::jedit::imports;
use crate::jedit::library::ModeId;
use crate::jedit::mode::SetId;
use crate::jedit::xml::Text;
use crate::source::Span;
use crate::{Warning, limits, suggest};

/// A use of a set, in a mode that was found. It is checked once all modes are read.
pub(super) struct Link {
    from: ModeId,
    to: ModeId,
    set: String,
    span: Span,
    is_import: bool,
    is_resolved: bool,
}

/// Suggestions take time in proportion to the number of sets, so only so many are made.
const SUGGESTIONS: usize = 20;

impl Reader<'_, '_, '_> {
    pub(super) fn link(&mut self, name: &Text, is_import: bool) -> Option<SetId> {
        let (to, set) = match name.value.split_once("::") {
            Some((mode, set)) => (self.loader.mode_named(mode, name.span, is_import)?, set),
            None => (self.mode, name.value.as_str()),
        };
        let library = &mut self.loader.library;
        let found = if to == self.mode {
            Some(library.set_named(to, set))
        } else {
            library.files[to.0].sets.get(set).copied()
        };
        let (from, set, span) = (self.mode, set.to_owned(), name.span);
        self.loader.links.push(Link { from, to, set, span, is_import, is_resolved: found.is_some() });
        found
    }
}

impl Loader<'_, '_> {
    fn mode_named(&mut self, name: &str, span: Span, is_import: bool) -> Option<ModeId> {
        let found = self.by_name.entry(name.to_owned()).or_insert_with(|| self.folders.find(name, self.unit));
        let Some(path) = found.clone() else {
            let problem = missing(format!("cannot find the mode `{name}`"), span, is_import);
            self.unit.report(problem.help(self.folders.advice(name)));
            return None;
        };
        if let Some(&known) = self.by_path.get(&path) {
            return known;
        }
        if self.depth > limits::IMPORT_DEPTH && !std::mem::replace(&mut self.is_over_limit, true) {
            self.unit.report(imports::too_deep(span));
        }
        if self.is_over_limit {
            return None;
        }
        self.by_path.insert(path.clone(), None);
        let unreadable = |cause| {
            Problem::error(format!("cannot read `{}`: {cause}", path.display()))
                .at(span, format!("that is the file for the mode `{name}`"))
        };
        let bytes = self.unit.files.read(&path).map_err(|cause| self.unit.report(unreadable(cause))).ok()?;
        self.mode(name, &path, &bytes)
    }

    pub(super) fn check_links(&mut self) {
        let mut delegations = BTreeMap::new();
        let mut suggestions = 0..SUGGESTIONS;
        for link in &self.links {
            let (file, name) = (&self.library.files[link.to.0], &link.set);
            let definition = |set: &SetId| self.library.sets[set.0].span;
            let set = file.sets.get(name);
            if set.is_some() && link.from != link.to && !link.is_import {
                delegations.entry((link.from, link.to)).or_insert(link.span);
            }
            let is_defined = set.and_then(definition).is_some() || name == "MAIN";
            let problem = match (link.is_resolved, is_defined) {
                (true, true) => continue,
                (true, false) => {
                    let effect = if link.is_import { "this imports nothing" } else { "its text is INVALID" };
                    Problem::warning(Warning::UndefinedDelegate, format!("there is no rule set `{name}`"))
                        .at(link.span, effect)
                }
                (false, false) => {
                    missing(format!("`{}` has no rule set `{name}`", file.name), link.span, link.is_import)
                }
                (false, true) => {
                    let message = format!("`{}` names this mode before it defines `{name}`", file.name);
                    missing(message, link.span, link.is_import)
                }
            };
            let defined =
                file.sets.iter().filter(|set| definition(set.1).is_some()).map(|set| set.0.as_str());
            self.unit.report(problem.help(
                match suggestions.next().and_then(|_| suggest::closest(name, defined)) {
                    _ if is_defined => format!("move `{name}` to the top of its file"),
                    Some(near) => format!("did you mean `{near}`?"),
                    None => format!("define it with `<RULES SET=\"{name}\">`"),
                },
            ));
        }
        if let Some(steps) = cycle(&delegations, self.library.files.len()) {
            let name = |mode: ModeId| self.library.files[mode.0].name.as_str();
            let names: Vec<&str> = steps.iter().chain(&steps[..1]).map(|step| name(step.0)).collect();
            let message = format!("modes delegate to each other in a cycle: {}", names.join(" -> "));
            let problem = steps.iter().fold(Problem::error(message), |problem, step| {
                problem.at(delegations[step], format!("`{}` delegates to `{}`", name(step.0), name(step.1)))
            });
            self.unit.report(problem.help("jEdit would reload them for ever: put those sets in one file"));
        }
    }
}

/// jEdit survives a `DELEGATE` to something that it cannot find, but not such an `IMPORT`.
fn missing(message: String, span: Span, is_import: bool) -> Problem {
    if is_import {
        Problem::error(message).at(span, "imported here")
    } else {
        Problem::warning(Warning::UndefinedDelegate, message)
            .at(span, "the rule acts as if it had no DELEGATE")
    }
}

/// Steps that lead from a mode back to itself.
fn cycle(steps: &BTreeMap<(ModeId, ModeId), Span>, modes: usize) -> Option<Vec<(ModeId, ModeId)>> {
    let from = |mode| steps.range((mode, ModeId::TOP)..(mode, ModeId(modes))).map(|step| *step.0);
    let mut cleared = HashSet::new();
    for first in (0..modes).map(ModeId) {
        let mut path: Vec<(ModeId, ModeId)> = Vec::new();
        while !cleared.contains(&first) {
            let mode = path.last().map_or(first, |step| step.1);
            if let Some(step) = from(mode).find(|step| !cleared.contains(&step.1)) {
                path.push(step);
                if let Some(start) = path.iter().position(|earlier| earlier.0 == step.1) {
                    return Some(path.split_off(start));
                }
            } else {
                cleared.insert(mode);
                path.pop();
            }
        }
    }
    None
}
