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
fn a_copy_has_the_language_of_its_original_unless_a_grammar_claims_it() {
    let shell = Shell::new();
    for (copy, original) in [
        ("a.rs.bak", "a.rs"),
        ("a.py.ORIG~", "a.py"),
        ("Makefile.old", "Makefile"),
        (".env.local", ".env"),
        (".gitconfig.work", ".gitconfig"),
    ] {
        let tokens = |file| {
            shell.write(file, "# a\n// b\n");
            shell.prints(&format!("tokens --kinds {file}"))
        };
        assert_has(&tokens(copy), &["comment", &tokens(original)]);
    }
    shell.write("a.rs.bak", "let");
    shell.write("a.rs.unknown", "let");
    shell.write("mine/bak.syn", keyword(3));
    assert_eq!(shell.prints("tokens -I mine a.rs.bak"), "0\t3\tKeyword3\n");
    assert_eq!(shell.prints("tokens a.rs.unknown"), "0\t3\ttext\n");
}

#[test]
fn a_users_grammar_beats_a_language_that_joined_the_bundle_later_and_an_editors_does_not() {
    let mut shell = Shell::new();
    shell.write("a.zig", "let");
    shell.write("a.md", "```zig\nlet\n");
    let bundled = shell.prints("tokens a.zig");
    shell.write("share/mc/syntax/zig.syn", keyword(3));
    assert_eq!(shell.prints("tokens a.zig"), bundled);

    shell.write("mine/zig.syn", keyword(1));
    shell.export("RUBRICATE_PATH", "mine");
    for arguments in ["tokens a.zig", "tokens -l zig a.zig"] {
        assert_eq!(shell.prints(arguments), "0\t3\tKeyword1\n");
    }
    assert_has(&shell.prints("-f html a.md"), &[&span("keyword", "let")]);
    let list = shell.prints("list");
    assert_eq!(
        Vec::from_iter(list.lines().filter(|line| line.starts_with("zig "))),
        ["zig          mine/zig.syn"]
    );
}

#[test]
fn a_users_mc_index_includes_the_systems_grammars_and_sees_whole_paths() {
    let shell = Shell::new();
    shell.write("share/mc/syntax/lisp.syntax", shell.read("calc.syntax"));
    let index = r"
        file ..\*\\.zed$ Zed
        include lisp.syntax
        file /notes/[a-z]\*$ Notes
        include lisp.syntax
        file diary.\*\\.day$ Diary
        include lisp.syntax";
    shell.write("home/.local/share/mc/syntax/Syntax", index);
    for (folder, file) in [(".", "a.zed"), ("notes", "a"), ("notes", "../notes/./a"), ("diary", "a.day")] {
        shell.write(&format!("{folder}/{file}"), "let");
        let output =
            shell.command(&format!("tokens {file}")).current_dir(shell.path(folder)).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), "0\t3\tyellow\n", "{file}");
    }
}

#[test]
fn relative_data_folders_are_ignored() {
    for variable in ["XDG_DATA_DIRS", "XDG_DATA_HOME"] {
        let mut shell = Shell::new();
        shell.write("a.zed", "let");
        shell.write("here/mc/syntax/zed.syntax", shell.read("calc.syntax"));
        shell.export(variable, "here");
        assert_eq!(shell.prints("tokens a.zed"), "0\t3\ttext\n", "{variable}");
    }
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
