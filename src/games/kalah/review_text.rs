//! Mancala's review for a terminal. Pits are numbered as in the window: both rows from the left.

use std::io::{self, Write};

use super::number;
use super::review::{JudgedMove, KalahReview};
use crate::games::Review;
use crate::kalah::Side;

pub fn print(review: &KalahReview, out: &mut dyn Write) -> io::Result<()> {
    let [bottom, top] = review.score;
    writeln!(out, "Bottom {bottom}, top {top}, under the rule {}", review.game.rule)?;
    writeln!(out, "\nMove  Side    Pit  Lead  Mistake")?;
    for (index, JudgedMove { made, cost }) in review.moves.iter().enumerate() {
        let (side, pit, about) = (made.side, number(made.side, made.pit), about(made.exact));
        let lead = if side == Side::Bottom { made.value } else { -made.value };
        let lead = format!("{about}{}{lead}", if lead > 0 { "+" } else { "" });
        let best = number(side, made.best_pit);
        let mistake = cost.map(|cost| format!("  cost {about}{cost}; pit {best} was best"));
        writeln!(
            out,
            "{:4}  {side:<6}  {pit:3}  {lead:>4}{}",
            index + 1,
            mistake.unwrap_or_default()
        )?;
    }
    writeln!(out)?;
    if let Some(before) = review.losing_move() {
        let lost = if review.moves[before].made.exact { "lost" } else { "seems to have lost" };
        writeln!(out, "Move {} {lost} the game.", before + 1)?;
    }
    for side in [Side::Bottom, Side::Top] {
        let (count, cost) = review.mistakes(|mover| mover == side);
        let about = about(review.moves.iter().all(|it| it.made.exact || it.made.side != side));
        writeln!(out, "Mistakes by {side}: {about}{count}, at a cost of {about}{cost}")?;
    }
    writeln!(out, "Lead is the bottom player's at the end, if both play perfectly from there.")?;
    writeln!(out, "Pits count from the left in both rows, as in the window.")?;
    if !review.is_exact() {
        writeln!(out, "A figure with ~ is an estimate.")?;
    }
    Ok(())
}

fn about(exact: bool) -> &'static str {
    if exact { "" } else { "~" }
}
