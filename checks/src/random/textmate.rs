//! Random TextMate grammars.
//!
//! VS Code must be able to run them, so every regex is valid, and groups never include each other in a circle.

use super::Dice;
use super::regex::{literal, oniguruma_regex};

const SCOPE: &str = "source.random";
/// The entries of the repository.
const ENTRIES: usize = 5;
/// Some have a style and some have none. Several share a prefix, which selectors must tell apart.
const SCOPES: &str = "comment.line comment.block string.quoted string.regexp constant.character.escape keyword \
    keyword.operator keywords variable punctuation.definition.string meta.a meta.a.b meta.b meta.embedded";
const NAMES_FROM_GROUPS: &str =
    "meta.$1 meta.$0.x $1 keyword.${1:/downcase} meta.${2:/upcase} string.$2$1 meta.$9";
/// Regexes that can match without moving, which the engine's guards must stop.
const EMPTY_MATCHES: &str = r"\G ^ $ \b (?!\G) (?=\w) (?=\S) (?<=\W) \s* \A \n? (?=(\w+))";
/// Ends and whiles into which the groups of `begin` are pasted.
const PASTED: &str = r"\1 \1 ^\s*\1$ \0 (\1)\b (?i)\1 \2\1 (?=\1) x\1+ [_\1] \G\1";

/// Where a list of rules stands.
#[derive(Clone, Copy)]
struct Place {
    /// How many more rules may nest inside one another.
    depth: usize,
    /// The first entry that may be included. It is `None` inside a `begin`, where no include can make a circle.
    first_entry: Option<usize>,
}

pub(super) fn grammar(dice: &mut Dice) -> String {
    let top = Place { depth: 2, first_entry: Some(0) };
    let patterns = joined(3 + dice.below(4), |_| pattern(dice, top));
    let repository = joined(ENTRIES, |index| entry(dice, index, 2));
    let injections = joined(dice.below(5).saturating_sub(1), |_| {
        format!(
            "{}: {}",
            quoted(&selector(dice)),
            group(dice, Place { depth: 1, first_entry: Some(ENTRIES - 1) })
        )
    });
    format!(
        "{{\n\"scopeName\": \"{SCOPE}\",\n\"patterns\": [\n{patterns}\n],\n\"repository\": {{\n{repository}\n}},\n\
         \"injections\": {{\n{injections}\n}}\n}}\n"
    )
}

/// An entry includes only later ones, unless a `begin` is in between.
fn entry(dice: &mut Dice, index: usize, depth: usize) -> String {
    let place = Place { depth, first_entry: Some(index + 1) };
    let rule = if depth > 0 && dice.one_in(2) { group(dice, place) } else { rule(dice, place) };
    format!("\"e{index}\": {rule}")
}

fn pattern(dice: &mut Dice, place: Place) -> String {
    match dice.below(10) {
        0..3 => object(&[field("include", &include(dice, place))]),
        3 if place.depth > 0 => group(dice, place),
        _ => rule(dice, place),
    }
}

fn patterns(dice: &mut Dice, place: Place) -> String {
    format!("\"patterns\": [{}]", joined(dice.below(4), |_| pattern(dice, place)))
}

fn include(dice: &mut Dice, place: Place) -> String {
    let first = place.first_entry.unwrap_or(0);
    match dice.below(10) {
        0..4 if place.first_entry.is_none() => dice.pick("$self $self $base source.random").into(),
        4 => dice.pick("#missing source.missing source.missing#e0").into(),
        _ if first >= ENTRIES => "#missing".into(),
        5 => format!("{SCOPE}#e{}", first + dice.below(ENTRIES - first)),
        _ => format!("#e{}", first + dice.below(ENTRIES - first)),
    }
}

fn group(dice: &mut Dice, place: Place) -> String {
    let repository = dice.maybe(3, |dice| {
        let index = dice.below(ENTRIES);
        format!("\"repository\": {{{}}}", entry(dice, index, 0))
    });
    object(&[patterns(dice, Place { depth: place.depth - 1, ..place }), repository])
}

