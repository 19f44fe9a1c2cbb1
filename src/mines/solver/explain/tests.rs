//! Holds every claim of an explanation against a list of all the layouts.

use std::collections::BTreeMap;

use super::explanation::Pattern;
use super::*;
use crate::mines::testing::{BruteForce, small_views, view};

fn explained(view: &View) -> Explanation {
    explain(view, &AtomicBool::new(false)).unwrap().1
}

fn less(squares: &[Square], others: &[Square]) -> Vec<Square> {
    squares.iter().copied().filter(|square| !others.contains(square)).collect()
}

fn check_mines(view: &View, brute: &BruteForce, mines: &[KnownMine]) {
    for KnownMine { at: mine, cause } in mines {
        let numbers = match cause {
            &Cause::Number { at, shows } => {
                assert_eq!(view.number(at), Some(shows));
                assert_eq!(brute.covered_around(at).len(), usize::from(shows));
                vec![at]
            }
            Cause::Numbers(numbers) => {
                assert!(numbers.len() >= 2);
                numbers.clone()
            }
        };
        assert_eq!(brute.chance(*mine, &brute.layouts(&numbers, &[], false)), 1.0);
    }
}

/// The counts that the model sentences state, and the squares that they call safe.
fn check_wording(brute: &BruteForce, mines: &[Square], explanation: &Explanation) {
    let Explanation { argument, safe, square, .. } = explanation;
    let shared = argument.shared();
    let mut called_safe = match argument {
        Argument::Satisfied(clue) => {
            assert_eq!((clue.needs, usize::from(clue.shows)), (0, mines.len()));
            clue.squares.clone()
        }
        Argument::Subset { inner, outer } => {
            assert!(inner.squares == shared && inner.needs == outer.needs && inner.needs > 0);
            less(&outer.squares, &shared)
        }
        Argument::Overlap { more, fewer } => {
            assert!(more.needs > fewer.needs && fewer.needs > 0);
            assert_eq!(less(&more.squares, &shared).len(), usize::from(more.needs - fewer.needs));
            less(&fewer.squares, &shared)
        }
        Argument::OneTwoOne { middle, ends: [first, last] } => {
            assert_eq!([first.needs, middle.needs, last.needs], [1, 2, 1]);
            assert_eq!((middle.squares.len(), shared.len()), (3, 1));
            let (outer, around) =
                (less(&middle.squares, &shared), [&first.squares[..], &last.squares].concat());
            assert_eq!(less(&outer, &around), []);
            less(&around, &outer)
        }
        Argument::Count { mines_left, clues } => {
            assert_eq!(usize::from(*mines_left) + mines.len(), brute.mines());
            assert_eq!(clues.iter().map(|clue| u16::from(clue.needs)).sum::<u16>(), *mines_left);
            let taken: Vec<Square> = clues.iter().flat_map(|clue| clue.squares.clone()).collect();
            assert_eq!(less(&brute.covered, &taken).len() + taken.len(), brute.covered.len());
            less(&less(&brute.covered, &taken), mines)
        }
        Argument::Exhaustive { mines_left, .. } => {
            assert!(mines_left.is_none_or(|left| usize::from(left) + mines.len() == brute.mines()));
            vec![*square]
        }
        &Argument::Guess { risk, least_risk } => {
            let layouts = brute.possible();
            let least =
                brute.covered.iter().map(|&at| brute.chance(at, &layouts)).fold(1.0, f64::min);
            assert!(least > 0.0 && (least - least_risk).abs() < 1e-9);
            assert!((brute.chance(*square, &layouts) - risk).abs() < 1e-9);
            Vec::new()
        }
    };
    called_safe.sort_by_key(|square| (square.row, square.col));
    called_safe.dedup();
    assert_eq!(*safe, called_safe);
}

/// Gives the kind of argument, to show that the test meets them all.
fn check(view: &View) -> String {
    let (brute, explanation) = (BruteForce::new(view), explained(view));
    let Explanation { square, safe, argument, mines } = &explanation;
    check_mines(view, &brute, mines);
    let mines: Vec<Square> = mines.iter().map(|mine| mine.at).collect();
    let clues = argument.clues();
    for clue in &clues {
        let around = brute.covered_around(clue.at);
        assert_eq!(
            (view.number(clue.at), &clue.squares),
            (Some(clue.shows), &less(&around, &mines))
        );
        assert_eq!(usize::from(clue.shows - clue.needs), around.len() - clue.squares.len());
    }
    check_wording(&brute, &mines, &explanation);

    let (kind, uses_count) = match argument {
        Argument::Satisfied(_) => ("satisfied", false),
        Argument::Subset { .. } => ("subset", false),
        Argument::Overlap { .. } => ("overlap", false),
        Argument::OneTwoOne { .. } => ("three", false),
        Argument::Count { .. } => ("count", true),
        Argument::Exhaustive { mines_left: None, .. } => ("exhaustive", false),
        Argument::Exhaustive { .. } => ("exhaustive with count", true),
        Argument::Guess { .. } => return "guess".to_owned(),
    };
    let layouts = brute.layouts(&argument.numbers(), &mines, uses_count);
    assert!(safe.contains(square) && safe.iter().all(|&at| brute.chance(at, &layouts) == 0.0));

    let Some(Pattern { name, is_reduced }) = argument.pattern() else { return kind.to_owned() };
    let spelt = |number: fn(&Clue) -> u8| {
        clues.iter().map(|clue| number(clue).to_string()).collect::<Vec<_>>().join("-")
    };
    assert_eq!(
        (spelt(|clue| clue.needs), spelt(|clue| clue.shows) != name),
        (name.into(), is_reduced)
    );
    if is_reduced { "reduced" } else { name }.to_owned()
}

#[test]
fn every_claim_is_true_of_the_position() {
    let mut seen = BTreeMap::<String, usize>::new();
    for view in small_views(6000) {
        let kind = std::panic::catch_unwind(|| check(&view));
        *seen.entry(kind.unwrap_or_else(|_| panic!("in {view:?}"))).or_default() += 1;
    }
    assert!(seen.len() == 11 && seen.values().all(|&count| count >= 3), "{seen:?}");
}

#[test]
fn the_patterns_that_players_learn_are_named() {
    for (mines, picture, name, safe) in [
        (2, "#### #### 11##", "1-1", "2,1 2,2"),
        (3, "##### #122#", "1-2", "0,0 0,1"),
        (3, "##### ##### #121#", "1-2-1", "0,1 2,1 4,1 0,2 4,2"),
        (2, "### 121", "1-2-1", "1,0"),
    ] {
        let explanation = explained(&view(mines, picture));
        let safe: Vec<Square> = safe.split(' ').map(|at| at.parse().unwrap()).collect();
        assert_eq!(explanation.argument.pattern(), Some(Pattern { name, is_reduced: false }));
        assert_eq!(explanation.safe, safe, "{picture}");
    }
}
