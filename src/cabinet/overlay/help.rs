//! Help, read from the texts in `assets/help/`.
//!
//! `# TITLE` starts a leaf. A line with ` | ` is a term and its meaning, a line that starts with `:`
//! is a row of a small board, and any other line is a paragraph.

use super::draw::TERM_WIDTH;
use super::layout::{Leaf, Line, TEXT_WIDTH};
use crate::cabinet::Cabinet;
use crate::cabinet::canvas::wrap;
use crate::cabinet::controls::Hand;
use crate::cabinet::listing::{SHELF_HELP, listing};
use crate::play::Game;

fn texts(game: Option<Game>) -> &'static [&'static str] {
    game.map_or(SHELF_HELP, |game| listing(game).help)
}

const fn controls_title(hand: Hand) -> &'static str {
    match hand {
        Hand::Mouse => "With a mouse",
        Hand::Finger => "With a finger",
        Hand::Keyboard => "With keys",
        Hand::Controller => "With a controller",
    }
}

/// A leaf's title and its text, not laid out yet.
#[derive(Clone, Copy)]
pub struct Passage(&'static str, &'static str);

impl From<Passage> for Leaf {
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

impl Cabinet {
    /// The controls of the input that opened Help come before the others.
    pub(super) fn help_leaves(&self, hand: Hand) -> Vec<Passage> {
        let ordered = |text| {
            let mut leaves = passages(text);
            leaves.sort_by_key(|&Passage(title, _)| title != controls_title(hand));
            leaves
        };
        texts(self.stage.game()).iter().copied().flat_map(ordered).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cabinet::overlay::layout::BODY;

    #[test]
    fn every_leaf_fits_the_panel() {
        let screens = Game::ALL.iter().copied().map(Some).chain([None]);
        for leaf in screens.flat_map(texts).flat_map(|text| passages(text)).map(Leaf::from) {
            let filled =
                leaf.lines.iter().rposition(|line| *line != Line::Text(String::new())).unwrap();
            let height: i32 = leaf.lines[..=filled].iter().map(Line::height).sum();
            assert!(height <= BODY.h, "`{}` is {height} dots high", leaf.title);
            assert!(
                leaf.lines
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
                .map(Leaf::from)
                .map(|leaf| leaf.title)
                .collect();
            for hand in [Hand::Mouse, Hand::Finger, Hand::Keyboard, Hand::Controller] {
                assert!(
                    titles.iter().any(|title| title == controls_title(hand)),
                    "{game}, {hand:?}"
                );
            }
        }
    }
}
