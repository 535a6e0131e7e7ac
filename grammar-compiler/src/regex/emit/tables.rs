//! Prints the constant sets and word lists of Oniguruma's regexes.

use highlight_runtime::support::regex::{
    is_alnum, is_alpha, is_blank, is_digit, is_hex, is_lower, is_space, is_upper, is_word,
};

use std::rc::Rc;

use super::fragment::{Fragment, Leaf, code, commas, number, runtime};
use super::notation;
use super::steps::Printer;
use crate::emit::{ident, layout, literal};
use crate::regex::class::{Class, LAST};
use crate::regex::plan::WordList;
use crate::scan::ByteSet;

/// More edges than this go into a table of their own, which sets can share.
const FEW_EDGES: usize = 8;

impl Printer<'_> {
    /// A reference to the `CharSet` of a class.
    pub fn set(&mut self, class: &Class) -> Fragment {
        if let Some(set) = self.module.classes.get(class) {
            return set.clone();
        }
        let is_negated = class.contains(LAST);
        let members = if is_negated { class.complement() } else { class.clone() };
        let ascii = members.first_bytes() & ByteSet::ASCII;
        let beyond_ascii = members.intersection(&Class::new(vec![(0x80, LAST)]));
        let (kind, list, edges) =
            (runtime("CharSet"), Fragment::from(Leaf::ByteList(ascii)), self.edges(&beyond_ascii));
        let constructor = Fragment::from(Leaf::Member(if is_negated { "except" } else { "of" }));
        let name = if is_negated { format!("not {}", set_name(ascii)) } else { set_name(ascii) };
        let definition = code!(kind, constructor, list, edges => #kind = #kind::#constructor(#list, #edges));
        let name = self.module.constant(&name, || notation::class(class), &definition);
        let set = code!(name => &#name);
        self.module.classes.insert(class.clone(), set.clone());
        set
    }

    /// Where the ranges of a class begin and end, as a slice.
    fn edges(&mut self, class: &Class) -> Fragment {
        let edges = class.ranges().iter().flat_map(|&(first, last)| [first, last + 1]);
        let list = numbers(edges.map(u64::from));
        if class.ranges().len() * 2 <= FEW_EDGES {
            return code!(list => &[#list]);
        }
        let length = number(class.ranges().len() * 2);
        let comment = || format!("Where each range of {} begins and ends.", notation::class(class));
        let name =
            self.module.constant("unicode ranges", comment, &code!(length, list => [u32; #length] = [#list]));
        code!(name => &#name)
    }

    /// Matches a word of a list.
    pub fn words(&mut self, list: &Rc<WordList>) -> Fragment {
        let (kind, letters, table) =
            (runtime("Words"), self.set(&list.letters), Fragment::from(Leaf::Words(list.clone())));
        let longest = number(list.words.iter().map(|word| word.chars().count()).max().unwrap_or(0));
        let definition = code!(kind, letters, longest, table => #kind = #kind {
            letters: #letters,
            longest: #longest,
            table: #table,
        });
        let comment = || "Whole words, of which one lookup finds the one that is there.".to_owned();
        let name = self.module.constant(&format!("{} words", self.name), comment, &definition);
        self.piece("word", [code!(name => &#name)])
    }
}

/// The inside of an array.
fn numbers(numbers: impl IntoIterator<Item = u64>) -> Fragment {
    let numbers = Vec::from_iter(numbers);
    if numbers.len() <= FEW_EDGES {
        return commas(numbers.into_iter().map(|number| Leaf::Hex(number).into()));
    }
    Leaf::Rows(layout::wrap(numbers.into_iter().map(literal::hex))).into()
}

/// Words for a set's ASCII members, such as `word dollar`.
fn set_name(mut bytes: ByteSet) -> String {
    const MOST_OTHERS: usize = 3;
    type Test = fn(u8) -> bool;

    let named: [(&str, Test); 11] = [
        ("word", is_word),
        ("alnum", is_alnum),
        ("letter", is_alpha),
        ("hex", is_hex),
        ("lower", is_lower),
        ("upper", is_upper),
        ("digit", is_digit),
        ("space", is_space),
        ("blank", is_blank),
        ("line feed", |byte| byte == b'\n'),
        ("blank", |byte| byte == b' '),
    ];
    let mut words = Vec::new();
    for (name, members) in named.map(|(name, test)| (name, ByteSet::matching(test))) {
        if members.is_subset(bytes) {
            words.push(name.to_owned());
            bytes = bytes - members;
        }
    }
    words.extend(bytes.iter().take(MOST_OTHERS).map(|byte| ident::spell(&[byte])));
    if bytes.len() > MOST_OTHERS {
        words.push("etc".to_owned());
    }
    match words.first() {
        None => "none".to_owned(),
        Some(first) if first.starts_with(|c: char| c.is_ascii_alphabetic()) => words.join(" "),
        Some(_) => format!("set {}", words.join(" ")),
    }
}
