//! The replays: the last hundred games, and every game that set a best time.

use super::folder::Folder;
use crate::kalah::{Hole, Side};
use crate::mines::Outcome;
use crate::play::{Game, KalahPlay, MinesPlay, Play, Recording, Status};
use crate::time::{Ticks, in_seconds};

pub const FOLDER: &str = "replays";
const KEPT: usize = 100;
const ENDING: &str = ".replay";
const RECORD_ENDING: &str = "-record.replay";

pub struct Replay {
    pub recording: Recording,
    pub is_record: bool,
}

impl Replay {
    /// Writes it under the next number, and drops what that pushes out of the last hundred.
    pub fn keep(&self, folder: &mut Folder) -> Option<()> {
        let earlier = newest_first(folder);
        let number = earlier.first().map_or(1, |&(number, _)| u64::from(number) + 1);
        let ending = if self.is_record { RECORD_ENDING } else { ENDING };
        let (game, summary) = (self.recording.game(), summary(&self.recording)?);
        folder.write(&format!("{FOLDER}/{number:05}-{game}-{summary}{ending}"), &self.recording)?;
        // A file that this release cannot read is not its to delete.
        let may_go = |name: &String| {
            !name.ends_with(RECORD_ENDING) && folder.peek::<Recording>(name).is_ok()
        };
        let old: Vec<_> =
            earlier.into_iter().skip(KEPT - 1).map(|(_, name)| name).filter(may_go).collect();
        folder.remove(&old);
        Some(())
    }
}

pub fn last(folder: &mut Folder) -> Option<Recording> {
    let (_, name) = newest_first(folder).into_iter().next()?;
    folder.read(&name).good()
}

/// A file under any other kind of name is somebody's own, and stays.
fn newest_first(folder: &Folder) -> Vec<(u32, String)> {
    let numbered = |file: String| {
        let (number, rest) = file.strip_suffix(ENDING)?.split_once('-')?;
        Game::ALL.iter().find(|game| rest.starts_with(game.name()))?;
        Some((number.parse().ok()?, format!("{FOLDER}/{file}")))
    };
    let mut replays: Vec<_> = folder.list(FOLDER).filter_map(numbered).collect();
    replays.sort_unstable_by(|one, other| other.cmp(one));
    replays
}

/// What a file's name says of its game, such as `expert-won-83.42s` or `hard-lost-15-21`.
fn summary(recording: &Recording) -> Option<String> {
    Some(match Play::restore(recording, Ticks::ZERO).ok()? {
        Play::Mines(play) => mines_summary(&play),
        Play::Kalah(play) => kalah_summary(&play),
    })
}

fn mines_summary(play: &MinesPlay) -> String {
    let level = play.level_name().replace('/', "-");
    let end = if play.status() == Status::Over(Outcome::Won) { "won" } else { "lost" };
    let ms = play.elapsed(Ticks::ZERO).ms();
    format!("{level}-{end}-{}s", in_seconds(ms))
}

fn kalah_summary(play: &KalahPlay) -> String {
    let [bottom, top] =
        [Side::Bottom, Side::Top].map(|side| play.position().stones(Hole::Mancala(side)));
    match play.opponent() {
        None => format!("two-players-{bottom}-{top}"),
        Some(level) if bottom > top => format!("{level}-won-{bottom}-{top}"),
        Some(level) if bottom < top => format!("{level}-lost-{bottom}-{top}"),
        Some(level) => format!("{level}-drawn-{bottom}-{top}"),
    }
}
