//! Unicode 14's properties and case folding, which are those of Oniguruma 6.9.8.
//!
//! They are made from the newer tables of regex-syntax, by leaving out the characters that came later.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use regex_syntax::hir::{self, HirKind};

use crate::regex::class::{ASCII, Class, CodeRange};
use crate::regex::dialects::java;

static ASSIGNED: LazyLock<Class> = LazyLock::new(|| newest("Age=14.0").unwrap_or_else(Class::empty));
pub static LETTER: LazyLock<Class> = LazyLock::new(|| union(&["L"]));
/// The characters that have another case.
static CASED: LazyLock<Class> = LazyLock::new(|| union(&["Changes_When_Casemapped"]));

/// `\w` outside a class, and what `\b` takes for a word. It adds the digits and fractions of Latin-1 to `[\w]`.
pub static WORD: LazyLock<Class> =
    LazyLock::new(|| union(&["Word"]).union(&Class::of(&[('²', '³'), ('¹', '¹'), ('¼', '¾')])));

/// For each property that Unicode has since changed for older characters: its names, and the characters that it has
/// gained or lost.
const CHANGED_LATER: [(&[&str], &[CodeRange]); 4] = [
    (
        &["alphabetic"],
        &[(0x363, 0x36F), (0xC04, 0xC04), (0xF82, 0xF83), (0x1DD3, 0x1DE6), (0x11080, 0x11081)],
    ),
    (&["lowercase", "cased"], &[(0x10FC, 0x10FC), (0xA7F2, 0xA7F4), (0xAB69, 0xAB69)]),
    (&["idc", "idcontinue", "xidc", "xidcontinue"], &[(0x200C, 0x200D), (0x30FB, 0x30FB), (0xFF65, 0xFF65)]),
    (&["mc", "spacingmark", "mn", "nonspacingmark"], &[(0x1171E, 0x1171E)]),
];

/// The class that `\p{name}` stands for. Case, spaces, hyphens and underscores in the name do not matter.
pub fn property(name: &str) -> Option<Class> {
    static KNOWN: LazyLock<Mutex<HashMap<String, Class>>> = LazyLock::new(Mutex::default);
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let name = name.replace([' ', '-', '_'], "").to_ascii_lowercase();
    if let Some(class) = known().get(&name) {
        return Some(class.clone());
    }
    let class = build(&name)?;
    Some(known().entry(name).or_insert(class).clone())
}

fn build(name: &str) -> Option<Class> {
    Some(match name {
        "alnum" => union(&["Alphabetic", "Nd"]),
        "alpha" => union(&["Alphabetic"]),
        "ascii" => ASCII.clone(),
        "blank" => union(&["Zs"]).union(&Class::single('\t')),
        "graph" => union(&["White_Space", "Cc", "Cn"]).complement(),
        "lower" => union(&["Lowercase"]),
        "newline" => Class::single('\n'),
        "print" => union(&["Graph", "Zs"]),
        "upper" => union(&["Uppercase"]),
        "word" => union(&["Alphabetic", "M", "Nd", "Pc"]),
        "xdigit" => union(&["ASCII_Hex_Digit"]),
        // regex-syntax also takes `IsGreek` and `sc=Greek`.
        _ if name.starts_with("is") || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) => return None,
        _ => match newest(name) {
            // A class that holds the unassigned code points also holds those that were assigned later.
            Some(class) if class.contains(0x5_0000) => class.union(&ASSIGNED.complement()),
            Some(class) => as_in_unicode_14(name, class.intersection(&ASSIGNED)),
            // regex-syntax has no blocks, and these differ only by those that Unicode 14 added.
            None => java::property::block(name.strip_prefix("in")?)?,
        },
    })
}

fn as_in_unicode_14(name: &str, class: Class) -> Class {
    let Some((_, changed)) = CHANGED_LATER.iter().find(|(names, _)| names.contains(&name)) else {
        return class;
    };
    let changed = Class::new(changed.to_vec());
    class.union(&changed).difference(&class.intersection(&changed))
}

fn union(names: &[&str]) -> Class {
    names
        .iter()
        .filter_map(|name| property(name))
        .reduce(|all, class| all.union(&class))
        .unwrap_or_else(Class::empty)
}

/// A property as regex-syntax has it.
fn newest(name: &str) -> Option<Class> {
    match regex_syntax::parse(&format!(r"\p{{{name}}}")).ok()?.into_kind() {
        HirKind::Class(hir::Class::Unicode(class)) => Some(Class::from(&class)),
        HirKind::Literal(only) => str::from_utf8(&only.0).ok()?.chars().next().map(Class::single),
        _ => None,
    }
}

/// `class`, with each character that folds to the same as one of its members.
pub fn with_other_cases(class: &Class) -> Class {
    // Folding looks at each character, and a class can have a million.
    if CASED.is_subset(class) {
        return class.clone();
    }
    let mut cased = class.intersection(&CASED).to_hir();
    cased.case_fold_simple();
    class.union(&Class::from(&cased).intersection(&CASED))
}

/// The characters that fold to the same as `c`.
pub fn caseless(c: char) -> Class {
    static OF_ASCII: LazyLock<Vec<Class>> = LazyLock::new(|| ('\0'..='\x7F').map(fold).collect());
    fn fold(c: char) -> Class {
        let mut cases = Class::single(c).to_hir();
        cases.case_fold_simple();
        let is_old =
            |other: &char| *other == c || (CASED.contains(c.into()) && CASED.contains((*other).into()));
        let cases = cases.iter().flat_map(|range| range.start()..=range.end()).filter(is_old);
        Class::of(&cases.map(|case| (case, case)).collect::<Vec<_>>())
    }
    // Both cases of a letter share one class.
    if c.is_ascii() { OF_ASCII[c.to_ascii_lowercase() as usize].clone() } else { fold(c) }
}

/// What `c` folds to, if that is several characters: `ss` for `ß`.
pub fn spelling(c: char) -> Option<String> {
    if c.is_ascii() {
        return None;
    }
    let folded: String = c.to_lowercase().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect();
    (folded.chars().count() > 1).then_some(folded)
}

/// The distinct spellings of the members of `class`.
pub fn spellings_in(class: &Class) -> Vec<&'static str> {
    static ALL: LazyLock<Vec<(char, String)>> = LazyLock::new(|| {
        let cased = CASED.char_ranges().into_iter().flat_map(|(first, last)| first..=last);
        cased.filter_map(|c| Some((c, spelling(c)?))).collect()
    });
    let mut spellings = Vec::new();
    for (c, spelling) in ALL.iter() {
        if class.contains((*c).into()) && !spellings.contains(&spelling.as_str()) {
            spellings.push(spelling.as_str());
        }
    }
    spellings
}
