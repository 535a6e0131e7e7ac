//! Which names, file names and first lines select a grammar.
//!
//! jEdit's globs and mc's regexes both become lists of globs that have no alternatives. The runtime matches those
//! with a few hundred bytes of code and no regex engine.

mod catalog;
mod extensions;
mod index;
mod pattern;
mod themes;

use std::collections::HashSet;
use std::path::Path;

pub use catalog::{Catalog, Entry};
pub use extensions::Extensions;
use pattern::Pattern;
pub use themes::ThemeEntry;

use crate::diagnostics::Problem;
use crate::diagnostics::Warning;
use crate::formats::Format;
use crate::model::Compilation;

/// Adds to `compilation.about` what the Builder and the index beside the grammar say.
pub(crate) fn describe(name: &str, path: &Path, format: Format, compilation: &mut Compilation) {
    let own = compilation.options.by_grammar.get(name).cloned().unwrap_or_default();
    compilation.about.aliases.extend(own.aliases);
    let mut add = |globs: Vec<String>| {
        let each = globs.into_iter().map(|glob| {
            Pattern::Jedit(glob.clone()).globs().unwrap_or_else(|cause| {
                compilation
                    .report(Problem::error(format!("`{name}` cannot have the glob `{glob}`: {cause}")));
                Vec::new()
            })
        });
        each.flatten().collect()
    };
    (compilation.about.file_globs, compilation.about.first_line_globs) =
        (add(own.file_globs), add(own.first_line_globs));

    if let Some(index) = path.parent().and_then(|folder| index::path(folder, format)) {
        add_listings(&index, path, format, compilation);
    }

    let about = &mut compilation.about;
    about.aliases.retain(|alias| !alias.eq_ignore_ascii_case(name));
    for texts in [&mut about.aliases, &mut about.file_globs, &mut about.first_line_globs] {
        let mut seen = HashSet::new();
        texts.retain(|text| seen.insert(text.clone()));
    }
}

/// The grammar works without its index, so a fault there is only a warning.
fn add_listings(index: &Path, grammar: &Path, format: Format, compilation: &mut Compilation) {
    let ignored = |what: String, cause: String| {
        Problem::warning(Warning::IgnoredValue, format!("{what}`{}` is ignored: {cause}", index.display()))
            .help("give the grammar's files with `file_glob` and `first_line_glob`")
    };
    let listings = match index::read(index, format, compilation.files) {
        Ok(listings) => listings,
        Err(cause) => return compilation.report(ignored(String::new(), cause)),
    };
    for listing in listings.into_iter().filter(|listing| listing.path == grammar) {
        let [file_globs, first_line_globs] = [listing.file_names, listing.first_lines].map(|pattern| {
            let Some(pattern) = pattern else { return Vec::new() };
            pattern.globs().unwrap_or_else(|cause| {
                compilation.report(ignored(format!("the pattern `{}` in ", pattern.source()), cause));
                Vec::new()
            })
        });
        compilation.about.aliases.push(listing.name);
        compilation.about.file_globs.extend(file_globs);
        compilation.about.first_line_globs.extend(first_line_globs);
    }
}
