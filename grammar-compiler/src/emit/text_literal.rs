//! Values as Rust literals.

/// `b'a'`, `b'\n'`, or `0x80` where no character would help.
pub(crate) fn byte(byte: u8) -> String {
    match byte {
        b'"' => "b'\"'".to_owned(),
        b' '..=b'~' | b'\t' | b'\n' | b'\r' => format!("b'{}'", byte.escape_ascii()),
        _ => format!("{byte:#04x}"),
    }
}

/// `b"text"`.
pub(crate) fn bytes(bytes: &[u8]) -> String {
    let mut literal = String::from("b\"");
    for &byte in bytes {
        match byte {
            b'\'' => literal.push('\''),
            _ => literal.extend(byte.escape_ascii().map(char::from)),
        }
    }
    literal + "\""
}

/// `"text"`. All but ASCII is escaped, so the output does not depend on the toolchain's Unicode version.
pub(crate) fn string(text: &str) -> String {
    let mut literal = String::from("\"");
    for character in text.chars() {
        match character {
            '\'' => literal.push('\''),
            _ => literal.extend(character.escape_default()),
        }
    }
    literal + "\""
}

/// `12_345`, grouped where clippy would ask for it.
pub(crate) fn number(number: usize) -> String {
    fn grouped(number: usize) -> String {
        if number < 1000 {
            number.to_string()
        } else {
            format!("{}_{:03}", grouped(number / 1000), number % 1000)
        }
    }
    if number < 10_000 { number.to_string() } else { grouped(number) }
}

impl crate::scan::ByteSet {
    /// As a Rust pattern: `b'_' | b'a'..=b'z'`. The set must not be empty.
    pub(crate) fn pattern(&self) -> String {
        let alternatives = self.ranges().into_iter().map(|range| {
            let (low, high) = (byte(*range.start()), byte(*range.end()));
            match range.len() {
                1 => low,
                2 => format!("{low} | {high}"),
                _ => format!("{low}..={high}"),
            }
        });
        alternatives.collect::<Vec<_>>().join(" | ")
    }

    pub(crate) fn class_list(&self) -> String {
        bytes(&self.notation())
    }
}
