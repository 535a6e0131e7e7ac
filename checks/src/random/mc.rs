//! Random Midnight Commander grammars.

use super::Dice;

pub(super) fn grammar(dice: &mut Dice) -> String {
    let mut grammar = dice.maybe(6, |_| "caseinsensitive\n".into()) + &word_characters(dice);
    grammar += &format!("context default{}\n", dice.maybe(4, color));
    grammar += &dice.several(1..=10, keyword);
    grammar + &dice.several(0..=4, context)
}

fn context(dice: &mut Dice) -> String {
    let exclusive = dice.maybe(3, |_| " exclusive".into());
    let whole = dice.maybe(6, |dice| format!(" {}", dice.pick("whole wholeleft wholeright")));
    let opener = line_start(dice) + " " + &pattern(dice, 6);
    let closer = if dice.one_in(3) { " \\n".into() } else { line_start(dice) + " " + &pattern(dice, 6) };
    let head = format!("{}context{exclusive}{whole}{opener}{closer}{}\n", word_characters(dice), color(dice));
    head + &dice.several(0..=4, keyword)
}

fn keyword(dice: &mut Dice) -> String {
    if dice.one_in(2) {
        let whole = if dice.one_in(6) { "" } else { " whole" };
        return format!("  keyword{whole} {}{}\n", escaped(&dice.word()), color(dice));
    }
    let whole = dice.maybe(3, |dice| format!(" {}", dice.pick("whole wholeleft wholeright")));
    let start = dice.maybe(8, set);
    format!("  keyword{whole}{} {start}{}{}\n", line_start(dice), pattern(dice, 2), color(dice))
}

fn pattern(dice: &mut Dice, wildcard_odds: usize) -> String {
    let wild = |dice: &mut Dice| {
        let wildcard = if dice.one_in(2) { dice.pick("* +").into() } else { set(dice) };
        wildcard + &if dice.one_in(5) { String::new() } else { literal(dice) }
    };
    literal(dice)
        + &dice.maybe(wildcard_odds, |dice| dice.several(1..=2, wild))
        + &dice.maybe(10, |_| "\\n".into())
}

fn literal(dice: &mut Dice) -> String {
    if dice.one_in(15) { dice.pick(r"\s \t \n").into() } else { escaped(&dice.delimiter()) }
}

/// Never with LF, since mc hangs on a run of it at the end of a text.
fn set(dice: &mut Dice) -> String {
    let members = escaped(&(dice.word() + &dice.delimiter())) + &dice.maybe(5, |_| "\\s".into());
    if dice.one_in(2) { format!("\\[{members}\\]") } else { format!("\\{{{members}\\}}") }
}

fn word_characters(dice: &mut Dice) -> String {
    dice.maybe(6, |dice| {
        let side = dice.maybe(2, |dice| format!("{} ", dice.pick("left right")));
        format!("wholechars {side}abcAB0{}\n", escaped(&dice.delimiter()))
    })
}

fn line_start(dice: &mut Dice) -> String {
    dice.maybe(8, |_| " linestart".into())
}

fn color(dice: &mut Dice) -> String {
    let background = dice.maybe(10, |dice| format!(" {}", dice.pick("black blue")));
    format!(" {}{background}", dice.pick("red green brown blue magenta cyan yellow white brightred color100"))
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('*', "\\*")
}
