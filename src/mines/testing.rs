//! Inputs for the unit tests.

use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{FirstDig, Layout, Size, Square, deal};

/// Rows of `*` and `.`, separated by spaces.
pub fn layout(picture: &str) -> Layout {
    let rows: Vec<&[u8]> = picture.split(' ').map(str::as_bytes).collect();
    let size = Size::new(rows[0].len(), rows.len(), picture.matches('*').count()).unwrap();
    let mined = |square: &Square| rows[usize::from(square.row)][usize::from(square.col)] == b'*';
    Layout::new(size, &size.squares().filter(mined).collect::<Vec<_>>()).unwrap()
}

/// The same layouts on every run: of any shape up to `longest_side`, and up to a third mines.
pub fn random_layouts(count: u64, longest_side: usize) -> impl Iterator<Item = Layout> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1993);
    (0..count).map(move |seed| {
        let [cols, rows] = [(); 2].map(|()| rng.random_range(1..=longest_side));
        let size = Size::new(cols, rows, rng.random_range(0..=cols * rows / 3)).unwrap();
        deal(size, FirstDig::Risky, size.centre(), seed, &AtomicBool::new(false)).layout
    })
}

/// Copies of `sample` with a few bytes changed, dropped or repeated; the same on every run.
pub fn mutations(sample: &[u8], count: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1997);
    (0..count).map(move |_| {
        let mut bytes = sample.to_vec();
        for _ in 0..rng.random_range(1..=3.min(sample.len())) {
            let at = rng.random_range(0..bytes.len());
            let own = sample[rng.random_range(0..sample.len())];
            match rng.random_range(0..5) {
                0 => bytes[at] = rng.random(),
                1 => bytes[at] ^= 1 << rng.random_range(0..3),
                2 => bytes[at] = own,
                3 => bytes.insert(at, own),
                _ => _ = bytes.remove(at),
            }
        }
        bytes
    })
}
