//! The names of warnings and lints.

use std::fmt;

macro_rules! warnings {
    (
        tolerated { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }
        lints { $($(#[$lint_doc:meta])* $lint:ident = $lint_name:literal,)* }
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
        }

        impl Warning {
            /// Every warning and lint.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)* $(Self::$lint,)*];

            /// The name that diagnostics and the command use, such as `shadowed-rule`.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                    $(Self::$lint => $lint_name,)*
                }
            }

            pub(crate) const fn is_lint(self) -> bool {
                matches!(self, $(Self::$lint)|*)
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
