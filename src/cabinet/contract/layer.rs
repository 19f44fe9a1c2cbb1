//! A layer: one modern concern, in front of the games.

use serde_json::{Map, Value};

use super::{PanelContent, View};
use crate::action::Action;
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Commands, Status};
use crate::games::{Answer, Job};
use crate::gfx::Frame;
use crate::input::Input;
use crate::screens::Event;
use crate::settings::Settings;
use crate::time::Ticks;
use crate::widgets::Surface;
use crate::widgets::marks::Marker;

/// How often something that a layer animates is drawn anew: about every frame of a display.
pub const FRAME: Ticks = Ticks::from_ms(15);

/// Every method has a default that does nothing, so a layer writes only its own part.
///
/// Inputs, events and actions are offered front to back until one layer takes them, and reach the
/// games if none does. Posting and drawing go back to front.
#[allow(unused_variables)]
pub trait Layer {
    /// Says what this layer does to the game behind it.
    fn status(&self, status: &mut Status, settings: &Settings) {}

    /// Sees an input before it becomes an event or an action.
    fn filter(&mut self, input: Input, is_press: bool, view: &View, out: &mut Commands) -> Flow {
        Flow::Pass
    }

    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        Flow::Pass
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        Flow::Pass
    }

    /// Every layer hears every event of the cabinet's.
    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {}

    /// When it next needs [`Layer::wake`], or looks different without any input.
    fn due(&self, view: &View) -> Option<Ticks> {
        None
    }

    /// Called whenever time has passed, so also before `due`.
    fn wake(&mut self, view: &View, out: &mut Commands) {}

    /// Whether a script's `settle` has to wait for it.
    fn is_busy(&self, view: &View) -> bool {
        false
    }

    /// The slow work that it is waiting for. It may wait for ever, and may stop asking at any time.
    fn job(&self) -> Option<&Job> {
        None
    }

    /// Takes the answer to its present [`Layer::job`], and must then stop asking for that.
    fn answer(&mut self, answer: &Answer, view: &View, out: &mut Commands) {}

    /// Adds what it has to say, to offer and to mark.
    fn post(&self, content: &mut PanelContent, view: &View) {}

    /// Draws on the screen's own frame, behind the screen's menus.
    fn draw(&self, marker: &mut Marker, view: &View) {}

    /// Draws over all that is on the screen's own frame, and may change its palette.
    fn draw_front(&self, frame: &mut Frame, view: &View) {}

    /// Draws on the cabinet's picture, and so says what can be pressed there.
    fn present(&self, surface: &mut Surface, content: &PanelContent, view: &View) {}

    /// Adds its fields to a script's `state`.
    fn report(&self, state: &mut Map<String, Value>, view: &View) {}
}
