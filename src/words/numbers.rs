//! Numbers as a language writes them.

use super::{Words, say};
use crate::time::in_seconds;

impl Words {
    /// A number that has been written with a point, with this language's decimal sign.
    pub fn decimal(&self, number: &str) -> String {
        number.replace('.', &say!(self, "decimal-sign"))
    }

    /// A time for a message that has the unit, such as `83.42`.
    pub fn in_seconds(&self, ms: u64) -> String {
        self.decimal(&in_seconds(ms))
    }

    /// A time with its unit, such as `83.42 s`.
    pub fn seconds(&self, ms: u64) -> String {
        say!(self, "seconds", time = self.in_seconds(ms))
    }
}
