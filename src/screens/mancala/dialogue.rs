//! The dialogue box: what has just happened, and what happens next.

use super::controls::Control;
use super::dos::font::{self, ROM};
use super::dos::widgets;
use super::layout::Column;
use super::palette::{GOLD, GREEN, GREY, NAVY, WHITE};
use crate::games::kalah::{KalahPlay, Phase, Refusal};
use crate::gfx::{Frame, Pen, Point, Rect};
use crate::kalah::{Hole, Side, Sowing};
use crate::settings::Settings;
use crate::stored::Score;

const PANEL: Rect = Rect::new(358, 384, 274, 90);
const PAPER: Rect = PANEL.inset(6, 6);
const TEXT: Point = PAPER.origin().shifted(7, 8);
/// There is room for this many lines of 31 characters.
const LINES: usize = 4;
/// A longer run of extra turns is cut to its end.
const MOST_PITS_LISTED: usize = 5;
const ROW_EMPTY: &str = "A row is empty: the game ends.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    You,
    Pc,
    One,
    Two,
}

impl Player {
    pub fn of(side: Side, play: &KalahPlay) -> Self {
        match (play.opponent(), side) {
            (Some(_), Side::Bottom) => Self::You,
            (Some(_), Side::Top) => Self::Pc,
            (None, Side::Bottom) => Self::One,
            (None, Side::Top) => Self::Two,
        }
    }

    /// The name on the plate beside the player's mancala.
    pub fn plate(self) -> &'static str {
        match self {
            Self::You => "YOU",
            Self::Pc => "PC",
            Self::One => "P1",
            Self::Two => "P2",
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::You => "You",
            Self::Pc => "The PC",
            Self::One => "Player 1",
            Self::Two => "Player 2",
        }
    }
}

/// An answer to something that was not a move. It takes the place of the last move's report.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    Refused(Refusal),
    MancalaClicked,
    Worked(Control),
}

type Line = (String, Pen);

pub fn draw(frame: &mut Frame, lines: &[Line]) {
    widgets::panel(frame, PANEL);
    widgets::well(frame, PAPER, NAVY);
    for (row, (text, ink)) in (0..).zip(lines) {
        ROM.draw(frame, TEXT.shifted(0, row * font::HEIGHT), text, *ink);
    }
}

pub fn lines(
    play: &KalahPlay,
    phase: Phase,
    remark: Option<Remark>,
    settings: &Settings,
    space_is_new: bool,
) -> Vec<Line> {
    let said = remark.and_then(|remark| answer(remark, play, settings));
    let story = said.unwrap_or_else(|| report(play, phase));
    let mut lines: Vec<Line> = story.into_iter().map(|line| (line, WHITE)).collect();
    lines.extend(prompt(play, phase).map(|line| (line, GOLD)));
    let new = if space_is_new { "New or Space" } else { "New" };
    lines.extend(reminder(play, phase, remark, settings, new).map(|line| (line, GREEN)));
    if let Some(score) = play.tally() {
        // At the end the tally matters more than the last pit played.
        if lines.len() == LINES && play.is_over() {
            lines.remove(0);
        }
        lines.resize(lines.len().max(LINES - 1), (String::new(), WHITE));
        lines.push((tally(score), GREY));
        lines.truncate(LINES);
    }
    lines
}

fn tally(Score { wins, draws, losses }: Score) -> String {
    let drawn = if draws > 0 { format!(", {draws} drawn") } else { String::new() };
    format!("Games: P1 {wins}, P2 {losses}{drawn}")
}

fn answer(remark: Remark, play: &KalahPlay, settings: &Settings) -> Option<Vec<String>> {
    let text = match remark {
        Remark::Refused(Refusal::GameOver) => "This game is over.",
        Remark::Refused(Refusal::ComputersTurn) => "Wait for the PC to move.",
        Remark::Refused(Refusal::EmptyPit) => "That pit is empty.\nPick one that holds stones.",
        Remark::Refused(Refusal::OtherRow) => match play.position().turn() {
            Side::Bottom => "That pit is not yours.\nPick one in the bottom row.",
            Side::Top => "That pit is not yours.\nPick one in the top row.",
        },
        Remark::MancalaClicked => "Stones in a mancala stay there.",
        Remark::Worked(Control::New | Control::Exit) => return None,
        Remark::Worked(Control::PlaySounds) if settings.sound => "Sounds are on.",
        Remark::Worked(Control::PlaySounds) => "Sounds are off.",
        Remark::Worked(Control::ComputerPlayer) if settings.computer => {
            "Next game: you against the PC."
        }
        Remark::Worked(Control::ComputerPlayer) => "Next game: two players.",
        Remark::Worked(Control::PcGoesFirst) => match (settings.computer, settings.pc_first) {
            (false, _) => "The PC can only go first with\nComputer Player checked.",
            (true, true) => "Next game: the PC goes first.",
            (true, false) => "Next game: you go first.",
        },
        Remark::Worked(Control::Stones(_)) => {
            &format!("Next game: {} stones a pit.", settings.stones.get())
        }
    };
    Some(text.lines().map(str::to_owned).collect())
}

