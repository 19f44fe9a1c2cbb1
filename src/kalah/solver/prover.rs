//! Runs the exact search, and grows its tables as the work done on it justifies.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::board::Board;
use super::crew::{self, Claims};
use super::endgame::Endgame;
use super::search::{BATCH, Search};
use super::table::Table;
use crate::kalah::Rule;

/// The endgame table gains a layer when it would then have this many boards for each node
/// searched. So an easy position pays for a small table, and a hard one soon has a large one.
const BOARDS_PER_NODE: u64 = 40;

/// Layers that the board is likely to earn come this many times sooner, since what is searched
/// before they come is mostly wasted.
const HEAD_START: u64 = 16;

/// The hash table's first size, and the factor that it grows by.
const FIRST_ENTRIES: usize = 1 << 12;
const GROWTH: usize = 4;

/// The hash table grows when this many nodes have been searched for each entry. Most nodes are too
/// near the endgame table to be stored.
const NODES_PER_ENTRY: u64 = 3;

/// Most questions are answered within this many nodes, which is sooner than threads could start.
const SOLO_NODES: u64 = 2 * BATCH;

/// How far a solve has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    /// The boards searched since the solver was made.
    pub nodes: u64,
    /// The endgame table holds every board with at most this many stones in the pits.
    pub endgame_stones: u8,
}

/// Called many times a second, from any of the solver's threads. It returns whether to go on.
pub type Watch<'a> = &'a (dyn Fn(Progress) -> bool + Sync);

/// Why a solve gave no answer.
#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    #[error("the solve was stopped")]
    Stopped,
    #[error("the system has no memory for the solver's tables")]
    Memory(#[from] io::Error),
}

pub struct Prover {
    threads: usize,
    endgame: Endgame,
    table: Table,
    most_entries: usize,
    nodes: u64,
}

impl Prover {
    pub fn new(rule: Rule, threads: usize, bytes: usize) -> io::Result<Self> {
        let endgame = Endgame::new(rule, bytes / 8 * 7, threads)?;
        // While the hash table grows, the old one is there too.
        let table_bytes = bytes.saturating_sub(endgame.most_bytes()) / (GROWTH + 1) * GROWTH;
        let most_entries = table_bytes / Table::ENTRY_BYTES;
        let mut entries = most_entries;
        while entries > FIRST_ENTRIES * GROWTH {
            entries /= GROWTH;
        }
        Ok(Self { threads, endgame, table: Table::new(entries)?, most_entries, nodes: 0 })
    }

    /// As [`Search::probe`].
    pub fn probe(&mut self, board: Board, need: u8, watch: Watch) -> Result<u8, SolveError> {
        let solo_until = self.nodes + SOLO_NODES;
        loop {
            let layer_due = self.layer_due(board).unwrap_or(u64::MAX);
            let entries = self.table.capacity();
            let has_room = entries * GROWTH <= self.most_entries;
            let resize_due = if has_room { entries as u64 * NODES_PER_ENTRY } else { u64::MAX };
            let progress = Progress { nodes: self.nodes, endgame_stones: self.endgame.stones() };
            if !watch(progress) {
                return Err(SolveError::Stopped);
            } else if self.nodes >= layer_due {
                self.endgame.grow(self.threads, || watch(progress))?;
            } else if self.nodes >= resize_due {
                let first = self.endgame.values().len() as u64;
                self.table = self.table.resized(entries * GROWTH, first)?;
            } else {
                let due = layer_due.min(resize_due);
                let solo = self.nodes < solo_until;
                let (threads, limit) =
                    if solo { (1, due.min(solo_until)) } else { (self.threads, due) };
                if let Some(bound) = self.search(board, need, threads, limit, watch) {
                    return Ok(bound);
                }
            }
        }
    }

    /// The count of nodes at which the endgame table gains its next layer, if there is room for one.
    fn layer_due(&self, board: Board) -> Option<u64> {
        let nodes = self.endgame.next_size()? / BOARDS_PER_NODE;
        Some(if nodes <= likely_nodes(board.stones()) { nodes / HEAD_START } else { nodes })
    }

    /// Every thread searches the same board, until one has the answer or `limit` nodes are reached.
    fn search(
        &mut self,
        board: Board,
        need: u8,
        threads: usize,
        limit: u64,
        watch: Watch,
    ) -> Option<u8> {
        let (nodes, ended) = (AtomicU64::new(self.nodes), AtomicBool::new(false));
        let endgame_stones = self.endgame.stones();
        let go_on = || {
            let nodes = nodes.fetch_add(BATCH, Relaxed) + BATCH;
            nodes < limit && !ended.load(Relaxed) && watch(Progress { nodes, endgame_stones })
        };
        let claims = (threads > 1).then(Claims::new);
        let bounds = crew::run(threads, |_| {
            let mut search = Search::new(&self.endgame, &self.table, claims.as_ref(), &go_on);
            let bound = search.probe(board, need);
            ended.store(true, Relaxed);
            nodes.fetch_add(search.nodes() % BATCH, Relaxed);
            bound
        });
        self.nodes = nodes.into_inner();
        bounds.into_iter().flatten().next()
    }
}

/// Roughly what it takes to solve a board: twice as much for every two stones more.
pub fn likely_nodes(stones: u8) -> u64 {
    (1 << (stones / 2)) / 2
}
