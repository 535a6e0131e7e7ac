//! Choosing among many rules that share a first byte, such as HTML's tags, by a `match` on a later byte.

use proc_macro2::TokenStream;
use quote::quote;

use super::shape::Shape;
use crate::emit::literal;
use crate::scan::{self, ByteSet, Group};

/// This many rules are simply tried in turn.
const FEW: usize = 6;
/// The furthest byte of a match that is looked at.
const FURTHEST: usize = 5;

/// A statement that returns if a rule matches, with the rule's shape if it has one.
pub(super) struct Test<'t> {
    pub(super) shape: Option<Shape>,
    pub(super) statement: &'t TokenStream,
}

/// Code that does what all the statements do in order, and skips most of those that must fail.
pub(super) fn narrow(tests: &[&Test<'_>]) -> TokenStream {
    let splits = (1..=FURTHEST).filter(|_| tests.len() > FEW).filter_map(|offset| split(tests, offset));
    let cost = |groups: &[Group]| groups.iter().map(|group| group.rules.len().pow(2)).sum::<usize>();
    let Some((offset, groups)) = splits.min_by_key(|(_, groups)| cost(groups)) else {
        return tests.iter().map(|test| test.statement.clone()).collect();
    };
    let arms = groups.iter().map(|Group { bytes, rules }| {
        let own: Vec<_> = rules.iter().map(|&rule| tests[rule]).collect();
        let (bytes, body) = (literal::pattern(*bytes), narrow(&own));
        quote!(#bytes => { #body })
    });
    let covered = groups.iter().fold(ByteSet::EMPTY, |bytes, group| bytes | group.bytes);
    let (offset, others) = (literal::number(offset), (covered != ByteSet::ALL).then(|| quote!(_ => {})));
    quote!(match text.byte(at + #offset) { #(#arms)* #others })
}

/// The tests by the byte at an offset, if that makes each list much shorter and repeats few tests.
fn split(tests: &[&Test<'_>], offset: usize) -> Option<(usize, Vec<Group>)> {
    let bytes = |test: &&Test<'_>| test.shape.as_ref().map_or(ByteSet::ALL, |shape| shape.byte_at(offset));
    let groups = scan::dispatch(tests.iter().map(bytes));
    let sizes = || groups.iter().map(|group| group.rules.len());
    (4 * sizes().max()? <= 3 * tests.len() && 2 * sizes().sum::<usize>() <= 3 * tests.len())
        .then_some((offset, groups))
}
