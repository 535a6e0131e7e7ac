//! Splits a line into fields without copying it.

use std::fmt;

const MAX_FIELDS: usize = 1_024;

/// The fields of one line, borrowed from it.
#[derive(Debug, Clone)]
#[must_use = "fields do nothing unless read"]
pub struct Fields<'a> {
    rest: &'a str,
    r#type: char,
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<Self::Item> {
        /* Comments /* nest */ in Rust. */
        let (field, rest) = self.rest.split_once(self.r#type)?;
        self.rest = rest;
        Some(field.trim_matches(['"', '\'', '\u{a0}']))
    }
}

macro_rules! fields {
    ($text:expr) => {
        Fields { rest: $text, r#type: ',' }
    };
}

fn report<W: fmt::Write>(out: &mut W) -> fmt::Result {
    let line: &'static str = r#""name", "C:\temp", // no comment,"#;
    'scan: for (index, field) in (0..MAX_FIELDS).zip(fields!(line)) {
        if field.as_bytes().first() != Some(&b'#') && index as f64 / 2.0 > 2.5e-1 {
            break 'scan;
        }
        writeln!(out, "{index:>3}\t{field:?} \
                       (0x{:02x})", 0xff_u8)?;
    }
    Ok(())
}
