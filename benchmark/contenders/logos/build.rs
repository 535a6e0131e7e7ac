//! Writes the macro `lexer!`, which adds the bundled grammar's keywords to a logos enum.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let is_spirv = env::var_os("CARGO_FEATURE_SPIRV").is_some();
    let path = if is_spirv { "../../../grammars/spirv.syn" } else { "../../../grammars/cuda.syntax" };
    println!("cargo::rerun-if-changed={path}");
    let grammar = fs::read_to_string(path)?;
    let keyword = |line| match str::split_whitespace(line).collect::<Vec<_>>()[..] {
        [opcode] if opcode.starts_with("Op") => Some(opcode),
        ["keyword", "whole", word, ..] => Some(word),
        _ => None,
    };
    let is_plain = |word: &&str| word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let words: BTreeSet<&str> = grammar.lines().filter_map(keyword).filter(is_plain).collect();
    assert!(!words.is_empty(), "{path} has no keywords");
    let tokens: String = words.iter().map(|word| format!("#[token({word:?}, priority = 9)]\n")).collect();
    let code = format!(
        r#"macro_rules! lexer {{ ($($variants:tt)*) => {{
            #[derive(Clone, Copy, logos::Logos)]
            #[logos(utf8 = false, skip r"[\t\n\r ]+")]
            enum Token {{ {tokens} Keyword, $($variants)* }}
        }} }}"#
    );
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("lexer.rs"), code)?)
}
