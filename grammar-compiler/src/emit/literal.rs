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

/// `0x12_3456`, or `0`.
pub(crate) fn hex(number: u64) -> String {
    match number {
        0 => "0".to_owned(),
        1..0x1_0000 => format!("{number:#x}"),
        _ => format!("{}_{:04x}", hex(number >> 16), number & 0xffff),
    }
}
