//! Runs the real binary.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

/// `PITHEAD` names another program to test, such as a package's under an emulator.
pub fn pithead(args: &str) -> Command {
    let program = std::env::var_os("PITHEAD").unwrap_or(env!("CARGO_BIN_EXE_pithead").into());
    let mut command = Command::new(program);
    command.args(args.split_whitespace());
    command
}

/// Runs it in `folder` with `input` on its standard input.
pub fn run_in(folder: &Path, args: &str, input: &str) -> Output {
    let mut command = pithead(args);
    command.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // The program may end before it has read everything.
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    child.wait_with_output().unwrap()
}

/// Plays a script that must succeed, and gives what each `state` printed.
pub fn states(folder: &Path, args: &str, script: &str) -> Vec<serde_json::Value> {
    let output = run_in(folder, &format!("{args} --script -"), script);
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
