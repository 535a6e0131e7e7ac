//! VS Code themes: reading them, and the colours that they give through the interpreter.

use std::fs;

use grammar_compiler::{Builder, Kind, Warning};
use highlight_runtime::{Attributes, Color, Look, Theme};
use tempfile::TempDir;

/// Brackets nest, and a word gets its own text as a scope.
const GRAMMAR: &str = r#"{"scopeName": "source", "patterns": [
    {"begin": "\\(", "end": "\\)", "name": "round", "patterns": [{"include": "$self"}]},
    {"begin": "\\[", "end": "\\]", "name": "square", "patterns": [{"include": "$self"}]},
    {"match": "[a-z.]+", "name": "$0"}
]}"#;

/// A theme in which the nth selector gives the colour `#00000n`, counting from 1.
fn numbered(selectors: &[&str]) -> String {
    let rule = |(selector, number)| {
        format!(r##"{{"scope": "{selector}", "settings": {{"foreground": "#00000{number}"}}}}"##)
    };
    format!(r#"{{"tokenColors": [{}]}}"#, selectors.iter().zip(1..).map(rule).collect::<Vec<_>>().join(","))
}

/// The look of each word of a line.
fn looks(theme: &str, line: &str) -> Vec<Look> {
    let builder = Builder::new().grammar_bytes("g.json", GRAMMAR).theme_bytes("t.json", theme);
    let (grammars, theme) = (builder.load().unwrap(), builder.load_themes().unwrap()[0].theme());
    let tokens = grammars[0].interpreter().line(line.as_bytes(), 0).tokens;
    let is_word =
        |at: usize| line.as_bytes().get(at).is_some_and(|&byte| byte.is_ascii_lowercase() || byte == b'.');
    let look_at = |at| {
        tokens
            .iter()
            .find(|token| token.range().contains(&at))
            .map_or(Look::PLAIN, |&token| theme.look_of(token))
    };
    (0..line.len()).filter(|&at| is_word(at) && !is_word(at.wrapping_sub(1))).map(look_at).collect()
}

fn theme(name: &str, text: &str) -> Theme {
    Builder::new().theme_bytes(name, text).load_themes().unwrap()[0].theme()
}

#[test]
fn the_selector_that_the_editor_would_choose_wins() {
    for (selectors, line, winners) in [
        (&["a.b", "a"][..], "a a.b a.b.c a.bc ab", &[2, 1, 1, 2, 0][..]),
        (&["a", "a"], "a", &[2]),
        (&["a, b ,c", "round"], "a b c (d) (a)", &[1, 1, 1, 2, 1]),
        (&["round a", "a", "a.b"], "a (a) ([a]) (a.b)", &[2, 1, 1, 3]),
        (&["square a", "round a"], "([a]) [(a)]", &[1, 1]),
        (&["square round a", "round a"], "[(a)] ([a])", &[1, 2]),
        (&["square > round a", "round > b"], "[(a)] [((a))] (b) ([b])", &[1, 0, 2, 0]),
        (&["> a", "a - b", "a | b", "*", "round  a"], "a b (a)", &[0, 0, 0]),
    ] {
        let number = |look: Look| look.foreground.map_or(0, |color| color.rgb()[2]);
        let found: Vec<u8> = looks(&numbered(selectors), line).into_iter().map(number).collect();
        assert_eq!(found, winners, "{selectors:?} on {line}");
    }
}

#[test]
fn each_setting_is_inherited_on_its_own() {
    let theme = r##"{"colors": {"editor.background": "#000"}, "tokenColors": [
        {"scope": "round", "settings": {"foreground": "#f008", "background": "#ffffff80", "fontStyle": "bold italic"}},
        {"scope": "a", "settings": {"fontStyle": "strikethrough wavy"}},
        {"scope": "b", "settings": {"foreground": "#00ff00", "fontStyle": ""}}
    ]}"##;
    let (base, red) = (Look::PLAIN.on(Color::Rgb(0x80, 0x80, 0x80)), Color::Rgb(0xff, 0, 0));
    assert_eq!(
        looks(theme, "(a b c)"),
        [
            base.color(red).with(Attributes::STRIKETHROUGH),
            base.color(Color::Rgb(0, 0xff, 0)),
            base.color(red).with(Attributes::BOLD).with(Attributes::ITALIC)
        ]
    );
}

