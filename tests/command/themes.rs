//! VS Code's themes, and the grammars and themes of its extensions.

use crate::shell::{Shell, assert_has};

const THEME: &str = r##"{"colors": {"editor.foreground": "#eeeeee", "editor.background": "#111111"}, "tokenColors": [
    {"scope": "keyword", "settings": {"foreground": "#ff0000"}},
    {"scope": "source.song keyword", "settings": {"foreground": "#00ff00", "fontStyle": "bold"}}
]}"##;

/// A grammar for a language whose keyword is `word`, and which includes `source.notes`.
fn grammar(scope: &str, word: &str) -> String {
    format!(
        r#"{{"scopeName": "{scope}", "fileTypes": ["tune"], "firstLineMatch": "^%\\s*tune", "patterns": [
            {{"match": "{word}", "name": "keyword.control"}}, {{"include": "source.notes"}}]}}"#
    )
}

/// Writes an extension with the language `song`, whose keyword is `word`, and a theme.
fn extension(shell: &Shell, folder: &str, version: &str, word: &str) {
    let manifest = r#"{"publisher": "a", "name": "song", "version": "VERSION", "contributes": {
        "languages": [
            {"id": "song", "aliases": ["Ballad"], "extensions": [".song"], "filenames": ["Songfile"],
             "filenamePatterns": ["**/hymns/*.{one,two}"], "firstLine": "^#!.*\\bsing\\b"},
            {"id": "json", "extensions": [".json"]}],
        "grammars": [
            {"language": "song", "scopeName": "source.song", "path": "./syntaxes/song.json"},
            {"language": "json", "scopeName": "source.song", "path": "./syntaxes/song.json"}],
        "themes": [{"id": "Default Ember", "label": "%label%", "path": "./themes/theme.json"}]}}"#;
    shell.write(&format!("{folder}/package.json"), manifest.replace("VERSION", version));
    shell.write(&format!("{folder}/package.nls.json"), r#"{"label": "Ember+ (Soft)"}"#);
    shell.write(&format!("{folder}/syntaxes/song.json"), grammar("source.song", word));
    shell.write(&format!("{folder}/themes/theme.json"), THEME);
}

/// Whether `word` at the end of a file's first line is a keyword.
fn is_keyword(shell: &Shell, options: &str, file: &str, line: &str) -> bool {
    shell.write(file, line);
    shell.prints(&format!("tokens --kinds {options} {file}")).ends_with("\tkeyword\n")
}

#[test]
fn a_theme_file_is_exact_for_a_textmate_grammar_and_goes_by_kind_elsewhere() {
    let shell = Shell::new();
    shell.write("ember.json", THEME);
    shell.write("song.json", grammar("source.song", "la"));
    shell.write("a.c", "return la");
    let options = "--theme ember.json --grammar song.json a.c";
    assert_eq!(shell.prints(&format!("tokens {options}")), "0\t7\t#eeeeee\n7\t9\t#00ff00 bold\n");
    let ansi = shell.prints(&format!("--color always --color-depth truecolor {options}"));
    assert_eq!(ansi, "return \x1b[1;38;2;0;255;0mla\x1b[0m");
    assert!(shell.prints("tokens --theme ember.json a.c").starts_with("0\t6\t#ff0000\n"));
}

#[test]
fn html_has_the_classes_that_each_themes_sheet_styles() {
    let shell = Shell::new();
    shell.write("ember.json", THEME);
    shell.write("frost.json", THEME.replace("#00ff00", "#0000ff"));
    shell.write("song.json", grammar("source.song", "la"));
    shell.write("a", "la");
    let html = shell.prints("--format html --theme ember.json --also-theme frost.json --grammar song.json a");
    let classes: Vec<&str> = html.split('"').nth(3).unwrap().split(' ').collect();
    for (theme, color) in [("ember.json", "#00ff00"), ("frost.json", "#0000ff")] {
        let sheet = shell.prints(&format!("css --theme {theme} --selector .x"));
        assert!(
            classes.iter().any(|class| sheet.contains(&format!(".x .{class} {{ color:{color};"))),
            "{html}{sheet}"
        );
    }
}

#[test]
fn a_theme_that_is_unknown_or_broken_is_an_error() {
    let mut shell = Shell::new();
    shell.write("bad.json", "{\n\"tokenColors\": 1}");
    assert_has(&shell.says(1, "css --theme bad.json"), &["bad.json:2:", "expected a list of rules"]);
    assert_has(&shell.says(2, "--theme drak calc.xml"), &["did you mean `dark`?"]);
    shell.export("RUBRICATE_THEME", "gone");
    assert_has(&shell.says(1, "css"), &["RUBRICATE_THEME is `gone`"]);
}

