//! A position as text, as people type it or paste it from other programs.

use super::{Size, SizeError, Square, View};

/// Why a text is no position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PositionError {
    #[error(
        "`{}` is not a size: start with COLSxROWS/MINES, such as 30x16/99, or with 30x16x99, or with the count of mines alone",
        .0.escape_debug()
    )]
    Heading(String),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(
        "square {col},{row} is `{}`: write #, x or H if it is covered, F, !, * or ? if it is marked, and 0 to 8 if it is uncovered",
        sign.escape_debug()
    )]
    Sign { col: usize, row: usize, sign: char },
    #[error("a row of {size} has {} squares, not {found}", size.cols())]
    RowLength { size: Size, found: usize },
    #[error("the first row has {first} squares, and this one {found}")]
    Ragged { first: usize, found: usize },
    #[error("one row too many for a field of {0}")]
    ExtraRow(Size),
    #[error("{size} needs {} rows, not {found}", size.rows())]
    Rows { size: Size, found: usize },
    #[error("the count of mines must be followed by the rows of the field")]
    NoRows,
    #[error(
        "`.` stands for a zero, but this field also has `0`, so it may mean a covered square: write `#` for those, and `0` for zeros"
    )]
    DotsBesideZeros,
    #[error(
        "`.` stands for a zero, but then this field has no covered square to dig, so it may mean one: write `#` for those, and `0` for zeros"
    )]
    DotsWithNothingCovered,
}

/// What the first line says.
#[derive(Clone, Copy)]
enum Heading {
    Size(Size),
    /// The rows show the sides.
    Mines(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Covered,
    Flag,
    Number(u8),
    /// A zero in some programs, and a covered square in others.
    Dot,
}

/// Takes a position a line at a time, so that a bad line is refused before the next is read.
pub(crate) struct PositionReader {
    heading: Heading,
    rows: Vec<Vec<Sign>>,
}

impl PositionReader {
    /// Takes `COLSxROWS/MINES`, `COLSxROWSxMINES` or `MINES`.
    pub fn new(first_line: &str) -> Result<Self, PositionError> {
        let text = first_line.trim();
        let size = match text.rsplit_once(['x', 'X', '×']) {
            Some((sides, mines)) if !text.contains('/') => format!("{sides}/{mines}").parse(),
            _ => text.parse(),
        };
        // Digits with a zero in front are a row, from a field that lacks its first line.
        let mines = text.parse::<u16>().ok().filter(|mines| mines.to_string() == text);
        let heading = match (size, mines) {
            (Ok(size), _) => Heading::Size(size),
            (_, Some(mines)) => Heading::Mines(mines.into()),
            (Err(SizeError::NotASize(_)), None) => return Err(PositionError::Heading(text.into())),
            (Err(cause), None) => return Err(cause.into()),
        };
        Ok(Self { heading, rows: Vec::new() })
    }

    pub fn add_row(&mut self, line: &str) -> Result<(), PositionError> {
        let row = self.rows.len();
        if let Heading::Size(size) = self.heading
            && row == usize::from(size.rows())
        {
            return Err(PositionError::ExtraRow(size));
        }
        let signs = line.chars().filter(|sign| !sign.is_whitespace()).enumerate();
        let signs = signs.map(|(col, sign)| match sign.to_ascii_uppercase() {
            '#' | 'X' | 'H' | '?' => Ok(Sign::Covered),
            'F' | '!' | '*' => Ok(Sign::Flag),
            '0'..='8' => Ok(Sign::Number(sign as u8 - b'0')),
            '.' => Ok(Sign::Dot),
            _ => Err(PositionError::Sign { col, row, sign }),
        });
        let signs = signs.collect::<Result<Vec<_>, _>>()?;
        let (found, first) = (signs.len(), self.rows.first().unwrap_or(&signs).len());
        match self.heading {
            Heading::Size(size) if found != usize::from(size.cols()) => {
                return Err(PositionError::RowLength { size, found });
            }
            _ if found != first => return Err(PositionError::Ragged { first, found }),
            _ => _ = Size::new(found, row + 1, 0)?,
        }
        self.rows.push(signs);
        Ok(())
    }

    pub fn finish(self) -> Result<View, PositionError> {
        let found = self.rows.len();
        let size = match self.heading {
            Heading::Size(size) if found == usize::from(size.rows()) => size,
            Heading::Size(size) => return Err(PositionError::Rows { size, found }),
            Heading::Mines(mines) => {
                Size::new(self.rows.first().ok_or(PositionError::NoRows)?.len(), found, mines)?
            }
        };
        let has = |sign| self.rows.iter().any(|row| row.contains(&sign));
        if has(Sign::Dot) && has(Sign::Number(0)) {
            return Err(PositionError::DotsBesideZeros);
        }
        if has(Sign::Dot) && !has(Sign::Covered) {
            return Err(PositionError::DotsWithNothingCovered);
        }
        Ok(View::new(size, |Square { col, row }| {
            match self.rows[usize::from(row)][usize::from(col)] {
                Sign::Covered | Sign::Flag => None,
                Sign::Number(number) => Some(number),
                Sign::Dot => Some(0),
            }
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::advise;
    use crate::mines::testing::{mutations, view};

    fn read(text: &str) -> Result<View, PositionError> {
        let mut lines = text.lines();
        let mut reader = PositionReader::new(lines.next().unwrap_or_default())?;
        lines.try_for_each(|line| reader.add_row(line))?;
        reader.finish()
    }

    #[test]
    fn other_programs_notations_read_alike() {
        for text in [
            "4x2/1\n01F#\n01#?",
            "4 X 2 x 1\n01fH\n01hH",
            "4×2×1\n.1*x\n.1Xx",
            "1\n0 1 ! x\n0\t1\tx\tx",
        ] {
            assert_eq!(read(text), Ok(view(1, "01## 01##")), "{text}");
        }
    }

    #[test]
    fn each_fault_is_named() {
        use PositionError::*;
        let tall = format!("1{}", "\n#".repeat(61));
        for (text, fault) in [
            ("001\n###", Heading("001".into())),
            ("3x1\n###", Heading("3x1".into())),
            ("61x1x1", Size(SizeError::Sides(61, 1))),
            (&tall, Size(SizeError::Sides(1, 61))),
            ("3\n###", Size(SizeError::Mines { squares: 3, mines: 3 })),
            ("1\n###\n##", Ragged { first: 3, found: 2 }),
            ("1", NoRows),
            ("1\n01.#", DotsBesideZeros),
            ("2\n.1F..", DotsWithNothingCovered),
        ] {
            assert_eq!(read(text), Err(fault), "{text}");
        }
    }

    #[test]
    fn a_damaged_position_is_refused_or_gets_a_covered_square_to_dig() {
        let mut answered = 0;
        for sample in ["5x3x2\nHHHHH\n12F1H\n.111H", "2\nxxxxx\n12!1x\n0111x"] {
            for bytes in mutations(sample.as_bytes(), 10_000) {
                if let Ok(view) = read(&String::from_utf8_lossy(&bytes))
                    && let Ok(advice) = advise(&view)
                {
                    assert!(advice.odds.chance(advice.dig).is_some_and(|risk| risk < 1.0));
                    answered += 1;
                }
            }
        }
        assert!((100..19_000).contains(&answered), "{answered}");
    }
}
