//! The real binary in a window, with a script on its standard input to ask it how things stand.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdout, Stdio};

use image::RgbImage;
use serde_json::Value;

use crate::desktop::{Desktop, Process, wait_until};

/// A field for MineField's beginner level, with an opening in the middle.
pub const MINES: &str = "deal 0,0 2,0 7,0 7,2 0,7 2,7 7,7 5,7 0,3 7,4";
/// Pit 1 is empty, so playing it is refused with two low notes.
pub const REFUSING: &str = "mancala --opponent off --position 0,3,3,3,3,3,3/3,3,3,3,3,3,0";

/// The inside of a window, in the display's pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub corner: (i32, i32),
    pub size: (i32, i32),
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    answers: Lines<BufReader<ChildStdout>>,
    pub window: String,
}

impl<'a> Game<'a> {
    /// Its files go in `data`, in the desktop's folder, unless `args` names another.
    pub fn start(desktop: &'a Desktop, args: &str) -> Self {
        Self::start_with(desktop, args, &[])
    }

    pub fn start_with(desktop: &'a Desktop, args: &str, environment: &[(&str, &str)]) -> Self {
        Self::spawn(desktop, args, environment).found()
    }

    /// It has opened a window, which is not yet known.
    pub fn spawn(desktop: &'a Desktop, args: &str, environment: &[(&str, &str)]) -> Self {
        // Under `nohup`, the game would inherit its deafness to a closed terminal.
        let mut command = desktop.command("env");
        command.args(["--default-signal=HUP", env!("CARGO_BIN_EXE_pithead")]);
        command
            .args(["--data-dir", "data"])
            .args(args.split_whitespace())
            .envs(environment.iter().copied());
        command.args(["--script", "-", "--show"]);
        let mut process = Process::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let answers = BufReader::new(process.0.stdout.take().unwrap()).lines();
        let mut game = Self { desktop, process, answers, window: String::new() };
        // The first answer may come before the window. By the second, OpenGL has replaced it too.
        game.state();
        game.state();
        game
    }

    /// Finds its window on the X display.
    pub fn found(mut self) -> Self {
        self.window = self.desktop.find("Pithead");
        self.wait_for_focus();
        self
    }

    /// A script that is still being read shows no panel until it names a display.
    pub fn with_panel(mut self) -> Self {
        let (width, height) = self.place().size;
        self.script(&format!("display {width} {height}"));
        self
    }

    pub fn wait_for_focus(&mut self) {
        let focus = || self.desktop.attempt("xdotool getwindowfocus");
        wait_until(focus, |focus| focus.as_ref() == Some(&self.window));
        // A click within 100 ms of the focus only resumes.
        self.script("wait 150");
    }

    /// Plays lines of script, and gives the state once they are done.
    pub fn script(&mut self, lines: &str) -> Value {
        self.ask(&format!("{lines}\nstate"))
    }

    fn ask(&mut self, lines: &str) -> Value {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{lines}").unwrap();
        serde_json::from_str(&self.answers.next().expect("the game has ended").unwrap()).unwrap()
    }

    pub fn state(&mut self) -> Value {
        self.script("")
    }

    /// A rectangle of `layout`, such as `/panel`, as x, y, width and height.
    #[track_caller]
    pub fn rect(&mut self, path: &str) -> [i32; 4] {
        let look = || serde_json::from_value(self.ask("layout").pointer(path)?.clone()).ok();
        wait_until(look, Option::is_some).unwrap()
    }

    /// Waits for a field of the state to have a value, and gives that state.
    #[track_caller]
    pub fn expect(&mut self, field: &str, value: impl Into<Value>) -> Value {
        let value = value.into();
        wait_until(|| self.state(), |state| state[field] == value)
    }

    /// What a script's `shot` gives, with each pixel a block.
    pub fn shot_at(&mut self, scale: u32) -> RgbImage {
        self.script("shot shot.png");
        let shot = image::open(self.desktop.folder().join("shot.png")).unwrap().into_rgb8();
        let (w, h) = shot.dimensions();
        RgbImage::from_fn(w * scale, h * scale, |x, y| shot[(x / scale, y / scale)])
    }

    /// Waits for the window to show just that.
    #[track_caller]
    pub fn expect_shot_at(&mut self, scale: u32) {
        wait_until(|| self.shot_at(scale) == self.photograph(), |&same| same);
    }

