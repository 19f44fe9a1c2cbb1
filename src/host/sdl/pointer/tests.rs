//! Events in the orders that SDL sends them in, under a window system and on a bare console.

use sdl2::mouse::MouseState;

use super::*;
use crate::gfx::Extent;
use crate::settings::Rotation;

/// SDL's numbers for the devices. The panel is being touched a quarter of the way across.
const MOUSE: u32 = 3;
const PANEL: u32 = 4;
const NAMELESS: u32 = 0;
const SCREEN: i64 = 5;
const PAD: i64 = 6;
const CONSOLE: Devices = Devices {
    mouse: |id| match id {
        MOUSE => console::Mouse::Relative,
        NAMELESS => console::Mouse::Unknown,
        _ => console::Mouse::Panel([0.25, 0.5]),
    },
    touch: |id| if id == PAD { Touch::Pad } else { Touch::Screen },
};
const DOWN: Input = Input::Down(Button::Mouse(Mouse::Left));

/// The picture is 960x540 when it is upright.
fn around(rotation: Rotation) -> Surroundings {
    let size = Extent::new(960, 540);
    let layout = Layout::placed(size.bounds(), size.bounds(), size, rotation);
    let is_steered = rotation != Rotation::Upright;
    Surroundings { layout, density: 1.0, is_steered, devices: CONSOLE }
}

fn heard(mut events: Vec<Event>, around: &Surroundings) -> Vec<Input> {
    let mut pointer = Pointer::default();
    console::place_presses(&mut events, around.devices.mouse);
    events.iter().flat_map(|event| pointer.translate(event, around)).collect()
}

fn at(x: i32, y: i32) -> Input {
    Input::Point(Point::new(x, y))
}

fn press(which: u32, x: i32, y: i32) -> Event {
    let (timestamp, window_id, clicks, mouse_btn) = (0, 0, 1, MouseButton::Left);
    Event::MouseButtonDown { timestamp, window_id, which, clicks, mouse_btn, x, y }
}

fn motion(which: u32, [x, y]: [i32; 2], [xrel, yrel]: [i32; 2]) -> Event {
    let (timestamp, window_id, mousestate) = (0, 0, MouseState::from_sdl_state(0));
    Event::MouseMotion { timestamp, window_id, which, mousestate, x, y, xrel, yrel }
}

/// It is halfway down, and has come an eighth of the way across.
macro_rules! finger {
    ($kind:ident, $touch_id:expr, $finger_id:expr, $x:expr) => {{
        let (timestamp, y, dx, dy, pressure) = (0, 0.5, 0.125, 0.0, 1.0);
        let (touch_id, finger_id, x) = ($touch_id, $finger_id, $x);
        Event::$kind { timestamp, touch_id, finger_id, x, y, dx, dy, pressure }
    }};
}

#[test]
fn a_click_on_a_hidpi_display_is_on_its_pixel() {
    let around = Surroundings { density: 2.0, ..around(Rotation::Upright) };
    assert_eq!(heard(vec![press(MOUSE, 101, 50)], &around), [at(203, 101), DOWN]);
}

#[test]
fn each_finger_on_a_panel_is_passed_on() {
    let events = vec![
        finger!(FingerDown, SCREEN, 1, 0.0),
        finger!(FingerMotion, SCREEN, 2, 1.0),
        finger!(FingerUp, SCREEN, 1, 0.25),
    ];
    let expected = [(1, TouchPhase::Down, 0), (2, TouchPhase::Move, 959), (1, TouchPhase::Up, 240)]
        .map(|(finger, phase, x)| {
            Input::Touch(input::Touch { finger, phase, at: Point::new(x, 270) })
        });
    assert_eq!(heard(events, &around(Rotation::Upright)), expected);
}

#[test]
fn a_panel_that_sends_its_button_first_and_its_own_units_is_pressed_where_it_is_touched() {
    // 1024 and 2048 of 4096, of which SDL keeps what fits in the window.
    let tap = || vec![press(PANEL, 7, 7), motion(PANEL, [959, 539], [1017, 2041])];
    assert_eq!(heard(tap(), &around(Rotation::Upright)), [at(240, 270), DOWN]);
    assert_eq!(heard(tap(), &around(Rotation::UpsideDown)), [at(719, 269), DOWN]);
}

#[test]
fn a_press_takes_the_place_that_follows_it_unless_it_is_known_for_a_mouses() {
    let tap = |which| vec![press(which, 7, 7), motion(which, [300, 200], [293, 193])];
    let around = around(Rotation::Upright);
    assert_eq!(heard(tap(NAMELESS), &around), [at(300, 200), DOWN]);
    assert_eq!(heard(tap(MOUSE), &around), [at(7, 7), DOWN, at(300, 200)]);
}

#[test]
fn a_touchpad_moves_the_pointer_and_only_its_click_presses() {
    let events = vec![
        finger!(FingerDown, PAD, 1, 0.0),
        finger!(FingerMotion, PAD, 1, 0.125),
        finger!(FingerUp, PAD, 1, 0.125),
        press(PAD as u32, 0, 0),
        motion(MOUSE, [1, 1], [1, 1]),
    ];
    let expected = [at(600, 270), at(600, 270), DOWN, at(1, 1)];
    assert_eq!(heard(events, &around(Rotation::Upright)), expected);
}

#[test]
fn on_a_turned_display_up_is_up_and_the_pointer_stops_at_the_edge() {
    for rotation in [Rotation::Right, Rotation::UpsideDown, Rotation::Left] {
        let moved = |travel| motion(MOUSE, [0, 0], travel);
        let events = vec![moved([0, -70]), moved([5000, 0]), moved([-9, 0]), press(MOUSE, 0, 0)];
        let expected = [at(480, 200), at(959, 200), at(950, 200), at(950, 200), DOWN];
        assert_eq!(heard(events, &around(rotation)), expected);
    }
}
