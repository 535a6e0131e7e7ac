//! Compiles generated code into programs, with rustc alone. What has not changed is not compiled again.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, process, thread};

use crate::{Result, digest, list, project, read, write};

const RUNTIME: &str = "highlight_runtime";
const DRIVER: &str = "driver";

/// A folder with the runtime and a driver already compiled.
#[derive(Debug)]
pub struct ProgramBuilder {
    folder: PathBuf,
    flags: Vec<String>,
    /// The command that runs programs for another target.
    runner: Vec<String>,
    /// Holds the runtime and the driver. Its name changes whenever they or the flags do.
    libraries: PathBuf,
}

impl ProgramBuilder {
    /// Compiles the runtime with `flags`, and the folder `driver`, whose `mod.rs` has `Tokenizer` and `main`.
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
        let runtime = project().join("highlight-runtime/src");
        let version = run(Command::new(rustc()).arg("-V"))?;
        let stamp = digest((tree_digest(&runtime)?, tree_digest(driver)?, &flags, version));
        let builder =
            Self { libraries: folder.join(format!("libraries-{stamp:016x}")), folder, flags, runner };
        if builder.libraries.exists() {
            return Ok(builder);
        }

        // Several tests may get here at once. Each builds its own, and the first to finish is kept.
        let own = format!("{:016x}", digest((process::id(), thread::current().id())));
        let draft = builder.libraries.with_extension(own);
        fs::create_dir_all(&draft)?;
        let library = |name: &str, root: &Path| {
            let mut rustc = builder.rustc(root);
            rustc.args(["--crate-type=lib", "--crate-name", name, "--out-dir"]).arg(&draft);
            rustc
        };
        run(&mut library(RUNTIME, &runtime.join("lib.rs")))?;
        run(library(DRIVER, &driver.join("mod.rs")).args(["--extern", RUNTIME, "-L"]).arg(&draft))?;
        fs::rename(&draft, &builder.libraries).or_else(|_| fs::remove_dir_all(&draft))?;
        Ok(builder)
    }

    /// A builder of unoptimised programs with the [checking driver](crate::driver).
    pub fn for_checking(folder: &Path) -> Result<Self> {
        Self::new(folder, &project().join("checks/src/driver"), &[])
    }

    /// Builds a program from named modules of generated code, which must compile without a warning.
    pub fn build(&self, name: &str, modules: &[(String, String)]) -> Result<PathBuf> {
        self.build_with(name, modules, |module| format!("driver::Tokenizer::of::<{module}::Grammar>()"))
    }

    /// The same for TextMate modules, of which the [checking driver](crate::driver) runs more.
    pub fn build_textmate(&self, name: &str, modules: &[(String, String)]) -> Result<PathBuf> {
        self.build_with(name, modules, |module| {
            let parts = format!("&{module}::LANGUAGE, |text, visit| {module}::scopes(text, visit)");
            format!("driver::Tokenizer::of_textmate::<{module}::Grammar>({parts})")
        })
    }

    /// `tokenizer` gives the expression that hands a module to the driver.
    fn build_with(
        &self,
        name: &str,
        modules: &[(String, String)],
        tokenizer: fn(&str) -> String,
    ) -> Result<PathBuf> {
        let folder = self.folder.join(name);
        let program = folder.join("main").with_extension(env::consts::EXE_EXTENSION);
        let (stamp_file, stamp) = (folder.join("stamp"), digest((&self.libraries, modules)).to_string());
        if fs::read_to_string(&stamp_file).is_ok_and(|old| old == stamp) {
            return Ok(program);
        }
        write(&stamp_file, "")?;
        let mut source = "#![deny(warnings)]\n#![forbid(unsafe_code)]\n".to_owned();
        let mut tokenizers = String::new();
        for (module, code) in modules {
            write(&folder.join(module).with_extension("rs"), code)?;
            source += &format!("mod {module} {{ include!(\"{module}.rs\"); }}\n");
            tokenizers += &(tokenizer(module) + ", ");
        }
        write(&folder.join("main.rs"), format!("{source}fn main() {{ driver::main(&[{tokenizers}]); }}\n"))?;
        let mut rustc = self.rustc(&folder.join("main.rs"));
        rustc.args(["--extern", RUNTIME, "--extern", DRIVER, "-Cstrip=symbols", "-L"]).arg(&self.libraries);
        run(rustc.arg("-o").arg(&program))?;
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
        let mut command = Command::new(rustc());
        command
            .args(["--edition=2024", "-Ccodegen-units=1", "-Cembed-bitcode=no"])
            .args(&self.flags)
            .arg(root);
        command
    }
}

fn rustc() -> OsString {
    env::var_os("RUSTC").unwrap_or("rustc".into())
}

/// Changes when any file under `path` does.
fn tree_digest(path: &Path) -> Result<u64> {
    if path.is_file() {
        return Ok(digest((path.file_name(), read(path)?)));
    }
    Ok(digest(list(path)?.iter().map(|entry| tree_digest(entry)).collect::<Result<Vec<_>>>()?))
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
