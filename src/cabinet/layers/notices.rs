//! What is said for a moment, and takes no input.

use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::state::{CabinetEvent, Commands, Notice};
use crate::time::Ticks;

const SHORTEST: Ticks = Ticks::from_ms(2000);
const READING_A_LETTER: Ticks = Ticks::from_ms(40);

#[derive(Default)]
pub struct Notices {
    showing: Option<Showing>,
}

struct Showing {
    notice: Notice,
    until: Ticks,
    /// It was said over a game, and so goes when that game does.
    is_about_game: bool,
}

impl Layer for Notices {
    fn observe(&mut self, event: &CabinetEvent, view: &View, _: &mut Commands) {
        match event {
            CabinetEvent::Notice(notice) => {
                let letters = notice.text.chars().count() as u64;
                let until = view.now() + SHORTEST + READING_A_LETTER * letters;
                let is_about_game = notice.asked || view.play().is_some();
                self.showing = Some(Showing { notice: notice.clone(), until, is_about_game });
            }
            CabinetEvent::NewPlay | CabinetEvent::Opened { .. } => {
                self.showing.take_if(|showing| showing.is_about_game);
            }
            CabinetEvent::ClearNotice => self.showing = None,
            _ => {}
        }
    }

    fn due(&self, _: &View) -> Option<Ticks> {
        self.showing.as_ref().map(|showing| showing.until)
    }

    fn wake(&mut self, view: &View, _: &mut Commands) {
        self.showing.take_if(|showing| view.now() >= showing.until);
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let shows = |showing: &&Showing| showing.notice.asked || view.in_window;
        if let Some(showing) = self.showing.as_ref().filter(shows) {
            content.notice = Some(showing.notice.text.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cabinet::tests::Bench;
    use crate::screens::ScreenId;

    #[test]
    fn a_notice_stays_as_long_in_any_alphabet() {
        let (bench, mut notices) = (Bench::new(ScreenId::Shelf), Notices::default());
        let ends = ["Pause", "Пауза"].map(|text| {
            let notice = CabinetEvent::Notice(Notice::reply(text));
            bench.commands(|view, out| notices.observe(&notice, view, out));
            notices.due(&bench.view())
        });
        assert_eq!(ends, [Some(Ticks::from_ms(2200)); 2]);
    }
}
