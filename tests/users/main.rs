//! Crates that use the compiler from `build.rs`, built by Cargo as their authors would build them.

mod cargo;
mod project;
mod textmate;

use project::Project;

const THREE_FORMATS: &str = r#"
    .grammar("my grammars/calc.xml")
    .grammar_as("calc_mc", "my grammars/calc.syntax")
    .grammar_as("calc_textpad", "my grammars/calc.syn")
    .search_dir("my grammars/imports")
    .search_dir("my grammars/no such folder")"#;

/// Prints the style of the last byte of a text, in each of the three grammars.
const PRINTS_STYLES: &str = r#"
    mod calc { highlight_runtime::include_grammar!("calc"); }
    mod calc_mc { highlight_runtime::include_grammar!("calc_mc"); }
    mod calc_textpad { highlight_runtime::include_grammar!("calc_textpad"); }

    fn main() {
        let text = std::env::args().nth(1).unwrap().into_bytes();
        let a = calc::tokens(&text).last().map_or(calc::Style::DEFAULT, |token| token.style());
        let b = calc_mc::tokens(&text).last().map_or(calc_mc::Style::DEFAULT, |token| token.style());
        let c = calc_textpad::tokens(&text).last().map_or(calc_textpad::Style::DEFAULT, |token| token.style());
        print!("{} {} {}", a.name(), b.name(), c.name());
    }"#;

#[test]
fn a_strict_no_std_crate_builds_however_little_it_uses() {
    let project = Project::new("strict").builder(THREE_FORMATS);
    project.write(
        "src/lib.rs",
        r#"#![no_std]
        #![forbid(unsafe_code)]
        #![deny(warnings)]
        mod calc { highlight_runtime::include_grammar!("calc"); }
        mod calc_mc { highlight_runtime::include_grammar!("calc_mc"); }
        mod unused { highlight_runtime::include_grammar!("calc_textpad"); }

        pub fn count(text: &[u8]) -> usize {
            calc::tokens(text).count() + calc_mc::line(text, 0, calc_mc::State::default()).count()
        }

        fn is_a_plain_value<T: Copy + Default + Eq + core::hash::Hash + core::fmt::Debug + Send + Sync + 'static>() {}
        pub const STATES: [fn(); 2] = [is_a_plain_value::<calc::State>, is_a_plain_value::<calc_mc::State>];"#,
    );
    project.succeeds(&["build"]);
}

#[test]
fn a_crate_is_rebuilt_when_a_grammar_changes_and_only_then() {
    let project = Project::new("rebuilt").builder(THREE_FORMATS);
    project.write("src/main.rs", PRINTS_STYLES);
    let styles = |text| project.succeeds(&["run", "--", text]).stdout;
    assert_eq!(styles("# a"), "COMMENT1 brown Comment");

    project.write("notes.txt", "This is no grammar.");
    let second = project.succeeds(&["build"]).stderr;
    assert!(!second.contains("Compiling"), "{second}");

    let written = project.generated("calc_mc").metadata().unwrap().modified().unwrap();
    project.edit("my grammars/imports/comments.xml", "COMMENT1", "COMMENT2");
    assert_eq!(styles("# a"), "COMMENT2 brown Comment");
    assert_eq!(project.generated("calc_mc").metadata().unwrap().modified().unwrap(), written);

    project.edit("my grammars/calc.syntax", "brown", "gray");
    assert_eq!(styles("# a"), "COMMENT2 gray Comment");

    // The grammar's own folder is searched first, so this hides the import.
    project.write(
        "my grammars/comments.xml",
        r##"<MODE><RULES><EOL_SPAN TYPE="COMMENT3">#</EOL_SPAN></RULES></MODE>"##,
    );
    assert_eq!(styles("# a"), "COMMENT3 gray Comment");

    project.edit("build.rs", r#".grammar_as("calc_mc", "my grammars/calc.syntax")"#, "");
    let stale = project.fails(&["build"]).stderr;
    assert!(stale.contains("calc_mc.rs"), "{stale}");
}

#[test]
fn grammars_beside_the_manifest_or_made_by_the_build_script_leave_a_build_fresh() {
    let project = Project::new("fresh");
    project.write("here.syn", "[Keywords 1]\nlet\n");
    project.write(
        "build.rs",
        r#"fn main() {
            let made = std::path::Path::new(&std::env::var("OUT_DIR").unwrap()).join("made.syn");
            std::fs::write(&made, "[Keywords 2]\nlet\n").unwrap();
            grammar_compiler::Builder::new().grammar("here.syn").grammar(made).compile().unwrap();
            grammar_compiler::Builder::new().grammar_bytes("given.syn", "[Keywords 3]\nlet\n").compile().unwrap();
        }"#,
    );
    project.write(
        "src/main.rs",
        r#"highlight_runtime::include_grammars!();
        fn main() {
            LANGUAGES.iter().for_each(|language| print!("{} ", language.name()));
            print!("{}", given::tokens(b"let").next().unwrap().style().name());
        }"#,
    );
    assert_eq!(project.succeeds(&["run"]).stdout, "here made given Keyword3");
    let second = project.succeeds(&["build"]).stderr;
    assert!(!second.contains("Compiling"), "{second}");
}

