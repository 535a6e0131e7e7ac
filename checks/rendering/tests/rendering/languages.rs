//! The type-erased handle, and finding one.

use std::fs;

use grammar_compiler::internal::Catalog;
use grammar_compiler::{Builder, Warning};
use highlight_runtime::{AnyState, AnyStyle, Grammar, Language, State, Token};
use rendering::{LANGUAGES, c, notes, shell, spirv};

use crate::texts::{self, for_each_seed};

fn agrees_with_its_grammar<G: Grammar>(language: &'static Language) {
    let erase = |token: Token<G::Style>| {
        Token::<AnyStyle<'_>>::new(token.range(), token.style().into(), token.kind())
    };
    for_each_seed(200, |rng| {
        let text = texts::dirty(rng);
        assert!(language.with_tokens(&text, |tokens| tokens.eq(G::tokens(&text).map(erase))));
        let (mut start, mut state, mut erased) = (0, State::<G>::default(), AnyState::default());
        while start < text.len() {
            // Tokens that are not taken must still move the state on.
            let (mut line, taken) = (G::line(&text, start, state), rng.usize(..20));
            let (end, same) = language.with_line(&text, start, &mut erased, |tokens| {
                tokens.take(taken).eq(line.by_ref().take(taken).map(erase))
            });
            (start, state) = line.finish();
            assert_eq!((same, end, erased.limit_hit()), (true, start, state.limit_hit()));
        }
    });
}

#[test]
fn a_language_gives_the_tokens_of_its_grammar() {
    agrees_with_its_grammar::<c::Grammar>(&c::LANGUAGE);
    agrees_with_its_grammar::<shell::Grammar>(&shell::LANGUAGE);
    agrees_with_its_grammar::<spirv::Grammar>(&spirv::LANGUAGE);
    agrees_with_its_grammar::<notes::Grammar>(&notes::LANGUAGE);
}

#[test]
fn the_fullest_state_survives_without_its_type() {
    let word = "E".repeat(60);
    let text = format!("{}cat <<{word}\nx\n{word}\n{}\n1\n", "$(".repeat(28), ")".repeat(28));
    let (mut start, mut state) = (0, AnyState::default());
    while start < text.len() {
        (start, ()) = shell::LANGUAGE.with_line(text.as_bytes(), start, &mut state, |_| ());
        assert!(!state.limit_hit());
    }
    let mut at_top = AnyState::default();
    shell::LANGUAGE.with_line(b"1\n", 0, &mut at_top, |_| ());
    assert_eq!(state, at_top);
}

#[test]
fn the_state_of_another_language_does_no_harm() {
    for_each_seed(300, |rng| {
        let (text, mut start, mut state) = (texts::dirty(rng), 0, AnyState::default());
        while start < text.len() {
            let language = rng.choice(LANGUAGES.iter()).unwrap();
            let (end, last) = language.with_line(&text, start, &mut state, |tokens| tokens.last());
            assert!(end > start && last.is_none_or(|token| token.range().end <= end));
            start = end;
        }
    });
}

#[test]
fn languages_are_found_by_what_the_indexes_and_the_builder_say() {
    let name = |language: Option<&Language>| language.map_or("", Language::name);
    for (wanted, found) in [("C", "c"), ("bash", "shell"), ("SPIR-V", "spirv"), ("note", "notes"), ("", "")] {
        assert_eq!(name(LANGUAGES.by_name(wanted)), found, "{wanted}");
    }
    for (path, found) in [
        ("a.c", "c"),
        ("a.C", "notes"),
        ("A.H", "c"),
        ("/home/.bashrc", "shell"),
        ("a.spvas", "spirv"),
        ("c", ""),
    ] {
        assert_eq!(name(LANGUAGES.by_file_name(path)), found, "{path}");
    }
    for (text, found) in [
        ("#!/usr/bin/env bash\r\n", "shell"),
        ("\u{feff}; SPIR-V\n", "spirv"),
        ("#!/bin/notes -x", "notes"),
        ("#!/bin/notesy", ""),
        ("\n#!/bin/sh", ""),
    ] {
        assert_eq!(name(LANGUAGES.by_first_line(text)), found, "{text}");
    }
    assert_eq!(name(LANGUAGES.detect("a.c", "#!/bin/sh")), "c");
    assert_eq!(name(LANGUAGES.detect("configure", "#!/bin/sh")), "shell");
}

#[test]
fn comment_markers_come_from_the_grammar() {
    assert_eq!((c::LANGUAGE.line_comment(), c::LANGUAGE.block_comment()), (Some("//"), Some(("/*", "*/"))));
    assert_eq!((spirv::LANGUAGE.line_comment(), spirv::LANGUAGE.block_comment()), (Some(";"), None));
}

const MODE: &str = "<MODE><RULES><SEQ TYPE=\"OPERATOR\">+</SEQ></RULES></MODE>";

#[test]
fn a_folder_s_grammars_are_found_without_loading_them() {
    let folder = tempfile::tempdir().unwrap();
    let catalog = r#"<MODES><MODE NAME="one" FILE="a.xml" FILE_NAME_GLOB="*.old"/>
        <MODE NAME="one" FILE="b.xml" FILE_NAME_GLOB="*.new"/></MODES>"#;
    let syntax = "\u{feff}file \\\\.n$ Title ^n\\sline\r\ninclude n.syntax\r\n";
    for (file, text) in
        [("catalog", catalog), ("Syntax", syntax), ("a.xml", ""), ("b.xml", ""), ("n.syntax", "")]
    {
        fs::write(folder.path().join(file), text).unwrap();
    }
    let catalog = Catalog::read(folder.path());
    let detect = |path: &str, text: &str| {
        catalog.detect(path.as_bytes(), text.as_bytes()).map(|entry| &entry.name[..])
    };
    assert_eq!([detect("x.new", ""), detect("x.old", "")], [Some("one"), None]);
    assert_eq!([detect("x.n", ""), detect("", "n line")], [Some("n"); 2]);
    assert_eq!(catalog.by_name("a").unwrap().path, folder.path().join("a.xml"));
}

#[test]
fn a_bad_glob_is_an_error_from_the_builder_and_a_warning_from_a_catalog() {
    let error = Builder::new().grammar_bytes("a.xml", MODE).file_glob("a", "*.{a,b").load().unwrap_err();
    assert!(error.to_string().contains("`*.{a,b`: a `{` is not closed"), "{error}");

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.xml"), MODE).unwrap();
    for (catalog, cause) in [
        ("<MODES>\n<MODE NAME='a' FILE='a.xml' FILE_NAME_GLOB='[a'/></MODES>", "`[a`"),
        ("<MODES>\n</MODE>", "line 2"),
    ] {
        fs::write(folder.path().join("catalog"), catalog).unwrap();
        let grammars = Builder::new().grammar(folder.path().join("a.xml")).load().unwrap();
        let [warning] = grammars[0].warnings() else { panic!("{:?}", grammars[0].warnings()) };
        assert_eq!(warning.warning(), Some(Warning::IgnoredValue));
        assert!(warning.to_string().contains(cause), "{warning}");
    }
}
