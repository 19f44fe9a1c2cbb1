//! Records, settings, recordings and the history on disk. `docs/formats.md` gives every file.
//!
//! No call here fails, because no trouble with a disk should stop a game. Troubles wait
//! for [`Store::take_warnings`].

mod archive;
mod backlog;
mod counted;
mod disk;
mod folder;
mod format;
mod format1;
mod format2;
mod games;
mod handheld;
mod history;
mod import;
mod kiosk;
#[cfg(test)]
pub mod memory;
mod parcel;
#[cfg(feature = "desktop")]
mod picture;
mod platform;
mod records;
mod replays;
mod saves;
mod settings;
#[cfg(test)]
mod tests;
mod text;
mod together;

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use image::RgbImage;
use image::codecs::png::PngEncoder;
use unic_langid::LanguageIdentifier;

use crate::cabinet::{StoreReply, StoreRequest};
use crate::day::Day;
use crate::history::Entry;
use crate::kiosk::{Initials, Scores, Usage};
use crate::settings::Settings;
use crate::stored::{Recording, Records};
use crate::time::Ticks;
use crate::words::{Trouble, WordsFile, message};
pub use archive::{listed, local_end};
use backlog::{Backlog, Write};
use disk::Disk;
use folder::Folder;
use format::Format;
pub use format::ReadError;
use kiosk::KioskFiles;
pub use parcel::Parcel;
#[cfg(feature = "desktop")]
pub use parcel::{read_zip, refusal};
pub use platform::Platform;
#[cfg(feature = "web")]
pub use platform::{Lock, Source};
pub use records::Reset;

pub struct Store {
    folder: Folder,
    backlog: Backlog,
    kiosk: KioskFiles,
    /// Whether the cabinet was last told that something is waiting in the backlog.
    told_unsaved: bool,
}

impl Store {
    /// The folder is made by the first write.
    pub fn new(dir: PathBuf) -> Self {
        Self::on(Box::new(Disk), dir)
    }

    pub fn on(platform: Box<dyn Platform>, dir: PathBuf) -> Self {
        Self {
            folder: Folder::new(platform, dir),
            backlog: Backlog::default(),
            kiosk: KioskFiles::default(),
            told_unsaved: false,
        }
    }

    #[cfg(feature = "desktop")]
    pub fn default_dir() -> Option<PathBuf> {
        Some(dirs::data_dir()?.join("pithead"))
    }

    pub fn settings(&mut self) -> Settings {
        settings::read(&mut self.folder)
    }

    /// The languages that the operator has a file for.
    pub fn languages(&self) -> Vec<LanguageIdentifier> {
        text::languages(&self.folder)
    }

    /// The operator's own words in these languages.
    pub fn words(&mut self, languages: &[LanguageIdentifier]) -> Vec<WordsFile> {
        text::words(&mut self.folder, languages)
    }

    #[cfg(feature = "desktop")]
    pub fn picture(&mut self, name: &str) -> Option<crate::widgets::Illustration> {
        picture::read(&mut self.folder, name)
    }

    /// Warns of whatever is wrong with a kiosk's scores and usage, and changes nothing.
    #[cfg(feature = "desktop")]
    pub fn inspect_kiosk(&mut self) {
        kiosk::inspect(&mut self.folder);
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
        let (folder, mut replies) = (&mut self.folder, Vec::new());
        let now = folder.now();
        let reply = match request {
            StoreRequest::Change(setting) => self.write(Write::Option(setting), &mut replies),
            StoreRequest::Save(game) => self.write(Write::Game(game, now), &mut replies),
            StoreRequest::Abandon(id) => self.write(Write::Abandon(id, now), &mut replies),
            StoreRequest::Count(id, result) => self.write(Write::Result(id, result), &mut replies),
            StoreRequest::Refresh(in_hand) => {
                replies.push(StoreReply::Saves(self.saved_games()));
                replies.extend(in_hand.and_then(|game| self.superseded(&game)));
                Some(StoreReply::Records(self.records()))
            }
            StoreRequest::Screenshot { name, image } => {
                self.screenshot(name, &image).map(StoreReply::Screenshot)
            }
            StoreRequest::Digest(category) => {
                Some(StoreReply::Digest(Box::new(archive::digest(folder, category))))
            }
            StoreRequest::LoadReplay(name) => Some(match replays::read(folder, &name) {
                Some(recording) => StoreReply::Replay(recording),
                None => {
                    let gone = Trouble::new(message!("replay-gone"), "That game's replay is gone.");
                    StoreReply::Troubles(vec![gone])
                }
            }),
            StoreRequest::Export => {
                let name = self.folder.unused(|number| format!("exports/pithead-{number:03}.zip"));
                let zip = self.export_or_explain(&mut replies);
                let written = zip.and_then(|zip| self.folder.write_bytes(&name, &zip));
                written.map(|()| StoreReply::Exported(self.folder.path(&name)))
            }
            StoreRequest::Import { title, zip } => {
                let imported = Parcel::from_zip(&title, &zip).and_then(|parcel| {
                    self.import(&parcel).ok_or(Trouble::new(message!("import-cut-short"), &title))
                });
                replies.extend(self.perform(StoreRequest::Refresh(None)));
                Some(match imported {
                    Ok(games) => StoreReply::Imported { games, last: self.last_game() },
                    Err(why) => StoreReply::Troubles(vec![why.under(message!("not-imported"))]),
                })
            }
            StoreRequest::Replays(game) => Some(StoreReply::Replays(archive::latest(folder, game))),
            StoreRequest::Kiosk { news, at } => {
                Some(StoreReply::Scores(self.kiosk.hear(folder, news, at)))
            }
            StoreRequest::RecentUsage(at) => {
                Some(StoreReply::RecentUsage(self.kiosk.recent(folder, at)))
            }
            StoreRequest::Warn(warnings) => {
                warnings.into_iter().for_each(|warning| folder.warn(warning));
                None
            }
        };
        let is_unsaved = !self.backlog.is_empty();
        if std::mem::replace(&mut self.told_unsaved, is_unsaved) != is_unsaved {
            replies.push(StoreReply::Unsaved(is_unsaved));
        }
        replies.into_iter().chain(reply).chain(self.warnings_as_reply()).collect()
    }

