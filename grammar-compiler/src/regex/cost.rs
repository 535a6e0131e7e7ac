//! How much of a subject a regex may read.
//!
//! A scan that can be in vain is harmless if it is *fenced*: shortly after the place where it is tried comes a
//! character that neither it nor the scans before it can cross, as `"` in `"[^"]*"` or `f` in `if\s*\(`.
//! Attempts at different places then read different stretches. The same holds for what follows a loop
//! that gives characters back, which is tried at many places too.

use super::plan::{Choice, Direction, Manner, Repeat, Step};
use crate::scan::ByteSet;

/// How much a backtracking matcher, such as the editor's, may read. It errs on the high side.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) enum Cost {
    /// A few bytes, as many as the regex says.
    Bounded,
    /// Any stretch, but none many times over. A line takes linear time.
    Linear,
    /// Any stretch, perhaps in vain. Tried at each place of a line, it takes quadratic time.
    Rescans,
    /// Any stretch many times over. One attempt can take quadratic time or more.
    Backtracks,
}

/// More ways than this to reach one step count as backtracking, though the regex bounds them.
const MOST_WAYS: usize = 256;
const MOST_FENCES: usize = 8;
const MOST_ORIGINS: usize = 6;

impl Cost {
    pub(super) fn of_steps(steps: &[Step]) -> Self {
        Path { origins: vec![Origin::NEW], ways: 1, in_loop: false }.follow(steps)
    }
}

/// What is known on the way to a step.
#[derive(Clone)]
struct Path {
    /// The points passed that are tried at many places: the start of the regex, and then those inside it.
    origins: Vec<Origin>,
    /// How often bounded choices can lead here.
    ways: usize,
    in_loop: bool,
}

#[derive(Clone)]
struct Origin {
    /// The first bytes of characters that must follow it, and that no scan since then can cross.
    fences: Vec<ByteSet>,
    /// Whether all scans since were fenced, so that only a few attempts get to any one place.
    is_fenced: bool,
}

impl Origin {
    const NEW: Self = Self { fences: Vec::new(), is_fenced: true };

    /// Keeps what holds after either of two branches.
    fn merge(&mut self, other: &Self) {
        let mut fences: Vec<_> =
            self.fences.iter().filter(|fence| other.fences.contains(fence)).copied().collect();
        for pair in
            [self.fences.first().zip(other.fences.first()), self.fences.last().zip(other.fences.last())]
        {
            let either = pair.map(|(one, other)| *one | *other);
            fences.extend(either.filter(|fence| fences.len() < MOST_FENCES && !fences.contains(fence)));
        }
        *self = Self { fences, is_fenced: self.is_fenced && other.is_fenced };
    }
}

impl Path {
    fn follow(&mut self, steps: &[Step]) -> Cost {
        let mut cost = Cost::Bounded;
        for step in steps {
            cost = cost.max(self.step(step));
            if cost == Cost::Backtracks || self.ways > MOST_WAYS || self.origins.len() > MOST_ORIGINS {
                return Cost::Backtracks;
            }
        }
        cost
    }

    fn step(&mut self, step: &Step) -> Cost {
        match step {
            Step::Literal(literal) => {
                for c in literal.text.chars().take(MOST_FENCES) {
                    let lead = ByteSet::of(&c.encode_utf8(&mut [0; 4]).as_bytes()[..1]);
                    self.pass(if literal.ignore_case { lead.either_case() } else { lead });
                }
            }
            Step::Folded(_) | Step::Words(_) => {}
            Step::Capture(_, body) => return self.follow(body),
            Step::Call(_) | Step::Tangle(_) => return Cost::Backtracks,
            Step::Char(class) => self.pass(class.first_bytes()),
            Step::Text { is_long: true, .. } => return self.scan(ByteSet::ALL, false),
            Step::Assert(_) | Step::Text { .. } | Step::Group(..) => {}
            Step::Choice(choice) => return self.choice(choice),
            Step::Repeat(repeat) => return self.repeat(repeat),
            Step::Atomic(body) => return self.once(body),
            Step::Look { body, direction, .. } => {
                let mut aside = self.detour(true);
                if matches!(direction, Direction::BehindUnevenly { .. }) {
                    aside.origins.push(Origin::NEW);
                }
                // A look behind reads what is before the fences.
                if *direction != Direction::Ahead {
                    aside.origins.iter_mut().for_each(|origin| origin.fences.clear());
                }
                return aside.follow(body);
            }
            Step::Automaton(automaton) => {
                if Cost::of_steps(&automaton.guards) > Cost::Bounded {
                    return Cost::Backtracks;
                }
                return automaton.scan.map_or(Cost::Bounded, |bytes| self.scan(bytes, false));
            }
        }
        Cost::Bounded
    }

