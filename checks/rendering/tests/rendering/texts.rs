//! Random texts and tokens.

use fastrand::Rng;
use highlight_runtime::{AnyStyle, Attributes, Color, Kind, Look, Token};

/// Runs a test with each of some seeds, and names the one that fails.
pub fn for_each_seed(count: u64, test: impl Fn(&mut Rng) + std::panic::RefUnwindSafe) {
    for seed in 0..count {
        let outcome = std::panic::catch_unwind(|| test(&mut Rng::with_seed(seed)));
        assert!(outcome.is_ok(), "seed {seed} fails");
    }
}

const CODE: &str = "int|end|/*|*/|//|\"|'|\\|#|>|=|{|}|; |<<E|E|$x|OpName|%1|42|é|語|😀| | |\t|\n|\n|\n|\n";
const HARMFUL: [&[u8]; 16] = [
    b"\x1b[2J",
    b"\x1b]0;x\x07",
    b"\0",
    b"\x7f",
    b"\r",
    b"\r\n",
    b"\xc2\x9b",
    b"\x9b",
    b"\xff",
    b"\xe2\x82",
    b"\xf0\x9f\x98",
    b"\xed\xa0\x80",
    b"\xef\xbb\xbf",
    b"</span>",
    b"&lt;",
    b"<script>",
];

/// Valid UTF-8 with LF line endings. Now and then a line is longer than any buffer.
pub fn clean(rng: &mut Rng) -> String {
    let pieces: Vec<&str> = CODE.split('|').collect();
    let piece = |rng: &mut Rng| match rng.usize(..400) {
        0 => rng.choice(["x", "é", "a "]).unwrap().repeat(rng.usize(..5000)),
        _ => pieces[rng.usize(..pieces.len())].to_owned(),
    };
    (0..rng.usize(..80)).map(|_| piece(rng)).collect()
}

/// A clean text with harmful bytes put in anywhere, even inside characters.
pub fn dirty(rng: &mut Rng) -> Vec<u8> {
    let mut text = clean(rng).into_bytes();
    for _ in 0..rng.usize(..12) {
        let at = rng.usize(..=text.len());
        let bytes = if rng.bool() { rng.choice(HARMFUL).unwrap().to_vec() } else { vec![rng.u8(..)] };
        text.splice(at..at, bytes);
    }
    text
}

/// The look with the longest markup.
pub const LOUD: Look = Look::PLAIN
    .color(Color::Rgb(255, 254, 253))
    .on(Color::Rgb(100, 101, 102))
    .with(Attributes::BOLD)
    .with(Attributes::ITALIC)
    .with(Attributes::UNDERLINE)
    .with(Attributes::BLINK)
    .with(Attributes::REVERSE);

pub const PLAIN: AnyStyle<'static> = AnyStyle::new("plain", None);

/// Tokens in order, with edges anywhere. Some are empty, and the last may go past the end.
pub fn tokens(rng: &mut Rng, length: usize) -> Vec<Token<AnyStyle<'static>>> {
    let styles = [PLAIN, AnyStyle::new("loud", Some(LOUD)), AnyStyle::new("bare", Some(Look::PLAIN))];
    let kinds = [Kind::Text, Kind::Comment, *rng.choice(Kind::ALL).unwrap()];
    let (mut tokens, mut end) = (Vec::new(), 0);
    while end < length {
        let start = end + rng.usize(..3) * rng.usize(..3);
        let longest = if rng.bool() { 4 } else { 8 + length / 4 };
        end = start + rng.usize(..longest);
        tokens.push(Token::new(start..end, rng.choice(styles).unwrap(), rng.choice(kinds).unwrap()));
    }
    tokens
}
