//! Help, read from the texts in `assets/help/`.
//!
//! `# TITLE` starts a page. A line with ` | ` is a term and its meaning, a line that starts with `:`
//! is a row of a small board, and any other line is a paragraph.

use super::layout::TEXT_WIDTH;
use crate::cabinet::controls::Device;
use crate::cabinet::widgets::{Line, Page, TERM_WIDTH, wrap};

const fn controls_title(device: Device) -> &'static str {
    match device {
        Device::Mouse => "With a mouse",
        Device::Finger => "With a finger",
        Device::Keyboard => "With keys",
        Device::Controller => "With a controller",
    }
}

/// A page's title and its text, not laid out yet.
#[derive(Clone, Copy)]
pub struct Passage(&'static str, &'static str);

impl From<Passage> for Page {
    fn from(Passage(title, text): Passage) -> Self {
        Self { title: title.to_owned(), lines: text.lines().flat_map(lines).collect() }
    }
}

fn passages(text: &'static str) -> Vec<Passage> {
    let parts = text.trim_start_matches("# ").split("\n# ");
    parts
        .filter_map(|part| part.split_once('\n'))
        .map(|(title, text)| Passage(title.trim(), text))
        .collect()
}

fn lines(line: &str) -> Vec<Line> {
    if let Some(boxes) = line.strip_prefix(':') {
        vec![Line::Boxes(boxes.split_whitespace().map(str::to_owned).collect())]
    } else if let Some((term, meaning)) = line.split_once(" | ") {
        let terms = [term.trim()].into_iter().chain(std::iter::repeat(""));
        terms
            .zip(wrap(meaning, TEXT_WIDTH - TERM_WIDTH))
            .map(|(term, part)| Line::Term(term.to_owned(), part))
            .collect()
    } else if line.is_empty() {
        vec![Line::Text(String::new())]
    } else {
        wrap(line, TEXT_WIDTH).into_iter().map(Line::Text).collect()
    }
}

/// The controls of the input that opened Help come before the others.
pub fn passages_for(texts: &[&'static str], device: Device) -> Vec<Passage> {
    let ordered = |text| {
        let mut passages = passages(text);
        passages.sort_by_key(|&Passage(title, _)| title != controls_title(device));
        passages
    };
    texts.iter().copied().flat_map(ordered).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cabinet::layers::menu::layout::BODY;
    use crate::cabinet::listing::listing;
    use crate::play::Game;
    use crate::screens::ScreenId;

    fn texts(game: Option<Game>) -> &'static [&'static str] {
        listing(game.map_or(ScreenId::Shelf, ScreenId::Game)).help
    }

    #[test]
    fn every_page_fits_the_panel() {
        let screens = Game::ALL.iter().copied().map(Some).chain([None]);
        for page in screens.flat_map(texts).flat_map(|text| passages(text)).map(Page::from) {
            let filled =
                page.lines.iter().rposition(|line| *line != Line::Text(String::new())).unwrap();
            let height: i32 = page.lines[..=filled].iter().map(Line::height).sum();
            assert!(height <= BODY.h, "`{}` is {height} dots high", page.title);
            assert!(
                page.lines
                    .iter()
                    .all(|line| !matches!(line, Line::Term(term, _) if term.len() >= TERM_WIDTH))
            );
        }
    }

    #[test]
    fn every_game_explains_every_input() {
        for &game in Game::ALL {
            let titles: Vec<String> = texts(Some(game))
                .iter()
                .flat_map(|text| passages(text))
                .map(Page::from)
                .map(|page| page.title)
                .collect();
            for device in [Device::Mouse, Device::Finger, Device::Keyboard, Device::Controller] {
                assert!(
                    titles.iter().any(|title| title == controls_title(device)),
                    "{game}, {device:?}"
                );
            }
        }
    }
}
