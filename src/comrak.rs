//! Colours the code blocks of Markdown that [comrak](https://docs.rs/comrak/0.55) 0.55 renders.
//!
//! ```
//! # #[cfg(feature = "json")] {
//! let adapter = rubricate::comrak::Adapter::new();
//! let mut plugins = comrak::options::Plugins::default();
//! plugins.render.codefence_syntax_highlighter = Some(&adapter);
//!
//! let html = comrak::markdown_to_html_with_plugins("~~~json\n42\n~~~", &Default::default(), &plugins);
//! assert!(html.contains(r#"<span class="hl-number">42</span>"#));
//! # }
//! ```

use core::fmt;
use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use ::comrak::adapters::SyntaxHighlighterAdapter;
use ::comrak::html;
use highlight_runtime::{Languages, Renderer};

use crate::CodeBlock;

type Attributes<'a> = HashMap<&'static str, Cow<'a, str>>;

/// comrak's syntax highlighter plugin. It colours each block as [`CodeBlock`] does.
///
/// comrak passes on only the first word of a fence, so lines are marked by `js{1,3}` but not by `js {1,3}`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Adapter<'a> {
    languages: Languages<'a>,
    renderer: Renderer<'a>,
}

impl<'a> Adapter<'a> {
    /// An adapter for the bundled languages, which writes classes for [`Theme::css`](crate::Theme::css).
    pub fn new() -> Self {
        Self { languages: crate::LANGUAGES, renderer: Renderer::html() }
    }

    /// Looks for languages among these, in place of the bundled ones.
    pub fn languages(self, languages: Languages<'a>) -> Self {
        Self { languages, ..self }
    }

    /// Writes with this HTML renderer, which can have inline styles, a class prefix or line numbers.
    pub fn renderer(self, renderer: Renderer<'a>) -> Self {
        Self { renderer, ..self }
    }
}

impl Default for Adapter<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl SyntaxHighlighterAdapter for Adapter<'_> {
    fn write_highlighted(&self, out: &mut dyn fmt::Write, info: Option<&str>, code: &str) -> fmt::Result {
        let block = CodeBlock::new(info.unwrap_or_default(), code);
        block.languages(self.languages).renderer(self.renderer.clone()).write_code(out)
    }

    fn write_pre_tag(&self, out: &mut dyn fmt::Write, attributes: Attributes<'_>) -> fmt::Result {
        let start = std::format!("pre {}", self.renderer.pre_attribute());
        html::write_opening_tag(out, &start, BTreeMap::from_iter(attributes))
    }

    fn write_code_tag(&self, out: &mut dyn fmt::Write, attributes: Attributes<'_>) -> fmt::Result {
        // Sorted, so that a page is the same bytes each time that it is built.
        html::write_opening_tag(out, "code", BTreeMap::from_iter(attributes))
    }
}
