//! The ranges of lines that `--line-range` and `--highlight-line` take, in bat's notation.

use std::ops::RangeInclusive;

pub(super) fn parse(argument: &str) -> Result<RangeInclusive<usize>, &'static str> {
    const FORMS: &str = "give lines as in 30:40, :40, 30:, 30, 30:+10, 30:-10, 30::5 or 30:40:5";
    let number = |text: &str| text.parse::<usize>().map_err(|_| FORMS);
    let (first, last, context) = match argument.split(':').collect::<Vec<_>>()[..] {
        [line] => (number(line)?, number(line)?, 0),
        ["", last] => (1, number(last)?, 0),
        [first, ""] => (number(first)?, usize::MAX, 0),
        [first, last] => match last.split_at_checked(1) {
            Some(("+", more)) => (number(first)?, number(first)?.saturating_add(number(more)?), 0),
            Some(("-", more)) => (number(first)?.saturating_sub(number(more)?), number(first)?, 0),
            _ => (number(first)?, number(last)?, 0),
        },
        [line, "", context] => (number(line)?, number(line)?, number(context)?),
        [first, last, context] => (number(first)?, number(last)?, number(context)?),
        _ => return Err(FORMS),
    };
    Ok(first.saturating_sub(context)..=last.saturating_add(context))
}

pub(super) fn contain(ranges: &[RangeInclusive<usize>], line: usize) -> bool {
    ranges.iter().any(|range| range.contains(&line))
}
