//! Finding Markdown's fenced code blocks line by line, inside quotations and lists too.

/// What a line is to the fenced blocks. Offsets are in the line.
#[derive(Debug, PartialEq)]
pub enum Role<'t> {
    Prose,
    Opening {
        at: usize,
        language: &'t str,
    },
    /// The code begins at this offset, after the marks of quotations and the indentation.
    Code(usize),
    Closing(usize),
}

#[derive(Default)]
pub struct Fences {
    /// What the previous line stood in, outermost first.
    containers: Vec<Container>,
    in_paragraph: bool,
    open: Option<Fence>,
}

#[derive(Clone, Copy)]
enum Container {
    Quote,
    /// A list item, whose later lines are indented by so many columns.
    Item(usize),
}

#[derive(Clone, Copy)]
struct Fence {
    mark: u8,
    length: usize,
    indent: usize,
}

/// Text that is indented this far is code already, and begins nothing.
const CODE_INDENT: usize = 4;
/// Keeps the work for each line bounded.
const MOST_CONTAINERS: usize = 32;

impl Fences {
    /// Takes the next line of the document.
    pub fn line<'t>(&mut self, line: &'t [u8]) -> Role<'t> {
        let mut rest = Rest { line: line.trim_ascii_end(), at: 0, column: 0 };
        let continued = self.containers.iter().take_while(|&&container| rest.continues(container)).count();
        if let Some(open) = self.open.filter(|_| continued == self.containers.len()) {
            let closes = |(fence, _, info): &(Fence, usize, &[u8])| {
                fence.mark == open.mark && fence.length >= open.length && info.is_empty()
            };
            if let Some((_, at, _)) = rest.fence().filter(closes) {
                self.open = None;
                return Role::Closing(at);
            }
            rest.skip_blanks(open.indent);
            return Role::Code(rest.at);
        }

        let opened: Vec<_> = std::iter::from_fn(|| rest.opens()).take(MOST_CONTAINERS - continued).collect();
        let fence = rest.fence();
        let is_paragraph = fence.is_none() && !rest.text().is_empty();
        // A paragraph's later lines may leave out the marks and the indentation.
        if !(self.in_paragraph && is_paragraph && opened.is_empty()) {
            self.containers.splice(continued.., opened);
        }
        self.in_paragraph = is_paragraph;
        self.open = fence.map(|found| found.0);
        fence.map_or(Role::Prose, |(_, at, info)| Role::Opening { at, language: language(info) })
    }

    /// Takes back the opening that was just reported, as when it stood in a comment.
    pub fn cancel(&mut self) {
        self.open = None;
    }
}

/// `rust` of `rust,no_run`, `rust title="x"` and `{.rust}`.
fn language(info: &[u8]) -> &str {
    let mut words = info.split(|byte| b" \t,{}:".contains(byte));
    let word = words.find(|word| !word.is_empty()).unwrap_or_default();
    str::from_utf8(word).unwrap_or_default().trim_start_matches('.')
}

/// The part of a line that has not been read.
#[derive(Clone, Copy)]
struct Rest<'t> {
    line: &'t [u8],
    at: usize,
    /// It may lie inside the tab at `at`.
    column: usize,
}

impl<'t> Rest<'t> {
    fn text(self) -> &'t [u8] {
        &self.line[self.at..]
    }

    fn advance(&mut self, bytes: usize) {
        (self.at, self.column) = (self.at + bytes, self.column + bytes);
    }

    /// Returns how many columns it skipped.
    fn skip_blanks(&mut self, most: usize) -> usize {
        let start = self.column;
        while let (true, Some(&blank @ (b' ' | b'\t'))) = (self.column - start < most, self.text().first()) {
            self.column += 1;
            self.at += usize::from(blank == b' ' || self.column.is_multiple_of(4));
        }
        self.column - start
    }

    /// What follows the indentation, unless there is too much of that.
    fn unindented(mut self) -> Option<Self> {
        (self.skip_blanks(CODE_INDENT) < CODE_INDENT).then_some(self)
    }

    fn continues(&mut self, container: Container) -> bool {
        let mut ahead = *self;
        let continues = match container {
            Container::Quote => matches!(ahead.opens(), Some(Container::Quote)),
            Container::Item(indent) => ahead.text().is_empty() || ahead.skip_blanks(indent) == indent,
        };
        if continues {
            *self = ahead;
        }
        continues
    }

    fn opens(&mut self) -> Option<Container> {
        let mut ahead = self.unindented()?;
        let text = ahead.text();
        let digits = text.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
        let container = match (digits, &text[digits..]) {
            (0, [b'>', ..]) => {
                ahead.advance(1);
                ahead.skip_blanks(1);
                Container::Quote
            }
            (0, [b'-' | b'+' | b'*', b' ' | b'\t', ..]) | (1.., [b'.' | b')', b' ' | b'\t', ..]) => {
                ahead.advance(digits + 1);
                ahead.skip_blanks(1);
                ahead = ahead.unindented().unwrap_or(ahead);
                Container::Item(ahead.column - self.column)
            }
            _ => return None,
        };
        *self = ahead;
        Some(container)
    }

    /// The fence that stands here, its offset, and the text after it.
    fn fence(self) -> Option<(Fence, usize, &'t [u8])> {
        let ahead = self.unindented()?;
        let mark = *ahead.text().first().filter(|mark| b"`~".contains(mark))?;
        let length = ahead.text().iter().take_while(|&&byte| byte == mark).count();
        let info = &ahead.text()[length..];
        let is_fence = length >= 3 && !(mark == b'`' && info.contains(&b'`'));
        is_fence.then_some((Fence { mark, length, indent: ahead.column - self.column }, ahead.at, info))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each block as `language:code|code|`.
    fn blocks(document: &str) -> Vec<String> {
        let (mut fences, mut blocks) = (Fences::default(), Vec::new());
        for line in document.lines() {
            match fences.line(line.as_bytes()) {
                Role::Opening { language, .. } => blocks.push(format!("{language}:")),
                Role::Code(at) => blocks.last_mut().unwrap().extend([&line[at..], "|"]),
                Role::Prose | Role::Closing(_) => {}
            }
        }
        blocks
    }

    #[test]
    fn only_a_fence_like_the_opening_one_closes() {
        assert_eq!(
            blocks("````c\n```\n~~~~\n```` x\n    ````\n`````\nprose"),
            ["c:```|~~~~|```` x|    ````|"]
        );
        assert_eq!(blocks("~~~ {.lua}\na\n~~~  \n```rust,no_run\nb"), ["lua:a|", "rust:b|"]);
    }

    #[test]
    fn code_spans_and_indented_code_open_nothing() {
        assert_eq!(blocks("```a``` b\n\n    ```c\n    d\n``e"), [""; 0]);
    }

    #[test]
    fn a_block_loses_the_marks_of_its_containers_and_ends_with_them() {
        assert_eq!(blocks("> ```c\n> a\n>\n>  b\nprose"), ["c:a|| b|"]);
        assert_eq!(blocks("1. x\nlazy\n\n     ```c\n     a\n\n      b\n2. y"), ["c:a|| b|"]);
        assert_eq!(blocks("- > ```c\n  > a\n- ```go\n\tb\n  ```\n  c"), ["c:a|", "go:\tb|"]);
    }
}
