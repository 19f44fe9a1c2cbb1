//! What holds for plays of both engines, whatever is done to them.

use std::any::Any;
use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::kalah::KalahPlay;
use super::mines::{MinesAnswer, MinesPlay};
use super::*;
use crate::kalah::{Hole, Pit, Side};
use crate::mines::{Face, Mark, Move, Square};
use crate::settings::SowingSpeed;
use crate::stored::{GameId, KalahRecording, Score, Timed};
use crate::widgets::Block;
use crate::words::{Message, say};

fn header(game: Game, seed: u64) -> Header {
    Header::new(game, GameId(seed), seed)
}

fn answer_jobs(play: &mut dyn Play, now: Ticks) {
    while let Some(job) = play.job() {
        play.answer(job.run(&AtomicBool::new(false)), now);
    }
}

fn meddle(play: &mut dyn Play, rng: &mut Xoshiro256PlusPlus, now: Ticks) {
    let play: &mut dyn Any = play;
    if let Some(play) = play.downcast_mut::<MinesPlay>() {
        let size = play.field().size();
        let square =
            Square::new(rng.random_range(0..size.cols()), rng.random_range(0..size.rows()));
        let is_mine = play.field().layout().is_some_and(|layout| layout.is_mine(square));
        if rng.random_bool(if is_mine { 0.9 } else { 0.1 }) {
            play.cycle_mark(square, true, now);
        } else {
            play.dig_or_chord(square, now);
        }
    } else if let Some(play) = play.downcast_mut::<KalahPlay>() {
        if rng.random_bool(0.05) {
            return play.take_back(now);
        }
        let speed = SowingSpeed::ALL[now.0 as usize % SowingSpeed::ALL.len()];
        _ = play.choose(Side::Bottom, Pit::ALL[rng.random_range(0..6)], speed, now);
    }
}

fn kind<Kind: Play>(play: &dyn Play) -> Option<&Kind> {
    (play as &dyn Any).downcast_ref()
}

/// Calls `check` after each of many random acts in each game.
fn for_random_play(mut check: impl FnMut(&dyn Play, Ticks)) {
    for (seed, &game) in (0..12).zip(Game::ALL.iter().cycle()) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut play, mut now) = (new_play(header(game, seed), &Settings::default()), Ticks::ZERO);
        for _ in 0..200 {
            now += Ticks(rng.random_range(0..150));
            play.wake(now, &Settings::default());
            meddle(play.as_mut(), &mut rng, now);
            answer_jobs(play.as_mut(), now);
            check(play.as_ref(), now);
        }
    }
}

#[test]
fn a_restored_recording_is_the_same_game() {
    for_random_play(|play, now| {
        let (recording, later) = (play.recording(now), now + Ticks(999));
        let restored = restore(&recording, later).unwrap();
        assert_eq!(restored.recording(later + Ticks(7)), play.recording(now + Ticks(7)));
        assert_eq!(restored.result(), play.result());
        let restored = restored.as_ref();
        assert_eq!(kind(play).map(MinesPlay::field), kind(restored).map(MinesPlay::field));
        assert_eq!(kind(play).map(KalahPlay::position), kind(restored).map(KalahPlay::position));
    });
}

#[test]
fn every_stone_is_somewhere_at_every_moment() {
    for_random_play(|play, now| {
        let Some(play) = kind::<KalahPlay>(play) else { return };
        let scene = play.scene(now);
        let lying = Hole::all().flat_map(|hole| scene.piles.in_hole(hole)).map(|stone| stone.0);
        let mut stones: Vec<u8> = lying.chain(scene.hops.iter().map(|hop| hop.stone.0)).collect();
        stones.sort_unstable();
        assert_eq!(stones, Vec::from_iter(0..36));
    });
}

