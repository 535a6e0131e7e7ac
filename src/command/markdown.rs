//! Markdown, whose fenced blocks each go to the language that the fence names.

use std::io::{self, Write};
use std::ops::Range;

use highlight_runtime::{AnyState, AnyStyle, Io, Kind, Language, Renderer, Token};

use crate::fences::{Fences, Role};
use crate::languages::Finder;
use crate::syntax::{Lexer, Syntax, lines};

pub struct Markdown {
    language: &'static Language,
    /// That of the prose, which never sees a block.
    state: AnyState,
    fences: Fences,
    block: Lexer,
}

/// Who colours a line. The offsets in it are those after the marks of quotations and lists.
pub enum Part {
    Prose,
    Opening(usize, Syntax),
    Code(usize),
    Closing(usize),
}

impl Markdown {
    pub fn new(syntax: Syntax) -> Option<Self> {
        match syntax {
            Syntax::Compiled(language) if language.name() == "markdown" => Some(Self {
                language,
                state: AnyState::default(),
                fences: Fences::default(),
                block: Lexer::Plain,
            }),
            _ => None,
        }
    }

    /// Writes the next lines.
    pub fn render(
        &mut self,
        text: &[u8],
        range: Range<usize>,
        finder: &mut Finder,
        renderer: &mut Renderer,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        for line in lines(text, range) {
            let (at, is_code) = match self.classify(&text[line.clone()], finder) {
                Part::Prose => {
                    renderer.highlight_lines(self.language, text, line, &mut self.state, Io(&mut *out))?;
                    continue;
                }
                Part::Opening(at, syntax) => {
                    self.block = syntax.lexer();
                    (at, false)
                }
                Part::Code(at) => (at, !matches!(self.block, Lexer::Plain)),
                Part::Closing(at) => (at, false),
            };
            let (marks, rest) = (&text[line.start..line.start + at], &text[line.start + at..]);
            let kind = match marks.trim_ascii() {
                [] => Kind::Text,
                marks if marks.contains(&b'>') => Kind::MarkupQuote,
                _ => Kind::Operator,
            };
            render_as(kind, marks, renderer, out)?;
            if is_code {
                self.block.render(rest, 0..line.len() - at, renderer, out)?;
            } else {
                render_as(Kind::MarkupCode, &rest[..line.len() - at], renderer, out)?;
            }
        }
        Ok(())
    }

    /// Takes the next line without writing it.
    pub fn skip(&mut self, line: &[u8], finder: &mut Finder) -> Part {
        let part = self.classify(line, finder);
        if matches!(part, Part::Prose) {
            self.language.with_line(line, 0, &mut self.state, |_| ());
        }
        part
    }

    fn classify(&mut self, line: &[u8], finder: &mut Finder) -> Part {
        match self.fences.line(line) {
            Role::Opening { at, .. } if self.is_comment(line, at) => {
                self.fences.cancel();
                Part::Prose
            }
            Role::Opening { at, language } => Part::Opening(at, finder.for_fence(language)),
            Role::Prose => Part::Prose,
            Role::Code(at) => Part::Code(at),
            Role::Closing(at) => Part::Closing(at),
        }
    }

    fn is_comment(&self, line: &[u8], at: usize) -> bool {
        let (_, token) = self.language.with_line(line, 0, &mut { self.state }, |mut tokens| {
            tokens.find(|token| token.range().contains(&at))
        });
        token.is_some_and(|token| token.kind() == Kind::Comment)
    }
}

fn render_as(kind: Kind, text: &[u8], renderer: &mut Renderer, out: &mut dyn Write) -> io::Result<()> {
    let token = Token::new(0..text.len(), AnyStyle::new(kind.name(), None), kind);
    renderer.render(text, 0..text.len(), [token], Io(out))
}
