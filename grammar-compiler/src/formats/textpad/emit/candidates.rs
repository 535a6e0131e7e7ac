//! Prints the arms that take the longest of a bracket, an operator, a keyword, a number and a word.
//!
//! Each arm tries only the candidates that can begin with its bytes.

use proc_macro2::TokenStream;
use quote::quote;

use super::Emitter;
use super::region::Arms;
use crate::diagnostics::Problem;
use crate::emit::literal;
use crate::formats::textpad::syntax::Region;
use crate::model::Optimize;
use crate::scan::{self, ByteSet};

/// Which candidates can begin with some byte.
#[derive(Clone, Copy, Default, Eq, Ord, PartialEq, PartialOrd)]
struct Choice {
    directive_word: bool,
    /// An index into the grammar's `singles`.
    single: Option<usize>,
    keyword: bool,
    decimal: bool,
    hex: bool,
    word: bool,
}

impl Emitter<'_, '_> {
    pub(super) fn candidates(&mut self, region: Region, arms: &mut Arms<'_>) -> Result<(), Problem> {
        let syntax = self.syntax;
        let is_plain = self.out.optimize == Optimize::Off;
        let words = ByteSet::matching(|byte| syntax.lexer.starts_word(byte));
        let widen = |bytes: ByteSet| if is_plain && !bytes.is_empty() { ByteSet::ALL } else { bytes };
        // Trying all words alike costs a lookup now and then, and keeps the letters in one arm.
        let with_words = |bytes: ByteSet| widen(if bytes.intersects(words) { bytes | words } else { bytes });
        let directive_words = syntax.directive.as_ref().map(|directive| directive.operators.first_bytes());
        let directive_words = with_words(directive_words.unwrap_or_default());
        let keywords = with_words(syntax.keywords(region).first_bytes());
        let decimals = widen(ByteSet::of(b".0123456789"));
        let hexes = widen(ByteSet::of(syntax.hex_prefix.get(..1).unwrap_or_default()).either_case());

        let choice = |byte| Choice {
            directive_word: directive_words.contains(byte),
            single: syntax.singles.iter().position(|singles| singles.bytes.contains(byte)),
            keyword: keywords.contains(byte),
            decimal: decimals.contains(byte),
            hex: hexes.contains(byte),
            word: widen(words).contains(byte),
        };
        let choices = (!arms.settled - ByteSet::of(b" \t\r\n")).iter().map(|byte| (byte, choice(byte)));
        let mut groups = scan::group_bytes(choices.filter(|(_, choice)| *choice != Choice::default()));
        groups.sort_by_key(|(_, choice)| (choice.single.is_none(), choice.single, choice.word));
        for (bytes, choice) in groups {
            let keys = choice.single.map(|index| syntax.singles[index].span);
            let keys = keys.into_iter().chain(syntax.hex_span.filter(|_| choice.hex));
            let sources: TokenStream = keys.map(|key| self.out.cite(key)).collect();
            arms.add(&sources, bytes, &[], &self.action(choice, region)?);
        }
        Ok(())
    }

    fn action(&mut self, choice: Choice, region: Region) -> Result<TokenStream, Problem> {
        let syntax = self.syntax;
        let single = choice.single.map(|index| self.out.paint(syntax.singles[index].paint));
        if single.is_some() && choice == (Choice { single: choice.single, ..Choice::default() }) {
            return Ok(quote!(scan.take(1, #single)));
        }
        let word = self.word_class();
        let mut chain = quote!(scan.longest(&#word));
        if let Some(directive) = syntax.directive.as_ref().filter(|_| choice.directive_word) {
            let words = self.vocabulary("directive line", &directive.operators)?;
            chain.extend(quote!(.on_directive_line(&#words)));
        }
        chain.extend(single.map(|paint| quote!(.byte(#paint))));
        if choice.keyword {
            chain.extend(self.keyword_call(region)?);
        }
        let number = (choice.decimal || choice.hex).then(|| self.out.paint(syntax.number));
        let prefix = literal::bytes(&syntax.hex_prefix);
        chain.extend(choice.decimal.then(|| quote!(.decimal(#number))));
        chain.extend(choice.hex.then(|| quote!(.hex(#prefix, #number))));
        chain.extend(choice.word.then(|| match syntax.keyword_length.map(literal::number) {
            Some(length) => quote!(.word_up_to(#length)),
            None => quote!(.word()),
        }));
        if region == Region::Name && (choice.keyword || choice.word) {
            let main = self.region_constant(Region::Main);
            return Ok(quote!(#chain.take_name(#main)));
        }
        Ok(quote!(#chain.take()))
    }

    pub(super) fn keyword_call(&mut self, region: Region) -> Result<TokenStream, Problem> {
        let keywords = self.syntax.keywords(region);
        let Some(length) = self.syntax.keyword_length.map(literal::number) else {
            let words = self.vocabulary(region.name(), keywords)?;
            return Ok(quote!(.keyword(&#words)));
        };
        let table = self.table(region.name(), keywords)?;
        let cast = (self.out.optimize == Optimize::Size).then(|| quote!(as KeywordFunction));
        Ok(quote!(.keyword_of(#length, #table #cast)))
    }
}
