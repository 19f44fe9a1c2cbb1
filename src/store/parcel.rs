//! A data folder as one zip, which carries it to another device.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::folder::Folder;
use super::format::{Damage, Format, ReadError};
use super::handheld::HandheldRecords;
use super::{counted, history, kiosk, records, replays, saves, settings, text};
use crate::kiosk::{Scores, Usage};
use crate::stored::{Recording, Records};
use crate::words::{Trouble, WordsFile, message};

/// The most bytes that a zip may have, and that its files may have between them. A browser has to
/// hold both in memory. They are room for about 50,000 Expert wins.
const LARGEST_ZIP: usize = 128 << 20;
const LARGEST_CONTENTS: usize = 256 << 20;
const NOT_AN_EXPORT: Damage = Damage::Magic("a zip that Pithead has exported");

type Check = fn(&[u8]) -> Result<(), ReadError>;

/// What travels, and how each is checked: single files, and then subfolders with their files' ending.
const FILES: [(&str, Check); 7] = [
    (settings::FILE, check::<settings::SettingsFile>),
    (records::MAIN_FILE, check::<Records>),
    (records::HANDHELD_FILE, check::<HandheldRecords>),
    (counted::FILE, check::<counted::Counted>),
    (history::FILE, |bytes| history::decode_all(bytes).map(drop)),
    (kiosk::SCORES_FILE, check::<Scores>),
    (kiosk::USAGE_FILE, check::<Usage>),
];
const SUBFOLDERS: [(&str, &str, Check); 3] = [
    (saves::FOLDER, ".replay", check::<Recording>),
    (replays::FOLDER, ".replay", check::<Recording>),
    (WordsFile::FOLDER, WordsFile::ENDING, check::<text::OwnWords>),
];

fn check<T: Format>(bytes: &[u8]) -> Result<(), ReadError> {
    T::read(bytes).map(drop)
}

/// `None` for a file that does not travel.
fn check_for(name: &str) -> Option<Check> {
    let Some((subfolder, file)) = name.split_once('/') else {
        return FILES.iter().find(|&&(listed, _)| listed == name).map(|&(_, check)| check);
    };
    let &(_, ending, check) = SUBFOLDERS.iter().find(|&&(listed, ..)| listed == subfolder)?;
    let is_plain = !file.starts_with('.') && !file.contains(['/', '\\', ':']);
    (is_plain && file.ends_with(ending)).then_some(check)
}

/// Files that have been checked, by their names in a data folder.
#[derive(Default)]
pub struct Parcel(pub BTreeMap<String, Vec<u8>>);

impl Parcel {
    /// A damaged file is reported and left out, since it would have the whole zip refused.
    pub fn of(folder: &mut Folder) -> Result<Self, Trouble> {
        let mut names = Vec::from(FILES.map(|(name, _)| name.to_owned()));
        for (subfolder, ..) in SUBFOLDERS {
            names.extend(folder.list(subfolder).map(|file| format!("{subfolder}/{file}")));
        }
        let mut parcel = Self::default();
        for name in names {
            let Some(check) = check_for(&name) else { continue };
            let bytes = match folder.bytes(&name) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                read => read.map_err(|error| refusal(&name, error))?,
            };
            match check(&bytes) {
                Ok(()) => _ = parcel.0.insert(name, bytes),
                Err(why) => folder.warn(why.trouble(&name, format!("{name} is left out: {why}."))),
            }
        }
        Ok(parcel)
    }

    pub fn to_zip(&self) -> Result<Vec<u8>, ReadError> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in &self.0 {
            zip.start_file(name, SimpleFileOptions::default()).map_err(io::Error::from)?;
            zip.write_all(bytes)?;
        }
        let zip = zip.finish().map_err(io::Error::from)?.into_inner();
        within(LARGEST_CONTENTS, self.0.values().map(|bytes| bytes.len() as u64).sum())?;
        within(LARGEST_ZIP, zip.len() as u64)?;
        Ok(zip)
    }

    /// `zip` may come from anyone. `title` is what the player knows it as.
    pub fn from_zip(title: &str, zip: &[u8]) -> Result<Self, Trouble> {
        let refuse = |damage: Damage| refusal(title, damage);
        within(LARGEST_ZIP, zip.len() as u64).map_err(refuse)?;
        let fault = if zip.starts_with(b"PK") { Damage::CutShort } else { NOT_AN_EXPORT };
        let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|_| refuse(fault))?;
        let (mut parcel, mut total) = (Self::default(), 0_u64);
        for index in 0..archive.len() {
            let file = archive.by_index(index).map_err(|_| refuse(Damage::Contents))?;
            // Some programs on Windows write its own separator.
            let path = file.name().replace('\\', "/");
            if file.is_symlink() || leaves_folder(&path) {
                let detail = format!("{title} names a path outside the data folder: {path:?}");
                return Err(Trouble::in_file(message!("file-leads-outside"), title, detail));
            }
            // Whoever unpacks an export and packs it again gets a folder around its files.
            let inner = path.split_once('/').map_or("", |(_, inner)| inner);
            let known = [&path, inner].into_iter().find_map(|it| Some((it, check_for(it)?)));
            let Some((name, check)) = known else { continue };
            let (size, mut bytes) = (file.size(), Vec::new());
            total = total.saturating_add(size);
            within(LARGEST_CONTENTS, total).map_err(refuse)?;
            let read = file.take(size + 1).read_to_end(&mut bytes);
            if !read.is_ok_and(|length| length as u64 == size) {
                return Err(refuse(Damage::Checksum));
            }
            check(&bytes).map_err(|error| refusal(&format!("{name} in {title}"), error))?;
            parcel.0.insert(name.to_owned(), bytes);
        }
        if parcel.0.is_empty() && !archive.is_empty() {
            return Err(refuse(NOT_AN_EXPORT));
        }
        Ok(parcel)
    }

    pub fn get<T: Format>(&self, name: &str) -> Option<T> {
        T::decode(self.0.get(name)?).ok()
    }

    pub fn names_in<'a>(&'a self, subfolder: &'a str) -> impl Iterator<Item = &'a String> {
        self.0.keys().filter(move |name| name.split_once('/').is_some_and(|it| it.0 == subfolder))
    }
}

/// Stops just past the largest zip that can be imported, however much more there is to read.
#[cfg(feature = "desktop")]
pub fn read_zip(path: &std::path::Path) -> io::Result<Vec<u8>> {
    let mut zip = Vec::new();
    std::fs::File::open(path)?.take(LARGEST_ZIP as u64 + 1).read_to_end(&mut zip)?;
    Ok(zip)
}

fn leaves_folder(path: &str) -> bool {
    let has_drive = path.get(1..2) == Some(":");
    has_drive || path.starts_with('/') || path.split('/').any(|part| part == "..")
}

fn within(limit: usize, length: u64) -> Result<(), Damage> {
    if length > limit as u64 { Err(Damage::TooLong(limit)) } else { Ok(()) }
}

/// Why a file cannot be used.
pub fn refusal(file: &str, error: impl Into<ReadError>) -> Trouble {
    let error = error.into();
    error.trouble(file, format_args!("{file}: {error}"))
}
