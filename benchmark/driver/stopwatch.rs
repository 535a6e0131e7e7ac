//! The command line of every contender's program: `ACTION SECONDS FILE...`.
//!
//! It repeats the action on each file for so long, and prints the best time and the action's result.

use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{env, fs};

/// A name, and the work that it stands for.
pub type Action = (&'static str, fn(&[u8]) -> usize);

pub fn main(actions: &[Action]) {
    let arguments: Vec<String> = env::args().collect();
    let action = actions.iter().find(|action| action.0 == arguments[1]).expect("a known action").1;
    let allowed = Duration::from_secs_f64(arguments[2].parse().expect("seconds"));
    for file in &arguments[3..] {
        let text = fs::read(file).expect("a readable file");
        let (began, mut best, mut result) = (Instant::now(), Duration::MAX, 0);
        // The first pass pays for whatever is set up lazily, so a timed run makes at least two.
        let least = if allowed.is_zero() { 1 } else { 2 };
        for _ in (0..).take_while(|&pass| pass < least || began.elapsed() < allowed) {
            let start = Instant::now();
            let waited = waiting();
            let inner = Instant::now();
            result = black_box(action(black_box(&text)));
            let undisturbed = inner.elapsed();
            let waited = waiting() - waited;
            best = best.min(undisturbed).min(start.elapsed().saturating_sub(waited));
        }
        println!("{} {result}", best.as_secs_f64());
    }
}

/// What every contender does with a token, so that none can skip finding its place and class.
#[inline]
pub fn fold(sum: usize, start: usize, end: usize, class: usize) -> usize {
    sum.wrapping_add(start ^ (end << 7)).wrapping_add(class)
}

/// How long this thread has waited for a processor, where the system tells.
fn waiting() -> Duration {
    let statistics = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    Duration::from_nanos(statistics.split(' ').nth(1).and_then(|field| field.parse().ok()).unwrap_or(0))
}
