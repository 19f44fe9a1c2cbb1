//! The viewer, the true size, and the pictures and checks that scripts make.

mod diff;
mod files;
#[cfg(target_os = "linux")]
mod program;
#[cfg(unix)]
mod stream;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

use crate::common::{pithead, run_in, states};
use image::{Rgb, RgbImage, RgbaImage};
use serde_json::{Value, json};
use tempfile::tempdir;

/// Far more colours than a palette holds, none of them RGB565.
fn art(x: u32, y: u32) -> [u8; 3] {
    [(x * 8 + 7) as u8, (y * 4 + 3) as u8, (x / 32 * 8 + y / 64 * 64 + 5) as u8]
}

fn reduced([red, green, blue]: [u8; 3]) -> [u8; 3] {
    [red & 0xf8, green & 0xfc, blue & 0xf8]
}

fn picture(w: u32, h: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> RgbImage {
    RgbImage::from_fn(w, h, |x, y| Rgb(colour(x, y)))
}

fn read(folder: &Path, name: &str) -> RgbImage {
    image::load_from_memory(&fs::read(folder.join(name)).unwrap()).unwrap().into_rgb8()
}

/// The exit code and the message.
fn outcome(folder: &Path, args: &str, script: &str) -> (i32, String) {
    let output = run_in(folder, &format!("{args} --script -"), script);
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[cfg(unix)]
fn shell(folder: &Path, line: &str) {
    let status = std::process::Command::new("sh").args(["-c", line]).current_dir(folder).status();
    assert!(status.unwrap().success(), "{line}");
}

/// What a GIF shows after each frame, and for how many milliseconds.
fn frames(path: &Path) -> Vec<(RgbImage, u32)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(fs::File::open(path).unwrap()).unwrap();
    let mut shown = RgbImage::new(decoder.width().into(), decoder.height().into());
    let frames = decoder.into_iter().map(Result::unwrap).map(|frame| {
        let [left, top, w, h] = [frame.left, frame.top, frame.width, frame.height].map(u32::from);
        let patch = RgbaImage::from_raw(w, h, frame.buffer.to_vec()).unwrap();
        for (x, y, pixel) in patch.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
            shown[(left + x, top + y)] = Rgb([pixel[0], pixel[1], pixel[2]]);
        }
        (shown.clone(), u32::from(frame.delay) * 10)
    });
    frames.collect()
}

/// A viewer that is told its script a line at a time.
struct Live(Child, BufReader<ChildStdout>);

