//! Generated code for Midnight Commander's grammars, where it departs furthest from mc's own way of working.
//!
//! `CHECKS_SEED` and `CHECKS_GRAMMARS` choose other random grammars, or more.

use std::env;
use std::ops::Range;
use std::path::{Path, PathBuf};

use checks::judge::{MODES, judge};
use checks::programs::{ProgramBuilder, run};
use checks::subject::{Subject, Text};
use checks::{Result, project, write};
use fastrand::Rng;
use grammar_compiler::{Builder, Optimize};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("mc")
}

fn agrees(name: &str, grammar: &str, texts: &[Text]) -> Result<()> {
    let path = folder().join(name).with_extension("syntax");
    write(&path, grammar)?;
    let subject = Subject::new(format!("built/{name}"), &path).ok_or("no format")?;
    let builder = ProgramBuilder::for_checking(&folder())?;
    let verdict = judge(&subject, &subject.load(Optimize::Speed)?, texts, Some((&builder, &MODES)));
    assert!(verdict.failures.is_empty(), "\n{}", verdict.report(&subject, &folder())?);
    Ok(())
}

fn seeds() -> Result<Range<u64>> {
    let setting = |name, default| env::var(name).map_or(Ok(default), |value| value.parse::<u64>());
    let first = setting("CHECKS_SEED", 0)?;
    Ok(first..first + setting("CHECKS_GRAMMARS", 8)?)
}

/// With so few bytes, matches keep meeting the ends of other matches, of lines and of the text.
#[test]
fn crowded_grammars_agree_with_the_interpreter() -> Result<()> {
    for seed in seeds()? {
        let random = &mut Rng::with_seed(seed);
        let grammar = crowded_grammar(random);
        let mut text = |length: usize| {
            let bytes = if length.is_multiple_of(4) { &b"aabA(( \t\n\n\0"[..] } else { b"aabb(() \n\n" };
            Text::new((0..length).map(|_| bytes[random.usize(..bytes.len())]).collect::<Vec<_>>())
        };
        let texts: Vec<_> = (0..600).map(|index| text(index % 150)).collect();
        agrees(&format!("crowded{seed}"), &grammar, &texts)?;
    }
    Ok(())
}

fn crowded_grammar(random: &mut Rng) -> String {
    const PLAIN: &str = r"a a b ( ( ) \s \n";
    const PIECES: &str = r"a a b b ( ( ) \s \n \n * + \[ab\] \[\s\t\] \{a(\} \{b\n\}";
    let mut pick =
        |choices: &'static str| random.choice(choices.split(' ').collect::<Vec<_>>()).unwrap_or_default();
    let mut lines = vec![pick("# # # caseinsensitive").to_owned(), "context default".to_owned()];
    for index in 0..16 {
        let mut pattern = |first: &'static str| {
            let pieces =
                (0..pick("0 0 1 1 2 3").parse().unwrap_or(0)).map(|_| pick(PIECES)).collect::<String>();
            format!("{} {}{pieces}", pick("_ _ _ _ _ linestart"), pick(first))
        };
        let [opener, closer, keyword] = [PLAIN, PLAIN, PIECES].map(&mut pattern);
        let whole = pick("_ _ _ _ whole wholeleft wholeright");
        let rule = match pick(if index < 8 { "word word keyword" } else { "context keyword" }) {
            "word" => format!("keyword whole {}{}", pick("a b ab ba ("), pick("_ a b")),
            "keyword" => format!("keyword {whole} {keyword}"),
            _ => format!("context {} {whole} {opener} {closer}", pick("_ exclusive")),
        };
        lines.push(format!("{} color{}", rule.replace('_', ""), 20 + index));
    }
    lines.join("\n")
}

