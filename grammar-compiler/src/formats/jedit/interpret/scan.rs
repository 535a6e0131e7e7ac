//! The steps that colour one line.

use highlight_runtime::support::Budget;

use super::{Frame, Interpreter, Line, OpenSpan, ResolvedEnd, refusals};
use crate::diagnostics::Span;
use crate::formats::jedit::mode::{Action, Anchor, Pattern, Rule, Set, SpanRule};
use crate::model::{Lookup, Paint, Piece, Trace};
use crate::regex::Match;

pub(super) fn scan(state: &mut Interpreter, line: &Line, trace: &mut Trace) {
    let budget = Budget::for_line(line.bytes(0..line.len()).len());
    let mut scan = Scan {
        state,
        line,
        trace,
        budget,
        pos: 0,
        word: 0,
        indent: 0,
        is_blank: true,
        following: None,
        terminated: None,
        losers: Vec::new(),
    };
    let limit = scan.set().and_then(|set| set.terminate).unwrap_or(usize::MAX);
    while scan.pos < line.len() && !scan.budget.is_spent() {
        if scan.pos >= limit && scan.terminated.is_none() {
            scan.following = None;
            scan.terminated = Some(scan.default().0);
        }
        if !(scan.escape() || scan.end() || scan.rules() || scan.budget.is_spent()) {
            scan.other();
        }
    }
    scan.finish();
}

struct Scan<'a, 'm, 'd> {
    state: &'a mut Interpreter<'m>,
    line: &'a Line<'a>,
    trace: &'a mut Trace<'d>,
    budget: Budget,
    pos: usize,
    /// Where the pending text begins, which has no style yet.
    word: usize,
    indent: usize,
    /// Whether the line holds only whitespace and escapes so far.
    is_blank: bool,
    /// A MARK_FOLLOWING in progress.
    following: Option<&'m Rule>,
    /// Once the TERMINATE column is passed, the paint of the rest of the line.
    terminated: Option<Paint>,
    /// For a probe, what else matches where the rule that is firing does.
    losers: Vec<Span>,
}

/// A paint, and the rule that gives it.
type Colour = (Paint, Option<Span>);

/// A rule's start, and its length in units.
struct Found {
    length: usize,
    groups: Option<Match>,
}

impl<'m> Scan<'_, 'm, '_> {
    fn escape(&mut self) -> bool {
        let ignore_case = self.set().is_none_or(|set| set.ignore_case);
        let found =
            self.state.frame().escape.and_then(|escape| self.line.literal(self.pos, escape, ignore_case));
        let Some(escaped) = found.map(|length| self.pos + length) else { return false };
        self.pos = self.line.len().min(escaped + self.line.step(escaped));
        true
    }

    fn end(&mut self) -> bool {
        let Some(span @ OpenSpan { end: Some(resolved), body: SpanRule { end: Some(end), .. }, .. }) =
            self.state.span()
        else {
            return false;
        };
        if self.terminated.is_some() || !self.is_at(end.anchor, self.pos) {
            return false;
        }
        let length = match resolved {
            ResolvedEnd::Literal(text) => self.line.literal(self.pos, text, span.outer.ignore_case),
            ResolvedEnd::Regex(regex, slots) => {
                let slots: Vec<&[u8]> = slots.iter().map(Vec::as_slice).collect();
                let found =
                    regex.match_start(self.line.bytes(self.pos..self.line.len()), &slots, &mut self.budget);
                found.map(|found| self.line.units_in(self.pos, found.len()))
            }
        };
        let Some(length) = length else { return false };
        let colour = delimiters(span.rule, span.outer);
        self.is_blank = false;
        self.unfollow();
        self.flush();
        self.note_losers(None, length);
        self.consume(length, colour);
        self.state.pop();
        true
    }

    fn rules(&mut self) -> bool {
        let Some(set) = self.set() else { return false };
        let mut budget = self.budget;
        let first = self.candidates().find_map(|rule| Some((rule, self.start(rule, set, &mut budget)?)));
        self.budget = budget;
        let Some((rule, found)) = first.filter(|_| !budget.is_spent()) else { return false };

        self.trace.fired.push(rule.span);
        self.is_blank = false;
        self.note_losers(Some(rule), found.length);
        let losers = std::mem::take(&mut self.losers);
        self.unfollow();
        if let Action::MarkPrevious = rule.action {
            self.look_up();
            self.paint_pending((rule.paint, Some(rule.span)));
        } else {
            self.flush();
        }
        let subject = self.line.bytes(self.pos..self.line.len());
        self.losers = losers;
        self.consume(found.length, delimiters(rule, set));
        match &rule.action {
            Action::Seq { delegate: Some(set) } => *self.state.frame_mut() = Frame::of(self.state.mode, *set),
            Action::Open(body) => {
                self.open(rule, body, set, |group| subject.get(found.groups.as_ref()?.group(group)?))
            }
            Action::MarkFollowing => {
                self.following = Some(rule);
                self.state.reset_escape();
            }
            Action::Seq { delegate: None } | Action::MarkPrevious => {}
        }
        true
    }

