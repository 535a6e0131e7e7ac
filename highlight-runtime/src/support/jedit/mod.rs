//! jEdit's step logic: a stack of rule sets, and a word that waits for its paint.
//!
//! Generated code has one function for each rule set, a `match` on the next byte with an arm for each rule.
//! An arm's guard is a test from `guards`, and its body a step from `steps`. Before the `match`, `skim`,
//! `skip`, `sift` or `walk` may pass over text at which the compiler has proved that no arm is needed.

mod captures;
mod features;
mod guards;
mod lookup;
mod scanner;
mod sift;
mod skim;
mod skip;
mod stack;
mod steps;
mod units;
mod walk;

pub use captures::{Part, partner};
pub use features::{AllFeatures, Features};
pub use scanner::{Scan, Scanner};
pub use sift::Sift;
pub use skip::Skip;
pub use stack::Stack;
pub use walk::Walk;

use super::class::for_each_listed;
pub use super::format_1::jedit::Skim;
use super::{Budget, Paint};

/// A regex that may use the line's budget. It gives the length of its match.
pub type Regex = fn(&[u8], &mut Budget) -> Option<usize>;

/// The sets and spans of a grammar. A stack frame refers to them by number.
#[derive(Debug)]
pub struct Mode<F: Features = AllFeatures> {
    /// By their numbers. Tokenizing starts in the first.
    pub sets: &'static [&'static Set<F>],
    /// By their numbers, which start at 1.
    pub spans: &'static [&'static Span<F>],
    /// How many spans can be open at once.
    pub depth: usize,
    /// Whether every line starts afresh.
    pub context_insensitive: bool,
}

/// A set of rules, or the body of a span that has none.
#[derive(Debug)]
pub struct Set<F: Features = AllFeatures> {
    /// Its place in [`Mode::sets`].
    pub number: u16,
    /// Takes one step.
    pub rules: fn(&mut Scan<'_, F>),
    /// For text that nothing else claims.
    pub default: Paint,
    /// For the escape and the keywords.
    pub ignore_case: bool,
    /// Empty if there is none.
    pub escape: &'static [u8],
    /// The column, in UTF-16 units, at which colouring stops.
    pub terminate: Option<usize>,
    /// For numbers, or [`Paint::NONE`] if they are not coloured.
    pub digits: Paint,
    /// Matches the whole of a number that is not all digits.
    pub number_regex: Option<Regex>,
    /// The words that have a paint of their own. No word is in two tables, and skimming needs them in one.
    pub keywords: &'static [F::Table],
    /// Whether any colour depends on where a word begins: there are keywords, numbers or rules about words.
    pub minds_words: bool,
    /// The ASCII bytes that belong to words.
    pub word: Bytes,
    /// Other UTF-16 units that do, besides letters and digits. `None` stands for all but white space.
    pub wide_word: Option<&'static [u16]>,
    /// The ASCII bytes at which no rule can start, once a word has begun. They are taken without a step each.
    pub quiet: Bytes,
}

impl<F: Features> Set<F> {
    /// A set with no rules.
    pub const PLAIN: Self = Self {
        number: 0,
        rules: |scan| scan.other(),
        default: Paint::NONE,
        ignore_case: true,
        escape: b"",
        terminate: None,
        digits: Paint::NONE,
        number_regex: None,
        keywords: &[],
        minds_words: false,
        word: Bytes::new(b"\0-\x08\x0e-\x1b!-\x7f"),
        wide_word: None,
        quiet: Bytes::new(b""),
    };
}

/// A span as one set opens it.
#[derive(Debug)]
pub struct Span<F: Features = AllFeatures> {
    /// Its place in [`Mode::spans`], counted from 1.
    pub number: u16,
    /// The set that colours its body.
    pub body: &'static Set<F>,
    /// Whether that is the span's DELEGATE, whose escape then holds on the first line.
    pub delegates: bool,
    /// Its TYPE.
    pub paint: Paint,
    /// For its start and its end.
    pub delimiters: Paint,
    /// Whether its body has no rules and the paint of the delimiters, so that the whole span can be one token.
    pub seamless: bool,
    /// Empty if there is none.
    pub escape: &'static [u8],
    /// How many texts its start stores for a dynamic END.
    pub captures: usize,
    /// Whether it ends with the line.
    pub no_line_break: bool,
    /// Whether it ends with the word.
    pub no_word_break: bool,
}

impl<F: Features> Span<F> {
    /// A span with nothing set. The bottom frame has this one.
    pub const BARE: Self = Self {
        number: 0,
        body: &Set::PLAIN,
        delegates: false,
        paint: Paint::NONE,
        delimiters: Paint::NONE,
        seamless: false,
        escape: b"",
        captures: 0,
        no_line_break: false,
        no_word_break: false,
    };
}

/// A set of ASCII bytes. It is smaller than a `Class`, because it cannot test a block of text at once.
#[derive(Clone, Copy, Debug)]
pub struct Bytes([u32; 4]);

impl Bytes {
    /// The bytes of a list that is written as for `Class::new`, and is all ASCII.
    #[must_use]
    pub const fn new(list: &[u8]) -> Self {
        let mut bits = [0; 4];
        for_each_listed!(byte in list, { bits[byte / 32] |= 1 << (byte % 32) });
        Self(bits)
    }

    #[inline]
    const fn contains(&self, byte: u8) -> bool {
        byte.is_ascii() && self.0[byte as usize / 32] >> (byte % 32) & 1 != 0
    }
}
