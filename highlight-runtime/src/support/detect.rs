//! What a language says about itself, and how well that fits a name or a file. The compiler ranks the
//! grammars of installed editors with the same functions.

use crate::utf8;

/// The constant facts of a `Language`, which has a method for each.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the methods of `Language` describe them")]
pub struct About {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub file_globs: &'static [&'static str],
    pub first_line_globs: &'static [&'static str],
    pub line_comment: Option<&'static str>,
    pub block_comment: Option<(&'static str, &'static str)>,
    /// Whether the scanner colours a line that ends in CRLF as one that ends in LF. If not, it must take a
    /// cursor that ends one byte past the text, and read that byte as LF.
    pub knows_crlf: bool,
}

/// Globs see this many bytes: the start of a first line, or the end of a path.
const LONGEST: usize = 255;

/// The first of the candidates that rank highest.
pub fn best<T, R: Ord>(candidates: &[T], rank: impl Fn(&T) -> Option<R>) -> Option<&T> {
    let ranked = candidates.iter().rev().filter_map(|candidate| Some((rank(candidate)?, candidate)));
    ranked.max_by(|one, other| one.0.cmp(&other.0)).map(|(_, candidate)| candidate)
}

/// How well a language answers to `wanted`, if at all.
pub fn rank_name<S: AsRef<str>>(
    name: &str,
    aliases: &[S],
    file_globs: &[S],
    wanted: &str,
) -> Option<impl Ord + use<S>> {
    let rank = |rank: u8, name: &str| name.eq_ignore_ascii_case(wanted).then_some((rank, name == wanted));
    let aliases = aliases.iter().filter_map(|alias| rank(1, alias.as_ref()));
    let extensions = file_globs.iter().filter_map(|glob| rank(0, glob.as_ref().strip_prefix("*.")?));
    aliases.chain(extensions).chain(rank(2, name)).max()
}

/// How well a language fits a file, if at all. As in jEdit, a whole name counts most, then a fit of both name
/// and first line, then the more specific glob.
pub fn rank_file<S: AsRef<str>>(
    file_globs: &[S],
    first_line_globs: &[S],
    path: Option<&[u8]>,
    text: Option<&[u8]>,
) -> Option<impl Ord + use<S>> {
    let best_fit =
        |globs: &[S], subject: &[u8]| globs.iter().filter_map(|glob| fit(glob.as_ref(), subject)).max();
    let by_name = path.and_then(|path| {
        let path = path.get(path.len().saturating_sub(LONGEST)..)?;
        let name = path.rsplit(|&byte| byte == b'/' || byte == b'\\').next()?;
        // Only a glob that names a folder sees the folders, or `Makefile*` would claim all of `Makefiles/`.
        let subject = |glob: &str| if glob.as_bytes().contains(&b'/') { path } else { name };
        file_globs.iter().filter_map(|glob| fit(glob.as_ref(), subject(glob.as_ref()))).max()
    });
    let by_line = text.and_then(|text| {
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let line =
            text.get(..LONGEST).unwrap_or(text).split(|&byte| byte == b'\n' || byte == b'\r').next()?;
        best_fit(first_line_globs, line)
    });
    by_name.or(by_line)?;
    Some((by_name.map(|fit| fit.whole), by_line.is_some(), by_name, by_line))
}

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
struct Fit {
    /// Whether the glob has no wildcard.
    whole: bool,
    literals: usize,
    same_case: bool,
}

fn fit(glob: &str, subject: &[u8]) -> Option<Fit> {
    let items = Items(glob.as_bytes());
    if !matches(items.clone(), subject, true) {
        return None;
    }
    let literals = items.clone().filter(|item| matches!(item.0, Atom::Byte(_))).count();
    Some(Fit {
        whole: literals == items.clone().count(),
        literals,
        same_case: matches(items, subject, false),
    })
}

/// Keeps the set of offsets that the items so far can reach, so that no glob takes more than linear time.
fn matches(items: Items<'_>, subject: &[u8], ignore_case: bool) -> bool {
    let mut reached = [false; LONGEST + 1];
    reached[0] = true;
    for (atom, repeats) in items {
        // Whether the atom took the bytes before this offset, and whether it can take more after it.
        let (mut taken, mut any) = (false, false);
        for (at, slot) in reached.iter_mut().enumerate().take(subject.len() + 1) {
            let byte = subject.get(at).copied();
            if taken && !matches!(atom, Atom::Byte(_)) && byte.is_some_and(utf8::is_continuation) {
                *slot = false;
                continue;
            }
            let ready = *slot || (repeats && taken);
            *slot = if repeats { ready } else { taken };
            taken = ready && byte.is_some_and(|byte| atom.accepts(byte, ignore_case));
            any |= *slot;
        }
        if !any {
            return false;
        }
    }
    reached.get(subject.len()) == Some(&true)
}

