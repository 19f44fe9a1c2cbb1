//! The levels against each other and against two simple players, in the default game.

use std::sync::atomic::AtomicBool;

use pithead::kalah::{Level, Pit, Position, Rule, Side, reply};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

const RULE: Rule = Rule::EmptyCapture;

#[derive(Clone, Copy)]
enum Player {
    Random,
    /// Takes an extra turn if there is one, and otherwise any pit.
    Child,
    Computer(Level),
}

pub fn run(games: usize) {
    let children = [Level::Easy, Level::Casual, Level::Normal].map(|level| (Player::Child, level));
    let random = [Level::Gentle, Level::Easy].map(|level| (Player::Random, level));
    let ladder = Level::BY_STRENGTH.windows(2).map(|pair| (Player::Computer(pair[1]), pair[0]));
    println!("Player  Against    Won  Drawn   Lost");
    for (player, against) in random.into_iter().chain(children).chain(ladder) {
        let mut random = Random::seed_from_u64(1);
        let players = [player, Player::Computer(against)];
        let leads: Vec<_> = (0..games).map(|game| play(players, game, &mut random)).collect();
        let [won, drawn, lost] = crate::outcomes(&leads);
        println!("{:6}  {against:7}  {won:5}  {drawn:5}  {lost:5}", player.name());
    }
}

/// The first player's final lead.
fn play(players: [Player; 2], game: usize, random: &mut Random) -> i32 {
    let mut position = Position::opening(3, Side::ALL[game % 2]).unwrap();
    while let Some(pit) = players[position.turn() as usize].choose(position, random) {
        position.sow(pit, RULE);
    }
    position.lead(Side::Bottom)
}

impl Player {
    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Child => "child",
            Self::Computer(level) => level.name(),
        }
    }

    fn choose(self, position: Position, random: &mut Random) -> Option<Pit> {
        let goes_again = |&pit: &Pit| { position }.sow(pit, RULE).unwrap().extra_turn;
        match self {
            Self::Random => position.moves().choose(random),
            Self::Child => (position.moves().filter(goes_again).choose(random))
                .or_else(|| Self::Random.choose(position, random)),
            Self::Computer(level) => {
                reply(position, RULE, level, random.random(), &AtomicBool::new(false))
            }
        }
    }
}
