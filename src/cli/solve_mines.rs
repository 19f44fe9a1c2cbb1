//! `pithead solve mines`: exact odds for a position, and what to dig.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use super::failure::Failure;
use super::lines::{Lines, SourceLine};
use super::odds_grid;
use crate::mines::{Advice, Odds, PositionReader, Reason, Size, Square, Unsolvable, View, advise};

#[derive(clap::Args)]
pub struct Args {
    /// The position: a line COLSxROWS/MINES, COLSxROWSxMINES or MINES, then a line a row, with `#`,
    /// `x`, `H`, `F`, `!`, `*` or `?` for a covered square and 0 to 8 for an uncovered one (`.` is
    /// also 0). `-` is standard input
    file: PathBuf,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let position = Position::read(Lines::open(&args.file)?)?;
    let (odds, dig, last_line) = match advise(&position.view) {
        Ok(advice) => {
            let line = format!("dig {}: {}", advice.dig, explain(&advice, &position.view));
            (advice.odds, Some(advice.dig), line)
        }
        Err(cleared @ Unsolvable::Cleared) => {
            let odds = Odds::of(&position.view).map_err(|cause| position.refuse(cause))?;
            (odds, None, format!("nothing to dig: {cleared}"))
        }
        Err(cause) => return Err(position.refuse(cause)),
    };

    let mut out = BufWriter::new(io::stdout().lock());
    if io::stdout().is_terminal() {
        let (_, width) = console::Term::stdout().size();
        odds_grid::draw(&mut out, &position.view, &odds, dig, width)?;
    } else {
        print_odds(&mut out, position.view.size(), &odds)?;
    }
    writeln!(out, "{last_line}")?;
    Ok(out.flush()?)
}

fn print_odds(out: &mut impl Write, size: Size, odds: &Odds) -> io::Result<()> {
    size.squares().try_for_each(|square| {
        let end = if square.col + 1 == size.cols() { '\n' } else { ' ' };
        match odds.chance(square) {
            Some(chance) => write!(out, "{chance:.6}{end}"),
            None => write!(out, "-{end}"),
        }
    })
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
    heading: SourceLine,
    rows: Vec<SourceLine>,
}

impl Position {
    fn read(mut lines: Lines) -> Result<Self, Failure> {
        let Some((heading, text)) = lines.next().transpose()? else {
            let wanted = "a position starts with COLSxROWS/MINES, such as 30x16/99";
            return Err(Failure::Input(format!("{} is empty; {wanted}", lines.source())));
        };
        let mut reader = PositionReader::new(&text).map_err(|cause| heading.refuse(cause))?;
        let mut rows = Vec::new();
        for line in lines {
            let (place, text) = line?;
            reader.add_row(&text).map_err(|cause| place.refuse(cause))?;
            rows.push(place);
        }
        let view = reader.finish().map_err(|cause| heading.refuse(cause))?;
        Ok(Self { view, heading, rows })
    }

    fn refuse(&self, cause: Unsolvable) -> Failure {
        let place = match cause {
            Unsolvable::Number(square) => &self.rows[usize::from(square.row)],
            _ => &self.heading,
        };
        place.refuse(cause)
    }
}
