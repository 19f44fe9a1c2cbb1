//! Records, settings and recordings on disk. `docs/formats.md` gives every file.
//!
//! No call here fails, because no trouble with a disk should stop a game. Troubles wait as
//! sentences for [`Store::take_warnings`].

mod folder;
mod format;
mod handheld;
mod records;
mod replays;
mod settings;
#[cfg(test)]
mod tests;

use std::io::{Cursor, Read};
use std::path::PathBuf;

use image::{ImageFormat, RgbImage};

use crate::play::{Game, GameResult, Recording, Records, Setting, Settings};
use folder::{Folder, Found};
use format::Format;
pub use format::ReadError;
pub use records::Reset;
use replays::Replay;

pub struct Store {
    folder: Folder,
    /// What the disk has not taken yet. Each later game tries again, and so does the program's end.
    unwritten_results: Vec<GameResult>,
    unwritten_replays: Vec<Replay>,
}

impl Store {
    /// The folder is made by the first write.
    pub fn new(dir: PathBuf) -> Self {
        Self {
            folder: Folder::new(dir),
            unwritten_results: Vec::new(),
            unwritten_replays: Vec::new(),
        }
    }

    pub fn default_dir() -> Option<PathBuf> {
        Some(dirs::data_dir()?.join("pithead"))
    }

    pub fn settings(&mut self) -> Settings {
        settings::read(&mut self.folder)
    }

    /// Writes one key of `settings.toml`, and leaves every other byte as it is.
    pub fn change(&mut self, setting: &Setting) {
        self.folder.locked(|folder| settings::change(folder, setting));
    }

    /// Those on disk, with the results that are still waiting for it.
    pub fn records(&mut self) -> Records {
        let mut records = records::read(&mut self.folder);
        for &result in &self.unwritten_results {
            records.add(result);
        }
        records
    }

    /// Counts an ended game and keeps its replay. Gives the records with what other running
    /// copies have added, or `None` if they could not be written.
    pub fn finish(
        &mut self,
        result: Option<GameResult>,
        replay: Option<&Recording>,
    ) -> Option<Records> {
        if let Some(recording) = replay {
            let is_record = result.is_some_and(|result| self.records().add(result));
            self.unwritten_replays.retain(|replay| replay.is_record);
            self.unwritten_replays.push(Replay { recording: recording.clone(), is_record });
        }
        self.unwritten_results.extend(result);
        self.flush();
        self.unwritten_results.is_empty().then(|| self.records())
    }

    fn flush(&mut self) {
        if self.unwritten_results.is_empty() && self.unwritten_replays.is_empty() {
            return;
        }
        self.folder.locked(|folder| {
            records::add(folder, &mut self.unwritten_results);
            self.unwritten_replays.retain(|replay| replay.keep(folder).is_none());
            Some(())
        });
    }

    /// Moves the records out of the way. `None` if they could not be moved.
    pub fn reset_records(&mut self) -> Option<Reset> {
        records::reset(&mut self.folder)
    }

    /// The unfinished games, at most one for each screen.
    pub fn saved_games(&mut self) -> Vec<Recording> {
        Game::ALL.iter().filter_map(|&game| self.folder.read(&save_name(game)).good()).collect()
    }

    /// Keeps an unfinished game, or with `None` drops the one that is kept.
    pub fn save(&mut self, game: Game, recording: Option<&Recording>) {
        let name = save_name(game);
        self.folder.locked(|folder| match (folder.read::<Recording>(&name), recording) {
            (Found::Untouchable, _) | (Found::Nothing, None) => None,
            (Found::Good(_), None) => folder.remove(&name),
            (_, Some(recording)) => folder.write(&name, recording),
        });
    }

    pub fn last_game(&mut self) -> Option<Recording> {
        replays::last(&mut self.folder)
    }

    pub fn replays_dir(&self) -> PathBuf {
        self.folder.path(replays::FOLDER)
    }

    /// Writes a new file, `screenshots/NAME-001.png` or the next that is free, and says where.
    pub fn screenshot(&mut self, name: &str, image: &RgbImage) -> Option<PathBuf> {
        let mut png = Cursor::new(Vec::new());
        image.write_to(&mut png, ImageFormat::Png).ok()?;
        self.folder.locked(|folder| {
            let file = folder.unused(|number| format!("screenshots/{name}-{number:03}.png"));
            folder.write_bytes(&file, png.get_ref())?;
            Some(folder.path(&file))
        })
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        self.folder.take_warnings()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

fn save_name(game: Game) -> String {
    format!("saved/{game}.replay")
}

/// Reads a replay that may come from anyone.
pub fn read_replay(reader: impl Read) -> Result<Recording, ReadError> {
    Recording::read(reader)
}
