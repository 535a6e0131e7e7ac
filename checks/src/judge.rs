//! Compares a grammar's interpreter, its generated code and its editor on a set of texts.

use std::fs::File;
use std::path::{Path, PathBuf};

use grammar_compiler::testing::Coverage;
use grammar_compiler::{Grammar, Optimize, Warning};

use crate::driver::{Coloring, Promises, SEPARATOR, ScopeListing};
use crate::listing::{Side, compare, escaped};
use crate::programs::ProgramBuilder;
use crate::subject::{Format, Subject, Text};
use crate::{Result, write};

/// Every way to generate code.
pub const MODES: [Optimize; 3] = [Optimize::Speed, Optimize::Size, Optimize::Off];

/// What came of one grammar.
#[derive(Debug, Default)]
pub struct Verdict {
    /// What went wrong. Of the texts on which one side fails, only the shortest is shown.
    pub failures: Vec<Failure>,
    /// For each text, whether any side met a bound.
    pub limit_hits: Vec<bool>,
    /// How many rules fired and how many there are; then the same for keywords. Not counted for TextMate.
    pub coverage: [(usize, usize); 2],
}

/// One thing that went wrong.
#[derive(Debug)]
pub struct Failure {
    /// What, for a person to read.
    pub message: String,
    /// The text that shows it.
    pub text: Option<Text>,
}

impl Verdict {
    /// Records a failure that needs no text.
    pub fn fail(&mut self, message: impl ToString) {
        self.failures.push(Failure { message: message.to_string(), text: None });
    }

    /// The failures, for a person to read. Each random text that shows one is saved under `folder`.
    pub fn report(&self, subject: &Subject, folder: &Path) -> Result<String> {
        let mut report = String::new();
        for (index, failure) in self.failures.iter().enumerate() {
            report += &format!(
                "FAILED {}: {}\n  grammar: {}\n",
                subject.id,
                failure.message,
                subject.path.display()
            );
            if let Some(text) = &failure.text {
                let saved = folder.join(format!("{}.{index}.txt", subject.id));
                if text.path.is_none() {
                    write(&saved, &text.bytes)?;
                }
                report += &format!("  text: {}\n", text.path.as_ref().unwrap_or(&saved).display());
            }
        }
        Ok(report)
    }

    fn fail_on_shortest(&mut self, side: &str, faults: Vec<(Text, String)>) {
        let count = faults.len();
        if let Some((text, fault)) = faults.into_iter().min_by_key(|fault| fault.0.bytes.len()) {
            let message = format!("{side}, on {count} of {} texts: {fault}", self.limit_hits.len());
            self.failures.push(Failure { message, text: Some(text) });
        }
    }
}

/// One side's colours for one text.
#[derive(Debug)]
struct Answer {
    /// The runs as the editor names them: by their scopes for a TextMate grammar, and else by their styles.
    as_editor: String,
    styles_and_kinds: String,
    limit: Option<usize>,
}

impl Answer {
    fn compare_with_editor(&self, name: &str, text: &Text) -> Result<(), String> {
        let Some(listing) = &text.expected else { return Ok(()) };
        let ours = self.side(name, &self.as_editor);
        compare(&text.bytes, Side { name: "editor", listing, limit: None }, ours)
    }

    fn compare_with_interpreter(&self, interpreted: &Self, text: &[u8]) -> Result<(), String> {
        let listings = [
            (&interpreted.as_editor, &self.as_editor),
            (&interpreted.styles_and_kinds, &self.styles_and_kinds),
        ];
        listings.into_iter().try_for_each(|(theirs, ours)| {
            compare(text, interpreted.side("interpreter", theirs), self.side("generated", ours))
        })
    }

    fn side<'a>(&self, name: &'a str, listing: &'a str) -> Side<'a> {
        Side { name, listing, limit: self.limit }
    }
}

