//! "Touch to play", in each language in turn, on a sign that can be read across a room.

use crate::cabinet::contract::View;
use crate::cabinet::layers::parts::visitor::{SIGN_MARGIN, sign_room};
use crate::gfx::Rect;
use crate::input::Device;
use crate::settings::Motion;
use crate::time::Ticks;
use crate::widgets::{Sign, Surface};
use crate::words::say;

/// The sign's lamps move on this often.
pub const BEAT: Ticks = Ticks::from_seconds(1);
const BEATS_A_LANGUAGE: u64 = 4;
/// The sign is at most this many times as wide as it is high.
const WIDEST: i32 = 6;

/// `shown` is how long attract mode has run.
pub fn text(shown: Ticks, view: &View) -> String {
    let words = view.words().later_language((shown.0 / BEAT.0 / BEATS_A_LANGUAGE) as usize);
    // An operator's keyboard must not change what a touch panel says.
    let device = if view.shared.settings.touch { Device::Finger } else { view.shared.device() };
    say!(words, "invitation", input = device.name())
}

pub fn present(sign: &Sign, surface: &mut Surface, text: &str, shown: Ticks, view: &View) {
    let beat = (view.shared.settings.motion == Motion::Full).then_some(shown.0 / BEAT.0);
    sign.present(surface, place(surface, view), text, beat);
}

/// Between the game and a panel below it, if there is room. Otherwise it hangs over the top of the
/// screen, where no game has its board.
fn place(surface: &Surface, view: &View) -> Rect {
    let (room, arrangement) = (surface.room, view.arrangement());
    let stage = arrangement.panel.map_or(room, |panel| panel.leaves(room));
    let band = sign_room(room).overlap(stage).inset(SIGN_MARGIN, SIGN_MARGIN);
    let game = arrangement.in_dots(arrangement.game);
    let reach = (game.centre().x - band.x).min(band.right() - game.centre().x);
    let top = Rect { y: band.y, ..game.centred((2 * reach).min(WIDEST * band.h), band.h) };
    let below = Rect { y: game.bottom() + SIGN_MARGIN, ..top };
    let is_under = |panel: Rect| panel.x < below.right() && panel.y >= below.bottom() + SIGN_MARGIN;
    if surface.panel.is_some_and(is_under) { below } else { top }
}
