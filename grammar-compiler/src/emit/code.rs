//! A part of a generated file that has been printed.

use proc_macro2::TokenStream;
use quote::quote;

use super::layout::{self, WIDTH};

/// Items and comments, in order. Each item is printed as it is added, so that only one is ever held as a tree.
#[derive(Clone, Debug, Default)]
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

    fn line(&mut self, line: &str) {
        self.text.extend(std::iter::repeat_n("    ", self.depth).chain([line, "\n"]));
    }

    /// Adds lines that are already indented among themselves.
    fn lines(&mut self, lines: &str) {
        for line in lines.lines() {
            if line.is_empty() { self.text.push('\n') } else { self.line(line) }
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

    #[cfg(test)]
    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    pub(crate) fn into_string(self) -> String {
        self.text
    }
}
