//! Faults that highlighters and lexer generators are known for.
//!
//! Each text goes through the interpreter and through unoptimised builds of every mode, on a small stack.

mod textmate;

use std::fs;
use std::path::{Path, PathBuf};

use checks::judge::{MODES, judge};
use checks::programs::ProgramBuilder;
use checks::subject::{Subject, Text};
use checks::write;
use grammar_compiler::{Builder, Optimize};

const JEDIT: &str = r#"<MODE><RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_">
  <SPAN TYPE="COMMENT1"><BEGIN>/*</BEGIN><END>*/</END></SPAN>
  <SPAN TYPE="LITERAL1" ESCAPE="\"><BEGIN>"</BEGIN><END>"</END></SPAN>
  <SPAN_REGEXP TYPE="LITERAL2" HASH_CHAR="'"><BEGIN>'(?:[^'\\]|\\.)*'</BEGIN><END>;</END></SPAN_REGEXP>
  <SPAN TYPE="OPERATOR" DELEGATE="MAIN"><BEGIN>(</BEGIN><END>)</END></SPAN>
  <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="@">@.</SEQ_REGEXP>
  <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="%">%[\x00-\x08]+</SEQ_REGEXP>
  <KEYWORDS><KEYWORD1>in</KEYWORD1><KEYWORD2>int</KEYWORD2><KEYWORD3>integer_of_any_length</KEYWORD3></KEYWORDS>
</RULES></MODE>"#;

