//! Grammars as people save them.

use crate::common::colors;
use crate::{load, named_warnings};

#[test]
fn files_as_people_save_them_read_alike() {
    let clean = "# Été\ncontext default\n  keyword whole été red\ncontext ( ) green\n";
    let utf16 = [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let saved = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{}", clean.trim_end()),
        clean.replace("  ", "\u{a0} "),
        clean.replace(' ', "\u{a0}"),
    ];
    for bytes in saved.map(String::into_bytes).into_iter().chain([utf16]) {
        let is_pasted = bytes.contains(&0xa0);
        let grammar = load(bytes).unwrap();
        colors(&grammar, "‹red été› ‹green (a)›");
        assert_eq!(named_warnings(&grammar).starts_with("no-break-space"), is_pasted);
    }
}
