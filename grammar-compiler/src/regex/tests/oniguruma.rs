//! Comparisons with VS Code's Oniguruma itself. `bash .ci/run regexes` installs it and runs them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use highlight_runtime::support::Budget;
use highlight_runtime::support::regex::Subject;

use super::harness::{hex, output};
use super::random::Random;
use super::setting;
use crate::diagnostics::Sources;
use crate::documents::{self, Value};
use crate::regex::class::Class;
use crate::regex::dialects::oniguruma::unicode;
use crate::regex::tree::{Assertion, Node};
use crate::regex::{ErrorKind, Matcher, Regex};

#[test]
#[ignore = "needs Node and vscode-oniguruma"]
fn random_regexes_match_as_in_oniguruma() {
    let mut random = Random(setting("REGEX_SEED", 1));
    let mut regexes: Vec<_> = (0..setting("REGEX_COUNT", 4000)).map(|_| random.oniguruma().0).collect();
    regexes.retain(|regex| !regex.0.tree.any(&misreads_first_word));
    compare(&regexes, 12);
}

#[test]
#[ignore = "needs Node and vscode-oniguruma"]
fn the_same_regexes_are_invalid_as_in_oniguruma() {
    let mut random = Random(setting("REGEX_SEED", 1));
    let sources: Vec<_> = (0..setting("REGEX_COUNT", 4000) * 5).map(|_| random.oniguruma_source()).collect();
    let (mut valid, mut differences) = (Vec::new(), Vec::new());
    for (source, is_valid) in sources.iter().zip(are_valid(sources.iter())) {
        match (Regex::oniguruma(source), is_valid) {
            (Ok(regex), true) => valid.push(regex),
            (Ok(_), false) => differences.push(format!("/{source}/ should be invalid")),
            (Err(error), true) if error.kind == ErrorKind::Invalid => {
                differences.push(format!("/{source}/ is valid: {error}"))
            }
            (Err(_), _) => {}
        }
    }
    println!("{} of {} are valid", valid.len(), sources.len());
    assert!(valid.len() * 5 > sources.len() && valid.len() * 5 < sources.len() * 4);
    assert_none(differences);
    compare(&valid, 4);
}

#[test]
#[ignore = "needs Node, vscode-oniguruma and the published grammars"]
fn the_regexes_of_real_grammars_match_as_in_oniguruma() {
    let mut sources = BTreeSet::new();
    for folder in ["tm-grammars/grammars", "authors-grammars/languages"] {
        for entry in fs::read_dir(packages().join(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "json") {
                let grammar = documents::read(&path, fs::read(&path).unwrap(), &mut Sources::default());
                collect(&grammar.unwrap_or_else(|_| panic!("{} is no JSON", path.display())), &mut sources);
            }
        }
    }
    println!("{} regexes", sources.len());
    assert!(sources.len() > 20_000);
    let (mut regexes, mut refused) = (Vec::new(), Vec::new());
    for (source, has_slots) in &sources {
        match if *has_slots { Regex::oniguruma_with_slots(source) } else { Regex::oniguruma(source) } {
            Ok(regex) => regexes.push(regex),
            Err(error) => refused.push((source, error)),
        }
    }
    println!("{} are refused", refused.len());
    let valid = refused
        .iter()
        .zip(are_valid(refused.iter().map(|(source, _)| *source)))
        .filter(|(_, is_valid)| *is_valid);
    assert_none(valid.map(|((source, error), _)| format!("{error}: /{source}/")).collect());
    compare(&regexes, 3);
}

