//! PNG, BMP, JPEG and GIF. Each is judged by the size in its header, before any pixel is decoded.

use std::io::Cursor;

use image::codecs::bmp::BmpDecoder;
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, ImageDecoder, Limits};
use png::Transformations;

use super::{Allowance, Fit, Panel, Still, Unreadable};
use crate::gfx::{Extent, Photo, Rgb565};
use crate::time::Ticks;

/// A PNG is reduced a row at a time. The other kinds are decoded whole, so they have less room.
const LARGEST_WHOLE: Extent = Extent::new(3840, 2160);
/// A GIF's decoder holds three pictures of four bytes a pixel.
const GIF_BYTES_A_PIXEL: u64 = 3 * 4;
/// A GIF's frame that names a shorter time lasts [`USUAL_FRAME`], as it does in browsers.
const SHORTEST_FRAME: Ticks = Ticks::from_ms(20);
const USUAL_FRAME: Ticks = Ticks::from_ms(100);
/// The passes of an interlaced PNG: the first column and row of each, and its steps across and down.
const ADAM7: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];
const ONE_PASS: [[usize; 4]; 1] = [[0, 0, 1, 1]];

#[derive(Debug, Clone, Copy)]
pub enum Kind {
    Png,
    Bmp,
    Jpeg,
    Gif,
}

impl Kind {
    /// By a file's first bytes. An editor may have written only some of them so far.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let kinds: [(Self, &[u8]); 4] = [
            (Self::Png, b"\x89PNG"),
            (Self::Bmp, b"BM"),
            (Self::Jpeg, b"\xff\xd8\xff"),
            (Self::Gif, b"GIF8"),
        ];
        let begins = |signature: &[u8]| bytes.iter().zip(signature).all(|(a, b)| a == b);
        kinds.into_iter().find(|(_, signature)| begins(signature)).map(|(kind, _)| kind)
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Bmp => "BMP",
            Self::Jpeg => "JPEG",
            Self::Gif => "GIF",
        }
    }

    fn damaged<Cause>(self) -> impl Fn(Cause) -> Unreadable {
        move |_| Unreadable::Damaged(self.name())
    }
}

pub(super) fn read(
    kind: Kind,
    bytes: &[u8],
    panel: Option<Panel>,
    allowance: &mut Allowance,
) -> Result<(Panel, Vec<Still>), Unreadable> {
    let source = Cursor::new(bytes);
    let (panel, photo) = match kind {
        Kind::Gif => return animation(source, panel, allowance),
        Kind::Png => by_rows(source, panel)?,
        Kind::Bmp => whole(kind, BmpDecoder::new(source).map_err(kind.damaged())?, panel)?,
        Kind::Jpeg => jpeg(bytes, panel)?,
    };
    allowance.spend(panel)?;
    Ok((panel, vec![photo.into()]))
}

#[cfg(feature = "desktop")]
fn jpeg(bytes: &[u8], panel: Option<Panel>) -> Result<(Panel, Photo), Unreadable> {
    const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The decoder would fill the missing part of a half-written file with grey.
    let last = bytes.windows(2).rfind(|&pair| pair == START_OF_SCAN || pair == END_OF_IMAGE);
    last.filter(|&marker| marker == END_OF_IMAGE).ok_or(Unreadable::Damaged("JPEG"))?;
    let decoder = image::codecs::jpeg::JpegDecoder::new(Cursor::new(bytes));
    whole(Kind::Jpeg, decoder.map_err(Kind::Jpeg.damaged())?, panel)
}

/// The page turns a JPEG into a PNG first, unless it is in an array, too large or damaged.
#[cfg(not(feature = "desktop"))]
fn jpeg(_: &[u8], _: Option<Panel>) -> Result<(Panel, Photo), Unreadable> {
    Err(Unreadable::Refused("the browser cannot read this JPEG".to_owned()))
}

/// One pixel of eight bits a channel, in grey or colour, with or without its opacity.
fn colour(channels: &[u8]) -> Rgb565 {
    match *channels {
        [grey] => Rgb565::from_rgb([grey; 3]),
        [grey, alpha] => Rgb565::on_black([grey, grey, grey, alpha]),
        [red, green, blue] => Rgb565::from_rgb([red, green, blue]),
        [red, green, blue, alpha] => Rgb565::on_black([red, green, blue, alpha]),
        _ => Rgb565::BLACK,
    }
}

