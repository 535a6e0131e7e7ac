//! What colours a text: generated code, the interpreter, or nothing.

use std::io::{self, Write};
use std::ops::Range;

use grammar_compiler::{Builder, Grammar, Interpreter, internal};
use highlight_runtime::{AnyState, AnyStyle, Io, Kind, Language, Renderer, Runs, Token};

use crate::failure::Result;

pub type AnyToken = Token<AnyStyle<'static>>;

#[derive(Clone, Copy)]
pub enum Syntax {
    Plain,
    Compiled(&'static Language),
    Interpreted(&'static Grammar),
}

impl Syntax {
    /// Leaks the grammar, which is needed until the command ends anyway.
    pub fn interpreted(grammar: Grammar) -> Self {
        Self::Interpreted(Box::leak(Box::new(grammar)))
    }

    /// Whether a line's colours can depend on the text after it.
    pub fn reads_ahead(self) -> bool {
        matches!(self, Self::Interpreted(grammar) if internal::reads_ahead(grammar))
    }

    pub fn lexer(self) -> Lexer {
        match self {
            Self::Plain => Lexer::Plain,
            Self::Compiled(language) => Lexer::Compiled(language, AnyState::default()),
            Self::Interpreted(grammar) => Lexer::Interpreted(grammar.interpreter()),
        }
    }
}

/// The grammar of a builder that was given exactly one.
pub fn load_one(builder: &Builder) -> Result<Grammar> {
    Ok(builder.load()?.remove(0))
}

/// A [`Syntax`] together with its state at some line of a text.
#[expect(clippy::large_enum_variant, reason = "there is one for each text")]
pub enum Lexer {
    Plain,
    Compiled(&'static Language, AnyState),
    Interpreted(Interpreter<'static>),
}

impl Lexer {
    pub fn default_style(&self) -> AnyStyle<'static> {
        match self {
            Self::Plain => AnyStyle::new(Kind::Text.name(), None),
            Self::Compiled(language, _) => language.default_style(),
            Self::Interpreted(interpreter) => interpreter.default_style(),
        }
    }

    /// Lends `visit` the tokens of the next line, as the editor would find them. Also returns whether the line hit a
    /// limit.
    pub fn line<R>(
        &mut self,
        text: &[u8],
        start: usize,
        visit: impl FnOnce(&mut dyn Iterator<Item = AnyToken>) -> R,
    ) -> (R, bool) {
        match self {
            Self::Plain => (visit(&mut std::iter::empty()), false),
            Self::Compiled(language, state) => {
                (language.with_line(text, start, state, |mut tokens| visit(&mut tokens)).1, state.limit_hit())
            }
            Self::Interpreted(interpreter) => {
                let line = interpreter.line(text, start);
                (visit(&mut line.tokens.into_iter()), line.limit_hit)
            }
        }
    }

    /// Writes the next lines, coloured as if each CRLF were LF.
    pub fn render(
        &mut self,
        text: &[u8],
        range: Range<usize>,
        renderer: &mut Renderer,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match self {
            Self::Plain => renderer.render(text, range, None::<AnyToken>, Io(out)),
            Self::Compiled(language, state) => {
                renderer.highlight_lines(language, text, range, state, Io(out))
            }
            Self::Interpreted(interpreter) => lines(text, range).try_for_each(|line| {
                let with_next = &text[line.start..text.len().min(line.end + b"\r\n".len())];
                let tokens = interpreter.line(&without_crlf(with_next), 0).tokens;
                let text = &text[line];
                let runs = Runs::new(text, 0..text.len(), interpreter.default_style(), tokens);
                renderer.render(text, 0..text.len(), runs, Io(&mut *out))
            }),
        }
    }
}

/// The lines of `text[range]`, each with its ending.
pub fn lines(text: &[u8], range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    text[range.clone()].split_inclusive(|&byte| byte == b'\n').scan(range.start, |start, line| {
        *start += line.len();
        Some(*start - line.len()..*start)
    })
}

/// A line less its LF or CRLF.
pub fn content(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\n").map_or(line, |line| line.strip_suffix(b"\r").unwrap_or(line))
}

pub fn without_crlf(text: &[u8]) -> Vec<u8> {
    let kept = text.iter().enumerate().filter(|&(at, _)| !text[at..].starts_with(b"\r\n"));
    kept.map(|(_, &byte)| byte).collect()
}
