//! Generated code for Oniguruma's regexes, and what the analyses say of them, against the matcher.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;

use highlight_runtime::support::Budget;
use highlight_runtime::support::regex::{Subject, is_word};
use highlight_runtime::support::unicode::decode;

use highlight_runtime::support::textmate::LONG_WORD;

use super::harness::{self, SPENT, hex};
use super::random::Random;
use super::{oniguruma, setting};
use crate::diagnostics::Sources;
use crate::documents::{self, Value};
use crate::emit::Code;
use crate::model::Optimize;
use crate::regex::{Emitter, Matcher, Regex};
use crate::regex::{Places, Preview};
use crate::scan::ByteSet;

/// Reads a case from each line, and prints the result at each of its offsets.
const MAIN: &str = r#"
use highlight_runtime::support::regex::{Attempt, Slots, Subject};
fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let fields: Vec<_> = line.split(' ').collect();
        let number = |index: usize| fields[index].parse::<usize>().unwrap();
        let bytes = |index: usize| {
            let hex = fields[index];
            (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect::<Vec<_>>()
        };
        let (text, slots) = (bytes(5), bytes(6));
        let subject = Subject { text: &text, has_line_feed: number(2) == 1, anchor: Some(number(3)), is_first_line: number(4) == 1 };
        for at in (7..fields.len()).map(number) {
            // What an earlier attempt left behind must not show.
            let groups = &mut [Some((98, 99)); GROUPS];
            let budget = &mut highlight_runtime::support::Budget::for_line(text.len());
            let failures = highlight_runtime::support::regex::oniguruma::Failures::default();
            let end = REGEXES[number(0)](&mut Attempt { subject, budget, slots: Slots(&slots), groups, failures }, at);
            let found = end.map(|end| (end, &groups[..number(1)]));
            if budget.is_spent() { println!("spent") } else { println!("{found:?}") }
        }
    }
}
type Function = fn(&mut Attempt<'_>, usize) -> Option<usize>;
"#;

/// Regexes for forms that random ones seldom take.
const SPECIMENS: &[&str] = &[
    r"\b(a|ab|abc|b|ba|c|A|_1|aé|b[12])\b",
    r"(?i)(?<![-\w])(a(s(k|s)?|b)|kiss|sky|ab-c|é|b|c1)(?![-\w])",
    r"(?:a|b|c|ab|ba|bc|cb|ca|(?<=,)aa|a\.|1|11|1a|_|__|A|Ab|Ac),",
    r"(?i)ask|kiss,",
    r"(.*)(a|é,)\s*$",
    r"a(?!\s*.*[bc]1?\n?\z)",
    r".+(?<=a)b*$",
    r"(?:c|1a*?)*b",
    r#"(\w+)\s*((?<!<)<(?:"(?:[^"]*|\\")"|\g<2>|[^"<>]++)*>)?(\s*\g<2>)?(?:a|(b))c"#,
    r"((?:\s*+(/\*)((?:[^*]++|\*+(?!/))*+(\*/))\s*+)+|\s++|(?<=\W)|(?=\W)|^|\n?$|\A|\Z)(a)?b",
    r"(?:(a)|(b)|(,))*(a,|b)",
    r"(?>(?:(a)|(b)c?)*)(?:(?:(a)|,)1)*+",
    r"(?:a|ab)(?:\2|(c)(,)?)1",
    r"(?<=^\s*|a\w*,)b",
    r"(?<=(?:^|[^,])\s|1(?:\h{1,3}|.)|ab?)c",
    r"(\w+)\s*(?:\[[^]]*]\s*)*(?:\.|->)\s*(?=a+,)",
    r"(?:\s*+|\b|$)(?:,\s*|\b)(?:\s++|^|\B)(\w+,)*\s*abc\(",
    r"(?:[a-c]|\.(?:\h{1,3}|.))+(?=,|$)",
];

/// Regexes that give back a long way, each with text to repeat. They pass the smallest stacks, and a word of bits.
const LONG: &[(&str, &str)] = &[
    (r"(?:(ab)|(c))*c,?1?ab", "ab"),
    (r"(?:(a)b?|(b1))*c", "ab"),
    (r"(?:[^,]|a,)*c", "abab"),
    (r"(a\g<1>?b?)", "a"),
];

type Asked = (Regex, Vec<usize>);

struct Case<'r> {
    number: usize,
    asked: &'r Asked,
    text: Vec<u8>,
    has_line_feed: bool,
    anchor: usize,
    is_first_line: bool,
    slots: Vec<Vec<u8>>,
    /// Whether generated code may not give up on it.
    must_finish: bool,
}

