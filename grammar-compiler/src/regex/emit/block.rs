//! Lays out a sequence of pieces as statements, as a closure or as one expression.

use super::module::identifiers;
use crate::emit::Code;

/// The longest expression that is kept on one line.
const WIDTH: usize = 88;

/// Code for one step from the offset `at`. Its text may have several lines.
#[derive(Clone)]
pub enum Piece {
    /// An `Option` of the next offset.
    Try(String),
    /// The same, but `at` stays if it fails.
    Optional(String),
    /// An expression that always gives `Some(at)`.
    Note(String),
    Statement(String),
    /// Statements that change `at` and end the function.
    Loop(String),
}

#[derive(Clone, Default)]
pub struct Block(pub Vec<Piece>);

impl Piece {
    pub fn expression(&self) -> Option<String> {
        match self {
            Self::Try(code) | Self::Note(code) => Some(code.clone()),
            Self::Optional(code) => Some(method(code, "or(Some(at))")),
            Self::Statement(_) | Self::Loop(_) => None,
        }
    }

    pub fn statement(&self) -> String {
        match self {
            Self::Try(code) => format!("let at = {code}?;"),
            Self::Optional(code) => format!("let at = {};", method(code, "unwrap_or(at)")),
            Self::Note(code) => format!("{code};"),
            Self::Statement(code) | Self::Loop(code) => code.clone(),
        }
    }
}

impl Block {
    pub fn push(&mut self, piece: Piece) {
        self.0.push(piece);
    }

    pub fn ends_in_loop(&self) -> bool {
        matches!(self.0.last(), Some(Piece::Loop(_)))
    }

    /// Makes it begin at offset 0, where there is no `at` yet.
    pub fn start_at_zero(&mut self) {
        let is_only = self.0.len() == 1;
        let first = match self.0.first() {
            Some(Piece::Try(code)) => at_zero(code).map(Piece::Try),
            Some(piece @ Piece::Optional(_)) if !is_only => {
                let value = at_zero(&piece.statement().split_off("let at = ".len()));
                value.map(|value| Piece::Statement(format!("let at = {value}")))
            }
            _ => None,
        };
        match first {
            Some(first) => self.0[0] = first,
            None => self.0.insert(0, Piece::Statement("let at = 0;".to_owned())),
        }
    }

    /// How it must be given `at`, and its statements.
    pub fn body(&self) -> (&'static str, String) {
        let Some((last, others)) = self.0.split_last() else { return ("at", "Some(at)".to_owned()) };
        let mut lines: Vec<_> = others.iter().map(Piece::statement).collect();
        let mut binding = "at";
        if self.ends_in_loop() {
            match lines.iter_mut().rfind(|line| line.starts_with("let at ")) {
                Some(line) => line.insert_str("let ".len(), "mut "),
                None => binding = "mut at",
            }
        }
        lines.push(last.expression().unwrap_or_else(|| last.statement()));
        (binding, lines.join("\n"))
    }

    /// As one expression, if that reads well.
    pub fn expression(&self) -> Option<String> {
        match &self.0[..] {
            [] => Some("Some(at)".to_owned()),
            [only] => only.expression(),
            [first @ Piece::Try(_), second] => {
                Some(format!("{}.and_then(|at| {})", first.expression()?, second.expression()?))
                    .filter(|chain| fits(chain))
            }
            _ => None,
        }
    }

    /// As a closure of `at`.
    pub fn closure(&self) -> String {
        match self.body() {
            (binding, body) if body.len() <= WIDTH * 2 / 3 && fits(&body) => format!("|{binding}| {body}"),
            (binding, body) => format!("|{binding}| {}", braced(&body)),
        }
    }
}

/// An expression with 0 for `at`, unless a closure in it has an `at` of its own.
fn at_zero(code: &str) -> Option<String> {
    let places: Vec<_> =
        identifiers(code).filter(|&(_, name)| name == "at").map(|(place, _)| place).collect();
    let mut changed = code.to_owned();
    for &place in places.iter().rev() {
        changed.replace_range(place..place + "at".len(), "0");
    }
    (!code.contains("at|")).then(|| changed.replace("match text.get(0) {\n", "match text.first() {\n"))
}

pub fn fits(code: &str) -> bool {
    code.len() <= WIDTH && !code.contains('\n')
}

pub fn indented(code: &str) -> String {
    code.lines().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}

pub fn braced(code: &str) -> String {
    format!("{{\n{}\n}}", indented(code))
}

/// `receiver.call`, on a line of its own if the receiver is a chain of such lines.
fn method(receiver: &str, call: &str) -> String {
    let is_chain = receiver.lines().last().is_some_and(|line| line.starts_with(' '));
    format!("{receiver}{}.{call}", if is_chain { "\n    " } else { "" })
}

/// The first of some `Option`s that is `Some`.
pub fn first_of(options: &[String]) -> String {
    let calls = options.iter().skip(1).map(|next| format!(".or_else(|| {next})"));
    let line: String = options.iter().take(1).cloned().chain(calls.clone()).collect();
    if fits(&line) {
        return line;
    }
    let joint = if options[0].ends_with("\n}") { str::to_owned } else { indented };
    options.iter().take(1).cloned().chain(calls.map(|call| joint(&call))).collect::<Vec<_>>().join("\n")
}

/// `&[a, b]`, wrapped if it is long.
pub fn slice(items: &[String]) -> String {
    let line = format!("&[{}]", items.join(", "));
    if line.len() <= WIDTH * 2 / 3 {
        return line;
    }
    let mut code = Code::default();
    code.open_with("&[");
    code.list(items);
    code.into_string() + "]"
}

/// A `match`, in which arms with the same body are one.
pub fn match_on(value: &str, arms: impl IntoIterator<Item = (String, String)>) -> String {
    let mut merged: Vec<(String, String)> = Vec::new();
    let mut places = std::collections::HashMap::new();
    for (pattern, body) in arms {
        let place = *places.entry(body.clone()).or_insert(merged.len());
        match merged.get_mut(place) {
            None => merged.push((pattern, body)),
            Some(_) if pattern == "_" => {
                merged.remove(place);
                merged.push((pattern, body));
            }
            Some(arm) => arm.0 = format!("{} | {pattern}", arm.0),
        }
    }
    let arms = merged.iter().map(|(pattern, body)| {
        format!("{pattern} => {body}{}", if body.starts_with('{') { "" } else { "," })
    });
    format!("match {value} {}", braced(&arms.collect::<Vec<_>>().join("\n")))
}
