//! Works out which parts of the runtime a mode needs, so that no others are linked.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::arms::{Arm, Effect};
use super::dynamic_end::EndRecipe;
use super::pattern::{Test, group_texts};
use super::program::Program;
use crate::formats::jedit::alphabet::Alphabet;
use crate::formats::jedit::mode::{Anchor, Part, Set};

/// The constants of the runtime's `Features`, which describes them.
pub(super) struct Features {
    pub(super) ascii_only: bool,
    pub(super) words: bool,
    pub(super) keywords: bool,
    pub(super) keywords_in_any_case: bool,
    pub(super) unicode_case: bool,
    pub(super) numbers: bool,
    pub(super) spans: bool,
    pub(super) captures: bool,
    pub(super) no_word_break: bool,
    pub(super) mark_following: bool,
    pub(super) escapes: bool,
    pub(super) indent: bool,
    pub(super) terminate: bool,
    pub(super) context_insensitive: bool,
    pub(super) budget: bool,
}

impl Features {
    /// `budget` is known only once the regexes have been printed.
    pub(super) fn of(program: &Program<'_>, budget: bool) -> Self {
        let sets = || program.bodies.iter().filter_map(|body| body.set);
        let arms = || program.bodies.iter().flat_map(|body| &body.arms);
        let spans = || program.spans.iter();
        let no_word_break = spans().any(|span| span.no_word_break);
        let mark_following = arms().any(|arm| matches!(arm.effect, Effect::MarkFollowing { .. }));
        let ascii_only = program.mode.alphabet == Alphabet::AsciiOnly;
        Self {
            ascii_only,
            words: no_word_break || mark_following || program.bodies.iter().any(|body| body.minds_words()),
            keywords: sets().any(|set| !set.keywords.is_empty()),
            keywords_in_any_case: sets().any(|set| set.ignore_case && !set.keywords.is_empty()),
            unicode_case: !ascii_only
                && (sets().any(keywords_need_unicode_case) || arms().any(needs_unicode_case)),
            numbers: sets().any(|set| set.digits.is_some()),
            spans: !program.spans.is_empty(),
            captures: spans().any(|span| EndRecipe::of(span).is_some()),
            no_word_break,
            mark_following,
            escapes: arms().any(|arm| arm.effect == Effect::SkipEscape),
            indent: arms().any(|arm| matches!(arm.anchor, Some(Anchor::LineStart | Anchor::WhitespaceEnd))),
            terminate: sets().any(|set| set.terminate.is_some()),
            context_insensitive: program.mode.context_insensitive,
            budget,
        }
    }

    /// The constants that are true, for an `impl Features`.
    pub(super) fn constants(&self) -> TokenStream {
        let all = [
            ("ASCII_ONLY", self.ascii_only),
            ("WORDS", self.words),
            ("KEYWORDS", self.keywords),
            ("KEYWORDS_IN_ANY_CASE", self.keywords_in_any_case),
            ("UNICODE_CASE", self.unicode_case),
            ("NUMBERS", self.numbers),
            ("SPANS", self.spans),
            ("CAPTURES", self.captures),
            ("NO_WORD_BREAK", self.no_word_break),
            ("MARK_FOLLOWING", self.mark_following),
            ("ESCAPES", self.escapes),
            ("INDENT", self.indent),
            ("TERMINATE", self.terminate),
            ("CONTEXT_INSENSITIVE", self.context_insensitive),
            ("BUDGET", self.budget),
        ];
        let names = all.into_iter().filter(|feature| feature.1).map(|feature| format_ident!("{}", feature.0));
        quote!(#(const #names: bool = true;)*)
    }
}

fn keywords_need_unicode_case(set: &Set) -> bool {
    set.ignore_case && set.keywords.iter().any(|keyword| !keyword.word.is_ascii())
}

/// Whether the arm compares text past ASCII in any case.
fn needs_unicode_case(arm: &Arm<'_>) -> bool {
    let in_test = match &arm.test {
        Test::Literal(literal) => literal.ignore_case && !literal.text.is_ascii(),
        Test::Escape(escapes) => escapes.iter().any(|escape| escape.ignore_case && !escape.text.is_ascii()),
        Test::DynamicLiteral { start, parts, ignore_case: true } => !parts.iter().all(|part| match part {
            Part::Text(text) => text.is_ascii(),
            Part::Group(group) | Part::Mirrored(group) => {
                group_texts(start, *group).is_some_and(|texts| texts.iter().all(|text| text.is_ascii()))
            }
        }),
        Test::DynamicLiteral { .. } | Test::Regex(_) | Test::DynamicRegex(..) => false,
    };
    in_test || arm.key.is_some_and(|key| key > 0x7f) || arm.prefix.is_some_and(|prefix| !prefix.is_ascii())
}
