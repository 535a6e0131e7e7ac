//! Gives the settings and keyword lists their meaning.

use highlight_runtime::Kind;
use highlight_runtime::support::textpad::Open;

use super::keys::Keys;
use super::read::{Document, Text};
use super::syntax::{Body, Column, Directive, Lexer, Lines, Marker, Opener, Opens, Region, Singles, Syntax};
use super::vocabulary::{Keyword, Vocabulary};
use crate::diagnostics::{Problem, Warning};
use crate::model::{Compilation, Paint};

/// TextPad gives its sections no meaning. This is the order in which authors tend to fill them.
const SECTION_KINDS: [Kind; 6] =
    [Kind::Keyword, Kind::Type, Kind::Builtin, Kind::Constant, Kind::Function, Kind::Variable];

pub(super) fn syntax(document: Document, compilation: &mut Compilation) -> Syntax {
    compilation.palette.set_default("Text", None);
    let lexer = document.header.map(|header| header.0).unwrap_or_default();
    let syntax = Syntax { lexer, header: document.header.map(|header| header.1), ..Syntax::default() };
    if lexer == Lexer::Text {
        return syntax;
    }
    let mut keys = Keys::new(document.settings, compilation);
    let any_case = keys.flag("IgnoreCase");
    let mut lowering = Lowering { syntax, keys, any_case };
    lowering.keywords(&document.keywords);
    let zone = lowering.zone_markers();
    lowering.directive(&document.preprocessor, zone.iter().flatten().next());
    lowering.block_comments(zone[0].as_ref().and(zone[1].as_ref()));
    lowering.line_comments();
    lowering.zone(zone);
    lowering.strings();
    lowering.character();
    lowering.numbers_and_singles();
    // The sort is stable, and they were added by rank.
    lowering.syntax.openers.sort_by_key(|opener| std::cmp::Reverse(opener.marker.text.len()));
    lowering.syntax
}

struct Lowering<'u, 'a> {
    syntax: Syntax,
    keys: Keys<'u, 'a>,
    any_case: bool,
}

impl Lowering<'_, '_> {
    fn keywords(&mut self, sections: &[Vec<Text>; 6]) {
        let length = self.keys.number("KeyWordLength").filter(|&length| length > 0);
        let name_sections = self.name_sections();
        self.syntax.keyword_length = length;
        self.syntax.keywords = Vocabulary::new(self.any_case);
        self.syntax.names = name_sections.map(|_| Vocabulary::new(self.any_case));
        let paints: Vec<Paint> = (sections.iter().enumerate())
            .map(|(index, entries)| {
                let kind = match name_sections {
                    Some(count) if index < count => Kind::Tag,
                    Some(_) => Kind::Attribute,
                    None if index == 0 && self.syntax.lexer == Lexer::Html => Kind::Tag,
                    None => SECTION_KINDS[index],
                };
                if entries.is_empty() {
                    Paint::NONE
                } else {
                    self.paint(&format!("Keyword{}", index + 1), kind)
                }
            })
            .collect();
        // Of two equal words the first added stays, and the highest section must win.
        for (index, entries) in sections.iter().enumerate().rev() {
            let names =
                self.syntax.names.as_mut().filter(|_| name_sections.is_some_and(|count| index < count));
            let vocabulary = names.unwrap_or(&mut self.syntax.keywords);
            for entry in entries {
                match length.zip(self.keys.span("KeyWordLength")) {
                    Some((length, key)) if entry.text.len() != length => {
                        let message = format!("`{}` is not {length} bytes long", entry.text);
                        let problem =
                            Problem::warning(Warning::IgnoredLine, message).at(entry.span, "skipped");
                        let problem = problem.at(key, "every keyword must have this length");
                        self.keys
                            .compilation
                            .report(problem.help("remove the keyword, or set `KeyWordLength = 0`"));
                    }
                    _ => _ = vocabulary.add(entry, paints[index], self.keys.compilation),
                }
            }
        }
    }

    /// How many sections hold HTML's tag names, if the others are kept apart from them.
    fn name_sections(&mut self) -> Option<usize> {
        if self.syntax.lexer != Lexer::Html {
            return None;
        }
        match self.keys.number("Namespace1").unwrap_or(1) {
            count @ 1..=5 => Some(count),
            6 => None,
            _ => {
                let help = "write how many keyword sections hold tag names; it is a count, not a mask";
                self.keys.ignore("Namespace1", "`Namespace1` is not from 1 to 6".into(), "read as 1", help);
                Some(1)
            }
        }
    }

