//! Small neural networks in whole numbers, so that they give the same answer on every machine.
//!
//! They are built like a chess engine's NNUE: each input is a small count that picks one vector of
//! weights, and the sum of those vectors is the only hidden layer. `make kalah-networks` trains them.

use super::packed_board::PackedBoard;

/// The twelve pits, and two counts that depend on the network's purpose.
pub const INPUTS: usize = 14;

/// An input is one of this many counts. Any larger count is taken as the largest.
pub const COUNTS: usize = 32;

/// The width of the hidden layer.
pub const HIDDEN: usize = 32;

/// A weight of 1.
pub const ONE: i32 = 256;

/// One for each count of each input, and then the output's.
pub const VECTORS: usize = INPUTS * COUNTS + 1;

#[derive(Debug, Clone, Copy)]
pub struct Inputs([u8; INPUTS]);

impl Inputs {
    #[inline]
    pub fn new(board: PackedBoard, extra: [u8; 2]) -> Self {
        let mut counts = [0; INPUTS];
        counts[..6].copy_from_slice(&board.own.0.to_le_bytes()[..6]);
        counts[6..12].copy_from_slice(&board.other.0.to_le_bytes()[..6]);
        counts[12..].copy_from_slice(&extra);
        Self(counts)
    }

    /// The numbers of the vectors that they pick.
    #[inline]
    pub fn vectors(self) -> [usize; INPUTS] {
        std::array::from_fn(|input| input * COUNTS + usize::from(self.0[input]).min(COUNTS - 1))
    }
}

/// Aligned so that a vector is one cache line.
#[repr(align(64))]
pub struct Network([[i16; HIDDEN]; VECTORS]);

impl Network {
    /// From its weights in order, each little-endian.
    pub const fn new(bytes: &[u8; 2 * HIDDEN * VECTORS]) -> Self {
        let mut vectors = [[0; HIDDEN]; VECTORS];
        let mut at = 0;
        while at < HIDDEN * VECTORS {
            vectors.as_flattened_mut()[at] = i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
            at += 1;
        }
        Self(vectors)
    }

    /// The output, in parts of [`ONE`] squared.
    #[inline]
    pub fn apply(&self, inputs: Inputs) -> i32 {
        let mut hidden = [0; HIDDEN];
        for vector in inputs.vectors() {
            for (sum, weight) in hidden.iter_mut().zip(&self.0[vector]) {
                *sum += weight;
            }
        }
        let output = hidden.iter().zip(&self.0[VECTORS - 1]);
        output.map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight)).sum()
    }
}
