//! Names the sets of bytes that the code mentions.

use std::collections::BTreeMap;

use super::Emitter;
use crate::emit::{Code, ident};
use crate::scan::ByteSet;

const FAMILIAR: &[(&str, &[u8])] = &[
    ("nothing", b""),
    ("space", b" "),
    ("tab", b"\t"),
    ("line feed", b"\n"),
    ("blanks", b" \t"),
    ("white space", b" \t\n"),
    ("binary digits", b"01"),
    ("octal digits", b"01234567"),
    ("digits", b"0123456789"),
    ("hex digits", b"0123456789abcdefABCDEF"),
    ("lower case", b"abcdefghijklmnopqrstuvwxyz"),
    ("upper case", b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
];

#[derive(Default)]
pub(super) struct Sets {
    names: BTreeMap<ByteSet, String>,
    code: Code,
}

impl Sets {
    pub(super) fn write(&self, code: &mut Code) {
        if !self.code.is_empty() {
            code.heading("Sets of bytes");
            code.append(&self.code);
        }
    }
}

impl Emitter<'_, '_> {
    /// `&DIGITS`, named after its members.
    pub(super) fn set(&mut self, set: ByteSet) -> String {
        self.set_named(set, |emitter| {
            let members: Vec<u8> = set.iter().collect();
            let name = match FAMILIAR.iter().find(|known| ByteSet::of(known.1) == set) {
                Some(known) => known.0.to_owned(),
                None if set == ByteSet::ALL => "everything".to_owned(),
                None if members.len() > 128 => {
                    format!("all but {}", spell(&(!set).iter().collect::<Vec<_>>()))
                }
                None => format!("set {}", spell(&members)),
            };
            emitter.out.names.claim(ident::screaming(&name))
        })
    }

    /// The word bytes of a `whole` test.
    pub(super) fn word_set(&mut self, set: ByteSet) -> String {
        self.set_named(set, |emitter| emitter.out.names.claim("WORD".to_owned()))
    }

    /// A set that is named after its use in a context, unless it has a name already.
    pub(super) fn set_in(&mut self, context: usize, what: &str, set: ByteSet) -> String {
        if set.len() <= 1 || set == ByteSet::ALL {
            return self.set(set);
        }
        self.set_named(set, |emitter| emitter.name_in(context, what, ident::screaming))
    }

    fn set_named(&mut self, set: ByteSet, name: impl FnOnce(&mut Self) -> String) -> String {
        if !self.sets.names.contains_key(&set) {
            let name = name(self);
            self.out.import("Class");
            self.sets.code.line(format_args!("const {name}: Class = Class::new({});", set.class_list()));
            self.sets.names.insert(set, name);
        }
        format!("&{}", self.sets.names[&set])
    }
}

/// The first few members, as words.
fn spell(members: &[u8]) -> String {
    let visible: Vec<u8> = members.iter().copied().filter(u8::is_ascii_graphic).collect();
    let count = if visible.iter().take(8).all(u8::is_ascii_alphanumeric) { 8 } else { 3 };
    match ident::spell(&visible[..visible.len().min(count)]) {
        spelled if spelled.is_empty() => "blanks".to_owned(),
        spelled if visible.len() > count => spelled + " etc",
        spelled => spelled,
    }
}