    fn directive(&mut self, entries: &[Text], zone: Option<&Marker>) {
        let start = self.keys.character("PreprocStart");
        let Some(first) = entries.first() else { return };
        let dead = |why: &str| {
            Problem::warning(Warning::DeadKeyword, format!("no preprocessor keyword can match: {why}"))
                .at(first.span, "this is the first of them")
        };
        let start = match (start, zone) {
            (Some(start), None) => start,
            (_, Some(zone)) => {
                let problem =
                    dead("a grammar with a zone has no directives").at(zone.span, "this makes a zone");
                return self.keys.compilation.report(problem.help("move them to a keyword section"));
            }
            (None, None) => {
                let help = "set `PreprocStart`, or move them to a keyword section";
                return self.keys.compilation.report(dead("`PreprocStart` is not set").help(help));
            }
        };
        let paint = self.paint("Preprocessor", Kind::KeywordDirective);
        let [mut listed, mut names, mut operators] = [(); 3].map(|()| Vocabulary::new(self.any_case));
        for entry in entries {
            if !listed.add(entry, paint, self.keys.compilation) {
                continue;
            }
            let keyword = Keyword { paint, span: entry.span };
            if !start.begins(entry.text.as_bytes()) {
                operators.insert(&entry.text, keyword);
                names.insert(&entry.text, keyword);
            } else if entry.text.len() > start.text.len() {
                names.insert(&entry.text[start.text.len()..], keyword);
            } else {
                let problem = Problem::warning(Warning::DeadKeyword, "a directive has no name");
                let problem = problem.at(entry.span, "this never matches").at(start.span, "it is only this");
                self.keys.compilation.report(problem.help("remove it, or move it to a keyword section"));
            }
        }
        self.syntax.directive =
            (!names.words.is_empty()).then_some(Directive { start, paint, names, operators });
    }

    /// `SyntaxStart` and `SyntaxEnd`.
    fn zone_markers(&mut self) -> [Option<Marker>; 2] {
        let markers = ["SyntaxStart", "SyntaxEnd"].map(|key| self.keys.marker(key, self.any_case));
        match (&markers, self.syntax.header) {
            ([None, None], Some(header)) if self.syntax.lexer == Lexer::Html => {
                // Each rule needs a span of its own, so the two share out the header's.
                let (file, range) = (header.file, header.range());
                let end = file.span(range.end - 1..range.end);
                [Some(Marker::new("<", false, header)), Some(Marker::new(">", false, end))]
            }
            _ => markers,
        }
    }

    fn zone(&mut self, markers: [Option<Marker>; 2]) {
        let kind = if self.syntax.lexer == Lexer::Html { Kind::Tag } else { Kind::Keyword };
        let inside = if self.syntax.names.is_some() { Region::Name } else { Region::Main };
        for (marker, context) in markers.into_iter().zip([inside, Region::Outside]) {
            if let Some(marker) = marker {
                self.add_opener(marker, Column::Any, ("Keyword1", kind), Opens::Zone(context));
            }
        }
    }

    /// `zone_end` is given if both zone markers are set.
    fn block_comments(&mut self, zone_end: Option<&Marker>) {
        for (alt, style, open) in [("", "Comment", Open::Comment), ("Alt", "CommentAlt", Open::CommentAlt)] {
            let (start_key, end_key) = (format!("CommentStart{alt}"), format!("CommentEnd{alt}"));
            match [&start_key, &end_key].map(|key| self.keys.marker(key, self.any_case)) {
                [Some(start), Some(close)] => {
                    let ends_zone = zone_end.is_some_and(|end| {
                        end.begins(&close.text[close.text.len().saturating_sub(end.text.len())..])
                    });
                    let body = Body { open, close, escape: None, lines: Lines::Always, ends_zone };
                    self.add_opener(start, Column::Any, (style, Kind::Comment), Opens::Body(body));
                }
                [Some(_), None] => self.needs(&start_key, &end_key),
                [None, Some(_)] => self.needs(&end_key, &start_key),
                [None, None] => {}
            }
        }
    }