    /// All that travels, as a zip. It has the games that could not be saved here too.
    pub fn export(&mut self) -> Result<Vec<u8>, Trouble> {
        let mut parcel = self.folder.held_still(|folder| {
            archive::mend(folder);
            Parcel::of(folder)
        })?;
        for (place, game) in self.backlog.games().enumerate() {
            // These sort after every save that is on the disk.
            let name = format!("{}/9{place:05}-{}.replay", saves::FOLDER, game.game());
            parcel.0.insert(name, game.encode());
        }
        parcel.to_zip().map_err(|error| parcel::refusal("pithead-games.zip", error))
    }

    /// As [`Store::export`], for a player who is told of a failure through `replies`.
    pub fn export_or_explain(&mut self, replies: &mut Vec<StoreReply>) -> Option<Vec<u8>> {
        let explain =
            |why: Trouble| StoreReply::Troubles(vec![why.under(message!("not-exported"))]);
        self.export().map_err(|why| replies.push(explain(why))).ok()
    }

    /// Says how many games are new to the history, unless the import could not be completed.
    pub fn import(&mut self, parcel: &Parcel) -> Option<usize> {
        // Each side may have a game whose ending was cut short.
        self.saved_games();
        let games = self.folder.locked(|folder| import::merge(folder, parcel));
        self.saved_games();
        games
    }

    /// Gives the records, if the write may have changed them.
    fn write(&mut self, write: Write, replies: &mut Vec<StoreReply>) -> Option<StoreReply> {
        let has_result = match &write {
            Write::Game(game, _) => game.is_over(),
            Write::Abandon(..) | Write::Result(..) => true,
            Write::Option(_) => false,
        };
        self.backlog.add(write);
        self.backlog.flush(&mut self.folder, replies);
        has_result.then(|| StoreReply::Records(self.records()))
    }

    fn superseded(&mut self, game: &Recording) -> Option<StoreReply> {
        let (id, folder) = (game.header().id, &mut self.folder);
        let newer = games::newer_state(folder, game, saves::find(folder, id).as_ref())?;
        Some(StoreReply::Superseded(id, newer))
    }

    /// Tries once more to write what is waiting, and names what is left.
    pub fn flush(&mut self) -> Vec<String> {
        self.backlog.flush(&mut self.folder, &mut Vec::new());
        self.kiosk.flush(&mut self.folder);
        self.backlog.describe()
    }

    pub fn warnings_as_reply(&mut self) -> Option<StoreReply> {
        let warnings = self.take_warnings();
        (!warnings.is_empty()).then_some(StoreReply::Troubles(warnings))
    }

    /// Those on disk, with the results that are still waiting for it.
    pub fn records(&mut self) -> Records {
        self.backlog.records(&mut self.folder)
    }

    /// Moves the records out of the way. `None` if they could not be moved.
    pub fn reset_records(&mut self) -> Option<Reset> {
        records::reset(&mut self.folder)
    }

    /// The unfinished games, with the one played last at the end. A game whose ending was cut short
    /// is ended first.
    pub fn saved_games(&mut self) -> Vec<Recording> {
        let saved = games::saved(&mut self.folder);
        for game in saved.iter().filter(|game| game.is_over()) {
            if !self.backlog.has(game.header().id) {
                self.backlog.add(Write::Game(game.clone(), self.folder.now()));
            }
        }
        self.backlog.flush(&mut self.folder, &mut Vec::new());
        self.backlog.unfinished(saved)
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

    #[cfg(feature = "web")]
    pub fn today(&self) -> Day {
        self.folder.today()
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
        image.write_with_encoder(PngEncoder::new(&mut png)).ok()?;
        self.folder.locked(|folder| {
            let file = folder.unused(|number| format!("screenshots/{name}-{number:03}.png"));
            folder.write_bytes(&file, png.get_ref())?;
            Some(folder.path(&file))
        })
    }

    pub fn take_warnings(&mut self) -> Vec<Trouble> {
        self.folder.take_warnings()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

/// The date by the system's clock and time zone.
#[cfg(feature = "desktop")]
pub fn today() -> Day {
    Disk.today()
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
