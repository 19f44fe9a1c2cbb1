//! Records, settings, recordings and the history on disk. `docs/formats.md` gives every file.
//!
//! No call here fails, because no trouble with a disk should stop a game. Troubles wait as
//! sentences for [`Store::take_warnings`].

mod archive;
mod disk;
mod folder;
mod format;
mod format1;
mod handheld;
mod history;
mod kiosk;
mod platform;
mod records;
mod replays;
mod resumed;
mod saves;
mod settings;
#[cfg(test)]
mod tests;
mod text;

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbImage};

use crate::play::history::Entry;
use crate::play::kiosk::{Initials, Scores, Usage};
use crate::play::{
    GameResult, Languages, Recording, Records, Settings, StoreReply, StoreRequest, WordsFile,
};
use crate::time::Ticks;
use archive::Archive;
pub use archive::{listed, local_end};
use disk::Disk;
use folder::Folder;
use format::Format;
pub use format::ReadError;
use kiosk::KioskFiles;
pub use platform::Platform;
#[cfg(feature = "web")]
pub use platform::{Lock, Source};
pub use records::Reset;
use resumed::Resumed;

pub struct Store {
    folder: Folder,
    /// What the disk has not taken yet. Each later game tries again, and so does the program's end.
    unwritten_results: Vec<GameResult>,
    archive: Archive,
    kiosk: KioskFiles,
}

impl Store {
    /// The folder is made by the first write.
    pub fn new(dir: PathBuf) -> Self {
        Self::on(Box::new(Disk), dir)
    }

    pub fn on(platform: Box<dyn Platform>, dir: PathBuf) -> Self {
        Self {
            folder: Folder::new(platform, dir),
            unwritten_results: Vec::new(),
            archive: Archive::default(),
            kiosk: KioskFiles::default(),
        }
    }

    #[cfg(feature = "desktop")]
    pub fn default_dir() -> Option<PathBuf> {
        Some(dirs::data_dir()?.join("pithead"))
    }

    pub fn settings(&mut self) -> Settings {
        settings::read(&mut self.folder)
    }

    /// The operator's own words in these languages.
    pub fn words(&mut self, languages: &Languages) -> Vec<WordsFile> {
        text::words(&mut self.folder, languages)
    }

    /// From now on a kiosk's days pass with the cabinet's time, which a script may run ahead.
    pub fn follow_script(&mut self) {
        self.kiosk.script_start = Some(self.folder.now());
    }

    pub fn scores(&mut self) -> Scores {
        self.kiosk.scores(&mut self.folder, Ticks::ZERO)
    }

    /// Takes unwanted initials off the scores. Says off how many, unless that could not be done.
    pub fn unsign(&mut self, is_unwanted: impl Fn(&Initials) -> bool) -> Option<usize> {
        kiosk::unsign(&mut self.folder, is_unwanted)
    }

    pub fn usage(&mut self) -> Usage {
        kiosk::usage(&mut self.folder)
    }

    /// Carries out a request. Its warnings are among the replies.
    pub fn perform(&mut self, request: StoreRequest) -> Vec<StoreReply> {
        let folder = &mut self.folder;
        let reply = match request {
            StoreRequest::Change(setting) => {
                folder.locked(|folder| settings::change(folder, &setting));
                None
            }
            StoreRequest::Save(recording) => {
                let id = recording.header().id;
                saves::keep(folder, &recording);
                Resumed::read(folder).twice(id).then_some(StoreReply::ResumedTwice(id))
            }
            StoreRequest::Resume { id, pauses } => {
                resumed::spend(folder, id, pauses).then_some(StoreReply::ResumedTwice(id))
            }
            StoreRequest::Discard(id) => {
                saves::discard(folder, id);
                None
            }
            StoreRequest::End { result, recording } => {
                self.end(result, recording).map(StoreReply::Records)
            }
            StoreRequest::Screenshot { name, image } => self
                .screenshot(name, &image)
                .map(|path| StoreReply::Message(format!("Screenshot saved as {}", path.display()))),
            StoreRequest::Digest(category) => {
                Some(StoreReply::Digest(Box::new(archive::digest(folder, category))))
            }
            StoreRequest::LoadReplay(name) => Some(match replays::read(folder, &name) {
                Some(recording) => StoreReply::Replay(recording),
                None => StoreReply::Message("That game's replay is gone.".to_owned()),
            }),
            StoreRequest::Kiosk { news, at } => {
                Some(StoreReply::Scores(self.kiosk.hear(folder, news, at)))
            }
            StoreRequest::Warn(warnings) => {
                warnings.into_iter().for_each(|warning| folder.warn(warning));
                None
            }
        };
        reply.into_iter().chain(self.warnings_as_reply()).collect()
    }

