//! logos lexers that are tuned for speed: comments are skipped with memchr.
//!
//! They do less than a highlighter. They know no directives, calls, labels, escapes or markup in comments.
#![recursion_limit = "2048"]

#[path = "../../driver/stopwatch.rs"]
mod stopwatch;

use logos::{Lexer, Logos};

include!(concat!(env!("OUT_DIR"), "/lexer.rs"));

#[cfg(not(feature = "spirv"))]
lexer! {
    #[token("//", line_comment)]
    #[token("/*", block_comment)]
    Comment,
    #[regex(br#""(?:[^\n"\\]|\\[\x00-\xff])*"|'(?:[^\n'\\]|\\[\x00-\xff])*'"#)]
    Quoted,
    #[regex("[0-9][0-9a-zA-Z_]*")]
    Number,
    #[regex("[a-zA-Z_][0-9a-zA-Z_]*")]
    Name,
    #[regex(r"[!#%&(-/:-?\[\]^{-~]")]
    Punctuation,
}

#[cfg(feature = "spirv")]
lexer! {
    #[token(";", line_comment)]
    Comment,
    #[regex(br#""(?:[^"\\]|\\[\x00-\xff])*""#)]
    Quoted,
    #[regex(r"[0-9]+(?:\.[0-9]*)?(?:e[-+]?[0-9]+)?")]
    Number,
    #[regex("[a-zA-Z_%][0-9a-zA-Z_]*")]
    Name,
    #[regex("[-=|]")]
    Punctuation,
}

fn main() {
    stopwatch::main(&[
        ("tokens", tokens),
        ("first", |text| Token::lexer(text).spanned().next().map_or(0, |token| token.1.end)),
    ]);
}

fn tokens(text: &[u8]) -> usize {
    let mut sum = 0;
    for (token, range) in Token::lexer(text).spanned() {
        sum = stopwatch::fold(sum, range.start, range.end, token.map_or(0, |token| token as usize));
    }
    sum
}

fn line_comment(lexer: &mut Lexer<'_, Token>) {
    lexer.bump(memchr::memchr(b'\n', lexer.remainder()).unwrap_or(lexer.remainder().len()));
}

#[cfg(not(feature = "spirv"))]
fn block_comment(lexer: &mut Lexer<'_, Token>) {
    use memchr::memmem::Finder;
    static END: std::sync::LazyLock<Finder<'_>> = std::sync::LazyLock::new(|| Finder::new(b"*/"));
    lexer.bump(END.find(lexer.remainder()).map_or(lexer.remainder().len(), |start| start + b"*/".len()));
}
