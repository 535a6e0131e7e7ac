//! Hard cases of the bundled languages: texts that look as if they opened or closed something, and do not.
//!
//! In each text, `‹kind:piece›` marks a piece and the kind that it must have. The rest is not checked.

use rubricate::{AnyState, Kind, LANGUAGES};

/// The kind of each byte of `text`.
#[track_caller]
fn kinds(language: &str, text: &str) -> Vec<Kind> {
    let language = LANGUAGES.by_name(language).unwrap();
    let (mut kinds, mut state) = (Vec::new(), AnyState::default());
    for line in text.split_inclusive('\n') {
        let mut line_kinds = vec![Kind::Text; line.len()];
        language.with_line(line.as_bytes(), 0, &mut state, |tokens| {
            tokens.for_each(|token| line_kinds[token.range()].fill(token.kind()));
        });
        assert!(!state.limit_hit(), "a bound is met at {line:?}");
        kinds.extend(line_kinds);
    }
    kinds
}

#[track_caller]
fn check(language: &str, marked: &str) {
    let mut parts = marked.split('‹');
    let mut text = parts.next().unwrap().to_owned();
    let mut pieces = Vec::new();
    for part in parts {
        let (mark, unmarked) = part.split_once('›').unwrap();
        let (kind, piece) = mark.split_once(':').unwrap();
        pieces.push((text.len(), piece, Kind::from_name(kind).unwrap()));
        text.extend([piece, unmarked]);
    }
    assert!(!pieces.is_empty(), "nothing is marked in {marked:?}");

    let kinds = kinds(language, &text);
    for (start, piece, expected) in pieces {
        for (at, _) in (start..).zip(piece.bytes()).filter(|(_, byte)| *byte != b' ') {
            assert_eq!(kinds[at], expected, "{piece:?} in {marked:?}");
        }
    }
}

#[test]
fn shell_here_documents_end_at_their_delimiter() {
    check("shell", "tee <<DONE \\\n  | ‹function:wc› ‹attribute:-l›\n‹string:it's›\nDONE\n‹function:ls›");
    check("shell", "tee <<'DONE' | \\\n‹function:wc›\n‹string:it's›\nDONE\n‹function:ls›");
    check("shell", "tee <<DONE\\\n ‹text:>out›\n‹string:it's›\nDONE\n‹function:ls›");
    check("shell", "tee <<D'ON'E\n‹string:$HOME›\nDONE\n‹function:ls›");
    check("shell", "tee <<-\"ALL \"\\D'ON'E\n\t‹string:it's›\n\tALL DONE\n‹function:ls›");
    check("shell", "tee <<ALL\\ DONE\n‹string:it's›\nALL DONE\n‹function:ls›");
    check("shell", "tee <<A \\\n  ‹number:3›<<B\n‹string:one›\nA\ntwo\nB\n‹function:ls›");
    check("shell", "tee <<1\n‹string:it's›\n1\n‹function:ls›");
    check("shell", "tee <<A 'x'; tee <<B\n‹string:it's›\nA\n‹string:\"›\nB\n‹function:ls›");
    check("shell", "tee <<A; tee <<A\none\nA\n‹string:it's›\nA\n‹function:ls›");
}

#[test]
fn a_shift_opens_no_here_document() {
    check("shell", "bits[2 ‹operator:<<› i]+=1\n‹function:ls›");
    check("shell", "echo $[2‹operator:<<›i]\n‹function:ls›");
    check("shell", "bits=([2‹operator:<<›i]=1); declare bits[4‹operator:<<›i]=1\n‹function:ls›");
    check("shell", "tee <<A; bits[2<<i]=1\n‹string:it's›\nA\n‹function:ls›");
    check("dockerfile", "RUN wc ‹operator:<<<›word\n‹keyword:USER› app");
    check(
        "dockerfile",
        "RUN echo $((2‹operator:<<›BITS)) $(( (2 ‹operator:<<›BITS) + 1 ))\n‹keyword:USER› app",
    );
    check("dockerfile", "LABEL arrows ‹operator:<<›left\n‹keyword:USER› app");
}

#[test]
fn a_shell_comment_may_touch_what_ends_a_word() {
    check("shell", "(ls)‹comment:#don't›\n‹function:ls›");
    check("shell", "case $1 in a)‹comment:#don't›\nls;;‹comment:#won't›\nesac\n‹function:ls›");
    check("shell", "list=(‹comment:#don't›\n‹argument:a›)\necho $(‹comment:#won't›\nls)‹argument:#b›");
}

#[test]
fn shell_words_are_coloured_by_their_place() {
    check(
        "shell",
        "‹function:cargo› ‹argument:test› ‹attribute:--features›‹operator:=›‹argument:cli› && ‹builtin:test› ‹attribute:-f› ‹argument:done›",
    );
    check("shell", "‹builtin:command› ‹builtin:cd› ‹argument:echo›");
    check("shell", "ls a \\\n  ‹argument:b› \\\n\n‹function:ls›");
    check("shell", "‹function:wget› ‹argument:https://example.org/find?page=2›");
    check(
        "shell",
        "‹variable:LANG›=C ‹function:make› ‹variable:CC›=‹argument:clang› \"$name\"‹argument:-linux›",
    );
    check(
        "shell",
        "for ‹variable:file› in ‹argument:*.c›; do ‹function:cc› `‹function:ls› ‹argument:lib›`; done",
    );
}

