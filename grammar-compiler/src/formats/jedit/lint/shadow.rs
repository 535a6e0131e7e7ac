//! Rules that can never fire.

use std::collections::{HashMap, HashSet};

use super::Verdicts;
use super::literals::{CasedText, Literals, TextId};
use crate::diagnostics::{Problem, Span, Warning, lints};
use crate::formats::jedit::alphabet::Alphabet;
use crate::formats::jedit::mode::{Action, Anchor, Mode, Pattern, Rule, RuleId, Set};
use crate::model::Compilation;
use crate::regex::Regex;

/// How many rules with one text, told apart by their flags or their case, are compared with later rules.
const RIVALS: usize = 8;

enum Cause {
    Beaten(Span),
    LineBreak,
    Hash,
}

/// Returns the rules that it reports.
pub(super) fn check(mode: &Mode, literals: &Literals, compilation: &mut Compilation) -> HashSet<Span> {
    let mut verdicts = Verdicts::new();
    for set in &mode.sets {
        let mut earlier = Earlier { mode, set, literals, by_text: HashMap::new(), by_regex: HashMap::new() };
        let mut misfiled = Vec::new();
        for (key, id) in set.filed_rules() {
            let rule = mode.rule(id);
            if key.is_none_or(|key| can_start_with(rule, key, mode.alphabet)) {
                verdicts.add(rule.span, earlier.judge(key, id));
            } else {
                misfiled.push(rule.span);
            }
        }
        // One useless key among several is no cause of death, so any other cause comes first.
        for span in misfiled {
            verdicts.add(span, Some(Cause::Hash));
        }
    }
    let mut reported = HashSet::new();
    for (span, cause) in verdicts.dead() {
        reported.extend(compilation.wants_lints(span.file).then_some(span));
        let problem = Problem::warning(Warning::ShadowedRule, "this rule can never fire");
        compilation.report(match cause {
            Cause::Beaten(winner) => lints::beaten(problem, span, winner).help(
                "jEdit takes the first match, not the longest: put the more specific rule first. \
                     Imports, and regexes with no HASH_CHAR, come last wherever they stand",
            ),
            Cause::LineBreak => problem
                .at(span, "its text holds a line break")
                .help("text is not trimmed: write it directly between the tags"),
            Cause::Hash => problem
                .at(span, "the regex cannot match text that begins as its HASH_CHAR or HASH_CHARS say")
                .help(
                    "HASH_CHAR is a prefix of the match, and HASH_CHARS lists its possible first characters",
                ),
        });
    }
    reported
}

/// The living rules of one set that have been judged so far.
struct Earlier<'m> {
    mode: &'m Mode,
    set: &'m Set,
    literals: &'m Literals,
    by_text: HashMap<TextId, Vec<(&'m Rule, CasedText)>>,
    /// By bucket, source and whether case is ignored.
    by_regex: HashMap<(Option<u16>, &'m str, bool), Vec<&'m Rule>>,
}

impl Earlier<'_> {
    /// Why the rule cannot fire from the bucket `key`, if it cannot.
    fn judge(&mut self, key: Option<u16>, id: RuleId) -> Option<Cause> {
        let rule = self.mode.rule(id);
        let prefix = CasedText::prefix(rule, self.set);
        if prefix.text.contains('\n') {
            return Some(Cause::LineBreak);
        }
        if key.zip(self.mode.alphabet.key(&prefix.text)).is_some_and(|(key, first)| key != first) {
            return Some(Cause::Hash);
        }

        let starts = self.literals.occurrences(&prefix).into_iter().filter(|found| found.0 == 0);
        let mut rivals = starts.filter_map(|found| self.by_text.get(&found.1)).flatten();
        if let Some((winner, _)) =
            rivals.find(|(rival, text)| text.covers(&prefix, 0) && holds_too(rival, rule))
        {
            return Some(Cause::Beaten(winner.span));
        }
        if let Pattern::Regex(regex) = &rule.start {
            let rivals = self.by_regex.entry((key, regex.source(), regex.ignore_case())).or_default();
            let beats = |rival: &&&Rule| rival.hash_prefix == rule.hash_prefix && holds_too(rival, rule);
            if let Some(winner) = rivals.iter().take(RIVALS).find(beats) {
                return Some(Cause::Beaten(winner.span));
            }
            rivals.push(rule);
        }
        if let Some(text) = self.literals.text(id) {
            let rivals = self.by_text.entry(text).or_default();
            rivals.push((rule, prefix));
            rivals.truncate(RIVALS);
        }
        None
    }
}

/// Whether the AT_ flag of `rival` holds wherever that of `rule` does.
pub(super) fn holds_too(rival: &Rule, rule: &Rule) -> bool {
    let marks_previous = |rule: &Rule| matches!(rule.action, Action::MarkPrevious);
    rival.anchor.is_none()
        || (rival.anchor == rule.anchor && marks_previous(rival) == marks_previous(rule))
        || (rule.anchor == Some(Anchor::LineStart) && !marks_previous(rule))
}

/// False only if no match can begin with a unit whose upper case is `key`, and with the rule's HASH_CHAR.
fn can_start_with(rule: &Rule, key: u16, alphabet: Alphabet) -> bool {
    let Pattern::Regex(regex) = &rule.start else { return true };
    rule.hash_prefix.as_ref().is_none_or(|hash| agrees(regex, hash, alphabet))
        && u8::try_from(key).ok().filter(u8::is_ascii).is_none_or(|key| {
            let first = regex.first_bytes();
            // Two letters beyond ASCII have their upper case in it.
            let far =
                ["ı", "ſ"].into_iter().filter(|letter| alphabet.folded(letter, true).as_bytes() == [key]);
            let mut leads = far.map(|letter| letter.as_bytes()[0]).chain([key, key.to_ascii_lowercase()]);
            leads.any(|lead| first.contains(lead))
        })
}

fn agrees(regex: &Regex, hash: &str, alphabet: Alphabet) -> bool {
    let prefix = alphabet.folded(&regex.literal_prefix().text, true);
    prefix.starts_with(hash) || hash.starts_with(&prefix)
}
