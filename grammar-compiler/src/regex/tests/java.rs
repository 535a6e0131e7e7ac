//! Comparisons with `java.util.regex` itself. `bash .ci/run regexes` installs it and runs them.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use quick_xml::events::Event;

use super::harness::{self, Case, SPENT, assert_same, hex};
use super::random::Random;
use super::{random_regexes, setting};
use crate::regex::Regex;

#[test]
#[ignore = "needs Java 17"]
fn random_regexes_match_as_in_java() {
    compare(&random_regexes(), 60);
}

#[test]
#[ignore = "needs Java 17, and a folder of jEdit's modes in JEDIT_MODES"]
fn the_regexes_of_real_modes_match_as_in_java() {
    let folder = env::var_os("JEDIT_MODES").expect("JEDIT_MODES names a folder of modes");
    let mut regexes = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "xml") {
            collect(&String::from_utf8_lossy(&fs::read(path).unwrap()), &mut regexes);
        }
    }
    println!("{} regexes", regexes.len());
    compare(&Vec::from_iter(regexes.into_values()), 100);
}

/// Adds each regex of a mode in the forms in which a tokenizer may want it.
fn collect(xml: &str, regexes: &mut BTreeMap<(String, u8), (Regex, Vec<usize>)>) {
    let mut reader = quick_xml::Reader::from_str(xml);
    let (mut ignore_case, mut in_regex_span) = (true, false);
    loop {
        let tag = match reader.read_event().unwrap() {
            Event::Start(tag) => tag,
            Event::Eof => return,
            _ => continue,
        };
        let unescaped = |raw: &str| quick_xml::escape::unescape(raw).map_or(raw.to_owned(), Into::into);
        let attribute = |name| Some(unescaped(&tag.try_get_attribute(name).unwrap()?.value));
        let name = tag.name();
        match name.as_ref() {
            "RULES" => {
                ignore_case = attribute("IGNORE_CASE").is_none_or(|value| value == "TRUE");
                if let Some(source) = attribute("DIGIT_RE") {
                    regexes.insert(
                        (source.clone(), 2),
                        (Regex::parse(&source, ignore_case).unwrap().whole(), Vec::new()),
                    );
                }
                continue;
            }
            "SPAN" | "SPAN_REGEXP" => {
                in_regex_span = name.as_ref() == "SPAN_REGEXP";
                continue;
            }
            "SEQ_REGEXP" | "EOL_SPAN_REGEXP" => {}
            "BEGIN" if in_regex_span => {}
            "END" if in_regex_span && attribute("REGEXP").is_some() => {}
            _ => continue,
        }
        let raw = reader.read_text(name).unwrap();
        let source = raw
            .strip_prefix("<![CDATA[")
            .and_then(|text| text.strip_suffix("]]>"))
            .map_or_else(|| unescaped(&raw), str::to_owned);
        let regex = if name.as_ref() == "END" {
            Regex::parse_end(&source)
        } else {
            Regex::parse(&source, ignore_case)
        };
        let regex = regex.unwrap_or_else(|error| panic!("{source}: {error}"));
        let wanted = Vec::from_iter((name.as_ref() == "BEGIN" && regex.group_count() > 0).then_some(1));
        regexes.insert((source, u8::from(regex.ignore_case())), (regex, wanted));
    }
}

fn compare(regexes: &[(Regex, Vec<usize>)], each: usize) {
    let mut cases = harness::cases(regexes, each, &mut Random(setting("REGEX_SEED", 1)));
    // jEdit pastes a slot's text in. If that is empty, a class or a quantifier around it means something else.
    cases.retain(|case| !case.slots.iter().any(Vec::is_empty));
    for case in &mut cases {
        for text in [&mut case.subject].into_iter().chain(&mut case.slots) {
            *text = String::from_utf8_lossy(text).into_owned().into_bytes();
        }
    }
    let generated = harness::run_generated(regexes, &cases);
    assert_same(&cases, &generated, &Vec::from_iter(cases.iter().map(Case::interpret)));
    assert_same(&cases, &generated, &run_java(&cases));
}

fn run_java(cases: &[Case<'_>]) -> Vec<String> {
    let lines = cases.iter().map(|case| {
        let mut source = case.regex.source().to_owned();
        for (slot, text) in case.regex.slots().iter().zip(&case.slots) {
            let quoted = format!(r"\Q{}\E", String::from_utf8_lossy(text));
            source =
                source.replace(&format!("{}{}", if slot.mirrored { '~' } else { '$' }, slot.group), &quoted);
        }
        let (ignore_case, whole) = (case.regex.ignore_case(), case.regex.0.whole);
        format!("{ignore_case} {whole} {} {}\n", hex(source.as_bytes()), hex(&case.subject))
    });
    let tool = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tools/MatchRegexes.java");
    let results = harness::output(Command::new("java").arg(tool), &lines.collect::<String>());
    let shown = cases.iter().zip(results).map(|(case, result)| {
        let group = |number| {
            let (start, end) = result.split(' ').nth(number)?.split_once("..")?;
            Some(start.parse().unwrap()..end.parse().unwrap())
        };
        if result == "error" { SPENT.to_owned() } else { case.show(group) }
    });
    shown.collect()
}