    /// Whitespace and separators end a word, and anything else joins it.
    fn other(&mut self) {
        let unit = self.line.units[self.pos];
        let is_whitespace = self.state.mode.alphabet.is_whitespace(unit);
        if !is_whitespace {
            self.is_blank = false;
        } else if self.is_blank {
            self.indent = self.pos + 1;
        }
        let joining = self.set().and_then(|set| set.word_units.as_ref());
        if is_whitespace
            || joining.is_some_and(|units| {
                !self.state.mode.alphabet.is_letter_or_digit(unit) && !units.contains(&unit)
            })
        {
            self.break_word();
            self.consume(1, self.default());
        } else {
            self.pos += self.line.step(self.pos);
        }
    }

    fn finish(&mut self) {
        self.pos = self.line.len();
        if self.budget.is_spent() {
            self.paint_pending(self.default());
        }
        self.break_word();
        self.trace.limit_hit |= self.budget.is_spent();
        while self.state.span().is_some_and(|span| span.body.no_line_break || self.terminated.is_some()) {
            self.state.pop();
        }
    }

    fn candidates(&self) -> impl Iterator<Item = &'m Rule> + use<'m> {
        let (mode, key) = (self.state.mode, self.state.mode.alphabet.upper(self.line.units[self.pos]));
        let ids = self
            .set()
            .into_iter()
            .flat_map(move |set| set.buckets.get(&key).into_iter().flatten().chain(&set.hashless));
        ids.map(|&id| mode.rule(id))
    }

    fn start(&self, rule: &Rule, set: &Set, budget: &mut Budget) -> Option<Found> {
        let offset = if let Action::MarkPrevious = rule.action { self.word } else { self.pos };
        let has_prefix = |prefix: &String| self.line.has_upper_prefix(self.pos, prefix);
        if !self.is_at(rule.anchor, offset) || !rule.hash_prefix.as_ref().is_none_or(has_prefix) {
            return None;
        }
        Some(match &rule.start {
            Pattern::Literal(text) => {
                Found { length: self.line.literal(self.pos, text, set.ignore_case)?, groups: None }
            }
            Pattern::Regex(regex) => {
                let found = regex.match_start(self.line.bytes(self.pos..self.line.len()), &[], budget)?;
                Found {
                    length: self.line.units_in(self.pos, found.len()).max(self.line.step(self.pos)),
                    groups: Some(found),
                }
            }
        })
    }

    fn is_at(&self, anchor: Option<Anchor>, offset: usize) -> bool {
        anchor.is_none_or(|anchor| match anchor {
            Anchor::LineStart => offset == 0,
            Anchor::WhitespaceEnd => offset == self.indent,
            Anchor::WordStart => offset == self.word,
        })
    }

