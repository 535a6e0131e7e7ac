//! Recognises files that are not in the format that their extension promises.

use std::path::Path;

use crate::diagnostics::Problem;
use crate::formats::Format;

/// What gives a kind of file away: the start of some line, in lower case.
const SIGNS: &[(&str, &[&str])] = &[
    (
        "a Vim syntax file",
        &["\" vim syntax", "syn keyword ", "syntax keyword ", "syn match ", "syntax match "],
    ),
    ("an EditPlus syntax file", &["#title=", "#delimiter=", "#keyword="]),
    ("a Sublime Text grammar", &["%yaml", "file_extensions:"]),
    ("a Kate or GtkSourceView language definition", &["<language ", "<!doctype language"]),
    ("a Notepad++ language definition", &["<notepadplus"]),
    ("an UltraEdit wordfile", &["/l1\"", "/l20\"", "/c1\"", "/delimiters"]),
    ("a nano syntax file", &["syntax \"", "icolor ", "color bright"]),
    ("a web page", &["<!doctype html", "<html"]),
];

/// An error that says what the file is, if it is plainly no grammar in `format`.
///
/// A file with any sign of `format` passes, as does one of no known kind: its reader has more to say.
pub(crate) fn check(path: &Path, bytes: &[u8], format: Format) -> Result<(), Problem> {
    // That reader knows JSON and plists, and so can say itself what else one is.
    if format == Format::TextMate {
        return Ok(());
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let text = text.to_ascii_lowercase();
    if has_sign_of(format, &text) {
        return Ok(());
    }
    let is = |kind: &str| {
        Problem::error(format!("`{}` is {kind}, not a grammar for {}", path.display(), format.editor()))
    };
    let formats = "rubricate reads TextMate's .json and .tmLanguage, jEdit's .xml, Midnight Commander's .syntax and TextPad's .syn files";
    if text.trim().is_empty() {
        return Err(is("an empty file").help("check that it was saved or downloaded in full"));
    }
    if text.contains('\0') {
        return Err(is("a binary file, or UTF-16 without a byte-order mark").help("save a grammar as UTF-8"));
    }
    if let Some((kind, _)) = SIGNS.iter().find(|(_, signs)| starts_a_line(&text, signs)) {
        return Err(is(kind).help(formats));
    }
    let textmate = if text.trim_start().starts_with('<') { "tmLanguage" } else { "json" };
    let others = [
        (Format::TextMate, textmate),
        (Format::Jedit, "xml"),
        (Format::Mc, "syntax"),
        (Format::TextPad, "syn"),
    ];
    for (other, extension) in others {
        if has_sign_of(other, &text) {
            let kind = format!("a grammar for {}", other.editor());
            return Err(is(&kind).help(format!("rename it to end in .{extension}")));
        }
    }
    if format != Format::Jedit && text.trim_start().starts_with("<?xml") {
        return Err(is("an XML file").help(formats));
    }
    Ok(())
}

fn has_sign_of(format: Format, text: &str) -> bool {
    match format {
        Format::Jedit => text.contains("<mode") || text.contains("<rules"),
        Format::Mc => {
            starts_a_line(text, &["context ", "context\t", "context\u{a0}", "include ", "include\t"])
        }
        Format::TextMate => {
            text.contains("\"scopename\"") || starts_a_line(text, &["<plist", "<!doctype plist"])
        }
        Format::TextPad => starts_a_line(text, &["[syntax", "[keyword", "[preprocessor"]),
    }
}

fn starts_a_line(text: &str, signs: &[&str]) -> bool {
    let mut lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim_start);
    lines.any(|line| !line.is_empty() && signs.iter().any(|sign| line.starts_with(sign)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostics::Error;

    fn verdict(bytes: &[u8], format: Format) -> String {
        check(Path::new("x"), bytes, format)
            .map_or_else(|problem| Error::unplaced(problem).to_string(), |()| "passes".to_owned())
    }

    #[test]
    fn other_kinds_of_file_are_named() {
        for (bytes, format, expected) in [
            (&b"\xef\xbb\xbf \r\n"[..], Format::Mc, "an empty file"),
            (b"\x7fELF\0\0", Format::Jedit, "a binary file"),
            (b"\" Vim syntax file\nsyn keyword x y\n", Format::TextPad, "a Vim syntax file"),
            (b"#TITLE=C\r\n#KEYWORD=Reserved\r\n", Format::TextPad, "an EditPlus syntax file"),
            (b"<?xml version='1.0'?>\n<plist>", Format::Jedit, "rename it to end in .tmLanguage"),
            (b"<?xml version='1.0'?><MODE/>", Format::TextPad, "rename it to end in .xml"),
            (b"C=1\r[Syntax]\r", Format::Mc, "rename it to end in .syn"),
            (b"<?xml version='1.0'?><a/>", Format::Mc, "an XML file"),
        ] {
            let verdict = verdict(bytes, format);
            assert!(verdict.contains(expected), "{verdict}");
        }
    }

    #[test]
    fn a_grammar_for_another_editors_language_passes() {
        assert_eq!(verdict(b"[Keywords 1]\n<html\n#TITLE=\n", Format::TextPad), "passes");
        assert_eq!(verdict(b"\xff\xfe<\0M\0O\0D\0E\0", Format::Jedit), "passes");
    }
}
