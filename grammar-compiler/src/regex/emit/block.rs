//! Lays out a sequence of pieces as statements, as a closure or as one expression.

use std::collections::HashMap;

use super::fragment::{Fragment, Leaf, Variable, alternatives, at, code, commas, in_order, number, some};
use crate::emit::layout;

/// The widest chain of two pieces that is still one expression.
const WIDTH: usize = 92;

/// Code for one step from the offset `at`.
#[derive(Clone)]
pub enum Piece {
    /// An `Option` of the next offset.
    Try(Fragment),
    /// The same, but `at` stays if it fails.
    Optional(Fragment),
    /// The next offset itself.
    Move(Fragment),
    /// An expression that always gives `Some(at)`.
    Note(Fragment),
    Statement(Fragment),
    /// Statements that change `at` and end the function.
    Loop(Fragment),
}

#[derive(Clone, Default)]
pub struct Block(pub Vec<Piece>);

impl Piece {
    pub fn expression(&self) -> Option<Fragment> {
        match self {
            Self::Try(code) | Self::Note(code) => Some(code.clone()),
            Self::Optional(code) => Some(code.method("or", [some(&at())])),
            Self::Move(_) | Self::Statement(_) | Self::Loop(_) => None,
        }
    }

    /// The next offset, if it moves `at`.
    pub fn offset(&self) -> Option<Fragment> {
        match self {
            Self::Try(code) => Some(code!(code => #code?)),
            Self::Optional(code) => Some(code.method("unwrap_or", [at()])),
            Self::Move(code) => Some(code.clone()),
            Self::Note(_) | Self::Statement(_) | Self::Loop(_) => None,
        }
    }

    fn statement(&self, binding: &Fragment) -> Fragment {
        match (self, self.offset()) {
            (Self::Statement(code) | Self::Loop(code), _) => code.clone(),
            (Self::Note(code), _) => code!(code => #code;),
            (_, offset) => {
                let offset = in_order(offset);
                code!(binding, offset => let #binding = #offset;)
            }
        }
    }
}

impl From<Fragment> for Block {
    fn from(option: Fragment) -> Self {
        Self(vec![Piece::Try(option)])
    }
}

impl Block {
    pub fn push(&mut self, piece: Piece) {
        self.0.push(piece);
    }

    /// Puts a statement first.
    pub fn begin_with(&mut self, statement: Fragment) {
        self.0.insert(0, Piece::Statement(statement));
    }

    pub fn ends_in_loop(&self) -> bool {
        matches!(self.0.last(), Some(Piece::Loop(_)))
    }

    /// Makes it begin at offset 0, where there is no `at` yet.
    pub fn start_at_zero(&mut self) {
        // A closure in the first piece has an `at` of its own.
        let at_zero =
            |code: &Fragment| (!code.uses(Variable::NewAt)).then(|| code.replace(Variable::At, &number(0)));
        let first = match &self.0[..] {
            [Piece::Try(code), ..] => at_zero(code).map(Piece::Try),
            [first @ Piece::Optional(_), _, ..] => first.offset().as_ref().and_then(at_zero).map(Piece::Move),
            _ => None,
        };
        match first {
            Some(first) => self.0[0] = first,
            None => self.0.insert(0, Piece::Move(number(0))),
        }
    }

    /// How it must be given `at`, and its statements.
    pub fn body(&self) -> (Fragment, Fragment) {
        let fixed = Variable::NewAt.code();
        let Some((last, others)) = self.0.split_last() else { return (fixed, some(&at())) };
        let mutable = code!(fixed => mut #fixed);
        // A loop changes the last `at` that was bound.
        let changed = self.ends_in_loop().then(|| others.iter().rposition(|piece| piece.offset().is_some()));
        let binding = |place| if changed == Some(place) { &mutable } else { &fixed };
        let statements =
            others.iter().enumerate().map(|(index, piece)| piece.statement(binding(Some(index))));
        let result = last.expression().unwrap_or_else(|| last.statement(&fixed));
        (binding(None).clone(), in_order(statements.chain([result])))
    }

    /// As one expression, if that reads well.
    pub fn expression(&self) -> Option<Fragment> {
        match &self.0[..] {
            [] => Some(some(&at())),
            [only] => only.expression(),
            [Piece::Try(first), second] => {
                Some(and_then(first, &second.expression()?)).filter(|chain| chain.width() <= WIDTH)
            }
            _ => None,
        }
    }

    /// As the body of a closure or an arm, and how it must be given `at`.
    pub fn as_one(&self) -> (Fragment, Fragment) {
        let (binding, body) = self.body();
        let expression = self.expression().filter(|_| self.0.len() < 2);
        (binding, expression.unwrap_or_else(|| code!(body => { #body })))
    }

    /// As a closure of `at`.
    pub fn closure(&self) -> Fragment {
        let (binding, body) = self.as_one();
        code!(binding, body => |#binding| #body)
    }

    /// As a closure of `attempt` and `at`, or the helper that such a closure would only call.
    pub fn attempt_closure(&self) -> Fragment {
        let (binding, body) = self.as_one();
        match body.as_call() {
            Some((helper, [_, _])) if helper.is_item() => helper.clone(),
            _ => {
                let attempt = Variable::Attempt.parameter_of(&body);
                code!(attempt, binding, body => |#attempt, #binding| #body)
            }
        }
    }
}

/// `then` at the offset that `first` gives.
pub fn and_then(first: &Fragment, then: &Fragment) -> Fragment {
    first.method("and_then", [Block::from(then.clone()).closure()])
}

/// The first of some `Option`s that is `Some`.
pub fn first_of(options: &[Fragment]) -> Fragment {
    options[1..]
        .iter()
        .fold(options[0].clone(), |first, next| first.method("or_else", [code!(next => || #next)]))
}

/// `&[a, b]` for literals: on one line if it is short, else as many on a line as fit.
pub fn slice(items: Vec<Fragment>) -> Fragment {
    let inside = if items.iter().map(|item| item.width() + 2).sum::<usize>() <= layout::WIDTH / 2 {
        commas(items)
    } else {
        Leaf::Rows(layout::wrap(items.iter().map(quote::ToTokens::to_token_stream))).into()
    };
    code!(inside => &[#inside])
}

/// Gathers the keys that have equal code, in the order in which that code first appears.
pub fn by_code<K>(pairs: impl IntoIterator<Item = (K, Fragment)>) -> Vec<(Vec<K>, Fragment)> {
    let (mut merged, mut places) = (Vec::<(Vec<K>, Fragment)>::new(), HashMap::new());
    for (key, code) in pairs {
        let place = *places.entry(code.clone()).or_insert(merged.len());
        match merged.get_mut(place) {
            Some(known) => known.0.push(key),
            None => merged.push((vec![key], code)),
        }
    }
    merged
}

/// A `match` with these patterns and bodies, and `otherwise` for all that is left.
pub fn match_on(
    value: &Fragment,
    arms: impl IntoIterator<Item = (Fragment, Fragment)>,
    otherwise: &Fragment,
) -> Fragment {
    let arms = in_order(arms.into_iter().map(|(pattern, body)| code!(pattern, body => #pattern => #body,)));
    code!(value, arms, otherwise => match #value { #arms _ => #otherwise, })
}

/// `match state`, in which arms with the same body are one.
pub fn match_state(arms: impl IntoIterator<Item = Fragment>, otherwise: &Fragment) -> Fragment {
    let arms = by_code(arms.into_iter().enumerate().filter(|(_, body)| body != otherwise));
    let arms = arms.into_iter().map(|(states, body)| (alternatives(states.into_iter().map(number)), body));
    match_on(&code!(=> state), arms, otherwise)
}
