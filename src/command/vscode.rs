//! Where VS Code and VSCodium keep their extensions.

use std::env;
use std::path::PathBuf;

/// The folders of the user's own extensions, inside the home folder.
const IN_HOME: [&str; 7] = [
    ".vscode/extensions",
    ".vscode-oss/extensions",
    ".vscode-insiders/extensions",
    ".vscode-server/extensions",
    ".vscodium-server/extensions",
    ".var/app/com.visualstudio.code/data/vscode/extensions",
    ".var/app/com.vscodium.codium/data/codium/extensions",
];

/// The editor's own folder, inside one of the XDG data folders.
const IN_DATA: [&str; 4] = ["code", "codium", "vscodium", "code-insiders"];

/// The same where it is installed on its own.
const ELSEWHERE: [&str; 7] = [
    "/opt/visual-studio-code",
    "/opt/vscodium",
    "/opt/vscodium-bin",
    "/snap/code/current/usr/share/code",
    "/snap/codium/current/usr/share/codium",
    "/var/lib/flatpak/app/com.visualstudio.code/current/active/files/extra/vscode",
    "/var/lib/flatpak/app/com.vscodium.codium/current/active/files/share/codium",
];

/// The folders that may hold extensions. The user's come first, since they replace those built into the editor.
pub fn extension_folders(data_folders: &[PathBuf]) -> Vec<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let home = env::home_dir();
    let users = variable("VSCODE_EXTENSIONS").into_iter().chain(inside(&home, &IN_HOME));

    let windows = [variable("LOCALAPPDATA").map(|folder| folder.join("Programs")), variable("ProgramFiles")];
    let applications = [home.as_ref().map(|home| home.join("Applications")), Some("/Applications".into())];
    let editors = inside(data_folders, &IN_DATA)
        .chain(ELSEWHERE.map(PathBuf::from))
        .chain(inside(windows.iter().flatten(), &["Microsoft VS Code", "VSCodium"]))
        .map(|editor| editor.join("resources/app/extensions"));
    let on_macos = inside(applications.iter().flatten(), &["Visual Studio Code.app", "VSCodium.app"])
        .map(|editor| editor.join("Contents/Resources/app/extensions"));
    // Arch Linux's build has no `resources/app`.
    users.chain(editors).chain(on_macos).chain(["/usr/lib/code/extensions".into()]).collect()
}

fn inside<'a>(
    folders: impl IntoIterator<Item = &'a PathBuf>,
    paths: &[&str],
) -> impl Iterator<Item = PathBuf> {
    folders.into_iter().flat_map(move |folder| paths.iter().map(move |path| folder.join(path)))
}
