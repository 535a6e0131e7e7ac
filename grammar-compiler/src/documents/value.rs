//! The tree that JSON files and property lists are both read into.

use crate::diagnostics::Span;

/// A value, and where it is written. The span of a string includes its quotes or tags.
#[derive(Clone, Debug)]
pub(crate) struct Value {
    pub(crate) span: Span,
    pub(crate) data: Data,
}

#[derive(Clone, Debug)]
pub(crate) enum Data {
    Null,
    Bool(bool),
    Number(f64),
    String(String),
    Array(Vec<Value>),
    /// In the order of the file. No two members have the same key.
    Object(Vec<Member>),
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) key: String,
    pub(crate) key_span: Span,
    pub(crate) value: Value,
}

impl Value {
    /// The value of a key, if this is an object that has the key.
    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        for member in self.members() {
            if member.key == key {
                return Some(&member.value);
            }
        }
        None
    }

    pub(crate) fn as_str(&self) -> Option<&str> {
        match &self.data {
            Data::String(text) => Some(text),
            _ => None,
        }
    }

    /// The items of an array. Any other value has none.
    pub(crate) fn items(&self) -> &[Self] {
        match &self.data {
            Data::Array(items) => items,
            _ => &[],
        }
    }

    /// The members of an object. Any other value has none.
    pub(crate) fn members(&self) -> &[Member] {
        match &self.data {
            Data::Object(members) => members,
            _ => &[],
        }
    }

    /// What sort of value this is, for a message: "a string", "a list".
    pub(crate) fn description(&self) -> &'static str {
        match self.data {
            Data::Null => "null",
            Data::Bool(_) => "true or false",
            Data::Number(_) => "a number",
            Data::String(_) => "a string",
            Data::Array(_) => "a list",
            Data::Object(_) => "an object",
        }
    }
}

impl Data {
    /// An object of these members. As in JavaScript, a repeated key keeps its first place and its last value.
    pub(super) fn object(members: Vec<Member>) -> Self {
        if !may_repeat_a_key(&members) {
            return Self::Object(members);
        }
        let mut places = std::collections::HashMap::new();
        let mut unique: Vec<Member> = Vec::new();
        for member in members {
            match *places.entry(member.key.clone()).or_insert(unique.len()) {
                place if place < unique.len() => unique[place] = member,
                _ => unique.push(member),
            }
        }
        Self::Object(unique)
    }
}

/// Nearly all objects have a few distinct keys, and comparing those is much faster than hashing them.
fn may_repeat_a_key(mut members: &[Member]) -> bool {
    const FEW: usize = 16;
    if members.len() > FEW {
        return true;
    }
    while let [first, rest @ ..] = members {
        for other in rest {
            if other.key == first.key {
                return true;
            }
        }
        members = rest;
    }
    false
}
