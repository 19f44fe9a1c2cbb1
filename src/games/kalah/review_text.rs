//! Mancala's review for a terminal. Pits are numbered from 1, in sowing order.

use std::io::{self, Write};

use super::review::{JudgedMove, KalahReview};
use crate::games::Review;
use crate::kalah::Side;

pub fn print(review: &KalahReview, out: &mut dyn Write) -> io::Result<()> {
    let [bottom, top] = review.score;
    writeln!(out, "Bottom {bottom}, top {top}, under the rule {}", review.rule)?;
    writeln!(out, "\nMove  Side    Pit  Lead  Mistake")?;
    for (index, JudgedMove { made, cost }) in review.moves.iter().enumerate() {
        let (side, pit, about) = (made.side, made.pit.index() + 1, about(made.exact));
        let lead = if side == Side::Bottom { made.value } else { -made.value };
        let lead = format!("{about}{}{lead}", if lead > 0 { "+" } else { "" });
        let best = made.best_pit.index() + 1;
        let mistake = cost.map(|cost| format!("  cost {about}{cost}; pit {best} was best"));
        writeln!(
            out,
            "{:4}  {side:<6}  {pit:3}  {lead:>4}{}",
            index + 1,
            mistake.unwrap_or_default()
        )?;
    }
    writeln!(out)?;
    for side in [Side::Bottom, Side::Top] {
        let (count, cost) = review.mistakes(|mover| mover == side);
        let about = about(review.moves.iter().all(|it| it.made.exact || it.made.side != side));
        writeln!(out, "Mistakes by {side}: {about}{count}, at a cost of {about}{cost}")?;
    }
    writeln!(out, "Lead is the bottom player's at the end, if both play perfectly from there.")?;
    if !review.is_exact() {
        writeln!(out, "A figure with ~ is an estimate.")?;
    }
    Ok(())
}

fn about(exact: bool) -> &'static str {
    if exact { "" } else { "~" }
}
