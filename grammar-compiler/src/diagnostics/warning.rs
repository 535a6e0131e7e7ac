//! The names of warnings and lints.

use std::fmt;

macro_rules! warnings {
    (
        tolerated { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }
        lints { $($(#[$lint_doc:meta])* $lint:ident = $lint_name:literal,)* }
        advice { $($(#[$advice_doc:meta])* $advice:ident = $advice_name:literal,)* }
    ) => {
        /// A kind of warning, for [`Builder::allow`](crate::Builder::allow) and
        /// [`Builder::deny`](crate::Builder::deny).
        ///
        /// Some are faults that the editor tolerates. The others are lints: legal rules that do not do what
        /// their author can have meant. Neither changes the colours, which stay the editor's.
        #[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
        #[non_exhaustive]
        pub enum Warning {
            $($(#[$doc])* $variant,)*
            $($(#[$lint_doc])* $lint,)*
            $($(#[$advice_doc])* $advice,)*
        }

        impl Warning {
            /// Every warning and lint.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)* $(Self::$lint,)* $(Self::$advice,)*];

            /// The name that diagnostics and the command use, such as `shadowed-rule`.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                    $(Self::$lint => $lint_name,)*
                    $(Self::$advice => $advice_name,)*
                }
            }

            pub(crate) const fn is_lint(self) -> bool {
                matches!(self, $(Self::$lint)|*) || self.is_advice()
            }

            /// Whether this is a lint that [`Builder::deny_warnings`](crate::Builder::deny_warnings) leaves a
            /// warning. It fails a build only if it is [denied](crate::Builder::deny) by name, so a new lint
            /// of this sort breaks no build that passed.
            #[must_use]
            pub const fn is_advice(self) -> bool {
                matches!(self, $(Self::$advice)|*)
            }
        }
    };
}

warnings! {
    tolerated {
        /// jEdit: an element that means nothing where it stands.
        UnknownElement = "unknown-element",
        /// jEdit: an attribute that its element does not have. mc: a text attribute that mc does not know.
        UnknownAttribute = "unknown-attribute",
        /// jEdit: a style name that jEdit does not know.
        UnknownStyle = "unknown-style",
        /// jEdit: a delegate that names no rule set.
        UndefinedDelegate = "undefined-delegate",
        /// jEdit and TextMate: a regex that the editor rejects, so that it never matches.
        InvalidRegex = "invalid-regex",
        /// jEdit: a rule, END or keyword with no text, which is dropped.
        EmptyRule = "empty-rule",

        /// mc: a colour name that mc does not know.
        UnknownColor = "unknown-color",
        /// mc: a pattern that can read beyond the first byte of the next line.
        ReadsPastLine = "reads-past-line",

        /// TextPad: a `[Syntax]` key that TextPad does not have.
        UnknownKey = "unknown-key",
        /// TextPad: a section that TextPad does not have.
        UnknownSection = "unknown-section",
        /// A line that is skipped.
        IgnoredLine = "ignored-line",
        /// A value that is ignored, or read in a way that its author cannot have meant.
        IgnoredValue = "ignored-value",
        /// A no-break space where a blank was probably meant.
        NoBreakSpace = "no-break-space",

        /// TextMate: an include that finds nothing, which can drop the rule around it.
        MissingInclude = "missing-include",
        /// TextMate: includes that make the grammar many times larger.
        LargeIncludes = "large-includes",
    }
    lints {
        /// A rule that can never fire, as when an earlier one always beats it.
        ShadowedRule = "shadowed-rule",
        /// A keyword that can never match.
        DeadKeyword = "dead-keyword",
        /// A keyword that is listed twice.
        DuplicateKeyword = "duplicate-keyword",
        /// A rule set or context that nothing leads to.
        UnreachableSet = "unreachable-set",
        /// A pattern that matches empty text.
        EmptyMatch = "empty-match",
        /// A pattern that is quadratic in the editor, or that needs the work budget.
        SlowPattern = "slow-pattern",
        /// Spans that can nest without limit, so that deep text meets the stack bound.
        UnboundedNesting = "unbounded-nesting",
    }
    advice {
        /// jEdit: an imported rule that never fires in a set, because a shorter rule there is tried first.
        ShadowedImport = "shadowed-import",
        /// jEdit: a `DIGIT_RE` that no word can match, or in a set without `HIGHLIGHT_DIGITS`.
        DeadDigitRe = "dead-digit-re",
        /// jEdit: an `ESCAPE` on a span with a `DELEGATE`, which has no effect on the span's first line.
        DelegatedEscape = "delegated-escape",
        /// jEdit: a regex that begins with `^`, `\b` or a look-behind, which cannot see the text before it.
        BlindAnchor = "blind-anchor",
        /// jEdit: regex syntax in a rule that matches plain text.
        RegexInLiteral = "regex-in-literal",
        /// jEdit: a blank at either end of a rule's text, which must then match too.
        StrayBlank = "stray-blank",
        /// jEdit: a property whose name is nearly that of a known one.
        MisspeltProperty = "misspelt-property",
        /// jEdit: a keyword with punctuation, such as `-`, that thereby becomes part of every word.
        WordJoiningKeyword = "word-joining-keyword",
    }
}

impl Warning {
    /// The warning that has this [name](Self::name).
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|warning| warning.name() == name)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
