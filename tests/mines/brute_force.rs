//! A solver that tries every layout and every order of digging. A set of squares is a bit mask
//! over the covered ones.

use std::collections::{BTreeMap, HashMap};

use pithead::mines::{Square, View};

use super::touches;

pub struct BruteForce {
    view: View,
    pub covered: Vec<Square>,
    pub numbers: Vec<Square>,
}

impl BruteForce {
    pub fn new(view: &View) -> Self {
        let (covered, numbers) = view.size().squares().partition(|&at| view.number(at).is_none());
        Self { view: view.clone(), covered, numbers }
    }

    fn mask(&self, holds: impl Fn(Square) -> bool) -> u32 {
        self.covered.iter().rev().fold(0, |mask, &at| mask << 1 | u32::from(holds(at)))
    }

    pub fn bit(&self, square: Square) -> u32 {
        self.mask(|at| at == square)
    }

    fn around(&self, square: Square) -> u32 {
        self.mask(|at| touches(at, square))
    }

    /// Every layout that has the plain mines and fits `numbers`, and the count of mines if asked.
    pub fn layouts(&self, numbers: &[Square], mine_count: bool) -> Vec<u32> {
        let clue = |&at: &Square| (self.around(at), u32::from(self.view.number(at).unwrap()));
        let full = self.numbers.iter().map(clue).filter(|(mask, n)| mask.count_ones() == *n);
        let plain = full.fold(0, |all, (mask, _)| all | mask);
        let mut clues = vec![(plain, plain.count_ones())];
        clues.extend(mine_count.then_some((u32::MAX, self.view.size().mines().into())));
        clues.extend(numbers.iter().map(clue));
        let fits = |layout: &u32| clues.iter().all(|&(mask, n)| (layout & mask).count_ones() == n);
        (0..1 << self.covered.len()).filter(fits).collect()
    }

    /// The squares that this evidence proves safe.
    pub fn safe(&self, numbers: &[Square], mine_count: bool) -> u32 {
        let layouts = self.layouts(numbers, mine_count);
        layouts.into_iter().fold(self.mask(|_| true), |safe, layout| safe & !layout)
    }

    /// For each covered square, in how many layouts perfect play wins after digging it.
    pub fn wins_by_dig(&self) -> Vec<usize> {
        let around = self.covered.iter().map(|&at| self.around(at)).collect();
        let mut play = Play { around, known: HashMap::new() };
        let layouts = self.layouts(&self.numbers, true);
        (0..self.covered.len()).map(|square| play.wins_after(square, &layouts)).collect()
    }
}

struct Play {
    around: Vec<u32>,
    known: HashMap<Vec<u32>, usize>,
}

impl Play {
    /// The layouts in which `square` is safe, by the number that it shows.
    fn parts(&self, square: usize, layouts: &[u32]) -> Vec<Vec<u32>> {
        let mut parts = BTreeMap::<u32, Vec<u32>>::new();
        for &layout in layouts.iter().filter(|&layout| layout >> square & 1 == 0) {
            parts.entry((layout & self.around[square]).count_ones()).or_default().push(layout);
        }
        parts.into_values().collect()
    }

    fn wins_after(&mut self, square: usize, layouts: &[u32]) -> usize {
        self.parts(square, layouts).into_iter().map(|part| self.wins(part)).sum()
    }

    fn wins(&mut self, layouts: Vec<u32>) -> usize {
        if let Some(&wins) = self.known.get(&layouts) {
            return wins;
        }
        let mut wins = 1;
        for square in 0..self.around.len() {
            if self.parts(square, &layouts) != [layouts.as_slice()] {
                wins = wins.max(self.wins_after(square, &layouts));
            }
        }
        self.known.insert(layouts, wins);
        wins
    }
}
