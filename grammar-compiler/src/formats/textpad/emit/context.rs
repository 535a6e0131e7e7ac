//! Prints the function that takes one token in a context. Its arms stand in the order of TextPad's steps.

use super::{Emitter, function, sees};
use crate::diagnostics::Problem;
use crate::emit::{Code, ident, text_literal as literal};
use crate::formats::textpad::syntax::{Body, Column, Context, Lexer, Marker, Opener, Opens, PERL_VARIABLES};
use crate::scan::ByteSet;

/// The arms of a `match` on the next byte.
#[derive(Default)]
pub(super) struct Arms {
    pub(super) code: Code,
    /// The bytes that never get past the arms so far.
    pub(super) settled: ByteSet,
    /// The bytes that some arm so far may take.
    pub(super) claimed: ByteSet,
    /// The patterns and guards so far, since one that is repeated can never match.
    heads: Vec<String>,
}

impl Arms {
    /// Adds an arm unless it cannot be reached. Only then does `action` run, and define what it names.
    pub(super) fn add(
        &mut self,
        comments: &[String],
        bytes: ByteSet,
        guards: &[String],
        action: impl FnOnce() -> String,
    ) {
        let bytes = bytes - self.settled;
        let guard = if guards.is_empty() { String::new() } else { format!(" if {}", guards.join(" && ")) };
        let head = bytes.pattern() + &guard;
        if bytes.is_empty() || self.heads.contains(&head) {
            return;
        }
        comments.iter().for_each(|comment| self.code.comment(comment));
        self.code.arm(&head, &action());
        self.heads.push(head);
        self.claimed |= bytes;
        if guards.is_empty() {
            self.settled |= bytes;
        }
    }

    fn reaches(&self, marker: &Marker) -> bool {
        !marker.first_bytes().is_subset(self.settled)
    }
}

impl Emitter<'_, '_> {
    pub(super) fn context(&mut self, context: Context, code: &mut Code) -> Result<(), Problem> {
        let mut arms = Arms::default();
        let in_zone = context != Context::Outside;
        if in_zone {
            self.type_rule(context, &mut arms)?;
            self.comment_escape(&mut arms);
        }
        for opener in self.syntax.openers(context) {
            self.opener(opener, context, &mut arms);
        }
        if in_zone {
            self.directive(&mut arms)?;
            self.candidates(context, &mut arms)?;
        }

        code.blank();
        code.line(match context {
            Context::Main => "/// Takes one token.",
            Context::Name => "/// Takes one token ahead of a tag's name, or the name.",
            Context::Outside => "/// Takes one token outside the zone in which keywords count.",
        });
        code.open(format_args!("fn {}(scan: &mut Scanner<'_>)", function(context)));
        if arms.code.is_empty() {
            code.line("scan.skip_all();");
        } else {
            let skips = !in_zone && self.is_fast();
            if skips {
                code.line(format_args!("const STOPS: Class = {};", self.class(arms.claimed)));
            }
            code.open("match scan.byte()");
            code.append(&arms.code);
            code.line(if skips { "_ => scan.skip(scan.find(1, &STOPS))," } else { "_ => scan.skip(1)," });
            code.close();
        }
        code.close();
        Ok(())
    }

    fn type_rule(&mut self, context: Context, arms: &mut Arms) -> Result<(), Problem> {
        let comment = Vec::from_iter(self.syntax.header.map(|header| self.out.cite_text(header)));
        match self.syntax.lexer {
            Lexer::Latex => {
                let has_keyword = self.syntax.keywords.first_bytes().contains(b'\\');
                let keyword = if has_keyword { self.keyword_call(context)? } else { String::new() };
                let action = format!("scan.longest(&{}){keyword}.take_or_skip_command()", self.word_class());
                arms.add(&comment, ByteSet::of(b"\\"), &[], || action);
            }
            Lexer::Perl => {
                let guard =
                    format!("matches!(scan.ahead(1), [{}, ..])", ByteSet::of(PERL_VARIABLES).pattern());
                arms.add(&comment, ByteSet::of(b"$"), &[guard], || "scan.skip(2)".to_owned());
            }
            Lexer::C | Lexer::Html | Lexer::Text => {}
        }
        Ok(())
    }

