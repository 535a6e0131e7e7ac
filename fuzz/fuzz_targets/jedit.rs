//! Any bytes as a grammar in jEdit's format.
#![no_main]

use checks::subject::Format;
use rubricate_fuzz::{compile, seed};

libfuzzer_sys::fuzz_target!(init: seed(Format::Jedit), |grammar: &[u8]| compile(Format::Jedit, grammar, b""));