#[test]
#[ignore = "needs Node and vscode-oniguruma"]
fn classes_hold_the_same_characters_as_in_oniguruma() {
    const PROPERTIES: &str = "Alnum Alpha ASCII Blank Cntrl Digit Graph Lower Print Punct Space Upper Word XDigit Any \
        Assigned Alphabetic Lowercase Uppercase White_Space Cased Math Emoji IDS IDC XIDS XIDC L LC Lu Ll Lt Lm Lo M Mn \
        Mc Me N Nd Nl No P Pc Pd Ps Pe Pi Pf Po S Sm Sc Sk So Z Zs Zl Zp C Cc Cf Co Cn Letter Number Latin Greek \
        Cyrillic Arabic Han Hangul Hiragana Katakana Common Inherited In_Latin_1_Supplement";
    let mut sources: Vec<_> = PROPERTIES.split(' ').map(|name| format!(r"\p{{{name}}}")).collect();
    sources.extend(
        r"\w \W [\w] [^\W] \d \s \h . [[:punct:]] [[:^print:]] (?W)\w (?P)[[:alpha:]]"
            .split(' ')
            .map(str::to_owned),
    );
    // Every third character that has a case, so that folding must add its neighbours. The engine is asked for runs
    // of members, and a class that is not negated would also match the spellings of some.
    let cased =
        unicode::property("CWCM").unwrap().char_ranges().into_iter().flat_map(|(first, last)| first..=last);
    sources.extend(
        (0..3).map(|offset| format!("(?i)[^{}]", cased.clone().skip(offset).step_by(3).collect::<String>())),
    );

    let answers = ask(sources.iter().map(|source| format!("class {}", hex(source.as_bytes()))));
    let differences = sources.iter().zip(answers).filter_map(|(source, answer)| {
        let ranges = answer.split(' ').map(|range| range.split_once("..").unwrap());
        let theirs =
            Class::new(ranges.map(|(first, last)| (first.parse().unwrap(), last.parse().unwrap())).collect());
        let Node::Char(ours) = Regex::oniguruma(source).unwrap().0.tree.clone() else {
            panic!("{source} is no class")
        };
        let (extra, missing) = (ours.difference(&theirs), theirs.difference(&ours));
        (ours != theirs)
            .then(|| format!("{source:.30} has {:X?} and lacks {:X?}", extra.ranges(), missing.ranges()))
    });
    assert_none(differences.collect());
}

/// A known difference: at offset 0, Oniguruma's `\b` sees no word from inside a look-behind of varying width.
fn misreads_first_word(node: &Node) -> bool {
    let is_boundary = |node: &Node| {
        matches!(node, Node::Assert(Assertion::UnicodeWordBoundary | Assertion::NoUnicodeWordBoundary))
    };
    matches!(node, Node::Look { body, behind: true, .. } if matches!(body.width(), (0, 1..)) && body.any(&is_boundary))
}

/// Adds each regex in a grammar, and whether it can have slots.
fn collect(value: &Value, sources: &mut BTreeSet<(String, bool)>) {
    for member in value.members() {
        match (member.key.as_str(), member.value.as_str()) {
            (key @ ("match" | "begin" | "end" | "while"), Some(source)) => {
                sources.insert((source.to_owned(), matches!(key, "end" | "while")));
            }
            _ => collect(&member.value, sources),
        }
    }
    value.items().iter().for_each(|item| collect(item, sources));
}

/// One search: the first match at or after an offset.
struct Search<'r> {
    regex: &'r Regex,
    line: String,
    from: usize,
    has_line_feed: bool,
    has_anchor: bool,
    is_first_line: bool,
    slots: Vec<String>,
}

impl<'r> Search<'r> {
    fn random(regex: &'r Regex, random: &mut Random) -> Self {
        let valid = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (line, from) = random.line(regex);
        let (before, rest) = (valid(&line[..from]), valid(&line[from..]));
        // A count that is pasted in works only if it is one digit.
        let has_count = regex.0.tree.any(&|node| matches!(node, Node::Assert(Assertion::SlotIs(_, "1"))));
        let slots = regex
            .slots()
            .iter()
            .map(|_| if has_count { random.below(3).to_string() } else { valid(&random.noise(2)) });
        Self {
            regex,
            slots: slots.collect(),
            from: before.len(),
            line: before + &rest,
            has_line_feed: random.below(4) > 0,
            has_anchor: random.below(2) == 0,
            is_first_line: random.below(2) == 0,
        }
    }

    fn request(&self) -> String {
        let Self { regex, from, has_anchor, is_first_line, .. } = self;
        let subject = hex(self.line.as_bytes()) + if self.has_line_feed { "0a" } else { "" };
        let slots = regex.slots().iter().zip(&self.slots);
        let slots: String =
            slots.map(|(slot, text)| format!(" {}={}", slot.group, hex(text.as_bytes()))).collect();
        format!(
            "search {} {subject} {from} {has_anchor} {is_first_line}{slots}",
            hex(regex.source().as_bytes())
        )
    }

