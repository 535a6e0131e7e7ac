//! Keeps what can be reached from MAIN, and puts it in the form that the later stages use.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::alphabet::Alphabet;
use super::library::{KeywordId, Library, ModeId, SetDefinition};
use super::mode::{Action, Digits, Keyword, Mode, Pattern, Rule, RuleId, Set, SetId, SpanRule};
use super::reloaded_sets;
use super::style::{Coloring, Style};
use crate::diagnostics::FileId;
use crate::model::{Compilation, Paint, Palette};

pub(super) fn lower(library: &Library, main: SetId, compilation: &mut Compilation) -> Mode {
    compilation.palette.set_default(Style::NULL.name(), None);
    let originals = reloaded_sets::originals(library);
    let alphabet = Alphabet::of(compilation.options);
    let mut lowering = Lowering {
        alphabet,
        library,
        palette: &mut compilation.palette,
        paints: Vec::new(),
        reached: vec![originals[main.0]],
        set_ids: HashMap::from([(originals[main.0], SetId::MAIN)]),
        originals,
        rules: Vec::new(),
        rule_ids: HashMap::new(),
    };
    let mut sets = Vec::new();
    while let Some(&id) = lowering.reached.get(sets.len()) {
        sets.push(lowering.set(id));
    }
    number_namesakes(&mut sets);
    compilation.about.notices = notices(library, &sets, &lowering.rules);
    Mode {
        alphabet,
        sets,
        rules: lowering.rules,
        context_insensitive: library.files[0].context_insensitive,
        stack_depth: compilation.options.stack_depth,
        capture_bytes: compilation.options.capture_bytes.unwrap_or(64),
    }
}

struct Lowering<'a> {
    alphabet: Alphabet,
    library: &'a Library,
    palette: &'a mut Palette,
    paints: Vec<(Coloring, Paint)>,
    /// The library's id for each of the mode's sets.
    reached: Vec<SetId>,
    set_ids: HashMap<SetId, SetId>,
    rules: Vec<Rule>,
    /// For each of the library's sets, the first that is the same.
    originals: Vec<SetId>,
    /// By a rule's origin and its delegate.
    rule_ids: HashMap<((ModeId, usize), Option<SetId>), RuleId>,
}

impl Lowering<'_> {
    fn set(&mut self, id: SetId) -> Set {
        let library = self.library;
        let set = &library.sets[id.0];
        let kinds = &library.files[set.mode.0].kinds;
        let default = self.paint(kinds.of_rule(set.default));
        let (mut buckets, mut hashless) = (BTreeMap::<u16, Vec<RuleId>>::new(), Vec::new());
        for &rule in &set.rules {
            let definition = &library.rules[rule.0];
            for &key in &definition.keys {
                match (key, &definition.start) {
                    // `ß` is filed under `S`, where it never matches.
                    (_, Pattern::Literal(text)) if self.alphabet.key(text) != key => {}
                    (Some(key), _) => buckets.entry(key).or_default().push(self.rule(rule)),
                    (None, _) => hashless.push(self.rule(rule)),
                }
            }
        }
        let digits = set.highlight_digits.then(|| Digits {
            paint: self.paint(kinds.of_rule(Style::DIGIT)),
            regex: set.digit_regex.as_ref().map(|(regex, span)| (regex.whole(), *span)),
        });
        Set {
            name: library.full_name(id),
            span: set.span,
            default,
            ignore_case: set.ignore_case,
            escape: set.escape.clone(),
            digits,
            terminate: set.terminate,
            word_units: word_units(library, set, self.alphabet),
            no_word_sep: set.no_word_sep.clone(),
            buckets,
            hashless,
            keywords: self.keywords(set.keywords.as_deref().unwrap_or_default(), set.ignore_case),
        }
    }

    /// The keywords that no later one overrides, in the order in which they were read.
    fn keywords(&mut self, listed: &[KeywordId], ignore_case: bool) -> Vec<Keyword> {
        let definitions = &self.library.keywords;
        let mut seen = HashSet::with_capacity(listed.len());
        let newest_first = listed.iter().rev().map(|id| id.0);
        let mut winners: Vec<usize> = newest_first
            .filter(|&id| seen.insert(self.alphabet.folded(&definitions[id].word, ignore_case)))
            .collect();
        winners.sort_unstable();
        let shown =
            winners.into_iter().map(|id| &definitions[id]).filter(|word| word.coloring.style != Style::NULL);
        shown
            .map(|word| Keyword {
                word: word.word.clone(),
                paint: self.paint(word.coloring),
                span: word.span,
            })
            .collect()
    }

    fn rule(&mut self, id: RuleId) -> RuleId {
        let definition = &self.library.rules[id.0];
        let delegate = definition.action.delegate().map(|set| self.reach(self.originals[set.0]));
        if let Some(&known) = self.rule_ids.get(&(definition.origin, delegate)) {
            return known;
        }
        let mut action = definition.action.clone();
        if let Action::Seq { delegate: set } | Action::Open(SpanRule { delegate: set, .. }) = &mut action {
            *set = delegate;
        }
        let rule = Rule {
            span: definition.span,
            defined_in: self.library.sets[definition.set.0].span,
            start: definition.start.clone(),
            hash_prefix: definition.hash_prefix.clone(),
            anchor: definition.anchor,
            paint: self.paint(definition.coloring),
            delimiters: definition.delimiters.map(|coloring| self.paint(coloring)),
            action,
        };
        self.rules.push(rule);
        *self.rule_ids.entry((definition.origin, delegate)).or_insert(RuleId(self.rules.len() - 1))
    }

    fn reach(&mut self, id: SetId) -> SetId {
        *self.set_ids.entry(id).or_insert_with(|| {
            self.reached.push(id);
            SetId(self.reached.len() - 1)
        })
    }

    fn paint(&mut self, coloring: Coloring) -> Paint {
        if let Some(known) = self.paints.iter().rev().find(|known| known.0 == coloring) {
            return known.1;
        }
        let paint = self.palette.paint(coloring.style.name(), None, coloring.kind);
        self.paints.push((coloring, paint));
        paint
    }
}

/// Tells apart sets that came out differently from two loads of one file.
fn number_namesakes(sets: &mut [Set]) {
    let mut counts = HashMap::new();
    for set in sets {
        let count = counts.entry(set.name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            set.name = format!("{} #{count}", set.name);
        }
    }
}

fn word_units(library: &Library, set: &SetDefinition, alphabet: Alphabet) -> Option<BTreeSet<u16>> {
    if set.rules.is_empty() && set.keywords.is_none() {
        return None;
    }
    let words = set.keywords.iter().flatten().map(|id| &library.keywords[id.0].word);
    let units = words.chain([&set.no_word_sep]).flat_map(|word| word.encode_utf16());
    let mut joining = BTreeSet::new();
    joining.extend(units.filter(|&unit| !alphabet.is_letter_or_digit(unit)));
    Some(joining)
}

/// The notices of the top file, and of each other that gave a set, a rule or a keyword.
fn notices(library: &Library, sets: &[Set], rules: &[Rule]) -> Vec<(FileId, Vec<String>)> {
    let keywords = sets.iter().flat_map(|set| &set.keywords).map(|keyword| keyword.span);
    let spans =
        sets.iter().filter_map(|set| set.span).chain(rules.iter().map(|rule| rule.span)).chain(keywords);
    let mut used = BTreeSet::from([FileId::TOP]);
    used.extend(spans.map(|span| span.file));
    let files = library.files.iter().filter(|file| used.contains(&file.file));
    files.map(|file| (file.file, file.notices.clone())).collect()
}
