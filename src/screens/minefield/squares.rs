//! The pictures of the field's squares.

use std::sync::LazyLock;

use crate::gfx::{Sheet, Sprite};
use crate::mines::{Face, Mark};
use crate::settings::{Colours, Settings, Workbench};

/// A sheet of `assets/minefield/`. A picture in a later file replaces its namesake.
macro_rules! sheet {
    ($($file:literal),+) => {{
        static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
            Sheet::parse(concat!($(include_str!(concat!("../../../assets/minefield/", $file))),+))
        });
        &SHEET
    }};
}

#[derive(Clone, Copy)]
pub struct Squares(&'static Sheet);

impl Squares {
    pub fn of(settings: &Settings) -> Self {
        Self(match (settings.workbench, settings.colours) {
            (Workbench::Three, Colours::Four) => sheet!("squares-3.txt"),
            (Workbench::Three, Colours::Eight) => sheet!("squares-3.txt", "eight-colours-3.txt"),
            (Workbench::OneThree, Colours::Four) => sheet!("squares-1.3.txt"),
            (Workbench::OneThree, Colours::Eight) => {
                sheet!("squares-1.3.txt", "eight-colours-1.3.txt")
            }
        })
    }

    pub fn cursor(self) -> &'static Sprite {
        self.0.get("cursor")
    }

    pub fn picture(self, face: Face, pressed: bool) -> &'static Sprite {
        self.0.get(match (face, pressed) {
            (Face::Covered(Mark::None), false) => "covered",
            (Face::Covered(Mark::None), true) => "pressed",
            (Face::Covered(Mark::Question), false) => "mark",
            (Face::Covered(Mark::Question), true) => "pressed-mark",
            (Face::Covered(Mark::Flag), _) => "flag",
            (Face::Open(number), _) => {
                ["0", "1", "2", "3", "4", "5", "6", "7", "8"][usize::from(number)]
            }
            (Face::Mine, _) => "mine",
            (Face::Hit, _) => "hit",
            (Face::WrongFlag, _) => "wrong-flag",
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use super::*;
    use crate::gfx::Point;
    use crate::screens::minefield::intuition::Look;
    use crate::widgets::{MARK_CONTRAST, contrast};

    #[test]
    fn the_red_flag_stands_out_from_all_that_it_touches() {
        const RED: u8 = 4;
        for &workbench in Workbench::ALL {
            let settings = Settings { workbench, colours: Colours::Eight, ..Settings::default() };
            let flag = Squares::of(&settings).picture(Face::Covered(Mark::Flag), false);
            let pixels = (0..10).flat_map(|y| (0..20).map(move |x| Point::new(x, y)));
            let beside =
                |at: Point| [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| at.shifted(x, y));
            let touched = pixels.filter(|&at| flag.pen(at) == Some(RED)).flat_map(beside);
            let colour = |pen: u8| Look::of(workbench).palette[usize::from(pen)];
            let others = touched.filter_map(|at| flag.pen(at)).filter(|&pen| pen != RED);
            let least = others.map(|pen| contrast(colour(RED), colour(pen))).reduce(f32::min);
            assert!(least >= Some(MARK_CONTRAST), "{least:?} in Workbench {workbench}");
        }
    }

    #[test]
    fn with_eight_colours_no_two_numbers_have_the_same_pens() {
        for &workbench in Workbench::ALL {
            let settings = Settings { workbench, colours: Colours::Eight, ..Settings::default() };
            let picture = |number| Squares::of(&settings).picture(Face::Open(number), false);
            let pens = |number| -> BTreeSet<_> {
                let pixels = (0..10).flat_map(|y| (0..20).map(move |x| Point::new(x, y)));
                let inked = pixels.filter(|&at| picture(number).pen(at) != picture(0).pen(at));
                inked.map(|at| picture(number).pen(at)).collect()
            };
            assert_eq!((1..=8).map(pens).collect::<HashSet<_>>().len(), 8, "{workbench}");
        }
    }
}
