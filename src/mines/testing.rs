//! Inputs for the unit tests, and a brute-force solver to hold their answers against.

use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{FirstDig, Layout, Size, Square, View, deal};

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

/// Rows of digits and `#`, separated by spaces.
pub fn view(mines: usize, picture: &str) -> View {
    let rows: Vec<&[u8]> = picture.split(' ').map(str::as_bytes).collect();
    View::new(Size::new(rows[0].len(), rows.len(), mines).unwrap(), |at| {
        rows[usize::from(at.row)][usize::from(at.col)].checked_sub(b'0')
    })
}

/// Positions with at most 12 covered squares and a safe one among them. Half are uncovered at
/// random, and half row by row, which leaves the straight walls that patterns need.
pub fn small_views(count: u64) -> impl Iterator<Item = View> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    (0..count).map(move |seed| {
        let (cols, rows) =
            [(4, 4), (5, 3), (5, 4), (2, 8), (6, 3), (7, 2), (3, 5)][seed as usize % 7];
        let size = Size::new(cols, rows, rng.random_range(2..7)).unwrap();
        let layout =
            deal(size, FirstDig::Risky, size.centre(), seed, &AtomicBool::new(false)).layout;
        let mut open: Vec<Square> = size.squares().filter(|&at| !layout.is_mine(at)).collect();
        if rng.random() {
            open.shuffle(&mut rng);
        }
        open.truncate(size.area() - rng.random_range(8..=12));
        View::new(size, |at| open.contains(&at).then(|| layout.number(at)))
    })
}

/// Tries every layout of a small position. A layout is a bit mask over the covered squares.
pub struct BruteForce {
    view: View,
    pub covered: Vec<Square>,
}

impl BruteForce {
    pub fn new(view: &View) -> Self {
        let covered = view.size().squares().filter(|&at| view.number(at).is_none()).collect();
        Self { view: view.clone(), covered }
    }

    pub fn mines(&self) -> usize {
        self.view.size().mines().into()
    }

    pub fn covered_around(&self, number: Square) -> Vec<Square> {
        self.view.size().neighbours(number).filter(|near| self.covered.contains(near)).collect()
    }

    fn mask(&self, squares: &[Square]) -> u32 {
        let bit = |square| 1 << self.covered.iter().position(|at| at == square).unwrap();
        squares.iter().map(bit).sum()
    }

    /// The layouts that have these `mines` and fit these `numbers`, and the count of mines if asked.
    pub fn layouts(&self, numbers: &[Square], mines: &[Square], with_count: bool) -> Vec<u32> {
        let mut rules = vec![(self.mask(mines), mines.len())];
        rules.extend(with_count.then_some((u32::MAX, self.mines())));
        rules.extend(numbers.iter().map(|&at| {
            (self.mask(&self.covered_around(at)), self.view.number(at).unwrap().into())
        }));
        let fits = |layout: &u32| {
            rules.iter().all(|&(mask, mines)| (layout & mask).count_ones() as usize == mines)
        };
        (0..1 << self.covered.len()).filter(fits).collect()
    }

    /// The layouts that fit everything.
    pub fn possible(&self) -> Vec<u32> {
        let numbers = self.view.size().squares().filter(|&at| self.view.number(at).is_some());
        self.layouts(&numbers.collect::<Vec<_>>(), &[], true)
    }

    pub fn chance(&self, square: Square, layouts: &[u32]) -> f64 {
        let bit = self.mask(&[square]);
        layouts.iter().filter(|&layout| layout & bit != 0).count() as f64 / layouts.len() as f64
    }
}
