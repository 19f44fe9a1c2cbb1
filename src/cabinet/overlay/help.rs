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

fn leaves(text: &str) -> Vec<Leaf> {
    let mut leaves: Vec<Leaf> = Vec::new();
    for line in text.lines() {
        if let Some(title) = line.strip_prefix("# ") {
            leaves.push(Leaf { title: title.to_owned(), lines: Vec::new() });
        } else if let Some(leaf) = leaves.last_mut() {
            leaf.lines.extend(lines(line));
        }
    }
    leaves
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
    pub(super) fn help_leaves(&self, hand: Hand) -> Vec<Leaf> {
        let ordered = |text| {
            let mut leaves = leaves(text);
            leaves.sort_by_key(|leaf| leaf.title != controls_title(hand));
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
        for leaf in screens.flat_map(texts).flat_map(|text| leaves(text)) {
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
                .flat_map(|text| leaves(text))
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
