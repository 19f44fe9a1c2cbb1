//! Addresses such as `#minefield`, `#mancala&p=POSITION` and `#mancala&daily`,
//! which name a screen and its start.

use crate::choice::by_name;
use crate::day::Day;
use crate::games::{GuestGame, read_start};
use crate::screens::ScreenId;
use crate::stored::Game;
use crate::words::{Trouble, message};

/// Where an address leads.
#[derive(Debug, PartialEq)]
pub struct Destination {
    pub screen: ScreenId,
    pub given: Option<GuestGame>,
}

/// The address of the page itself.
pub fn page(address: &str) -> &str {
    address.split(['?', '#']).next().unwrap_or(address)
}

pub fn of_screen(page: &str, screen: ScreenId) -> String {
    if screen == ScreenId::Shelf { page.to_owned() } else { format!("{page}#{}", screen.name()) }
}

/// `code` is what the desktop would copy.
pub fn of_board(page: &str, game: Game, code: &str) -> String {
    format!("{page}#{game}&{code}")
}

/// The parts may come after a `?` too. Other sites add parts of their own, which mean nothing here.
pub fn read(address: &str, today: Day) -> Result<Destination, Trouble> {
    let rest = address[page(address).len()..].to_ascii_lowercase().replace("&amp;", "&");
    let dated = |part: &str| match part.trim_end_matches(['?', '#', '&']) {
        "daily" => part.replace("daily", &format!("daily={today}")),
        _ => part.to_owned(),
    };
    let rest: String = rest.split_inclusive(['?', '#', '&']).map(dated).collect();
    let parts = || rest.split(['?', '#', '&']).filter(|part| !part.is_empty());
    let value = |key: &str| parts().find_map(|part| part.strip_prefix(key)?.strip_prefix('='));
    let start = match (value("b").or(value("m")).or(value("daily")), value("p")) {
        (Some(_), _) => Some((Game::MineField, rest.as_str())),
        (None, position) => position.map(|_| (Game::Mancala, rest.as_str())),
    };
    let name = value("game").or_else(|| parts().find(|part| !part.contains('=')));
    let usual = start.map_or(ScreenId::Shelf, |(game, _)| ScreenId::Game(game));
    let screen = name.map_or(Ok(usual), screen_named)?;
    let given = start.map(|(usual, code)| match screen {
        ScreenId::Game(game) => read_start(game, code).map(|given| (game, given)),
        _ => read_start(usual, code).map(|given| (usual, given)),
    });
    Ok(match given.transpose()? {
        Some((game, given)) => Destination { screen: ScreenId::Game(game), given: Some(given) },
        None => Destination { screen, given: None },
    })
}

fn screen_named(name: &str) -> Result<ScreenId, Trouble> {
    // A dropped picture does not outlast its page.
    if name == ScreenId::DeviceView.name() {
        return Ok(ScreenId::Shelf);
    }
    let games = Game::ALL.iter().copied().map(ScreenId::Game);
    let screens: Vec<_> = games.chain([ScreenId::Shelf, ScreenId::DeviceShelf]).collect();
    by_name(name, &screens, ScreenId::name)
        .map_err(|unknown| Trouble::new(message!("no-such-game"), unknown).quoting(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = "https://example.org/games/b=1/";
    const TODAY: Day = Day { year: 2027, month: 3, day: 1 };
    const BOARD: &str = "b=0808&m=g000000000002&s=4,3";
    const POSITION: &str = "1,0,2,0,0,3,5/0,0,4,0,1,0,2";

    fn screen(end: &str) -> Result<ScreenId, Trouble> {
        read(&format!("{PAGE}{end}"), TODAY).map(|destination| destination.screen)
    }

    #[test]
    fn a_copied_board_leads_to_itself() {
        for (game, code) in
            [(Game::MineField, BOARD), (Game::DeviceMancala, &format!("p={POSITION}&level=hard"))]
        {
            let given = Some(read_start(game, code).unwrap());
            let link = of_board(PAGE, game, code);
            assert_eq!(read_start(game, &link).ok(), given, "pasted into a game");
            assert_eq!(read(&link, TODAY), Ok(Destination { screen: ScreenId::Game(game), given }));
        }
    }

    #[test]
    fn a_link_to_a_daily_board_is_to_todays_unless_it_has_a_date() {
        for (end, game, day) in [
            ("#daily", Game::MineField, TODAY),
            ("?fbclid=x#Mancala&daily", Game::Mancala, TODAY),
            ("#mancala&amp;daily=2027-03-02", Game::Mancala, Day { day: 2, ..TODAY }),
        ] {
            let (screen, given) =
                (ScreenId::Game(game), crate::games::daily::board(game, day).ok());
            assert_eq!(read(&format!("{PAGE}{end}"), TODAY), Ok(Destination { screen, given }));
        }
    }

    #[test]
    fn a_link_survives_what_other_sites_do_to_it() {
        let mancala = Ok(ScreenId::Game(Game::Mancala));
        let escaped = POSITION.replace(',', "%2C").replace('/', "%2F");
        for end in ["?utm_source=chat#Mancala", "?game=mancala", &format!("#p={escaped}")] {
            assert_eq!(screen(end), mancala, "{end}");
        }
        for end in ["", "#", "?fbclid=x"] {
            assert_eq!(screen(end), Ok(ScreenId::Shelf), "{end}");
        }
    }

    #[test]
    fn a_bad_address_is_refused_with_its_cause() {
        for (end, cause) in [("#chess", "\"chess\""), ("#b=1", "m="), ("#p=1,2", "two rows")] {
            let said = screen(end).unwrap_err().said_in(&crate::words::Words::english());
            assert!(said.contains(cause) && !said.contains('`'), "{said}");
        }
    }
}
