//! Files and folders of pictures, which are read again whenever they are saved.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, bail, ensure};
use walkdir::{DirEntry, WalkDir};

use super::mail::Mailbox;
use super::short_name;
use crate::host::{is_standard_stream, warn};
use crate::preview::{self, ByteOrder, MOST_FILE_MEGABYTES, Options, Slide, Unreadable};

/// The end of the name of a picture that `device diff` has made. No folder is read for those.
pub const DIFFERENCE_ENDING: &str = ".diff.png";
const MOST_IN_A_FOLDER: usize = 10_000;
const MOST_FOLDER_MEGABYTES: usize = 256;

#[derive(Default)]
pub struct Files {
    options: Options,
    sources: Vec<Source>,
    capture: Option<Watched>,
}

enum Source {
    File(Watched),
    Folder { path: PathBuf, files: Vec<Watched> },
}

struct Watched {
    path: PathBuf,
    name: String,
    /// As it was before the last reading, so that a save during that is not missed.
    stamp: Option<Stamp>,
    slides: Vec<Slide>,
}

impl Files {
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn is_empty(&self) -> bool {
        self.sources.is_empty() && self.capture.is_none()
    }

    /// Adds a file or a folder, and gives the place of its first page.
    pub fn add(&mut self, path: &Path) -> Result<usize> {
        let place = self.sources.iter().flat_map(Source::slides).count();
        self.sources.push(match path.is_dir() {
            true => Source::open_folder(path, &self.options)?,
            false => Source::File(Watched::open(path, &self.options)?),
        });
        Ok(place)
    }

    /// The pages that come later go on its panel, so that they can be compared.
    pub fn set_capture(&mut self, path: &Path) -> Result<()> {
        ensure!(!path.is_dir(), "it is a folder: `pithead device diff` compares two of those");
        let capture = Watched::open(path, &self.capture_options())?;
        self.options.panel = capture.slides.first().map(|slide| slide.panel);
        self.capture = Some(capture);
        Ok(())
    }

    /// `--raw` is about the pages alone.
    fn capture_options(&self) -> Options {
        Options { raw: None, ..self.options }
    }

    pub fn post(&self, mailbox: &Mailbox) {
        self.post_pages(mailbox);
        self.post_capture(mailbox);
    }

    fn post_pages(&self, mailbox: &Mailbox) {
        if !self.sources.is_empty() {
            mailbox.post_files(self.sources.iter().flat_map(Source::slides).cloned().collect());
        }
    }

    fn post_capture(&self, mailbox: &Mailbox) {
        if let Some(slide) = self.capture.as_ref().and_then(|capture| capture.slides.first()) {
            mailbox.post_capture(slide.clone());
        }
    }

    /// Reads and posts whatever has changed.
    pub fn look(&mut self, mailbox: &Mailbox) {
        let (options, capture_options) = (self.options, self.capture_options());
        let changes = self.sources.iter_mut().map(|source| source.look(&options));
        if changes.filter(|&has_changed| has_changed).count() > 0 {
            self.post_pages(mailbox);
        }
        if self.capture.as_mut().is_some_and(|it| it.look(&capture_options, Watched::read)) {
            self.post_capture(mailbox);
        }
    }
}

impl Source {
    /// A file that cannot be read is a page that says why, so one does not hide all the others.
    fn open_folder(path: &Path, options: &Options) -> Result<Self> {
        let (mut files, mut bytes) = (Vec::new(), 0);
        for inner in pictures_in(path, options)? {
            let mut file = Watched::in_folder(path, &inner);
            file.look(options, Watched::read_in_folder);
            let length = |it: &Slide| it.frames.len() * ByteOrder::bytes_in(it.panel.size);
            bytes += file.slides.iter().map(length).sum::<usize>();
            let most = MOST_FOLDER_MEGABYTES;
            ensure!(bytes <= most << 20, "a folder's pictures come to at most {most} MB of RGB565");
            files.push(file);
        }
        let folder = Self::Folder { path: path.to_owned(), files };
        let trouble = |it: &Slide| Some(format!("{}: {}", it.name, it.trouble.as_ref()?));
        let mut troubles = Vec::from_iter(folder.slides().filter_map(trouble)).into_iter();
        if bytes == 0 {
            bail!(troubles.next().unwrap_or("the folder holds no picture".to_owned()));
        }
        troubles.for_each(warn);
        Ok(folder)
    }

    fn slides(&self) -> impl Iterator<Item = &Slide> {
        let files = match self {
            Self::File(file) => std::slice::from_ref(file),
            Self::Folder { files, .. } => files,
        };
        files.iter().flat_map(|file| &file.slides)
    }

