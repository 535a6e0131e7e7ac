//! `rubricate man` and `rubricate completions`, both made from the definition of the command line.

use std::io::{self, Write};

use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::Cli;
use crate::failure::Result;

const LAST_SECTIONS: &str = r".SH ENVIRONMENT
.TP
.B RUBRICATE_PATH
Folders of grammars, separated as in PATH.
.TP
.B RUBRICATE_THEME
The theme's name or file, unless \-\-theme is given.
.TP
.B RUBRICATE_PREFER_EDITOR
If it is 1, acts as \-\-prefer\-editor.
.TP
.B VSCODE_EXTENSIONS
A further folder of VS Code's extensions.
.TP
.B PAGER
The pager, in place of less. If it is empty, nothing is paged.
.TP
.BR NO_COLOR , \ CLICOLOR_FORCE
Turn colour off or on, unless \-\-color is given.
.TP
.BR COLORTERM , \ TERM
Tell how many colours the terminal has.
.TP
.BR XDG_DATA_HOME , \ XDG_DATA_DIRS
Hold VS Code's own extensions, jedit/modes and mc/syntax, if those editors are installed.
.SH EXIT STATUS
0 on success, and after warnings alone.
1 if a file cannot be read, a language is unknown, a grammar has an error, or generated code or a snapshot is stale.
2 if the arguments are wrong.
";

/// One page that covers every subcommand.
pub fn page() -> Result {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    writeln!(page, ".SH DESCRIPTION\n{}", command.get_after_help().unwrap_or_default())?;
    man.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands() {
        writeln!(
            page,
            ".SS {}\n{}.\n.PP",
            subcommand.get_name(),
            subcommand.get_about().unwrap_or_default()
        )?;
        if subcommand.get_name() != "highlight" {
            let (man, mut sections) = (Man::new(subcommand.clone()), Vec::new());
            man.render_synopsis_section(&mut sections)?;
            man.render_options_section(&mut sections)?;
            let sections = String::from_utf8_lossy(&sections);
            sections
                .lines()
                .filter(|line| !line.starts_with(".SH"))
                .try_for_each(|line| writeln!(page, "{line}"))?;
        }
    }
    page.extend(LAST_SECTIONS.bytes());
    Ok(io::stdout().write_all(&page)?)
}

pub fn completions(shell: Shell) -> Result {
    let with_languages = |command: clap::Command| {
        command.mut_args(|arg| match arg.get_id().as_str() {
            "language" => {
                arg.value_parser(PossibleValuesParser::new(rubricate::LANGUAGES.iter().map(|it| it.name())))
            }
            _ => arg,
        })
    };
    let mut command = with_languages(Cli::command()).mut_subcommands(with_languages);
    // `generate` panics if it cannot write, so it must not see a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "rubricate", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
