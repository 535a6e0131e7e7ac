//! `rubricate test`.

use grammar_compiler::{Builder, Snapshots};

use crate::shell::{Shell, assert_has};

const TEST: &str = "test -g calc.xml -I imports";

fn with_snapshot() -> Shell {
    let shell = Shell::new();
    shell.write("s/a.calc", "let a = \"b\"\nplain\n# c\n");
    assert_has(&shell.says(1, &format!("{TEST} s/a.calc")), &["`s/a.calc.snap` is missing", "--update"]);
    shell.prints(&format!("{TEST} --update s/a.calc"));
    shell
}

#[test]
fn a_broken_rule_fails_with_a_diff_until_the_snapshot_is_updated() {
    let shell = with_snapshot();
    let snapshot = "‹keyword:let› a ‹operator:=› ‹string:\"b\"›\nplain\n‹comment:# c›\n";
    assert_eq!(shell.read("s/a.calc.snap"), snapshot);
    for samples in ["s", "s/a.calc s/a.calc.snap"] {
        assert_eq!(shell.prints(&format!("{TEST} {samples}")), "1 snapshot up to date\n");
    }

    shell.write("imports/comments.xml", shell.read("imports/comments.xml").replace(">#<", ">;<"));
    let output = shell.run(&format!("{TEST} s"));
    assert_eq!(output.status.code(), Some(1));
    let diff = "--- s/a.calc.snap\n+++ s/a.calc\n@@ -3,1 +3,1 @@\n-‹comment:# c›\n+# c\n";
    assert_eq!(String::from_utf8(output.stdout).unwrap(), diff);
    assert_eq!(shell.read("s/a.calc.snap"), snapshot);

    let grammar =
        Builder::new().grammar(shell.path("calc.xml")).search_dir(shell.path("imports")).load().unwrap();
    let check = || Snapshots::of_grammar(&grammar[0]).check([shell.path("s")]);
    assert_has(&format!("{:?}", check().unwrap_err()), &["-‹comment:# c›\n+# c\n", "differs"]);
    shell.prints(&format!("{TEST} --update s"));
    shell.prints(&format!("{TEST} s"));
    check().unwrap();
}

#[test]
fn an_edit_to_a_sample_changes_only_its_own_lines() {
    let shell = with_snapshot();
    for (sample, hunk) in [
        ("let ab = \"b\"\nplain\n# c\n", "@@ -1,1 +1,1 @@\n"),
        ("let a = \"b\"\nnew\nplain\n# c\n", "@@ -1,0 +2,1 @@\n+new\n"),
    ] {
        shell.write("s/a.calc", sample);
        let diff = String::from_utf8(shell.run(&format!("{TEST} s")).stdout).unwrap();
        assert_has(&diff, &[hunk]);
        assert!(!diff.contains("plain"), "{diff}");
    }
}

#[test]
fn line_endings_and_encodings_make_no_difference() {
    let shell = with_snapshot();
    let sample = shell.read("s/a.calc");
    shell.write("s/a.calc.snap", format!("\u{feff}{}", shell.read("s/a.calc.snap").replace('\n', "\r\n")));
    for bytes in [
        format!("\u{feff}{}", sample.replace('\n', "\r\n")).into_bytes(),
        sample.replace('\n', "\r").into_bytes(),
        sample.trim_end().into(),
        format!("\u{feff}{sample}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        shell.write("s/a.calc", bytes);
        shell.prints(&format!("{TEST} s"));
    }
}

#[test]
fn a_test_of_nothing_fails() {
    let shell = with_snapshot();
    assert_has(&shell.says(1, &format!("{TEST} s/a.calc.snap")), &["no sample"]);
    assert_has(&shell.says(1, &format!("{TEST} --update gone")), &["cannot read `gone`"]);
    assert_has(&shell.says(1, "test s"), &["--grammar"]);
}

#[test]
fn coverage_names_what_no_sample_reaches() {
    let shell = with_snapshot();
    let report = shell.prints(&format!("{TEST} --coverage s"));
    assert_has(&report, &["3 of 5 rules and 1 of 2 keywords", "calc.xml:11:", "calc.xml:18:", "print"]);
    assert!(!report.contains("calc.xml:10:"), "{report}");

    shell.write("s/b.calc", "print \"{}\" #tag\n");
    assert!(
        shell
            .prints(&format!("{TEST} --update --coverage s"))
            .ends_with("5 of 5 rules and 2 of 2 keywords.\n")
    );
    shell.write("a.json", "1\n");
    assert_has(&shell.prints("test --update --coverage a.json"), &["json.xml:"]);
}

#[test]
fn a_file_named_test_is_still_coloured() {
    let shell = with_snapshot();
    shell.write("test", "let\n");
    assert_eq!(shell.prints("test"), "let\n");
    assert_eq!(shell.prints("test test"), "let\nlet\n");
    assert_has(&shell.prints("test -f html -g calc.syn"), &["hl-keyword"]);
    assert_eq!(shell.prints(&format!("{TEST} s")), "1 snapshot up to date\n");
}
