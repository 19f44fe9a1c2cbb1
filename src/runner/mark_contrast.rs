//! Every mark stands out on the squares of every screen, as the whole cabinet draws them.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use crate::cabinet::{Cabinet, Frames, Launch, Purpose};
use crate::gfx::{Frame, Rect, Rgb};
use crate::input::{Direction, Input, Key, Stroke};
use crate::screens::ScreenId;
use crate::settings::{Colours, Settings, Workbench};
use crate::stored::{DeviceLevel, Game};
use crate::widgets::marks::{Mark, Marker};
use crate::widgets::{MARK_CONTRAST, Target, contrast};

/// Each look of Minesweeper with a flag set and a square dug: its frame, and its squares.
fn fields() -> Vec<(Frame, Vec<Rect>)> {
    let mut looks = Vec::new();
    for (&workbench, &colours) in Workbench::ALL
        .iter()
        .flat_map(|workbench| Colours::ALL.iter().map(move |colours| (workbench, colours)))
    {
        looks.push((Game::MineField, Settings { workbench, colours, ..Settings::default() }));
    }
    for &device_level in DeviceLevel::ALL {
        looks.push((Game::DeviceMines, Settings { device_level, ..Settings::default() }));
    }
    let field = |(game, settings)| {
        let mut cabinet = Cabinet::new(Launch { settings, ..Launch::plain(ScreenId::Game(game)) });
        let left = Key::Arrow(Direction::Left);
        for stroke in [Key::Char('f'), left, left, Key::Space].map(Stroke::plain) {
            cabinet.input(Input::KeyDown(stroke));
            cabinet.input(Input::KeyUp(stroke.key));
        }
        if let Some(deal) = cabinet.job() {
            cabinet.answer(&deal, &deal.run(&AtomicBool::new(false)));
        }
        assert_eq!(cabinet.picture().state()["status"], "playing");
        let mut frames = Frames::default();
        cabinet.picture().draw(&mut frames, Purpose::Window);
        let spots = cabinet.picture().screen_spots().into_iter();
        let squares = spots.filter(|spot| matches!(spot.target, Target::Square(_)));
        (frames.screen, squares.map(|spot| spot.rect).collect())
    };
    looks.into_iter().map(field).collect()
}

fn colours(frame: &Frame, rect: Rect) -> Vec<Rgb> {
    let pen = |x, y| frame.pens()[(y * frame.format().width + x) as usize];
    let row = |y| (rect.x..rect.right()).map(move |x| frame.palette()[usize::from(pen(x, y))]);
    (rect.y..rect.bottom()).flat_map(row).collect()
}

fn commonest_first(colours: impl IntoIterator<Item = Rgb>) -> Vec<Rgb> {
    let mut counts = BTreeMap::<Rgb, i32>::new();
    colours.into_iter().for_each(|colour| *counts.entry(colour).or_default() += 1);
    let mut colours: Vec<_> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| -counts[colour]);
    colours
}

/// A square without its edge, which is a tenth of MineField's and one pixel of the handheld's.
fn face(square: Rect) -> Rect {
    square.inset(square.w / 10, 1)
}

fn marked(frame: &Frame, square: Rect, mark: Mark) -> Frame {
    let mut frame = frame.clone();
    Marker::new(&mut frame).mark_square(square, mark);
    frame
}

#[test]
fn every_mark_stands_out_on_every_square() {
    for (frame, squares) in fields() {
        let looks: BTreeMap<_, _> = squares.iter().map(|&it| (colours(&frame, it), it)).collect();
        for (before, square) in looks {
            let ground = commonest_first(colours(&frame, face(square)))[0];
            for mark in [Mark::Flagged, Mark::Pointed, Mark::Cited] {
                let after = colours(&marked(&frame, square, mark), square);
                let (ink, _) = after.into_iter().zip(&before).find(|(a, b)| a != *b).unwrap();
                assert!(contrast(ink, ground) >= MARK_CONTRAST, "{mark:?} on {ground:?}");
            }
            for mark in [Mark::Good, Mark::Mine, Mark::Guess, Mark::Wrong, Mark::Shared] {
                let pair = commonest_first(colours(&marked(&frame, square, mark), face(square)));
                assert!(contrast(pair[0], pair[1]) >= MARK_CONTRAST, "{mark:?}: {pair:?}");
            }
        }
    }
}

#[test]
fn the_fatal_mark_is_larger_than_its_square_and_hides_none_of_its_face() {
    for (frame, squares) in fields() {
        let square = squares[0];
        let after = marked(&frame, square, Mark::Fatal);
        assert_eq!(colours(&after, face(square)), colours(&frame, face(square)));
        let changed = after.pens().iter().zip(frame.pens()).filter(|(a, b)| a != b).count();
        assert!(changed as i32 > square.area() * 3 / 4, "{changed} pixels round {square:?}");
    }
}
