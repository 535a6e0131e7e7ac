//! Runs a grammar as the manual describes it: at each place every rule is tried, and the first match wins.

use std::ops::Range;

use highlight_runtime::support::Budget;

use super::syntax::{Body, Column, Lexer, Lines, Opener, Opens, PERL_VARIABLES, Region, Syntax};
use super::vocabulary::Vocabulary;
use crate::diagnostics::Span;
use crate::model::{Interpret, Paint, Piece, Trace};

pub(super) struct Machine<'s> {
    syntax: &'s Syntax,
    context: Region,
    /// The comment or string that an earlier line left open.
    open: Option<(&'s Opener, &'s Body)>,
}

/// A line without its terminator, and how far it has been coloured.
struct Line<'t> {
    text: &'t [u8],
    at: usize,
    first_non_blank: usize,
    is_directive: bool,
    /// Pays for scans that may be thrown away.
    budget: Budget,
}

impl<'t> Line<'t> {
    fn rest(&self) -> &'t [u8] {
        &self.text[self.at..]
    }
}

/// A rule that matches at the current place.
#[derive(Clone, Copy)]
struct Match<'s> {
    length: usize,
    paint: Paint,
    rule: Option<Span>,
    effect: Effect<'s>,
}

#[derive(Clone, Copy)]
enum Effect<'s> {
    None,
    /// A keyword or a plain word, which ends HTML's name position.
    Word,
    Opens(&'s Opener),
}

impl Match<'_> {
    fn new(length: usize, paint: Paint, rule: Option<Span>) -> Self {
        Self { length, paint, rule, effect: Effect::None }
    }

    fn text(length: usize) -> Self {
        Self::new(length, Paint::NONE, None)
    }
}

impl Interpret for Machine<'_> {
    fn line(&mut self, text: &[u8], range: Range<usize>, trace: &mut Trace) {
        let whole = &text[range.clone()];
        let text = whole.strip_suffix(b"\r\n").or(whole.strip_suffix(b"\n")).unwrap_or(whole);
        let (first_non_blank, budget) = (run(text, is_blank), Budget::for_line(text.len()));
        let mut line = Line { text, at: 0, first_non_blank, is_directive: false, budget };
        if let Some((opener, body)) = self.open {
            let outer = self.context;
            line.at = self.enter(opener, body, text);
            let found = Match::new(line.at, opener.paint, Some(opener.marker.span));
            record(trace, range.start, Match { effect: Effect::Opens(opener), ..found }, outer, &[]);
        }
        while line.at < text.len() {
            let (outer, matches) = (self.context, self.matches(&mut line));
            if line.budget.is_spent() {
                trace.limit_hit = true;
                break;
            }
            let mut winner = matches.first().copied().unwrap_or(Match::text(1));
            match winner.effect {
                Effect::None => {}
                Effect::Word => self.context = Region::Main,
                Effect::Opens(opener) => match &opener.opens {
                    Opens::Body(body) => {
                        winner.length += self.enter(opener, body, &line.rest()[winner.length..])
                    }
                    Opens::Pair(_) => {}
                    Opens::LineComment => winner.length = line.rest().len(),
                    Opens::Zone(context) => self.context = *context,
                },
            }
            trace.fired.extend(winner.rule);
            if let Some(directive) = &self.syntax.directive
                && winner.paint == directive.paint
            {
                trace.fired.push(directive.start.span);
            }
            record(trace, range.start + line.at, winner, outer, matches.get(1..).unwrap_or_default());
            line.at += winner.length;
        }
        if let Some(probe) = trace.probe.as_mut().filter(|probe| probe.stack.is_empty()) {
            probe.stack.push((self.context.name().to_owned(), None));
            probe
                .stack
                .extend(self.open.map(|(opener, body)| (body.name().to_owned(), Some(opener.marker.span))));
        }
    }
}

fn record(trace: &mut Trace, start: usize, winner: Match, context: Region, losers: &[Match]) {
    let range = start..start + winner.length;
    if let Some(probe) = trace.probe.as_mut().filter(|probe| range.contains(&probe.offset)) {
        probe.stack = vec![(context.name().to_owned(), None)];
        if let Effect::Opens(Opener { opens: Opens::Body(body), .. }) = winner.effect {
            probe.stack.push((body.name().to_owned(), winner.rule));
        }
        probe.losers = losers.iter().filter_map(|loser| loser.rule).collect();
        probe.losers.retain(|&loser| Some(loser) != winner.rule);
    }
    if winner.paint != Paint::NONE || winner.rule.is_some() {
        trace.push(Piece { range, paint: winner.paint, rule: winner.rule });
    }
}

