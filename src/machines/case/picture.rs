//! The picture of the room. It is drawn once, and after that only where a light or a key changes.

use super::{Case, KEY, MATERIALS, ROOM, WALL};
use crate::gfx::drawing::{Canvas, Placement};
use crate::gfx::{Format, Frame, Pen, Rect, Rgb};
use crate::input::Key;
use crate::machines::Lights;
use crate::machines::keyboard::{self, KEYS};

/// It is painted in bands of so many rows, which keeps the canvas small.
const BAND: i32 = 64;
/// The darkest of the border's pens has this share of its colour.
const BORDER_IN_SHADE: f32 = 0.55;

/// What stands in the room, and where, in the picture's own pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Scene {
    pub format: Format,
    /// Those that the screen hides altogether, if it stands still.
    pub screen: Option<Rect>,
    /// With none there is only the wall.
    pub case: Option<Case>,
}

/// What can change on a case while it stands still.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Condition {
    pub lights: Lights,
    /// The monitor's button is in.
    pub has_tube: bool,
    pub keys_down: Vec<Key>,
}

/// What a frame shows, so that it need not be drawn again.
#[derive(Clone, Default)]
pub struct CasePicture(Option<(Scene, Condition)>);

impl CasePicture {
    /// Makes the frame black.
    pub fn clear(&mut self, frame: &mut Frame, format: Format) {
        if self.0.take().is_some() || frame.format() != format {
            *frame = Frame::new(format);
        }
    }

    /// `border` is the colour that the machine shows around its picture.
    pub fn draw(&mut self, frame: &mut Frame, scene: Scene, condition: Condition, border: Rgb) {
        frame.reshape(scene.format);
        load_palette(frame, border);
        let screen = scene.screen.unwrap_or_default();
        let parts = match (&self.0, scene.case) {
            (Some((old, _)), _) if *old != scene => around(screen, frame.bounds()).to_vec(),
            (None, _) => around(screen, frame.bounds()).to_vec(),
            (Some((_, old)), Some(case)) => changes(case, old, &condition),
            (Some(_), None) => Vec::new(),
        };
        for mut part in parts.into_iter().map(|part| part.overlap(scene.format.bounds())) {
            while !part.is_empty() {
                let mut canvas = Canvas::new(part.take_top(BAND.min(part.h)), screen, &MATERIALS);
                paint(&mut canvas, scene, &condition);
                canvas.finish(frame);
            }
        }
        self.0 = Some((scene, condition));
    }
}

/// The pens of the glass around the picture, from dark to light, each with its share of the border's colour.
pub fn border_pens() -> impl Iterator<Item = (Pen, f32)> {
    let pens = MATERIALS.pens_of("border").unwrap_or_default();
    let step = (1.0 - BORDER_IN_SHADE) / (pens.len() - 1) as f32;
    pens.clone().map(move |pen| (pen, 1.0 - step * f32::from(pens.end - 1 - pen)))
}

fn load_palette(frame: &mut Frame, border: Rgb) {
    frame.set_palette(0, MATERIALS.colours());
    for (pen, share) in border_pens() {
        frame.set_palette(pen, &[border.map(|part| (f32::from(part) * share).round() as u8)]);
    }
}

/// All of `whole` but `hole`.
fn around(hole: Rect, mut whole: Rect) -> [Rect; 4] {
    let hole = Some(hole.overlap(whole)).filter(|hole| !hole.is_empty()).unwrap_or_default();
    let (above, below) =
        (whole.take_top(hole.y), whole.take_bottom(whole.bottom() - hole.bottom()));
    [above, below, whole.take_left(hole.x), whole.take_right(whole.right() - hole.right())]
}

fn changes(case: Case, old: &Condition, new: &Condition) -> Vec<Rect> {
    let has_moved = |key: Key| old.keys_down.contains(&key) != new.keys_down.contains(&key);
    let keys = case.keys().filter(|(it, _)| has_moved(it.key)).map(|(_, cell)| cell.inset(-1, -1));
    let has_switched = (old.lights, old.has_tube) != (new.lights, new.has_tube);
    let switches = ["controls", "side-controls", "drive"].map(|name| case.place(name));
    keys.chain(switches.into_iter().flatten().filter(|_| has_switched)).collect()
}

fn paint(canvas: &mut Canvas, scene: Scene, condition: &Condition) {
    let Some(case @ Case { machine, placement }) = scene.case else {
        let display = WALL.place("display").expect("the wall has a place for the display");
        let placement = Placement::covering(display, scene.format.bounds().into());
        return WALL.paint(canvas, placement, scene.screen.map(|_| ("framed", "")).as_slice());
    };
    let bay = ROOM.place("bay").expect("the room has a place for a machine");
    ROOM.paint(canvas, Placement::covering(bay, placement.area(machine.part("bay"))), &[]);

    let Condition { lights, has_tube, ref keys_down } = *condition;
    let switches = [
        ("power", !lights.is_off),
        ("drive", lights.drive),
        ("tube", has_tube),
        ("go", keys_down.contains(&Key::Go)),
        ("cropped", case.is_cropped(scene.format.bounds())),
    ];
    let on = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| (name, ""));
    machine.drawing().paint(canvas, placement, &Vec::from_iter(on));

    for (place, (it, cell)) in case.keys().take(KEYS.len()).enumerate() {
        if canvas.meets(cell.inset(-1, -1)) {
            let mut values = keyboard::legends(it.key);
            values.extend(keys_down.contains(&it.key).then_some(("pressed", "")));
            KEY.paint(canvas, placement.shifted(keyboard::middle(place)), &values);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machines::Machine;

    fn afresh(scene: Scene, condition: &Condition) -> (CasePicture, Frame) {
        let (mut picture, mut frame) = (CasePicture::default(), Frame::new(scene.format));
        picture.draw(&mut frame, scene, condition.clone(), [170; 3]);
        (picture, frame)
    }

    #[test]
    fn each_light_and_key_shows_and_drawing_only_its_change_equals_drawing_afresh() {
        let format = Format { width: 400, height: 420, pixel_height: 1 };
        let (small, large) = (Rect::new(100, 60, 200, 160), Rect::new(50, 180, 300, 240));
        let lit =
            |is_off, drive| Condition { lights: Lights { is_off, drive }, ..Condition::default() };
        let tube = Condition { has_tube: true, ..Condition::default() };
        let switches = vec![lit(true, false), lit(false, true), tube];
        let pressed = |key| Condition { keys_down: vec![key], ..Condition::default() };
        let keys = KEYS.iter().map(|it| it.key).chain([Key::Go]).map(pressed).collect();
        for (machine, screen, conditions) in [
            (Machine::Amiga, small, &switches),
            (Machine::Amiga, large, &switches),
            (Machine::Pc, small, &switches),
            (Machine::Pc, large, &switches),
            (Machine::Handheld, Rect::new(100, 60, 112, 63), &keys),
        ] {
            let scene =
                Scene { format, screen: Some(screen), case: Some(Case::around(machine, screen)) };
            let (at_rest, plain) = afresh(scene, &Condition::default());
            for condition in conditions {
                let (mut picture, mut frame) = (at_rest.clone(), plain.clone());
                picture.draw(&mut frame, scene, condition.clone(), [170; 3]);
                assert!(frame != plain, "{machine:?} does not show {condition:?}");
                assert!(frame == afresh(scene, condition).1, "{machine:?}, {condition:?}");
            }
        }
    }
}
