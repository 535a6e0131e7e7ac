//! What a mode says about itself: its `PROPS`, and its comments on who wrote it.

use highlight_runtime::Kind;

use super::Reader;
use super::values::one_of;
use crate::diagnostics::{Problem, Warning};
use crate::documents::xml::{Document, Element, Text};
use crate::formats::jedit::library::ModeId;
use crate::formats::jedit::style::Style;

impl Reader<'_, '_, '_> {
    /// Reads the mode's own `PROPS`, of which only the last counts.
    pub(super) fn properties(&mut self, root: &Element) {
        let Some(list) = root.children_named("PROPS").last().filter(|_| root.name != "RULES") else { return };
        let pairs = list.children_named("PROPERTY");
        let pairs: Vec<_> = pairs.filter_map(|it| it.attribute("NAME").zip(it.attribute("VALUE"))).collect();
        for (name, value) in &pairs {
            if let Some(style) = name.value.strip_prefix("rubricate.kind.") {
                self.choose_kind(style, name, value);
            } else if name.value == "rubricate.allow" {
                self.allow(value);
            } else if name.value.starts_with("rubricate.") && name.value != "rubricate.aliases" {
                let message = format!("unknown property `{}`", name.value);
                let problem = Problem::warning(Warning::IgnoredValue, message).at(name.span, "ignored");
                self.report(
                    problem
                        .help("there are `rubricate.aliases`, `rubricate.allow` and `rubricate.kind.STYLE`"),
                );
            }
        }
        if self.mode != ModeId::TOP {
            return;
        }

        let get = |name: &str| {
            let last = pairs.iter().rev().find(|pair| pair.0.value == name);
            last.map(|pair| pair.1.value.clone()).filter(|value| !value.is_empty())
        };
        self.loader.library.files[self.mode.0].context_insensitive =
            matches!(get("contextInsensitive").as_deref(), Some("true" | "yes" | "on"));
        let about = &mut self.loader.compilation.about;
        about.line_comment = get("lineComment");
        about.block_comment = get("commentStart").zip(get("commentEnd"));
        about.aliases =
            get("rubricate.aliases").unwrap_or_default().split_whitespace().map(Into::into).collect();
    }

    fn allow(&mut self, names: &Text) {
        for name in names.value.split([' ', ',']).filter(|name| !name.is_empty()) {
            if let Some(warning) = Warning::from_name(name) {
                self.loader.compilation.allowed.insert((names.span.file, warning));
            } else {
                let problem = Problem::warning(Warning::IgnoredValue, format!("unknown warning `{name}`"));
                let help = one_of(name, Warning::ALL.iter().map(|warning| warning.name()));
                self.report(problem.at(names.span, "").help(help));
            }
        }
    }

    fn choose_kind(&mut self, style: &str, name: &Text, value: &Text) {
        let problem = match (Style::from_name(style), Kind::from_name(&value.value)) {
            (Some(style), Some(kind)) => {
                return self.loader.library.files[self.mode.0].kinds.choose(style, kind);
            }
            (None, _) => Problem::warning(Warning::UnknownStyle, format!("unknown style `{style}`"))
                .at(name.span, "this property is ignored")
                .help(one_of(style, Style::names())),
            (_, None) => Problem::warning(Warning::IgnoredValue, format!("unknown kind `{}`", value.value))
                .at(value.span, "the style keeps its usual kind")
                .help(one_of(&value.value, Kind::ALL.iter().map(|kind| kind.name()))),
        };
        self.report(problem);
    }
}

/// The comments about authorship, copyright and licence. Among the rules, where such words may well be
/// about the language, only a plain claim counts.
pub(super) fn notices(document: &Document) -> Vec<String> {
    const CLAIMS: [&str; 4] = ["copyright (c)", "copyright ©", "spdx-", "licensed under"];
    const SIGNS: [&str; 9] =
        ["copyright", "(c)", "©", "licen", "public domain", "author", "maintainer", "contribut", " by "];
    let first_set = document.root.children_named("RULES").next();
    let heading_end = first_set.map_or(usize::MAX, |set| set.span.range().start);
    let is_notice = |comment: &&Text| {
        let text = comment.value.to_ascii_lowercase().replace(['\n', '\t'], " ");
        let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
        has(&CLAIMS) || (comment.span.range().start < heading_end && has(&SIGNS))
    };
    document.comments.iter().filter(is_notice).map(|comment| comment.value.trim().to_owned()).collect()
}
