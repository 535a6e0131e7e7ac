//! Seeded regexes and subjects, over so few characters that they often match and often nearly do.

use crate::regex::Regex;

/// What random regexes are made of. Each field is a list with a space between its items.
struct Vocabulary {
    atoms: &'static str,
    assertions: &'static str,
    references: &'static str,
    openers: &'static str,
    counts: &'static str,
}

const JAVA: Vocabulary = Vocabulary {
    atoms: r"a a a b b c A 1 _ \. , \x20 é 𝐀 ab abc ba . . \w \d \s \S \W [ab] [bc] [^a] [^ab] [a-cé] [^,é] \p{L} [\p{Lu}1] (?:a|ab|b) (?:b|c|1|,|aa|_|ba|é)",
    assertions: r"\b \b \B ^ $ $ \z",
    references: r"\1 \1 \2",
    openers: "( ( ( ( (?: (?: (?> (?= (?! (?<= (?<! (?i:",
    counts: "? ? ? * * * + + {2} {0,2} {1,3} {2,}",
};
const JAVA_WITH_SLOTS: Vocabulary = Vocabulary { references: "$1 $2 [^$1] [a$2]", ..JAVA };

const ONIGURUMA: Vocabulary = Vocabulary {
    atoms: r"a a a a b b b c A 1 _ \. , \x20 é 𝐀 ab abc ba . . \w \d \s \S \W [ab] [bc] [^a] [^ab] [a-cé] [^,é] \p{L} [\p{Lu}1] (?:a|ab|b) (?:b|c|1|,|aa|_|ba|é) \n \h [[:alpha:]] [^[:upper:]] [\w&&[^b]] (?:c|\R) (?~ab) (?m:.) É",
    assertions: r"\b \b \b \B ^ ^ $ $ $ \z \Z \A \G \G \K (?i)",
    references: r"\1 \1 \2 \k<n> \g<1> \g<1> \g<2> \g<n> \g<0> (?(1)a|b)",
    openers: "( ( ( ( ( (?<n> (?: (?: (?: (?> (?= (?! (?<= (?<= (?<! (?i:",
    counts: "? ? ? ? * * * * + + + {2} {,2} {1,3} {2,}",
};
const ONIGURUMA_WITH_SLOTS: Vocabulary =
    Vocabulary { references: r"\1 \1 \2 \0 (\1) (?x:\1) (?i:\2) [^\1] [a\2] a{\1}", ..ONIGURUMA };

/// Pieces of Oniguruma's syntax. In a random order they mostly make no valid regex.
const FRAGMENTS: &str = r"a a b 1 2 , - - & && : ^ $ . | ? * + { } {1} {2,1} {,} ( ( ( ) ) ) ) (? (?: (?<= (?<! (?= (?<n> (?i) (?x) (?# # \x20 [ [ [ [^ ] ] ] ] [:alpha:] [:^digit:] [: :] \ \d \w \b \1 \10 \x \x61 \xC3 \xA9 \u0061 \x{ \p{ \p{L} \k \g <n> <1> \c \z é";

