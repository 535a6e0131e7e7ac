//! Prints a body's arms as a function.

use std::collections::HashSet;

use super::Writer;
use super::arms::{Arm, BodyId, Effect, SpanId};
use super::built::Recipe;
use super::pattern::Test;
use super::sharing::Borrowing;
use crate::emit::{Code, text_literal as literal};
use crate::formats::jedit::mode::Anchor;
use crate::model::Optimize;
use crate::regex::{Function, Regex};
use crate::scan::ByteSet;

/// Where more arms than this share a first byte, the `match` looks at the second too.
const CROWD: usize = 12;
/// What `clippy::too_many_lines` allows.
const MOST_LINES: usize = 100;

impl Writer<'_, '_, '_> {
    /// `next` is the expression that moves to the byte to match.
    pub(super) fn function(&mut self, id: BodyId, next: &str) {
        let (arms, name) = (&self.program.bodies[id].arms, self.names.functions[id].clone());
        let head = format!("fn {name}(scan: &mut Scan<'_>)");
        if arms.is_empty() {
            self.print(&head, &format!("{next};\nscan.other();"));
        } else if let Some(borrowing) = self.borrowings.get(&id) {
            let code = self.dispatch(next, &borrowing.own, Some(borrowing));
            self.print(&head, code.as_str());
        } else if self.borrowings.values().any(|borrowing| borrowing.lender == id) {
            let shared = self.names.shared_functions[id].clone();
            self.print(&head, &format!("let byte = {next};\n{shared}(scan, byte);"));
            let code = self.dispatch("byte", arms, None);
            self.print(&format!("fn {shared}(scan: &mut Scan<'_>, byte: u8)"), code.as_str());
        } else {
            let code = self.dispatch(next, arms, None);
            self.print(&head, code.as_str());
        }
    }

    /// The function that opens spans with this body, if any arm will call it.
    pub(super) fn opener(&mut self, id: BodyId, skip: &str) {
        if self.passable.iter().any(|&span| self.program.spans[span].body == id) {
            let name = &self.names.openers[id];
            let head = format!("fn {name}(scan: &mut Scan<'_>, opened: &'static Span, end: Option<&[u8]>)");
            self.print(&head, &format!("scan.open_or_pass(opened, end, &{skip});"));
        }
    }

    fn print(&mut self, head: &str, body: &str) {
        self.out.import("jedit::Scan");
        self.out.code.blank();
        if body.lines().filter(|line| !line.trim_start().starts_with("//")).count() > MOST_LINES {
            self.out.code.line("#[allow(clippy::too_many_lines, reason = \"one arm for each rule\")]");
        }
        self.out.code.open(head);
        self.out.code.lines(body);
        self.out.code.close();
    }

    fn dispatch(&mut self, next: &str, arms: &[Arm<'_>], borrowing: Option<&Borrowing<'_>>) -> Code {
        let mut code = Code::default();
        let lent = borrowing
            .map(|borrowing| format!("{}(scan, byte)", self.names.shared_functions[borrowing.lender]));
        let unshared = borrowing.map_or(ByteSet::EMPTY, |borrowing| borrowing.unshared);
        if let Some(lent) = lent.as_ref().filter(|_| arms.is_empty() && unshared.is_empty()) {
            code.lines(&format!("let byte = {next};\n{lent};"));
            return code;
        }
        let crowded = crowded_bytes(arms);
        let paired = |first: &str, second: &str| {
            if crowded.is_empty() { first.to_owned() } else { format!("({first}, {second})") }
        };
        let texts: Vec<_> = arms.iter().map(|arm| (self.guard(arm), self.effect(arm.effect))).collect();
        let mut seen = HashSet::new();
        if texts.iter().any(|text| !text.0.is_empty() && !seen.insert(text)) {
            code.line("#[allow(clippy::match_same_arms, reason = \"one arm for each rule\")]");
        }
        code.open(format_args!("match {}", paired(next, "scan.second_byte()")));
        for (arm, (guard, effect)) in arms.iter().zip(&texts) {
            arm.sources.iter().for_each(|&source| code.comment(self.out.cite_text(source)));
            code.arm(&(arm_pattern(arm, crowded) + guard), effect);
        }
        if !unshared.is_empty() {
            code.arm(&paired(&unshared.pattern(), "_"), "scan.other()");
        }
        match lent {
            Some(lent) => code.arm(&paired("byte", "_"), &lent),
            None => code.arm("_", "scan.other()"),
        }
        code.close();
        code
    }

    /// What follows an arm's pattern, which may be nothing.
    fn guard(&mut self, arm: &Arm<'_>) -> String {
        let mut guards = Vec::new();
        guards.extend(arm.anchor.map(|anchor| anchor_guard(anchor, arm.marks_previous()).to_owned()));
        guards.extend(arm.key.map(|unit| format!("scan.upper_case_is({})", crate::emit::literal::hex(unit))));
        guards.extend(
            arm.prefix.map(|prefix| format!("scan.begins_with({})", literal::bytes(prefix.as_bytes()))),
        );
        guards.extend(self.test_guard(arm));
        let inside: Vec<String> =
            arm.within.iter().map(|&span| format!("scan.inside(&{})", self.names.spans[span])).collect();
        match inside.len() {
            0 => {}
            2.. if !guards.is_empty() => guards.insert(0, format!("({})", inside.join(" || "))),
            _ => guards.insert(0, inside.join(" || ")),
        }
        if guards.is_empty() { String::new() } else { format!(" if {}", guards.join(" && ")) }
    }

    fn test_guard(&mut self, arm: &Arm<'_>) -> Option<String> {
        Some(match &arm.test {
            Test::Literal(literal) if literal.is_one_byte() => return None,
            Test::Literal(literal) => {
                // `at` is inlined, which is faster and larger.
                let is_bytes = self.out.optimize != Optimize::Size
                    && !literal.text.contains(['\r', char::REPLACEMENT_CHARACTER]);
                let method = if literal.ignore_case {
                    "at_any_case"
                } else if is_bytes {
                    "at"
                } else {
                    "at_text"
                };
                format!("scan.{method}({})", literal::bytes(literal.text.as_bytes()))
            }
            Test::Escape(_) => "scan.at_escape()".to_owned(),
            Test::Built { ignore_case, .. } => format!("scan.at_built_end({ignore_case})"),
            Test::BuiltRegex(regex) => {
                let function = self.regexes.add("built end", regex, &[]);
                format!("scan.matches_built_end::<{}>({})", regex.slots().len(), adapted(&function, true))
            }
            Test::Regex(regex) => self.regex_guard(regex, arm.effect),
        })
    }

    fn regex_guard(&mut self, regex: &Regex, effect: Effect) -> String {
        let name = self.regex_name(regex, effect);
        if let Effect::Open(span) = effect
            && let Some(recipe) = Recipe::of(&self.program.spans[span])
        {
            self.out.import("jedit::Part");
            let function = self.regexes.add(&name, regex, &recipe.groups);
            return format!("scan.captures({}, &[{}])", adapted(&function, false), recipe.parts.join(", "));
        }
        let function = self.regexes.add(&name, regex, &[]);
        format!(
            "scan.matches{}({})",
            if function.uses_budget() { "_within_budget" } else { "" },
            path(&function)
        )
    }

    /// A regex is named for what it colours, and for the text that it begins with.
    fn regex_name(&self, regex: &Regex, effect: Effect) -> String {
        let paint = match effect {
            Effect::Seq(paint) | Effect::SeqInto(paint, _) => Some(paint),
            Effect::Open(span) => Some(self.program.spans[span].rule.paint),
            _ => None,
        };
        let role = paint
            .map_or_else(|| "end".to_owned(), |paint| self.out.grammar.palette.resolve(paint).1.to_string());
        format!("{role} {}", crate::emit::ident::spell(regex.literal_prefix().text.as_bytes()))
    }

    fn effect(&mut self, effect: Effect) -> String {
        let mut name = |paint| self.out.paint_text(paint);
        let step = match effect {
            Effect::SkipEscape => "skip_escape()".to_owned(),
            Effect::Close => "close()".to_owned(),
            Effect::Seq(paint) => format!("seq({})", name(paint)),
            Effect::SeqInto(paint, body) => {
                format!("seq_into({}, &{})", name(paint), self.names.bodies[body])
            }
            Effect::Open(span) if self.passable.contains(&span) => return self.pass(span),
            Effect::Open(span) => format!("open(&{})", self.names.spans[span]),
            Effect::MarkFollowing { paint, mark } => {
                format!("mark_following({}, {})", name(paint), name(mark))
            }
            Effect::MarkPrevious { paint, mark } => format!("mark_previous({}, {})", name(paint), name(mark)),
        };
        format!("scan.{step}")
    }

    fn pass(&self, id: SpanId) -> String {
        let span = &self.program.spans[id];
        let end = match span.end.as_ref().map(|end| &end.test) {
            Some(Test::Literal(end)) => format!("Some({})", literal::bytes(end.text.as_bytes())),
            _ => "None".to_owned(),
        };
        format!("{}(scan, &{}, {end})", self.names.openers[span.body], self.names.spans[id])
    }
}

