//! The PortMaster zip: its own script starts the ARM program, against a mock of the firmware.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use serde_json::Value;

use crate::desktop::{Desktop, wait_until};
use crate::session::Session;
use crate::{assert_holds_the_notices, keep, package, printed, work};

/// Each part of the firmware notes that it was called.
const CONTROL: &str = r#"
note() { echo "$*" >>"$HOME/calls"; }
directory=${HOME#/}/roms CFW_NAME=mock DEVICE_ARCH=aarch64 ESUDO= GPTOKEYB="note gptokeyb"
get_controls() { sdl_controllerconfig="0300,Mock pad,a:b1"; }
pm_platform_helper() { note helper "${1#$HOME}"; }
pm_finish() { note finish; }
"#;

/// From the menu to the panel's `Menu`, and from there to `Games`.
const TO_THE_SHELF: &str = "pad dpright dpleft a";
/// Up from the top of the menu leads to its end.
const QUIT: &str = "pad start dpup a";

/// Installs the port as PortMaster does, and gives its folder.
fn install(desktop: &Desktop) -> PathBuf {
    let control = desktop.folder().join(".local/share/PortMaster");
    let ports = desktop.folder().join("roms/ports");
    fs::create_dir_all(&control).unwrap();
    fs::create_dir_all(&ports).unwrap();
    fs::write(control.join("control.txt"), CONTROL).unwrap();
    fs::write(control.join("mod_mock.txt"), "note mod").unwrap();
    printed(desktop.command("unzip").arg(package("pithead.zip")).arg("-d").arg(&ports));
    ports
}

/// Puts QEMU before the program, and a script in the controller's place.
fn emulate(program: PathBuf) {
    fs::rename(&program, program.with_extension("real")).unwrap();
    let lines = [
        "#!/bin/sh",
        r#"echo "config $SDL_GAMECONTROLLERCONFIG" >>"$HOME/calls""#,
        &format!(r#"exec '{}' pithead.real "$@" --seed 1 --script - --show"#, work("run/qemu")),
    ];
    fs::write(&program, lines.join("\n")).unwrap();
}

#[test]
fn the_zip_has_what_portmaster_looks_for() {
    let desktop = Desktop::bare(64, 64);
    let ports = install(&desktop);
    let port: Value = serde_json::from_slice(&fs::read(ports.join("port.json")).unwrap()).unwrap();
    assert_eq!(
        (&port["name"], &port["attr"]["min_glibc"]),
        (&"pithead.zip".into(), &"2.30".into())
    );
    let items = port["items"].as_array().unwrap().iter().map(|item| item.as_str().unwrap());
    for name in items.chain(["README.md", "gameinfo.xml", "pithead/screenshot.png"]) {
        assert!(ports.join(name).exists(), "{name}");
    }
    assert_eq!(image::image_dimensions(ports.join("screenshot.png")).unwrap(), (640, 480));
    let program = fs::metadata(ports.join("pithead/pithead.aarch64")).unwrap();
    assert_eq!(program.permissions().mode() & 0o777, 0o755);
    assert_holds_the_notices(ports.join("pithead/licenses/NOTICES.txt"));
}

/// Presses the buttons in turn, over and over, until the game has ended.
fn play_out(game: &mut Session, buttons: &[&str]) {
    const MOST_TURNS: usize = 200;
    let has_ended = |buttons| {
        let state = game.play(&format!("pad {buttons}"));
        matches!(state["status"].as_str(), Some("won" | "lost" | "over"))
    };
    assert!(buttons.iter().cycle().take(MOST_TURNS).any(has_ended));
}

fn play_by_controller(width: u32, height: u32) {
    let desktop = Desktop::new(width, height);
    let ports = install(&desktop);
    emulate(ports.join("pithead/pithead.aarch64"));
    // A handheld has no pointer, and this one would choose the machine under it.
    desktop.run("xdotool mousemove 0 0");
    let mut game = Session::start(desktop.command("bash").arg(ports.join("Pithead.sh")));
    let geometry = format!("xdotool getwindowgeometry {}", desktop.find("Pithead"));
    wait_until(|| desktop.run(&geometry), |it| it.ends_with(&format!(" {width}x{height}")));
    let look = |game: &mut Session, name: &str| {
        game.play("wait 700");
        let picture = desktop.photograph();
        let middle = |x| picture[(x, height / 2)];
        assert!((1..width).any(|x| middle(x) != middle(0)), "{name} is blank");
        keep(&picture, &format!("portmaster-{width}x{height}-{name}"));
    };
    // A script has a panel and a case only once it has named its display.
    game.play(&format!("display {width} {height}"));
    look(&mut game, "shelf");

    assert_eq!(game.play("pad a")["screen"], "minefield");
    play_out(&mut game, &["a dpright", "a dpdown", "a dpleft", "a dpup dpup"]);
    look(&mut game, "minefield");
    assert_eq!(game.play("pad start")["overlay"], true);
    look(&mut game, "menu");
    assert_eq!(game.play(TO_THE_SHELF)["screen"], "shelf");

    let opening = game.play("pad dpright a");
    assert_eq!(opening["screen"], "mancala");
    assert_ne!(game.play("pad a\nsettle")["position"], opening["position"]);
    look(&mut game, "mancala");
    assert_eq!(game.play("pad b")["screen"], "shelf");

    assert_eq!(game.play("pad dpright a a")["screen"], "device-mines");
    play_out(&mut game, &["a dpright", "a dpright dpdown"]);
    look(&mut game, "handheld");

    game.play("pad b b");
    game.tell(QUIT);
    game.expect_end();

    let calls = fs::read_to_string(desktop.folder().join("calls")).unwrap();
    // This one runs in the background, so it has no place in the order.
    let (background, calls): (Vec<_>, Vec<_>) =
        calls.lines().partition(|it| it.starts_with("gptokeyb"));
    assert_eq!(background, ["gptokeyb pithead.aarch64"]);
    let helper = "helper /roms/ports/pithead/pithead.aarch64";
    assert_eq!(calls, ["mod", helper, "config 0300,Mock pad,a:b1", "finish"]);
    assert!(ports.join("pithead/data/saved").read_dir().unwrap().next().is_some());
}

#[test]
fn a_controller_alone_plays_at_640x480() {
    play_by_controller(640, 480);
}

#[test]
fn a_controller_alone_plays_at_480x320() {
    play_by_controller(480, 320);
}

#[test]
fn a_controller_alone_plays_at_720x720() {
    play_by_controller(720, 720);
}
