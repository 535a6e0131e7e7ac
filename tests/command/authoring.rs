//! The subcommands for working on a grammar.

use grammar_compiler::{Builder, Kind, Optimize};
use serde_json::Value;

use crate::shell::{Shell, assert_has};

#[test]
fn tokens_cover_every_byte_but_the_line_endings() {
    let shell = Shell::new();
    shell.write("a", "let x\r\n\n# y");
    assert_eq!(
        shell.prints("tokens -g calc.xml -I imports a"),
        "0\t3\tKEYWORD1\n3\t5\tNULL\n8\t11\tCOMMENT1\n"
    );
    assert_eq!(shell.prints("tokens -g calc.syn --kinds a"), "0\t3\tkeyword\n3\t5\ttext\n8\t11\tcomment\n");
    assert_eq!(shell.prints("tokens -g calc.syn a a").matches("# a\n0\t3\tKeyword1\n").count(), 2);
}

#[test]
fn tokens_names_the_line_that_hit_a_limit() {
    let shell = Shell::new();
    shell.write("a.rs", format!("\n{}\n", "/*".repeat(1000)));
    assert_has(&shell.says(0, "tokens a.rs"), &["a.rs:2:", "limit"]);
}

#[test]
fn check_fails_on_errors_and_on_denied_warnings() {
    let shell = Shell::new();
    shell.prints("check calc.syn calc.syntax imports");
    shell.write("odd.syntax", "context default\n  keyword a yelow\n");
    assert_has(&shell.says(0, "check odd.syntax"), &["warning[unknown-color]", "odd.syntax:2:13"]);
    shell.prints("check --allow unknown-color --deny-warnings odd.syntax");
    assert_has(&shell.says(1, "check --deny unknown-color odd.syntax"), &["error[unknown-color]"]);
    shell.says(1, "check --deny-warnings odd.syntax");
    assert_has(&shell.says(1, "check gone.syn calc.xml odd.syntax"), &["`gone.syn`", "calc.xml:5:", "yelow"]);
}

#[test]
fn generate_gives_the_same_bytes_wherever_the_grammar_is() {
    let shell = Shell::new();
    shell.write("deep/er/calc.xml", shell.read("calc.xml"));
    shell.write("deep/er/comments.xml", shell.read("imports/comments.xml"));
    let here = shell.prints("generate calc.xml -I imports");
    let mut elsewhere = shell.command("generate");
    elsewhere.arg(shell.path("deep/er/calc.xml")).current_dir(shell.path("imports"));
    assert_eq!(String::from_utf8(elsewhere.output().unwrap().stdout).unwrap(), here);
    assert_has(&here, &["@generated", "comments.xml", "SPDX-License-Identifier"]);
}

#[test]
fn generate_with_check_tells_fresh_output_from_stale() {
    let shell = Shell::new();
    let check = "generate calc.xml -I imports -o out/calc.rs --check";
    assert_has(&shell.says(1, check), &["cannot read `out/calc.rs`"]);
    assert_eq!(shell.prints("generate calc.xml -I imports -o out/calc.rs"), "");
    shell.prints(check);

    let written = shell.read("out/calc.rs");
    shell.write("imports/comments.xml", shell.read("imports/comments.xml").replace("COMMENT1", "COMMENT2"));
    assert_has(&shell.says(1, check), &["stale"]);
    shell.says(1, "generate calc.xml -o out/calc.rs");
    assert_eq!(shell.read("out/calc.rs"), written);
    assert_has(&shell.says(1, "generate calc.syn -o ./calc.syn"), &["the grammar itself"]);
}

#[test]
fn check_says_when_a_file_was_generated_with_other_options() {
    let shell = Shell::new();
    let generate = format!("generate calc.syn -o calc.rs {}", "--alias a-rather-long-name ".repeat(8));
    shell.prints(&format!("{generate} --optimize size --file-glob *.{{a,b}}"));
    assert_has(&shell.read("calc.rs"), &["// Options: --name calc --optimize size --alias", "'*.{a,b}'"]);
    for options in ["--file-glob *.{a,b}", "--optimize size"] {
        let message = shell.says(1, &format!("{generate} {options} --check"));
        assert_has(&message, &["other options", "--optimize size", "'*.{a,b}'"]);
        assert!(!message.contains("generate it again"), "{message}");
    }
}

#[test]
fn generate_takes_the_name_of_a_bundled_language() {
    let shell = Shell::new();
    let file = std::path::absolute("grammars/cpp.xml").unwrap();
    let from_file = shell.command("generate --name c++").arg(file).output().unwrap().stdout;
    assert!(shell.prints("generate cpp").as_bytes() == from_file);
    shell.prints("generate json --name mine -o mine.rs");
    assert_has(&shell.read("mine.rs"), &["\"mine\""]);
}