#[test]
fn an_installed_editors_languages_are_found_as_its_manifests_describe_them() {
    for folder in ["home/.vscode/extensions/a.song-1.0.0", "share/codium/resources/app/extensions/song"] {
        let shell = Shell::new();
        extension(&shell, folder, "1.0.0", "la");
        for file in ["a.song", "Songfile", "hymns/a.two"] {
            assert!(is_keyword(&shell, "", file, "la"), "{file}");
        }
        assert!(is_keyword(&shell, "", "script", "#!/bin/sing la"));
        assert!(is_keyword(&shell, "--language ballad", "a.two", "la"));
        assert!(!is_keyword(&shell, "", "a.two", "la"));
        assert_has(&shell.prints("list --all"), &["\nsong "]);
    }
}

#[test]
fn a_bundled_language_comes_first_unless_the_editor_is_preferred() {
    let mut shell = Shell::new();
    extension(&shell, "home/.vscode-oss/extensions/song", "1.0.0", "la");
    assert!(!is_keyword(&shell, "", "a.json", "la"));
    assert!(is_keyword(&shell, "--prefer-editor", "a.json", "la"));
    shell.export("RUBRICATE_PREFER_EDITOR", "1");
    assert!(is_keyword(&shell, "", "a.json", "la"));
}

#[test]
fn the_newest_version_that_is_still_installed_counts() {
    let shell = Shell::new();
    for (version, word) in [("1.9.0", "old"), ("1.10.0", "new"), ("2.0.0", "gone")] {
        extension(&shell, &format!("all/a.song-{version}"), version, word);
    }
    shell.write("all/.obsolete", r#"{"a.song-2.0.0": true}"#);
    shell.write("all/broken/package.json", "{");
    assert!(is_keyword(&shell, "--search-dir all", "a.song", "new"));
    assert!(is_keyword(&shell, "--search-dir all/a.song-1.9.0", "a.song", "old"));
}

#[test]
fn includes_and_injections_come_from_other_extensions() {
    let shell = Shell::new();
    extension(&shell, "all/song", "1.0.0", "la");
    let manifest = r#"{"contributes": {"grammars": [{"scopeName": "source.notes", "path": "notes.json"},
        {"scopeName": "extra", "path": "extra.json", "injectTo": ["source"]},
        {"scopeName": "unselective", "path": "notes.json", "injectTo": ["source.song"]}]}}"#;
    shell.write("all/more/package.json", manifest);
    shell.write("all/more/notes.json", grammar("source.notes", "do"));
    shell.write(
        "all/more/extra.json",
        grammar("extra", "re").replacen('{', r#"{"injectionSelector": "L:source","#, 1),
    );
    assert!(is_keyword(&shell, "-I all", "a.song", "do"));
    assert!(is_keyword(&shell, "-I all", "a.song", "re"));
    assert!(is_keyword(&shell, "-I all --grammar all/song/syntaxes/song.json", "a", "do"));
}

#[test]
fn a_plain_folder_gives_grammars_and_themes_by_their_files() {
    let shell = Shell::new();
    shell.write("mine/air.tmLanguage.json", grammar("source.air", "la"));
    shell.write("mine/ember.json", THEME);
    shell.write("mine/data.json", "[1]");
    assert!(is_keyword(&shell, "-I mine", "a.tune", "la"));
    assert!(is_keyword(&shell, "-I mine", "a", "% tune la"));
    assert!(is_keyword(&shell, "-I mine --language air", "b", "la"));
    assert_eq!(shell.prints("themes -I mine"), "dark\nlight\nterminal\ngrammar\nember\n");
    assert!(!shell.prints("list -I mine").contains("data.json"));
}

#[test]
fn themes_are_listed_and_found_by_name() {
    let shell = Shell::new();
    extension(&shell, "home/.vscode/extensions/song", "1.0.0", "la");
    assert_eq!(shell.prints("themes"), "dark\nlight\nterminal\ngrammar\nember-plus-soft\n");
    assert_has(&shell.prints("themes --color always"), &["ember-plus-soft\x1b[0m\n", "\x1b[38;5;196mfn"]);
    for name in ["ember-plus-soft", "Ember+(Soft)", "default-ember"] {
        assert_has(&shell.prints(&format!("css --theme {name}")), &[".hl-keyword { color:#ff0000;"]);
    }
    shell.write("themes", "a file\n");
    assert_eq!(shell.prints("themes"), "a file\n");
}

#[test]
fn a_theme_can_be_generated_for_committing() {
    let shell = Shell::new();
    shell.write("ember.json", THEME);
    shell.write("song.json", grammar("source.song", "la"));
    shell.prints("generate --theme ember.json -o ember.rs");
    assert_has(&shell.read("ember.rs"), &["pub const THEME: Theme"]);
    shell.prints("generate --theme ember.json -o ember.rs --check");
    assert_has(
        &shell.prints("generate song.json --theme ember.json -A missing-include"),
        &["--theme ember.json", "CHOICES"],
    );
    shell.write("ember.json", THEME.replace("#ff0000", "#fe0000"));
    assert_has(&shell.says(1, "generate --theme ember.json -o ember.rs --check"), &["stale"]);
    assert_has(&shell.says(1, "generate --theme ember.json -o ember.json"), &["is the theme itself"]);
}