impl<'r> Case<'r> {
    fn random(number: usize, asked: &'r Asked, random: &mut Random) -> Self {
        let (mut text, anchor) = random.line(&asked.0);
        text.retain(|&byte| byte != b'\n');
        let slots = asked.0.slots().iter().map(|_| random.noise(2)).collect();
        Self {
            number,
            asked,
            text,
            has_line_feed: random.below(4) > 0,
            anchor,
            is_first_line: random.below(2) == 0,
            must_finish: false,
            slots,
        }
    }

    fn subject(&self) -> Subject<'_> {
        let Self { has_line_feed, is_first_line, .. } = *self;
        Subject { text: &self.text, has_line_feed, anchor: Some(self.anchor), is_first_line }
    }

    /// The first few offsets between characters.
    fn offsets(&self) -> impl Iterator<Item = usize> {
        let after =
            |&at: &usize| Some(at + self.text.get(at..).and_then(decode).map_or(1, |(_, length)| length));
        std::iter::successors(Some(0), after).take_while(|&at| at <= self.subject().end()).take(12)
    }

    fn request(&self) -> String {
        let slots: Vec<_> =
            self.slots.iter().flat_map(|slot| [&[slot.len() as u8], &slot[..]].concat()).collect();
        let (line_feed, first_line) = (u8::from(self.has_line_feed), u8::from(self.is_first_line));
        let (wanted, text, slots) = (self.asked.1.len(), hex(&self.text), hex(&slots));
        let head =
            format!("{} {wanted} {line_feed} {} {first_line} {text} {slots}", self.number, self.anchor);
        self.offsets().fold(head, |line, at| format!("{line} {at}")) + "\n"
    }

    /// The end of the match, and the result as generated code gives it.
    fn interpret(&self, at: usize, matcher: &mut Matcher) -> (Option<usize>, String) {
        let (regex, wanted) = self.asked;
        let slots: Vec<_> = self.slots.iter().map(Vec::as_slice).collect();
        let mut budget = Budget::for_line(self.text.len());
        let end = matcher
            .run(regex, &self.subject(), at, &slots, &mut budget)
            .and_then(|_| Some(matcher.group(0)?.end));
        let places = wanted.iter().map(|&group| matcher.group(group).map(|place| (place.start, place.end)));
        let found = end.map(|end| (end, Vec::from_iter(places)));
        (end, if budget.is_spent() { SPENT.to_owned() } else { format!("{found:?}") })
    }

    fn show(&self, at: usize) -> String {
        let Self { number, asked: (regex, wanted), has_line_feed, anchor, slots, .. } = self;
        let line = self.text.escape_ascii().to_string() + if *has_line_feed { "\\n" } else { "" };
        let source = regex.source();
        format!("r{number} /{source:.120}/ at {at} of \"{line}\" (anchor {anchor}) {slots:?} {wanted:?}")
    }
}

fn with_all_groups(regex: Regex) -> Asked {
    let wanted = (1..=regex.group_count()).collect();
    (regex, wanted)
}

fn random_cases<'r>(regexes: &'r [Asked], each: usize, random: &mut Random) -> Vec<Case<'r>> {
    let repeated = regexes.iter().enumerate().flat_map(|regex| std::iter::repeat_n(regex, each));
    repeated.map(|(number, asked)| Case::random(number, asked, random)).collect()
}

