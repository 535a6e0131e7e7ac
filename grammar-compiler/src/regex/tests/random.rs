//! Seeded regexes and subjects, over so few characters that they often match and often nearly do.

use crate::regex::Regex;

const ATOMS: &str = r"a a a b b c A 1 _ \. , \x20 é 𝐀 ab abc ba . . \w \d \s \S \W [ab] [bc] [^a] [^ab] [a-cé] [^,é] \p{L} [\p{Lu}1] (?:a|ab|b) (?:b|c|1|,|aa|_|ba|é)";
const ASSERTIONS: [&str; 7] = [r"\b", r"\b", r"\B", "^", "$", "$", r"\z"];
const COUNTS: [&str; 12] = ["?", "?", "?", "*", "*", "*", "+", "+", "{2}", "{0,2}", "{1,3}", "{2,}"];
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

    /// A regex of any kind, and the groups to ask for.
    pub fn regex(&mut self) -> (Regex, Vec<usize>) {
        loop {
            let (kind, depth) = (self.below(10), self.below(3) + 1);
            let source = self.alternatives(depth, kind == 0);
            let parsed = if kind == 0 { Regex::parse_end(&source) } else { Regex::parse(&source, kind == 1) };
            let Some(regex) = parsed.ok().filter(|_| source.len() < 90) else { continue };
            let wanted = (0..=regex.group_count()).filter(|_| kind > 6 && self.below(3) > 0).collect();
            return (if kind == 2 { regex.whole() } else { regex }, wanted);
        }
    }

    fn alternatives(&mut self, depth: usize, has_slots: bool) -> String {
        let branches = (0..self.pick(&[1, 1, 1, 2, 2, 4])).map(|_| {
            (0..self.pick(&[0, 1, 1, 2, 2, 2, 3, 3, 4]))
                .map(|_| self.item(depth, has_slots))
                .collect::<String>()
        });
        branches.collect::<Vec<_>>().join("|")
    }

    fn item(&mut self, depth: usize, has_slots: bool) -> String {
        let atom = match self.below(20) {
            0 | 1 => return self.pick(&ASSERTIONS).to_owned(),
            2 if has_slots => self.pick(&["$1", "$2", "[^$1]", "[a$2]"]).to_owned(),
            2 if self.below(2) == 0 => self.pick(&[r"\1", r"\1", r"\2"]).to_owned(),
            3..=8 if depth > 0 => {
                let open = self
                    .pick(&["(", "(", "(", "(", "(?:", "(?:", "(?>", "(?=", "(?!", "(?<=", "(?<!", "(?i:"]);
                format!("{open}{})", self.alternatives(depth - 1, has_slots))
            }
            _ => self.pick(&ATOMS.split(' ').collect::<Vec<_>>()).to_owned(),
        };
        if self.below(5) < 3 {
            atom
        } else {
            atom + self.pick(&COUNTS) + self.pick(&["", "", "", "", "?", "?", "+"])
        }
    }

    pub fn noise(&mut self, most_pieces: usize) -> Vec<u8> {
        (0..self.below(most_pieces + 1)).flat_map(|_| self.pick(&PIECES)).copied().collect()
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
