//! Reads a grammar's directives into a tree that keeps what was written, and where.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::sync::Arc;

use super::color::{self, Colors};
use super::words::{self, Word};
use crate::diagnostics::{FileId, Problem, Span, Warning, limits};
use crate::model::Compilation;
use crate::scan::ByteSet;

const KEYWORD_FORM: &str = "write `keyword [whole|wholeleft|wholeright] [linestart] PATTERN [COLOURS]`";
const CONTEXT_FORM: &str = "write `context [exclusive] [whole|wholeleft|wholeright] [linestart] OPENER [linestart] CLOSER [COLOURS]`";
const DIRECTIVES: [&str; 8] =
    ["context", "keyword", "wholechars", "caseinsensitive", "define", "spellcheck", "file", "include"];
const OPTIONS: [&str; 5] = ["exclusive", "whole", "wholeleft", "wholeright", "linestart"];

#[derive(Debug, Default)]
pub(super) struct Tree {
    /// The first is the default one.
    pub(super) contexts: Vec<Context>,
    pub(super) ignore_case: bool,
    pub(super) spellcheck: bool,
}

#[derive(Debug)]
pub(super) struct Context {
    pub(super) span: Span,
    pub(super) exclusive: bool,
    /// The opener and the closer.
    pub(super) delimiters: Option<[Pattern; 2]>,
    pub(super) colors: Colors,
    pub(super) keywords: Vec<Keyword>,
}

#[derive(Debug)]
pub(super) struct Keyword {
    pub(super) span: Span,
    pub(super) pattern: Pattern,
    pub(super) colors: Colors,
}

#[derive(Debug)]
pub(super) struct Pattern {
    pub(super) word: Word,
    pub(super) line_start: bool,
    /// The word bytes that may not come before it, and after it.
    pub(super) whole: [Option<ByteSet>; 2],
}

