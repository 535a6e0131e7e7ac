//! Writes a regex for file names or first lines as the flat globs that `highlight_runtime::Languages` matches.

use std::collections::{HashSet, VecDeque};

use crate::regex::Regex;
use crate::regex::class::{ANY, Class, DOT, WORD};
use crate::regex::tree::{Assertion, MANY, Node};

/// How many globs one regex may become, and how long each may be.
const MOST_GLOBS: usize = 1024;
const MOST_ATOMS: usize = 255;
/// A class of up to this many characters is written out, since `*.c` and `*.h` say more than `*.[ch]`.
const SMALL_CLASS: usize = 3;

/// What a regex has that globs lack.
type Lack = &'static str;

impl Regex {
    /// Globs that together match the lines that this regex matches in full, apart from ASCII case.
    pub(crate) fn to_globs(&self) -> Result<Vec<String>, Lack> {
        let done = extend(vec![Partial::default()], &self.0.tree)?;
        let complete = done.iter().filter(|partial| partial.ahead.iter().all(|&(_, may_end)| may_end));
        let mut globs = complete.map(Partial::spell).collect::<Result<Vec<_>, _>>()?;
        let mut seen = HashSet::new();
        globs.retain(|glob| seen.insert(glob.clone()));
        Ok(globs)
    }
}

/// The start of one glob.
#[derive(Clone, Default)]
struct Partial {
    /// Each class, and whether it repeats.
    atoms: Vec<(Class, bool)>,
    /// What assertions ask of the characters to come: a class, and whether the line may end instead.
    ahead: VecDeque<(Class, bool)>,
}

fn extend(partials: Vec<Partial>, node: &Node) -> Result<Vec<Partial>, Lack> {
    let mut longer = Vec::new();
    let mut add = |more: Vec<Partial>| {
        longer.extend(more);
        let fits = longer.len() <= MOST_GLOBS && longer.iter().all(|one| one.atoms.len() <= MOST_ATOMS);
        if fits { Ok(()) } else { Err("too many choices, or too long a text") }
    };
    match node {
        Node::Concat(items) => return items.iter().try_fold(partials, extend),
        Node::Group(_, body) => return extend(partials, body),
        Node::Char(class) => {
            for choice in choices(class) {
                add(partials.iter().filter_map(|partial| partial.clone().then(&choice)).collect())?;
            }
        }
        Node::Either(branches) => {
            branches.iter().try_for_each(|branch| add(extend(partials.clone(), branch)?))?
        }
        Node::Repeat { body, min, max, .. } if *max == MANY || *max <= MOST_ATOMS => {
            let mut current =
                (0..*min.min(&(MOST_ATOMS + 1))).try_fold(partials, |so_far, _| extend(so_far, body))?;
            if *max == MANY {
                let Node::Char(class) = &**body else { return Err("a group that repeats without limit") };
                add(current.into_iter().flat_map(|partial| partial.then_many(class)).collect())?;
            } else {
                for _ in *min..*max {
                    add(current.clone())?;
                    current = extend(current, body)?;
                }
                add(current)?;
            }
        }
        Node::Assert(Assertion::Start) => {
            let at_start = partials.into_iter().filter(|partial| partial.atoms.iter().all(|atom| atom.1));
            add(at_start.map(|partial| Partial { atoms: Vec::new(), ..partial }).collect())?;
        }
        Node::Assert(Assertion::End | Assertion::LineEnd) => {
            add(partials.iter().map(|partial| partial.requiring(&[(Class::empty(), true)])).collect())?;
        }
        Node::Assert(Assertion::WordBoundary) => {
            add(partials.iter().map(Partial::at_word_boundary).collect::<Result<_, _>>()?)?;
        }
        Node::Look { body, behind: false, negated: true, .. } => {
            let texts = extend(vec![Partial::default()], body)?;
            return texts.iter().try_fold(partials, |partials, text| avoid(&partials, text));
        }
        _ => return Err("a construct that globs cannot express"),
    }
    Ok(longer)
}

