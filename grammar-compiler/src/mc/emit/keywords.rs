//! Writes the function that chooses a context's keyword: a `match` on the first byte.

use std::collections::BTreeMap;

use super::order::{Item, Order};
use super::{Emitter, function, grouped};
use crate::byte_set::ByteSet;
use crate::diagnostic::Problem;
use crate::emit::{Code, Words};
use crate::ident;
use crate::mc::Keyword;

/// An arm with more rules gets a function of its own. An unoptimised build gives every rule its own stack slots.
const MOST_IN_ARM: usize = 8;
const MOST_IN_FUNCTION: usize = 90;
const SIGNATURE: &str = "(text: &mut Text<'_>, at: Offset) -> Option<Hit>";

/// What was written for a context's keywords.
#[derive(Default)]
pub(super) struct Written {
    pub(super) function: Option<String>,
    /// The constant for each item that is a table.
    pub(super) tables: BTreeMap<usize, String>,
}

/// A way to try an item, and the comment that says where it is from.
struct Attempt {
    comment: String,
    code: String,
}

impl Emitter<'_, '_> {
    pub(super) fn keywords(
        &mut self,
        context: usize,
        order: &Order<'_>,
        code: &mut Code,
    ) -> Result<Written, Problem> {
        let mut written = Written::default();
        if order.items.is_empty() {
            return Ok(written);
        }
        self.out.import("mc::Hit");
        let name = self.name_in(context, "keyword", ident::snake);
        let mut helpers = Code::default();
        let mut attempts = BTreeMap::new();
        for index in order.by_byte.iter().flatten().copied().collect::<std::collections::BTreeSet<_>>() {
            let attempt = match &order.items[index] {
                item @ Item::Rule(keyword) => self.attempt(keyword, self.is_sure(item)),
                Item::Table(words) => {
                    let (constant, attempt) = self.table(context, words, &mut helpers)?;
                    written.tables.insert(index, constant);
                    attempt
                }
            };
            attempts.insert(index, attempt);
        }

        // Bytes share an arm if its code is the same, as it is for operators of one colour.
        let live = (0..=u8::MAX).zip(&order.by_byte).filter(|(_, items)| !items.is_empty());
        let by_code =
            |items: &[usize]| items.iter().map(|index| attempts[index].code.as_str()).collect::<Vec<_>>();
        let mut body = Code::default();
        body.open("match text.byte(at)");
        let (mut covered, mut falls_through) = (ByteSet::EMPTY, false);
        for (bytes, lines) in grouped(live.map(|(byte, items)| (byte, by_code(items)))) {
            let comments = |place: usize| {
                let items: std::collections::BTreeSet<_> =
                    bytes.iter().map(|&byte| order.by_byte[usize::from(byte)][place]).collect();
                items.into_iter().map(|index| attempts[&index].comment.as_str()).collect()
            };
            let rules: Vec<(Vec<&str>, &str)> =
                lines.iter().enumerate().map(|(place, &line)| (comments(place), line)).collect();
            falls_through |= self.arm(context, &bytes, &rules, &mut body, &mut helpers);
            covered |= ByteSet::of(&bytes);
            self.check_size(&body)?;
            self.check_size(&helpers)?;
        }
        if covered != ByteSet::ALL {
            body.line("_ => return None,");
        }
        body.close();
        if falls_through {
            body.line("None");
        } else {
            body = as_expression(&body);
        }

        code.comment(self.out.cite(self.syntax.contexts[context].span));
        function(&format!("fn {name}{SIGNATURE}"), &body, code);
        code.blank();
        code.append(&helpers);
        written.function = Some(name);
        Ok(written)
    }

    /// Whether the first byte is all there is to test.
    fn is_sure(&self, item: &Item<'_>) -> bool {
        self.out.optimize != crate::Optimize::Off && item.single_byte().is_some()
    }

