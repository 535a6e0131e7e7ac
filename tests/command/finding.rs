//! Which language a text is taken to be in.

use crate::shell::{Shell, assert_has, span};

/// A grammar that gives the word `let` the style `KeywordN`.
fn keyword(section: u8) -> String {
    format!("[Keywords {section}]\nlet\n")
}

#[test]
fn the_list_has_every_bundled_language_and_then_those_of_folders() {
    let shell = Shell::new();
    shell.write("share/mc/syntax/theirs.syntax", shell.read("calc.syntax"));
    let names = |arguments| {
        let list = shell.prints(arguments);
        list.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect::<Vec<_>>().join(" ")
    };
    let bundled = names("list");
    assert_eq!(
        bundled.replace("cuda-mc ", ""),
        "c c++ cmake console csharp css cuda diff dockerfile git-commit git-log glsl go hcl hlsl html ini \
         java javascript json kotlin lua makefile man markdown mysql nix php postgresql powershell \
         properties protobuf python ruby rust scss shell spirv sql sqlite swift text toml tsx typescript \
         wgsl xml yaml zig"
    );
    assert_eq!(names("list -I ."), format!("{bundled} calc"));
    assert_eq!(names("list -I . --all"), format!("{bundled} calc theirs"));
}

#[test]
fn a_language_is_known_by_the_file_name_and_then_by_the_first_line() {
    let shell = Shell::new();
    for (file, text, language) in [
        ("a.hpp", "a", "c++"),
        ("A.RS", "a", "rust"),
        ("src/Makefile", "a", "makefile"),
        ("Dockerfile", "a", "dockerfile"),
        ("Cargo.lock", "a", "toml"),
        ("a.spvasm", "a", "spirv"),
        ("a.lua", "#!/bin/sh", "lua"),
        ("run", "#!/bin/sh\r\n", "shell"),
        ("run", "#!/usr/bin/env python3\n", "python"),
        ("run", "#!/usr/bin/env -S node --trace\n", "javascript"),
        ("data", "\u{feff}<?xml version='1.0'?>", "xml"),
    ] {
        shell.write(file, text);
        assert_has(&shell.prints(&format!("explain {file}:1:1")), &[&format!(" in {language}\n")]);
    }
}

#[test]
fn folders_are_tried_in_order_after_the_bundled_languages() {
    let mut shell = Shell::new();
    shell.write("a.zed", "let");
    shell.write("a.rs", "let");
    assert_eq!(shell.prints("tokens a.zed"), "0\t3\ttext\n");

    shell.write("share/mc/syntax/Syntax", "file ..\\*\\\\.zed$ Zed\ninclude other.syntax\n");
    shell.write("share/mc/syntax/other.syntax", shell.read("calc.syntax"));
    assert_eq!(shell.prints("tokens a.zed"), "0\t3\tyellow\n");

    shell.write(
        "share/jedit/modes/catalog",
        r#"<MODES><MODE NAME="z" FILE="x.xml" FILE_NAME_GLOB="*.zed"/></MODES>"#,
    );
    shell.write("share/jedit/modes/x.xml", shell.read("calc.xml"));
    shell.write("home/.jedit/modes/comments.xml", shell.read("imports/comments.xml"));
    assert_eq!(shell.prints("tokens a.zed"), "0\t3\tKEYWORD1\n");
    assert_eq!(shell.prints("tokens --language z a.rs"), "0\t3\tKEYWORD1\n");

    shell.write("exported/zed.syn", keyword(2));
    shell.export("RUBRICATE_PATH", "exported");
    assert_eq!(shell.prints("tokens a.zed"), "0\t3\tKeyword2\n");

    shell.write("given/zed.syn", keyword(3));
    shell.write("given/rs.syn", keyword(3));
    assert_eq!(shell.prints("tokens -I given a.zed"), "0\t3\tKeyword3\n");
    assert_eq!(shell.prints("tokens -I given a.rs"), shell.prints("tokens a.rs"));
}

#[test]
fn a_broken_grammar_stops_only_those_who_name_it() {
    let shell = Shell::new();
    shell.write("mine/zed.syntax", "context default\nkeywrod a\n");
    shell.write("a.zed", "let\n");
    let output = shell.run("--color always -I mine a.zed");
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(0), &b"let\n"[..]));
    assert_has(&String::from_utf8(output.stderr).unwrap(), &["zed.syntax"]);
    assert_has(&shell.says(1, "-I mine -l zed a.zed"), &["zed.syntax:2:1"]);
}

#[test]
fn a_named_language_beats_the_file_name() {
    let shell = Shell::new();
    shell.write("a.c", "# a\n");
    assert_has(&shell.prints("-f html --language PY a.c"), &[&span("comment", "# a")]);
    assert!(!shell.prints("-f html --language text a.c").contains("<span"));
}

#[test]
fn a_mistake_gets_a_suggestion() {
    let shell = Shell::new();
    assert_has(&shell.says(1, "--language pyhton"), &["did you mean `python`?"]);
    assert_has(&shell.says(1, "--language clac -I ."), &["did you mean `calc`?"]);
    assert_has(&shell.says(1, "--language klingon"), &["rubricate list"]);
    assert_has(&shell.says(1, "--language calc.xml"), &["--grammar"]);
    assert_has(&shell.says(1, "chekc"), &["did you mean `rubricate check`?"]);
}
