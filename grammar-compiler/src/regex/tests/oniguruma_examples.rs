//! Particular Oniguruma regexes. The expected places are those that VS Code's engine gives.

use std::ops::Range;

use highlight_runtime::support::Budget;
use highlight_runtime::support::regex::Subject;

use crate::regex::{ErrorKind, Matcher, Regex};

fn line(text: &str) -> Subject<'_> {
    Subject { text: text.as_bytes(), has_line_feed: true, anchor: None, is_first_line: false }
}

/// The places of all groups in the leftmost match, as in `0..2 - 1..2`.
fn search(regex: &Regex, subject: &Subject<'_>, slots: &[&[u8]]) -> String {
    let (mut matcher, mut budget) = (Matcher::default(), Budget::for_line(subject.text.len()));
    let mut starts = (0..=subject.end()).filter(|&at| !matches!(subject.text.get(at), Some(0x80..0xC0)));
    let is_found = starts.any(|at| matcher.run(regex, subject, at, slots, &mut budget).is_some());
    assert!(!budget.is_spent(), "{regex:?}");
    let show = |place: Option<Range<usize>>| place.map_or("-".to_owned(), |place| format!("{place:?}"));
    let places: Vec<_> = (0..=regex.group_count()).map(|group| show(matcher.group(group))).collect();
    if is_found { places.join(" ") } else { "none".to_owned() }
}

#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    for &(source, text, expected) in cases {
        assert_eq!(
            search(&Regex::oniguruma(source).unwrap(), &line(text), &[]),
            expected,
            "/{source}/ on {text}"
        );
    }
}

#[test]
fn classes_are_those_of_unicode_14() {
    check(&[
        (r"\w+", "é_٣²-", "0..7"),
        (r"[\w]+", "é²", "0..2"),
        (r"\h+", "fFg", "0..2"),
        (r"[[:punct:]]", "+$!", "2..3"),
        (r"[a-z&&[^aeiou]]+", "axya", "1..3"),
        (r"\p{ upper-case_LETTER }\p{^Greek}", "Éa", "0..3"),
        // These became letters in Unicode 14 and 15.
        (r"\p{L}+", "\u{870}\u{11F04}", "0..3"),
        (r"\xC3\xA9\x{e9}\u00e9", "ééé", "0..6"),
        (r"[\x7f-\xff]|[^\x00-\xff]", "é", "none"),
        (r"(?W)\w+", "aé", "0..1"),
    ]);
}

#[test]
fn case_is_ignored_by_unicodes_folding() {
    check(&[
        ("(?i)straße", "STRASSE", "0..7"),
        ("(?i)ské", "ſ\u{212A}É", "0..7"),
        (r"(?i)\b[[:alpha:]]\b", "ab st", "3..5"),
        (r"(?i)\p{Lu}", "a", "none"),
        (r"(?i)[^\p{Lu}]", "a1", "1..2"),
        (r"(?i)(é)\1", "éÉ", "0..4 0..2"),
    ]);
}

#[test]
fn quantifiers_and_flags_differ_from_javas() {
    check(&[
        ("a{1,2}+a", "aaaa", "0..4"),
        ("a{2,1}a", "aa", "none"),
        ("<f{2}?>", "<>", "0..2"),
        ("g{,2}h", "gggh", "1..4"),
        ("i{x", "i{x", "0..3"),
        ("j(?i)k|l", "l jL", "2..4"),
        ("(?x) m \\  n # note\n [ ]o(?#too)+", "m n oo", "0..6"),
        (r"\Qa", "Qa", "0..2"),
        ("(?:a+)*b", &"a".repeat(60), "none"),
    ]);
}

