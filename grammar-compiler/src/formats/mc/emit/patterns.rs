//! Compiles patterns to straight-line code, and decides which of their scans must be remembered.

use std::collections::BTreeMap;

use super::Emitter;
use crate::diagnostics::Span;
use crate::emit::{Code, ident, text_literal as literal};
use crate::formats::mc::pattern::{Pattern, Plus, Step};
use crate::formats::mc::words::is_marker;
use crate::scan::ByteSet;

const GUIDE: &str = "Each function gives the end of a match that starts at `at`. A scan that names a `Slot` keeps its \
    result there, so that no text is scanned twice.";

#[derive(Default)]
pub(super) struct Matchers {
    /// Each function's name, by its body.
    names: BTreeMap<Code, String>,
    code: Code,
    /// A scan, after the steps that must come before it for its starts to keep rising.
    slots: BTreeMap<Vec<Step>, usize>,
}

impl Matchers {
    pub(super) fn slots(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn write(&self, code: &mut Code) {
        if !self.code.is_empty() {
            code.heading("Patterns");
            code.comment(GUIDE);
            code.blank();
            code.append(&self.code);
        }
    }
}

/// An expression for the offset after a step.
enum Link {
    /// An `Option<Offset>`.
    MayFail(String),
    Sure(String),
    /// A run, and the byte that it gives back.
    GivesBack(String, u8),
}

impl Emitter<'_, '_> {
    /// An expression for the end of a match at `at`, as an `Option`.
    pub(super) fn matcher(&mut self, pattern: &Pattern, rule: Span, is_keyword: bool) -> String {
        if let (Some(bytes), Some(word), false) = (pattern.literal(), pattern.left, pattern.line_start)
            && pattern.right == pattern.left
            && !bytes.contains(&b'\n')
        {
            return format!("text.whole(at, {}, {})", literal::bytes(bytes), self.word_set(word));
        }
        let links = self.links(pattern, is_keyword);
        match &links[..] {
            [Link::MayFail(only)] => return only.clone(),
            [Link::MayFail(first), Link::MayFail(second)] if pattern.literal().is_some() => {
                return format!("{first}.and_then(|at| {second})");
            }
            _ => {}
        }

        let body = body(&links);
        if !self.matchers.names.contains_key(&body) {
            let name = self.out.names.claim(ident::snake(&format!("match {}", spell(pattern))));
            let code = &mut self.matchers.code;
            code.blank();
            code.comment(self.out.cite_text(rule));
            super::function(
                &format!("fn {name}(text: &mut Text<'_>, at: Offset) -> Option<Offset>"),
                &body,
                code,
            );
            self.matchers.names.insert(body.clone(), name);
        }
        format!("{}(text, at)", self.matchers.names[&body])
    }

    fn links(&mut self, pattern: &Pattern, is_keyword: bool) -> Vec<Link> {
        let mut links = Vec::new();
        links.extend(pattern.line_start.then(|| Link::MayFail("text.line_start(at)".to_owned())));
        links.extend(
            pattern.left.map(|word| Link::MayFail(format!("text.word_start(at, {})", self.word_set(word)))),
        );
        let line_feed = ByteSet::of(b"\n");
        let mut restarts = Restarts::of(pattern);
        for (index, step) in pattern.steps.iter().enumerate() {
            let slot = if step.scans() { self.slot(pattern, index, &mut restarts) } else { String::new() };
            let mut run = |set: ByteSet| {
                let method = if set.contains(b'\n') { "run_of_lines" } else { "run" };
                format!("text.{method}(at, {}, {slot})", self.set(set))
            };
            match step {
                Step::Literal(bytes) => links.push(plain_bytes(bytes)),
                Step::One(set) => links.push(Link::MayFail(format!("text.one_of(at, {})", self.set(*set)))),
                Step::Run { set, give_back: Some(byte) } => links.push(Link::GivesBack(run(*set), *byte)),
                Step::Run { set, .. } | Step::FinalPlus(set) => links.push(Link::Sure(run(*set))),
                Step::Star { stop, barriers } if *barriers == line_feed => {
                    links.push(Link::MayFail(format!("text.through(at, {}, {slot})", literal::byte(*stop))));
                }
                Step::Star { stop, .. } => {
                    links.extend([Link::Sure(run(passed_by(pattern, step))), plain_bytes(&[*stop])])
                }
                Step::FinalStar(word) if word.contains(b'\n') => {
                    links.push(Link::Sure(run(*word - line_feed)));
                    links.push(Link::MayFail(format!("text.one_of(at, {})", self.set(!*word))));
                }
                Step::FinalStar(word) => links.push(Link::Sure(run(*word) + " + 1")),
                Step::Plus(Plus { stop, ends, barriers }) => {
                    let (stop, ends, barriers) = (literal::byte(*stop), self.set(*ends), self.set(*barriers));
                    links.push(Link::MayFail(format!(
                        "text.through_last(at, {stop}, {ends}, {barriers}, {slot})"
                    )));
                }
            }
        }
        links.extend(
            pattern.right.map(|word| Link::MayFail(format!("text.word_end(at, {})", self.word_set(word)))),
        );
        if is_keyword && pattern.can_end_at_start() {
            links.push(Link::MayFail("text.past_start(at)".to_owned()));
        }
        links
    }