const MC: &str = r#"context default
  keyword whole in red
  keyword whole int green
  keyword whole integer_of_any_length blue
  keyword ( cyan
  keyword <+> yellow
context /\* \*/ brown
context " " magenta
  keyword \\" magenta
"#;

const TEXTPAD: &str = "C=1\n[Syntax]\nBracketChars = ()\nCommentStart = /*\nCommentEnd = */\nStringStart = \"\n\
    StringEsc = \\\n[Keywords 1]\nin\n[Keywords 2]\nint\n[Keywords 3]\ninteger_of_any_length\n";

/// One grammar of each format, for a small language with brackets, strings, comments and three keywords.
const GRAMMARS: [(&str, &str); 3] = [("small.xml", JEDIT), ("small.syntax", MC), ("small.syn", TEXTPAD)];
const PLAIN: [&str; 3] = ["NULL", "default", "Text"];
const STRING: [&str; 3] = ["LITERAL1", "magenta", "String"];

fn folder() -> PathBuf {
    let test = std::thread::current().name().expect("a test's thread has its name").replace("::", "-");
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("regressions").join(test)
}

/// One line that is made of these runs.
fn line_of(runs: &[(&str, &str)]) -> Text {
    let (mut text, mut expected) = (String::new(), String::new());
    for (run, style) in runs {
        expected += &format!("{}\t{}\t{style}\n", text.len(), text.len() + run.len());
        text += run;
    }
    Text { expected: Some(expected), ..Text::new(text) }
}

/// Returns, for each text, whether it met a bound.
#[track_caller]
fn colors((file, grammar): (&str, &str), texts: &[Text]) -> Vec<bool> {
    let path = folder().join(file);
    write(&path, grammar).unwrap();
    let id = format!("{}/built/{file}", checks::file_name(&folder()));
    let subject = Subject::new(id, &path).unwrap();
    let builder = ProgramBuilder::for_checking(folder().parent().unwrap()).unwrap();
    let verdict = judge(&subject, &subject.load(Optimize::Speed).unwrap(), texts, Some((&builder, &MODES)));
    assert!(verdict.failures.is_empty(), "\n{}", verdict.report(&subject, &folder()).unwrap());
    verdict.limit_hits
}

#[track_caller]
fn colors_within_bounds(grammar: (&str, &str), texts: &[Text]) {
    assert_eq!(colors(grammar, texts), vec![false; texts.len()]);
}

#[test]
fn a_hundred_thousand_opening_brackets() {
    let brackets = "(".repeat(100_000);
    assert_eq!(
        colors(GRAMMARS[0], &[Text::new(brackets.clone()), Text::new("(\n".repeat(100_000))]),
        [true; 2]
    );
    colors_within_bounds(GRAMMARS[1], &[line_of(&[(&brackets, "cyan")])]);
    colors_within_bounds(GRAMMARS[2], &[line_of(&[(&brackets, "Bracket")])]);
}

#[test]
fn megabytes_on_one_line() {
    let words = format!("{} ", "w".repeat(99)).repeat(21_000);
    for (index, grammar) in GRAMMARS.into_iter().enumerate() {
        colors_within_bounds(grammar, &[line_of(&[(&words, PLAIN[index]), ("\"end\"", STRING[index])])]);
    }
}

#[test]
fn a_string_of_256_kib() {
    let body = "ab\\\"".repeat(64 << 10);
    for (index, grammar) in GRAMMARS.into_iter().enumerate() {
        colors_within_bounds(
            grammar,
            &[line_of(&[(&format!("\"{body}\""), STRING[index]), (" x", PLAIN[index])])],
        );
    }
    // Here a regex has to take it.
    colors_within_bounds(GRAMMARS[0], &[line_of(&[(&format!("'{body}';"), "LITERAL2"), (" x", "NULL")])]);
}

#[test]
fn a_pattern_that_rescans_its_line() {
    colors(GRAMMARS[1], &[line_of(&[(&"<".repeat(200_000), "default")])]);
    let grammar = "<MODE><RULES><SEQ_REGEXP TYPE=\"LABEL\">(a+)+(a|aa)*b</SEQ_REGEXP></RULES></MODE>";
    colors(("rescan.xml", grammar), &[line_of(&[(&"a".repeat(50_000), "NULL")])]);
}

#[test]
fn rules_that_open_and_close_on_empty_text() {
    let jedit = r#"<MODE><RULES><SPAN_REGEXP TYPE="LABEL" DELEGATE="MAIN">
        <BEGIN>x*</BEGIN><END REGEXP="TRUE">y*</END></SPAN_REGEXP></RULES></MODE>"#;
    colors_within_bounds(("empty.xml", jedit), &[line_of(&[("abxy ab", "LABEL")]), Text::new("\n\na\n")]);
    let mc = "context default\nkeyword \\[x\\] red\ncontext exclusive \\n \\n green\nkeyword \\[y\\] blue\n";
    colors_within_bounds(("empty.syntax", mc), &[Text::new("ab\n\nxy\n\n\nab")]);
}

#[test]
fn nul_in_a_class_and_in_the_text() {
    colors_within_bounds(GRAMMARS[0], &[line_of(&[("a\0", "NULL"), ("%\0\x01\0", "MARKUP"), ("b", "NULL")])]);
    for (index, grammar) in GRAMMARS.into_iter().enumerate() {
        let in_string = line_of(&[("\"a\0b\"", STRING[index]), (" \0 x", PLAIN[index])]);
        colors_within_bounds(grammar, &[in_string, Text::new("in\0 int\0\0 \0in\n\0"), Text::new([0; 100])]);
    }
}

#[test]
fn an_unclosed_string_at_the_very_end() {
    for (index, grammar) in GRAMMARS.into_iter().enumerate() {
        let mut texts = Vec::new();
        for length in 0..70 {
            for last in ["", "\\", "é"] {
                texts.push(line_of(&[
                    ("x ", PLAIN[index]),
                    (&format!("\"{}{last}", "s".repeat(length)), STRING[index]),
                ]));
            }
        }
        colors_within_bounds(grammar, &texts);
    }
}

#[test]
fn no_token_edge_inside_a_character() {
    colors_within_bounds(
        GRAMMARS[0],
        &[line_of(&[("@é@€@𝐀", "LABEL"), ("é", "NULL"), ("\"\\𝐀\"", "LITERAL1")])],
    );
    // An empty match takes one UTF-16 unit, which is half of the last character here.
    let empty = "<MODE><RULES><SEQ_REGEXP TYPE=\"LABEL\">(?=[^a])</SEQ_REGEXP></RULES></MODE>";
    colors_within_bounds(("half.xml", empty), &[line_of(&[("a", "NULL"), ("é𝐀", "LABEL"), ("a", "NULL")])]);
    let fixed = "C=1\n[Syntax]\nKeyWordLength = 2\nStringStart = \"\nStringEsc = \\\n[Keywords 1]\nab\né\n";
    colors_within_bounds(("fixed.syn", fixed), &[Text::new("aé€ab𝐀é \"\\€\" a€é")]);
}

#[test]
fn keywords_that_are_prefixes_of_each_other() {
    let styles = [
        ["KEYWORD1", "KEYWORD2", "KEYWORD3"],
        ["red", "green", "blue"],
        ["Keyword1", "Keyword2", "Keyword3"],
    ];
    for (index, grammar) in GRAMMARS.into_iter().enumerate() {
        let longest = "integer_of_any_length_";
        let prefix = |length| {
            let keyword = [2, 3, 21].iter().position(|&known| known == length);
            line_of(&[(&longest[..length], keyword.map_or(PLAIN[index], |keyword| styles[index][keyword]))])
        };
        colors_within_bounds(grammar, &(1..=longest.len()).map(prefix).collect::<Vec<_>>());
    }
}

#[test]
fn a_here_document_ends_where_a_line_ends_with_its_word() {
    let grammar = r#"<MODE><RULES><SPAN_REGEXP TYPE="LITERAL1" HASH_CHAR="@">
      <BEGIN>@(\S+)</BEGIN><END REGEXP="TRUE">\S*$1$</END>
    </SPAN_REGEXP></RULES></MODE>"#;
    let texts = ["END", "é"].map(|word| {
        ["", " ", "x", "\r", "\r\r", "\u{85}", "\u{2028}"]
            .map(|tail| Text::new(format!("@{word}\na-{word}{tail}\nb\n")))
    });
    colors_within_bounds(("here.xml", grammar), texts.as_flattened());
}

#[test]
fn a_rule_for_the_first_word_of_a_line_before_a_rule_for_the_line_start() {
    let grammar = r##"<MODE><RULES>
      <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="#" AT_WHITESPACE_END="TRUE">#\s*[a-z]+</SEQ_REGEXP>
      <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">\d[\w.]*</SEQ_REGEXP>
      <KEYWORDS><KEYWORD1>if</KEYWORD1></KEYWORDS>
    </RULES></MODE>"##;
    let expected = Some("1\t2\tDIGIT\n2\t4\tNULL\n".to_owned());
    colors_within_bounds(("first.xml", grammar), &[Text { expected, ..Text::new("\n2#a") }]);
}

#[test]
fn a_byte_order_mark_before_the_xml_declaration() {
    let generate = |mark: &str| {
        let grammar = format!("{mark}<?xml version=\"1.0\"?>\n{JEDIT}");
        Builder::new().grammar_bytes("small.xml", grammar).load().unwrap()[0].generate().unwrap()
    };
    assert_eq!(generate("\u{feff}"), generate(""));
}

#[test]
fn no_stale_output_when_one_of_two_grammars_changes() {
    let [first, second] = ["first", "second"].map(|name| folder().join(name).with_extension("syn"));
    let compile = |second_grammar: &str| {
        write(&first, TEXTPAD).unwrap();
        write(&second, second_grammar).unwrap();
        Builder::new().grammar(&first).grammar(&second).out_dir(folder()).compile().unwrap();
        ["first", "second"].map(|name| {
            let output = folder().join("rubricate").join(name).with_extension("rs");
            (fs::read_to_string(&output).unwrap(), fs::metadata(output).unwrap().modified().unwrap())
        })
    };
    let before = compile(&format!("{TEXTPAD}older\n"));
    let after = compile(&format!("{TEXTPAD}newer\n"));
    assert_eq!(before[0], after[0], "the unchanged grammar's output was rewritten");
    assert!(after[1].0.contains("newer") && !after[1].0.contains("older"));
}
