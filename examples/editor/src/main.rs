//! A scratch editor: it opens a file and never saves it. The status line shows how little each key recolours.

mod document;

use std::error::Error;
use std::{env, fs};

use ratatui::Frame;
use ratatui::crossterm::event::{self, KeyCode};
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;
use rubricate::ratatui::{Highlighter, style};
use rubricate::{LANGUAGES, Theme};

use crate::document::Document;

const HIGHLIGHTER: Highlighter<'_> = Highlighter::new(&Theme::DARK);

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: editor FILE")?;
    let text = fs::read(&path).map_err(|cause| format!("cannot read {path}: {cause}"))?;
    let language = LANGUAGES.detect(&path, &text).unwrap_or(&rubricate::text::LANGUAGE);
    let mut editor = Editor::new(Document::new(language, &String::from_utf8_lossy(&text)));
    ratatui::run(|terminal| {
        loop {
            terminal.draw(|frame| editor.draw(frame))?;
            match event::read()?.as_key_press_event().map(|key| key.code) {
                Some(KeyCode::Esc) => return Ok(()),
                Some(key) => editor.press(key),
                None => {}
            }
        }
    })
}

struct Editor {
    document: Document,
    row: usize,
    /// In characters.
    column: usize,
    top: usize,
    scanned: usize,
}

impl Editor {
    fn new(document: Document) -> Self {
        Self { scanned: document.line_count(), document, row: 0, column: 0, top: 0 }
    }

    /// The cursor's line, cut at the cursor.
    fn halves(&self) -> (String, String) {
        let characters = || self.document.line(self.row).chars();
        (characters().take(self.column).collect(), characters().skip(self.column).collect())
    }

    fn press(&mut self, key: KeyCode) {
        let (row, (mut before, after)) = (self.row, self.halves());
        let mut rows = row..row + 1;
        match key {
            KeyCode::Char(character) => before.push(character),
            KeyCode::Enter => before.push('\n'),
            KeyCode::Backspace if before.is_empty() && row > 0 => {
                rows.start -= 1;
                before.push_str(self.document.line(rows.start));
            }
            KeyCode::Backspace => drop(before.pop()),
            KeyCode::Up => return self.go_to(row.saturating_sub(1), self.column),
            KeyCode::Down => return self.go_to(row + 1, self.column),
            KeyCode::Left => return self.go_to(row, self.column.saturating_sub(1)),
            KeyCode::Right => return self.go_to(row, self.column + 1),
            _ => return,
        }
        self.scanned = self.document.replace(rows.clone(), &format!("{before}{after}"));
        let column = before.chars().rev().take_while(|&character| character != '\n').count();
        self.go_to(rows.start + before.matches('\n').count(), column);
    }

    fn go_to(&mut self, row: usize, column: usize) {
        self.row = row.min(self.document.line_count() - 1);
        self.column = column.min(self.document.line(self.row).chars().count());
    }

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let [page, status] =
            frame.area().layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let height = usize::from(page.height).max(1);
        self.top = self.top.clamp((self.row + 1).saturating_sub(height), self.row);
        let x = u16::try_from(HIGHLIGHTER.width(self.halves().0)).unwrap_or(u16::MAX);
        let left = x.saturating_sub(page.width.saturating_sub(1));

        let rows = (self.top..self.document.line_count()).take(height);
        let text: Text<'_> = rows.map(|row| self.document.coloured(row, &HIGHLIGHTER)).collect();
        frame.render_widget(Paragraph::new(text).style(style(Theme::DARK.page())).scroll((0, left)), page);
        let (scanned, all) = (self.scanned, self.document.line_count());
        frame.render_widget(
            Line::from(format!(" scanned {scanned} of {all} lines; Esc quits")).reversed(),
            status,
        );
        frame.set_cursor_position((x - left, (self.row - self.top) as u16));
    }
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;
    use rubricate::Kind;

    use super::*;

    #[test]
    fn typing_an_opener_recolours_the_lines_below() {
        let mut editor = Editor::new(Document::new(&rubricate::rust::LANGUAGE, "é\r\nfn main() {}\r\n"));
        let mut terminal = Terminal::new(TestBackend::new(40, 5)).unwrap();
        let mut color_of_fn_after = |keys: &[KeyCode]| {
            keys.iter().for_each(|&key| editor.press(key));
            let frame = terminal.draw(|frame| editor.draw(frame)).unwrap();
            frame.buffer.content().iter().find(|cell| cell.symbol() == "f").map(|cell| cell.fg)
        };
        let color = |kind| style(Theme::DARK.look(kind)).fg;
        assert_eq!(color_of_fn_after(&[]), color(Kind::Keyword));
        let opener = [KeyCode::Right, KeyCode::Char('/'), KeyCode::Char('*'), KeyCode::Enter];
        assert_eq!(color_of_fn_after(&opener), color(Kind::Comment));
        assert_eq!(color_of_fn_after(&[KeyCode::Backspace; 2]), color(Kind::Keyword));
    }
}
