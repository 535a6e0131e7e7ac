//! Random text made from a grammar's own markers and keywords.

use super::syntax::{Column, Marker, Opener, Opens, Syntax};
use super::vocabulary::Vocabulary;
use crate::model::Random;

/// Text that every lexer type has rules for, with near misses.
const FRAGMENTS: &str = "0 42 007 1. .5 3.14 1e9 2.5E-3f 1e+ 10UL 12ab 1.x 0x1F x name_1 a-b a:b _ é 日本 \\ \\\\ \\x \
    $ $# $' . , - : + / \r \0 a_long_name_that_goes_on_past_the_width_of_any_vector_and_of_a_block_of_them";
const GAPS: [&str; 8] = ["", "", "", " ", " ", " ", "\t", "   "];

pub(super) fn append(syntax: &Syntax, random: &mut dyn FnMut(usize) -> usize, text: &mut Vec<u8>) {
    let mut writer = Writer { syntax, random: Random(random), text };
    for _ in 0..=writer.random.below(4) {
        writer.line();
    }
}

struct Writer<'a> {
    syntax: &'a Syntax,
    random: Random<'a>,
    text: &'a mut Vec<u8>,
}

impl Writer<'_> {
    fn line(&mut self) {
        let syntax = self.syntax;
        if let Some(directive) = syntax.directive.as_ref().filter(|_| self.random.one_in(4)) {
            self.gap();
            self.marker(&directive.start);
            self.gap();
            self.keyword(&directive.names);
            self.gap();
            self.keyword(&directive.operators);
        } else if let Some(opener) =
            self.random.pick(&syntax.openers).filter(|opener| opener.column != Column::Any)
        {
            let indent = if let Column::At(column) = opener.column { (column - 1).min(500) } else { 2 };
            self.text.extend(std::iter::repeat_n(b' ', indent + self.random.below(3) / 2));
            self.opener(opener);
        }
        for _ in 0..self.random.below(24) {
            self.gap();
            match self.random.pick(&syntax.openers).filter(|_| self.random.one_in(6)) {
                Some(opener) => self.opener(opener),
                None => self.token(),
            }
        }
        let end = if self.random.one_in(6) { "\r\n" } else { "\n" };
        self.text.extend(end.bytes());
    }

    fn opener(&mut self, opener: &Opener) {
        self.marker(&opener.marker);
        let (Opens::Body(body) | Opens::Pair(body)) = &opener.opens else { return };
        for _ in 0..self.random.below(4) {
            match body.escape.as_ref().filter(|_| self.random.one_in(3)) {
                Some(escape) => self.marker(escape),
                None if self.random.one_in(12) => self.text.push(b'\n'),
                None => self.token(),
            }
        }
        if !self.random.one_in(8) {
            self.marker(&body.close);
        }
    }

    fn token(&mut self) {
        let syntax = self.syntax;
        match self.random.below(12) {
            0..=3 => self.keyword(&syntax.keywords),
            4 | 5 => self.keyword(syntax.names.as_ref().unwrap_or(&syntax.keywords)),
            6 | 7 => {
                let singles: Vec<u8> =
                    syntax.singles.iter().flat_map(|singles| singles.bytes.iter()).collect();
                let single = self.random.pick(&singles);
                self.text.extend(single);
            }
            8 if self.random.one_in(2) => {
                self.spell(&syntax.hex_prefix, true);
                let digits = ["0", "fF", "1Aul", "c0'", "7\"", "eg"][self.random.below(6)];
                self.text.extend(digits.bytes());
            }
            8 => {
                syntax.comment_escape.iter().for_each(|escape| self.marker(escape));
                self.random.pick(&syntax.escapable()).into_iter().for_each(|marker| self.marker(marker));
            }
            _ => {
                let fragments: Vec<&str> = FRAGMENTS.split(' ').collect();
                self.text.extend(self.random.text(&fragments));
            }
        }
    }

    fn keyword(&mut self, vocabulary: &Vocabulary) {
        let index = self.random.below(vocabulary.words.len().max(1));
        if let Some(word) = vocabulary.words.keys().nth(index) {
            let is_cut = self.random.one_in(12) && word.is_ascii();
            self.spell(&word[..word.len() - usize::from(is_cut)], vocabulary.any_case);
        }
    }

    fn marker(&mut self, marker: &Marker) {
        self.spell(&marker.text, marker.any_case);
    }

    /// Now and then in upper case, and more often where that still matches.
    fn spell(&mut self, word: &[u8], any_case: bool) {
        let in_upper_case = self.random.one_in(if any_case { 3 } else { 16 });
        self.text.extend(if in_upper_case { word.to_ascii_uppercase() } else { word.to_vec() });
    }

    fn gap(&mut self) {
        self.text.extend(self.random.text(&GAPS));
    }
}
