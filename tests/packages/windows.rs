//! The Windows zip, under Wine.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::desktop::{Desktop, wait_until};
use crate::session::Session;
use crate::{VERSION, assert_holds_the_notices, keep, printed, work};

const PROGRAM: &str = "unpacked/windows-x86_64/pithead.exe";

/// Wine keeps to the display that it started on, so it is ended before a test's and after it.
struct Wine(Desktop);

impl Wine {
    fn new() -> Self {
        Self::end();
        Self(Desktop::new(800, 600))
    }

    fn end() {
        for flag in ["--kill", "--wait"] {
            Command::new(work("run/wineserver")).arg(flag).status().unwrap();
        }
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        Self::end();
    }
}

#[test]
fn it_is_one_desktop_program_with_an_icon() {
    let headers = printed(Command::new("x86_64-w64-mingw32-objdump").args(["-p", &work(PROGRAM)]));
    assert!(headers.contains("(Windows GUI)"));
    let libraries: Vec<_> =
        headers.lines().filter_map(|it| it.strip_prefix("\tDLL Name: ")).collect();
    let is_from_mingw = |name: &&str| name.starts_with("lib") || name.starts_with("SDL");
    assert!(!libraries.is_empty() && !libraries.iter().any(is_from_mingw), "{libraries:?}");
    let resources = printed(Command::new("wrestool").args(["--list", &work(PROGRAM)]));
    assert!(resources.contains("type=group_icon"), "{resources}");
    assert_holds_the_notices(work("unpacked/windows-x86_64/NOTICES.txt"));
}

#[test]
fn a_command_prints_in_the_terminal_or_where_the_shell_sends_it() {
    let Wine(desktop) = &Wine::new();
    fs::copy(work(PROGRAM), desktop.folder().join("pithead.exe")).unwrap();
    let batch = "@pithead --version\r\n@pithead licences >notices\r\n";
    fs::write(desktop.folder().join("commands.bat"), batch).unwrap();
    // `script` gives it a terminal, which Wine makes into a console.
    let shell = format!("stty cols 80 rows 25; '{}' cmd /c commands.bat", work("run/wine"));
    let terminal = printed(desktop.command("script").args(["-qec", &shell, "/dev/null"]));
    assert!(terminal.contains(VERSION) && !terminal.contains("VileR"), "{terminal}");
    assert_holds_the_notices(desktop.folder().join("notices"));
}

#[test]
fn a_program_gets_its_keys_and_starts_again_when_it_is_rebuilt() {
    let Wine(desktop) = &Wine::new();
    let build = |colour: &str| {
        let source = include_str!("../../examples/demo.c").replace("0xFD20", colour);
        fs::write(desktop.folder().join("demo.c"), source).unwrap();
        let headers = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/preview");
        desktop
            .run(&format!("x86_64-w64-mingw32-gcc -Wall -Werror -I {headers} demo.c -o demo.exe"));
    };
    build("0xFD20");
    let mut command = desktop.command(&work("run/windows-x86_64"));
    let mut viewer = Session::start(command.args("device run --script - demo.exe".split(' ')));
    let state = viewer.play("wait-frame\nkey Right\nwait-frame\nmove 135 65");
    assert_eq!(state["pixel"], json!([135, 65, 0xfd20]));
    build("0x07E0");
    viewer.tell("move 115 65");
    viewer.expect("pixel", json!([115, 65, 0x07e0]));
}

#[test]
fn minefield_is_shown_to_the_pixel_and_won_by_mouse_in_a_window() {
    let Wine(desktop) = &Wine::new();
    let args = "minefield --scale 1 --data-dir data --script - --show";
    let mut command = desktop.command(&work("run/windows-x86_64"));
    let mut game = Session::start(command.args(args.split_whitespace()));
    let window = desktop.find("Pithead");
    let point = |x, y| desktop.run(&format!("xdotool mousemove --window {window} {x} {y}"));
    game.play("deal 0,7 1,7 2,7 3,7 4,7 5,7 6,7 7,7 0,6 1,6\nwait 500");

    point(310, 350);
    desktop.run("xdotool click 3");
    game.expect("mines_left", 9);
    point(310, 250);
    desktop.run("xdotool click 1");
    game.expect("status", "won");
    game.play("wait 1000");
    keep(&desktop.photograph(), "wine");

    desktop.keys("F2");
    game.expect("status", "ready");
    point(100, 400);
    let info = desktop.run(&format!("xwininfo -id {window}"));
    let [x, y] = ["X:", "Y:"].map(|axis| {
        let (_, rest) = info.split_once(&format!("Absolute upper-left {axis}")).unwrap();
        rest.split_whitespace().next().unwrap().parse().unwrap()
    });
    let shows_the_shot = || {
        game.play("shot shot.png");
        let shot = image::open(desktop.folder().join("shot.png")).unwrap().into_rgb8();
        let (display, (w, h)) = (desktop.photograph(), shot.dimensions());
        image::imageops::crop_imm(&display, x, y, w, h).to_image() == shot
    };
    wait_until(shows_the_shot, |&same| same);

    desktop.run(&format!("wmctrl -ic {window}"));
    game.expect_end();
    assert_eq!(desktop.ask_pithead("records --json")["mines"][0]["won"], 1);
}
