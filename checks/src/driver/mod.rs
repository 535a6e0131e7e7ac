//! Runs generated tokenizers and checks what they promise for any text.
//!
//! The [program builder](crate::programs) also compiles this folder as a crate of its own, so it uses only the
//! runtime.

mod scopes;

use std::fmt::Write as _;
use std::io::{self, Read as _};
use std::ops::Range;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, process, thread};

use highlight_runtime::{AnyState, AnyStyle, Grammar, Kind, Language, Scopes, State, Token};

pub use self::scopes::ScopeListing;

/// Even unoptimised tokenizers must make do with this.
const STACK_BYTES: usize = 64 << 10;
/// A TextMate scanner takes up to some 20 KB, and unoptimised code copies it several times.
const TEXTMATE_STACK_BYTES: usize = 256 << 10;
/// A tokenizer that takes this long over one text is taken to hang.
const PATIENCE: Duration = Duration::from_secs(300);
/// Ends each part of an answer. No listing holds it.
pub const SEPARATOR: char = '\0';

/// The colours of one text.
#[derive(Debug)]
pub struct Coloring<'g> {
    /// The style of bytes in no token.
    pub default: AnyStyle<'g>,
    /// As the tokenizer gave them.
    pub tokens: Vec<Token<AnyStyle<'g>>>,
    /// Where the first line that met a bound begins.
    pub limit: Option<usize>,
}

impl Coloring<'_> {
    /// Fails unless the tokens are in order, in range and not empty.
    pub fn check_order(&self, text: &[u8]) -> Result<(), String> {
        let mut reached = 0;
        for range in self.tokens.iter().map(Token::range) {
            if range.start < reached || range.is_empty() || range.end > text.len() {
                return Err(format!("the token {range:?} is empty, out of range or starts before {reached}"));
            }
            reached = range.end;
        }
        Ok(())
    }

    /// The runs of each line in the oracles' format, each labelled with its style and, if asked, its kind.
    pub fn listing(&self, text: &[u8], with_kinds: bool) -> String {
        let mut listing = String::new();
        let mut tokens = self.tokens.iter().peekable();
        let mut line_start = 0;
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            let body = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
            let (mut at, line_end) = (line_start, line_start + body.len());
            let mut runs = Vec::new();
            while at < line_end {
                while tokens.next_if(|token| token.range().end <= at).is_some() {}
                let (end, style, kind) = match tokens.peek() {
                    Some(token) if token.range().start <= at => {
                        (token.range().end, token.style(), token.kind())
                    }
                    next => (next.map_or(line_end, |token| token.range().start), self.default, Kind::Text),
                };
                runs.push((at, end.min(line_end), (style.name(), with_kinds.then_some(kind))));
                at = end;
            }
            for same in runs.chunk_by(|left, right| left.2 == right.2) {
                let ((start, _, (style, kind)), (_, end, _)) = (same[0], same[same.len() - 1]);
                let _ = match kind {
                    Some(kind) => writeln!(listing, "{start}\t{end}\t{style} {kind}"),
                    None => writeln!(listing, "{start}\t{end}\t{style}"),
                };
            }
            line_start += line.len();
        }
        listing
    }
}

/// What a grammar promises beyond what all do.
#[derive(Clone, Copy, Debug)]
pub struct Promises {
    /// A line and the byte after it are enough to colour that line.
    pub line_alone: bool,
    /// No token edge falls inside a character.
    pub whole_characters: bool,
}

