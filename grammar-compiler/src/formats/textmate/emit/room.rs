//! How much memory a grammar's scanner needs. It has no heap, so each of its stacks is sized here.

use highlight_runtime::support::textmate::MOST_NESTING;
use proc_macro2::TokenStream;
use quote::quote;

use super::merge::Merged;
use crate::emit::literal;
use crate::formats::textmate::outline;
use crate::formats::textmate::syntax::{Delimiter, Rule, Syntax};

/// Real texts nest three captures with patterns. There is room for this many of the grammar's largest.
const LARGEST_NESTING: usize = 4;
/// Real regexes have a few named groups inside one another. There is room for this many in each waiting match.
const OPEN_GROUPS: usize = 6;

pub(super) struct Room {
    /// How many frames can be open above the root's.
    pub(super) open_frames: usize,
    pub(super) kept_bytes: usize,
    layers: usize,
    waiting_scans: usize,
    /// How many groups one attempt may write.
    most_groups: usize,
    groups: usize,
    path_words: usize,
}

impl Room {
    pub(super) fn new(syntax: &Syntax, merged: &Merged, most_groups: usize, path_bits: usize) -> Self {
        let rules = || merged.rules.iter().map(|&id| &syntax.rules[id]);
        let delimiters = || rules().flat_map(Rule::delimiters);
        let has_patterns =
            |delimiter: &&Delimiter| delimiter.captures.iter().any(|capture| capture.list.is_some());
        let waiting_scans = if delimiters().any(|each| has_patterns(&each)) { MOST_NESTING } else { 0 };
        let group_count = |delimiter| syntax.regex(delimiter).map_or(0, |regex| regex.group_count() + 1);
        let waiting_groups =
            delimiters().filter(has_patterns).map(group_count).max().unwrap_or(0).min(most_groups);

        let open_frames = outline::depth(syntax).unwrap_or(syntax.most_frames);
        let has_two_names = |rule: &Rule| {
            rule.name.is_some() && rule.body.as_ref().is_some_and(|body| body.content_name.is_some())
        };
        let names_per_frame = if waiting_scans > 0 || rules().any(has_two_names) { 2 } else { 1 };
        let most_captures = delimiters().map(|delimiter| delimiter.captures.len()).max().unwrap_or(0);
        // The root's name, those of the frames and of one that is refused, and those of each match with its groups.
        let layers =
            1 + names_per_frame * (open_frames + 1) + 1 + most_captures + waiting_scans * (1 + OPEN_GROUPS);

        let keeps_text = rules().any(|rule| !syntax.kept_groups(rule).is_empty());
        Self {
            open_frames,
            kept_bytes: if keeps_text { syntax.most_kept_bytes } else { 0 },
            layers,
            waiting_scans,
            most_groups,
            groups: most_groups + LARGEST_NESTING * waiting_groups,
            path_words: path_bits.div_ceil(32),
        }
    }

    /// The sizes, as items of `impl Syntax`.
    pub(super) fn types(&self) -> TokenStream {
        let frames = literal::number(self.open_frames + 2);
        let [layers, scans, groups, most_groups, kept, paths] = [
            self.layers,
            self.waiting_scans,
            self.groups,
            self.most_groups,
            self.kept_bytes,
            self.path_words,
        ]
        .map(literal::number);
        quote! {
            type Frames<T: Copy> = [T; #frames];
            type Layers<T: Copy> = [T; #layers];
            type Scans<T: Copy> = [T; #scans];
            type Groups = [Option<(usize, usize)>; #groups];
            type Kept = [u8; #kept];
            type Paths = [u32; #paths];
            const MOST_GROUPS: usize = #most_groups;
        }
    }
}
