use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::gfx::{Format, Point, Rect};
use crate::machines::Machine;
use crate::settings::{MachineMode, Margin, PanelMode, Scale, Settings, Value};

const FORMATS: [Format; 3] = [Format::PAL_HIRES, Format::VGA, Format::HANDHELD];

fn showing(format: Format) -> Showing {
    let machines = [Machine::Amiga, Machine::Pc, Machine::Handheld];
    let machine = FORMATS.iter().position(|&it| it == format).map(|place| machines[place]);
    let millimetres = machine.and_then(Machine::picture_millimetres);
    Showing {
        format,
        closeup: None,
        machine,
        millimetres,
        finger: false,
        field: None,
        is_public: false,
        needs_panel: true,
    }
}

fn arrange(format: Format, w: i32, h: i32, settings: &Settings) -> Arrangement {
    Arrangement::new(Display::whole(Extent::new(w, h)), showing(format), settings)
}

fn panel(arrangement: Arrangement) -> Option<Rect> {
    arrangement.panel.map(|panel| panel.slot.times(arrangement.dot))
}

fn with_machine(machine: MachineMode) -> Settings {
    Settings { machine, ..Settings::default() }
}

/// Formats and displays at random, with and without a panel.
fn trials() -> impl Iterator<Item = (Format, i32, i32, Settings)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    (0..6000).map(move |round| {
        let panel = if rng.random() { PanelMode::Auto } else { PanelMode::Off };
        let (w, h) = (rng.random_range(100..4000), rng.random_range(100..2400));
        (FORMATS[round % 3], w, h, Settings { panel, ..Settings::default() })
    })
}

#[test]
fn the_panel_takes_what_the_game_leaves_and_narrows_to_a_strip() {
    let on = |w, h| arrange(Format::VGA, w, h, &with_machine(MachineMode::Off));
    assert_eq!(on(1366, 768).game, Rect::new(0, 0, 1024, 768));
    assert_eq!(panel(on(1366, 768)), Some(Rect::new(1024, 0, 342, 768)));
    assert_eq!(panel(on(800, 480)), Some(Rect::new(640, 0, 160, 480)));
    assert_eq!(panel(on(799, 480)), None);
    assert_eq!(panel(on(1080, 1920)), Some(Rect::new(0, 1000, 1080, 920)));
}

#[test]
fn a_whole_scale_gives_way_to_fit_where_it_would_waste_the_room() {
    let alone = Settings { panel: PanelMode::Off, ..with_machine(MachineMode::Off) };
    let game = |w, h| arrange(Format::VGA, w, h, &alone).game;
    assert_eq!(game(1250, 960), Rect::new(0, 11, 1250, 938));
    assert_eq!(game(1920, 1200), Rect::new(320, 120, 1280, 960));
    assert_eq!(game(1920, 1203), Rect::new(158, 0, 1604, 1203));
}

#[test]
fn the_case_costs_no_whole_scale_and_at_most_a_tenth_of_a_fitted_game() {
    for (format, w, h, settings) in trials() {
        let cased = arrange(format, w, h, &settings).game;
        let bare = arrange(format, w, h, &Settings { machine: MachineMode::Off, ..settings }).game;
        let natural = format.natural(format.bounds());
        if bare.extent() == natural.times(bare.w / natural.w) || bare.w < natural.w {
            assert_eq!(cased.extent(), bare.extent(), "{w}x{h}");
        }
        assert!(cased.h * 10 >= bare.h * 9 && cased.h <= bare.h, "{w}x{h}");
    }
}

#[test]
fn the_whole_machine_is_on_the_display_and_clear_of_the_panel() {
    for (format, w, h, settings) in trials() {
        let arrangement = arrange(format, w, h, &Settings { machine: MachineMode::On, ..settings });
        // A pixel is allowed for rounding.
        let whole = arrangement.case().unwrap().whole().inset(1, 1);
        assert_eq!(whole.overlap(Rect::new(0, 0, w, h)), whole, "{w}x{h}");
        assert!(panel(arrangement).is_none_or(|it| it.overlap(whole).is_empty()), "{w}x{h}");
    }
}

