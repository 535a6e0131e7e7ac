//! Markdown's fenced code blocks: reading their fences, finding them in a document, and writing them as HTML.

mod blocks;
mod code_block;
mod document;
mod fence;
mod html_blocks;

pub use blocks::{Blocks, Role};
pub use code_block::CodeBlock;
#[cfg(feature = "markdown")]
pub use document::highlight_markdown;
pub use document::{Document, NEUTRAL_PROSE, write_code};
pub use fence::Fence;
