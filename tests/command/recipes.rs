//! The recipes of `docs/command.md`, with the real programs on a pseudo-terminal.
//!
//! They need less, man, git, ripgrep and fzf, so they run in `bash .ci/run recipes`, which installs those.

use std::fs;

use crate::shell::{Shell, assert_has, path_with_command};
use crate::terminal::Terminal;

/// Runs the manual's code block that has `sign` in it, and then `script`.
fn start(shell: &Shell, before: &str, sign: &str, after: &str) -> Terminal {
    let page = fs::read_to_string("docs/command.md").unwrap();
    let mut blocks = page.split("```sh\n").skip(1).map(|block| block.split_once("```").unwrap().0);
    let recipe = blocks.find(|block| block.contains(sign)).unwrap();
    // The pagers read keys from the controlling terminal.
    let mut command = shell.program("setsid");
    command.args(["--ctty", "--wait", "sh", "-ec", &format!("{before}\n{recipe}\n{after}")]);
    command.env("PATH", path_with_command()).env("LC_ALL", "C.UTF-8");
    Terminal::start(command, None)
}

/// The first coloured run that `rubricate ARGUMENTS` prints, without the sequence that ends it.
fn first_run(shell: &Shell, arguments: &str) -> String {
    let printed = shell.prints(&format!("--color always {arguments}"));
    printed[printed.find('\x1b').unwrap()..].split("\x1b[0m").next().unwrap().to_owned()
}

#[test]
#[ignore = "needs less"]
fn less_shows_colours_and_stays_only_for_a_long_text() {
    let shell = Shell::new();
    shell.write("short.c", "return;\n");
    shell.write("long.c", "return;\n".repeat(100) + "last\n");
    let run = |file| {
        let mut command = shell.program("setsid");
        command.args(["--ctty", "--wait", "rubricate", file]).env("PATH", path_with_command());
        Terminal::start(command, None)
    };
    assert_has(&run("short.c").finish(0), &[&first_run(&shell, "short.c")]);

    let mut terminal = run("long.c");
    terminal.wait_for(&first_run(&shell, "long.c"));
    terminal.press("q");
    assert!(!terminal.finish(0).contains("last"));
}

#[test]
#[ignore = "needs man and less"]
fn it_pages_for_man() {
    let shell = Shell::new();
    shell.write("a.1", ".TH A 1\n.SH NAME\na \\- is \\fBbold\\fP and \\fIunderlined\\fP\n");
    shell.write("heading", "NAME\n");
    // groff writes overstrikes with the first setting, and escape sequences with the second.
    for setting in ["GROFF_NO_SGR=1", "GROFF_SGR=1"] {
        let mut terminal = start(&shell, &format!("export {setting}"), "MANPAGER", "man -l a.1");
        terminal.wait_for(&first_run(&shell, "-l man heading"));
        terminal.wait_for("is bold and underlined");
        terminal.press("q");
        assert!(!terminal.finish(0).contains(['␈', '␛']));
    }
}

#[test]
#[ignore = "needs git and less"]
fn it_pages_for_git() {
    let shell = Shell::new();
    shell.write("home/.gitconfig", "[user]\nname = Test\nemail = test@example.org\n");
    shell.write("a", "added\n");
    shell.write("a.diff", "+added\n");
    for command in ["git log -p", "git show", "git diff HEAD~"] {
        let commit = "git init -q; git read-tree --empty; git commit -q --allow-empty -m a; git add a; git commit -qm b";
        let mut terminal = start(&shell, commit, "git config", command);
        terminal.wait_for(&first_run(&shell, "a.diff"));
        terminal.press("q");
        assert!(!terminal.finish(0).contains('␛'), "{command}");
    }
}

#[test]
#[ignore = "needs ripgrep and fzf"]
fn it_previews_for_fzf() {
    let shell = Shell::new();
    shell.write("src/a.c", format!("{}// TODO\nint after_the_match;\n", "int a;\n".repeat(100)));
    let mut terminal = start(&shell, "cd src", "fzf", "");
    terminal.wait_for("after_the_match");
    terminal.press("\r");
    assert_has(&terminal.finish(0), &["a.c:101:"]);
}
