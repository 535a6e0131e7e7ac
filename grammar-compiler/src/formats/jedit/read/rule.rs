//! The eight kinds of rule.

use std::collections::BTreeSet;

use super::values::one_of;
use super::{Reader, slips};
use crate::diagnostics::{Problem, Warning};
use crate::documents::xml::{Element, Text};
use crate::formats::jedit::alphabet::Alphabet;
use crate::formats::jedit::library::RuleDefinition;
use crate::formats::jedit::mode::{Action, End, EndPattern, Part, Pattern, RuleId, SetId, SpanRule};
use crate::formats::jedit::style::Style;
use crate::regex::Regex;

const DROPPED: &str = "the rule is dropped";
const NEVER_ENDS: &str = "this END never matches";

impl Reader<'_, '_, '_> {
    pub(super) fn rule(&mut self, element: &Element, set: SetId) {
        if let Some(rule) = self.definition(element, set) {
            let library = &mut self.loader.library;
            library.sets[set.0].rules.push(RuleId(library.rules.len()));
            library.rules.push(rule);
        }
    }

    /// `None` if jEdit drops the rule. All of it is checked even so.
    fn definition(&mut self, element: &Element, set: SetId) -> Option<RuleDefinition> {
        let ignore_case = self.loader.library.sets[set.0].ignore_case;
        self.rules_read += 1;
        let form = element.name.trim_end_matches("_REGEXP");
        let is_regex = form != element.name;
        let anchor = self.anchor(element);
        let named = element.attribute("DELEGATE").filter(|_| !form.starts_with("MARK"));
        let delegate = named.and_then(|name| self.link(name, false));

        let start =
            self.text(element, if form == "SPAN" { "BEGIN" } else { &element.name }).and_then(|text| {
                if is_regex {
                    self.regex(|| Regex::parse(&text.value, ignore_case), &text, DROPPED).map(Pattern::Regex)
                } else {
                    slips::check_literal(element, &text, self.loader.compilation);
                    Some(Pattern::Literal(text.value))
                }
            });
        let action = match form {
            "SEQ" => Some(Action::Seq { delegate }),
            "MARK_FOLLOWING" => Some(Action::MarkFollowing),
            "MARK_PREVIOUS" => Some(Action::MarkPrevious),
            _ => self.body(element, delegate, start.as_ref(), ignore_case).map(Action::Open),
        };
        let is_dropped = start.is_none() || action.is_none();
        let style = self.rule_style(element, is_dropped || form == "SEQ" || delegate.is_some());
        let delimiters = if form == "SEQ" { Some(style) } else { self.match_style(element, style) };

        let (start, action) = (start?, action?);
        let alphabet = Alphabet::of(self.loader.compilation.options);
        let (keys, hash_prefix) = match &start {
            Pattern::Literal(text) => (vec![first_upper_unit(text, alphabet)], None),
            Pattern::Regex(_) => self.hash(element, alphabet),
        };
        if let Some(cause) = unreachable(&start, &keys, alphabet) {
            let problem = Problem::warning(Warning::ShadowedRule, "this rule can never fire");
            self.report(problem.at(element.span, cause).help("use a regex with no HASH_CHAR or HASH_CHARS"));
        }
        let coloring = self.kinds().of_rule(style);
        let delimiters = delimiters.map(|style| self.kinds().of_rule(style));
        Some(RuleDefinition {
            origin: (self.mode, self.rules_read),
            set,
            span: element.span,
            start,
            keys,
            hash_prefix,
            anchor,
            coloring,
            delimiters,
            action,
        })
    }

    fn body(
        &mut self,
        rule: &Element,
        delegate: Option<SetId>,
        start: Option<&Pattern>,
        ignore_case: bool,
    ) -> Option<SpanRule> {
        if rule.name.starts_with("EOL") {
            return Some(SpanRule {
                delegate,
                end: None,
                escape: None,
                no_line_break: true,
                no_word_break: false,
            });
        }
        Some(SpanRule {
            delegate,
            escape: rule.attribute("ESCAPE").map(|text| text.value.clone()).filter(|text| !text.is_empty()),
            no_line_break: self.flag(rule, "NO_LINE_BREAK").unwrap_or(false),
            no_word_break: self.flag(rule, "NO_WORD_BREAK").unwrap_or(false),
            end: self.end(rule, start, ignore_case)?,
        })
    }

    /// TYPE. jEdit survives an unknown one only in a rule that needs no plain set of that style.
    fn rule_style(&mut self, element: &Element, is_tolerant: bool) -> Style {
        let Some((name, span)) = self.choice(element, "TYPE") else { return Style::NULL };
        if !is_tolerant && Style::from_name(name).is_none() {
            let problem = Problem::error(format!("unknown style `{name}`")).at(span, "");
            self.report(problem.help(one_of(name, Style::names())));
            return Style::NULL;
        }
        self.style((name, span), "read as NULL").unwrap_or(Style::NULL)
    }

    /// The style of the delimiters, or `None` for that of the context.
    fn match_style(&mut self, element: &Element, own: Style) -> Option<Style> {
        let is_excluded =
            element.attribute("EXCLUDE_MATCH").is_some_and(|it| it.value.eq_ignore_ascii_case("TRUE"));
        match self.choice(element, "MATCH_TYPE") {
            None if is_excluded => None,
            None | Some(("RULE", _)) => Some(own),
            Some(("CONTEXT", _)) => None,
            Some((name, span)) => Style::from_name(name).or_else(|| {
                let problem = Problem::warning(Warning::UnknownStyle, format!("unknown MATCH_TYPE `{name}`"));
                let help = one_of(name, ["RULE", "CONTEXT"].into_iter().chain(Style::names()));
                self.report(problem.at(span, "read as CONTEXT").help(help));
                None
            }),
        }
    }

    /// The text of the rule itself, or of its BEGIN or END. jEdit joins that of several.
    fn text(&mut self, rule: &Element, holder: &str) -> Option<Text> {
        let holders: Vec<&Element> = match holder {
            "BEGIN" | "END" => rule.children_named(holder).collect(),
            _ => [rule].into_iter().chain(rule.children_named("BEGIN")).collect(),
        };
        let value: String = holders.iter().map(|holder| holder.text.value.as_str()).collect();
        let Some(first) = holders.first().filter(|_| !value.is_empty()) else {
            let (message, span) = match holders.first() {
                Some(empty) => (format!("`<{holder}>` is empty"), empty.span),
                None => (format!("this span has no `<{holder}>`"), rule.tag),
            };
            let help = format!("put the text to match between `<{holder}>` and `</{holder}>`");
            self.report(Problem::warning(Warning::EmptyRule, message).at(span, DROPPED).help(help));
            return None;
        };
        // `schema` reports a BEGIN in a rule that should have none.
        if let ("BEGIN" | "END", [_, second, ..]) = (holder, &holders[..]) {
            let problem =
                Problem::warning(Warning::IgnoredValue, format!("a rule has a second `<{holder}>`"));
            self.report(problem.at(second.span, "joined to the first").help("write a rule for each"));
        }
        Some(Text { value, span: first.text.span })
    }

    /// A regex's buckets, and the text that it must begin with.
    fn hash(&mut self, element: &Element, alphabet: Alphabet) -> (Vec<Option<u16>>, Option<String>) {
        match (element.attribute("HASH_CHAR"), element.attribute("HASH_CHARS")) {
            (Some(prefix), both) => {
                if let Some(ignored) = both {
                    let problem =
                        Problem::warning(Warning::IgnoredValue, "a rule has both HASH_CHAR and HASH_CHARS");
                    self.report(problem.at(ignored.span, "ignored").help("keep one of them"));
                }
                let upper = alphabet.full_upper(&prefix.value);
                (vec![upper.encode_utf16().next()], Some(upper).filter(|upper| !upper.is_empty()))
            }
            (None, Some(listed)) => {
                let keys: BTreeSet<u16> =
                    listed.value.encode_utf16().map(|unit| alphabet.upper(unit)).collect();
                (keys.into_iter().map(Some).collect(), None)
            }
            (None, None) => (vec![None], None),
        }
    }

    /// `None` if the rule is dropped, and `Some(None)` if its END can never be built.
    fn end(&mut self, rule: &Element, start: Option<&Pattern>, ignore_case: bool) -> Option<Option<End>> {
        let text = self.text(rule, "END")?;
        let element = rule.children_named("END").find(|end| !end.text.value.is_empty())?;
        let anchor = self.anchor(element);
        let mut is_regex = self.flag(element, "REGEXP").unwrap_or(false);
        if is_regex && rule.name == "SPAN" {
            let problem = Problem::warning(Warning::IgnoredValue, "`REGEXP` counts only in a SPAN_REGEXP");
            self.report(
                problem.at(element.tag, "this END is literal text").help("make the span a SPAN_REGEXP"),
            );
            is_regex = false;
        }
        let fixed = if is_regex {
            Pattern::Regex(self.regex(|| Regex::parse(&text.value, ignore_case), &text, DROPPED)?)
        } else {
            slips::check_literal(rule, &text, self.loader.compilation);
            Pattern::Literal(text.value.clone())
        };
        let pattern = match start {
            Some(Pattern::Regex(start)) if start.group_count() > 0 => {
                self.dynamic_end(&text, is_regex, start)
            }
            _ => Some(EndPattern::Fixed(fixed)),
        };
        Some(pattern.map(|pattern| End { span: element.span, anchor, pattern }))
    }

    /// The END of a span whose BEGIN has a group. jEdit fills in its `$n` and `~n` each time that the span opens.
    fn dynamic_end(&mut self, text: &Text, is_regex: bool, start: &Regex) -> Option<EndPattern> {
        let pattern = if is_regex {
            match self.regex(|| Regex::parse_end(&text.value), text, NEVER_ENDS)? {
                regex if regex.slots().is_empty() => EndPattern::Fixed(Pattern::Regex(regex)),
                regex => EndPattern::DynamicRegex(regex),
            }
        } else {
            match parts(&text.value) {
                parts if matches!(parts[..], [Part::Text(_)]) => {
                    EndPattern::Fixed(Pattern::Literal(text.value.clone()))
                }
                parts => EndPattern::DynamicLiteral(parts),
            }
        };
        let count = start.group_count();
        if let Some(group) = pattern.groups().into_iter().find(|&group| group > count) {
            let message = format!("END uses group {group}, but the last group of BEGIN is {count}");
            let problem = Problem::warning(Warning::IgnoredValue, message).at(text.span, NEVER_ENDS);
            self.report(
                problem.help("jEdit fails where this span opens: add the group, or correct the number"),
            );
            return None;
        }
        Some(pattern)
    }
}

