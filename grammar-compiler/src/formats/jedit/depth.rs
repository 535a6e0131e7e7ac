//! How many spans can be open at once.

use super::mode::{Action, Mode, RuleId, SetId};

/// The most spans that can be open at once, or `None` if they can nest without limit.
pub(super) fn bound(mode: &Mode) -> Option<usize> {
    let (depth, recursions) = survey(mode);
    recursions.is_empty().then_some(depth)
}

/// The spans that can open again inside themselves.
pub(super) fn recursions(mode: &Mode) -> Vec<Transition> {
    survey(mode).1
}

/// A rule that leads from one set to another, or into a span that has no rules.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub(super) from: SetId,
    pub(super) rule: RuleId,
    to: Option<SetId>,
    opens_span: bool,
}

/// How deep spans can nest if no recursion is followed, and the steps that are recursions.
fn survey(mode: &Mode) -> (usize, Vec<Transition>) {
    let mut recursions = Vec::new();
    let steps: Vec<Vec<Transition>> = (0..mode.sets.len()).map(|set| steps(mode, SetId(set))).collect();
    // A SEQ that delegates opens nothing, so sets that lead to each other by those share one depth.
    let mut depths = vec![None; mode.sets.len()];
    for group in groups(&steps).iter().rev() {
        let mut depth = 0;
        for &step in group.iter().flat_map(|set| &steps[set.0]) {
            match step.to.map_or(Some(0), |to| depths[to.0]) {
                Some(inside) => depth = depth.max(inside + usize::from(step.opens_span)),
                None if step.opens_span => recursions.push(step),
                None => {}
            }
        }
        for set in group {
            depths[set.0] = Some(depth);
        }
    }
    (depths[SetId::MAIN.0].unwrap_or(0), recursions)
}

fn steps(mode: &Mode, from: SetId) -> Vec<Transition> {
    let step = |rule| match &mode.rule(rule).action {
        Action::Open(body) => Some(Transition { from, rule, to: body.delegate, opens_span: true }),
        Action::Seq { delegate: to @ Some(_) } => Some(Transition { from, rule, to: *to, opens_span: false }),
        _ => None,
    };
    mode.set(from).rules().into_iter().filter_map(step).collect()
}

/// The groups of sets that lead to each other, each before those that it leads to (Kosaraju's algorithm).
fn groups(steps: &[Vec<Transition>]) -> Vec<Vec<SetId>> {
    let mut sources = vec![Vec::new(); steps.len()];
    let mut is_waiting = vec![false; steps.len()];
    let mut finished = Vec::new();
    let mut path = vec![(SetId::MAIN, steps[SetId::MAIN.0].iter())];
    is_waiting[SetId::MAIN.0] = true;
    while let Some((set, rest)) = path.last_mut() {
        if let Some(to) = rest.find_map(|step| step.to) {
            sources[to.0].push(*set);
            if !std::mem::replace(&mut is_waiting[to.0], true) {
                path.push((to, steps[to.0].iter()));
            }
        } else {
            finished.push(*set);
            path.pop();
        }
    }

    let mut groups = Vec::new();
    for first in finished.into_iter().rev() {
        let (mut group, mut candidates) = (Vec::new(), vec![first]);
        while let Some(set) = candidates.pop() {
            if std::mem::take(&mut is_waiting[set.0]) {
                group.push(set);
                candidates.extend(&sources[set.0]);
            }
        }
        groups.push(group);
    }
    groups
}
