//! Compiles patterns to straight-line code, and decides which of their scans must be remembered.

use std::collections::BTreeMap;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{Emitter, allow_length};
use crate::diagnostics::{Problem, Span, limits};
use crate::emit::{ident, literal};
use crate::formats::mc::pattern::{Pattern, Plus, Step};
use crate::formats::mc::words::is_marker;
use crate::scan::ByteSet;

const GUIDE: &str = "\
    Each function gives the end of a match that starts at `at`. A scan that names a slot keeps its result
    there, so that no text is scanned twice.";

/// The functions and slots that the code has mentioned.
#[derive(Default)]
pub(super) struct Matchers {
    names: BTreeMap<Vec<Call>, Ident>,
    /// In the order of their first mention, each with the first rule that has it.
    functions: Vec<(Ident, Vec<Call>, Span)>,
    /// By a scan, after the steps that must come before it for its starts to keep rising.
    slot_names: BTreeMap<Vec<Step>, Ident>,
    /// In the order of their numbers.
    slots: Vec<Ident>,
}

impl Matchers {
    pub(super) fn slots(&self) -> usize {
        self.slots.len()
    }
}

/// How a pattern is matched. Equal values are printed as equal code.
#[derive(Eq, Ord, PartialEq, PartialOrd)]
pub(super) enum Matcher {
    /// Plain bytes, with no byte of the set before or after them.
    Whole(Vec<u8>, ByteSet),
    /// One or two calls that can fail, written in place.
    Inline(Vec<Call>),
    Function(Ident),
}

/// A call of the runtime's `Text`, which takes an offset and gives the one after what it matched.
#[derive(Clone, Eq, Ord, PartialEq, PartialOrd)]
pub(super) enum Call {
    LineStart,
    WordStart(ByteSet),
    Bytes(Vec<u8>),
    OneOf(ByteSet),
    Run(ByteSet, Slot, RunEnd),
    Through(u8, Slot),
    ThroughLast(Plus, Slot),
    WordEnd(ByteSet),
    PastStart,
}

/// The constant for the place where a scan remembers its result, if it must.
type Slot = Option<Ident>;

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub(super) enum RunEnd {
    Exact,
    /// If the run's last byte is this one, it is left for the next call.
    GivesBack(u8),
    OneMore,
}

impl Call {
    fn can_fail(&self) -> bool {
        !matches!(self, Self::Run(..))
    }
}

/// Choosing the calls.
impl Emitter<'_, '_> {
    pub(super) fn matcher(&mut self, pattern: &Pattern, rule: Span, is_keyword: bool) -> Matcher {
        if let (Some(bytes), Some(word), false) = (pattern.literal(), pattern.left, pattern.line_start)
            && pattern.right == pattern.left
            && !bytes.contains(&b'\n')
        {
            return Matcher::Whole(bytes.to_vec(), word);
        }
        let calls = self.calls(pattern, is_keyword);
        let most_inline = if pattern.literal().is_some() { 2 } else { 1 };
        if calls.len() <= most_inline && calls.iter().all(Call::can_fail) {
            return Matcher::Inline(calls);
        }
        let name = self.matchers.names.entry(calls).or_insert_with_key(|calls| {
            let name = self.out.names.ident(ident::snake(&format!("match {}", spell(pattern))));
            self.matchers.functions.push((name.clone(), calls.clone(), rule));
            name
        });
        Matcher::Function(name.clone())
    }

    fn calls(&mut self, pattern: &Pattern, is_keyword: bool) -> Vec<Call> {
        let mut calls = Vec::new();
        calls.extend(pattern.line_start.then_some(Call::LineStart));
        calls.extend(pattern.left.map(Call::WordStart));
        let line_feed = ByteSet::of(b"\n");
        let mut restarts = Restarts::of(pattern);
        for (index, step) in pattern.steps.iter().enumerate() {
            let slot = if step.scans() { self.slot(pattern, index, &mut restarts) } else { None };
            match *step {
                Step::Literal(ref bytes) => calls.push(Call::Bytes(bytes.clone())),
                Step::One(set) => calls.push(Call::OneOf(set)),
                Step::Run { set, give_back } => {
                    calls.push(Call::Run(set, slot, give_back.map_or(RunEnd::Exact, RunEnd::GivesBack)));
                }
                Step::FinalPlus(set) => calls.push(Call::Run(set, slot, RunEnd::Exact)),
                Step::Star { stop, barriers } if barriers == line_feed => {
                    calls.push(Call::Through(stop, slot))
                }
                Step::Star { stop, .. } => {
                    calls.extend([
                        Call::Run(passed_by(pattern, step), slot, RunEnd::Exact),
                        Call::Bytes(vec![stop]),
                    ]);
                }
                Step::FinalStar(word) if word.contains(b'\n') => {
                    calls.extend([Call::Run(word - line_feed, slot, RunEnd::Exact), Call::OneOf(!word)]);
                }
                Step::FinalStar(word) => calls.push(Call::Run(word, slot, RunEnd::OneMore)),
                Step::Plus(ref plus) => calls.push(Call::ThroughLast(plus.clone(), slot)),
            }
        }
        calls.extend(pattern.right.map(Call::WordEnd));
        calls.extend((is_keyword && pattern.can_end_at_start()).then_some(Call::PastStart));
        calls
    }

