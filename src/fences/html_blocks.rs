//! Where CommonMark's blocks of raw HTML start and end. A fence inside one opens nothing.

/// Elements whose content may have blank lines.
const RAW_TEXT: [&str; 4] = ["pre", "script", "style", "textarea"];

/// Elements that start a block even when text follows their tag, as section 4.6 of CommonMark 0.31 lists them.
const BLOCK_LEVEL: &str = "address article aside base basefont blockquote body caption center col colgroup dd \
    details dialog dir div dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head \
    header hr html iframe legend li link main menu menuitem nav noframes ol optgroup option p param search section \
    summary table tbody td tfoot th thead title tr track ul";

/// What ends a block of HTML.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum HtmlEnd {
    BlankLine,
    /// A line that has one of these, in any case.
    Text(&'static [&'static str]),
}

impl HtmlEnd {
    /// What will end the block that `text` starts, if it starts one.
    pub(super) fn of_block_at(text: &[u8], follows_paragraph: bool) -> Option<Self> {
        let tag = match text.strip_prefix(b"<")? {
            [b'!', b'-', b'-', ..] => return Some(Self::Text(&["-->"])),
            [b'?', ..] => return Some(Self::Text(&["?>"])),
            tag if tag.starts_with(b"![CDATA[") => return Some(Self::Text(&["]]>"])),
            [b'!', letter, ..] if letter.is_ascii_alphabetic() => return Some(Self::Text(&[">"])),
            tag => tag,
        };
        let is_closing = tag.starts_with(b"/");
        let (name, rest) =
            split_while(&tag[usize::from(is_closing)..], |byte| is_alphanumeric_or(b"-", byte));
        let is_named = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
        let name_ends = matches!(rest, [] | [b' ' | b'\t' | b'>', ..]);
        if !is_closing && name_ends && RAW_TEXT.into_iter().any(is_named) {
            return Some(Self::Text(&["</pre>", "</script>", "</style>", "</textarea>"]));
        }
        let is_block_level = (name_ends || rest.starts_with(b"/>")) && BLOCK_LEVEL.split(' ').any(is_named);
        let is_lone_tag = || name.first().is_some_and(u8::is_ascii_alphabetic) && ends_tag(rest, is_closing);
        (is_block_level || (!follows_paragraph && is_lone_tag())).then_some(Self::BlankLine)
    }

    pub(super) fn is_in(self, line: &[u8]) -> bool {
        let has = |end: &&str| line.windows(end.len()).any(|text| text.eq_ignore_ascii_case(end.as_bytes()));
        match self {
            Self::BlankLine => line.is_empty(),
            Self::Text(ends) => ends.iter().any(has),
        }
    }
}

/// Whether `rest`, which follows the name in a tag, is the remainder of that tag and nothing more.
fn ends_tag(mut rest: &[u8], is_closing: bool) -> bool {
    while let Some(after) = after_attribute(rest).filter(|_| !is_closing) {
        rest = after;
    }
    matches!((rest.trim_ascii_start(), is_closing), (b">", _) | (b"/>", false))
}

fn after_attribute(text: &[u8]) -> Option<&[u8]> {
    text.first().filter(|blank| blank.is_ascii_whitespace())?;
    let (name, rest) = split_while(text.trim_ascii_start(), |byte| is_alphanumeric_or(b"_.:-", byte));
    name.first().filter(|first| first.is_ascii_alphabetic() || b"_:".contains(first))?;
    let Some(value) = rest.trim_ascii_start().strip_prefix(b"=") else { return Some(rest) };
    match value.trim_ascii_start() {
        [quote @ (b'"' | b'\''), quoted @ ..] => split_while(quoted, |byte| byte != *quote).1.get(1..),
        bare => {
            let (value, rest) = split_while(bare, |byte| !b" \t\"'=<>`".contains(&byte));
            (!value.is_empty()).then_some(rest)
        }
    }
}

fn is_alphanumeric_or(others: &[u8], byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || others.contains(&byte)
}

fn split_while(text: &[u8], accepts: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|&&byte| accepts(byte)).count())
}