#[test]
fn groups_can_be_called_and_tested() {
    check(&[
        (r"(?<p>\((?:[^()]|\g<p>)*\))", "((a(b)c)", "1..8 1..8"),
        (r"(\d)-\g<1>", "1-2", "0..3 2..3"),
        (r"a\g<0>?b", "aabb", "0..4"),
        (r"(?<n>a){0}\g<n>", "a", "0..1 0..1"),
        (r"(?<n>a)(?<n>ab)\k<n>", "aaba", "0..4 0..1 1..3"),
        (r"(a)?b\1", "b", "none"),
        (r"(a\1?)+", "aaa", "0..3 2..3"),
        (r"(a)?(?(1)b|c)", "ac", "1..2 -"),
        (r"(?:(?=(a))b|a)", "a", "0..1 -"),
        (r"a\Kb", "ab", "1..2"),
        (r"/\*(?~\*/)", "/* * */ */", "0..5"),
    ]);
}

#[test]
fn a_regex_sees_the_whole_line_and_its_line_feed() {
    check(&[
        (r"(?<=\(\s*)a", "a (  a", "5..6"),
        (r"(?<=a++)a", "aaa", "1..2"),
        (r"(?<=(aa)|(a))b", "aab", "2..3 0..2 -"),
        (r"a.*", "a\r", "0..2"),
        (r"a$\s$", "a", "0..2"),
        (r"\n^|a\z|\A|\G", "a", "none"),
    ]);
    let cut = Subject { has_line_feed: false, anchor: Some(1), is_first_line: true, ..line("aa") };
    for (source, expected) in [(r"a\z", "1..2"), (r"\Ga", "1..2"), (r"\Aa", "0..1"), (r"\n", "none")] {
        assert_eq!(search(&Regex::oniguruma(source).unwrap(), &cut, &[]), expected, "{source}");
    }
}

#[test]
fn a_slot_matches_as_if_its_text_were_pasted_in() {
    let cases = [
        (r"\1", "a.", "ab a.", "3..5"),
        (r"/\1+", "ab", "/abbab", "0..4"),
        (r"/\1+", "", "///", "0..3"),
        (r"[\1!]+", "]a", "b]!a", "1..4"),
        (r"(?i)\1", "É", "é", "0..2"),
        (r"(?x)\1", "a b", "a b ab", "4..6"),
        (r"(?<=\1).", "ab", "abc", "2..3"),
        (r"^ {\1}", "2", "   ", "0..2"),
        (r"(.)\1", "z", "aa bz", "3..5 3..4"),
        (r"\1", "a\n", "aa", "1..3"),
    ];
    for (source, slot, text, expected) in cases {
        let regex = Regex::oniguruma_with_slots(source).unwrap();
        assert_eq!(search(&regex, &line(text), &[slot.as_bytes()]), expected, "/{source}/ with {slot:?}");
    }
    let regex = Regex::oniguruma_with_slots(r"\12\0\12").unwrap();
    assert_eq!(regex.slots().iter().map(|slot| slot.group).collect::<Vec<_>>(), [12, 0]);
}

#[test]
fn only_a_test_before_leading_dots_needs_the_start_of_a_search() {
    let needs = |source| Regex::oniguruma(source).unwrap().needs_search_start();
    assert_eq!([r"(?<=:).*", r"\b(.+)x", r"\b.*a|.*b"].map(needs), [true; 3]);
    assert_eq!([r".*x", r"^.*", r"\b.*?x", r"\b[^\n]*", r"\b(.*)\1", r"\b.*|a"].map(needs), [false; 6]);
}

#[test]
fn without_tables_all_beyond_ascii_is_a_letter() {
    for (source, expected) in
        [(r"\w+", "0..7"), (r"[[:upper:]]", "0..1"), (r"\b.\b", "7..8"), ("(?i)aé", "none")]
    {
        let regex = Regex::oniguruma(source).unwrap().ascii_only();
        assert_eq!(search(&regex, &line("AÉ€1 b"), &[]), expected, "{source}");
    }
    let java = Regex::parse(r"\p{L}+\b", false).unwrap().ascii_only();
    assert_eq!(search(&java, &line("a€ b"), &[]), "0..4");
}

