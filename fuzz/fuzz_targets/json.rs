//! Any bytes as a JSON theme.
#![no_main]

libfuzzer_sys::fuzz_target!(|theme: &[u8]| rubricate_fuzz::read_theme("json", theme));
