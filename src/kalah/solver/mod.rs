//! The exact solver, and the estimate that stands in for it on positions out of its reach.
//!
//! [`Solver`] finds a value by MTD(f): a series of null-window alpha-beta searches, each of which
//! asks whether the mover can get so many stones. `driver` runs each `search` on every thread.
//! A search draws on the `endgame` database, the `transposition` table, and a small `network`
//! for its `move_order`.

mod driver;
pub mod endgame;
mod estimate;
pub mod heuristics;
mod memory;
pub mod move_order;
pub mod network;
pub mod packed_board;
mod parallel;
mod row;
mod search;
mod transposition;

use std::cmp::Reverse;
use std::num::NonZero;
use std::sync::OnceLock;

pub use driver::{Progress, SolveError, Watch};
pub use estimate::{Effort, estimate, nearest_share};
pub use heuristics::{Evaluation, STONE};
pub use packed_board::PackedBoard;

use super::{Pit, Position, Rule};
use driver::Driver;
use transposition::Bounds;

/// The stones of a 4-stone opening. With more in the pits, a solve takes too long to wait for.
pub(super) const MOST_STONES_IN_REACH: u8 = 48;

/// The limit on the estimate that gives MTD(f) its first guess.
const MOST_GUESS_NODES: u64 = 500_000;

/// What a solver may use. It takes memory only as a position turns out to need it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Resources {
    /// How many threads search. One that cannot be started, as in a browser, is done without.
    pub threads: NonZero<usize>,
    /// The most that its tables hold together.
    pub bytes: usize,
}

/// What the program has set aside for long jobs, if it is not all that the machine can spare.
static RATION: OnceLock<Resources> = OnceLock::new();

impl Resources {
    /// For an answer within a second: room for endgames of 16 stones. A larger database would take
    /// longer to build than it saves.
    pub(super) const REPLY: Self = Self { threads: NonZero::<usize>::MIN, bytes: 56 << 20 };

    /// What this machine can spare for a long job behind a game.
    pub(super) fn spare() -> Self {
        let threads = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        RATION.get().copied().unwrap_or(Self { threads, bytes: memory::spare_bytes() })
    }

    /// From now on a long job takes at most `bytes`, and leaves a core free if there are several.
    #[cfg(feature = "desktop")]
    pub(crate) fn ration(bytes: usize) {
        let spare = Self::spare();
        let threads = NonZero::new(spare.threads.get() - 1).unwrap_or(spare.threads);
        RATION.get_or_init(|| Self { threads, bytes: bytes.min(spare.bytes) });
    }

    /// For a review: room for endgames of 19 stones, with the whole program within 256 MB.
    pub(super) fn for_review() -> Self {
        let spare = Self::spare();
        Self { bytes: spare.bytes.min(192 << 20), ..spare }
    }
}

/// A position under perfect play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    /// The mover's final lead, stones already stored included.
    pub value: i32,
    /// A pit that achieves it; `None` if the game is over.
    pub best: Option<Pit>,
}

/// Solves positions under one rule. What it learns from one speeds up the next, and its answers
/// depend on neither that nor its resources.
///
/// ```
/// use pithead::kalah::{Pit, Resources, Rule, Solver};
///
/// let resources = Resources { threads: 1.try_into()?, bytes: 64 << 20 };
/// let mut solver = Solver::new(Rule::EmptyCapture, resources)?;
/// let solution = solver.solve("3,3,3,3,3,3,0/3,3,3,3,3,3,0".parse()?, &|_| true)?;
/// assert_eq!((solution.value, solution.best), (2, Some(Pit::Fifth)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    rule: Rule,
    driver: Driver,
}

impl Solver {
    /// A solver with empty tables. It fails if the system refuses `resources.bytes`.
    pub fn new(rule: Rule, resources: Resources) -> Result<Self, SolveError> {
        Ok(Self { rule, driver: Driver::new(rule, resources.threads.get(), resources.bytes)? })
    }

    /// The position's value and a best pit.
    pub fn solve(&mut self, position: Position, watch: Watch) -> Result<Solution, SolveError> {
        let board = PackedBoard::from(position);
        let estimates = self.first_guesses(board);
        let value = final_lead(position, self.share(board, estimates, watch)?);
        let pits = best_first(position, estimates);
        Ok(Solution { value, best: self.first_to_achieve(position, value, &pits, watch)? })
    }

    /// The mover's final lead after each pit; `None` for a pit that cannot be played.
    pub fn solve_every_pit(
        &mut self,
        position: Position,
        watch: Watch,
    ) -> Result<[Option<i32>; 6], SolveError> {
        let mut values = [None; 6];
        for pit in position.moves() {
            values[pit.index()] = Some(self.solve_pit(position, pit, watch)?);
        }
        Ok(values)
    }

    /// The mover's final lead after a legal `pit`.
    pub(super) fn solve_pit(
        &mut self,
        position: Position,
        pit: Pit,
        watch: Watch,
    ) -> Result<i32, SolveError> {
        let mut after = position;
        after.sow(pit, self.rule);
        let board = PackedBoard::from(after);
        let stones = self.share(board, self.first_guesses(board), watch)?;
        let sign = if after.turn() == position.turn() { 1 } else { -1 };
        Ok(sign * final_lead(after, stones))
    }

    /// Builds now the endgames that solving `position` will probably need. That pays if easier
    /// positions are to be solved first, since they then have the use of them too.
    pub(super) fn prepare_for(
        &mut self,
        position: Position,
        watch: Watch,
    ) -> Result<(), SolveError> {
        self.driver.prepare_for(position.into(), watch)
    }

