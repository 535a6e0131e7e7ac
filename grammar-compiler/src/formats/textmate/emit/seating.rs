//! Gives each regex a *seat*: one bit of one of the grammar's sieves.
//!
//! A search asks each sieve about the bits of its list, and tries those that pass from the lowest to the highest. So
//! a list is quickest if its rules sit in few sieves, in its own order. Lists mostly include the same groups of rules,
//! and can share seats. One whose rules would be too scattered gets a row of seats of its own.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::merge::Merged;
use crate::formats::textmate::syntax::{ListId, PatternId, RuleId, Syntax};
use crate::model::Optimize;

pub(super) const SEATS_PER_SIEVE: usize = u64::BITS as usize;
/// How many more sieves a list may ask than its length needs, before it gets its own row.
const MOST_EXTRA_SIEVES: usize = 2;
/// No list gets its own row once there are this many seats for each rule.
const MOST_SEATS_PER_RULE: usize = 3;

/// Some seats of one sieve.
#[derive(Clone, Copy)]
pub(super) struct Seats {
    pub(super) sieve: usize,
    pub(super) bits: u64,
}

impl Seats {
    fn only(seat: usize) -> Self {
        Self { sieve: seat / SEATS_PER_SIEVE, bits: 1 << (seat % SEATS_PER_SIEVE) }
    }
}

#[derive(Default)]
pub(super) struct Seating {
    /// The rule in each of the first seats.
    pub(super) rules: Vec<RuleId>,
    /// The regex in each seat. Those of `end` and `while` come after those of the rules.
    pub(super) patterns: Vec<PatternId>,
    pub(super) lists: HashMap<ListId, Vec<Seats>>,
    pub(super) closers: HashMap<PatternId, Seats>,
    /// The seats of each rule, in rising order.
    seats_of: HashMap<RuleId, Vec<usize>>,
}

impl Seating {
    pub(super) fn new(syntax: &Syntax, merged: &Merged, optimize: Optimize) -> Self {
        let most_seats =
            if optimize == Optimize::Speed { merged.rules.len() * MOST_SEATS_PER_RULE } else { 0 };
        let (mut seating, mut lists) = (Self::default(), merged.lists.clone());
        // A short list is often part of a long one.
        lists.sort_by_key(|&list| Reverse(merged.rules_of(list).len()));
        for list in lists {
            let seats = seating.seat_list(merged.rules_of(list), most_seats);
            seating.lists.insert(list, seats);
        }
        seating.patterns = seating.rules.iter().map(|&rule| syntax.rules[rule].opener.pattern).collect();
        for body in merged.rules.iter().filter_map(|&rule| syntax.rules[rule].body.as_ref()) {
            seating.closers.entry(body.closer.pattern).or_insert_with(|| {
                seating.patterns.push(body.closer.pattern);
                Seats::only(seating.patterns.len() - 1)
            });
        }
        seating
    }

    fn seat_list(&mut self, rules: &[RuleId], most_seats: usize) -> Vec<Seats> {
        let taken = self.rules.len();
        for &rule in rules {
            if !self.seats_of.contains_key(&rule) {
                self.seat(rule);
            }
        }
        let shared = self.cover(rules);
        if shared.len() <= rules.len().div_ceil(SEATS_PER_SIEVE) + MOST_EXTRA_SIEVES
            || taken + rules.len() > most_seats
        {
            return shared;
        }
        for rule in self.rules.split_off(taken) {
            self.seats_of.remove(&rule);
        }
        rules.iter().for_each(|&rule| self.seat(rule));
        self.cover(rules)
    }

    fn seat(&mut self, rule: RuleId) {
        self.seats_of.entry(rule).or_default().push(self.rules.len());
        self.rules.push(rule);
    }

    /// Seats for `rules` in their order, taking as many from each sieve as it can give.
    fn cover(&self, mut rules: &[RuleId]) -> Vec<Seats> {
        let mut all = Vec::new();
        while let Some((first, others)) = rules.split_first() {
            let choices = self.seats_of[first].iter().map(|&seat| self.extended(seat, others));
            let best = choices.max_by_key(|seats| seats.bits.count_ones()).expect("each rule has a seat");
            rules = &rules[best.bits.count_ones() as usize..];
            all.push(best);
        }
        all
    }

    /// `seat`, and later seats of its sieve for as many of `rules` as have them in order.
    fn extended(&self, mut seat: usize, rules: &[RuleId]) -> Seats {
        let mut seats = Seats::only(seat);
        for rule in rules {
            let own = &self.seats_of[rule];
            match own.get(own.partition_point(|&other| other <= seat)) {
                Some(&later) if later / SEATS_PER_SIEVE == seats.sieve => seat = later,
                _ => break,
            }
            seats.bits |= Seats::only(seat).bits;
        }
        seats
    }
}
