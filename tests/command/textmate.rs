//! The subcommands, given a TextMate grammar.

use crate::shell::{Shell, assert_has};

/// It has the grammar in `calc.json`.
fn shell() -> Shell {
    let shell = Shell::new();
    shell.write("calc.json", include_str!("../grammars/calc.tmLanguage.json"));
    shell
}

#[test]
fn tokens_prints_whole_stacks_of_scopes_or_kinds() {
    let shell = shell();
    shell.write("a", "(\r\n\"é\") x");
    assert_eq!(
        shell.prints("tokens -g calc.json a"),
        "0\t1\tsource.calc meta.group.calc\n3\t7\tsource.calc meta.group.calc string.quoted.calc\n\
         7\t8\tsource.calc meta.group.calc\n8\t10\tsource.calc\n"
    );
    assert_eq!(shell.prints("tokens -g calc.json --kinds a"), "0\t1\ttext\n3\t7\tstring\n7\t10\ttext\n");
}

#[test]
fn tokens_escapes_the_control_characters_of_a_captured_scope() {
    let shell = shell();
    shell.write("echo.json", r#"{"scopeName": "s", "patterns": [{"match": ".+", "name": "$0"}]}"#);
    shell.write("a", "a\t\x1b[2J");
    assert_eq!(shell.prints("tokens -g echo.json a"), "0\t6\ts a%09%1b[2J\n");
}

#[test]
fn tokens_names_the_line_that_hit_a_limit() {
    let shell = shell();
    shell.write("a", "(\n((");
    shell.prints("tokens -g calc.json --stack-depth 3 a");
    assert_has(&shell.says(0, "tokens -g calc.json --stack-depth 2 a"), &["a:2:", "limit"]);
}

#[test]
fn flags_choose_the_includes_and_the_injections() {
    let shell = shell();
    shell.write("far/page.json", r#"{"scopeName": "page", "patterns": [{"include": "source.calc"}]}"#);
    let todo =
        r#"{"scopeName": "t", "injectionSelector": "L:page", "patterns": [{"match": "!", "name": "todo"}]}"#;
    shell.write("todo.json", todo);
    shell.write("a", "!#");
    let tokens = |flags| shell.prints(&format!("tokens -g far/page.json -I . {flags} a"));
    assert_eq!(tokens(""), "0\t1\tpage\n1\t2\tpage comment.line.calc\n");
    assert_eq!(tokens("--follow source.css,source.js"), "0\t2\tpage\n");
    assert_eq!(tokens("--inject todo.json"), "0\t1\tpage todo\n1\t2\tpage comment.line.calc\n");
}

#[test]
fn explain_shows_the_scopes_and_the_rules() {
    let shell = shell();
    shell.write("a", "(\n\"\\n\")");
    let scopes = "  source.calc\n  meta.group.calc\n  string.quoted.calc\n  constant.character.escape.calc\n";
    assert_has(&shell.prints("explain -g calc.json a:2:2"), &[scopes, "brackets", "calc.json:22:"]);
}

#[test]
fn inspect_lists_the_lists_of_rules() {
    assert_has(&shell().prints("inspect calc.json"), &["top level", "string", "string.quoted"]);
}

#[test]
fn check_reports_a_missing_include_and_refuses_a_theme() {
    let shell = shell();
    shell.prints("check calc.json");
    shell.write("odd.json", shell.read("calc.json").replace("#comment", "#coment"));
    assert_has(
        &shell.says(0, "check odd.json"),
        &["warning[missing-include]", "odd.json:6:18", "`#comment`"],
    );
    shell.says(1, "check --deny missing-include odd.json");
    shell.write("night.json", r#"{"tokenColors": []}"#);
    assert_has(&shell.says(1, "check night.json"), &["`night.json` is a theme"]);
}

#[test]
fn generate_writes_what_the_builder_does() {
    let shell = shell();
    let grammars = grammar_compiler::Builder::new().grammar(shell.path("calc.json")).load().unwrap();
    assert_eq!(shell.prints("generate calc.json"), grammars[0].generate().unwrap());
}