/// Requires the same results from generated code as from the matcher, except in the few cases in which one gave up.
fn compare(regexes: &[Asked], cases: &[Case<'_>]) {
    let (mut program, mut emitter) =
        (format!("{MAIN}const REGEXES: &[Function] = &[\n"), Emitter::new(Optimize::Speed));
    for (number, (regex, wanted)) in regexes.iter().enumerate() {
        writeln!(program, "{},", emitter.add(&format!("r{number}"), regex, wanted).path()).unwrap();
    }
    let mut code = Code::default();
    emitter.print(&mut code);
    write!(program, "];\nconst GROUPS: usize = {};\n{}", emitter.most_groups(), code.as_str()).unwrap();
    let found = harness::run(&program, &cases.iter().map(Case::request).collect::<String>());

    let attempts: Vec<_> = cases.iter().flat_map(|case| case.offsets().map(move |at| (case, at))).collect();
    assert_eq!(found.len(), attempts.len());
    let (mut matcher, mut spent, mut matches, mut differences) = (Matcher::default(), 0, 0, Vec::new());
    for (&(case, at), found) in attempts.iter().zip(&found) {
        let (end, expected) = case.interpret(at, &mut matcher);
        matches += usize::from(end.is_some());
        if expected == SPENT || (found == SPENT && !case.must_finish) {
            spent += 1;
        } else if *found != expected {
            differences.push((case.number, format!("{}: {found}, not {expected}", case.show(at))));
        }
    }
    println!(
        "{} attempts, {matches} matches, {spent} given up, {} differences",
        attempts.len(),
        differences.len()
    );
    differences.dedup_by_key(|difference| difference.0);
    oniguruma::assert_none(differences.into_iter().map(|(_, text)| text).collect());
    assert!(spent * 1000 < attempts.len() && matches * 50 > attempts.len());
}

#[test]
fn generated_code_equals_the_matcher() {
    let mut random = Random(setting("REGEX_SEED", 1));
    let fixed = LONG.iter().map(|(source, _)| source).chain(SPECIMENS);
    let mut regexes: Vec<_> =
        fixed.map(|source| with_all_groups(Regex::oniguruma(source).unwrap())).collect();
    for index in 0..setting("REGEX_COUNT", 400) {
        let (regex, wanted) = random.oniguruma();
        regexes.push((if index % 10 == 0 { regex.ascii_only() } else { regex }, wanted));
    }
    let mut cases = random_cases(&regexes, 20, &mut random);
    cases.extend(random_cases(&regexes[..LONG.len() + SPECIMENS.len()], 200, &mut random));
    for (number, (_, part)) in LONG.iter().enumerate() {
        let text = format!("abcc1ab{}", part.repeat(90)).into_bytes();
        for text in [text[7..].to_vec(), text] {
            cases.push(Case {
                text,
                must_finish: true,
                ..Case::random(number, &regexes[number], &mut random)
            });
        }
    }
    compare(&regexes, &cases);
}

/// Adds each regex in a grammar, whether it can have slots, and the groups that its rule names.
fn collect(rule: &Value, sources: &mut BTreeSet<(String, bool, Vec<usize>)>) {
    for key in ["match", "begin", "end", "while"] {
        let Some(source) = rule.get(key).and_then(Value::as_str) else { continue };
        let captures =
            rule.get(&format!("{key}Captures")).or(rule.get("captures")).map_or(&[][..], Value::members);
        let wanted =
            captures.iter().filter_map(|capture| capture.key.parse().ok()).filter(|&group| group > 0);
        sources.insert((
            source.to_owned(),
            matches!(key, "end" | "while"),
            Vec::from_iter(BTreeSet::from_iter(wanted)),
        ));
    }
    let members = rule.members().iter().map(|member| &member.value);
    members.chain(rule.items()).for_each(|inner| collect(inner, sources));
}

/// `REGEX_GRAMMARS` names the grammars, with a space between them.
#[test]
#[ignore = "needs the published grammars"]
fn generated_code_equals_the_matcher_on_real_grammars() {
    let mut sources = BTreeSet::new();
    for name in
        std::env::var("REGEX_GRAMMARS").unwrap_or_else(|_| "css go markdown python".to_owned()).split(' ')
    {
        let path = oniguruma::packages().join(format!("tm-grammars/grammars/{name}.json"));
        let grammar = documents::read(&path, fs::read(&path).unwrap(), &mut Sources::default());
        collect(&grammar.unwrap_or_else(|_| panic!("{name} is no JSON")), &mut sources);
    }
    let parsed = sources.into_iter().map(|(source, has_slots, wanted)| {
        let regex = if has_slots { Regex::oniguruma_with_slots(&source) } else { Regex::oniguruma(&source) };
        (regex.unwrap(), wanted)
    });
    let regexes: Vec<_> = parsed.collect();
    let cases = random_cases(&regexes, 10, &mut Random(setting("REGEX_SEED", 1)));
    compare(&regexes, &cases);
}

#[test]
fn every_match_starts_where_the_analyses_say() {
    let (mut random, mut matcher) = (Random(setting("REGEX_SEED", 1)), Matcher::default());
    let regexes: Vec<_> = (0..setting("REGEX_COUNT", 400) * 4).map(|_| random.oniguruma()).collect();
    for case in random_cases(&regexes, 8, &mut random) {
        let regex = &case.asked.0;
        let preview = regex.preview();
        let line = [&case.text[..], if case.has_line_feed { b"\n" } else { b"" }].concat();
        for at in case.offsets() {
            if case.interpret(at, &mut matcher).0.is_none() {
                continue;
            }
            let (before, first) = (at.checked_sub(1).map(|at| line[at]), line.get(at).copied());
            let start = regex.start();
            let is_among =
                |places: Places| before.map_or(places.at_line_start, |byte| places.after.contains(byte));
            let holds = first.map_or(start.at_end, |first| start.bytes.contains(first))
                && is_among(start.anywhere)
                && (at == case.anchor || is_among(start.unanchored))
                && (!before.is_some_and(|byte| start.skips_after.contains(byte))
                    || case.interpret(at - 1, &mut matcher).0.is_some());
            assert!(holds, "{}: {start:?}", case.show(at));
            assert!(allows(&preview, &line[at..]), "{}: {preview:?}", case.show(at));
            for run in [ByteSet::matching(is_word), ByteSet::of(b" \t")] {
                if let Some(exits) =
                    regex.exits(&run).filter(|_| first.is_some_and(|first| run.contains(first)))
                {
                    let exit = line[at..].iter().find(|&&byte| !run.contains(byte));
                    assert!(exit.is_some_and(|&exit| exits.contains(exit)), "{}", case.show(at));
                }
            }
        }
    }
}

/// Whether a preview allows a match at the start of `text`. Each part of it holds only for ASCII.
fn allows(preview: &Preview, text: &[u8]) -> bool {
    let text = [text, b"\n\n\n\n"].concat();
    let skip = |from: usize, test: fn(u8) -> bool| {
        from + text[from..].iter().take_while(|&&byte| test(byte)).count()
    };
    let is_blank = |byte| byte == b' ' || byte == b'\t';
    let lexeme = skip(0, is_blank);
    let length = skip(lexeme, is_word) - lexeme;
    let rest = skip(lexeme + length.max(1), is_blank);
    let onward = preview.onward[usize::from(length == 0)];
    let lengths = if length == 0 { ByteSet::ALL } else { preview.lengths };
    let answers = [
        (preview.first[usize::from(lexeme > 0)], lexeme, text[lexeme]),
        (onward.second, lexeme + 1, text[lexeme + 1]),
        (onward.third, lexeme + 2, text[lexeme + 2]),
        (lengths, lexeme + length, length.min(LONG_WORD) as u8),
        (onward.next[usize::from(rest > lexeme + length.max(1))], rest, text[rest]),
        (onward.after_next, rest + 1, text[rest + 1]),
    ];
    answers
        .iter()
        .all(|&(allowed, last_read, answer)| !text[..=last_read].is_ascii() || allowed.contains(answer))
}

#[test]
fn previews_rule_out_what_their_bytes_can_tell() {
    let cases = [
        (r"\b(?:let|loop)\b", "loop {", &["lit ", "looped", " let", "le"][..]),
        (r"\s*(\w+)\s*(?=\()", "  name (", &["name = (", "name.x(", " (", "name"]),
        (r"(?=\w+\s*=>)\w+", "x => y", &["x =y", "x =-", "x > y"]),
        (r"\s++(?!#)[^a]", "  b", &["  #", "  a", "b"]),
        (r"\w*`", "tag`x", &["tag.x", "tag\n"]),
        (r"\s*\[", " [", &["\n", " \n"]),
        (r"[a-z]+$", "end", &["end;", "end "]),
    ];
    for (source, allowed, refused) in cases {
        let preview = Regex::oniguruma(source).unwrap().preview();
        assert!(allows(&preview, allowed.as_bytes()), "{source} on {allowed}");
        refused.iter().for_each(|text| assert!(!allows(&preview, text.as_bytes()), "{source} on {text}"));
    }
}

#[test]
fn starts_are_as_narrow_as_dispatch_needs() {
    let start = |source| Regex::oniguruma(source).unwrap().start();
    let before = |source, byte| start(source).anywhere.after.contains(byte);
    assert!(!before(r"\b\w+", b'a') && before(r"\b\w+", b'.') && start(r"\b\w+").anywhere.at_line_start);
    assert!(!before(r"(?<![$\w])if", b'$') && !before(r"(?<=^|[;&])if", b' '));
    let unanchored =
        |source| (start(source).unanchored.at_line_start, !start(source).unanchored.after.is_empty());
    assert_eq!([r"\G(a|b)", r"(^|\G)-"].map(unanchored), [(false, false), (true, false)]);
    assert!(start(r"^\s*#|\A!").anywhere.after.is_empty() && before(r"(^|\G)-", b'a'));
    assert!(start("$").at_end && start("$").bytes.contains(b'\n') && !start(r"\n").at_end);
    assert!(start(r"\s*(=)").skips_after.contains(b' ') && start(r"[a-z]\w*\(").skips_after.contains(b'a'));
}