    /// The answer as `tools/match-oniguruma` writes it, unless the budget is spent.
    fn answer(&self, matcher: &mut Matcher) -> Option<String> {
        let Self { regex, has_line_feed, is_first_line, .. } = *self;
        let subject = Subject {
            text: self.line.as_bytes(),
            has_line_feed,
            anchor: self.has_anchor.then_some(self.from),
            is_first_line,
        };
        let slots: Vec<_> = self.slots.iter().map(String::as_bytes).collect();
        let mut budget = Budget::for_line(self.line.len());
        let mut starts =
            (self.from..=subject.end()).filter(|&at| at > self.line.len() || self.line.is_char_boundary(at));
        let skips = regex.needs_search_start() && subject.end() < 1000;
        let is_tried = |at: usize| !skips || at == self.from || at > self.line.len();
        if !starts.any(|at| is_tried(at) && matcher.run(regex, &subject, at, &slots, &mut budget).is_some()) {
            return (!budget.is_spent()).then(|| "none".to_owned());
        }
        let places = (0..=regex.group_count())
            .map(|group| matcher.group(group).map_or("-".to_owned(), |place| format!("{place:?}")));
        Some(places.collect::<Vec<_>>().join(" "))
    }
}

/// Requires the same places for all groups, on `each` random lines for each regex.
fn compare(regexes: &[Regex], each: usize) {
    let mut random = Random(setting("REGEX_SEED", 1));
    let repeated = regexes.iter().flat_map(|regex| std::iter::repeat_n(regex, each));
    let searches: Vec<_> = repeated.map(|regex| Search::random(regex, &mut random)).collect();
    let (mut matcher, mut matches, mut given_up, mut differences) = (Matcher::default(), 0, 0, Vec::new());
    for (search, expected) in searches.iter().zip(ask(searches.iter().map(Search::request))) {
        // A regex that pasted text makes invalid matches nothing.
        let expected = if expected == "invalid" && !search.slots.is_empty() { "none" } else { &expected };
        matches += usize::from(expected != "none");
        match search.answer(&mut matcher) {
            None => given_up += 1,
            Some(found) if found == expected => {}
            Some(_) if expected == "gave up" => given_up += 1,
            Some(found) => {
                let Search { regex, line, from, has_line_feed, has_anchor, slots, .. } = search;
                let line = format!("{line}{}", if *has_line_feed { "\n" } else { "" });
                let case = format!(
                    "on {line:?} from {from} (anchor: {has_anchor}) {slots:?}: {found}, not {expected}"
                );
                differences.push((regex, case));
            }
        }
    }
    println!(
        "{} searches, {matches} matches, {given_up} given up, {} differences",
        searches.len(),
        differences.len()
    );
    differences.dedup_by_key(|difference| difference.0);
    assert_none(
        differences
            .iter()
            .map(|(regex, case)| format!("/{:.200}/ {case}", regex.source().replace('\n', "⏎")))
            .collect(),
    );
    assert!(given_up * 100 < searches.len() && matches * 5 > searches.len());
}

/// Fails with the shortest of `differences`, if there are any.
pub fn assert_none(mut differences: Vec<String>) {
    differences.sort_by_key(String::len);
    differences.dedup();
    let shortest: Vec<_> =
        differences.iter().take(30).map(|difference| format!("{difference:.1000}")).collect();
    assert!(differences.is_empty(), "{} differences, such as:\n{}", differences.len(), shortest.join("\n"));
}

fn are_valid<'s>(sources: impl Iterator<Item = &'s String>) -> Vec<bool> {
    let answers = ask(sources.map(|source| format!("search {}  0 true true", hex(source.as_bytes()))));
    answers.iter().map(|answer| answer != "invalid").collect()
}

/// The engine's answer to each request.
fn ask(requests: impl Iterator<Item = String>) -> Vec<String> {
    let input: String = requests.map(|request| request + "\n").collect();
    let tool = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tools/match-oniguruma");
    let answers = output(Command::new("node").arg(tool).arg(packages()), &input);
    assert_eq!(answers.len(), input.lines().count());
    answers
}

pub fn packages() -> PathBuf {
    env::var_os("TEXTMATE_PACKAGES")
        .expect("TEXTMATE_PACKAGES names a node_modules folder with vscode-oniguruma")
        .into()
}
