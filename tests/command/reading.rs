//! Reading files: as people save them, with huge lines, and when they are also the output.

use std::fs::{File, OpenOptions};

use crate::shell::{Shell, assert_has, span};

const CLEAN: &str = "// é\nint a = 1;\n\n/* b\nc */ return;\n";

#[test]
fn the_output_file_is_not_read() {
    let shell = Shell::new();
    shell.write("b.c", "b\n");
    for arguments in ["a.c", "--color always a.c", "-f html a.c", "tokens a.c", "-", "./a.c b.c"] {
        shell.write("a.c", CLEAN);
        let mut command = shell.command(arguments);
        command.stdin(File::open(shell.path("a.c")).unwrap());
        command.stdout(OpenOptions::new().append(true).open(shell.path("a.c")).unwrap());
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert_has(&String::from_utf8(output.stderr).unwrap(), &["the input file is the output file"]);
        let others = if arguments.ends_with("b.c") { "b\n" } else { "" };
        assert_eq!(shell.read("a.c"), format!("{CLEAN}{others}"), "{arguments}");
    }
}

#[test]
fn cr_ends_the_lines_of_a_file_that_has_no_lf() {
    let shell = Shell::new();
    // The second is longer than one read.
    for text in [CLEAN.to_owned(), CLEAN.repeat(3000)] {
        for arguments in ["-f html -n a.c", "tokens a.c", "explain a.c:5:1", "-r 2:4 a.c"] {
            shell.write("a.c", &text);
            let expected = shell.prints(arguments);
            shell.write("a.c", text.replace('\n', "\r"));
            assert!(shell.prints(arguments) == expected, "{arguments}");
        }
        assert!(shell.prints("a.c") == text.replace('\n', "\r"));
    }
    shell.write("a.c", format!("// a\r{}\n", "int ".repeat(30_000)));
    assert_eq!(shell.prints("tokens --kinds a.c"), "0\t120005\tcomment\n");
}

#[test]
fn tokens_decodes_utf16_and_counts_in_the_decoded_text() {
    let shell = Shell::new();
    shell.write("a.c", CLEAN);
    let expected = shell.prints("tokens a.c");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        shell.write("a.c", format!("\u{feff}{CLEAN}").encode_utf16().flat_map(to_bytes).collect::<Vec<_>>());
        assert_eq!(shell.prints("tokens a.c"), expected);
    }
    shell.write("a.c", "\u{feff}// a");
    assert!(shell.prints("tokens --kinds a.c").ends_with("3\t7\tcomment\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn explain_takes_a_file_name_that_is_not_utf8() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let shell = Shell::new();
    std::fs::write(shell.path("").join(OsStr::from_bytes(b"caf\xe9:1.c")), CLEAN).unwrap();
    let output = shell.command("explain").arg(OsStr::from_bytes(b"caf\xe9:1.c:1:1")).output().unwrap();
    assert_has(&String::from_utf8(output.stdout).unwrap(), &["(comment) in c"]);
}

#[test]
fn a_line_that_is_coloured_in_pieces_is_named() {
    let shell = Shell::new();
    shell.write("a.json", format!("1\n\"{}\"\n", " ".repeat(17 << 20)));
    assert_has(&shell.says(0, "--color always a.json"), &["a.json:2:", "16 MiB"]);
}

#[test]
fn escape_sequences_and_overstrikes_can_be_stripped() {
    let shell = Shell::new();
    shell.write("a", b"N\x08NA\x08A _\x08x \xe6\xbc\xa2\x08\x08\xe6\xbc\xa2\n\x1b[1;33mb\x1b[m\t\xe9\r\n\x1b]8;;url\x1b\\c\x1b]0;open\nd");
    assert_eq!(shell.run("--strip-ansi a").stdout, b"NA x \xe6\xbc\xa2\nb\t\xe9\r\nc\nd");
    assert_eq!(shell.run("--strip-ansi --strip-ansi=never a").stdout, shell.run("a").stdout);

    shell.write("log", "\x1b[33mcommit 3f2a9c1d5e7b8a6c4d2e0f1a3b5c7d9e8f6a4b2c\x1b[m\n\n\x1b[1mdiff --git a/a b/a\x1b[m\n@@ -0,0 +1 @@\n\x1b[32m+a\x1b[m\n");
    let output = shell.command("--strip-ansi -f html").stdin(File::open(shell.path("log")).unwrap()).output();
    assert_has(&String::from_utf8(output.unwrap().stdout).unwrap(), &[&span("diff-inserted", "+a")]);
}

/// The tokens of the one line would take over 64 MiB.
#[cfg(target_os = "linux")]
#[test]
fn the_memory_of_tokens_does_not_grow_with_their_number() {
    use std::io::Read;
    use std::process::Stdio;

    let shell = Shell::new();
    shell.write("a.json", "\"\"=".repeat(700_000));
    shell.write(
        "a.tmLanguage.json",
        r#"{"scopeName": "source.a", "patterns": [{"match": "=", "name": "keyword"}]}"#,
    );
    // jEdit's interpreter also keeps the line in UTF-16, with an offset for each character.
    for (grammar, mebibytes) in [
        ("", 40),
        ("-g calc.syn", 40),
        ("-g calc.syntax", 40),
        ("-g a.tmLanguage.json", 40),
        ("-g calc.xml -I imports", 64),
    ] {
        let mut child =
            shell.command(&format!("tokens {grammar} a.json")).stdout(Stdio::piped()).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 100_000]).unwrap();
        let kibibytes = crate::streaming::peak_kibibytes(&child);
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(kibibytes < mebibytes << 10, "{grammar}: 2 MB took {kibibytes} KiB");
    }
}

#[test]
fn a_line_of_many_tokens_has_the_runs_of_its_parts() {
    let shell = Shell::new();
    shell.write("a", "let a = \"b\" ".repeat(1000));
    let runs = |grammar| shell.prints(&format!("tokens --kinds -g {grammar} -I imports a"));
    assert_eq!(runs("calc.xml").lines().count(), 6000);
    assert!(runs("calc.syn") == runs("calc.xml"));
    assert_eq!(runs("calc.syntax").lines().count(), 6000);
}
