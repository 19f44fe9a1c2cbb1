//! The real binary as a kiosk, and what its visitors do there.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

use super::visitor::Visitor;

/// In seconds, unless it is given another.
pub const USUAL_IDLE: u64 = 90;
/// The last has no room for a panel.
const DISPLAYS: [&str; 4] = ["800 480", "1080 1920", "1280 720", "320 240"];
const LABEL: &str =
    "mancala = \"Mancala!, 1997\\nΕλληνικά, русский, Łódź.\"\nabout = \"Berg\u{ad}bau\"\n";
const FRENCH: &str = "language-name = Français\ninvitation = Appuyez sur un bouton\n";
/// Each by its own name, and by its tag.
const LANGUAGES: [(&str, &str); 3] = [("English", "en"), ("Deutsch", "de"), ("Français", "fr")];

/// It plays a script as that is written.
pub struct Kiosk {
    pub child: Child,
    output: BufReader<ChildStdout>,
    /// The game time that has been asked for.
    pub elapsed_ms: u64,
    /// How many wins have been signed.
    pub signed: u64,
    idle_ms: u64,
}

impl Kiosk {
    pub fn start(args: &str, data: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pithead"));
        command
            .args(args.split_whitespace())
            .args(["--kiosk", "--seed", "1", "--script", "-", "--data-dir"])
            .arg(data);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output, elapsed_ms: 0, signed: 0, idle_ms: USUAL_IDLE * 1000 }
    }

    /// With the ready-made settings for one button, which leave a finger working too.
    pub fn exhibit(data: &Path, idle: u64) -> Self {
        let settings = [include_str!("../../assets/kiosk/arcade-stick.toml"), LABEL].concat();
        // A script waits for every proof, and with more than three stones one may take minutes.
        let settings = settings
            .replace(r#""tilt", "rule""#, r#""tilt", "rule", "stones""#)
            .replace(r#""en", "de""#, r#""en", "de", "fr""#)
            .replace("[kiosk]\n", "[kiosk]\npin = \"2468\"\npicture = \"pit.png\"\n");
        std::fs::write(data.join("settings.toml"), settings).unwrap();
        std::fs::create_dir(data.join("words")).unwrap();
        std::fs::write(data.join("words/fr.ftl"), FRENCH).unwrap();
        let picture = image::RgbImage::from_fn(200, 100, |x, y| [x as u8, y as u8, 99].into());
        picture.save(data.join("pit.png")).unwrap();
        Self { idle_ms: idle * 1000, ..Self::start(&format!("--idle {idle}"), data) }
    }

    /// Plays some lines, of which only the last prints JSON, and gives that.
    fn ask(&mut self, lines: &str) -> Value {
        let waits =
            lines.lines().filter_map(|line| line.strip_prefix("wait ")?.parse::<u64>().ok());
        self.elapsed_ms += waits.sum::<u64>();
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").expect("the kiosk is running");
        let answer =
            self.output.by_ref().lines().map(Result::unwrap).find(|line| line.starts_with('{'));
        serde_json::from_str(&answer.expect("the kiosk is running")).unwrap()
    }

    /// Gives the state after them.
    fn play(&mut self, lines: &str) -> Value {
        self.ask(&format!("{lines}\nstate"))
    }

    fn targets(&mut self) -> Vec<String> {
        self.ask("layout")["targets"].as_object().unwrap().keys().cloned().collect()
    }

    fn tap(&mut self, target: &str) -> Value {
        self.play(&format!("point {target}\nclick finger\nwait 300"))
    }

    fn tap_if_there(&mut self, target: &str) -> Option<Value> {
        self.targets().iter().any(|it| it == target).then(|| self.tap(target))
    }

    pub fn wake(&mut self) -> Value {
        let woken = self.play("key z\nwait 400");
        let found = ["attract", "paused", "language"].map(|field| woken[field].clone());
        assert_eq!(found, [Value::from(false), false.into(), "en".into()], "{woken}");
        woken
    }

    /// Inputs at random, and now and then a tap on something that can be pressed.
    pub fn mash(&mut self, visitor: &mut Visitor, acts: usize) {
        const BETWEEN_TAPS: usize = 20;
        for _ in 0..acts / BETWEEN_TAPS {
            self.play(&Vec::from_iter((0..BETWEEN_TAPS).map(|_| visitor.act())).join("\n"));
            let mut targets = self.targets();
            targets.retain(|name| !name.starts_with("cell"));
            if !targets.is_empty() {
                self.tap(&targets[visitor.below(targets.len())]);
            }
        }
    }

    /// Whatever was left open or held, the kiosk must be back to playing itself.
    pub fn leave_alone(&mut self, ms: u64) {
        let idle = self.play(&format!("wait {}", self.idle_ms + ms));
        assert_eq!((&idle["attract"], &idle["overlay"]), (&true.into(), &false.into()), "{idle}");
        assert!(
            idle["signing"].is_null() && idle["lesson"].is_null() && idle["keeper"].is_null(),
            "{idle}"
        );
        let board = |state: &Value| ["screen", "rows", "position"].map(|key| state[key].clone());
        let moves = (0..20).any(|_| board(&self.play("wait 1000")) != board(&idle));
        assert!(moves, "attract mode is stuck at {idle}");
    }

    /// A visitor to an exhibit, who means well at first, and then `alone_ms` with nobody there.
    pub fn visit(&mut self, visitor: &mut Visitor, acts: usize, alone_ms: u64) {
        self.play(&format!("display {}\nfocus gained", DISPLAYS[visitor.below(DISPLAYS.len())]));
        if self.wake()["screen"] == "shelf" {
            self.tap(visitor.one_of("MineField Mancala"));
        }
        let (name, tag) = LANGUAGES[visitor.below(LANGUAGES.len())];
        if let Some(state) = self.tap_if_there(name) {
            assert_eq!(state["language"], tag);
        }
        if visitor.below(3) == 0 && self.tap_if_there("About this exhibit").is_some() {
            assert_eq!(self.play("timing")["overlay"], true);
            self.tap("Menu");
        }
        match visitor.below(6) {
            0 => self.answer_the_question(),
            1 => self.keep(visitor),
            _ => {}
        }
        if visitor.below(2) == 0 && self.tap_if_there("Show me how").is_some() {
            self.play(&format!("pad {} a\nwait 2000", visitor.one_of("dpup dpleft a")));
            self.tap("End lesson");
        }
        let has_stick = visitor.below(2) == 0;
        let state = self.play("wait 300");
        if state["rows"].is_array() {
            self.clear_a_field(&state, has_stick, visitor);
        } else {
            self.sow_at_random(visitor);
        }
        if !self.play("wait 1000")["score"].is_null() && visitor.below(4) > 0 {
            self.sign(has_stick, visitor);
        }
        self.mash(visitor, acts);
        if self.idle_ms > USUAL_IDLE * 1000 {
            // A held direction or a running clock would cost as much as attract mode, for hours.
            self.play("keyup Left\nkeyup Up\nstick 0 0\nfocus lost");
        }
        self.leave_alone(alone_ms);
    }

    fn answer_the_question(&mut self) {
        self.play(&format!("wait {}\ntiming", self.idle_ms - 15_000));
        assert_eq!(self.tap("Keep playing")["attract"], false);
        self.play("wait 500");
    }

    /// The keeper gets the PIN wrong once, and then changes the volume and removes initials.
    fn keep(&mut self, visitor: &mut Visitor) {
        let asked = self.play("move -2000 -2000\ndown finger\nwait 3100\nup finger");
        assert_eq!(asked["keeper"], "pin", "{asked}");
        assert_eq!(
            self.play("key 1 Return\nwait 2000\nkey 2 4 6 8 Return\ntiming")["keeper"],
            "open"
        );
        self.tap(visitor.one_of("Quieter Louder"));
        if self.tap_if_there("Initials 1").is_some() {
            self.tap("Remove");
        }
        self.tap("Close");
        self.play("wait 500");
    }

    /// A wall of mines leaves two openings, and so a win in two digs.
    fn clear_a_field(&mut self, state: &Value, has_stick: bool, visitor: &mut Visitor) {
        let columns = state["rows"][0].as_str().unwrap().len();
        let wall = (0..columns).map(|column| format!("{column},3"));
        let mines: Vec<_> = wall.chain(["0,7".into(), "1,7".into()]).take(10).collect();
        self.play(&format!("deal {}", mines.join(" ")));
        for row in [0, 6] {
            let mut state = self.play(&format!("wait {}", 1000 + visitor.below(60_000)));
            if !has_stick {
                self.tap(&format!("cell 4 {row}"));
                continue;
            }
            while let Some(at) = state["cursor"][1].as_i64().filter(|&at| at != row) {
                state = self.play(if at < row { "pad dpdown" } else { "pad dpup" });
            }
            self.play("pad a");
        }
        assert_eq!(self.play("wait 5")["status"], "won");
    }

    fn sow_at_random(&mut self, visitor: &mut Visitor) {
        let mut state = Value::Null;
        while state["status"] != "over" {
            self.tap(&format!("pit bottom {}", 1 + visitor.below(6)));
            state = self.play("wait 9000");
        }
        self.play("wait 9000");
    }

    fn sign(&mut self, has_stick: bool, visitor: &mut Visitor) {
        let state = if has_stick {
            self.play("pad dpup a");
            let letter = |_| format!("pad {} a", visitor.one_of("dpleft dpright"));
            self.play(&format!("{}\npad a", [0; 3].map(letter).join("\n")))
        } else {
            self.tap("Sign");
            (0..3).for_each(|_| _ = self.tap(visitor.one_of("A B D M R Z")));
            self.tap("Done")
        };
        assert_eq!(state["score"]["initials"].as_str().map(str::len), Some(3), "{state}");
        self.signed += 1;
    }

    pub fn end(mut self) {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
    }
}
