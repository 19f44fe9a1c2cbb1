//! A date in the calendar. Only a host or the store knows which one is today's.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The default is day 0, which is in no calendar. A kiosk that has no store stays on it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day {
    pub year: i16,
    pub month: i8,
    pub day: i8,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is no date: write the year, the month and the day, as in 2027-03-01", .0.escape_debug())]
pub struct NoDate(pub String);

impl Day {
    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        // Counted from March, a year ends with its leap day, and five months have 153 days.
        let year = i32::from(self.year) - i32::from(self.month < 3);
        let before_month = (153 * (i32::from(self.month) + 9).rem_euclid(12) + 2) / 5;
        let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
        (365 * year + leap_days + before_month + i32::from(self.day) + 1).rem_euclid(7) as usize
    }

    /// Its digits as one number, such as 20270301.
    pub fn number(self) -> u64 {
        (i64::from(self.year) * 10_000 + i64::from(self.month) * 100 + i64::from(self.day)) as u64
    }

    fn exists(self) -> bool {
        let is_leap = self.year % 4 == 0 && (self.year % 100 != 0 || self.year % 400 == 0);
        let length = match self.month {
            2 => 28 + i8::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        (1000..=9999).contains(&self.year) && (1..=length).contains(&self.day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Day {
    type Err = NoDate;

    fn from_str(text: &str) -> Result<Self, NoDate> {
        let read = || {
            let mut parts = text.trim().splitn(3, '-');
            let (year, month, day) = (parts.next()?, parts.next()?, parts.next()?);
            Some(Self {
                year: year.parse().ok()?,
                month: month.parse().ok()?,
                day: day.parse().ok()?,
            })
        };
        read().filter(|day| day.exists()).ok_or_else(|| NoDate(text.to_owned()))
    }
}

/// The random numbers behind a day's boards: SplitMix64, seeded with the date. It is written out
/// here because a library may change its numbers in any release, and these must never change.
pub struct Dice(u64);

impl Dice {
    pub fn of(day: Day) -> Self {
        Self(day.number())
    }

    /// A number from 0 to one less than `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }
}

#[cfg(all(test, feature = "store"))]
mod tests {
    use jiff::civil::Date;

    use super::*;

    #[test]
    fn dates_and_weekdays_are_those_of_the_calendar() {
        for year in [1900, 2000, 2027, 2028, 9999] {
            for (month, day) in (0..=13).flat_map(|month| (0..=32).map(move |day| (month, day))) {
                let ours = format!("{year}-{month}-{day}").parse().map(Day::weekday);
                let theirs =
                    Date::new(year, month, day).map(|it| it.weekday().to_monday_zero_offset());
                assert_eq!(ours.ok(), theirs.ok().map(|it| it as usize), "{year}-{month}-{day}");
            }
        }
    }

    #[test]
    fn a_date_in_another_order_is_refused() {
        for text in ["01-03-2027", "27-03-01", "2027/03/01", "2027-03", "2027-03-01-1", ""] {
            assert_eq!(text.parse::<Day>(), Err(NoDate(text.to_owned())));
        }
    }
}
