//! Files from the first release, from a newer one, and damaged.

use serde_json::json;

use super::keeping::CHANGE_AN_OPTION;
use super::*;

pub const SAVE: &str = "saved/minefield.replay";
const LAST_REPLAY: &str = "replays/00005-mancala-easy-lost-17-19.replay";
pub const VERSION_AT: usize = 8;

/// A file of each kind, and a screen that would write it.
const KINDS: [(&str, Screen); 4] = [
    (MINEFIELD.file, MINEFIELD),
    (HANDHELD.file, HANDHELD),
    (SAVE, MINEFIELD),
    (LAST_REPLAY, MINEFIELD),
];

/// Ends two games and leaves a third unfinished. The first key only resumes, if need be.
fn evening(screen: Screen) -> String {
    format!("key x\nkey F2\n{}{}{}", screen.win(5), screen.lose(), screen.start())
}

#[test]
fn a_folder_of_format_2_opens_whole() {
    let home = Home::copy_of(&fixture().with_file_name("format-2"));
    assert_eq!(home.warnings("", "state\n"), [""; 0]);
    let printed = |args| serde_json::from_str::<serde_json::Value>(&home.printed(args)).unwrap();
    let fields = ["screen", "level", "result", "assisted", "elapsed_ms"];
    let history = printed("history --json");
    let games = history["games"].as_array().unwrap().iter();
    assert_eq!(
        json!(games.map(|game| fields.map(|field| &game[field])).collect::<Vec<_>>()),
        json!([
            ["minefield", "beginner", "won", false, 2500],
            ["minefield", "beginner", "lost", true, 1000],
            ["device-mines", "easy", "won", false, 4000],
            ["mancala", "gentle", "won", false, 0],
            ["minefield", "intermediate", "abandoned", false, 500],
        ])
    );
    assert_eq!([MINEFIELD, HANDHELD].map(|screen| home.figure(screen, "best_ms")), [2500, 4000]);
    assert_eq!(home.records()["mancala"][0]["level"], "gentle");
    assert!(home.printed("scores").contains("ABC"));
    assert_eq!(printed("usage --json")["days"][0]["finished"], 1);

    // The settings have no `?` marks, so a second right click clears the saved game's flag.
    let minefield = home.play("minefield", "state\nkey x\npoint cell 0 6\nclick right\nstate\n");
    assert_eq!(minefield[0]["elapsed_ms"], 1500);
    assert_eq!([0, 1].map(|at| &minefield[at]["rows"][6]), ["F#######", "########"]);
    assert_eq!(home.play("mancala", "state\n")[0]["position"], "4,4,0,5,5,5,1/4,4,4,4,4,4,0");
    for name in home.replays() {
        let end = &home.play(&format!("replay data/replays/{name}"), "settle\nstate\n")[0];
        assert!(
            name.contains(end["status"].as_str().unwrap()) || end["status"] == "over",
            "{name}"
        );
    }
}

#[test]
fn a_folder_of_format_3_opens_whole() {
    let home = Home::copy_of(&fixture().with_file_name("format-3"));
    assert_eq!(home.warnings("", "state\n"), [""; 0]);
    assert_eq!(home.column("result"), json!(["won", "lost", "abandoned", "won"]));
    assert_eq!(home.column("rebuilt"), json!([true, false, false, false]));
    assert_eq!([MINEFIELD, HANDHELD].map(|screen| home.figure(screen, "best_ms")), [2500, 4000]);
    let guest_then_own = home.play("minefield", "state\nkey x F2\nstate\n");
    assert_eq!([0, 1].map(|at| &guest_then_own[at]["elapsed_ms"]), [700, 1500]);
    // It was given up by a copy that was then killed.
    assert_eq!(home.play("mancala", "state\n")[0]["position"], "3,3,0,4,4,4,0/3,3,3,3,3,3,0");
    home.play("minefield", unfinished::FINISH);
    assert_eq!(home.figure(MINEFIELD, "played"), 3);
}

