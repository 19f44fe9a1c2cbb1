//! The solver: exact odds, and what to dig next.

use std::collections::BTreeMap;

use super::{Size, Square, View};

const MOST_STATES: usize = 200_000;

/// Why there is no answer for a position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error("no layout of mines fits the number at {0} and those around it")]
    Number(Square),
    #[error("no layout with the field's count of mines fits the numbers")]
    MineCount,
    #[error("every safe square is already uncovered")]
    Cleared,
    #[error("the position is past the solver's limit of effort")]
    TooHard,
}

/// What to dig, and why.
#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    pub dig: Square,
    pub reason: Reason,
    pub odds: Odds,
}

/// Why a square is the one to dig. The squares are the numbers that prove it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reason {
    OneNumber(Square),
    SeveralNumbers(Vec<Square>),
    MineCount(Vec<Square>),
    Guess,
}

/// Each covered square's chance of a mine.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    size: Size,
    chances: Vec<Option<f64>>,
}

impl Odds {
    /// `None` for an uncovered square. Exactly 0 or 1 where that is certain, and only there.
    pub fn chance(&self, square: Square) -> Option<f64> {
        self.size.contains(square).then(|| self.chances[self.size.index(square)])?
    }
}

fn log_add(sum: &mut f64, term: f64) {
    let (high, low) = (sum.max(term), sum.min(term));
    *sum = if low == f64::NEG_INFINITY { high } else { high + (low - high).exp().ln_1p() };
}

fn odds(view: &View) -> Result<Odds, Unsolvable> {
    let size = view.size();
    let numbers = |square| size.neighbours(square).filter(|&near| view.number(near).is_some());
    let covered = size.squares().filter(|&square| view.number(square).is_none());
    let (mut frontier, inner): (Vec<_>, Vec<_>) = covered.partition(|&s| numbers(s).count() > 0);
    frontier.sort_by_key(|square| (square.col, square.row));
    let mut left = vec![0; size.area()];
    frontier.iter().flat_map(|&s| numbers(s)).for_each(|near| left[size.index(near)] += 1);
    let mut layer = vec![(BTreeMap::<usize, u8>::new(), 0)];
    let (mut forward, mut edges, mut first) = (vec![0.0], Vec::new(), 0);
    for &square in &frontier {
        numbers(square).for_each(|near| left[size.index(near)] -= 1);
        let mut next = BTreeMap::new();
        for (from, (needs, used)) in (first..).zip(&layer) {
            for mine in 0..2 {
                let mut needs = needs.clone();
                let fits = numbers(square).all(|near| {
                    let at = size.index(near);
                    let need = needs.remove(&at).or(view.number(near)).unwrap_or(0);
                    need.checked_sub(mine).filter(|&need| need <= left[at]).is_some_and(|need| {
                        needs.extend((left[at] > 0).then_some((at, need)));
                        true
                    })
                });
                if fits {
                    let id = first + layer.len() + next.len();
                    let to = *next.entry((needs, used + usize::from(mine))).or_insert(id);
                    forward.resize(forward.len().max(to + 1), f64::NEG_INFINITY);
                    let ways = forward[from];
                    log_add(&mut forward[to], ways);
                    edges.push((from, to, square, usize::from(mine)));
                }
            }
        }
        if forward.len() > MOST_STATES {
            return Err(Unsolvable::TooHard);
        }
        first += layer.len();
        let mut next: Vec<_> = next.into_iter().collect();
        next.sort_by_key(|&(_, id)| id);
        layer = next.into_iter().map(|(state, _)| state).collect();
    }
    let mut backward = vec![f64::NEG_INFINITY; forward.len()];
    let mut weights = vec![[f64::NEG_INFINITY; 2]; size.area()];
    for (id, (_, used)) in (first..).zip(&layer) {
        let rest = usize::from(size.mines()).checked_sub(*used).filter(|&n| n <= inner.len());
        let Some(rest) = rest else { continue };
        backward[id] = (0..rest).map(|i| ((inner.len() - i) as f64 / (i + 1) as f64).ln()).sum();
        for &square in &inner {
            for (weight, n) in
                weights[size.index(square)].iter_mut().zip([inner.len() - rest, rest])
            {
                log_add(weight, forward[id] + backward[id] + (n as f64).ln());
            }
        }
    }
    for &(from, to, square, mine) in edges.iter().rev() {
        let ways = backward[to];
        log_add(&mut backward[from], ways);
        log_add(&mut weights[size.index(square)][mine], forward[from] + ways);
    }
    if backward[0] == f64::NEG_INFINITY {
        return Err(Unsolvable::MineCount);
    }
    let chances = size.squares().zip(weights).map(|(square, [safe, mine])| {
        view.number(square).is_none().then(|| 1.0 / (1.0 + (safe - mine).exp()))
    });
    Ok(Odds { size, chances: chances.collect() })
}

/// A safe square and the reason, or else the best guess.
pub fn advise(view: &View) -> Result<Advice, Unsolvable> {
    let (size, odds) = (view.size(), odds(view)?);
    let risks = size.squares().filter_map(|square| Some((square, odds.chance(square)?)));
    let safest = risks.filter(|&(_, risk)| risk < 1.0).min_by(|a, b| a.1.total_cmp(&b.1));
    let (dig, risk) = safest.ok_or(Unsolvable::Cleared)?;
    let numbers: Vec<_> =
        size.neighbours(dig).filter(|&near| view.number(near).is_some()).collect();
    let satisfied = |&&number: &&Square| {
        let mines = size.neighbours(number).filter(|&near| odds.chance(near) == Some(1.0));
        Some(mines.count() as u8) == view.number(number)
    };
    let reason = match numbers.iter().find(satisfied) {
        _ if risk > 0.0 => Reason::Guess,
        Some(&number) => Reason::OneNumber(number),
        None if numbers.is_empty() => Reason::MineCount(numbers),
        None => Reason::SeveralNumbers(numbers),
    };
    Ok(Advice { dig, reason, odds })
}