#[test]
fn until_the_layout_arrives_the_clock_stands_and_moves_queue() {
    let (flagged, marked) = (Square::new(0, 0), Square::new(7, 7));
    let mut mines = MinesPlay::new(header(Game::MineField, 1), &Settings::default());
    mines.cycle_mark(flagged, true, Ticks(100));
    mines.make(Move::Dig(Square::new(4, 4)), Ticks(150));
    mines.cycle_mark(marked, true, Ticks(160));
    mines.cycle_mark(marked, true, Ticks(170));
    assert_eq!(
        (mines.elapsed(Ticks(900)), mines.field().face(marked)),
        (Ticks(50), Face::Covered(Mark::None))
    );

    let ringed = [(3, 3), (4, 3), (5, 3), (3, 4), (5, 4), (3, 5), (4, 5), (5, 5), (0, 0), (0, 1)];
    let layout = crate::mines::Layout::new(
        mines.field().size(),
        &ringed.map(|(col, row)| Square::new(col, row)),
    );
    mines.answer(
        Answer::Mines(MinesAnswer::Deal(crate::mines::Deal {
            layout: layout.unwrap(),
            fell_back: false,
        })),
        Ticks(900),
    );
    assert_eq!(mines.field().face(Square::new(4, 4)), Face::Open(8));
    assert_eq!(
        (mines.elapsed(Ticks(910)), mines.field().face(marked)),
        (Ticks(60), Face::Covered(Mark::Question))
    );
}

#[test]
fn a_recording_that_could_not_have_been_played_is_refused() {
    let Recording::Kalah(start) =
        new_play(header(Game::Mancala, 1), &Settings::default()).recording(Ticks::ZERO)
    else {
        panic!("another engine");
    };
    let restore = |moves: &[(u64, Pit)]| {
        let moves = moves.iter().map(|&(at, step)| Timed { at: Ticks(at), step }).collect();
        let recording = KalahRecording { moves, elapsed: Ticks(9), ..start };
        restore(&Recording::Kalah(recording), Ticks::ZERO).err()
    };
    assert_eq!(restore(&[(0, Pit::Fourth), (5, Pit::First)]), None);
    assert_eq!(restore(&[(0, Pit::Fourth), (5, Pit::Fourth)]), Some(Corrupt::Move(2)));
    assert_eq!(restore(&[(5, Pit::Fourth), (0, Pit::First)]), Some(Corrupt::Times));
    assert_eq!(restore(&[(10, Pit::Fourth)]), Some(Corrupt::Times));

    let elsewhere =
        Recording::Kalah(KalahRecording { header: header(Game::MineField, 1), ..start });
    let refusal = super::restore(&elsewhere, Ticks::ZERO).err();
    assert_eq!(refusal, Some(Corrupt::Screen(Game::MineField)));
}

#[test]
fn a_tally_counts_each_finished_game_of_two_people_once() {
    let game = |id, computer, stored| {
        let settings = Settings { computer, ..Settings::default() };
        let start = format!("0,0,0,0,0,1,{stored}/1,0,0,0,0,0,5").parse().unwrap();
        KalahPlay::from_position(header(Game::Mancala, id), &settings, start)
    };
    let finish = |play: &mut KalahPlay| {
        assert!(play.sow(Pit::Sixth, Ticks::ZERO) && play.finish_animation(Ticks::ZERO));
    };
    let mut play = game(1, false, 9);
    finish(&mut play);
    assert_eq!(play.tally(), None);
    // The second game is given up, and the third is ended twice.
    play.replace(Box::new(game(2, false, 9)));
    play.replace(Box::new(game(3, false, 5)));
    finish(&mut play);
    play.take_back(Ticks::ZERO);
    assert_eq!(play.tally(), Some(Score { wins: 1, draws: 0, losses: 0 }));
    finish(&mut play);
    assert_eq!(play.tally(), Some(Score { wins: 1, draws: 1, losses: 0 }));
    play.replace(Box::new(game(4, true, 9)));
    assert_eq!(play.tally(), None);
}

/// The small boards on a page of help.
pub fn diagrams(help: Message) -> Vec<Vec<Vec<String>>> {
    let rows = |block| if let Block::Diagram(rows) = block { Some(rows) } else { None };
    crate::widgets::page(&say!(Words::english(), help), "").into_iter().filter_map(rows).collect()
}