#[test]
fn the_first_releases_folder_still_opens() {
    let home = Home::from_fixture();
    assert_eq!(home.warnings("", "state\n"), [""; 0]);
    assert_eq!(
        home.printed("records"),
        "MineField     First dig        Best     Won  Played  Streak  Longest\n\
         beginner      safe           2.50 s       1       2       0        1\n\n\
         Handheld      First dig        Best     Won  Played  Streak  Longest\n\
         easy          opening       12.34 s       1       2       0        1\n\n\
         Mancala       Stones    Wins   Draws  Losses\n\
         easy               3       0       0       1\n\n\
         Replays are kept in data/replays\n"
    );
    assert_eq!(
        home.records()["mines"][0],
        json!({"screen": "minefield", "level": "beginner", "first_dig": "safe", "best_ms": 2500,
               "played": 2, "won": 1, "streak": 0, "longest_streak": 1})
    );
    let minefield = &home.play("minefield", "state\n")[0];
    assert_eq!(minefield["elapsed_ms"], 1500);
    assert_eq!(minefield["rows"].as_array().unwrap()[5..], ["2#######", "FF######", "#######?"]);
    for name in home.replays() {
        let end = &home.play(&format!("replay data/replays/{name}"), "wait 600000\nstate\n")[0];
        assert!(
            name.contains(end["status"].as_str().unwrap()) || end["status"] == "over",
            "{name}"
        );
    }
    assert_eq!(home.play("mancala", "state\n")[0]["position"], "4,4,0,4,4,4,0/3,3,3,3,3,0,1");
    assert_eq!(
        home.play("device mancala", "state\n")[0]["position"],
        "4,4,4,4,4,4,0/4,4,4,4,4,4,0"
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    for (name, screen) in KINDS {
        let good = fs::read(fixture().join(name)).unwrap();
        let flipped = |at: usize| [&good[..at], &[good[at] ^ 4], &good[at + 1..]].concat();
        let mut damaged =
            vec![vec![], good[..good.len() - 1].to_vec(), [&good[..], &[0]].concat(), flipped(0)];
        // The handheld's format has no checksum.
        damaged.extend((name != HANDHELD.file).then(|| flipped(good.len() / 2)));
        for bytes in damaged {
            let home = Home::from_fixture();
            home.put(name, &bytes);
            home.put(&format!("{name}.damaged-1"), b"earlier");
            let warnings = home.warnings(screen.args, &evening(screen));
            let aside = format!("{name}.damaged-2");
            assert!(matches!(&warnings[..], [one] if one.contains(&aside)), "{warnings:?}");
            assert_eq!(home.files()[&aside], bytes);
            assert_eq!(home.files()[&format!("{name}.damaged-1")], b"earlier");
            assert_eq!(home.figure(screen, "best_ms"), 5);
        }
    }
}

#[test]
fn a_newer_file_is_left_as_it_is() {
    for (name, screen) in KINDS.into_iter().filter(|&(name, _)| name != HANDHELD.file) {
        let home = Home::from_fixture();
        let mut newer = home.files()[name].clone();
        newer[VERSION_AT] = 99;
        home.put(name, &newer);
        let games = if name == LAST_REPLAY { 101 } else { 0 };
        let script = screen.lose().repeat(games);
        let warnings = home.warnings(screen.args, &(evening(screen) + "key F2\n" + &script));
        assert!(warnings[0].contains("newer"), "{warnings:?}");
        // Results that belong in newer records wait in their saves, which is a failure to write.
        assert_eq!(warnings.len(), 1 + usize::from(name == MINEFIELD.file), "{warnings:?}");
        let reset = home.command("records --reset").output().unwrap();
        assert_eq!(reset.status.success(), name != MINEFIELD.file);
        assert_eq!(home.files()[name], newer);
    }
}

#[test]
fn newer_records_do_not_hold_up_the_handhelds() {
    let home = Home::new();
    home.put("records.dat", b"PITHEADR\x63\0\0\0 and whatever comes next");
    home.play(HANDHELD.args, &HANDHELD.win(5));
    assert_eq!(home.files()[HANDHELD.file][4], 5);
}

#[test]
fn a_mistake_in_the_settings_has_its_line_and_the_file_stays() {
    let home = Home::new();
    let file = b"[mancala]\nrule = \"empty\nstones = 6\n";
    home.put("settings.toml", file);
    assert_eq!(home.play("mancala", "state\n")[0]["position"], "6,6,6,6,6,6,0/6,6,6,6,6,6,0");
    let warnings = home.warnings("mancala", CHANGE_AN_OPTION);
    assert!(warnings[..2].iter().all(|warning| warning.contains("line 2")));
    assert_eq!(warnings[2..], ["pithead: could not write the options"]);
    assert_eq!(home.files()["settings.toml"], file);
}

#[test]
fn settings_that_are_too_long_to_read_stay() {
    let (home, file) = (Home::new(), vec![b'#'; 70_000]);
    home.put("settings.toml", &file);
    let warnings = home.warnings("mancala", CHANGE_AN_OPTION);
    assert!(matches!(&warnings[..], [one, _] if one.contains("65536")), "{warnings:?}");
    assert_eq!(home.files()["settings.toml"], file);
}

fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()
}

#[test]
fn settings_words_and_scripts_may_be_saved_as_notepad_saves_them() {
    let settings =
        |stones| format!("# Musée\r\ndisplay.languages = 'fr'\r\nmancala.stones = {stones}");
    for encode in [utf_16, windows_1252] {
        let home = Home::new();
        home.put("settings.toml", &encode(&settings(6)));
        home.put("words/fr.ftl", &encode("# Français\r\nhint = Indice"));
        home.put("script", &encode(&format!("# Début\r\nstate\r\n{CHANGE_AN_OPTION}")));
        let state: serde_json::Value =
            serde_json::from_str(&home.printed("mancala --script data/script")).unwrap();
        assert_eq!([&state["position"], &state["language"]], ["6,6,6,6,6,6,0/6,6,6,6,6,6,0", "fr"]);
        assert_eq!(home.files()["settings.toml"], encode(&settings(5)));
    }
}

#[test]
fn a_stray_byte_in_a_message_is_reported_with_its_line() {
    let home = Home::new();
    home.put("settings.toml", b"display.languages = 'fr'");
    home.put("words/fr.ftl", &windows_1252("hint = Indice\nclose = Fermé"));
    let warnings = home.warnings("mancala", "");
    assert!(
        matches!(&warnings[..], [one] if one.contains("line 2") && one.contains("UTF-8")),
        "{warnings:?}"
    );
}