#[test]
fn a_new_window_with_room_for_the_case_keeps_the_scale_that_it_was_made_for() {
    for (format, times) in FORMATS.into_iter().flat_map(|it| (1..5).map(move |times| (it, times))) {
        let game = format.natural(format.bounds()).times(times);
        for machine in [MachineMode::Auto, MachineMode::On] {
            let room = room_for_game(game, showing(format).machine, machine);
            let alone = Settings { panel: PanelMode::Off, ..with_machine(machine) };
            assert!(room.w > game.w && room.h > game.h);
            assert_eq!(arrange(format, room.w, room.h, &alone).game.extent(), game, "{machine}");
        }
    }
}

#[test]
fn at_true_size_the_body_is_84_by_54_millimetres() {
    let display = Display { pixels_an_inch: Some(254), ..Display::whole(Extent::new(2560, 1600)) };
    let settings = Settings { true_size: true, ..Settings::default() };
    let arrangement = Arrangement::new(display, showing(Format::HANDHELD), &settings);
    let body = arrangement.case().unwrap().place("body").unwrap();
    // The body is in proportion to the picture, whose 140.3 rows are rounded to whole ones.
    assert!(body.w.abs_diff(840) <= 5 && body.h.abs_diff(540) <= 3, "{body:?}");
    assert_eq!(body.overlap(display.size.bounds()), body);
}

#[test]
fn a_scale_that_was_asked_for_is_kept_and_has_a_panel_only_if_that_was_too() {
    let twice = Settings { scale: Scale::read("2").unwrap(), ..Settings::default() };
    let alone = arrange(Format::HANDHELD, 1000, 1000, &twice);
    assert_eq!((alone.game, alone.panel), (Rect::new(260, 365, 480, 270), None));
    assert_eq!(alone.backdrop, Backdrop::Black);
    assert_eq!(arrange(Format::HANDHELD, 479, 270, &twice).game.w, 240);
    let both = arrange(Format::VGA, 1450, 960, &Settings { panel: PanelMode::On, ..twice });
    assert_eq!((both.game.w, panel(both).map(|panel| panel.w)), (1280, Some(170)));
}

#[test]
fn on_any_display_all_is_inside_the_margin_and_the_panel_costs_no_game_its_1x() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..6000 {
        let format = FORMATS[round % 3];
        let (w, h) = (rng.random_range(1..4000), rng.random_range(1..2400));
        let percent = if rng.random() { 0 } else { rng.random_range(0..=15) };
        let settings = Settings { margin: Margin::clamped(percent), ..Settings::default() };
        let with = arrange(format, w, h, &settings);
        let without = arrange(format, w, h, &Settings { panel: PanelMode::Off, ..settings });
        let margin = |side: i32| side * percent as i32 / 100;
        let inside = Rect::new(0, 0, w, h).inset(margin(w), margin(h));
        assert_eq!(with.game.overlap(inside), with.game, "{w}x{h}");
        let Some(panel) = panel(with) else { continue };
        assert_eq!(panel.overlap(inside), panel, "{w}x{h}");
        assert!(panel.overlap(with.game).is_empty(), "{w}x{h}");
        // A game that is fitted by its other side may be rounded down a pixel.
        assert!(with.game.w + 1 >= without.game.w.min(format.width), "{w}x{h}, {percent}%");
    }
}

#[test]
fn a_pixel_is_on_the_part_of_the_screen_that_is_shown_there() {
    for (w, h) in [(320, 240), (800, 480), (1366, 768), (97, 1001)] {
        let arrangement = arrange(Format::PAL_HIRES, w, h, &Settings::default());
        for pixel in (0..w.max(h)).map(|step| Point::new(step % w, step % h)) {
            let under = arrangement.on_screen(pixel);
            assert!(arrangement.on_display(Rect::at(under, 1, 1)).contains(pixel));
            assert_eq!(arrangement.view.contains(under), arrangement.game.contains(pixel));
        }
    }
}
