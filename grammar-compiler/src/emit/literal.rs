//! Values as Rust literals, spelled for people to read.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::scan::ByteSet;

/// `b'a'`, `b'\n'`, or `0x80` where no character would help.
pub(crate) fn byte(byte: u8) -> Literal {
    match byte {
        b' '..=b'~' | b'\t' | b'\n' | b'\r' => Literal::byte_character(byte),
        _ => spelled(&format!("{byte:#04x}")),
    }
}

/// `b"text"`.
pub(crate) fn bytes(bytes: &[u8]) -> Literal {
    Literal::byte_string(bytes)
}

/// `"text"`. All but ASCII is escaped, so the output does not depend on the toolchain's Unicode version.
pub(crate) fn string(text: &str) -> Literal {
    let escaped = text.split('\'').map(|part| part.escape_default().to_string()).collect::<Vec<_>>();
    spelled(&format!("\"{}\"", escaped.join("'")))
}

/// `'a'`, escaped like a [`string`].
pub(crate) fn character(character: char) -> Literal {
    if character.is_ascii() {
        Literal::character(character)
    } else {
        spelled(&format!("'{}'", character.escape_unicode()))
    }
}

/// `12_345`, grouped where clippy would ask for it.
pub(crate) fn number(number: usize) -> Literal {
    fn grouped(number: usize) -> String {
        if number < 1000 {
            number.to_string()
        } else {
            format!("{}_{:03}", grouped(number / 1000), number % 1000)
        }
    }
    if number < 10_000 { Literal::usize_unsuffixed(number) } else { spelled(&grouped(number)) }
}

/// `0x12_3456`, or `0`.
pub(crate) fn hex(number: impl Into<u128>) -> Literal {
    fn grouped(number: u128) -> String {
        match number {
            0 => "0".to_owned(),
            1..0x1_0000 => format!("{number:#x}"),
            _ => format!("{}_{:04x}", grouped(number >> 16), number & 0xffff),
        }
    }
    spelled(&grouped(number.into()))
}

/// `Some(value)` or `None`.
pub(crate) fn option(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

/// A set of bytes as a pattern: `b'_' | b'a'..=b'z'`. The set must not be empty.
pub(crate) fn pattern(set: ByteSet) -> TokenStream {
    let alternatives = set.ranges().into_iter().map(|range| {
        let (low, high) = (byte(*range.start()), byte(*range.end()));
        match range.len() {
            1 => quote!(#low),
            2 => quote!(#low | #high),
            _ => quote!(#low..=#high),
        }
    });
    quote!(#(#alternatives)|*)
}

/// A set of bytes as the argument of the runtime's `Class::new`: `b"0-9A-Z_a-z"`.
pub(crate) fn class(set: ByteSet) -> Literal {
    bytes(&set.notation())
}

pub(super) fn spelled(text: &str) -> Literal {
    text.parse().expect("the callers spell only valid literals")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_print_as_people_write_them() {
        let set = ByteSet::matching(|byte| byte.is_ascii_lowercase() || byte >= 0x80) | ByteSet::of(b"-'_\"");
        assert_eq!(pattern(set).to_string(), r#"b'"' | b'\'' | b'-' | b'_' | b'a' ..= b'z' | 0x80 ..= 0xff"#);
        assert_eq!(class(set).to_string(), r#"b"\"'_a-z\x80-\xFF-""#);
    }
}
