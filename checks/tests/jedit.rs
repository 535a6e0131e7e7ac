//! jEdit's fast paths against the interpreter, on grammars made of the kinds of rule that they look for.
//!
//! `CHECKS_SEED` and `CHECKS_GRAMMARS` choose other random grammars, or more.

use std::env;
use std::path::Path;

use checks::judge::judge;
use checks::programs::ProgramBuilder;
use checks::subject::{Subject, Text};
use checks::{Result, cores, in_parallel, write};
use fastrand::Rng;
use grammar_compiler::Optimize;

/// One on each line. `%` stands for a style, and `§` for a set to delegate to.
const RULES: &str = r##"<SEQ TYPE="OPERATOR">:</SEQ>
<SEQ TYPE="OPERATOR">/</SEQ><SEQ TYPE="OPERATOR">*</SEQ><SEQ TYPE="OPERATOR">=</SEQ><SEQ TYPE="OPERATOR">.</SEQ>
<SEQ TYPE="OPERATOR">==</SEQ><SEQ TYPE="OPERATOR">=/</SEQ><SEQ TYPE="OPERATOR">::</SEQ>
<SEQ TYPE="%">*</SEQ>
<SEQ TYPE="%">=:</SEQ>
<SEQ TYPE="%">/ </SEQ>
<SEQ TYPE="%" DELEGATE="§">;</SEQ>
<SEQ_REGEXP TYPE="%" AT_WORD_START="TRUE">\d+(?:\.\d+|'\d+)*</SEQ_REGEXP>
<SEQ_REGEXP TYPE="%" AT_WORD_START="TRUE">\s*:=</SEQ_REGEXP>
<MARK_PREVIOUS TYPE="%" MATCH_TYPE="OPERATOR" AT_WHITESPACE_END="TRUE">:</MARK_PREVIOUS><SEQ TYPE="OPERATOR">:</SEQ>
<MARK_PREVIOUS TYPE="%" MATCH_TYPE="OPERATOR">(</MARK_PREVIOUS>
<MARK_FOLLOWING TYPE="%">$</MARK_FOLLOWING>
<EOL_SPAN TYPE="%">//</EOL_SPAN>
<EOL_SPAN TYPE="COMMENT1" DELEGATE="DOC">///</EOL_SPAN>
<EOL_SPAN TYPE="%" AT_WORD_START="TRUE">#</EOL_SPAN>
<EOL_SPAN TYPE="%" AT_WHITESPACE_END="TRUE" DELEGATE="§">#</EOL_SPAN>
<SPAN TYPE="%"><BEGIN>/*</BEGIN><END>*/</END></SPAN>
<SPAN TYPE="COMMENT1" DELEGATE="DOC"><BEGIN>/**</BEGIN><END>*/</END></SPAN>
<SPAN TYPE="%"><BEGIN>(*</BEGIN><END>**)</END></SPAN>
<SPAN TYPE="%" NO_LINE_BREAK="TRUE" ESCAPE="\"><BEGIN>"</BEGIN><END>"</END></SPAN>
<SPAN TYPE="%" ESCAPE="\" DELEGATE="§"><BEGIN>'</BEGIN><END>'</END></SPAN>
<SPAN_REGEXP TYPE="%" NO_LINE_BREAK="TRUE" ESCAPE="\"><BEGIN>b?("|')</BEGIN><END>$1</END></SPAN_REGEXP>
<SPAN_REGEXP TYPE="%" DELEGATE="§"><BEGIN>\$([;'])</BEGIN><END REGEXP="TRUE">$1</END></SPAN_REGEXP>
<SPAN_REGEXP TYPE="%" DELEGATE="§"><BEGIN>\$(\w+)</BEGIN><END>$1</END></SPAN_REGEXP>"##;

/// Each of these can start at any word, so a set that has one is walked.
const WIDE_RULES: &str = r##"<SEQ_REGEXP TYPE="%">[a-z]\w*(?=:)</SEQ_REGEXP>
<SEQ_REGEXP TYPE="%">[^:'"#/]+:( |$)</SEQ_REGEXP>
<SEQ_REGEXP TYPE="%" AT_WORD_START="TRUE">[\w ]+=</SEQ_REGEXP>
<EOL_SPAN_REGEXP TYPE="%">.{30}</EOL_SPAN_REGEXP>"##;

/// For the set `DOC`, whose keywords are so rare that it is sifted.
const DOC_RULES: &str = r#"<SEQ TYPE="COMMENT1">*</SEQ>
<SEQ TYPE="%">(( </SEQ>
<SPAN TYPE="%"><BEGIN>(</BEGIN><END>)</END></SPAN>
<SPAN TYPE="%" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" ESCAPE="\"><BEGIN>"</BEGIN><END>"</END></SPAN>
<EOL_SPAN TYPE="%" AT_WHITESPACE_END="TRUE">#</EOL_SPAN>"#;

/// What texts are made of, with `|` between.
const PIECES: &str = "a|b|ab|A|1|12| | | |    |\t|\n|\n|\n  |\r\n|:|=|.|/|*|//|///|/*|/**|*/|(|)|(*|**)|\"|'|\\|#|$|;|\
    @a|@ab|\\a|\\ab|é|\u{2003}|𝐀|the words of a line that is longer than one block of sixty-four bytes";

#[test]
fn fast_paths_agree_with_the_interpreter() -> Result<()> {
    let setting = |name, default| env::var(name).map_or(Ok(default), |value| value.parse::<u64>());
    let first = setting("CHECKS_SEED", 0)?;
    let seeds = first..first + setting("CHECKS_GRAMMARS", 16)?;
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("jedit");
    let builder = ProgramBuilder::for_checking(&folder)?;
    let trial = |seed: u64| -> Result<_> {
        let random = &mut Rng::with_seed(seed);
        let path = folder.join(format!("paths{seed}.xml"));
        write(&path, grammar(random))?;
        let subject = Subject::new(format!("built/paths{seed}"), &path).ok_or("no format")?;
        let grammar = subject.load(Optimize::Speed)?;
        let texts: Vec<_> = (0..400).map(|index| text(random, index % 100)).collect();
        let verdict = judge(&subject, &grammar, &texts, Some((&builder, &[Optimize::Speed])));
        Ok((verdict.report(&subject, &folder)?, grammar.generate()?))
    };
    let outcomes = in_parallel(cores(), seeds.collect(), trial).into_iter().collect::<Result<Vec<_>>>()?;
    let (report, code): (String, String) = outcomes.into_iter().unzip();
    assert!(report.is_empty(), "\n{report}");
    let paths = "Opener::span Opener::token .unless_after_word_with .paint_first_word_before .minding_indentation \
        .integers .stop_for_run scan.sift scan.blanks_lead_to";
    for path in paths.split(' ') {
        assert!(code.contains(path), "no grammar used {path}");
    }
    Ok(())
}

fn grammar(random: &mut Rng) -> String {
    let mut sets = String::new();
    for (name, default) in [("MAIN", "NULL"), ("INNER", "NULL|NULL|LITERAL1"), ("DOC", "COMMENT1")] {
        let mut rules: Vec<_> = if name == "DOC" { DOC_RULES } else { RULES }.lines().collect();
        rules.retain(|_| random.bool());
        rules.extend(
            random
                .choice(WIDE_RULES.lines().collect::<Vec<_>>())
                .filter(|_| name != "DOC" && random.u8(..4) == 0),
        );
        random.shuffle(&mut rules);
        let keywords = if name == "DOC" { r"@a \a \ab @@" } else { "a ab 1a" }.split(' ');
        let keywords: String = keywords.map(|word| format!("<KEYWORD1>{word}</KEYWORD1>")).collect();
        let mut attributes = format!(r#"SET="{name}" DEFAULT="{}""#, pick(random, default));
        attributes += pick(random, r#" IGNORE_CASE="FALSE"|"#);
        attributes += pick(random, r#" ESCAPE="\"|"#);
        attributes +=
            if name == "DOC" { "" } else { pick(random, r#" HIGHLIGHT_DIGITS="TRUE" DIGIT_RE="\d\w*"|"#) };
        sets +=
            &format!("<RULES {attributes}>\n{}\n<KEYWORDS>{keywords}</KEYWORDS></RULES>\n", rules.join("\n"));
    }
    let filled = sets.chars().map(|character| match character {
        '%' => pick(random, "COMMENT1|COMMENT2|LITERAL1|LABEL|OPERATOR|KEYWORD2|MARKUP|NULL").to_owned(),
        '§' => pick(random, "MAIN|INNER|INNER|DOC").to_owned(),
        _ => character.into(),
    });
    format!("<MODE>\n{}</MODE>\n", filled.collect::<String>())
}

fn text(random: &mut Rng, pieces: usize) -> Text {
    Text::new((0..pieces).map(|_| pick(random, PIECES)).collect::<String>().into_bytes())
}

fn pick(random: &mut Rng, choices: &'static str) -> &'static str {
    random.choice(choices.split('|').collect::<Vec<_>>()).unwrap_or_default()
}
