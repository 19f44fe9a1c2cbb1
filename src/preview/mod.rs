//! A developer's own pictures: from the bytes of a file to what a device's panel would show.
//!
//! Nothing here opens a file, so a window, a browser and `device diff` all see the same pixels.

mod array;
mod difference;
mod panel;
mod raster;
mod sprite;
mod swap;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

pub use difference::Difference;
pub use panel::{Fit, Panel, parse_size};
pub use sprite::ByteOrder;
pub use swap::{Swap, Swaps};

use crate::gfx::{Extent, Photo};
use crate::time::Ticks;
use array::{Array, Contents};

pub const MOST_FILE_MEGABYTES: usize = 128;
/// In all the frames and arrays of one file, once they have their panel's size. That is 64 MB.
const MOST_PIXELS: usize = 32 << 20;
const PICTURE_ENDINGS: [&str; 5] = ["png", "bmp", "jpg", "jpeg", "gif"];
const SOURCE_ENDINGS: [&str; 6] = ["h", "hpp", "c", "cpp", "ino", "xbm"];
const SPRITE_ENDING: &str = "rgb565";
/// These may hold anything, so they are sprites only under `--raw`.
const RAW_ENDINGS: [&str; 3] = [SPRITE_ENDING, "raw", "bin"];

/// What the user has said about the files.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Options {
    /// Without one, each picture chooses its own.
    pub panel: Option<Panel>,
    /// The size of a sprite or an array that gives none.
    pub size: Option<Extent>,
    /// Every file is a sprite in this byte order.
    pub raw: Option<ByteOrder>,
}

impl Options {
    /// The size that pixels are taken to have if nothing else tells.
    pub fn usual_size(&self) -> Extent {
        self.size.unwrap_or(self.panel.unwrap_or_default().size)
    }

    /// Whether a file of this name, in a folder or dropped on a window, is meant for the viewer.
    pub fn takes(&self, name: &Path) -> bool {
        let kinds = [&PICTURE_ENDINGS[..], &SOURCE_ENDINGS, &[SPRITE_ENDING]].concat();
        ends_in(name, if self.raw.is_some() { &RAW_ENDINGS } else { &kinds })
    }
}

fn ends_in(name: &Path, endings: &[&str]) -> bool {
    let is_listed = |ending: &OsStr| endings.iter().any(|it| ending.eq_ignore_ascii_case(it));
    name.extension().is_some_and(is_listed)
}

/// The latest from a file, from one array in it, or from a stream.
#[derive(Debug, Clone, PartialEq)]
pub struct Slide {
    pub name: String,
    pub panel: Panel,
    /// Several make an animation, and there is none until a picture has come.
    pub frames: Arc<[Still]>,
    /// Why `frames` are not the latest.
    pub trouble: Option<String>,
    pub stream: Option<Stream>,
}

impl Slide {
    pub fn blank(name: String, panel: Panel) -> Self {
        Self { name, panel, frames: Arc::new([]), trouble: None, stream: None }
    }

    /// The frame that shows this long after the start, and how much longer if another follows it.
    pub fn frame_at(&self, time: Ticks) -> Option<(&Photo, Option<Ticks>)> {
        let round: u64 = self.frames.iter().map(|frame| frame.lasts.0).sum();
        let mut into = Ticks(time.0 % round.max(1));
        for Still { photo, lasts } in self.frames.iter() {
            if self.frames.len() == 1 || into < *lasts {
                return Some((photo, (self.frames.len() > 1).then(|| *lasts - into)));
            }
            into = into - *lasts;
        }
        None
    }
}

/// One frame. It has its panel's size, but is still in RGB565 even if the panel has fewer colours.
#[derive(Debug, Clone, PartialEq)]
pub struct Still {
    pub photo: Photo,
    pub lasts: Ticks,
}

