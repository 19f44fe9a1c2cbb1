//! Runs the exact search, and grows its tables as the work done on it justifies.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::endgame::EndgameDatabase;
use super::packed_board::PackedBoard;
use super::parallel::{self, Claims};
use super::search::{BATCH, Search};
use super::transposition::TranspositionTable;
use crate::kalah::Rule;

/// The endgame database gains a slice when it would then have this many boards for each node
/// searched. So an easy position pays for a small table, and a hard one soon has a large one.
const BOARDS_PER_NODE: u64 = 36;

/// A slice that a board of this size will probably need is built after this many times fewer nodes,
/// since searching without it is mostly wasted.
const HEAD_START: u64 = 64;

/// The endgame database may take this many eighths of the memory.
const ENDGAME_EIGHTHS: usize = 7;

/// The transposition table's first size, and the factor that it grows by.
const FIRST_ENTRIES: usize = 1 << 12;
const GROWTH: usize = 4;

/// The transposition table grows when this many nodes have been searched for each entry. Most nodes
/// are too near the endgame database to be stored.
const NODES_PER_ENTRY: u64 = 3;

/// Most searches end within this many nodes, which is sooner than threads could start.
const SINGLE_THREAD_NODES: u64 = 2 * BATCH;

/// How far a solve has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    /// The boards searched since the solver was made.
    pub nodes: u64,
    /// The endgame database holds every board with at most this many stones in the pits.
    pub endgame_stones: u8,
}

/// Called many times a second, from any of the solver's threads. It returns whether to go on.
pub type Watch<'a> = &'a (dyn Fn(Progress) -> bool + Sync);

/// Why a solve gave no answer.
#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    /// The [`Watch`] returned `false`. The solver keeps what it had proved.
    #[error("the solve was stopped")]
    Stopped,
    /// The tables could not be allocated.
    #[error("the system has no memory for the solver's tables")]
    Memory(#[from] io::Error),
}

/// Owns the tables that all the searches of one solver share.
pub struct Driver {
    threads: usize,
    endgame: EndgameDatabase,
    table: TranspositionTable,
    most_entries: usize,
    nodes: u64,
}

impl Driver {
    pub fn new(rule: Rule, threads: usize, bytes: usize) -> io::Result<Self> {
        let endgame = EndgameDatabase::new(rule, bytes / 8 * ENDGAME_EIGHTHS, threads)?;
        // While the transposition table grows, the old one is there too.
        let table_bytes = bytes.saturating_sub(endgame.most_bytes()) / (GROWTH + 1) * GROWTH;
        let most_entries = table_bytes / TranspositionTable::ENTRY_BYTES;
        let mut entries = most_entries;
        while entries > FIRST_ENTRIES * GROWTH {
            entries /= GROWTH;
        }
        Ok(Self {
            threads,
            endgame,
            table: TranspositionTable::new(entries)?,
            most_entries,
            nodes: 0,
        })
    }

    /// Grows the endgame database by every slice that `board` will probably need.
    pub fn prepare_for(&mut self, board: PackedBoard, watch: Watch) -> Result<(), SolveError> {
        let boards = BOARDS_PER_NODE * likely_nodes(board.stones(), self.endgame.rule());
        while self.endgame.next_size().is_some_and(|size| size <= boards) {
            let progress = Progress { nodes: self.nodes, endgame_stones: self.endgame.stones() };
            if !self.endgame.grow(self.threads, || watch(progress))? {
                return Err(SolveError::Stopped);
            }
        }
        Ok(())
    }

    /// As [`Search::null_window`].
    pub fn null_window(
        &mut self,
        board: PackedBoard,
        need: u8,
        watch: Watch,
    ) -> Result<u8, SolveError> {
        let single_until = self.nodes + SINGLE_THREAD_NODES;
        loop {
            let slice_due = self.slice_due(board).unwrap_or(u64::MAX);
            let entries = self.table.capacity();
            let has_room = entries * GROWTH <= self.most_entries;
            let resize_due = if has_room { entries as u64 * NODES_PER_ENTRY } else { u64::MAX };
            let progress = Progress { nodes: self.nodes, endgame_stones: self.endgame.stones() };
            if !watch(progress) {
                return Err(SolveError::Stopped);
            } else if self.nodes >= slice_due {
                self.endgame.grow(self.threads, || watch(progress))?;
            } else if self.nodes >= resize_due {
                let first = self.endgame.values().len() as u64;
                self.table = self.table.resized(entries * GROWTH, first)?;
            } else {
                let due = slice_due.min(resize_due);
                let single = self.nodes < single_until;
                let (threads, limit) =
                    if single { (1, due.min(single_until)) } else { (self.threads, due) };
                if let Some(bound) = self.search(board, need, threads, limit, watch) {
                    return Ok(bound);
                }
            }
        }
    }

    /// The count of nodes at which the endgame database gains its next slice, if there is room for one.
    fn slice_due(&self, board: PackedBoard) -> Option<u64> {
        let nodes = self.endgame.next_size()? / BOARDS_PER_NODE;
        Some(if nodes <= likely_nodes(board.stones(), self.endgame.rule()) {
            nodes / HEAD_START
        } else {
            nodes
        })
    }

    /// Every thread searches the same board, until one has the answer or `limit` nodes are reached.
    fn search(
        &mut self,
        board: PackedBoard,
        need: u8,
        threads: usize,
        limit: u64,
        watch: Watch,
    ) -> Option<u8> {
        let (nodes, ended) = (AtomicU64::new(self.nodes), AtomicBool::new(false));
        let endgame_stones = self.endgame.stones();
        let keep_going = || {
            let nodes = nodes.fetch_add(BATCH, Relaxed) + BATCH;
            nodes < limit && !ended.load(Relaxed) && watch(Progress { nodes, endgame_stones })
        };
        let claims = (threads > 1).then(Claims::new);
        let bounds = parallel::run(threads, || {
            let mut search = Search::new(&self.endgame, &self.table, claims.as_ref(), &keep_going);
            let bound = search.null_window(board, need);
            ended.store(true, Relaxed);
            nodes.fetch_add(search.nodes() % BATCH, Relaxed);
            bound
        });
        self.nodes = nodes.into_inner();
        bounds.into_iter().flatten().next()
    }
}

/// Roughly what it takes to solve a board: twice as much for every two stones more, and twice as
/// much again under the rule that captures less, since its games are longer.
fn likely_nodes(stones: u8, rule: Rule) -> u64 {
    (1 << (stones / 2 + u8::from(rule == Rule::NoEmptyCapture))) / 4
}
