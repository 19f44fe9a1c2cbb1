//! The order in which the exact search tries moves. It decides how soon an answer comes, and never
//! what it is.

use super::network::{Inputs, Network};
use super::packed_board::Successor;

pub static MOVE_ORDER: MoveOrder = MoveOrder([
    Network::new(include_bytes!("../../../assets/books/order-passing.net")),
    Network::new(include_bytes!("../../../assets/books/order-again.net")),
]);

/// A network for moves that pass the turn, and one for moves that keep it. They are trained to find
/// the cutoff that is quickest to prove, which is often not the best move.
pub struct MoveOrder(pub [Network; 2]);

impl MoveOrder {
    /// How early to try a move, for a sower who needs `need` of the `stones` that were in play.
    #[inline]
    pub fn priority(&self, sown: Successor, stones: u8, need: u8) -> i32 {
        self.0[usize::from(sown.again)].apply(Self::inputs(sown, stones, need))
    }

    /// Beside the board: the stones that the sower still needs, and those that it can spare.
    #[inline]
    pub fn inputs(sown: Successor, stones: u8, need: u8) -> Inputs {
        Inputs::new(sown.board, [need - sown.stored, stones - need])
    }
}
