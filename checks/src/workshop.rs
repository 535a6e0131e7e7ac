//! Compiles generated code into programs, with rustc alone. What has not changed is not compiled again.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::{Result, digest, project, read, write};

/// A folder with the runtime and a driver already compiled.
#[derive(Debug)]
pub struct Workshop {
    folder: PathBuf,
    flags: Vec<String>,
    /// The command that runs programs for another target.
    runner: Vec<String>,
    /// Changes whenever the runtime, the driver or the flags do.
    stamp: u64,
}

impl Workshop {
    /// Compiles the runtime with `flags`, and `driver`, a crate with `Tokenizer::of::<G>()` and `main`.
    ///
    /// Programs are for the target that `CHECKS_TARGET` names, if it is set. They are then linked and run as
    /// Cargo's `CARGO_TARGET_<TRIPLE>_LINKER` and `CARGO_TARGET_<TRIPLE>_RUNNER` say.
    pub fn new(folder: &Path, driver: &Path, flags: &[&str]) -> Result<Self> {
        let mut flags: Vec<String> = flags.iter().map(|&flag| flag.to_owned()).collect();
        let (mut folder, mut runner) = (std::path::absolute(folder)?, Vec::new());
        if let Ok(target) = env::var("CHECKS_TARGET") {
            let setting = |name: &str| {
                let key = format!("CARGO_TARGET_{}_{name}", target.to_uppercase().replace('-', "_"));
                env::var(&key).map_err(|_| format!("CHECKS_TARGET is set, but {key} is not"))
            };
            flags.extend([format!("--target={target}"), format!("-Clinker={}", setting("LINKER")?)]);
            runner = setting("RUNNER")?.split_whitespace().map(str::to_owned).collect();
            folder.push(target);
        }
        fs::create_dir_all(&folder)?;
        let mut workshop = Self { folder, flags, runner, stamp: 0 };

        let runtime = project().join("highlight-runtime/src/lib.rs");
        run(workshop.rustc(&runtime).args(["--crate-type=lib", "--crate-name=highlight_runtime"]))?;
        // The driver's own work is optimised. Its generic part is compiled with the generated code.
        let arguments = ["--crate-type=lib", "--crate-name=driver", "-Copt-level=1", "-Cdebug-assertions"];
        run(workshop.rustc(driver).args(arguments).arg(workshop.library("highlight_runtime")))?;
        let built = ["libhighlight_runtime.rlib", "libdriver.rlib"].map(|name| workshop.folder.join(name));
        workshop.stamp = digest((read(&built[0])?, read(&built[1])?, &workshop.flags));
        Ok(workshop)
    }

    /// An unoptimised workshop with the [checking driver](crate::driver).
    pub fn for_checking(folder: &Path) -> Result<Self> {
        Self::new(folder, &project().join("checks/src/driver.rs"), &[])
    }

    /// Builds a program from named modules of generated code, which must compile without a warning.
    pub fn build(&self, name: &str, modules: &[(String, String)]) -> Result<PathBuf> {
        let folder = self.folder.join(name);
        let program = folder.join("main").with_extension(env::consts::EXE_EXTENSION);
        let (stamp_file, stamp) = (folder.join("stamp"), digest((self.stamp, modules)).to_string());
        if fs::read_to_string(&stamp_file).is_ok_and(|old| old == stamp) {
            return Ok(program);
        }
        write(&stamp_file, "")?;
        let mut source = "#![deny(warnings)]\n#![forbid(unsafe_code)]\n".to_owned();
        let mut tokenizers = String::new();
        for (module, code) in modules {
            write(&folder.join(module).with_extension("rs"), code)?;
            source += &format!("mod {module} {{ include!(\"{module}.rs\"); }}\n");
            tokenizers += &format!("driver::Tokenizer::of::<{module}::Grammar>(), ");
        }
        write(&folder.join("main.rs"), format!("{source}fn main() {{ driver::main(&[{tokenizers}]); }}\n"))?;
        let libraries = ["highlight_runtime", "driver"].map(|name| self.library(name));
        let mut rustc = self.rustc(&folder.join("main.rs"));
        run(rustc.current_dir(&folder).args(libraries).args(["-Cstrip=symbols", "-L"]).arg(&self.folder))?;
        write(&stamp_file, stamp)?;
        Ok(program)
    }

    /// The command that runs a program that was built here.
    pub fn command(&self, program: &Path) -> Command {
        let Some((runner, arguments)) = self.runner.split_first() else { return Command::new(program) };
        let mut command = Command::new(runner);
        command.args(arguments).arg(program);
        command
    }

    fn rustc(&self, root: &Path) -> Command {
        let mut command = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        command.current_dir(&self.folder).args(["--edition=2024", "-Ccodegen-units=1", "-Cembed-bitcode=no"]);
        command.args(&self.flags).arg(root);
        command
    }

    fn library(&self, name: &str) -> OsString {
        let mut flag = OsString::from(format!("--extern={name}="));
        flag.push(self.folder.join(format!("lib{name}.rlib")));
        flag
    }
}

/// Runs a command and gives its output. Fails with the start of its complaint unless it succeeds.
pub fn run(command: &mut Command) -> Result<String> {
    const SHOWN_LINES: usize = 30;
    let program = Path::new(command.get_program()).display().to_string();
    let output = command.output().map_err(|cause| format!("cannot run {program}: {cause}"))?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        let start: Vec<&str> = complaint.lines().take(SHOWN_LINES).collect();
        return Err(format!("{program} failed ({}):\n{}", output.status, start.join("\n")).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
