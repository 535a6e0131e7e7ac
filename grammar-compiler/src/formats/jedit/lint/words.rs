//! Slips about what a word is. jEdit cuts text into words at separators before it looks for numbers and keywords.

use crate::diagnostics::{Problem, Warning};
use crate::formats::jedit::library::Library;
use crate::formats::jedit::mode::{Mode, Pattern, Set};
use crate::model::Compilation;
use crate::scan::ByteSet;

/// Punctuation that marks a word rather than standing between two, so that a keyword may well hold it.
const SIGILS: &[u8] = b"#$@\\_";

pub(super) fn check(mode: &Mode, compilation: &mut Compilation) {
    for set in &mode.sets {
        let word_bytes = word_bytes(mode, set);
        check_number_regex(set, word_bytes, compilation);
        check_joining_keywords(set, word_bytes, compilation);
    }
}

/// Lowering drops a DIGIT_RE that is switched off, so this looks at the library.
pub(super) fn check_highlight_digits(library: &Library, compilation: &mut Compilation) {
    for set in library.sets.iter().filter(|set| !set.highlight_digits) {
        if let Some((_, span)) = set.digit_regex {
            let problem = Problem::warning(Warning::DeadDigitRe, "this DIGIT_RE is never used")
                .at(span, "the set does not colour numbers");
            compilation.report(problem.help(r#"add `HIGHLIGHT_DIGITS="TRUE"` beside it"#));
        }
    }
}

/// The bytes that can be in a word, unless an escape puts them there.
fn word_bytes(mode: &Mode, set: &Set) -> ByteSet {
    let joins = |byte: u8| match &set.word_units {
        _ if byte.is_ascii_alphanumeric() || !byte.is_ascii() => true,
        Some(units) => byte > b' ' && units.contains(&byte.into()),
        None => byte > b' ',
    };
    let rules = set.filed_rules().map(|(_, id)| mode.rule(id)).filter(|rule| rule.anchor.is_none());
    let taken_by_rules = rules.filter_map(|rule| match &rule.start {
        Pattern::Literal(text) if text.len() == 1 => text.bytes().next(),
        _ => None,
    });
    ByteSet::matching(joins) - taken_by_rules.collect()
}

fn check_number_regex(set: &Set, word_bytes: ByteSet, compilation: &mut Compilation) {
    let Some((regex, span)) = set.digits.as_ref().and_then(|digits| digits.regex.as_ref()) else { return };
    let digits = ByteSet::matching(|byte| byte.is_ascii_digit());
    let separators = regex.bytes_of_matches_within(ByteSet::ALL).unwrap_or_default() - word_bytes;
    let in_words = regex.bytes_of_matches_within(word_bytes);
    let message = match in_words {
        None => "no word can match this DIGIT_RE",
        Some(bytes) if !bytes.intersects(digits | !ByteSet::ASCII) => {
            "this DIGIT_RE matches no word with a digit"
        }
        Some(bytes) if bytes.is_subset(digits) && !separators.is_empty() => {
            "the only words that match this DIGIT_RE are all digits, which are numbers without it"
        }
        Some(_) => return,
    };
    let problem = Problem::warning(Warning::DeadDigitRe, message);
    let shown =
        separators.iter().filter(u8::is_ascii_graphic).take(4).map(|byte| format!("`{}`", char::from(byte)));
    let shown: Vec<String> = shown.collect();
    compilation.report(if shown.is_empty() {
        problem.at(*span, "it is tried only on whole words that hold a digit").help("use a SEQ_REGEXP")
    } else {
        problem
            .at(*span, format!("it is tried on one word at a time, and {} ends a word", shown.join(" or ")))
            .help(r#"match such numbers with a rule: `<SEQ_REGEXP TYPE="DIGIT" AT_WORD_START="TRUE">`"#)
    });
}

/// Each character of each keyword of a set joins words there, as if NO_WORD_SEP listed it.
fn check_joining_keywords(set: &Set, word_bytes: ByteSet, compilation: &mut Compilation) {
    let punctuation = ByteSet::matching(|byte| byte.is_ascii_punctuation()) - ByteSet::of(SIGILS);
    for byte in ((word_bytes & punctuation) - ByteSet::of(set.no_word_sep.as_bytes())).iter() {
        let character = char::from(byte);
        let mut own = set.keywords.iter().filter(|keyword| compilation.wants_lints(keyword.span.file));
        let Some(keyword) =
            own.find(|keyword| keyword.word.contains(character) && !keyword.word.contains(' '))
        else {
            continue;
        };
        let message = format!("this keyword makes `{character}` part of every word");
        let problem = Problem::warning(Warning::WordJoiningKeyword, message)
            .at(keyword.span, format!("no keyword or number is found next to a `{character}` now"));
        compilation.report(problem.help(format!(
            "make the keyword a SEQ, or add `{character}` to the NO_WORD_SEP of `{}` if that is meant",
            set.name
        )));
    }
}
