//! Choosing the longest of a bracket, an operator, a keyword, a number and a plain word.

use super::{Context, Scanner, run};
use crate::support::{Class, KeywordTable, Keywords, Paint};

/// Keywords, which may hold punctuation, and what bounds a search for the longest.
#[derive(Debug)]
pub struct Vocabulary<Table = &'static Keywords> {
    /// The words.
    pub table: Table,
    /// Every byte that they hold.
    pub bytes: Class,
    /// The length of the longest.
    pub longest: usize,
}

impl<Table: KeywordTable> Vocabulary<Table> {
    /// The longest word that `text` begins with and that does not end in the middle of a word, or length 0.
    pub(super) fn find(&self, text: &[u8], word: &Class) -> (usize, Paint) {
        let (mut found, mut length) = ((0, Paint::NONE), 0);
        while length < self.longest
            && let Some(&byte) = text.get(length).filter(|&&byte| self.bytes.contains(byte))
        {
            length += 1;
            if !(word.contains(byte) && text.get(length).is_some_and(|&next| word.contains(next))) {
                let paint = self.table.paint_of(text.get(..length).unwrap_or_default());
                if paint != Paint::NONE {
                    found = (length, paint);
                }
            }
        }
        found
    }
}

/// The ends of the last runs of digits that made no number.
///
/// `KeyWordLength` cuts such a run into many words, and each would scan the rest of it again.
#[derive(Debug, Default)]
pub(super) struct Failures {
    decimal: usize,
    hex: usize,
}

/// The best candidate so far. A later one must be longer to beat it.
#[derive(Debug)]
#[must_use = "nothing is taken until `take` is called"]
pub struct Longest<'s, 't> {
    scan: &'s mut Scanner<'t>,
    word: &'s Class,
    length: usize,
    paint: Paint,
    is_word: bool,
}

impl<'t> Scanner<'t> {
    /// Begins a choice among candidates. `word` has the bytes that words are made of.
    #[inline]
    pub const fn longest<'s>(&'s mut self, word: &'s Class) -> Longest<'s, 't> {
        Longest { scan: self, word, length: 0, paint: Paint::NONE, is_word: false }
    }
}

impl Longest<'_, '_> {
    /// The next byte alone.
    #[inline]
    pub const fn byte(self, paint: Paint) -> Self {
        self.offer((1, paint), false)
    }

    /// The longest of some words, if the line began with `PreprocStart`.
    #[inline]
    pub fn on_directive_line(self, words: &Vocabulary<impl KeywordTable>) -> Self {
        if self.scan.cursor.pos < self.scan.directive_end { self.keyword(words) } else { self }
    }

    /// The longest of some words.
    #[inline]
    pub fn keyword(self, words: &Vocabulary<impl KeywordTable>) -> Self {
        let found = words.find(self.scan.ahead(0), self.word);
        self.offer(found, true)
    }

    /// One of some words that all have this length and need no separators.
    #[inline]
    pub fn keyword_of(self, length: usize, words: impl KeywordTable) -> Self {
        let paint = words.paint_of(self.scan.ahead(0).get(..length).unwrap_or_default());
        if paint == Paint::NONE { self } else { self.offer((length, paint), true) }
    }

    /// A number such as `12`, `1.`, `.5e-3f` or `10UL`.
    #[inline]
    pub fn decimal(self, paint: Paint) -> Self {
        let length = decimal(self.scan, self.word);
        self.offer((length, paint), false)
    }

    /// A hexadecimal number after `prefix`, in any case.
    #[inline]
    pub fn hex(self, prefix: &[u8], paint: Paint) -> Self {
        let length =
            if self.scan.sees_in_any_case(0, prefix) { hex(self.scan, prefix, self.word) } else { 0 };
        self.offer((length, paint), false)
    }

    /// A plain word.
    #[inline]
    pub fn word(self) -> Self {
        self.word_up_to(usize::MAX)
    }

    /// A plain word that stops after `most` bytes.
    #[inline]
    pub fn word_up_to(self, most: usize) -> Self {
        let text = self.scan.ahead(0);
        let length = match text {
            [b'-' | b':', ..] => 0,
            _ => run(text.get(..most).unwrap_or(text), |byte| self.word.contains(byte)),
        };
        self.offer((length, Paint::NONE), true)
    }

    /// Takes the winner, or passes over one byte.
    #[inline]
    pub fn take(self) {
        self.scan.take(self.length.max(1), self.paint);
    }

    /// The same, and enters `context` if the winner is a keyword or a plain word.
    #[inline]
    pub fn take_name(self, context: Context) {
        if self.is_word {
            self.scan.context = context;
        }
        self.take();
    }

    /// Takes the winner, or passes over LaTeX's `\` and the word or the one byte after it.
    #[inline]
    pub fn take_or_skip_command(self) {
        let after = self.scan.ahead(1);
        if self.length > 0 {
            self.take();
        } else {
            self.scan.skip(1 + run(after, |byte| self.word.contains(byte)).max(1).min(after.len()));
        }
    }

    #[inline]
    const fn offer(self, (length, paint): (usize, Paint), is_word: bool) -> Self {
        if length > self.length { Self { length, paint, is_word, ..self } } else { self }
    }
}

/// The length of the decimal number that comes next, or 0.
fn decimal(scan: &mut Scanner<'_>, word: &Class) -> usize {
    if scan.cursor.pos < scan.failed_numbers.decimal {
        return 0;
    }
    let digits = |from| run(scan.ahead(from), |byte| byte.is_ascii_digit());
    let whole = digits(0);
    let has_point = scan.ahead(whole).first() == Some(&b'.');
    let mut length = if has_point { whole + 1 + digits(whole + 1) } else { whole };
    if length == usize::from(has_point) {
        return 0;
    }
    let exponent = match scan.ahead(length) {
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => 2,
        [b'e' | b'E', b'0'..=b'9', ..] => 1,
        _ => 0,
    };
    length += exponent + digits(length + exponent);
    length += run(scan.ahead(length), |byte| matches!(byte | 0x20, b'f' | b'l' | b'u'));
    if !begins_word(scan.ahead(length), word) {
        length
    } else if has_point {
        whole
    } else {
        scan.failed_numbers.decimal = scan.cursor.pos + whole;
        0
    }
}

/// The length of the hexadecimal number whose prefix comes next, or 0.
fn hex(scan: &mut Scanner<'_>, prefix: &[u8], word: &Class) -> usize {
    if scan.cursor.pos + prefix.len() < scan.failed_numbers.hex {
        return 0;
    }
    let length = prefix.len() + run(scan.ahead(prefix.len()), |byte| byte.is_ascii_hexdigit());
    let suffix = match (prefix.last(), scan.ahead(length)) {
        _ if length == prefix.len() => return 0,
        (Some(quote @ (b'\'' | b'"')), [next, after @ ..]) => {
            usize::from(next == quote && !begins_word(after, word))
        }
        (_, after) => run(after, |byte| matches!(byte | 0x20, b'l' | b'u')),
    };
    if begins_word(scan.ahead(length + suffix), word) {
        scan.failed_numbers.hex = scan.cursor.pos + length;
        return 0;
    }
    length + suffix
}

#[inline]
fn begins_word(text: &[u8], word: &Class) -> bool {
    text.first().is_some_and(|&byte| word.contains(byte))
}
