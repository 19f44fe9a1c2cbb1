//! Trains the master's evaluation, by temporal-difference learning from games against itself.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::kalah::solver::endgame::EndgameDatabase;
use crate::kalah::solver::heuristics::network_inputs;
use crate::kalah::solver::network::Inputs;
use crate::kalah::solver::{Effort, Evaluation, PackedBoard, STONE, estimate};
use crate::kalah::{Position, Rule, Side};
use crate::learner::{BATCH, Learner};
use crate::{Random, endgame_database};

const ROUNDS: usize = 12;
const EXAMPLES_PER_ROUND: usize = 250_000;
/// Older examples come from worse play, and are dropped.
const EXAMPLES_KEPT: usize = 5 * EXAMPLES_PER_ROUND;
const EPOCHS: usize = 4;
const RATE: f32 = 0.01;

const NODES_PER_MOVE: u64 = 1_500;
/// The chance of a random move, which leads to the positions that a search meets and a game avoids.
const EXPLORATION: f64 = 0.12;
/// How far a target trusts the rest of the game over the search of its own position.
const LAMBDA: f32 = 0.75;
/// Errors of more stones than this all pull equally hard.
const LARGEST_ERROR: f32 = 3.0;
const ENDGAME_STONES: u8 = 17;

/// A board, and what its stones add to the mover's lead.
type Example = (Inputs, f32);

pub fn train(random: &mut Random) -> Learner {
    let endgames = [0, 1].map(|rule| endgame_database(Rule::ALL[rule], ENDGAME_STONES));
    let (mut learner, mut examples) = (Learner::new(random), Vec::new());
    let mut evaluation = Evaluation::PitValues;
    for round in 1..=ROUNDS {
        let wanted = examples.len() + EXAMPLES_PER_ROUND;
        while examples.len() < wanted {
            let opening = Position::opening(random.random_range(5..=6), Side::Bottom).unwrap();
            let endgame = &endgames[random.random_range(0..2)];
            let effort = Effort::full(NODES_PER_MOVE, evaluation, 0);
            Game { endgame, effort, random, examples: &mut examples }.play(opening.into());
        }
        examples.drain(..examples.len().saturating_sub(EXAMPLES_KEPT));
        fit(&mut learner, &examples, random);
        evaluation = Evaluation::Network(Box::leak(Box::new(learner.network())));
        eprintln!("evaluation: round {round} of {ROUNDS}");
    }
    learner
}

fn fit(learner: &mut Learner, examples: &[Example], random: &mut Random) {
    let mut lessons = examples.repeat(EPOCHS);
    lessons.shuffle(random);
    for (step, batch) in lessons.chunks(BATCH).enumerate() {
        for &(inputs, target) in batch {
            let error = learner.output(inputs) - target;
            learner.backpropagate(inputs, error.clamp(-LARGEST_ERROR, LARGEST_ERROR));
        }
        learner.step(RATE * (1.0 - (step * BATCH) as f32 / lessons.len() as f32));
    }
}

struct Game<'a> {
    endgame: &'a EndgameDatabase,
    effort: Effort,
    random: &'a mut Random,
    examples: &'a mut Vec<Example>,
}

impl Game<'_> {
    /// Plays on to the end, adding an example for each board. Gives the first one's target.
    fn play(&mut self, board: PackedBoard) -> f32 {
        if board.is_over() {
            return f32::from(board.own.total()) - f32::from(board.other.total());
        }
        let rule = self.endgame.rule();
        let values = estimate(board, rule, self.effort, &|| true).unwrap();
        let best = board.own.filled().max_by_key(|&pit| values[pit]).unwrap();
        let explores = self.random.random_bool(EXPLORATION);
        let pit = if explores { board.own.filled().choose(self.random).unwrap() } else { best };

        let sown = board.sow(pit, rule);
        let later = self.play(sown.next());
        let played = f32::from(sown.stored) + if sown.again { later } else { -later };
        let searched = values[best].unwrap() as f32 / STONE as f32;
        let target = match self.endgame.share(board) {
            Some(share) => f32::from(2 * share) - f32::from(board.stones()),
            None if pit == best => searched + LAMBDA * (played - searched),
            None => searched,
        };
        self.examples.push((network_inputs(board, rule), target));
        target
    }
}
