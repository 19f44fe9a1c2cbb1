//! `history.dat`: sealed rows, one after another. It is only added to, and it is read from its end,
//! so what is recent costs the same to find however long it has grown.

use std::io::{self, Read, Seek, SeekFrom};

use super::folder::Folder;
use super::format::{Envelope, ReadError, from_bytes};
use super::platform::Source;
use super::{format2, replays};
use crate::history::Entry;
use crate::words::{Trouble, message};

pub const FILE: &str = "history.dat";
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
    // Windows cannot replace a file that is open.
    rows.file = None;
    if rows.has_damage && folder.locked(repair).is_none() {
        let detail = format!("{FILE} has damaged rows, which are left out.");
        folder.warn(Trouble::in_file(message!("file-damaged"), FILE, detail));
    }
    if rows.has_newer {
        let detail = format!("{FILE} has rows from a newer Pithead, which are left out.");
        folder.warn(Trouble::in_file(message!("file-newer"), FILE, detail));
    }
    let Some(error) = rows.failure else { return Some(found) };
    folder.unreadable(FILE, &error);
    None
}

pub fn append(folder: &mut Folder, entry: &Entry) -> Option<()> {
    folder.locked(|folder| {
        let row = ROW.seal(entry);
        if is_lost(folder) { rebuild(folder, &row) } else { folder.append(FILE, &row) }
    })
}

fn open(folder: &mut Folder) -> Rows {
    if is_lost(folder) {
        let buffer = rows_of_replays(folder).concat();
        // Another copy may have been quicker.
        let write =
            |folder: &mut Folder| if is_lost(folder) { rebuild(folder, &[]) } else { Some(()) };
        if buffer.is_empty() || folder.locked(write).is_none() {
            return Rows { buffer, ..Rows::default() };
        }
    }
    match open_at_end(folder) {
        Ok(file) => Rows { file: Some(file), ..Rows::default() },
        Err(error) => Rows { failure: Some(error), ..Rows::default() },
    }
}

fn open_at_end(folder: &Folder) -> io::Result<(Box<dyn Source>, u64)> {
    let mut file = folder.open(FILE)?;
    let length = file.seek(SeekFrom::End(0))?;
    Ok((file, length))
}

fn is_lost(folder: &Folder) -> bool {
    !folder.exists(FILE) || matches!(open_at_end(folder), Ok((_, 0)))
}

/// Starts the file with a row for each replay, and then `more`.
fn rebuild(folder: &mut Folder, more: &[u8]) -> Option<()> {
    let rows = rows_of_replays(folder);
    folder.write_bytes(FILE, &[&rows.concat(), more].concat())?;
    if !rows.is_empty() {
        let detail = format!(
            "{FILE} was missing or empty, and has been rebuilt from the replays. \
             Those games are left out of the share won."
        );
        folder.warn(Trouble::new(message!("history-rebuilt"), detail));
    }
    Some(())
}

fn rows_of_replays(folder: &mut Folder) -> Vec<Vec<u8>> {
    replays::entries(folder).iter().map(|entry| ROW.seal(entry)).collect()
}

/// Keeps a copy of the damaged file, and goes on from its good rows. The folder is locked, so a
/// row that another copy was still writing is whole by now.
fn repair(folder: &mut Folder) -> Option<()> {
    let bytes = folder.bytes(FILE).ok()?;
    let (mut unread, mut good) = (&bytes[..], Vec::new());
    while let Some(start) = ROW.find_last(unread) {
        let row = &unread[start..];
        good.extend(match decode(row) {
            Ok((_, length)) => Some(&row[..length]),
            Err(ReadError::Newer(_)) => Some(row),
            Err(_) => None,
        });
        unread = &unread[..start];
    }
    good.reverse();
    let good = good.concat();
    if good != bytes {
        let aside = folder.name_for_damaged(FILE);
        folder.write_bytes(&aside, &bytes)?;
        if folder.write_bytes(FILE, &good).is_none() {
            folder.remove(&[aside]);
            return None;
        }
        let detail =
            format!("{FILE} had damaged rows. It goes on without them, and is kept as {aside}.");
        folder.kept_as(FILE, &aside, &detail);
    }
    Some(())
}

/// Every row, oldest first, or else what is wrong with one of them.
pub fn decode_all(mut bytes: &[u8]) -> Result<Vec<Entry>, ReadError> {
    let mut rows = Vec::new();
    while !bytes.is_empty() {
        let (row, length) = decode(bytes)?;
        rows.push(row);
        bytes = &bytes[length..];
    }
    Ok(rows)
}

pub fn encode_all(rows: &[Entry]) -> Vec<u8> {
    rows.iter().flat_map(|row| ROW.seal(row)).collect()
}

/// The row that `bytes` start with, and its length.
fn decode(bytes: &[u8]) -> Result<(Entry, usize), ReadError> {
    let (version, body, rest) = ROW.split(bytes)?;
    let entry = if version == 2 { format2::row(body)? } else { from_bytes(body)? };
    Ok((entry, bytes.len() - rest.len()))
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
            let row = decode(&self.buffer[start..]);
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
