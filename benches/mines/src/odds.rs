//! Exact odds for Expert positions from real play, against `ms_toollib`.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, ensure};
use ms_toollib::{cal_probability_onboard, mark_board};
use pithead::mines::{Field, FirstDig, Move, Odds, Size, Square, View, advise, deal};

use super::{EXPERT, target, timed};

const GAMES: u64 = 300;
/// Each position is timed so many times, and the least counts.
const REPEATS: usize = 3;
/// A covered square, to the rival.
const COVERED: i32 = 10;

pub fn race() -> Result<bool> {
    let size: Size = EXPERT.parse()?;
    let views = positions(size)?;
    let boards: Vec<_> = views.iter().map(rival_board).collect();
    let rival = |board: &Vec<Vec<i32>>| cal_probability_onboard(board, size.mines().into());

    let mut agreed = 0;
    for (view, board) in views.iter().zip(&boards) {
        let ours = Odds::of(view)?;
        let Ok((theirs, _)) = rival(board) else { continue };
        let theirs = |at: Square| theirs[usize::from(at.row)][usize::from(at.col)];
        let close = |at| ours.chance(at).is_none_or(|chance| (chance - theirs(at)).abs() < 1e-5);
        agreed += usize::from(size.squares().all(close));
    }
    println!("Odds, {} positions of {size}; the solvers agree on {agreed}", views.len());

    let ours = measure("Pithead", &views, Odds::of);
    let plain = measure("ms_toollib", &boards, rival);
    // Its manual suggests marking the easy squares first, for speed.
    let marked = measure("ms_toollib, marking first", &boards, |board| {
        let mut board = board.clone();
        mark_board(&mut board, false).and_then(|_| rival(&board))
    });
    let whole = measure("Pithead, with the reason or the best guess", &views, advise);
    let median_lead = plain.median.min(marked.median).div_duration_f64(ours.median);
    let worst_lead = plain.worst.min(marked.worst).div_duration_f64(ours.worst);
    println!("  {median_lead:.0} times as fast at the median, {worst_lead:.0} at the worst");
    Ok(target("3 times as fast", median_lead.min(worst_lead) >= 3.0)
        & target("advice within 16 ms", whole.worst < Duration::from_millis(16)))
}

/// Every position of games in which each turn digs all the safe squares, or else the best guess.
fn positions(size: Size) -> Result<Vec<View>> {
    let mut views = Vec::new();
    for seed in 1..=GAMES {
        let mut field = Field::new(size);
        let dealt = deal(size, FirstDig::Opening, size.centre(), seed, &AtomicBool::new(false));
        ensure!(field.lay(dealt.layout) && field.apply(Move::Dig(size.centre())));
        while field.outcome().is_none() {
            let advice = advise(&field.view())?;
            views.push(field.view());
            let safe = size.squares().filter(|&at| advice.odds.chance(at) == Some(0.0));
            for square in safe.chain([advice.dig]) {
                field.apply(Move::Dig(square));
            }
        }
    }
    Ok(views)
}

fn rival_board(view: &View) -> Vec<Vec<i32>> {
    let shown = |col, row| view.number(Square::new(col, row)).map_or(COVERED, i32::from);
    let row = |row| (0..view.size().cols()).map(|col| shown(col, row)).collect();
    (0..view.size().rows()).map(row).collect()
}

struct Times {
    median: Duration,
    worst: Duration,
}

fn measure<P, T>(name: &str, positions: &[P], solve: impl Fn(&P) -> T) -> Times {
    let mut times = vec![Duration::MAX; positions.len()];
    // Whole passes, so that the processor cannot learn one position's branches.
    for _ in 0..REPEATS {
        for (least, position) in times.iter_mut().zip(positions) {
            *least = timed(|| solve(position)).1.min(*least);
        }
    }
    times.sort_unstable();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!("  {name}: median {median:.1?}, worst {worst:.1?}");
    Times { median, worst }
}
