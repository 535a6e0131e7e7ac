//! Any bytes as a theme in a property list.
#![no_main]

libfuzzer_sys::fuzz_target!(|theme: &[u8]| rubricate_fuzz::read_theme("tmTheme", theme));
