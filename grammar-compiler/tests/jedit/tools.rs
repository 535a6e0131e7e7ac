//! What `inspect` and `explain` say about a mode.

use grammar_compiler::internal::{explain, inspect};

use grammar_compiler::{Builder, Optimize};

use crate::{builder, first, load, snapshot};

const GRAMMAR: &str = "<MODE>
<RULES IGNORE_CASE='FALSE' HIGHLIGHT_DIGITS='TRUE' DIGIT_RE='0x[0-9a-f]+'>
<EOL_SPAN DELEGATE='NOTE'>#</EOL_SPAN>
<KEYWORDS><LABEL>if</LABEL>
<LABEL>end-if</LABEL></KEYWORDS></RULES>
<RULES SET='NOTE'>
<KEYWORDS><LABEL>todo</LABEL></KEYWORDS></RULES></MODE>";

#[test]
fn digit_re_is_among_the_rules() {
    let inspection = inspect(&load(GRAMMAR).unwrap()).unwrap();
    let last = inspection.contexts[0].rules.last().unwrap();
    assert_eq!((&*last.quote.text, &*last.style), ("DIGIT_RE='0x[0-9a-f]+'", "DIGIT"));
}

#[test]
fn a_word_without_colour_is_explained() {
    let grammar = load(GRAMMAR).unwrap();
    let mut report = String::new();
    for text in ["x 0xG", "x IF", "x todo", "x if-y", "# 1a", "x if"] {
        let explanation = explain(&grammar, text.as_bytes(), 2);
        report += &format!("{text}: {:?}\n", explanation.refused_word);
        for (reason, source) in explanation.refusals {
            report += &format!("  {reason} {:?}\n", source.map(|source| source.location.line()));
        }
    }
    snapshot("plain-word", report);
}

#[test]
fn what_makes_a_grammar_large_goes_when_its_advice_is_taken() {
    let costs = |builder: Builder| -> Vec<&str> {
        inspect(&first(&builder).unwrap()).unwrap().costs.iter().map(|cost| cost.feature).collect()
    };
    let small = builder(GRAMMAR).optimize(Optimize::Size);
    assert!(costs(builder(GRAMMAR))[0].starts_with("code for speed"));
    assert_eq!(costs(small.clone())[..2], ["words: Unicode's letters", "HIGHLIGHT_DIGITS"]);
    assert!(costs(small.clone()).contains(&"keywords in any case"));
    assert_eq!(costs(small.ascii_only(true)), ["HIGHLIGHT_DIGITS", "keywords"]);
}
