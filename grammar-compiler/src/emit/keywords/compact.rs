//! Prints the runtime's `CompactKeywords`, in which a word stores only what differs from the one before.

use highlight_runtime::support::CompactKeywords;
use proc_macro2::Ident;
use quote::quote;

use super::{Printed, Words, text};
use crate::emit::layout::WIDTH;
use crate::emit::{Output, literal};
use crate::scan::perfect_hash::{self, Scheme};

/// A lookup goes back to the last word that is stored whole. There is one in every so many bytes of words.
const MOST_BYTES_IN_A_CHAIN: usize = 512;
/// The hash counts its slots in 16 bits.
const MOST_WORDS: usize = 50_000;

/// The words so far, in their stored form.
#[derive(Default)]
struct Stored<'w> {
    words: Vec<&'w str>,
    /// Where each of them ends.
    ends: Vec<u32>,
    bytes: usize,
}

/// `None` if the table cannot hold the words: there are too many, or one has a control character.
pub(super) fn function(name: &Ident, words: &Words, out: &mut Output<'_>) -> Option<Printed> {
    let has_control = |word: &String| word.bytes().any(|byte| byte <= CompactKeywords::MOST_SHARED);
    if words.paints.len() > MOST_WORDS || words.paints.keys().any(has_control) {
        return None;
    }
    let mut stored = Stored::default();
    let groups: Vec<_> =
        words.by_paint().into_iter().map(|(paint, group)| (paint, stored.add(&group))).collect();
    let solution = perfect_hash::solve(&stored.words, &Scheme::COMPACT)?;

    // A vacant slot ends at 0, where there is no word.
    let slots = solution.slots.iter().map(|slot| slot.map_or(0, |index| stored.ends[index]));
    let numbers: Vec<u32> = solution.pilots.iter().map(|&pilot| pilot.into()).chain(slots).collect();
    let (width, mut digits) = (text::width(&numbers), Vec::new());
    text::push_numbers(&mut digits, &numbers, width);

    out.import("CompactHash");
    out.import("CompactKeywords");
    let (hash, ignore_case) = (out.hash_name(name), words.ignore_case);
    let groups = groups.into_iter().map(|(paint, lines)| {
        let (paint, (comment, words)) = (out.paint(paint), text::joined(lines));
        quote!(#comment (#paint, #words))
    });
    let [seed, width, pilots, slots] =
        [solution.seed as usize, width as usize, solution.pilots.len(), solution.slots.len()]
            .map(literal::number);
    let numbers = text::digit_string(&digits);
    Some(Printed {
        words: quote! {
            #[allow(clippy::too_many_lines, reason = "a table of words")]
            fn #name(word: &[u8]) -> Paint {
                static TABLE: CompactKeywords =
                    CompactKeywords { words: &[#(#groups),*], ignore_case: #ignore_case, hash: #hash };
                TABLE.get(word)
            }
        },
        hash: quote! {
            const #hash: CompactHash =
                CompactHash { seed: #seed, width: #width, pilots: #pilots, slots: #slots, numbers: #numbers };
        },
        bytes: stored.bytes + digits.len(),
    })
}

impl<'w> Stored<'w> {
    /// Adds the sorted words of one paint. It returns their lines, each with its words in full as a comment.
    fn add(&mut self, group: &[&'w str]) -> Vec<(Option<String>, String)> {
        let mut lines = Vec::new();
        for chain in text::runs(group, MOST_BYTES_IN_A_CHAIN).into_iter().map(|run| &group[run]) {
            let mut previous = "";
            for words in text::runs(chain, WIDTH).into_iter().map(|run| &chain[run]) {
                let entries =
                    words.iter().map(|&word| self.add_word(word, std::mem::replace(&mut previous, word)));
                lines.push((Some(words.join(" ")), format!("\"{}\"", entries.collect::<String>())));
            }
        }
        lines
    }

    /// Returns the word's entry as it is spelled inside a string literal.
    fn add_word(&mut self, word: &'w str, previous: &str) -> String {
        let most = text::shared_bytes(previous, word).min(CompactKeywords::MOST_SHARED.into());
        let shared = (0..=most).rfind(|&at| word.is_char_boundary(at)).unwrap_or(0);
        self.bytes += 1 + word.len() - shared;
        self.words.push(word);
        self.ends.push(self.bytes as u32);
        format!("\\x{shared:02x}{}", word[shared..].escape_default())
    }
}
