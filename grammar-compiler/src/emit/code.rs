//! A writer of indented Rust.
//!
//! Printing text directly gives full control of layout and comments, and spares every user the build of a
//! Rust parser. Text from a grammar may enter only through [`Code::comment`], `literal` and `ident`.

use std::fmt::{Display, Write};

use crate::diagnostic::printable;

/// The width that lists and comments are wrapped to, before indentation.
pub(crate) const WIDTH: usize = 96;

#[derive(Clone, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(crate) struct Code {
    text: String,
    depth: usize,
}

impl Code {
    /// Writes one line. Several lines of fixed text go through [`Self::lines`].
    pub(crate) fn line(&mut self, line: impl Display) {
        self.text.extend(std::iter::repeat_n("    ", self.depth));
        // Writing to a `String` cannot fail.
        let _ = writeln!(self.text, "{line}");
    }

    /// Writes lines that are already indented among themselves.
    pub(crate) fn lines(&mut self, lines: &str) {
        for line in lines.lines() {
            if line.is_empty() { self.text.push('\n') } else { self.line(line) }
        }
    }

    /// Writes `header {` and indents what follows.
    pub(crate) fn open(&mut self, header: impl Display) {
        self.open_with(format_args!("{header} {{"));
    }

    /// Writes a line that ends in its own opening bracket, and indents what follows.
    pub(crate) fn open_with(&mut self, line: impl Display) {
        self.line(line);
        self.depth += 1;
    }

    /// Writes `}`.
    pub(crate) fn close(&mut self) {
        self.close_with("}");
    }

    /// Ends the indentation with a line such as `};`.
    pub(crate) fn close_with(&mut self, line: impl Display) {
        self.depth -= 1;
        self.line(line);
    }

    /// Writes `} header {`, as for an `else`.
    pub(crate) fn reopen(&mut self, header: impl Display) {
        self.depth -= 1;
        self.open(format_args!("}} {header}"));
    }

    /// Writes an arm of a `match` whose value is `()`, as a block if one line would be too long.
    pub(crate) fn arm(&mut self, head: &str, action: &str) {
        if action == "{}" {
            self.line(format_args!("{head} => {{}}"));
        } else if head.len() + action.len() <= WIDTH {
            self.line(format_args!("{head} => {action},"));
        } else {
            self.open(format_args!("{head} =>"));
            self.line(format_args!("{action};"));
            self.close();
        }
    }

    /// Leaves one empty line, except at the start of a block.
    pub(crate) fn blank(&mut self) {
        if !(self.text.is_empty() || self.text.ends_with("\n\n") || self.text.ends_with("{\n")) {
            self.text.push('\n');
        }
    }

    /// Writes any text as a `//` comment, which rustdoc never reads. It is wrapped, and cut if it is very long.
    pub(crate) fn comment(&mut self, text: impl AsRef<str>) {
        const MOST_LINES: usize = 6;
        let text = printable(text.as_ref());
        let mut rest = text.trim_end();
        for number in 1..=MOST_LINES {
            let Some((limit, _)) = rest.char_indices().nth(WIDTH + WIDTH / 4) else { break };
            let cut = rest[..limit].rfind(' ').filter(|&space| space > limit / 2).unwrap_or(limit);
            if number == MOST_LINES {
                return self.line(format_args!("// {} …", &rest[..cut]));
            }
            self.line(format_args!("// {}", &rest[..cut]));
            rest = rest[cut..].trim_start();
        }
        self.line(format_args!("//{}{rest}", if rest.is_empty() { "" } else { " " }));
    }

    /// Writes a comment that divides the file into parts.
    pub(crate) fn heading(&mut self, title: &str) {
        self.blank();
        self.comment(format!("{:-<WIDTH$}", format!("---- {title} ")));
        self.blank();
    }

    /// Writes items with a comma after each, as many on a line as fit.
    pub(crate) fn list(&mut self, items: impl IntoIterator<Item = impl Display>) {
        let mut line = String::new();
        for item in items {
            let item = item.to_string();
            if !line.is_empty() && line.len() + item.len() > WIDTH {
                self.line(line.trim_end());
                line.clear();
            }
            line.extend([&item, ", "]);
        }
        if !line.is_empty() {
            self.line(line.trim_end());
        }
    }

    /// Writes other code at the current indentation.
    pub(crate) fn append(&mut self, other: &Self) {
        self.lines(&other.text);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// In bytes.
    pub(crate) fn len(&self) -> usize {
        self.text.len()
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    pub(crate) fn into_string(self) -> String {
        self.text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_cannot_become_code_or_documentation() {
        let mut code = Code::default();
        code.comment("/ a\nfn b() {}\r\u{202e}\u{1b}[2J");
        code.comment("!");
        assert_eq!(code.as_str(), "// / a\\nfn b() {}\\r\\u{202e}\\u{1b}[2J\n// !\n");
    }
}
