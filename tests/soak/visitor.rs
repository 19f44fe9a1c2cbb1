//! Seeded random visitors who mash every input, and a program for them to visit.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

const KEYS: &str = "Space Return Escape Tab Backspace Delete Home End Up Down Left Right Up Down Left Right \
    Shift Ctrl F1 F1 F2 F3 F4 F10 F11 F12 Alt+Return Alt+F4 Ctrl+q Ctrl+n Shift+Tab \
    0 1 2 3 4 5 6 8 9 a b c d e f g h i m n o p q r s x [ ] ; , . / `";
const PADS: &str =
    "a a a b x y back start guide leftshoulder rightshoulder dpup dpdown dpleft dpright";
const BUTTONS: &str = "left left left right middle finger finger";
const IDLE_MS: u64 = 90_000;

pub struct Visitor(Xoshiro256PlusPlus);

impl Visitor {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn one_of(&mut self, words: &'static str) -> &'static str {
        words.split_whitespace().collect::<Vec<_>>().choose(&mut self.0).unwrap()
    }

    fn lean(&mut self, most: f32) -> f32 {
        self.0.random_range(-most..=most)
    }

    /// A script line. `timing` draws the frame, so that drawing is put to the test too.
    pub fn act(&mut self) -> String {
        let (width, height) = *[(240, 135), (640, 256), (640, 480)].choose(&mut self.0).unwrap();
        let (x, y) = (self.0.random_range(-9..width + 9), self.0.random_range(-9..height + 9));
        match self.0.random_range(0..100) {
            0..26 => format!("move {x} {y}\nclick {}", self.one_of(BUTTONS)),
            26..32 => format!("move {x} {y}"),
            32..40 => format!("{} {}", self.one_of("down up up"), self.one_of(BUTTONS)),
            40..62 => format!("key {}", self.one_of(KEYS)),
            62..65 => format!(
                "{} {}",
                self.one_of("keydown keyup keyup"),
                self.one_of("Left Up f Shift Space")
            ),
            65..75 => format!("pad {}", self.one_of(PADS)),
            75..77 => format!("stick {} {}", self.lean(1.0), self.lean(1.0)),
            77..79 => format!("accel {} {} {}", self.lean(12.0), self.lean(12.0), self.lean(12.0)),
            79..80 => format!("focus {}", self.one_of("lost gained")),
            80..84 => "timing".to_owned(),
            _ => format!("wait {}", self.0.random_range(0..900)),
        }
    }
}

/// The real binary as a kiosk, playing a script as it is written.
pub struct Kiosk {
    pub child: Child,
    output: BufReader<ChildStdout>,
    /// The game time that has been asked for.
    pub elapsed_ms: u64,
}

impl Kiosk {
    pub fn start(args: &str, data: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pithead"));
        command
            .args(args.split_whitespace())
            .args(["--kiosk", "--seed", "1", "--script", "-", "--data-dir"])
            .arg(data);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child, elapsed_ms: 0 }
    }

    /// Plays some lines, and gives the state after them.
    pub fn play(&mut self, lines: &str) -> Value {
        let waits =
            lines.lines().filter_map(|line| line.strip_prefix("wait ")?.parse::<u64>().ok());
        self.elapsed_ms += waits.sum::<u64>();
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}\nstate")
            .expect("the kiosk is running");
        let state =
            self.output.by_ref().lines().map(Result::unwrap).find(|line| line.starts_with('{'));
        serde_json::from_str(&state.expect("the kiosk is running")).unwrap()
    }

    /// A visit, and then `alone_ms` with nobody there. Whatever the visitor left open or held, the
    /// kiosk must be back to playing itself, and must wake for the next one.
    pub fn visit(&mut self, visitor: &mut Visitor, acts: usize, alone_ms: u64) {
        let woken = self.play("key z\nwait 400");
        assert_eq!(woken["attract"], false, "{woken}");
        assert_eq!(woken["paused"], false, "{woken}");
        self.play(&(0..acts).map(|_| visitor.act()).collect::<Vec<_>>().join("\n"));
        let idle = self.play(&format!("wait {}", IDLE_MS + alone_ms));
        assert_eq!((&idle["attract"], &idle["overlay"]), (&true.into(), &false.into()), "{idle}");
        assert!(idle["rows"].is_array() || idle["position"].is_string(), "{idle}");
        let board = |state: &Value| ["screen", "rows", "position"].map(|key| state[key].clone());
        let moves = (0..20).any(|_| board(&self.play("wait 1000")) != board(&idle));
        assert!(moves, "attract mode is stuck at {idle}");
    }

    pub fn end(mut self) {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
    }
}
