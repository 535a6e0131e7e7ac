//! Prints keyword tables, each distinct one once.
//!
//! A table has two parts. Its words are sorted and laid out for reading, so that adding one changes a line or two.
//! Its perfect hash changes completely with any word, so the hashes of all tables are kept apart and short.

mod compact;
mod fast;
mod text;

use std::collections::BTreeMap;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{Code, Output, ident, literal};
use crate::diagnostics::Problem;
use crate::model::Paint;
pub(crate) use fast::word_set;

/// A `match` takes some seven bytes of code for each byte of its words. Up to this many, a table is no smaller.
const MOST_BYTES_TO_MATCH: usize = 48;

/// The words of one table.
#[derive(Clone, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) struct Words {
    /// None is empty or longer than `limits::KEYWORD_BYTES`. If `ignore_case`, ASCII letters are in lower case.
    pub(crate) paints: BTreeMap<String, Paint>,
    pub(crate) ignore_case: bool,
}

/// What a table costs.
#[derive(Clone, Debug)]
pub(crate) struct TableSize {
    pub(crate) name: String,
    pub(crate) words: usize,
    pub(crate) bytes: usize,
}

/// The tables that have been printed.
#[derive(Default)]
pub(super) struct Tables {
    pub(super) words: Code,
    pub(super) hashes: Code,
    pub(super) sizes: Vec<TableSize>,
    statics: BTreeMap<Words, Ident>,
    functions: BTreeMap<Words, Ident>,
}

/// One table, ready to be added.
struct Printed {
    words: TokenStream,
    hash: TokenStream,
    bytes: usize,
}

impl Words {
    /// The words of each paint, sorted.
    fn by_paint(&self) -> BTreeMap<Paint, Vec<&str>> {
        let mut groups = BTreeMap::<Paint, Vec<&str>>::new();
        self.paints.iter().for_each(|(word, &paint)| groups.entry(paint).or_default().push(word));
        groups
    }

    fn bytes(&self) -> usize {
        self.paints.keys().map(String::len).sum()
    }
}

impl Output<'_> {
    /// The name of a `static` of the runtime's `Keywords`, the fast form of table. `context` goes into the name
    /// if the table is new.
    pub(crate) fn keywords(&mut self, context: &str, words: Words) -> Result<Ident, Problem> {
        if let Some(name) = self.tables.statics.get(&words) {
            return Ok(name.clone());
        }
        let name = self.names.ident(ident::screaming(&format!("{context} keywords")));
        let printed = fast::table(&name, &words, self)?;
        self.add_table(&name, &words, printed)?;
        Ok(self.tables.statics.entry(words).or_insert(name).clone())
    }

    /// The name of a `fn(&[u8]) -> Paint` that looks a word up in as little flash as possible.
    pub(crate) fn keyword_function(&mut self, context: &str, words: Words) -> Result<Ident, Problem> {
        if let Some(name) = self.tables.functions.get(&words) {
            return Ok(name.clone());
        }
        let name = self.names.ident(ident::snake(&format!("{context} keyword")));
        if !words.ignore_case && words.bytes() <= MOST_BYTES_TO_MATCH {
            let printed = self.keyword_match(&name, &words);
            self.add_table(&name, &words, printed)?;
        } else if let Some(printed) = compact::function(&name, &words, self) {
            self.add_table(&name, &words, printed)?;
        } else {
            let table = self.keywords(context, words.clone())?;
            self.tables.words.item(quote!(fn #name(word: &[u8]) -> Paint { #table.get_word(word) }));
        }
        Ok(self.tables.functions.entry(words).or_insert(name).clone())
    }

    fn keyword_match(&mut self, name: &Ident, words: &Words) -> Printed {
        self.import("Paint");
        let arms = words.by_paint().into_iter().map(|(paint, group)| {
            let (group, paint) =
                (group.iter().map(|word| literal::bytes(word.as_bytes())), self.paint(paint));
            quote!(#(#group)|* => #paint,)
        });
        let function = quote! {
            fn #name(word: &[u8]) -> Paint {
                match word { #(#arms)* _ => Paint::NONE, }
            }
        };
        Printed { words: function, hash: TokenStream::new(), bytes: words.bytes() }
    }

    fn add_table(&mut self, name: &Ident, words: &Words, printed: Printed) -> Result<(), Problem> {
        self.tables.words.item(printed.words);
        self.tables.hashes.item(printed.hash);
        let (name, words) = (name.to_string(), words.paints.len());
        self.tables.sizes.push(TableSize { name, words, bytes: printed.bytes });
        self.check_size()
    }

    /// The name of the item with a table's solved hash.
    fn hash_name(&mut self, table: &Ident) -> Ident {
        self.names.ident(ident::screaming(&format!("{table} hash")))
    }
}
