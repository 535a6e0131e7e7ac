//! One code block as HTML.

use core::fmt;

use highlight_runtime::{AnyStyle, Languages, Renderer, Token};

use super::Fence;

const NO_TOKENS: Option<Token<AnyStyle<'static>>> = None;

/// A fenced code block, which displays as a finished `<pre><code>` element.
///
/// The [fence](Fence) gives the language and the lines to mark. Code in an unknown language is escaped and left
/// plain. [`Theme::css`](crate::Theme::css) gives the style sheet.
///
/// ```
/// # #[cfg(feature = "json")]
/// assert_eq!(
///     rubricate::CodeBlock::new("json", "42").to_string(),
///     r#"<pre class="hl"><code class="language-json"><span class="hl-number">42</span></code></pre>"#,
/// );
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is written until it is displayed"]
pub struct CodeBlock<'a> {
    fence: Fence<'a>,
    code: &'a str,
    languages: Languages<'a>,
    renderer: Renderer<'a>,
}

impl<'a> CodeBlock<'a> {
    /// The block whose fence has the info string `info`, such as `rust,ignore` or `js{1,3}`.
    pub fn new(info: &'a str, code: &'a str) -> Self {
        Self { fence: Fence::new(info), code, languages: crate::LANGUAGES, renderer: Renderer::html() }
    }

    /// Looks for the language among these, in place of the bundled ones.
    pub fn languages(self, languages: Languages<'a>) -> Self {
        Self { languages, ..self }
    }

    /// Writes with this HTML renderer, which can have inline styles, a class prefix or line numbers.
    pub fn renderer(self, renderer: Renderer<'a>) -> Self {
        Self { renderer, ..self }
    }

    /// Writes what goes inside `<code>`.
    pub(crate) fn write_code(&self, out: impl fmt::Write) -> fmt::Result {
        let (fence, mut renderer) = (self.fence, self.renderer.clone());
        let is_marked = |line| fence.marks(line);
        if fence.marks_any_line() {
            renderer = renderer.marked_lines(&is_marked);
        }
        match fence.language(self.languages) {
            Some(language) => renderer.highlight(language, self.code, out),
            None => renderer.render(self.code, 0..self.code.len(), NO_TOKENS, out),
        }
    }
}

impl fmt::Display for CodeBlock<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "<pre {}><code", self.renderer.pre_attribute())?;
        let name = self.fence.name();
        if !name.is_empty() {
            out.write_str(" class=\"language-")?;
            Renderer::html().render(name, 0..name.len(), NO_TOKENS, &mut *out)?;
            out.write_str("\"")?;
        }
        out.write_str(">")?;
        self.write_code(&mut *out)?;
        out.write_str("</code></pre>")
    }
}
