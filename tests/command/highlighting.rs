//! What `highlight` prints.

use crate::shell::{Shell, assert_has, span};

#[test]
fn without_colour_the_input_is_copied_byte_for_byte() {
    let shell = Shell::new();
    let bytes = b"\xef\xbb\xbfint a;\r\n\x1b[2J\xff\0no final newline";
    shell.write("a.c", bytes);
    for arguments in ["a.c", "highlight a.c", "--color never a.c", "-g calc.syn a.c"] {
        assert_eq!(shell.run(arguments).stdout, bytes, "{arguments}");
    }
}

#[test]
fn the_flag_beats_no_color_which_beats_forcing() {
    let mut shell = Shell::new();
    shell.write("a.c", "int a;\n");
    shell.export("CLICOLOR_FORCE", "1");
    assert_has(&shell.prints("a.c"), &["\x1b["]);
    shell.export("NO_COLOR", "1");
    assert_eq!(shell.prints("a.c"), "int a;\n");
    assert_has(&shell.prints("--color always a.c"), &["\x1b["]);
}

#[test]
fn themes_follow_the_terminals_depth() {
    let mut shell = Shell::new();
    shell.write("a.c", "return;\n");
    assert!(!shell.prints("--color always a.c").contains("38;"));
    assert_has(&shell.prints("--color always --theme dark a.c"), &["38;5;"]);
    shell.export("COLORTERM", "truecolor");
    shell.export("RUBRICATE_THEME", "dark");
    assert_has(&shell.prints("--color always a.c"), &["38;2;"]);
    assert_ne!(shell.prints("--color always a.c"), shell.prints("--color always --theme light a.c"));
    assert!(!shell.prints("--color always --color-depth 16 a.c").contains("38;"));
}

#[test]
fn text_as_people_save_it_has_the_colours_of_clean_text() {
    let shell = Shell::new();
    shell.write("lines.syntax", "context default\n keyword linestart let yellow\n keyword 1\\n red\n");
    let clean = "let a = 1\n# é\nlet \"b\" = 1\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for choice in ["-l rust", "-l markdown", "-g calc.xml -I imports", "-g lines.syntax", "-g calc.syn"] {
        let html = |bytes: &[u8]| {
            shell.write("text", bytes);
            shell.prints(&format!("-f html {choice} text"))
        };
        let expected = html(clean.as_bytes());
        assert_eq!(html(format!("\u{feff}{clean}").as_bytes()), expected, "{choice}");
        assert_eq!(
            html(clean.replace('\n', "\r\n").as_bytes()),
            expected.replacen('\n', "\r\n", 3),
            "{choice}"
        );
        assert_eq!(html(&utf16), expected, "{choice}");
        assert_eq!(
            html(b"let a = 1\n# \xe9\nlet \"b\" = 1\n"),
            expected.replace('é', "\u{fffd}"),
            "{choice}"
        );
    }
    shell.write("a.rs", "let a\n// last");
    assert_has(&shell.prints("-f html a.rs"), &[&span("comment", "// last")]);
}

#[test]
fn text_and_file_names_never_command_the_terminal() {
    let shell = Shell::new();
    shell.write("a.unknown", "\x1b]0;title\x07\n");
    assert_eq!(shell.prints("--color always a.unknown"), "␛]0;title␇\n");
    assert!(!shell.says(1, "\x1b[2J.c").contains('\x1b'));
    assert!(!shell.says(2, "--\x1b[2J").contains('\x1b'));
}

#[test]
fn an_unreadable_file_does_not_stop_the_others() {
    let shell = Shell::new();
    shell.write("a.c", "a\n");
    shell.write("b.c", "b\n");
    for flags in ["", "--color always"] {
        let output = shell.run(&format!("{flags} a.c gone.c imports b.c"));
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b"a\nb\n"[..]));
        assert_has(&String::from_utf8(output.stderr).unwrap(), &["`gone.c`", "`imports`"]);
    }
}

#[test]
fn each_file_is_numbered_from_one() {
    let shell = Shell::new();
    shell.write("a.c", "a\nb");
    let numbered = shell.prints("-n a.c a.c");
    let lines: Vec<Vec<_>> = numbered.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(lines, [["1", "a"], ["2", "b"], ["1", "a"], ["2", "b"]]);
}

#[cfg(unix)]
#[test]
fn a_page_has_its_style_sheet_and_an_escaped_title() {
    let shell = Shell::new();
    shell.write("<a>.c", "// <b>\n");
    let page = shell.prints("--page --theme dark <a>.c");
    let sheet = shell.prints("css --theme dark");
    assert_has(
        &page,
        &["<!DOCTYPE html>", "<title>&lt;a&gt;.c</title>", &sheet, &span("comment", "// &lt;b&gt;")],
    );
    assert!(page.ends_with("</html>\n"));
    assert!(!shell.prints("--inline-styles <a>.c").contains("class="));
}

#[test]
fn a_fenced_block_has_its_own_language_which_ends_at_the_fence() {
    let shell = Shell::new();
    let blocks = "```py\n# a\n'''open\n```\n# b\n> ~~~calc\n> # c\n> ~~~\n```nothing\n# d\n```\n<!--\n```c\n-->\n# e\n";
    shell.write("a.md", blocks);
    shell.write("mine/calc.syn", shell.read("calc.syn"));
    let html = shell.prints("-f html -I mine a.md");
    for (kind, text) in [
        ("comment", "# a"),
        ("markup-heading", "# b"),
        ("comment", "# c"),
        ("markup-code", "# d"),
        ("comment", "```c"),
        ("markup-heading", "# e"),
    ] {
        assert_has(&html, &[&span(kind, text)]);
    }
}

#[test]
fn the_manual_and_the_completions_cover_the_subcommands() {
    let shell = Shell::new();
    assert_has(
        &shell.prints("man"),
        &[".TH rubricate 1", ".SS generate", r"\-\-search\-dir", "RUBRICATE_PATH"],
    );
    for name in ["bash", "zsh", "fish"] {
        assert_has(&shell.prints(&format!("completions {name}")), &["inspect", "typescript"]);
    }
}