#[test]
fn an_included_theme_comes_first() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("old.tmTheme", "<plist><dict><key>settings</key><array><dict><key>scope</key><string>comment, string</string>
        <key>settings</key><dict><key>foreground</key><string>#111</string></dict></dict></array></dict></plist>");
    write(
        "base.json",
        r##"{"colors": {"editor.foreground": "#222", "editor.background": "#eee"}, "tokenColors": "old.tmTheme"}"##,
    );
    write(
        "top.json",
        "\u{feff}// mine\r\n{\"include\": \"./base.json\", \"colors\": {\"editor.foreground\": \"#333\"},\r
        \"tokenColors\": [{\"scope\": \"string\", \"settings\": {\"foreground\": \"#444\"}},]}",
    );
    let theme = Builder::new().theme(folder.path().join("top.json")).load_themes().unwrap()[0].theme();
    let grey = |level| Look::PLAIN.color(Color::Rgb(level, level, level));
    assert_eq!([theme.look(Kind::Comment), theme.look(Kind::String)], [grey(0x11), grey(0x44)]);
    assert_eq!(theme.page(), grey(0x33).on(Color::Rgb(0xee, 0xee, 0xee)));
}

#[test]
fn a_dark_theme_with_no_foreground_is_legible() {
    let page = theme("t.json", r##"{"colors": {"editor.background": "#111"}}"##).page();
    assert_eq!(page.foreground, Some(Color::Rgb(0xbb, 0xbb, 0xbb)));
}

#[test]
fn a_bad_theme_is_refused_with_its_file_and_line() {
    let many =
        format!("{{\"tokenColors\":\n[{{\"scope\": \"{}\", \"settings\": {{}}}}]}}", "a,".repeat(4001));
    for (text, message) in [
        ("{\n\"tokenColors\": [}", "expected a JSON value, found `}`"),
        ("\n{\"scopeName\": \"source\"}", "this is not a colour theme"),
        ("{\n\"tokenColors\": 5}", "expected a list of rules, found a number"),
        ("{\"tokenColors\": [\n{\"scope\": [1], \"settings\": {}}]}", "expected a selector, found a number"),
        ("{\n\"include\": \"gone.json\"}", "cannot read `gone.json`"),
        ("{\n\"include\": \"./t.json\"}", "the theme `t.json` includes itself"),
        (&many, "the theme is over the limit of 4000 selectors"),
    ] {
        let error = Builder::new().theme_bytes("t.json", text).load().unwrap_err();
        let diagnostic = &error.diagnostics()[0];
        assert!(diagnostic.message().starts_with(message), "{error}");
        assert!(diagnostic.location().unwrap().to_string().starts_with("t.json:2:"), "{error}");
    }
}

#[test]
fn only_colours_pass_from_a_theme_into_css_or_code() {
    let text = r##"{"name": "</style>\n", "colors": {"editor.foreground": "#fff;}</style>"}, "tokenColors": [
        {"scope": "comment, </style>", "settings": {"foreground": "red;x:url(y)", "fontStyle": "bold \u001b[2J"}}]}"##;
    let loaded = Builder::new().theme_bytes("t.json", text).load_themes().unwrap().remove(0);
    assert_eq!(loaded.theme().look(Kind::Comment), Look::PLAIN.with(Attributes::BOLD));
    for output in [loaded.theme().css().to_string(), loaded.generate()] {
        assert!(
            !output.contains("</style>") && !output.contains("url(") && !output.contains('\x1b'),
            "{output}"
        );
    }
    assert!(loaded.warnings().len() == 2 && loaded.warnings()[0].warning() == Some(Warning::IgnoredValue));
}

#[test]
fn the_number_of_themes_is_limited_only_beside_a_textmate_grammar() {
    let add = |builder: Builder, number| {
        builder.theme_bytes(format!("{number}.json"), numbered(&[&format!("s{number}"), "a", "b", "c"]))
    };
    let builder = (0..41).fold(Builder::new(), add);
    assert_eq!(builder.load_themes().unwrap().len(), 41);
    let error = builder.grammar_bytes("g.json", GRAMMAR).load().unwrap_err();
    assert!(error.to_string().contains("the 41 themes need 123 bits"), "{error}");
}

#[test]
fn two_themes_cannot_share_a_name() {
    let builder =
        Builder::new().theme_bytes("a/dusk.json", numbered(&[])).theme_bytes("b/Dusk.json", numbered(&[]));
    assert!(builder.load().unwrap_err().to_string().contains("two themes have the name"));
}
