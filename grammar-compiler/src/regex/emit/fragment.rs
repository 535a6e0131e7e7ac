//! Pieces of Rust that know what they use.
//!
//! The emitter must pass and import only what is needed, and write equal helpers and equal arms once. Tokens cannot
//! tell it that. So it builds [`Fragment`]s, which are `quote!` templates with their parts filled in, and which become
//! tokens only when the module is printed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};

use crate::emit::{layout, literal, word_set};
use crate::regex::plan::WordList;
use crate::regex::tree::MANY;
use crate::scan::ByteSet;

/// Fills a `quote!` template with the fragments that are named before the arrow: `code!(end => Some(#end))`.
///
/// A variable or a name from the runtime must be such a part, and not be written in the template, or its use is missed.
macro_rules! code {
    ($($part:ident),* => $($tokens:tt)*) => {
        $crate::regex::emit::fragment::Fragment::template(stringify!($($tokens)*), vec![$($part.clone()),*], |parts| {
            let [$($part),*] = parts else { unreachable!("a template is given its own parts") };
            quote::quote!($($tokens)*)
        })
    };
}
pub(super) use code;

/// An expression, a pattern, some statements or an item. It is cheap to clone, compare and hash.
#[derive(Clone)]
pub struct Fragment(Rc<Inner>);

struct Inner {
    leaf: Leaf,
    parts: Vec<Fragment>,
    render: Option<fn(&[Fragment]) -> TokenStream>,
    /// A bit for each [`Variable`] in it.
    variables: u8,
    width: usize,
    hash: u64,
}

