//! A kiosk against visitors, a window manager and systemd.

use std::fs;
use std::os::unix::net::UnixDatagram;
use std::process::Command;
use std::time::Duration;

use crate::desktop::{Desktop, Process, wait_until};
use crate::game::Game;

const KIOSK: &str = "device mines --kiosk --idle 3600";

fn expect_fullscreen(desktop: &Desktop, game: &mut Game, size: (i32, i32)) {
    let states = || desktop.run(&format!("xprop -id {} _NET_WM_STATE", game.window));
    wait_until(states, |states| states.contains("FULLSCREEN") && !states.contains("HIDDEN"));
    wait_until(|| game.place(), |place| (place.corner, place.size) == ((0, 0), size));
    game.wait_for_focus();
}

#[test]
fn no_key_breaks_out_of_a_kiosk_but_the_operators() {
    let desktop = Desktop::new(640, 480);
    let _other = desktop.distract();
    let mut game = Game::start(&desktop, KIOSK);
    expect_fullscreen(&desktop, &mut game, (640, 480));
    // The second half are openbox's own: switch window, menu, show the desktop, next desktop.
    desktop.keys("F11 alt+Return F12 alt+F4 q ctrl+q ctrl+c ctrl+alt+q");
    desktop.keys("alt+Tab alt+Escape super+d super+F2 ctrl+alt+Right F2 f");
    game.expect("mines_left", 21);
    assert_eq!(desktop.run("xdotool getwindowfocus"), game.window);
    assert_eq!(desktop.run("xdotool get_desktop"), "0");
    assert_eq!(game.place().size, (640, 480));
    desktop.keys("Escape Escape Escape");
    desktop.run(&format!("wmctrl -i -c {}", game.window));
    game.script("wait 100");
    assert!(!desktop.folder().join("data/screenshots").exists());
    desktop.run("xdotool keydown ctrl+alt+q");
    game.expect_end();
}

#[test]
fn a_kiosk_takes_back_what_the_window_manager_takes_away() {
    let desktop = Desktop::new(640, 480);
    let mut game = Game::start(&desktop, KIOSK);
    expect_fullscreen(&desktop, &mut game, (640, 480));
    for theft in ["wmctrl -i -b remove,fullscreen -r", "xdotool windowminimize"] {
        desktop.run(&format!("{theft} {}", game.window));
        // The manager answers in order, so once it has counted the desktops anew it has acted.
        let count = desktop.run("xdotool get_num_desktops").parse::<u32>().unwrap() + 1;
        desktop.run(&format!("wmctrl -n {count}"));
        wait_until(|| desktop.run("xdotool get_num_desktops"), |now| *now == count.to_string());
        expect_fullscreen(&desktop, &mut game, (640, 480));
    }
    let _other = desktop.distract();
    expect_fullscreen(&desktop, &mut game, (640, 480));
    game.expect("paused", false);
}

#[test]
fn a_kiosk_follows_a_display_that_changes_size() {
    let desktop = Desktop::new(800, 600);
    let mut game = Game::start(&desktop, KIOSK);
    expect_fullscreen(&desktop, &mut game, (800, 600));
    desktop.run("xrandr --newmode small 0 480 0 0 0 270 0 0 0");
    desktop.run("xrandr --addmode screen small");
    desktop.run("xrandr --output screen --mode small");
    expect_fullscreen(&desktop, &mut game, (480, 270));
    game.click(3, 2 * 35, 2 * 25);
    game.expect("cursor", serde_json::json!([0, 0]));
}

#[test]
fn an_idle_kiosk_plays_itself_until_the_pointer_travels() {
    let desktop = Desktop::new(640, 480);
    let mut game = Game::start(&desktop, "device mines --kiosk --idle 2");
    wait_until(|| game.state(), |state| state["attract"] == true && state["status"] == "playing");
    desktop.run("xdotool mousemove 100 100 mousemove 500 400");
    assert_eq!(game.expect("attract", false)["status"], "ready");
}

#[test]
fn an_idle_kiosk_pings_the_watchdog_and_ends_well_on_sigterm() {
    let desktop = Desktop::bare(640, 480);
    let path = desktop.folder().join("notify");
    let socket = UnixDatagram::bind(&path).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut messages = std::iter::repeat_with(|| {
        let mut message = [0; 64];
        let length = socket.recv(&mut message).unwrap();
        String::from_utf8_lossy(&message[..length]).trim().to_owned()
    });
    // With no script, nothing but the watchdog wakes the loop this often.
    let mut command = desktop.command(env!("CARGO_BIN_EXE_pithead"));
    command.args(KIOSK.split(' ')).env("NOTIFY_SOCKET", &path).env("WATCHDOG_USEC", "150000");
    let mut kiosk = Process::spawn(&mut command);
    assert_eq!(messages.next().unwrap(), "READY=1");
    assert!(messages.by_ref().take(10).all(|message| message == "WATCHDOG=1"));
    kiosk.signal("TERM");
    assert_eq!(messages.find(|message| message != "WATCHDOG=1").unwrap(), "STOPPING=1");
    assert_eq!(kiosk.0.wait().unwrap().code(), Some(0));
}

#[test]
fn systemd_finds_no_fault_in_the_unit() {
    let folder = tempfile::tempdir().unwrap();
    let unit = include_str!("../../assets/packaging/pithead-kiosk.service");
    let path = folder.path().join("pithead-kiosk.service");
    fs::write(&path, unit.replace("/usr/bin/pithead", env!("CARGO_BIN_EXE_pithead"))).unwrap();
    let output = Command::new("systemd-analyze").arg("verify").arg(&path).output().unwrap();
    // It only warns of a key that it does not know.
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !complaints.contains("pithead"), "{complaints}");
}
