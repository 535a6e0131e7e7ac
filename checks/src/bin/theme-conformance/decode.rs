//! Reads colours back from rendered output, as a terminal or a browser would.

use checks::Result;

use crate::runs::Shown;

/// The look of each character of ANSI output, on a terminal whose own text colour is `plain`.
pub fn ansi(output: &str, plain: [u8; 3]) -> Result<Vec<Shown>> {
    let plain = Shown { color: plain, ..Shown::default() };
    let (mut parts, mut shown) = (output.split("\x1b["), plain);
    let mut characters = vec![plain; parts.next().unwrap_or_default().chars().count()];
    for part in parts {
        let (parameters, text) = part.split_once('m').ok_or("an escape sequence has no end")?;
        let parameters = parameters.split(';').map(str::parse).collect::<Result<Vec<u8>, _>>()?;
        let mut rest = &parameters[..];
        while let [first, later @ ..] = rest {
            rest = later;
            match (first, later) {
                (0, _) => shown = plain,
                (1, _) => shown.fonts[0] = true,
                (3, _) => shown.fonts[1] = true,
                (4, _) => shown.fonts[2] = true,
                (9, _) => shown.fonts[3] = true,
                (38, &[2, red, green, blue, ref after @ ..]) => {
                    (shown.color, rest) = ([red, green, blue], after)
                }
                (48, [2, _, _, _, after @ ..]) => rest = after,
                _ => return Err(format!("unknown parameters {parameters:?}").into()),
            }
        }
        characters.extend(text.chars().map(|_| shown));
    }
    Ok(characters)
}

/// The look of each character of a `<style>` and a `<pre>`. Each selector must be one class.
pub fn html(output: &str) -> Result<Vec<Shown>> {
    let (sheet, body) =
        output.trim_start_matches("<style>").split_once("</style>").ok_or("no style sheet")?;
    let rules: Vec<(&str, &str)> = sheet.lines().filter_map(|rule| rule.split_once(" { ")).collect();
    let (mut open, mut characters) = (vec![Shown::default()], Vec::new());
    for part in body.split('<').skip(1) {
        let (tag, text) = part.split_once('>').ok_or("a tag has no end")?;
        let around = *open.last().ok_or("a tag closes nothing")?;
        match tag.split('"').collect::<Vec<_>>()[..] {
            ["/span"] => open.truncate(open.len() - 1),
            ["pre style=" | "span style=", declarations, ""] => open.push(styled(around, [declarations])?),
            ["pre class=" | "span class=", classes, ""] => {
                let applies = |selector: &str| {
                    classes.split(' ').any(|class| selector.strip_prefix('.') == Some(class))
                };
                let matching = rules.iter().filter(|(selectors, _)| selectors.split(", ").any(applies));
                open.push(styled(around, matching.map(|rule| rule.1))?);
            }
            _ => return Err(format!("unknown tag <{tag}>").into()),
        }
        let entities: usize =
            text.split('&').skip(1).map(|rest| rest.find(';').map_or(0, |end| end + 1)).sum();
        characters.extend(open.last().into_iter().cycle().take(text.chars().count() - entities));
    }
    Ok(characters)
}

/// Applies blocks of declarations in order, to an element whose parent looks like `around`.
fn styled<'a>(around: Shown, blocks: impl IntoIterator<Item = &'a str>) -> Result<Shown> {
    let mut shown = around;
    for declaration in blocks.into_iter().flat_map(|block| block.split(';')) {
        match declaration.split_once(':') {
            Some(("color", "inherit")) => shown.color = around.color,
            Some(("color", hex)) => {
                [_, shown.color[0], shown.color[1], shown.color[2]] =
                    u32::from_str_radix(&hex[1..], 16)?.to_be_bytes()
            }
            Some(("font-weight", weight)) => shown.fonts[0] = weight == "bold",
            Some(("font-style", style)) => shown.fonts[1] = style == "italic",
            Some(("text-decoration", lines)) => {
                (shown.fonts[2], shown.fonts[3]) =
                    (lines.contains("underline"), lines.contains("line-through"));
            }
            _ => {}
        }
    }
    Ok(shown)
}

/// The look of each byte of `text`, given that of each character that was written for it.
pub fn by_byte(text: &str, mut characters: &[Shown]) -> Result<Vec<Shown>> {
    let mut bytes = Vec::new();
    for character in text.chars() {
        // Such a control is shown as `‹9b›`.
        let written = if ('\u{80}'..'\u{a0}').contains(&character) { 4 } else { 1 };
        let own = characters.split_off(..written).ok_or("the output is shorter than the text")?;
        bytes.extend(std::iter::repeat_n(own[0], character.len_utf8()));
    }
    if characters.is_empty() { Ok(bytes) } else { Err("the output is longer than the text".into()) }
}