/// What tells a fragment from others with the same parts.
#[derive(Clone, Eq, Hash, PartialEq)]
pub enum Leaf {
    /// A template, by its source.
    Template(&'static str),
    Variable(Variable),
    /// A name that is imported from the runtime.
    Runtime(&'static str),
    /// An item of the generated module, by its place there.
    Item(usize, Rc<str>),
    /// The name of a method or a variant.
    Member(&'static str),
    Number(usize),
    Hex(u64),
    Bool(bool),
    Bytes(Vec<u8>),
    /// A set of bytes as a byte string: `b"0-9_"`.
    ByteList(ByteSet),
    BytePattern(ByteSet),
    CharPattern(Vec<(char, char)>),
    /// The inside of a table, whose lines are laid out already.
    Rows(Vec<String>),
    Comment(String),
    /// The table of a list of words.
    Words(Rc<WordList>),
}

/// The variables that decide which parameters a function needs.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub enum Variable {
    Text,
    At,
    /// `at` as the parameter of a closure.
    NewAt,
    Budget,
    Slots,
    Groups,
    Memory,
    Attempt,
}

const CALL: &str = "call";

impl Fragment {
    pub fn template(source: &'static str, parts: Vec<Self>, render: fn(&[Self]) -> TokenStream) -> Self {
        /// A rough allowance for what a template puts around each part.
        const PUNCTUATION: usize = 2;
        let (mut variables, mut width, mut hash) = (0, 0_usize, source.len() as u64);
        for Self(part) in &parts {
            variables |= part.variables;
            width = width.saturating_add(part.width).saturating_add(PUNCTUATION);
            hash = (hash.rotate_left(23) ^ part.hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        Self(Rc::new(Inner {
            leaf: Leaf::Template(source),
            parts,
            render: Some(render),
            variables,
            width,
            hash,
        }))
    }

    /// Whether the variable occurs in it.
    pub fn uses(&self, variable: Variable) -> bool {
        self.0.variables >> variable as u8 & 1 == 1
    }

    /// About how many characters it is printed as, without indentation.
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// Calls `visit` for it and everything in it.
    pub fn visit<'f>(&'f self, visit: &mut impl FnMut(&'f Leaf)) {
        visit(&self.0.leaf);
        self.0.parts.iter().for_each(|part| part.visit(visit));
    }

    /// With `value` for each use of a variable.
    pub fn replace(&self, variable: Variable, value: &Self) -> Self {
        match (&self.0.leaf, self.0.render) {
            _ if !self.uses(variable) => self.clone(),
            (Leaf::Template(source), Some(render)) => Self::template(
                source,
                self.0.parts.iter().map(|part| part.replace(variable, value)).collect(),
                render,
            ),
            _ => value.clone(),
        }
    }

    /// `self(arguments)`.
    pub fn call(&self, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::template(CALL, [self.clone()].into_iter().chain(arguments).collect(), |parts| {
            let (function, arguments) = (&parts[0], &parts[1..]);
            quote!(#function(#(#arguments),*))
        })
    }

    /// The function and the arguments, if it was made by [`Self::call`].
    pub fn as_call(&self) -> Option<(&Self, &[Self])> {
        self.0.parts.split_first().filter(|_| self.0.leaf == Leaf::Template(CALL))
    }

    pub fn is_item(&self) -> bool {
        matches!(self.0.leaf, Leaf::Item(..))
    }

    /// `self.name(arguments)`.
    pub fn method(&self, name: &'static str, arguments: impl IntoIterator<Item = Self>) -> Self {
        let (receiver, name, arguments) = (self, Self::from(Leaf::Member(name)), commas(arguments));
        code!(receiver, name, arguments => #receiver.#name(#arguments))
    }
}

impl From<Leaf> for Fragment {
    fn from(leaf: Leaf) -> Self {
        let width = match &leaf {
            Leaf::Variable(variable) => variable.name().len(),
            Leaf::Template(name) | Leaf::Runtime(name) | Leaf::Member(name) => name.len(),
            Leaf::Item(_, name) => name.len(),
            Leaf::Number(_) | Leaf::Hex(_) | Leaf::Bool(_) => 2,
            Leaf::Comment(text) => text.len(),
            Leaf::Words(list) => list.words.iter().map(|word| word.len() + 8).sum(),
            Leaf::Bytes(bytes) => bytes.len() + 3,
            Leaf::ByteList(bytes) => bytes.ranges().len() * 3,
            Leaf::BytePattern(bytes) => bytes.ranges().iter().map(|range| range.len().min(2) * 7).sum(),
            Leaf::CharPattern(ranges) => ranges.len() * 10,
            Leaf::Rows(rows) => rows.iter().map(String::len).sum(),
        };
        let (variables, hash) = if let Leaf::Variable(variable) = leaf {
            (1 << variable as u8, variable as u64)
        } else {
            let mut hasher = DefaultHasher::new();
            leaf.hash(&mut hasher);
            (0, hasher.finish())
        };
        Self(Rc::new(Inner { leaf, parts: Vec::new(), render: None, variables, width, hash }))
    }
}

impl PartialEq for Fragment {
    fn eq(&self, Self(other): &Self) -> bool {
        Rc::ptr_eq(&self.0, other)
            || (self.0.hash == other.hash && self.0.leaf == other.leaf && self.0.parts == other.parts)
    }
}

impl Eq for Fragment {}

impl Hash for Fragment {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash);
    }
}

impl ToTokens for Fragment {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let mut name = |name: &str| Ident::new(name, Span::call_site()).to_tokens(tokens);
        match &self.0.leaf {
            Leaf::Variable(variable) => name(variable.name()),
            Leaf::Runtime(text) | Leaf::Member(text) => name(text),
            Leaf::Item(_, text) => name(text),
            Leaf::Template(_) => tokens.extend(self.0.render.map(|render| render(&self.0.parts))),
            Leaf::Number(MANY) => tokens.extend(quote!(usize::MAX)),
            Leaf::Number(number) => literal::number(*number).to_tokens(tokens),
            Leaf::Hex(number) => literal::hex(*number).to_tokens(tokens),
            Leaf::Comment(text) => tokens.extend(layout::comment(text)),
            Leaf::Words(list) => {
                let words = Vec::from_iter(list.words.iter().map(String::as_str));
                tokens.extend(word_set(&words, list.ignore_case, &list.hash));
            }
            Leaf::Bool(value) => value.to_tokens(tokens),
            Leaf::Bytes(bytes) => literal::bytes(bytes).to_tokens(tokens),
            Leaf::ByteList(bytes) => literal::class(*bytes).to_tokens(tokens),
            Leaf::BytePattern(bytes) => tokens.extend(literal::pattern(*bytes)),
            Leaf::CharPattern(ranges) => tokens.extend(char_pattern(ranges)),
            Leaf::Rows(rows) => tokens.extend(layout::rows(rows)),
        }
    }
}

impl Variable {
    fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::At | Self::NewAt => "at",
            Self::Budget => "budget",
            Self::Slots => "slots",
            Self::Groups => "groups",
            Self::Memory => "memory",
            Self::Attempt => "attempt",
        }
    }

    pub fn code(self) -> Fragment {
        Leaf::Variable(self).into()
    }

    /// As the parameter of a closure with this body: `_` unless it is used.
    pub fn parameter_of(self, body: &Fragment) -> Fragment {
        match self {
            _ if !body.uses(self) => code!(=> _),
            Self::At => Self::NewAt.code(),
            _ => self.code(),
        }
    }
}

fn char_pattern(ranges: &[(char, char)]) -> TokenStream {
    let alternatives = ranges.iter().map(|&(first, last)| {
        let (low, high) = (literal::character(first), literal::character(last));
        match u32::from(last) - u32::from(first) {
            0 => quote!(#low),
            1 => quote!(#low | #high),
            _ => quote!(#low..=#high),
        }
    });
    quote!(#(#alternatives)|*)
}

pub fn at() -> Fragment {
    Variable::At.code()
}

/// A name that is imported from the runtime.
pub fn runtime(name: &'static str) -> Fragment {
    Leaf::Runtime(name).into()
}

/// A call of a function of the runtime.
pub fn call(name: &'static str, arguments: impl IntoIterator<Item = Fragment>) -> Fragment {
    runtime(name).call(arguments)
}

pub fn number(number: usize) -> Fragment {
    Leaf::Number(number).into()
}

pub fn bytes(text: &str) -> Fragment {
    Leaf::Bytes(text.as_bytes().to_vec()).into()
}

pub fn some(value: &Fragment) -> Fragment {
    code!(value => Some(#value))
}

pub fn none() -> Fragment {
    code!(=> None)
}

/// How often, as a range.
pub fn count(min: usize, max: usize) -> Fragment {
    let (least, most) = (number(min), number(max));
    match (min, max) {
        (0, MANY) => code!(=> ..),
        (0, _) => code!(most => ..=#most),
        (_, MANY) => code!(least => #least..),
        _ => code!(least, most => #least..=#most),
    }
}

/// Fragments with a comma between neighbours.
pub fn commas(parts: impl IntoIterator<Item = Fragment>) -> Fragment {
    Fragment::template(",", parts.into_iter().collect(), |parts| quote!(#(#parts),*))
}

/// Fragments one after the other, such as statements.
pub fn in_order(parts: impl IntoIterator<Item = Fragment>) -> Fragment {
    Fragment::template("", parts.into_iter().collect(), |parts| quote!(#(#parts)*))
}

/// Conditions of which all hold.
pub fn all_of(parts: impl IntoIterator<Item = Fragment>) -> Fragment {
    Fragment::template("&&", parts.into_iter().collect(), |parts| quote!(#(#parts)&&*))
}

/// Conditions of which one holds.
pub fn any_of(parts: impl IntoIterator<Item = Fragment>) -> Fragment {
    Fragment::template("||", parts.into_iter().collect(), |parts| quote!(#(#parts)||*))
}

/// Patterns of which one matches.
pub fn alternatives(parts: impl IntoIterator<Item = Fragment>) -> Fragment {
    Fragment::template("|", parts.into_iter().collect(), |parts| quote!(#(#parts)|*))
}
