//! The Minesweeper commands: `solve mines`, `deal` and `autoplay`.

use std::io::{Seek, Write};
use std::process::Command;

/// The exit code, standard output and standard error.
fn pithead(args: &str, input: &str) -> (i32, String, String) {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    stdin.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pithead"));
    let done = command.args(args.split(' ')).stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code().unwrap(), text(done.stdout), text(done.stderr))
}

fn output(args: &str, input: &str) -> String {
    let (code, out, errors) = pithead(args, input);
    assert_eq!((code, errors.as_str()), (0, ""), "{args}");
    out
}

#[test]
fn solve_prints_the_odds_and_a_dig_however_the_position_is_typed() {
    let answer = "0.500000 0.500000 0.000000\n- - 0.000000\n\
                  dig 2,0: safe by several numbers: the 1 at 0,1; the 1 at 1,1\n";
    for position in [
        "3x2/1\n###\n11#\n",
        "3x2x1\nHHH\n11H",
        "1\nx ! x\n1 1 x",
        "\u{feff}\r\n 3X2/1 \r\n\r\nf ? F\r\n1 1 #",
    ] {
        assert_eq!(output("solve mines -", position), answer);
    }
}

#[test]
fn solve_words_each_kind_of_reason() {
    for (position, last_line) in [
        ("4x1/1\n1#1#", "dig 3,0: safe by one number: the 1 at 2,0"),
        ("4x1/1\n1###", "dig 2,0: safe by the count of mines"),
        ("4x1/1\n#1##", "dig 3,0: safe by the count of mines, with the 1 at 1,0"),
        (
            "3x1/1\n#1#",
            "dig 0,0: nothing is safe; this is the best guess, with a 50.00% chance of a mine",
        ),
        ("2x1/1\n1#", "nothing to dig: every safe square is already uncovered"),
    ] {
        assert_eq!(output("solve mines -", position).lines().last(), Some(last_line));
    }
}

#[test]
fn bad_input_gets_code_2_and_a_message_that_says_where() {
    for (args, input, message) in [
        ("solve mines -", "", "is empty"),
        ("solve mines -", "###\n", "line 1: `###` is not a size"),
        ("solve mines -", "61x2/1\n", "line 1: a field has 1 to 60 columns"),
        ("solve mines -", "3x2/1\n###\n\n##\n", "line 4: a row of 3x2/1 has 3 squares, not 2"),
        ("solve mines -", "3x2/1\n###\n", "line 1: 3x2/1 needs 2 rows, not 1"),
        ("solve mines -", "3x1/1\n###\n###\n", "line 3: one row too many"),
        ("solve mines -", "3x2/1\n###\n#9#\n", "line 3: square 1,1 is `9`"),
        ("solve mines -", "3x2/4\n###\n4##\n", "line 3: no layout of mines fits the number at 0,1"),
        ("solve mines -", "3x2/1\n###\n2##\n", "the fewest that fit are 2, and the most 4"),
        ("solve mines -", "1\n###\n##\n", "line 3: the first row has 3 squares"),
        ("solve mines -", "4x1/1\n01..\n", "it may mean a covered square"),
        ("deal 8x8/64", "", "fewer than 64 mines"),
        ("deal 8x8/10 --at 8,0", "", "8,0 is outside"),
        ("deal 8x8/10 --first-dig lucky", "", "risky, safe, opening, no-guess"),
        ("autoplay 8x8/10 --games 0", "", "--games"),
        ("autoplay 8x8/10 --threads 0", "", "1..=256"),
    ] {
        let (code, out, errors) = pithead(args, input);
        assert!(code == 2 && out.is_empty() && errors.contains(message), "{args}: {code} {errors}");
    }
}

#[test]
fn deal_prints_layouts_from_consecutive_seeds() {
    assert_eq!(output("deal 3x2/5 --at 2,0", ""), "3x2/5\n**.\n***\n\n");
    let deal = |flags| output(&format!("deal 9x9/20 --first-dig No-Guess {flags}"), "");
    assert_eq!(deal("--seed 5 --count 2"), deal("--seed 5") + &deal("--seed 6"));
    assert_ne!(deal("--seed 5"), deal("--seed 6"));
}

#[test]
fn deal_tells_when_it_falls_back() {
    let (code, out, errors) = pithead("deal 3x3/1 --first-dig no-guess --seed 4", "");
    assert_eq!((code, out), (0, output("deal 3x3/1 --first-dig opening --seed 4", "")));
    assert!(errors.contains("seed 4: found no field that needs no guess"), "{errors}");
}

#[test]
fn autoplay_gives_the_same_result_on_any_number_of_threads() {
    let play =
        |threads| output(&format!("autoplay 9x9/14 --games 200 --seed 3 --threads {threads}"), "");
    let result = play(1);
    assert_eq!(result, play(5));
    assert!(result.contains("95% confidence") && result.ends_with(" of 200\n"), "{result}");
}

#[test]
fn autoplay_wins_every_no_guess_field() {
    let result = output("autoplay 30x16/130 --first-dig no-guess --games 50 --seed 1", "");
    assert_eq!(result.lines().last(), Some("won 50 of 50"));
}
