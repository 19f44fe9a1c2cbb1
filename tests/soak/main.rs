//! A short run of the endurance test in `benches/soak.rs`, and the same visitors outside a kiosk.

#[path = "../common/mod.rs"]
mod common;
mod visitor;

use visitor::{Kiosk, Visitor};

const SCREENS: [&str; 6] = ["", "minefield", "mancala", "device", "device mines", "device mancala"];

#[test]
fn a_kiosk_outlasts_its_visitors_and_keeps_only_records() {
    for (seed, screen) in (1..).zip(SCREENS) {
        let data = tempfile::tempdir().unwrap();
        let (mut kiosk, mut visitor) = (Kiosk::start(screen, data.path()), Visitor::new(seed));
        while kiosk.elapsed_ms < 30 * 60 * 1000 {
            kiosk.visit(&mut visitor, 400, 120_000);
        }
        kiosk.end();
        for entry in std::fs::read_dir(data.path()).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            assert!(name.contains("rec") || name.contains("lock"), "a kiosk wrote {name}");
        }
    }
}

/// These visitors can quit, so each run takes up the saves, settings and replays of the last.
#[test]
fn mashing_every_input_never_fails_and_leaves_files_that_open() {
    let (data, mut visitor) = (tempfile::tempdir().unwrap(), Visitor::new(7));
    for screen in SCREENS.iter().cycle().take(60) {
        let script: Vec<String> =
            (0..300).map(|_| visitor.act()).filter(|act| act != "timing").collect();
        let args = format!("{screen} --data-dir .");
        assert_eq!(common::states(data.path(), &args, "state").len(), 1);
        let output = common::run_in(data.path(), &format!("{args} --script -"), &script.join("\n"));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && said.lines().all(|line| line.contains("Screenshot saved")),
            "{said}"
        );
    }
}

#[test]
fn clocks_are_right_past_32_bits_of_milliseconds() {
    let script =
        "point cell 0 0\nclick right\nwait 4294968000\nstate\nfocus lost\nwait 5000\nstate";
    let states = common::states(&std::env::temp_dir(), "minefield", script);
    assert_eq!(
        Vec::from_iter(states.iter().map(|state| &state["elapsed_ms"])),
        [4_294_968_000_u64; 2]
    );
}
