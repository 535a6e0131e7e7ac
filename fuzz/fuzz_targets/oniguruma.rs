//! Any text as an Oniguruma regex. Its last line is the text to match.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (regex, line) = input.rsplit_once('\n').unwrap_or((input, ""));
    grammar_compiler::testing::exercise_oniguruma(regex, line.as_bytes());
});
