//! `pithead export` and `pithead import`, and their two buttons in Records.

use std::io::Cursor;

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const SOWING: &str = "key 1\nsettle\nstate\n";

impl Home {
    fn export(&self) -> Vec<u8> {
        self.printed("export all.zip");
        fs::read(self.0.path().join("all.zip")).unwrap()
    }

    fn try_import(&self, zip: &[u8]) -> Output {
        fs::write(self.0.path().join("in.zip"), zip).unwrap();
        self.command("import in.zip").output().unwrap()
    }

    fn import(&self, zip: &[u8]) {
        assert_eq!(warnings(self.try_import(zip)), [""; 0]);
    }

    fn games(&self) -> Vec<Value> {
        let history: Value = serde_json::from_str(&self.printed("history --json")).unwrap();
        history["games"].as_array().unwrap().clone()
    }

    fn having_played(screen: Screen, script: &str) -> Self {
        let home = Self::new();
        home.play(screen.args, script);
        home
    }
}

fn zip_of<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn set_read_only(path: &Path, is_read_only: bool) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn a_fresh_folder_takes_a_folder_of_any_format_as_it_is() {
    for format in ["format-1", "format-2", "format-3"] {
        let (old, new) = (Home::copy_of(&fixture().with_file_name(format)), Home::new());
        old.command("history").output().unwrap();
        old.put("words/fr.ftl", b"hint = Indice");
        let zip = old.export();
        for _ in 0..2 {
            new.import(&zip);
            let mut wanted = old.files();
            wanted.remove("resumed.dat");
            assert_eq!(Vec::from_iter(new.files().keys()), Vec::from_iter(wanted.keys()));
            assert_eq!(new.files(), wanted, "{format}");
        }
    }
}

#[test]
fn two_devices_that_trade_exports_count_each_game_once_and_keep_their_settings() {
    let one = Home::having_played(MINEFIELD, &(MINEFIELD.win(900) + &MINEFIELD.win(500)));
    let other = Home::having_played(MINEFIELD, &(MINEFIELD.win(900) + &MINEFIELD.lose()));
    one.play(HANDHELD.args, &HANDHELD.win(700));
    one.put("settings.toml", b"sound.volume = 10");
    let sow = "key 1\nsettle\nkey 2\nsettle\nkey 3\nsettle\nkey 4\nsettle\nkey 5\nsettle\nkey 6\nsettle\n";
    other.play("mancala --seed 1", &sow.repeat(12));
    let mancala = other.records()["mancala"].clone();
    assert_eq!(mancala.as_array().unwrap().len(), 1);
    for _ in 0..2 {
        other.import(&one.export());
        one.import(&other.export());
    }
    for (home, streak) in [(&one, 2), (&other, 0)] {
        let names = ["played", "won", "best_ms", "longest_streak", "streak"];
        assert_eq!(names.map(|name| home.figure(MINEFIELD, name)), [4, 3, 500, 2, streak]);
        assert_eq!([home.figure(HANDHELD, "won"), home.figure(HANDHELD, "best_ms")], [1, 700]);
        assert_eq!(home.records()["mancala"], mancala);
        // The two first wins had one name.
        assert_eq!((home.games().len(), home.replays().len()), (6, 6));
        assert!(home.games().iter().all(|game| game["replay"].is_string()));
    }
    assert!(!other.files().contains_key("settings.toml"));
    let (before, zip) = (one.files(), other.export());
    one.import(&zip);
    assert_eq!(one.files(), before);
}

#[test]
fn a_game_with_help_joins_the_history_and_no_count() {
    let script = format!("{}key F3\nsettle\n{}", MINEFIELD.start(), dig("4 0"));
    let home = Home::having_played(MINEFIELD, &MINEFIELD.lose());
    home.import(&Home::having_played(MINEFIELD, &script).export());
    assert_eq!((home.games().len(), home.figure(MINEFIELD, "played")), (2, 1));
}

#[test]
fn both_sides_unfinished_games_are_kept_and_one_that_was_played_on_comes_back_so() {
    let (one, other) = (Home::having_played(MINEFIELD, &MINEFIELD.start()), Home::new());
    other.play(MINEFIELD.args, &MINEFIELD.start());
    let position = other.play("mancala", SOWING)[0]["position"].clone();
    let early = other.export();
    one.import(&early);
    assert_eq!(one.names_in("saved/").len(), 3);
    assert_eq!(one.play("mancala", "state\n")[0]["position"], position);

    let later = one.play("mancala", "key Left\nkey 2\nsettle\nstate\n")[0]["position"].clone();
    assert_ne!(later, position);
    one.play(MINEFIELD.args, &format!("key Left\n{}", dig("4 0")));
    one.import(&early);
    other.import(&one.export());
    for home in [one, other] {
        assert_eq!((home.names_in("saved/").len(), home.figure(MINEFIELD, "won")), (2, 1));
        assert_eq!(home.play("mancala", "state\n")[0]["position"], later);
    }
}

