//! Names the sets of bytes that the code mentions.

use proc_macro2::Ident;
use quote::quote;

use super::Emitter;
use crate::emit::{ident, literal};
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

impl Emitter<'_, '_> {
    pub(super) fn write_sets(&mut self) {
        if self.sets.is_empty() {
            return;
        }
        let mut sets: Vec<_> = self.sets.iter().map(|(&set, name)| (name, literal::class(set))).collect();
        sets.sort_by_key(|(name, _)| *name);
        let constants = sets.into_iter().map(|(name, list)| quote!(const #name: Class = Class::new(#list);));
        self.out.import("Class");
        self.out.heading("Sets of bytes");
        self.out.item(constants.collect());
    }

    /// A constant such as `DIGITS`, named after its members.
    pub(super) fn set(&mut self, set: ByteSet) -> Ident {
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
            emitter.out.names.ident(ident::screaming(&name))
        })
    }

    /// The word bytes of a `whole` test.
    pub(super) fn word_set(&mut self, set: ByteSet) -> Ident {
        self.set_named(set, |emitter| emitter.out.names.ident("WORD".to_owned()))
    }

    /// A set that is named after its use in a context, unless it has a name already.
    pub(super) fn set_in(&mut self, context: usize, what: &str, set: ByteSet) -> Ident {
        if set.len() <= 1 || set == ByteSet::ALL {
            return self.set(set);
        }
        self.set_named(set, |emitter| emitter.name_in(context, what, ident::screaming))
    }

    fn set_named(&mut self, set: ByteSet, name: impl FnOnce(&mut Self) -> Ident) -> Ident {
        if let Some(name) = self.sets.get(&set) {
            return name.clone();
        }
        let name = name(self);
        self.sets.entry(set).or_insert(name).clone()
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
