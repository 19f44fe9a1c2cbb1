//! `history.dat`: sealed rows, one after another. It is only added to, and it is read from its end,
//! so what is recent costs the same to find however long it has grown.

use std::io::{self, Read, Seek, SeekFrom};

use super::folder::Folder;
use super::format::{Envelope, ReadError};
use super::platform::Source;
use super::replays;
use crate::play::history::Entry;

const FILE: &str = "history.dat";
const ROW: Envelope = Envelope { magic: b"PITHEADH", holds: "a row of Pithead's history" };
/// How much is read at a time, in bytes. No row is nearly as long.
const BLOCK: usize = 32 << 10;

/// The rows, newest first. Each starts with a magic number, so damage spoils only its own.
#[derive(Default)]
pub struct Rows {
    /// With the length of what is still unread.
    file: Option<(Box<dyn Source>, u64)>,
    /// What has been read, up to the start of the row that was given last.
    buffer: Vec<u8>,
    has_damage: bool,
    has_newer: bool,
    failure: Option<io::Error>,
}

/// Gives `read` the rows, and then reports those that it had to go without. `None` if the file
/// could not be read.
pub fn read<T>(folder: &mut Folder, read: impl FnOnce(&mut Rows, &Folder) -> T) -> Option<T> {
    let mut rows = open(folder);
    let found = read(&mut rows, folder);
    if rows.has_damage {
        folder.warn(format!("{FILE} has damaged rows, which are left out."));
    }
    if rows.has_newer {
        folder.warn(format!("{FILE} has rows from a newer Pithead, which are left out."));
    }
    let Some(error) = rows.failure else { return Some(found) };
    folder.unreadable(FILE, &error);
    None
}

pub fn append(folder: &mut Folder, entry: &Entry) -> Option<()> {
    folder.locked(|folder| {
        let row = ROW.seal(entry);
        if exists(folder) {
            return folder.append(FILE, &row);
        }
        let rows = [rows_of_replays(folder), row].concat();
        folder.write_bytes(FILE, &rows)
    })
}

fn open(folder: &mut Folder) -> Rows {
    if !exists(folder) {
        let buffer = rows_of_replays(folder);
        if !buffer.is_empty() {
            // Another copy may have been quicker.
            folder.locked(|folder| (!exists(folder)).then(|| folder.write_bytes(FILE, &buffer)));
        }
        if !exists(folder) {
            return Rows { buffer, ..Rows::default() };
        }
    }
    let opened = folder.open(FILE).and_then(|mut file| Ok((file.seek(SeekFrom::End(0))?, file)));
    match opened {
        Ok((length, file)) => Rows { file: Some((file, length)), ..Rows::default() },
        Err(error) => Rows { failure: Some(error), ..Rows::default() },
    }
}

fn exists(folder: &Folder) -> bool {
    folder.exists(FILE)
}

/// What the history starts with, in a folder that is from the first release or has lost it.
fn rows_of_replays(folder: &mut Folder) -> Vec<u8> {
    replays::entries(folder).iter().flat_map(|entry| ROW.seal(entry)).collect()
}

impl Rows {
    /// Puts the block before the buffer in front of it, and says whether there was one.
    fn read_earlier(&mut self) -> io::Result<bool> {
        let Some((file, unread @ 1..)) = &mut self.file else { return Ok(false) };
        let start = unread.saturating_sub(BLOCK as u64);
        let mut block = vec![0; (*unread - start) as usize];
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut block)?;
        *unread = start;
        block.extend(&self.buffer[..self.buffer.len().min(BLOCK)]);
        self.buffer = block;
        Ok(true)
    }
}

impl Iterator for Rows {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        loop {
            let Some(start) = ROW.find_last(&self.buffer) else {
                match self.read_earlier() {
                    Ok(true) => continue,
                    Ok(false) => self.has_damage |= !self.buffer.is_empty(),
                    Err(error) => self.failure = Some(error),
                }
                return None;
            };
            let row = ROW.open_first(&self.buffer[start..]);
            let length = self.buffer.len() - start;
            self.buffer.truncate(start);
            match row {
                Ok((entry, used)) => {
                    self.has_damage |= used < length;
                    return Some(entry);
                }
                Err(ReadError::Newer(_)) => self.has_newer = true,
                Err(_) => self.has_damage = true,
            }
        }
    }
}
