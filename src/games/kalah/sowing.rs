//! A move as stones in motion. It says which stone goes where and when; a screen says where that is.

use super::tunes::Cue;
use crate::kalah::{Hole, Pit, Position, Side, Sowing};
use crate::settings::SowingSpeed;
use crate::time::Ticks;

const LIFT: Ticks = Ticks::from_ms(120);
const DROP: Ticks = Ticks::from_ms(150);
/// A big handful is sown faster, so that no sowing takes much longer than this.
const LONGEST_SOWING: Ticks = Ticks::from_ms(1800);
const QUICKEST_DROP: Ticks = Ticks::from_ms(50);
/// The stillness before a capture or the sweep, which lets the eye find the stones.
const NOTICE: Ticks = Ticks::from_ms(250);
const CAPTURE: Ticks = Ticks::from_ms(550);
const SWEEP: Ticks = Ticks::from_ms(750);

impl SowingSpeed {
    /// The times above are those of `Normal`.
    fn stretch(self, span: Ticks) -> Ticks {
        match self {
            Self::Slow => span * 2,
            Self::Normal => span,
            Self::Fast => Ticks(span.0 / 2),
        }
    }
}

/// A stone keeps its number, from 0, for the whole game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stone(pub u8);

/// The stones that lie in each hole, in the order that they fell. Stones leave a hole only all
/// together, so each keeps its slot for as long as it lies there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Piles([Vec<Stone>; Hole::COUNT]);

impl Piles {
    pub(super) fn of(position: &Position) -> Self {
        let mut stones = (0..).map(Stone);
        let mut piles = Self(Default::default());
        for hole in Hole::all() {
            piles.0[hole.index()].extend(stones.by_ref().take(position.stones(hole).into()));
        }
        piles
    }

    pub fn in_hole(&self, hole: Hole) -> &[Stone] {
        &self.0[hole.index()]
    }

    /// Takes a hole's stones, each with the place that it had.
    fn lift(&mut self, hole: Hole) -> Vec<(Stone, StoneSpot)> {
        let stones = std::mem::take(&mut self.0[hole.index()]);
        (0..).zip(stones).map(|(slot, stone)| (stone, StoneSpot::Lying(hole, slot))).collect()
    }

    fn put(&mut self, stone: Stone, hole: Hole) -> StoneSpot {
        let pile = &mut self.0[hole.index()];
        pile.push(stone);
        StoneSpot::Lying(hole, pile.len() - 1)
    }
}

/// Where a stone can be: a hole, and a slot counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StoneSpot {
    Lying(Hole, usize),
    /// In the sower's hand, above that hole.
    Held(Hole, usize),
}

/// A stone on its way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hop {
    pub stone: Stone,
    pub from: StoneSpot,
    pub to: StoneSpot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Rest,
    Sowing,
    Capture,
    Sweep,
}

/// The board at one moment. Every stone is either in `piles` or in `hops`.
#[derive(Debug, Clone, Copy)]
pub struct Scene<'a> {
    pub piles: &'a Piles,
    pub hops: &'a [Hop],
    /// How far the hops have come, from 0 to 1.
    pub progress: f32,
    pub phase: Phase,
}

impl<'a> Scene<'a> {
    pub(super) fn at_rest(piles: &'a Piles) -> Self {
        Self { piles, hops: &[], progress: 0.0, phase: Phase::Rest }
    }
}

/// A stretch of time in which some stones move together.
#[derive(Debug, Clone)]
struct Beat {
    start: Ticks,
    end: Ticks,
    still: Piles,
    hops: Vec<Hop>,
    phase: Phase,
    /// Heard when the beat ends.
    cue: Option<Cue>,
}

#[derive(Debug, Clone)]
pub(super) struct Animation {
    beats: Vec<Beat>,
    end: Ticks,
    speed: SowingSpeed,
}

