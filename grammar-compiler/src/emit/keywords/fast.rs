//! Prints the runtime's `Keywords`: whole words, which can be compared sixteen bytes at a time.

use highlight_runtime::support::Keywords;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::{Printed, Words, text};
use crate::diagnostics::{Problem, limits};
use crate::emit::layout::{self, WIDTH};
use crate::emit::{Output, literal};
use crate::scan::perfect_hash::{self, Scheme, Solution};

/// A slot has 24 bits for an offset into the words.
const MOST_WORD_BYTES: usize = 1 << 24;
/// Unpacking a hash with more slots than this can trip rustc's lint against endless loops in constants.
const MOST_SLOTS_WITHOUT_LINT: usize = 40_000;

/// A word, where it is among all the words, and the index of its paint among the table's.
struct Entry<'w> {
    word: &'w str,
    offset: usize,
    paint: usize,
}

pub(super) fn table(name: &Ident, words: &Words, out: &mut Output<'_>) -> Result<Printed, Problem> {
    let word_bytes = words.bytes() + words.paints.len();
    if word_bytes >= MOST_WORD_BYTES || words.paints.keys().any(|word| word.len() > limits::KEYWORD_BYTES) {
        let most = limits::KEYWORD_BYTES;
        let message = format!("{name} is over the limit of {most} bytes a keyword or 16 MiB a table");
        return Err(Problem::error(message));
    }
    let (mut entries, mut lines, mut paints, mut offset) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for (paint, group) in words.by_paint() {
        for &word in &group {
            entries.push(Entry { word, offset, paint: paints.len() });
            offset += word.len() + 1;
        }
        let (style, kind) = out.grammar.palette.resolve(paint);
        lines.extend(layout::comment_lines(&format!("{} ({kind})", style.name())));
        lines.extend(word_lines(&group));
        paints.push(out.paint(paint));
    }
    lines.push(padding_line());
    let solution =
        perfect_hash::solve(&entries.iter().map(|entry| entry.word).collect::<Vec<_>>(), &Scheme::FAST)
            .ok_or_else(|| Problem::error(format!("no perfect hash was found for {name}")))?;

    out.import("Keywords");
    out.import("SolvedHash");
    let (hash, lines, ignore_case) = (out.hash_name(name), layout::rows(lines), words.ignore_case);
    let arrays = size_of::<[u32; 32]>() + 2 * solution.pilots.len() + 5 * solution.slots.len();
    Ok(Printed {
        words: quote! {
            static #name: Keywords = Keywords { words: concat!(#lines), ignore_case: #ignore_case, ..#hash.table() };
        },
        hash: solved_hash(&hash, &entries, &paints, &solution),
        bytes: word_bytes + Keywords::PADDING + arrays,
    })
}

/// An expression for a table that only tells whether it has a word. The words are sorted, and solved in that order.
pub(crate) fn word_set(words: &[&str], ignore_case: bool, solution: &Solution) -> TokenStream {
    let mut end = 0;
    let entries = words.iter().map(|&word| {
        end += word.len() + 1;
        Entry { word, offset: end - word.len() - 1, paint: 0 }
    });
    let hash = solved_hash(&format_ident!("HASH"), &Vec::from_iter(entries), &[quote!(Paint(1))], solution);
    let lines = layout::rows(word_lines(words).chain([padding_line()]));
    quote!({
        use highlight_runtime::support::{Keywords, Paint, SolvedHash};
        #hash
        Keywords { words: concat!(#lines), ignore_case: #ignore_case, ..HASH.table() }
    })
}

fn word_lines(words: &[&str]) -> impl Iterator<Item = String> {
    text::runs(words, WIDTH)
        .into_iter()
        .map(|run| format!("{},", literal::string(&(words[run].join(" ") + " "))))
}

fn padding_line() -> String {
    format!("{}, // padding", literal::string(&" ".repeat(Keywords::PADDING)))
}

/// The lists are those that the runtime's `SolvedHash::unpack` describes.
fn solved_hash(
    name: &Ident,
    entries: &[Entry<'_>],
    paints: &[impl ToTokens],
    solution: &Solution,
) -> TokenStream {
    let mut lengths = vec![0; 32];
    for Entry { word, .. } in entries {
        lengths[usize::from(word.as_bytes()[0] % 32)] |= 1 << (word.len() % 32);
    }
    let pilots = solution.pilots.iter().map(|&pilot| pilot.into()).collect();
    let by_slot = |field: fn(&Entry<'_>) -> usize| -> Vec<u32> {
        solution.slots.iter().map(|slot| slot.map_or(0, |index| field(&entries[index]) as u32)).collect()
    };
    let mut digits = Vec::new();
    for list in
        [lengths, pilots, by_slot(|it| it.offset), by_slot(|it| it.word.len()), by_slot(|it| it.paint)]
    {
        let width = text::width(&list);
        text::push_numbers(&mut digits, &[width], 1);
        text::push_numbers(&mut digits, &list, width);
    }

    let (seed, digits) = (literal::hex(solution.seed), text::digit_string(&digits));
    let (pilots, slots) = (literal::number(solution.pilots.len()), literal::number(solution.slots.len()));
    let allowance = (solution.slots.len() > MOST_SLOTS_WITHOUT_LINT)
        .then(|| quote!(#[allow(long_running_const_eval, reason = "a huge table takes a while to unpack")]));
    let no_paint = paints.is_empty().then(|| quote!(highlight_runtime::support::Paint::NONE));
    quote! {
        #allowance
        static #name: SolvedHash<#pilots, #slots> = SolvedHash::unpack(#seed, &[#(#paints),* #no_paint], #digits);
    }
}
