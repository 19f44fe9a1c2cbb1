//! The real binary under Wayland and over sdl2-compat. `cargo test` leaves these slow proofs out:
//!
//!     PITHEAD_SDL2_COMPAT=DIR cargo test --test systems
//!
//! They need what `tests/window` needs, `sway`, and in DIR sdl2-compat's `libSDL2-2.0.so.0`.

#![cfg(target_os = "linux")]

mod compositor;
#[allow(dead_code, reason = "these tests use only a part of it")]
#[path = "../window/desktop.rs"]
mod desktop;
#[allow(dead_code, reason = "these tests use only a part of it")]
#[path = "../window/game.rs"]
mod game;

use std::fs;
use std::path::Path;

use compositor::Compositor;
use desktop::{Desktop, wait_until};
use game::{Game, MINES};

const SIZE: (u32, u32) = (1024, 600);
const KIOSK: &str = "device mines --kiosk --idle 3600";

#[derive(Clone, Copy, PartialEq)]
enum Library {
    /// The one that the program was built against.
    System,
    Compat,
}

impl Library {
    /// Starts the game, and makes sure that this is the library that it has loaded.
    fn start<'a>(self, desktop: &'a Desktop, args: &str, environment: &[(&str, &str)]) -> Game<'a> {
        let folder = (self == Self::Compat).then(|| {
            std::env::var("PITHEAD_SDL2_COMPAT").expect("PITHEAD_SDL2_COMPAT names its folder")
        });
        let path = folder.as_deref().map(|folder| ("LD_LIBRARY_PATH", folder));
        let game = Game::spawn(desktop, args, &[environment, path.as_slice()].concat());
        let loaded = fs::read_to_string(format!("/proc/{}/maps", game.process.0.id())).unwrap();
        assert!(self == Self::System || loaded.contains("libSDL3"), "that is not sdl2-compat");
        game
    }

    /// Under Wayland the game's window fills the display, so the two have the same pixels.
    fn start_under<'a>(self, sway: &'a Compositor, args: &str) -> Game<'a> {
        let runtime = sway.runtime.path().to_str().unwrap();
        let environment = [
            ("SDL_VIDEODRIVER", "wayland"),
            ("WAYLAND_DISPLAY", "wayland-1"),
            ("XDG_RUNTIME_DIR", runtime),
        ];
        let mut game = self.start(sway.desktop, args, &environment);
        game.window = sway.window.clone();
        wait_until(|| sway.focused(), |window| window["pid"] == game.process.0.id());
        game = game.with_panel();
        let reaches = |[x, y, w, h]: [i32; 4]| ((x + w) as u32, (y + h) as u32);
        // The panel stands a few pixels from the corner, once the window has its full size.
        let is_in_corner = |&(x, y): &(u32, u32)| x.abs_diff(SIZE.0).max(y.abs_diff(SIZE.1)) < 10;
        wait_until(|| reaches(game.rect("/panel")), is_in_corner);
        game.expect("paused", false);
        // A click within 100 ms of the focus only resumes.
        game.script("wait 150");
        game
    }
}

fn is_won_by_mouse_and_keys(game: &mut Game, desktop: &Desktop) {
    game.script(MINES);
    game.click_on(3, "cell 0 0");
    game.expect("mines_left", 9);
    game.click_on(1, "cell 4 4");
    game.expect("status", "playing");
    for square in ["1 0", "0 1", "0 2", "7 1", "7 3", "7 5", "7 6", "1 7", "3 7", "4 7", "6 7"] {
        game.click_on(1, &format!("cell {square}"));
    }
    game.expect("status", "won");
    expect_the_picture(game, desktop.folder());
    desktop.keys("F2");
    game.expect("status", "ready");
}

/// The window shows what `snap` draws, but for the pointer.
fn expect_the_picture(game: &mut Game, folder: &Path) {
    const POINTER_PIXELS: usize = 48 * 48;
    let differences = || {
        game.script("snap snap.png");
        let (drawn, shown) = (image::open(folder.join("snap.png")).unwrap(), game.photograph());
        drawn.into_rgb8().pixels().zip(shown.pixels()).filter(|(one, other)| one != other).count()
    };
    wait_until(differences, |&count| count < POINTER_PIXELS);
}

fn expect_a_pause(game: &mut Game, desktop: &Desktop, leave: impl Fn(), come_back: impl Fn(&Game)) {
    desktop.keys("space");
    game.expect("status", "playing");
    leave();
    let paused = game.expect("paused", true);
    assert_eq!(game.script("wait 200")["elapsed_ms"], paused["elapsed_ms"]);
    come_back(game);
    assert_eq!(game.expect("paused", false)["rows"], paused["rows"]);
}

