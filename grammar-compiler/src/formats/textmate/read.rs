//! Reads one grammar file into its rules as they are written, with no include followed.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use crate::diagnostics::{FileId, Problem, Span, Warning};
use crate::documents::{self, Data, Value};
use crate::model::Compilation;

/// An index into [`GrammarFile::rules`].
pub(super) type WrittenId = usize;

#[derive(Debug)]
pub(super) struct GrammarFile {
    pub(super) file: FileId,
    pub(super) scope: Text,
    pub(super) rules: Vec<WrittenRule>,
    /// The grammar itself, as a group with its top-level patterns and repository.
    pub(super) top: WrittenId,
    /// Each selector, with the rule that it injects.
    pub(super) injections: Vec<(Text, WrittenId)>,
    /// Where the whole grammar is injected, if it is an injection grammar.
    pub(super) injection_selector: Option<Text>,
    pub(super) file_types: Vec<String>,
    /// What it says about its origin and licence.
    pub(super) notices: Vec<String>,
}

/// A string, and where it is written.
#[derive(Clone, Debug)]
pub(super) struct Text {
    pub(super) value: String,
    pub(super) span: Span,
}

/// Any entry of a `patterns` list, a repository or a table of captures. Which keys count is decided later.
#[derive(Debug, Default)]
pub(super) struct WrittenRule {
    /// The key of the repository entry that it stands in, or of the nearest one around it.
    pub(super) entry: Option<String>,
    pub(super) include: Option<Text>,
    pub(super) name: Option<Text>,
    pub(super) content_name: Option<Text>,
    pub(super) match_: Option<Text>,
    pub(super) begin: Option<Text>,
    pub(super) end: Option<Text>,
    pub(super) while_: Option<Text>,
    pub(super) captures: Option<Captures>,
    pub(super) begin_captures: Option<Captures>,
    pub(super) end_captures: Option<Captures>,
    pub(super) while_captures: Option<Captures>,
    pub(super) patterns: Option<Vec<WrittenId>>,
    /// Whether `patterns` is not a list. The editor then treats it as a list of missing includes.
    pub(super) has_broken_patterns: bool,
    pub(super) repository: HashMap<String, WrittenId>,
    pub(super) end_comes_last: bool,
}

/// The entry for each group that has one.
pub(super) type Captures = BTreeMap<usize, WrittenId>;

pub(super) fn read(
    path: &Path,
    bytes: Vec<u8>,
    compilation: &mut Compilation,
) -> Result<GrammarFile, Problem> {
    let document = documents::read(path, bytes, &mut compilation.sources)?;
    let mut reader = Reader { rules: Vec::new(), compilation };
    let Some(scope) = reader.text(&document, "scopeName").filter(|scope| !scope.value.is_empty()) else {
        return Err(not_a_grammar(path, &document));
    };
    let top = WrittenRule {
        patterns: Some(reader.rule_list(document.get("patterns"), None)),
        repository: reader.repository(&document),
        ..WrittenRule::default()
    };
    let top = reader.add(top);
    let injections = document.get("injections").map_or(&[][..], Value::members).iter().map(|member| {
        (
            Text { value: member.key.clone(), span: member.key_span },
            reader.rule(&member.value, Some("injection")),
        )
    });
    let injections = injections.collect();
    let injection_selector = reader.text(&document, "injectionSelector");
    let file_types = strings(document.get("fileTypes"));
    let notices = ["information_for_contributors", "comment", "author", "copyright", "license"];
    let notices = notices.into_iter().flat_map(|key| strings(document.get(key))).collect();
    let (file, rules) = (document.span.file, reader.rules);
    Ok(GrammarFile { file, scope, rules, top, injections, injection_selector, file_types, notices })
}

fn not_a_grammar(path: &Path, document: &Value) -> Problem {
    let has = |key| document.get(key).is_some();
    let (what, help) = if has("tokenColors") || has("settings") {
        ("a theme", "add it with `theme`, or `--theme`")
    } else if has("contributes") {
        ("an extension's manifest", "its grammars are the files that `contributes.grammars` lists")
    } else if has("brackets") || has("autoClosingPairs") {
        ("a language configuration", "the grammar is usually in the extension's `syntaxes` folder")
    } else {
        ("a file with no `scopeName`", "a grammar has a `scopeName`, such as \"source.rust\", and `patterns`")
    };
    let start = document.span.range().start;
    Problem::error(format!("`{}` is {what}, not a TextMate grammar", path.display()))
        .at(document.span.file.span(start..start + 1), "")
        .help(help)
}

