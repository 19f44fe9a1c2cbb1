//! Plain minimax on the rules themselves, sharing nothing with the solver.

use std::collections::HashMap;

use pithead::kalah::{Pit, Position, Rule};

pub struct Reference {
    rule: Rule,
    /// What the mover adds to its lead, by its row and the other.
    gains: HashMap<[[u8; 6]; 2], i32>,
}

impl Reference {
    pub fn new(rule: Rule) -> Self {
        Self { rule, gains: HashMap::new() }
    }

    /// The mover's final lead.
    pub fn value(&mut self, mut position: Position) -> i32 {
        let mover = position.turn();
        if position.sweep() {
            return position.lead(mover);
        }
        let rows = [position.row(mover), position.row(mover.other())];
        if let Some(gain) = self.gains.get(&rows) {
            return position.lead(mover) + gain;
        }
        let best = self.every_pit(position).into_iter().flatten().max().unwrap();
        self.gains.insert(rows, best - position.lead(mover));
        best
    }

    pub fn every_pit(&mut self, position: Position) -> [Option<i32>; 6] {
        std::array::from_fn(|pit| {
            let mut after = position;
            after.sow(Pit::ALL[pit], self.rule)?;
            let value = self.value(after);
            Some(if after.turn() == position.turn() { value } else { -value })
        })
    }
}
