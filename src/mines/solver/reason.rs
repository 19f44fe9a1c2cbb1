//! The simplest reason why a square is safe.
//!
//! A number with just as many covered neighbours as it says shows them all to be mines at a glance.
//! Every reason takes those plain mines as given, and nothing else.

use super::board::Board;
use super::effort::Effort;
use super::tally::{Evidence, Tally};
use super::{Reason, Unsolvable};
use crate::mines::cells::{Cell, Cells};
use crate::mines::{Square, View};

/// The steps spent on shortening proofs. When they run out, a proof is longer but no less true.
const SHORTENING_EFFORT: usize = 1_000_000;

/// Chooses among the squares that are `safe`, unless there are none.
pub fn simplest(view: &View, safe: &[Cell]) -> Result<Option<(Cell, Reason)>, Unsolvable> {
    let Some(&any) = safe.first() else { return Ok(None) };
    let board = with_plain_mines(view);
    if let Some(found) = by_one(&board, safe).or_else(|| by_two(&board, safe)) {
        return Ok(Some(found));
    }
    let numbers = board.frontier();
    let mut shortener = Shortener { board: &board, effort: Effort::new(SHORTENING_EFFORT) };
    let proofs = safe_by_numbers(&board)?.into_iter().map(|cell| {
        let proof = nearest_first(&board, cell);
        (cell, shortener.shorten(cell, proof, false))
    });
    if let Some((cell, proof)) = proofs.min_by_key(|(_, proof)| proof.len()) {
        return Ok(Some((cell, Reason::SeveralNumbers(squares(proof)))));
    }
    let mut proof: Vec<Cell> = numbers.iter().collect();
    proof.sort_by_key(|number| number.distance(any));
    Ok(Some((any, Reason::MineCount(squares(shortener.shorten(any, proof, true))))))
}

fn with_plain_mines(view: &View) -> Board {
    let mut board = Board::new(view);
    for number in board.frontier().iter() {
        let clue = board.clue(number);
        if clue.mines == clue.squares.size() as i8 {
            board.set_mines(clue.squares);
        }
    }
    board
}

fn by_one(board: &Board, safe: &[Cell]) -> Option<(Cell, Reason)> {
    safe.iter().find_map(|&cell| {
        let number = board.open().around(cell).find(|&number| board.clue(number).mines == 0)?;
        Some((cell, Reason::OneNumber(number.square())))
    })
}

fn by_two(board: &Board, safe: &[Cell]) -> Option<(Cell, Reason)> {
    let mut numbers = safe.iter().flat_map(|&cell| board.open().around(cell));
    numbers.find_map(|number| {
        board.partners(number).find_map(|partner| {
            let (_, mut cleared) = board.clue(partner).outweighs(board.clue(number))?;
            Some((cleared.next()?, Reason::SeveralNumbers(squares(vec![number, partner]))))
        })
    })
}

/// The squares that are safe whatever the count of mines.
fn safe_by_numbers(board: &Board) -> Result<Vec<Cell>, Unsolvable> {
    let mut board = board.clone();
    board.read_numbers()?;
    let evidence = Evidence { numbers: &board.frontier(), mine_count: false };
    Tally::given(&board, evidence, &mut Effort::new(super::ODDS_EFFORT))?.settle(&mut board);
    Ok(board.safe().iter().collect())
}

/// The numbers that are linked to `cell` through shared squares, by the length of the link.
fn nearest_first(board: &Board, cell: Cell) -> Vec<Cell> {
    let mut found: Vec<Cell> = board.open().around(cell).collect();
    let mut unseen = board.open().without(&found.iter().copied().collect());
    let mut next = 0;
    while let Some(&number) = found.get(next) {
        let partners = unseen.among(board.partners(number));
        unseen.remove_all(partners);
        found.extend(partners);
        next += 1;
    }
    found
}

struct Shortener<'a> {
    board: &'a Board,
    effort: Effort,
}

impl Shortener<'_> {
    /// Drops from a proof every number that it can do without, from the end backwards.
    fn shorten(&mut self, cell: Cell, mut proof: Vec<Cell>, mine_count: bool) -> Vec<Cell> {
        // Most proofs are local, and finding that out first saves many counts of the whole frontier.
        let mut lengths = (2..).map(|power| 1 << power).take_while(|&length| length < proof.len());
        let enough = lengths.find(|&length| self.proves(cell, proof[..length].iter(), mine_count));
        proof.truncate(enough.unwrap_or(proof.len()));
        for at in (0..proof.len()).rev() {
            if self.proves(cell, proof[..at].iter().chain(&proof[at + 1..]), mine_count) {
                proof.remove(at);
            }
        }
        proof
    }

    fn proves<'n>(
        &mut self,
        cell: Cell,
        numbers: impl Iterator<Item = &'n Cell>,
        mine_count: bool,
    ) -> bool {
        self.effort.spend(1).is_ok() && {
            let numbers: Cells = numbers.copied().collect();
            Tally::given(self.board, Evidence { numbers: &numbers, mine_count }, &mut self.effort)
                .is_ok_and(|tally| tally.chances().any(|entry| entry == (cell, 0.0)))
        }
    }
}

fn squares(mut cells: Vec<Cell>) -> Vec<Square> {
    cells.sort_unstable();
    cells.into_iter().map(Cell::square).collect()
}
