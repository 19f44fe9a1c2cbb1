//! Folders, other panels, swaps, and the checks that a script makes on pictures.

use super::*;

#[test]
fn a_folder_is_shown_in_counting_order_and_follows_its_files() {
    let dir = tempdir().unwrap();
    let folder = dir.path();
    fs::create_dir(folder.join("art")).unwrap();
    assert!(outcome(folder, "device view art", "").1.contains("the folder holds no picture"));
    for name in ["f10.bmp", "f2.png"] {
        picture(240, 135, art).save(folder.join("art").join(name)).unwrap();
    }
    fs::write(folder.join("art/config.h"), "#define PIN 4").unwrap();
    fs::write(folder.join("art/table.h"), "short sines[] = {1, 2, 3};").unwrap();
    let mut live = Live::start(folder, "view", "art");
    let mut after = |line: &str| -> Value {
        serde_json::from_str(&live.ask(&format!("{line}\nstate"))).unwrap()
    };
    assert_eq!(after("")["file"], "f2.png");
    assert!(after("key Left")["trouble"].as_str().unwrap().contains("--size"));
    assert_eq!(after("key Left")["page"], json!([2, 3]));
    picture(9, 9, art).save(folder.join("art/f1.png")).unwrap();
    let state = after("");
    assert_eq!((&state["file"], &state["page"]), (&json!("f10.bmp"), &json!([3, 4])));
}

#[test]
fn the_flag_and_the_keys_swap_bytes_and_colours() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("a.rgb565"), [0x00, 0xf8].repeat(4)).unwrap();
    let script = "move 120 67\nstate\nkey r\nstate\nkey r b\nstate\nkey F10\nstate";
    let states = states(dir.path(), "device view a.rgb565 --size 2x2 --swap bytes", script);
    let colours = Vec::from_iter(states.iter().map(|state| state["pixel"][2].clone()));
    assert_eq!(colours, [0xf800, 0x001f, 0x00f8, 0xf800]);
}

#[test]
fn a_shot_and_a_comparison_are_in_the_panels_colours() {
    let dir = tempdir().unwrap();
    let folder = dir.path();
    picture(128, 64, |x, _| [2 * x as u8; 3]).save(folder.join("ramp.png")).unwrap();
    states(folder, "device view ramp.png --device ssd1306", "compare ramp.png\nshot a.png");
    let halves = picture(128, 64, |x, _| if x < 64 { [0; 3] } else { reduced([255; 3]) });
    assert!(read(folder, "a.png") == halves);

    states(folder, "device mines", "shot game.png");
    let game = read(folder, "game.png");
    picture(240, 135, |x, y| game[(x, y)].0.map(|it| it | 3)).save(folder.join("b.png")).unwrap();
    states(folder, "device mines", "compare b.png");
}

#[test]
fn no_differences_are_expected_of_every_file() {
    let dir = tempdir().unwrap();
    let folder = dir.path();
    picture(240, 135, |_, _| [0; 3]).save(folder.join("a.png")).unwrap();
    picture(1, 2, |_, _| [255; 3]).save(folder.join("b.png")).unwrap();
    let args = "device view a.png b.png --against a.png";
    let (code, message) = outcome(folder, args, "expect differences 0");
    assert!(code == 1 && message.contains("`differences` is 2 for b.png"), "{message}");
    states(folder, args, "expect differences 0\nkey Right\nexpect differences 2");
}
