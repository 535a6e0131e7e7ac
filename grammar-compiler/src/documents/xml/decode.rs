//! From bytes to text, by the byte-order mark or else the XML declaration.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use quick_xml::Reader;
use quick_xml::events::Event;

use crate::diagnostics::{FileId, Problem};
use crate::model::Compilation;

/// Enough for any XML declaration.
const DECLARATION_BYTES: usize = 256;

pub(super) fn decode(path: &Path, bytes: &[u8], compilation: &mut Compilation) -> Option<(FileId, String)> {
    let label = declared_encoding(bytes);
    let declared = label.as_ref().map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    // A declaration that was readable as ASCII is not in UTF-16, whatever it says.
    let (text, encoding, is_malformed) = declared.flatten().unwrap_or(UTF_8).output_encoding().decode(bytes);
    let file = compilation.sources.add(path, text.as_bytes().to_vec());
    let character_at = |(at, found): (usize, &str)| file.span(at..at + found.len());

    let problem = if let (Some(label), Some(None)) = (&label, declared) {
        let written = text.match_indices(label).next().map_or(file.span(0..0), character_at);
        Problem::error(format!("unknown encoding `{label}`"))
            .at(written, "")
            .help("save the file as UTF-8, and say so here")
    } else if is_malformed {
        let written = text.match_indices('\u{fffd}').next().map_or(file.span(0..0), character_at);
        Problem::error(format!("the file is not valid {}", encoding.name()))
            .at(written, "this byte is not text in that encoding")
            .help(r#"save it as UTF-8, or name its encoding: <?xml version="1.0" encoding="ISO-8859-1"?>"#)
    } else if let Some(at) = text.bytes().position(|byte| byte < b' ' && !b"\t\n\r".contains(&byte)) {
        Problem::error(format!("XML does not allow the control character U+{:04X}", text.as_bytes()[at]))
            .at(file.span(at..at + 1), "")
            .help("remove it; a regex can match one with an escape such as `\\x0C`")
    } else {
        return Some((file, text.into_owned()));
    };
    compilation.report(problem);
    None
}

fn declared_encoding(bytes: &[u8]) -> Option<String> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(DECLARATION_BYTES)]);
    match Reader::from_str(&head).read_event() {
        Ok(Event::Decl(declaration)) => Some(declaration.encoding()?.ok()?.into_owned()),
        _ => None,
    }
}
