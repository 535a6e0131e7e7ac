//! Modes that name other modes.

use std::fs;

use grammar_compiler::{Builder, Error, Grammar, Kind, Warning, internal};

use crate::{colors, first, load, mode, refuses, warnings};

/// Loads the first of the files, with the folder `far` as a search folder.
fn load_with(files: &[(&str, &str)], configure: fn(Builder) -> Builder) -> Result<Grammar, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("far")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    first(&configure(
        Builder::new().grammar(folder.path().join(files[0].0)).search_dir(folder.path().join("far")),
    ))
}

fn load_all(files: &[(&str, &str)]) -> Result<Grammar, Error> {
    load_with(files, std::convert::identity)
}

fn import(set: &str) -> String {
    format!("<IMPORT DELEGATE='{set}'/>")
}

fn seq(text: &str) -> String {
    format!("<SEQ TYPE='LABEL'>{text}</SEQ>")
}

fn span(set: &str) -> String {
    format!("<SPAN DELEGATE='{set}'><BEGIN>(</BEGIN><END>)</END></SPAN>")
}

#[test]
fn a_mode_is_sought_folder_by_folder_and_first_in_the_catalog() {
    let grammar = load_all(&[
        ("top.xml", &mode(&(import("near::MAIN") + &import("c++::MAIN")))),
        ("near.xml", &mode(&seq("1"))),
        ("far/near.xml", &mode(&seq("2"))),
        ("far/catalog", "<MODES><MODE NAME='c++' FILE='near.xml'/><MODE NAME='c++' FILE='cpp.xml'/></MODES>"),
        ("far/cpp.xml", &mode(&seq("3"))),
        ("far/c++.xml", &mode(&seq("4"))),
    ]);
    colors(&grammar.unwrap(), "‹LABEL 1› 2 ‹LABEL 3› 4");
}

#[test]
fn a_name_is_not_a_path() {
    refuses(load_all(&[("top.xml", &mode(&import("far/a::MAIN"))), ("far/a.xml", "<MODE/>")]), "cannot find");
}

#[test]
fn a_missing_set_is_fatal_only_to_an_import() {
    let load = |rule: String| load_all(&[("top.xml", &mode(&rule)), ("a.xml", "<MODE/>")]);
    refuses(load(import("a::B")), "error: `a` has no rule set `B`");
    assert_eq!(warnings(&load(span("a::B")).unwrap()), [(1, Warning::UndefinedDelegate)]);
}

#[test]
fn a_mode_that_is_loaded_midway_sees_only_what_was_read() {
    let page = format!(
        "<MODE><RULES>{}</RULES><RULES SET='TAGS'>{}</RULES></MODE>",
        import("TAGS") + &span("style::MAIN"),
        seq("t")
    );
    let (style, other) = (mode(&import("page::TAGS")), mode(&(import("page::TAGS") + &span("style::MAIN"))));
    let files = [("page.xml", page.as_str()), ("style.xml", &style)];
    colors(&load_all(&files).unwrap(), "‹LABEL t› (t)");
    // At the end of `page` the editor loads `style` again, and whoever asks later gets that one.
    colors(&load_all(&[("other.xml", &other), files[0], files[1]]).unwrap(), "‹LABEL t› (‹LABEL t›)");
}

#[test]
fn a_cycle_is_shown() {
    let files = [("a.xml", &*mode(&span("b::MAIN"))), ("b.xml", &mode(&span("a::MAIN")))];
    refuses(load_all(&files), "modes delegate to each other in a cycle: b -> a -> b");
    let sets = [("A", "B"), ("B", "C"), ("C", "A")]
        .map(|(set, next)| format!("<RULES SET='{set}'>{}</RULES>", import(next)));
    refuses(load(format!("<MODE>{}</MODE>", sets.concat())), "in a cycle: C -> A -> B -> C");
}

#[test]
fn a_chain_of_imports_has_a_limit() {
    let chain = |length: usize| {
        let set = |index| format!("<RULES SET='S{index}'>{}</RULES>", import(&format!("S{}", index + 1)));
        let sets: String = (1..length).map(set).collect();
        load(format!(
            "<MODE><RULES>{}</RULES>{sets}<RULES SET='S{length}'>{}</RULES></MODE>",
            import("S1"),
            seq("a")
        ))
    };
    colors(&chain(64).unwrap(), "‹LABEL a›");
    refuses(chain(65), "longer than the limit of 64");
}

#[test]
fn lints_about_an_imported_file_are_quiet_unless_asked_for() {
    let files = [("top.xml", &*mode(&import("a::MAIN"))), ("a.xml", &mode(&(seq("+") + &seq("++"))))];
    assert_eq!(warnings(&load_all(&files).unwrap()), []);
    assert_eq!(
        warnings(&load_with(&files, |all| all.lint_imports(true)).unwrap()),
        [(1, Warning::ShadowedRule)]
    );
}

#[test]
fn each_file_chooses_the_kinds_of_its_own_rules() {
    let chosen = "<MODE><PROPS><PROPERTY NAME='rubricate.kind.LABEL' VALUE='variable'/></PROPS>";
    let words = "<SEQ TYPE='LITERAL1'>s</SEQ><KEYWORDS><LITERAL1>nil</LITERAL1></KEYWORDS>";
    let top = mode(&(import("a::MAIN") + &seq("1") + words));
    let grammar =
        load_all(&[("top.xml", &top), ("a.xml", &mode(&seq("2")).replace("<MODE>", chosen))]).unwrap();
    let kinds: Vec<Kind> = grammar
        .interpreter()
        .line(b"1 2 s nil", 0)
        .tokens
        .iter()
        .map(|it| it.kind())
        .filter(|&it| it != Kind::Text)
        .collect();
    assert_eq!(kinds, [Kind::Label, Kind::Variable, Kind::String, Kind::Constant]);
}

#[test]
fn the_header_has_the_notices_of_the_files_that_rules_came_from() {
    let by =
        |author: &str, rules: &str| format!("<!-- Written by {author} --><!-- Unrelated -->{}", mode(rules));
    let top = by("Top", &format!("{}</RULES><RULES SET='SPARE'>{}", import("a::MAIN"), import("b::MAIN")));
    let files = [("top.xml", &*top), ("a.xml", &by("Used", &seq("a"))), ("b.xml", &by("Spare", &seq("b")))];
    let code = load_all(&files).unwrap().generate().unwrap();
    assert_eq!(
        ["by Top", "by Used", "by Spare", "Unrelated"].map(|it| code.contains(it)),
        [true, true, false, false]
    );
}

#[test]
fn the_stack_is_as_deep_as_the_grammar_nests() {
    let depth = |last: &str| {
        let sets = format!(
            "{}</RULES><RULES SET='A'><SEQ DELEGATE='B'>b</SEQ></RULES><RULES SET='B'>{last}",
            span("A")
        );
        let grammar = first(&crate::builder(mode(&sets)).stack_depth(9)).unwrap();
        internal::inspect(&grammar).unwrap().stack_depth
    };
    assert_eq!(depth("<SEQ DELEGATE='A'>a</SEQ>"), 1);
    assert_eq!(depth("<SEQ DELEGATE='A'>a</SEQ><EOL_SPAN>#</EOL_SPAN>"), 2);
    assert_eq!(depth("<SEQ DELEGATE='MAIN'>a</SEQ>"), 9);
}
