//! Seeded properties of the array reader. `PROPTEST_CASES=1000000` makes a long run of them.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::tests::{Picture, SIZES, pictures};

/// What means something to the reader, and what is at the edge of that.
#[rustfmt::skip]
const FRAGMENTS: [&str; 48] = [
    "{", "}", "[", "]", "[]", ";", ",", "=", ".", "\n", "\r", "\\", "\"", "'", "/*", "*/", "//", "#",
    "0", "1", "2", "0x", "0xffff", "8192", "4294967295", "4294967296", "x", "×", "1x1", "\u{feff}",
    "char ", "short ", "long ", "art", "_bits", "#define art_width ", "#define art_height ",
    "#if LV_COLOR_DEPTH == 8\n", "#endif\n", ".w = ", ".h = ", ".stride = ", ".data = art",
    ".cf = LV_COLOR_FORMAT_RGB565A8,", ".cf = LV_COLOR_FORMAT_ARGB8888,",
    ".cf = LV_IMG_CF_TRUE_COLOR_ALPHA,", "0xff,0xd8,0xff,", "0xff,0xd9,",
];

fn picture() -> impl Strategy<Value = Picture> {
    (1..7, 1..7).prop_flat_map(|(w, h): (i32, i32)| {
        (Just(w), Just(h), prop::collection::vec(any::<u16>(), (w * h) as usize))
    })
}

/// A picture, and a file that some converter might have made of it.
fn source() -> impl Strategy<Value = (Picture, String)> {
    let gap = select(&[",", ", ", ",\n\t", " ,\r\n", ", // 0x0010 (16)\n", ", /* }; */ "][..]);
    (picture(), 0..6, 0..4, gap).prop_map(|(picture, form, base, gap)| {
        let (w, h, pixels) = &picture;
        let number = |it: u16| match base {
            0 => format!("{it}"),
            1 => format!("{it:#06x}"),
            2 => format!("0X{it:X}U"),
            _ => format!("{it:#b}"),
        };
        let list = |all: &[u16]| Vec::from_iter(all.iter().map(|&it| number(it))).join(gap);
        let bytes = |order: fn(u16) -> [u8; 2]| {
            list(&Vec::from_iter(pixels.iter().flat_map(|&it| order(it)).map(u16::from)))
        };
        let words = list(pixels);
        let text = match form {
            0 => format!("// 'art', {w}x{h}px\nconst uint16_t art[] PROGMEM = {{{words}}};"),
            1 => format!("#define ART_W {w}\n#define ART_H {h}\nshort art[] = {{{words}{gap}}};"),
            2 => format!("uint16_t art[] = {{{words}}};\nint art_height = {h}, art_width = {w};"),
            3 => format!("/* {w} x {h} */ uint8_t art[] = {{{}}};", bytes(u16::to_be_bytes)),
            4 => {
                let rows = Vec::from_iter(pixels.chunks(*w as usize).map(list)).join("}, {");
                format!("// {w}x{h}\nuint16_t art[{h}][{w}] = {{{{{rows}}}}};")
            }
            _ => format!(
                "uint8_t art[] = {{{}}};\nlv_image_dsc_t it = {{ .header = {{ \
                 .cf = LV_COLOR_FORMAT_RGB565, .w = {w}, .h = {h}, .stride = {} }}, .data = art }};",
                bytes(u16::to_le_bytes),
                2 * w
            ),
        };
        (picture, text)
    })
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_picture_comes_back_however_it_was_written((picture, text) in source()) {
        prop_assert_eq!(pictures(&text, SIZES), [Ok(picture)]);
    }

    #[test]
    fn a_half_written_file_never_gives_another_picture((picture, text) in source(), cut: Index) {
        for found in pictures(&text[..cut.index(text.len())], SIZES).into_iter().flatten() {
            prop_assert_eq!(&found, &picture);
        }
    }

    #[test]
    fn a_mangled_file_gives_a_short_message_or_no_more_pixels_than_it_holds(
        (_, mut text) in source(),
        edits in prop::collection::vec((any::<Index>(), 0..6_usize, select(&FRAGMENTS[..])), 1..12),
    ) {
        for (place, length, fragment) in edits {
            let start = place.index(text.chars().count());
            let after = text.chars().skip(start + length);
            text = text.chars().take(start).chain(fragment.chars()).chain(after).collect();
        }
        for found in pictures(&text, SIZES) {
            match found {
                // One digit is eight pixels at most.
                Ok((.., pixels)) => prop_assert!(pixels.len() <= 8 * text.len()),
                Err(cause) => prop_assert!((1..500).contains(&cause.len()), "{}", cause),
            }
        }
    }
}
