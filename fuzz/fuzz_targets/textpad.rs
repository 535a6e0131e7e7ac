//! Any bytes as a grammar in TextPad's format.
#![no_main]

use checks::subject::Format;
use rubricate_fuzz::{compile, seed};

libfuzzer_sys::fuzz_target!(init: seed(Format::TextPad), |grammar: &[u8]| compile(Format::TextPad, grammar, b""));
