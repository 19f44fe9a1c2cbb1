//! The tarballs and the Debian packages.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::desktop::Desktop;
use crate::{VERSION, assert_holds_the_notices, package, printed, work};

const OLDEST_GLIBC: u32 = 30;
const WIN: &str =
    "deal 0,6 1,6 2,6 3,6 4,6 5,6 6,6 7,6 8,6 9,6\nkey Space\nstate\nkey Escape Escape\n";
const PLAY: &str = "device mines --level easy --script";

/// Makes a Debian of the package and what it asks for, and nothing else that a game could lean on.
fn debian_with(architecture: &str, variant: &str) -> Command {
    let deb = package(&format!("pithead_{VERSION}_{architecture}.deb"));
    let mut command = Command::new("mmdebstrap");
    command.args([format!("--arch={architecture}"), format!("--variant={variant}")]);
    // apt looks for the package under the same path inside the new root.
    command.arg(r#"--setup-hook=install -D "$DEB" "$1$DEB""#).env("DEB", &deb);
    command.arg("--include").arg(deb).arg("bookworm");
    command
}

#[test]
fn the_tarballs_need_only_sdl_and_an_old_glibc() {
    for system in ["linux-x86_64", "linux-aarch64"] {
        let folder = work(&format!("unpacked/{system}"));
        assert_holds_the_notices(format!("{folder}/share/doc/pithead/NOTICES.txt"));
        let program = format!("{folder}/bin/pithead");
        let needs =
            printed(Command::new("readelf").args(["--dynamic", "--version-info", &program]));
        let versions = needs.split("Name: GLIBC_2.").skip(1);
        let newest = versions.map(|rest| rest.split(['.', ' ']).next()?.parse::<u32>().ok()).max();
        assert!(
            newest.flatten().is_some_and(|minor| minor <= OLDEST_GLIBC),
            "{system}: {newest:?}"
        );
        for library in needs.split("Shared library: [").skip(1) {
            let allowed = ["libSDL2-2.0.", "libc.", "libm.", "libdl.", "libpthread.", "ld-linux"];
            assert!(allowed.iter().any(|name| library.starts_with(name)), "{system}: {library}");
        }
    }
}

#[test]
fn a_clean_debian_installs_the_package_and_wins_a_game_in_a_window() {
    let desktop = Desktop::new(800, 600);
    let display = printed(desktop.command("printenv").arg("DISPLAY"));
    fs::write(desktop.folder().join("script"), WIN).unwrap();
    let hooks = [
        "copy-in script /".to_owned(),
        format!(
            "chroot \"$1\" sh -c 'DISPLAY={} pithead {PLAY} script --show >state'",
            display.trim()
        ),
        "copy-out /state /usr/share/doc/pithead/copyright .".to_owned(),
    ];
    let mut debian = debian_with("amd64", "essential");
    debian.args(hooks.map(|hook| format!("--customize-hook={hook}")));
    printed(debian.arg("/dev/null").current_dir(desktop.folder()));
    let state = fs::read_to_string(desktop.folder().join("state")).unwrap();
    assert!(state.contains(r#""status":"won""#), "{state}");
    assert_holds_the_notices(desktop.folder().join("copyright"));
}

/// Configuring it would need the kernel set up to run ARM programs, so it is only unpacked.
#[test]
fn the_arm_package_brings_all_that_it_needs_to_play() {
    let root = TempDir::new().unwrap();
    let run = |command: &mut Command| printed(command.current_dir(root.path()));
    run(debian_with("arm64", "extract").arg("root.tar"));
    run(Command::new("tar").args(["-xf", "root.tar", "--exclude=./dev"]));
    fs::write(root.path().join("script"), WIN).unwrap();
    let args = format!("-L . usr/bin/pithead {PLAY} script");
    let state = run(Command::new("qemu-aarch64").args(args.split_whitespace()));
    assert!(state.contains(r#""status":"won""#), "{state}");
    assert_holds_the_notices(root.path().join("usr/share/doc/pithead/copyright"));
}
