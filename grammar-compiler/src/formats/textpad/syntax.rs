//! A lowered TextPad grammar.

use highlight_runtime::support::textpad::Open;

use super::vocabulary::Vocabulary;
use crate::diagnostics::Span;
use crate::model::Paint;
use crate::scan::ByteSet;

/// What follows `$` in Perl's variables that look like the start of a comment or a string.
pub(super) const PERL_VARIABLES: &[u8] = b"#'\"`";

/// The fields that are rules stand in the order in which they are tried.
#[derive(Debug, Default)]
pub(super) struct Syntax {
    pub(super) lexer: Lexer,
    /// The line that names the lexer type.
    pub(super) header: Option<Span>,
    /// With this set, keywords need no separators and plain words stop after so many bytes.
    pub(super) keyword_length: Option<usize>,
    pub(super) comment_escape: Option<Marker>,
    /// Longest first, and those of one length by rank.
    pub(super) openers: Vec<Opener>,
    pub(super) directive: Option<Directive>,
    /// Brackets, then operators.
    pub(super) singles: Vec<Singles>,
    /// HTML's tag names, if they have a namespace of their own.
    pub(super) names: Option<Vocabulary>,
    pub(super) keywords: Vocabulary,
    pub(super) number: Paint,
    /// In lower case, and empty if there are no hexadecimal numbers.
    pub(super) hex_prefix: Vec<u8>,
    pub(super) hex_span: Option<Span>,
}

impl Syntax {
    /// The regions that text can be in, the one that it starts in first.
    pub(super) fn regions(&self) -> Vec<Region> {
        let turns = |to| self.openers.iter().any(|opener| opener.opens == Opens::Zone(to));
        if self.lexer == Lexer::Text {
            vec![Region::Outside]
        } else if turns(Region::Name) {
            vec![Region::Outside, Region::Name, Region::Main]
        } else if turns(Region::Main) {
            vec![Region::Outside, Region::Main]
        } else if turns(Region::Outside) {
            vec![Region::Main, Region::Outside]
        } else {
            vec![Region::Main]
        }
    }

    pub(super) fn openers(&self, region: Region) -> impl Iterator<Item = &Opener> {
        self.openers.iter().filter(move |opener| opener.is_sought_in(region))
    }

    pub(super) fn keywords(&self, region: Region) -> &Vocabulary {
        self.names.as_ref().filter(|_| region == Region::Name).unwrap_or(&self.keywords)
    }

    /// What the comment escape cancels when it stands before it, longest first.
    pub(super) fn escapable(&self) -> Vec<&Marker> {
        let comments = self.openers.iter().filter(|opener| opener.opens == Opens::LineComment);
        let mut markers: Vec<_> = comments.map(|opener| &opener.marker).chain(&self.comment_escape).collect();
        markers.sort_by_key(|marker| std::cmp::Reverse(marker.text.len()));
        markers
    }
}

#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub(super) enum Lexer {
    #[default]
    C,
    Html,
    Perl,
    Latex,
    Text,
}

impl Lexer {
    pub(super) fn is_word_byte(self, byte: u8) -> bool {
        match byte {
            b'-' | b':' => self == Self::Html,
            b'_' => self != Self::Latex,
            _ => byte.is_ascii_alphanumeric() || !byte.is_ascii(),
        }
    }

    pub(super) fn word_bytes(self) -> ByteSet {
        ByteSet::matching(|byte| self.is_word_byte(byte))
    }

    pub(super) fn starts_word(self, byte: u8) -> bool {
        self.is_word_byte(byte) && !matches!(byte, b'-' | b':')
    }

    /// Whether the first `length` bytes of `text` do not end in the middle of a word.
    pub(super) fn ends_cleanly(self, text: &[u8], length: usize) -> bool {
        !(self.is_word_byte(text[length - 1])
            && text.get(length).is_some_and(|&next| self.is_word_byte(next)))
    }
}

