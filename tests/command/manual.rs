//! The sessions in `docs/command.md` are what the command prints. `UPDATE_SNAPSHOTS=1` writes them anew.

use std::fmt::Write;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::{env, fs};

use crate::shell::{Shell, path_with_command};

const PAGE: &str = "docs/command.md";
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
