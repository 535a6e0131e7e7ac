//! Lines of text, each with the tokenizer's state at its start.

use std::ops::Range;

use rubricate::{AnyState, AnyStyle, Language, Token};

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
            let (_, after) = self.scan(row);
            if row + 1 >= edited_end && self.states[row + 1] == after {
                return row + 1 - first;
            }
            self.states[row + 1] = after;
        }
        self.lines.len() - 1 - first
    }

    /// The runs of a line. They are not kept: scanning a screenful takes microseconds.
    pub fn runs(&self, row: usize) -> Vec<Token<AnyStyle<'static>>> {
        self.scan(row).0
    }

    fn scan(&self, row: usize) -> (Vec<Token<AnyStyle<'static>>>, AnyState) {
        let mut text = self.lines[row].as_bytes().to_vec();
        text.extend(self.lines.get(row + 1).and_then(|next| next.bytes().next()));
        let mut state = self.states[row];
        let (_, runs) = self.language.with_line(&text, 0, &mut state, |tokens| tokens.runs().collect());
        (runs, state)
    }
}

#[cfg(test)]
mod tests {
    use rubricate::Kind;

    use super::*;

    fn document(text: &str) -> Document {
        Document::new(&rubricate::c::LANGUAGE, text)
    }

    #[test]
    fn recolouring_stops_where_the_state_is_unchanged() {
        let mut document = document(&format!("{0}/* a */\n{0}", "int x;\n".repeat(100)));
        assert_eq!(document.replace(10..11, "long y;"), 2);
        assert_eq!(document.replace(90..91, "/* opened"), 12);
        assert_eq!(document.runs(95)[0].kind(), Kind::Comment);
        assert_eq!(document.replace(90..91, "closed"), 12);
        assert_eq!(document.runs(95)[0].kind(), Kind::Type);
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
