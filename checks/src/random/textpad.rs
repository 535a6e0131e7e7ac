//! Random TextPad grammars.

use super::{Dice, PUNCTUATION};

/// How to draw a key's value.
type Value = fn(&mut Dice) -> String;

/// Each group of keys is present once in so many grammars.
const KEYS: [(usize, &str, Value); 18] = [
    (2, "Namespace1", |dice| dice.pick("1 2 6").into()),
    (2, "IgnoreCase", |_| "Yes".into()),
    (8, "KeyWordLength", |dice| dice.pick("1 2 3").into()),
    (1, "BracketChars OperatorChars", |dice| dice.several(0..=4, mark)),
    (2, "PreprocStart", |_| "#".into()),
    (3, "HexPrefix", |dice| dice.pick("$ # 0b a' ").into()),
    (4, "SyntaxStart SyntaxEnd", Dice::delimiter),
    (10, "SyntaxEnd", Dice::word),
    (2, "CommentStart CommentEnd", Dice::delimiter),
    (4, "CommentStartAlt CommentEndAlt", Dice::delimiter),
    (2, "SingleComment", Dice::delimiter),
    (4, "SingleCommentAlt", Dice::word),
    (4, "SingleCommentCol SingleCommentColAlt", |dice| dice.pick("0 1 3 Leading").into()),
    (5, "SingleCommentEsc", mark),
    (2, "StringsSpanLines", |_| "Yes".into()),
    (1, "StringStart StringEnd StringEsc", |dice| dice.pick("\" \" \\ ' ").into()),
    (3, "StringAlt", mark),
    (2, "CharStart CharEnd CharEsc", |dice| dice.pick("' ' \\ < > ").into()),
];

pub(super) fn grammar(dice: &mut Dice) -> String {
    let mut grammar = format!("{}=1\n[Syntax]\n", dice.pick("C C C C C HTML HTML PERL LaTeX"));
    for (odds, keys, value) in KEYS {
        grammar += &dice
            .maybe(odds, |dice| keys.split(' ').map(|key| format!("{key} = {}\n", value(dice))).collect());
    }
    for (section, prefix) in
        [("Keywords 1", "\\"), ("Keywords 2", "."), ("Keywords 6", "<"), ("Preprocessor keywords", "#")]
    {
        let words = dice.several(0..=8, |dice| dice.maybe(4, |_| prefix.into()) + &dice.word() + "\n");
        grammar += &format!("[{section}]\n{words}");
    }
    grammar
}

fn mark(dice: &mut Dice) -> String {
    dice.character(PUNCTUATION).into()
}