    /// Follows steps that are never gone back into.
    fn once(&mut self, steps: &[Step]) -> Cost {
        let (origins, ways) = (self.origins.len(), self.ways);
        let cost = self.follow(steps);
        self.origins.truncate(origins);
        self.ways = ways;
        cost
    }

    /// The path into a part. If the match `goes_on` when the part fails, each round of a loop can try it anew.
    fn detour(&self, goes_on: bool) -> Self {
        let mut path = self.clone();
        if goes_on && self.in_loop {
            path.origins.push(Origin::NEW);
            path.in_loop = false;
        }
        path
    }

    fn choice(&mut self, choice: &Choice) -> Cost {
        let (mut cost, mut merged) = (Cost::Bounded, None::<Self>);
        for branch in &choice.branches {
            let mut path = self.detour(choice.rivals > 1);
            let entered = path.origins.len();
            cost = cost.max(path.follow(&branch.steps));
            path.origins.drain(self.origins.len()..entered);
            let Some(merged) = &mut merged else {
                merged = Some(path);
                continue;
            };
            // An origin that only one branch has is kept as it is.
            merged.origins.iter_mut().zip(&path.origins).for_each(|(one, other)| one.merge(other));
            merged.origins.extend(path.origins.into_iter().skip(merged.origins.len()));
            merged.ways = merged.ways.max(path.ways);
        }
        if let Some(merged) = merged {
            self.origins = merged.origins;
            self.ways = merged.ways.saturating_mul(if choice.is_open { choice.rivals } else { 1 });
        }
        cost
    }

    fn repeat(&mut self, repeat: &Repeat) -> Cost {
        let fenced = |path: &Self| path.origins.iter().filter(|origin| origin.is_fenced).count();
        let fenced_before = fenced(self);
        let mut cost = repeat.scan.map_or(Cost::Bounded, |bytes| self.scan(bytes, repeat.is_kept));
        repeat.rescans.set(cost > Cost::Linear && fenced(self) < fenced_before);
        let mut inside = self.detour(!repeat.is_exclusive);
        inside.in_loop |= repeat.scan.is_some();
        let (entered, ways) = (inside.origins.len(), inside.ways);
        cost = cost.max(inside.follow(&repeat.body));
        if inside.origins.len() > entered {
            return Cost::Backtracks;
        }
        if repeat.min > 0 && repeat.scan.is_none() {
            inside.origins.truncate(self.origins.len());
            self.origins = inside.origins;
        } else {
            self.origins
                .iter_mut()
                .zip(&inside.origins)
                .for_each(|(skipped, entered)| skipped.merge(entered));
        }
        if let Some(class) = repeat.class().filter(|_| repeat.min > 0) {
            self.pass(class.first_bytes());
        }
        match (repeat.manner, repeat.scan) {
            (Manner::Possessive, _) => {}
            (_, Some(_)) => self.origins.push(Origin::NEW),
            (_, None) => {
                let rounds = u32::try_from(repeat.max).unwrap_or(u32::MAX);
                let counts = (repeat.max - repeat.min).min(MOST_WAYS) + 1;
                self.ways = (inside.ways / ways).saturating_pow(rounds).saturating_mul(counts * ways);
            }
        }
        cost
    }

    /// Notes a character that must be there.
    fn pass(&mut self, bytes: ByteSet) {
        for origin in self.origins.iter_mut().filter(|origin| origin.is_fenced) {
            origin.fences.truncate(MOST_FENCES - 1);
            origin.fences.push(bytes);
        }
    }

    fn scan(&mut self, bytes: ByteSet, is_kept: bool) -> Cost {
        for origin in &mut self.origins {
            origin.fences.retain(|fence| !fence.intersects(bytes));
            origin.is_fenced &= !origin.fences.is_empty();
        }
        match self.origins.iter().rposition(|origin| origin.fences.is_empty()) {
            Some(0) if !is_kept => Cost::Rescans,
            Some(_) if !is_kept => Cost::Backtracks,
            _ => Cost::Linear,
        }
    }
}
