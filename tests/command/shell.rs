//! A scratch folder with the test grammars in it, on a machine that seems to have no editor installed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

pub struct Shell {
    folder: TempDir,
    variables: Vec<(&'static str, &'static str)>,
}

impl Shell {
    pub fn new() -> Self {
        let shell = Self { folder: TempDir::new().unwrap(), variables: Vec::new() };
        for file in ["calc.xml", "calc.syntax", "calc.syn", "imports/comments.xml"] {
            shell.write(file, fs::read(Path::new("tests/grammars").join(file)).unwrap());
        }
        shell
    }

    pub fn export(&mut self, variable: &'static str, value: &'static str) {
        self.variables.push((variable, value));
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// The arguments are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_rubricate"));
        command.args(arguments.split_whitespace());
        command
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).stdin(Stdio::null()).env_clear();
        command.env("HOME", self.path("home")).env("XDG_DATA_DIRS", self.path("share"));
        command.envs(self.variables.iter().copied());
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// The standard output of a command that succeeds and has nothing else to say.
    #[track_caller]
    pub fn prints(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The standard error of a command that exits with `status`.
    #[track_caller]
    pub fn says(&self, status: i32, arguments: &str) -> String {
        let output = self.run(arguments);
        assert_eq!(output.status.code(), Some(status), "{arguments}: {output:?}");
        String::from_utf8(output.stderr).unwrap()
    }
}

/// A `PATH` on which scripts find the command that is being tested.
#[cfg(unix)]
pub fn path_with_command() -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_rubricate")).parent().unwrap();
    format!("{}:{}", programs.display(), std::env::var("PATH").unwrap())
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// `<span class="hl-KIND">TEXT</span>`
pub fn span(kind: &str, text: &str) -> String {
    format!(r#"<span class="hl-{kind}">{text}</span>"#)
}
