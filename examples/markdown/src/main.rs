//! Turns Markdown on standard input into a web page whose fenced code is coloured.

use std::io::{self, Write};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, html};
use rubricate::{LANGUAGES, Language, Renderer, Theme};

fn main() -> io::Result<()> {
    let body = to_html(&io::read_to_string(io::stdin())?);
    let (light, dark) = (Theme::LIGHT.css(), Theme::DARK.css());
    write!(
        io::stdout(),
        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<style>\n:root {{ color-scheme: light dark; }}\n\
         pre {{ padding: 1em; }}\n{light}@media (prefers-color-scheme: dark) {{\n{dark}}}\n</style>\n{body}"
    )
}

fn to_html(markdown: &str) -> String {
    let mut renderer = Renderer::html();
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES);
    let colored = std::iter::from_fn(|| {
        let event = events.next()?;
        let Some(language) = fence_language(&event) else { return Some(event) };
        // The parser may give one block as several pieces of text.
        let pieces = events.by_ref().take_while(|event| *event != Event::End(TagEnd::CodeBlock));
        let code: String = pieces.filter_map(text).collect();
        let mut block = String::from("<pre class=\"hl\"><code>");
        renderer.highlight(language, code, &mut block).expect("a String takes any text");
        Some(Event::Html((block + "</code></pre>\n").into()))
    });
    let mut page = String::new();
    html::push_html(&mut page, colored);
    page
}

/// The language that an opening fence names, as in `rust,no_run` or `py title="a.py"`.
fn fence_language(event: &Event<'_>) -> Option<&'static Language> {
    let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else { return None };
    LANGUAGES.by_name(info.split([' ', ',']).next()?)
}

fn text(event: Event<'_>) -> Option<String> {
    if let Event::Text(text) = event { Some(text.into_string()) } else { None }
}

#[cfg(test)]
mod tests {
    use super::to_html;

    #[test]
    fn a_fence_is_coloured_and_escaped() {
        assert_eq!(
            to_html("> ```rs,no_run\n> /* <a>\n> b */\n> ```\n"),
            "<blockquote>\n<pre class=\"hl\"><code><span class=\"hl-comment\">/* &lt;a&gt;</span>\n\
             <span class=\"hl-comment\">b */</span>\n</code></pre>\n</blockquote>\n"
        );
    }

    #[test]
    fn an_unclosed_comment_ends_with_its_block() {
        assert!(to_html("```c\n/*\n```\n```c\n1\n```\n").contains("<span class=\"hl-number\">1</span>"));
    }

    #[test]
    fn an_unknown_language_is_left_to_the_parser() {
        assert_eq!(
            to_html("```cobol\n<\n```\n"),
            "<pre><code class=\"language-cobol\">&lt;\n</code></pre>\n"
        );
    }
}
