//! The info string of a fence.

use highlight_runtime::{Language, Languages};

/// What follows the backticks that open a code block in Markdown, which CommonMark calls the info string.
///
/// It reads the forms of GitHub, rustdoc, Pandoc and the common site generators:
///
/// ```
/// use rubricate::Fence;
///
/// for info in ["rust", "rust,ignore", "rust title=\"a.rs\"", "rust:a.rs", "{#example .rust}", "rust{1,3-5}"] {
///     assert_eq!(Fence::new(info).name(), "rust");
/// }
/// assert!(Fence::new("js {1,3-5}").marks(4));
/// ```
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Fence<'a> {
    info: &'a str,
}

impl<'a> Fence<'a> {
    /// The fence that has this info string, which may be empty.
    #[must_use]
    pub fn new(info: &'a str) -> Self {
        Self { info: info.trim() }
    }

    /// The name of the block's language as it is written, or `""` if the fence names none.
    #[must_use]
    pub fn name(self) -> &'a str {
        let mut words =
            self.info.split([' ', '\t', ',', ':', '{', '}', '[', '(']).filter(|word| !word.is_empty());
        let name = if self.info.starts_with('{') {
            // Pandoc has attributes here, of which the first class is the language. R Markdown has a bare name.
            let class = words.clone().find(|word| word.starts_with('.'));
            class.or_else(|| words.next().filter(|word| word.starts_with(char::is_alphabetic)))
        } else {
            words.next()
        };
        let name = name.unwrap_or_default().trim_start_matches('.');
        name.strip_prefix("language-").unwrap_or(name)
    }

    /// The one of `languages` that has the fence's [name](Self::name) as its name, alias or file extension.
    #[must_use]
    pub fn language(self, languages: Languages<'_>) -> Option<&Language> {
        languages.by_name(self.name())
    }

    /// Whether a list in braces, such as `{1,3-5}`, has this line of the block. Lines count from 1.
    #[must_use]
    pub fn marks(self, line: usize) -> bool {
        self.marked_ranges().any(|(first, last)| (first..=last).contains(&line))
    }

    pub(super) fn marks_any_line(self) -> bool {
        self.marked_ranges().next().is_some()
    }

    fn marked_ranges(self) -> impl Iterator<Item = (usize, usize)> {
        let lists = self.info.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        lists.flat_map(|list| list.split(',')).filter_map(|item| {
            let (first, last) = item.split_once('-').unwrap_or((item, item));
            Some((first.trim().parse().ok()?, last.trim().parse().ok()?))
        })
    }
}
