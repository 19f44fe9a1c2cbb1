//! The one menu over every game: where it is, and what its controls do.

mod about;
mod content;
mod dialog;
mod entries;
mod help;
mod history;
mod item;
mod layout;
mod options;

use serde_json::{Map, Value, json};

use crate::action::Action;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::input::{Flow, Way};
use crate::cabinet::state::{
    CabinetEvent, Command, Commands, Effect, GameCommand, Role, Status, StoreRequest,
};
use crate::history::Digest;
use crate::input::{Device, Direction, Input, Key, Stroke};
use crate::screens::Event;
use crate::settings::Settings;
use crate::stored::Category;
use crate::widgets::Surface;
use crate::words::say;
use content::{Chapter, Choice, Look, Section};
use dialog::{Control, Kind};
use layout::Page;

#[derive(Default)]
pub struct Menu {
    open: Option<Open>,
    /// Where the menu was when a review began, since that is where closing the review leads.
    before_review: Option<Open>,
}

struct Open {
    section: Section,
    /// The sections that led here, each with the page and item that were chosen. Back goes to the last.
    trail: Vec<(Section, usize, usize)>,
    /// Either may be past the last, after a change of room.
    page: usize,
    item: usize,
    /// Which of its lists a page of the records shows.
    list: usize,
    /// The input that opened this section, whose controls Help gives.
    device: Device,
    /// A stick with one button has left the page for `Back`.
    is_on_back: bool,
    /// The history's answer, once it has come.
    digest: Option<Box<Digest>>,
}

/// The page that is showing.
struct Showing<'a> {
    page: Page<'a>,
    number: usize,
    /// How many items each of the section's pages has.
    lengths: Vec<usize>,
    item: usize,
    controls: Vec<Control>,
}

impl Open {
    fn on(section: Section, view: &View) -> Self {
        Self {
            section,
            page: 0,
            item: 0,
            device: view.shared.device(),
            trail: Vec::new(),
            list: 0,
            is_on_back: false,
            digest: None,
        }
    }

    fn chapters(&self, view: &View) -> Vec<Chapter> {
        let entries = |title: String, items| vec![Chapter { title, items, blocks: Vec::new() }];
        match self.section {
            Section::Main => entries("Pithead".to_owned(), entries::entries(view)),
            Section::More => entries(say!(view.words(), "more"), entries::more(view)),
            Section::Details => vec![content::details(view)],
            Section::Options => vec![content::usual_options(view)],
            Section::RareOptions => vec![content::rare_options(view)],
            Section::Records => history::chapters(self.digest.as_deref(), self.list, view),
            Section::About => about::chapters(view),
            Section::Help => help::chapters(self.device, view),
        }
    }

