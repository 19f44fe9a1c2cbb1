//! Help, from the words.
//!
//! In a page's text, a line with ` | ` is a term and its meaning, a line that starts with `:` is a
//! row of a small board, and any other line is a paragraph.

use super::content::Chapter;
use crate::cabinet::controls::Device;
use crate::cabinet::listing::Help;
use crate::cabinet::prompts::UNBOUND;
use crate::cabinet::view::{Shared, View};
use crate::cabinet::widgets::{Block, TEXT};
use crate::cabinet::words::say;

/// The input that opened Help comes first, and then any others that the player has.
fn devices(first: Device, shared: &Shared) -> Vec<Device> {
    let is_desk = |device| matches!(device, Device::Mouse | Device::Keyboard);
    let has = |&device: &Device| {
        let is_the_stick = matches!(device, Device::Keyboard | Device::Controller);
        device != first
            && !(is_the_stick && shared.has_one_button())
            && (shared.controls.has_used(device)
                || (is_desk(device) && is_desk(first) && !shared.kiosk))
    };
    [first].into_iter().chain(Device::ALL.iter().copied().filter(has)).collect()
}

pub fn chapters(first: Device, view: &View) -> Vec<Chapter> {
    let (devices, words) = (devices(first, view.shared), view.words());
    let page = |key: &str| chapter(say!(words, &format!("{key}.title")), key, first, view);
    let pages = |help: &Help| match *help {
        Help::Page(key) => vec![page(key)],
        Help::Keys(_) if !devices.contains(&Device::Keyboard) => Vec::new(),
        Help::Keys(key) if view.shared.kiosk => vec![page(&format!("{key}-kiosk"))],
        Help::Keys(key) if view.shared.in_browser() => vec![page(&format!("{key}-browser"))],
        Help::Keys(key) => vec![page(key)],
        Help::Controls(key) => {
            let title = |device: Device| say!(words, "help-with", input = device.name());
            devices.iter().map(|&it| chapter(title(it), &format!("{key}-{it}"), it, view)).collect()
        }
    };
    view.listing().help.iter().flat_map(pages).collect()
}

fn chapter(title: String, key: &str, device: Device, view: &View) -> Chapter {
    Chapter { title, items: Vec::new(), blocks: blocks(&view.shared.instruction_for(device, key)) }
}

fn blocks(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    for line in text.lines().map(str::trim) {
        let boxes =
            line.strip_prefix(':').map(|row| row.split_whitespace().map(str::to_owned).collect());
        let term =
            line.split_once(" | ").map(|(term, meaning)| (term.to_owned(), meaning.to_owned()));
        match (boxes, term, blocks.last_mut()) {
            (_, Some((term, _)), _) if term == UNBOUND => {}
            (Some(row), _, Some(Block::Diagram(rows))) => rows.push(row),
            (Some(row), ..) => blocks.push(Block::Diagram(vec![row])),
            (_, Some(term), Some(Block::Terms(terms))) => terms.push(term),
            (_, Some(term), _) => blocks.push(Block::Terms(vec![term])),
            _ if line.is_empty() => blocks.push(Block::Gap),
            _ => blocks.push(Block::Text(line.to_owned(), TEXT)),
        }
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cabinet::Launch;
    use crate::cabinet::tests::Bench;
    use crate::cabinet::words::Words;
    use crate::kalah::{Pit, Position, Rule};
    use crate::mines::{Square, Unsolvable, advise, testing};
    use crate::play::Game;
    use crate::screens::ScreenId;

    fn diagrams(key: &str) -> Vec<Vec<Vec<String>>> {
        let rows = |block| if let Block::Diagram(rows) = block { Some(rows) } else { None };
        blocks(&say!(Words::english(), key)).into_iter().filter_map(rows).collect()
    }

    #[test]
    fn every_game_explains_every_input_and_names_no_key_to_those_without_one() {
        for (&game, &device) in
            Game::ALL.iter().flat_map(|game| Device::ALL.iter().map(move |it| (game, it)))
        {
            let chapters = chapters(device, &Bench::new(ScreenId::Game(game)).view());
            let text = format!("{:?}", chapters.iter().map(|it| &it.blocks).collect::<Vec<_>>());
            let has_keys = matches!(device, Device::Mouse | Device::Keyboard);
            assert_eq!(text.contains("F3"), has_keys, "{game}, {device}");
            assert!(chapters[2].title.starts_with("With"), "{game}, {device}");
        }
    }

    #[test]
    fn a_kiosk_names_no_locked_key_and_promises_no_saved_game() {
        let bench = Bench::of(Launch { kiosk: true, ..Launch::plain(ScreenId::Shelf) });
        let chapters = chapters(Device::Keyboard, &bench.view());
        let text = format!("{:?}", chapters.iter().map(|it| &it.blocks).collect::<Vec<_>>());
        let named = ["F3", "F11", "Ctrl+V", "next time"].map(|words| text.contains(words));
        assert_eq!(named, [true, false, false, false]);
    }

    /// Each board stands between columns of `.`, and is a whole field with one mine.
    #[test]
    fn the_solver_agrees_with_every_flag_and_tick_in_the_minesweeper_diagrams() {
        let mut checked = 0;
        for rows in
            ["help-finding-a-mine", "help-finding-a-safe-square"].into_iter().flat_map(diagrams)
        {
            let split = |row: &Vec<String>| -> Vec<Vec<String>> {
                row.split(|it| it == ".")
                    .filter(|part| !part.is_empty())
                    .map(<[_]>::to_vec)
                    .collect()
            };
            for place in 0..split(&rows[0]).len() {
                let board: Vec<_> = rows.iter().map(|row| split(row).swap_remove(place)).collect();
                let letter = |text: &String| match text.as_str() {
                    "_" => '0',
                    "#" | "*#" | "F" => '#',
                    digit => digit.chars().next().unwrap(),
                };
                let text: Vec<String> =
                    board.iter().map(|row| row.iter().map(letter).collect()).collect();
                let advice = advise(&testing::view(1, &text.join(" ")));
                let chance = |square| match &advice {
                    Err(Unsolvable::Cleared) => Some(1.0),
                    advice => advice.as_ref().unwrap().odds.chance(square),
                };
                for (row, cells) in (0..).zip(&board) {
                    for (col, text) in (0..).zip(cells).filter(|(_, it)| *it == "F" || *it == "*#")
                    {
                        assert_eq!(
                            chance(Square::new(col, row)),
                            Some(f64::from(u8::from(text == "F")))
                        );
                        checked += 1;
                    }
                }
            }
        }
        assert!(checked >= 3);
    }

    #[test]
    fn sowing_the_marked_pit_of_each_mancala_diagram_gives_the_next() {
        let position = |rows: &[Vec<String>]| -> String {
            let counts = |row: &[String]| {
                row.iter().filter(|it| *it != ".").map(|it| it.replace('*', "")).collect::<Vec<_>>()
            };
            let top: Vec<_> = counts(&rows[0]).into_iter().rev().collect();
            format!("{}/{}", counts(&rows[1]).join(","), top.join(","))
        };
        for key in ["help-extra-turn", "help-capture"] {
            let [before, after] = diagrams(key).try_into().unwrap();
            let pit = before[1].iter().position(|it| it.starts_with('*')).unwrap() - 1;
            let mut played: Position = position(&before).parse().unwrap();
            played.sow(Pit::ALL[pit], Rule::EmptyCapture).unwrap();
            assert_eq!(played.to_string(), position(&after), "{key}");
        }
    }
}
