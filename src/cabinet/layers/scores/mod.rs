//! A kiosk's tables of best games: it enters each win, and lets the winner sign it.
//!
//! A win takes its place unsigned, and signing is only offered, so whoever plays on loses nothing.

mod signing;

use serde_json::{Map, Value, json};

use crate::action::Action;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::layers::parts::score_tables;
use crate::cabinet::state::{CabinetEvent, Command, Commands};
use crate::input::{Device, Direction, Input};
use crate::kiosk::{HighScore, Initials, KioskNews, Span};
use crate::screens::Event;
use crate::widgets::{Block, Button, Surface, TEXT};
use crate::words::{message, say};
use signing::{Outcome, Signing};

#[derive(Default)]
pub struct Scoreboard {
    /// The last game that ended, if it was a win that counts.
    high_score: Option<HighScore>,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    Offered,
    Signing(Signing),
    Signed,
}

/// Where a game stands.
struct Rank {
    span: Span,
    /// Counted from 0.
    place: usize,
}

impl Scoreboard {
    /// The game in front, if it has a place.
    fn placed(&self, view: &View) -> Option<(&HighScore, Rank)> {
        let is_in_front = |high_score: &&HighScore| {
            view.play().is_some_and(|it| it.header().id == high_score.game)
        };
        let is_shown = view.is_players() && view.has_ended();
        let high_score = self.high_score.as_ref().filter(is_in_front).filter(|_| is_shown)?;
        let rank = |span| Some(Rank { span, place: view.shared.scores.place(high_score, span)? });
        Some((high_score, rank(Span::AllTime).or_else(|| rank(Span::Today))?))
    }

    fn is_offered(&self, view: &View) -> bool {
        matches!(self.stage, Stage::Offered)
            && view.shared.settings.initials
            && self.placed(view).is_some()
    }

    fn sign(&mut self, initials: Initials, view: &View, out: &mut Commands) {
        if let Some(high_score) =
            self.high_score.as_mut().filter(|high_score| high_score.initials != initials)
        {
            high_score.initials = initials;
            out.push(Command::tell_store(KioskNews::HighScore(high_score.clone()), view.now()));
        }
    }

    /// Whoever turns to something else keeps what they have typed, and may come back to it.
    fn leave(&mut self, view: &View, out: &mut Commands) {
        if let Stage::Signing(signing) = &self.stage {
            let typed = signing.accepted(view);
            self.stage = Stage::Offered;
            typed.into_iter().for_each(|initials| self.sign(initials, view, out));
        }
    }

    fn follow(&mut self, outcome: Outcome, view: &View, out: &mut Commands) -> Flow {
        match outcome {
            Outcome::GoesOn => {}
            Outcome::Cancelled => self.stage = Stage::Offered,
            Outcome::Signed(initials) => {
                self.stage = Stage::Signed;
                self.sign(initials, view, out);
            }
        }
        Flow::Taken
    }
}

impl Layer for Scoreboard {
    /// Letters are taken before they become events, since the handheld makes directions of some.
    fn filter(&mut self, input: Input, is_press: bool, view: &View, out: &mut Commands) -> Flow {
        match (&mut self.stage, input) {
            (Stage::Signing(signing), Input::KeyDown(stroke)) if is_press => {
                signing.type_key(stroke, view).map_or(Flow::Pass, |it| self.follow(it, view, out))
            }
            _ => Flow::Pass,
        }
    }

    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        match (&mut self.stage, event) {
            (Stage::Signing(_), Event::Down(_)) => self.leave(view, out),
            (Stage::Signing(_), Event::Motion | Event::Up(_)) => {}
            (Stage::Signing(signing), _) => {
                let outcome = signing.handle(event, view);
                return self.follow(outcome, view, out);
            }
            (_, Event::Step(Direction::Up)) if !view.shared.controls.is_repeating() => {
                return self.act(Action::Sign, view, out);
            }
            _ => {}
        }
        Flow::Pass
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        let is_offered = self.is_offered(view);
        match (action, &mut self.stage, &self.high_score) {
            (Action::Sign, _, Some(high_score)) if is_offered => {
                self.stage = Stage::Signing(Signing::new(high_score.initials.clone()));
                out.push(Command::Interrupt);
                out.push(CabinetEvent::ClearNotice);
                return Flow::Taken;
            }
            (Action::PressSigningKey(key), Stage::Signing(signing), _) => {
                let outcome = signing.press(key, view);
                return self.follow(outcome, view, out);
            }
            (Action::ChooseLanguage(_), ..) => {}
            _ => self.leave(view, out),
        }
        Flow::Pass
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        match event {
            CabinetEvent::Ended => {
                let win = view
                    .play()
                    .and_then(|it| Some(HighScore::new(it.header().id, it.high_score()?)));
                *self = Self { high_score: win, stage: Stage::Offered };
                let news = self.high_score.clone().map(KioskNews::HighScore);
                out.extend(news.map(|news| Command::tell_store(news, view.now())));
            }
            CabinetEvent::Opened { .. } => {
                self.leave(view, out);
                out.push(Command::tell_store(KioskNews::None, view.now()));
            }
            CabinetEvent::NewPlay | CabinetEvent::Closing => self.leave(view, out),
            _ => {}
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let card = &mut content.card;
        card.takes_stick |= matches!(self.stage, Stage::Signing(_));
        let Some((high_score, Rank { span, place })) = self.placed(view) else { return };
        let key = if span == Span::Today {
            message!("place-today")
        } else {
            message!("place-of-all-time")
        };
        let news = say!(view.words(), key, place = place + 1);
        card.blocks = vec![Block::Ribbon(news.clone()), Block::Gap];
        if self.is_offered(view) {
            let how = view.shared.instruction(message!("how-to-sign"));
            // A stick's focus starts on the lit button, which has to be `Play again`.
            let sign = view.shared.button(message!("Sign"), "sign", Action::Sign);
            let mut buttons = vec![sign.lit_if(view.shared.device() != Device::Stick)];
            if !view.has_panel() {
                buttons.extend(buttons_in_place_of_the_tab(view));
                (card.is_modal, card.summary) = (true, Some(format!("{news}\n{how}")));
            }
            card.buttons.push(buttons);
            card.blocks.extend([Block::Text(how, TEXT), Block::Gap]);
        }
        card.blocks.extend(score_tables::table(high_score.contest, span, Some(place), view.shared));
    }

    fn present(&self, surface: &mut Surface, _: &PanelContent, view: &View) {
        if let Stage::Signing(signing) = &self.stage {
            signing.present(surface, view);
        }
    }

    fn report(&self, state: &mut Map<String, Value>, view: &View) {
        let score = self.placed(view).map(|(high_score, _)| {
            let place = |span| view.shared.scores.place(high_score, span).map(|place| place + 1);
            json!({
                "today": place(Span::Today),
                "all_time": place(Span::AllTime),
                "initials": high_score.initials.as_str(),
            })
        });
        let typed = if let Stage::Signing(it) = &self.stage { Some(it.typed()) } else { None };
        state.extend([("score".into(), score.into()), ("signing".into(), typed.into())]);
    }
}

fn buttons_in_place_of_the_tab(view: &View) -> [Button; 2] {
    [
        view.shared.button(message!("Play again"), "again", Action::NewGame).lit_if(true),
        view.shared.button(message!("Menu"), "menu", Action::Menu),
    ]
}
