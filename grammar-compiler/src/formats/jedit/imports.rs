//! Copies imported rules and keywords, in the order that jEdit's hash tables give them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::library::{KeywordId, Library};
use super::mode::{RuleId, SetId};
use crate::diagnostics::{Problem, Span, limits};

/// Resolves the imports of one mode's sets. It gives `Err` for a limit, and adds each cycle to `cycles`.
pub(super) fn resolve(
    library: &mut Library,
    sets: Vec<SetId>,
    cycles: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let mut resolver = Resolver { library, path: Vec::new(), cycles };
    table_order(resolver.library, sets).into_iter().try_for_each(|set| resolver.resolve(set))
}

struct Resolver<'a> {
    library: &'a mut Library,
    /// The sets that are being resolved, each with the import that leads to the next.
    path: Vec<(SetId, Span)>,
    cycles: &'a mut Vec<Problem>,
}

impl Resolver<'_> {
    fn resolve(&mut self, set: SetId) -> Result<(), Problem> {
        let imports = std::mem::take(&mut self.library.sets[set.0].imports);
        if imports.is_empty() {
            return Ok(());
        }
        let mut known: HashSet<RuleId> = self.library.sets[set.0].rules.iter().copied().collect();
        for (imported, span) in imports {
            self.path.push((set, span));
            if let Some(start) = self.path.iter().position(|step| step.0 == imported) {
                let steps = self.path[start..].iter().map(|&(set, span)| (self.library.full_name(set), span));
                let problem = cycle("rule sets import each other", "imports", &steps.collect::<Vec<_>>());
                self.cycles.push(problem.help("move what they share to a set that imports none of them"));
            } else {
                // Of two sets that import each other, the one that is resolved first gets both.
                let theirs = &mut self.library.sets[imported.0].imports;
                if let Some(back) = theirs.iter().position(|import| import.0 == set) {
                    theirs.remove(back);
                }
                if self.path.len() <= limits::IMPORT_DEPTH {
                    self.resolve(imported)?;
                }
                self.copy(imported, set, span, &mut known)?;
            }
            self.path.pop();
        }
        if let Some(keywords) = &mut self.library.sets[set.0].keywords {
            keep_first_and_last(keywords);
        }
        Ok(())
    }

    fn copy(
        &mut self,
        from: SetId,
        to: SetId,
        span: Span,
        known: &mut HashSet<RuleId>,
    ) -> Result<(), Problem> {
        let library = &mut *self.library;
        let source = &library.sets[from.0];
        let depth = source.import_depth + 1;
        if depth.max(self.path.len()) > limits::IMPORT_DEPTH {
            return Err(too_deep(span));
        }
        library.copied_rules += source.rules.len();
        library.copied_keywords += source.keywords.as_ref().map_or(0, Vec::len);
        library.check_size(span)?;

        let (rules, keywords) = (bucket_order(library, &source.rules), source.keywords.clone());
        let target = &mut library.sets[to.0];
        target.rules.extend(rules.into_iter().filter(|&rule| known.insert(rule)));
        if let Some(keywords) = keywords {
            target.keywords.get_or_insert_default().extend(keywords.into_iter().rev());
        }
        target.imported.push(from);
        target.import_depth = target.import_depth.max(depth);
        Ok(())
    }
}

pub(super) fn too_deep(span: Span) -> Problem {
    Problem::error(format!("a chain of imports is longer than the limit of {}", limits::IMPORT_DEPTH))
        .at(span, "the limit is reached here")
        .help("name the sets that are needed directly")
}

/// An error that shows each step of a cycle: a name, and the place where it leads to the next.
pub(super) fn cycle(subject: &str, verb: &str, steps: &[(String, Span)]) -> Problem {
    let names: Vec<&str> = steps.iter().chain(&steps[..1]).map(|step| step.0.as_str()).collect();
    let problem = Problem::error(format!("{subject} in a cycle: {}", names.join(" -> ")));
    let steps = steps.iter().zip(&names[1..]);
    steps
        .fold(problem, |problem, ((name, span), next)| problem.at(*span, format!("`{name}` {verb} `{next}`")))
}

/// Rules as a Java `HashMap` of buckets yields them: by key modulo the table's size, then by age.
fn bucket_order(library: &Library, rules: &[RuleId]) -> Vec<RuleId> {
    let mut ages = HashMap::new();
    let mut filed = Vec::new();
    for &rule in rules {
        for &key in &library.rules[rule.0].keys {
            let next = ages.len();
            filed.push((usize::from(key.unwrap_or(0)), *ages.entry(key).or_insert(next), rule));
        }
    }
    let size = (ages.len() * 4).div_ceil(3).next_power_of_two().max(16);
    filed.sort_by_key(|&(key, age, _)| (key % size, age));
    filed.into_iter().map(|(_, _, rule)| rule).collect()
}

/// A mode's sets as a Java `Hashtable` of 64 slots yields them: last slot first, and in a slot the newest.
fn table_order(library: &Library, mut sets: Vec<SetId>) -> Vec<SetId> {
    let hash = |set: SetId| {
        let units = library.sets[set.0].name.encode_utf16();
        units.fold(0_u32, |hash, unit| hash.wrapping_mul(31).wrapping_add(unit.into())) & 0x7FFF_FFFF
    };
    sets.sort();
    let mut size = 64;
    for count in 0..sets.len() {
        if count as u64 >= u64::from(size) * 3 / 4 {
            // Growing inserts the entries again, in the order in which the table yields them.
            sets[..count].reverse();
            sets[..count].sort_by_cached_key(|&set| Reverse(hash(set) % size));
            size = size * 2 + 1;
        }
    }
    sets.reverse();
    sets.sort_by_cached_key(|&set| Reverse(hash(set) % size));
    sets
}

/// Each import reverses the list, so only the copies of a keyword at either end can ever win.
fn keep_first_and_last(keywords: &mut Vec<KeywordId>) {
    let mut ends = HashMap::with_capacity(keywords.len());
    for (index, &keyword) in keywords.iter().enumerate() {
        ends.entry(keyword).or_insert([index; 2])[1] = index;
    }
    if ends.len() < keywords.len() {
        let mut indices = 0..;
        keywords.retain(|keyword| indices.next().is_some_and(|index| ends[keyword].contains(&index)));
    }
}
