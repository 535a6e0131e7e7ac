//! A grammar's lists as the contexts of an [`Outline`], and how deep they can nest.

use super::syntax::{Closing, ListId, Rule, Syntax};
use crate::model::Paint;
use crate::model::outline::{self, Outline};

pub(super) fn outline(syntax: &Syntax) -> Outline {
    let rule = |rule: &Rule| outline::Rule {
        span: rule.opener.span,
        paint: syntax.shades.paint_of(rule.name.as_ref()),
        enters: rule.body.as_ref().map(|body| body.list),
    };
    let contexts = syntax.lists.iter().map(|list| outline::Context {
        name: list.title.clone(),
        span: None,
        paint: Paint::NONE,
        rules: list.rules.iter().map(|&id| rule(&syntax.rules[id])).collect(),
        keywords: Vec::new(),
    });
    Outline { contexts: contexts.collect(), depth: depth(syntax) }
}

/// How many frames can be open above the root's, or `None` if there is no bound.
pub(super) fn depth(syntax: &Syntax) -> Option<usize> {
    // An injected rule may apply inside what it opens.
    let has_nothing_inside = |list: ListId| rules_of(syntax, list).all(|rule| rule.lists().next().is_none());
    if !syntax.injections.iter().all(|injection| has_nothing_inside(injection.list)) {
        return None;
    }
    // Each round settles one more level, so the depths stop changing unless lists lead to themselves.
    let mut depths = vec![0; syntax.lists.len()];
    for _ in 0..=syntax.most_frames {
        let inside = |rule: &Rule| {
            let captures = rule.delimiters().flat_map(|delimiter| &delimiter.captures);
            let captured = captures.filter_map(|capture| Some(depths[capture.list?] + 1)).max().unwrap_or(0);
            rule.body.as_ref().map_or(captured, |body| match body.closing {
                // The captures of `while` are tokenized on top of all that is open inside its frame.
                Closing::While => 1 + captured + depths[body.list],
                Closing::End | Closing::EndLast => 1 + captured.max(depths[body.list]),
            })
        };
        let by_rule: Vec<usize> = syntax.rules.iter().map(inside).collect();
        let deepest = |rules: &[usize]| rules.iter().map(|&rule| by_rule[rule]).max().unwrap_or(0);
        let deeper: Vec<usize> = syntax.lists.iter().map(|list| deepest(&list.rules)).collect();
        if deeper == depths {
            return Some(depths[Syntax::TOP]);
        } else if deeper[Syntax::TOP] > syntax.most_frames {
            return None;
        }
        depths = deeper;
    }
    None
}

fn rules_of(syntax: &Syntax, list: ListId) -> impl Iterator<Item = &Rule> {
    syntax.lists[list].rules.iter().map(|&rule| &syntax.rules[rule])
}
