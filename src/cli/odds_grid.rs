//! A position and its odds, drawn for a terminal.

use std::io::{self, Write};

use console::{Style, Term};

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

/// A field that is wider than the terminal is drawn in several parts, one below another.
pub fn draw(out: &mut impl Write, view: &View, odds: &Odds, dig: Option<Square>) -> io::Result<()> {
    let (_, terminal_width) = Term::stdout().size();
    let fitting = (usize::from(terminal_width) / WIDTH).saturating_sub(1).max(1);
    let cols: Vec<u8> = (0..view.size().cols()).collect();
    let ruler = |number: u8| Style::new().dim().apply_to(format!("{number:WIDTH$}"));
    for part in cols.chunks(cols.len().div_ceil(cols.len().div_ceil(fitting))) {
        write!(out, "{:WIDTH$}", "")?;
        part.iter().try_for_each(|&col| write!(out, "{}", ruler(col)))?;
        for row in 0..view.size().rows() {
            write!(out, "\n{}", ruler(row))?;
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
