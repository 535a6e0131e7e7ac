//! Prints the constants that go with a body's function: the set itself, its spans, and how to hurry through it.

use super::arms::{BodyId, SpanId};
use super::built::Recipe;
use super::hurry::{Skim, Skip};
use super::{Writer, rules};
use crate::emit::{Words, text_literal as literal};
use crate::formats::jedit::mode::Set;
use crate::formats::jedit::unit;
use crate::model::Paint;
use crate::scan::ByteSet;

/// The fields of a struct, of which those that have no value are left to its base.
type Fields = Vec<(&'static str, Option<String>)>;

impl Writer<'_, '_, '_> {
    pub(super) fn set(&mut self, id: BodyId, keywords: &[String], quiet: ByteSet) {
        let body = &self.program.bodies[id];
        let mut fields = vec![
            ("number", Some(id.to_string())),
            ("rules", Some(self.names.functions[id].clone())),
            ("default", Some(self.out.paint_text(body.default))),
        ];
        match body.set {
            Some(set) => fields.extend(self.set_fields(set, keywords)),
            None => fields.push(("keywords", None)),
        }
        fields.push(("minds_words", body.minds_words().then(|| "true".to_owned())));
        fields.push(("word", body.set.map(|_| self.bytes(body.word_bytes()))));
        fields.push(("quiet", (!quiet.is_empty()).then(|| self.bytes(quiet))));
        self.out.import("jedit::Set");
        self.structure(&self.names.bodies[id].clone(), "Set", "PLAIN", fields);
    }

    fn set_fields(&mut self, set: &Set, keywords: &[String]) -> Fields {
        let regex = set.digits.as_ref().and_then(|digits| digits.regex.as_ref());
        let regex = regex.map(|(regex, _)| rules::adapted(&self.regexes.add("number", regex, &[]), false));
        let wide_word = set.word_units.as_ref().map(|units| {
            let units = units
                .iter()
                .filter(|&&unit| needs_listing(unit))
                .map(|&unit| crate::emit::literal::hex(unit).to_string());
            format!("Some(&[{}])", units.collect::<Vec<_>>().join(", "))
        });
        vec![
            ("ignore_case", Some(set.ignore_case.to_string())),
            ("escape", set.escape.as_ref().map(|escape| literal::bytes(escape.as_bytes()))),
            ("terminate", set.terminate.map(|column| format!("Some({})", literal::number(column)))),
            ("digits", set.digits.as_ref().map(|digits| self.out.paint_text(digits.paint))),
            ("number_regex", regex.map(|regex| format!("Some({regex})"))),
            ("keywords", (!keywords.is_empty()).then(|| format!("&[&{}]", keywords.join(", &")))),
            ("wide_word", wide_word),
        ]
    }

    pub(super) fn span(&mut self, id: SpanId) {
        let span = &self.program.spans[id];
        let flag = |is_set: bool| is_set.then(|| "true".to_owned());
        let body = &self.program.bodies[span.body];
        let is_plain = !span.delegates && !span.no_word_break && !body.minds_words();
        let fields = vec![
            ("number", Some((id + 1).to_string())),
            ("body", Some(format!("&{}", self.names.bodies[span.body]))),
            ("delegates", flag(span.delegates)),
            ("paint", span.no_word_break.then(|| self.out.paint_text(span.rule.paint))),
            ("delimiters", Some(self.out.paint_text(span.delimiters))),
            ("seamless", flag(is_plain && body.default == span.delimiters)),
            ("escape", span.escape.map(|escape| literal::bytes(escape.as_bytes()))),
            ("captures", Recipe::of(span).map(|recipe| recipe.texts.to_string())),
            ("no_line_break", flag(span.no_line_break)),
            ("no_word_break", flag(span.no_word_break)),
        ];
        self.out.import("jedit::Span");
        self.out.code.blank();
        self.out.code.comment(self.out.cite_text(span.rule.span));
        self.structure(&self.names.spans[id].clone(), "Span", "BARE", fields);
    }

    fn structure(&mut self, name: &str, kind: &str, base: &str, fields: Fields) {
        let code = &mut self.out.code;
        code.open(format_args!("static {name}: {kind} = {kind}"));
        let is_complete = fields.iter().all(|field| field.1.is_some());
        for (field, value) in fields.into_iter().filter_map(|(field, value)| Some((field, value?))) {
            code.line(format_args!("{field}: {value},"));
        }
        if !is_complete {
            code.line(format_args!("..{kind}::{base}"));
        }
        code.close_with("};");
    }

    fn bytes(&mut self, bytes: ByteSet) -> String {
        self.out.import("jedit::Bytes");
        format!("Bytes::new({})", bytes.class_list())
    }

    pub(super) fn skip(&mut self, name: &str, skip: &Skip) {
        let mut calls = Vec::new();
        if !skip.pair.0.is_empty() {
            calls.push(format!("or_pair({}, {})", skip.pair.0.class_list(), skip.pair.1.class_list()));
        }
        calls.extend(skip.word_stops.map(|stops| format!("minding_words_at({})", stops.class_list())));
        calls.extend(skip.minds_lines.then(|| "minding_lines()".to_owned()));
        calls.extend(skip.minds_indent.then(|| "minding_indent()".to_owned()));
        calls.extend(skip.spares_indent.then(|| "sparing_indent()".to_owned()));
        self.out.import("jedit::Skip");
        let calls: String = calls.iter().flat_map(|call| [".", call]).collect();
        self.out.code.blank();
        self.out
            .code
            .line(format_args!("const {name}: Skip = Skip::to({}){calls};", skip.stops.class_list()));
    }

    pub(super) fn skim(&mut self, name: &str, default: Paint, keywords: Option<&str>, skim: &Skim) {
        let mut calls = Vec::new();
        let mut call = |method: &str, bytes: ByteSet, others: &[String]| {
            let others: String = others.iter().flat_map(|other| [", ", other]).collect();
            calls.extend((!bytes.is_empty()).then(|| format!(".{method}({}{others})", bytes.class_list())));
        };
        for &(bytes, paint) in &skim.seqs {
            call("seq", bytes, &[self.out.paint_text(paint)]);
        }
        for &(bytes, paint, mark) in &skim.marks {
            call("mark_previous", bytes, &[self.out.paint_text(paint), self.out.paint_text(mark)]);
        }
        call("keywords", skim.keywords, &[format!("&{}", keywords.unwrap_or_default())]);
        call("numbers", skim.numbers, &[]);
        call("stop", skim.stops.before_anything() - skim.word_stops, &[]);
        call("stop_for_word", skim.word_stops, &[]);
        for (first, second) in skim.stops.pairs(Skim::PAIRS) {
            call("stop_before", first, &[second.class_list()]);
        }
        let label: ByteSet = skim.label.iter().map(|label| label.0).collect();
        call("stop_first_on_line", skim.stops_first.before_anything() - label, &[]);
        for (first, second) in skim.stops_first.pairs(Skim::FIRST_PAIRS) {
            call("stop_first_on_line_before", first, &[second.class_list()]);
        }
        call("inside_words", skim.inner, &[]);
        if let Some((byte, paint, mark)) = skim.label {
            let (byte, paint, mark) =
                (literal::byte(byte), self.out.paint_text(paint), self.out.paint_text(mark));
            calls.push(format!(".mark_first_on_line({byte}, {paint}, {mark})"));
        }
        if skim.spares_indent || skim.by_line {
            calls.push(if skim.spares_indent { ".sparing_indent()" } else { ".by_line()" }.to_owned());
        }
        self.out.import("jedit::Skim");
        let (default, word, blanks) =
            (self.out.paint_text(default), skim.word.class_list(), skim.blanks.class_list());
        calls.insert(0, format!("const {name}: Skim = Skim::new({default}, {word}, {blanks})"));
        self.out.code.blank();
        self.out.code.lines(&(calls.join("\n    ") + ";"));
    }
}

/// The runtime knows by itself that letters and digits join words.
fn needs_listing(unit: u16) -> bool {
    unit > 0x7f && !unit::is_letter_or_digit(unit)
}

/// Where case is ignored, the runtime looks for ASCII in lower case and all other units in upper case.
pub(super) fn words(set: &Set) -> Words {
    let spelling = |word: &String| {
        if set.ignore_case { unit::folded(word, true).to_ascii_lowercase() } else { word.clone() }
    };
    let paints = set.keywords.iter().map(|keyword| (spelling(&keyword.word), keyword.paint));
    Words { paints: paints.collect(), ignore_case: set.ignore_case }
}
