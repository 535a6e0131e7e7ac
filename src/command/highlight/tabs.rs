//! Turning tabs into spaces.
//!
//! This happens after colouring, since a tab can matter to a grammar, as in a Makefile. A tab's width is measured in
//! the text, where there is no markup or line number to count, and then given to the matching tab of the output.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

/// A writer for the coloured form of one text.
pub(super) struct TabExpander<'a> {
    /// The widths of the tabs that are still to come.
    widths: std::vec::IntoIter<u8>,
    out: &'a mut dyn Write,
}

impl<'a> TabExpander<'a> {
    /// `text` starts a line. The tab stops are `distance` columns apart, and with 0 tabs stay as they are.
    pub(super) fn new(text: &[u8], distance: u8, out: &'a mut dyn Write) -> Self {
        let mut widths = Vec::new();
        if distance > 0 {
            for line in text.split(|&byte| byte == b'\n') {
                // Each piece starts at a tab stop.
                let pieces =
                    line.split_inclusive(|&byte| byte == b'\t').filter_map(|piece| piece.strip_suffix(b"\t"));
                let past_stop =
                    pieces.map(|piece| String::from_utf8_lossy(piece).width() % usize::from(distance));
                widths.extend(past_stop.map(|columns| distance - columns as u8));
            }
        }
        Self { widths: widths.into_iter(), out }
    }
}

impl Write for TabExpander<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut rest = bytes;
        while let Some(&width) = self.widths.as_slice().first()
            && let Some(tab) = rest.iter().position(|&byte| byte == b'\t')
        {
            self.out.write_all(&rest[..tab])?;
            self.out.write_all(&[b' '; u8::MAX as usize][..usize::from(width)])?;
            self.widths.next();
            rest = &rest[tab + 1..];
        }
        self.out.write_all(rest).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
