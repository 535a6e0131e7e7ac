//! Markdown, whose fenced blocks can be in any language that the command finds.

use std::io::{self, Write};
use std::ops::Range;

use highlight_runtime::{Io, Language, Renderer, Runs};
use rubricate::internal::{Blocks, Document, NEUTRAL_PROSE, Role, write_code};

use crate::languages::Finder;
use crate::syntax::{Lexer, Syntax, lines, without_crlf};

pub struct Markdown {
    document: Document,
    /// Colours the fenced block that was opened last.
    block: Lexer,
}

impl Markdown {
    /// `None` unless the syntax is the bundled Markdown.
    pub fn new(syntax: Syntax) -> Option<Self> {
        markdown(syntax).map(|prose| Self { document: Document::new(prose), block: Lexer::Plain })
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
            let with_next = &text[line.start..text.len().min(line.end + b"\r\n".len())];
            let line = &text[line];
            let role = self.document.blocks.line(line);
            if let Role::Opening(_, fence) = role {
                self.block = finder.for_fence(fence.name()).lexer();
            }
            match role {
                Role::Code(at) if !matches!(self.block, Lexer::Plain) => {
                    let (code, default) = (&line[at..], self.block.default_style());
                    let write = |tokens: &mut dyn Iterator<Item = _>| {
                        write_code(
                            line,
                            at,
                            Runs::new(code, 0..code.len(), default, tokens),
                            renderer,
                            Io(&mut *out),
                        )
                    };
                    self.block.line(&without_crlf(&with_next[at..]), 0, write).0?;
                }
                _ => self.document.write(line, role, renderer, Io(&mut *out))?,
            }
        }
        Ok(())
    }
}

/// A text, one byte of it, and what colours it.
pub struct Excerpt {
    pub syntax: Syntax,
    pub text: Vec<u8>,
    pub offset: usize,
}

/// The block of a Markdown document that holds the byte, as far as its line, with the grammar that colours that block.
pub fn block_around(document: &Excerpt, finder: &mut Finder) -> Option<Excerpt> {
    markdown(document.syntax)?;
    let mut blocks = Blocks::default();
    let (mut syntax, mut text, mut last) = (document.syntax, Vec::new(), 0..0);
    for line in lines(&document.text, 0..document.text.len()).take_while(|line| line.start <= document.offset)
    {
        last = match blocks.line(&document.text[line.clone()]) {
            Role::Prose { continues } => {
                if !continues && line.start > 0 {
                    (syntax, text) = (document.syntax, NEUTRAL_PROSE.into());
                }
                line
            }
            Role::Opening(_, fence) => {
                (syntax, text) = (finder.for_fence(fence.name()), Vec::new());
                0..0
            }
            Role::Code(at) if !matches!(syntax, Syntax::Plain) => line.start + at..line.end,
            Role::Code(_) | Role::Closing(_) | Role::Indented(_) => 0..0,
        };
        text.extend_from_slice(&document.text[last.clone()]);
    }
    last.contains(&document.offset).then(|| Excerpt {
        syntax,
        offset: text.len() - (last.end - document.offset),
        text,
    })
}

fn markdown(syntax: Syntax) -> Option<&'static Language> {
    match syntax {
        Syntax::Compiled(language) if language.name() == "markdown" => Some(language),
        _ => None,
    }
}
