//! 3BV: a field's openings and the numbers that touch none, each of which takes one left click.

use super::{Layout, Size, Square};

/// A layout's 3BV and what it is made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ThreeBv {
    /// The openings, plus the numbers that touch none.
    pub total: u32,
    /// How many of those are uncovered. An opening counts once all its zeros are.
    pub solved: u32,
    /// Connected groups of zeros.
    pub openings: u32,
    /// Connected groups of the numbers that touch no opening.
    pub islands: u32,
}

impl ThreeBv {
    pub fn of(layout: &Layout, is_uncovered: impl Fn(Square) -> bool) -> Self {
        let size = layout.size();
        let mut zeros = vec![true; size.area()];
        for mine in layout.mines() {
            size.neighbours(mine).chain([mine]).for_each(|near| zeros[size.index(near)] = false);
        }
        let is_zero = |square| zeros[size.index(square)];
        let is_lone_number = |square| {
            !layout.is_mine(square) && !is_zero(square) && !size.neighbours(square).any(is_zero)
        };
        let openings = components(size, is_zero);
        let islands = components(size, is_lone_number);
        let lone_numbers = || islands.iter().flatten().copied();
        let opened = openings.iter().filter(|zeros| zeros.iter().copied().all(&is_uncovered));
        Self {
            total: (openings.len() + lone_numbers().count()) as u32,
            solved: (opened.count() + lone_numbers().filter(|&at| is_uncovered(at)).count()) as u32,
            openings: openings.len() as u32,
            islands: islands.len() as u32,
        }
    }
}

/// The squares that `belongs` accepts, in groups that touch by a side or a corner.
fn components(size: Size, belongs: impl Fn(Square) -> bool) -> Vec<Vec<Square>> {
    let mut unvisited: Vec<bool> = size.squares().map(belongs).collect();
    let mut visit = |square| std::mem::take(&mut unvisited[size.index(square)]);
    let mut groups = Vec::new();
    for first in size.squares() {
        if visit(first) {
            let (mut group, mut next) = (vec![first], 0);
            while let Some(&square) = group.get(next) {
                group.extend(size.neighbours(square).filter(|&near| visit(near)));
                next += 1;
            }
            groups.push(group);
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::testing::{layout, random_layouts};
    use crate::mines::{Face, Field, Move};

    #[test]
    fn openings_and_islands_connect_by_corners() {
        let figures = |picture| {
            let ThreeBv { total, openings, islands, .. } = ThreeBv::of(&layout(picture), |_| false);
            (total, openings, islands)
        };
        assert_eq!(figures("...* .... .... *..."), (1, 1, 0));
        assert_eq!(figures("... .*. ..."), (8, 0, 1));
        assert_eq!(figures(".*.*..."), (3, 1, 2));
        assert_eq!(figures(".* *."), (2, 0, 1));
    }

    #[test]
    fn each_dig_of_a_shortest_game_solves_one() {
        for layout in random_layouts(300, 12) {
            let safe = layout.size().squares().filter(|&square| !layout.is_mine(square));
            let (zeros, numbers): (Vec<_>, Vec<_>) = safe.partition(|&at| layout.number(at) == 0);
            let (mut field, mut digs) = (Field::laid(layout.clone()), 0);
            for square in zeros.into_iter().chain(numbers) {
                digs += u32::from(field.apply(Move::Dig(square)));
                let figures = ThreeBv::of(&layout, |at| matches!(field.face(at), Face::Open(_)));
                assert_eq!(figures.solved, digs, "{layout}");
            }
            assert_eq!(layout.three_bv(), digs, "{layout}");
        }
    }
}
