use std::io::Cursor;

use image::codecs::gif::GifEncoder;
use image::{Delay, Frame, ImageFormat, RgbImage, RgbaImage};

use super::*;
use crate::gfx::{Point, Rgb565};

fn file(format: ImageFormat, w: u32, h: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_pixel(w, h, [255, 0, 0].into()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn first(name: &str, bytes: &[u8]) -> Result<Slide, String> {
    let slides = read(name, bytes, &Options::default());
    slides.map(|mut slides| slides.remove(0)).map_err(|cause| cause.to_string())
}

fn panel(text: &str) -> Panel {
    text.parse().unwrap()
}

#[test]
fn only_a_picture_that_the_cardputer_refuses_chooses_its_panel() {
    let chosen = |w, h, asked| Fit::new(Extent::new(w, h), asked).map(|fit| fit.panel).ok();
    for name in ["stickc-plus", "t-embed", "core-s3", "cyd", "playdate"] {
        let Extent { w, h } = panel(name).size;
        assert_eq!(chosen(w, h, None), Some(panel(name)));
        assert_eq!(chosen(w, h, Some(Panel::CARDPUTER)), None);
    }
    assert_eq!(chosen(128, 64, None), Some(Panel::CARDPUTER));
    assert_eq!(chosen(200, 200, None), None);
}

#[test]
fn a_panel_has_its_own_colours_and_width() {
    let (grey, dark) = (Rgb565::from_rgb([140; 3]), Rgb565::from_rgb([120; 3]));
    assert_eq!(panel("CYD").reduce(grey), grey);
    assert_eq!([grey, dark].map(|it| panel("ssd1306").reduce(it)), [Rgb565::WHITE, Rgb565::BLACK]);
    assert_eq!(panel("200x200,1bit").reduce(grey), Rgb565::WHITE);
    assert_eq!(panel("core-s3").millimetres().map(f32::round), Some(41.0));
    assert_eq!(panel("300x400, 5in").millimetres().map(f32::round), Some(76.0));
    assert_eq!(panel("200x200").millimetres(), None);
    for wrong in ["", "nokia", "0x5", "1025x5", "cyd,2bit", "cyd,0in", "cyd,NaNin"] {
        assert!(wrong.parse::<Panel>().is_err(), "{wrong}");
    }
}

#[test]
fn a_header_that_names_a_huge_picture_is_refused_before_room_is_made() {
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 32_000, 32_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0; 12]).unwrap();
    drop(writer);
    let mut bmp = file(ImageFormat::Bmp, 1, 1);
    bmp[18..26].copy_from_slice(&[7680_u32, 4320].map(u32::to_le_bytes).concat());
    let mut gif = file(ImageFormat::Gif, 1, 1);
    gif[6..10].fill(0xff);
    for (bytes, cause) in [(png, "32000x32000"), (bmp, "as 3840x2160"), (gif, "65535x65535")] {
        let memory = allocation_counter::measure(|| {
            assert!(first("a", &bytes).unwrap_err().contains(cause), "{cause}");
        });
        assert!(memory.bytes_max < 1 << 20, "{cause}: {memory:?}");
    }
}

#[test]
fn an_enlarged_png_takes_no_room_for_its_own_pixels() {
    let png = file(ImageFormat::Png, 1920, 1080);
    let memory = allocation_counter::measure(|| drop(first("a.png", &png).unwrap()));
    assert!(memory.bytes_max < 1 << 20, "{memory:?}");
}

#[test]
fn an_interlaced_png_has_each_pixel_in_its_place() {
    let png = include_bytes!("../../tests/fixtures/interlaced.png");
    let options = Options { panel: Some(panel("11x9")), ..Options::default() };
    let wanted = |at: Point| Rgb565::from_rgb([8 * at.x as u8, 8 * at.y as u8, 0]);
    let photo = &read("a.png", png, &options).unwrap()[0].frames[0].photo;
    assert_eq!(*photo, Photo::from_fn(Extent::new(11, 9), wanted));
}

#[test]
fn half_a_file_is_no_picture_and_a_whole_one_in_an_array_is() {
    for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Jpeg, ImageFormat::Gif] {
        let whole = file(format, 240, 135);
        let cause = first("a", &whole[..whole.len() * 2 / 3]).unwrap_err();
        assert!(cause.starts_with("it is not a whole"), "{format:?}: {cause}");
        let numbers = Vec::from_iter(whole.iter().map(u8::to_string)).join(",");
        let source = format!("const unsigned char boot[] = {{{numbers}}};");
        let slide = first("boot.h", source.as_bytes()).unwrap();
        assert_eq!(slide.frames[0].photo.at(Point::new(9, 9)), Some(Rgb565(0xf800)), "{format:?}");
    }
    assert_eq!(first("a.jpg", b"").unwrap_err(), "it is empty");
    assert_eq!(first("a.h", b"").unwrap_err(), "it holds no array of numbers");
}

#[test]
fn a_gif_shows_each_frame_for_its_time_and_starts_again() {
    let mut gif = Vec::new();
    let frames = [([255, 0, 0, 255], 50), ([0, 0, 255, 255], 0)].map(|(colour, ms)| {
        let picture = RgbaImage::from_pixel(240, 135, colour.into());
        Frame::from_parts(picture, 0, 0, Delay::from_numer_denom_ms(ms, 1))
    });
    GifEncoder::new(&mut gif).encode_frames(frames).unwrap();
    let slide = first("a.gif", &gif).unwrap();
    let colour = |ms| slide.frame_at(Ticks::from_ms(ms)).unwrap().0.pixels()[0].0;
    assert_eq!([0, 45, 50, 145, 150].map(colour), [0xf800, 0xf800, 0x001f, 0x001f, 0xf800]);
}

#[test]
fn a_sprite_has_its_size_from_its_name_or_else_asks_for_it() {
    let sprite = [0x12, 0x34].repeat(6);
    let photo = first("ship_3x2.rgb565", &sprite).unwrap().frames[0].photo.clone();
    assert_eq!(photo.pixels().iter().filter(|it| it.0 == 0x1234).count(), 6);
    assert!(first("ship.rgb565", &sprite).unwrap_err().ends_with("give its size with --size WxH"));
}

#[test]
fn the_swaps_come_round_in_turn() {
    let photo = Photo::from_fn(Extent::new(1, 1), |_| Rgb565(0xf800));
    let swaps = std::iter::successors(Some(Swaps::default()), |swaps| Some(swaps.next()));
    let colours = Vec::from_iter(swaps.take(5).map(|swaps| swaps.apply(&photo).pixels()[0].0));
    assert_eq!(colours, [0xf800, 0x00f8, 0x001f, 0xc0e0, 0xf800]);
}
