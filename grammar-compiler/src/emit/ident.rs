//! Turning foreign names into Rust identifiers.

use std::collections::BTreeSet;

use proc_macro2::{Ident, Span};

const RESERVED: &str = "Self abstract as async await become box break const continue crate do dyn else enum extern \
    false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static \
    struct super trait true try type typeof unsafe unsized use virtual where while yield";

/// The module for a grammar: `cpp`, `csharp`, `_4gl`, `self_`.
pub(crate) fn module(name: &str) -> String {
    let spelled = name.chars().map(|character| match character {
        '+' => "p".to_owned(),
        '#' => "sharp".to_owned(),
        _ if character.is_ascii() => character.to_ascii_lowercase().to_string(),
        _ => format!("u{:x}", u32::from(character)),
    });
    let module = snake(&spelled.collect::<String>());
    // A module that a macro declares cannot hide the crate that the macro is called through.
    if module == "highlight_runtime" { module + "_" } else { module }
}

/// `line_comment`, for functions.
pub(crate) fn snake(name: &str) -> String {
    legal(words(name).join("_"), "_")
}

/// `LINE_COMMENT`, for constants.
pub(crate) fn screaming(name: &str) -> String {
    legal(words(name).join("_").to_ascii_uppercase(), "_")
}

/// `LineComment`, for types and variants.
pub(crate) fn camel(name: &str) -> String {
    let capitalised = words(name).into_iter().map(|word| word[..1].to_ascii_uppercase() + &word[1..]);
    legal(capitalised.collect(), "N")
}

/// Text that may be all punctuation as words for a name: `/*` is `slash star`.
pub(crate) fn spell(text: &[u8]) -> String {
    const MOST_WORDS: usize = 5;
    let names = "bang quote hash dollar percent ampersand apostrophe paren rparen star plus comma dash dot slash \
        colon semicolon less equals greater question at bracket backslash rbracket caret underscore backtick brace \
        bar rbrace tilde";
    let mut spelled = String::new();
    let mut follows_word = false;
    for run in text.chunk_by(|one, other| one == other) {
        let index = (0..0x80).filter(u8::is_ascii_punctuation).position(|known| known == run[0]);
        let joins_words = follows_word && b"_-".contains(&run[0]);
        follows_word = run[0].is_ascii_alphanumeric();
        spelled += &match index.and_then(|index| names.split(' ').nth(index)).filter(|_| !joins_words) {
            Some(name) if run.len() > 2 => format!(" {name} x{} ", run.len()),
            Some(name) => format!(" {name} ").repeat(run.len()),
            None if follows_word => String::from_utf8_lossy(run).into_owned(),
            None => " ".to_owned(),
        };
    }
    spelled.split_whitespace().take(MOST_WORDS).collect::<Vec<_>>().join(" ")
}

/// The lower-case ASCII words of a name, at least one.
fn words(name: &str) -> Vec<String> {
    const MOST_BYTES: usize = 60;
    let name = name.replace("++", "pp").to_ascii_lowercase();
    let ascii: String =
        name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { ' ' }).take(MOST_BYTES).collect();
    let words: Vec<String> = ascii.split_whitespace().map(str::to_owned).collect();
    if words.is_empty() { vec!["unnamed".to_owned()] } else { words }
}

fn legal(name: String, before_digit: &str) -> String {
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        format!("{before_digit}{name}")
    } else if RESERVED.split(' ').any(|word| word == name) {
        name + "_"
    } else {
        name
    }
}

/// The identifiers that are taken in one namespace.
#[derive(Debug, Default)]
pub(crate) struct Names(BTreeSet<String>);

impl Names {
    /// [`Self::claim`], as a token.
    pub(crate) fn ident(&mut self, wanted: String) -> Ident {
        Ident::new(&self.claim(wanted), Span::call_site())
    }

    /// A variant for a foreign name. One such as `M` looks like a constant, but is numbered with no underscore.
    pub(crate) fn variant(&mut self, name: &str) -> Ident {
        Ident::new(&self.claim_joined(camel(name), ""), Span::call_site())
    }

    /// Takes `wanted` or, if that is taken, `wanted` with the lowest free number after it.
    pub(crate) fn claim(&mut self, wanted: String) -> String {
        let is_camel =
            wanted.contains(|c: char| c.is_ascii_lowercase()) && wanted.starts_with(char::is_uppercase);
        self.claim_joined(wanted, if is_camel { "" } else { "_" })
    }

    /// `joint` comes between the name and a number.
    fn claim_joined(&mut self, wanted: String, joint: &str) -> String {
        let (mut name, mut number) = (wanted.clone(), 1);
        while !self.0.insert(name.clone()) {
            // Doubling after a while keeps thousands of equal names from taking quadratic time.
            number = if number < 16 { number + 1 } else { self.0.len().max(number + 1) };
            name = format!("{}{joint}{number}", wanted.trim_end_matches('_'));
        }
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn awkward_names_become_identifiers() {
        let modules = ["c++", "c#", "4gl", "self", "Objective-C", "日本", "..."].map(module);
        assert_eq!(modules, ["cpp", "csharp", "_4gl", "self_", "objective_c", "u65e5u672c", "unnamed"]);
        assert_eq!(
            ["black/white", "#00ff00", "self", "c++::LEX"].map(camel),
            ["BlackWhite", "N00ff00", "Self_", "CppLex"]
        );
        assert_eq!(snake(&spell(b"/**<a")), "slash_star_star_less_a");
        assert_eq!(spell(b"~!"), "tilde bang");
        assert_eq!(spell(b"_add-on__all;;;;"), "underscore add on all semicolon");
        assert_eq!(spell(b"r'''"), "r apostrophe x3");
    }

    #[test]
    fn claimed_names_are_distinct() {
        let mut names = Names::default();
        let claimed = ["tag", "tag", "Tag", "Tag", "tag_2"].map(|name| names.claim(name.to_owned()));
        assert_eq!(claimed, ["tag", "tag_2", "Tag", "Tag2", "tag_2_2"]);
        assert_eq!(["m", "m"].map(|name| names.variant(name).to_string()), ["M", "M2"]);
    }
}
