//! The `name` or `contentName` of a rule: scopes with a space between, which may take text from groups.

use std::borrow::Cow;

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub(super) struct Name {
    written: String,
    /// Empty unless it refers to a group.
    parts: Vec<Part>,
}

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub(super) enum Part {
    Text(String),
    /// `$1`, `${1:/downcase}` or `${1:/upcase}`.
    Group {
        number: usize,
        case: Case,
        written: String,
    },
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) enum Case {
    Same,
    Lower,
    Upper,
}

impl Name {
    /// A name in which `$` means nothing.
    pub(super) fn plain(text: &str) -> Self {
        Self { written: text.to_owned(), parts: Vec::new() }
    }

    pub(super) fn parse(text: &str) -> Self {
        let (mut parts, mut taken) = (Vec::new(), 0);
        for (dollar, _) in text.match_indices('$') {
            if let Some((number, case, length)) = reference(&text[dollar..]) {
                parts.push(Part::Text(text[taken..dollar].to_owned()));
                taken = dollar + length;
                parts.push(Part::Group { number, case, written: text[dollar..taken].to_owned() });
            }
        }
        if !parts.is_empty() {
            parts.push(Part::Text(text[taken..].to_owned()));
            parts.retain(|part| !matches!(part, Part::Text(text) if text.is_empty()));
        }
        Self { written: text.to_owned(), parts }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.written
    }

    /// Its texts and references, or nothing if it has no reference.
    pub(super) fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The same name for a regex with so many groups. A reference beyond the last stays as it is written.
    pub(super) fn within(&self, group_count: usize) -> Self {
        let settle = |part: &Part| match part {
            Part::Group { number, written, .. } if *number > group_count => Part::Text(written.clone()),
            part => part.clone(),
        };
        let mut parts: Vec<Part> = self.parts.iter().map(settle).collect();
        if parts.iter().all(|part| matches!(part, Part::Text(_))) {
            parts.clear();
        }
        Self { written: self.written.clone(), parts }
    }

    /// The groups that it refers to.
    pub(super) fn groups(&self) -> impl Iterator<Item = usize> {
        self.parts
            .iter()
            .filter_map(|part| if let Part::Group { number, .. } = part { Some(*number) } else { None })
    }

    /// The name with each reference filled in. `group` gives a group's text, or `None` if the regex has no such group.
    pub(super) fn expand<'t>(&self, group: impl Fn(usize) -> Option<&'t [u8]>) -> Cow<'_, str> {
        if self.parts.is_empty() {
            return Cow::Borrowed(&self.written);
        }
        let mut name = String::new();
        for part in &self.parts {
            match part {
                Part::Text(text) => name.push_str(text),
                Part::Group { number, case, written } => match group(*number).map(String::from_utf8_lossy) {
                    Some(text) => case.append(text.trim_start_matches('.'), &mut name),
                    None => name.push_str(written),
                },
            }
        }
        Cow::Owned(name)
    }
}

impl Case {
    fn append(self, text: &str, name: &mut String) {
        match self {
            Self::Same => name.push_str(text),
            Self::Lower => name.extend(text.chars().flat_map(char::to_lowercase)),
            Self::Upper => name.extend(text.chars().flat_map(char::to_uppercase)),
        }
    }
}

/// The group, the case and the length of the reference that `text` starts with.
fn reference(text: &str) -> Option<(usize, Case, usize)> {
    let is_braced = text.starts_with("${");
    let digits = &text[1 + usize::from(is_braced)..];
    let rest = digits.trim_start_matches(|character: char| character.is_ascii_digit());
    let number = digits[..digits.len() - rest.len()].parse().ok()?;
    let endings: &[_] = if is_braced {
        &[(":/downcase}", Case::Lower), (":/upcase}", Case::Upper)]
    } else {
        &[("", Case::Same)]
    };
    endings
        .iter()
        .find_map(|&(ending, case)| Some((number, case, text.len() - rest.strip_prefix(ending)?.len())))
}
