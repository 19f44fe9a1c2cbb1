//! A position and its odds, drawn for a terminal.

use std::io::{self, Write};

use console::Style;

use crate::mines::{Odds, Square, View};

/// Characters to a square, and to the ruler on the left.
const WIDTH: usize = 3;
/// Colours from the terminal's fixed 256, which no theme changes.
const INK: u8 = 16;
const SAFE: u8 = 77;
const MINE: u8 = 203;
/// From pale yellow to orange, each with the highest percentage that it tints. Most chances are
/// low, so the tints are closest together there.
const TINTS: [(u8, u8); 6] = [(9, 230), (19, 229), (29, 222), (49, 221), (69, 215), (99, 209)];
const LEGEND: &str = "01 to 99: % chance of a mine   ok: safe   **: a mine   >: dig here";

/// A field that is wider than the terminal is drawn in even parts, one below another.
pub fn draw(
    out: &mut impl Write,
    view: &View,
    odds: &Odds,
    dig: Option<Square>,
    terminal_width: u16,
) -> io::Result<()> {
    let fitting = (usize::from(terminal_width) / WIDTH).saturating_sub(1).max(1);
    let cols: Vec<u8> = (0..view.size().cols()).collect();
    let ruler = Style::new().dim();
    for part in cols.chunks(cols.len().div_ceil(cols.len().div_ceil(fitting))) {
        write!(out, "{:WIDTH$}", "")?;
        part.iter().try_for_each(|col| write!(out, "{:WIDTH$}", ruler.apply_to(col)))?;
        for row in 0..view.size().rows() {
            write!(out, "\n{:2} ", ruler.apply_to(row))?;
            for square in part.iter().map(|&col| Square::new(col, row)) {
                let (text, style) =
                    odds.chance(square).map_or_else(|| uncovered(view, square), covered);
                let (pointer, style) =
                    if dig == Some(square) { ('>', style.bold()) } else { (' ', style) };
                write!(out, "{}", style.apply_to(format!("{pointer}{text:>2}")))?;
            }
        }
        writeln!(out, "\n")?;
    }
    writeln!(out, "{LEGEND}")
}

fn uncovered(view: &View, square: Square) -> (String, Style) {
    match view.number(square) {
        Some(number @ 1..) => (number.to_string(), Style::new().bold()),
        _ => (".".to_owned(), Style::new().dim()),
    }
}

/// A chance always has two digits, so it is told from a number even without colour.
fn covered(chance: f64) -> (String, Style) {
    let (text, tint) = match chance {
        0.0 => ("ok".to_owned(), SAFE),
        1.0 => ("**".to_owned(), MINE),
        _ => {
            let percent = (chance * 100.0).round().clamp(1.0, 99.0) as u8;
            let tint = TINTS.iter().find(|&&(most, _)| percent <= most);
            (format!("{percent:02}"), tint.map_or(MINE, |&(_, tint)| tint))
        }
    };
    (text, Style::new().color256(INK).on_color256(tint))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::testing::view;

    fn drawn(terminal_width: u16) -> Vec<String> {
        let (view, mut out) = (view(2, "01#### 011###"), Vec::new());
        let odds = Odds::of(&view).unwrap();
        draw(&mut out, &view, &odds, Some(Square::new(3, 1)), terminal_width).unwrap();
        let text = String::from_utf8(out).unwrap();
        console::strip_ansi_codes(&text).lines().map(str::to_owned).collect()
    }

    #[test]
    fn rulers_count_from_zero_and_line_up_with_the_squares() {
        let wanted = [
            "     0  1  2  3  4  5", //
            " 0   .  1 ** ok 25 25",
            " 1   .  1  1>ok 25 25",
        ];
        assert_eq!(drawn(80)[..3], wanted);
    }

    #[test]
    fn a_narrow_terminal_gets_the_field_in_even_parts() {
        let lines = drawn(20);
        assert_eq!(
            [&lines[0], &lines[4], &lines[5]],
            ["     0  1  2", "     3  4  5", " 0  ok 25 25"]
        );
    }
}
