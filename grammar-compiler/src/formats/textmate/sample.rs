//! Random text that walks into a grammar's lists and tries their rules.

use super::syntax::{Body, Closing, Delimiter, ListId, Syntax};

/// What stands between the pieces: words, numbers and separators, within ASCII and beyond it.
const FILLERS: [&str; 20] = [
    "", "", "", " ", " ", " ", "\t", "\n", "\n  ", "\r\n", "x", "ab", "Name", "42", "\\", ".", "(", "é", "٣",
    "😀",
];

/// Frames are not opened past this depth, which is well within the usual bound.
const DEEPEST: usize = 8;

/// It supposes that each piece has its meant effect. Where one does not, the text is only more random.
pub(super) fn sample(syntax: &Syntax, mut random: &mut dyn FnMut(usize) -> usize, text: &mut Vec<u8>) {
    let mut open: Vec<&Body> = Vec::new();
    let mut steps_left = 6 + random(24);
    while steps_left > 0 || !open.is_empty() {
        steps_left = steps_left.saturating_sub(1);
        let closes = steps_left == 0 || open.len() == DEEPEST || random(5) == 0;
        let delimiter = match open.pop_if(|_| closes) {
            Some(body) => {
                text.extend((body.closing == Closing::While).then_some(b'\n'));
                Some(&body.closer)
            }
            None => enter(syntax, open.last().map_or(Syntax::TOP, |body| body.list), random, &mut open),
        };
        if let Some(regex) = delimiter.and_then(|delimiter| syntax.regex(delimiter)) {
            text.extend(regex.sample(&mut random).bytes());
        }
        text.extend(FILLERS[random(FILLERS.len())].bytes());
    }
    text.push(b'\n');
}

/// Picks a rule of the list, or now and then an injected one, and notes the frame that it opens.
fn enter<'s>(
    syntax: &'s Syntax,
    mut list: ListId,
    random: &mut dyn FnMut(usize) -> usize,
    open: &mut Vec<&'s Body>,
) -> Option<&'s Delimiter> {
    if !syntax.injections.is_empty() && random(4) == 0 {
        list = syntax.injections[random(syntax.injections.len())].list;
    }
    let rules = &syntax.lists[list].rules;
    let rule = &syntax.rules[*rules.get(random(rules.len().max(1)))?];
    open.extend(&rule.body);
    Some(&rule.opener)
}
