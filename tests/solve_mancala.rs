//! `pithead solve mancala`, run as a program.

use std::io::{BufRead, BufReader, Seek, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

const ENDING: &str = "0,0,0,2,1,2,22/0,0,0,4,1,0,16";
const SIX_STONES: &str = "6,6,6,6,6,6,0/6,6,6,6,6,6,0";

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pithead"));
    command.args(["solve", "mancala"]).args(args.split_whitespace());
    command
}

/// The exit code, standard output and standard error.
fn solve(args: &str, input: &str) -> (Option<i32>, String, String) {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
    let done = command(args).stdin(stdin).output().unwrap();
    let [out, errors] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code(), out, errors)
}

#[test]
fn it_answers_however_the_position_is_given() {
    let flags = "--rule No-Empty-Capture --every-pit --threads 3 --memory 1g";
    let answer = (Some(0), format!("{ENDING}\t10\t5\t-,-,-,2,10,6\n"), String::new());
    assert_eq!(solve(&format!("{ENDING} {flags}"), ""), answer);
    assert_eq!(solve(&format!("- {flags}"), ENDING), answer);
    assert_eq!(solve(flags, "\u{feff}\r\n 0, 0,0,2,1,2,22 / 0,0,0,4,1,0,16 \r\n\r\n"), answer);
}

#[test]
fn a_finished_game_has_a_value_and_no_pit() {
    let over = "0,0,0,0,0,0,20/1,2,0,0,0,0,13";
    assert_eq!(solve(over, "").1, format!("{over}\t4\t-\n"));
    assert_eq!(solve("--every-pit", over).1, format!("{over}\t4\t-\t-,-,-,-,-,-\n"));
}

#[test]
fn bad_input_gets_exit_code_2_and_its_cause() {
    for (args, input, cause) in [
        (format!("{SIX_STONES} 1,2,3"), "", "`1,2,3`: a position is two rows"),
        ("6,6,6,6,6,6,0/6,6,6,6,6,6,1".into(), "", "at most 72 stones, not 73"),
        (String::new(), "\n1,1,1,1,1,x,0/1,1,1,1,1,1,0", "standard input, line 2: `x`"),
        ("--rule oware".into(), "", "empty-capture, no-empty-capture"),
        ("--threads 0".into(), "", "from 1 to 256"),
        ("--memory 3k".into(), "", "from 32M to 1024G"),
    ] {
        let (code, out, errors) = solve(&args, input);
        assert_eq!((code, out.as_str()), (Some(2), ""), "{args}");
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn ctrl_c_ends_a_solve_and_a_wait_for_input() {
    const SIGINT: i32 = 2;
    for args in [format!("{ENDING} {SIX_STONES}"), format!("{ENDING} -")] {
        let mut child =
            command(&args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let _still_open = child.stdin.take();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(answers.next().unwrap().unwrap().starts_with(ENDING));
        let kill = format!("kill -INT {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let status = child.wait().unwrap();
        assert!(status.code() == Some(130) || status.signal() == Some(SIGINT), "{status}");
        assert!(answers.next().is_none());
    }
}
