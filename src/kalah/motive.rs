//! What a pit does, as data that a hint can put into any language.

use super::{Pit, Position, Rule, Side};

/// The most telling fact about a sowing. Each variant shows a sentence that is true of it.
///
/// A capture's `stones` include the capturing stone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Motive {
    /// "It ends the game, with you 4 ahead." The mover's `lead` may be zero or negative.
    EndsGame { lead: i32 },
    /// "Its last stone falls in your mancala, so you go again."
    AnotherTurn,
    /// "It captures 5 stones." Under [`Rule::EmptyCapture`] it may be 1.
    Captures { stones: u8 },
    /// "Your opponent was threatening to capture 5 stones, and this prevents it."
    AvoidsCapture { stones: u8 },
    /// "It threatens to capture 5 stones on your next turn."
    ThreatensCapture { stones: u8 },
    /// "It sets up another turn: this pit now holds just enough to reach your mancala."
    SetsUpAnotherTurn { pit: Pit },
    /// "It puts 1 stone in your mancala."
    Banks { stones: u8 },
    /// "It keeps all its stones on your side."
    KeepsStones,
}

/// What sowing `pit` does for the side to move. `None` if it cannot be played.
pub(crate) fn motive(position: Position, rule: Rule, pit: Pit) -> Option<Motive> {
    let (side, mut after) = (position.turn(), position);
    let sowing = after.sow(pit, rule)?;
    let threats = |side| [position, after].map(|position| threat(position, side, rule));
    let ([danger, danger_left], [old_chance, chance]) = (threats(side.other()), threats(side));
    let is_set_up = |&pit: &Pit| {
        ends_in_mancala(after, side, pit, rule) && !ends_in_mancala(position, side, pit, rule)
    };
    let banked = (after.lead(side) - position.lead(side)) as u8;

    Some(if sowing.swept {
        Motive::EndsGame { lead: after.lead(side) }
    } else if sowing.extra_turn {
        Motive::AnotherTurn
    } else if let Some(capture) = sowing.capture {
        Motive::Captures { stones: capture.stones }
    } else if danger > 0 && danger_left <= danger / 2 {
        // A threat that is only trimmed has not been avoided.
        Motive::AvoidsCapture { stones: danger }
    } else if chance > old_chance {
        Motive::ThreatensCapture { stones: chance }
    } else if let Some(pit) = Pit::ALL.iter().copied().rfind(is_set_up) {
        Motive::SetsUpAnotherTurn { pit }
    } else if banked > 0 {
        Motive::Banks { stones: banked }
    } else {
        Motive::KeepsStones
    })
}

/// The most stones that the opponent can capture in its reply to `pit`. It is 0 if the mover goes again.
pub(crate) fn exposed(mut position: Position, rule: Rule, pit: Pit) -> u8 {
    let passes_turn = position.sow(pit, rule).is_some_and(|sowing| !sowing.extra_turn);
    if passes_turn { threat(position, position.turn(), rule) } else { 0 }
}

/// The largest capture that `side` could make if it had the turn, extra turns included.
/// A last stone that takes nothing with it is no threat.
fn threat(position: Position, side: Side, rule: Rule) -> u8 {
    let position = Position { turn: side, ..position };
    let captures = position.moves().filter_map(|pit| {
        let mut after = position;
        let sowing = after.sow(pit, rule)?;
        if sowing.extra_turn {
            return Some(threat(after, side, rule));
        }
        Some(sowing.capture?.stones).filter(|&stones| stones > 1)
    });
    captures.max().unwrap_or(0)
}

fn ends_in_mancala(position: Position, side: Side, pit: Pit, rule: Rule) -> bool {
    Position { turn: side, ..position }.sow(pit, rule).is_some_and(|sowing| sowing.extra_turn)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::mem::discriminant;

    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::kalah::Hole;

    /// The size of every capture that a turn of `side` can end in.
    fn captures(position: Position, side: Side, rule: Rule) -> Vec<u8> {
        let (mut open, mut found) = (vec![Position { turn: side, ..position }], Vec::new());
        while let Some(position) = open.pop() {
            for pit in position.moves() {
                let mut after = position;
                let sowing = after.sow(pit, rule).unwrap();
                found.extend(sowing.capture.map(|capture| capture.stones));
                open.extend(sowing.extra_turn.then_some(after));
            }
        }
        found
    }

    fn holds(motive: Motive, before: Position, rule: Rule, pit: Pit) -> bool {
        let (side, rival, mut after) = (before.turn(), before.turn().other(), before);
        let sowing = after.sow(pit, rule).unwrap();
        let stored = |position: Position| position.stones(Hole::Mancala(side));
        match motive {
            Motive::EndsGame { lead } => after.is_over() && after.lead(side) == lead,
            _ if after.is_over() => false,
            Motive::AnotherTurn => after.turn() == side,
            Motive::Captures { stones } => sowing.capture.is_some_and(|won| won.stones == stones),
            Motive::AvoidsCapture { stones } => {
                captures(before, rival, rule).contains(&stones)
                    && captures(after, rival, rule).iter().all(|&left| left < stones)
            }
            Motive::ThreatensCapture { stones } => {
                stones > 1 && captures(after, side, rule).contains(&stones)
            }
            Motive::SetsUpAnotherTurn { pit } => {
                let reaches = |row: [u8; 6]| usize::from(row[pit.index()]) % 13 == 6 - pit.index();
                reaches(after.row(side)) && after.row(side) != before.row(side)
            }
            Motive::Banks { stones } => stones > 0 && stored(after) == stored(before) + stones,
            Motive::KeepsStones => {
                after.row(rival) == before.row(rival) && stored(after) == stored(before)
            }
        }
    }

    #[test]
    fn every_claim_is_true_of_its_position() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut kinds = HashSet::new();
        for game in 0..160 {
            let rule = Rule::ALL[game % 2];
            let mut position = Position::opening(3 + game as u8 / 40, Side::Bottom).unwrap();
            while let Some(played) = position.moves().choose(&mut random) {
                for &pit in Pit::ALL {
                    let motive = motive(position, rule, pit);
                    assert_eq!(motive.is_some(), position.moves().any(|legal| legal == pit));
                    let Some(motive) = motive else { continue };
                    assert!(holds(motive, position, rule, pit), "{position:?} {pit} {motive:?}");
                    kinds.insert(discriminant(&motive));
                }
                position.sow(played, rule);
            }
        }
        assert_eq!(kinds.len(), 8, "every kind of motive is met");
    }

    #[test]
    fn moving_a_threatened_pit_avoids_the_capture() {
        let position = "2,1,1,1,9,0,5/1,0,1,1,0,0,10".parse().unwrap();
        let motive = motive(position, Rule::EmptyCapture, Pit::Fifth);
        assert_eq!(motive, Some(Motive::AvoidsCapture { stones: 10 }));
    }
}
