//! A game in a window, with a script on its standard input.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdout, Command, Stdio};

use serde_json::Value;

use crate::desktop::{Process, wait_until};

pub struct Session {
    process: Process,
    output: Lines<BufReader<ChildStdout>>,
}

impl Session {
    /// Returns once the window is open.
    pub fn start(command: &mut Command) -> Self {
        let mut process = Process::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let output = BufReader::new(process.0.stdout.take().unwrap()).lines();
        let mut session = Self { process, output };
        // The first answer may come before the window.
        session.play("");
        session.play("wait 500");
        session
    }

    pub fn tell(&mut self, lines: &str) {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{lines}").unwrap();
    }

    /// Gives the state after the lines. A launcher may mix messages into the output.
    pub fn play(&mut self, lines: &str) -> Value {
        self.tell(&format!("{lines}\nstate"));
        let mut lines = self.output.by_ref().map(Result::unwrap);
        let state = lines.find(|line| line.starts_with('{')).expect("the game has ended");
        serde_json::from_str(&state).unwrap()
    }

    #[track_caller]
    pub fn expect(&mut self, field: &str, value: impl Into<Value>) {
        let value = value.into();
        wait_until(|| self.play(""), |state| state[field] == value);
    }

    #[track_caller]
    pub fn expect_end(mut self) {
        let status = wait_until(|| self.process.0.try_wait().unwrap(), Option::is_some);
        assert!(status.unwrap().success());
    }
}
