//! rubricate beside logos, syntect and tree-sitter-highlight.

use std::path::{Path, PathBuf};
use std::{fs, slice};

use checks::{Result, file_name, project, read};

use crate::chart;
use crate::contender::{Contender, Cost, Program, repeated};
use crate::page::{Page, Target, number, table};
use crate::texts::DENSE_SAMPLE;

/// The contenders take turns, so that a change in the machine's speed falls on all alike.
const ROUNDS: usize = 15;
const SECONDS_A_ROUND: f64 = 0.2;
/// A contender under this many MB/s takes seconds for one pass, so it runs in only some of the rounds.
const SLOW: f64 = 20.0;
const ROUNDS_A_SLOW_TURN: usize = 5;
/// The text of the corpus for which HTML has a target.
const HTML_TEXT: &str = "cub.cu";
const CUDA_PEERS: [(&str, Contender<'_>); 3] = [
    ("logos", Contender::LogosCuda),
    ("tree-sitter-highlight", Contender::TreeSitter),
    ("syntect", Contender::Syntect),
];

/// Decides which grammars and peers get a text.
#[derive(Clone, Copy, PartialEq)]
enum Language {
    Cuda,
    Spirv,
    Other,
}

impl Language {
    fn of(grammar_or_text: &Path) -> Self {
        match file_name(grammar_or_text) {
            name if name.ends_with(".cu") || name.starts_with("cuda.") => Self::Cuda,
            name if name.ends_with(".spvasm") || name.starts_with("spirv.") => Self::Spirv,
            _ => Self::Other,
        }
    }

    fn peers(self) -> &'static [(&'static str, Contender<'static>)] {
        match self {
            Self::Cuda => &CUDA_PEERS,
            Self::Spirv => &[("logos", Contender::LogosSpirv)],
            Self::Other => &[],
        }
    }
}

/// One contender's best speeds on one text, in MB/s.
struct Row {
    name: String,
    program: Program,
    tokens: f64,
    html: Option<f64>,
}

pub fn throughput(grammars: &[PathBuf], texts: &[PathBuf], page: &mut Page) -> Result<()> {
    let (mut cells, mut groups, mut ratios) = (Vec::new(), Vec::new(), Ratios::default());
    for text in texts {
        let rows = race(grammars, text)?;
        ratios.add(text, &rows);
        let logos = rows.iter().find(|row| row.name == "logos").map(|row| row.tokens);
        for row in &rows {
            let with_ratio =
                |speed: Option<f64>| [speed, speed.zip(logos).map(|(speed, logos)| speed / logos)];
            let figures = [Some(row.tokens), row.html].map(with_ratio).into_iter().flatten();
            let names = [format!("`{}`", file_name(text)), row.name.clone()];
            cells.push(
                names.into_iter().chain(figures.map(|it| it.map(number).unwrap_or_default())).collect(),
            );
        }
        groups.push((file_name(text), rows.into_iter().map(|row| (row.name, row.tokens)).collect()));
    }
    page.picture("throughput.svg", &chart::bars(&groups))?;
    let speeds =
        table(&["Text", "Contender", "Tokens, MB/s", "To logos", "HTML, MB/s", "To logos's tokens"], cells);
    let targets = page.targets(&ratios.figures());
    page.section("throughput", &[speeds, targets])
}

fn race(grammars: &[PathBuf], text: &Path) -> Result<Vec<Row>> {
    let language = Language::of(text);
    let own = grammars.iter().filter(|grammar| Language::of(grammar) == language);
    let own = own
        .map(|path| (format!("rubricate, {}", file_name(path)), Contender::Rubricate(slice::from_ref(path))));
    let peers = language.peers().iter().map(|&(name, peer)| (name.to_owned(), peer));
    let mut rows = Vec::new();
    for (name, contender) in own.chain(peers) {
        eprintln!("building {name}");
        let html = (name != "logos").then_some(0.0);
        rows.push(Row { program: contender.build(&rows.len().to_string())?, name, tokens: 0.0, html });
    }
    if rows.len() == language.peers().len() {
        return Err(format!("no grammar is for {}", text.display()).into());
    }
    let file = repeated(&file_name(text), &read(text)?)?;
    for round in 0..ROUNDS {
        for row in rows.iter_mut().filter(|row| round % ROUNDS_A_SLOW_TURN == 0 || row.tokens > SLOW) {
            row.tokens = row.tokens.max(row.program.speed("tokens", SECONDS_A_ROUND, &file)?);
            if let Some(html) = &mut row.html {
                *html = html.max(row.program.speed("html", SECONDS_A_ROUND, &file)?);
            }
        }
    }
    Ok(rows)
}

