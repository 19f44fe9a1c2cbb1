//! Trains the exact search's order of moves, by policy iteration.
//!
//! Each round searches positions from random games with the order learnt so far. At a sample of
//! the nodes that end in a cutoff it measures what every move would have cost if tried first, and
//! the networks then learn to put the cheapest first.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::kalah::Rule;
use crate::kalah::solver::endgame::EndgameDatabase;
use crate::kalah::solver::move_order::MoveOrder;
use crate::kalah::solver::network::Inputs;
use crate::kalah::solver::packed_board::{PackedBoard, Successor};
use crate::learner::{BATCH, Learner};
use crate::{Random, endgame_database, random_position};

/// The most stones in a searched position, round by round. They rise as the order improves.
const ROUNDS: [u8; 8] = [24, 30, 34, 38, 40, 40, 42, 42];
const EXAMPLES_PER_ROUND: usize = 400_000;
/// Older examples were measured with a worse order, and are dropped.
const EXAMPLES_KEPT: usize = 5 * EXAMPLES_PER_ROUND;
const EPOCHS: usize = 3;
const RATE: f32 = 0.01;

const ENDGAME_STONES: u8 = 17;
/// A position's search is given up after this many nodes, so that no one position dominates.
const NODES_PER_POSITION: u64 = 300_000;
/// A node is sampled with this chance, times the square root of its subtree's size.
const SAMPLED: f64 = 0.01;
/// A move's cost is measured up to this many times that of the cheapest.
const WORST_RATIO: u64 = 10;
/// The weight of a reward for doubt, which stops the networks from settling too soon.
const ENTROPY: f32 = 0.05;

/// A move at a sampled node.
struct Choice {
    again: bool,
    inputs: Inputs,
    /// The logarithm of the nodes that it takes to try this move first.
    cost: f32,
}

/// The networks for moves that pass the turn and for moves that keep it.
pub fn train(random: &mut Random) -> [Learner; 2] {
    let endgames = [0, 1].map(|rule| endgame_database(Rule::ALL[rule], ENDGAME_STONES));
    let mut learners = [Learner::new(random), Learner::new(random)];
    let mut examples = Vec::new();
    for most_stones in ROUNDS {
        let order = MoveOrder(learners.each_ref().map(Learner::network));
        let wanted = examples.len() + EXAMPLES_PER_ROUND;
        while examples.len() < wanted {
            let endgame = &endgames[random.random_range(0..2)];
            let stones = random.random_range(ENDGAME_STONES + 4..=most_stones);
            let board = random_position(stones, endgame.rule(), random).into();
            examples.extend(Search::new(endgame, &order).examples(board, random));
        }
        examples.drain(..examples.len().saturating_sub(EXAMPLES_KEPT));
        fit(&mut learners, &examples, random);
        eprintln!("move order: trained on positions of up to {most_stones} stones");
    }
    learners
}

/// Lowers the expected cost of a first move that is drawn by the softmax of the outputs.
fn fit(learners: &mut [Learner; 2], examples: &[Vec<Choice>], random: &mut Random) {
    let mut lessons: Vec<_> = examples.iter().cycle().take(EPOCHS * examples.len()).collect();
    lessons.shuffle(random);
    for (step, batch) in lessons.chunks(BATCH).enumerate() {
        for choices in batch {
            let output =
                |choice: &Choice| learners[usize::from(choice.again)].output(choice.inputs);
            let chances = softmax(choices.iter().map(output).collect());
            let weighed = || choices.iter().zip(&chances);
            let loss = |choice: &Choice, chance: f32| choice.cost + ENTROPY * chance.ln();
            let mean: f32 = weighed().map(|(choice, &chance)| chance * loss(choice, chance)).sum();
            for (choice, &chance) in weighed() {
                let slope = chance * (loss(choice, chance) - mean);
                learners[usize::from(choice.again)].backpropagate(choice.inputs, slope);
            }
        }
        let left = 1.0 - (step * BATCH) as f32 / lessons.len() as f32;
        learners.iter_mut().for_each(|learner| learner.step(RATE * left));
    }
}

