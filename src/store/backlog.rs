//! What the disk has not taken yet. Each later write tries it again, and so does the program's end.

use jiff::Timestamp;

use super::folder::Folder;
use super::{counted, games, records, settings};
use crate::cabinet::StoreReply;
use crate::settings::Setting;
use crate::stored::{GameId, GameResult, Recording, Records};

pub enum Write {
    /// With the time at which it was asked for, which is when a finished game ended.
    Game(Recording, Timestamp),
    Abandon(GameId, Timestamp),
    /// A kiosk's game, which is kept nowhere else and so cannot be counted twice.
    Result(GameId, GameResult),
    Option(Setting),
}

/// Oldest first.
#[derive(Default)]
pub struct Backlog(Vec<Write>);

impl Write {
    fn game(&self) -> Option<GameId> {
        match *self {
            Self::Game(ref game, _) => Some(game.header().id),
            Self::Abandon(id, _) | Self::Result(id, _) => Some(id),
            Self::Option(_) => None,
        }
    }

    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Game(..), Self::Game(..)) => self.game() == earlier.game(),
            (Self::Option(setting), Self::Option(earlier)) => setting.key() == earlier.key(),
            _ => false,
        }
    }

    fn perform(&self, folder: &mut Folder, replies: &mut Vec<StoreReply>) -> Option<()> {
        folder.locked(|folder| match *self {
            Self::Game(ref game, at) => games::save(folder, game, at, replies),
            Self::Abandon(id, at) => games::abandon(folder, id, at),
            Self::Result(id, result) => {
                let mut records = records::read(folder);
                replies.push(StoreReply::RecordsBefore(id, records.clone()));
                records.add(result);
                records::write(folder, records, result)
            }
            Self::Option(ref setting) => settings::change(folder, setting),
        })
    }
}

impl Backlog {
    pub fn add(&mut self, write: Write) {
        self.0.retain(|earlier| !write.replaces(earlier));
        self.0.push(write);
    }

    /// Tries every write in order. One that fails holds up the later ones of the same game.
    pub fn flush(&mut self, folder: &mut Folder, replies: &mut Vec<StoreReply>) {
        let mut held_up = Vec::new();
        self.0.retain(|write| {
            let is_held_up = write.game().is_some_and(|id| held_up.contains(&id));
            let stays = is_held_up || write.perform(folder, replies).is_none();
            held_up.extend(write.game().filter(|_| stays));
            stays
        });
    }

    /// The records on disk, with the results that are waiting here.
    pub fn records(&self, folder: &mut Folder) -> Records {
        let on_disk = records::read(folder);
        let mut records = on_disk.clone();
        for write in &self.0 {
            let result = match write {
                Write::Game(game, _) if game.is_over() => {
                    let is_counted = counted::includes(folder, &on_disk, game.header().id);
                    game.replayed().filter(|_| !is_counted).and_then(|it| it.result())
                }
                &Write::Result(_, result) => Some(result),
                _ => None,
            };
            result.into_iter().for_each(|result| _ = records.add(result));
        }
        records
    }

    /// The unfinished games among `saved`, as they will be once everything here is written.
    pub fn unfinished(&self, mut saved: Vec<Recording>) -> Vec<Recording> {
        for write in &self.0 {
            saved.retain(|game| Some(game.header().id) != write.game());
            if let Write::Game(game, _) = write {
                saved.push(game.clone());
            }
        }
        saved.retain(|game| !game.is_over());
        saved
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn games(&self) -> impl Iterator<Item = &Recording> {
        self.0.iter().filter_map(|it| if let Write::Game(game, _) = it { Some(game) } else { None })
    }

    pub fn has(&self, id: GameId) -> bool {
        self.0.iter().any(|write| write.game() == Some(id))
    }

    /// What is waiting, in words, with nothing said twice.
    pub fn describe(&self) -> Vec<String> {
        let mut things = Vec::new();
        for write in &self.0 {
            let thing = match write {
                Write::Game(game, _) if game.is_over() => format!("the result of {}", game.game()),
                Write::Game(game, _) => format!("the unfinished game of {}", game.game()),
                Write::Abandon(..) => "the end of a game that was given up".to_owned(),
                Write::Result(..) => "the records".to_owned(),
                Write::Option(_) => "the options".to_owned(),
            };
            if !things.contains(&thing) {
                things.push(thing);
            }
        }
        things
    }
}