#[test]
fn a_bad_zip_is_refused_whole_with_its_cause() {
    let source = Home::having_played(MINEFIELD, &MINEFIELD.win(500));
    let (good, files) = (source.export(), source.files());
    let with = |name: &str, bytes: &[u8]| {
        let others = files.iter().filter(|(other, _)| *other != name);
        zip_of(others.map(|(name, bytes)| (name.as_str(), &bytes[..])).chain([(name, bytes)]))
    };
    let mut flipped = good.clone();
    flipped[50] ^= 0xFF;
    // The central directory says that its first file has 1 GB.
    let mut huge = good.clone();
    let directory = huge.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    huge[directory + 24..][..4].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    let history = &files["history.dat"];
    let mut newer = files["records.dat"].clone();
    newer[8] = 99;
    for (zip, cause) in [
        (b"hello".to_vec(), "not a zip that Pithead has exported"),
        (zip_of([("photo.jpg", &b"..."[..])]), "not a zip that Pithead has exported"),
        (good[..good.len() - 30].to_vec(), "cut short"),
        (flipped, "checksum"),
        (huge, "longer than"),
        (with("history.dat", &history[..history.len() - 1]), "history.dat in in.zip"),
        (with("replays/00009-minefield.replay", b"x"), "not a Pithead replay"),
        (with("records.dat", &newer), "newer Pithead"),
        (with("settings.toml", &[b' '; 70_000]), "longer than"),
        (with("../outside", b""), "outside the data folder"),
        (with("replays/../../outside.replay", b""), "outside the data folder"),
        (with("..\\outside", b""), "outside the data folder"),
        (with("/outside", b""), "outside the data folder"),
        (with("C:/outside", b""), "outside the data folder"),
    ] {
        let home = Home::new();
        let output = home.try_import(&zip);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.contains(cause), "{cause}: {said}");
        assert_eq!(Vec::from_iter(files_in(home.0.path()).into_keys()), ["in.zip"]);
    }
}

#[test]
fn an_export_that_was_unpacked_and_packed_again_still_imports() {
    let (old, new) = (Home::having_played(MINEFIELD, &MINEFIELD.win(500)), Home::new());
    let mut files =
        Vec::from_iter(old.files().into_iter().map(|it| (format!("pithead/{}", it.0), it.1)));
    files.push(("__MACOSX/pithead/._records.dat".to_owned(), b"litter".to_vec()));
    new.import(&zip_of(files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]))));
    assert_eq!(new.files(), old.files());
}

#[test]
fn an_import_that_could_not_be_saved_is_completed_by_the_next() {
    let zip = Home::having_played(MINEFIELD, &MINEFIELD.win(500)).export();
    let home = Home::having_played(MINEFIELD, &MINEFIELD.lose());
    let before = home.files();
    set_read_only(&home.data("records.dat"), true);
    assert_eq!(home.try_import(&zip).status.code(), Some(1));
    assert_eq!(home.files(), before);
    set_read_only(&home.data("records.dat"), false);

    fs::rename(home.data("replays"), home.data("aside")).unwrap();
    home.put("replays", b"in the way");
    assert_eq!(home.try_import(&zip).status.code(), Some(1));
    fs::remove_file(home.data("replays")).unwrap();
    fs::rename(home.data("aside"), home.data("replays")).unwrap();
    home.import(&zip);
    assert_eq!((home.figure(MINEFIELD, "played"), home.replays().len()), (2, 2));
}

#[test]
fn an_export_leaves_out_a_damaged_file_and_replaces_only_an_export() {
    let home = Home::having_played(MINEFIELD, &MINEFIELD.win(500));
    home.export();
    home.put("replays/00002-minefield.replay", b"junk");
    let said = warnings(home.command("export all.zip").output().unwrap());
    assert!(matches!(&said[..], [one] if one.contains("00002-minefield.replay is left out")));
    Home::new().import(&fs::read(home.0.path().join("all.zip")).unwrap());

    let before = home.files();
    assert_eq!(home.command("export data/records.dat").output().unwrap().status.code(), Some(2));
    assert_eq!(home.files(), before);
}

#[test]
fn the_button_exports_and_a_kiosk_has_none() {
    let (home, new) = (Home::having_played(MINEFIELD, &MINEFIELD.win(500)), Home::new());
    let open = "display 1280 720\nkey F1\npoint Records\nclick left\nwait 600\n";
    let script =
        format!("{open}key Down\nkey Right\nkey Return\nstate\nkey Left\nkey Return\nstate\n");
    let args = "minefield --data-dir data --script -";
    let said = String::from_utf8(common::run_in(home.0.path(), args, &script).stdout).unwrap();
    assert!(said.contains("Drop the exported zip") && said.contains("pithead-001.zip"), "{said}");
    new.import(&fs::read(home.data("exports/pithead-001.zip")).unwrap());
    assert_eq!(new.figure(MINEFIELD, "won"), 1);
    // A kiosk has `Records` only once somebody has won there.
    let script = format!("{}wait 4000\n{open}state\n", MINEFIELD.win(900));
    let menu = &home.play("minefield --kiosk", &script).pop().unwrap()["menu"];
    assert!(!menu["entries"].as_array().unwrap().contains(&json!("Export")), "{menu}");
}

#[test]
fn a_game_that_cannot_be_saved_is_marked_until_it_is_and_can_be_exported_meanwhile() {
    let (home, new) = (Home::new(), Home::new());
    home.put("saved", b"in the way");
    let mut game = spawn(&mut home.command(&format!("{} --script -", MINEFIELD.args)));
    assert_eq!(tell(&mut game, "state\n")["unsaved"], false);
    assert_eq!(tell(&mut game, &format!("{}wait 60000\n", MINEFIELD.win(500)))["unsaved"], true);
    let export = "key F1\npoint Records\nclick left\nwait 600\npoint Export\nclick left\nstate\n";
    assert_eq!(tell(&mut game, export)["unsaved"], true);
    new.import(&fs::read(home.data("exports/pithead-001.zip")).unwrap());
    assert_eq!(new.figure(MINEFIELD, "won"), 1);

    fs::remove_file(home.data("saved")).unwrap();
    assert_eq!(
        tell(&mut game, &format!("key F1\nwait 600\n{}", MINEFIELD.lose()))["unsaved"],
        false
    );
    assert!(game.wait_with_output().unwrap().status.success());
}
