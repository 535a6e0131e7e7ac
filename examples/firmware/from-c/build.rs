use grammar_compiler::{Builder, Error};

fn main() -> Result<(), Error> {
    Builder::new().grammar("../../../grammars/json.xml").ascii_only(true).compile()
}
