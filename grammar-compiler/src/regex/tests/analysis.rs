//! What the rest of the compiler is told about a regex.

use highlight_runtime::support::Budget;

use super::random::Random;
use crate::regex::{Cost, Regex, exercise_oniguruma};
use crate::scan::ByteSet;

#[test]
fn costs_are_those_of_a_backtracking_matcher() {
    let expected = [
        (Cost::Bounded, r"if\b  (a|ab)(c|bcd)  \d{1,4}/\d{1,4}  (?=\s+)"),
        (
            Cost::Linear,
            r#"\w+  "[^"]*"  if\s*\(  \$\{\w+\}  #.*  \w+(\.\w+)*  type\s*=\s*\w+/x  <(\w+)\s*/?>"#,
        ),
        (Cost::Rescans, r#"\w+\(  <[^>]*>  \s*$  /\*.*?\*/  a(?=.*x)  "(\\.|[^"\\])*"  \{.*\}  .*x\s*y"#),
        (
            Cost::Backtracks,
            r"(\w+\s*)+x  .*a.*b  \s*:*\s*x  (a*b|a)*  (\w+)\1x  a?a?a?a?a?a?a?a?a?a?aaaaaaaaaa",
        ),
    ];
    for (cost, sources) in expected {
        for source in sources.split("  ") {
            assert_eq!(Regex::parse(source, false).unwrap().cost(), cost, "{source}");
        }
    }
    assert_eq!(Regex::parse(r"\d+x", false).unwrap().whole().cost(), Cost::Linear);
}

#[test]
fn what_is_said_of_a_regex_holds_for_its_matches() {
    let mut random = Random(3);
    let word = ByteSet::matching(|byte| byte.is_ascii_alphanumeric());
    for _ in 0..1500 {
        let (regex, _) = random.regex();
        for _ in 0..20 {
            let subject = random.subject(&regex);
            let slots: [&[u8]; 8] = [b"a"; 8];
            let Some(found) = regex.match_start(&subject, &slots, &mut Budget::for_line(0)) else { continue };
            let Some(&first) = subject.first() else { continue };
            let case = format!("{regex:?} on {}", subject.escape_ascii());
            let is_among = |bytes: ByteSet, byte: Option<&u8>| byte.is_some_and(|&byte| bytes.contains(byte));
            assert!(regex.first_bytes().contains(first), "{case}");
            assert!(
                regex
                    .second_bytes(first)
                    .is_none_or(|bytes| is_among(bytes, subject.get(1).or(Some(&b'\n')))),
                "{case}"
            );
            assert!(found.len() > 0 || regex.can_match_empty(), "{case}");
            let prefix = regex.literal_prefix().text;
            assert!(subject[..prefix.len()].eq_ignore_ascii_case(prefix.as_bytes()), "{case}");
            if let Some(exits) = regex.exits(&word).filter(|_| word.contains(first)) {
                assert!(is_among(exits, subject.iter().find(|&&byte| !word.contains(byte))), "{case}");
            }
            if let Some(values) = regex.finite_values(1, 50) {
                let value = found.group(1).map(|place| String::from_utf8_lossy(&subject[place]).into_owned());
                assert!(values.contains(&value), "{case}");
            }
        }
    }
}

#[test]
fn a_regex_that_takes_integers_whole_says_what_can_go_on() {
    let after = |source| Regex::parse(source, false).unwrap().after_integers();
    assert_eq!(after(r"\d+"), Some(ByteSet::EMPTY));
    assert_eq!(after(r"0x[a-f]+|\d+(?:\.\d+|'\d+)?"), Some(ByteSet::of(b"x.'")));
    for source in [r"\d", r"\d{1,3}", r"\d+?", r"0|[1-9]\d*", r"[1-9]\d*", r"\d+\.", r"\d\d+", r"\d+(?!;)"] {
        assert_eq!(after(source), None, "{source}");
    }
}

#[test]
fn a_failure_holds_for_the_rest_of_a_futile_run() {
    let runs = r"\w+(?=:)  [^:]+:( |$)  ^\s*:-  .{3}  [a-z]\w*+\(  a+?:  [a:]{2,}\(";
    let others = r"\w{1,2}:  \s*\ba  (a+):\1  [a:]\w*\(  a*(?<!a):  (?>a+?):  a:|a+\(";
    for source in others.split("  ") {
        assert_eq!(Regex::parse(source, false).unwrap().futile_run(), None, "{source}");
    }
    let texts = (0..6_usize.pow(5))
        .map(|number| [0, 1, 2, 3, 4].map(|place| b"a1 :-("[number / 6_usize.pow(place) % 6]));
    for source in runs.split("  ") {
        let regex = Regex::parse(source, false).unwrap();
        let (first, rest) = regex.futile_run().expect(source);
        let matches = |text: &[u8]| regex.match_start(text, &[], &mut Budget::for_line(0)).is_some();
        for text in texts.clone().filter(|text| first.contains(text[0]) && !matches(text)) {
            let mut run = (1..text.len()).take_while(|&at| rest.contains(text[at]));
            assert!(!run.any(|at| matches(&text[at..])), "{source} on {}", text.escape_ascii());
        }
    }
}

#[test]
fn what_is_said_of_an_oniguruma_regex_holds_for_its_matches() {
    let mut random = Random(4);
    for _ in 0..1000 {
        let (regex, _) = random.oniguruma();
        exercise_oniguruma(regex.source(), &random.line(&regex).0);
        exercise_oniguruma(&random.oniguruma_source(), &random.noise(6));
    }
}
