//! Saving and ending games, so that no kill, full disk or second copy loses one or counts it twice.
//!
//! A game ends in steps. Its finished state replaces its save. Then it gets its row, its replay and
//! its place in the records, each only if it lacks them. The save goes last. So whoever finds a
//! finished save can simply end that game again.

use jiff::Timestamp;

use super::folder::Folder;
use super::{archive, counted, records, replays, saves};
use crate::cabinet::StoreReply;
use crate::stored::{Ending, GameId, Header, Recording};

/// Stores this state of a game, unless the folder has a newer one. The folder is locked.
pub fn save(
    folder: &mut Folder,
    game: &Recording,
    now: Timestamp,
    replies: &mut Vec<StoreReply>,
) -> Option<()> {
    let (header, play) = (game.header(), game.replayed()?);
    let stored = saves::find(folder, header.id);
    if let Some(newer) = newer_state(folder, game, stored.as_ref()) {
        replies.push(StoreReply::Superseded(header.id, newer));
        // Another copy has given the game up, but this one is still playing it.
        let Some(mut revived) = stored.filter(|it| it.header().given_up && !header.given_up) else {
            return Some(());
        };
        revived.header_mut().given_up = false;
        return saves::write(folder, &revived);
    }
    if !play.has_moved() {
        saves::remove(folder, header.id);
        return Some(());
    }
    if stored.as_ref() != Some(game) {
        saves::write(folder, game)?;
    }
    if play.is_over() {
        return end(folder, game, now, replies);
    }
    // A screen keeps one unfinished guest.
    let is_earlier_guest = |other: &&Recording| {
        let Header { guest, game: screen, id, .. } = other.header();
        guest && screen == header.game && id != header.id && !other.is_over()
    };
    let others = if header.guest { saves::read(folder) } else { Vec::new() };
    others.iter().filter(is_earlier_guest).try_for_each(|other| end(folder, other, now, replies))
}

/// Ends a game that was saved as given up, unless a copy has saved it again. The folder is locked.
pub fn abandon(folder: &mut Folder, id: GameId, now: Timestamp) -> Option<()> {
    let given_up = saves::find(folder, id).filter(|game| game.header().given_up);
    given_up.map_or(Some(()), |game| end(folder, &game, now, &mut Vec::new()))
}

/// The steps do not wait for each other, so one file that cannot be written holds up no other.
fn end(
    folder: &mut Folder,
    game: &Recording,
    now: Timestamp,
    replies: &mut Vec<StoreReply>,
) -> Option<()> {
    let (id, play, before) = (game.header().id, game.replayed()?, records::read(folder));
    let (result, is_over) = (play.result(), play.is_over());
    let is_record = result.is_some_and(|result| before.is_best(result));
    if is_over && !counted::includes(folder, &before, id) {
        replies.push(StoreReply::RecordsBefore(id, before));
    }
    let listed = archive::add(folder, game, is_record, now);
    let counted = result.map_or(Some(()), |result| counted::count(folder, id, result, !is_over));
    listed.and(counted).map(|()| saves::remove(folder, id))
}

/// What another copy has made of a game, if that is newer than `game`. It is `Some(None)` for a
/// game that has ended, and whose replay is gone.
pub fn newer_state(
    folder: &mut Folder,
    game: &Recording,
    stored: Option<&Recording>,
) -> Option<Option<Recording>> {
    match stored {
        Some(stored) if stored.is_over() => (stored != game).then(|| Some(stored.clone())),
        Some(stored) if stored.supersedes(game) => Some(Some(stored.clone())),
        _ => ending_of(folder, game.header().id),
    }
}

/// The replay of a game that the history lists as finished.
fn ending_of(folder: &mut Folder, id: GameId) -> Option<Option<Recording>> {
    let row = archive::row_of(folder, id)?.filter(|row| row.ending != Ending::Abandoned)?;
    Some(row.replay.and_then(|name| replays::read(folder, &name)))
}

/// The saves, oldest first, finished ones too. One that has outlived its game is dropped.
pub fn saved(folder: &mut Folder) -> Vec<Recording> {
    let mut games = saves::read(folder);
    games.retain(|game| {
        let id = game.header().id;
        let has_outlived = !game.is_over() && ending_of(folder, id).is_some();
        if has_outlived {
            // Another copy may be half way through ending it.
            folder.locked(|folder| {
                saves::find(folder, id)
                    .filter(|it| !it.is_over())
                    .map(|_| saves::remove(folder, id))
            });
        }
        !has_outlived
    });
    games
}
