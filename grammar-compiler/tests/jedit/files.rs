//! Modes as people save them, and what XML allows in them.

use grammar_compiler::{Builder, Warning};

use crate::{colors, first, load, mode, refuses, warnings};

const CLEAN: &str = r#"<?xml version="1.0"?>
<!-- Copyright © Nobody,
     and nobody else -->
<MODE>
  <RULES DEFAULT="NULL"
    IGNORE_CASE="FALSE">
    <SEQ TYPE="OPERATOR">&lt;&#32;</SEQ>
    <KEYWORDS><KEYWORD1>café</KEYWORD1></KEYWORDS>
  </RULES>
</MODE>
"#;
const COLORS: &str = "‹KEYWORD1 café› ‹OPERATOR < ›<";

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|character| u8::try_from(character).unwrap()).collect()
}

#[test]
fn encodings_and_line_ends_give_the_same_code() {
    let clean = load(CLEAN).unwrap();
    colors(&clean, COLORS);
    let expected = clean.generate().unwrap();
    assert!(expected.contains("Copyright © Nobody"));
    let declared = |encoding: &str| CLEAN.replace("?>", &format!(" encoding='{encoding}'?>"));
    let marked = |text: &str| format!("\u{feff}{text}");
    let variants: [Vec<u8>; 7] = [
        marked(CLEAN).into(),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "\r\n").into(),
        latin1(&declared("ISO-8859-1")),
        marked(&declared("UTF-16")).encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked(&declared("UTF-8")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for saved in variants {
        let grammar = load(saved).unwrap();
        assert_eq!((warnings(&grammar), grammar.generate().unwrap()), (vec![], expected.clone()));
    }
}

#[test]
fn a_wrong_encoding_is_named() {
    refuses(load(latin1(CLEAN)), "not valid UTF-8\n --> test.xml:2:16");
    refuses(load(CLEAN.replace("?>", " encoding='EBCDIC'?>")), "unknown encoding `EBCDIC`");
}

#[test]
fn no_break_spaces_indent_or_are_named() {
    colors(&load(CLEAN.replace("  <", "\u{a0}\u{a0}<")).unwrap(), COLORS);
    for (clean, pasted) in
        [(" IGNORE", "\u{a0}IGNORE"), ("SEQ TYPE", "SEQ\u{a0}TYPE"), ("<MODE", "\u{a0}<MODE")]
    {
        refuses(load(CLEAN.replace(clean, pasted)), "no-break space");
    }
}

#[test]
fn the_path_may_have_spaces_and_an_upper_case_extension() {
    let rules = "<MODE><RULES><IMPORT DELEGATE='my mode::A'/></RULES><RULES SET='A'><SEQ TYPE='LABEL'>a</SEQ></RULES></MODE>";
    colors(&first(&Builder::new().grammar_bytes("my modes/my mode.XML", rules)).unwrap(), "‹LABEL a›");
}

#[test]
fn text_is_joined_from_all_its_forms() {
    colors(&load(mode("<SEQ TYPE='LABEL'>a<!-- b --> <![CDATA[<&]]>&#x41;</SEQ>")).unwrap(), "‹LABEL a <&A›");
}

#[test]
fn only_the_editors_dtd_strips_spaces_round_a_value() {
    let rules = mode("<SEQ TYPE=' LABEL\n'>a</SEQ>");
    colors(&load(format!("<!DOCTYPE MODE SYSTEM 'xmode.dtd'>{rules}")).unwrap(), "‹LABEL a›");
    assert_eq!(warnings(&load(rules).unwrap()), [(1, Warning::UnknownStyle)]);
}

#[test]
fn a_doctype_can_declare_entities_and_defaults() {
    let doctype = r#"<!DOCTYPE MODE [ <!-- it's <!ENTITY style "DIGIT"> -->
        <!ENTITY rule "<SEQ TYPE='&style;'>&#38;#60;</SEQ>"> <!ENTITY style "LABEL">
        <!ATTLIST SEQ AT_WORD_START (TRUE | FALSE) #IMPLIED TYPE CDATA "MARKUP"> ]>"#;
    colors(&load(doctype.to_owned() + &mode("&rule;<SEQ>a</SEQ>")).unwrap(), "‹LABEL <›‹MARKUP a›");
}

#[test]
fn entities_are_bounded_and_never_opened() {
    let with = |declarations: &str| load(format!("<!DOCTYPE MODE [{declarations}]>{}", mode("&e0;")));
    let chain = |levels: usize, copies: usize| -> String {
        let entity = |level| format!("<!ENTITY e{level} '{}'>", format!("&e{};", level + 1).repeat(copies));
        (0..levels).map(entity).chain([format!("<!ENTITY e{levels} ''>")]).collect()
    };
    refuses(with(&chain(10, 10)), "past the limit of 1024 KiB");
    refuses(with(&chain(100, 1)), "deeper than the limit of 64");
    refuses(with("<!ENTITY e0 '&e0;'>"), "contains itself");
    refuses(with("<!ENTITY e0 SYSTEM 'rules.txt'>"), "never opened");
    refuses(with("<!ENTITY % more SYSTEM 'more.dtd'> %more;"), "parameter entities");
    refuses(load(mode(&"<A>".repeat(100))), "deeper than the limit of 64");
}

#[test]
fn no_cut_or_changed_file_crashes_the_reader() {
    let text = CLEAN.replace("<MODE>", "<!DOCTYPE MODE [<!ENTITY e 'é'><!ATTLIST SEQ A CDATA '&e;'>]><MODE>");
    for (at, character) in text.trim_end().char_indices() {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        assert!(!load(before).unwrap_err().to_string().is_empty());
        for inserted in ["", "<", "&", "'", "\"", "é", "\u{feff}"] {
            if let Err(error) = load([before, inserted, after].concat()) {
                assert!(error.to_string().contains("test.xml"), "{error}");
            }
        }
    }
}