    fn slot(&mut self, pattern: &Pattern, index: usize, restarts: &mut Restarts) -> String {
        self.out.import("mc::Slot");
        let (before, step) = (&pattern.steps[..index], &pattern.steps[index]);
        // Past the limit there is an error to come, and more keys would only cost memory.
        if !restarts.within(passed_by(pattern, step))
            || self.matchers.slots() > crate::diagnostics::limits::MC_MEMOS
        {
            return "Slot::NONE".to_owned();
        }
        let mut key = if before.iter().any(Step::scans) { before.to_vec() } else { Vec::new() };
        key.push(if let Step::Run { set, .. } = step {
            Step::Run { set: *set, give_back: None }
        } else {
            step.clone()
        });
        let next = self.matchers.slots.len();
        format!("Slot({})", self.matchers.slots.entry(key).or_insert(next))
    }
}

/// Follows a pattern's scans, to tell whether it can start again in the text that they have passed.
struct Restarts {
    /// Sets that every match has a byte of, at a fixed distance from its start.
    anchors: Vec<ByteSet>,
}

impl Restarts {
    fn of(pattern: &Pattern) -> Self {
        let mut anchors: Vec<ByteSet> = pattern.left.map(|word| !word).into_iter().collect();
        anchors.extend(pattern.line_start.then(|| ByteSet::of(b"\n")));
        for step in pattern.steps.iter().take_while(|step| !step.scans()) {
            let taken = pattern.taken_by(step);
            match step {
                Step::Literal(_) => {
                    anchors.extend(taken.iter().map(|byte| ByteSet::of(&[byte]).either_case()))
                }
                _ => anchors.push(taken),
            }
        }
        Self { anchors }
    }

    fn within(&mut self, passed: ByteSet) -> bool {
        self.anchors.retain(|anchor| !anchor.intersects(passed));
        self.anchors.is_empty()
    }
}

/// The bytes that a scan goes on after.
fn passed_by(pattern: &Pattern, step: &Step) -> ByteSet {
    match step {
        Step::Star { stop, barriers } => !*barriers - pattern.set(&[*stop]),
        Step::FinalStar(word) => *word - ByteSet::of(b"\n"),
        Step::Plus(plus) => !plus.barriers,
        _ => pattern.taken_by(step),
    }
}

fn plain_bytes(bytes: &[u8]) -> Link {
    let method = if bytes.contains(&b'\n') { "lines" } else { "literal" };
    Link::MayFail(format!("text.{method}(at, {})", literal::bytes(bytes)))
}

fn body(links: &[Link]) -> Code {
    let mut body = Code::default();
    for (index, link) in links.iter().enumerate() {
        let (value, may_fail) = match link {
            Link::MayFail(value) => (value.clone(), true),
            Link::Sure(value) => (value.clone(), false),
            Link::GivesBack(run, byte) => {
                body.line(format_args!("let end = {run};"));
                (format!("text.give_back(at, end, {})", literal::byte(*byte)), false)
            }
        };
        body.line(match (index + 1 == links.len(), may_fail) {
            (true, true) => value,
            (true, false) => format!("Some({value})"),
            (false, true) => format!("let at = {value}?;"),
            (false, false) => format!("let at = {value};"),
        });
    }
    body
}

/// Words for a pattern's name: its plain bytes if it has any that can be named, or else what its sets hold.
pub(super) fn spell(pattern: &Pattern) -> String {
    let mut plain = Vec::new();
    for step in &pattern.steps {
        match step {
            Step::Literal(bytes) => plain.extend(bytes),
            Step::Star { stop, .. } | Step::Plus(Plus { stop, .. }) => plain.extend([b' ', *stop]),
            _ => plain.push(b' '),
        }
    }
    let members: Vec<u8> = pattern.written.iter().copied().filter(|&byte| !is_marker(byte)).take(3).collect();
    let names = [ident::spell(&plain), ident::spell(&members)];
    names.into_iter().find(|name| !name.is_empty()).unwrap_or_else(|| "blank".to_owned())
}