impl Live {
    fn start(folder: &Path, subcommand: &str, args: &str) -> Self {
        let mut command = pithead(&format!("device {subcommand} --script - {args}"));
        command.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    /// Gives the next line that it prints.
    fn ask(&mut self, lines: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{lines}").unwrap();
        let mut line = String::new();
        self.1.read_line(&mut line).unwrap();
        line
    }

    fn state(&mut self) -> Value {
        serde_json::from_str(&self.ask("state")).unwrap()
    }

    #[cfg(unix)]
    fn state_when(&mut self, is_ready: impl Fn(&Value) -> bool) -> Value {
        let rest = |_: &Value| std::thread::sleep(std::time::Duration::from_millis(10));
        (0..3000).map(|_| self.state()).inspect(rest).find(is_ready).expect("it never came")
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

#[test]
fn a_picture_is_reduced_or_centred_and_any_other_size_is_refused() {
    let dir = tempdir().unwrap();
    let folder = dir.path();
    picture(720, 405, |x, y| art(x / 3, y / 3)).save(folder.join("large.png")).unwrap();
    let small = RgbaImage::from_fn(2, 1, |x, _| [255, 255, 255, 255 * x as u8].into());
    small.save(folder.join("small.png")).unwrap();
    picture(700, 400, art).save(folder.join("odd.png")).unwrap();
    let script = "shot a.png\nsnap b.png\nkey Right\nshot c.png\nkey Right\nexpect page [1, 2]";
    states(folder, "device view large.png small.png --scale 2", script);
    assert!(read(folder, "a.png") == picture(240, 135, |x, y| reduced(art(x, y))));
    assert!(read(folder, "b.png") == picture(480, 270, |x, y| reduced(art(x / 2, y / 2))));
    let dot = |x, y| if (x, y) == (120, 67) { reduced([255; 3]) } else { [0; 3] };
    assert!(read(folder, "c.png") == picture(240, 135, dot));

    fs::write(folder.join("text.png"), "text").unwrap();
    for (args, cause) in [
        ("odd.png", "odd.png: it is 700x400; what fits is 240x135"),
        ("large.png --against odd.png", "such as 720x405"),
        ("text.png", "it is not a PNG"),
        ("absent.png", "absent.png"),
        ("large.png --against .", "a folder"),
        ("text.png --raw big", "a raw frame has 64800"),
        ("--raw big", "standard input"),
        ("large.png --monitor-inches 0", "from 1 to 200"),
    ] {
        let (code, message) = outcome(folder, &format!("device view {args}"), "");
        assert!(code == 2 && message.contains(cause), "{args}: {message}");
    }
}

#[test]
fn a_saved_file_is_shown_and_a_half_written_one_leaves_the_last() {
    let dir = tempdir().unwrap();
    let file = dir.path().join("a.png");
    picture(240, 135, |_, _| [255, 0, 0]).save(&file).unwrap();
    let mut live = Live::start(dir.path(), "view", "a.png");
    live.ask("move 3 4\nstate");
    picture(240, 135, |x, y| if x == 3 { [0, 255, 0] } else { art(x, y) }).save(&file).unwrap();
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    let state = live.state();
    assert_eq!(state["pixel"], json!([3, 4, 0xf800]));
    assert_eq!(state["trouble"], "it is not a whole PNG");
    fs::remove_file(&file).unwrap();
    assert_eq!(live.state()["pixel"], json!([3, 4, 0xf800]));
    fs::write(&file, whole).unwrap();
    let state = live.state();
    assert_eq!((&state["pixel"], &state["trouble"]), (&json!([3, 4, 0x07e0]), &Value::Null));
    assert_eq!(state["notice"], "3, 4   0x07E0\na.png");
}

#[test]
fn a_capture_is_flipped_to_and_its_differences_are_marked_and_counted() {
    let dir = tempdir().unwrap();
    let folder = dir.path();
    let is_changed = |x, y| (x == 9 && y < 3) || (x, y) == (239, 134);
    let capture =
        picture(240, 135, |x, y| if is_changed(x, y) { [0; 3] } else { reduced(art(x, y)) });
    capture.save(folder.join("capture.png")).unwrap();
    picture(240, 135, art).save(folder.join("a.png")).unwrap();
    let script = "expect differences 4\nkey Space\ncompare capture.png\ndisplay 800 480\n\
        point Flip\nclick left\nexpect file \"a.png\"\npoint Differences\nclick left\nshot d.png";
    states(folder, "device view a.png --against capture.png", script);
    for (x, y, pixel) in read(folder, "d.png").enumerate_pixels() {
        assert_eq!(pixel.0 == [0xf8, 0, 0xf8], is_changed(x, y));
    }
}

#[test]
fn a_raw_file_is_read_in_the_byte_order_that_is_named() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("dump"), [0x12, 0x34].repeat(240 * 135)).unwrap();
    for (order, value) in [("big", 0x1234), ("little", 0x3412)] {
        let args = format!("device view dump --raw {order}");
        assert_eq!(states(dir.path(), &args, "move 0 0\nstate")[0]["pixel"], json!([0, 0, value]));
    }
}

#[test]
fn each_panel_has_its_own_true_size_and_only_the_cardputers_has_its_body() {
    let dir = tempdir().unwrap();
    picture(8, 8, art).save(dir.path().join("a.png")).unwrap();
    // This monitor has 100.5 pixels an inch.
    for (screen, width, has_body) in [
        ("mines", 99, true),
        ("view a.png", 99, true),
        ("view a.png --device 240x135,2in", 175, false),
        ("view a.png --device cyd", 169, false),
        ("view a.png --device playdate --machine on", 233, false),
    ] {
        let args = format!("device {screen} --true-size --monitor-inches 15.6");
        let layout = states(dir.path(), &args, "display 1366 768\nlayout").remove(0);
        assert_eq!(layout["game"][2], width, "{screen}");
        assert_eq!(layout["targets"].get("key GO").is_some(), has_body, "{screen}");
    }
}

#[test]
fn a_recording_shows_what_snap_would_for_as_long_as_the_script_waits() {
    let dir = tempdir().unwrap();
    let folder = dir.path();
    let script =
        "record a.gif\nsnap a.png\nwait 400\nkey h\nsnap b.png\nwait 1000\nrecord off\nkey h";
    states(folder, "device mines --scale 3 --filter lcd", script);
    let expected = [(read(folder, "a.png"), 400), (read(folder, "b.png"), 1000)];
    assert!(frames(&folder.join("a.gif")) == expected);

    let script = "record b.gif\nwait 80\npoint Mancala\nclick left\nwait 80\nkey Escape g\nwait 80\nexpect paused 0";
    assert_eq!(outcome(folder, "", script).0, 1);
    assert!(frames(&folder.join("b.gif")).len() >= 3);
}

#[test]
fn an_exported_replay_obeys_the_scale_and_the_filter() {
    let dir = tempdir().unwrap();
    let replay = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/format-1/replays/00004-device-mines-easy-lost-0.00s.replay");
    fs::copy(replay, dir.path().join("a.replay")).unwrap();
    let last = |flags: &str| {
        let args = format!("replay a.replay --gif a.gif --data-dir data {flags}");
        assert!(run_in(dir.path(), &args, "").status.success());
        frames(&dir.path().join("a.gif")).pop().unwrap().0
    };
    let (plain, large, grid) = (last(""), last("--scale 3"), last("--scale 3 --filter lcd"));
    assert!(large == picture(720, 405, |x, y| plain[(x / 3, y / 3)].0));
    assert!(grid.dimensions() == (720, 405) && grid != large);
}

#[test]
fn a_shot_is_a_png_on_standard_output_and_under_any_name() {
    let dir = tempdir().unwrap();
    let output = run_in(dir.path(), "device --script -", "shot -\nshot a.jpg\nshot b.PNG");
    assert_eq!(output.stdout, fs::read(dir.path().join("a.jpg")).unwrap());
    assert_eq!(read(dir.path(), "a.jpg").dimensions(), (240, 135));
    assert_eq!(output.stderr, b"pithead: a.jpg is a PNG, whatever its name says\n");
}

#[test]
fn a_line_that_fails_is_named_with_its_cause() {
    let dir = tempdir().unwrap();
    let folder = dir.path();
    states(folder, "device mines", "shot a.png\nexpect status \"ready\" # yet");
    let mut changed = read(folder, "a.png");
    (changed[(5, 7)], changed[(8, 9)]) = (Rgb([1, 2, 3]), Rgb([1, 2, 3]));
    changed.save(folder.join("b.png")).unwrap();
    for (line, wanted, cause) in [
        ("expect status \"a #1\"", 1, "`status` is \"ready\", not \"a #1\""),
        ("expect score 3", 1, "mines_left"),
        ("expect status ready", 2, "JSON"),
        ("compare b.png", 1, "2 pixels differ from b.png, in the 4x3 at 5,7"),
        ("wait-frame", 2, "is for `device view` and `device run`"),
        ("compare-snap a.png", 1, "480x270, and a.png is 240x135"),
        ("compare absent.png", 2, "cannot read absent.png"),
        ("shot absent/a.png", 1, "cannot write absent/a.png"),
        ("record absent/a.gif", 1, "cannot write absent/a.gif"),
        ("record a.gif\nwait 86400000", 2, "at most 10 minutes"),
    ] {
        let (code, message) = outcome(folder, "device mines --scale 2", &format!("\n{line}"));
        assert!(message.contains("line 2: ") && message.contains(cause), "{line}: {message}");
        assert_eq!(code, wanted, "{line}");
    }
    fs::write(folder.join("quits"), "key q\nexpect status \"won\"").unwrap();
    let output = run_in(folder, "minefield --script quits", "");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("line 2: the game ended"));
}
