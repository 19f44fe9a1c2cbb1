//! A visitor's first half minute: the invitation, the languages, a quick loss and the reset.

use serde_json::{Value, json};

use super::{MANCALA, Site, TOUCH_PANEL, tap, win_in};

const TWO_ROWS: &str =
    "deal 0,0 1,0 2,0 3,0 4,0 5,0 6,0 7,0 0,2 7,2\npoint cell 4 5\nclick finger\n";

pub fn in_three_languages(more: &str) -> Site {
    let site = Site::new(&format!(
        "[input]\ntouch = true\n[display]\nlanguages = ['en', 'de', 'fr']\n{more}"
    ));
    site.write(
        "words/fr.ftl",
        "language-name = Français\ninvitation = Touchez\nbox-welcome = Bienvenue.",
    );
    site
}

fn has(layout: &Value, target: &str) -> bool {
    layout["targets"][target].is_array()
}

#[test]
fn the_invitation_is_large_and_speaks_each_language_in_turn() {
    let script = format!("wait 90000\n{}layout", "state\nwait 4000\n".repeat(4));
    let seen = in_three_languages("").states("minefield", &script);
    let said = Vec::from_iter(seen[..4].iter().map(|state| state["notice"].as_str().unwrap()));
    assert_eq!(said, ["Touch to play", "Tippen und spielen", "Touchez", "Touch to play"]);
    assert_eq!(seen[4]["notice"][3], 480 / 4);
    let stick = Site::new("").states("minefield --buttons 1", "wait 90000\nstate");
    assert_eq!(stick[0]["notice"], "Press a button");
}

#[test]
fn one_tap_in_attract_mode_wakes_it_in_any_language_or_opens_about() {
    for game in ["minefield", "minefield --panel off"] {
        let script = format!(
            "wait 90000\n{}state\nwait 90000\n{}state",
            tap("Français"),
            tap("About this exhibit")
        );
        let seen = in_three_languages("").states(game, &script);
        let fields = |state: &Value| {
            json!(["attract", "language", "status", "overlay"].map(|it| &state[it]))
        };
        assert_eq!(fields(&seen[0]), json!([false, "fr", "ready", false]));
        assert_eq!(fields(&seen[1]), json!([false, "en", "ready", true]));
    }
}

#[test]
fn a_quick_loss_offers_a_way_on_and_no_figures() {
    let script =
        format!("{TWO_ROWS}{}wait 3000\nlayout\n{}state", tap("cell 0 2"), tap("Take back"));
    let seen = Site::new(TOUCH_PANEL).states("minefield", &script);
    let offered = ["Take back", "Show me how", "About this exhibit", "Details", "Review"];
    assert_eq!(offered.map(|it| has(&seen[0], it)), [true, true, true, false, false]);
    assert_eq!(seen[1]["status"], "playing");
    let bare = Site::new("").states(
        "minefield --panel off",
        &format!("{TWO_ROWS}{}wait 3000\nlayout", tap("cell 0 2")),
    );
    assert!(has(&bare[0], "Take back") && has(&bare[0], "Show me how"));
}

#[test]
fn a_win_at_mancala_has_confetti_too() {
    let win = tap("pit bottom 6") + "settle\nwait 600";
    let [full, reduced] =
        ["full", "reduced"].map(|it| Site::new("").snap(&format!("{MANCALA} --motion {it}"), &win));
    assert_ne!(full, reduced);
}

#[test]
fn still_playing_is_asked_in_time_and_any_press_only_answers_it() {
    for (idle, asked_ms) in [(90, 70_000), (30, 20_000)] {
        for press in [&tap("cell 0 2"), &tap("Keep playing"), "key F2\n", "pad a\n"] {
            let script = format!(
                "{TWO_ROWS}wait {}\nstate\nwait 5\nstate\n{press}wait 900\nstate",
                asked_ms - 5
            );
            let seen = Site::new("").states(&format!("minefield --idle {idle}"), &script);
            let question = format!("Still playing?\nThis game ends in {}.", idle - asked_ms / 1000);
            assert_eq!(
                json!([0, 1, 2].map(|it| &seen[it]["notice"])),
                json!([null, question, null])
            );
            assert_eq!(seen[2]["rows"], seen[0]["rows"], "{press}");
        }
    }
}

#[test]
fn still_playing_is_heard_but_not_when_nobody_has_come() {
    let is_heard = |start: &str| {
        let site = Site::new("");
        site.states(
            "minefield --idle 6",
            &format!("{start}wait 3500\nlisten heard.wav\nwait 1500\nlisten off"),
        );
        let mut wav = hound::WavReader::open(site.0.path().join("heard.wav")).unwrap();
        wav.samples::<i16>().any(|sample| sample.unwrap().abs() > 500)
    };
    assert_eq!([TWO_ROWS, ""].map(is_heard), [true, false]);
}

#[test]
fn the_panel_translates_mancalas_dialogue_box() {
    let script = format!("state\n{}state\n{}state", tap("Deutsch, pit top 1"), tap("English"));
    let seen = in_three_languages("").states("mancala", &script);
    let german = "Diese Mulde ist nicht deine. Wähle eine in der unteren Reihe. Du bist dran. Wähle eine Mulde.";
    assert_eq!(json!([0, 1, 2].map(|it| &seen[it]["caption"])), json!([null, german, null]));
}

#[test]
fn nothing_is_offered_that_the_visitor_cannot_use() {
    assert!(!has(&Site::new(TOUCH_PANEL).states("device", "layout")[0], "ESC back"));
    let site = Site::new("[kiosk]\nhidden-options = ['volume', 'display']");
    assert_eq!(site.states("", "key F1\nstate")[0]["menu"]["entries"], json!(["Resume", "Sound"]));
    let after_a_win = site.states("minefield", &(win_in(1000) + &tap("Menu") + "layout"));
    assert!(has(&after_a_win[0], "Records"));
}

#[test]
fn about_has_the_operators_picture_and_text_and_the_shelf_has_a_label() {
    let site = Site::new("[kiosk]\npicture = 'pit.png'\n[labels]\nabout = 'Coal'");
    let picture = image::RgbImage::from_fn(90, 60, |x, _| {
        if x < 45 { [0, 0, 255] } else { [0, 255, 0] }.into()
    });
    picture.save(site.0.path().join("pit.png")).unwrap();
    let shown =
        image::load_from_memory(&site.snap("", &tap("About this exhibit"))).unwrap().into_rgb8();
    let green = shown.pixels().filter(|it| it[0] < 20 && it[1] > 235 && it[2] < 20).count();
    assert!(green > 10_000, "{green}");
    let [none, plain, hyphenated] = ["", "Bergwerk", "Berg\u{ad}werk"]
        .map(|it| Site::new(&format!("[labels]\nshelf = '{it}'")).snap("", ""));
    assert!(plain == hyphenated && plain != none);
}
