//! A board of Mancala in words, for a screen reader.

use super::{KalahPlay, number, player_name};
use crate::games::{PlaceKind, Spoken, SpokenPlace};
use crate::kalah::{Hole, Pit, Side, Sowing};
use crate::widgets::Target;
use crate::words::{Words, say};

pub fn spoken(play: &KalahPlay, since: usize, words: &Words) -> Spoken {
    let (position, player) = (play.position(), |side| player_name(play.opponent(), side, words));
    let place = |hole| {
        let stones = position.stones(hole);
        let (target, name) = match hole {
            Hole::Pit(side, pit) => {
                let (who, place) = (player(side), number(side, pit));
                let name = say!(words, "spoken-pit", player = who, pit = place, stones = stones);
                (Some(Target::Pit(side, pit)), name)
            }
            Hole::Mancala(side) => {
                (None, say!(words, "spoken-mancala", player = player(side), stones = stones))
            }
        };
        SpokenPlace { target, name, kind: PlaceKind::Other }
    };
    // Each pit is in line with the one that it faces, so both mancalas come last.
    let row = |side| {
        let mut pits = Pit::ALL.to_vec();
        pits.sort_by_key(|&pit| number(side, pit));
        let holes = pits.into_iter().map(|pit| Hole::Pit(side, pit));
        holes.chain([Hole::Mancala(side)]).map(place).collect()
    };
    let told = |sowing: &Sowing| {
        let (pit, captured) = (number(sowing.side, sowing.pit), sowing.capture.map(|it| it.stones));
        let sown = say!(words, "spoken-sowing", player = player(sowing.side), pit = pit);
        let capture = captured.map(|stones| say!(words, "spoken-capture", stones = stones));
        let again = sowing.extra_turn.then(|| say!(words, "spoken-extra-turn"));
        Vec::from_iter([Some(sown), capture, again].into_iter().flatten()).join(" ")
    };
    let [bottom, top] = [Side::Bottom, Side::Top].map(|side| position.stones(Hole::Mancala(side)));
    let status = (!play.is_busy() && !play.is_over()).then(|| {
        say!(words, "spoken-turn", player = player(position.turn()), bottom = bottom, top = top)
    });
    Spoken {
        rows: vec![row(Side::Top), row(Side::Bottom)],
        status,
        news: play.sowings().iter().skip(since).map(told).collect(),
    }
}
