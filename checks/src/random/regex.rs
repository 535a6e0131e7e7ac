//! Random regexes in Java's dialect.

use super::Dice;

pub(super) fn regex(dice: &mut Dice) -> String {
    dice.maybe(15, |dice| dice.pick("(?i) (?-i) (?s)").into()) + &sequence(dice, 2)
}

fn sequence(dice: &mut Dice, depth: usize) -> String {
    dice.several(1..=3, |dice| match dice.below(16) {
        0 => dice.pick(r"\b \b \B ^ $ \1").into(),
        1 if depth > 0 => format!("({}{})", dice.pick("?= ?!"), choice(dice, depth - 1)),
        2 if dice.one_in(3) => format!("({}{})", dice.pick("?<= ?<!"), atom(dice)),
        3..6 if depth > 0 => {
            format!(
                "({}{}{}){}",
                dice.maybe(2, |_| "?:".into()),
                choice(dice, depth - 1),
                dice.maybe(15, |_| "|".into()),
                repeat(dice)
            )
        }
        6 if depth > 0 && dice.one_in(3) => format!("(?>{})", choice(dice, depth - 1)),
        _ => atom(dice) + &repeat(dice),
    })
}

fn choice(dice: &mut Dice, depth: usize) -> String {
    sequence(dice, depth) + &dice.several(0..=2, |dice| format!("|{}", sequence(dice, depth)))
}

fn repeat(dice: &mut Dice) -> String {
    dice.maybe(2, |dice| {
        dice.pick("* * + + ? {2} {1,3} {2,}").to_owned() + &dice.maybe(4, |dice| dice.pick("? ? +").into())
    })
}

fn atom(dice: &mut Dice) -> String {
    match dice.below(8) {
        0 | 1 => dice.pick(r". \w \W \d \s \S \p{Alpha} \p{Punct} \p{L} [a-c] [\w&&[^b]]").into(),
        2 => format!("[{}{}]", dice.maybe(2, |_| "^".into()), dice.several(1..=3, literal)),
        _ => literal(dice),
    }
}

fn literal(dice: &mut Dice) -> String {
    match dice.any_character() {
        mark if mark.is_ascii_punctuation() => format!("\\{mark}"),
        other => other.into(),
    }
}