impl<'s> Machine<'s> {
    pub(super) fn new(syntax: &'s Syntax) -> Self {
        Self { syntax, context: syntax.regions()[0], open: None }
    }

    /// Everything that matches at the current place, the winner first.
    fn matches(&self, line: &mut Line) -> Vec<Match<'s>> {
        let mut matches = Vec::new();
        let in_zone = self.context != Region::Outside;
        if in_zone {
            matches.extend(self.type_rule(line.rest()));
            matches.extend(self.comment_escape(line.rest()));
        }
        for opener in self.syntax.openers(self.context) {
            matches.extend(self.opener(opener, line));
        }
        if in_zone {
            matches.extend(self.directive(line, matches.is_empty()));
            let mut candidates = self.candidates(line);
            candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.length));
            matches.extend(candidates);
        }
        matches
    }

    fn type_rule(&self, rest: &[u8]) -> Option<Match<'s>> {
        let lexer = self.syntax.lexer;
        match (lexer, rest) {
            (Lexer::Latex, [b'\\', after @ ..]) => {
                let name = run(after, |byte| lexer.is_word_byte(byte)).max(1).min(after.len());
                Some(self.keywords(rest).first().copied().unwrap_or(Match::text(1 + name)))
            }
            (Lexer::Perl, [b'$', next, ..]) if PERL_VARIABLES.contains(next) => Some(Match::text(2)),
            _ => None,
        }
    }

    fn comment_escape(&self, rest: &[u8]) -> Option<Match<'s>> {
        let escape = self.syntax.comment_escape.as_ref()?;
        let after = rest.strip_prefix(&escape.text[..])?;
        let marker = self.syntax.escapable().into_iter().find(|marker| marker.begins(after))?;
        Some(Match::new(escape.text.len() + marker.text.len(), Paint::NONE, Some(escape.span)))
    }

    fn opener(&self, opener: &'s Opener, line: &mut Line) -> Option<Match<'s>> {
        let (rest, mut length) = (line.rest(), opener.marker.text.len());
        let in_column = match opener.column {
            Column::Any => true,
            Column::Leading => line.at == line.first_non_blank,
            Column::At(column) => line.at + 1 == column,
        };
        if !in_column
            || !opener.marker.begins(rest)
            || (opener.whole_word && !self.syntax.lexer.ends_cleanly(rest, length))
        {
            return None;
        }
        if let Opens::Pair(body) = &opener.opens {
            let is_outside = self.context == Region::Outside;
            let reach = if is_outside { run(rest, |byte| !is_blank(byte)) } else { rest.len() };
            let inside = close(body, &rest[length..reach]).ok();
            line.budget.spend(if is_outside { reach } else { inside.unwrap_or(reach) });
            length += inside?;
        }
        let found = Match::new(length, opener.paint, Some(opener.marker.span));
        Some(Match { effect: Effect::Opens(opener), ..found })
    }

    /// `is_reached` says that no earlier step took the place.
    fn directive(&self, line: &mut Line, is_reached: bool) -> Option<Match<'s>> {
        let directive = self.syntax.directive.as_ref().filter(|_| line.at == line.first_non_blank)?;
        let after = line.rest().strip_prefix(&directive.start.text[..])?;
        line.is_directive = is_reached;
        let blanks = run(after, is_blank);
        let name = *self.words(&directive.names, &after[blanks..], true).first()?;
        Some(Match { length: directive.start.text.len() + blanks + name.length, ..name })
    }

    /// In the order that breaks a tie in length.
    fn candidates(&self, line: &mut Line) -> Vec<Match<'s>> {
        let (syntax, rest) = (self.syntax, line.rest());
        let mut candidates = Vec::new();
        if let Some(directive) = syntax.directive.as_ref().filter(|_| line.is_directive) {
            candidates.extend(self.words(&directive.operators, rest, true));
        }
        let singles = syntax.singles.iter().filter(|singles| singles.bytes.contains(rest[0]));
        candidates.extend(singles.map(|singles| Match::new(1, singles.paint, Some(singles.span))));
        candidates.extend(self.keywords(rest));
        for (ends, rule) in
            [(decimal_ends(rest), None), (hex_ends(rest, &syntax.hex_prefix), syntax.hex_span)]
        {
            line.budget.spend(ends.last().copied().unwrap_or(0));
            let is_apart = |&end: &usize| !rest.get(end).is_some_and(|&next| syntax.lexer.is_word_byte(next));
            candidates
                .extend(ends.into_iter().rfind(is_apart).map(|end| Match::new(end, syntax.number, rule)));
        }
        if syntax.lexer.starts_word(rest[0]) {
            let most = syntax.keyword_length.unwrap_or(usize::MAX).min(rest.len());
            let length = run(&rest[..most], |byte| syntax.lexer.is_word_byte(byte));
            line.budget.spend(length);
            candidates.push(Match { effect: Effect::Word, ..Match::text(length) });
        }
        candidates
    }

    fn keywords(&self, rest: &[u8]) -> Vec<Match<'s>> {
        self.words(self.syntax.keywords(self.context), rest, self.syntax.keyword_length.is_none())
    }

    /// The words that `rest` begins with, longest first.
    fn words(&self, vocabulary: &Vocabulary, rest: &[u8], must_end_cleanly: bool) -> Vec<Match<'s>> {
        let most = run(&rest[..vocabulary.longest.min(rest.len())], |byte| !is_blank(byte));
        let lengths = (1..=most).rev();
        let lengths =
            lengths.filter(|&length| !must_end_cleanly || self.syntax.lexer.ends_cleanly(rest, length));
        let found = lengths.filter_map(|length| {
            let keyword = vocabulary.get(&rest[..length])?;
            Some(Match { effect: Effect::Word, ..Match::new(length, keyword.paint, Some(keyword.span)) })
        });
        found.collect()
    }

    /// Returns how much of `rest` the body takes, and notes whether it goes on.
    fn enter(&mut self, opener: &'s Opener, body: &'s Body, rest: &[u8]) -> usize {
        let end = close(body, rest);
        let goes_on = match end {
            Ok(_) => false,
            Err(Unclosed::Plainly) => body.lines == Lines::Always,
            Err(Unclosed::AfterEscape) => body.lines != Lines::Never,
        };
        self.open = goes_on.then_some((opener, body));
        if end.is_ok() && body.ends_zone {
            self.context = Region::Outside;
        }
        end.unwrap_or(rest.len())
    }
}

