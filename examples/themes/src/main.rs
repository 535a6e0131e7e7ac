//! Colours Gleam with an editor's grammar and themes.
//!
//! `cargo run -p themes` prints a sample in the dark theme. With `-- light` it takes the other, and with `-- html`
//! it prints a page that can switch between the two.

use std::env;
use std::io::{self, Write};

use highlight_runtime::{ColorDepth, Io, Renderer, Theme};

mod gleam {
    highlight_runtime::include_grammar!("gleam");
}

static DARK: Theme = highlight_runtime::include_theme!("dusk");
static LIGHT: Theme = highlight_runtime::include_theme!("dawn");

const SOURCE: &str = include_str!("../sample.gleam");

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    let theme = match env::args().nth(1).as_deref() {
        Some("html") => return page(&mut out),
        Some("light") => &LIGHT,
        _ => &DARK,
    };
    Renderer::ansi(theme, ColorDepth::TrueColor).highlight(&gleam::LANGUAGE, SOURCE, Io(out))
}

/// The code is rendered once. The style sheets decide which theme shows.
fn page(out: &mut impl Write) -> io::Result<()> {
    let (light, dark) = (LIGHT.css(), DARK.css().scoped("body:has(#dark:checked)"));
    writeln!(out, r#"<!DOCTYPE html><meta charset="utf-8"><title>Two themes</title>"#)?;
    writeln!(out, "<style>\n{light}{dark}</style>")?;
    writeln!(out, r#"<label><input type="checkbox" id="dark"> Dark</label>"#)?;
    write!(out, r#"<pre class="hl"><code>"#)?;
    Renderer::html().line_numbers(1).highlight(&gleam::LANGUAGE, SOURCE, Io(&mut *out))?;
    writeln!(out, "</code></pre>")
}

#[cfg(test)]
mod tests {
    use highlight_runtime::Color;

    use super::*;

    #[test]
    fn a_name_takes_its_colour_from_where_it_stands() {
        let source = "fn(speed: Int) { go(speed: 1) }";
        let names = gleam::tokens(source.as_bytes()).filter(|token| token.text(source) == "speed");
        let colors: Vec<_> = names.map(|token| DARK.look_of(token).foreground).collect();
        assert_eq!(colors, [Some(Color::Rgb(0xf2, 0xb5, 0x8c)), Some(Color::Rgb(0x9a, 0xa4, 0xc9))]);
    }
}
