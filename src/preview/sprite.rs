//! Pixels of RGB565 with nothing around them, a row at a time from the top left.

use super::array::sizes_in;
use super::{Fit, Options, Panel, Still, Unreadable};
use crate::choice::choice;
use crate::gfx::{Extent, Photo, Rgb565};

choice! {
    /// Which of a pixel's two bytes comes first.
    pub enum ByteOrder {
        Big = "big",
        Little = "little",
    }
}

impl ByteOrder {
    pub const NATIVE: Self = if cfg!(target_endian = "big") { Self::Big } else { Self::Little };

    /// The length of a picture of this size, in either order.
    pub const fn bytes_in(size: Extent) -> usize {
        size.w as usize * size.h as usize * size_of::<u16>()
    }

    /// `bytes` are those of a picture of this `size`, which `fit` was made for.
    pub fn photo(self, bytes: &[u8], size: Extent, fit: Fit) -> Photo {
        let (pixels, _) = bytes.as_chunks();
        let bits = match self {
            Self::Big => u16::from_be_bytes,
            Self::Little => u16::from_le_bytes,
        };
        fit.photo(|at| Rgb565(bits(pixels[(at.y * size.w + at.x) as usize])))
    }
}

/// A file of several frames is a recording, and its last frame is the latest.
pub(super) fn read(
    name: &str,
    bytes: &[u8],
    order: ByteOrder,
    options: &Options,
) -> Result<(Panel, Vec<Still>), Unreadable> {
    let named = sizes_in(name).find(|&size| ByteOrder::bytes_in(size) == bytes.len());
    let size = named.filter(|_| options.size.is_none()).unwrap_or(options.usual_size());
    let (length, frame) = (bytes.len(), ByteOrder::bytes_in(size));
    if length == 0 || length % frame != 0 {
        return Err(Unreadable::Refused(format!(
            "it has {length} bytes, and a raw frame has {frame} at {}x{}: give its size with --size WxH",
            size.w, size.h
        )));
    }
    let fit = Fit::new(size, options.panel)?;
    Ok((fit.panel, vec![order.photo(&bytes[length - frame..], size, fit).into()]))
}
