//! Seeded random visitors who mash every input.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const KEYS: &str = "Space Return Escape Tab Backspace Delete Home End Up Down Left Right Up Down Left Right \
    Shift Ctrl F1 F1 F2 F3 F4 F10 F11 F12 Alt+Return Alt+F4 Ctrl+q Ctrl+n Shift+Tab \
    0 1 2 3 4 5 6 8 9 a b c d e f g h i m n o p q r s x [ ] ; , . / `";
const PADS: &str =
    "a a a b x y back start guide leftshoulder rightshoulder dpup dpdown dpleft dpright";
const BUTTONS: &str = "left left left right middle finger finger";

pub struct Visitor(Xoshiro256PlusPlus);

impl Visitor {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit)
    }

    pub fn one_of(&mut self, words: &'static str) -> &'static str {
        words.split_whitespace().collect::<Vec<_>>().choose(&mut self.0).unwrap()
    }

    fn lean(&mut self, most: f32) -> f32 {
        self.0.random_range(-most..=most)
    }

    /// A script line. `timing` draws the frame, so that drawing is put to the test too.
    pub fn act(&mut self) -> String {
        let (width, height) = *[(240, 135), (640, 256), (640, 480)].choose(&mut self.0).unwrap();
        let (x, y) = (self.0.random_range(-9..width + 9), self.0.random_range(-9..height + 9));
        match self.0.random_range(0..100) {
            0..26 => format!("move {x} {y}\nclick {}", self.one_of(BUTTONS)),
            26..32 => format!("move {x} {y}"),
            32..40 => format!("{} {}", self.one_of("down up up"), self.one_of(BUTTONS)),
            40..62 => format!("key {}", self.one_of(KEYS)),
            62..65 => format!(
                "{} {}",
                self.one_of("keydown keyup keyup"),
                self.one_of("Left Up f Shift Space")
            ),
            65..75 => format!("pad {}", self.one_of(PADS)),
            75..77 => format!("stick {} {}", self.lean(1.0), self.lean(1.0)),
            77..79 => format!("accel {} {} {}", self.lean(12.0), self.lean(12.0), self.lean(12.0)),
            79..80 => format!("focus {}", self.one_of("lost gained")),
            80..84 => "timing".to_owned(),
            _ => format!("wait {}", self.0.random_range(0..900)),
        }
    }
}
