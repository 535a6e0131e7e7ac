//! Particular regexes: Java's quirks, the limits, and the code that each kind of regex becomes.

use highlight_runtime::support::Budget;

use crate::emit::Code;
use crate::model::Optimize;
use crate::regex::{Emitter, ErrorKind, Regex};

fn code(regex: &Regex, wanted: &[usize]) -> String {
    let mut emitter = Emitter::new(Optimize::Speed);
    emitter.add("example", regex, wanted).path();
    printed(&emitter)
}

fn printed(emitter: &Emitter) -> String {
    let mut code = Code::default();
    emitter.print(&mut code);
    code.as_str().to_owned()
}

/// The expected lengths are those that Java 17 gives.
#[test]
fn javas_quirks_are_kept() {
    let cases = [
        (r"[[:digit:]]+", "dig1", Some(3)),
        (r"\w+", "aé", Some(1)),
        (r"a\b", "aé", None),
        (r"a\b", "a\u{301}", None),
        (r"a$", "a\u{2028}", Some(1)),
        (r".+", "a𝐀\rb", Some(5)),
        (r"\Qa.\E+", "a..", Some(3)),
        (r"[a-z&&[^b]]+", "acb", Some(2)),
        (r"(?i)é", "É", None),
        (r"(?iu)é", "É", Some(2)),
        (r"(|a)*", "aa", Some(0)),
        (r"(a)|\1b", "b", None),
        (r"(?i)(𝐀)x\1", "𝐀x𝐀y", None),
        (r"(?i)(𝐀)x\1", "𝐀x𝐀X", Some(9)),
    ];
    for (source, subject, expected) in cases {
        let regex = Regex::parse(source, false).unwrap();
        let found = regex.match_start(subject.as_bytes(), &[], &mut Budget::for_line(0));
        assert_eq!(found.map(|found| found.len()), expected, "{source} on {subject}");
    }
}

#[test]
fn a_refusal_says_whose_fault_it_is() {
    let nested = "(".repeat(1000) + &")".repeat(1000);
    let cases = [
        (ErrorKind::Invalid, &["(a", "a)", "*a", "a{2,1}", "[b-a]", r"\p{Nope}", r"\y", r"(?<=(a|bc)*)"][..]),
        (ErrorKind::Unsupported, &["(?c)a", "(?<=a*b*)"]),
        (ErrorKind::Limit, &[&nested, "a{1001}", "((a{100}b){100}){100}", &"a".repeat(40_000)]),
    ];
    for (kind, sources) in cases {
        for source in sources {
            assert_eq!(Regex::parse(source, false).unwrap_err().kind, kind, "{source}");
        }
    }
}

#[test]
fn regexes_that_would_explode_give_little_code() {
    let optional = "a?".repeat(100) + "b";
    let looks = "(?:(?=".repeat(10) + "a" + &")a|ab)*c".repeat(10);
    for source in ["(a{1000}){1000}", "(a|b)*a(a|b){30}", "(ab|b|a)*a(a|b){30}c", &optional, &looks] {
        let code = code(&Regex::parse(source, false).unwrap(), &[]);
        assert!(code.len() < 100_000, "{source}");
    }
}

#[test]
fn only_tangled_oniguruma_regexes_need_the_backtracker() {
    let is_program = |source| {
        let regex = Regex::oniguruma(source).unwrap();
        Emitter::new(Optimize::Speed).add("example", &regex, &[1]).is_program()
    };
    for source in
        [r"(\w+)\s*\(", r"(\s*\.\w+)*\s*=", r"(?<=^|[^:]\s|a(?:b|cd))x", r#""([^"\\]|\\.)*""#, "(.*?),"]
    {
        assert!(!is_program(source), "{source}");
    }
    for source in [r"(\(\g<1>*\))", r"(\w+\s*)+:", r"(?<=^\s*)x"] {
        assert!(is_program(source), "{source}");
    }
}

#[test]
fn a_list_of_whole_words_becomes_a_table() {
    let is_table = |source: &str| code(&Regex::oniguruma(source).unwrap(), &[]).contains("Keywords");
    let words = "(as|break|c(?:ase|lass)|do|else|for|ifs?)";
    assert!(is_table(&format!(r"\b{words}\b")) && is_table(&format!(r"(?i){words}(?![-\w])")));
    assert!(!is_table(&format!(r"{words}\w")));
}

#[test]
fn counted_loops_in_a_program_are_not_written_out() {
    assert!(code(&Regex::oniguruma("(?:(?:a|ab){200}){200}c").unwrap(), &[]).len() < 100_000);
}

#[test]
fn a_regex_is_written_once_and_only_if_it_is_called() {
    let mut emitter = Emitter::new(Optimize::Speed);
    let regex = |source| Regex::parse(source, false).unwrap();
    let calls = ["first", "second"].map(|name| emitter.add(name, &regex("a+"), &[]).path().to_string());
    emitter.add("unused", &regex(r"(b\d+c)?d"), &[]);
    assert_eq!(calls, ["patterns :: first"; 2]);
    assert_eq!(printed(&emitter).matches("fn ").count(), 1);
}

#[test]
fn the_manual_shows_real_code() {
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/regexes.md")).unwrap();
    let blocks: Vec<_> =
        manual.split("```rust,ignore\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(blocks.len() >= 3);
    for block in blocks {
        let source = block.lines().rev().find_map(|line| line.strip_prefix("// ")).unwrap();
        let code = if block.contains("Attempt") {
            code(&Regex::oniguruma(source).unwrap(), &[1])
        } else {
            code(&Regex::parse(source, false).unwrap(), &[])
        };
        let code = code.replace("\n    ", "\n");
        assert!(code.contains(block), "docs/regexes.md should show:\n{code}");
    }
}