fn arm_pattern(arm: &Arm<'_>, crowded: ByteSet) -> String {
    let first = arm.bytes.pattern();
    if crowded.is_empty() {
        return first;
    }
    let second = arm.bytes.iter().try_fold(ByteSet::EMPTY, |all, byte| Some(all | arm.second_bytes(byte)?));
    let second = second.filter(|second| arm.bytes.intersects(crowded) && !second.is_empty());
    format!("({first}, {})", second.map_or_else(|| "_".to_owned(), |second| second.pattern()))
}

fn anchor_guard(anchor: Anchor, marks_previous: bool) -> &'static str {
    match (anchor, marks_previous) {
        (Anchor::LineStart, false) => "scan.at_line_start()",
        (Anchor::LineStart, true) => "scan.word_at_line_start()",
        (Anchor::WhitespaceEnd, false) => "scan.at_indent()",
        (Anchor::WhitespaceEnd, true) => "scan.word_at_indent()",
        (Anchor::WordStart, _) => "scan.at_word_start()",
    }
}

fn crowded_bytes(arms: &[Arm<'_>]) -> ByteSet {
    let mut counts = [0; 256];
    for arm in arms.iter().filter(|arm| arm.bytes.len() <= CROWD) {
        arm.bytes.iter().for_each(|byte| counts[usize::from(byte)] += 1);
    }
    ByteSet::matching(|byte| counts[usize::from(byte)] > CROWD)
}

fn path(function: &Function) -> String {
    function.call("", "", "").split('(').next().unwrap_or_default().to_owned()
}

/// The function as one that takes a text and a budget, and slots if `with_slots`.
pub(super) fn adapted(function: &Function, with_slots: bool) -> String {
    if function.uses_budget() && function.uses_slots() == with_slots {
        return path(function);
    }
    let budget = if function.uses_budget() { "budget" } else { "_" };
    let slots = if function.uses_slots() {
        ", slots"
    } else if with_slots {
        ", _"
    } else {
        ""
    };
    format!("|text, {budget}{slots}| {}", function.call("text", "budget", "slots"))
}
