//! Seeded property tests and examples for everything between tokens and output.

mod languages;
mod lines;
mod markup;
mod output;
mod runs;
mod texts;
mod themes;
mod vscode;