impl From<Photo> for Still {
    fn from(photo: Photo) -> Self {
        Self { photo, lasts: Ticks::ZERO }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stream {
    pub frames: u64,
    /// Those that the next one overtook.
    pub dropped: u64,
    pub has_ended: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is not a PNG, a BMP, a JPEG, a GIF or a C array; for a sprite, give --raw")]
    OtherKind,
    #[error("it holds no array of numbers")]
    NoArray,
    #[error("it is not a whole {0}")]
    Damaged(&'static str),
    /// Its size does not suit the panel.
    #[error("{0}")]
    Misfit(String),
    #[error("{0}")]
    Refused(String),
}

impl Unreadable {
    pub fn too_long() -> Self {
        Self::Refused(format!("a picture's file has at most {MOST_FILE_MEGABYTES} MB"))
    }
}

/// What is left of the pixels that one file may come to.
struct Allowance(usize);

impl Allowance {
    fn spend(&mut self, panel: Panel) -> Result<(), Unreadable> {
        let area = panel.size.bounds().area() as usize;
        let too_many = || {
            format!("a file holds at most {} pictures of {}", MOST_PIXELS / area, panel.pixels())
        };
        self.0 = self.0.checked_sub(area).ok_or_else(|| Unreadable::Refused(too_many()))?;
        Ok(())
    }
}

/// Gives at least one slide, and the first has a picture. Only a source file gives more: one for
/// each array, with those that cannot be shown at the end.
pub fn read(name: &str, bytes: &[u8], options: &Options) -> Result<Vec<Slide>, Unreadable> {
    if bytes.len() > MOST_FILE_MEGABYTES << 20 {
        return Err(Unreadable::too_long());
    }
    let (path, mut allowance) = (Path::new(name), Allowance(MOST_PIXELS));
    let is_source = ends_in(path, &SOURCE_ENDINGS);
    let by_ending = ends_in(path, &[SPRITE_ENDING]).then_some(ByteOrder::Big);
    let (panel, frames) = if let Some(order) = options.raw.or(by_ending) {
        sprite::read(name, bytes, order, options)?
    } else if bytes.is_empty() && !is_source {
        return Err(Unreadable::Refused("it is empty".to_owned()));
    } else if let Some(kind) = raster::Kind::of(bytes).filter(|_| !is_source) {
        raster::read(kind, bytes, options.panel, &mut allowance)?
    } else {
        return read_source(name, bytes, options, &mut allowance).map_err(|cause| match cause {
            Unreadable::NoArray if !is_source => Unreadable::OtherKind,
            cause => cause,
        });
    };
    Ok(vec![Slide { frames: frames.into(), ..Slide::blank(name.to_owned(), panel) }])
}

fn read_source(
    file: &str,
    bytes: &[u8],
    options: &Options,
    allowance: &mut Allowance,
) -> Result<Vec<Slide>, Unreadable> {
    let usual_panel = options.panel.unwrap_or_default();
    let sizes = array::Sizes { given: options.size, panel: usual_panel.size };
    let arrays = array::read(file, &text(bytes), sizes).map_err(Unreadable::Refused)?;
    let has_several = arrays.len() > 1;
    let (mut slides, mut refused) = (Vec::new(), Vec::new());
    for Array { name, contents } in arrays {
        let name = if has_several { format!("{file}: {name}") } else { file.to_owned() };
        let contents = contents.map_err(Unreadable::Refused);
        match contents.and_then(|contents| on_panel(contents, options.panel, allowance)) {
            Ok((panel, frames)) => {
                slides.push(Slide { frames: frames.into(), ..Slide::blank(name, panel) })
            }
            Err(cause) => refused.push((name, cause)),
        }
    }
    if slides.is_empty() {
        return Err(refused.into_iter().next().map_or(Unreadable::NoArray, |(_, cause)| cause));
    }
    slides.extend(refused.into_iter().map(|(name, cause)| Slide {
        trouble: Some(cause.to_string()),
        ..Slide::blank(name, usual_panel)
    }));
    Ok(slides)
}

fn on_panel(
    contents: Contents,
    panel: Option<Panel>,
    allowance: &mut Allowance,
) -> Result<(Panel, Vec<Still>), Unreadable> {
    match contents {
        Contents::File(bytes) => {
            let kind = raster::Kind::of(&bytes).ok_or(Unreadable::OtherKind)?;
            raster::read(kind, &bytes, panel, allowance)
        }
        Contents::Pixels(pixels) => {
            let fit = Fit::new(pixels.size(), panel)?;
            allowance.spend(fit.panel)?;
            Ok((fit.panel, vec![fit.photo(|at| pixels.at(at)).into()]))
        }
    }
}

/// UTF-8, unless a byte-order mark says UTF-16.
#[cfg(feature = "desktop")]
fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The browser's build has no room for the tables of other encodings.
#[cfg(not(feature = "desktop"))]
fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}