/// The key under which jEdit files a literal.
fn first_upper_unit(text: &str, alphabet: Alphabet) -> Option<u16> {
    let first = text.chars().next()?;
    let alone = first.to_string();
    if first.len_utf16() == 1 { alphabet.full_upper(&alone) } else { alone }.encode_utf16().next()
}

/// Why a rule is never even tried, if it is not.
fn unreachable(start: &Pattern, keys: &[Option<u16>], alphabet: Alphabet) -> Option<&'static str> {
    match (start, keys) {
        (_, []) => Some("its HASH_CHARS lists no character"),
        (Pattern::Literal(text), &[key]) if alphabet.key(text) != key => {
            Some("jEdit misfiles text that begins with a letter whose upper case is several")
        }
        _ => None,
    }
}

fn parts(text: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let digit = characters.next_if(|next| next.is_ascii_digit() && matches!(character, '$' | '~'));
        match (digit.and_then(|digit| digit.to_digit(10)), parts.last_mut()) {
            (Some(group), _) if character == '$' => parts.push(Part::Group(group as usize)),
            (Some(group), _) => parts.push(Part::Mirrored(group as usize)),
            (None, Some(Part::Text(text))) => text.push(character),
            (None, _) => parts.push(Part::Text(character.into())),
        }
    }
    parts
}
