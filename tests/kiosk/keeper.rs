//! The keeper's tools: `kiosk check`, the page behind the PIN, and the counts of use.

use std::fs;

use serde_json::{Value, json};

use super::visitor::in_three_languages;
use super::{Site, signed, tap, win_in};
use crate::common;

const WITH_PIN: &str = "[kiosk]\npin = 0246";
const HOLD: &str = "move -2000 -2000\ndown finger\nwait 3000\nup finger\nwait 500\n";
const ONE_GAME: &str = "[kiosk]\ngames = ['device-mines']\n";

/// The fixture's rows. Their first seven cells are what the release that wrote it prints.
const OLD_ROWS: [&str; 2] =
    ["2026-12-25,all,1,1,1,0,0.1,0,0.0,0", "2026-12-25,minefield,1,1,1,0,0.1,0,,"];

/// The exit code, and what was printed.
fn check(site: &Site, flags: &str) -> (i32, String) {
    let output = common::run_in(site.0.path(), &format!("kiosk check --data-dir . {flags}"), "");
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn stages(site: &Site, script: &str) -> Value {
    site.states("minefield", script).iter().map(|state| state["keeper"].clone()).collect()
}

#[test]
fn check_lists_what_a_language_lacks_and_draws_each_screen_in_each() {
    let site = in_three_languages(&format!("{ONE_GAME}[device]\nlevel = 'easy'"));
    let (code, said) = check(&site, "--out seen");
    assert_eq!(code, 0, "{said}");
    let (others, visitors) =
        said.split_once("fr lacks these messages that a visitor meets").unwrap();
    assert!(others.contains(" keeper-title") && visitors.contains(" oops "));
    assert!(!said.contains(" invitation") && !said.contains("de lacks"));
    for scene in [
        "attract",
        "ready",
        "about-1",
        "lesson-6",
        "hint",
        "still-playing",
        "lost",
        "won",
        "signing",
    ] {
        let read = |tag| {
            fs::read(site.0.path().join(format!("seen/{tag}-device-mines-{scene}.png"))).unwrap()
        };
        assert!(read("en") != read("de") && read("de") != read("fr"), "{scene}");
    }
    assert!(!site.0.path().join("usage.dat").exists());
}

#[test]
fn check_fails_on_every_kind_of_mistake_and_changes_nothing() {
    let label = "line\\n".repeat(40);
    let site = in_three_languages(&format!(
        "{ONE_GAME}pin = 'abc12'\npicture = 'gone.png'\n[labels]\ndevice-mines = \"{label}\""
    ));
    site.write("words/fr.ftl", "hlep = Aide\nhint = Anticonstitutionnellement");
    site.write("usage.dat", "junk");
    let (code, said) = check(&site, "");
    let mistakes = Vec::from_iter(said.lines().filter_map(|line| line.strip_prefix("Mistake: ")));
    for wanted in [
        "settings.toml, line 7: pin: it is not 4 to 12 digits.",
        "The picture gone.png is left out: there is no such file.",
        "usage.dat is neither used nor changed: it is not a Pithead kiosk's usage.",
        "words/fr.ftl, line 1: Pithead has no message `hlep`.",
        "this does not fit: the label that starts \"line\"",
        "in fr, on device-mines-ready, this does not fit: Anticonstitutionnellement",
    ] {
        assert!(mistakes.iter().any(|it| it.ends_with(wanted)), "{wanted}: {mistakes:#?}");
    }
    assert_eq!((code, fs::read(site.0.path().join("usage.dat")).unwrap()), (1, b"junk".to_vec()));
    assert_eq!(check(&site, "--window 9x9").0, 2);
}

#[test]
fn a_translator_who_stops_at_the_visitors_messages_lacks_none_of_them() {
    let site = Site::new(&format!("{ONE_GAME}[display]\nlanguages = ['fr']"));
    let sample =
        String::from_utf8(common::pithead("sample visitor").output().unwrap().stdout).unwrap();
    site.write("words/fr.ftl", &sample);
    let (code, said) = check(&site, "");
    assert_eq!((code, said.contains("a visitor meets")), (0, false), "{said}");
    assert!(sample.contains("\noops = ") && !sample.contains("option-level"));
}

#[test]
fn the_page_needs_a_pin_a_corner_and_a_long_hold() {
    assert_eq!(stages(&Site::new(""), &format!("{HOLD}state")), json!([null]));
    let (short, middle) = (HOLD.replace("3000", "2900"), HOLD.replace("-2000 -2000", "-2000 100"));
    let script = format!(
        "{short}state\n{middle}state\nwait 99000\n{HOLD}state\n{}state",
        tap("0, 2, 4, 6, Done")
    );
    assert_eq!(stages(&Site::new(WITH_PIN), &script), json!([null, null, "pin", "open"]));
}

#[test]
fn each_wrong_pin_doubles_the_wait_even_if_the_keypad_is_closed() {
    let wrong = "key 1 Return\nwait 2000\nkey 1 Return\nwait 4000\nkey 1 Return Escape\n";
    let right = "key 0 2 4 6 Return\nstate\n";
    let script = format!("{HOLD}{wrong}{HOLD}wait 4495\n{right}wait 5\n{right}");
    assert_eq!(stages(&Site::new(WITH_PIN), &script), json!(["pin", "open"]));
}

#[test]
fn the_page_is_no_way_out_and_closes_when_idle() {
    let script = format!(
        "{HOLD}key 0 2 4 6 Return Alt+F4 Ctrl+q F11 F1\nwait 59000\nstate\nwait 1000\nstate"
    );
    assert_eq!(stages(&Site::new(WITH_PIN), &script), json!(["open", null]));
}

#[test]
fn the_keeper_sets_the_volume_for_good_and_removes_initials() {
    let (site, open) = (Site::new(WITH_PIN), format!("{HOLD}key 0 2 4 6 Return\n"));
    let first = [
        signed(1000, "A"),
        signed(2000, "B"),
        open.clone(),
        tap("Remove, Louder, Initials 2, Remove"),
    ];
    site.states("minefield", &format!("{}wait 99000\n{open}{}", first.concat(), tap("Louder")));
    assert_eq!(site.initials(), ["A", ""]);
    let settings = fs::read_to_string(site.0.path().join("settings.toml")).unwrap();
    assert_eq!(settings, format!("{WITH_PIN}\n\n[sound]\nvolume = 60\n"));
}

#[test]
fn usage_has_wins_languages_starts_and_the_time_switched_on() {
    let site = in_three_languages("");
    site.states("minefield", &(tap("Français") + &win_in(5000) + "wait 114000"));
    site.states("minefield", "wait 60000");
    let usage = site.json("usage");
    // The run may pass midnight.
    let sum = |path| {
        usage["days"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|it| it.pointer(path)?.as_f64())
            .sum::<f64>()
    };
    assert_eq!(
        ["/visits", "/wins", "/languages/fr", "/languages/en", "/starts"].map(sum),
        [1.0, 1.0, 1.0, 0.0, 2.0]
    );
    assert!((sum("/minutes_on") - 3.0).abs() < 0.11, "{usage}");
}

#[test]
fn usage_of_format_2_opens_whole_and_is_added_to() {
    let site = Site::new("");
    fs::write(site.0.path().join("usage.dat"), include_bytes!("../fixtures/format-2/usage.dat"))
        .unwrap();
    let rows = || Vec::from_iter(site.run("usage --csv", "").0.lines().skip(1).map(str::to_owned));
    assert_eq!(rows(), OLD_ROWS);
    site.states("minefield", "wait 6000");
    let old_counts = |row: &str| row.split(',').take(8).collect::<Vec<_>>().join(",");
    let kept = Vec::from_iter(rows().iter().map(|row| old_counts(row)));
    assert!(OLD_ROWS.iter().all(|row| kept.contains(&old_counts(row))), "{kept:?}");
}