    pub fn warnings_as_reply(&mut self) -> Option<StoreReply> {
        let warnings = self.take_warnings();
        (!warnings.is_empty()).then(|| StoreReply::Message(warnings.join("\n")))
    }

    /// Those on disk, with the results that are still waiting for it.
    pub fn records(&mut self) -> Records {
        let mut records = records::read(&mut self.folder);
        for &result in &self.unwritten_results {
            records.add(result);
        }
        records
    }

    /// Counts a game, gives it a row and a replay, and only then drops its save. Gives the
    /// records with what other running copies have added, or `None` if they could not be written.
    fn end(&mut self, mut result: Option<GameResult>, game: Option<Recording>) -> Option<Records> {
        let id = game.as_ref().map(|recording| recording.header().id);
        if let Some(mut recording) = game {
            if Resumed::read(&mut self.folder).twice(recording.header().id) {
                recording.header_mut().untimed = true;
                result = result.map(GameResult::without_time);
            }
            let is_record = result.is_some_and(|result| self.records().is_best(result));
            self.archive.add(recording, is_record, self.folder.now());
        }
        self.unwritten_results.extend(result);
        self.flush();
        if let Some(id) = id {
            saves::discard(&mut self.folder, id);
        }
        self.unwritten_results.is_empty().then(|| self.records())
    }

    fn flush(&mut self) {
        if self.unwritten_results.is_empty() && self.archive.is_written() {
            return;
        }
        self.folder.locked(|folder| {
            self.archive.write(folder);
            records::add(folder, &mut self.unwritten_results);
            Some(())
        });
    }

    /// Moves the records out of the way. `None` if they could not be moved.
    pub fn reset_records(&mut self) -> Option<Reset> {
        records::reset(&mut self.folder)
    }

    /// The unfinished games, with the one played last at the end.
    pub fn saved_games(&mut self) -> Vec<Recording> {
        let (mut games, resumed) = (saves::read(&mut self.folder), Resumed::read(&mut self.folder));
        for header in games.iter_mut().map(Recording::header_mut) {
            header.untimed |= resumed.is_spent(header.id, header.pauses);
        }
        games
    }

    pub fn last_game(&mut self) -> Option<Recording> {
        let name = archive::last_replay(&mut self.folder)??;
        replays::read(&mut self.folder, &name)
    }

    /// Every game, oldest first. Each names its replay only if that is still there.
    pub fn history(&mut self) -> Option<Vec<Entry>> {
        archive::entries(&mut self.folder)
    }

    /// Where a file is that the player may put in the folder, and that a host reads itself.
    #[cfg(feature = "desktop")]
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path(name)
    }

    pub fn dir(&self) -> &Path {
        self.folder.dir()
    }

    pub fn replays_dir(&self) -> PathBuf {
        self.folder.path(replays::FOLDER)
    }

    /// Writes a new file, `screenshots/NAME-001.png` or the next that is free, and says where.
    fn screenshot(&mut self, name: &str, image: &RgbImage) -> Option<PathBuf> {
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
        self.kiosk.flush(&mut self.folder);
    }
}

/// Reads a replay that may come from anyone.
pub fn read_replay(reader: impl Read) -> Result<Recording, ReadError> {
    Recording::read(reader)
}

/// A replay as its file holds it.
#[cfg(feature = "web")]
pub fn replay_bytes(recording: &Recording) -> Vec<u8> {
    recording.encode()
}
