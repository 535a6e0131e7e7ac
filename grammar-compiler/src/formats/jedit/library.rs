//! Every rule set, rule and keyword that was read from a mode and from the modes that it names, reachable or not.

use super::mode::{Action, Anchor, Pattern, RuleId, SetId};
use super::style::{Coloring, Kinds, Style};
use crate::diagnostics::{FileId, Problem, Span, limits};
use crate::regex::Regex;

/// Its ids index its own lists. Lowering numbers what it keeps afresh.
#[derive(Default)]
pub(super) struct Library {
    /// The first is the mode that the user named.
    pub(super) files: Vec<ModeFile>,
    /// A file that jEdit loads several times has its sets and rules here once for each time.
    pub(super) sets: Vec<SetDefinition>,
    pub(super) rules: Vec<RuleDefinition>,
    pub(super) keywords: Vec<KeywordDefinition>,
    /// How many rules and keywords imports have copied so far.
    pub(super) copied_rules: usize,
    pub(super) copied_keywords: usize,
}

#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(super) struct ModeId(pub(super) usize);

impl ModeId {
    pub(super) const TOP: Self = Self(0);
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) struct KeywordId(pub(super) usize);

pub(super) struct ModeFile {
    /// The name by which it was first asked for.
    pub(super) name: String,
    pub(super) file: FileId,
    pub(super) kinds: Kinds,
    pub(super) context_insensitive: bool,
    /// Its comments about authorship, copyright and licence.
    pub(super) notices: Vec<String>,
}

pub(super) struct SetDefinition {
    pub(super) mode: ModeId,
    pub(super) name: String,
    /// Its first `RULES` tag. A set that is only ever referred to has none.
    pub(super) span: Option<Span>,
    pub(super) default: Style,
    pub(super) ignore_case: bool,
    pub(super) highlight_digits: bool,
    pub(super) digit_regex: Option<(Regex, Span)>,
    pub(super) escape: Option<String>,
    pub(super) no_word_sep: String,
    pub(super) terminate: Option<usize>,
    /// In the order in which they were added, each once.
    pub(super) rules: Vec<RuleId>,
    /// Oldest first: of equal words the last wins.
    pub(super) keywords: Option<Vec<KeywordId>>,
    /// How many of those, at the start, are not imported.
    pub(super) own_keywords: usize,
    /// The imports that are still to be resolved.
    pub(super) imports: Vec<(SetId, Span)>,
    /// Those that were.
    pub(super) imported: Vec<SetId>,
    /// The length of the longest chain of those.
    pub(super) import_depth: usize,
}

pub(super) struct RuleDefinition {
    /// Its file and its number there, which are the same each time that the file is loaded.
    pub(super) origin: (ModeId, usize),
    /// The set that it is written in.
    pub(super) set: SetId,
    pub(super) span: Span,
    pub(super) start: Pattern,
    /// The buckets that it is filed in. `None` is the hashless one.
    pub(super) keys: Vec<Option<u16>>,
    pub(super) hash_prefix: Option<String>,
    pub(super) anchor: Option<Anchor>,
    pub(super) coloring: Coloring,
    pub(super) delimiters: Option<Coloring>,
    pub(super) action: Action,
}

pub(super) struct KeywordDefinition {
    pub(super) word: String,
    pub(super) coloring: Coloring,
    pub(super) span: Span,
}

impl Library {
    /// Adds a set as it is when it has been mentioned and not yet defined.
    pub(super) fn add_set(&mut self, mode: ModeId, name: &str) -> SetId {
        self.sets.push(SetDefinition {
            mode,
            name: name.to_owned(),
            span: None,
            default: if name == "MAIN" { Style::NULL } else { Style::INVALID },
            ignore_case: true,
            highlight_digits: false,
            digit_regex: None,
            escape: None,
            no_word_sep: String::new(),
            terminate: None,
            rules: Vec::new(),
            keywords: None,
            own_keywords: 0,
            imports: Vec::new(),
            imported: Vec::new(),
            import_depth: 0,
        });
        SetId(self.sets.len() - 1)
    }

    /// Checks the limits on its size, now that `span` has added to it.
    pub(super) fn check_size(&self, span: Span) -> Result<(), Problem> {
        let (limit, items) = if self.sets.len() + self.rules.len() + self.copied_rules > limits::JEDIT_RULES {
            (limits::JEDIT_RULES, "rules and rule sets")
        } else if self.keywords.len() + self.copied_keywords > limits::JEDIT_KEYWORDS {
            (limits::JEDIT_KEYWORDS, "keywords")
        } else {
            return Ok(());
        };
        Err(Problem::error(format!("the mode is over the limit of {limit} {items}, with its imports"))
            .at(span, "the limit is reached here")
            .help("list words as KEYWORDS and not as rules, and import large sets in fewer places"))
    }

    /// `MAIN` in the top mode, `c::MAIN` in another.
    pub(super) fn full_name(&self, id: SetId) -> String {
        match &self.sets[id.0] {
            SetDefinition { mode: ModeId::TOP, name, .. } => name.clone(),
            SetDefinition { mode, name, .. } => format!("{}::{name}", self.files[mode.0].name),
        }
    }
}
