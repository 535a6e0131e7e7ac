//! Finds what imports have repeated in several sets, so that it is printed once.

use std::collections::{BTreeMap, HashMap};

use super::arms::{Arm, BodyId};
use super::program::Program;
use crate::emit::Words;
use crate::model::Paint;
use crate::scan::ByteSet;

/// Sharing fewer arms than this is not worth a call, nor fewer words a table.
const FEWEST_ARMS: usize = 8;
const FEWEST_WORDS: usize = 24;
/// Each body is compared with at most this many.
const MOST_LENDERS: usize = 32;

/// A body that ends with the same arms as an earlier one, the lender. It tries its own arms, and then calls the
/// lender's.
pub(super) struct Borrowing<'m> {
    pub(super) lender: BodyId,
    pub(super) own: Vec<Arm<'m>>,
    /// The bytes at which the lender's arms must not be tried.
    pub(super) unshared: ByteSet,
}

/// For each byte, a body's arms there: their indexes in the body, and a number for the behaviour of each.
type ByByte = BTreeMap<u8, (Vec<usize>, Vec<usize>)>;

/// The bodies that can borrow at least half of their arms.
#[allow(clippy::mutable_key_type, reason = "a regex's caches are no part of its hash")]
pub(super) fn arms<'m>(program: &Program<'m>) -> BTreeMap<BodyId, Borrowing<'m>> {
    let mut numbers = HashMap::new();
    let mut lenders: Vec<(BodyId, ByByte)> = Vec::new();
    let mut borrowings = BTreeMap::new();
    for (id, body) in program.bodies.iter().enumerate().filter(|(_, body)| body.arms.len() >= FEWEST_ARMS) {
        let mut by_byte = ByByte::new();
        for (place, arm) in body.arms.iter().enumerate() {
            let next = numbers.len();
            let number = *numbers.entry(arm.behaviour()).or_insert(next);
            for byte in arm.bytes.iter() {
                let (places, numbers) = by_byte.entry(byte).or_default();
                places.push(place);
                numbers.push(number);
            }
        }
        let offers = lenders.iter().map(|(lender, theirs)| borrow(&body.arms, &by_byte, *lender, theirs));
        match offers.min_by_key(|offer| offer.own.len()) {
            Some(best)
                if best.own.len() + FEWEST_ARMS <= body.arms.len()
                    && best.own.len() * 2 <= body.arms.len() =>
            {
                borrowings.insert(id, best);
            }
            _ if lenders.len() < MOST_LENDERS => lenders.push((id, by_byte)),
            _ => {}
        }
    }
    borrowings
}

/// What is left of `arms` if they fall back on those of `lender`.
fn borrow<'m>(arms: &[Arm<'m>], ours: &ByByte, lender: BodyId, theirs: &ByByte) -> Borrowing<'m> {
    let mut kept = vec![ByteSet::EMPTY; arms.len()];
    let mut unshared: ByteSet = theirs.keys().copied().filter(|byte| !ours.contains_key(byte)).collect();
    for (&byte, (places, numbers)) in ours {
        let borrowed = theirs.get(&byte).map_or(&[][..], |theirs| &theirs.1);
        let own = numbers.strip_suffix(borrowed).map(<[usize]>::len);
        if own.is_none() && !places.last().is_some_and(|&last| arms[last].is_sure()) {
            unshared.insert(byte);
        }
        places[..own.unwrap_or(places.len())].iter().for_each(|&place| kept[place].insert(byte));
    }
    let own = arms.iter().zip(kept).filter(|(_, bytes)| !bytes.is_empty());
    Borrowing { lender, own: own.map(|(arm, bytes)| Arm { bytes, ..arm.clone() }).collect(), unshared }
}

/// Splits each set's words into tables, so that a large group that several sets have is in a table of its own.
pub(super) fn words(sets: &[Words]) -> Vec<Vec<Words>> {
    let mut owners: BTreeMap<(&str, Paint, bool), Vec<usize>> = BTreeMap::new();
    for (set, words) in sets.iter().enumerate() {
        for (word, &paint) in &words.paints {
            owners.entry((word, paint, words.ignore_case)).or_default().push(set);
        }
    }
    let mut groups: BTreeMap<&[usize], BTreeMap<String, Paint>> = BTreeMap::new();
    for (&(word, paint, _), owners) in &owners {
        groups.entry(owners).or_default().insert(word.to_owned(), paint);
    }
    let none = |words: &Words| Words { paints: BTreeMap::new(), ignore_case: words.ignore_case };
    let mut tables: Vec<Vec<Words>> = sets.iter().map(|words| vec![none(words)]).collect();
    for (owners, paints) in groups {
        for &set in owners {
            if owners.len() > 1 && paints.len() >= FEWEST_WORDS {
                tables[set].push(Words { paints: paints.clone(), ..none(&sets[set]) });
            } else {
                tables[set][0].paints.extend(paints.clone());
            }
        }
    }
    tables.iter_mut().for_each(|tables| tables.retain(|words| !words.paints.is_empty()));
    tables
}
