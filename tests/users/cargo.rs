//! Cargo's settings that a build script must cope with.

use crate::project::Project;

const PRINTS_STYLE: &str = r##"
    mod calc { highlight_runtime::include_grammar!("calc"); }
    fn main() { print!("{}", calc::tokens(b"# a").next().unwrap().style().name()); }"##;

#[track_caller]
fn assert_fresh(project: &Project) {
    let printed = project.succeeds(&["build"]).stderr;
    assert!(!printed.contains("Compiling"), "{printed}");
}

#[test]
fn a_search_folder_is_noticed_when_it_appears() {
    for folder in ["later", "vendor/not/yet"] {
        let calls = format!(
            r#".grammar("my grammars/calc.xml").search_dir("{folder}").search_dir("my grammars/imports")"#
        );
        let project = Project::new("appears").builder(&calls);
        project.write("src/main.rs", PRINTS_STYLE);
        project.write("vendor/README", "");
        assert_eq!(project.succeeds(&["run"]).stdout, "COMMENT1");
        assert_fresh(&project);

        let hiding = r##"<MODE><RULES><EOL_SPAN TYPE="COMMENT3">#</EOL_SPAN></RULES></MODE>"##;
        project.write(&format!("{folder}/comments.xml"), hiding);
        assert_eq!(project.succeeds(&["run"]).stdout, "COMMENT3", "{folder}");
    }
}

/// With `build.build-dir`, the package holds the target folder and `OUT_DIR` is elsewhere. That setting is newer than
/// our oldest Cargo, so the test lays out the folders itself.
#[test]
fn a_folder_that_holds_build_output_is_not_watched() {
    let project = Project::new("apart").builder(r#".grammar("./calc.xml").search_dir("later")"#);
    project.write("calc.xml", r#"<MODE><RULES><IMPORT DELEGATE="other::MAIN"/></RULES></MODE>"#);
    project.write("other.xml", r##"<MODE><RULES><EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN></RULES></MODE>"##);
    project.write("src/main.rs", PRINTS_STYLE);
    project.write("deep/target/CACHEDIR.TAG", "");
    project.succeeds(&["build"]);
    project.write("deep/target/debug/apart", "");
    assert_fresh(&project);

    project.edit("other.xml", "COMMENT1", "COMMENT2");
    assert_eq!(project.succeeds(&["run"]).stdout, "COMMENT2");
}

#[test]
fn an_old_rust_version_gets_instructions_that_it_accepts() {
    let project = Project::new("old").builder(r#".grammar("my grammars/calc.syntax")"#);
    project.edit("Cargo.toml", "edition = '2024'", "edition = '2021'\nrust-version = '1.70'");
    project.edit("my grammars/calc.syntax", "brown", "brwon");
    project.write("src/main.rs", PRINTS_STYLE);
    let printed = project.succeeds(&["build"]).stderr;
    assert!(printed.contains("warning[unknown-color]"), "{printed}");
}

#[test]
fn committed_code_is_formatted_in_edition_2021_too() {
    let project = Project::new("formatted");
    project.edit("Cargo.toml", "edition = '2024'", "edition = '2021'");
    let builder = grammar_compiler::Builder::new().grammar(project.path("my grammars/calc.syn"));
    builder.load().unwrap()[0].generate_to(project.path("src/calc.rs")).unwrap();
    project.write("src/lib.rs", "pub mod calc;\n");
    // It stands in the way of this repository's own settings.
    project.write("rustfmt.toml", "");
    project.succeeds(&["fmt", "--check"]);
}

#[test]
fn a_grammar_may_have_the_name_of_a_crate() {
    let names = ["highlight-runtime", "core", "std"];
    let calls = names.map(|name| format!(r#".grammar_as("{name}", "my grammars/calc.syn")"#)).concat();
    let project = Project::new("namesake").builder(&calls);
    project.write(
        "src/main.rs",
        r#"highlight_runtime::include_grammars!();
        fn main() { print!("{} {}", LANGUAGES.len(), highlight_runtime_::LANGUAGE.name()); }"#,
    );
    assert_eq!(project.succeeds(&["run"]).stdout, "3 highlight-runtime");
}

/// `cargo install` warns of a setting for a package that the published crate does not depend on.
#[test]
fn the_manifest_has_no_profile_for_a_package_of_the_checks() {
    let [manifest, checks] = [include_str!("../../Cargo.toml"), include_str!("../../checks/Cargo.toml")];
    let overridden =
        manifest.lines().filter_map(|line| line.strip_prefix("[profile.")?.split_once(".package."));
    for (_, package) in overridden {
        let dependency = format!("\n{} =", package.trim_end_matches(']'));
        assert!(manifest.contains(&dependency) || !checks.contains(&dependency), "{package}");
    }
}