impl Animation {
    /// Moves `piles` to where `sowing` leaves them, and times each step from `now`.
    pub fn new(piles: &mut Piles, sowing: &Sowing, speed: SowingSpeed, now: Ticks) -> Self {
        let mut animation = Self { beats: Vec::new(), end: now, speed };
        animation.sow(piles, sowing);
        if let Some(capture) = sowing.capture {
            let own = Hole::Pit(sowing.side, capture.pit);
            let facing = Hole::Pit(sowing.side.other(), capture.pit.opposite());
            animation.gather(piles, &[(facing, sowing.side), (own, sowing.side)], Phase::Capture);
        }
        if sowing.swept {
            let row = |&side: &Side| Pit::ALL.iter().map(move |&pit| (Hole::Pit(side, pit), side));
            let pits: Vec<_> = Side::ALL.iter().flat_map(row).collect();
            animation.gather(piles, &pits, Phase::Sweep);
        }
        animation
    }

    /// `None` once it is over.
    pub fn scene(&self, now: Ticks) -> Option<Scene<'_>> {
        let beat = self.beats.iter().find(|beat| now < beat.end)?;
        let progress = (now - beat.start).part_of(beat.end - beat.start);
        Some(Scene { piles: &beat.still, hops: &beat.hops, progress, phase: beat.phase })
    }

    /// The latest sound that has come due and not been taken.
    pub fn take_cue(&mut self, now: Ticks) -> Option<Cue> {
        let past = self.beats.iter_mut().take_while(|beat| beat.end <= now);
        past.filter_map(|beat| beat.cue.take()).last()
    }

    fn push(
        &mut self,
        length: Ticks,
        still: Piles,
        hops: Vec<Hop>,
        phase: Phase,
        cue: Option<Cue>,
    ) {
        let start = self.end;
        self.end += self.speed.stretch(length);
        self.beats.push(Beat { start, end: self.end, still, hops, phase, cue });
    }

    fn sow(&mut self, piles: &mut Piles, sowing: &Sowing) {
        let pit = Hole::Pit(sowing.side, sowing.pit);
        let mut hand = piles.lift(pit);
        let hops = carry(&mut hand, pit);
        self.push(LIFT, piles.clone(), hops, Phase::Sowing, None);
        let pace = Ticks(LONGEST_SOWING.0 / sowing.drops.len() as u64).clamp(QUICKEST_DROP, DROP);
        for &hole in &sowing.drops {
            let Some((stone, from)) = hand.pop() else { break };
            let still = piles.clone();
            let mut hops = vec![Hop { stone, from, to: piles.put(stone, hole) }];
            hops.extend(carry(&mut hand, hole));
            let cue = if matches!(hole, Hole::Mancala(_)) { Cue::Stored } else { Cue::Stone };
            self.push(pace, still, hops, Phase::Sowing, Some(cue));
        }
    }

    /// Empties each hole into a side's mancala.
    fn gather(&mut self, piles: &mut Piles, holes: &[(Hole, Side)], phase: Phase) {
        if holes.iter().all(|&(hole, _)| piles.in_hole(hole).is_empty()) {
            return;
        }
        let (length, cue) =
            if phase == Phase::Capture { (CAPTURE, Cue::Capture) } else { (SWEEP, Cue::Sweep) };
        self.push(NOTICE, piles.clone(), Vec::new(), phase, Some(cue));
        let lifted: Vec<_> = holes.iter().map(|&(hole, side)| (piles.lift(hole), side)).collect();
        let still = piles.clone();
        let mut hops = Vec::new();
        for (stones, side) in lifted {
            for (stone, from) in stones {
                hops.push(Hop { stone, from, to: piles.put(stone, Hole::Mancala(side)) });
            }
        }
        self.push(length, still, hops, phase, None);
    }
}

