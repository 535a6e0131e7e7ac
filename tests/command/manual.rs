//! The manual's examples are true. `UPDATE_SNAPSHOTS=1` writes the sessions in `docs/command.md` again.

use std::fmt::Write;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::{env, fs};

use crate::shell::{Shell, assert_has, path_with_command};

const PAGE: &str = "docs/command.md";
const TUTORIAL: &str = "docs/writing-grammars.md";
const OPENING: &str = "```console\n";

#[test]
fn the_sessions_of_the_manual_are_real() {
    let shell = Shell::new();
    symlink(Path::new("tests").canonicalize().unwrap(), shell.path("tests")).unwrap();
    let path = path_with_command();

    let page = fs::read_to_string(PAGE).unwrap();
    let mut parts = page.split(OPENING);
    let mut real = parts.next().unwrap().to_owned();
    for (session, after) in parts.map(|part| part.split_once("```").unwrap()) {
        real.push_str(OPENING);
        for command in session.lines().filter_map(|line| line.strip_prefix("$ ")) {
            let output = shell.program("sh").env("PATH", &path).args(["-c", command]).output().unwrap();
            assert!(output.status.success(), "{command}: {output:?}");
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            writeln!(real, "{}", format!("$ {command}\n{printed}").trim_end()).unwrap();
        }
        real.extend(["```", after]);
    }
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(PAGE, real).unwrap();
    } else {
        assert!(real == page, "{PAGE} is stale; run this test with UPDATE_SNAPSHOTS=1");
    }
}

#[test]
fn the_tutorial_lists_every_kind() {
    let page = fs::read_to_string(TUTORIAL).unwrap();
    let table = page.split_once("## Kinds").unwrap().1.split_once("\n## ").unwrap().0;
    for kind in rubricate::Kind::ALL {
        assert_has(table, &[&format!("`{kind}`")]);
    }
}

#[test]
fn the_tutorials_grammar_takes_its_rule_for_numbers() {
    let page = fs::read_to_string(TUTORIAL).unwrap();
    let mut blocks = page.split("```xml\n").skip(1).map(|block| block.split_once("```").unwrap().0);
    let (grammar, rule) = (blocks.next().unwrap(), blocks.next().unwrap());
    let shell = Shell::new();
    shell.write("recipe.xml", grammar.replace("<KEYWORDS>", &format!("{rule}<KEYWORDS>")));
    shell.write("a", "add -2 +3.5 1e-9 x2\n");
    shell.prints("check recipe.xml");
    shell.prints("test --update -g recipe.xml a");
    assert_eq!(shell.read("a.snap"), "‹keyword:add› ‹number:-2› ‹number:+3.5› ‹number:1e-9› x2\n");
}
