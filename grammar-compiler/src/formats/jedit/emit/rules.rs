//! Prints a body's arms as a function: a `match` on the next byte, with a guard and a step for each rule.

use proc_macro2::TokenStream;
use quote::quote;

use super::Writer;
use super::allowances::allowances;
use super::arms::{Arm, BodyId, Effect, SpanId};
use super::crowds::{crowded_bytes, second_bytes_to_match};
use super::dynamic_end::EndRecipe;
use super::pattern::{Literal, Test};
use super::sharing::Borrowing;
use super::skim::FEW;
use crate::emit::{ident, literal};
use crate::formats::jedit::mode::Anchor;
use crate::model::Optimize;
use crate::regex::{Function, Regex};
use crate::scan::ByteSet;

impl Writer<'_, '_, '_> {
    /// Writes the function that takes one step in a body. `next_byte` is the expression that gives the byte
    /// to match, except inside some spans.
    pub(super) fn step_function(&mut self, id: BodyId, next_byte: &TokenStream, except_inside: &[SpanId]) {
        let spans = except_inside.iter().map(|&span| &self.names.spans[span]);
        let (next_byte, has_exceptions) = match except_inside {
            [] => (next_byte.clone(), false),
            _ => (quote!(if #(scan.inside(&#spans))||* { scan.byte() } else { #next_byte }), true),
        };
        let borrowing = self.borrowings.get(&id);
        let arms = borrowing.map_or(&self.program.bodies[id].arms, |borrowing| &borrowing.own);
        let (step, allowances) = (self.names.bodies[id].step.clone(), allowances(arms));
        if self.borrowings.values().any(|borrowing| borrowing.lender == id) {
            let shared = self.names.bodies[id].shared_rules.clone();
            let dispatch = self.dispatch(&quote!(byte), arms, None);
            self.out.item(quote! {
                fn #step(scan: &mut Scan<'_>) {
                    let byte = #next_byte;
                    #shared(scan, byte);
                }
            });
            self.out.item(quote!(#allowances fn #shared(scan: &mut Scan<'_>, byte: u8) { #dispatch }));
        } else if has_exceptions && !arms.is_empty() {
            let dispatch = self.dispatch(&quote!(byte), arms, borrowing);
            self.out
                .item(quote!(#allowances fn #step(scan: &mut Scan<'_>) { let byte = #next_byte; #dispatch }));
        } else {
            let dispatch = self.dispatch(&next_byte, arms, borrowing);
            self.out.item(quote!(#allowances fn #step(scan: &mut Scan<'_>) { #dispatch }));
        }
    }

    /// The `match`. What none of its arms takes goes to the lender's rules, or else to `other`.
    fn dispatch(
        &mut self,
        byte: &TokenStream,
        arms: &[Arm<'_>],
        borrowing: Option<&Borrowing<'_>>,
    ) -> TokenStream {
        let lender = borrowing.map(|borrowing| self.names.bodies[borrowing.lender].shared_rules.clone());
        let unshared = borrowing.map_or(ByteSet::EMPTY, |borrowing| borrowing.unshared);
        if arms.is_empty() && unshared.is_empty() {
            return match lender {
                Some(lender) => quote!(let byte = #byte; #lender(scan, byte);),
                None => quote!(#byte; scan.other();),
            };
        }
        let crowded = crowded_bytes(arms);
        let paired = |first: TokenStream, second: TokenStream| {
            if crowded.is_empty() { first } else { quote!((#first, #second)) }
        };
        let mut printed = TokenStream::new();
        for arm in arms {
            printed.extend(arm.sources.iter().map(|&source| self.out.cite(source)));
            let seconds = second_bytes_to_match(arm, crowded).map_or_else(|| quote!(_), literal::pattern);
            let pattern = paired(literal::pattern(arm.bytes), seconds);
            let (guard, step) = (self.guard(arm), self.step(arm.effect));
            printed.extend(quote!(#pattern #guard => #step,));
        }
        if !unshared.is_empty() {
            let pattern = paired(literal::pattern(unshared), quote!(_));
            printed.extend(quote!(#pattern => scan.other(),));
        }
        let (subject, any) =
            (paired(byte.clone(), quote!(scan.second_byte())), paired(quote!(byte), quote!(_)));
        match lender {
            Some(lender) => quote!(match #subject { #printed #any => #lender(scan, byte), }),
            None => quote!(match #subject { #printed _ => scan.other(), }),
        }
    }

    /// `if` and the arm's conditions, the cheapest first, unless it has none.
    fn guard(&mut self, arm: &Arm<'_>) -> Option<TokenStream> {
        let mut conditions = Vec::new();
        conditions.extend(arm.anchor.map(|anchor| anchor_condition(anchor, arm.marks_previous())));
        conditions.extend(arm.key.map(literal::hex).map(|unit| quote!(scan.upper_case_is(#unit))));
        let prefix = arm.prefix.map(|prefix| literal::bytes(prefix.as_bytes()));
        conditions.extend(prefix.map(|prefix| quote!(scan.begins_with(#prefix))));
        let exits = after_blanks(arm).filter(|_| self.out.optimize == Optimize::Speed);
        conditions.extend(
            exits.map(|exits| literal::bytes(&exits)).map(|exits| quote!(scan.blanks_lead_to(#exits))),
        );
        conditions.extend(self.text_condition(arm));

        let spans = arm.within.iter().map(|&span| &self.names.spans[span]);
        let inside = quote!(#(scan.inside(&#spans))||*);
        match arm.within.len() {
            0 => {}
            2.. if !conditions.is_empty() => conditions.insert(0, quote!((#inside))),
            _ => conditions.insert(0, inside),
        }
        (!conditions.is_empty()).then(|| quote!(if #(#conditions)&&*))
    }

    /// The call that matches the arm's text, unless its first byte is all of it.
    fn text_condition(&mut self, arm: &Arm<'_>) -> Option<TokenStream> {
        Some(match arm.test_after_first_byte()? {
            Test::Literal(text) => self.literal_condition(*text),
            Test::Regex(regex) => self.regex_condition(regex, arm.effect),
            Test::Escape(_) => quote!(scan.at_escape()),
            Test::DynamicLiteral { ignore_case, .. } => quote!(scan.at_built_end(#ignore_case)),
            Test::DynamicRegex(regex, _) => {
                let function = with_budget_and_slots(&self.regex_function("built end", regex, &[]));
                let slots = literal::number(regex.slots().len());
                quote!(scan.matches_built_end::<#slots>(#function))
            }
        })
    }

    fn literal_condition(&self, Literal { text, ignore_case }: Literal<'_>) -> TokenStream {
        let bytes = literal::bytes(text.as_bytes());
        // A CR may be part of a line end, and U+FFFD also stands for an invalid byte.
        let is_just_bytes = !text.contains(['\r', char::REPLACEMENT_CHARACTER]);
        if ignore_case {
            quote!(scan.at_any_case(#bytes))
        } else if !is_just_bytes {
            quote!(scan.at_text(#bytes))
        } else if self.out.optimize == Optimize::Size {
            quote!(scan.at_bytes(#bytes))
        } else {
            quote!(scan.at(#bytes))
        }
    }

    fn regex_condition(&mut self, regex: &Regex, effect: Effect) -> TokenStream {
        let name = self.regex_name(regex, effect);
        if let Effect::Open(span) = effect
            && let Some(EndRecipe { groups, parts, .. }) = EndRecipe::of(&self.program.spans[span])
        {
            self.out.import("jedit::Part");
            let function = with_budget(&self.regex_function(&name, regex, &groups));
            return quote!(scan.captures(#function, &[#(#parts),*]));
        }
        let function = self.regex_function(&name, regex, &[]);
        let path = function.path();
        if function.uses_budget() {
            quote!(scan.matches_within_budget(#path))
        } else {
            quote!(scan.matches(#path))
        }
    }

    fn regex_function(&mut self, name: &str, regex: &Regex, groups: &[usize]) -> Function {
        let function = self.regexes.add(name, regex, groups);
        self.uses_budget |= function.uses_budget();
        function
    }

    /// A regex is named for what it colours, and for the text that it begins with.
    fn regex_name(&self, regex: &Regex, effect: Effect) -> String {
        let paint = match effect {
            Effect::Seq(paint) | Effect::SeqInto(paint, _) => Some(paint),
            Effect::Open(span) => Some(self.program.spans[span].rule.paint),
            _ => None,
        };
        let role = paint.map_or("end", |paint| self.out.grammar.palette.resolve(paint).1.name());
        format!("{role} {}", ident::spell(regex.literal_prefix().text.as_bytes()))
    }

    /// The call that has the effect.
    fn step(&mut self, effect: Effect) -> TokenStream {
        match effect {
            Effect::SkipEscape => quote!(scan.skip_escape()),
            Effect::Close => quote!(scan.close()),
            Effect::Open(span) => self.open(span),
            Effect::Seq(paint) => {
                let paint = self.out.paint(paint);
                quote!(scan.seq(#paint))
            }
            Effect::SeqInto(paint, body) => {
                let (paint, set) = (self.out.paint(paint), &self.names.bodies[body].set);
                quote!(scan.seq_into(#paint, &#set))
            }
            Effect::MarkFollowing { paint, mark } => {
                let (paint, mark) = (self.out.paint(paint), self.out.paint(mark));
                quote!(scan.mark_following(#paint, #mark))
            }
            Effect::MarkPrevious { paint, mark } => {
                let (paint, mark) = (self.out.paint(paint), self.out.paint(mark));
                quote!(scan.mark_previous(#paint, #mark))
            }
        }
    }

    fn open(&self, id: SpanId) -> TokenStream {
        let (span, name) = (&self.program.spans[id], &self.names.spans[id]);
        if !self.passable.contains(&id) {
            return quote!(scan.open(&#name));
        }
        let end = literal::option(match span.end.as_ref().map(|end| &end.test) {
            Some(Test::Literal(end)) => Some(literal::bytes(end.text.as_bytes())),
            _ => None,
        });
        let open = &self.names.bodies[span.body].open;
        quote!(#open(scan, &#name, #end))
    }
}

/// For a regex that begins by reading blanks, the few printable bytes that can come after them.
fn after_blanks(arm: &Arm<'_>) -> Option<Vec<u8>> {
    let Test::Regex(regex) = arm.test else { return None };
    let reads_blanks =
        arm.bytes.contains(b' ') && arm.second_bytes(b' ').is_none_or(|next| next.contains(b' '));
    let exits = reads_blanks.then(|| regex.exits(&ByteSet::of(b" \t")))??;
    Some(Vec::from_iter(exits.iter().filter(u8::is_ascii_graphic))).filter(|exits| exits.len() <= FEW)
}

fn anchor_condition(anchor: Anchor, marks_previous: bool) -> TokenStream {
    match (anchor, marks_previous) {
        (Anchor::LineStart, false) => quote!(scan.at_line_start()),
        (Anchor::LineStart, true) => quote!(scan.word_at_line_start()),
        (Anchor::WhitespaceEnd, false) => quote!(scan.at_indent()),
        (Anchor::WhitespaceEnd, true) => quote!(scan.word_at_indent()),
        (Anchor::WordStart, _) => quote!(scan.at_word_start()),
    }
}

fn call(function: &Function) -> TokenStream {
    function.call(quote!(text), quote!(budget), quote!(slots))
}

/// A regex's function as one that takes a text and a budget.
pub(super) fn with_budget(function: &Function) -> TokenStream {
    if function.uses_budget() {
        return function.path();
    }
    let call = call(function);
    quote!(|text, _| #call)
}

/// A regex's function as one that takes a text, a budget and the slots of a dynamic END.
fn with_budget_and_slots(function: &Function) -> TokenStream {
    if function.uses_budget() && function.uses_slots() {
        return function.path();
    }
    let budget = if function.uses_budget() { quote!(budget) } else { quote!(_) };
    let slots = if function.uses_slots() { quote!(slots) } else { quote!(_) };
    let call = call(function);
    quote!(|text, #budget, #slots| #call)
}
