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
use crate::words::{Words, message, say};

const PANEL: Rect = Rect::new(358, 384, 274, 90);
const PAPER: Rect = PANEL.inset(6, 6);
const TEXT: Point = PAPER.origin().shifted(7, 8);
/// There is room for this many lines of 31 characters.
const LINES: usize = 4;
/// A longer run of extra turns is cut to its end.
const MOST_PITS_LISTED: usize = 5;

thread_local! {
    /// The box has the built-in English, whatever the cabinet speaks.
    pub static ENGLISH: Words = Words::english();
}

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

    /// As the messages know the player.
    fn name(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Pc => "pc",
            Self::One => "1",
            Self::Two => "2",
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

pub type Line = (String, Pen);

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
    words: &Words,
) -> Vec<Line> {
    let said = remark.and_then(|remark| answer(remark, play, settings, words));
    let story = said.unwrap_or_else(|| report(play, phase, words));
    let mut lines: Vec<Line> = story.into_iter().map(|line| (line, WHITE)).collect();
    lines.extend(prompt(play, phase, words).map(|line| (line, GOLD)));
    let new = if space_is_new { "space" } else { "button" };
    lines.extend(reminder(play, phase, remark, settings, new, words).map(|line| (line, GREEN)));
    if let Some(score) = play.tally() {
        // At the end the tally matters more than the last pit played.
        if lines.len() == LINES && play.is_over() {
            lines.remove(0);
        }
        lines.resize(lines.len().max(LINES - 1), (String::new(), WHITE));
        lines.push((tally(score, words), GREY));
        lines.truncate(LINES);
    }
    lines
}

fn tally(Score { wins, draws, losses }: Score, words: &Words) -> String {
    say!(words, "box-tally", bottom = wins, top = losses, drawn = draws)
}

fn answer(
    remark: Remark,
    play: &KalahPlay,
    settings: &Settings,
    words: &Words,
) -> Option<Vec<String>> {
    let message = match remark {
        Remark::Refused(Refusal::GameOver) => message!("box-game-over"),
        Remark::Refused(Refusal::ComputersTurn) => message!("box-wait"),
        Remark::Refused(Refusal::EmptyPit) => message!("box-empty-pit"),
        Remark::Refused(Refusal::OtherRow) => message!("box-other-row"),
        Remark::MancalaClicked => message!("box-mancala"),
        Remark::Worked(Control::New | Control::Exit) => return None,
        Remark::Worked(Control::PlaySounds) if settings.sound => message!("box-sounds-on"),
        Remark::Worked(Control::PlaySounds) => message!("box-sounds-off"),
        Remark::Worked(Control::ComputerPlayer) if settings.computer => message!("box-next-pc"),
        Remark::Worked(Control::ComputerPlayer) => message!("box-next-two"),
        Remark::Worked(Control::PcGoesFirst) => match (settings.computer, settings.pc_first) {
            (false, _) => message!("box-needs-pc"),
            (true, true) => message!("box-next-pc-first"),
            (true, false) => message!("box-next-you-first"),
        },
        Remark::Worked(Control::Stones(_)) => message!("box-next-stones"),
    };
    let text =
        say!(words, message, side = play.position().turn().name(), stones = settings.stones.get());
    Some(text.lines().map(str::to_owned).collect())
}

/// The latest turn, as far as it has been shown.
fn report(play: &KalahPlay, phase: Phase, words: &Words) -> Vec<String> {
    let Some(turn @ [.., last]) =
        play.sowings().chunk_by(|one, next| one.side == next.side).next_back()
    else {
        let opening =
            if play.is_over() { message!("box-row-empty") } else { message!("box-welcome") };
        let text = say!(words, opening, who = Player::of(Side::Bottom, play).name());
        return text.lines().map(str::to_owned).collect();
    };
    let who = Player::of(last.side, play).name();
    let outcome = match last.capture {
        _ if phase == Phase::Sowing => None,
        Some(capture) => Some(say!(words, "box-captured", who = who, stones = capture.stones)),
        None if last.extra_turn => Some(say!(words, "box-extra-turn")),
        None => last.swept.then(|| say!(words, "box-row-empty")),
    };
    let played = say!(words, "box-played", who = who, count = turn.len(), pits = pits(turn));
    [played].into_iter().chain(outcome).collect()
}

fn pits(turn: &[Sowing]) -> String {
    let number = |sowing: &Sowing| Column::of(sowing.side, sowing.pit).number().to_string();
    let numbers: Vec<String> = turn.iter().map(number).collect();
    match numbers.len() {
        ..=MOST_PITS_LISTED => numbers.join(", "),
        count => format!("...{}", numbers[count + 1 - MOST_PITS_LISTED..].join(", ")),
    }
}

/// Whose turn it is, or the result.
fn prompt(play: &KalahPlay, phase: Phase, words: &Words) -> Option<String> {
    let message = match phase {
        Phase::Sowing | Phase::Capture => return None,
        Phase::Sweep => message!("box-sweep"),
        Phase::Rest if play.is_over() => return Some(result(play, words)),
        Phase::Rest if play.sowings().last().is_some_and(|last| last.extra_turn) => {
            message!("box-again")
        }
        Phase::Rest => message!("box-turn"),
    };
    Some(say!(words, message, who = Player::of(play.position().turn(), play).name()))
}

fn result(play: &KalahPlay, words: &Words) -> String {
    let position = play.position();
    let leader = if position.lead(Side::Bottom) > 0 { Side::Bottom } else { Side::Top };
    let [most, least] = [leader, leader.other()].map(|side| position.stones(Hole::Mancala(side)));
    let who = if most == least { "nobody" } else { Player::of(leader, play).name() };
    say!(words, "box-result", who = who, most = most, least = least)
}

/// `new` says what starts a game.
fn reminder(
    play: &KalahPlay,
    phase: Phase,
    remark: Option<Remark>,
    settings: &Settings,
    new: &str,
    words: &Words,
) -> Option<String> {
    if play.is_over() && phase == Phase::Rest {
        return Some(say!(words, "box-start", with = new));
    }
    // A game from a given position matches no options, so there only a change is worth a word.
    let changed = matches!(remark, Some(Remark::Worked(control)) if control != Control::PlaySounds);
    let waiting = play.differs_from(settings) && (changed || play.stones().is_some());
    waiting.then(|| say!(words, "box-options-wait", with = new))
}

#[cfg(test)]
mod tests;