/// Runs the interpreter on the texts and, given a builder, the code for each of `modes`.
pub fn judge(
    subject: &Subject,
    grammar: &Grammar,
    texts: &[Text],
    build: Option<(&ProgramBuilder, &[Optimize])>,
) -> Verdict {
    let mut verdict = Verdict { limit_hits: vec![false; texts.len()], ..Verdict::default() };
    let mut coverage = Coverage::new(grammar);
    let interpreted: Vec<_> =
        texts.iter().map(|text| interpret(subject.format, grammar, &mut coverage, &text.bytes)).collect();
    let mut faults = Vec::new();
    for ((text, answer), hit) in texts.iter().zip(&interpreted).zip(&mut verdict.limit_hits) {
        *hit = answer.as_ref().is_ok_and(|answer| answer.limit.is_some());
        let result = answer.as_ref().map_err(String::clone);
        let fault = result.and_then(|answer| answer.compare_with_editor("interpreter", text)).err();
        faults.extend(fault.map(|fault| (text.clone(), fault)));
    }
    verdict.fail_on_shortest("the interpreter", faults);
    if subject.format != Format::TextMate {
        verdict.coverage = coverage.counts();
    }
    if let [first, others @ ..] = &coverage.false_alarms()[..] {
        verdict.fail(format!("{} rules that are reported dead fired, such as:\n{first}", others.len() + 1));
    }

    if let Some((builder, modes)) = build {
        let result = Program::build(subject, grammar, builder, modes).and_then(|program| {
            (0..modes.len()).try_for_each(|mode| program.judge(mode, texts, &interpreted, &mut verdict))
        });
        result.unwrap_or_else(|error| verdict.fail(error));
    }
    verdict
}

fn interpret<'g>(
    format: Format,
    grammar: &'g Grammar,
    coverage: &mut Coverage<'g>,
    text: &[u8],
) -> Result<Answer, String> {
    let mut interpreter = grammar.interpreter();
    let mut colors = Coloring { default: interpreter.default_style(), tokens: Vec::new(), limit: None };
    let (mut start, mut scopes) = (0, (format == Format::TextMate).then(ScopeListing::default));
    while start < text.len() {
        let line = match &mut scopes {
            Some(listing) => {
                interpreter.line_with_scopes(text, start, |range, stack| listing.push(range, stack))
            }
            None => coverage.line(&mut interpreter, text, start),
        };
        colors.tokens.extend(line.tokens);
        colors.limit = colors.limit.or(line.limit_hit.then_some(start));
        start = line.end;
    }
    colors.check_order(text)?;
    let as_editor = scopes.map_or_else(|| colors.listing(text, false), |listing| listing.to_string());
    Ok(Answer { as_editor, styles_and_kinds: colors.listing(text, true), limit: colors.limit })
}

/// A grammar's generated code in several modes, ready to run.
struct Program<'a> {
    builder: &'a ProgramBuilder,
    format: Format,
    grammar: &'a Grammar,
    path: PathBuf,
    modules: Vec<String>,
    promises: Promises,
}

impl<'a> Program<'a> {
    fn build(
        subject: &Subject,
        grammar: &'a Grammar,
        builder: &'a ProgramBuilder,
        modes: &[Optimize],
    ) -> Result<Self> {
        let module =
            |&mode| Ok((format!("{mode:?}").to_lowercase(), subject.load_unlinted(mode)?.generate()?));
        let modules = modes.iter().map(module).collect::<Result<Vec<_>>>()?;
        let path = match subject.format {
            Format::TextMate => builder.build_textmate(&subject.id, &modules)?,
            _ => builder.build(&subject.id, &modules)?,
        };
        let reads_on = grammar.warnings().iter().any(|found| found.warning() == Some(Warning::ReadsPastLine));
        // All of Debian's grammars are promised to need no more than a line, whatever they are warned of.
        let line_alone = !reads_on || subject.id.starts_with("mc/");
        let promises = Promises { line_alone, whole_characters: subject.format != Format::Mc };
        Ok(Self {
            builder,
            format: subject.format,
            grammar,
            path,
            modules: modules.into_iter().map(|module| module.0).collect(),
            promises,
        })
    }