/// A generated tokenizer without its types.
#[derive(Clone, Copy, Debug)]
pub struct Tokenizer {
    whole: fn(&[u8]) -> (Coloring<'static>, bool),
    by_line: fn(&[u8], bool) -> Result<Coloring<'static>, String>,
    textmate: Option<(&'static Language, ScopesFn)>,
}

/// A TextMate module's `scopes`.
pub type ScopesFn = fn(&[u8], &mut dyn FnMut(Range<usize>, Scopes<'_>));

impl Tokenizer {
    /// The tokenizer of a generated module.
    pub fn of<G: Grammar>() -> Self {
        Self { whole: whole::<G>, by_line: by_line::<G>, textmate: None }
    }

    /// The tokenizer of a TextMate module. Its `State` can outgrow `AnyState`, so `language` is run as well.
    pub fn of_textmate<G: Grammar>(language: &'static Language, scopes: ScopesFn) -> Self {
        Self { textmate: Some((language, scopes)), ..Self::of::<G>() }
    }

    /// Colours a text in every way that there is. Fails if they disagree, or break a promise.
    pub fn color(&self, text: &[u8], promises: Promises) -> Result<Coloring<'static>, String> {
        let (mut whole, limit_hit) = (self.whole)(text);
        whole.check_order(text).map_err(|fault| format!("`tokens`: {fault}"))?;
        if let (true, Ok(text)) = (promises.whole_characters, str::from_utf8(text))
            && let Some(token) = whole.tokens.iter().find(|token| text.get(token.range()).is_none())
        {
            return Err(format!("the token {:?} splits a character", token.range()));
        }
        let listing = whole.listing(text, true);
        for (alone, way) in [(false, "`line`"), (true, "`line`, given only the line and one more byte,")] {
            if alone && !promises.line_alone {
                continue;
            }
            let lines = (self.by_line)(text, alone).map_err(|fault| format!("{way} {fault}"))?;
            lines.check_order(text).map_err(|fault| format!("{way}: {fault}"))?;
            if lines.limit.is_some() != limit_hit {
                return Err(format!("{way} and `tokens` disagree about `limit_hit`"));
            }
            let other = lines.listing(text, true);
            if let Some((ours, theirs)) = other.lines().zip(listing.lines()).find(|pair| pair.0 != pair.1) {
                return Err(format!("{way} gives the run {ours:?} where `tokens` gives {theirs:?}"));
            }
            whole.limit = lines.limit;
        }
        if let Some((language, _)) = self.textmate {
            let lines = by_any_state(language, text);
            let end = lines.limit.unwrap_or(text.len());
            if lines.listing(&text[..end], true) != whole.listing(&text[..end], true) {
                return Err("`LANGUAGE.with_line` and `tokens` disagree".to_owned());
            }
            whole.limit = whole.limit.into_iter().chain(lines.limit).min();
        }
        Ok(whole)
    }

    /// The runs as the grammar's oracle names them: by their scopes if there are any, and else by their styles.
    fn editor_listing(&self, text: &[u8], colors: &Coloring<'_>) -> String {
        let Some((_, scopes)) = self.textmate else { return colors.listing(text, false) };
        let mut listing = ScopeListing::default();
        scopes(text, &mut |range, scopes| listing.push(range, scopes));
        listing.to_string()
    }
}

fn erased<G: Grammar>(token: Token<G::Style>, offset: usize) -> Token<AnyStyle<'static>> {
    let range = token.range();
    Token::new(range.start + offset..range.end + offset, token.style().into(), token.kind())
}

fn whole<G: Grammar>(text: &[u8]) -> (Coloring<'static>, bool) {
    let mut source = G::tokens(text);
    // One more than there can be, so that a tokenizer that does not advance fails the check of order.
    let tokens = source.by_ref().take(text.len() + 1).map(|token| erased::<G>(token, 0)).collect();
    (Coloring { default: G::Style::default().into(), tokens, limit: None }, source.limit_hit())
}

fn by_line<G: Grammar>(text: &[u8], alone: bool) -> Result<Coloring<'static>, String> {
    let mut coloring = Coloring { default: G::Style::default().into(), tokens: Vec::new(), limit: None };
    let (mut start, mut state) = (0, State::<G>::default());
    for length in text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::len) {
        let end = start + length;
        let (offset, given) = if alone { (start, &text[start..text.len().min(end + 1)]) } else { (0, text) };
        let mut line = G::line(given, start - offset, state);
        for token in line.by_ref().take(length + 1).map(|token| erased::<G>(token, offset)) {
            if token.range().start < start || token.range().end > end {
                return Err(format!("gives the token {:?} for the line {start}..{end}", token.range()));
            }
            coloring.tokens.push(token);
        }
        let (next, after) = line.finish();
        if next + offset != end {
            return Err(format!("ends the line {start}..{end} at {}", next + offset));
        }
        coloring.limit = coloring.limit.or(after.limit_hit().then_some(start));
        (start, state) = (end, after);
    }
    Ok(coloring)
}

fn by_any_state(language: &Language, text: &[u8]) -> Coloring<'static> {
    let mut coloring = Coloring { default: language.default_style(), tokens: Vec::new(), limit: None };
    let (mut start, mut state) = (0, AnyState::default());
    while start < text.len() {
        let (next, ()) = language.with_line(text, start, &mut state, |tokens| coloring.tokens.extend(tokens));
        coloring.limit = coloring.limit.or(state.limit_hit().then_some(start));
        start = next;
    }
    coloring
}

/// The arguments are a tokenizer's index and its two promises. Standard input has texts, each after its length
/// in four big-endian bytes. Each gets four parts in answer: a fault, the limit, and the two listings.
pub fn main(tokenizers: &[Tokenizer]) {
    let arguments: Vec<String> = env::args().collect();
    let tokenizer = tokenizers[arguments[1].parse::<usize>().expect("an index")];
    let promises = Promises { line_alone: arguments[2] == "true", whole_characters: arguments[3] == "true" };
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input).expect("texts");

    let (sender, answers) = mpsc::channel();
    let work = move || {
        let mut rest = &input[..];
        while let Some((length, after)) = rest.split_first_chunk() {
            let text;
            (text, rest) = after.split_at(u32::from_be_bytes(*length) as usize);
            let _ = sender.send(match tokenizer.color(text, promises) {
                Ok(colors) => {
                    let limit = colors.limit.map(|start| start.to_string()).unwrap_or_default();
                    [
                        String::new(),
                        limit,
                        tokenizer.editor_listing(text, &colors),
                        colors.listing(text, true),
                    ]
                }
                Err(fault) => [fault, String::new(), String::new(), String::new()],
            });
            // The next text may take the whole process down, so this answer must be out first.
            thread::park();
        }
    };
    let stack_bytes = if tokenizer.textmate.is_some() { TEXTMATE_STACK_BYTES } else { STACK_BYTES };
    let worker = thread::Builder::new().stack_size(stack_bytes).spawn(work).expect("a thread");
    loop {
        match answers.recv_timeout(PATIENCE) {
            Ok(parts) => println!("{}{SEPARATOR}", parts.join(&SEPARATOR.to_string())),
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                eprintln!("it hangs");
                process::exit(1);
            }
        }
        worker.thread().unpark();
    }
}
