//! Each machine's case in the shelf's room, drawn around its screen at any size.

mod picture;

pub use picture::{CasePicture, Condition, Scene, border_pens};

use std::sync::LazyLock;

use super::Machine;
use super::keyboard::{self, BodyKey, GO, KEYS};
use crate::gfx::drawing::{Area, Drawing, Materials, Placement};
use crate::gfx::{Extent, Painting, Rect};

static MATERIALS: LazyLock<Materials> = LazyLock::new(|| {
    let greys = |png| Painting::decode(png, |[grey, ..]| grey);
    let textures = vec![
        ("stones", greys(include_bytes!("../../../assets/machines/case/stones.png"))),
        ("grain", greys(include_bytes!("../../../assets/machines/case/grain.png"))),
    ];
    Materials::parse(include_str!("../../../assets/machines/case/ramps.txt"), textures)
});

macro_rules! drawings {
    ($($name:ident $file:literal),+) => {$(
        static $name: LazyLock<Drawing> = LazyLock::new(|| {
            Drawing::parse(include_str!(concat!("../../../assets/machines/case/", $file)), &MATERIALS)
        });
    )+};
}
drawings!(ROOM "room.txt", WALL "wall.txt", KEY "key.txt");
drawings!(AMIGA "amiga.txt", PC "pc.txt", HANDHELD "handheld.txt");

/// A machine's case, with its screen on some pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Case {
    machine: Machine,
    placement: Placement,
}

impl Case {
    /// A picture of another shape than the machine's screen lies in the middle of its glass.
    pub fn around(machine: Machine, picture: Rect) -> Self {
        Self { machine, placement: Placement::covering(machine.part("screen"), picture.into()) }
    }

    /// All of the machine.
    pub fn whole(self) -> Rect {
        self.placement.rect(self.machine.part("whole"))
    }

    /// What frames the screen, and so should be seen before anything else.
    pub fn face(self) -> Rect {
        self.placement.rect(self.machine.part("face"))
    }

    /// The same, among pixels that are `side` times as large.
    pub fn in_blocks(self, side: i32) -> Self {
        Self { placement: self.placement.in_blocks(side), ..self }
    }

    /// Whether these pixels leave out the monitor's button and lights. They then move to its side.
    fn is_cropped(self, seen: Rect) -> bool {
        self.place("controls").is_some_and(|controls| controls.overlap(seen) != controls)
    }

    /// One of the places that its drawing names.
    pub fn place(self, name: &str) -> Option<Rect> {
        self.machine.drawing().place(name).map(|part| self.placement.rect(part))
    }

    /// The monitor's button, on a display of these pixels.
    pub fn button(self, seen: Rect) -> Option<Rect> {
        self.place(if self.is_cropped(seen) { "side-button" } else { "button" })
    }

    /// The handheld's keys, each with the pixels that take its presses.
    pub fn keys(self) -> impl Iterator<Item = (BodyKey, Rect)> {
        let cell = move |(place, key)| (key, self.placement.rect(keyboard::cell(place)));
        let keys = move |go| KEYS.into_iter().enumerate().map(cell).chain([(GO, go)]);
        self.place("go").into_iter().flat_map(keys)
    }
}

impl Machine {
    fn drawing(self) -> &'static Drawing {
        match self {
            Self::Amiga => &AMIGA,
            Self::Pc => &PC,
            Self::Handheld => &HANDHELD,
        }
    }

    fn part(self, name: &str) -> Area {
        self.drawing().place(name).expect("a machine's drawing has the places that all have")
    }

    /// The room for a picture of this shape, if all of the machine is to be in `space`.
    pub fn room_for_picture(self, picture: Extent, space: Extent) -> Extent {
        /// Keeps a size that fits exactly from being rounded down.
        const SLACK: f32 = 0.5;
        let placement = Placement::covering(self.part("screen"), picture.bounds().into());
        let whole = placement.area(self.part("whole"));
        let scale = ((space.w as f32 + SLACK) / whole.w).min((space.h as f32 + SLACK) / whole.h);
        Extent::from(((picture.w as f32 * scale) as u32, (picture.h as f32 * scale) as u32))
    }

    /// The real width of its picture, if its drawing is to scale.
    pub fn picture_millimetres(self) -> Option<f32> {
        (self == Self::Handheld).then(|| self.part("screen").w)
    }
}