    fn judge(
        &self,
        mode: usize,
        texts: &[Text],
        interpreted: &[Result<Answer, String>],
        verdict: &mut Verdict,
    ) -> Result<()> {
        let answers = self.run(mode, texts.iter().map(|text| &text.bytes[..]))?;
        let (mut own_faults, mut editor_faults) = (Vec::new(), Vec::new());
        for (index, answer) in answers.iter().enumerate() {
            let text = &texts[index];
            verdict.limit_hits[index] |= answer.as_ref().is_ok_and(|answer| answer.limit.is_some());
            if let Err(fault) = agree(answer, &interpreted[index], &text.bytes) {
                own_faults.push((text.clone(), fault));
            } else if let Ok(answer) = answer {
                editor_faults.extend(
                    answer.compare_with_editor("generated", text).err().map(|fault| (text.clone(), fault)),
                );
            }
        }
        // Generated code usually fails with the interpreter, or in every mode alike. One report is enough.
        if verdict.failures.is_empty()
            && let Some(shortest) = own_faults.iter_mut().min_by_key(|fault| fault.0.bytes.len())
        {
            self.shrink(mode, shortest)?;
        }
        let side = self.path.with_file_name(&self.modules[mode]).with_extension("rs").display().to_string();
        verdict.fail_on_shortest(&side, own_faults);
        if verdict.failures.is_empty() {
            verdict.fail_on_shortest(&side, editor_faults);
        }
        Ok(())
    }

    /// Cuts ever smaller pieces out of a text, for as long as it still fails.
    fn shrink(&self, mode: usize, (text, fault): &mut (Text, String)) -> Result<()> {
        const TRIES: usize = 400;
        let (mut piece, mut at) = (text.bytes.len().div_ceil(2), 0);
        for _ in 0..TRIES {
            if at >= text.bytes.len() {
                (piece, at) = (piece / 2, 0);
            }
            if piece == 0 || fault.contains("it hangs") {
                break;
            }
            let mut shorter = text.bytes.clone();
            shorter.drain(at..shorter.len().min(at + piece));
            let interpreted =
                interpret(self.format, self.grammar, &mut Coverage::new(self.grammar), &shorter);
            match agree(&self.run(mode, [&shorter[..]].into_iter())?[0], &interpreted, &shorter) {
                Err(still) => (*text, *fault) = (Text::new(shorter), still),
                Ok(()) => at += piece,
            }
        }
        if text.bytes.len() < 100 {
            *fault += &format!("\n  whole text: {}", escaped(&text.bytes));
        }
        Ok(())
    }

    /// An answer for each text, up to one that crashes the program.
    fn run<'t>(
        &self,
        mode: usize,
        texts: impl ExactSizeIterator<Item = &'t [u8]>,
    ) -> Result<Vec<Result<Answer, String>>> {
        let (count, mut input) = (texts.len(), Vec::new());
        for text in texts {
            input.extend(u32::try_from(text.len())?.to_be_bytes());
            input.extend_from_slice(text);
        }
        let input_file = self.path.with_file_name("input");
        write(&input_file, input)?;
        let mut command = self.builder.command(&self.path);
        command.arg(mode.to_string()).env("RUST_BACKTRACE", "0").stdin(File::open(input_file)?);
        command.args([self.promises.line_alone, self.promises.whole_characters].map(|kept| kept.to_string()));
        let output = command.output()?;

        let printed = String::from_utf8(output.stdout)?;
        let parts: Vec<&str> = printed.split(SEPARATOR).map(|part| part.trim_start_matches('\n')).collect();
        let answer = |parts: &[&str]| match parts[0] {
            "" => Ok(Answer {
                limit: parts[1].parse().ok(),
                as_editor: parts[2].to_owned(),
                styles_and_kinds: parts[3].to_owned(),
            }),
            fault => Err(fault.to_owned()),
        };
        let mut answers: Vec<_> = parts.chunks_exact(4).map(answer).collect();
        if answers.len() < count {
            answers.push(Err(format!("it crashes: {}", String::from_utf8_lossy(&output.stderr).trim())));
        }
        Ok(answers)
    }
}

/// A broken interpreter is reported on its own account, and is no reference.
fn agree(
    generated: &Result<Answer, String>,
    interpreted: &Result<Answer, String>,
    text: &[u8],
) -> Result<(), String> {
    let generated = generated.as_ref()?;
    interpreted.as_ref().map_or(Ok(()), |interpreted| generated.compare_with_interpreter(interpreted, text))
}
