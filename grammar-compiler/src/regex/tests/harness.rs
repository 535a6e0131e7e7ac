//! Compiles regexes with rustc, and runs them beside the matcher.

use std::fmt::Write;
use std::fs;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

use highlight_runtime::support::Budget;
use quote::quote;

use super::random::Random;
use crate::emit::Code;
use crate::model::Optimize;
use crate::regex::{Emitter, Regex};

/// What a run prints when the budget is spent.
pub const SPENT: &str = "spent";

/// Reads a case from each line: the number of a regex, then its subject and slots in hexadecimal.
const MAIN: &str = r#"
fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let (number, texts) = line.split_once(' ').unwrap();
        let decode = |hex: &str| (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect();
        let texts: Vec<Vec<u8>> = texts.split(' ').map(decode).collect();
        let texts: Vec<&[u8]> = texts.iter().map(Vec::as_slice).collect();
        let regex = |text, budget: &mut Budget| {
            let found = REGEXES[number.parse::<usize>().unwrap()](text, budget, &texts[1..]);
            if budget.is_spent() { "spent".to_owned() } else { found }
        };
        println!("{}", regex(texts[0], &mut Budget::for_line(texts[0].len())));

        // What a budget remembers of earlier attempts on a line must change no result.
        let mut shared = Budget::for_line(texts[0].len());
        for start in (0..texts[0].len().min(40)).filter(|&at| is_tried(texts[0], at)) {
            let tail = &texts[0][start..];
            let (found, alone) = (regex(tail, &mut shared), regex(tail, &mut Budget::for_line(tail.len())));
            assert!(found == alone || found == "spent" || alone == "spent", "{line} from {start}");
        }
    }
}
/// Whether a character begins at `at`, or one beyond U+FFFF ends there.
fn is_tried(text: &[u8], at: usize) -> bool {
    let length = |start| highlight_runtime::support::unicode::decode(&text[start..]).map_or(0, |(_, length)| length);
    (1..=at.min(3)).all(|back| length(at - back) <= back || back == 3)
}
fn show(found: impl std::fmt::Debug) -> String {
    format!("{found:?}")
}
type Shown = fn(&[u8], &mut Budget, &[&[u8]]) -> String;
"#;

pub struct Case<'r> {
    pub number: usize,
    pub regex: &'r Regex,
    pub wanted: &'r [usize],
    pub subject: Vec<u8>,
    pub slots: Vec<Vec<u8>>,
}

impl Case<'_> {
    /// The result as generated code gives it.
    pub fn show(&self, group: impl Fn(usize) -> Option<Range<usize>>) -> String {
        let groups: Vec<_> = self.wanted.iter().map(|&number| group(number)).collect();
        match group(0) {
            Some(all) if !groups.is_empty() => format!("Some(({}, {groups:?}))", all.end),
            all => format!("{:?}", all.map(|all| all.end)),
        }
    }

    pub fn interpret(&self) -> String {
        let mut budget = Budget::for_line(self.subject.len());
        let slots: Vec<_> = self.slots.iter().map(Vec::as_slice).collect();
        let found = self.regex.match_start(&self.subject, &slots, &mut budget);
        if budget.is_spent() { SPENT.to_owned() } else { self.show(|number| found.as_ref()?.group(number)) }
    }
}

pub fn cases<'r>(regexes: &'r [(Regex, Vec<usize>)], each: usize, random: &mut Random) -> Vec<Case<'r>> {
    let repeated = regexes.iter().enumerate().flat_map(|regex| std::iter::repeat_n(regex, each));
    let cases = repeated.map(|(number, (regex, wanted))| {
        let slots = regex.slots().iter().map(|_| random.noise(2)).collect();
        Case { number, regex, wanted, subject: random.subject(regex), slots }
    });
    cases.collect()
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut hex, byte| {
        write!(hex, "{byte:02x}").unwrap();
        hex
    })
}

/// The lines that a command prints for the given input.
pub fn output(command: &mut Command, input: &str) -> Vec<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    let output =
        command.stdin(file.reopen().unwrap()).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// A program that runs `regexes` on the cases that it reads.