fn rule(dice: &mut Dice, place: Place) -> String {
    let mut fields = vec![name_field(dice, "name"), captures(dice, "captures", place)];
    if place.depth == 0 || dice.one_in(2) {
        fields.push(field("match", &opener(dice)));
        return object(&fields);
    }
    let is_while = dice.one_in(4);
    let (key, captures_key) = if is_while { ("while", "whileCaptures") } else { ("end", "endCaptures") };
    let (begin, closer) = match dice.below(8) {
        0 | 1 => {
            let word = dice.pick(r"(\w+) (\w)(\W)? (\W{1,2}) ([ab]*)");
            (format!("{}{word}", literal(dice)), dice.pick(PASTED).into())
        }
        2 => (opener(dice), dice.pick(EMPTY_MATCHES).into()),
        3 if is_while => (opener(dice), format!(r"(^|\G)({})", literal(dice))),
        3 => (opener(dice), format!(r"({})|\n", literal(dice))),
        _ => (opener(dice), opener(dice)),
    };
    fields.extend([
        field("begin", &begin),
        if dice.one_in(30) { String::new() } else { field(key, &closer) },
        dice.maybe(2, |dice| name_field(dice, "contentName")),
        captures(dice, "beginCaptures", place),
        captures(dice, captures_key, place),
        dice.maybe(5, |_| "\"applyEndPatternLast\": 1".into()),
        patterns(dice, Place { depth: place.depth - 1, first_entry: None }),
    ]);
    object(&fields)
}

/// Most begin with a literal, so that one rule does not take all of the text.
fn opener(dice: &mut Dice) -> String {
    let mut part = |depth| oniguruma_regex(dice, depth);
    let (first, second, nested) = (part(0), part(0), part(1));
    let mark = literal(dice);
    match dice.below(20) {
        0 => dice.pick(EMPTY_MATCHES).into(),
        1 => format!("(?=({mark}))"),
        2 => format!("({mark})(?=({first}))"),
        3 => format!("(?<=({mark}))({first})"),
        4 => format!(r"({mark}){first}\1"),
        5 => format!(r"\G({mark})"),
        6 => format!(r"({mark}).*\n"),
        7 => format!(r"\b({}|{}|{})\b", word(dice), word(dice), word(dice)),
        8 => format!("(?i){mark}{nested}"),
        9 => nested,
        10 => format!(r"(?:({mark})(\w)?)+"),
        11..13 => format!("{mark}(({first})({second})?)"),
        13..16 => format!("({mark}){nested}"),
        _ => mark,
    }
}

fn word(dice: &mut Dice) -> String {
    dice.several(1..=4, |dice| dice.character("abcA").into())
}

fn captures(dice: &mut Dice, key: &str, place: Place) -> String {
    dice.maybe(3, |dice| {
        let first = dice.below(2);
        let entries = joined(1 + dice.below(3), |index| {
            let inside = dice.maybe(4, |dice| {
                let depth = place.depth.saturating_sub(1);
                if place.depth == 0 { String::new() } else { patterns(dice, Place { depth, ..place }) }
            });
            let content_name = dice.maybe(5, |dice| name_field(dice, "contentName"));
            format!("\"{}\": {}", first + index, object(&[name_field(dice, "name"), content_name, inside]))
        });
        format!("\"{key}\": {{{entries}}}")
    })
}

fn name_field(dice: &mut Dice, key: &str) -> String {
    match dice.below(10) {
        0 => String::new(),
        1 => field(key, dice.pick(NAMES_FROM_GROUPS)),
        2 => field(key, &format!("{} {}", dice.pick(SCOPES), dice.pick(SCOPES))),
        _ => field(key, dice.pick(SCOPES)),
    }
}

fn selector(dice: &mut Dice) -> String {
    let scope =
        |dice: &mut Dice| dice.pick("source source comment string keyword meta meta.a meta.b variable");
    let one = |dice: &mut Dice| {
        let [first, second, third] = [(); 3].map(|()| scope(dice));
        dice.maybe(2, |dice| dice.pick("L: L: R:").into())
            + &match dice.below(6) {
                0 => format!("{first} {second}"),
                1 => format!("{first} - {second}"),
                2 => format!("({first} | {second}) -{third}"),
                3 => format!("{first} - ({second}, {third})"),
                _ => first.into(),
            }
    };
    one(dice) + &dice.maybe(4, |dice| format!(", {}", one(dice)))
}

fn joined(count: usize, item: impl FnMut(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(",\n")
}

/// An object of the fields that are not empty.
fn object(fields: &[String]) -> String {
    let present: Vec<&str> = fields.iter().map(String::as_str).filter(|field| !field.is_empty()).collect();
    format!("{{{}}}", present.join(", "))
}

fn field(key: &str, value: &str) -> String {
    format!("\"{key}\": {}", quoted(value))
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
