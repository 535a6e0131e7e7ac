//! Writes the function that chooses a context's keyword: a `match` on the first byte.

use std::collections::{BTreeMap, BTreeSet};

use super::order::{Item, Order};
use super::{Emitter, function, grouped, return_if};
use crate::diagnostics::Problem;
use crate::emit::{Code, Words, ident};
use crate::formats::mc::Keyword;
use crate::model::Optimize;
use crate::scan::ByteSet;

/// An arm with more rules gets functions of its own: an unoptimised build gives every rule its own stack slots.
const MOST_IN_ARM: usize = 8;
const MOST_IN_FUNCTION: usize = 60;
const SIGNATURE: &str = "(text: &mut Text<'_>, at: Offset) -> Option<Hit>";

/// What was written for a context's keywords.
#[derive(Default)]
pub(super) struct Written {
    pub(super) function: Option<String>,
    /// The constant for each item that is a table.
    pub(super) tables: BTreeMap<usize, String>,
}

/// The code for one item.
#[derive(Eq, Ord, PartialEq, PartialOrd)]
enum Attempt {
    /// A statement that returns if the item matches.
    Test(String),
    /// The hit, for an item that the first byte decides.
    Sure(String),
}

/// One step of an arm, under the place and text of each rule that it stands for.
type Cited<'a> = (Vec<&'a str>, &'a Attempt);

impl Emitter<'_, '_> {
    pub(super) fn keywords(
        &mut self,
        context: usize,
        order: &Order<'_>,
        code: &mut Code,
    ) -> Result<Written, Problem> {
        let mut written = Written::default();
        self.cite_unused(context, order, code);
        if order.used.is_empty() {
            return Ok(written);
        }
        self.out.import("mc::Hit");
        let name = self.name_in(context, "keyword", ident::snake);
        let mut helpers = Code::default();
        let mut attempts = BTreeMap::new();
        for &index in &order.used {
            let attempt = match &order.items[index] {
                item @ Item::Rule(keyword) => (self.out.cite_text(keyword.span), self.attempt(item, keyword)),
                Item::Table(words) => {
                    let (constant, comment) = self.table(context, words, &mut helpers)?;
                    let test = return_if("hit", &format!("text.lookup(at, &{constant})"), "Some(hit)");
                    written.tables.insert(index, constant);
                    (comment, Attempt::Test(test))
                }
            };
            attempts.insert(index, attempt);
        }
        let body = self.dispatch(context, order, &attempts, &mut helpers)?;

        code.comment(self.out.cite_text(self.syntax.contexts[context].span));
        function(&format!("fn {name}{SIGNATURE}"), &body, code);
        code.blank();
        code.append(&helpers);
        written.function = Some(name);
        Ok(written)
    }

    fn cite_unused(&self, context: usize, order: &Order<'_>, code: &mut Code) {
        let kept: BTreeSet<_> = order
            .used
            .iter()
            .flat_map(|&index| order.items[index].keywords())
            .map(|kept| kept.span)
            .collect();
        let keywords = &self.syntax.contexts[context].keywords;
        if kept.len() < keywords.len() {
            code.comment("These rules can never win, and have no code:");
            let unused = keywords.iter().filter(|keyword| !kept.contains(&keyword.span));
            unused.for_each(|keyword| code.comment(format!("    {}", self.out.cite_text(keyword.span))));
            code.blank();
        }
    }

    fn attempt(&mut self, item: &Item<'_>, keyword: &Keyword) -> Attempt {
        let (pattern, paint) = (&keyword.pattern, self.out.paint_text(keyword.paint));
        if self.out.optimize != Optimize::Off && item.single_byte().is_some() {
            return Attempt::Sure(format!("Hit::plain(at + 1, {paint})"));
        }
        let shape = if pattern.ends_in_line_feed() {
            "line"
        } else if pattern.shortest() == 0 || pattern.can_take_line_feed() {
            "irregular"
        } else {
            "plain"
        };
        let matcher = self.matcher(pattern, keyword.span, true);
        Attempt::Test(return_if("end", &matcher, &format!("Hit::{shape}(end, {paint})")))
    }

