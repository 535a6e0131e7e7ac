//! Any line as a regex, in each place where a mode can have one. The lines after it are the text.
#![no_main]

use checks::subject::Format;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (regex, text) = input.split_once('\n').unwrap_or((input, ""));
    let regex = regex.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    let span = |begin: &str, end: &str| {
        format!(
            r#"<RULES><SPAN_REGEXP TYPE="LABEL"><BEGIN>{begin}</BEGIN><END REGEXP="TRUE">{end}</END></SPAN_REGEXP>"#
        )
    };
    let rules = match text.len() % 4 {
        0 => format!(r#"<RULES IGNORE_CASE="FALSE"><SEQ_REGEXP TYPE="LABEL">{regex}</SEQ_REGEXP>"#),
        1 => format!(r#"<RULES HIGHLIGHT_DIGITS="TRUE" DIGIT_RE="{regex}">"#),
        2 => span(&regex, "$1"),
        _ => span(r"(\w)(.?)", &regex),
    };
    rubricate_fuzz::compile(
        Format::Jedit,
        format!("<MODE>{rules}</RULES></MODE>").as_bytes(),
        text.as_bytes(),
    );
});