    fn comment_escape(&mut self, arms: &mut Arms) {
        let Some(escape) = &self.syntax.comment_escape else { return };
        let mut markers = self.syntax.escapable();
        while let Some(length) = markers.first().map(|marker| marker.text.len()) {
            let mut tests: Vec<String> = (markers.extract_if(.., |marker| marker.text.len() == length))
                .map(|marker| sees(marker, &escape.text.len().to_string()))
                .collect();
            tests.sort();
            tests.dedup();
            let mut guards = rest_of(escape);
            let either = tests.join(" || ");
            guards.push(if guards.is_empty() || tests.len() == 1 { either } else { format!("({either})") });
            let action = || format!("scan.skip({})", escape.text.len() + length);
            arms.add(&[self.out.cite_text(escape.span)], escape.first_bytes(), &guards, action);
        }
    }

    fn opener(&mut self, opener: &Opener, context: Context, arms: &mut Arms) {
        let (marker, length) = (&opener.marker, opener.marker.text.len());
        if !arms.reaches(marker) {
            return;
        }
        let mut guards = rest_of(marker);
        if opener.whole_word {
            guards.push(format!("scan.ends_cleanly({length}, &{})", self.word_class()));
        }
        match opener.column {
            Column::Any => {}
            Column::Leading => guards.push("scan.is_leading()".to_owned()),
            Column::At(column) => guards.push(format!("scan.is_in_column({})", literal::number(column))),
        }
        if let Opens::Pair(body) = &opener.opens {
            let method = if context == Context::Outside { "take_pair_without_blank" } else { "take_pair" };
            guards.push(format!("scan.{method}(&{})", self.pair(opener, body)));
        }
        let comment = [self.out.cite_text(marker.span)];
        arms.add(&comment, marker.first_bytes(), &guards, || match &opener.opens {
            Opens::Body(body) => format!("{}(scan, {length})", self.body(opener, body)),
            Opens::Pair(_) => "{}".to_owned(),
            Opens::LineComment => format!("scan.take_line({length}, {})", self.out.paint_text(opener.paint)),
            Opens::Zone(to) => {
                format!(
                    "scan.enter({}, {length}, {})",
                    self.context_constant(*to),
                    self.out.paint_text(opener.paint)
                )
            }
        });
    }

    fn pair(&mut self, opener: &Opener, body: &Body) -> String {
        self.out.import("textpad::Pair");
        let (name, paint) = (ident::screaming(body.name()), self.out.paint_text(opener.paint));
        let escape = body.escape.as_ref().map_or(&[][..], |escape| &escape.text);
        let [open, close, escape] = [&opener.marker.text, &body.close.text, escape].map(literal::bytes);
        self.define(&name, |code| {
            code.line(format_args!(
                "const {name}: Pair = Pair {{ open: {open}, close: {close}, escape: {escape}, paint: {paint} }};"
            ));
        })
    }

    fn directive(&mut self, arms: &mut Arms) -> Result<(), Problem> {
        let Some(directive) =
            self.syntax.directive.as_ref().filter(|directive| arms.reaches(&directive.start))
        else {
            return Ok(());
        };
        let (names, word) = (self.vocabulary("directive", &directive.names)?, self.word_class());
        let mut guards = rest_of(&directive.start);
        guards.push("scan.is_leading()".to_owned());
        guards.push(format!("scan.take_directive({}, &{names}, &{word})", directive.start.text.len()));
        arms.add(&[self.out.cite_text(directive.start.span)], directive.start.first_bytes(), &guards, || {
            "{}".to_owned()
        });
        Ok(())
    }
}

/// The guard for a marker whose first byte has matched.
fn rest_of(marker: &Marker) -> Vec<String> {
    Vec::from_iter((marker.text.len() > 1).then(|| sees(marker, "0")))
}
