//! Describes a grammar as contexts and rules: the zone's states, then its comments and literals.

use super::syntax::{Opener, Opens, Region, Syntax};
use crate::model::outline::{Outline, Rule};
use crate::model::{Paint, outline};

pub(super) fn of(syntax: &Syntax) -> Outline {
    let zones = syntax.regions();
    let bodies = syntax.openers.iter().filter_map(|opener| match &opener.opens {
        Opens::Body(body) => Some((opener, body)),
        _ => None,
    });
    let bodies: Vec<_> = bodies.collect();
    let enters = |opener: &Opener| match opener.opens {
        Opens::Zone(to) => zones.iter().position(|&zone| zone == to),
        _ => bodies.iter().position(|body| body.0.marker == opener.marker).map(|index| zones.len() + index),
    };

    let mut contexts = Vec::new();
    for &zone in &zones {
        let rule = |span, paint| Rule { span, paint, enters: None };
        let openers = syntax.openers(zone);
        let mut rules: Vec<Rule> = openers
            .map(|opener| Rule { enters: enters(opener), ..rule(opener.marker.span, opener.paint) })
            .collect();
        let mut keywords = Vec::new();
        if zone != Region::Outside {
            rules.splice(0..0, syntax.comment_escape.iter().map(|escape| rule(escape.span, Paint::NONE)));
            rules
                .extend(syntax.directive.iter().map(|directive| rule(directive.start.span, directive.paint)));
            rules.extend(syntax.singles.iter().map(|singles| rule(singles.span, singles.paint)));
            rules.extend(syntax.hex_span.map(|span| rule(span, syntax.number)));
            let directives =
                syntax.directive.iter().flat_map(|directive| [&directive.names, &directive.operators]);
            let words =
                directives.chain([syntax.keywords(zone)]).flat_map(|vocabulary| vocabulary.words.values());
            keywords.extend(words.map(|keyword| (keyword.paint, keyword.span)));
            keywords.sort_by_key(|keyword| keyword.1);
            keywords.dedup();
        }
        let name = zone.name().to_owned();
        contexts.push(outline::Context { name, span: None, paint: Paint::NONE, rules, keywords });
    }
    contexts.extend(bodies.iter().map(|(opener, body)| outline::Context {
        name: body.name().to_owned(),
        span: Some(opener.marker.span),
        paint: opener.paint,
        rules: Vec::new(),
        keywords: Vec::new(),
    }));
    Outline { contexts, depth: Some(usize::from(!bodies.is_empty())) }
}
