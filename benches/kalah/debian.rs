//! The master against the top level of Debian's `mancala`, which plays by `no-empty-capture`.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use pithead::kalah::{Level, Pit, Position, Rule, Side};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::master::choose;

const PROGRAM: &str = "/usr/games/mancala";
const RULE: Rule = Rule::NoEmptyCapture;

pub fn run(games: usize) {
    assert!(std::path::Path::new(PROGRAM).exists(), "install Debian's package `mancala`");
    let mut random = Random::seed_from_u64(4);
    println!("Stones  Master    Won  Drawn   Lost  Mean lead");
    for stones in [6, 5] {
        for (master, order) in [(Side::Top, "first"), (Side::Bottom, "second")] {
            let leads: Vec<_> = (0..games / 2).map(|_| play(stones, master, &mut random)).collect();
            let [won, drawn, lost] = crate::outcomes(&leads);
            let mean = f64::from(leads.iter().sum::<i32>()) / leads.len() as f64;
            println!("{stones:6}  {order:6}  {won:5}  {drawn:5}  {lost:5}  {mean:+9.1}");
        }
    }
}

/// The master's final lead. In that program the top row always starts.
fn play(stones: u8, master: Side, random: &mut Random) -> i32 {
    let mut rival = Rival::start(stones, master);
    let mut position = Position::opening(stones, Side::Top).unwrap();
    while !position.is_over() {
        rival.read_until(&format!("player at {}: ", position.turn()));
        let pit = if position.turn() == master {
            let pit = choose(position, RULE, Some(Level::Master), random);
            rival.tell(pit);
            pit
        } else {
            rival.read_pit()
        };
        position.sow(pit, RULE).expect("both programs have the same board");
    }
    position.lead(master)
}

struct Rival(Child);

impl Rival {
    fn start(stones: u8, person: Side) -> Self {
        let levels = if person == Side::Top { ["0", "9"] } else { ["9", "0"] };
        let mut command = Command::new("stdbuf");
        command.args(["-o0", PROGRAM]).args(levels).arg(stones.to_string());
        Self(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap())
    }

    fn read_until(&mut self, end: &str) -> String {
        let (mut text, mut byte) = (String::new(), [0]);
        while !text.ends_with(end) {
            self.0.stdout.as_mut().unwrap().read_exact(&mut byte).expect("the rival is playing");
            text.push(byte[0].into());
        }
        text
    }

    fn read_pit(&mut self) -> Pit {
        Pit::ALL["ABCDEF".find(self.read_until("\n").trim()).unwrap()]
    }

    fn tell(&mut self, pit: Pit) {
        let letter = char::from(b'a' + pit.index() as u8);
        writeln!(self.0.stdin.as_mut().unwrap(), "{letter}").unwrap();
    }
}

impl Drop for Rival {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