#[test]
fn dockerfiles_follow_buildkit() {
    check(
        "dockerfile",
        "ADD <<a.txt <<b.txt ‹text:/etc/›\n‹string:one›\na.txt\n‹string:USER two›\nb.txt\n‹keyword:USER› app",
    );
    check("dockerfile", "RUN <<END \\\n  ‹text:python3›\n\tEND\n‹string:USER one›\nEND\n‹keyword:USER› app");
    check(
        "dockerfile",
        "RUN <<A cat ‹operator:&&› \\\n  <<B cat\n‹string:one›\nA\ntwo\nB\n‹keyword:USER› app",
    );
    check("dockerfile", "# escape=`\nFROM base\nWORKDIR C:\\app\\\n‹keyword:RUN› echo 'a `\n‹string:b'›");
}

#[test]
fn a_slash_after_an_operand_divides() {
    check("javascript", "ratio = width /‹variable:height›/ 2 + (a) /‹variable:b›/ c + MAX /‹variable:d›/g;");
    check(
        "javascript",
        "ratio = count++ /‹variable:a›/ 2; ok = typeof ‹string.regex:/'/›; if (ok) ‹string.regex:/\"/›.test(a);",
    );
    check("javascript", "ratio = size(a) ‹operator:/› ‹string.regex:/'/›.exec(b).length /‹variable:c›/ 2;");
    check("typescript", "ratio = total! /‹variable:a›/ 2;");
}

#[test]
fn jsx_text_opens_nothing() {
    check("jsx", "show(‹tag:<li>›‹text:Don't pay› {‹variable:price›}‹tag:</li>›);");
    check("jsx", "hint = <b>‹text:lib/*.rs // `›</b>;\n‹keyword:let› after;");
    check(
        "js",
        "return ‹tag:<><a› ‹attribute:href›=‹string:\"c:\\\"› {...‹variable:rest›}\n  ‹comment:// why›\n‹tag:/>›{a < b ? ‹tag:<i>›'</i> : ‹string:\"}\"›}‹tag:</>›; ‹comment:// end›",
    );
    check(
        "tsx",
        "row = ‹tag:<List›<‹type:Item›> ‹attribute:dense›>‹text:docs/*.md›‹tag:</List>›;\n‹keyword:let› after;",
    );
}

#[test]
fn type_parameters_are_no_tags() {
    check(
        "tsx",
        "same = <‹type:T›,>(a: T) => a, wide = <‹type:T› extends U>(a: T) => a;\n‹keyword:let› after;",
    );
    check(
        "tsx",
        "type Same = <‹type:T›>(a: T) => T; ‹function:useState›<Array<string>>([]);\n‹keyword:let› after;",
    );
    check("typescript", "size = <‹type:number›>‹variable:input›;\n‹keyword:let› after;");
}

#[test]
fn names_in_code_are_coloured() {
    check(
        "typescript",
        "function f(‹variable:path›: string) { return { ‹property:size›: ‹variable:path›.‹property:length› * ‹constant:MAX_SIZE› }‹text:;› }",
    );
    check(
        "javascript",
        "class ‹type:Shelf› extends ‹type:Box› { ‹keyword:get› size() { return ‹variable:items›.‹property:default›; } }",
    );
    check(
        "rust",
        "use ‹type:std›::{‹text:fmt›, ‹type:io›::Read};\nlet ‹variable:n› = ‹variable:row›.‹property:cells›.‹function:sum›::<u8>().‹keyword:await›‹text:;›",
    );
}

#[test]
fn an_end_tag_ends_a_script_or_a_style_anywhere() {
    check("html", "<script>/* old ‹tag:</script>›\n‹text:after›");
    check("html", "<script>a = \"‹tag:</SCRIPT >›‹text:after›");
    check("html", "<script>a = `${{ b: '\\‹tag:</script>›\n‹text:after›");
    check("html", "<script>/* ‹comment:</scripts>› */ a = /[‹tag:</script>›‹text:]/›");
    check("html", "<style>a { top: 0 /* old\n‹tag:</style>›‹text:after›");
    check("html", "<style>a[b=\"‹tag:</style>›‹text:after›");
}

#[test]
fn css_has_comments_in_values() {
    check("css", "p { margin: 0 ‹comment:/* it's; } */› ‹number:1px›; ‹property:top›‹comment:/**/›: 0 }");
    check("css", "@media print ‹comment:/* { */› ‹keyword:and› (color) {}");
}

#[test]
fn a_comment_hides_a_directive_in_disabled_c() {
    check(
        "c",
        "#if 0\n/* was:\n‹comment:#else›\n*/ \"/*\" // /*\n‹keyword.directive:#endif›\n‹type:int› after;",
    );
}

