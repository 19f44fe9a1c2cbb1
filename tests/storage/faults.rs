//! Kills, rivals, and disks that take nothing.
#![cfg(unix)]

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::thread;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

const NOBODY: u32 = 65534;

#[test]
fn a_kill_at_any_moment_loses_no_finished_game() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1993);
    for screen in [MINEFIELD, HANDHELD] {
        let home = Home::new();
        home.put("script", screen.win(5).repeat(1000).as_bytes());
        let (mut counted, mut listed) = (0, 0);
        for _ in 0..25 {
            let mut child = spawn(home.command(screen.args).args(["--script", "data/script"]));
            let mut states = BufReader::new(child.stdout.take().unwrap()).lines();
            states.next().unwrap().unwrap();
            thread::sleep(Duration::from_micros(random.random_range(0..15_000)));
            child.kill().unwrap();
            let finished = 1 + states.count() as u64;
            assert_eq!(child.wait_with_output().unwrap().stderr, b"");
            // The next start ends a game whose ending was cut short, and would offer any other.
            home.play("", "state\n");
            let _ = fs::remove_dir_all(home.data("saved"));
            let totals = [home.figure(screen, "won"), home.history().len() as u64];
            for kept in [totals[0] - counted, totals[1] - listed] {
                assert!((finished..=finished + 1).contains(&kept), "{kept} of {finished}");
            }
            [counted, listed] = totals;
        }
        assert_eq!(home.warnings("", "state\n"), [""; 0]);
        let replays = home.files().into_iter().filter(|(name, _)| name.starts_with("replays/0"));
        let mut lengths: Vec<_> = replays.map(|(_, bytes)| bytes.len()).collect();
        lengths.dedup();
        assert_eq!(lengths.len(), 1, "the same game has replays of different lengths");
    }
}

#[test]
fn copies_that_run_at_once_lose_none_of_each_others_results() {
    const GAMES: usize = 24;
    let home = Home::new();
    let screens = [MINEFIELD, MINEFIELD, HANDHELD, HANDHELD];
    let all_started = std::sync::Barrier::new(screens.len());
    thread::scope(|scope| {
        for screen in screens {
            let mut child = spawn(home.command(screen.args).args(["--script", "-"]));
            tell(&mut child, "state\n");
            let all_started = &all_started;
            scope.spawn(move || {
                all_started.wait();
                (0..GAMES).for_each(|_| _ = tell(&mut child, &screen.win(5)));
                assert_eq!(warnings(child.wait_with_output().unwrap()), [""; 0]);
            });
        }
    });
    for screen in [MINEFIELD, HANDHELD] {
        assert_eq!(home.figure(screen, "streak"), 2 * GAMES as u64);
    }
    assert_eq!([home.replays().len(), home.history().len()], [screens.len() * GAMES; 2]);
}

/// Plays on a disk that takes nothing: one warning, a failure at the end, and every file as it was.
fn plays_on(home: &Home, command: &mut Command) {
    let before = home.files();
    let args = ["minefield", "--data-dir", "data", "--script", "-"];
    let mut child = spawn(command.args(args).current_dir(home.0.path()));
    tell(&mut child, "key x\nkey F2\nstate\n");
    for game in [MINEFIELD.win(5), MINEFIELD.lose(), MINEFIELD.start() + "state\n"] {
        tell(&mut child, &game);
    }
    let warnings = warnings(child.wait_with_output().unwrap());
    let [cause, unwritten] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(cause.contains("Cannot save in data"), "{cause}");
    assert!(unwritten.contains("the result of minefield"), "{unwritten}");
    assert_eq!(home.files(), before);
}

#[test]
fn a_full_disk_gives_one_warning() {
    // With no room allowed, files open as usual and then every write fails.
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        r#"trap '' XFSZ; ulimit -f 0; exec "$0" "$@""#,
        env!("CARGO_BIN_EXE_pithead"),
    ]);
    plays_on(&Home::from_fixture(), &mut shell);
}

