//! Reads a `.syn` file into its header, settings and keyword lists, without asking what they mean.

use std::path::Path;

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::syntax::Lexer;
use crate::diagnostics::{FileId, Problem, Span, Warning, limits};
use crate::model::Compilation;

/// DOS's end-of-file mark.
const END_OF_FILE: u8 = 0x1a;
const NO_BREAK_SPACE: char = '\u{a0}';
const SECTIONS: &str =
    "the sections are `[Syntax]`, `[Keywords 1]` to `[Keywords 6]` and `[Preprocessor keywords]`";
/// What marks a comment as one that generated code must repeat.
const CREDITS: [&str; 7] = ["copyright", "(c)", "©", "licen", "author", "contributed", "created by"];

#[derive(Debug, Default)]
pub(super) struct Document {
    pub(super) header: Option<(Lexer, Span)>,
    pub(super) settings: Vec<Setting>,
    /// `[Keywords 1]` to `[Keywords 6]`.
    pub(super) keywords: [Vec<Text>; 6],
    pub(super) preprocessor: Vec<Text>,
}

/// A `key = value` line of `[Syntax]`.
#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub(super) key: Text,
    pub(super) value: Text,
    pub(super) span: Span,
}

/// A piece of the file, trimmed of blanks.
#[derive(Clone, Debug)]
pub(super) struct Text {
    pub(super) text: String,
    pub(super) span: Span,
}

#[derive(Clone, Copy, Eq, PartialEq)]
enum Section {
    Syntax,
    Keywords(usize),
    Preprocessor,
    Unknown,
}

pub(super) fn document(path: &Path, bytes: &[u8], compilation: &mut Compilation) -> Option<Document> {
    let before_end = bytes.split(|&byte| byte == END_OF_FILE).next().unwrap_or_default();
    let unmarked = if str::from_utf8(before_end).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, encoding, is_malformed) = unmarked.decode(bytes);
    let text = text.split(char::from(END_OF_FILE)).next().unwrap_or_default();
    let file = compilation.sources.add(path, text.as_bytes().to_vec());
    if compilation.sources.get(file).line_number(text.len().saturating_sub(1)) > limits::TEXTPAD_LINES {
        let message = format!("`{}` is over the limit of {} lines", path.display(), limits::TEXTPAD_LINES);
        compilation.report(Problem::error(message).help("remove keywords, comments or empty lines"));
        return None;
    }
    if is_malformed && let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
        let message = format!("the file is marked as {} but is not valid in it", encoding.name());
        let problem = Problem::warning(Warning::IgnoredValue, message)
            .at(file.span(at..at + char::REPLACEMENT_CHARACTER.len_utf8()), "read as U+FFFD");
        compilation.report(problem.help("save the file as UTF-8"));
    }

    let mut start = 0;
    let lines: Vec<Text> = (text.split(['\r', '\n']))
        .filter_map(|line| {
            let trimmed = trim(file, start, line);
            start += line.len() + 1;
            (!trimmed.text.is_empty()).then_some(trimmed)
        })
        .collect();
    compilation.about.notices.push((file, notices(&lines)));
    let lines: Vec<Text> = lines.into_iter().filter(|line| !line.text.starts_with(';')).collect();

    if lines.iter().filter_map(|line| section_header(&line.text)).all(|section| section == Section::Unknown) {
        let place = lines.first().map_or(file.span(0..0), |line| line.span);
        let problem = Problem::error("this is not a grammar for TextPad: it has none of TextPad's sections");
        compilation.report(problem.at(place, "").help(format!("other programs use `.syn` too; {SECTIONS}")));
        return None;
    }
    if let Some(at) = first_no_break_space(text) {
        let problem = Problem::warning(Warning::NoBreakSpace, "no-break spaces (U+00A0) are read as blanks")
            .at(file.span(at..at + NO_BREAK_SPACE.len_utf8()), "this is the first");
        compilation.report(problem.help("replace them with spaces; they come from pasting a web page"));
    }

    let (mut document, mut section) = (Document::default(), None);
    for line in lines {
        if let Err(problem) = document.add(line, &mut section) {
            compilation.report(problem);
        }
    }
    Some(document)
}