    pub fn place(&self) -> Place {
        let info = self.desktop.run(&format!("xwininfo -id {}", self.window));
        let field = |name: &str| {
            let value = info.lines().find_map(|line| line.trim().strip_prefix(name));
            value.unwrap().trim().parse().unwrap()
        };
        Place {
            corner: (field("Absolute upper-left X:"), field("Absolute upper-left Y:")),
            size: (field("Width:"), field("Height:")),
        }
    }

    #[track_caller]
    pub fn expect_size(&self, width: i32, height: i32) -> Place {
        wait_until(|| self.place(), |place| place.size == (width, height))
    }

    /// Moves the real pointer to a pixel of the window.
    pub fn point(&self, x: i32, y: i32) {
        self.desktop.run(&format!("xdotool mousemove --window {} {x} {y}", self.window));
    }

    /// X's buttons are 1 for the left, 2 for the middle and 3 for the right.
    pub fn click(&self, button: u8, x: i32, y: i32) {
        self.point(x, y);
        self.desktop.run(&format!("xdotool click {button}"));
    }

    /// Clicks the middle of what a script's `point` calls `name`.
    pub fn click_on(&mut self, button: u8, name: &str) {
        let [x, y, w, h] = self.rect(&format!("/targets/{name}"));
        self.click(button, x + w / 2, y + h / 2);
    }

    /// For a game of [`REFUSING`] that has not sounded yet, whose disk driver writes `sound.raw`.
    pub fn lose_and_regain_the_audio_device(&mut self) {
        let path = self.desktop.folder().join("sound.raw");
        self.desktop.run("mkfifo sound.raw");
        // Opening a pipe waits for its writer, and closing it makes the driver's next write fail.
        let pipe = path.clone();
        let unplugging = std::thread::spawn(move || fs::File::open(pipe).map(drop));
        self.script("key 1");
        wait_until(|| unplugging.is_finished(), |&unplugged| unplugged);
        fs::remove_file(&path).unwrap();
        let play_again = || {
            self.script("key 1");
            path.exists()
        };
        wait_until(play_again, |&reopened| reopened);
    }

    /// What the display shows inside the window.
    pub fn photograph(&self) -> RgbImage {
        let Place { corner: (x, y), size: (w, h) } = self.place();
        let display = self.desktop.photograph();
        image::imageops::crop_imm(&display, x as u32, y as u32, w as u32, h as u32).to_image()
    }

    /// Waits for the program to end, which must be with success.
    #[track_caller]
    pub fn expect_end(mut self) {
        assert_eq!(self.exit_code(), Some(0));
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> Option<i32> {
        wait_until(|| self.process.0.try_wait().unwrap(), Option::is_some)?.code()
    }
}

/// A script ignores the system's language, so these windows have no script, and are photographed.
#[test]
fn a_window_speaks_the_systems_language_but_a_script_does_not() {
    const GERMAN: (&str, &str) = ("LANG", "de_AT.UTF-8");
    let open = |environment: &[(&str, &str)], language: &str| {
        let desktop = Desktop::new(800, 480);
        let settings = format!("display.language = '{language}'");
        fs::write(desktop.folder().join("settings.toml"), settings).unwrap();
        let mut command = desktop.command(env!("CARGO_BIN_EXE_pithead"));
        command.args("mancala --seed 1 --fullscreen --panel on --data-dir .".split(' '));
        let game = Process::spawn(command.envs(environment.iter().copied()));
        let focus = || desktop.attempt("xdotool getwindowfocus");
        wait_until(focus, |focus| *focus == Some(desktop.find("Pithead")));
        (game, desktop)
    };
    let windows = [
        open(&[GERMAN], "auto"),
        open(&[], "de"),
        open(&[GERMAN, ("LC_ALL", "C")], "auto"),
        open(&[GERMAN], "en"),
    ];
    let likenesses = || {
        let pictures = windows.each_ref().map(|(_, desktop)| desktop.photograph());
        Vec::from_iter(pictures.windows(2).map(|pair| pair[0] == pair[1]))
    };
    wait_until(likenesses, |alike| alike == &[true, false, true]);
    let desktop = Desktop::new(800, 480);
    assert_eq!(Game::start_with(&desktop, "mancala", &[GERMAN]).state()["language"], "en");
}