/// Moves the hand, and the stones in it, to above `hole`.
fn carry(hand: &mut [(Stone, StoneSpot)], hole: Hole) -> Vec<Hop> {
    let hop = |(slot, (stone, place)): (usize, &mut (Stone, StoneSpot))| {
        let to = StoneSpot::Held(hole, slot);
        Hop { stone: *stone, from: std::mem::replace(place, to), to }
    };
    hand.iter_mut().enumerate().map(hop).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::kalah::Rule;

    fn first_pit_of(position: &str) -> Animation {
        first_pit_at(SowingSpeed::Normal, position)
    }

    fn first_pit_at(speed: SowingSpeed, position: &str) -> Animation {
        let mut position: Position = position.parse().unwrap();
        let mut piles = Piles::of(&position);
        let sowing = position.sow(Pit::First, Rule::EmptyCapture).unwrap();
        Animation::new(&mut piles, &sowing, speed, Ticks::ZERO)
    }

    /// Where each stone is, by its number, with those of `hops` at the end that `end` picks.
    fn places(still: &Piles, hops: &[Hop], end: fn(&Hop) -> StoneSpot) -> Vec<(u8, StoneSpot)> {
        let mut still = still.clone();
        let lying = Hole::all().flat_map(|hole| still.lift(hole));
        let all = lying.chain(hops.iter().map(|hop| (hop.stone, end(hop))));
        let mut places: Vec<_> = all.map(|(stone, place)| (stone.0, place)).collect();
        places.sort_by_key(|&(stone, _)| stone);
        places
    }

    #[test]
    fn no_stone_jumps_or_is_lost_and_all_end_where_the_rules_say() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for game in 0..40 {
            let mut position = Position::opening(3 + game % 4, Side::Bottom).unwrap();
            let rule = Rule::ALL[usize::from(game / 20)];
            let mut piles = Piles::of(&position);
            while let Some(pit) = position.moves().choose(&mut random) {
                let mut shown = places(&piles, &[], |hop| hop.to);
                let sowing = position.sow(pit, rule).unwrap();
                for beat in
                    Animation::new(&mut piles, &sowing, SowingSpeed::Fast, Ticks::ZERO).beats
                {
                    assert_eq!(places(&beat.still, &beat.hops, |hop| hop.from), shown);
                    shown = places(&beat.still, &beat.hops, |hop| hop.to);
                }
                assert_eq!(places(&piles, &[], |hop| hop.to), shown);
                for hole in Hole::all() {
                    assert_eq!(piles.in_hole(hole).len(), usize::from(position.stones(hole)));
                }
            }
        }
    }

    #[test]
    fn each_stone_the_capture_and_the_sweep_are_heard_once_and_in_order() {
        let heard = |position| {
            let mut animation = first_pit_of(position);
            (0..=animation.end.0)
                .filter_map(|now| animation.take_cue(Ticks(now)))
                .collect::<Vec<_>>()
        };
        let lap = [&[Cue::Stone; 5][..], &[Cue::Stored], &[Cue::Stone; 7], &[Cue::Capture]];
        assert_eq!(heard("13,0,0,0,0,0,0/1,0,0,0,0,0,0"), lap.concat());
        assert_eq!(heard("1,0,0,0,0,0,0/2,0,0,0,3,0,0"), [Cue::Stone, Cue::Capture, Cue::Sweep]);
    }

    #[test]
    fn each_speed_halves_the_time_of_the_one_before() {
        let ms = |&speed| first_pit_at(speed, "1,0,1,0,0,0,0/1,1,1,1,1,1,0").end.ms();
        assert_eq!(SowingSpeed::ALL.iter().map(ms).collect::<Vec<_>>(), [2140, 1070, 535]);
    }

    #[test]
    fn a_big_handful_is_sown_faster() {
        assert_eq!(first_pit_of("3,1,1,1,1,1,0/1,1,1,1,1,1,0").end, LIFT + DROP * 3);
        assert_eq!(first_pit_of("30,1,1,1,1,1,0/1,1,1,1,1,1,0").end, LIFT + LONGEST_SOWING);
    }
}
