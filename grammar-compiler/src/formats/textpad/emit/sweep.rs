//! Works out which tokens of the main context depend on nothing around them, and describes them for the
//! runtime's sweep. A stop too many costs only time, since the `match` then takes that token.

use std::collections::BTreeMap;

use super::Emitter;
use crate::emit::text_literal as literal;
use crate::formats::textpad::syntax::{Context, Lexer, PERL_VARIABLES, Syntax};
use crate::model::Paint;
use crate::scan::ByteSet;

/// Each range of a class costs about as much in every block as a tenth of a keyword lookup.
const MOST_FILTER_RANGES: usize = 4;

#[derive(Default)]
struct Analysis {
    stops: ByteSet,
    /// First bytes, and second bytes.
    pairs: [ByteSet; 2],
    joiners: ByteSet,
    /// The first bytes of the keywords that are plain words.
    word_starts: ByteSet,
    /// Of whole numbers and of tokens that are one byte long.
    paints: BTreeMap<u8, Paint>,
}

impl Analysis {
    fn of(syntax: &Syntax) -> Self {
        let (mut this, lexer) = (Self::default(), syntax.lexer);
        match lexer {
            Lexer::Latex => this.stop_at(b"\\", false),
            Lexer::Perl => PERL_VARIABLES.iter().for_each(|&name| this.stop_at(&[b'$', name], false)),
            Lexer::C | Lexer::Html | Lexer::Text => {}
        }
        let openers = syntax.openers(Context::Main).map(|opener| &opener.marker);
        let directive = syntax.directive.as_ref().map(|directive| &directive.start);
        for marker in openers.chain(&syntax.comment_escape).chain(directive) {
            this.stop_at(&marker.text, marker.any_case);
        }
        // A prefix such as `0x` needs no stop: digits with a letter after them are never simple.
        let prefix = &syntax.hex_prefix[..];
        if let [first, ..] = prefix
            && !(first.is_ascii_digit() && prefix.iter().all(u8::is_ascii_alphanumeric))
        {
            this.stop_at(prefix, true);
        }
        this.stops |= ByteSet::matching(|byte| lexer.is_word_byte(byte) && !lexer.starts_word(byte));

        for singles in &syntax.singles {
            for byte in singles.bytes.iter() {
                this.single(byte, singles.paint, lexer);
            }
        }
        let any_case = syntax.keywords.any_case;
        for (word, keyword) in &syntax.keywords.words {
            let is_word = lexer.starts_word(word[0]) && !word[0].is_ascii_digit();
            match (is_word, word.iter().find(|&&byte| !lexer.is_word_byte(byte))) {
                (true, None) => this.word_starts |= spellings(word[0], any_case),
                (true, Some(&joiner)) => this.joiners.insert(joiner),
                (false, _) if word.len() == 1 => this.single(word[0], keyword.paint, lexer),
                (false, _) => this.stop_at(word, any_case),
            }
        }
        this.paints.extend((b'0'..=b'9').map(|digit| (digit, syntax.number)));
        this.paints.retain(|&byte, _| byte.is_ascii_digit() || !this.stops.contains(byte));
        this
    }

    fn stop_at(&mut self, text: &[u8], any_case: bool) {
        let first = spellings(text[0], any_case);
        match text.get(1) {
            Some(&second) if !first.is_subset(self.stops) => {
                self.pairs = [self.pairs[0] | first, self.pairs[1] | spellings(second, any_case)];
            }
            _ => self.stops |= first,
        }
    }

    /// Of two paints for one byte, the first counts.
    fn single(&mut self, byte: u8, paint: Paint, lexer: Lexer) {
        if lexer.is_word_byte(byte) || !byte.is_ascii_graphic() {
            self.stops.insert(byte);
        } else {
            self.paints.entry(byte).or_insert(paint);
        }
    }
}

impl Emitter<'_, '_> {
    /// The name of the constant that describes the simple tokens, and whether words are among them.
    pub(super) fn simple_tokens(&mut self) -> (String, bool) {
        let syntax = self.syntax;
        let Analysis { stops, pairs: [firsts, seconds], joiners, word_starts, paints } = Analysis::of(syntax);
        self.out.import("textpad::FirstBytes");
        self.out.import("textpad::Simple");

        let mut groups = BTreeMap::<Paint, Vec<u8>>::new();
        paints.into_iter().for_each(|(byte, paint)| groups.entry(paint).or_default().push(byte));
        let groups: Vec<String> = (groups.into_iter())
            .map(|(paint, bytes)| format!("({}, {})", literal::bytes(&bytes), self.out.paint_text(paint)))
            .collect();
        let word = self.word_class();
        let is_cheap = word_starts.ranges().len() <= MOST_FILTER_RANGES;
        let keyword_starts =
            (!word_starts.is_empty()).then(|| if is_cheap { self.class(word_starts) } else { word.clone() });
        let firsts = firsts - stops;
        let pairs =
            (!firsts.is_empty()).then(|| format!("[{}, {}]", self.class(firsts), self.class(seconds)));
        let joiners = (!joiners.is_empty()).then(|| self.class(joiners));
        let stops = self.class(stops);

        let optional =
            |value: Option<String>| value.map_or("None".to_owned(), |value| format!("Some({value})"));
        let name = self.define("SIMPLE", |code| {
            code.line("/// The tokens that are taken a block at a time. At a stop, `main_token` takes one.");
            code.open("const SIMPLE: Simple = Simple");
            code.line(format_args!("word: {word},"));
            code.open_with(format_args!("paints: FirstBytes::new(&{word}, &["));
            code.list(groups);
            code.close_with("]),");
            code.line(format_args!("keyword_starts: {},", optional(keyword_starts)));
            code.line(format_args!("stops: {stops},"));
            code.line(format_args!("stop_pairs: {},", optional(pairs)));
            code.line(format_args!("joiners: {},", optional(joiners)));
            code.close_with("};");
        });
        (name, !word_starts.is_empty())
    }
}

fn spellings(byte: u8, any_case: bool) -> ByteSet {
    if any_case { ByteSet::of(&[byte]).either_case() } else { ByteSet::of(&[byte]) }
}
