//! The line in a generated file's header that records the options, as the flags of `rubricate generate`.
//!
//! It has the options that change the code. Search folders are left out, since they differ between machines.

use crate::model::{GrammarInfo, Optimize, Options};

const LABEL: &str = "Options: ";

pub(super) fn header_line(grammar: &GrammarInfo) -> String {
    let (options, defaults) = (&grammar.options, Options::default());
    let goal = match options.optimize.unwrap_or_default() {
        Optimize::Speed => "speed",
        Optimize::Size => "size",
        Optimize::Off => "off",
    };
    let mut flags = vec![flag("name", &grammar.name), flag("optimize", goal)];
    if options.stack_depth != defaults.stack_depth {
        flags.push(flag("stack-depth", &options.stack_depth.to_string()));
    }
    flags.extend(options.capture_bytes.map(|bytes| flag("capture-bytes", &bytes.to_string())));
    let injected = options.injections.iter().filter_map(|path| path.file_name());
    flags.extend(injected.map(|file| flag("inject", &file.to_string_lossy())));
    flags.extend(
        options
            .followed_scopes
            .iter()
            .map(|scopes| flag("follow", &scopes.iter().map(String::as_str).collect::<Vec<_>>().join(","))),
    );
    let themes = options.themes.iter().filter_map(|(_, path)| path.file_name());
    flags.extend(themes.map(|file| flag("theme", &file.to_string_lossy())));
    flags.extend(options.ascii_only.then(|| "--ascii-only".to_owned()));
    if let Some(own) = options.by_grammar.get(&grammar.name) {
        flags.extend(own.kinds.iter().map(|(style, kind)| flag("kind", &format!("{style}={kind}"))));
        let lists = [
            ("alias", &own.aliases),
            ("file-glob", &own.file_globs),
            ("first-line-glob", &own.first_line_globs),
        ];
        for (name, values) in lists {
            flags.extend(values.iter().map(|value| flag(name, value)));
        }
    }
    format!("{LABEL}{}", flags.join(" "))
}

/// The flags in the header of a generated file. Those of format 1 have none.
pub(crate) fn in_header(code: &str) -> Option<String> {
    let header = code.lines().map_while(|line| line.strip_prefix("//")).map(str::trim);
    // A long line goes on in the next comments, up to an empty one.
    let lines = header.skip_while(|line| !line.starts_with(LABEL)).take_while(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join(" ").strip_prefix(LABEL).map(str::to_owned)
}

/// The value is quoted for a shell if it needs that.
fn flag(name: &str, value: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "+-./=_".contains(character);
    if !value.is_empty() && value.chars().all(is_plain) {
        format!("--{name} {value}")
    } else {
        format!("--{name} '{}'", value.replace('\'', r"'\''"))
    }
}