    /// A slot that no pattern uses.
    pub(super) fn own_slot(&mut self, name: Ident) -> Ident {
        self.out.import("mc::Slot");
        self.matchers.slots.push(name.clone());
        name
    }

    fn slot(&mut self, pattern: &Pattern, index: usize, restarts: &mut Restarts) -> Slot {
        let (before, step) = (&pattern.steps[..index], &pattern.steps[index]);
        // Past the limit there is an error to come, and more keys would only cost memory.
        if !restarts.within(passed_by(pattern, step)) || self.matchers.slots() > limits::MC_MEMOS {
            return None;
        }
        let mut key = if before.iter().any(Step::scans) { before.to_vec() } else { Vec::new() };
        key.push(match *step {
            Step::Run { set, .. } => Step::Run { set, give_back: None },
            _ => step.clone(),
        });
        let name = self.matchers.slot_names.entry(key).or_insert_with(|| {
            let name = self.out.names.ident(ident::screaming(&format!("slot for {}", spell(pattern))));
            self.matchers.slots.push(name.clone());
            name
        });
        Some(name.clone())
    }
}

/// Printing them.
impl Emitter<'_, '_> {
    /// An expression for the end of a match at `at`, as an `Option`.
    pub(super) fn matcher_call(&mut self, matcher: &Matcher) -> TokenStream {
        match matcher {
            Matcher::Whole(bytes, word) => {
                let (bytes, word) = (literal::bytes(bytes), self.word_set(*word));
                quote!(text.whole(at, #bytes, &#word))
            }
            Matcher::Inline(calls) => {
                let calls = calls.iter().map(|call| self.call(call));
                calls.reduce(|first, second| quote!(#first.and_then(|at| #second))).unwrap_or_default()
            }
            Matcher::Function(name) => quote!(#name(text, at)),
        }
    }

    pub(super) fn write_matchers(&mut self) -> Result<(), Problem> {
        let Matchers { functions, slots, .. } = std::mem::take(&mut self.matchers);
        if functions.is_empty() && slots.is_empty() {
            return Ok(());
        }
        self.out.heading("Patterns");
        self.out.note(GUIDE);
        let numbers = (0..slots.len()).map(literal::number);
        self.out.item(quote!(#(const #slots: Slot = Slot(#numbers);)*));
        for (name, calls, rule) in functions {
            let (source, length, body) =
                (self.out.cite(rule), allow_length(4 * calls.len()), self.body(&calls));
            self.out.item(
                quote!(#source #length fn #name(text: &mut Text<'_>, at: Offset) -> Option<Offset> { #body }),
            );
            self.out.check_size()?;
        }
        Ok(())
    }

    fn body(&mut self, calls: &[Call]) -> TokenStream {
        let mut body = TokenStream::new();
        for (index, call) in calls.iter().enumerate() {
            let mut value = self.call(call);
            if let Call::Run(_, _, RunEnd::GivesBack(byte)) = *call {
                let byte = literal::byte(byte);
                body.extend(quote!(let end = #value;));
                value = quote!(text.give_back(at, end, #byte));
            }
            body.extend(match (index + 1 == calls.len(), call.can_fail()) {
                (true, true) => value,
                (true, false) => quote!(Some(#value)),
                (false, true) => quote!(let at = #value?;),
                (false, false) => quote!(let at = #value;),
            });
        }
        body
    }

    fn call(&mut self, call: &Call) -> TokenStream {
        match call {
            Call::LineStart => quote!(text.line_start(at)),
            Call::PastStart => quote!(text.past_start(at)),
            Call::WordStart(word) => {
                let word = self.word_set(*word);
                quote!(text.word_start(at, &#word))
            }
            Call::WordEnd(word) => {
                let word = self.word_set(*word);
                quote!(text.word_end(at, &#word))
            }
            Call::Bytes(bytes) => {
                let method = if bytes.contains(&b'\n') { quote!(lines) } else { quote!(literal) };
                let bytes = literal::bytes(bytes);
                quote!(text.#method(at, #bytes))
            }
            Call::OneOf(set) => {
                let set = self.set(*set);
                quote!(text.one_of(at, &#set))
            }
            Call::Run(set, slot, end) => {
                let method = if set.contains(b'\n') { quote!(run_of_lines) } else { quote!(run) };
                let (set, slot) = (self.set(*set), self.slot_argument(slot));
                let one_more = (*end == RunEnd::OneMore).then(|| quote!(+ 1));
                quote!(text.#method(at, &#set, #slot) #one_more)
            }
            Call::Through(stop, slot) => {
                let (stop, slot) = (literal::byte(*stop), self.slot_argument(slot));
                quote!(text.through(at, #stop, #slot))
            }
            Call::ThroughLast(Plus { stop, ends, barriers }, slot) => {
                let (ends, barriers) = (self.set(*ends), self.set(*barriers));
                let (stop, slot) = (literal::byte(*stop), self.slot_argument(slot));
                quote!(text.through_last(at, #stop, &#ends, &#barriers, #slot))
            }
        }
    }

    fn slot_argument(&mut self, slot: &Slot) -> TokenStream {
        self.out.import("mc::Slot");
        slot.as_ref().map_or_else(|| quote!(Slot::NONE), |name| quote!(#name))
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
