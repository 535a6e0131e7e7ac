//! Markdown's fenced blocks in the library.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use rubricate::internal::{Blocks, Role};
use rubricate::{CodeBlock, Fence, LANGUAGES, Languages, Renderer, Theme, highlight_markdown};

/// Each fenced block as `language:code|code|`, without the blanks round each line.
fn blocks(document: &str) -> Vec<String> {
    let (mut reader, mut blocks) = (Blocks::default(), Vec::new());
    for line in document.lines() {
        match reader.line(line.as_bytes()) {
            Role::Opening(_, fence) => blocks.push(format!("{}:", fence.name())),
            Role::Code(at) => blocks.last_mut().unwrap().extend([line[at..].trim(), "|"]),
            Role::Prose { .. } | Role::Indented(_) | Role::Closing(_) => {}
        }
    }
    blocks
}

/// The same, as pulldown-cmark finds them.
fn parsed_blocks(document: &str) -> Vec<String> {
    let (mut events, mut blocks) = (Parser::new(document), Vec::new());
    while let Some(event) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event {
            let pieces = events.by_ref().take_while(|event| *event != Event::End(TagEnd::CodeBlock));
            let code: String = pieces
                .filter_map(|event| if let Event::Text(text) = event { Some(text.to_string()) } else { None })
                .collect();
            let lines: String = code.lines().flat_map(|line| [line.trim(), "|"]).collect();
            blocks.push(format!("{}:{lines}", Fence::new(&info).name()));
        }
    }
    blocks
}

fn html(document: &str) -> String {
    let mut html = String::new();
    highlight_markdown(&mut Renderer::html(), LANGUAGES, document, &mut html).unwrap();
    html
}

#[test]
fn blocks_start_and_end_as_in_commonmark() {
    for (document, expected) in [
        ("````c\n```\n~~~~\n```` x\n    ````\n`````\nprose", &["c:```|~~~~|```` x|````|"][..]),
        ("~~~ {.lua}\na\n~~~  \n```rust,no_run\nb", &["lua:a|", "rust:b|"]),
        ("```a``` b\n\n    ```c\n    d\n``e", &[]),
        ("> ```c\n> a\n>\n>  b\nprose", &["c:a||b|"]),
        ("1. x\nlazy\n\n     ```c\n     a\n\n      b\n2. y", &["c:a||b|"]),
        ("- > ```c\n  > a\n- ```go\n\tb\n  ```\n  c", &["c:a|", "go:b|"]),
        ("1.\n    ```c\n    a\nb", &["c:a|"]),
        ("- a\n# H\n  ```c\nb\n```", &["c:b|"]),
        ("a <!--\n```c\nb\n```", &["c:b|"]),
        ("<!--\n\n```c\n-->\n<details>\n\n```go\na", &["go:a|"]),
    ] {
        assert_eq!(blocks(document), expected, "{document:?}");
        assert_eq!(parsed_blocks(document), expected, "{document:?}");
    }
}

#[test]
fn random_documents_have_the_blocks_that_a_parser_finds() {
    const STARTS: [&str; 14] =
        ["", "", " ", "  ", "   ", "    ", "> ", ">", "- ", "-", "*   ", "1. ", "1.", "23) "];
    const ENDS: [&str; 24] = [
        "",
        "",
        "a",
        "a",
        "```",
        "```",
        "```c",
        "````",
        "~~~",
        "~~~^~~",
        "``` `",
        "# H",
        "#H",
        "***",
        "---",
        "===",
        "<!--",
        "-->",
        "a <!--",
        "<div>",
        "<pre>",
        "</pre> a",
        "<b c='d' e>",
        "<b> a",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..50_000 {
        // The empty first line rules out front matter, which CommonMark does not have.
        let mut document = "\n".to_owned();
        for _ in 0..random.usize(1..9) {
            document.extend((0..random.usize(0..4)).map(|_| random.choice(STARTS).unwrap()));
            document.extend([random.choice(ENDS).unwrap(), "\n"]);
        }
        assert_eq!(blocks(&document), parsed_blocks(&document), "{document:?}");
    }
}

#[test]
fn front_matter_holds_no_fence_and_a_ruler_starts_none() {
    assert_eq!(blocks("---\na: |\n  ```\n---\n```c\nb"), ["c:b|"]);
    assert_eq!(blocks("---\n\n```c\nb"), ["c:b|"]);
}

#[test]
fn nothing_that_a_block_leaves_open_colours_the_next() {
    for start in
        ["a\n\n    ~~~^~~\n", "a\n    ~~~^~~\n", "a <!-- b\n", "> <!-- a\n", "```c\n/*\n```\n", "<p>\n```\n"]
    {
        let html = html(&format!("{start}\nplain\n"));
        assert!(html.ends_with("\nplain\n"), "{html}");
    }
    assert!(html("<!--\n\n# a\n-->\n").contains("<span class=\"hl-comment\"># a</span>"));
}

#[test]
fn a_document_as_windows_saves_it_has_the_same_colours() {
    let document = "```c\n// a\n```\n> ```c\n> 1\n> ```\n# b\n";
    assert!(html(document).contains("<span class=\"hl-number\">1</span>"));
    let saved = format!("\u{feff}{}", document.replace('\n', "\r\n"));
    assert_eq!(html(&saved).replace(['\r', '\u{feff}'], ""), html(document));
}

#[test]
fn a_fence_names_a_language_and_marks_lines() {
    for (info, name, marked) in [
        ("", "", &[][..]),
        (" js{1,3} ", "js", &[1, 3]),
        ("c++ {2-3, 5} title=\"{a}\"", "c++", &[2, 3, 5]),
        ("{ #id .py startFrom=\"2\" }", "py", &[]),
        ("{r, echo=FALSE}", "r", &[]),
        ("{4}", "", &[4]),
        ("language-go{1-,x,99999999999999999999999}", "go", &[]),
    ] {
        let fence = Fence::new(info);
        assert_eq!(fence.name(), name, "{info}");
        assert_eq!((0..9).filter(|&line| fence.marks(line)).collect::<Vec<_>>(), marked, "{info}");
    }
    assert_eq!(Fence::new("txt").language(LANGUAGES).unwrap().name(), "text");
}

#[test]
fn a_code_block_escapes_its_fence_and_its_code() {
    assert_eq!(
        CodeBlock::new("\"><b", "\n<i>").to_string(),
        "<pre class=\"hl\"><code class=\"language-&quot;&gt;&lt;b\">\n&lt;i&gt;</code></pre>"
    );
    assert_eq!(CodeBlock::new("", "").to_string(), "<pre class=\"hl\"><code></code></pre>");
}

#[test]
fn a_code_block_takes_marks_a_renderer_and_other_languages() {
    for info in ["json{2}", "unknown {2}"] {
        let html = CodeBlock::new(info, "1\n2\n3\n").to_string();
        assert_eq!(
            html.lines().map(|line| line.contains("hl-marked")).collect::<Vec<_>>(),
            [false, true, false, false]
        );
    }
    let block = CodeBlock::new("json", "1");
    let prefixed = block.clone().renderer(Renderer::html().class_prefix("x-")).to_string();
    assert!(prefixed.contains("x-number") && !prefixed.contains("hl"), "{prefixed}");
    let inline = block.clone().renderer(Renderer::html_inline(&Theme::DARK)).to_string();
    assert!(inline.starts_with("<pre style=") && inline.contains("<span style="), "{inline}");
    assert!(!block.languages(Languages::new(&[])).to_string().contains("<span"));
}