#[derive(Clone, Copy)]
enum Atom<'a> {
    Byte(u8),
    /// One character that is in the list, which is ASCII, or that is not.
    Set {
        list: &'a [u8],
        negated: bool,
    },
}

impl Atom<'_> {
    const ANY: Self = Self::Set { list: b"", negated: true };

    fn accepts(self, byte: u8, ignore_case: bool) -> bool {
        let other = if ignore_case && byte.is_ascii_alphabetic() { byte ^ 0x20 } else { byte };
        match self {
            Self::Byte(own) => own == byte || own == other,
            Self::Set { list, negated } => (is_listed(list, byte) || is_listed(list, other)) != negated,
        }
    }
}

fn is_listed(mut list: &[u8], byte: u8) -> bool {
    while let Some((low, rest)) = literal(list) {
        let high;
        (high, list) = rest.strip_prefix(b"-").and_then(literal).unwrap_or((low, rest));
        if (low..=high).contains(&byte) {
            return true;
        }
    }
    false
}

/// The first byte, less its backslash, and what follows.
fn literal(glob: &[u8]) -> Option<(u8, &[u8])> {
    match glob {
        [b'\\', byte, rest @ ..] | [byte, rest @ ..] => Some((*byte, rest)),
        [] => None,
    }
}

/// The atoms of a glob, and whether each repeats.
#[derive(Clone)]
struct Items<'a>(&'a [u8]);

impl<'a> Iterator for Items<'a> {
    type Item = (Atom<'a>, bool);

    fn next(&mut self) -> Option<Self::Item> {
        let (item, rest) = match self.0 {
            [b'*', b'(', b'[', rest @ ..] => {
                set(rest).and_then(|(set, rest)| Some(((set, true), rest.get(1..)?)))?
            }
            [b'*', rest @ ..] => ((Atom::ANY, true), rest),
            [b'?', rest @ ..] => ((Atom::ANY, false), rest),
            [b'[', rest @ ..] => set(rest).map(|(set, rest)| ((set, false), rest))?,
            glob => literal(glob).map(|(byte, rest)| ((Atom::Byte(byte), false), rest))?,
        };
        self.0 = rest;
        Some(item)
    }
}

/// The set after a `[`, and what follows its `]`.
fn set(glob: &[u8]) -> Option<(Atom<'_>, &[u8])> {
    let (negated, glob) = glob.strip_prefix(b"!").map_or((false, glob), |rest| (true, rest));
    let mut rest = glob;
    while rest.first() != Some(&b']') {
        rest = literal(rest)?.1;
    }
    Some((Atom::Set { list: glob.get(..glob.len() - rest.len())?, negated }, rest.get(1..)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn globs_match_whole_subjects() {
        for (glob, yes, no) in [
            ("*.cu", "a.b.CU", "a.cuh"),
            ("a?c", "aéc", "aééc"),
            ("a??c", "aébc", "aéc"),
            ("é*", "éa", "èa"),
            ("*.[a-c\\]]", "x.]", "x.d"),
            ("[!a-z]", "é", "Q"),
            ("#!*([ \t])/*sh", "#! \t/bin/sh", "#!x/bin/sh"),
            ("a*([0-9])", "a", "a1b"),
            ("\\*\\?", "*?", "ab"),
            ("", "", "a"),
        ] {
            assert!(fit(glob, yes.as_bytes()).is_some(), "{glob} on {yes}");
            assert!(fit(glob, no.as_bytes()).is_none(), "{glob} on {no}");
        }
    }

    #[test]
    fn the_more_specific_language_wins() {
        let languages: [(&[&str], &[&str]); 7] = [
            (&["*.C"], &[]),
            (&["*.c"], &[]),
            (&["*.xml", "*.txt"], &["<\\?xml*"]),
            (&["*.xml"], &["*<project*"]),
            (&["CMakeLists.txt", "Make*"], &[]),
            (&["*/debian/rules"], &[]),
            (&[], &["#!*sh"]),
        ];
        let choose = |path: &str, text: &str| {
            let rank = |&index: &usize| {
                rank_file(
                    languages[index].0,
                    languages[index].1,
                    Some(path.as_bytes()),
                    Some(text.as_bytes()),
                )
            };
            best(&[0, 1, 2, 3, 4, 5, 6], rank).copied()
        };
        assert_eq!(choose("a.C", ""), Some(0));
        assert_eq!(choose("src/a.c", "#!/bin/sh"), Some(1));
        assert_eq!(choose("a.xml", ""), Some(2));
        assert_eq!(choose("a.xml", "<project>"), Some(3));
        assert_eq!(choose("x\\CMakeLists.txt", "<?xml"), Some(4));
        assert_eq!(choose("/src/debian/rules", ""), Some(5));
        assert_eq!(choose("run", "\u{feff}#!/bin/sh\r\necho"), Some(6));
        assert_eq!(choose("Makefiles/notes", ""), None);
        assert_eq!(choose(&("x".repeat(1000) + ".c"), &"y".repeat(1000)), Some(1));
    }
}
