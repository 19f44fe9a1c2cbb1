//! A short run of the endurance test in `benches/soak.rs`, and the same visitors outside a kiosk.

mod kiosk;
mod visitor;

use std::path::Path;

use kiosk::Kiosk;
use visitor::Visitor;

use crate::common;

const SCREENS: [&str; 6] = ["", "minefield", "mancala", "device", "device mines", "device mancala"];

fn assert_only_a_kiosks_files(data: &Path) {
    let known = [
        ".lock",
        "settings.toml",
        "records.dat",
        "mines_rec.dat",
        "scores.dat",
        "usage.dat",
        "words",
        "pit.png",
    ];
    for entry in std::fs::read_dir(data).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(known.contains(&name.as_str()), "a kiosk wrote {name}");
    }
}

#[test]
fn a_kiosk_on_any_screen_outlasts_visitors_who_mash_it() {
    for (seed, screen) in (1..).zip(SCREENS) {
        let data = tempfile::tempdir().unwrap();
        let (mut kiosk, mut visitor) = (Kiosk::start(screen, data.path()), Visitor::new(seed));
        for _ in 0..3 {
            kiosk.wake();
            kiosk.mash(&mut visitor, 200);
            kiosk.leave_alone(30_000);
        }
        kiosk.end();
        assert_only_a_kiosks_files(data.path());
    }
}

#[test]
fn an_exhibit_counts_every_visit_and_keeps_its_winners_initials() {
    const VISITS: u64 = 12;
    let data = tempfile::tempdir().unwrap();
    let (mut kiosk, mut visitor) =
        (Kiosk::exhibit(data.path(), kiosk::USUAL_IDLE), Visitor::new(1));
    (0..VISITS).for_each(|_| kiosk.visit(&mut visitor, 60, 100_000));
    assert!(kiosk.signed > 0);
    kiosk.end();
    assert_only_a_kiosks_files(data.path());
    let usage = common::run_in(data.path(), "usage --json --data-dir .", "").stdout;
    let usage: serde_json::Value = serde_json::from_slice(&usage).unwrap();
    let days = || usage["days"].as_array().unwrap().iter();
    let sum = |field: &str| days().map(|day| day[field].as_u64().unwrap()).sum::<u64>();
    assert_eq!(sum("visits"), VISITS);
    let languages = days().flat_map(|day| day["languages"].as_object().unwrap().values());
    assert_eq!((languages.flat_map(|it| it.as_u64()).sum::<u64>(), sum("starts")), (VISITS, 1));
    assert!(sum("lessons") > 0 && sum("wins") > 0, "{usage}");
}

/// These visitors can quit, so each run takes up the saves, settings and replays of the last.
#[test]
fn mashing_every_input_never_fails_and_leaves_files_that_open() {
    let (data, mut visitor) = (tempfile::tempdir().unwrap(), Visitor::new(7));
    for screen in SCREENS.iter().cycle().take(24) {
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
