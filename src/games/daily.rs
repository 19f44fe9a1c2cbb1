//! The board of a day: its link, and the line that tells a friend how it went.

use super::{GuestGame, Play, back_end};
use crate::day::{Day, NoDate};
use crate::stored::{Ending, Game};
use crate::time::Ticks;
use crate::words::{Trouble, Words, message, say};

const KEY: &str = "daily=";

pub fn board(game: Game, day: Day) -> Result<GuestGame, Trouble> {
    let start = game.has_daily().then(|| back_end(game).daily(game, day)).flatten();
    let mut start = start.ok_or_else(elsewhere)?;
    start.header_mut().daily = Some(day);
    Ok(GuestGame::exactly(start))
}

/// The end of an address, which follows the page's own in a browser.
pub fn link(game: Game, day: Day) -> String {
    format!("#{game}&{KEY}{day}")
}

/// Reads a link in lower case, whatever words stand around it. `None` if the text holds no such link.
pub fn read(game: Game, text: &str) -> Option<Result<GuestGame, Trouble>> {
    let (before, after) = text.split_once(KEY)?;
    if Game::ALL.iter().any(|&other| other != game && before.contains(&format!("#{other}&"))) {
        return Some(Err(elsewhere()));
    }
    let date = after.split(|sign: char| !sign.is_alphanumeric() && sign != '-').next()?;
    let no_date = |error: NoDate| Trouble::new(message!("no-date"), error).quoting(date);
    Some(date.parse().map_err(no_date).and_then(|day| board(game, day)))
}

fn elsewhere() -> Trouble {
    Trouble::new(message!("daily-elsewhere"), "That daily board belongs to another game.")
}

/// The game, the date and the result. It gives nothing of the board away.
pub fn result_line(play: &dyn Play, title: &str, day: Day, words: &Words) -> String {
    let heading = format!("{title} {day}");
    let Some(ending) = play.progress().ending else { return heading };
    let time = words.seconds(play.recording(Ticks::ZERO).elapsed().ms());
    let result = match (play.details().score(), ending) {
        (Some([own, other]), _) => {
            say!(words, "daily-score", ending = ending.name(), own = own, other = other)
        }
        (None, Ending::Won) => say!(words, "daily-cleared", time = time),
        (None, _) => say!(words, "daily-not-cleared", time = time),
    };
    let line = format!("{heading}: {result}");
    if play.header().assisted { say!(words, "daily-with-help", line = line) } else { line }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::read_start;
    use crate::mines::Move;
    use crate::stored::{Recording, Step};

    /// If this fails, a day's board has changed. Undo that, and do not change the table.
    #[test]
    fn a_days_boards_are_the_same_in_every_release() {
        for line in include_str!("../../tests/fixtures/daily.tsv").lines() {
            let day: Day = line.split('\t').next().unwrap().parse().unwrap();
            let codes = [Game::MineField, Game::Mancala].map(|game| {
                match *board(game, day).unwrap().start {
                    Recording::Mines(game) => game.board_code().unwrap().to_string(),
                    Recording::Kalah(game) => game.start.to_string(),
                }
            });
            assert_eq!(format!("{day}\t{}", codes.join("\t")), line);
        }
    }

    #[test]
    fn the_shared_line_has_the_result_and_owns_up_to_help() {
        let (day, words) = (Day { year: 2027, month: 3, day: 1 }, Words::english());
        let line = |play: &dyn Play| result_line(play, "MineField", day, &words);
        let mut play = board(Game::MineField, day).unwrap().start.replayed().unwrap();
        assert_eq!(line(&*play), "MineField 2027-03-01");
        play.repeat(Step::Mines(Move::Show), Ticks::ZERO);
        assert_eq!(line(&*play), "MineField 2027-03-01: not cleared, after 0.00 s");
        let mut again = GuestGame::after(&play.recording(Ticks::ZERO), 0).start.replayed().unwrap();
        again.repeat(Step::Mines(Move::Show), Ticks::ZERO);
        assert!(line(&*again).ends_with(", with help"));
    }

    #[test]
    fn a_shared_line_leads_to_its_own_game_and_day() {
        let day = Day { year: 2027, month: 3, day: 1 };
        let line = format!("Won 25 to 23 (https://example.org/{}).", link(Game::Mancala, day));
        assert_eq!(read_start(Game::Mancala, &line), board(Game::Mancala, day));
        assert_eq!(read_start(Game::MineField, &line), Err(elsewhere()));
        assert_eq!(read_start(Game::DeviceMines, "daily=2027-03-01"), Err(elsewhere()));
        let refusal = read_start(Game::Mancala, "daily=2027-02-29").unwrap_err();
        assert!(refusal.said_in(&Words::english()).contains("2027-02-29"));
    }
}