#[test]
fn a_refusal_names_its_cause_and_its_place() {
    use ErrorKind::{Invalid, Unsupported};
    let cases = [
        ("a(b", Invalid, "never closed", "(b"),
        ("ab)", Invalid, "closes no group", ")"),
        ("a|*", Invalid, "nothing to repeat", "*"),
        ("x[b-a]", Invalid, "not a range", "b-a"),
        (r"a\p{Nope}", Invalid, "no property `Nope`", r"\p{Nope}"),
        ("[[:nope:]]", Invalid, "POSIX class", "[:nope"),
        ("a(?s).", Invalid, "unknown kind of group", "(?s"),
        (r"a\b+", Invalid, "cannot be repeated", r"\b+"),
        ("(?<=a(?=b))", Invalid, "cannot hold a look-ahead", "(?="),
        ("(?<!(a))", Invalid, "capturing group", "("),
        (r"(a)\2", Invalid, "no group", r"\2"),
        (r"a\xE9", Invalid, "no character", r"\xE9"),
        (r"(a|\g<1>b)", Invalid, "never ends", r"(a|\g<1>b)"),
        (r"a\X", Unsupported, "not supported", r"\X"),
        (r"(a)\k<1+0>", Unsupported, "level of recursion", r"\k<1+0>"),
    ];
    for (source, kind, cause, place) in cases {
        let error = Regex::oniguruma(source).unwrap_err();
        assert!(error.message.contains(cause), "{source}: {error}");
        assert_eq!((error.kind, &source[error.range]), (kind, place), "{source}");
    }
}

#[test]
fn a_hostile_regex_is_refused_by_the_limit_that_it_passes() {
    let each = |count: u32, item: &dyn Fn(u32) -> String| (1..count).map(item).collect::<String>();
    let cases = [
        ("a".repeat(300_000), "longer than"),
        ("(".repeat(100_000), "nest deeper"),
        ("[".repeat(100_000), "nest deeper"),
        ("(?i)".repeat(60_000), "nest deeper"),
        ("a".to_owned() + &"{2}".repeat(80_000), "more quantifiers"),
        ("a{1001}".to_owned(), "count is past"),
        ("((a{100}b){1000}){1000}".to_owned(), "steps"),
        ("(?(".repeat(45) + "a" + &")b)".repeat(45), "steps"),
        ("(a)".to_owned() + &each(60, &|group| format!(r"(\g<{group}>\g<{group}>)")), "steps"),
        ("(a)".to_owned() + &each(190, &|group| format!(r"(\g<{group}>)")), "nests deeper"),
        (each(5000, &|group| format!(r"(a\g<{group}>?)")), "calls more groups"),
        (each(10_000, &|code| format!(r"[\w\x{{{code:x}}}]")), "steps"),
        ("(?i)".to_owned() + &each(9000, &|code| format!(r"[\x{{{code:x}}}-\uffff]")), "steps"),
        (format!("[{}]", r"\w".repeat(100_000)), "steps"),
    ];
    for (source, cause) in cases {
        let error = Regex::oniguruma(&source).unwrap_err();
        assert!(error.kind == ErrorKind::Limit && error.message.contains(cause), "{source:.40}: {error}");
    }
    let refusal = |source: String| Regex::oniguruma_with_slots(&source).unwrap_err().message;
    assert!(refusal(each(30_000, &|group| format!(r"\{group}"))).contains("more groups"));
    assert!(refusal(each(30, &|group| format!(r"a\{group}+"))).contains("depends too much"));
}

#[test]
fn deep_recursion_and_long_lists_stay_within_the_budget() {
    let brackets = "(".repeat(20_000) + &")".repeat(20_000);
    check(&[(r"\((?:[^()]|\g<0>)*\)", &brackets, "0..40000")]);
    let words: Vec<_> =
        (0..10_000).map(|number| format!("{number:05}").chars().rev().collect::<String>()).collect();
    check(&[(&format!(r"\b(?:{})\b", words.join("|")), &("99999 ".repeat(100) + "99990"), "600..605")]);
}

#[test]
fn an_attempt_that_would_fill_the_memory_spends_the_budget() {
    let regex = Regex::oniguruma(&format!("(?:{}a)*", "()".repeat(500))).unwrap();
    let text = "a".repeat(100_000);
    let mut budget = Budget::for_line(text.len());
    assert_eq!(Matcher::default().run(&regex, &line(&text), 0, &[], &mut budget), None);
    assert!(budget.is_spent());
}
