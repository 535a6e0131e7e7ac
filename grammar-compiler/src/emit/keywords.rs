//! Prints keyword tables, each distinct one once.

use std::collections::BTreeMap;

use highlight_runtime::support::Keywords;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::layout::{self, WIDTH};
use super::{Output, literal};
use crate::diagnostics::{Problem, limits};
use crate::model::Paint;
use crate::scan::perfect_hash;

/// A slot has 24 bits for an offset into the words.
const MOST_WORD_BYTES: usize = 1 << 24;

/// The words of one table.
#[derive(Clone, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) struct Words {
    /// None is empty or longer than `limits::KEYWORD_BYTES`. If `ignore_case`, ASCII letters are in lower case.
    pub(crate) paints: BTreeMap<String, Paint>,
    pub(crate) ignore_case: bool,
}

/// What a table costs.
#[derive(Clone, Debug)]
pub(crate) struct TableSize {
    pub(crate) name: String,
    pub(crate) words: usize,
    pub(crate) bytes: usize,
}

pub(super) fn table(
    name: &Ident,
    words: &Words,
    out: &mut Output<'_>,
) -> Result<(TokenStream, TableSize), Problem> {
    let mut entries: Vec<(&str, Paint)> =
        words.paints.iter().map(|(word, &paint)| (word.as_str(), paint)).collect();
    entries.sort_by_key(|entry| entry.1);
    let mut lengths = [0_u32; 32];
    let (mut offsets, mut word_bytes) = (Vec::new(), 0);
    for (word, _) in &entries {
        lengths[usize::from(word.as_bytes()[0] % 32)] |= 1 << (word.len() % 32);
        offsets.push(word_bytes);
        word_bytes += word.len() + 1;
    }
    if word_bytes >= MOST_WORD_BYTES || entries.iter().any(|entry| entry.0.len() > limits::KEYWORD_BYTES) {
        let most = limits::KEYWORD_BYTES;
        return Err(Problem::error(format!(
            "{name} is over the limit of {most} bytes a keyword or 16 MiB a table"
        )));
    }
    let solution = perfect_hash::solve(&entries.iter().map(|entry| entry.0).collect::<Vec<_>>())
        .ok_or_else(|| Problem::error(format!("no perfect hash was found for {name}")))?;

    let mut lines = Vec::new();
    for group in entries.chunk_by(|a, b| a.1 == b.1) {
        let (style, kind) = out.grammar.palette.resolve(group[0].1);
        lines.extend(layout::comment_lines(&format!("{} ({kind})", style.name())));
        word_lines(group, &mut lines);
    }
    lines.push(format!("{}, // padding", literal::string(&" ".repeat(Keywords::PADDING))));
    let (lines, ignore_case) = (layout::rows(lines), words.ignore_case);

    let solved = layout::comment(
        "The perfect hash. A slot has a word's offset above, then its length in the last two digits.",
    );
    let seed = literal::hex(solution.seed);
    let length_bits = layout::list(lengths.map(literal::hex));
    let pilots = layout::list(solution.pilots.iter().map(|&pilot| literal::number(pilot.into())));
    let slot = |index: usize| (offsets[index] << 8 | entries[index].0.len()) as u64;
    let slots = layout::list(solution.slots.iter().map(|word| literal::hex(word.map_or(0, slot))));
    let paint = |word: &Option<usize>| {
        word.map_or_else(|| "0".to_owned(), |index| format!("{}.0", out.paint(entries[index].1)))
    };
    let paints = layout::rows(layout::wrap(solution.slots.iter().map(paint)));
    let table = quote! {
        static #name: Keywords = Keywords {
            words: concat!(#lines),
            ignore_case: #ignore_case,
            #solved
            seed: #seed,
            lengths: [#length_bits],
            pilots: &[#pilots],
            slots: &[#slots],
            paints: &[#paints],
        };
    };

    let arrays = size_of_val(&lengths) + 2 * solution.pilots.len() + 5 * solution.slots.len();
    let bytes = word_bytes + Keywords::PADDING + arrays;
    Ok((table, TableSize { name: name.to_string(), words: entries.len(), bytes }))
}

fn word_lines(words: &[(&str, Paint)], lines: &mut Vec<String>) {
    let mut line = String::new();
    for (index, (word, _)) in words.iter().enumerate() {
        line.extend([word, " "]);
        if words.get(index + 1).is_none_or(|next| line.len() + next.0.len() > WIDTH) {
            lines.push(format!("{},", literal::string(&line)));
            line.clear();
        }
    }
}