#[test]
fn a_bad_grammar_fails_the_build_with_its_place_and_a_doubtful_one_warns() {
    let project = Project::new("faulty").builder(THREE_FORMATS);
    project.write("src/main.rs", PRINTS_STYLES);
    project.edit("my grammars/calc.syntax", "brown", "brwon");
    let warned = project.succeeds(&["build"]).stderr;
    assert!(warned.contains("warning[unknown-color]") && warned.contains("calc.syntax:9:"), "{warned}");

    project.edit("my grammars/calc.xml", "comments::MAIN", "coments::MAIN");
    project.edit("my grammars/calc.syntax", "keyword =", "keywrod =");
    let failed = project.fails(&["build"]).stderr;
    for expected in ["--> my grammars/calc.xml:5:", "coments", "--> my grammars/calc.syntax:7:", "keywrod"] {
        assert!(failed.contains(expected), "no {expected:?} in {failed}");
    }
}

#[test]
fn the_crates_opt_level_chooses_size() {
    let project = Project::new("small").builder(r#".grammar("my grammars/calc.syntax")"#);
    project.write("src/lib.rs", r#"highlight_runtime::include_grammar!("calc");"#);
    project.succeeds(&["build", "--config", "profile.dev.package.small.opt-level='s'"]);
    let load = |optimize| {
        let builder = grammar_compiler::Builder::new().grammar(project.path("my grammars/calc.syntax"));
        builder.optimize(optimize).load().unwrap().remove(0)
    };
    load(grammar_compiler::Optimize::Size).check_generated(project.generated("calc")).unwrap();
    load(grammar_compiler::Optimize::Speed).check_generated(project.generated("calc")).unwrap_err();
}

#[test]
fn public_generated_code_is_clean_whatever_the_grammar_says() {
    let builder = format!(r#"{THREE_FORMATS}.grammar_dir("my grammars/hostile")"#);
    let project = Project::new("public").builder(&builder);
    project.write(
        "src/lib.rs",
        r#"//! Every module is public.
        //!
        //! ```
        //! assert_eq!(public::self_::tokens(br"c\").next().unwrap().style().name(), "KEYWORD1");
        //! assert_eq!(public::cpp::tokens(br"c\").next().unwrap().style().name(), "yellow");
        //! assert_eq!(public::_4gl::tokens(b"fn").next().unwrap().style().name(), "Keyword1");
        //! ```
        #![no_std]
        #![deny(warnings, missing_docs, missing_debug_implementations, clippy::pedantic)]
        highlight_runtime::include_grammars!();"#,
    );
    project.succeeds(&["clippy"]);
    project.succeeds(&["doc", "--no-deps"]);
    let doctests = project.succeeds(&["test", "--doc"]).stdout;
    assert!(doctests.contains("1 passed; 0 failed; 0 ignored"), "{doctests}");
}

#[test]
fn committed_code_needs_only_the_runtime_and_knows_a_wrong_one() {
    let project = Project::new("committed");
    let builder = grammar_compiler::Builder::new().grammar(project.path("my grammars/calc.syn"));
    builder.load().unwrap()[0].generate_to(project.path("src/calc.rs")).unwrap();
    project.write("src/lib.rs", "#![no_std]\n#![deny(warnings)]\npub mod calc;\n");
    project.succeeds(&["check"]);
    project.succeeds(&["fmt", "--check"]);

    // Code for another version may well call what this one does not have.
    project.edit("src/calc.rs", "require_format!(", "require_format!(99");
    project.edit("src/calc.rs", "pub use ", "use highlight_runtime::support::Gone;\npub use ");
    let failed = project.fails(&["check"]).stderr;
    assert!(
        failed.lines().find(|line| line.starts_with("error")).unwrap().contains("regenerate"),
        "{failed}"
    );
}

#[test]
fn the_manuals_example_runs() {
    let page = include_str!("../../docs/build-script.md").replace("\r\n", "\n");
    let project = Project::new("manual");
    for block in page.split("```rust\n// ").skip(1) {
        let (file, code) = block.split("```").next().unwrap().split_once('\n').unwrap();
        project.write(file, &code.replace("\"grammars/", "\"my grammars/"));
    }
    assert!(project.succeeds(&["run"]).stdout.starts_with("0..3 KEYWORD1 keyword\n"));
}
