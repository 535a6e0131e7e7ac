use super::*;

/// The value in a short notation, or the error with its line and column.
fn show(name: &str, text: impl AsRef<[u8]>) -> String {
    fn notation(value: &Value) -> String {
        let join = |parts: Vec<String>| parts.join(" ");
        match &value.data {
            Data::Null => "null".to_owned(),
            Data::Bool(flag) => flag.to_string(),
            Data::Number(number) => number.to_string(),
            Data::String(text) => format!("'{text}'"),
            Data::Array(items) => format!("[{}]", join(items.iter().map(notation).collect())),
            Data::Object(members) => {
                let member = |member: &Member| format!("{}={}", member.key, notation(&member.value));
                format!("{{{}}}", join(members.iter().map(member).collect()))
            }
        }
    }
    let mut sources = Sources::default();
    match read(Path::new(name), text.as_ref().to_vec(), &mut sources) {
        Ok(value) => notation(&value),
        Err(problem) => {
            let error = problem.resolve(&sources, true);
            let place = error.location().unwrap();
            format!("{}:{}: {}", place.line(), place.column(), error.message())
        }
    }
}

#[test]
fn json_is_read_as_people_save_it() {
    let saved = "\u{feff}// head\r\n{ \"a\": [1, -2.5e1, true, null,], /* x */ \"b\": \"//\", }\r\n// tail";
    assert_eq!(show("a.json", saved), "{a=[1 -25 true null] b='//'}");
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(show("a.JSON", utf16), show("a.json", saved));
    assert_eq!(show("a.json", r#""\\\"\/\t\u00e9\ud83d\ude00\ud83d\u0041""#), "'\\\"/\té😀\u{fffd}A'");
}

#[test]
fn a_repeated_key_keeps_its_first_place_and_its_last_value() {
    assert_eq!(show("a.json", r#"{"a": 1, "b": 2, "a": 3}"#), "{a=3 b=2}");
    assert_eq!(show("a.json", format!("{{{}\"a\": 2}}", "\"a\": 1,".repeat(40))), "{a=2}");
}

#[test]
fn bad_json_is_refused_with_its_place_and_cause() {
    for (text, error) in [
        ("", "1:1: expected a JSON value, found the end of the file"),
        ("{\n\"a\": 1\n\"b\": 2}", "3:1: expected `,` or `}`, found `\"`"),
        ("{a: 1}", "1:2: expected a key in double quotes, found `a`"),
        ("{\"a\" 1}", "1:6: expected `:` after the key, found `1`"),
        ("[1,,]", "1:4: expected a JSON value, found `,`"),
        ("[\u{a0}]", "1:2: expected a JSON value, found U+00A0"),
        ("[-inf]", "1:2: expected a JSON value, found `-`"),
        ("[[1]", "1:1: this `[` is never closed"),
        ("[\"a\n\"]", "1:2: this string is not closed on its line"),
        ("\"\\d\"", "1:2: `\\d` does not begin an escape that JSON has"),
        ("1 /*/", "1:3: this comment is never closed"),
        ("{}}", "1:3: expected the end of the file, found `}`"),
        (&"[".repeat(100_000), "1:129: values are nested deeper than the limit of 128"),
    ] {
        assert_eq!(show("a.json", text), error);
    }
}

#[test]
fn a_property_list_is_read_as_vs_code_reads_it() {
    let text = "\u{feff}<?xml version=\"1.0\"?>\r\n<!DOCTYPE plist PUBLIC \"a\" \"b\">\r\n<plist version=\"1.0\"><dict>
        <!-- a -- b --><key>a</key><array><integer>1</integer><true/><string/><dict/></array>
        <key>b</key><string> (?<=a)&&b\r\n&lt;&#38;amp;&#x41;&nbsp;</string>
        </dict></plist>";
    assert_eq!(show("a.tmLanguage", text), "{a=[1 true '' {}] b=' (?<=a)&&b\n<&A&nbsp;'}");
}

#[test]
fn a_bad_property_list_is_refused_with_its_place_and_cause() {
    for (text, error) in [
        ("<plist></plist>", "1:1: the file holds no property list"),
        ("\n{}", "2:1: expected a tag of an XML property list, found text"),
        ("<MODE/>", "1:1: expected a value of a property list, found `<MODE>`"),
        ("<dict>\n<string/></dict>", "2:1: expected `<key>`, found `<string>`"),
        ("<dict><key>a</key></dict>", "1:7: the key `a` has no value"),
        ("<array><string>a", "1:8: `<string>` is never closed"),
        ("<array>", "1:1: `<array>` is never closed"),
        ("<integer>a</integer>", "1:1: this `<integer>` holds no number"),
        ("<dict/><dict/>", "1:8: the property list goes on after its end"),
        ("<string>a</key>", "1:10: malformed XML"),
        (&"<array>".repeat(100_000), "1:897: values are nested deeper than the limit of 128"),
    ] {
        let shown = show("a.plist", text);
        assert!(shown.starts_with(error), "{shown}");
    }
}
