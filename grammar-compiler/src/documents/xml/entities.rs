//! What a DOCTYPE declares. No external DTD or entity is ever opened.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use quick_xml::events::BytesRef;

#[derive(Default)]
pub(super) struct Doctype {
    /// The address of its DTD.
    pub(super) dtd: Option<String>,
    pub(super) entities: HashMap<String, Entity>,
    /// By element, the attributes that have defaults, and where each default is written.
    pub(super) defaults: HashMap<String, Vec<(String, Range<usize>)>>,
    /// Where parameter entities are used. They serve to read other files.
    pub(super) parameters: Vec<Range<usize>>,
}

#[derive(Clone)]
pub(super) enum Entity {
    /// Its replacement text, and the offset at which that is written.
    Internal(Rc<str>, usize),
    External,
}

impl Doctype {
    /// Reads what stands between `<!DOCTYPE` and its `>`, which begins at `offset` in the file.
    pub(super) fn parse(text: &str, offset: usize) -> Self {
        let (head, mut at) = words(text, 0, '[');
        let dtd = head.last().and_then(|word| unquoted(&text[word.clone()])).map(str::to_owned);
        let mut doctype = Self { dtd, ..Self::default() };
        while let Some(skipped) = text[at..].find(['<', '%']) {
            let start = at + skipped;
            let rest = &text[start..];
            let past = |close: &str| rest.find(close).map_or(text.len(), |end| start + end + close.len());
            if rest.starts_with("<!--") {
                at = past("-->");
            } else if rest.starts_with("<?") {
                at = past("?>");
            } else if rest.starts_with('%') {
                at = past(";");
                doctype.parameters.push(offset + start..offset + at);
            } else {
                let parts;
                (parts, at) = words(text, start, '>');
                let word = |index: usize| parts.get(index).map_or("", |word| &text[word.clone()]);
                if word(0) == "<!ENTITY" && word(1) != "%" {
                    let entity = unquoted(word(2)).map_or(Entity::External, |value| {
                        Entity::Internal(replacement(value).into(), offset + parts[2].start + 1)
                    });
                    doctype.entities.entry(word(1).to_owned()).or_insert(entity);
                } else if word(0) == "<!ATTLIST" {
                    let defaults = doctype.defaults.entry(word(1).to_owned()).or_default();
                    // Each attribute is a name, a type of one or more words, and what holds if it is absent.
                    let mut name = 2;
                    for (index, part) in parts.iter().enumerate().skip(2) {
                        if unquoted(word(index)).is_some() {
                            defaults.push((
                                word(name).to_owned(),
                                offset + part.start + 1..offset + part.end - 1,
                            ));
                            name = index + 1;
                        } else if matches!(word(index), "#IMPLIED" | "#REQUIRED") {
                            name = index + 1;
                        }
                    }
                }
            }
        }
        doctype
    }
}

/// The character that `&name;` stands for in any document.
pub(super) fn character(name: &str) -> Option<char> {
    match name {
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => BytesRef::new(name).resolve_char_ref().ok()?,
    }
}

/// The words and quoted strings from `at` up to `close`, and the offset after that.
fn words(text: &str, mut at: usize, close: char) -> (Vec<Range<usize>>, usize) {
    let mut words = Vec::new();
    loop {
        let rest = text[at..].trim_ascii_start();
        at = text.len() - rest.len();
        let length = match rest.chars().next() {
            None => return (words, at),
            Some(first) if first == close => return (words, at + 1),
            Some(quote @ ('"' | '\'')) => rest[1..].find(quote).map(|end| end + 2),
            Some(_) => rest.find(|next: char| next == close || next.is_ascii_whitespace()),
        };
        let end = at + length.unwrap_or(rest.len());
        words.push(at..end);
        at = end;
    }
}

fn unquoted(word: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| word.strip_prefix(quote)?.strip_suffix(quote))
}

/// Numeric references are replaced where an entity is declared, and the others where it is used.
fn replacement(value: &str) -> String {
    let mut pieces = value.split('&');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let numeric = piece.split_once(';').filter(|_| piece.starts_with('#'));
        let (first, rest) =
            numeric.and_then(|(name, rest)| Some((character(name)?, rest))).unwrap_or(('&', piece));
        text.push(first);
        text.push_str(rest);
    }
    text
}
