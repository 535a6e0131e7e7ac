//! The names that rules give to text, some of which take text from groups.

use super::shade::{Restyling, Shade};
use super::{Effect, Syntax};

/// A `name` or `contentName`: scopes with a space between neighbours.
#[derive(Debug)]
pub struct Name {
    text: &'static str,
    /// In place of `text`, if it takes text from groups.
    parts: &'static [Part],
    /// The effects of its scopes. `None` if they depend on the captured text.
    effects: Option<&'static [&'static Effect]>,
    /// What those effects do to the style, all in one.
    restyling: Restyling,
}

/// A piece of a name that takes text from groups.
#[derive(Debug)]
pub enum Part {
    /// Fixed text.
    Text(&'static str),
    /// A group of the match at hand, by its index among those that the regex reports.
    Reported(u16, Case),
    /// A group of `begin`, by its index among those that the frame keeps.
    Kept(u16, Case),
}

/// What happens to the case of captured text.
#[derive(Clone, Copy, Debug)]
pub enum Case {
    /// Nothing.
    Same,
    /// `${1:/downcase}`
    Lower,
    /// `${1:/upcase}`
    Upper,
}

/// The text of a group, and whether the LF follows it. The LF is apart, since the line need not hold one.
pub(super) type Captured<'t> = (&'t [u8], bool);

impl Name {
    /// Fixed scopes, and the effects of those that have any.
    #[must_use]
    pub const fn new(text: &'static str, effects: &'static [&'static Effect]) -> Self {
        Self { text, parts: &[], effects: Some(effects), restyling: Restyling::of(effects) }
    }

    /// Scopes that take text from groups. `effects` is given if no text but a space can change them.
    #[must_use]
    pub const fn captured(parts: &'static [Part], effects: Option<&'static [&'static Effect]>) -> Self {
        let restyling = Restyling::of(if let Some(effects) = effects { effects } else { &[] });
        Self { text: "", parts, effects, restyling }
    }

    /// Pushes the name's scopes on the stack that `shade` stands for.
    #[inline(always)]
    pub(super) fn apply<'t, S: Syntax>(
        &self,
        shade: &mut Shade<S>,
        captured: impl Fn(&Part) -> Captured<'t>,
    ) {
        // A grammar with no captured text in its names has no table, and so none of the code to search it.
        if !S::EFFECTS.is_empty() && !self.parts.is_empty() {
            *shade = self.applied_with_captures(*shade, &captured);
        } else {
            shade.apply_all(self.effects.unwrap_or_default(), &self.restyling);
        }
    }

    #[inline(never)]
    #[allow(clippy::manual_contains, reason = "`contains` links a large search that is made for long slices")]
    fn applied_with_captures<'t, S: Syntax>(
        &self,
        mut shade: Shade<S>,
        captured: &dyn Fn(&Part) -> Captured<'t>,
    ) -> Shade<S> {
        let has_space = || self.parts.iter().any(|part| captured(part).0.iter().any(|&byte| byte == b' '));
        match self.effects {
            Some(effects) if !has_space() => shade.apply_all(effects, &self.restyling),
            _ => self.apply_by_text(&mut shade, captured),
        }
        shade
    }

    fn apply_by_text<'t, S: Syntax>(&self, shade: &mut Shade<S>, captured: &dyn Fn(&Part) -> Captured<'t>) {
        /// Only the start of a scope is compared with patterns, and real ones are far shorter than this.
        const COMPARED: usize = 160;
        let (mut scope, mut len) = ([0; COMPARED], 0);
        let mut take = |byte: u8| {
            if byte == b' ' {
                shade.apply(effect_of::<S>(scope.get(..core::mem::take(&mut len)).unwrap_or_default()));
            } else if let Some(free) = scope.get_mut(len) {
                (*free, len) = (byte, len + 1);
            }
        };
        self.spell(captured, &mut |piece| piece.bytes().for_each(&mut take));
        take(b' ');
    }

    /// Gives the name to `put`, in pieces.
    pub(super) fn spell<'t>(&self, captured: &dyn Fn(&Part) -> Captured<'t>, put: &mut dyn FnMut(&str)) {
        put(self.text);
        for part in self.parts {
            match *part {
                Part::Text(text) => put(text),
                Part::Reported(_, case) | Part::Kept(_, case) => case.spell(captured(part), put),
            }
        }
    }
}

impl Case {
    fn spell(self, (mut text, has_line_feed): Captured<'_>, put: &mut dyn FnMut(&str)) {
        while let [b'.', rest @ ..] = text {
            text = rest;
        }
        for chunk in text.utf8_chunks() {
            let put_character = |character: char| put(character.encode_utf8(&mut [0; 4]));
            match self {
                Self::Same => put(chunk.valid()),
                Self::Lower => chunk.valid().chars().flat_map(char::to_lowercase).for_each(put_character),
                Self::Upper => chunk.valid().chars().flat_map(char::to_uppercase).for_each(put_character),
            }
            put(if chunk.invalid().is_empty() { "" } else { "\u{fffd}" });
        }
        put(if has_line_feed { "\n" } else { "" });
    }
}

/// The effect of the longest pattern that covers `scope`.
fn effect_of<S: Syntax>(mut scope: &[u8]) -> &'static Effect {
    loop {
        let found = S::EFFECTS.binary_search_by(|entry| entry.0.as_bytes().cmp(scope));
        if let Some(entry) = found.ok().and_then(|index| S::EFFECTS.get(index)) {
            return entry.1;
        }
        match scope.iter().rposition(|&byte| byte == b'.').and_then(|dot| scope.get(..dot)) {
            Some(shorter) => scope = shorter,
            None => return &Effect::NONE,
        }
    }
}
