//! Each hostile grammar is compiled, or refused with the error that its test names, in 1 GB and without a hang.
//!
//! The compiler is unoptimised here, as it is in a build script. `CHECKS_SECONDS=5` holds it to its target for
//! processor time, which a busy machine can miss.
#![cfg(target_os = "linux")]

mod textmate;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use Outcome::{Compiles, Refused};
use checks::write;

/// What must become of a grammar.
#[derive(Clone, Copy, Debug)]
enum Outcome {
    Compiles,
    /// Its first error holds this text.
    Refused(&'static str),
}

const TOO_LARGE: Outcome = Refused("limit of 8 MiB for a grammar file");
const TOO_MANY_DIRECTIVES: Outcome = Refused("limit of 160000 directives");
const TOO_MANY_ELEMENTS: Outcome = Refused("limit of 200000 elements and attributes");
const TOO_MANY_LINES: Outcome = Refused("limit of 160000 lines");
const TOO_MANY_RULES: Outcome = Refused("limit of 20000 rules and rule sets");
const TOO_MANY_STEPS: Outcome = Refused("limit of 20000 steps");

/// Lines of an mc or TextPad grammar: just below the limit, just above it, and far above.
const AROUND_THE_LIMIT: [usize; 3] = [159_000, 200_000, 500_000];

fn folder() -> PathBuf {
    let test = std::thread::current().name().expect("a test's thread has its name").to_owned();
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("hostile").join(test)
}

#[track_caller]
fn check_file(path: &Path, expected: Outcome) {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        r#"ulimit -v 1000000 && ulimit -t "${CHECKS_SECONDS:-40}" && exec "$@""#,
        "sh",
        env!("CARGO_BIN_EXE_generate"),
    ]);
    let output = command.arg(path).arg(folder().join("out")).stdout(Stdio::null()).output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr).into_owned();
    let status = output.status;
    assert!(
        matches!(status.code(), Some(0 | 1)),
        "{}: {status}; SIGKILL means out of time\n{complaint:.2000}",
        path.display()
    );
    fs::remove_dir_all(folder()).unwrap();
    let first_error = complaint.lines().find(|line| line.starts_with("error"));
    let is_as_expected = match expected {
        Compiles => status.success(),
        Refused(cause) => !status.success() && first_error.is_some_and(|error| error.contains(cause)),
    };
    assert!(is_as_expected, "expected {expected:?}, but got {status}:\n{complaint:.2000}");
}

#[track_caller]
fn check(file: &str, grammar: impl AsRef<[u8]>, expected: Outcome) {
    write(&folder().join(file), grammar).unwrap();
    check_file(&folder().join(file), expected);
}

fn mode(rules: &str) -> String {
    format!("<MODE><RULES>{rules}</RULES></MODE>")
}

#[track_caller]
fn check_regex(regex: &str, expected: Outcome) {
    check("regex.xml", mode(&format!("<SEQ_REGEXP TYPE=\"LABEL\">{regex}</SEQ_REGEXP>")), expected);
}

