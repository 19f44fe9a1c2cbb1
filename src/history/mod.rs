//! The history: a row for every game that ended or was abandoned, and digests of those rows.

mod digest;
mod entry;
#[cfg(test)]
mod tests;

pub use digest::{Digest, ListedGame, Summary};
pub use entry::{Entry, ReplayName, drop_repeats};
