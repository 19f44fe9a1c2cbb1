//! `pithead solve mines`: exact odds for a position, and what to dig.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::failure::Failure;
use super::lines::{Lines, Place};
use crate::mines::{Advice, Odds, Reason, Size, Square, Unsolvable, View, advise};

#[derive(clap::Args)]
pub struct Args {
    /// The position: a line COLSxROWS/MINES, then a line a row, with `#`, `F` or `?` for a covered
    /// square and 0 to 8 for an uncovered one. `-` is standard input
    file: PathBuf,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let position = Position::read(Lines::open(&args.file)?)?;
    let (odds, last_line) = match advise(&position.view) {
        Ok(advice) => {
            let line = format!("dig {}: {}", advice.dig, explain(&advice, &position.view));
            (advice.odds, line)
        }
        Err(cleared @ Unsolvable::Cleared) => {
            let odds = Odds::of(&position.view).map_err(|cause| position.refuse(cause))?;
            (odds, format!("nothing to dig: {cleared}"))
        }
        Err(cause) => return Err(position.refuse(cause)),
    };

    let size = position.view.size();
    let mut out = BufWriter::new(io::stdout().lock());
    for square in size.squares() {
        let end = if square.col + 1 == size.cols() { '\n' } else { ' ' };
        match odds.chance(square) {
            Some(chance) => write!(out, "{chance:.6}{end}")?,
            None => write!(out, "-{end}")?,
        }
    }
    writeln!(out, "{last_line}")?;
    Ok(out.flush()?)
}

fn explain(advice: &Advice, view: &View) -> String {
    let name = |&at: &Square| format!("the {} at {at}", view.number(at).unwrap_or_default());
    let list = |numbers: &[Square]| numbers.iter().map(name).collect::<Vec<_>>().join("; ");
    match &advice.reason {
        Reason::OneNumber(number) => format!("safe by one number: {}", name(number)),
        Reason::SeveralNumbers(numbers) => format!("safe by several numbers: {}", list(numbers)),
        Reason::MineCount(numbers) if numbers.is_empty() => "safe by the count of mines".to_owned(),
        Reason::MineCount(numbers) => format!("safe by the count of mines, with {}", list(numbers)),
        Reason::Guess => {
            let risk = 100.0 * advice.odds.chance(advice.dig).unwrap_or_default();
            format!("nothing is safe; this is the best guess, with a {risk:.2}% chance of a mine")
        }
    }
}

/// A view, and the lines that it came from.
struct Position {
    view: View,
    heading: Place,
    rows: Vec<Place>,
}

impl Position {
    fn read(mut lines: Lines) -> Result<Self, Failure> {
        let Some((heading, text)) = lines.next().transpose()? else {
            let wanted = "a position starts with COLSxROWS/MINES, such as 30x16/99";
            return Err(Failure::Input(format!("{} is empty; {wanted}", lines.source())));
        };
        let size: Size = text.parse().map_err(|cause| heading.refuse(cause))?;
        let (mut rows, mut numbers) = (Vec::new(), Vec::with_capacity(size.area()));
        for line in lines {
            let (place, text) = line?;
            if rows.len() == usize::from(size.rows()) {
                return Err(place.refuse(format!("one row too many for a field of {size}")));
            }
            numbers.extend(read_row(&text, rows.len(), size).map_err(|cause| place.refuse(cause))?);
            rows.push(place);
        }
        if rows.len() < usize::from(size.rows()) {
            let (wanted, found) = (size.rows(), rows.len());
            return Err(heading.refuse(format!("{size} needs {wanted} rows, not {found}")));
        }
        Ok(Self { view: View::new(size, |square| numbers[size.index(square)]), heading, rows })
    }

    fn refuse(&self, cause: Unsolvable) -> Failure {
        let place = match cause {
            Unsolvable::Number(square) => &self.rows[usize::from(square.row)],
            _ => &self.heading,
        };
        place.refuse(cause)
    }
}

fn read_row(text: &str, row: usize, size: Size) -> Result<Vec<Option<u8>>, String> {
    let signs = text.chars().filter(|sign| !sign.is_whitespace());
    let numbers = signs.enumerate().map(|(col, sign)| match sign {
        '#' | 'F' | 'f' | '?' => Ok(None),
        '0'..='8' => Ok(Some(sign as u8 - b'0')),
        _ => Err(format!(
            "square {col},{row} is `{}`: write #, F or ? if it is covered, and 0 to 8 if not",
            sign.escape_debug()
        )),
    });
    let numbers = numbers.collect::<Result<Vec<_>, _>>()?;
    if numbers.len() != usize::from(size.cols()) {
        return Err(format!("a row of {size} has {} squares, not {}", size.cols(), numbers.len()));
    }
    Ok(numbers)
}
