//! The items of the generated module. What an item needs is read off its code, so that nothing is
//! imported, passed or defined that is not used.

use std::collections::{BTreeSet, HashMap};

use crate::emit::ident::Names;
use crate::emit::{Code, ident};
use crate::regex::class::Class;

/// What generated code uses of the runtime's `support::regex`.
const RUNTIME: &str = "\
    Backtracker Found Groups MATCHED any_caseless any_literal back byte bytes caseless caseless_group \
    char charge charge_group chars dots each_caseless each_literal end ends_line give_back in_ranges is_alnum \
    is_alpha is_blank is_digit is_dot is_hex is_letter is_letter_or_digit is_lower is_punct is_space \
    is_upper is_word line_end literal next no_word_boundary one_of only_if repeat same same_caseless \
    same_group slot slot_head slot_last start unless word_boundary";
const LOCALS: &str =
    "after at b budget c found groups here longest matches memory slots state text u8 u16 usize bool";

/// Beyond this many lines, clippy's pedantic lints want a function split, which would not help an automaton.
const LONG_FUNCTION: usize = 100;

pub struct Module {
    names: Names,
    /// In the order of their definition, in which a function follows its helpers.
    items: Vec<Code>,
    len: usize,
    places: HashMap<String, usize>,
    /// The name of each helper, by its code without the name.
    helpers: HashMap<String, String>,
    /// The number under which the budget remembers each scan.
    scans: HashMap<String, usize>,
    /// The test for each class that was printed, as large ones take long.
    pub char_tests: HashMap<Class, String>,
}

/// Which of the optional parameters some code uses.
#[derive(Clone, Copy, Debug)]
pub struct Parameters {
    text: bool,
    pub budget: bool,
    pub slots: bool,
    groups: bool,
}

impl Parameters {
    pub fn used_by(code: &str) -> Self {
        let used: BTreeSet<_> = identifiers(code).map(|(_, name)| name).collect();
        let [text, budget, slots, groups] =
            ["text", "budget", "slots", "groups"].map(|name| used.contains(name));
        Self { text, budget, slots, groups }
    }

    /// The list for a regex's function or, given how it takes `at` and the number of groups, for a helper.
    pub fn declare(self, helper: Option<(&str, usize)>) -> String {
        let list = [
            Some(if self.text { "text: &[u8]" } else { "_text: &[u8]" }.to_owned()),
            helper.map(|(at, _)| format!("{at}: usize")),
            self.budget.then(|| "budget: &mut Budget".to_owned()),
            self.slots.then(|| "slots: &[&[u8]]".to_owned()),
            helper.filter(|_| self.groups).map(|(_, count)| format!("groups: &mut Groups<{count}>")),
        ];
        list.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// The arguments of a helper.
    pub fn pass(self) -> String {
        let optional = [(self.budget, ", budget"), (self.slots, ", slots"), (self.groups, ", groups")];
        optional.iter().filter(|(used, _)| *used).fold("text, at".to_owned(), |list, (_, name)| list + name)
    }
}

impl Module {
    pub fn new() -> Self {
        let mut names = Names::default();
        for name in RUNTIME.split(' ').chain(LOCALS.split(' ')) {
            names.claim(name.to_owned());
        }
        Self {
            names,
            items: Vec::new(),
            len: 0,
            places: HashMap::new(),
            helpers: HashMap::new(),
            scans: HashMap::new(),
            char_tests: HashMap::new(),
        }
    }

    /// The bytes of all items, used or not.
    pub fn len(&self) -> usize {
        self.len
    }

    /// All items, used or not.
    pub fn everything(&self) -> Code {
        let mut code = Code::default();
        self.items.iter().for_each(|item| code.append(item));
        code
    }

    /// A free name for a function.
    pub fn claim(&mut self, text: &str) -> String {
        let name = ident::snake(text);
        self.names.claim(if name.starts_with('_') { format!("regex{name}") } else { name })
    }

    pub fn define_function(&mut self, name: &str, mut code: Code, signature: &str, body: &str) {
        if body.lines().count() > LONG_FUNCTION {
            code.line("#[allow(clippy::too_many_lines)]");
        }
        // A regex that always matches keeps the signature of the others.
        let result = body.lines().last().unwrap_or_default();
        if result.starts_with("Some(") && !body.contains("?;") {
            code.line("#[allow(clippy::unnecessary_wraps)]");
        }
        code.open(signature);
        code.lines(body);
        code.close();
        self.places.insert(name.to_owned(), self.items.len());
        self.len += code.len();
        self.items.push(code);
    }

    /// The name of a private function, which is defined unless an equal one is.
    pub fn helper(&mut self, name: &str, comment: &str, signature: &str, body: &str) -> String {
        let key = format!("{signature}{body}");
        if let Some(name) = self.helpers.get(&key) {
            return name.clone();
        }
        let name = self.names.claim(name.to_owned());
        let mut header = Code::default();
        header.comment(comment);
        self.define_function(&name, header, &format!("fn {name}{signature}"), body);
        self.helpers.insert(key, name.clone());
        name
    }

    /// The number of the scan that this call makes.
    pub fn scan_number(&mut self, call: &str) -> usize {
        let next = self.scans.len();
        *self.scans.entry(call.to_owned()).or_insert(next)
    }

    /// The module with the functions of these names and all that they use.
    pub fn print<'a>(&'a self, mut pending: Vec<&'a str>) -> Code {
        let (mut used, mut places) = (BTreeSet::new(), BTreeSet::new());
        while let Some(name) = pending.pop() {
            if used.insert(name)
                && let Some(&place) = self.places.get(name)
            {
                places.insert(place);
                pending.extend(identifiers(self.items[place].as_str()).map(|(_, name)| name));
            }
        }
        let mut code = Code::default();
        if places.is_empty() {
            return code;
        }
        code.comment(
            "A function is given the rest of a line, and gives the length of the match at its start.",
        );
        code.comment("Each piece of it takes an offset `at` and gives the offset after what it matched.");
        code.open("mod patterns");
        if used.contains("Budget") {
            code.line("use highlight_runtime::support::Budget;");
        }
        let imports: Vec<_> = RUNTIME.split(' ').filter(|name| used.contains(name)).collect();
        if let [only] = imports[..] {
            code.line(format_args!("use highlight_runtime::support::regex::{only};"));
        } else if !imports.is_empty() {
            code.open_with("use highlight_runtime::support::regex::{");
            code.list(imports);
            code.close_with("};");
        }
        for place in places {
            code.blank();
            code.append(&self.items[place]);
        }
        code.close();
        code
    }
}

/// The names in code that we printed, with their offsets, but not those of methods, nor the type in `(c: char)`.
pub fn identifiers(code: &str) -> impl Iterator<Item = (usize, &str)> {
    let bytes = code.as_bytes();
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at;
            at += 1;
            match *bytes.get(start)? {
                b'/' => at += bytes[at..].iter().take_while(|&&byte| byte != b'\n').count(),
                quote @ (b'"' | b'\'') => {
                    while *bytes.get(at)? != quote {
                        at += if bytes[at] == b'\\' { 2 } else { 1 };
                    }
                    at += 1;
                }
                byte if is_word(&byte) => {
                    at += bytes[at..].iter().take_while(|byte| is_word(byte)).count();
                    let before = &code[..start];
                    let is_method = before.ends_with('.') && !before.ends_with("..");
                    if !is_method && !before.ends_with("(c: ") {
                        return Some((start, &code[start..at]));
                    }
                }
                _ => {}
            }
        }
    })
}