/// A string, or the strings in a list.
fn strings(value: Option<&Value>) -> Vec<String> {
    let values = value.into_iter().chain(value.map_or(&[][..], Value::items));
    values.filter_map(Value::as_str).map(str::to_owned).collect()
}

/// Whether JavaScript takes the value for true, as the editor's tests of optional keys do.
fn is_truthy(value: &Value) -> bool {
    match &value.data {
        Data::Bool(flag) => *flag,
        Data::Number(number) => *number != 0.0,
        Data::String(text) => !text.is_empty(),
        Data::Null | Data::Array(_) | Data::Object(_) => true,
    }
}

struct Reader<'r, 'c> {
    rules: Vec<WrittenRule>,
    compilation: &'r mut Compilation<'c>,
}

impl Reader<'_, '_> {
    fn add(&mut self, rule: WrittenRule) -> WrittenId {
        self.rules.push(rule);
        self.rules.len() - 1
    }

    /// This recurses as deep as the document nests, which its reader has bounded.
    fn rule(&mut self, value: &Value, entry: Option<&str>) -> WrittenId {
        let mut filled = |key| self.text(value, key).filter(|text| !text.value.is_empty());
        let [include, name, content_name, match_, while_] =
            ["include", "name", "contentName", "match", "while"].map(&mut filled);
        let [begin, end] = ["begin", "end"].map(|key| self.text(value, key));
        let [captures, begin_captures, end_captures, while_captures] =
            ["captures", "beginCaptures", "endCaptures", "whileCaptures"].map(|key| {
                value.get(key).filter(|table| is_truthy(table)).map(|table| self.captures(table, entry))
            });
        let patterns = value.get("patterns").filter(|list| is_truthy(list));
        let rule = WrittenRule {
            entry: entry.map(str::to_owned),
            include,
            name,
            content_name,
            match_,
            begin,
            end,
            while_,
            captures,
            begin_captures,
            end_captures,
            while_captures,
            patterns: patterns.map(|list| self.rule_list(Some(list), entry)),
            has_broken_patterns: patterns.is_some_and(|list| !matches!(list.data, Data::Array(_))),
            repository: self.repository(value),
            end_comes_last: value.get("applyEndPatternLast").is_some_and(is_truthy),
        };
        self.add(rule)
    }

    fn rule_list(&mut self, list: Option<&Value>, entry: Option<&str>) -> Vec<WrittenId> {
        let Some(list) = list else { return Vec::new() };
        if !matches!(list.data, Data::Array(_)) {
            self.ignore(list, "`patterns` must be a list of rules");
        }
        list.items().iter().map(|item| self.rule(item, entry)).collect()
    }

    fn repository(&mut self, owner: &Value) -> HashMap<String, WrittenId> {
        let members = owner.get("repository").map_or(&[][..], Value::members).iter();
        members.map(|member| (member.key.clone(), self.rule(&member.value, Some(&member.key)))).collect()
    }

    fn captures(&mut self, table: &Value, entry: Option<&str>) -> Captures {
        let by_key = table.members().iter().filter_map(|member| {
            let key = member.key.trim_start();
            let digits = key.find(|character: char| !character.is_ascii_digit()).unwrap_or(key.len());
            Some((key[..digits].parse().ok()?, &member.value))
        });
        let entries = table.items().iter().enumerate().chain(by_key);
        entries.map(|(group, value)| (group, self.rule(value, entry))).collect()
    }

    fn text(&mut self, owner: &Value, key: &str) -> Option<Text> {
        let member = owner.members().iter().rfind(|member| member.key == key)?;
        let Some(text) = member.value.as_str() else {
            self.ignore(&member.value, &format!("`{key}` must be a string"));
            return None;
        };
        Some(Text { value: text.to_owned(), span: member.value.span })
    }

    fn ignore(&mut self, value: &Value, message: &str) {
        self.compilation
            .report(Problem::warning(Warning::IgnoredValue, message).at(value.span, "this is ignored"));
    }
}
