//! What each key and lexer type does.

use grammar_compiler::Kind;

use crate::{colors, load};

#[test]
fn the_longest_keyword_that_ends_cleanly_wins() {
    let grammar = "[Syntax]\nOperatorChars = -+\n[Keywords 1]\nfont\n++\n[Keywords 2]\nfont-size\n2d\n";
    colors(
        grammar,
        "‹Keyword2 font-size› ‹Keyword1 font›‹Operator -›sizes afont ‹Keyword1 ++›‹Operator +› ‹Keyword2 2d›",
    );
}

#[test]
fn the_highest_section_wins_a_word() {
    colors("[Syntax]\nIgnoreCase = yes\n[Keywords 5]\nEnd\n[Keywords 2]\nEND\n", "‹Keyword5 eNd› É");
}

#[test]
fn keywords_of_a_fixed_length_need_no_separators() {
    colors("[Syntax]\nKeyWordLength = 2\n[Keywords 1]\nab\n", "‹Keyword1 ab›xa‹Keyword1 ab› xab");
}

#[test]
fn sets_have_ranges_only_within_one_class() {
    colors(
        "[Syntax]\nOperatorChars = +-< x-z\nBracketChars = <\n",
        "‹Operator -›,‹Bracket <› ‹Operator y› yy",
    );
}

#[test]
fn numbers_are_not_followed_by_a_word() {
    colors("[Syntax]\n", "‹Number 6.02e+23f› ‹Number .5› ‹Number 8›.x 8x ‹Number 0XaFUL› 0xg 2e");
    colors("[Syntax]\nHexPrefix = h'\n", "‹Number H'1f'› ‹Number h'1f›'x 0x1");
    colors("[Syntax]\nHexPrefix =\n", "0x1 ‹Number 1›");
}

#[test]
fn the_longest_opener_wins() {
    let grammar = "[Syntax]\nSingleComment = --\nCommentStartAlt = --[\nCommentEndAlt = [-\n";
    colors(grammar, "‹CommentAlt --[- a›\r\n‹CommentAlt b [-› c ‹Comment -- d›\r\ne");
}

#[test]
fn a_marker_that_is_a_word_must_end_cleanly_unless_it_has_a_column() {
    colors("[Syntax]\nIgnoreCase = Yes\nSingleComment = REM\n", "remove ‹Comment Rem ove›");
    colors("[Syntax]\nSingleComment = C\nSingleCommentCol = 2\n", "\t‹Comment CALL›\nC\n  C");
    colors("[Syntax]\nSingleCommentAlt = *\nSingleCommentColAlt = leading\n", " \t‹CommentAlt * a›\na * b");
}

#[test]
fn the_comment_escape_cancels_a_marker_or_itself() {
    colors("[Syntax]\nSingleComment = %\nSingleCommentEsc = ^\n", "^% ^^‹Comment % a›");
}

#[test]
fn a_string_goes_on_as_its_keys_say() {
    let string = "[Syntax]\nStringStart = \"\n";
    colors(string, "‹String \"a\\›\nb");
    colors(format!("{string}StringEsc = \\\n"), "‹String \"a\\\"\\›\r\n‹String b\\\\›\nc");
    colors(format!("{string}StringEsc = \"\nStringAlt = '\n"), "‹String \"a\"\"b\"› ‹String 'a\"'b'›");
    colors(format!("{string}StringsSpanLines = Yes\n"), "‹String \"a›\n‹String b\"› c");
}

#[test]
fn a_quote_may_be_any_character() {
    colors("[Syntax]\nStringStart = «\nStringEnd = »\nStringEsc = ¬\n", "a ‹String «é¬»¬é»› b");
}

#[test]
fn a_character_literal_with_two_ends_must_close_on_its_line() {
    colors("[Syntax]\nCharStart = '\nCharEsc = \\\n", "‹Char 'a\\'b'› ‹Char 'c\\›\nd");
    colors("[Syntax]\nCharStart = <\nCharEnd = >\n", "‹Char <a b>› <c\n>");
}

#[test]
fn a_directive_begins_its_line() {
    let grammar = "[Syntax]\nPreprocStart = .\n[Preprocessor keywords]\n.if\nexists\n[Keywords 1]\nif\n";
    colors(grammar, " ‹Preprocessor . if› ‹Preprocessor exists› ‹Keyword1 if›\nexists .‹Keyword1 if›\n.iffy");
}

#[test]
fn keywords_count_only_in_the_zone() {
    let grammar = "[Syntax]\nSyntaxStart = {%\nSyntaxEnd = %}\nStringStart = '\n[Keywords 2]\nfor\n";
    colors(grammar, "for '1 x‹Keyword1 {%›\n‹Keyword2 for› ‹String '%}'› {% ‹Keyword1 %}› for");
    colors("[Syntax]\nSyntaxEnd = STOP\n", "‹Number 1› STOPS ‹Keyword1 STOP› 1 STOP");
}

const HTML: &str = "HTML=1\n[Syntax]\nCommentStart = <!\nCommentEnd = !>\nCharStart = &\nCharEnd = ;\n\
    [Keywords 1]\nform\n[Keywords 2]\nform\naria-label\n";

#[test]
fn html_keeps_names_and_attributes_apart() {
    colors(
        HTML,
        "‹Keyword1 <›/‹Keyword1 form› ‹Keyword2 form› ‹Keyword2 aria-label› form:x‹Keyword1 >› form",
    );
    colors(HTML, "‹Char &lt;› & x; ‹Keyword1 <›aria-label ‹Comment <! !>› form");
}

#[test]
fn perl_and_latex_have_rules_of_their_own() {
    colors("PERL=1\n[Syntax]\nSingleComment = #\n", "$#list $ ‹Comment # a›");
    colors(
        "TeX=1\n[Syntax]\nSingleComment = %\n[Keywords 1]\n\\pi\n",
        "‹Keyword1 \\pi›_‹Number 1› \\pie \\% \\2",
    );
    colors("TEXT=1\n[Keywords 1]\nword\n", "word 12");
}

#[test]
fn tokens_have_kinds() {
    let kinds = |grammar: &str, text: &[u8]| -> Vec<Kind> {
        load(grammar).unwrap().interpreter().line(text, 0).tokens.iter().map(|token| token.kind()).collect()
    };
    assert_eq!(kinds(HTML, b"<form form>"), [Kind::Tag, Kind::Tag, Kind::Attribute, Kind::Tag]);
    assert_eq!(
        kinds(
            "[Syntax]\nBracketChars = (\nCharStart = '\n[Keywords 1]\nif\n[Keywords 2]\nint\n",
            b"if (int 1 'a'"
        ),
        [Kind::Keyword, Kind::Punctuation, Kind::Type, Kind::Number, Kind::StringChar]
    );
}
