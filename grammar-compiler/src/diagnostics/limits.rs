//! Bounds on what a grammar may ask of the compiler. Each is far above the largest real grammar.
//! `docs/limits.md` lists them.

/// Bytes in one grammar file.
pub(crate) const FILE_BYTES: usize = 8 << 20;
/// XML elements inside one another, and entities likewise.
pub(crate) const XML_NESTING: usize = 64;
/// Arrays and objects inside one another, in a JSON file or a property list.
pub(crate) const DOCUMENT_NESTING: usize = 128;
/// Elements and attributes in one XML file.
pub(crate) const XML_ITEMS: usize = 200_000;
/// Bytes that the entities of one XML file expand to.
pub(crate) const ENTITY_BYTES: usize = 1 << 20;
/// The length of a chain of jEdit modes that name each other, or of rule sets that import each other.
pub(crate) const IMPORT_DEPTH: usize = 64;
/// Bytes in a jEdit mode and those that it names, counted each time that jEdit would load them.
pub(crate) const LOADED_BYTES: usize = 16 << 20;
/// Rule sets and rules in a jEdit mode and those that it names, with each copy that an IMPORT makes.
pub(crate) const JEDIT_RULES: usize = 20_000;
/// Keywords, counted in the same way.
pub(crate) const JEDIT_KEYWORDS: usize = 400_000;
/// Distinct pairs of a style and a kind.
pub(crate) const PAINTS: usize = 256;
/// The same in an mc grammar. The other formats have few styles, or keep them outside the palette.
pub(crate) const MC_PAINTS: usize = 4096;
/// Bytes in one keyword of a table.
pub(crate) const KEYWORD_BYTES: usize = 255;
/// Lines in one TextPad grammar.
pub(crate) const TEXTPAD_LINES: usize = 160_000;
/// Bytes in one TextPad marker, such as the value of `CommentStart`.
pub(crate) const MARKER_BYTES: usize = 255;
/// Directives in one mc grammar.
pub(crate) const MC_DIRECTIVES: usize = 160_000;
/// Contexts in one mc grammar.
pub(crate) const MC_CONTEXTS: usize = 1000;
/// Bytes in one mc pattern.
pub(crate) const MC_PATTERN_BYTES: usize = 2048;
/// Each `*`, `+`, `\[`, `\]`, `\{` and `\}` in the patterns of one mc grammar.
pub(crate) const MC_WILDCARDS: usize = 50_000;
/// Distinct scans whose results the code for one mc grammar must remember, on the stack.
pub(crate) const MC_MEMOS: usize = 1000;
/// Rules and groups in a TextMate grammar and those that it includes.
pub(crate) const TEXTMATE_RULES: usize = 60_000;
/// Entries in all its lists of rules, with groups and includes written out.
pub(crate) const TEXTMATE_LIST_ENTRIES: usize = 2_000_000;
/// Steps in all its regexes, counted as for `REGEXES_SIZE`, if code is generated for it.
pub(crate) const TEXTMATE_REGEXES_SIZE: usize = 4_000_000;
/// Scopes in all its distinct names.
pub(crate) const TEXTMATE_SCOPES: usize = 30_000;
/// Its injections. Each part of a selector between top-level commas is one.
pub(crate) const TEXTMATE_INJECTIONS: usize = 64;
/// Names and signs in one selector.
pub(crate) const SELECTOR_WORDS: usize = 400;
/// Names among which a mistyped one is sought, for a suggestion.
pub(crate) const SUGGESTED_AMONG: usize = 1000;
/// Bytes of generated code for one grammar.
pub(crate) const GENERATED_BYTES: usize = 16 << 20;
/// The most that `Builder::stack_depth` and `Builder::capture_bytes` accept.
pub(crate) const STATE_CAPACITY: usize = 255;
/// Files in one theme: its own, and those that it includes.
pub(crate) const THEME_FILES: usize = 16;
/// Selectors in one theme.
pub(crate) const THEME_SELECTORS: usize = 4000;
/// Bytes in one selector of a theme.
pub(crate) const THEME_SELECTOR_BYTES: usize = 2048;
/// Distinct outer parts of parent selectors in the themes of one generated grammar. Each is a bit of every open scope.
pub(crate) const THEME_PATHS: usize = 2048;
/// Entries in the table of what a generated grammar's scopes do in its themes.
pub(crate) const THEME_CHOICES: usize = 60_000;
/// Diagnostics kept for one grammar.
pub(crate) const DIAGNOSTICS: usize = 2000;
/// Bytes in one regex.
pub(crate) const REGEX_BYTES: usize = 32 << 10;
/// Groups and classes inside one another in a regex.
pub(crate) const REGEX_NESTING: usize = 50;
/// The `n` and `m` of a regex's `{n,m}`.
pub(crate) const REGEX_COUNT: usize = 1000;
/// Steps in one regex, with its counted groups written out.
pub(crate) const REGEX_SIZE: usize = 20_000;
/// Steps in all regexes of one grammar, with one more for every eight ranges of a class.
pub(crate) const REGEXES_SIZE: usize = 250_000;
/// Work spent on building the automata of one regex. Past it, the regex backtracks instead.
pub(crate) const AUTOMATON_WORK: usize = 400_000;
/// The same for all regexes of one grammar.
pub(crate) const AUTOMATA_WORK: usize = 3_000_000;
