//! Turns Markdown on standard input into a web page with coloured code, and a switch between a light and a dark theme.
//!
//! It parses with comrak, or with pulldown-cmark if it is given `--pulldown-cmark`.

use std::env;
use std::io::{self, Write};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use rubricate::{CodeBlock, Theme};

fn main() -> io::Result<()> {
    let markdown = io::read_to_string(io::stdin())?;
    let body = if env::args().any(|argument| argument == "--pulldown-cmark") {
        with_pulldown_cmark(&markdown)
    } else {
        with_comrak(&markdown)
    };
    let (light, dark) = (Theme::LIGHT.css(), Theme::DARK.css().scoped("body:has(#dark:checked)"));
    write!(
        io::stdout(),
        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<style>\npre {{ padding: 1em; }}\n{light}{dark}</style>\n\
         <label><input type=\"checkbox\" id=\"dark\"> Dark</label>\n{body}"
    )
}

/// comrak calls a plugin for each code block.
fn with_comrak(markdown: &str) -> String {
    let adapter = rubricate::comrak::Adapter::new();
    let mut plugins = comrak::options::Plugins::default();
    plugins.render.codefence_syntax_highlighter = Some(&adapter);
    comrak::markdown_to_html_with_plugins(markdown, &comrak::Options::default(), &plugins)
}

/// pulldown-cmark gives a stream of events, in which each fenced block is replaced by its HTML.
fn with_pulldown_cmark(markdown: &str) -> String {
    let mut events = Parser::new(markdown);
    let coloured = std::iter::from_fn(|| match events.next()? {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
            // The parser may give one block as several pieces of text.
            let pieces = events.by_ref().take_while(|event| *event != Event::End(TagEnd::CodeBlock));
            let code: String = pieces.filter_map(text).collect();
            Some(Event::Html(format!("{}\n", CodeBlock::new(&info, &code)).into()))
        }
        other => Some(other),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, coloured);
    html
}

fn text(event: Event<'_>) -> Option<String> {
    if let Event::Text(text) = event { Some(text.into_string()) } else { None }
}

#[cfg(test)]
mod tests {
    use super::{with_comrak, with_pulldown_cmark};

    fn to_html(markdown: &str) -> String {
        assert_eq!(with_comrak(markdown), with_pulldown_cmark(markdown));
        with_comrak(markdown)
    }

    #[test]
    fn a_fence_is_coloured_and_escaped() {
        assert_eq!(
            to_html("> ```rs\n> /* <a>\n> b */\n> ```\n"),
            "<blockquote>\n<pre class=\"hl\"><code class=\"language-rs\">\
             <span class=\"hl-comment\">/* &lt;a&gt;</span>\n\
             <span class=\"hl-comment\">b */</span>\n</code></pre>\n</blockquote>\n"
        );
    }

    #[test]
    fn an_unclosed_comment_ends_with_its_block() {
        assert!(to_html("```c\n/*\n```\n```c\n1\n```\n").contains("<span class=\"hl-number\">1</span>"));
    }

    #[test]
    fn an_unknown_language_is_left_plain() {
        assert_eq!(
            to_html("```cobol\n<\n```\n"),
            "<pre class=\"hl\"><code class=\"language-cobol\">&lt;\n</code></pre>\n"
        );
    }
}
