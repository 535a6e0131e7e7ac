//! Prints results as Markdown and, if asked, puts them in their places in `docs/performance.md`.

use std::fs;
use std::process::Command;

use checks::programs::run;
use checks::{Result, cores, project, write};

pub struct Page {
    writes: bool,
    missed: bool,
}

/// What a figure should be.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

impl Page {
    pub fn new(writes: bool) -> Self {
        Self { writes, missed: false }
    }

    pub fn met_every_target(&self) -> bool {
        !self.missed
    }

    /// A table of figures beside their targets.
    pub fn targets(&mut self, figures: &[(String, f64, Target)]) -> String {
        let mut row = |(what, figure, target): &(String, f64, Target)| {
            let (met, target) = match *target {
                Target::AtLeast(least) => (*figure >= least, format!("at least {least}")),
                Target::AtMost(most) => (*figure <= most, format!("at most {most}")),
            };
            self.missed |= !met;
            vec![what.clone(), number(*figure), if met { target } else { format!("{target}: **missed**") }]
        };
        table(&["", "Measured", "Target"], figures.iter().map(&mut row))
    }

    /// Replaces what stands between `<!-- NAME -->` and `<!-- end -->`.
    pub fn section(&self, name: &str, parts: &[String]) -> Result<()> {
        let body = format!("\n\n{}\n{}\n\n", parts.join("\n"), machine()?);
        print!("## {name}{body}");
        if !self.writes {
            return Ok(());
        }
        let path = project().join("docs/performance.md");
        let (old, opener) = (fs::read_to_string(&path)?, format!("<!-- {name} -->"));
        let (before, rest) = old.split_once(&opener).ok_or(format!("the page lacks {opener}"))?;
        let end = rest.find("<!-- end -->").ok_or(format!("{opener} has no end"))?;
        write(&path, [before, &opener, &body, &rest[end..]].concat())
    }

    pub fn picture(&self, file: &str, svg: &str) -> Result<()> {
        if self.writes { write(&project().join("docs/images").join(file), svg) } else { Ok(()) }
    }
}

pub fn table(head: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: String = rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    format!("| {} |\n|{}\n{rows}", head.join(" | "), "---|".repeat(head.len()))
}

/// To about three digits.
pub fn number(value: f64) -> String {
    let decimals = [100.0, 10.0, 0.1].iter().filter(|&&bound| value < bound).count();
    format!("{value:.decimals$}")
}

fn machine() -> Result<String> {
    let processors = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split(": ").nth(1));
    let version = run(Command::new("rustc").arg("-V"))?;
    let version = version.split(" (").next().unwrap_or_default();
    Ok(format!("*{}, {} cores, {version}.*", model.unwrap_or(std::env::consts::ARCH), cores()))
}
