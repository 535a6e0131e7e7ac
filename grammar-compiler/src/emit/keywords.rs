//! Prints keyword tables, each distinct one once.

use std::collections::BTreeMap;

use highlight_runtime::support::{Keywords, Paint};

use super::code::WIDTH;
use super::{Code, literal};
use crate::diagnostic::Problem;
use crate::palette::Palette;
use crate::{limits, perfect_hash};

/// A slot has 24 bits for an offset into the words.
const MOST_WORD_BYTES: usize = 1 << 24;

/// The words of one table.
#[derive(Clone, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) struct Words {
    /// None is empty or longer than `limits::KEYWORD_BYTES`. If `ignore_case`, ASCII letters are in lower case.
    pub(crate) paints: BTreeMap<String, Paint>,
    pub(crate) ignore_case: bool,
}

/// What a table costs.
#[derive(Clone, Debug)]
pub(crate) struct TableSize {
    pub(crate) name: String,
    pub(crate) words: usize,
    pub(crate) bytes: usize,
}

pub(super) fn table(
    name: &str,
    words: &Words,
    palette: &Palette,
    code: &mut Code,
) -> Result<TableSize, Problem> {
    let mut entries: Vec<(&str, Paint)> =
        words.paints.iter().map(|(word, &paint)| (word.as_str(), paint)).collect();
    entries.sort_by_key(|entry| entry.1);
    let mut lengths = [0_u32; 32];
    let (mut offsets, mut word_bytes) = (Vec::new(), 0);
    for (word, _) in &entries {
        lengths[usize::from(word.as_bytes()[0] % 32)] |= 1 << (word.len() % 32);
        offsets.push(word_bytes);
        word_bytes += word.len() + 1;
    }
    if word_bytes >= MOST_WORD_BYTES || entries.iter().any(|entry| entry.0.len() > limits::KEYWORD_BYTES) {
        let most = limits::KEYWORD_BYTES;
        return Err(Problem::error(format!(
            "{name} is over the limit of {most} bytes a keyword or 16 MiB a table"
        )));
    }
    let solution = perfect_hash::solve(&entries.iter().map(|entry| entry.0).collect::<Vec<_>>())
        .ok_or_else(|| Problem::error(format!("no perfect hash was found for {name}")))?;

    code.blank();
    code.open(format_args!("static {name}: Keywords = Keywords"));
    code.open_with("words: concat!(");
    for group in entries.chunk_by(|a, b| a.1 == b.1) {
        let (style, kind) = palette.resolve(group[0].1);
        code.comment(format!("{} ({kind})", style.name()));
        word_lines(group, code);
    }
    code.line(format_args!("\"{}\", // padding", " ".repeat(Keywords::PADDING)));
    code.close_with("),");
    code.line(format_args!("ignore_case: {},", words.ignore_case));
    code.comment(
        "The perfect hash. A slot has a word's offset above, then its length in the last two digits.",
    );
    code.line(format_args!("seed: {},", literal::hex(solution.seed)));
    let slot = |index: usize| literal::hex((offsets[index] << 8 | entries[index].0.len()) as u64);
    let slots = || solution.slots.iter();
    field("lengths: [", lengths.iter().map(|&bits| literal::hex(bits.into())), code);
    field("pilots: &[", solution.pilots.iter().map(|&pilot| literal::number(pilot.into())), code);
    field("slots: &[", slots().map(|word| word.map_or_else(|| "0".to_owned(), slot)), code);
    field("paints: &[", slots().map(|word| word.map_or(0, |index| entries[index].1.0).to_string()), code);
    code.close_with("};");

    let arrays = size_of_val(&lengths) + 2 * solution.pilots.len() + 5 * solution.slots.len();
    Ok(TableSize {
        name: name.to_owned(),
        words: entries.len(),
        bytes: word_bytes + Keywords::PADDING + arrays,
    })
}

fn word_lines(words: &[(&str, Paint)], code: &mut Code) {
    let mut line = String::new();
    for (index, (word, _)) in words.iter().enumerate() {
        line.extend([word, " "]);
        if words.get(index + 1).is_none_or(|next| line.len() + next.0.len() > WIDTH) {
            code.line(format_args!("{},", literal::string(&line)));
            line.clear();
        }
    }
}

fn field(opening: &str, numbers: impl Iterator<Item = String>, code: &mut Code) {
    let mut list = Code::default();
    list.list(numbers);
    if list.len() <= WIDTH {
        code.line(format_args!("{opening}{}],", list.as_str().trim_end_matches([',', '\n'])));
    } else {
        code.open_with(opening);
        code.append(&list);
        code.close_with("],");
    }
}
