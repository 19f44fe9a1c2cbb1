//! Arrays as each converter writes them.

use super::*;
use crate::gfx::Point;

pub const SIZES: Sizes = Sizes { given: None, panel: Extent::new(240, 135) };

/// A picture's width and height, and its pixels.
pub type Picture = (i32, i32, Vec<u16>);

pub fn pictures(text: &str, sizes: Sizes) -> Vec<Result<Picture, String>> {
    let picture = |array: Array| match array.contents? {
        Contents::Pixels(pixels) => {
            let Extent { w, h } = pixels.size();
            Ok((w, h, (0..w * h).map(|at| pixels.at(Point::new(at % w, at / w)).0).collect()))
        }
        Contents::File(bytes) => Err(format!("a file of {} bytes", bytes.len())),
    };
    match read("art.h", text, sizes) {
        Ok(arrays) => arrays.into_iter().map(picture).collect(),
        Err(cause) => vec![Err(cause)],
    }
}

#[test]
fn each_converters_way_of_writing_gives_the_same_picture() {
    let words = "0xF800, 0x07E0, 0x001F, 0xFFFF, 0x0000, 0x1234";
    let high_first = "0xf8,0x00, 0x07,0xe0, 0x00,0x1f, 0xff,0xff, 0x00,0x00, 0x12,0x34";
    let low_first = "0x00,0xf8, 0xe0,0x07, 0x1f,0x00, 0xff,0xff, 0x00,0x00, 0x34,0x12";
    for text in [
        format!("// 'logo', 3x2px\nconst uint16_t epd_bitmap_logo [] PROGMEM = {{\n{words}\n}};"),
        format!(
            "// Image Size : 3x2 pixels\n#if defined(__AVR__)\n#include <avr/pgmspace.h>\n#endif\n\
             const unsigned short logo[6] PROGMEM={{\n{words},   // 0x0010 (16) pixels\n}};"
        ),
        format!("#define LOGO_HEIGHT 2\n#define LOGO_WIDTH (3)\nuint16_t logo[] = {{{words}}};"),
        format!("const int logoWidth = 3, logoHeight = 2;\nuint16_t logo[] {{{words}}};"),
        format!(
            "static const uint16_t data[6] = {{{words}}};\nconst tImage it = {{ data, 3, 2, 16 }};"
        ),
        format!("/* width: 3, height: 2 */ const uint8_t logo[] = {{{high_first}}};"),
        format!("uint16_t logo_3x2[] = {{{words}}};"),
        format!("// 3x2\n{words}"),
        "uint16_t logo[2][3] = {{63488, 2016, 31}, {65535, 0, 4660u}};".to_owned(),
        "// 3x2\nuint32_t a[] = {0xff0000, 0x00ff00, 0x0000ff, 0xffffff, 0, 0x1044a0};".to_owned(),
        format!(
            "const LV_ATTRIBUTE_MEM_ALIGN uint8_t logo_map[] = {{{low_first}}};\n\
             const lv_image_dsc_t logo = {{ .header.cf = LV_COLOR_FORMAT_RGB565,\n\
             .header.w = 3, .header.h = 2, .data_size = 6 * 2, .data = logo_map }};"
        ),
        format!(
            "const uint8_t logo_map[] = {{\n#if LV_COLOR_DEPTH == 1 || LV_COLOR_DEPTH == 8\n1,2,3,4,5,6,\n\
             #endif\n#if LV_COLOR_DEPTH == 16 && LV_COLOR_16_SWAP == 0\n{low_first},\n#endif\n\
             #if LV_COLOR_DEPTH == 16 && LV_COLOR_16_SWAP != 0\n{high_first},\n#endif\n}};\n\
             const lv_img_dsc_t logo = {{ .header.cf = LV_IMG_CF_TRUE_COLOR, .header.w = 3,\n\
             .header.h = 2, .data = (const uint8_t *)logo_map }};"
        ),
    ] {
        let wanted = (3, 2, vec![0xf800, 0x07e0, 0x001f, 0xffff, 0, 0x1234]);
        assert_eq!(pictures(&text, SIZES), [Ok(wanted)], "{text}");
    }
}

#[test]
fn bits_begin_at_the_high_end_of_a_byte_but_in_xbm_at_the_low_end() {
    let lit = |text| {
        let (.., pixels) = pictures(text, SIZES).remove(0).unwrap();
        Vec::from_iter((0..pixels.len()).filter(|&at| pixels[at] == 0xffff))
    };
    assert_eq!(
        lit("// 9x2\nconst unsigned char a[] = {B10000000, 0x80, 0b01000000, 0};"),
        [0, 8, 10]
    );
    let xbm = "#define a_width 9\n#define a_height 2\nstatic char a_bits[] = {1, 1, 2, 0};";
    assert_eq!(lit(xbm), [0, 8, 10]);
}

#[test]
fn a_size_comes_from_the_file_then_from_the_flag_and_then_from_the_panel() {
    let size = |text: &str, given: Option<Extent>| {
        let sizes = Sizes { given, panel: Extent::new(2, 3) };
        pictures(text, sizes).remove(0).map(|(w, h, _)| (w, h))
    };
    let (array, given) = ("short a[] = {1, 2, 3, 4, 5, 6};", Some(Extent::new(6, 1)));
    assert_eq!(size(&format!("// 3x2\n{array}"), given), Ok((3, 2)));
    assert_eq!(size(&format!("// for the 240x135 panel\n{array}"), given), Ok((6, 1)));
    assert_eq!(size(array, None), Ok((2, 3)));
    let asking =
        "`a`, in line 1, has 2 pixels, which do not make 2x3: give its size with --size WxH";
    assert_eq!(size("short a[] = {1, 2};", None), Err(asking.to_owned()));
}

#[test]
fn each_of_several_arrays_has_its_own_size_and_each_frame_is_a_picture() {
    let text = "#define ICON_W 1\n#define ICON_H 2\n#define ICON2_W 2\n#define ICON2_H 1\n\
        short icon[] = {1, 2};\nshort icon2[2][2] = {{3, 4}, {5, 6}};\n\
        const short *all[2] = {icon, icon2};";
    let wanted = [(1, 2, vec![1, 2]), (2, 1, vec![3, 4]), (2, 1, vec![5, 6])];
    assert_eq!(pictures(text, SIZES), wanted.map(Ok));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let lvgl =
        |fields| format!("char a[] = {{1, 2}};\nlv_image_dsc_t b = {{{fields}, .data = a}};");
    for (text, cause) in [
        ("short a[] = {1,\n2".to_owned(), "`a` has no closing brace"),
        ("short a[] = {1,\r\n2 3};".to_owned(), "no comma between two numbers in line 2"),
        ("char a[] = {1,\n\n256};".to_owned(), "0x100, which is too large for its type, in line 3"),
        ("short a[] = {1, RED};".to_owned(), "`RED` for a number in line 1"),
        (lvgl(".cf = LV_COLOR_FORMAT_I4, .w = 1, .h = 1"), "is in LV_COLOR_FORMAT_I4: convert"),
        (lvgl(".cf = LV_COLOR_FORMAT_RGB565, .w = 9, .h = 9"), "9x9 in its format takes 162"),
        (lvgl(".cf = LV_COLOR_FORMAT_RGB565, .w = 4000000000, .h = 1"), "cannot be 4000000000x1"),
        ("short a[] = {1};".repeat(MOST_ARRAYS + 1), "at most 2000 arrays"),
    ] {
        let found = pictures(&text, SIZES).remove(0).unwrap_err();
        assert!(found.contains(cause), "{found}");
    }
}
