//! Writes the function that chooses a context's keyword: a `match` on the first byte.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::narrow::{Test, narrow};
use super::order::{Item, Order};
use super::{Emitter, allow_length};
use crate::diagnostics::{Problem, limits};
use crate::emit::{Words, ident, layout, literal};
use crate::formats::mc::Keyword;
use crate::model::{Optimize, Paint};
use crate::scan::{self, ByteSet};

/// An arm with more rules gets functions of its own: an unoptimised build gives every rule its own stack slots.
const MOST_IN_ARM: usize = 8;
const MOST_IN_FUNCTION: usize = 60;
/// The test of one rule is printed as no fewer bytes than this, and no more lines.
const LEAST_BYTES_OF_TEST: usize = 120;
const MOST_LINES_OF_TEST: usize = 14;

/// One arm of the `match`.
struct Arm {
    bytes: ByteSet,
    /// The items that may match, in order.
    tests: Vec<usize>,
    /// If none does, the paint of the byte itself, and the one-byte keywords that it comes from.
    otherwise: Option<(Paint, BTreeSet<usize>)>,
}

/// For each item that needs one, a statement that returns if the item matches.
type Tests = BTreeMap<usize, TokenStream>;

impl Emitter<'_, '_> {
    /// Returns the function's name, unless the context has no keyword that can win.
    pub(super) fn keywords(&mut self, context: usize, order: &Order<'_>) -> Result<Option<Ident>, Problem> {
        self.note_unused(context, order);
        let arms = self.arms(order);
        if arms.is_empty() {
            return Ok(None);
        } else if arms.iter().map(|arm| arm.tests.len()).sum::<usize>() * LEAST_BYTES_OF_TEST
            > limits::GENERATED_BYTES
        {
            return Err(self.out.too_large());
        }
        self.out.import("mc::Hit");
        self.out.import("mc::Offset");
        let name = self.name_in(context, "keyword", ident::snake);

        let mut tests = Tests::new();
        for index in arms.iter().flat_map(|arm| &arm.tests).copied().collect::<BTreeSet<_>>() {
            let test = match &order.items[index] {
                Item::Rule(keyword) => self.rule_test(keyword),
                Item::Table(words) => self.table_test(context, words)?,
            };
            tests.insert(index, test);
        }
        let mut helpers = Vec::new();
        let body = self.dispatch(context, order, &arms, &tests, &mut helpers);
        let lines = |arm: &Arm| 4 + arm.bytes.ranges().len() / 4 + MOST_LINES_OF_TEST * arm.tests.len();
        let function = keyword_function(&name, &body, arms.iter().map(lines).sum());
        let source = self.out.cite(self.syntax.contexts[context].span);
        self.out.item(quote!(#source #function));
        for helper in helpers {
            self.out.item(helper);
            self.out.check_size()?;
        }
        Ok(Some(name))
    }

    fn note_unused(&mut self, context: usize, order: &Order<'_>) {
        let kept: BTreeSet<_> = order.used_keywords().map(|keyword| keyword.span).collect();
        let unused =
            self.syntax.contexts[context].keywords.iter().filter(|keyword| !kept.contains(&keyword.span));
        let lines: Vec<String> = unused.map(|keyword| self.out.cite_text(keyword.span)).collect();
        if !lines.is_empty() {
            self.out.note(&format!("These rules can never win, and have no code:\n{}", lines.join("\n")));
        }
    }

    /// Bytes share an arm if its code is the same, as it is for operators of one colour.
    fn arms(&self, order: &Order<'_>) -> Vec<Arm> {
        let sure_paint = |&index: &usize| {
            order.items[index].single_byte().filter(|_| self.out.optimize != Optimize::Off).map(|it| it.paint)
        };
        let by_code = order.groups.iter().map(|group| {
            let paint = group.rules.last().and_then(sure_paint);
            (group, (&group.rules[..group.rules.len() - usize::from(paint.is_some())], paint))
        });
        let arm = |(groups, (tests, paint)): (Vec<&scan::Group>, (&[usize], Option<Paint>))| Arm {
            bytes: groups.iter().fold(ByteSet::EMPTY, |bytes, group| bytes | group.bytes),
            tests: tests.to_vec(),
            otherwise: paint
                .map(|paint| (paint, groups.iter().map(|group| group.rules[tests.len()]).collect())),
        };
        scan::group(by_code).into_iter().map(arm).collect()
    }

    fn rule_test(&mut self, keyword: &Keyword) -> TokenStream {
        let pattern = &keyword.pattern;
        let shape = if pattern.ends_in_line_feed() {
            quote!(line)
        } else if pattern.shortest() == 0 || pattern.can_take_line_feed() {
            quote!(irregular)
        } else {
            quote!(plain)
        };
        let matcher = self.matcher(pattern, keyword.span, true);
        let (matcher, source) = (self.matcher_call(&matcher), self.out.cite(keyword.span));
        let paint = self.out.paint(keyword.paint);
        quote!(#source if let Some(end) = #matcher { return Hit::#shape(end, #paint); })
    }

    /// Also writes the constant that describes the table.
    fn table_test(&mut self, context: usize, keywords: &[&Keyword]) -> Result<TokenStream, Problem> {
        let (words, name) = (self.words(keywords), self.spaced_name(context));
        let (kind, table) = if self.out.optimize == Optimize::Size {
            self.out.import("KeywordFunction");
            let function = self.out.keyword_function(&name, words)?;
            (quote!(Words<KeywordFunction>), quote!(#function))
        } else {
            let table = self.out.keywords(&name, words)?;
            (quote!(Words), quote!(&#table))
        };
        let first = &keywords[0].pattern;
        let [left, right] = [first.left, first.right].map(|word| self.word_set(word.unwrap_or_default()));
        let longest = literal::number(keywords.iter().map(|word| word.pattern.shortest()).max().unwrap_or(0));
        let name = self.name_in(context, "words", ident::screaming);
        self.out.import("mc::Words");
        self.out.item(quote! {
            const #name: #kind = Words { table: #table, left: &#left, right: &#right, longest: #longest };
        });
        let source = layout::comment("The `keyword whole` rules that are plain words.");
        Ok(quote!(#source if let Some(hit) = text.lookup(at, &#name) { return Some(hit); }))
    }

    /// Distinct keywords that are plain words, as a table.
    pub(super) fn words(&self, keywords: &[&Keyword]) -> Words {
        let paints =
            keywords.iter().filter_map(|keyword| Some((keyword.pattern.word()?.to_owned(), keyword.paint)));
        Words { paints: paints.collect(), ignore_case: self.syntax.ignore_case }
    }

    /// The body of a context's function. The functions that crowded arms call are added to `helpers`.
    fn dispatch(
        &mut self,
        context: usize,
        order: &Order<'_>,
        arms: &[Arm],
        tests: &Tests,
        helpers: &mut Vec<TokenStream>,
    ) -> TokenStream {
        // A `match` that cannot fall through is the function's value.
        let falls_through = arms.iter().any(|arm| arm.otherwise.is_none());
        let (exit, semicolon) = (falls_through.then(|| quote!(return)), falls_through.then(|| quote!(;)));

        let mut printed = Vec::new();
        for arm in arms {
            let bytes = literal::pattern(arm.bytes);
            let tests = self.arm_tests(context, order, arm, tests, helpers);
            let Some((paint, items)) = &arm.otherwise else {
                printed.push(quote!(#bytes => { #tests }));
                continue;
            };
            let paint = self.out.paint(*paint);
            let sources = items.iter().map(|&index| self.out.cite(order.items[index].keywords()[0].span));
            printed.push(if arm.tests.is_empty() {
                quote!(#(#sources)* #bytes => #exit Hit::plain(at + 1, #paint),)
            } else {
                quote!(#bytes => { #tests #(#sources)* #exit Hit::plain(at + 1, #paint) #semicolon })
            });
        }
        let covered = arms.iter().fold(ByteSet::EMPTY, |bytes, arm| bytes | arm.bytes);
        printed.extend((covered != ByteSet::ALL).then(|| quote!(_ => #exit None,)));
        let fallen = falls_through.then(|| quote!(None));
        quote!(match text.byte(at) { #(#printed)* } #fallen)
    }

    fn arm_tests(
        &mut self,
        context: usize,
        order: &Order<'_>,
        arm: &Arm,
        tests: &Tests,
        helpers: &mut Vec<TokenStream>,
    ) -> TokenStream {
        let shape = |index: usize| match order.items[index] {
            Item::Rule(keyword) => self.shape(&keyword.pattern),
            Item::Table(_) => None,
        };
        let tests: Vec<_> =
            arm.tests.iter().map(|&index| Test { shape: shape(index), statement: &tests[&index] }).collect();
        let tests: Vec<_> = tests.iter().collect();
        if tests.len() <= MOST_IN_ARM {
            return narrow(&tests);
        }
        let what = format!("keyword at {}", ident::spell(arm.bytes.iter().last().as_slice()));
        let mut calls = TokenStream::new();
        for part in tests.chunks(MOST_IN_FUNCTION) {
            let (name, body) = (self.name_in(context, &what, ident::snake), narrow(part));
            helpers.push(keyword_function(&name, &quote!(#body None), MOST_LINES_OF_TEST * part.len()));
            calls.extend(quote!(if let Some(hit) = #name(text, at) { return Some(hit); }));
        }
        calls
    }
}

fn keyword_function(name: &Ident, body: &TokenStream, most_lines: usize) -> TokenStream {
    let length = allow_length(most_lines + 4);
    quote!(#length fn #name(text: &mut Text<'_>, at: Offset) -> Option<Hit> { #body })
}