/// Each of rubricate's speeds, divided by a peer's on the same text.
#[derive(Default)]
struct Ratios {
    logos: Vec<f64>,
    logos_on_dense_sample: Vec<f64>,
    html_to_logos: Vec<f64>,
    tree_sitter: Vec<f64>,
    syntect: Vec<f64>,
    syntect_html: Vec<f64>,
}

impl Ratios {
    fn add(&mut self, text: &Path, rows: &[Row]) {
        let peer = |name| rows.iter().find(|row| row.name == name);
        for own in rows.iter().filter(|row| row.name.starts_with("rubricate")) {
            let ratio = |name| peer(name).map(|peer| own.tokens / peer.tokens);
            if text.ends_with(DENSE_SAMPLE) {
                self.logos_on_dense_sample.extend(ratio("logos"));
            } else {
                self.logos.extend(ratio("logos"));
            }
            if text.ends_with(HTML_TEXT) {
                self.html_to_logos.extend(peer("logos").and_then(|peer| Some(own.html? / peer.tokens)));
            }
            self.tree_sitter.extend(ratio("tree-sitter-highlight"));
            self.syntect.extend(ratio("syntect"));
            self.syntect_html.extend(peer("syntect").and_then(|peer| Some(own.html? / peer.html?)));
        }
    }

    fn figures(&self) -> Vec<(String, f64, Target)> {
        let least = |ratios: &[f64]| ratios.iter().copied().reduce(f64::min);
        let product = self.logos.iter().copied().reduce(|product, ratio| product * ratio);
        let figures = [
            ("Least ratio to logos", least(&self.logos), 1.5),
            (
                "Geometric mean of the ratios to logos",
                product.map(|it| it.powf(1.0 / self.logos.len() as f64)),
                1.8,
            ),
            ("Least ratio to logos on the dense sample", least(&self.logos_on_dense_sample), 1.0),
            ("Least ratio of HTML to logos's tokens on `cub.cu`", least(&self.html_to_logos), 0.8),
            ("Least ratio to tree-sitter-highlight", least(&self.tree_sitter), 40.0),
            ("Least ratio to syntect", least(&self.syntect), 200.0),
            ("Least ratio to syntect, for HTML", least(&self.syntect_html), 100.0),
        ];
        let measured = |(what, figure, least): (&str, Option<f64>, _)| {
            Some((what.into(), figure?, Target::AtLeast(least)))
        };
        figures.into_iter().filter_map(measured).collect()
    }
}

pub fn footprint(page: &mut Page) -> Result<()> {
    let (grammar, sample) = ([project().join("grammars/cuda.xml")], [project().join(DENSE_SAMPLE)]);
    let mut rows = Vec::new();
    for (name, contender) in [("rubricate", Contender::Rubricate(&grammar))].into_iter().chain(CUDA_PEERS) {
        eprintln!("building {name} from nothing");
        let build = contender.build_clean()?;
        let program = contender.build(name)?;
        let start = Cost::best_of(50, &mut program.command("first", 0.0, &sample))?;
        let kilobytes = fs::metadata(&program.0)?.len() as f64 / 1e3;
        let figures = [start.elapsed * 1e3, kilobytes, build.elapsed, build.processor].map(number);
        rows.push([name.to_owned()].into_iter().chain(figures).collect());
    }
    let head = ["Contender", "First token, ms", "Program, kB", "Clean build, s", "Its processor time, s"];
    page.section("footprint", &[table(&head, rows)])
}