    /// A best pit and its value, given that `pit` is worth `value`. A tie goes to `pit`.
    ///
    /// Each other pit has only to be proved no better than the best so far, so `pit` is never
    /// searched again, and neither is a pit that has been refuted.
    pub(super) fn improve_on(
        &mut self,
        position: Position,
        pit: Pit,
        value: i32,
        watch: Watch,
    ) -> Result<(Pit, i32), SolveError> {
        let (board, estimates) = (PackedBoard::from(position), self.close_guesses(position));
        let (mut best_pit, mut least) = (pit, share_for(position, value));
        for other in best_first(position, estimates).into_iter().filter(|&other| other != pit) {
            let known = Bounds { least, most: board.stones() };
            let share = mtdf(known, estimates[other.index()], |need| {
                self.null_window_after(board, other, need, watch)
            })?;
            if share > least {
                (best_pit, least) = (other, share);
            }
        }
        Ok((best_pit, final_lead(position, least)))
    }

    /// A best pit of a position that is known to be worth `value`.
    pub(super) fn pit_worth(
        &mut self,
        position: Position,
        value: i32,
        watch: Watch,
    ) -> Result<Option<Pit>, SolveError> {
        let pits = best_first(position, self.close_guesses(position));
        self.first_to_achieve(position, value, &pits, watch)
    }

    /// The first of `pits` after which the mover's final lead is at least `value`.
    pub(crate) fn first_to_achieve(
        &mut self,
        position: Position,
        value: i32,
        pits: &[Pit],
        watch: Watch,
    ) -> Result<Option<Pit>, SolveError> {
        let board = PackedBoard::from(position);
        let need = share_for(position, value);
        for &pit in pits {
            if self.null_window_after(board, pit, need, watch)? >= need {
                return Ok(Some(pit));
            }
        }
        Ok(None)
    }

    /// A bound on the stones that the mover gets by sowing `pit`: a lower one if it is `need` or
    /// more, and otherwise an upper one.
    fn null_window_after(
        &mut self,
        board: PackedBoard,
        pit: Pit,
        need: u8,
        watch: Watch,
    ) -> Result<u8, SolveError> {
        let (sown, stones) = (board.sow(pit.index(), self.rule), board.stones());
        if sown.stored >= need {
            return Ok(sown.stored);
        }
        let bound = self.driver.null_window(sown.next(), sown.next_need(stones, need), watch)?;
        Ok(sown.share(stones, bound))
    }

    /// The stones that the mover gets.
    fn share(
        &mut self,
        board: PackedBoard,
        estimates: [Option<i32>; 6],
        watch: Watch,
    ) -> Result<u8, SolveError> {
        let estimate = estimates.into_iter().flatten().max();
        mtdf(Bounds::unknown(board.stones()), estimate, |need| {
            self.driver.null_window(board, need, watch)
        })
    }

    /// The network's estimate of each pit that may be the best. A window that misses by one stone
    /// costs another whole search, so a review, which places many, takes this care over them.
    fn close_guesses(&self, position: Position) -> [Option<i32>; 6] {
        let board = PackedBoard::from(position);
        let nodes: u64 = (1 << (board.stones() / 2)) / 256;
        let effort = Effort::of(nodes.min(MOST_GUESS_NODES), 2 * STONE);
        estimate(board, self.rule, effort, &|| true).unwrap_or_default()
    }

    /// A quick estimate of each pit, to place the first window. It also settles which of several
    /// best pits is named, so a change here changes the output of `solve mancala`.
    fn first_guesses(&self, board: PackedBoard) -> [Option<i32>; 6] {
        // Like the solve itself, it doubles with every two stones.
        let nodes: u64 = (1 << (board.stones() / 2)) / 16;
        let effort = Effort::full(nodes.min(MOST_GUESS_NODES), Evaluation::PitValues, 0);
        estimate(board, self.rule, effort, &|| true).unwrap_or_default()
    }
}

/// Narrows what is `known` of the mover's share to one number, starting from an estimate of its gain.
/// `known.most` is all the stones in play. Each window lies next to the last bound found, so the
/// searches share most of their work through the table.
fn mtdf(
    mut known: Bounds,
    estimate: Option<i32>,
    mut null_window: impl FnMut(u8) -> Result<u8, SolveError>,
) -> Result<u8, SolveError> {
    let mut guess = nearest_share(estimate.unwrap_or(0), known.most);
    while known.least < known.most {
        let need = guess.clamp(known.least + 1, known.most);
        guess = null_window(need)?;
        known.tighten(need, guess);
    }
    Ok(known.least)
}

/// The legal pits, by falling estimate.
fn best_first(position: Position, estimates: [Option<i32>; 6]) -> Vec<Pit> {
    let mut pits: Vec<Pit> = position.moves().collect();
    pits.sort_by_key(|pit| Reverse(estimates[pit.index()]));
    pits
}

/// How many of the stones in the pits give the mover a final lead of `value`.
fn share_for(position: Position, value: i32) -> u8 {
    ((value - final_lead(position, 0)) / 2) as u8
}

/// The mover's final lead if it gets `stones` of those in the pits.
pub(super) fn final_lead(position: Position, stones: u8) -> i32 {
    let in_play = PackedBoard::from(position).stones();
    position.lead(position.turn()) + 2 * i32::from(stones) - i32::from(in_play)
}
