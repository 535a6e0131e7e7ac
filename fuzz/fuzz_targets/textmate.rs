//! Any bytes as a TextMate grammar in JSON.
#![no_main]

use checks::subject::Format;
use rubricate_fuzz::{compile, seed};

libfuzzer_sys::fuzz_target!(init: seed(Format::TextMate), |grammar: &[u8]| compile(Format::TextMate, grammar, b""));