    fn open<'t>(
        &mut self,
        rule: &'m Rule,
        body: &'m SpanRule,
        outer: &'m Set,
        group: impl Fn(usize) -> Option<&'t [u8]>,
    ) {
        let mode = self.state.mode;
        if self.state.spans.len() >= mode.stack_depth {
            self.trace.limit_hit = true;
            return;
        }
        let mut span = OpenSpan { rule, body, outer, end: None, captured_bytes: 0 };
        if let Some(end) = &body.end {
            let needed: usize = end.pattern.groups().into_iter().filter_map(&group).map(<[u8]>::len).sum();
            let held: usize = self.state.spans.iter().map(|open| open.0.captured_bytes).sum();
            if held + needed <= mode.capture_bytes {
                (span.end, span.captured_bytes) = (ResolvedEnd::new(&end.pattern, &group), needed);
            } else {
                self.trace.limit_hit = true;
            }
        }
        let plain = Frame { set: None, escape: span.outer_escape() };
        self.state.spans.push((span, body.delegate.map_or(plain, |set| Frame::of(mode, set))));
    }

    fn break_word(&mut self) {
        self.unfollow();
        match self.state.span() {
            Some(&OpenSpan { rule, body, .. }) if body.no_word_break && self.terminated.is_none() => {
                self.paint_pending((rule.paint, Some(rule.span)));
                self.state.pop();
            }
            _ => self.flush(),
        }
    }

    fn unfollow(&mut self) {
        if let Some(rule) = self.following.take() {
            if let (Some(set), Some(_)) = (self.state.frame().set, &self.trace.probe) {
                let keyword = self.state.keyword(set, &self.line.units[self.word..self.pos]);
                self.losers.extend(keyword.map(|keyword| keyword.span));
            }
            self.paint_pending((rule.paint, Some(rule.span)));
            self.state.reset_escape();
        }
    }

    fn flush(&mut self) {
        self.look_up();
        self.paint_pending(self.default());
    }

    /// Colours the pending text if it is a number or a keyword.
    fn look_up(&mut self) {
        let (Some(id), Some(set)) = (self.state.frame().set, self.set()) else { return };
        let word = &self.line.units[self.word..self.pos];
        if word.is_empty() {
            return;
        }
        let keyword = self.state.keyword(id, word);
        if let Some(colour) = self.number(set) {
            self.losers.extend(keyword.map(|keyword| keyword.span));
            self.paint_pending(colour);
        } else if let Some(keyword) = keyword {
            self.trace.fired.push(keyword.span);
            self.paint_pending((keyword.paint, Some(keyword.span)));
        } else if let Some(probe) = &mut self.trace.probe
            && (self.line.edge(self.word)..self.line.edge(self.pos)).contains(&probe.offset)
        {
            let word = String::from_utf16_lossy(word);
            probe.lookup = Some(Lookup { refusals: refusals::of_word(self.state.mode, set, &word), word });
        }
    }

    /// The colour of the pending text, if it is a number.
    fn number(&mut self, set: &Set) -> Option<Colour> {
        let word = &self.line.units[self.word..self.pos];
        let digits = set
            .digits
            .as_ref()
            .filter(|_| word.iter().any(|&unit| self.state.mode.alphabet.is_digit(unit)))?;
        if word.iter().all(|&unit| self.state.mode.alphabet.is_digit(unit)) {
            return Some((digits.paint, set.span));
        }
        let (regex, span) = digits.regex.as_ref()?;
        regex.match_start(self.line.bytes(self.word..self.pos), &[], &mut self.budget)?;
        self.trace.fired.push(*span);
        Some((digits.paint, Some(*span)))
    }

    fn consume(&mut self, length: usize, colour: Colour) {
        self.pos += length;
        self.paint_pending(colour);
    }

    fn paint_pending(&mut self, (paint, rule): Colour) {
        let range = self.line.edge(self.word)..self.line.edge(self.pos);
        let losers = std::mem::take(&mut self.losers);
        self.word = self.pos;
        if let Some(probe) = self.trace.probe.as_mut().filter(|probe| range.contains(&probe.offset)) {
            let name = |frame: Frame| {
                frame.set.map_or("(no rules)", |set| &self.state.mode.set(set).name).to_owned()
            };
            probe.stack = vec![(name(self.state.root), None)];
            probe
                .stack
                .extend(self.state.spans.iter().map(|(span, frame)| (name(*frame), Some(span.rule.span))));
            probe.losers = losers;
        }
        match self.trace.pieces.last_mut() {
            _ if range.is_empty() => {}
            Some(last) if (last.range.end, last.paint, last.rule) == (range.start, paint, rule) => {
                last.range.end = range.end;
            }
            _ => self.trace.push(Piece { range, paint, rule }),
        }
    }

    /// If the probe is in the next `length` units, finds the rules other than `winner` that match here.
    fn note_losers(&mut self, winner: Option<&Rule>, length: usize) {
        let range = self.line.edge(self.pos)..self.line.edge(self.pos + length);
        if let (Some(set), Some(probe)) = (self.set(), &self.trace.probe)
            && range.contains(&probe.offset)
        {
            let mut budget = self.budget;
            let matching = self.candidates().filter(|rule| self.start(rule, set, &mut budget).is_some());
            let others = matching.filter(|&rule| winner.is_none_or(|winner| !std::ptr::eq(winner, rule)));
            self.losers = others.map(|rule| rule.span).collect();
        }
    }

    /// The set whose rules are in force, if there is one.
    fn set(&self) -> Option<&'m Set> {
        self.state.frame().set.filter(|_| self.terminated.is_none()).map(|set| self.state.mode.set(set))
    }

    fn default(&self) -> Colour {
        let opener = self.state.span().map(|span| span.rule);
        let paint = self.terminated.or(self.set().map(|set| set.default)).or(opener.map(|rule| rule.paint));
        (paint.unwrap_or(Paint::NONE), opener.map(|rule| rule.span))
    }
}

fn delimiters(rule: &Rule, fired_in: &Set) -> Colour {
    (rule.delimiters.unwrap_or(fired_in.default), Some(rule.span))
}