    fn showing<'a>(&self, chapters: &'a [Chapter], surface: &Surface) -> Showing<'a> {
        let mut pages = layout::pages(chapters, surface);
        let lengths: Vec<_> = pages.iter().map(|page| page.items.len()).collect();
        let number = self.page.min(pages.len() - 1);
        let page = pages.swap_remove(number);
        let is_first = matches!(self.section, Section::Main | Section::About);
        let controls = page.controls(is_first, lengths.len(), surface);
        let item = self.item.min(page.items.len().saturating_sub(1));
        Showing { page, number, lengths, item, controls }
    }

    fn interpret(&mut self, event: Event, showing: &Showing, view: &View) -> Option<Choice> {
        let selected = showing.page.items.get(showing.item);
        let accept = || selected.map_or(Some(Choice::Turn(Way::Next)), |item| item.choice.clone());
        let Showing { number, lengths, item, .. } = showing;
        let is_last = number + 1 == lengths.len() && item + 1 >= showing.page.items.len();
        let can_focus_back = view.shared.device() == Device::Stick
            && !matches!(self.section, Section::Main | Section::About);
        let was_on_back = std::mem::take(&mut self.is_on_back) && can_focus_back;
        match event {
            Event::Choose if was_on_back => Some(Choice::Back),
            Event::Step(_) if was_on_back => {
                self.is_on_back = view.shared.controls.is_repeating();
                None
            }
            Event::Choose if can_focus_back && is_last && selected.is_none() => Some(Choice::Back),
            Event::Step(way)
                if can_focus_back
                    && ((way, *item) == (Direction::Up, 0)
                        || (way == Direction::Down && is_last)) =>
            {
                self.is_on_back = true;
                None
            }
            Event::Choose if self.section == Section::About && is_last => Some(Choice::Back),
            Event::Choose => accept(),
            Event::Back | Event::Key(Stroke { key: Key::Backspace, .. }) => Some(Choice::Back),
            Event::Step(direction) => self.step(direction, showing, view),
            Event::Motion => {
                let under = showing.controls.iter().find(|it| it.rect.contains(view.pointer()));
                if let Some(&Control { kind: Kind::Item(item), .. }) = under {
                    self.item = item;
                }
                None
            }
            _ => None,
        }
    }

    /// Moves the selection, on to the next page at the end of this, or gives what a sideways step does.
    fn step(&mut self, direction: Direction, showing: &Showing, view: &View) -> Option<Choice> {
        let Showing { page: page @ Page { items, .. }, number, lengths, item, .. } = showing;
        let selected = items.get(*item);
        match (direction, selected.map(|item| &item.look)) {
            (Direction::Left, Some(Look::Value { previous, .. })) => return Some(previous.clone()),
            (Direction::Right, Some(Look::Value { .. })) => return selected?.choice.clone(),
            // Below a page's text, entries stand side by side.
            (Direction::Left, _) if *item > page.items_above() => self.item = item - 1,
            (Direction::Right, _) if *item >= page.items_above() && item + 1 < items.len() => {
                self.item = item + 1
            }
            (Direction::Right, Some(Look::Entry { .. }))
                if item / page.rows < (items.len() - 1) / page.rows =>
            {
                self.item = (item + page.rows).min(items.len() - 1);
            }
            (Direction::Right, Some(Look::Entry { .. })) => {
                let reaches_panel =
                    self.section == Section::Main && view.has_panel() && view.is_players();
                return reaches_panel.then_some(Choice::Act(Action::FocusPanel));
            }
            (Direction::Left, Some(Look::Entry { .. })) => {
                self.item = item.checked_sub(page.rows).unwrap_or(*item)
            }
            (Direction::Left, _) => return Some(Choice::Turn(Way::Previous)),
            (Direction::Right, _) => return Some(Choice::Turn(Way::Next)),
            (Direction::Up, _) if *item > 0 => self.item = item - 1,
            (Direction::Down, _) if item + 1 < items.len() => self.item = item + 1,
            (Direction::Up, _) => {
                self.page = Way::Previous.from(*number, lengths.len());
                self.item = lengths[self.page].saturating_sub(1);
            }
            (Direction::Down, _) => return Some(Choice::Turn(Way::Next)),
        }
        None
    }

    fn choose(&mut self, choice: Choice, showing: &Showing, view: &View, out: &mut Commands) {
        match choice {
            Choice::Back => match self.trail.pop() {
                Some((section, page, item)) => {
                    *self = Self {
                        page,
                        item,
                        trail: std::mem::take(&mut self.trail),
                        ..Self::on(section, view)
                    };
                }
                None => out.push(Action::Menu),
            },
            Choice::Open(section) => {
                let came_from =
                    showing.page.items.iter().position(|it| it.choice.as_ref() == Some(&choice));
                self.trail.push((self.section, showing.number, came_from.unwrap_or(0)));
                *self = Self { trail: std::mem::take(&mut self.trail), ..Self::on(section, view) };
                if let Some(category) = last_played(view).filter(|_| section == Section::Records) {
                    self.choose(Choice::Show(category), showing, view, out);
                }
            }
            Choice::Turn(way) => {
                (self.page, self.item, self.list) =
                    (way.from(showing.number, showing.lengths.len()), 0, 0)
            }
            Choice::Adjust(knob, way) => {
                out.extend(
                    knob.stepped(&view.shared.settings, way).into_iter().map(Command::Change),
                );
                if knob.is_games_own() {
                    out.push(GameCommand::ApplyOptions);
                }
            }
            Choice::Show(category) => out.push(Effect::Store(StoreRequest::Digest(category))),
            Choice::List(list) => self.list = list,
            Choice::Replay(name) => out.push(Effect::Store(StoreRequest::LoadReplay(name))),
            Choice::Act(action) => out.push(action),
        }
    }

    fn respond(
        &mut self,
        view: &View,
        out: &mut Commands,
        find: impl FnOnce(&mut Self, &Showing) -> Option<Choice>,
    ) {
        let chapters = self.chapters(view);
        let showing = self.showing(&chapters, &view.surface(None));
        if let Some(choice) = find(self, &showing) {
            self.choose(choice, &showing, view, out);
        }
    }
}

