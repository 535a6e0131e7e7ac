//! Writes the sieves, whose tables say which of 64 regexes allow each byte around a place.

use std::collections::BTreeMap;

use highlight_runtime::support::textmate::LONG_WORD;
use proc_macro2::TokenStream;
use quote::quote;

use super::Writer;
use super::openings::Opening;
use super::seating::{SEATS_PER_SIEVE, Seats};
use crate::emit::{layout, literal};
use crate::regex::Onward;
use crate::scan::ByteSet;

impl Writer<'_, '_> {
    /// A value of the runtime's `Candidates`.
    pub(super) fn candidates(&mut self, seats: Seats) -> TokenStream {
        self.out.import("textmate::Candidates");
        let (sieve, bits) = (&self.sieve_names[seats.sieve], literal::hex(seats.bits));
        quote!(Candidates(&#sieve, #bits))
    }

    /// The `static` of the sieve with this index.
    pub(super) fn sieve(&mut self, index: usize) -> TokenStream {
        self.out.import("textmate::Sieve");
        self.out.import("textmate::Needs");
        self.out.import("textmate::Onward");
        let (seating, first_seat) = (self.seating, index * SEATS_PER_SIEVE);
        let patterns = seating.patterns.iter().skip(first_seat).take(SEATS_PER_SIEVE);
        let openings: Vec<_> = patterns.map(|&pattern| self.opening(pattern)).collect();
        let rules = seating.rules.iter().skip(first_seat).take(SEATS_PER_SIEVE);
        let rules =
            layout::rows(layout::wrap(rules.map(|rule| format!("Rule::{}", self.rule_names[rule].variant))));

        let bits = |column: &dyn Fn(&Opening) -> ByteSet| transposed(openings.iter().map(column));
        let table = |column: &dyn Fn(&Opening) -> ByteSet| table(&bits(column));
        let before = [0, 1, 2].map(|case| table(&|opening| opening.before[case]));
        let first = [0, 1].map(|case| table(&|opening| opening.ahead.first[case]));
        let [in_word, elsewhere] = [0, 1].map(|lexeme| {
            let table =
                |column: &dyn Fn(Onward) -> ByteSet| table(&|opening| column(opening.ahead.onward[lexeme]));
            let (second, third) = (table(&|onward| onward.second), table(&|onward| onward.third));
            let next = [0, 1].map(|case| table(&|onward| onward.next[case]));
            let after_next = table(&|onward| onward.after_next);
            quote!(Onward { second: #second, third: #third, next: [#(#next),*], after_next: #after_next })
        });
        let lengths = bits(&|opening| opening.ahead.lengths);
        let lengths = layout::list(lengths[..=LONG_WORD].iter().copied().map(literal::hex));
        let name = &self.sieve_names[index];
        quote! {
            static #name: Sieve<Rule> = Sieve::new(&[#rules], &Needs {
                before: [#(#before),*],
                first: [#(#first),*],
                lengths: [#lengths],
                word: #in_word,
                other: #elsewhere,
            });
        }
    }
}

/// For each ASCII byte, a bit for each of the sets that holds it.
fn transposed(sets: impl Iterator<Item = ByteSet>) -> [u64; 128] {
    // Many sets are equal, and are gone through once.
    let mut seats = BTreeMap::<u128, u64>::new();
    sets.enumerate().for_each(|(seat, set)| *seats.entry(set.ascii_bits()).or_default() |= 1 << seat);
    let mut bits = [0; 128];
    for (mut members, seats) in seats {
        while members != 0 {
            bits[members.trailing_zeros() as usize] |= seats;
            members &= members - 1;
        }
    }
    bits
}

/// A `Table` with one row for all bytes that have the same bits.
fn table(bits: &[u64; 128]) -> TokenStream {
    let mut rows = BTreeMap::<u64, ByteSet>::new();
    (0..).zip(bits).for_each(|(byte, &bits)| rows.entry(bits).or_default().insert(byte));
    // The row of NUL has the other control characters too, which are better left unlisted.
    rows.remove(&bits[0]);
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_key(|row| row.1.ascii_bits().trailing_zeros());
    let rows = [(bits[0], ByteSet::EMPTY)].into_iter().chain(rows);
    let rows = rows.map(|(bits, bytes)| format!("({}, {})", literal::class(bytes), literal::hex(bits)));
    let rows = layout::rows(layout::wrap(rows));
    quote!(&[#rows])
}
