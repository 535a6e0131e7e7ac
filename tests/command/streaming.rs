//! Pipes at both ends, and texts that are larger than one read.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::shell::{Shell, assert_has, span};

fn piped(shell: &Shell, arguments: &str) -> Child {
    shell
        .command(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn each_line_is_shown_before_the_next_has_come() {
    let shell = Shell::new();
    for arguments in
        ["-l json --color always", "--color always", "-g calc.syntax -f html", "-l md -f html", "-"]
    {
        let mut child = piped(&shell, arguments);
        let (sender, shown) = mpsc::channel();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        thread::spawn(move || lines.map(Result::unwrap).try_for_each(|line| sender.send(line)));
        for number in ["7", "456"] {
            writeln!(child.stdin.as_ref().unwrap(), "{number}").unwrap();
            assert_has(&shown.recv_timeout(Duration::from_secs(60)).expect(arguments), &[number]);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_is_left_quietly() {
    let shell = Shell::new();
    shell.write("a.json", "[1, 2]\n".repeat(100_000));
    for arguments in
        ["a.json", "--color always a.json a.json", "--page a.json", "tokens a.json", "inspect -f json spirv"]
    {
        let mut child = piped(&shell, arguments);
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn state_and_offsets_carry_from_one_read_to_the_next() {
    let shell = Shell::new();
    let text = format!("/*\n{}{}\nend*/\n", "é\r\n".repeat(40_000), "long ".repeat(40_000));
    shell.write("a.c", &text);
    assert_has(&shell.prints("-f html a.c"), &[&span("comment", "end*/")]);
    assert!(shell.prints("tokens --kinds a.c").ends_with(&format!(
        "{}\t{}\tcomment\n",
        text.len() - 6,
        text.len() - 1
    )));

    // Every line ends on the edge of a possible read, and its colour depends on the byte after it.
    shell.write("ahead.syntax", "context default\n keyword wholeright a\\n yellow\n");
    shell.write("text", "a\n".repeat(70_000));
    assert_eq!(shell.prints("-f html -g ahead.syntax text").matches("<span").count(), 1);
    assert_eq!(shell.prints("tokens -g ahead.syntax text").matches("yellow").count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_text() {
    const MEBIBYTE: usize = 1 << 20;
    let shell = Shell::new();
    for (ending, mebibytes, most) in [("\n", 32, 24), (" ", 64, 48)] {
        let mut child = shell
            .command("-l json --color always")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let block = " ".repeat(MEBIBYTE - 1) + ending;
        (0..mebibytes).for_each(|_| child.stdin.as_ref().unwrap().write_all(block.as_bytes()).unwrap());
        let kibibytes = peak_kibibytes(&child);
        assert!(child.wait().unwrap().success());
        assert!(kibibytes < most << 10, "{mebibytes} MiB took {kibibytes} KiB");
    }
}

/// The most memory that a running command has used.
#[cfg(target_os = "linux")]
pub fn peak_kibibytes(child: &Child) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse().unwrap()
}