/// The level in front, or on a shelf that of the last game. A kiosk has no history.
fn last_played(view: &View) -> Option<Category> {
    let last = || view.games.last_game()?.replayed();
    let category = view.play().map(|play| play.category()).or_else(|| Some(last()?.category()));
    category.filter(|_| !view.shared.kiosk)
}

impl Layer for Menu {
    fn status(&self, status: &mut Status, _: &Settings) {
        status.menu_open = self.open.is_some();
        status.paused |= status.menu_open;
    }

    /// A review that was left some other way leads back to nothing.
    fn filter(&mut self, _: Input, _: bool, view: &View, _: &mut Commands) -> Flow {
        self.before_review.take_if(|_| view.role() != Role::Replay);
        Flow::Pass
    }

    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        let Some(open) = &mut self.open else { return Flow::Pass };
        open.respond(view, out, |open, showing| open.interpret(event, showing, view));
        Flow::Taken
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        match (action, &mut self.open) {
            (Action::UseMenuControl(place), Some(open)) => {
                open.respond(view, out, |_, showing| showing.controls.get(place)?.choice.clone());
                return Flow::Taken;
            }
            (Action::About, _) => {
                self.open = Some(Open::on(Section::About, view));
                out.push(Command::Interrupt);
            }
            (Action::Menu | Action::Help, _) => {
                let section = if action == Action::Help { Section::Help } else { Section::Main };
                let earlier = self.before_review.take_if(|_| view.role() != Role::Replay);
                self.open = self.open.is_none().then(|| earlier.unwrap_or(Open::on(section, view)));
                out.push(Command::Interrupt);
                out.push(CabinetEvent::ClearNotice);
            }
            // What acts on the game closes the menu, so that it can be seen.
            (Action::NewGame | Action::TakeBack, _)
                if view.play().is_some() && view.is_players() =>
            {
                self.open = None
            }
            (Action::Hint | Action::Odds, _) if view.play().is_some() => self.open = None,
            (Action::FocusPanel | Action::SwitchOff, _) => self.open = None,
            _ => {}
        }
        Flow::Pass
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        match (event, &mut self.open) {
            (CabinetEvent::Opened { .. }, Some(_)) if view.role() == Role::Replay => {
                self.before_review = self.open.take()
            }
            (CabinetEvent::Opened { .. }, _) => self.open = None,
            (CabinetEvent::Imported, Some(open)) if open.section == Section::Records => {
                out.extend(last_played(view).map(|it| Effect::Store(StoreRequest::Digest(it))));
            }
            (CabinetEvent::Digest(digest), Some(open)) => open.digest = Some(digest.clone()),
            _ => {}
        }
    }

    fn present(&self, surface: &mut Surface, content: &PanelContent, view: &View) {
        let Some(open) = &self.open else { return };
        let chapters = open.chapters(view);
        let Showing { page, number, lengths, item, controls } = open.showing(&chapters, surface);
        surface.focus = open.is_on_back.then_some("Back");
        let item = if open.is_on_back { page.items.len() } else { item };
        page.present(surface, &controls, item, &format!("{}/{}", number + 1, lengths.len()));
        // Without a panel, the first entry's explanation gives way to the verdict on the game.
        let has_verdict =
            open.section == Section::Main && item == 0 && view.is_players() && !view.has_panel();
        let about = page.items.get(item).map(|item| &item.about).filter(|_| page.footer.h > 0);
        match (&content.notice, content.card.summary.as_ref().filter(|_| has_verdict).or(about)) {
            (Some(notice), _) => page.present_notice(surface, notice),
            (None, Some(about)) => page.present_about(surface, about),
            (None, None) => {}
        }
    }

    fn report(&self, state: &mut Map<String, Value>, view: &View) {
        let menu = self.open.as_ref().map(|open| {
            let chapters = open.chapters(view);
            let Showing { page, number, lengths, controls, .. } = open.showing(&chapters, &view.surface(None));
            let is_entry = |it: &&Control| matches!(it.kind, Kind::Item(item) if it.rect == page.place(item));
            let entries = controls.iter().filter(is_entry).filter(|it| it.choice.is_some());
            json!({"entries": Vec::from_iter(entries.map(|it| it.name)), "page": [number + 1, lengths.len()]})
        });
        state.insert("menu".into(), menu.into());
    }
}
