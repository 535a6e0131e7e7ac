//! Random regexes, in Java's dialect and in Oniguruma's.

use super::Dice;

/// Where the two dialects' random regexes differ.
struct Dialect {
    /// What takes no text.
    assertions: &'static str,
    atom_repeat: fn(&mut Dice) -> String,
    group_repeat: fn(&mut Dice) -> String,
}

/// `\1` may name a group that does not exist.
const JAVA: Dialect = Dialect { assertions: r"\b \b \B ^ $ \1", atom_repeat: repeat, group_repeat: repeat };

/// No loop is inside another. Oniguruma would give up on some texts without saying so, where we find the match.
const ONIGURUMA: Dialect = Dialect {
    assertions: r"\b \b \B ^ $ \G \G (?!\G) \A \z \Z",
    atom_repeat: |dice| dice.maybe(2, |dice| dice.pick("* * + + ? *? +? *+ ++ {2} {1,3} {,2} {2,}").into()),
    group_repeat: |dice| dice.maybe(2, |dice| dice.pick("? ? ?? {2} {1,2}").into()),
};

pub(super) fn regex(dice: &mut Dice) -> String {
    dice.maybe(15, |dice| dice.pick("(?i) (?-i) (?s)").into()) + &sequence(dice, 2, &JAVA)
}

/// A valid regex whose groups nest up to `depth`.
pub(super) fn oniguruma_regex(dice: &mut Dice, depth: usize) -> String {
    sequence(dice, depth, &ONIGURUMA)
}

fn sequence(dice: &mut Dice, depth: usize, dialect: &Dialect) -> String {
    let inner = |dice: &mut Dice| choice(dice, depth - 1, dialect);
    dice.several(1..=3, |dice| match dice.below(16) {
        0 => dice.pick(dialect.assertions).into(),
        1 if depth > 0 => format!("({}{})", dice.pick("?= ?!"), inner(dice)),
        2 if dice.one_in(3) => format!("({}{})", dice.pick("?<= ?<!"), atom(dice)),
        3..6 if depth > 0 => {
            format!(
                "({}{}{}){}",
                dice.maybe(2, |_| "?:".into()),
                inner(dice),
                dice.maybe(15, |_| "|".into()),
                (dialect.group_repeat)(dice)
            )
        }
        6 if depth > 0 && dice.one_in(3) => format!("(?>{})", inner(dice)),
        _ => atom(dice) + &(dialect.atom_repeat)(dice),
    })
}

fn choice(dice: &mut Dice, depth: usize, dialect: &Dialect) -> String {
    let branch = |dice: &mut Dice| sequence(dice, depth, dialect);
    branch(dice) + &dice.several(0..=2, |dice| format!("|{}", branch(dice)))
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

pub(super) fn literal(dice: &mut Dice) -> String {
    match dice.any_character() {
        mark if mark.is_ascii_punctuation() => format!("\\{mark}"),
        other => other.into(),
    }
}
