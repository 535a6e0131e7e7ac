//! Generated code against the matcher. `REGEX_SEED` and `REGEX_COUNT` choose other random regexes.

mod analysis;
mod attempts;
mod examples;
mod harness;
mod java;
mod oniguruma;
mod oniguruma_examples;
mod random;

use harness::Case;
use random::Random;

use super::Regex;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn random_regexes() -> Vec<(Regex, Vec<usize>)> {
    let mut random = Random(setting("REGEX_SEED", 1));
    (0..setting("REGEX_COUNT", 400)).map(|_| random.regex()).collect()
}

#[test]
fn generated_code_equals_the_matcher_on_random_regexes() {
    let regexes = random_regexes();
    let cases = harness::cases(&regexes, 60, &mut Random(2));
    let generated = harness::run_generated(&regexes, &cases);
    harness::assert_same(&cases, &generated, &Vec::from_iter(cases.iter().map(Case::interpret)));
}
