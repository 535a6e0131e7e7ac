//! CommonMark's block structure, found one line at a time.
//!
//! Markdown parsers want the whole document and a heap, and we colour streams. `tests/fences.rs` compares this
//! with one of them.

use super::Fence;
use super::html_blocks::HtmlEnd;

/// Text that is indented by this many columns is code, and starts no other block.
const CODE_INDENT: usize = 4;
/// Quotations and list items that nest deeper than this are read as text.
const MOST_CONTAINERS: usize = 32;

/// What a line is. Each offset is where its content starts, after the marks of quotations and lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role<'t> {
    /// Anything but code. `continues` says that it is in the same block as the line before.
    Prose {
        continues: bool,
    },
    Indented(usize),
    Opening(usize, Fence<'t>),
    Code(usize),
    Closing(usize),
}

/// The blocks that are open after the lines read so far.
#[derive(Clone, Debug, Default)]
pub struct Blocks {
    /// The first `depth` are open, outermost first.
    containers: [Container; MOST_CONTAINERS],
    depth: usize,
    /// Whether the innermost container is a list item that has only had its marker. A blank line ends such an item.
    is_item_empty: bool,
    leaf: Leaf,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Container {
    #[default]
    Quote,
    /// A list item, whose later lines are indented by this many columns.
    Item(usize),
}

/// The block in the innermost container that the next line may continue.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Leaf {
    #[default]
    StartOfDocument,
    None,
    Paragraph,
    Fenced(Delimiter),
    Html(HtmlEnd),
    /// After a first line of three `mark`s. The second line decides whether this is really front matter.
    FrontMatter {
        mark: u8,
        is_certain: bool,
    },
}

/// The row of backticks or tildes in a fence.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Delimiter {
    mark: u8,
    length: usize,
    indent: usize,
}

impl Blocks {
    /// Reads the next line of the document, with or without its line ending.
    pub fn line<'t>(&mut self, line: &'t [u8]) -> Role<'t> {
        let mut rest = Rest { line: line.trim_ascii_end(), at: 0, column: 0 };
        if self.leaf == Leaf::StartOfDocument && line.starts_with("\u{feff}".as_bytes()) {
            rest.at = "\u{feff}".len();
        }
        if self.is_front_matter(rest.text()) {
            return Role::Prose { continues: true };
        }
        let open = &self.containers[..self.depth];
        let mut continued = open.iter().take_while(|&&container| rest.continues(container)).count();
        if self.is_item_empty && rest.text().is_empty() {
            continued = continued.min(self.depth - 1);
        }
        let role = if continued == self.depth { self.continue_leaf(rest) } else { None };
        role.unwrap_or_else(|| self.start_blocks(rest, continued))
    }

    fn is_front_matter(&mut self, text: &[u8]) -> bool {
        let could_be_a_setting = || text.starts_with(b"[") || text.iter().any(|byte| b":=#".contains(byte));
        self.leaf = match (self.leaf, text) {
            (Leaf::StartOfDocument, b"---" | b"+++") => {
                Leaf::FrontMatter { mark: text[0], is_certain: false }
            }
            (Leaf::FrontMatter { mark, .. }, _) if text == [mark; 3] || text == b"..." => Leaf::None,
            (Leaf::FrontMatter { mark, is_certain }, _) if is_certain || could_be_a_setting() => {
                Leaf::FrontMatter { mark, is_certain: true }
            }
            _ => return false,
        };
        true
    }

    /// The line's role, if the open leaf takes it before any new block can start.
    fn continue_leaf<'t>(&mut self, mut rest: Rest<'t>) -> Option<Role<'t>> {
        let (role, ends_leaf) = match self.leaf {
            Leaf::Fenced(opening) => match rest.fence() {
                Some((closing, at, []))
                    if closing.mark == opening.mark && closing.length >= opening.length =>
                {
                    (Role::Closing(at), true)
                }
                _ => {
                    rest.skip_blanks(opening.indent);
                    (Role::Code(rest.at), false)
                }
            },
            Leaf::Html(end) => (Role::Prose { continues: true }, end.is_in(rest.text())),
            Leaf::Paragraph if is_underline(rest.unindented()?.text()) => {
                (Role::Prose { continues: true }, true)
            }
            _ => return None,
        };
        if ends_leaf {
            self.leaf = Leaf::None;
        }
        Some(role)
    }

    /// Reads what follows the marks of the first `continued` containers.
    fn start_blocks<'t>(&mut self, mut rest: Rest<'t>, continued: usize) -> Role<'t> {
        let (mut depth, mut follows_paragraph) = (continued, self.leaf == Leaf::Paragraph);
        self.is_item_empty = false;
        while depth < MOST_CONTAINERS
            && let Some(container) = rest.opens(follows_paragraph && continued == self.depth)
        {
            self.containers[depth] = container;
            self.is_item_empty = container != Container::Quote && rest.text().is_empty();
            (depth, follows_paragraph) = (depth + 1, false);
        }

        let prose = Role::Prose { continues: false };
        let (leaf, role) = match rest.unindented().map(Rest::text) {
            Some(text) if text.is_empty() || is_heading(text) || is_ruler(text) => (Leaf::None, prose),
            Some(text) if text.starts_with(b"<") => match HtmlEnd::of_block_at(text, follows_paragraph) {
                Some(end) => (if end.is_in(text) { Leaf::None } else { Leaf::Html(end) }, prose),
                None => (Leaf::Paragraph, prose),
            },
            Some(_) => rest.fence().map_or((Leaf::Paragraph, prose), |(delimiter, at, info)| {
                let info = info.utf8_chunks().next().map_or("", |chunk| chunk.valid());
                (Leaf::Fenced(delimiter), Role::Opening(at, Fence::new(info)))
            }),
            None if follows_paragraph => (Leaf::Paragraph, prose),
            None => {
                rest.skip_blanks(CODE_INDENT);
                (Leaf::None, Role::Indented(rest.at))
            }
        };
        // A paragraph's later lines may leave out the marks of its containers, which then stay open.
        if follows_paragraph && leaf == Leaf::Paragraph {
            return Role::Prose { continues: true };
        }
        (self.depth, self.leaf) = (depth, leaf);
        role
    }
}