    fn attempt(&mut self, keyword: &Keyword, is_sure: bool) -> Attempt {
        let (pattern, paint) = (&keyword.pattern, self.out.paint(keyword.paint));
        let shape = if pattern.ends_in_line_feed() {
            "line"
        } else if pattern.shortest() == 0 || pattern.can_take_line_feed() {
            "irregular"
        } else {
            "plain"
        };
        let code = if is_sure {
            format!("return Hit::plain(at + 1, {paint})")
        } else {
            let matcher = self.matcher(pattern, keyword.span, true);
            format!("if let Some(end) = {matcher} {{ return Hit::{shape}(end, {paint}); }}")
        };
        Attempt { comment: self.out.cite(keyword.span), code }
    }

    /// Writes the constant for a table, and gives its name.
    fn table(
        &mut self,
        context: usize,
        words: &[&Keyword],
        code: &mut Code,
    ) -> Result<(String, Attempt), Problem> {
        let (first, last) = (words[0], words[words.len() - 1]);
        let paints =
            words.iter().filter_map(|word| Some((word.pattern.word()?.to_owned(), word.paint))).collect();
        let table = self
            .out
            .keywords(&self.spaced_name(context), Words { paints, ignore_case: self.syntax.ignore_case })?;
        let [left, right] =
            [first.pattern.left, first.pattern.right].map(|word| self.word_set(word.unwrap_or_default()));
        let name = self.name_in(context, "words", ident::screaming);
        self.out.import("mc::Words");
        code.blank();
        code.line(format_args!(
            "const {name}: Words = Words {{ table: &{table}, left: {left}, right: {right} }};"
        ));

        let (place, last_line) =
            (self.out.grammar.sources.place(first.span), self.out.grammar.location(last.span).line());
        let comment = format!("{place} to {last_line}: the {} `keyword whole` rules of {table}", words.len());
        let code = format!("if let Some(hit) = text.lookup(at, &{name}) {{ return Some(hit); }}");
        Ok((name, Attempt { comment, code }))
    }

    /// Returns whether control can reach the arm's end.
    fn arm(
        &mut self,
        context: usize,
        bytes: &[u8],
        rules: &[(Vec<&str>, &str)],
        body: &mut Code,
        helpers: &mut Code,
    ) -> bool {
        let head = ByteSet::of(bytes).pattern();
        let (sure, tried) = match rules.split_last() {
            Some((last, tried)) if last.1.starts_with("return") => (Some(last), tried),
            _ => (None, rules),
        };
        if let (Some((comments, action)), []) = (sure, tried) {
            comments.iter().for_each(|comment| body.comment(comment));
            body.line(format_args!("{head} => {action},"));
            return false;
        }
        body.open(format_args!("{head} =>"));
        if tried.len() <= MOST_IN_ARM {
            write_rules(tried, body);
        } else {
            for part in tried.chunks(MOST_IN_FUNCTION) {
                let what = format!("keyword at {}", ident::spell(&bytes[bytes.len() - 1..]));
                let name = self.name_in(context, &what, ident::snake);
                body.line(format_args!("if let Some(hit) = {name}(text, at) {{ return Some(hit); }}"));
                helpers.blank();
                helpers.open(format_args!("fn {name}{SIGNATURE}"));
                write_rules(part, helpers);
                helpers.line("None");
                helpers.close();
            }
        }
        if let Some((comments, action)) = sure {
            comments.iter().for_each(|comment| body.comment(comment));
            body.line(format_args!("{action};"));
        }
        body.close();
        sure.is_none()
    }
}

fn write_rules(rules: &[(Vec<&str>, &str)], code: &mut Code) {
    for (comments, line) in rules {
        comments.iter().for_each(|comment| code.comment(comment));
        code.line(line);
    }
}

/// A `match` that never falls through is the function's value, so its arms end without `return`.
fn as_expression(body: &Code) -> Code {
    let mut expression = Code::default();
    for line in body.as_str().lines() {
        let (indentation, code) = line.split_at(line.len() - line.trim_start().len());
        match (code.strip_prefix("return "), code.rsplit_once(" => return ")) {
            (Some(value), _) => expression.line(format_args!("{indentation}{}", value.trim_end_matches(';'))),
            (_, Some((head, value))) if code.ends_with(',') && !code.starts_with("//") => {
                expression.line(format_args!("{indentation}{head} => {value}"));
            }
            _ => expression.line(line),
        }
    }
    expression
}