/// The latest turn, as far as it has been shown.
fn report(play: &KalahPlay, phase: Phase) -> Vec<String> {
    let Some(turn @ [.., last]) =
        play.sowings().chunk_by(|one, next| one.side == next.side).next_back()
    else {
        if play.is_over() {
            return vec![ROW_EMPTY.to_owned()];
        }
        let seats = match play.opponent() {
            Some(_) => "You have the bottom row.",
            None => "Player 1 has the bottom row.",
        };
        return vec!["Welcome to Mancala!".to_owned(), seats.to_owned()];
    };
    let name = Player::of(last.side, play).name();
    let outcome = match last.capture {
        _ if phase == Phase::Sowing => None,
        Some(capture) if capture.stones == 1 => Some(format!("{name} captured 1 stone.")),
        Some(capture) => Some(format!("{name} captured {} stones!", capture.stones)),
        None if last.extra_turn => Some("Last stone in the mancala!".to_owned()),
        None => last.swept.then(|| ROW_EMPTY.to_owned()),
    };
    [format!("{name} played {}.", pits(turn))].into_iter().chain(outcome).collect()
}

fn pits(turn: &[Sowing]) -> String {
    let number = |sowing: &Sowing| Column::of(sowing.side, sowing.pit).number().to_string();
    let numbers: Vec<String> = turn.iter().map(number).collect();
    match numbers.len() {
        1 => format!("pit {}", numbers[0]),
        2 | 3 => format!("pits {}", numbers.join(", ")),
        ..=MOST_PITS_LISTED => numbers.join(", "),
        count => format!("...{}", numbers[count + 1 - MOST_PITS_LISTED..].join(", ")),
    }
}

/// Whose turn it is, or the result.
fn prompt(play: &KalahPlay, phase: Phase) -> Option<String> {
    match phase {
        Phase::Sowing | Phase::Capture => return None,
        Phase::Sweep => return Some("Each side keeps its own row.".to_owned()),
        Phase::Rest if play.is_over() => return Some(result(play)),
        Phase::Rest => {}
    }
    let again = play.sowings().last().is_some_and(|last| last.extra_turn);
    Some(match (Player::of(play.position().turn(), play), again) {
        (Player::You, true) => "You go again. Pick a pit.".to_owned(),
        (Player::You, false) => "Your turn. Pick a pit.".to_owned(),
        (Player::Pc, false) => "The PC is thinking...".to_owned(),
        (player, true) => format!("{} goes again.", player.name()),
        (player, false) => format!("{}'s turn. Pick a pit.", player.name()),
    })
}

fn result(play: &KalahPlay) -> String {
    let position = play.position();
    let leader = if position.lead(Side::Bottom) > 0 { Side::Bottom } else { Side::Top };
    let [most, least] = [leader, leader.other()].map(|side| position.stones(Hole::Mancala(side)));
    match Player::of(leader, play) {
        _ if most == least => format!("A draw, {most} to {least}."),
        Player::You => format!("You win, {most} to {least}!"),
        Player::Pc => format!("The PC wins, {most} to {least}."),
        player => format!("{} wins, {most} to {least}!", player.name()),
    }
}

/// `new` names what starts a game.
fn reminder(
    play: &KalahPlay,
    phase: Phase,
    remark: Option<Remark>,
    settings: &Settings,
    new: &str,
) -> Option<String> {
    if play.is_over() && phase == Phase::Rest {
        return Some(format!("{new} starts a game."));
    }
    // A game from a given position matches no options, so there only a change is worth a word.
    let changed = matches!(remark, Some(Remark::Worked(control)) if control != Control::PlaySounds);
    let waiting = play.differs_from(settings) && (changed || play.stones().is_some());
    waiting.then(|| format!("Options wait for {new}."))
}

#[cfg(test)]
mod tests;