/// `# Title`
fn is_heading(text: &[u8]) -> bool {
    let level = text.iter().take_while(|&&byte| byte == b'#').count();
    (1..=6).contains(&level) && matches!(text.get(level), None | Some(b' ' | b'\t'))
}

/// The `===` or `---` that makes a heading of the paragraph above it.
fn is_underline(text: &[u8]) -> bool {
    matches!(text, [mark @ (b'=' | b'-'), rest @ ..] if rest.iter().all(|byte| byte == mark))
}

/// `***`, `- - -` and the like.
fn is_ruler(text: &[u8]) -> bool {
    let marks = text.iter().filter(|byte| !b" \t".contains(byte));
    matches!(text, [mark @ (b'*' | b'-' | b'_'), ..] if marks.clone().all(|byte| byte == mark) && marks.clone().count() >= 3)
}

/// The part of a line that has not been read, less any blanks at its end.
#[derive(Clone, Copy)]
struct Rest<'t> {
    line: &'t [u8],
    at: usize,
    /// Indentation can take part of a tab, so this may lie inside the tab at `at`.
    column: usize,
}

impl<'t> Rest<'t> {
    fn text(self) -> &'t [u8] {
        &self.line[self.at..]
    }

    fn advance(&mut self, bytes: usize) {
        (self.at, self.column) = (self.at + bytes, self.column + bytes);
    }

    /// Skips up to `most` columns of blanks, and returns how many it skipped.
    fn skip_blanks(&mut self, most: usize) -> usize {
        let start = self.column;
        while let (true, Some(&blank @ (b' ' | b'\t'))) = (self.column - start < most, self.text().first()) {
            self.column += 1;
            self.at += usize::from(blank == b' ' || self.column.is_multiple_of(4));
        }
        self.column - start
    }

    /// What follows the indentation, unless that is deep enough for code.
    fn unindented(mut self) -> Option<Self> {
        (self.skip_blanks(CODE_INDENT) < CODE_INDENT).then_some(self)
    }

    /// Skips the mark or the indentation that keeps `container` open, if the line has it.
    fn continues(&mut self, container: Container) -> bool {
        let mut ahead = *self;
        let continues = match container {
            Container::Quote => ahead.opens(false) == Some(Container::Quote),
            Container::Item(indent) => ahead.text().is_empty() || ahead.skip_blanks(indent) == indent,
        };
        if continues {
            *self = ahead;
        }
        continues
    }

    /// Skips the mark that opens a container, if there is one here.
    fn opens(&mut self, interrupts_paragraph: bool) -> Option<Container> {
        let mut ahead = self.unindented().filter(|ahead| !is_ruler(ahead.text()))?;
        if ahead.text().starts_with(b">") {
            ahead.advance(1);
            ahead.skip_blanks(1);
            *self = ahead;
            return Some(Container::Quote);
        }
        let digits = ahead.text().iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
        let (number, content) = match ahead.text().split_at(digits) {
            ([], [b'-' | b'+' | b'*', content @ ..]) => (Some(1), content),
            (number @ [_, ..], [b'.' | b')', content @ ..]) => {
                (str::from_utf8(number).ok()?.parse().ok(), content)
            }
            _ => return None,
        };
        // A wrapped sentence may well have a line that starts with `1984.`, or that is just `*`.
        let is_sentence = interrupts_paragraph && (content.is_empty() || number != Some(1_u32));
        if is_sentence || !matches!(content, [] | [b' ' | b'\t', ..]) {
            return None;
        }
        ahead.advance(digits + 1);
        ahead.skip_blanks(1);
        ahead = ahead.unindented().unwrap_or(ahead);
        let indent = ahead.column - self.column + usize::from(content.is_empty());
        *self = ahead;
        Some(Container::Item(indent))
    }

    /// The delimiter of the fence that is here, its offset, and the text after it.
    fn fence(self) -> Option<(Delimiter, usize, &'t [u8])> {
        let ahead = self.unindented()?;
        let mark = *ahead.text().first().filter(|mark| b"`~".contains(mark))?;
        let length = ahead.text().iter().take_while(|&&byte| byte == mark).count();
        let info = &ahead.text()[length..];
        let is_fence = length >= 3 && !(mark == b'`' && info.contains(&b'`'));
        is_fence.then_some((Delimiter { mark, length, indent: ahead.column - self.column }, ahead.at, info))
    }
}
