//! Grammars as people save them.

use crate::{colors, load};

const CLEAN: &str = "; © Nobody\nC=1\n\n[Syntax]\nSingleComment = ;\n\n[Keywords 1]\n  café\n[]\n";
const COLORS: &str = "‹Keyword1 café› ‹Keyword1 []› ‹Comment ; a›";

fn utf16(order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{CLEAN}").encode_utf16().flat_map(order).collect()
}

#[test]
fn encodings_and_line_ends_give_the_same_code() {
    colors(CLEAN, COLORS);
    let expected = load(CLEAN).unwrap().generate().unwrap();
    for saved in [
        CLEAN.replace('\n', "\r\n").into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        CLEAN.replace('\n', " \t\n").into_bytes(),
        CLEAN.trim_end().into(),
        format!("\u{feff}{CLEAN}").into_bytes(),
        [CLEAN.as_bytes(), b"\x1a\xff junk"].concat(),
        CLEAN.chars().map(|character| u8::try_from(character).unwrap()).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let grammar = load(saved.clone()).unwrap();
        assert!(grammar.warnings().is_empty(), "{}", saved.escape_ascii());
        assert_eq!(grammar.generate().unwrap(), expected, "{}", saved.escape_ascii());
    }
}

#[test]
fn no_break_spaces_are_blanks() {
    colors(CLEAN.replace(' ', "\u{a0}"), COLORS);
}

#[test]
fn sections_come_in_any_order_case_and_number() {
    colors("[keyword1] ; first\ncafé\n[ SYNTAX ]\n[SYNTAX ]\nsinglecomment=;\n[Keywords 1]\n[]\n", COLORS);
}
