//! Threads. They search the same tree and put off moves that another is busy with, as in ABDADA.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::{panic, thread};

use super::packed_board::PackedBoard;
use super::transposition;

/// Calls `task` on up to `threads` threads, this one always among them, and gives the results.
/// Any one call must be able to do all the work, so a thread that the system refuses to start
/// costs only time.
pub fn run<T: Send>(threads: usize, task: impl Fn() -> T + Sync) -> Vec<T> {
    let task = &task;
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, task).ok();
        let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut results = vec![task()];
        for helper in helpers {
            results.push(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    })
}

/// The boards that some thread is searching, so that the others can do something else first.
/// Two boards may collide in it. That only changes the order of moves, and never an answer.
pub struct Claims([AtomicU64; 1024]);

/// Marks a board as being searched, until it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; _])
    }

    pub fn is_free(&self, board: PackedBoard) -> bool {
        let index = board.index();
        self.place(index).load(Relaxed) != index
    }

    pub fn claim(&self, board: PackedBoard) -> Claim<'_> {
        let index = board.index();
        let place = self.place(index);
        place.store(index, Relaxed);
        Claim(place)
    }

    fn place(&self, index: u64) -> &AtomicU64 {
        &self.0[transposition::slot(index, self.0.len())]
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
