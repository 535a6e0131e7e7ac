//! Lines of text, each with the tokenizer's state at its start.

use std::ops::Range;

use ratatui::text::Line;
use rubricate::ratatui::Highlighter;
use rubricate::{AnyState, AnyTokens, Language};

pub struct Document {
    language: &'static Language,
    /// Never empty. Each ends in LF, which some grammars need to see.
    lines: Vec<String>,
    states: Vec<AnyState>,
}

impl Document {
    pub fn new(language: &'static Language, text: &str) -> Self {
        let mut document = Self { language, lines: vec!["\n".to_owned()], states: vec![AnyState::default()] };
        let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
        document.replace(0..1, &lines.join("\n"));
        document
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// A line without its LF.
    pub fn line(&self, row: usize) -> &str {
        self.lines[row].trim_end_matches('\n')
    }

    /// Puts the lines of `text` in the place of `rows`, and returns how many lines had to be scanned.
    pub fn replace(&mut self, rows: Range<usize>, text: &str) -> usize {
        let new: Vec<String> = text.split('\n').map(|line| format!("{line}\n")).collect();
        let edited_end = rows.start + new.len();
        self.states.splice(rows.clone(), vec![self.states[rows.start]; new.len()]);
        self.lines.splice(rows.clone(), new);

        // A grammar may look one byte into the next line, so begin with the line above.
        let first = rows.start.saturating_sub(1);
        for row in first..self.lines.len() - 1 {
            let ((), after) = self.scan(row, |_| ());
            if row + 1 >= edited_end && self.states[row + 1] == after {
                return row + 1 - first;
            }
            self.states[row + 1] = after;
        }
        self.lines.len() - 1 - first
    }

    /// A line in colour. Colours are not stored, since scanning a screenful takes microseconds.
    pub fn coloured(&self, row: usize, highlighter: &Highlighter<'_>) -> Line<'static> {
        self.scan(row, |tokens| highlighter.line(&self.lines[row], tokens.runs())).0
    }

    /// Lends a line's tokens to `visit`. Returns its result, and the state after the line.
    fn scan<R>(&self, row: usize, visit: impl FnOnce(AnyTokens<'_>) -> R) -> (R, AnyState) {
        let mut text = self.lines[row].as_bytes().to_vec();
        text.extend(self.lines.get(row + 1).and_then(|next| next.bytes().next()));
        let mut state = self.states[row];
        let (_, result) = self.language.with_line(&text, 0, &mut state, visit);
        (result, state)
    }
}

#[cfg(test)]
mod tests {
    use rubricate::Kind;

    use super::*;

    fn document(text: &str) -> Document {
        Document::new(&rubricate::c::LANGUAGE, text)
    }

    fn first_kind(document: &Document, row: usize) -> Kind {
        document.scan(row, |mut tokens| tokens.next().unwrap().kind()).0
    }

    #[test]
    fn recolouring_stops_where_the_state_is_unchanged() {
        let mut document = document(&format!("{0}/* a */\n{0}", "int x;\n".repeat(100)));
        assert_eq!(document.replace(10..11, "long y;"), 2);
        assert_eq!(document.replace(90..91, "/* opened"), 12);
        assert_eq!(first_kind(&document, 95), Kind::Comment);
        assert_eq!(document.replace(90..91, "closed"), 12);
        assert_eq!(first_kind(&document, 95), Kind::Type);
    }

    #[test]
    fn edits_leave_the_states_that_a_fresh_start_gives() {
        let mut edited = document("a\nb\nc */\nd\ne");
        for (rows, text) in [(0..1, "/*\n\nx"), (1..4, "\"\\"), (0..2, "#if \\\n1"), (4..5, "/*\nz")] {
            edited.replace(rows, text);
            assert_eq!(edited.states, document(&edited.lines.concat()).states);
        }
    }
}
