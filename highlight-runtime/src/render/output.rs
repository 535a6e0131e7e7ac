//! Where rendered text goes.

use core::fmt;

/// What a [`Renderer`](crate::Renderer) writes to: any [`fmt::Write`], such as `&mut String`, or with the
/// features `std` and `embedded-io` a writer of bytes wrapped in `Io` or `EmbeddedIo`.
pub trait Output {
    /// What a failed write gives.
    type Error;

    /// Writes all of `text`.
    ///
    /// # Errors
    ///
    /// Those of the destination. The renderer then writes no more and returns the error.
    fn put(&mut self, text: &str) -> Result<(), Self::Error>;
}

impl<W: fmt::Write> Output for W {
    type Error = fmt::Error;

    fn put(&mut self, text: &str) -> fmt::Result {
        self.write_str(text)
    }
}

/// Makes an [`Output`] of a [`std::io::Write`]. It gets a few kilobytes at a time, and is never flushed.
#[cfg(feature = "std")]
#[derive(Debug)]
pub struct Io<W>(pub W);

#[cfg(feature = "std")]
impl<W: std::io::Write> Output for Io<W> {
    type Error = std::io::Error;

    fn put(&mut self, text: &str) -> Result<(), Self::Error> {
        self.0.write_all(text.as_bytes())
    }
}

/// Makes an [`Output`] of an [`embedded_io::Write`], such as a serial port. It is never flushed.
#[cfg(feature = "embedded-io")]
#[derive(Debug)]
pub struct EmbeddedIo<W>(pub W);

#[cfg(feature = "embedded-io")]
impl<W: embedded_io::Write> Output for EmbeddedIo<W> {
    type Error = W::Error;

    fn put(&mut self, text: &str) -> Result<(), Self::Error> {
        self.0.write_all(text.as_bytes())
    }
}
