//! TextPad's generated code where its shortcuts are most likely to be wrong.

use std::path::{Path, PathBuf};

use checks::judge::{MODES, judge};
use checks::programs::ProgramBuilder;
use checks::subject::{Subject, Text};
use checks::{Result, write};
use grammar_compiler::Optimize;

/// Grammars whose keys share a few characters, each with the characters that its texts are made of.
const CROWDED: [(&str, &str); 10] = [
    ("[Syntax]\nCharStart = &\nCharEnd = ;\nCharEsc = &\n[Keywords 1]\na&\n", "&&&&;a "),
    (
        "HTML=1\n[Syntax]\nCharStart = é\nCharEnd = ;\nCharEsc = é\n[Keywords 1]\na\n[Keywords 2]\n-a\n",
        "ééé;;a<>- 1",
    ),
    (
        "[Syntax]\nCharStart = [\nCharEnd = ]\nCharEsc = ]\nStringStart = «\nStringEnd = »\nStringEsc = ¬\n",
        "[[]]«»¬¬a",
    ),
    ("[Syntax]\nKeyWordLength = 2\nHexPrefix = a\n[Keywords 1]\n1a\n.e\n", "111aae.+Lz "),
    ("[Syntax]\nHexPrefix = 1#\nOperatorChars = 2.e\n[Keywords 1]\n0\n1+\n+\n1e\ne.1\n", "0112#.e+ f"),
    (
        "HTML=1\n[Syntax]\nNamespace1 = 6\nSyntaxEnd = zz\nHexPrefix = x'\n[Keywords 1]\na-\n:a\na.a\n",
        "aaxx'':-.1e z",
    ),
    (
        "[Syntax]\nIgnoreCase = Yes\nSingleComment = ab\nSingleCommentAlt = b\nSingleCommentColAlt = 3\n\
         SingleCommentEsc = e\nCommentStart = B.\nCommentEnd = a.A\n[Keywords 1]\naa\n",
        "aAbBe..  ",
    ),
    (
        "[Syntax]\nPreprocStart = §\nSingleComment = §§\nSingleCommentCol = Leading\nOperatorChars = +\n\
         [Preprocessor keywords]\n§a\n+\nb+\n[Keywords 1]\nb\na\n",
        "§ab+ \t\n",
    ),
    ("LaTeX=1\n[Syntax]\nKeyWordLength = 2\nSingleComment = %\n[Keywords 1]\n\\a\na_\n", "\\\\ab_1é% "),
    (
        "PERL=1\n[Syntax]\nStringStart = '\nStringAlt = #\nStringEsc = '\n[Keywords 1]\n$\n$a\n\u{1}\n",
        "$$'#a\u{1} ",
    ),
];

/// Grammars, and what to repeat so that a scanner that forgets its failures never finishes.
const RESCANS: [(&str, &str); 6] = [
    ("[Syntax]\nCharStart = &\nCharEnd = ;\n", "&"),
    ("[Syntax]\nCharStart = &\nCharEnd = ;\nCharEsc = &\n", "&"),
    ("HTML=1\n[Syntax]\nCharStart = &\nCharEnd = ;\n", "&"),
    ("[Syntax]\nKeyWordLength = 1\n", "1"),
    ("[Syntax]\nKeyWordLength = 1\nHexPrefix = a\n", "a"),
    (
        "[Syntax]\nSingleComment = *\nSingleCommentCol = 900000\nSingleCommentAlt = *\nSingleCommentColAlt = Leading\n",
        "a*",
    ),
];

#[test]
fn keys_that_share_characters() -> Result<()> {
    for (index, (grammar, characters)) in CROWDED.into_iter().enumerate() {
        let subject = subject(&format!("crowded_{index}"), grammar)?;
        let characters: Vec<char> = characters.repeat(3).chars().chain(['\r', '\n']).collect();
        let mut random = subject.random(0);
        let texts: Vec<Text> = (0..1500)
            .map(|length| {
                (0..length % 150).map(|_| characters[random.usize(..characters.len())]).collect::<String>()
            })
            .map(Text::new)
            .collect();
        assert!(!agrees(&subject, grammar, &texts)?.contains(&true), "a comparison stopped early");
    }
    Ok(())
}

#[test]
fn failed_scans_are_not_repeated() -> Result<()> {
    for (index, (grammar, unit)) in RESCANS.into_iter().enumerate() {
        let subject = subject(&format!("rescan_{index}"), grammar)?;
        agrees(&subject, grammar, &[Text::new(unit.repeat(300_000) + "z")])?;
    }
    Ok(())
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("textpad")
}

fn subject(name: &str, grammar: &str) -> Result<Subject> {
    let path = folder().join(name).with_extension("syn");
    write(&path, grammar)?;
    Ok(Subject::new(format!("built/{name}"), &path).expect("the extension is known"))
}

/// Returns, for each text, whether the interpreter met its bound.
fn agrees(subject: &Subject, grammar: &str, texts: &[Text]) -> Result<Vec<bool>> {
    let builder = ProgramBuilder::for_checking(&folder())?;
    let verdict = judge(subject, &subject.load(Optimize::Speed)?, texts, Some((&builder, &MODES)));
    assert!(verdict.failures.is_empty(), "\n{grammar}\n{}", verdict.report(subject, &folder())?);
    Ok(verdict.limit_hits)
}
