//! The solver: exact odds, and what to dig next. It is given a [`View`], so it cannot peek.

mod board;
mod effort;
mod endgame;
mod guess;
mod lattice;
mod reason;
mod route;
mod tally;
mod toss;
mod weight;

pub(super) use board::Board;
pub(super) use effort::Effort;
pub(super) use tally::Tally;

use super::cells::Cell;
use super::{Size, Square, View};

/// The steps that exact odds may take.
const ODDS_EFFORT: usize = 30_000_000;

/// Why there is no answer for a position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error("no layout of mines fits the number at {0} and those linked to it")]
    Number(Square),
    /// The numbers agree with each other, but not with the field's count of mines.
    #[error(
        "no layout with that many mines fits the numbers; the fewest that fit are {least}, and the most {most}"
    )]
    MineCount { least: usize, most: usize },
    #[error("every safe square is already uncovered")]
    Cleared,
    #[error("the numbers are too entangled to count within the limit of {ODDS_EFFORT} steps")]
    TooHard,
}

/// What to dig, and why.
#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    pub dig: Square,
    pub reason: Reason,
    pub odds: Odds,
}

/// Why a square is the one to dig. The squares are the numbers that prove it, in reading order.
///
/// Proofs take plain mines as given: those around a number that has just as many covered
/// neighbours as it says.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reason {
    /// This number already touches all its mines, and they are plain.
    OneNumber(Square),
    /// No single number proves a square safe, but these do together.
    SeveralNumbers(Vec<Square>),
    /// The numbers alone prove nothing safe, but these (perhaps none) do with the count of mines.
    MineCount(Vec<Square>),
    /// Nothing is safe. This dig has the best prospects, which is not always the lowest risk.
    Guess,
}

/// Each covered square's chance of a mine, when every layout that fits is equally likely.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    size: Size,
    chances: Vec<Option<f64>>,
}

impl Odds {
    /// The exact odds alone, which is much less work than [`advise`].
    pub fn of(view: &View) -> Result<Self, Unsolvable> {
        let (board, tally) = survey(view)?;
        Ok(Self::new(view.size(), &board, &tally))
    }

    fn new(size: Size, board: &Board, tally: &Tally) -> Self {
        let mut chances = vec![None; size.area()];
        let safe = board.safe().iter().map(|cell| (cell, 0.0));
        let mines = board.mines().iter().map(|cell| (cell, 1.0));
        let all = tally.chances().chain(safe).chain(mines);
        all.for_each(|(cell, chance)| chances[size.index(cell.square())] = Some(chance));
        Self { size, chances }
    }

    /// `None` for an uncovered square. Exactly 0 or 1 where that is certain, and only there.
    pub fn chance(&self, square: Square) -> Option<f64> {
        self.size.contains(square).then(|| self.chances[self.size.index(square)])?
    }
}

/// A safe square with the simplest reason if there is one, and otherwise the best guess.
pub fn advise(view: &View) -> Result<Advice, Unsolvable> {
    let (mut board, tally) = survey(view)?;
    let odds = Odds::new(view.size(), &board, &tally);
    tally.settle(&mut board);
    let safe: Vec<Cell> = board.safe().iter().collect();
    let (dig, reason) = match reason::simplest(view, &safe)? {
        Some(proved) => proved,
        None => (best_guess(&mut board)?, Reason::Guess),
    };
    Ok(Advice { dig: dig.square(), reason, odds })
}

/// Some safe squares if there are any, and otherwise the guess that [`advise`] gives.
pub(super) fn next_digs(view: &View) -> Result<Vec<Square>, Unsolvable> {
    let mut board = Board::new(view);
    board.read_numbers()?;
    while board.compare_numbers() {
        board.read_numbers()?;
    }
    if board.safe().is_empty() {
        Tally::of(&mut board, &mut Effort::new(ODDS_EFFORT))?.settle(&mut board);
    }
    let safe: Vec<Square> = board.safe().iter().map(Cell::square).collect();
    Ok(if safe.is_empty() { vec![best_guess(&mut board)?.square()] } else { safe })
}

fn survey(view: &View) -> Result<(Board, Tally), Unsolvable> {
    let mut board = Board::new(view);
    let tally = Tally::of(&mut board, &mut Effort::new(ODDS_EFFORT))?;
    Ok((board, tally))
}

/// For a board with every certain mine marked. Counting afresh makes the guess depend on the
/// position alone, to the last digit, and not on how those mines were found.
fn best_guess(board: &mut Board) -> Result<Cell, Unsolvable> {
    let tally = Tally::of(board, &mut Effort::new(ODDS_EFFORT))?;
    guess::best(board, &tally).ok_or(Unsolvable::Cleared)
}
