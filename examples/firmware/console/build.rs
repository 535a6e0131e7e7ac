use grammar_compiler::{Builder, Error};

fn main() -> Result<(), Error> {
    // `link.x` includes `memory.x`, which is in the folder above.
    println!("cargo::rustc-link-search={}/..", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tlink.x");
    Builder::new().grammar("../../../grammars/json.xml").ascii_only(true).compile()
}
