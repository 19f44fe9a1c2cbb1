//! Pictures in C source, as converters write them.
//!
//! This is no compiler. `tokens` cuts the text up, `scan` picks out the arrays of numbers and
//! whatever looks like a size, and this file decides which size belongs to which array.

#[cfg(test)]
mod fuzz;
mod layout;
mod scan;
#[cfg(test)]
mod tests;
mod tokens;

use std::cmp::Reverse;
use std::rc::Rc;

pub use layout::Pixels;

use crate::gfx::Extent;
use layout::Layout;
use scan::{Declared, Element, Hint, Source};

const MOST_MEGABYTES: usize = 32;
/// In one file, with each frame of an array counted as one.
const MOST_ARRAYS: usize = 2000;
/// No side is longer, so a larger number is something else.
const LONGEST_SIDE: u32 = 8192;
/// `[A][B]` gives rows and columns only up to this many. Beyond it, B is a whole frame.
const LONGEST_ROW: usize = 1024;

/// The sizes to try where a file gives none.
#[derive(Debug, Clone, Copy)]
pub struct Sizes {
    pub given: Option<Extent>,
    pub panel: Extent,
}

pub struct Array {
    pub name: String,
    /// Or why it cannot be shown.
    pub contents: Result<Contents, String>,
}

pub enum Contents {
    Pixels(Pixels),
    /// The bytes of a PNG, a JPEG, a GIF or a BMP, which firmware decodes as it runs.
    File(Vec<u8>),
}

/// Gives the arrays in the file's order, and an array of several frames as one for each.
pub fn read(file: &str, text: &str, sizes: Sizes) -> Result<Vec<Array>, String> {
    if text.len() > MOST_MEGABYTES << 20 {
        return Err(format!("a source file has at most {MOST_MEGABYTES} MB"));
    }
    let source = scan::scan(text)?;
    let mut arrays = Vec::new();
    for declared in &source.arrays {
        let name = declared.name.to_owned();
        match frames(declared, &source, file, sizes) {
            Ok(frames) => {
                let has_several = frames.len() > 1;
                arrays.extend(frames.into_iter().enumerate().map(|(index, frame)| Array {
                    name: if has_several { format!("{name}[{index}]") } else { name.clone() },
                    contents: Ok(frame),
                }))
            }
            Err(cause) => arrays.push(Array { name, contents: Err(cause) }),
        }
        if arrays.len() > MOST_ARRAYS {
            return Err(too_many());
        }
    }
    Ok(arrays)
}

fn too_many() -> String {
    format!("a source file has at most {MOST_ARRAYS} arrays or frames")
}

fn frames(
    array: &Declared,
    source: &Source,
    file: &str,
    sizes: Sizes,
) -> Result<Vec<Contents>, String> {
    let (values, name) = (array.values.as_ref().map_err(String::clone)?, array.name);
    let pixels =
        |size, layout, start| Contents::Pixels(Pixels::new(Rc::clone(values), start, size, layout));
    if array.element == Element::Byte && is_file(values) {
        return Ok(vec![Contents::File(values.iter().map(|&it| it as u8).collect())]);
    }
    let descriptor = source.descriptors.iter().find(|it| it.data == name);
    if let Some(descriptor) = descriptor.filter(|_| array.element == Element::Byte) {
        let (size, layout) = Layout::of_lvgl(descriptor, values.len())
            .map_err(|cause| format!("`{name}`, in line {}, {cause}", array.line))?;
        return Ok(vec![pixels(size, layout, 0)]);
    }
    let (count, groups) = (values.len(), array.groups);
    let grouped = (groups > 1 && count % groups == 0).then(|| count / groups);
    let stated = stated_sizes(array, &source.hints, file);
    let as_rows = grouped.filter(|&row| row.max(groups) <= LONGEST_ROW);
    let as_rows = as_rows.map(|row| Extent::new(row as i32, groups as i32));
    for size in stated.iter().copied().chain(sizes.given).chain(as_rows).chain([sizes.panel]) {
        for length in [count].into_iter().chain(grouped) {
            if let Some(layout) = Layout::of_count(array, size, length) {
                let starts = (0..count).step_by(length).take(MOST_ARRAYS + 1);
                return Ok(starts.map(|start| pixels(size, layout, start)).collect());
            }
        }
    }
    let unit = if array.element == Element::Byte { "bytes" } else { "pixels" };
    let Extent { w, h } = sizes.given.or(stated.first().copied()).unwrap_or(sizes.panel);
    Err(format!(
        "`{name}`, in line {}, has {count} {unit}, which do not make {w}x{h}: give its size with --size WxH",
        array.line
    ))
}

/// Pixels can begin like a file, so this asks for more than a file's own reader does.
fn is_file(values: &[u32]) -> bool {
    let start: Vec<u8> = values.iter().take(8).map(|&it| it as u8).collect();
    let length = (values.len() as u32).to_le_bytes();
    let bmp = [&b"BM"[..], &length].concat();
    let is_jpeg =
        start.starts_with(b"\xff\xd8\xff") && values.windows(2).any(|it| it == [0xff, 0xd9]);
    let signatures: [&[u8]; 4] = [b"\x89PNG\r\n\x1a\n", b"GIF87a", b"GIF89a", &bmp];
    is_jpeg || signatures.iter().any(|signature| start.starts_with(signature))
}

/// The likeliest first: those that bear the array's name, one in the name itself, those before the
/// array from the nearest on, those after it, and one in the file's name.
fn stated_sizes(array: &Declared, hints: &[Hint], file: &str) -> Vec<Extent> {
    let name = plain(array.name);
    let (mut namesakes, mut others): (Vec<&Hint>, Vec<&Hint>) =
        hints.iter().partition(|hint| !hint.stem.is_empty() && name.contains(&hint.stem));
    // For the array `icon2`, `ICON2_WIDTH` says more than `ICON_WIDTH`.
    namesakes.sort_by_key(|hint| Reverse(hint.stem.len()));
    others.sort_by_key(|hint| (hint.line > array.line, hint.line.abs_diff(array.line)));
    let sizes = |hints: Vec<&Hint>| Vec::from_iter(hints.into_iter().map(|hint| hint.size));
    [sizes(namesakes), sizes_in(array.name).collect(), sizes(others), sizes_in(file).collect()]
        .concat()
}

/// A name without what differs between `LOGO_WIDTH` and `logoWidth`.
fn plain(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
}

fn size_of_sides(w: u32, h: u32) -> Option<Extent> {
    let is_side = |side| (1..=LONGEST_SIDE).contains(&side);
    (is_side(w) && is_side(h)).then(|| Extent::new(w as i32, h as i32))
}

/// Each `240x135` or `240 x 135` in a comment or a name.
pub fn sizes_in(text: &str) -> impl Iterator<Item = Extent> {
    let is_other = |letter: char| !letter.is_ascii_digit();
    text.match_indices(['x', 'X', '×']).filter_map(move |(at, cross)| {
        let w = text[..at].trim_end_matches(' ').rsplit(is_other).next()?;
        let h = text[at + cross.len()..].trim_start_matches(' ').split(is_other).next()?;
        size_of_sides(w.parse().ok()?, h.parse().ok()?)
    })
}