/// Where text is, with respect to the zone that `SyntaxStart` and `SyntaxEnd` enclose.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) enum Region {
    /// In the zone, or anywhere if there is none.
    Main,
    /// In the zone, ahead of an HTML tag's name.
    Name,
    Outside,
}

impl Region {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Main => "main",
            Self::Name => "tag name",
            Self::Outside => "outside",
        }
    }
}

/// The value of a key, to be found in the text.
#[derive(Clone, Debug, Eq, PartialEq)]
pub(super) struct Marker {
    pub(super) text: Vec<u8>,
    /// Set only if it has a letter.
    pub(super) any_case: bool,
    pub(super) span: Span,
}

impl Marker {
    pub(super) fn new(text: &str, any_case: bool, span: Span) -> Self {
        let any_case = any_case && text.bytes().any(|byte| byte.is_ascii_alphabetic());
        Self { text: text.into(), any_case, span }
    }

    pub(super) fn begins(&self, text: &[u8]) -> bool {
        let is_equal =
            |start: &[u8]| start == self.text || self.any_case && start.eq_ignore_ascii_case(&self.text);
        text.get(..self.text.len()).is_some_and(is_equal)
    }

    pub(super) fn first_bytes(&self) -> ByteSet {
        let first = ByteSet::of(&self.text[..1]);
        if self.any_case { first.either_case() } else { first }
    }
}

/// What begins a comment or a literal, or turns the zone on or off.
#[derive(Debug)]
pub(super) struct Opener {
    pub(super) marker: Marker,
    /// Whether the marker may not end in the middle of a word.
    pub(super) whole_word: bool,
    pub(super) column: Column,
    pub(super) paint: Paint,
    pub(super) opens: Opens,
}

impl Opener {
    pub(super) fn is_sought_in(&self, region: Region) -> bool {
        let is_outside = region == Region::Outside;
        match &self.opens {
            Opens::Body(body) if matches!(body.open, Open::Comment | Open::CommentAlt) => true,
            Opens::Pair(_) => true,
            Opens::Zone(Region::Main | Region::Name) => is_outside,
            Opens::Body(_) | Opens::LineComment | Opens::Zone(Region::Outside) => !is_outside,
        }
    }
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) enum Column {
    Any,
    /// At the first non-blank of the line.
    Leading,
    /// Counted from 1.
    At(usize),
}

#[derive(Debug, Eq, PartialEq)]
pub(super) enum Opens {
    Body(Body),
    /// A character literal whose ends differ, which counts only if it closes on its line.
    Pair(Body),
    LineComment,
    Zone(Region),
}

/// The inside of a block comment or a literal.
#[derive(Debug, Eq, PartialEq)]
pub(super) struct Body {
    /// What it is called in the state between lines: `Nothing` for a character literal.
    pub(super) open: Open,
    pub(super) close: Marker,
    /// It takes the next byte with it or, if it is the closing quote, only another like it.
    pub(super) escape: Option<Marker>,
    pub(super) lines: Lines,
    pub(super) ends_zone: bool,
}

impl Body {
    pub(super) fn name(&self) -> &'static str {
        match self.open {
            Open::Nothing => "character",
            Open::Comment => "comment",
            Open::CommentAlt => "comment alt",
            Open::String => "string",
            Open::StringAlt => "string alt",
        }
    }

    pub(super) fn doubles_quote(&self) -> bool {
        self.escape.as_ref().is_some_and(|escape| escape.text == self.close.text)
    }
}

/// When a body goes on past the end of a line.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) enum Lines {
    Always,
    AfterEscape,
    Never,
}

#[derive(Debug)]
pub(super) struct Directive {
    pub(super) start: Marker,
    pub(super) paint: Paint,
    /// What may follow the start.
    pub(super) names: Vocabulary,
    /// The entries listed without the start, which count anywhere on a directive's line.
    pub(super) operators: Vocabulary,
}

/// Bytes that are each a token.
#[derive(Debug)]
pub(super) struct Singles {
    pub(super) bytes: ByteSet,
    pub(super) paint: Paint,
    pub(super) span: Span,
}
