//! Any bytes as a grammar in mc's format.
#![no_main]

use checks::subject::Format;
use rubricate_fuzz::{compile, seed};

libfuzzer_sys::fuzz_target!(init: seed(Format::Mc), |grammar: &[u8]| compile(Format::Mc, grammar, b""));