    /// Writes the constant for a table. Gives its name, and a comment that says where its words are from.
    fn table(
        &mut self,
        context: usize,
        words: &[&Keyword],
        code: &mut Code,
    ) -> Result<(String, String), Problem> {
        let first = words[0];
        let paints =
            words.iter().filter_map(|word| Some((word.pattern.word()?.to_owned(), word.paint))).collect();
        let table = self
            .out
            .keywords(&self.spaced_name(context), Words { paints, ignore_case: self.syntax.ignore_case })?;
        let [left, right] =
            [first.pattern.left, first.pattern.right].map(|word| self.word_set(word.unwrap_or_default()));
        let name = self.name_in(context, "words", ident::screaming);
        self.out.import("mc::Words");
        let longest = words.iter().map(|word| word.pattern.shortest()).max().unwrap_or(0);
        let fields = format!("table: &{table}, left: {left}, right: {right}, longest: {longest}");
        code.line(format_args!("const {name}: Words = Words {{ {fields} }};"));

        let file = self.out.grammar.sources.get(first.span.file).file_name();
        Ok((name, format!("{file}: the `keyword whole` rules of {table}")))
    }

    /// Bytes share an arm if its code is the same, as it is for operators of one colour.
    fn dispatch(
        &mut self,
        context: usize,
        order: &Order<'_>,
        attempts: &BTreeMap<usize, (String, Attempt)>,
        helpers: &mut Code,
    ) -> Result<Code, Problem> {
        let live = (0..=u8::MAX).zip(&order.by_byte).filter(|(_, items)| !items.is_empty());
        let code_of = |items: &[usize]| items.iter().map(|index| &attempts[index].1).collect::<Vec<_>>();
        let arms = grouped(live.map(|(byte, items)| (byte, code_of(items))));
        let falls_through = arms.iter().any(|(_, steps)| matches!(steps.last(), Some(Attempt::Test(_))));
        // A `match` that cannot fall through is the function's value.
        let (exit, end) = if falls_through { ("return ", ";") } else { ("", "") };

        let mut body = Code::default();
        body.open("match text.byte(at)");
        for (bytes, steps) in &arms {
            let cited = |(place, &step)| {
                let items: BTreeSet<_> =
                    bytes.iter().map(|&byte| order.by_byte[usize::from(byte)][place]).collect();
                (items.iter().map(|index| attempts[index].0.as_str()).collect(), step)
            };
            let steps: Vec<Cited<'_>> = steps.iter().enumerate().map(cited).collect();
            let head = ByteSet::of(bytes).pattern();
            if let [(comments, Attempt::Sure(hit))] = &steps[..] {
                comments.iter().for_each(|comment| body.comment(comment));
                body.line(format_args!("{head} => {exit}{hit},"));
                continue;
            }
            body.open(format_args!("{head} =>"));
            let (tests, sure) =
                steps.split_at(steps.partition_point(|step| matches!(step.1, Attempt::Test(_))));
            if tests.len() <= MOST_IN_ARM {
                write_steps(tests, (exit, end), &mut body);
            } else {
                self.outline(context, bytes[bytes.len() - 1], tests, &mut body, helpers);
            }
            write_steps(sure, (exit, end), &mut body);
            body.close();
            self.check_size(&body)?;
            self.check_size(helpers)?;
        }
        if order.by_byte.iter().any(Vec::is_empty) {
            body.line(format_args!("_ => {exit}None,"));
        }
        body.close();
        if falls_through {
            body.line("None");
        }
        Ok(body)
    }

    /// Moves an arm's tests to functions, and calls those.
    fn outline(&mut self, context: usize, byte: u8, tests: &[Cited<'_>], arm: &mut Code, helpers: &mut Code) {
        for part in tests.chunks(MOST_IN_FUNCTION) {
            let name = self.name_in(context, &format!("keyword at {}", ident::spell(&[byte])), ident::snake);
            arm.lines(&return_if("hit", &format!("{name}(text, at)"), "Some(hit)"));
            let mut body = Code::default();
            write_steps(part, ("return ", ";"), &mut body);
            body.line("None");
            helpers.blank();
            function(&format!("fn {name}{SIGNATURE}"), &body, helpers);
        }
    }
}

fn write_steps(steps: &[Cited<'_>], (exit, end): (&str, &str), code: &mut Code) {
    for (comments, step) in steps {
        comments.iter().for_each(|comment| code.comment(comment));
        match step {
            Attempt::Test(test) => code.lines(test),
            Attempt::Sure(hit) => code.line(format_args!("{exit}{hit}{end}")),
        }
    }
}