    /// Says whether anything has changed. A folder that is gone or empty keeps its last pictures.
    fn look(&mut self, options: &Options) -> bool {
        let (folder, files) = match self {
            Self::File(file) => return file.look(options, Watched::read),
            Self::Folder { path, files } => (path, files),
        };
        let mut has_changed = false;
        if let Some(listed) = pictures_in(folder, options).ok().filter(|it| !it.is_empty()) {
            let mut old: BTreeMap<_, _> = files.drain(..).map(|it| (it.path.clone(), it)).collect();
            files.extend(listed.iter().map(|inner| {
                old.remove(&folder.join(inner)).unwrap_or_else(|| Watched::in_folder(folder, inner))
            }));
            has_changed = !old.is_empty();
        }
        for file in files {
            has_changed |= file.look(options, Watched::read_in_folder);
        }
        has_changed
    }
}

impl Watched {
    fn open(path: &Path, options: &Options) -> Result<Self> {
        let (path, name) = (path.to_owned(), short_name(path));
        let mut file = Self { path, name, stamp: None, slides: Vec::new() };
        file.read(options).map(|()| file)
    }

    /// It has yet to be read.
    fn in_folder(folder: &Path, inner: &Path) -> Self {
        let name = inner.display().to_string();
        Self { path: folder.join(inner), name, stamp: None, slides: Vec::new() }
    }

    fn read(&mut self, options: &Options) -> Result<()> {
        self.stamp = stamp(&self.path);
        self.slides = read_as(&self.name, &self.path, options)?;
        Ok(())
    }

    /// A folder may hold source files that are no pictures.
    fn read_in_folder(&mut self, options: &Options) -> Result<()> {
        match self.read(options) {
            Err(cause) if cause.downcast_ref() == Some(&Unreadable::NoArray) => self.slides.clear(),
            other => other?,
        }
        Ok(())
    }

    /// Says whether it has changed. A file that cannot be read leaves its last pictures.
    fn look(&mut self, options: &Options, read: fn(&mut Self, &Options) -> Result<()>) -> bool {
        if stamp(&self.path) == self.stamp {
            return false;
        }
        if let Err(cause) = read(self, options) {
            if self.slides.is_empty() {
                self.slides
                    .push(Slide::blank(self.name.clone(), options.panel.unwrap_or_default()));
            }
            self.slides.iter_mut().for_each(|slide| slide.trouble = Some(cause.to_string()));
        }
        true
    }
}

/// When a file was saved, and its length.
pub type Stamp = (SystemTime, u64);

/// Only an ordinary file has one, so a pipe is never read a second time.
pub fn stamp(path: &Path) -> Option<Stamp> {
    let metadata =
        fs::metadata(path).ok().filter(|it| it.is_file() && !is_standard_stream(path))?;
    Some((metadata.modified().ok()?, metadata.len()))
}

pub fn read(path: &Path, options: &Options) -> Result<Vec<Slide>> {
    read_as(&short_name(path), path, options)
}

fn read_as(name: &str, path: &Path, options: &Options) -> Result<Vec<Slide>> {
    let most = (MOST_FILE_MEGABYTES << 20) as u64;
    let source: Box<dyn Read> = if is_standard_stream(path) {
        Box::new(io::stdin())
    } else {
        let mut file = File::open(path)?;
        let (length, frame) = (file.metadata()?.len(), ByteOrder::bytes_in(options.usual_size()));
        if length > most {
            // A recording may be of any length, since only its last frame is shown.
            if options.raw.is_none() || length % frame as u64 != 0 {
                bail!(Unreadable::too_long());
            }
            file.seek(SeekFrom::End(-(frame as i64)))?;
        }
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(most + 1).read_to_end(&mut bytes)?;
    Ok(preview::read(name, &bytes, options)?)
}

/// The files in a folder and below it that are named like pictures, as paths from that folder.
pub fn pictures_in(folder: &Path, options: &Options) -> Result<Vec<PathBuf>> {
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let is_hidden = |entry: &DirEntry| entry.depth() > 0 && name(entry).starts_with('.');
    let mut pictures = Vec::new();
    for entry in WalkDir::new(folder).into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry?;
        let is_picture = options.takes(entry.path()) && !name(&entry).ends_with(DIFFERENCE_ENDING);
        if is_picture && entry.path().is_file() {
            let most = MOST_IN_A_FOLDER;
            ensure!(pictures.len() < most, "a folder holds at most {most} pictures");
            pictures.push(entry.path().strip_prefix(folder)?.to_owned());
        }
    }
    pictures.sort_by_cached_key(|path| (in_counting_order(path), path.clone()));
    Ok(pictures)
}

/// A key by which `frame2` comes before `frame10`.
fn in_counting_order(path: &Path) -> Vec<(usize, Vec<u8>)> {
    let name = path.as_os_str().as_encoded_bytes().to_ascii_lowercase();
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec()))
        .collect()
}
