//! What the stages share while one grammar is read and checked.

use std::collections::HashSet;

use crate::diagnostics::{Diagnostic, FileId, Problem, Sources, Warning, limits};
use crate::files::Files;
use crate::model::{About, Level, Options, Palette};

pub(crate) struct Compilation<'a> {
    pub(crate) options: &'a Options,
    pub(crate) files: &'a mut Files,
    pub(crate) sources: Sources,
    pub(crate) palette: Palette,
    pub(crate) about: About,
    /// Warnings that a grammar file silences for itself.
    pub(crate) allowed: HashSet<(FileId, Warning)>,
    /// The sum of the weights of the regexes read so far.
    pub(crate) regexes_size: usize,
    problems: Vec<(Problem, bool)>,
    seen: HashSet<Problem>,
    /// How many were reported, kept or not.
    reports: usize,
}

impl<'a> Compilation<'a> {
    pub(crate) fn new(options: &'a Options, files: &'a mut Files, palette: Palette) -> Self {
        let (sources, about, allowed) = Default::default();
        Self {
            options,
            files,
            sources,
            palette,
            about,
            allowed,
            regexes_size: 0,
            problems: Vec::new(),
            seen: HashSet::new(),
            reports: 0,
        }
    }

    /// Records a problem, unless it is silenced or was reported before.
    pub(crate) fn report(&mut self, problem: Problem) {
        self.reports += 1;
        let mut is_error = true;
        if let Some(warning) = problem.warning {
            let file = problem.span().map_or(FileId::TOP, |span| span.file);
            let level = self.options.levels.get(&warning);
            let is_allowed = level == Some(&Level::Allow) || self.allowed.contains(&(file, warning));
            if is_allowed || (warning.is_lint() && !self.wants_lints(file)) {
                return;
            }
            is_error = level == Some(&Level::Deny) || (self.options.deny_warnings && !warning.is_advice());
        }
        // However many there are, the first error is kept.
        let has_room = self.problems.len() < limits::DIAGNOSTICS
            || (is_error && !self.has_errors())
            || (problem.warning.is_none() && !self.has_faults());
        if has_room && self.seen.insert(problem.clone()) {
            self.problems.push((problem, is_error));
        }
    }

    /// Lints about a file that is merely imported stay quiet, unless they were asked for.
    pub(crate) fn wants_lints(&self, file: FileId) -> bool {
        file == FileId::TOP || self.options.lint_imports
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.problems.iter().rev().any(|problem| problem.1)
    }

    /// Whether there is an error by nature. After a denied warning the model is still sound.
    pub(crate) fn has_faults(&self) -> bool {
        self.problems.iter().rev().any(|problem| problem.0.warning.is_none())
    }

    /// Whether so much was reported that looking for more warnings is not worth the time.
    pub(crate) fn is_flooded(&self) -> bool {
        self.reports > 2 * limits::DIAGNOSTICS
    }

    /// What was reported, in the order of the source.
    pub(crate) fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        self.problems.sort_by_key(|(problem, _)| problem.span());
        self.problems.drain(..).map(|(problem, is_error)| problem.resolve(&self.sources, is_error)).collect()
    }
}
