//! Prints classes as tests of a byte or of a character.

use std::sync::LazyLock;

use super::block::{fits, slice};
use super::steps::{Printer, count};
use crate::emit::text_literal as literal;
use crate::regex::class::{Class, DOT, LAST};
use crate::regex::dialects::java::property;
use crate::regex::tree::MANY;
use crate::scan::ByteSet;

/// More ranges than this beyond ASCII go into a table.
const FEW_RANGES: usize = 6;

/// The runtime's tests of a byte, the larger sets first.
static NAMED_BYTES: LazyLock<[(&str, ByteSet); 10]> = LazyLock::new(|| {
    use highlight_runtime::support::regex as runtime;
    macro_rules! named {
        ($($name:ident)*) => { [$((stringify!($name), ByteSet::matching(runtime::$name))),*] };
    }
    named!(is_word is_alnum is_alpha is_punct is_lower is_upper is_hex is_digit is_space is_blank)
});

/// The runtime's tests of a character, whose tables a tokenizer has anyway.
static NAMED_CHARS: LazyLock<[(&str, Class); 2]> = LazyLock::new(|| {
    let class = |name| property::lookup(name, false, false).unwrap_or_else(Class::empty);
    [("is_letter_or_digit", class("L").union(&class("Nd"))), ("is_letter", class("L"))]
});

impl Printer<'_> {
    /// Matches as many members of `class` as the counts allow.
    pub fn run(&mut self, class: &Class, min: usize, max: usize) -> String {
        // A run that takes all that is not ASCII stops at the same place whether it counts bytes or characters.
        let is_long = min <= 1 && max == MANY;
        if is_long && *class == *DOT {
            return format!("dots(text, at, {min})");
        }
        let (unit, test) = if class.is_ascii() || (is_long && class.has_all_beyond_ascii()) {
            ("byte", self.byte_test(class))
        } else {
            ("char", self.char_test(class))
        };
        match (min, max) {
            (1, 1) => format!("{unit}(text, at, {test})"),
            _ => format!("{unit}s(text, at, {}, {test})", count(min, max)),
        }
    }

    fn byte_test(&mut self, class: &Class) -> String {
        const SHORT_TEST: usize = 44;
        let bytes = class.first_bytes();
        if let Some((name, _)) = NAMED_BYTES.iter().find(|named| named.1 == bytes) {
            return (*name).to_owned();
        }
        if bytes.is_empty() || bytes == ByteSet::ALL {
            return format!("|_| {}", !bytes.is_empty());
        }
        let test = if class.is_ascii() { membership(bytes, true) } else { membership(!bytes, false) };
        if test.len() <= SHORT_TEST {
            return format!("|b| {test}");
        }
        self.predicate(class, "(b: u8) -> bool", &test)
    }

    fn char_test(&mut self, class: &Class) -> String {
        if let Some(test) = self.module.char_tests.get(class) {
            return test.clone();
        }
        let test = self.new_char_test(class);
        self.module.char_tests.insert(class.clone(), test.clone());
        test
    }

    fn new_char_test(&mut self, class: &Class) -> String {
        if *class == *DOT {
            return "is_dot".to_owned();
        }
        let is_negated = class.contains(LAST);
        let members = if is_negated { class.complement() } else { class.clone() };
        let mut terms = Vec::new();
        let mut ranges = members.char_ranges();
        if ranges.len() > FEW_RANGES
            && let Some((name, named)) = NAMED_CHARS.iter().find(|named| named.1.is_subset(&members))
        {
            terms.push(format!("{name}(c)"));
            ranges = members.intersection(&named.complement()).char_ranges();
        }
        let wide = ranges.iter().filter(|range| !range.0.is_ascii()).count();
        let table = if wide > FEW_RANGES { ranges.split_off(ranges.len() - wide) } else { Vec::new() };
        match ranges[..] {
            [] => {}
            [(first, last)] if first == last => terms.push(format!("c == {}", character(first))),
            [('0', '9')] => terms.push("c.is_ascii_digit()".to_owned()),
            [('a', 'z')] => terms.push("c.is_ascii_lowercase()".to_owned()),
            [('A', 'Z')] => terms.push("c.is_ascii_uppercase()".to_owned()),
            [('A', 'Z'), ('a', 'z')] => terms.push("c.is_ascii_alphabetic()".to_owned()),
            [('0', '9'), ('A', 'F'), ('a', 'f')] => terms.push("c.is_ascii_hexdigit()".to_owned()),
            _ => terms.push(format!("matches!(c, {})", char_pattern(&ranges))),
        }
        if !table.is_empty() {
            let pairs =
                table.iter().map(|&(first, last)| format!("({}, {})", character(first), character(last)));
            terms.push(format!("in_ranges(c, {})", slice(&pairs.collect::<Vec<_>>())));
        }
        let test = any_of(&terms, !is_negated);
        match test.strip_suffix("(c)") {
            _ if terms.is_empty() => format!("|_| {is_negated}"),
            Some(name) if terms.len() == 1 && !is_negated => name.to_owned(),
            _ if fits(&test.repeat(2)) => format!("|c| {test}"),
            _ => self.predicate(class, "(c: char) -> bool", &test),
        }
    }

    fn predicate(&mut self, class: &Class, signature: &str, test: &str) -> String {
        let name = format!("in_{}", self.name.trim_end_matches('_'));
        self.module.helper(&name, &super::notation::class(class), signature, test)
    }
}

/// A test of whether `b` is, or is not, one of `bytes`.
fn membership(mut bytes: ByteSet, is_member: bool) -> String {
    let mut terms = Vec::new();
    for (name, named) in &*NAMED_BYTES {
        // A name pays only if it takes whole ranges away.
        if named.is_subset(bytes) && (bytes - *named).ranges().len() < bytes.ranges().len() {
            terms.push(format!("{name}(b)"));
            bytes = bytes - *named;
        }
    }
    match bytes.len() {
        0 => {}
        1 => terms.push(format!("b == {}", bytes.pattern())),
        _ => terms.push(format!("matches!(b, {})", bytes.pattern())),
    }
    any_of(&terms, is_member)
}

/// That one of the terms holds, or that none does.
fn any_of(terms: &[String], holds: bool) -> String {
    if holds {
        return terms.join(" || ");
    }
    let negated = |term: &String| match term.split_at_checked(1) {
        Some((name, rest)) if rest.starts_with(" == ") => format!("{name} != {}", &rest[" == ".len()..]),
        _ => format!("!{term}"),
    };
    terms.iter().map(negated).collect::<Vec<_>>().join(" && ")
}

pub fn char_pattern(ranges: &[(char, char)]) -> String {
    let each = ranges.iter().map(|&(first, last)| match u32::from(last) - u32::from(first) {
        0 => character(first),
        1 => format!("{} | {}", character(first), character(last)),
        _ => format!("{}..={}", character(first), character(last)),
    });
    each.collect::<Vec<_>>().join(" | ")
}

fn character(c: char) -> String {
    match u8::try_from(c) {
        Ok(byte @ (b' '..=b'~' | b'\t' | b'\n' | b'\r')) => literal::byte(byte).split_off(1),
        _ => format!("'{}'", c.escape_unicode()),
    }
}
