//! The languages of a data folder, and what the screen says of its troubles.

use super::keeping::CHANGE_AN_OPTION;
use super::*;

fn in_german() -> Home {
    let home = Home::new();
    home.put("settings.toml", b"display.language = 'de'\n");
    home
}

/// The notice after a script, and all that went to standard error.
fn said(home: &Home, script: &str) -> (String, String) {
    let args = "mancala --data-dir data --script -";
    let output = common::run_in(home.0.path(), args, &format!("{script}state"));
    let state: Value = serde_json::from_slice(&output.stdout).unwrap();
    (state["notice"].as_str().unwrap_or_default().to_owned(), warnings(output).join("\n"))
}

#[test]
fn the_screen_names_a_bad_file_in_the_players_language_and_the_terminal_has_the_details() {
    for (file, text, notice, detail) in [
        (
            "settings.toml",
            "display.language = 'de'\nsound.volume = 900",
            "settings.toml hat einen Fehler in Zeile 2.",
            "line 2: volume: `900` is not",
        ),
        (
            "settings.toml",
            "display.language = 'de'\nkeys.dig = 'Z'\nkeys.flag = 'Z'",
            "In settings.toml ist eine Taste doppelt belegt.",
            "in [keys]",
        ),
        (
            "settings.toml",
            "display.languages = ['fr', 'de']",
            "words/fr.ftl fehlt.",
            "The language fr is left out",
        ),
        (
            "words/de.ftl",
            "\n\nhnit = Tipp",
            "words/de.ftl hat einen Fehler in Zeile 3.",
            "no message `hnit`",
        ),
        (
            "records.dat",
            "PITHEADR",
            "records.dat war beschädigt und bleibt als records.dat.damaged-1 erhalten.",
            "it is cut short",
        ),
    ] {
        let home = in_german();
        home.put(file, text.as_bytes());
        let (shown, printed) = said(&home, "");
        assert_eq!(shown, notice);
        assert!(printed.contains(detail), "{printed}");
    }
}

#[test]
fn the_screen_says_why_nothing_can_be_saved() {
    let home = in_german();
    let file = Path::new("data").join("settings.toml");
    let mut permissions = fs::metadata(home.data("settings.toml")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.data("settings.toml"), permissions).unwrap();
    let (shown, printed) = said(&home, CHANGE_AN_OPTION);
    let file = file.display();
    assert_eq!(shown, format!("Pithead kann nicht speichern\n{file} ist schreibgeschützt."));
    assert!(printed.contains("Cannot save in data"), "{printed}");
}

#[test]
fn a_screenshot_is_announced_in_the_players_language() {
    let (shown, printed) = said(&in_german(), "key F12\n");
    assert!(shown.starts_with("Bild gespeichert als") && shown.ends_with("-001.png"), "{shown}");
    assert!(printed.contains("Screenshot saved as"), "{printed}");
}

#[test]
fn a_language_with_a_file_needs_no_listing_except_in_a_kiosk() {
    let home = Home::new();
    home.put("settings.toml", b"display.language = 'fr'");
    home.put("words/fr.ftl", b"hint = Indice");
    home.put("words/it.ftl", b"hnit = Not in use, so not proofread");
    let language = |args| home.play(args, "state")[0]["language"].clone();
    assert_eq!(["mancala", "mancala --kiosk"].map(language), ["fr", "en"]);
    assert_eq!(home.warnings("mancala", ""), [""; 0]);
}