fn numbered(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

#[test]
fn billion_laughs() {
    let entities =
        numbered(10, |level| format!("<!ENTITY e{} \"{}\">", level + 1, format!("&e{level};").repeat(10)));
    for (leaf, rule) in
        [("ha", "<SEQ>&e10;</SEQ>"), ("", "<SEQ>a&e10;</SEQ>"), ("ha", "<SEQ DELEGATE=\"&e10;\">a</SEQ>")]
    {
        check(
            "laughs.xml",
            format!("<!DOCTYPE MODE [<!ENTITY e0 \"{leaf}\">{entities}]>{}", mode(rule)),
            Refused("entities expand past the limit"),
        );
    }
}

#[test]
fn an_external_entity_is_not_opened() {
    let (secret, grammar) = (folder().join("secret.txt"), folder().join("external.xml"));
    write(&secret, "swordfish").unwrap();
    let doctype = format!("<!DOCTYPE MODE [<!ENTITY secret SYSTEM \"{}\">]>", secret.display());
    write(&grammar, doctype + &mode("<SEQ TYPE=\"LABEL\">a&secret;</SEQ>")).unwrap();
    let shown = match grammar_compiler::Builder::new().grammar(grammar).load() {
        Ok(grammars) => grammars[0].generate().unwrap(),
        Err(error) => error.to_string(),
    };
    assert!(shown.contains("secret") && !shown.contains("swordfish"), "{shown}");
}

#[test]
fn nested_elements() {
    const TOO_DEEP: Outcome = Refused("nested deeper than the limit of 64");
    check("nested.xml", mode(&("<SPAN>".repeat(100_000) + &"</SPAN>".repeat(100_000))), TOO_DEEP);
    check("nested.xml", mode(&("<A>".repeat(100_000) + &"</A>".repeat(100_000))), TOO_DEEP);
}

#[test]
fn nested_groups() {
    for (depth, expected) in
        [(5_000, Refused("nest deeper than the limit of 50")), (100_000, Refused("limit of 32768 bytes"))]
    {
        for (open, close) in [("(", ")"), ("(?=", ")"), ("[", "]")] {
            check_regex(&format!("{}a{}", open.repeat(depth), close.repeat(depth)), expected);
        }
    }
}

#[test]
fn nested_counts() {
    check_regex("(a{1000}){1000}", Compiles);
    check_regex("(((a|bc){1000}){1000}){1000}", TOO_MANY_STEPS);
    check_regex(&format!("{}a|b{}", "(".repeat(45), "){2,}".repeat(45)), TOO_MANY_STEPS);
    check_regex(&format!("{}a|b{}", "(".repeat(45), ")+c".repeat(45)), TOO_MANY_STEPS);
}

#[test]
fn exploding_automata() {
    check_regex("(a|b)*a(a|b){40}", Compiles);
    check_regex("[ab]*a[ab]{900}c", Compiles);
    check_regex(&"(a|ab|abc)?".repeat(1000), Compiles);
    check_regex(&r"\p{L}*\p{Lu}".repeat(2000), Compiles);
}

#[test]
fn many_large_regexes() {
    let rule = |index| format!("<SEQ_REGEXP>{index}(a|bc|[\\p{{L}}]d){{900}}</SEQ_REGEXP>");
    check("many.xml", mode(&numbered(5_000, rule)), Refused("limit of 250000 steps in all"));
}

#[test]
fn a_chain_of_imported_sets() {
    let set = |index| {
        format!("<RULES SET=\"S{index}\"><SEQ>a{index};</SEQ><IMPORT DELEGATE=\"S{}\"/></RULES>", index + 1)
    };
    check(
        "chain.xml",
        format!("<MODE><RULES><IMPORT DELEGATE=\"S0\"/></RULES>{}</MODE>", numbered(10_000, set)),
        TOO_MANY_RULES,
    );
}

#[test]
fn a_chain_of_delegated_sets() {
    let span = |index| format!("<SPAN DELEGATE=\"S{index}\"><BEGIN>(</BEGIN><END>)</END></SPAN>");
    let set = |index| format!("<RULES SET=\"S{index}\">{}</RULES>", span(index + 1));
    check(
        "chain.xml",
        format!("<MODE><RULES>{}</RULES>{}</MODE>", span(0), numbered(10_000, set)),
        TOO_MANY_RULES,
    );
}

#[test]
fn a_chain_of_imported_files() {
    let link =
        |index: usize| mode(&format!("<SEQ>a{index};</SEQ><IMPORT DELEGATE=\"m{}::MAIN\"/>", index + 1));
    for index in 1..10_000 {
        write(&folder().join(format!("m{index}.xml")), link(index)).unwrap();
    }
    write(&folder().join("m10000.xml"), mode("")).unwrap();
    check("m0.xml", link(0), Refused("chain of imports is longer than the limit of 64"));
}

#[test]
fn imports_that_double_at_each_level() {
    let import = |index| format!("<IMPORT DELEGATE=\"S{index}\"/>").repeat(2);
    let set = |index| format!("<RULES SET=\"S{index}\"><SEQ>a{index};</SEQ>{}</RULES>", import(index + 1));
    check("double.xml", format!("<MODE><RULES>{}</RULES>{}</MODE>", import(0), numbered(40, set)), Compiles);
}

#[test]
fn macros_that_double_or_loop() {
    let define = |index| format!("define m{} red m{index} m{index}\n", index + 1);
    for defines in [numbered(60, define), "define m60 red m60 m60\n".to_owned()] {
        check("macros.syntax", defines + "context default\nkeyword a m60\n", Refused("too many words"));
    }
}

#[test]
fn a_file_of_200_megabytes() {
    for file in ["large.xml", "large.syntax", "large.syn"] {
        write(&folder().join(file), "").unwrap();
        File::create(folder().join(file)).unwrap().set_len(200_000_000).unwrap();
        check_file(&folder().join(file), TOO_LARGE);
    }
}

#[test]
fn jedit_with_very_many_rules() {
    check(
        "rules.xml",
        mode(&numbered(100_000, |index| format!("<SEQ TYPE=\"LABEL\">a{index}</SEQ>\n"))),
        TOO_MANY_ELEMENTS,
    );
}

#[test]
fn jedit_with_very_many_keywords() {
    let words = numbered(200_000, |index| format!("<LABEL>a{index}</LABEL>\n"));
    check("words.xml", mode(&format!("<KEYWORDS>{words}</KEYWORDS>")), TOO_MANY_ELEMENTS);
}

#[test]
fn mc_with_very_many_rules() {
    let (wildcards, contexts) = (Refused("limit of 50000 wildcard marks"), Refused("limit of 1000 contexts"));
    for (rule, outcomes) in [
        ("keyword whole aN red\n", [Compiles, TOO_MANY_DIRECTIVES, TOO_LARGE]),
        ("keyword aN*b+c red\n", [wildcards, wildcards, TOO_LARGE]),
        ("context aN bN red\n", [contexts, contexts, TOO_LARGE]),
    ] {
        for (count, expected) in AROUND_THE_LIMIT.into_iter().zip(outcomes) {
            let rules = numbered(count, |index| rule.replace('N', &index.to_string()));
            check("rules.syntax", format!("context default\n{rules}"), expected);
        }
    }
}

#[test]
fn mc_with_a_very_long_pattern() {
    for part in ["a", "a*", "a+", "\\[ab\\]"] {
        check(
            "long.syntax",
            format!("context default\nkeyword x{}x red\n", part.repeat(500_000)),
            Refused("limit of 2048 bytes"),
        );
    }
}

#[test]
fn textpad_with_very_many_keywords() {
    for prefix in ["a", "\\a-"] {
        for (count, expected) in AROUND_THE_LIMIT.into_iter().zip([Compiles, TOO_MANY_LINES, TOO_MANY_LINES])
        {
            let words = numbered(count, |index| format!("{prefix}{index}\n"));
            check("words.syn", format!("C=1\n[Keywords 1]\n{words}"), expected);
        }
    }
}

#[test]
fn a_warning_on_every_line() {
    let outcomes =
        [(Compiles, Compiles), (TOO_MANY_LINES, TOO_MANY_DIRECTIVES), (TOO_MANY_LINES, TOO_MANY_DIRECTIVES)];
    for (count, (textpad, mc)) in AROUND_THE_LIMIT.into_iter().zip(outcomes) {
        check("noisy.syn", format!("C=1\n[Syntax]\n{}", "Odd = 1\n".repeat(count)), textpad);
        check("noisy.syntax", format!("context default\n{}", "keyword a mauve\n".repeat(count)), mc);
    }
    check("noisy.xml", mode(&"<ODD/>".repeat(500_000)), TOO_MANY_ELEMENTS);
}
