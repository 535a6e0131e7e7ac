//! `\p{..}` and case folding, from tables that Java 17 itself wrote.
//!
//! A line of `properties.txt` is `NAME,NAME=GAP GAP ..`. The running sums of the gaps are, in turn, the first
//! code point of a range and the first after it. In the line named `cases` they are triples: a code point,
//! its upper case, and the lower case of that.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use crate::regex::class::{Class, CodeRange};

/// The gaps for each name, and its class once that is wanted.
static LINES: LazyLock<HashMap<&str, (&str, OnceLock<Class>)>> = LazyLock::new(|| {
    let lines = include_str!("properties.txt").lines().filter_map(|line| line.split_once('='));
    lines
        .flat_map(|(names, gaps)| names.split(',').map(move |name| (name, (gaps, OnceLock::new()))))
        .collect()
});

static CASES: LazyLock<Vec<u32>> = LazyLock::new(|| numbers("cases").unwrap_or_default());

pub static LETTER: LazyLock<Class> = LazyLock::new(|| class("p:L").unwrap_or_else(Class::empty));

const POSIX_NAMES: [&str; 12] = [
    "ALNUM", "ALPHA", "BLANK", "CNTRL", "DIGIT", "GRAPH", "LOWER", "PRINT", "PUNCT", "SPACE", "UPPER",
    "XDIGIT",
];

/// The class that `\p{name}` stands for. `unicode_classes` is the flag `U`.
pub fn lookup(name: &str, ignore_case: bool, unicode_classes: bool) -> Option<Class> {
    let plain = |name: &str| match name {
        "Lu" | "Ll" | "Lt" if ignore_case => class("p:LC"),
        "Lower" | "Upper" if ignore_case => class("p:Alpha"),
        "javaLowerCase" | "javaUpperCase" | "javaTitleCase" if ignore_case => cased(),
        _ => class(&format!("p:{name}")),
    };
    let binary = |name: &str| match name.to_uppercase().as_str() {
        "LOWERCASE" | "UPPERCASE" | "TITLECASE" | "LOWER" | "UPPER" if ignore_case => cased(),
        name => class(&format!("is:{name}")),
    };
    let script = |name: &str| class(&format!("sc:{}", name.to_uppercase()));
    let block = |name: &str| class(&format!("blk:{}", name.to_uppercase()));

    if let Some((key, value)) = name.split_once('=') {
        match key.to_lowercase().as_str() {
            "sc" | "script" => script(value),
            "blk" | "block" => block(value),
            "gc" | "general_category" => plain(value),
            _ => None,
        }
    } else if let Some(name) = name.strip_prefix("In") {
        block(name)
    } else if let Some(name) = name.strip_prefix("Is") {
        binary(name).or_else(|| plain(name)).or_else(|| script(name))
    } else if unicode_classes && POSIX_NAMES.contains(&name.to_uppercase().as_str()) {
        binary(name)
    } else {
        plain(name)
    }
}

/// The block with this name, in which only letters and digits count.
pub fn block(name: &str) -> Option<Class> {
    let is_named = |block: &str| block.replace([' ', '-', '_'], "").eq_ignore_ascii_case(name);
    class(LINES.keys().find(|key| key.strip_prefix("blk:").is_some_and(is_named))?)
}

/// Adds what matches `code` when Unicode case is ignored.
pub fn add_same_letter(code: u32, ranges: &mut Vec<CodeRange>) {
    let (upper, folded) = match cases().binary_search_by_key(&code, |case| case[0]) {
        Ok(index) => (cases()[index][1], cases()[index][2]),
        Err(_) => (code, code),
    };
    if upper != folded {
        ranges.push((folded, folded));
        ranges.extend(cases().iter().filter(|case| case[2] == folded).map(|case| (case[0], case[0])));
    }
}

/// Adds what matches a range when Unicode case is ignored.
pub fn add_other_cases((first, last): CodeRange, ranges: &mut Vec<CodeRange>) {
    let related = cases().iter().filter(|case| case[1..].iter().any(|code| (first..=last).contains(code)));
    ranges.extend(related.map(|case| (case[0], case[0])));
}

fn cases() -> &'static [[u32; 3]] {
    CASES.as_chunks().0
}

fn cased() -> Option<Class> {
    Some(class("is:LOWERCASE")?.union(&class("is:UPPERCASE")?).union(&class("is:TITLECASE")?))
}

fn class(key: &str) -> Option<Class> {
    let class = LINES.get(key)?.1.get_or_init(|| {
        let edges = numbers(key).unwrap_or_default();
        Class::new(edges.as_chunks().0.iter().map(|&[first, after]| (first, after - 1)).collect())
    });
    Some(class.clone())
}

fn numbers(key: &str) -> Option<Vec<u32>> {
    let mut sum = 0_u32;
    let gaps = LINES.get(key)?.0.split_ascii_whitespace();
    gaps.map(|gap| {
        sum = sum.checked_add_signed(gap.parse().ok()?)?;
        Some(sum)
    })
    .collect()
}