impl Document {
    /// Files a line under its section, or says why it is skipped.
    fn add(&mut self, line: Text, section: &mut Option<Section>) -> Result<(), Problem> {
        let skipped = |why: &str| Problem::warning(Warning::IgnoredLine, why).at(line.span, "skipped");
        if let Some(next) = section_header(&line.text) {
            *section = Some(next);
            if next == Section::Unknown {
                let problem = Problem::warning(Warning::UnknownSection, "TextPad has no such section");
                return Err(problem.at(line.span, "its lines are skipped").help(SECTIONS));
            }
            return Ok(());
        }
        match *section {
            None => match (lexer(&line.text), self.header) {
                (Some(lexer), None) => self.header = Some((lexer, line.span)),
                (Some(_), Some((_, first))) => {
                    let problem = skipped("the lexer type is given twice").at(first, "this one counts");
                    return Err(problem.help("remove one of them"));
                }
                (None, _) => {
                    return Err(skipped("a line ahead of the sections is not a lexer type").help(
                        "write `C=1`, `HTML=1`, `PERL=1`, `LaTeX=1` or `TEXT=1`, or begin a comment with `;`",
                    ));
                }
            },
            Some(Section::Syntax) => {
                let Some((key, value)) = line.text.split_once('=') else {
                    return Err(skipped("a line of `[Syntax]` has no `=`")
                        .help("write `Key = value`, or begin a comment with `;`"));
                };
                let (file, start) = (line.span.file, line.span.range().start);
                let value = trim(file, start + key.len() + 1, value);
                self.settings.push(Setting { key: trim(file, start, key), value, span: line.span });
            }
            Some(Section::Unknown) => {}
            Some(_) if line.text.contains(is_blank) => {
                return Err(skipped("a keyword cannot hold a blank")
                    .help("give each keyword, and each comment, a line of its own"));
            }
            Some(Section::Keywords(index)) => self.keywords[index].push(line),
            Some(Section::Preprocessor) => self.preprocessor.push(line),
        }
        Ok(())
    }
}

fn section_header(line: &str) -> Option<Section> {
    let (name, after) = line.strip_prefix('[')?.split_once(']')?;
    let after = after.trim_start_matches(is_blank);
    if !name.starts_with(|first: char| first.is_ascii_alphabetic())
        || !(after.is_empty() || after.starts_with(';'))
    {
        return None;
    }
    let name = name.replace(is_blank, "").to_ascii_lowercase();
    let number = name.strip_prefix("keywords").or(name.strip_prefix("keyword")).map(str::as_bytes);
    Some(match (name.as_str(), number) {
        ("syntax", _) => Section::Syntax,
        ("preprocessorkeywords", _) => Section::Preprocessor,
        (_, Some(&[digit @ b'1'..=b'6'])) => Section::Keywords(usize::from(digit - b'1')),
        _ => Section::Unknown,
    })
}

fn lexer(line: &str) -> Option<Lexer> {
    let (name, value) = line.split_once('=')?;
    let lexer = match name.trim_matches(is_blank).to_ascii_lowercase().as_str() {
        "c" => Lexer::C,
        "html" => Lexer::Html,
        "perl" => Lexer::Perl,
        "latex" | "tex" => Lexer::Latex,
        "text" => Lexer::Text,
        _ => return None,
    };
    (value.trim_matches(is_blank) == "1").then_some(lexer)
}

/// The comments that open the file, if any of them gives credit, and later comment lines that do.
fn notices(lines: &[Text]) -> Vec<String> {
    let is_credit = |comment: &&str| {
        let comment = comment.to_ascii_lowercase();
        CREDITS.iter().any(|sign| comment.contains(sign))
    };
    fn comments(lines: &[Text]) -> impl Iterator<Item = &str> {
        let comments = lines.iter().filter(|line| line.text.starts_with(';'));
        comments.map(|line| line.text.trim_start_matches(';').trim_matches(is_blank))
    }
    let first_section = lines.iter().position(|line| section_header(&line.text).is_some());
    let (opening, rest) = lines.split_at(first_section.unwrap_or(lines.len()));
    let gives_credit = comments(opening).any(|comment| is_credit(&comment) || comment.contains(" by "));
    let opening = comments(opening).filter(|_| gives_credit);
    opening.chain(comments(rest).filter(is_credit)).map(str::to_owned).collect()
}

/// Those in the text of a comment do no harm.
fn first_no_break_space(text: &str) -> Option<usize> {
    let mut start = 0;
    text.split(['\r', '\n']).find_map(|line| {
        let content = line.trim_start_matches(is_blank);
        let checked = if content.starts_with(';') { &line[..line.len() - content.len()] } else { line };
        let found = checked.find(NO_BREAK_SPACE).map(|at| start + at);
        start += line.len() + 1;
        found
    })
}

/// `text` begins at `start` in the file.
fn trim(file: FileId, start: usize, text: &str) -> Text {
    let start = start + text.len() - text.trim_start_matches(is_blank).len();
    let text = text.trim_matches(is_blank);
    Text { text: text.to_owned(), span: file.span(start..start + text.len()) }
}

fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | NO_BREAK_SPACE)
}
