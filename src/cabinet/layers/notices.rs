//! What is said for a moment, and takes no input.

use crate::cabinet::bulletin::Bulletin;
use crate::cabinet::layer::{Commands, Layer, Notification, Remark};
use crate::cabinet::view::View;
use crate::time::Ticks;

const SHORTEST: Ticks = Ticks::from_ms(2000);
const READING_A_LETTER: Ticks = Ticks::from_ms(40);

#[derive(Default)]
pub struct Notices {
    showing: Option<Notice>,
}

struct Notice {
    remark: Remark,
    until: Ticks,
    /// It was said over a game, and so goes when that game does.
    is_about_game: bool,
}

impl Layer for Notices {
    fn notify(&mut self, notification: &Notification, view: &View, _: &mut Commands) {
        match notification {
            Notification::Notice(remark) => {
                let letters = remark.text.chars().count() as u64;
                let until = view.now() + SHORTEST + READING_A_LETTER * letters;
                let is_about_game = remark.asked || view.play().is_some();
                self.showing = Some(Notice { remark: remark.clone(), until, is_about_game });
            }
            Notification::NewPlay | Notification::Opened { .. } => {
                self.showing.take_if(|notice| notice.is_about_game);
            }
            Notification::Hush => self.showing = None,
            _ => {}
        }
    }

    fn due(&self, _: &View) -> Option<Ticks> {
        self.showing.as_ref().map(|notice| notice.until)
    }

    fn wake(&mut self, view: &View, _: &mut Commands) {
        self.showing.take_if(|notice| view.now() >= notice.until);
    }

    fn post(&self, bulletin: &mut Bulletin, view: &View) {
        let shows = |notice: &&Notice| notice.remark.asked || view.in_window;
        if let Some(notice) = self.showing.as_ref().filter(shows) {
            bulletin.remark = Some(notice.remark.text.clone());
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
            let notice = Notification::Notice(Remark::reply(text));
            bench.commands(|view, out| notices.notify(&notice, view, out));
            notices.due(&bench.view())
        });
        assert_eq!(ends, [Some(Ticks::from_ms(2200)); 2]);
    }
}
