//! Plans the skim of the main region: which of its tokens depend on nothing around them.

use proc_macro2::Ident;
use quote::{format_ident, quote};

use super::{Emitter, words};
use crate::diagnostics::Problem;
use crate::formats::textpad::syntax::{Lexer, PERL_VARIABLES, Region, Syntax};
use crate::model::Paint;
use crate::scan::{ByteSet, Skim};

impl Emitter<'_, '_> {
    /// The name of the constant for the skim, if there is to be one.
    pub(super) fn skim(&mut self) -> Result<Option<Ident>, Problem> {
        let syntax = self.syntax;
        // Words that `KeyWordLength` cuts short cannot be read off a mask.
        if !self.is_fast() || syntax.keyword_length.is_some() || syntax.lexer == Lexer::Text {
            return Ok(None);
        }
        let has_words = syntax.keywords.words.keys().any(|word| is_plain_word(syntax.lexer, word));
        let table = has_words.then(|| self.out.keywords(Region::Main.name(), words(&syntax.keywords)));
        let name = format_ident!("MAIN_SKIM");
        let constant = self.out.skim(&name, &plan(syntax), table.transpose()?.as_ref());
        let item = quote! {
            /// The tokens that are taken a block at a time. At a stop, `main_token` takes one.
            #constant
        };
        self.constants.insert(name.clone(), item);
        Ok(Some(name))
    }
}

fn plan(syntax: &Syntax) -> Skim {
    let lexer = syntax.lexer;
    let mut skim = Skim { word: lexer.word_bytes(), integers: Some(syntax.number), ..Skim::default() };
    match lexer {
        Lexer::Latex => stop_at(&mut skim, b"\\", false),
        Lexer::Perl => skim.stops.add(ByteSet::of(b"$"), ByteSet::of(PERL_VARIABLES)),
        Lexer::C | Lexer::Html | Lexer::Text => {}
    }
    let openers = syntax.openers(Region::Main).map(|opener| &opener.marker);
    let directive = syntax.directive.as_ref().map(|directive| &directive.start);
    for marker in openers.chain(&syntax.comment_escape).chain(directive) {
        stop_at(&mut skim, &marker.text, marker.any_case);
    }
    skim.stops.add(ByteSet::of(b"."), ByteSet::of(b"0123456789"));
    // A prefix such as `0x` needs no stop of its own: digits with a letter after them are always one.
    let prefix = &syntax.hex_prefix[..];
    if let [first, ..] = prefix
        && !(first.is_ascii_digit() && prefix.iter().all(u8::is_ascii_alphanumeric))
    {
        stop_at(&mut skim, prefix, true);
    }
    skim.stops.add(skim.word - ByteSet::matching(|byte| lexer.starts_word(byte)), ByteSet::ALL);

    for singles in &syntax.singles {
        singles.bytes.iter().for_each(|byte| add_single(&mut skim, byte, singles.paint));
    }
    for (word, keyword) in &syntax.keywords.words {
        match word[..] {
            _ if begins_as_word(lexer, word) => {
                skim.joiners |=
                    word.iter().copied().find(|&byte| !lexer.is_word_byte(byte)).into_iter().collect();
            }
            [only] => add_single(&mut skim, only, keyword.paint),
            _ => stop_at(&mut skim, word, syntax.keywords.any_case),
        }
    }
    skim
}

fn begins_as_word(lexer: Lexer, keyword: &[u8]) -> bool {
    lexer.starts_word(keyword[0]) && !keyword[0].is_ascii_digit()
}

fn is_plain_word(lexer: Lexer, keyword: &[u8]) -> bool {
    begins_as_word(lexer, keyword) && keyword.iter().all(|&byte| lexer.is_word_byte(byte))
}

/// Adds the stop for a marker or keyword.
fn stop_at(skim: &mut Skim, text: &[u8], any_case: bool) {
    let spellings =
        |byte: &u8| if any_case { ByteSet::of(&[*byte]).either_case() } else { ByteSet::of(&[*byte]) };
    skim.stops.add(spellings(&text[0]), text.get(1).map_or(ByteSet::ALL, spellings));
}

fn add_single(skim: &mut Skim, byte: u8, paint: Paint) {
    if skim.word.contains(byte) || !byte.is_ascii_graphic() {
        skim.stops.add(ByteSet::of(&[byte]), ByteSet::ALL);
    } else {
        skim.paint(ByteSet::of(&[byte]), paint);
    }
}