/// No chance is so small that its logarithm is infinite.
fn softmax(mut outputs: Vec<f32>) -> Vec<f32> {
    let highest = outputs.iter().copied().fold(f32::MIN, f32::max);
    outputs.iter_mut().for_each(|output| *output = (*output - highest).max(-20.0).exp());
    let sum: f32 = outputs.iter().sum();
    outputs.iter_mut().for_each(|output| *output /= sum);
    outputs
}

/// The exact search without its transposition table, so that a cost depends on no earlier search.
struct Search<'a> {
    endgame: &'a EndgameDatabase,
    order: &'a MoveOrder,
    nodes: u64,
    limit: u64,
    /// The board, the need and the subtree's size of each node that ended in a cutoff.
    cutoffs: Vec<(PackedBoard, u8, u64)>,
}

impl<'a> Search<'a> {
    fn new(endgame: &'a EndgameDatabase, order: &'a MoveOrder) -> Self {
        Self { endgame, order, nodes: 0, limit: NODES_PER_POSITION, cutoffs: Vec::new() }
    }

    fn examples(mut self, board: PackedBoard, random: &mut Random) -> Vec<Vec<Choice>> {
        // Bisection ends with the searches next to the true value, which are the ones that count.
        let needs: Vec<u8> = (1..=board.stones()).collect();
        let _ = needs.partition_point(|&need| self.gets(board, need) == Some(true));
        let mut cutoffs = std::mem::take(&mut self.cutoffs);
        cutoffs.retain(|&(.., size)| random.random::<f64>() < SAMPLED * (size as f64).sqrt());
        cutoffs.into_iter().map(|(board, need, size)| self.measure(board, need, size)).collect()
    }

    fn measure(&mut self, board: PackedBoard, need: u8, mut cheapest: u64) -> Vec<Choice> {
        let mut trials = Vec::new();
        for sown in self.moves(board) {
            if self.known_share(board, sown).is_some() {
                continue;
            }
            (self.nodes, self.limit) = (1, WORST_RATIO * cheapest);
            let succeeds = self.gets_after(board, sown, need) == Some(true);
            if succeeds {
                cheapest = cheapest.min(self.nodes);
            }
            trials.push((sown, succeeds, self.nodes));
        }
        self.cutoffs.clear();
        let choice = |(sown, succeeds, nodes): (Successor, bool, u64)| {
            let nodes = if succeeds { nodes } else { nodes + cheapest };
            let cost = (nodes.min(WORST_RATIO * cheapest) as f32 / cheapest as f32).ln();
            Choice {
                again: sown.again,
                inputs: MoveOrder::inputs(sown, board.stones(), need),
                cost,
            }
        };
        trials.into_iter().map(choice).collect()
    }

    /// Whether the mover gets `need` stones. `None` once the limit is passed.
    fn gets(&mut self, board: PackedBoard, need: u8) -> Option<bool> {
        let start = self.nodes;
        self.nodes += 1;
        if self.nodes > self.limit {
            return None;
        }
        let (mut open, mut count) = ([(0, Successor::default()); 6], 0);
        for sown in self.moves(board) {
            match self.known_share(board, sown) {
                share if share.unwrap_or(sown.stored) >= need => return Some(true),
                Some(_) => {}
                None => (open[count].1, count) = (sown, count + 1),
            }
        }
        for (priority, sown) in &mut open[..count] {
            *priority = self.order.priority(*sown, board.stones(), need);
        }
        open[..count].sort_by_key(|&(priority, _)| -priority);
        for &(_, sown) in &open[..count] {
            if self.gets_after(board, sown, need)? {
                self.cutoffs.extend((count > 1).then_some((board, need, self.nodes - start)));
                return Some(true);
            }
        }
        Some(false)
    }

    fn gets_after(&mut self, board: PackedBoard, sown: Successor, need: u8) -> Option<bool> {
        Some(self.gets(sown.next(), sown.next_need(board.stones(), need))? == sown.again)
    }

    fn moves(&self, board: PackedBoard) -> impl Iterator<Item = Successor> + use<> {
        let rule = self.endgame.rule();
        board.own.filled().map(move |pit| board.sow(pit, rule))
    }

    fn known_share(&self, board: PackedBoard, sown: Successor) -> Option<u8> {
        Some(sown.share(board.stones(), self.endgame.share(sown.next())?))
    }
}