#[test]
fn each_database_quotes_in_its_own_way() {
    check("mysql", "SELECT 'o\\'‹string:clock›', \"a\\\"‹string:b›\" ‹keyword:FROM› t");
    check("mysql", "‹comment:# don't›\nSELECT 1‹operator:--›1 /* /* */ ‹keyword:FROM› t");
    check("sqlite", "SELECT ‹variable:[o'clock]›, '\\' /* /* */ ‹keyword:FROM› t");
    check("postgres", "SELECT ‹string:$q$o'clock $$ $Q$ $q$› ‹keyword:FROM› t");
    check("pgsql", "SELECT E'a''b\\'‹string:c›' ‹keyword:FROM› t");
    check("postgresql", "DO $$ ‹keyword:BEGIN› -- don't $$; ‹keyword:COMMIT›");
    check("sql", "SELECT $$o'clock$$ ‹keyword:FROM› t");
}

#[test]
fn yaml_scalars_end_where_yaml_ends_them() {
    check("yaml", "run: >\n    ‹string:# text›\n  ‹comment:# remark›\n‹property:then›: 1");
    check("yaml", "-   run: |\n      ‹string:text›\n    ‹property:then›: 1");
    check("yaml", "- - run: |\n      ‹string:text›\n    ‹property:then›: 1");
    check("yaml", "? |\n  ‹string:'text›\n: 1\n‹property:then›: 1");
    check("yaml", "title: rock\n  ‹string:'n roll›\n\n  ‹string:[live›\n‹property:then›: 1");
    check("yaml", "[rock\n  ‹string:'n roll›, ‹number:1›]");
}

#[test]
fn values_go_on_in_ini_and_properties_files() {
    check("gitconfig", "[alias]\n\tup = \"!a; \\\n\t‹string:b ; c\"›\n\t‹property:down› = d");
    check("ini", "a = b \\\n‹string:c›\\\n\n‹property:then› = 1");
    check("properties", "a = b \\\n‹string:c›\\\n\n‹property:then› = 1");
    check("systemd", "ExecStart=run \\\n‹string:MODE=fast›\n‹property:Dir›=C:\\run\\\n‹property:User›=app");
    check(
        "ini",
        "needs =\n    ‹string:tool>=2›\n‹comment:# remark›\n    ‹string:[extra]›\n‹property:then› = 1",
    );
    check(
        "properties",
        "‹comment:! don't \\›\n‹property:a\\ b› ‹string:\"c ; d›\\\n  ‹string:# e›\\\\\n‹property:then›=1",
    );
}

#[test]
fn make_counts_nested_definitions() {
    check("makefile", "define A\ndefine B\nendef\n‹text:x = # y›\nendef\n‹function:all›: b");
    check(
        "makefile",
        "override ‹keyword.directive:define› A\n\t‹text:endef›\n‹text:x = y›\nendef\n‹function:all›: b",
    );
}

#[test]
fn a_hunk_has_no_headers() {
    check(
        "diff",
        "--- a\n+++ b\n@@ -1 +1 @@\n‹diff.deleted:--- count;›\n‹diff.inserted:+++ count;›\n‹diff.header:--- c›\n‹diff.header:+++ d›",
    );
    check(
        "diff",
        "diff --git a/x b/x\n‹diff.header:--- a/x›\n+++ b/x\n@@ -1 +1 @@\n‹diff.deleted:--- a/y›\n‹diff.inserted:+++ b/y›",
    );
}

#[test]
fn nothing_in_markdown_outlasts_its_block() {
    check("markdown", "The error:\n\n    f(x)\n    ~~~^~~\n\n‹text:after›");
    check("markdown", "Type:\n\n    <!-- first\n\n‹text:after›");
    check("markdown", "Type <!-- and\nmore\n\n‹text:after› <!-- one\n‹comment:two› --> ‹text:three›");
    check("markdown", "Type <!-- and\n‹markup.heading:# After›\n‹text:after›");
    check("markdown", "- ```\n  ‹markup.code:code›\n‹text:after›");
    check("markdown", "```\n    ```\n‹markup.code:code›\n```\n‹text:after› `a``‹markup.code:b›` ‹text:c›");
}

#[test]
fn markdown_has_bullets_and_front_matter() {
    check("markdown", "‹markup.list:*› ‹markup.list:1)› ‹text:item›\n‹operator:* * *›");
    check("markdown", "---\n‹property:title›: ‹string:*Hi*› ‹comment:# remark›\n---\n# Hi\n---\n‹text:a: b›");
    check("markdown", "+++\n‹property:draft› = true\n+++\n‹text:a = b›");
}

#[test]
fn deep_yaml_fits_the_room_for_captures() {
    let indentation = " ".repeat(90);
    let lines = ["run: |", "    ‹string:text›", "  ‹comment:# remark›", "‹property:then›: 1"];
    check("yaml", &lines.map(|line| format!("{indentation}{line}\n")).concat());
}