#[test]
fn a_read_only_folder_gives_one_warning() {
    let home = Home::from_fixture();
    let set_mode = |mode| {
        for dir in ["..", "", "saved", "replays"] {
            fs::set_permissions(home.data(dir), fs::Permissions::from_mode(mode)).unwrap();
        }
    };
    let mut command = common::pithead("");
    // Permissions do not bind root, and another user may not be able to reach the build folder.
    if home.data("").metadata().unwrap().uid() == 0 {
        let copy = home.0.path().join("pithead");
        // A copy written by this process could be held open by another test's fork, and not run.
        assert!(
            Command::new("cp").arg(command.get_program()).arg(&copy).status().unwrap().success()
        );
        fs::set_permissions(&copy, fs::Permissions::from_mode(0o755)).unwrap();
        command = Command::new(copy);
        command.uid(NOBODY).gid(NOBODY);
    }
    set_mode(0o555);
    plays_on(&home, &mut command);
    set_mode(0o755);
}

#[test]
fn a_file_in_the_folders_place_gives_one_warning() {
    let home = Home::new();
    fs::write(home.0.path().join("data"), "").unwrap();
    plays_on(&home, &mut common::pithead(""));
}

#[test]
fn results_wait_until_the_disk_takes_them() {
    for (afterwards, played) in [(MINEFIELD.lose(), 3), ("state\n".to_owned(), 2)] {
        let home = Home::new();
        fs::create_dir_all(home.data(".lock")).unwrap();
        let mut child = spawn(home.command(MINEFIELD.args).args(["--script", "-"]));
        tell(&mut child, &MINEFIELD.win(500));
        tell(&mut child, &MINEFIELD.win(900));
        fs::remove_dir(home.data(".lock")).unwrap();
        tell(&mut child, &afterwards);
        assert_eq!(warnings(child.wait_with_output().unwrap()).len(), 1);
        assert_eq!(home.figure(MINEFIELD, "played"), played);
        assert_eq!(home.history().len() as u64, played);
        assert_eq!(home.replays()[0], "00001-minefield-beginner-won-0.50s-record.replay");
    }
}

#[test]
fn each_file_that_fails_is_named_and_a_read_only_one_stays() {
    let home = Home::from_fixture();
    for name in ["settings.toml", "records.dat"] {
        fs::set_permissions(home.data(name), fs::Permissions::from_mode(0o444)).unwrap();
    }
    let before = home.files();
    let said = home.warnings(MINEFIELD.args, &format!("key x F2 F11\n{}", MINEFIELD.win(5)));
    assert_eq!(said[2..], ["pithead: could not write the options, the result of minefield"]);
    for name in ["settings.toml", "records.dat"] {
        assert!(said.iter().any(|warning| warning.contains(&format!("data/{name}"))), "{said:?}");
        assert_eq!(home.files()[name], before[name]);
    }
    // The win waits in its save, and is counted once the records can be written.
    fs::set_permissions(home.data("records.dat"), fs::Permissions::from_mode(0o644)).unwrap();
    let listed = home.history().len();
    assert_eq!(home.play(MINEFIELD.args, "state\n")[0]["status"], "ready");
    assert_eq!((home.figure(MINEFIELD, "best_ms"), home.history().len()), (5, listed));
}

#[test]
fn settings_keep_their_mode_and_are_written_through_a_dangling_link() {
    let home = Home::new();
    home.put("dotfiles/other", b"");
    std::os::unix::fs::symlink("dotfiles/pithead.toml", home.data("settings.toml")).unwrap();
    home.play("minefield", "key F11\n");
    let file = home.data("dotfiles/pithead.toml");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    home.play("mancala", keeping::CHANGE_AN_OPTION);
    assert!(home.data("settings.toml").is_symlink());
    assert!(fs::read_to_string(&file).unwrap().contains("\nstones = 5"));
    assert_eq!(file.metadata().unwrap().mode() & 0o777, 0o600);
}

#[test]
fn records_that_cannot_be_read_are_a_failure_and_no_table() {
    let home = Home::new();
    fs::create_dir_all(home.data("records.dat")).unwrap();
    let output = home.command("records").output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(1), vec![]));
}

#[test]
fn a_gif_never_overwrites_its_replay() {
    let home = Home::from_fixture();
    std::os::unix::fs::symlink(files::SAVE, home.data("link")).unwrap();
    let before = home.files();
    let refusal = home.command(&format!("replay data/{} --gif data/link", files::SAVE)).output();
    assert_eq!(refusal.unwrap().status.code(), Some(2));
    assert_eq!(home.files()[files::SAVE], before[files::SAVE]);
}