/// Rules that a skim leaves out until their rare bytes come near, beside rules that it colours or stops for.
#[test]
fn rules_with_anchors_agree_with_the_interpreter() -> Result<()> {
    let grammar = r"context default
        keyword whole if red
        keyword \[abif\]@ green
        keyword whole +! blue
        keyword wholeright +() cyan
        keyword \{abcdefghi\}\[ab\]\[\s\]=: magenta
        keyword \[\s\t\]fab brown
        keyword linestart \[\s\t\]#*\n yellow
        keyword ( white
        context ' ' brightgreen
        keyword whole if red
        keyword whole ab red
        keyword whole fa red
        keyword *;: brightred";
    let pieces = [
        "a", "b", "f", "if", "fab", " ", " ", "\t", "\n", "@", "!", "(", "())", "=:", ";:", "#", "'", "é",
        "\0",
    ];
    agrees("anchors", grammar, &texts_of(&pieces, &mut Rng::with_seed(0)))
}

/// Comments, strings and operators that a skim colours by itself, made of so few bytes that they keep running
/// into each other.
#[test]
fn spans_agree_with_the_interpreter() -> Result<()> {
    for seed in seeds()? {
        let random = &mut Rng::with_seed(seed);
        let grammar = grammar_with_spans(random);
        let pieces = [
            "/",
            "*",
            "'",
            "!",
            "/*",
            "*/",
            "//",
            "#",
            "\\",
            "if",
            "a",
            " ",
            "\n",
            "\n",
            "\0",
            "some longer text",
        ];
        agrees(&format!("spans{seed}"), &grammar, &texts_of(&pieces, random))?;
    }
    Ok(())
}

fn grammar_with_spans(random: &mut Rng) -> String {
    let mut pick = |choices: &'static str| {
        random.choice(choices.split(' ').collect::<Vec<_>>()).unwrap_or_default().replace('_', "")
    };
    let keyword =
        |text: &str, color| if text.is_empty() { String::new() } else { format!("keyword {text} {color}\n") };
    let (mut keywords, mut contexts) = (String::new(), String::new());
    for _ in 0..3 {
        let (opener, closer) = (pick(r"/\* // ' # ''' !/ /\*!"), pick(r"\n \n \*/ \*/ ' ''' !"));
        let sort = pick("_ _ exclusive exclusive linestart");
        if sort == "exclusive" {
            keywords += &(keyword(&opener, "brown") + &keyword(closer.trim_end_matches(r"\n"), "brown"));
        }
        contexts += &format!("context {sort} {opener} {closer} brown\n");
        contexts += &keyword(&pick(r"_ _ _ \\' \\\n !! '' \*"), "green");
    }
    for _ in 0..4 {
        keywords += &keyword(&pick(r"! !! !/ \* \*\* / !a !*! \\\n \\ !!!!!"), "cyan");
    }
    let words = ["if", "in", "do", "on"].map(|word| format!("keyword whole {word} yellow\n")).concat();
    format!("context default {}\n{words}{keywords}{contexts}", pick("_ _ white"))
}

