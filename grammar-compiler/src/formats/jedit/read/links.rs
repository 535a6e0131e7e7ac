//! `DELEGATE`: from a name to a rule set, perhaps in a mode that must first be loaded.

use super::Reader;
use super::loader::{LoadId, Loader};
use crate::diagnostics::{Problem, Span, Warning, suggest};
use crate::documents::xml::Text;
use crate::formats::jedit::library::ModeId;
use crate::formats::jedit::mode::SetId;

/// A use of a set, in a mode that was found. It is checked once all modes are read.
pub(super) struct Link {
    mode: ModeId,
    load: LoadId,
    set: String,
    span: Span,
    is_import: bool,
    is_resolved: bool,
}

/// A suggestion takes time in proportion to the number of sets, so only so many are made.
const SUGGESTIONS: usize = 20;

impl Reader<'_, '_, '_> {
    pub(super) fn link(&mut self, name: &Text, is_import: bool) -> Option<SetId> {
        let (mode, set) = match name.value.split_once("::") {
            Some((mode, set)) => (self.loader.mode_named(mode, name.span, is_import)?, set),
            None => (self.mode, name.value.as_str()),
        };
        // Even a set of this file is sought in its latest load, which may have begun after this one.
        let load = self.loader.files[mode.0].latest;
        let found = if load == self.load {
            Some(self.loader.set_named(load, set))
        } else {
            let is_settled = self.loader.loads[load.0].is_settled();
            self.loader.loads[self.load.0].is_provisional |= !is_settled;
            self.loader.loads[load.0].sets.get(set).copied()
        };
        let is_new = |delegates: &[(ModeId, Span)]| delegates.iter().all(|known| known.0 != mode);
        if found.is_some() && !is_import && mode != self.mode && is_new(&self.delegates) {
            self.delegates.push((mode, name.span));
        }
        let (set, span) = (set.to_owned(), name.span);
        self.loader.links.push(Link { mode, load, set, span, is_import, is_resolved: found.is_some() });
        found
    }
}

impl Loader<'_, '_> {
    pub(super) fn check_links(&mut self) {
        let mut suggestions = 0..SUGGESTIONS;
        for link in &self.links {
            let (mode, name, sets) =
                (&self.library.files[link.mode.0].name, &link.set, &self.loads[link.load.0].sets);
            let is_defined = |set: &SetId| self.library.sets[set.0].span.is_some();
            let exists = sets.get(name).is_some_and(is_defined) || name == "MAIN";
            let problem = match (link.is_resolved, exists) {
                (true, true) => continue,
                (true, false) => {
                    let effect = if link.is_import { "this imports nothing" } else { "its text is INVALID" };
                    Problem::warning(Warning::UndefinedDelegate, format!("there is no rule set `{name}`"))
                        .at(link.span, effect)
                }
                (false, false) => {
                    missing(format!("`{mode}` has no rule set `{name}`"), link.span, link.is_import)
                }
                (false, true) => missing(
                    format!("`{mode}` loads this mode before it defines `{name}`"),
                    link.span,
                    link.is_import,
                ),
            };
            let near = suggestions.next().and_then(|_| {
                let mut names: Vec<&str> =
                    sets.iter().filter(|set| is_defined(set.1)).map(|set| &**set.0).collect();
                names.sort_unstable();
                suggest::closest(name, names)
            });
            self.compilation.report(problem.help(match near {
                _ if exists => format!("move `{name}` to the top of its file"),
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("define it with `<RULES SET=\"{name}\">`"),
            }));
        }
    }
}

/// jEdit survives a `DELEGATE` to something that it cannot find, but not such an `IMPORT`.
pub(super) fn missing(message: String, span: Span, is_import: bool) -> Problem {
    if is_import {
        Problem::error(message).at(span, "imported here")
    } else {
        Problem::warning(Warning::UndefinedDelegate, message)
            .at(span, "the rule acts as if it had no DELEGATE")
    }
}
