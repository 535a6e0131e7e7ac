//! The options of `highlight` that choose and lay out lines.

use std::fs::File;

use crate::shell::{Shell, assert_has, span};

#[test]
fn line_ranges_are_written_as_for_bat() {
    let shell = Shell::new();
    shell.write("a", "1\n2\n3\n4\n5\n6\n7\n8\n9");
    for (ranges, expected) in [
        ("-r 2:4", "234"),
        ("-r :2", "12"),
        ("-r 0:1", "1"),
        ("-r 8:", "89"),
        ("-r 5", "5"),
        ("-r 5:+2", "567"),
        ("-r 5:-2", "345"),
        ("-r 2::2", "1234"),
        ("-r 4:5:1", "3456"),
        ("-r 7:20 --line-range 1 -r 7", "1789"),
        ("-r 30:", ""),
    ] {
        assert_eq!(shell.prints(&format!("{ranges} a")).replace('\n', ""), expected, "{ranges}");
    }
    assert_has(&shell.says(2, "-r a:b a"), &["30:40"]);
}

#[test]
fn a_range_has_the_colours_and_numbers_that_it_has_in_the_whole_text() {
    let shell = Shell::new();
    // The range starts in the second read.
    let filler = "filler\n".repeat(10_000);
    shell.write("a.c", format!("/*\n{filler}a\nb */ 1\nc\n"));
    shell.write("a.md", format!("~~~c\n/*\n{filler}b */ 1\nc\n"));
    for file in ["a.c", "a.md"] {
        let whole = shell.prints(&format!("--color always -n {file}"));
        let expected: String = whole.split_inclusive('\n').skip(10_001).take(2).collect();
        assert_eq!(shell.prints(&format!("--color always -n -r 10002:10003 {file}")), expected);
    }
}

#[test]
fn only_the_marked_lines_change() {
    let shell = Shell::new();
    shell.write("a.c", "int a;\nint b;\nint c;\nint d;\n");
    shell.write("a.md", "> ~~~c\n> int b;\n> ~~~\n> d\n");
    for flags in ["--color always a.c", "--color always -n -t dark a.c", "-f html a.c", "-f html a.md"] {
        let [plain, marked] =
            ["", "-H 2 --highlight-line 4:9"].map(|marks| shell.prints(&format!("{marks} {flags}")));
        let changed: Vec<_> =
            plain.lines().zip(marked.lines()).take(4).map(|(one, other)| one != other).collect();
        assert_eq!(changed, [false, true, false, true], "{flags}");
    }
    assert_eq!(shell.prints("-f html -H 2 -r 2: a.md").matches("hl-marked").count(), 1);
    assert_eq!(shell.prints("-H 2 a.c"), shell.read("a.c"));
}

#[test]
fn tab_stops_count_from_the_start_of_the_text() {
    let shell = Shell::new();
    shell.write("a", "\ta\tbcd\t漢\te\n<\tf\n");
    assert_eq!(shell.prints("--tabs 4 a"), "    a   bcd 漢  e\n<   f\n");
    assert_eq!(shell.prints("--tabs 4 --tabs 0 a"), shell.read("a"));
    assert_eq!(shell.prints("-n -r 2 a"), "   2 <       f\n");
    assert_eq!(shell.prints("-n -r 2 --tabs 0 a"), "   2 <\tf\n");
    assert_has(&shell.prints("-f html --tabs 3 a"), &["\n&lt;  f"]);
}

#[test]
fn a_grammar_still_sees_the_tabs() {
    let shell = Shell::new();
    shell.write("tabs.syntax", "context default\n keyword \\ta yellow\n");
    shell.write("a", "\ta\n");
    assert_has(&shell.prints("-f html --tabs 2 -g tabs.syntax a"), &["\">  a</span>"]);
}

#[test]
fn file_name_gives_standard_input_a_language() {
    let shell = Shell::new();
    shell.write("a", "# a\n");
    for flags in ["--file-name b.py", "--file-name b.c --file-name b.py", "--file-name b.py a -"] {
        let mut command = shell.command(&format!("-f html {flags}"));
        let html =
            String::from_utf8(command.stdin(File::open(shell.path("a")).unwrap()).output().unwrap().stdout);
        assert_eq!(html.unwrap().matches(&span("comment", "# a")).count(), 1, "{flags}");
    }
}

#[test]
fn the_last_of_a_repeated_option_wins() {
    let shell = Shell::new();
    shell.write("a.c", "return;\n");
    assert_eq!(
        shell.prints("--color never -t dark -n -l py --color always -t light -n -l c a.c"),
        shell.prints("--color always -t light -n a.c")
    );
    assert_eq!(shell.prints("tokens --kinds --kinds -l py -l c a.c"), shell.prints("tokens --kinds a.c"));
}

#[test]
fn a_theme_in_the_environment_may_be_empty_and_is_blamed_if_wrong() {
    let mut shell = Shell::new();
    shell.write("a.c", "return;\n");
    let expected = shell.prints("--color always a.c");
    shell.export("RUBRICATE_THEME", "");
    assert_eq!(shell.prints("--color always a.c"), expected);
    shell.export("RUBRICATE_THEME", "drak");
    assert_has(&shell.says(1, "--color always a.c"), &["RUBRICATE_THEME", "drak"]);
    assert_eq!(shell.prints("--color always -t terminal a.c"), expected);
}

#[test]
fn term_says_how_many_colours_there_are() {
    for (term, depth) in
        [("vte-256color", "256"), ("vte", "256"), ("vt220", "16"), ("xterm-direct", "truecolor")]
    {
        let mut shell = Shell::new();
        shell.write("a.c", "return;\n");
        shell.export("TERM", term);
        let expected = shell.prints(&format!("--color always -t dark --color-depth {depth} a.c"));
        assert_eq!(shell.prints("--color always -t dark a.c"), expected, "{term}");
    }
}

#[test]
fn a_class_prefix_is_in_the_page_and_its_style_sheet() {
    let shell = Shell::new();
    shell.write("a.c", "return;\n");
    let page = shell.prints("--page --class-prefix x- a.c");
    assert_has(&page, &["class=\"x-keyword\"", &shell.prints("css --class-prefix x-")]);
    assert!(!page.contains("hl-"), "{page}");
}
