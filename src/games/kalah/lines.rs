//! A mistake and the better move, played out on the board with a caption for each sowing.

use super::hints::point;
use super::{number, outcome, player_name, yes_if};
use crate::games::Line;
use crate::kalah::{Assessment, Pit, Side};
use crate::stored::{Header, KalahRecording, Recording, Timed};
use crate::time::Ticks;
use crate::words::{Message, Words, message, say};

/// From the start of one sowing to the next: time to see it, and to read its caption.
const BETWEEN_MOVES: Ticks = Ticks::from_ms(2500);

/// `pits` are those of the line that was played, and those of the better one.
pub fn both(
    game: &KalahRecording,
    mistake: Assessment,
    [played, better]: &[Vec<Pit>; 2],
    words: &Words,
) -> [Line; 2] {
    [
        line(game, mistake, message!("line-played"), played, mistake.value, words),
        line(game, mistake, message!("line-better"), better, mistake.best_value, words),
    ]
}

fn line(
    game: &KalahRecording,
    mistake: Assessment,
    heading: Message,
    pits: &[Pit],
    lead: i32,
    words: &Words,
) -> Line {
    let (first, exact) = (number(mistake.side, pits[0]), yes_if(mistake.exact));
    let headline = say!(words, heading, pit = first, outcome = outcome(lead, words), exact = exact);
    let mut captions = vec![format!("{headline}\n{}", say!(words, "line-start"))];
    let mut position = mistake.position;
    for &pit in pits {
        let side = position.turn();
        let (who, number) = (player_name(game.opponent, side, words), number(side, pit));
        let is_yours = game.opponent.is_some() && side == Side::Bottom;
        let point = point(position, game.rule, pit, is_yours, words).unwrap_or_default();
        let sown = say!(words, "line-move", who = who, pit = number);
        captions.push(format!("{headline}\n{sown} {point}").trim_end().to_owned());
        position.sow(pit, game.rule);
    }
    let timed = |(place, &step)| Timed { at: BETWEEN_MOVES * place, step };
    let (moves, elapsed) =
        ((0..).zip(pits).map(timed).collect(), BETWEEN_MOVES * pits.len() as u64);
    // It starts from another position than the day's.
    let header = Header { daily: None, ..game.header };
    let game = KalahRecording { header, start: mistake.position, moves, elapsed, ..*game };
    Line { game: Recording::Kalah(game), captions }
}