    fn line_comments(&mut self) {
        self.syntax.comment_escape = self.keys.character("SingleCommentEsc");
        for (alt, style) in [("", "Comment"), ("Alt", "CommentAlt")] {
            let column = self.keys.column(&format!("SingleCommentCol{alt}"));
            if let Some(marker) = self.keys.marker(&format!("SingleComment{alt}"), self.any_case) {
                self.add_opener(marker, column, (style, Kind::Comment), Opens::LineComment);
            }
        }
    }

    fn strings(&mut self) {
        let (spans_lines, escape) = (self.keys.flag("StringsSpanLines"), self.keys.character("StringEsc"));
        let alt = self.keys.character("StringAlt").map(|quote| (quote.clone(), quote));
        for (quotes, open) in [(self.quotes("String"), Open::String), (alt, Open::StringAlt)] {
            let Some((start, close)) = quotes else { continue };
            let mut body =
                Body { open, close, escape: escape.clone(), lines: Lines::Never, ends_zone: false };
            if spans_lines {
                body.lines = Lines::Always;
            } else if escape.is_some() && !body.doubles_quote() {
                body.lines = Lines::AfterEscape;
            }
            self.add_opener(start, Column::Any, ("String", Kind::String), Opens::Body(body));
        }
    }

    fn character(&mut self) {
        let escape = self.keys.character("CharEsc");
        let Some((start, close)) = self.quotes("Char") else { return };
        let opens = if start.text == close.text { Opens::Body } else { Opens::Pair };
        let body = Body { open: Open::Nothing, close, escape, lines: Lines::Never, ends_zone: false };
        self.add_opener(start, Column::Any, ("Char", Kind::StringChar), opens(body));
    }

    fn quotes(&mut self, literal: &str) -> Option<(Marker, Marker)> {
        let (start_key, end_key) = (format!("{literal}Start"), format!("{literal}End"));
        let (start, end) = (self.keys.character(&start_key), self.keys.character(&end_key));
        if start.is_none() && end.is_some() {
            self.needs(&end_key, &start_key);
        }
        start.map(|start| (start.clone(), end.unwrap_or(start)))
    }

    fn numbers_and_singles(&mut self) {
        self.syntax.number = self.paint("Number", Kind::Number);
        let prefix = self.keys.marker("HexPrefix", true);
        self.syntax.hex_span = prefix.as_ref().map(|prefix| prefix.span);
        self.syntax.hex_prefix = match (prefix, self.keys.span("HexPrefix")) {
            (Some(prefix), _) => prefix.text.to_ascii_lowercase(),
            (None, Some(_)) => Vec::new(),
            (None, None) => b"0x".to_vec(),
        };
        for (style, kind) in [("Bracket", Kind::Punctuation), ("Operator", Kind::Operator)] {
            if let Some((bytes, span)) = self.keys.characters(&format!("{style}Chars")) {
                let paint = self.paint(style, kind);
                self.syntax.singles.push(Singles { bytes, paint, span });
            }
        }
    }

    fn add_opener(&mut self, marker: Marker, column: Column, (style, kind): (&str, Kind), opens: Opens) {
        let is_quote = matches!(kind, Kind::String | Kind::StringChar);
        let whole_word =
            !is_quote && marker.text[0].is_ascii_alphabetic() && !matches!(column, Column::At(_));
        if kind == Kind::Comment {
            let (about, text) =
                (&mut self.keys.compilation.about, |text| String::from_utf8_lossy(text).into_owned());
            if let Opens::Body(body) = &opens {
                about.block_comment.get_or_insert((text(&marker.text), text(&body.close.text)));
            } else {
                about.line_comment.get_or_insert(text(&marker.text));
            }
        }
        let paint = self.paint(style, kind);
        self.syntax.openers.push(Opener { marker, whole_word, column, paint, opens });
    }

    fn needs(&mut self, key: &str, other: &str) {
        let message = format!("`{key}` has no effect without `{other}`");
        self.keys.ignore(key, message, "ignored", &format!("set `{other}`, or remove this value"));
    }

    fn paint(&mut self, style: &str, kind: Kind) -> Paint {
        self.keys.compilation.palette.paint(style, None, kind)
    }
}
