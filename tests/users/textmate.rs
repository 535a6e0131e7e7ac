//! A crate that compiles TextMate grammars.

use crate::project::Project;

#[test]
fn a_strict_no_std_crate_gets_tokens_scopes_and_a_small_state() {
    let calls = r#".grammar("my grammars/calc.tmLanguage.json").grammar_dir("my grammars/hostile").textmate_in_dirs(true)"#;
    let project = Project::new("textmate").builder(calls);
    project.write(
        "src/lib.rs",
        r"//! Every module is public.
        #![no_std]
        #![forbid(unsafe_code)]
        #![deny(warnings, missing_docs, missing_debug_implementations, clippy::pedantic)]
        highlight_runtime::include_grammars!();

        const fn is_a_plain_value<T: Copy + Default + Eq + core::hash::Hash + Send + Sync + 'static>() {}
        const _: () = is_a_plain_value::<calc::State>();
        // This grammar nests without limit and keeps text, so no `State` is larger by default.
        const _: () = assert!(size_of::<calc::State>() <= 512);
        const _: () = assert!(size_of::<highlight_runtime::AnyState>() == 270);",
    );
    project.write(
        "src/main.rs",
        r#"//! Prints a kind, a style and some scopes.
        fn main() {
            print!("{} ", textmate::calc::tokens(b"let x").last().unwrap().kind());
            print!("{}", textmate::type_::tokens(br"c\").next().unwrap().style().name());
            textmate::calc::scopes(b"(\n# a", |range, scopes| print!("\n{range:?} {scopes}"));
        }"#,
    );
    project.succeeds(&["clippy"]);
    let scopes = "0..1 source.calc meta.group.calc\n2..5 source.calc meta.group.calc comment.line.calc";
    assert_eq!(project.succeeds(&["run"]).stdout, format!("variable keyword\n{scopes}"));
    let doctests = project.succeeds(&["test", "--doc"]).stdout;
    assert!(doctests.contains("0 passed; 0 failed; 0 ignored"), "{doctests}");
}

#[test]
fn a_crate_is_rebuilt_when_an_included_grammar_appears_or_changes() {
    let project = Project::new("includes").builder(r#".grammar("my grammars/host.json")"#);
    let host = r#"{"scopeName": "text.host", "patterns": [{"include": "source.guest"}, {"match": "a", "name": "string"}]}"#;
    project.write("my grammars/host.json", host);
    project.write(
        "src/main.rs",
        r#"mod host { highlight_runtime::include_grammar!("host"); }
        fn main() { print!("{}", host::tokens(b"a").next().unwrap().kind()); }"#,
    );
    let alone = project.succeeds(&["run"]);
    assert_eq!(alone.stdout, "string");
    assert!(alone.stderr.contains("warning[missing-include]"), "{}", alone.stderr);

    let guest = r#"{"scopeName": "source.guest", "patterns": [{"match": "a", "name": "comment"}]}"#;
    project.write("my grammars/guest.json", guest);
    assert_eq!(project.succeeds(&["run"]).stdout, "comment");
    project.edit("my grammars/guest.json", "comment", "keyword");
    assert_eq!(project.succeeds(&["run"]).stdout, "keyword");
}
