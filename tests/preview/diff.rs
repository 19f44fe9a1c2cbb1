//! `device diff`.

use super::*;

/// The exit code and what it printed.
fn diff(folder: &Path, args: &str) -> (i32, String) {
    let output = run_in(folder, &format!("device diff {args}"), "");
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn each_difference_is_named_and_drawn_until_it_is_accepted() {
    let dir = tempdir().unwrap();
    let folder = dir.path();
    let save = |name: &str, colour: &dyn Fn(u32, u32) -> [u8; 3]| {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        picture(240, 135, colour).save(folder.join(name)).unwrap();
    };
    for name in ["got/same.png", "got/new/a.bmp", "wanted/menu.png", "wanted/gone.png"] {
        save(name, &art);
    }
    save("wanted/same.png", &|x, y| reduced(art(x, y)));
    save("got/menu.png", &|x, y| if (x, y) == (9, 5) { [0; 3] } else { art(x, y) });
    let report = "menu.png: 1 pixel differs, at 9,5; see differences/menu.diff.png\n\
        new/a.bmp: missing from wanted\ngone.png: missing from got\n";
    assert_eq!(diff(folder, "got wanted"), (1, report.to_owned()));
    let drawn = read(folder, "differences/menu.diff.png");
    let [wanted, got, marked] = [0, 244, 488].map(|left| drawn[(left + 9, 5)].0);
    assert_eq!([wanted, got, marked], [reduced(art(9, 5)), [0; 3], [0xf8, 0, 0xf8]]);

    // An update removes no picture, since the run may have broken off before it.
    assert_eq!(diff(folder, "got wanted --update").0, 1);
    fs::remove_file(folder.join("wanted/gone.png")).unwrap();
    assert_eq!(diff(folder, "got wanted"), (0, "3 the same\n".to_owned()));
    assert!(!folder.join("differences/menu.diff.png").exists());
}

#[test]
fn nothing_passes_that_was_not_compared() {
    let dir = tempdir().unwrap();
    let folder = dir.path();
    for name in ["empty", "damaged"] {
        fs::create_dir(folder.join(name)).unwrap();
    }
    fs::write(folder.join("damaged/a.png"), "text").unwrap();
    for (args, code) in [("empty empty", 2), ("damaged absent", 2), ("damaged damaged", 1)] {
        assert_eq!(diff(folder, args).0, code, "{args}");
    }
}

#[test]
fn two_files_are_compared_in_the_colours_of_the_panel_that_is_named() {
    let dir = tempdir().unwrap();
    for (name, grey) in [("a.png", 200), ("b.bmp", 255)] {
        picture(128, 64, |_, _| [grey; 3]).save(dir.path().join(name)).unwrap();
    }
    assert_eq!(diff(dir.path(), "a.png b.bmp --device ssd1306").0, 0);
    assert_eq!(diff(dir.path(), "a.png b.bmp").0, 1);
}