/// Each of these is a test for each library.
mod wayland {
    use super::*;

    fn desktop() -> Desktop {
        Desktop::bare(SIZE.0, SIZE.1)
    }

    fn a_game_is_won(library: Library) {
        let desktop = desktop();
        let sway = Compositor::on(&desktop, SIZE);
        is_won_by_mouse_and_keys(&mut library.start_under(&sway, "minefield"), &desktop);
    }

    fn losing_the_focus_pauses(library: Library) {
        let desktop = desktop();
        let sway = Compositor::on(&desktop, SIZE);
        let mut game = library.start_under(&sway, "device mines --seed 1");
        let go_to = |workspace: u8| drop(sway.command(&format!("workspace {workspace}")));
        expect_a_pause(&mut game, &desktop, || go_to(2), |_| go_to(1));
    }

    fn a_kiosk_refuses_to_close_and_regains_fullscreen(library: Library) {
        let desktop = desktop();
        let sway = Compositor::on(&desktop, SIZE);
        let mut game = library.start_under(&sway, KIOSK);
        let is_fullscreen = |window: &serde_json::Value| window["fullscreen_mode"] == 1;
        wait_until(|| sway.focused(), is_fullscreen);
        sway.command("kill");
        wait_until(|| game.state(), |state| state["notice"].is_string());
        sway.command("fullscreen disable");
        wait_until(|| sway.focused(), is_fullscreen);
        game.process.signal("TERM");
        game.expect_end();
    }

    fn a_kiosk_whose_compositor_dies_ends_with_an_error(library: Library) {
        let desktop = desktop();
        let sway = Compositor::on(&desktop, SIZE);
        let mut game = library.start_under(&sway, KIOSK);
        sway.process.signal("KILL");
        assert_eq!(game.exit_code(), Some(1));
    }

    fn a_game_whose_compositor_dies_is_there_next_time(library: Library) {
        let desktop = desktop();
        let sway = Compositor::on(&desktop, SIZE);
        let mut game = library.start_under(&sway, "device mines");
        desktop.keys("space");
        let rows = game.expect("status", "playing")["rows"].take();
        sway.process.signal("KILL");
        assert_eq!(game.exit_code(), Some(1));
        assert_eq!(Game::start(&desktop, "device mines").expect("paused", true)["rows"], rows);
    }

    macro_rules! with_each_library {
        ($($test:ident),+) => {$(
            mod $test {
                #[test]
                fn system() {
                    super::$test(crate::Library::System);
                }

                #[test]
                fn compat() {
                    super::$test(crate::Library::Compat);
                }
            }
        )+};
    }

    with_each_library!(
        a_game_is_won,
        losing_the_focus_pauses,
        a_kiosk_refuses_to_close_and_regains_fullscreen,
        a_kiosk_whose_compositor_dies_ends_with_an_error,
        a_game_whose_compositor_dies_is_there_next_time
    );
}

mod compat_under_x11 {
    use super::*;

    fn start<'a>(desktop: &'a Desktop, args: &str, environment: &[(&str, &str)]) -> Game<'a> {
        Library::Compat.start(desktop, args, environment).found().with_panel()
    }

    #[test]
    fn a_game_is_won() {
        // Under openbox, SDL3 reports a click twice if it is as brief as xdotool's.
        let desktop = Desktop::bare(SIZE.0, SIZE.1);
        is_won_by_mouse_and_keys(&mut start(&desktop, "minefield", &[]), &desktop);
    }

    #[test]
    fn losing_the_focus_pauses() {
        let desktop = Desktop::new(SIZE.0, SIZE.1);
        let mut game = start(&desktop, "device mines --seed 1", &[]);
        let activate =
            |game: &Game| desktop.run(&format!("xdotool windowactivate {}", game.window));
        let other = std::cell::OnceCell::new();
        let leave = || _ = other.set(desktop.distract());
        expect_a_pause(&mut game, &desktop, leave, |game| drop(activate(game)));
    }

    #[test]
    fn a_lost_audio_device_is_opened_again_for_the_next_tune() {
        let desktop = Desktop::new(SIZE.0, SIZE.1);
        let on_disk = [("SDL_AUDIODRIVER", "disk"), ("SDL_AUDIO_DISK_OUTPUT_FILE", "sound.raw")];
        start(&desktop, game::REFUSING, &on_disk).lose_and_regain_the_audio_device();
    }
}