/// Gives no tree after an error, but reads on to report the others.
pub(super) fn read(file: FileId, compilation: &mut Compilation) -> Option<Tree> {
    let source = Arc::clone(compilation.sources.get(file));
    let word_bytes = ByteSet::matching(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let mut reader = Reader {
        compilation,
        tree: Tree::default(),
        word_bytes: [word_bytes; 2],
        macros: BTreeMap::new(),
        words: VecDeque::new(),
        line: file.span(0..0),
        started: false,
        wildcards: 0,
    };
    let (mut directives, mut errors, mut pasted) = (0, 0, None);
    let mut header = Vec::new();
    for mut line in words::lines(&source.text) {
        reader.cut_at_nul(&source.text, &mut line);
        let split = words::split(&source.text, line.clone(), file, reader.tree.ignore_case);
        let (Some(first), Some(last)) = (split.words.first(), split.words.last()) else { continue };
        pasted = pasted.or(split.no_break_space);
        if first.bytes.starts_with(b"#") {
            header.extend((!reader.started).then(|| &source.text[first.span.range().start..line.end]));
            continue;
        }
        reader.line = file.span(first.span.range().start..last.span.range().end);
        if first.is("file") {
            reader.stop_at_index_entry();
            break;
        }
        reader.words = split.words.into();
        if let Err(problem) = reader.directive() {
            reader.compilation.report(problem);
            errors += 1;
        }
        directives += 1;
        if errors > limits::DIAGNOSTICS || !reader.is_within_limits(directives) {
            return None;
        }
    }

    let Reader { tree, started, .. } = reader;
    if let Some(span) = pasted {
        let problem = Problem::warning(Warning::NoBreakSpace, "no-break spaces stand where blanks belong");
        let help = "they are read as blanks here, but mc rejects them: replace them with spaces";
        compilation.report(problem.at(span, "this is the first").help(help));
    }
    if !started && errors == 0 {
        let problem = Problem::error("the grammar has no `context default`").at(file.span(0..0), "");
        compilation.report(problem.help("begin the rules with a line `context default`"));
    }
    compilation.about.notices.push((file, notices(&header)));
    (!tree.contexts.is_empty() && errors == 0).then_some(tree)
}

/// The comments above the first context, which is where authors and terms are named.
fn notices(comments: &[&[u8]]) -> Vec<String> {
    let lines: Vec<_> = comments.iter().map(|comment| String::from_utf8_lossy(comment)).collect();
    let lines: Vec<_> = lines.iter().map(|line| line.trim_start_matches('#').trim()).collect();
    let notice = lines.join("\n").trim().to_owned();
    if notice.is_empty() { Vec::new() } else { vec![notice] }
}

struct Reader<'r, 'c> {
    compilation: &'r mut Compilation<'c>,
    tree: Tree,
    /// For the left side and the right.
    word_bytes: [ByteSet; 2],
    macros: BTreeMap<Vec<u8>, Vec<Word>>,
    /// What is left of the current line.
    words: VecDeque<Word>,
    line: Span,
    /// Whether a `context` line was seen, even a faulty one.
    started: bool,
    wildcards: usize,
}

impl Reader<'_, '_> {
    fn directive(&mut self) -> Result<(), Problem> {
        let Some(name) = self.words.pop_front() else { return Ok(()) };
        match &name.bytes[..] {
            b"context" => return self.context(),
            b"keyword" => return self.keyword(),
            b"wholechars" => return self.wholechars(),
            b"define" => return self.define(),
            b"caseinsensitive" => self.tree.ignore_case = true,
            b"spellcheck" => {
                self.need_context("spellcheck")?;
                self.tree.spellcheck = true;
            }
            b"include" => {
                return Err(Problem::error("`include` works only in mc's `Syntax` index")
                    .at(self.line, "mc rejects this inside a .syntax file")
                    .help("name the included file as the grammar, or paste its rules here"));
            }
            _ => {
                let help =
                    match DIRECTIVES.iter().find(|known| name.bytes.eq_ignore_ascii_case(known.as_bytes())) {
                        Some(known) => format!("write `{known}` in lower case"),
                        None => format!("a line begins with `#` or one of {}", DIRECTIVES[..6].join(", ")),
                    };
                let problem = Problem::error(format!("unknown directive `{}`", name.shown()));
                return Err(problem.at(name.span, "").help(help));
            }
        }
        Ok(())
    }

    fn context(&mut self) -> Result<(), Problem> {
        let (mut exclusive, mut delimiters) = (false, None);
        if !std::mem::replace(&mut self.started, true) {
            if !self.take("default") {
                return Err(Problem::error("the first context must be `context default`")
                    .at(self.line, "")
                    .help("put a line `context default` above this one"));
            }
        } else {
            exclusive = self.take("exclusive");
            let whole = self.whole();
            let opener = self.pattern(whole, "an opener", CONTEXT_FORM)?;
            delimiters = Some([opener, self.pattern(whole, "a closer", CONTEXT_FORM)?]);
        }
        let colors = self.colors()?;
        self.tree.contexts.push(Context {
            span: self.line,
            exclusive,
            delimiters,
            colors,
            keywords: Vec::new(),
        });
        Ok(())
    }

    fn keyword(&mut self) -> Result<(), Problem> {
        self.need_context("keyword")?;
        let whole = self.whole();
        let pattern = self.pattern(whole, "a pattern", KEYWORD_FORM)?;
        if pattern.word.is("whole") {
            return Err(Problem::error("a keyword's pattern cannot be the word `whole`")
                .at(pattern.word.span, "")
                .help(r"put `whole` before `linestart`; to match the word itself, write `whol\{e\}`"));
        }
        let keyword = Keyword { span: self.line, pattern, colors: self.colors()? };
        if let Some(context) = self.tree.contexts.last_mut() {
            context.keywords.push(keyword);
        }
        Ok(())
    }

    fn wholechars(&mut self) -> Result<(), Problem> {
        /// mc cuts a longer set.
        const MOST_BYTES: usize = 511;
        const FORM: &str = r"write `wholechars [left|right] SET`, with `\s` for a space in the set";
        let sides = [("left", 0..1), ("right", 1..2)].into_iter().find(|(side, _)| self.take(side));
        let set = self.need("a set of word bytes", FORM)?;
        if let Some(extra) = self.words.front() {
            return Err(Problem::error("`wholechars` takes one set")
                .at(extra.span, "one word too many")
                .help(FORM));
        }
        if set.bytes.iter().any(|&byte| byte == words::STAR || byte == words::PLUS) {
            let problem =
                Problem::warning(Warning::IgnoredValue, "a bare `*` or `+` does not become a word byte");
            self.compilation.report(problem.at(set.span, "").help(r"write `\*` or `\+`"));
        }
        let members = set.bytes.iter().copied().take(MOST_BYTES).collect();
        self.word_bytes[sides.map_or(0..2, |(_, sides)| sides)].fill(members);
        Ok(())
    }

    fn define(&mut self) -> Result<(), Problem> {
        const FORM: &str = "write `define NAME COLOUR...`";
        let name = self.need("a name", FORM)?;
        let first = self.need("a replacement", FORM)?;
        self.words.push_front(first);
        // One word more than a rule can take is enough to make every use an error.
        self.macros.insert(name.bytes, self.words.drain(..).take(color::WORDS + 1).collect());
        Ok(())
    }

    fn whole(&mut self) -> [Option<ByteSet>; 2] {
        let options = [("whole", [true, true]), ("wholeleft", [true, false]), ("wholeright", [false, true])];
        let sides = options.into_iter().find(|(name, _)| self.take(name)).unwrap_or_default().1;
        [0, 1].map(|side| sides[side].then_some(self.word_bytes[side]))
    }

    fn pattern(&mut self, whole: [Option<ByteSet>; 2], role: &str, form: &str) -> Result<Pattern, Problem> {
        let line_start = self.take("linestart");
        let word = self.need(role, form)?;
        if word.bytes.len() > limits::MC_PATTERN_BYTES {
            let message = format!("the pattern is over the limit of {} bytes", limits::MC_PATTERN_BYTES);
            return Err(Problem::error(message).at(word.span, "").help("split it into several rules"));
        }
        self.wildcards += word.bytes.iter().filter(|&&byte| words::is_marker(byte)).count();
        let is_stray =
            |part: &&str| part.is_empty() || OPTIONS.contains(part) || color::is_known(part.as_bytes());
        if word.split_at_no_break_spaces().is_some_and(|parts| parts.iter().any(is_stray)) {
            self.compilation.report(color::no_break_space(&word));
        }
        Ok(Pattern { word, line_start, whole })
    }

    /// The rest of the line, with macros expanded. A replacement's first word is not expanded again.
    fn colors(&mut self) -> Result<Colors, Problem> {
        let mut found: Vec<Word> = Vec::new();
        while let Some(word) = self.words.pop_front() {
            let is_comment = |word: &&Word| word.bytes.starts_with(b"#") && !color::is_known(&word.bytes);
            if found.len() == color::WORDS {
                let help = match found.iter().chain([&word]).find(is_comment) {
                    Some(_) => "a comment needs a line of its own",
                    None => {
                        r"a rule ends in at most a foreground, a background and attributes; a space in a pattern is `\s`"
                    }
                };
                return Err(Problem::error("too many words after the pattern").at(word.span, "").help(help));
            }
            let Some(replacement) = self.macros.get(&word.bytes) else {
                found.push(word);
                continue;
            };
            let mut placed =
                replacement.iter().map(|part| Word { bytes: part.bytes.clone(), span: word.span });
            found.extend(placed.next());
            placed.rev().for_each(|part| self.words.push_front(part));
        }
        Ok(Colors::read(&found, self.compilation))
    }

    fn take(&mut self, name: &str) -> bool {
        self.words.front().is_some_and(|word| word.is(name)) && self.words.pop_front().is_some()
    }

    fn need(&mut self, what: &str, form: &str) -> Result<Word, Problem> {
        let missing = || Problem::error(format!("the line ends before {what}")).at(self.line, "").help(form);
        self.words.pop_front().ok_or_else(missing)
    }

    /// The fault is reported once, as if the missing line were there from then on.
    fn need_context(&mut self, directive: &str) -> Result<(), Problem> {
        if std::mem::replace(&mut self.started, true) {
            return Ok(());
        }
        let problem = Problem::error(format!("`{directive}` comes before any context")).at(self.line, "");
        Err(problem.help("put a line `context default` above it"))
    }

    fn cut_at_nul(&mut self, text: &[u8], line: &mut Range<usize>) {
        if text[line.clone()].contains(&0) {
            line.end = line.start + text[line.clone()].iter().take_while(|&&byte| byte != 0).count();
            let problem = Problem::warning(Warning::IgnoredValue, "a NUL byte hides the rest of its line");
            self.compilation
                .report(problem.at(self.line.file.span(line.end..line.end + 1), "").help("remove it"));
        }
    }

    fn stop_at_index_entry(&mut self) {
        let problem =
            Problem::warning(Warning::IgnoredLine, "`file` ends the grammar, and the rest is not read");
        self.compilation.report(problem.at(self.line, "").help("`file` lines belong in mc's `Syntax` index"));
    }

    fn is_within_limits(&mut self, directives: usize) -> bool {
        let counts = [
            (directives, limits::MC_DIRECTIVES, "directives"),
            (self.tree.contexts.len(), limits::MC_CONTEXTS, "contexts"),
            (self.wildcards, limits::MC_WILDCARDS, "wildcard marks"),
        ];
        let Some((_, limit, what)) = counts.into_iter().find(|(count, limit, _)| count > limit) else {
            return true;
        };
        let problem = Problem::error(format!("the grammar is over the limit of {limit} {what}"));
        self.compilation.report(problem.at(self.line, "the limit is passed here").help("split the grammar"));
        false
    }
}