/// A header may name a side that no `i32` holds.
fn extent((w, h): (u32, u32)) -> Extent {
    let side = |it: u32| i32::try_from(it).unwrap_or(i32::MAX);
    Extent::new(side(w), side(h))
}

/// Keeps only the pixels that will be shown, so that an enlarged picture takes no more memory.
fn by_rows(source: Cursor<&[u8]>, panel: Option<Panel>) -> Result<(Panel, Photo), Unreadable> {
    let damaged = Kind::Png.damaged();
    let mut decoder = png::Decoder::new(source);
    decoder.set_transformations(Transformations::normalize_to_color8());
    // These are compressed too, so a small file could unpack to any length.
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let size = extent(decoder.read_header_info().map_err(&damaged)?.size());
    let fit = Fit::new(size, panel)?;
    let mut reader = decoder.read_info().map_err(&damaged)?;
    let channels = reader.output_color_type().0.samples();
    let passes: &[_] = if reader.info().interlaced { &ADAM7 } else { &ONE_PASS };
    let shown = fit.shown_size();
    let mut kept = vec![Rgb565::BLACK; shown.bounds().area() as usize];
    for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < size.w as usize) {
        for y in (top as i32..size.h).step_by(down) {
            let row = reader.next_row().map_err(&damaged)?.ok_or(Unreadable::Damaged("PNG"))?;
            let Some(y) = fit.shown_line(y) else { continue };
            let columns = (left as i32..).step_by(across);
            for (x, pixel) in columns.zip(row.data().chunks_exact(channels)) {
                if let Some(x) = fit.shown_line(x) {
                    kept[(y * shown.w + x) as usize] = colour(pixel);
                }
            }
        }
    }
    Ok((fit.panel, fit.centred(|at| kept[(at.y * shown.w + at.x) as usize])))
}

fn fit_whole(kind: Kind, size: Extent, panel: Option<Panel>) -> Result<Fit, Unreadable> {
    let fit = Fit::new(size, panel)?;
    if size.bounds().area() > LARGEST_WHOLE.bounds().area() {
        let (Extent { w, h }, kind) = (LARGEST_WHOLE, kind.name());
        let limit = format!("a {kind} has at most as many pixels as {w}x{h}: save it as a PNG");
        return Err(Unreadable::Refused(limit));
    }
    Ok(fit)
}

fn reduced(pixels: &[u8], channels: usize, size: Extent, fit: Fit) -> Photo {
    fit.photo(|at| colour(&pixels[(at.y * size.w + at.x) as usize * channels..][..channels]))
}

fn whole(
    kind: Kind,
    decoder: impl ImageDecoder,
    panel: Option<Panel>,
) -> Result<(Panel, Photo), Unreadable> {
    let (size, channels) = (extent(decoder.dimensions()), decoder.color_type().bytes_per_pixel());
    let fit = fit_whole(kind, size, panel)?;
    let mut pixels = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut pixels).map_err(kind.damaged())?;
    Ok((fit.panel, reduced(&pixels, channels.into(), size, fit)))
}

fn animation(
    source: Cursor<&[u8]>,
    panel: Option<Panel>,
    allowance: &mut Allowance,
) -> Result<(Panel, Vec<Still>), Unreadable> {
    let damaged = Kind::Gif.damaged();
    let mut decoder = GifDecoder::new(source).map_err(&damaged)?;
    let size = extent(decoder.dimensions());
    let fit = fit_whole(Kind::Gif, size, panel)?;
    // Each frame has a size of its own, which may be larger than the header's.
    let mut limits = Limits::default();
    limits.max_alloc = Some(LARGEST_WHOLE.bounds().area() as u64 * GIF_BYTES_A_PIXEL);
    decoder.set_limits(limits).map_err(&damaged)?;
    let mut frames = Vec::new();
    for frame in decoder.into_frames() {
        allowance.spend(fit.panel)?;
        let frame = frame.map_err(&damaged)?;
        let (ms, parts) = frame.delay().numer_denom_ms();
        let lasts = Some(Ticks::from_ms((ms / parts).into())).filter(|&it| it >= SHORTEST_FRAME);
        let photo = reduced(frame.buffer(), size_of::<image::Rgba<u8>>(), size, fit);
        frames.push(Still { photo, lasts: lasts.unwrap_or(USUAL_FRAME) });
    }
    if frames.is_empty() { Err(Unreadable::Damaged("GIF")) } else { Ok((fit.panel, frames)) }
}
