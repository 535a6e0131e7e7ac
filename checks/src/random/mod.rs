//! Random grammars of each format, and random bytes.
//!
//! Everything is drawn from a few characters, so that rules overlap, shadow each other and nest.

mod jedit;
mod mc;
mod regex;
mod textmate;
mod textpad;

use std::ops::RangeInclusive;
use std::path::Path;

use fastrand::Rng;

use crate::subject::{Format, Subject};
use crate::{Result, write};

const WORD_CHARACTERS: &str = "aaabbcAB01_";
const PUNCTUATION: &str = "()<>\"'#/*\\-.$";

/// Writes `count` grammars under `folder`, named `random/FORMAT/SEED`. Each depends only on its seed.
pub fn subjects(format: Format, first_seed: u64, count: u64, folder: &Path) -> Result<Vec<Subject>> {
    let subject = |seed| {
        let id = format!("random/{}/{seed}", format.name());
        let path = folder.join(&id).join("grammar").with_extension(format.extension());
        let dice = &mut Dice(Rng::with_seed(seed));
        let grammar = match format {
            Format::Jedit => jedit::grammar(dice),
            Format::Mc => mc::grammar(dice),
            Format::TextPad => textpad::grammar(dice),
            Format::TextMate => textmate::grammar(dice),
        };
        write(&path, grammar)?;
        Ok(Subject { id, path, format, search_dir: None, is_alone: false, ascii_only: false })
    };
    (first_seed..first_seed + count).map(subject).collect()
}

/// Damages a text as no sampler would: with any bytes, with runs longer than a vector, and by cutting it short.
pub fn damage(text: &mut Vec<u8>, random: &mut Rng) {
    const AWKWARD: [&[u8]; 10] = [
        b"\0",
        b"\r",
        b"\r\n",
        b"\n",
        b"\xff",
        b"\xc3",
        b"\xf0\x9f\xa6",
        b"\xef\xbb\xbf",
        b"\xc3\xa9",
        b"\xf0\x9d\x90\x80",
    ];
    for _ in 0..random.usize(1..8) {
        let at = random.usize(..=text.len());
        let inserted = match random.u8(..8) {
            0..3 => AWKWARD[random.usize(..AWKWARD.len())].to_vec(),
            3..5 => vec![text.get(at).copied().unwrap_or(b' '); random.usize(..70)],
            5 => text[at..text.len().min(at + 4)].repeat(random.usize(..20)),
            _ => (0..random.usize(..12)).map(|_| random.u8(..)).collect(),
        };
        text.splice(at..at, inserted);
    }
    if random.bool() {
        text.truncate(random.usize(..=text.len()));
    }
}

struct Dice(Rng);

impl Dice {
    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// The same on every word size.
    fn below(&mut self, bound: usize) -> usize {
        self.0.u32(..bound as u32) as usize
    }

    /// One of some words that spaces separate.
    fn pick(&mut self, words: &'static str) -> &'static str {
        words.split(' ').nth(self.below(words.split(' ').count())).unwrap_or_default()
    }

    fn character(&mut self, among: &str) -> char {
        among.chars().nth(self.below(among.chars().count())).unwrap_or_default()
    }

    fn several(&mut self, count: RangeInclusive<usize>, mut part: impl FnMut(&mut Self) -> String) -> String {
        let count = count.start() + self.below(count.end() - count.start() + 1);
        (0..count).map(|_| part(self)).collect()
    }

    /// Once in `odds` times a part, and otherwise nothing.
    fn maybe(&mut self, odds: usize, part: impl FnOnce(&mut Self) -> String) -> String {
        if self.one_in(odds) { part(self) } else { String::new() }
    }

    fn any_character(&mut self) -> char {
        match self.below(30) {
            0 => self.character("éÉıß\u{2003}𝐀"),
            1..12 => self.character(WORD_CHARACTERS),
            _ => self.character(PUNCTUATION),
        }
    }

    fn delimiter(&mut self) -> String {
        self.any_character().to_string()
            + &self.maybe(3, |dice| dice.several(1..=2, |dice| dice.any_character().into()))
    }

    fn word(&mut self) -> String {
        let longest = if self.one_in(10) { 40 } else { 4 };
        self.several(1..=longest, |dice| {
            if dice.one_in(20) { dice.any_character() } else { dice.character(WORD_CHARACTERS) }.into()
        })
    }
}
