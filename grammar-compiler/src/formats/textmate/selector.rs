//! The selectors that say where an injection applies, such as `L:string - comment`.

use std::iter::Peekable;

use super::read::Text;
use crate::diagnostics::{Problem, limits};

#[derive(Clone, Debug)]
pub(super) enum Selector {
    /// Each pattern covers some scope of the stack, in this order.
    Path(Vec<String>),
    Not(Box<Selector>),
    All(Vec<Selector>),
    Any(Vec<Selector>),
}

/// The order in which injections are tried: `L:`, plain, `R:`.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(super) enum Priority {
    Left,
    Plain,
    Right,
}

/// Whether `pattern` is the scope, or the part of it before a dot.
pub(super) fn covers(pattern: &str, scope: &str) -> bool {
    scope.strip_prefix(pattern).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

impl Selector {
    /// `stack` has the outermost scope first.
    pub(super) fn accepts(&self, stack: &[&str]) -> bool {
        match self {
            Self::Path(patterns) => {
                let mut scopes = stack.iter();
                patterns.iter().all(|pattern| scopes.any(|scope| covers(pattern, scope)))
            }
            Self::Not(inner) => !inner.accepts(stack),
            Self::All(parts) => parts.iter().all(|part| part.accepts(stack)),
            Self::Any(parts) => parts.iter().any(|part| part.accepts(stack)),
        }
    }

    pub(super) fn paths(&self) -> Vec<&[String]> {
        match self {
            Self::Path(patterns) => vec![patterns],
            Self::Not(inner) => inner.paths(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::paths).collect(),
        }
    }
}

/// One selector for each part between top-level commas. As in the editor, what makes no sense ends the text.
pub(super) fn parse(text: &Text) -> Result<Vec<(Priority, Selector)>, Problem> {
    let words = words(&text.value);
    if words.len() > limits::SELECTOR_WORDS {
        let message = format!("the selector is over the limit of {} words and signs", limits::SELECTOR_WORDS);
        return Err(Problem::error(message).at(text.span, ""));
    }
    let (mut words, mut selectors) = (words.into_iter().peekable(), Vec::new());
    while words.peek().is_some() {
        let priority = match words.next_if(|word| word.len() == 2 && word.ends_with(':')) {
            Some("L:") => Priority::Left,
            Some("R:") => Priority::Right,
            _ => Priority::Plain,
        };
        selectors.push((priority, conjunction(&mut words)));
        if words.next() != Some(",") {
            break;
        }
    }
    Ok(selectors)
}

fn starts_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_.:".contains(character)
}

/// Splits a selector into names and the signs `, | - ( )`. Any other character only separates.
fn words(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(start) = text.find(|character| starts_name(character) || ",|-()".contains(character)) {
        text = &text[start..];
        let length = if text.starts_with("L:") || text.starts_with("R:") {
            2
        } else if text.starts_with(starts_name) {
            text.find(|character| !starts_name(character) && character != '-').unwrap_or(text.len())
        } else {
            1
        };
        words.push(&text[..length]);
        text = &text[length..];
    }
    words
}

type Words<'a> = Peekable<std::vec::IntoIter<&'a str>>;

fn conjunction(words: &mut Words<'_>) -> Selector {
    Selector::All(std::iter::from_fn(|| operand(words)).collect())
}

fn operand(words: &mut Words<'_>) -> Option<Selector> {
    if words.next_if_eq(&"-").is_some() {
        let nothing = Selector::Any(Vec::new());
        return Some(operand(words).map_or(nothing, |inner| Selector::Not(Box::new(inner))));
    }
    if words.next_if_eq(&"(").is_some() {
        let is_or = |word: &&str| matches!(*word, "|" | ",");
        let mut choices = vec![conjunction(words)];
        while words.next_if(is_or).is_some() {
            while words.next_if(is_or).is_some() {}
            choices.push(conjunction(words));
        }
        words.next_if_eq(&")");
        return Some(Selector::Any(choices));
    }
    let names = std::iter::from_fn(|| words.next_if(|word| word.starts_with(starts_name)));
    let path: Vec<String> = names.map(str::to_owned).collect();
    (!path.is_empty()).then_some(Selector::Path(path))
}
