//! The editors' patterns for file names and first lines, turned into globs that have no alternatives.

use crate::regex::Regex;

/// A pattern as it was written.
#[derive(Clone, Debug)]
pub(super) enum Pattern {
    /// A jEdit glob, which must match the whole name or line.
    Jedit(String),
    /// A Midnight Commander regex, which may match anywhere in a path.
    McPath(String),
    /// A Midnight Commander regex, which may match anywhere in a first line.
    McLine(String),
    /// A glob of VS Code's, in which `**` stands for any folders.
    VsCode(String),
}

impl Pattern {
    pub(super) fn source(&self) -> &str {
        let (Self::Jedit(source) | Self::McPath(source) | Self::McLine(source) | Self::VsCode(source)) = self;
        source
    }

    /// Globs that together match what the pattern does, or the reason why globs cannot express it.
    pub(super) fn globs(&self) -> Result<Vec<String>, String> {
        let regex = match self {
            Self::Jedit(glob) => {
                glob.strip_prefix("(re)").map_or_else(|| jedit_regex(glob), |regex| Ok(regex.to_owned()))?
            }
            Self::VsCode(glob) => {
                // A glob with no slash is shown only the file's name, and `*` in ours crosses folders.
                let name = glob.strip_prefix("**/").filter(|name| !name.contains('/'));
                jedit_regex(
                    &name.unwrap_or(glob).replace("/**/", "/*").replace("**", "*").replace("[!", "[^"),
                )?
            }
            Self::McPath(regex) | Self::McLine(regex) => format!(".*(?:{regex}).*"),
        };
        let regex = Regex::parse(&regex, false).map_err(|error| error.to_string())?;
        let mut globs = regex.to_globs().map_err(|lack| format!("it has {lack}"))?;
        if let Self::McPath(_) = self {
            // mc's paths are absolute, so the usual `..*` can always match the leading slash.
            globs
                .iter_mut()
                .filter(|glob| glob.starts_with("*?*"))
                .for_each(|glob| glob.replace_range(..2, ""));
            // An entry for every file, or for none, says nothing about a language.
            globs.retain(|glob| !matches!(glob.as_str(), "" | "*"));
        }
        Ok(globs)
    }
}

/// The glob that matches only `text`.
pub(super) fn literal_glob(text: &str) -> String {
    let mut glob = String::new();
    for character in text.chars() {
        glob.extend(matches!(character, '*' | '?' | '[' | '(' | '\\').then_some('\\'));
        glob.push(character);
    }
    glob
}

fn jedit_regex(glob: &str) -> Result<String, String> {
    let mut regex = String::new();
    // For each open brace, whether it is `{!`.
    let mut negated = Vec::new();
    let mut characters = glob.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\\' => regex.extend(['\\', characters.next().unwrap_or('\\')]),
            '.' | '+' | '(' | ')' => regex.extend(['\\', character]),
            '*' => regex.push_str(".*"),
            '?' => regex.push('.'),
            '{' => {
                let not = characters.next_if_eq(&'!').is_some();
                regex.push_str(if not { "(?!" } else { "(?:" });
                negated.push(not);
            }
            ',' if !negated.is_empty() => regex.push('|'),
            '}' => regex.push_str(match negated.pop() {
                Some(true) => ").*",
                Some(false) => ")",
                None => "\\}",
            }),
            _ => regex.push(character),
        }
    }
    if negated.is_empty() { Ok(regex) } else { Err("a `{` is not closed".to_owned()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn globs(pattern: fn(String) -> Pattern, source: &str) -> Vec<String> {
        pattern(source.to_owned()).globs().unwrap()
    }

    #[test]
    fn choices_are_written_out() {
        assert_eq!(
            globs(Pattern::Jedit, "*.{cu,c++,p{[lm],od}}"),
            ["*.cu", "*.c++", "*.pl", "*.pm", "*.pod"]
        );
        assert_eq!(globs(Pattern::Jedit, "<\\?x?[0-9]*"), ["<\\?x?[0-9]*"]);
        assert_eq!(globs(Pattern::Jedit, "(re)a +[^a-z]"), ["a *([ ])[!a-z]"]);
        assert_eq!(globs(Pattern::McPath, r"..*\.((?i:ya?ml)|C)$"), ["*.yml", "*.yaml", "*.C"]);
        assert_eq!(globs(Pattern::McPath, r"^$|.*"), [""; 0]);
    }

    #[test]
    fn assertions_narrow_what_follows() {
        assert_eq!(globs(Pattern::Jedit, "{!ab}"), ["", "[!a]*", "a", "a[!b]*"]);
        assert_eq!(globs(Pattern::McLine, r"^#!.*/node\b"), ["#!*/node", "#!*/node[!0-9A-Z_a-z]*"]);
    }

    #[test]
    fn what_globs_cannot_say_is_refused() {
        for source in ["{a", "[a", "(re)(ab)*", "(re)(a)\\1", "(re)(a|b){200}", "(re)a{99999}", "(re)[à-ÿ]"]
        {
            assert!(Pattern::Jedit(source.to_owned()).globs().is_err(), "{source}");
        }
    }
}
