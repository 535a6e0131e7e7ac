//! Grammars as people save them, and the folders that they are kept in.

use std::fs;
use std::path::Path;

use grammar_compiler::{Builder, Grammar};

use crate::common::first;
use crate::{file, scopes};

const CLEAN: &str = r##"{
  "scopeName": "source.test",
  "patterns": [
    {"include": "#tag"},
    {"match": "(?x) é  # a letter\n // /\\*", "name": "marks"}
  ],
  "repository": {
    "tag": {"begin": "<(&)", "end": ">", "applyEndPatternLast": 1, "beginCaptures": {"1": {"name": "sign"}},
      "patterns": [{"match": ">>", "name": "shift"}]}
  }
}
"##;

const PLIST: &str = r##"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <!-- The same grammar. -->
  <key>scopeName</key> <string>source.test</string>
  <key>patterns</key>
  <array>
    <dict> <key>include</key> <string>#tag</string> </dict>
    <dict>
      <key>match</key> <string>(?x) &#233;  # a letter
 // /\*</string>
      <key>name</key> <string>marks</string>
    </dict>
  </array>
  <key>repository</key>
  <dict>
    <key>tag</key>
    <dict>
      <key>begin</key> <string>&lt;(&amp;)</string>
      <key>end</key> <string>&gt;</string>
      <key>applyEndPatternLast</key> <integer>1</integer>
      <key>beginCaptures</key> <dict> <key>1</key> <dict> <key>name</key> <string>sign</string> </dict> </dict>
      <key>patterns</key>
      <array> <dict> <key>match</key> <string>&gt;&gt;</string> <key>name</key> <string>shift</string> </dict> </array>
    </dict>
  </dict>
</dict>
</plist>
"##;

/// Checks the colours, and gives the generated code without its comments, which name the file.
#[track_caller]
fn code(path: &str, text: &str) -> String {
    let grammar = first(&Builder::new().grammar_bytes(path, text)).unwrap();
    assert!(grammar.warnings().is_empty(), "{path}: {:?}", grammar.warnings());
    scopes(&grammar, "‹marks:é///*› <‹sign:&›‹shift:>>› > >>");
    grammar.generate().unwrap().lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

#[test]
fn comments_trailing_commas_a_byte_order_mark_and_crlf_change_nothing() {
    let clean = code("test.json", CLEAN);
    let commented = format!("// A heading\n{}/* The end */", CLEAN.replace(",\n", ", /* \"a\": */ // }\n"));
    let trailing = CLEAN.replace("}\n  ]", "},\n  ]").replace("]}\n  }\n", "],},\n  },\n");
    let all = format!("\u{feff}{}", commented.replace('\n', "\r\n"));
    for text in [commented, trailing, format!("\u{feff}{CLEAN}"), CLEAN.replace('\n', "\r\n"), all] {
        assert_ne!(text, CLEAN);
        assert_eq!(code("test.json", &text), clean, "{text}");
    }
}

#[test]
fn a_plist_gives_the_same_as_json() {
    let clean = code("test.json", CLEAN);
    assert_eq!(code("test.tmLanguage", PLIST), clean);
    assert_eq!(code("test.plist", &format!("\u{feff}{}", PLIST.replace('\n', "\r\n"))), clean);
}

#[test]
fn of_two_equal_keys_the_last_counts_and_unknown_keys_are_ignored() {
    let grammar = crate::rules(r#"{"match": "a", "name": "first", "name": "last", "disabled": 1}, null"#);
    scopes(&grammar, "‹last:a›");
}

#[test]
fn a_grammar_is_named_after_its_file_less_all_that_names_the_format() {
    for path in ["rust.json", "rust.tmLanguage.json", "rust.JSON"] {
        assert_eq!(first(&Builder::new().grammar_bytes(path, CLEAN)).unwrap().name(), "rust");
    }
}

#[test]
fn an_included_grammar_is_found_however_it_was_saved() {
    let host = file("source.test", r#""patterns": [{"include": "source.guest"}]"#);
    let [json, plist] = [CLEAN, PLIST].map(|text| text.replace("source.test", "source.guest"));
    for (path, guest) in [
        ("memory/guest.json", format!("\u{feff}{}", json.replace('\n', "\r\n"))),
        ("memory/guest.json", json.replace("\"scopeName\":", "\"scopeName\" /* \"its\" */ : // \"name\"\n")),
        ("memory/guest.json", json.replace("source.guest", "source\\u002eguest")),
        ("memory/guest.tmLanguage", plist.replace("</key> <string>", "</key>\r\n\t<!-- c --><string>")),
    ] {
        let builder =
            Builder::new().grammar_bytes("memory/host.json", host.clone()).grammar_bytes(path, guest);
        scopes(&first(&builder).unwrap(), "<‹sign:&›>");
    }
}

#[test]
fn a_folders_textmate_grammars_are_taken_only_on_request() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("textmate-folder");
    fs::create_dir_all(&folder).unwrap();
    for (name, text) in [
        ("a.tmLanguage.json", CLEAN),
        ("b.tmLanguage", PLIST),
        ("c.syn", "[Keywords 1]\nlet\n"),
        ("package.json", r#"{"contributes": {"grammars": [{"scopeName": "source.test"}]}}"#),
        ("settings.json", "{ not even JSON"),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    let names =
        |builder: Builder| builder.load().unwrap().iter().map(Grammar::name).collect::<Vec<_>>().join(" ");
    assert_eq!(names(Builder::new().grammar_dir(&folder)), "c");
    assert_eq!(names(Builder::new().grammar_dir(&folder).textmate_in_dirs(true)), "a b c");
}
