//! A part of a generated file that has been printed.

use std::fmt::{Display, Write};

use proc_macro2::TokenStream;
use quote::quote;

use super::layout;
pub(crate) use super::layout::WIDTH;

/// Items and comments, in order. Each item is printed as it is added, so that only one is ever held as a tree.
#[derive(Clone, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(crate) struct Code {
    text: String,
    depth: usize,
}

impl Code {
    /// Adds an item, or several that belong together, after an empty line.
    pub(crate) fn item(&mut self, items: TokenStream) {
        if !items.is_empty() {
            self.blank();
            self.lines(&layout::print(items));
        }
    }

    /// Adds a module that holds `body`. `declare` gives the module, with its argument between the braces.
    pub(crate) fn module(&mut self, declare: impl FnOnce(TokenStream) -> TokenStream, body: &Self) {
        let placeholder = quote!(
            struct Body;
        );
        let (module, placeholder) = (layout::print(declare(placeholder.clone())), layout::print(placeholder));
        self.blank();
        for line in module.lines() {
            if line.trim() == placeholder.trim() {
                self.depth += 1;
                self.append(body);
                self.depth -= 1;
            } else {
                self.line(line);
            }
        }
    }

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
        layout::comment_lines(text.as_ref()).iter().for_each(|line| self.line(line));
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
