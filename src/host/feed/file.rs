//! A picture's file, which is read again whenever it is saved.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, ensure};

use super::decode::{self, ByteOrder, FRAME_BYTES};
use super::short_name;
use crate::gfx::Photo;
use crate::host::is_standard_stream;
use crate::screens::device::{Slide, Slot};

pub struct Watched {
    pub slot: Slot,
    pub slide: Slide,
    path: PathBuf,
    raw: Option<ByteOrder>,
    /// As it was before the last reading, so that a save during that is not missed.
    stamp: Option<(SystemTime, u64)>,
}

impl Watched {
    pub fn open(slot: Slot, path: &Path, raw: Option<ByteOrder>) -> Result<Self> {
        let (stamp, photo) = (stamp(path), read(path, raw)?);
        let slide = Slide { name: short_name(path), photo, trouble: None, stream: None };
        Ok(Self { slot, slide, path: path.to_owned(), raw, stamp })
    }

    /// Says whether the slide has changed. A file that cannot be read leaves its last picture.
    pub fn reload(&mut self) -> bool {
        let stamp = stamp(&self.path);
        if std::mem::replace(&mut self.stamp, stamp) == stamp {
            return false;
        }
        match read(&self.path, self.raw) {
            Ok(photo) => (self.slide.photo, self.slide.trouble) = (photo, None),
            Err(cause) => self.slide.trouble = Some(cause.to_string()),
        }
        true
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

fn read(path: &Path, raw: Option<ByteOrder>) -> Result<Photo> {
    match raw {
        Some(order) => last_frame(File::open(path)?, order),
        None if is_standard_stream(path) => decode::png(io::stdin()),
        None => decode::png(File::open(path)?),
    }
}

fn last_frame(mut file: File, order: ByteOrder) -> Result<Photo> {
    let (length, mut frame) = (file.metadata()?.len(), vec![0; FRAME_BYTES]);
    ensure!(
        length > 0 && length % FRAME_BYTES as u64 == 0,
        "it has {length} bytes, and a raw frame has {FRAME_BYTES}"
    );
    file.seek(SeekFrom::End(-(FRAME_BYTES as i64)))?;
    file.read_exact(&mut frame)?;
    Ok(decode::raw(&frame, order))
}
