//! Midnight Commander's format.
//!
//! `words` and `read` turn a file into directives, `lower` turns those into a [`Syntax`], and the other modules
//! each do one thing with that. `docs/mc.md` describes the behaviour that they all follow.

mod color;
mod emit;
mod interpret;
mod kinds;
mod lint;
mod lookahead;
mod lower;
mod matcher;
mod overlap;
mod pattern;
mod read;
mod sample;
mod words;

use std::path::Path;

use self::pattern::Pattern;
use crate::diagnostics::{Problem, Span};
use crate::emit::Output;
use crate::formats::model::Model;
use crate::model::outline::Outline;
use crate::model::{Compilation, Interpret, Paint, outline};
use crate::scan::ByteSet;

pub(crate) fn load(path: &Path, bytes: Vec<u8>, compilation: &mut Compilation) -> Option<Box<dyn Model>> {
    let file = compilation.sources.add(path, words::without_mark(bytes));
    let tree = read::read(file, compilation)?;
    Some(Box::new(lower::lower(&tree, compilation)))
}

/// The index of the default context. Contexts do not nest: each of the others opens from it and closes to it.
const DEFAULT: usize = 0;

#[derive(Debug)]
struct Syntax {
    contexts: Vec<Context>,
    ignore_case: bool,
}

#[derive(Debug)]
struct Context {
    span: Span,
    name: String,
    paint: Paint,
    /// All but the default context have them.
    delimiters: Option<Delimiters>,
    /// In the order in which they are tried.
    keywords: Vec<Keyword>,
}

#[derive(Debug)]
struct Delimiters {
    opener: Pattern,
    closer: Pattern,
    /// Whether the delimiters are text of the default context.
    exclusive: bool,
}

#[derive(Debug)]
struct Keyword {
    span: Span,
    pattern: Pattern,
    paint: Paint,
}

impl Syntax {
    /// The contexts whose opener can match, by index.
    fn openable(&self) -> impl Iterator<Item = (usize, &Delimiters)> {
        let all = self.contexts.iter().enumerate();
        all.filter_map(|(index, context)| Some((index, context.delimiters.as_ref()?)))
            .filter(|(_, delimiters)| delimiters.opener.is_live())
    }

    /// The indices of the default context and of those that can be opened.
    fn reachable(&self) -> impl Iterator<Item = usize> {
        std::iter::once(DEFAULT).chain(self.openable().map(|(index, _)| index))
    }

    /// The delimiters that are sought in a context: every opener, or its closer.
    fn exits(&self, context: usize) -> Vec<&Pattern> {
        match &self.contexts[context].delimiters {
            Some(delimiters) => [&delimiters.closer].into_iter().filter(|closer| closer.is_live()).collect(),
            None => self.openable().map(|(_, delimiters)| &delimiters.opener).collect(),
        }
    }

    /// Every pattern that is tried in a context and can match.
    fn patterns(&self, context: usize) -> impl Iterator<Item = &Pattern> {
        self.contexts[context].live_keywords().map(|keyword| &keyword.pattern).chain(self.exits(context))
    }

    /// The bytes at which any of those can start.
    fn starts(&self, context: usize) -> ByteSet {
        self.patterns(context).fold(ByteSet::EMPTY, |starts, pattern| starts | pattern.first_bytes())
    }
}

impl Context {
    fn live_keywords(&self) -> impl Iterator<Item = &Keyword> {
        self.keywords.iter().filter(|keyword| keyword.pattern.is_live())
    }
}

impl Model for Syntax {
    fn lint(&self, compilation: &mut Compilation) {
        lint::lint(self, compilation);
    }

    fn emit(&self, out: &mut Output) -> Result<(), Problem> {
        emit::emit(self, out)
    }

    fn interpreter(&self) -> Box<dyn Interpret + '_> {
        Box::new(interpret::Machine::new(self))
    }

    fn outline(&self) -> Outline {
        let describe = |index: usize| {
            let context = &self.contexts[index];
            let (words, patterns): (Vec<_>, Vec<_>) =
                context.keywords.iter().partition(|keyword| keyword.pattern.word().is_some());
            let rule = |span, paint, enters| outline::Rule { span, paint, enters };
            let mut rules: Vec<_> =
                patterns.iter().map(|keyword| rule(keyword.span, keyword.paint, None)).collect();
            if index == DEFAULT {
                let others = self.reachable().map(|other| &self.contexts[other]).enumerate().skip(1);
                rules.extend(others.map(|(position, other)| rule(other.span, other.paint, Some(position))));
            }
            outline::Context {
                name: context.name.clone(),
                span: Some(context.span),
                paint: context.paint,
                rules,
                keywords: words.iter().map(|keyword| (keyword.paint, keyword.span)).collect(),
            }
        };
        let contexts: Vec<_> = self.reachable().map(describe).collect();
        Outline { depth: Some(usize::from(contexts.len() > 1)), contexts }
    }

    fn sample(&self, random: &mut dyn FnMut(usize) -> usize, text: &mut Vec<u8>) {
        sample::sample(self, random, text);
    }
}