const PIECES: [&[u8]; 20] = [
    b"a",
    b"a",
    b"a",
    b"b",
    b"b",
    b"ab",
    b"c",
    b"A",
    b"1",
    b"_",
    b".",
    b",",
    b" ",
    b"\r",
    b"\xC3\xA9",
    b"\xF0\x9D\x90\x80",
    b"\xCC\x81",
    b"\xE2\x80\xA8",
    b"\x80",
    b"\xE2\x80",
];

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn word(&mut self, list: &'static str) -> &'static str {
        self.pick(&list.split(' ').collect::<Vec<_>>())
    }

    /// A Java regex of any kind, and the groups to ask for.
    pub fn regex(&mut self) -> (Regex, Vec<usize>) {
        loop {
            let kind = self.below(10);
            let source = self.source(if kind == 0 { &JAVA_WITH_SLOTS } else { &JAVA });
            let parsed = if kind == 0 { Regex::parse_end(&source) } else { Regex::parse(&source, kind == 1) };
            let Ok(regex) = parsed else { continue };
            let wanted = (0..=regex.group_count()).filter(|_| kind > 6 && self.below(3) > 0).collect();
            return (if kind == 2 { regex.whole() } else { regex }, wanted);
        }
    }

    /// A valid Oniguruma regex, of which some have slots, and the groups to ask for.
    pub fn oniguruma(&mut self) -> (Regex, Vec<usize>) {
        loop {
            let has_slots = self.below(6) == 0;
            let source = self.source(if has_slots { &ONIGURUMA_WITH_SLOTS } else { &ONIGURUMA });
            let parsed =
                if has_slots { Regex::oniguruma_with_slots(&source) } else { Regex::oniguruma(&source) };
            let Ok(regex) = parsed else { continue };
            let wants_groups = self.below(2) == 0;
            let wanted = (0..=regex.group_count()).filter(|_| wants_groups && self.below(3) > 0).collect();
            return (regex, wanted);
        }
    }

    /// Text that may or may not be an Oniguruma regex.
    pub fn oniguruma_source(&mut self) -> String {
        if self.below(4) == 0 {
            return self.source(&ONIGURUMA);
        }
        let source: String = (0..=self.below(7)).map(|_| self.word(FRAGMENTS)).collect();
        source.replace(r"\x20", " ")
    }

    fn source(&mut self, vocabulary: &Vocabulary) -> String {
        loop {
            let depth = self.below(3) + 1;
            let source = self.alternatives(depth, vocabulary);
            if source.len() < 90 {
                return source;
            }
        }
    }

    fn alternatives(&mut self, depth: usize, vocabulary: &Vocabulary) -> String {
        let branches = (0..self.pick(&[1, 1, 1, 2, 2, 4])).map(|_| {
            (0..self.pick(&[0, 1, 1, 2, 2, 2, 3, 3, 4]))
                .map(|_| self.item(depth, vocabulary))
                .collect::<String>()
        });
        branches.collect::<Vec<_>>().join("|")
    }

    fn item(&mut self, depth: usize, vocabulary: &Vocabulary) -> String {
        let atom = match self.below(20) {
            0 | 1 => return self.word(vocabulary.assertions).to_owned(),
            2 => self.word(vocabulary.references).to_owned(),
            3..=8 if depth > 0 => {
                format!("{}{})", self.word(vocabulary.openers), self.alternatives(depth - 1, vocabulary))
            }
            _ => self.word(vocabulary.atoms).to_owned(),
        };
        if self.below(5) < 3 {
            atom
        } else {
            atom + self.word(vocabulary.counts) + self.pick(&["", "", "", "", "?", "?", "+"])
        }
    }

    pub fn noise(&mut self, most_pieces: usize) -> Vec<u8> {
        (0..self.below(most_pieces + 1)).flat_map(|_| self.pick(&PIECES)).copied().collect()
    }

    /// Like [`Random::subject`], but often with other text before it, since an Oniguruma regex sees the whole line.
    /// Also gives the offset after that text.
    pub fn line(&mut self, regex: &Regex) -> (Vec<u8>, usize) {
        let before = if self.below(2) == 0 { self.noise(3) } else { Vec::new() };
        ([&before[..], &self.subject(regex)].concat(), before.len())
    }

    /// Text that `regex` matches, nearly matches or has nothing to do with.
    pub fn subject(&mut self, regex: &Regex) -> Vec<u8> {
        let mut sample = || regex.sample(&mut |bound| self.below(bound)).into_bytes();
        let (mut text, other) = (sample(), sample());
        let place = self.below(text.len() + 1);
        match self.below(8) {
            0 => {}
            1 => text.extend(other),
            2 => text.truncate(place),
            3 => drop(text.splice(place..place, self.noise(1))),
            4 => drop(text.splice(place.., other)),
            5 => text.extend(self.noise(3)),
            _ => text = self.noise(8),
        }
        text
    }
}
