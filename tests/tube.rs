//! The filters: which display each stands for, and what they leave alone.

use image::RgbImage;

use crate::common;

/// What a script's `snap` or `shot` gives.
fn picture(screen: &str, filter: &str, word: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let args = format!("{screen} --seed 1 --filter {filter}");
    common::states(folder.path(), &args, &format!("{word} a.png"));
    image::open(folder.path().join("a.png")).unwrap().into_rgb8()
}

#[test]
fn period_is_each_machines_own_display_and_a_shot_stays_exact() {
    let own = [("minefield", "crt"), ("mancala", "crt"), ("device mines", "lcd"), ("", "none")];
    for (screen, filter) in own {
        let [period, own, sharp] = ["period", filter, "none"].map(|it| picture(screen, it, "snap"));
        assert!(period == own, "{screen}");
        assert_eq!(period == sharp, filter == "none", "{screen}");
        assert!(picture(screen, "period", "shot") == picture(screen, "none", "shot"), "{screen}");
    }
}

#[test]
fn under_the_tube_nothing_is_painted_while_idle_and_little_for_a_flag() {
    let script = "display 800 600\npoint cell 0 0\nclick right\nrepaint\nwait 300\nrepaint\n\
                  click right\nrepaint\nrepaint all";
    let folder = tempfile::tempdir().unwrap();
    let output = common::run_in(folder.path(), "minefield --filter period --script -", script);
    let pixels = |line: &str| line.split_once(' ').unwrap().1.parse().unwrap();
    let painted: Vec<u32> = String::from_utf8(output.stdout).unwrap().lines().map(pixels).collect();
    assert!(matches!(painted[..], [480_000, 0, 1..20_000, 480_000]), "{painted:?}");
}