#[derive(Clone, Copy)]
enum Unclosed {
    Plainly,
    AfterEscape,
}

/// How far into `text` a body reaches, with its closing marker.
fn close(body: &Body, text: &[u8]) -> Result<usize, Unclosed> {
    let mut at = 0;
    while at < text.len() {
        let escape = body.escape.as_ref().filter(|escape| escape.begins(&text[at..]));
        let after_escape = escape.map(|escape| at + escape.text.len());
        at = match after_escape {
            Some(after) if !body.doubles_quote() => after + 1,
            Some(after) if body.close.begins(&text[after..]) => after + body.close.text.len(),
            _ if body.close.begins(&text[at..]) => return Ok(at + body.close.text.len()),
            _ => at + 1,
        };
    }
    Err(if at > text.len() { Unclosed::AfterEscape } else { Unclosed::Plainly })
}

/// Where a decimal number at the start of `text` could end, in rising order, but for ends inside a run.
fn decimal_ends(text: &[u8]) -> Vec<usize> {
    let digits = |from: usize| run(text.get(from..).unwrap_or_default(), |byte| byte.is_ascii_digit());
    let mut end = digits(0);
    let mut ends = Vec::from_iter((end > 0).then_some(end));
    if text.get(end) == Some(&b'.') && end + digits(end + 1) > 0 {
        end += 1 + digits(end + 1);
        ends.push(end);
    }
    if end > 0 && matches!(text.get(end), Some(b'e' | b'E')) {
        let exponent = end + 1 + usize::from(matches!(text.get(end + 1), Some(b'+' | b'-')));
        if digits(exponent) > 0 {
            end = exponent + digits(exponent);
        }
    }
    ends.extend((end > 0).then(|| end + run(&text[end..], |byte| b"fFlLuU".contains(&byte))));
    ends
}

/// The same for a hexadecimal number.
fn hex_ends(text: &[u8], prefix: &[u8]) -> Vec<usize> {
    let (Some(&last), Some((start, after))) = (prefix.last(), text.split_at_checked(prefix.len())) else {
        return Vec::new();
    };
    if !start.eq_ignore_ascii_case(prefix) || !after.first().is_some_and(u8::is_ascii_hexdigit) {
        return Vec::new();
    }
    let end = prefix.len() + run(after, |byte| byte.is_ascii_hexdigit());
    let suffix = match last {
        b'\'' | b'"' => usize::from(text.get(end) == Some(&last)),
        _ => run(&text[end..], |byte| b"lLuU".contains(&byte)),
    };
    vec![end, end + suffix]
}

/// How many bytes at the start of `text` pass the test.
fn run(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    text.iter().take_while(|&&byte| test(byte)).count()
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}