/// So many rules share a first byte that later bytes choose among them. The first that matches must still win.
#[test]
fn rules_that_share_a_first_byte_keep_their_order() -> Result<()> {
    let random = &mut Rng::with_seed(0);
    let mut pattern = || {
        let pieces = ["a", "b", "c", "d", "/", ">", "a", "b", "c", "d", r"\{ab\}", r"\[cd\]"];
        (0..random.usize(2..6)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>()
    };
    let keywords: Vec<_> =
        (0..70).map(|index| format!("keyword <{} color{}", pattern(), 20 + index)).collect();
    let contexts: Vec<_> =
        (0..20).map(|index| format!("context !{} > color{}", pattern(), 100 + index)).collect();
    let grammar =
        format!("caseinsensitive\ncontext default\n{}\n{}", keywords.join("\n"), contexts.join("\n"));
    let pieces = ["<", "<", "!", "a", "b", "c", "d", "A", "D", "/", ">", "\n"];
    agrees("narrowed", &grammar, &texts_of(&pieces, random))
}

/// Texts of many lengths. Each leaves out some of the pieces, so that the others are now rare and now common.
fn texts_of(pieces: &[&str], random: &mut Rng) -> Vec<Text> {
    let text = |index: usize| {
        let chosen: Vec<_> =
            pieces.iter().filter(|_| random.u8(..3) > 0).chain(&pieces[..1]).copied().collect();
        Text::new((0..index % 200).map(|_| chosen[random.usize(..chosen.len())]).collect::<String>())
    };
    (0..1000).map(text).collect()
}

#[test]
fn closers_that_begin_with_line_feeds_wait_for_the_next_line() -> Result<()> {
    let grammar = "context default\nkeyword b\\n red\ncontext exclusive (\\n \\n\\n\\[\\s\\]a: green\n\
        keyword b\\n blue\ncontext ) \\nab cyan\n";
    let random = &mut Rng::with_seed(0);
    let pieces = ["(\n", ")", "\n", "\n", "\n", " ", "a:", "ab", "b"];
    let text = |_| Text::new((0..20).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>());
    agrees("held", grammar, &(0..500).map(text).collect::<Vec<_>>())
}

/// A letter for the state after each line, from generated code alone. The default state is `a`.
fn states(name: &str, grammar: &str, text: &str) -> Result<String> {
    let code = Builder::new().grammar_bytes("test.syntax", grammar).load()?[0].generate()?;
    let builder = ProgramBuilder::new(&folder(), &project().join("checks/tests/mc/states"), &[])?;
    let (program, file) =
        (builder.build(name, &[("test".to_owned(), code)])?, folder().join(name).join("text"));
    write(&file, text)?;
    run(builder.command(&program).arg(file))
}

/// Rescanning would take hours here, and giving up would show in the state.
#[test]
fn scans_are_remembered() -> Result<()> {
    let grammar = "context default\nkeyword <+> red\nkeyword (*)! red\nkeyword \\[ab\\]c red\nkeyword d*e\\[f\\]g red\n";
    let lines = [("<", ""), ("(", ")"), ("ab", ""), ("d", "e")]
        .map(|(unit, then)| unit.repeat(200_000) + then + &"f".repeat(200_000));
    assert_eq!(states("remembered", grammar, &lines.join("\n"))?, "aaaa");
    Ok(())
}

#[test]
fn equal_situations_have_equal_states() -> Result<()> {
    let grammar = "context default\nkeyword whole if red\nkeyword // brown\nkeyword /\\* brown\nkeyword / red\n\
        context exclusive // \\n brown\ncontext exclusive /\\* \\*/ brown\ncontext # \\n cyan\n\
        keyword \\\\\\n red\ncontext ' ' green\n";
    let text = "if\n// one\n#two\n#x\\\n'three' /* four */\n/*\nfive\n*/\n'\nsix\n'\n\n";
    assert_eq!(states("equal", grammar, text)?, "aaaaabbaccaa");
    Ok(())
}

/// Each row of a table that has rules in its first cell and marked text in its second.
#[test]
fn the_manuals_examples_are_true() -> Result<()> {
    let manual = String::from_utf8(checks::read(&project().join("docs/mc.md"))?)?;
    let cells = manual.lines().filter_map(|row| row.strip_prefix("| `")?.split_once("` | `"));
    let examples: Vec<_> = cells
        .filter_map(|(rules, rest)| Some((rules, rest.split_once('`')?.0)))
        .filter(|example| example.1.contains('‹'))
        .collect();
    assert!(examples.len() >= 10);
    for (rules, marked) in examples {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for part in marked.replace('⏎', "\n").split('›') {
            let (plain, token) = part.split_once('‹').unwrap_or((part, "default "));
            let (style, painted) = token.split_once(' ').ok_or("a token without a style")?;
            text.extend([plain, painted]);
            expected.extend(vec!["default".to_owned(); plain.len()]);
            expected.extend(vec![style.to_owned(); painted.len()]);
        }
        let source = format!("context default\n{}", rules.replace("`, `", "\n"));
        let grammar = Builder::new().grammar_bytes("example.syntax", source).load()?.remove(0);
        let (mut interpreter, mut found, mut start) = (grammar.interpreter(), vec!["default"; text.len()], 0);
        while start < text.len() {
            let line = interpreter.line(text.as_bytes(), start);
            line.tokens.iter().for_each(|token| found[token.range()].fill(token.style().name()));
            start = line.end;
        }
        assert_eq!(found, expected, "{rules}");
    }
    Ok(())
}

/// A paint is one byte in a batch of tokens, so these take another way to the iterator.
#[test]
fn a_grammar_may_have_more_colours_than_fit_in_a_byte() -> Result<()> {
    let colors = |index: usize| format!("color{} color{}", 16 + index % 200, 16 + index / 200);
    let keywords = (0..300).map(|index| format!("keyword whole w{index} {}\n", colors(index)));
    let last =
        format!("keyword = {}\ncontext < > {}\nkeyword &\\n {}\n", colors(300), colors(301), colors(302));
    let grammar = format!("context default\n{}{last}", keywords.collect::<String>());
    let text: String = (0..300).rev().map(|index| format!("w{index}==<a&\nb>w{index} ")).collect();
    agrees("colorful", &grammar, &[Text::new(text.into_bytes())])
}
