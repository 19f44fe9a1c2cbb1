//! A kiosk's two files: its scores and its usage.

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use super::folder::Folder;
use super::format::{Envelope, Format, ReadError, from_bytes};
use super::format2;
use crate::kiosk::{Day, Initials, KioskNews, RecentDay, Scores, Usage};
use crate::time::Ticks;

pub const SCORES_FILE: &str = "scores.dat";
pub const USAGE_FILE: &str = "usage.dat";
/// How many days the keeper's chart shows.
const RECENT_DAYS: i32 = 28;
const SCORES: Envelope = Envelope { magic: b"PITHEADS", holds: "a Pithead kiosk's scores" };
const USAGE: Envelope = Envelope { magic: b"PITHEADV", holds: "a Pithead kiosk's usage" };

#[derive(Default)]
pub struct KioskFiles {
    /// When a script began. Its days pass as its `wait` lines say, and not as the clock does.
    pub script_start: Option<Timestamp>,
    /// What the disk has not taken yet. Each is as bounded as its file.
    scores: Scores,
    usage: Usage,
}

impl KioskFiles {
    /// `at` is how long the cabinet has run.
    pub fn hear(&mut self, folder: &mut Folder, news: KioskNews, at: Ticks) -> Scores {
        let today = self.day(folder, at);
        self.scores.today = today;
        match news {
            KioskNews::None => return self.scores(folder, at),
            KioskNews::HighScore(high_score) => self.scores.enter(high_score),
            KioskNews::Usage(more) => self.usage.add(today, &more),
            KioskNews::Unsign(initials) => {
                self.scores.unsign(|it| *it == initials);
                unsign(folder, |it| *it == initials);
            }
        }
        self.flush(folder);
        self.scores(folder, at)
    }

    fn day(&self, folder: &Folder, at: Ticks) -> Day {
        day_of(self.date(folder, at))
    }

    fn date(&self, folder: &Folder, at: Ticks) -> Date {
        let scripted = self.script_start.and_then(|start| start.checked_add(at.duration()).ok());
        let now = scripted.unwrap_or_else(|| folder.now());
        folder.time_zone(now).to_datetime(now).date()
    }

    /// Up to today, oldest first.
    pub fn recent(&self, folder: &mut Folder, at: Ticks) -> Vec<RecentDay> {
        let (mut usage, today) = (usage(folder), self.date(folder, at));
        usage.absorb(&self.usage);
        let recent = |date: Date| RecentDay {
            day: day_of(date),
            weekday: date.weekday().to_monday_zero_offset(),
            usage: usage.on(day_of(date)).cloned(),
        };
        (0..RECENT_DAYS).rev().map(|ago| recent(today.saturating_sub(ago.days()))).collect()
    }

    /// The file is read each time, so that initials which the operator removes go from a running kiosk.
    pub fn scores(&self, folder: &mut Folder, at: Ticks) -> Scores {
        let mut scores: Scores = folder.read(SCORES_FILE).good().unwrap_or_default();
        scores.today = self.day(folder, at);
        scores.absorb(&self.scores);
        scores
    }

    pub fn flush(&mut self, folder: &mut Folder) {
        let merge = |scores: &mut Scores| {
            scores.today = self.scores.today;
            scores.absorb(&self.scores);
        };
        if self.scores.contests().next().is_some() && update(folder, SCORES_FILE, merge).is_some() {
            self.scores = Scores::default();
        }
        let merge = |usage: &mut Usage| usage.absorb(&self.usage);
        if self.usage.days().next().is_some() && update(folder, USAGE_FILE, merge).is_some() {
            self.usage = Usage::default();
        }
    }
}

fn day_of(date: Date) -> Day {
    Day { year: date.year(), month: date.month(), day: date.day() }
}

/// Reports what is wrong with either file, and changes neither.
#[cfg(feature = "desktop")]
pub fn inspect(folder: &mut Folder) {
    super::text::open::<Scores>(folder, SCORES_FILE);
    super::text::open::<Usage>(folder, USAGE_FILE);
}

pub fn usage(folder: &mut Folder) -> Usage {
    folder.read(USAGE_FILE).good().unwrap_or_default()
}

/// Says how many games lost their initials.
pub fn unsign(folder: &mut Folder, is_unwanted: impl Fn(&Initials) -> bool) -> Option<usize> {
    // Taking the lock would make the data folder.
    if !folder.exists(SCORES_FILE) {
        return Some(0);
    }
    update(folder, SCORES_FILE, |scores: &mut Scores| scores.unsign(is_unwanted))
}

fn update<File: Format + Default, T>(
    folder: &mut Folder,
    name: &str,
    change: impl FnOnce(&mut File) -> T,
) -> Option<T> {
    folder.locked(|folder| {
        let mut file: File = folder.read(name).replaceable()?.unwrap_or_default();
        let outcome = change(&mut file);
        folder.write(name, &file).map(|()| outcome)
    })
}

impl Format for Scores {
    const LIMIT: usize = 64 << 10;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        SCORES.open(bytes)
    }

    fn encode(&self) -> Vec<u8> {
        SCORES.seal(self)
    }
}

impl Format for Usage {
    const LIMIT: usize = 1 << 20;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(match USAGE.body(bytes)? {
            (..=2, body) => format2::usage(body)?,
            (_, body) => from_bytes(body)?,
        })
    }

    fn encode(&self) -> Vec<u8> {
        USAGE.seal(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kalah::Level;
    use crate::kiosk::HighScore;
    use crate::mines::FirstDig;
    use crate::stored::{
        Contest, DeviceLevel, GameId, KalahKey, MineFieldLevel, MinesKey, MinesLevel,
    };

    #[test]
    fn full_tables_fit_the_file_however_often_the_clock_goes_back() {
        let levels = MineFieldLevel::ALL.iter().filter(|level| level.size().is_some());
        let levels = levels
            .copied()
            .map(MinesLevel::MineField)
            .chain(DeviceLevel::ALL.iter().copied().map(MinesLevel::Device));
        let mines = levels.flat_map(|level| {
            FirstDig::ALL
                .iter()
                .map(move |&first_dig| Contest::Mines(MinesKey { level, first_dig }))
        });
        let mancala = Level::ALL.iter().flat_map(|&level| {
            (3..=6).map(move |stones| Contest::Mancala(KalahKey { level, stones }))
        });
        let mut scores = Scores::default();
        for contest in mines.chain(mancala) {
            let days = [1].into_iter().chain((2..28).rev());
            for (game, day) in (0..).zip(days.flat_map(|day| [day; 5])) {
                scores.today.day = day;
                let initials = "ABC".parse().unwrap();
                scores.enter(HighScore { contest, game: GameId(game), figure: 1, initials });
            }
        }
        assert!(scores.encode().len() <= Scores::LIMIT);
    }
}