#[test]
fn generates_flags_are_the_builders_options() {
    let shell = Shell::new();
    let builder = Builder::new().grammar_as("sums", shell.path("calc.xml")).search_dir(shell.path("imports"));
    let builder =
        builder.optimize(Optimize::Size).stack_depth(4).capture_bytes(8).kind("sums", "LITERAL2", Kind::Tag);
    let builder = builder.alias("sums", "maths").file_glob("sums", "*.sum").first_line_glob("sums", "#!*bc");
    let printed = shell.prints(
        "generate calc.xml -I imports -A shadowed-rule --name sums --optimize size --stack-depth 4 --capture-bytes 8 \
         --kind LITERAL2=tag --alias maths --file-glob *.sum --first-line-glob #!*bc",
    );
    assert_eq!(printed, builder.load().unwrap()[0].generate().unwrap());
    assert_has(&printed, &["\"sums\"", "Kind::Tag", "\"maths\"", "\"*.sum\"", "\"#!*bc\""]);
}

#[test]
fn inspect_shows_imported_rules_after_a_sets_own() {
    let shell = Shell::new();
    let text = shell.prints("inspect calc.xml -I imports");
    assert_has(
        &text,
        &[
            "stack bound",
            "State size",
            "1. calc.xml:6",
            "3. calc.xml:11",
            "4. comments.xml:5",
            "2 keywords of KEYWORD1",
        ],
    );

    let json: Value =
        serde_json::from_str(&shell.prints("inspect calc.xml -I imports --format json")).unwrap();
    let rules = &json["contexts"][0]["rules"];
    assert_eq!((&rules[3]["style"], &rules[3]["location"]["line"]), (&"COMMENT1".into(), &5.into()));
    let string = rules[0]["enters"].as_u64().unwrap();
    assert_has(json["contexts"][usize::try_from(string).unwrap()]["name"].as_str().unwrap(), &["STRING"]);

    assert_has(
        &shell.prints("inspect calc.xml -I imports --format dot"),
        &["digraph", &format!("0 -> {string} ")],
    );
    assert_has(&shell.prints("inspect html"), &["css.xml:", "javascript.xml:"]);
}

#[test]
fn explain_names_the_winner_the_losers_and_the_open_contexts() {
    let shell = Shell::new();
    shell.write("a:b", "\u{feff}let\r\n\"é{}\" #tag\r\n");
    let explain = |place| shell.prints(&format!("explain -g calc.xml -I imports a:b:{place}"));
    assert_has(&explain("1:1"), &["`let` is KEYWORD1 (keyword)", "calc.xml:13:"]);
    assert_has(
        &explain("2:3"),
        &["`{}` is LITERAL2", "STRING, opened by calc.xml:6:", "by:\n  calc.xml:18:"],
    );
    assert_has(
        &explain("2:8"),
        &["`#tag` is LABEL", "by:\n  calc.xml:11:", "matched:\n  imports/comments.xml:5:"],
    );
    assert_has(&shell.says(1, "explain -l c a:b:3:1"), &["only 2 lines"]);
    assert_has(&shell.says(1, "explain -l c a:b:1:4"), &["only 3 columns"]);
    assert_has(&shell.says(1, "explain a:b:1:1"), &["--language"]);
    shell.says(2, "explain a:0:1");
}

#[test]
fn explain_says_why_a_word_has_no_colour() {
    let shell = Shell::new();
    shell.write("a", "= LET\n");
    let reasons = ["The word `LET` was looked up", "it has no digit", "not this keyword\n    calc.xml:13:"];
    assert_has(&shell.prints("explain -g calc.xml -I imports a:1:4"), &reasons);
}

#[test]
fn ascii_only_reaches_a_bundled_language_and_the_costs() {
    let shell = Shell::new();
    shell.write("a.json", "true—");
    assert_has(&shell.prints("tokens a.json"), &["0\t4\tLITERAL2"]);
    assert!(!shell.prints("tokens --ascii-only a.json").contains("LITERAL2"));
    assert_has(&shell.prints("inspect json"), &["Unicode's letters", "to avoid it: use --ascii-only"]);
    assert!(!shell.prints("inspect --ascii-only json").contains("Unicode"));
}

#[test]
fn explain_follows_a_fence_into_its_language() {
    let shell = Shell::new();
    shell.write("a.md", "# a\n> ```c\n> /*\n> b */\n");
    assert_has(&shell.prints("explain a.md:1:3"), &["(markup.heading) in markdown", "markdown.xml:"]);
    assert_has(&shell.prints("explain a.md:4:3"), &["(comment) in c", "c.xml:"]);
}
