//! Printing tokens as Rust, with comments, blank lines and tables.
//!
//! Tokens cannot hold a `//` comment or a line break. So the functions here give *markers*: doc attributes whose
//! text starts with a control character. prettyplease prints each on a line of its own, at the right
//! indentation, and [`print`] then turns that line into what it stands for.
//!
//! A marker goes wherever an attribute can: before an item, a statement, a `match` arm, a field, a variant or an
//! element of an array. Something must follow it.

use std::fmt::Display;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use crate::diagnostics::printable;

/// The width that comments and tables are wrapped to, before indentation.
pub(crate) const WIDTH: usize = 96;

/// Starts each line that a marker stands for.
const LINE: char = '\u{1}';
/// The element that the marker of a table is attached to. It is not printed.
const TABLE_END: &str = "__table_end";

/// Formats items.
pub(crate) fn print(items: TokenStream) -> String {
    let file = syn::parse2(items).expect("the emitters write only valid Rust");
    let printed = prettyplease::unparse(&file);
    let mut text = String::with_capacity(printed.len());
    for line in printed.lines() {
        let content = line.trim_start_matches(' ');
        let indentation = &line[..line.len() - content.len()];
        match content.strip_prefix("///").and_then(|marker| marker.strip_prefix(LINE)) {
            Some(lines) => lines.split(LINE).for_each(|line| push_line(&mut text, indentation, line)),
            None if content.trim_end_matches(',') == TABLE_END => {}
            None => push_line(&mut text, indentation, content),
        }
    }
    text
}

fn push_line(text: &mut String, indentation: &str, line: &str) {
    if !line.is_empty() {
        text.extend([indentation, line]);
    }
    text.push('\n');
}

/// Lines that are printed as they are. None may hold a control character.
fn marker(lines: impl IntoIterator<Item = impl AsRef<str>>) -> TokenStream {
    let mut text = String::new();
    for line in lines {
        text.push(LINE);
        text.push_str(line.as_ref());
    }
    let text = Literal::string(&text);
    quote!(#[doc = #text])
}

/// Any text as a `//` comment, which rustdoc never reads. It is wrapped, and cut if it is very long.
pub(crate) fn comment(text: impl AsRef<str>) -> TokenStream {
    marker(comment_lines(text.as_ref()))
}

pub(crate) fn comment_lines(text: &str) -> Vec<String> {
    const MOST_LINES: usize = 6;
    let text = printable(text);
    let (mut lines, mut rest) = (Vec::new(), text.trim_end());
    while let Some((limit, _)) = rest.char_indices().nth(WIDTH + WIDTH / 4) {
        let cut = rest[..limit].rfind(' ').filter(|&space| space > limit / 2).unwrap_or(limit);
        if lines.len() + 1 == MOST_LINES {
            lines.push(format!("// {} …", &rest[..cut]));
            return lines;
        }
        lines.push(format!("// {}", &rest[..cut]));
        rest = rest[cut..].trim_start();
    }
    lines.push(if rest.is_empty() { "//".to_owned() } else { format!("// {rest}") });
    lines
}

/// An empty line.
pub(crate) fn blank() -> TokenStream {
    marker([""])
}

/// Items, or groups of them, with an empty line between neighbours.
pub(crate) fn spaced(items: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let (items, blank) = (items.into_iter().filter(|item| !item.is_empty()), blank());
    items.enumerate().flat_map(|(index, item)| if index == 0 { item } else { quote!(#blank #item) }).collect()
}

/// The inside of an array or a `concat!`, as lines that the caller has laid out. syn never sees them, so a table
/// of thousands of entries costs no time.
pub(crate) fn rows(lines: impl IntoIterator<Item = impl AsRef<str>>) -> TokenStream {
    let mut lines = lines.into_iter().peekable();
    if lines.peek().is_none() {
        return TokenStream::new();
    }
    let (marker, end) = (marker(lines), quote::format_ident!("{TABLE_END}"));
    quote!(#marker #end)
}

/// The inside of an array of literals or names: on one line if it is short, else as many on a line as fit.
pub(crate) fn list<T: Display + ToTokens>(items: impl IntoIterator<Item = T>) -> TokenStream {
    let items: Vec<T> = items.into_iter().collect();
    match &wrap(&items)[..] {
        [] => TokenStream::new(),
        [line] if line.len() <= WIDTH / 2 => quote!(#(#items),*),
        lines => rows(lines),
    }
}

/// Entries of a table with a comma after each, as many on a line as fit.
pub(crate) fn wrap(entries: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries.into_iter().map(|entry| entry.to_string()) {
        match lines.last_mut() {
            Some(line) if line.len() + entry.len() < WIDTH => line.extend([" ", &entry, ","]),
            _ => lines.push(entry + ","),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::emit::literal;

    #[test]
    fn a_comment_cannot_become_code_or_documentation() {
        let (first, second) = (comment("/ a\nfn b() {}\r\u{202e}\u{1}\u{1b}[2J"), comment("!"));
        let expected = "// / a\\nfn b() {}\\r\\u{202e}\\u{1}\\u{1b}[2J\n// !\nstruct A;\n";
        assert_eq!(print(quote!(#first #second struct A;)), expected);
    }

    #[test]
    fn markers_keep_their_place_and_indentation() {
        let (note, blank, table) = (comment("note"), blank(), rows(["\"a\", // first", "\"b\","]));
        let short = list([1, 2].map(literal::number));
        let printed = print(quote! {
            fn f() {
                #note at = 1;
                #blank match at { #note 1 => A { #note b: concat!(#table), c: [#short], d: [#table] }, }
            }
        });
        let expected = r#"fn f() {
    // note
    at = 1;

    match at {
        // note
        1 => {
            A {
                // note
                b: concat!(
                    "a", // first
                    "b",
                ),
                c: [1, 2],
                d: [
                    "a", // first
                    "b",
                ],
            }
        }
    }
}
"#;
        assert_eq!(printed, expected);
    }
}
