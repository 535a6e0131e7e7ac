//! A user's crate in a folder of its own. All share one target folder, so the compiler is built once.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Project {
    name: &'static str,
    folder: PathBuf,
}

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

impl Project {
    /// It starts with a manifest, and a copy of `tests/grammars` in `my grammars`.
    pub fn new(name: &'static str) -> Self {
        let project = Self { name, folder: scratch().join(name) };
        if project.folder.exists() {
            fs::remove_dir_all(&project.folder).unwrap();
        }
        copy_folder(&Path::new(ROOT).join("tests/grammars"), &project.path("my grammars"));
        // The same versions, which Cargo has fetched already.
        fs::copy(Path::new(ROOT).join("Cargo.lock"), project.path("Cargo.lock")).unwrap();
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2024'\n\
             [workspace]\n\
             [dependencies]\nhighlight-runtime.path = '{ROOT}/highlight-runtime'\n\
             [build-dependencies]\ngrammar-compiler.path = '{ROOT}/grammar-compiler'\n\
             [profile.dev]\ndebug = false\nincremental = false\n"
        );
        project.write("Cargo.toml", &manifest);
        project
    }

    /// Gives it a build script that makes these calls on a `Builder`.
    pub fn builder(self, calls: &str) -> Self {
        self.write(
            "build.rs",
            &format!("fn main() {{ grammar_compiler::Builder::new(){calls}.compile().unwrap(); }}"),
        );
        self
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    pub fn edit(&self, file: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.path(file)).unwrap();
        assert!(text.contains(from), "no {from:?} in {file}");
        self.write(file, &text.replace(from, to));
    }

    /// The file that the latest run of the build script left for a grammar.
    pub fn generated(&self, grammar: &str) -> PathBuf {
        let builds = fs::read_dir(scratch().join("target/debug/build")).unwrap().map(Result::unwrap);
        let own = builds
            .filter(|build| build.file_name().to_string_lossy().starts_with(&format!("{}-", self.name)));
        let latest = own
            .max_by_key(|build| build.path().join("output").metadata().and_then(|data| data.modified()).ok());
        latest.unwrap().path().join(format!("out/rubricate/{grammar}.rs"))
    }

    #[track_caller]
    pub fn succeeds(&self, arguments: &[&str]) -> Printed {
        self.cargo(arguments, true)
    }

    #[track_caller]
    pub fn fails(&self, arguments: &[&str]) -> Printed {
        self.cargo(arguments, false)
    }

    #[track_caller]
    fn cargo(&self, arguments: &[&str], should_succeed: bool) -> Printed {
        let output = Command::new(env!("CARGO"))
            .args(arguments)
            .current_dir(&self.folder)
            .env("CARGO_TARGET_DIR", scratch().join("target"))
            .envs([
                ("CARGO_NET_OFFLINE", "true"),
                ("CARGO_TERM_COLOR", "never"),
                ("CARGO_TERM_QUIET", "false"),
            ])
            .output()
            .unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.success(), should_succeed, "cargo {arguments:?}\n{stdout}\n{stderr}");
        Printed { stdout, stderr }
    }
}

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("users")
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            // Not `fs::copy`, which may keep the time that Cargo goes by.
            fs::write(to.join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}
