//! From an input to both its finished frames, before scaling, by a script's `timing` line.

use std::fs;
use std::process::Command;

use super::median;

const RUNS: usize = 15;
/// Lines that are no input, and the keys that start a search. A window hands that to a thread,
/// but a script would run it in place. The inputs after them draw the hint and the odds.
const UNTIMED: [&str; 6] = ["wait", "settle", "deal", "key F3", "key F4", "key F5"];
const MENU: &str = "key F1; key Down; point Records; click left; key Escape; point Help; \
                    click left; key Return; key F1";

/// The heaviest things to do on each screen: a command line, and a script with `;` between lines.
const SESSIONS: [(&str, &str); 8] = [
    ("", "key Right; key Right; key Left; move 100 200"),
    (
        "minefield --level 30x20/1",
        "deal 0,0; point cell 15 10; down left; up left; wait 1000; key F2",
    ),
    (
        "minefield --level expert --first-dig opening",
        "point cell 15 8; click left; point cell 0 0; click right; click middle; move 40 4; \
         down right; move 40 20; move 300 200; up right; focus lost; focus gained; wait 200; \
         key F3; point cell 3 3; key F4; point cell 4 4; point SHOW; click left; key F5; key Left; \
         key Escape; key F2",
    ),
    (
        "mancala --stones 6 --opponent off",
        "point pit bottom 6; click left; wait 300; move 9 9; key Return; settle; key 3; settle; \
         focus lost; focus gained; wait 200; key F4; move 300 300; key Space",
    ),
    (
        "mancala --opponent off --position 0,0,0,0,1,20,25/1,0,0,0,0,0,25",
        "key 6; wait 900; move 9 9; key Return; settle; key F2",
    ),
    (
        "mancala --opponent off --position 0,0,0,0,0,1,20/2,3,0,4,1,0,5",
        "key 6; settle; key F5; key Home; key Right; key Escape",
    ),
    (
        "device mines --level hard",
        "key Space; key F4; key Left; key f; key b; key b; key h; key h; key r",
    ),
    ("device mancala --stones 6 --opponent off", "key 6; wait 300; key Space; key o; key o"),
];

/// Each input's median over the runs, since the worst single time is the scheduler's doing.
fn slowest(program: &str, args: &str, session: &str) -> (String, f64) {
    let is_input = |line: &&str| !UNTIMED.iter().any(|word| line.starts_with(word));
    let lines: Vec<&str> = session.split("; ").chain(MENU.split("; ")).collect();
    let timed = |line| format!("{line}\n{}", if is_input(&line) { "timing\n" } else { "" });
    // The first frame counts as start-up.
    let script = format!(
        "display 1920 1080\ntiming\n{}",
        lines.iter().copied().map(timed).collect::<String>()
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, script).unwrap();
    let run = |_| -> Vec<f64> {
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).args(["--seed", "1", "--script"]).arg(file.path());
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let printed = String::from_utf8(output.stdout).unwrap();
        printed.lines().skip(1).map(|micros| micros.parse().unwrap()).collect()
    };
    let runs: Vec<_> = (0..RUNS).map(run).collect();
    let times = lines.into_iter().filter(is_input).enumerate().map(|(index, line)| {
        (line.to_owned(), median(runs.iter().map(|run| run[index] / 1e3).collect()))
    });
    times.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

pub fn report(program: &str) {
    let times = SESSIONS.map(|(args, session)| (args, slowest(program, args, session)));
    let worst = times.iter().map(|(_, (_, ms))| *ms).fold(0.0, f64::max);
    println!("| From an input to both finished frames, worst case | | | {worst:.2} ms | | 1 ms |");
    println!("\n| Session | Slowest input | Time |\n|---|---|---|");
    for (args, (line, ms)) in times {
        println!("| `pithead {args}` | `{line}` | {ms:.2} ms |");
    }
}
