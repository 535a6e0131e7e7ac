//! The two passes that come before parsing: slots, which are `$n` and `~n`, and then `\Q..\E`.

use crate::regex::Slot;
use crate::regex::dialects::index_of;
use crate::regex::dialects::reader::{Placed, Symbol};

/// The symbols of `source`, with quoted text turned into escapes, as Java does before it parses.
pub fn symbols(source: &str, has_slots: bool) -> (Vec<Placed>, Vec<Slot>) {
    let mut slots = Vec::new();
    let mut placed = Vec::new();
    let mut chars = source.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        let is_sigil = has_slots && matches!(c, '$' | '~');
        if let Some((_, digit)) = chars.next_if(|(_, digit)| is_sigil && digit.is_ascii_digit()) {
            let slot = Slot { group: digit as usize - '0' as usize, mirrored: c == '~' };
            placed.push((Symbol::Slot(index_of(slot, &mut slots)), at..at + 2));
        } else {
            placed.push((Symbol::Char(c), at..at + c.len_utf8()));
        }
    }
    (unquote(placed), slots)
}

fn unquote(placed: Vec<Placed>) -> Vec<Placed> {
    let mut out = Vec::new();
    let (mut quoting, mut quote_is_new) = (false, false);
    let mut placed = placed.into_iter().peekable();
    while let Some((symbol, range)) = placed.next() {
        if symbol == Symbol::Char('\\') {
            let switch = Symbol::Char(if quoting { 'E' } else { 'Q' });
            if placed.next_if(|next| next.0 == switch).is_some() {
                (quoting, quote_is_new) = (!quoting, true);
                continue;
            }
            if !quoting {
                out.push((symbol, range));
                out.extend(placed.next());
                continue;
            }
        }
        let escape = match symbol {
            // A digit must not become part of an escape that ends just before the quote.
            Symbol::Char('0'..='9') if quoting && quote_is_new => r"\x3",
            Symbol::Char(c) if quoting && c.is_ascii() && !c.is_ascii_alphanumeric() => r"\",
            _ => "",
        };
        out.extend(escape.chars().map(|c| (Symbol::Char(c), range.clone())));
        out.push((symbol, range));
        quote_is_new = false;
    }
    out
}