fn program(regexes: &[(Regex, Vec<usize>)]) -> String {
    let mut program =
        format!("use highlight_runtime::support::Budget;\n{MAIN}\nconst REGEXES: &[Shown] = &[\n");
    let mut emitter = Emitter::new(Optimize::Speed);
    for (number, (regex, wanted)) in regexes.iter().enumerate() {
        let function = emitter.add(&format!("r{number}"), regex, wanted);
        let budget = if function.uses_budget() { "budget" } else { "_" };
        let slots = if function.uses_slots() { "slots" } else { "_" };
        writeln!(
            program,
            "|text, {budget}, {slots}| show({}),",
            function.call(quote!(text), quote!(budget), quote!(slots))
        )
        .unwrap();
    }
    let mut code = Code::default();
    emitter.print(&mut code);
    program + "];\n" + code.as_str()
}

/// What the generated code gives for each case.
pub fn run_generated(regexes: &[(Regex, Vec<usize>)], cases: &[Case<'_>]) -> Vec<String> {
    let lines = cases.iter().map(|case| {
        let texts: Vec<_> = [&case.subject].into_iter().chain(&case.slots).map(|text| hex(text)).collect();
        format!("{} {}\n", case.number, texts.join(" "))
    });
    run(&program(regexes), &lines.collect::<String>())
}

/// The lines that a program prints for the given input. It must compile without a warning.
///
/// `REGEX_RUSTC` names another compiler with its flags, such as `clippy-driver -Wclippy::pedantic`, and
/// `REGEX_KEEP` a folder to leave the code in.
pub fn run(program: &str, input: &str) -> Vec<String> {
    let temporary = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("REGEX_KEEP").map_or(temporary.path().to_owned(), Into::into);
    let runtime = Path::new(env!("CARGO_MANIFEST_DIR")).join("../highlight-runtime/src/lib.rs");
    let flags = "--edition=2024 --crate-type=rlib --crate-name=highlight_runtime --cap-lints=allow";
    output(Command::new("rustc").args(flags.split(' ')).arg(runtime).arg("--out-dir").arg(&folder), "");

    fs::write(folder.join("regexes.rs"), program).unwrap();
    let compiler = std::env::var("REGEX_RUSTC").unwrap_or_else(|_| "rustc".to_owned());
    let line = format!("{compiler} --edition=2024 -Dwarnings --extern=highlight_runtime -L.");
    let words: Vec<_> = line.split(' ').collect();
    output(
        Command::new(words[0])
            .args(&words[1..])
            .arg(folder.join("regexes.rs"))
            .arg("-L")
            .arg(&folder)
            .arg("--out-dir")
            .arg(&folder),
        "",
    );

    output(&mut Command::new(folder.join("regexes")), input)
}

/// Requires the same results, except in the few cases in which a side gave up.
pub fn assert_same(cases: &[Case<'_>], found: &[String], expected: &[String]) {
    assert_eq!((found.len(), expected.len()), (cases.len(), cases.len()));
    let (mut spent, mut matches, mut differences) = (0, 0, Vec::new());
    for (case, (found, expected)) in cases.iter().zip(found.iter().zip(expected)) {
        matches += usize::from(expected.starts_with("Some"));
        if found == SPENT || expected == SPENT {
            spent += 1;
        } else if found != expected {
            let Case { number, regex, wanted, subject, slots } = case;
            let subject = subject.escape_ascii();
            let text = format!(
                "r{number} {regex:?} {wanted:?} on \"{subject}\" {slots:?}: {found}, not {expected}\n"
            );
            differences.push((number, text));
        }
    }
    println!("{} cases, {matches} matches, {spent} given up, {} differences", cases.len(), differences.len());
    differences.dedup_by_key(|difference| difference.0);
    differences.sort_by_key(|difference| difference.1.len());
    assert!(
        differences.is_empty(),
        "{}",
        differences.into_iter().take(20).map(|(_, text)| text).collect::<String>()
    );
    assert!(spent * 100 < cases.len() && matches * 5 > cases.len());
}
