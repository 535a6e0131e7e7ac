//! Finding a language by name, file name or first line.

use core::ops::Deref;
use core::slice;

use crate::Language;
use crate::support::detect;

/// Some languages to choose among. `include_grammars!` defines one, called `LANGUAGES`.
///
/// In a language's globs, `*` is any text, `?` any character, `[a-z]` and `[!a-z]` one character of a set,
/// `*([a-z])` any number of those, and `\` makes the next character literal. The compiler writes out the
/// choices of jEdit's `{a,b}` and of Midnight Commander's regexes. ASCII case counts only to break a tie, as
/// between `*.c` and `*.C`; after that the earlier language wins.
#[derive(Clone, Copy, Debug)]
pub struct Languages<'a>(&'a [&'a Language]);

impl<'a> Languages<'a> {
    /// A list of your own, such as `Languages::new(&[&c::LANGUAGE, &lua::LANGUAGE])`.
    #[must_use]
    pub const fn new(languages: &'a [&'a Language]) -> Self {
        Self(languages)
    }

    /// The language that has this name, else this alias, else this file extension, in any ASCII case.
    /// So it knows both `rust` and `rs`, as the fences of Markdown need.
    #[must_use]
    pub fn by_name(&self, name: &str) -> Option<&'a Language> {
        detect::best(self.0, |language| {
            detect::rank_name(language.name(), language.aliases(), language.file_globs(), name)
        })
        .copied()
    }

    /// The language with the most specific glob for a file's name or path.
    #[must_use]
    pub fn by_file_name(&self, path: impl AsRef<[u8]>) -> Option<&'a Language> {
        self.choose(Some(path.as_ref()), None)
    }

    /// The language with the most specific glob for the first line of `text`, less any byte-order mark.
    #[must_use]
    pub fn by_first_line(&self, text: impl AsRef<[u8]>) -> Option<&'a Language> {
        self.choose(None, Some(text.as_ref()))
    }

    /// The language of a file: by its name, else by its first line, which also decides among several that
    /// claim the name.
    #[must_use]
    pub fn detect(&self, path: impl AsRef<[u8]>, text: impl AsRef<[u8]>) -> Option<&'a Language> {
        self.choose(Some(path.as_ref()), Some(text.as_ref()))
    }

    fn choose(&self, path: Option<&[u8]>, text: Option<&[u8]>) -> Option<&'a Language> {
        detect::best(self.0, |language| {
            detect::rank_file(language.file_globs(), language.first_line_globs(), path, text)
        })
        .copied()
    }
}

impl<'a> Deref for Languages<'a> {
    type Target = [&'a Language];

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl<'a> IntoIterator for Languages<'a> {
    type Item = &'a Language;
    type IntoIter = core::iter::Copied<slice::Iter<'a, &'a Language>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter().copied()
    }
}
