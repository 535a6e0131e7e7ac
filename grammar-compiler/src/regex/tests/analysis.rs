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
            assert!(regex.second_bytes(first).is_none_or(|bytes| is_among(bytes, subject.get(1))), "{case}");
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
fn what_is_said_of_an_oniguruma_regex_holds_for_its_matches() {
    let mut random = Random(4);
    for _ in 0..1000 {
        let (regex, _) = random.oniguruma();
        exercise_oniguruma(regex.source(), &random.line(&regex).0);
        exercise_oniguruma(&random.oniguruma_source(), &random.noise(6));
    }
}
