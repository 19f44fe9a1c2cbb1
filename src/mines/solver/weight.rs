//! Counts of layouts, which pass the range of `f64` on large fields.

use std::ops::{Add, Mul};

/// A count that is never negative. Only sums and products are formed, so no digits cancel, and it
/// is zero only when there is nothing to count.
pub trait Weight: Copy + PartialEq + Add<Output = Self> + Mul<Output = Self> + From<f64> {
    const ZERO: Self;

    /// `self / whole`.
    fn share_of(self, whole: Self) -> f64;

    fn to_big(self) -> BigFloat;
}

/// With this many undecided squares there are at most 2^1000 layouts, which `f64` can hold.
pub const MOST_SQUARES_FOR_F64: usize = 1000;

impl Weight for f64 {
    const ZERO: Self = 0.0;

    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }

    fn to_big(self) -> BigFloat {
        self.into()
    }
}

/// `digits * RADIX^scale`, where `digits` is at least 1 and less than `RADIX`, or else zero.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BigFloat {
    digits: f64,
    scale: i32,
}

/// 2^256: scaling by it is exact, and its square fits in `f64`.
const RADIX: f64 = f64::from_bits((1023 + 256) << 52);

impl BigFloat {
    fn new(mut digits: f64, mut scale: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits >= RADIX {
            (digits, scale) = (digits / RADIX, scale + 1);
        }
        while digits < 1.0 {
            (digits, scale) = (digits * RADIX, scale - 1);
        }
        Self { digits, scale }
    }
}

impl From<f64> for BigFloat {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for BigFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::new(large.digits + small.digits, large.scale),
            1 => Self::new(large.digits + small.digits / RADIX, large.scale),
            _ => large,
        }
    }
}

impl Mul for BigFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Weight for BigFloat {
    const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };

    fn share_of(self, whole: Self) -> f64 {
        // Past four steps of scale the answer is 0 or infinity in any case.
        let steps = (self.scale - whole.scale).clamp(-5, 5);
        let factor = if steps < 0 { 1.0 / RADIX } else { RADIX };
        (0..steps.abs()).fold(self.digits / whole.digits, |share, _| share * factor)
    }

    fn to_big(self) -> BigFloat {
        self
    }
}

/// The chance of a mine, from the weights for and against. Rounding never makes it certain.
pub fn chance<W: Weight>(mine: W, safe: W) -> f64 {
    if mine == W::ZERO {
        0.0
    } else if safe == W::ZERO {
        1.0
    } else {
        mine.share_of(mine + safe).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn power(base: f64, exponent: usize) -> BigFloat {
        (0..exponent).fold(1.0.into(), |product, _| product * base.into())
    }

    #[test]
    fn wide_counts_keep_their_digits_far_past_f64() {
        for exponent in (0..4000).step_by(7) {
            let (less, more) = (power(2.0, exponent), power(2.0, exponent + 20));
            assert_eq!((more + less).share_of(less), 1_048_577.0);
            assert_eq!((less + BigFloat::ZERO).share_of(more), 1.0 / 1_048_576.0);
        }
    }

    #[test]
    fn only_an_empty_count_gives_certainty() {
        let (one, huge) = (BigFloat::from(1.0), power(2.0, 3000));
        assert!(chance(one, huge) > 0.0);
        assert!(chance(huge, one) < 1.0);
        assert_eq!(chance(BigFloat::ZERO * huge, one), 0.0);
        assert_eq!(chance(one, BigFloat::ZERO), 1.0);
    }
}
