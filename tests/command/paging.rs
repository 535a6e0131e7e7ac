//! What `highlight` does only on a terminal. The pagers here are small scripts; `recipes` has real ones.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use crate::shell::{Shell, assert_has};
use crate::terminal::Terminal;

const MARKS_LINES: &str = "sed 's/^/paged /'";

fn with_pager(shell: &Shell, pager: &str, arguments: &str) -> Command {
    let mut command = shell.command(arguments);
    command.env("PAGER", pager).env("PATH", std::env::var_os("PATH").unwrap());
    command
}

fn shows(command: Command) -> String {
    Terminal::start(command, None).finish(0)
}

#[test]
fn only_a_terminal_is_paged() {
    let shell = Shell::new();
    shell.write("a", "a\n");
    for (flags, expected) in [("", "paged a\n"), ("--paging always", "paged a\n"), ("--paging never", "a\n")]
    {
        assert_eq!(shows(with_pager(&shell, MARKS_LINES, &format!("{flags} a"))), expected);
        assert_eq!(with_pager(&shell, MARKS_LINES, &format!("{flags} a")).output().unwrap().stdout, b"a\n");
    }
    shell.write("a.c", "return;\n");
    assert_has(&shows(with_pager(&shell, MARKS_LINES, "a.c")), &["paged \x1b["]);
}

#[test]
fn less_is_the_default_and_is_told_to_show_colours() {
    let shell = Shell::new();
    shell.write("a", "a\n");
    // This `less` prints its arguments.
    fs::create_dir(shell.path("bin")).unwrap();
    symlink("/bin/echo", shell.path("bin/less")).unwrap();
    for (pager, paging, expected) in [
        (None, "auto", "-R -K -F\n"),
        (None, "always", "-R -K\n"),
        (Some("less -S"), "always", "-R -K -S\n"),
        (Some("rubricate -n"), "always", "-R -K\n"),
    ] {
        let mut command = shell.command(&format!("--paging {paging} a"));
        command.env("PATH", shell.path("bin")).envs(pager.map(|pager| ("PAGER", pager)));
        assert_eq!(shows(command), expected);
    }
}

#[test]
fn without_a_pager_the_text_is_still_shown() {
    let shell = Shell::new();
    shell.write("a", "a\n");
    assert_eq!(shows(with_pager(&shell, "", "a")), "a\n");
    assert_has(&shows(with_pager(&shell, "no-such-pager", "a")), &["warning", "no-such-pager", "\na\n"]);
    let mut without_less = shell.command("a");
    without_less.env("PATH", shell.path("bin"));
    assert_eq!(shows(without_less), "a\n");
}

#[test]
fn leaving_the_pager_early_is_no_error() {
    let shell = Shell::new();
    shell.write("a", "a\n".repeat(200_000));
    assert_eq!(shows(with_pager(&shell, "head -n 1", "a")), "a\n");
}

#[test]
fn errors_wait_until_the_pager_has_ended() {
    let shell = Shell::new();
    shell.write("a", "a\n");
    let shown = Terminal::start(with_pager(&shell, "sh -c 'cat; echo left'", "a gone"), None).finish(1);
    assert_has(shown.split_once("left\n").unwrap().1, &["`gone`"]);
    assert!(!Terminal::start(with_pager(&shell, "echo started", "gone"), None).finish(1).contains("started"));
}

#[test]
fn a_stream_that_pauses_is_shown_as_it_comes() {
    let shell = Shell::new();
    let mut terminal = Terminal::start(with_pager(&shell, MARKS_LINES, "-"), Some(Stdio::piped()));
    for line in ["first\n", "second\n"] {
        terminal.child.stdin.as_ref().unwrap().write_all(line.as_bytes()).unwrap();
        terminal.wait_for(line);
    }
    assert_eq!(terminal.finish(0), "first\nsecond\n");

    let terminal = Terminal::start(with_pager(&shell, MARKS_LINES, "-"), Some(Stdio::piped()));
    terminal.child.stdin.as_ref().unwrap().write_all("a\n".repeat(100).as_bytes()).unwrap();
    assert_eq!(terminal.finish(0), "paged a\n".repeat(100));
}

#[test]
fn typed_text_is_not_paged() {
    let shell = Shell::new();
    let mut terminal = Terminal::start(with_pager(&shell, MARKS_LINES, "--paging always -"), None);
    terminal.press("a\n\x04");
    assert_eq!(terminal.finish(0), "a\na\n");
}

#[test]
fn several_files_have_headers_and_a_binary_one_is_only_named() {
    let shell = Shell::new();
    shell.write("a\x1b", "no line ending");
    shell.write("b.png", b"\x89PNG\r\n\x1a\n\0\0");
    shell.write("c", b"\xff\xfec\0\n\0");
    let command = shell.command("--paging never --color never --file-name piped a\x1b b.png -");
    assert_eq!(
        Terminal::start(command, Some(File::open(shell.path("c")).unwrap().into())).finish(0),
        "==> a\\u{1b} <==\nno line ending\n\n==> b.png <==\nb.png: binary file, not shown\n\n==> piped <==\nc\n"
    );
    assert_eq!(shows(shell.command("--paging never c")), "c\n");
    assert_eq!(shell.run("b.png b.png").stdout, b"\x89PNG\r\n\x1a\n\0\0".repeat(2));
}
