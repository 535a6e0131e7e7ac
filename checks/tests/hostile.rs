//! Each hostile grammar is compiled, or refused with its cause, in 1 GB and without a hang.
//!
//! The compiler is unoptimised here, as it is in a build script. `CHECKS_SECONDS=5` holds it to its target for
//! processor time, which a busy machine can miss.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use checks::write;

/// Lines of an mc or TextPad grammar. The dearest one is just short of being refused.
const AROUND_THE_LIMIT: [usize; 3] = [159_000, 200_000, 500_000];
/// A refusal says which bound was passed.
const LIMIT: &str = "limit";

fn folder() -> PathBuf {
    let test = std::thread::current().name().expect("a test's thread has its name").to_owned();
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("hostile").join(test)
}

/// Gives the diagnostics if the grammar was refused.
#[track_caller]
fn compile(path: &Path) -> Option<String> {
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
    (!status.success()).then_some(complaint)
}

#[track_caller]
fn survives(file: &str, grammar: impl AsRef<[u8]>) {
    write(&folder().join(file), grammar).unwrap();
    if let Some(refusal) = compile(&folder().join(file)) {
        let names_limit = |line: &str| line.starts_with("error") && line.contains(LIMIT);
        assert!(refusal.lines().any(names_limit), "the refusal names no limit:\n{refusal:.2000}");
    }
}

fn mode(rules: &str) -> String {
    format!("<MODE><RULES>{rules}</RULES></MODE>")
}

#[track_caller]
fn survives_regex(regex: &str) {
    survives("regex.xml", mode(&format!("<SEQ_REGEXP TYPE=\"LABEL\">{regex}</SEQ_REGEXP>")));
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
        survives("laughs.xml", format!("<!DOCTYPE MODE [<!ENTITY e0 \"{leaf}\">{entities}]>{}", mode(rule)));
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
    survives("nested.xml", mode(&("<SPAN>".repeat(100_000) + &"</SPAN>".repeat(100_000))));
    survives("nested.xml", mode(&("<A>".repeat(100_000) + &"</A>".repeat(100_000))));
}

#[test]
fn nested_groups() {
    for depth in [5_000, 100_000] {
        for (open, close) in [("(", ")"), ("(?=", ")"), ("[", "]")] {
            survives_regex(&format!("{}a{}", open.repeat(depth), close.repeat(depth)));
        }
    }
}

#[test]
fn nested_counts() {
    survives_regex("(a{1000}){1000}");
    survives_regex("(((a|bc){1000}){1000}){1000}");
    survives_regex(&format!("{}a|b{}", "(".repeat(45), "){2,}".repeat(45)));
    survives_regex(&format!("{}a|b{}", "(".repeat(45), ")+c".repeat(45)));
}

#[test]
fn exploding_automata() {
    survives_regex("(a|b)*a(a|b){40}");
    survives_regex("[ab]*a[ab]{900}c");
    survives_regex(&"(a|ab|abc)?".repeat(1000));
    survives_regex(&r"\p{L}*\p{Lu}".repeat(2000));
}

#[test]
fn many_large_regexes() {
    let rule = |index| format!("<SEQ_REGEXP>{index}(a|bc|[\\p{{L}}]d){{900}}</SEQ_REGEXP>");
    survives("many.xml", mode(&numbered(5_000, rule)));
}

#[test]
fn a_chain_of_imported_sets() {
    let set = |index| {
        format!("<RULES SET=\"S{index}\"><SEQ>a{index};</SEQ><IMPORT DELEGATE=\"S{}\"/></RULES>", index + 1)
    };
    survives(
        "chain.xml",
        format!("<MODE><RULES><IMPORT DELEGATE=\"S0\"/></RULES>{}</MODE>", numbered(10_000, set)),
    );
}

#[test]
fn a_chain_of_delegated_sets() {
    let span = |index| format!("<SPAN DELEGATE=\"S{index}\"><BEGIN>(</BEGIN><END>)</END></SPAN>");
    let set = |index| format!("<RULES SET=\"S{index}\">{}</RULES>", span(index + 1));
    survives("chain.xml", format!("<MODE><RULES>{}</RULES>{}</MODE>", span(0), numbered(10_000, set)));
}

#[test]
fn a_chain_of_imported_files() {
    let link =
        |index: usize| mode(&format!("<SEQ>a{index};</SEQ><IMPORT DELEGATE=\"m{}::MAIN\"/>", index + 1));
    for index in 1..10_000 {
        write(&folder().join(format!("m{index}.xml")), link(index)).unwrap();
    }
    write(&folder().join("m10000.xml"), mode("")).unwrap();
    survives("m0.xml", link(0));
}

#[test]
fn imports_that_double_at_each_level() {
    let import = |index| format!("<IMPORT DELEGATE=\"S{index}\"/>").repeat(2);
    let set = |index| format!("<RULES SET=\"S{index}\"><SEQ>a{index};</SEQ>{}</RULES>", import(index + 1));
    survives("double.xml", format!("<MODE><RULES>{}</RULES>{}</MODE>", import(0), numbered(40, set)));
}

#[test]
fn macros_that_double_or_loop() {
    let define = |index| format!("define m{} red m{index} m{index}\n", index + 1);
    for defines in [numbered(60, define), "define m60 red m60 m60\n".to_owned()] {
        let path = folder().join("macros.syntax");
        write(&path, defines + "context default\nkeyword a m60\n").unwrap();
        compile(&path);
    }
}

#[test]
fn a_file_of_200_megabytes() {
    for file in ["large.xml", "large.syntax", "large.syn"] {
        write(&folder().join(file), "").unwrap();
        File::create(folder().join(file)).unwrap().set_len(200_000_000).unwrap();
        assert!(compile(&folder().join(file)).is_some_and(|refusal| refusal.contains(LIMIT)));
    }
}

#[test]
fn jedit_with_very_many_rules() {
    survives("rules.xml", mode(&numbered(100_000, |index| format!("<SEQ TYPE=\"LABEL\">a{index}</SEQ>\n"))));
}

#[test]
fn jedit_with_very_many_keywords() {
    let words = numbered(200_000, |index| format!("<LABEL>a{index}</LABEL>\n"));
    survives("words.xml", mode(&format!("<KEYWORDS>{words}</KEYWORDS>")));
}

#[test]
fn mc_with_very_many_rules() {
    for rule in ["keyword whole aN red\n", "keyword aN*b+c red\n", "context aN bN red\n"] {
        for count in AROUND_THE_LIMIT {
            let rules = numbered(count, |index| rule.replace('N', &index.to_string()));
            survives("rules.syntax", format!("context default\n{rules}"));
        }
    }
}

#[test]
fn mc_with_a_very_long_pattern() {
    for part in ["a", "a*", "a+", "\\[ab\\]"] {
        survives("long.syntax", format!("context default\nkeyword x{}x red\n", part.repeat(500_000)));
    }
}

#[test]
fn textpad_with_very_many_keywords() {
    for prefix in ["a", "\\a-"] {
        for count in AROUND_THE_LIMIT {
            let words = numbered(count, |index| format!("{prefix}{index}\n"));
            survives("words.syn", format!("C=1\n[Keywords 1]\n{words}"));
        }
    }
}

#[test]
fn a_warning_on_every_line() {
    for count in AROUND_THE_LIMIT {
        survives("noisy.syn", format!("C=1\n[Syntax]\n{}", "Odd = 1\n".repeat(count)));
        survives("noisy.syntax", format!("context default\n{}", "keyword a mauve\n".repeat(count)));
    }
    survives("noisy.xml", mode(&"<ODD/>".repeat(500_000)));
}