/// The ways in which each of `partials` can go on with something other than `text`.
fn avoid(partials: &[Partial], text: &Partial) -> Result<Vec<Partial>, Lack> {
    if !text.ahead.is_empty()
        || text.atoms.iter().any(|atom| atom.1)
        || partials.len() * text.atoms.len() > MOST_GLOBS
    {
        return Err("a look-ahead that is not for a short, fixed text");
    }
    let ways = (0..text.atoms.len()).flat_map(|differing| {
        let mut ahead = text.atoms[..=differing].to_vec();
        ahead[differing] = (ahead[differing].0.complement(), true);
        partials.iter().map(move |partial| partial.requiring(&ahead))
    });
    Ok(ways.collect())
}

/// The class itself, or each of its few characters. Of a letter in both cases, the lower stands for both.
fn choices(class: &Class) -> Vec<Class> {
    let members = class.char_ranges().into_iter().flat_map(|(low, high)| low..=high);
    let distinct =
        members.filter(|member| !(member.is_ascii_uppercase() && class.contains(u32::from(*member) | 0x20)));
    match distinct.take(SMALL_CLASS + 1).collect::<Vec<_>>() {
        few if few.len() <= SMALL_CLASS => few.into_iter().map(|only| Class::of(&[(only, only)])).collect(),
        _ => vec![class.clone()],
    }
}

impl Partial {
    fn then(mut self, class: &Class) -> Option<Self> {
        let class =
            self.ahead.pop_front().map_or_else(|| class.clone(), |(asked, _)| class.intersection(&asked));
        (!class.ranges().is_empty()).then(|| {
            self.atoms.push((class, false));
            self
        })
    }

    /// Takes characters one by one until no assertion is waiting, and then any number.
    fn then_many(self, class: &Class) -> Vec<Self> {
        let steps = std::iter::successors(Some(self), |last| {
            last.ahead.front().and_then(|_| last.clone().then(class))
        });
        let repeat = |mut partial: Self| {
            let atom = (class.clone(), true);
            if partial.ahead.is_empty() && partial.atoms.last() != Some(&atom) {
                partial.atoms.push(atom);
            }
            partial
        };
        steps.map(repeat).collect()
    }

    fn requiring(&self, asked: &[(Class, bool)]) -> Self {
        let mut partial = self.clone();
        partial.ahead.resize(asked.len().max(self.ahead.len()), (ANY.clone(), true));
        for (own, (class, may_end)) in partial.ahead.iter_mut().zip(asked) {
            *own = (own.0.intersection(class), own.1 && *may_end);
        }
        partial
    }

    fn at_word_boundary(&self) -> Result<Self, Lack> {
        match self.atoms.last() {
            Some((last, false)) if last.intersection(&WORD) == *last => {
                Ok(self.requiring(&[(WORD.complement(), true)]))
            }
            _ => Err("a `\\b` that does not follow a word"),
        }
    }

    fn spell(&self) -> Result<String, Lack> {
        let mut glob = String::new();
        for (class, repeats) in &self.atoms {
            let is_any = class.intersection(&DOT) == *DOT;
            match (&class.char_ranges()[..], repeats) {
                _ if is_any => glob.push(if *repeats { '*' } else { '?' }),
                (_, true) => glob.extend(["*(", &set(class)?, ")"]),
                (&[(only, last)], false) if only == last => {
                    push_escaped(
                        &mut glob,
                        only,
                        if self.atoms.iter().any(|atom| atom.1) { "*?[\\(" } else { "*?[\\" },
                    );
                }
                (_, false) => glob += &set(class)?,
            }
        }
        Ok(glob)
    }
}

fn set(class: &Class) -> Result<String, Lack> {
    // A line holds no line break, so it does not matter that `.` leaves them out.
    let widened = class.union(&DOT.complement());
    let negated = widened.has_all_beyond_ascii();
    let listed = if negated { widened.complement() } else { class.clone() };
    let mut set = String::from(if negated { "[!" } else { "[" });
    for (low, high) in listed.char_ranges() {
        if !high.is_ascii() {
            return Err("a class with some characters beyond ASCII");
        }
        push_escaped(&mut set, low, "]\\-!");
        if high != low {
            set.push('-');
            push_escaped(&mut set, high, "]\\-!");
        }
    }
    Ok(set + "]")
}

fn push_escaped(glob: &mut String, character: char, special: &str) {
    glob.extend(special.contains(character).then_some('\\'));
    glob.push(character);
}
