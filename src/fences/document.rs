//! Colouring a Markdown document, with each fenced block in its own language.

use highlight_runtime::{AnyState, AnyStyle, Kind, Language, Output, Renderer, Token};

use super::{Blocks, Role};

/// A text after which the Markdown grammar has nothing open, and no longer expects front matter.
pub const NEUTRAL_PROSE: &str = "text\n\n";

/// Colours and writes a Markdown document. Each fenced block is coloured by the one of `languages` that it names.
///
/// [`markdown::LANGUAGE`](crate::markdown::LANGUAGE) alone gives a fenced block a single colour. This function also
/// follows CommonMark's quotations and lists, and ends whatever a block leaves open, such as a comment, with that
/// block. Line numbers go on from the renderer's last call.
///
/// ```
/// # #[cfg(feature = "json")] {
/// use rubricate::{LANGUAGES, Renderer, highlight_markdown};
///
/// let mut html = String::new();
/// highlight_markdown(&mut Renderer::html(), LANGUAGES, "> ~~~json\n> 42\n> ~~~\n", &mut html).unwrap();
/// assert!(html.contains(r#"<span class="hl-number">42</span>"#));
/// # }
/// ```
///
/// # Errors
///
/// The first error of `out`.
#[cfg(feature = "markdown")]
pub fn highlight_markdown<O: Output>(
    renderer: &mut Renderer<'_>,
    languages: crate::Languages<'_>,
    text: impl AsRef<[u8]>,
    mut out: O,
) -> Result<(), O::Error> {
    /// Lets every line write to the same output.
    struct Borrowed<'o, O>(&'o mut O);

    impl<O: Output> Output for Borrowed<'_, O> {
        type Error = O::Error;

        fn put(&mut self, text: &str) -> Result<(), O::Error> {
            self.0.put(text)
        }
    }

    let (mut document, mut block) = (Document::new(&crate::markdown::LANGUAGE), None);
    text.as_ref().split_inclusive(|&byte| byte == b'\n').try_for_each(|line| {
        let (role, out) = (document.blocks.line(line), Borrowed(&mut out));
        if let Role::Opening(_, fence) = role {
            block = fence.language(languages).map(|language| (language, AnyState::default()));
        }
        match (role, &mut block) {
            (Role::Code(0), Some((language, state))) => {
                renderer.highlight_lines(language, line, 0..line.len(), state, out)
            }
            (Role::Code(at), Some((language, state))) => {
                language
                    .with_line(&line[at..], 0, state, |code| write_code(line, at, code.runs(), renderer, out))
                    .1
            }
            _ => document.write(line, role, renderer, out),
        }
    })
}

/// A Markdown document that is being coloured line by line. The caller colours the code of fenced blocks.
#[derive(Clone, Debug)]
pub struct Document {
    pub blocks: Blocks,
    /// The grammar for everything but code.
    prose: &'static Language,
    state: AnyState,
    /// The state after [`NEUTRAL_PROSE`], in which each block starts.
    neutral: AnyState,
}

impl Document {
    #[must_use]
    pub fn new(prose: &'static Language) -> Self {
        let mut neutral = AnyState::default();
        for line in NEUTRAL_PROSE.split_inclusive('\n') {
            prose.with_line(line.as_bytes(), 0, &mut neutral, |_| ());
        }
        Self { blocks: Blocks::default(), prose, state: AnyState::default(), neutral }
    }

    /// Writes a line that no other language colours.
    ///
    /// # Errors
    ///
    /// The first error of `out`.
    pub fn write<O: Output>(
        &mut self,
        line: &[u8],
        role: Role<'_>,
        renderer: &mut Renderer<'_>,
        out: O,
    ) -> Result<(), O::Error> {
        match role {
            Role::Prose { continues } => {
                let is_first_line = self.state == AnyState::default();
                if !continues && !is_first_line {
                    self.state = self.neutral;
                }
                renderer.highlight_lines(self.prose, line, 0..line.len(), &mut self.state, out)
            }
            Role::Indented(at) | Role::Opening(at, _) | Role::Code(at) | Role::Closing(at) => {
                self.state = self.neutral;
                write_code(line, at, [token(line.len() - at, Kind::MarkupCode)], renderer, out)
            }
        }
    }
}

/// Writes a line whose code starts at `at`. The offsets of `tokens` count from there.
///
/// # Errors
///
/// The first error of `out`.
pub fn write_code<'s, O: Output>(
    line: &[u8],
    at: usize,
    tokens: impl IntoIterator<Item = Token<AnyStyle<'s>>>,
    renderer: &mut Renderer<'_>,
    out: O,
) -> Result<(), O::Error> {
    let marks = match &line[..at] {
        marks if marks.contains(&b'>') => Some(token(at, Kind::MarkupQuote)),
        marks if marks.iter().any(u8::is_ascii_graphic) => Some(token(at, Kind::MarkupList)),
        _ => None,
    };
    let code = tokens.into_iter().map(|token| {
        Token::new(at + token.range().start..at + token.range().end, token.style(), token.kind())
    });
    renderer.render(line, 0..line.len(), marks.into_iter().chain(code), out)
}

fn token<'s>(length: usize, kind: Kind) -> Token<AnyStyle<'s>> {
    Token::new(0..length, AnyStyle::new(kind.name(), None), kind)
}
