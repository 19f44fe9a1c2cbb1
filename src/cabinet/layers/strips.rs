//! What stands in for the panel where there is none: the menu's tab, a bar of buttons and a strip
//! of words, each where it is least in the way.

use super::parts::visitor::sign_room;
use crate::action::Action;
use crate::cabinet::contract::{Card, Layer, PanelContent, View};
use crate::cabinet::state::Role;
use crate::gfx::{Point, Rect};
use crate::widgets::{Button, Fonts, Keypad, Response, SLATE, Surface, Target, TextFlow, slate};
use crate::words::message;

/// In dots. The narrowest tab fits beside the widest field, on the handheld and on the Workbench.
const NARROW_TAB: i32 = 10;
/// How near the pointer comes for the tab to show, in tabs.
const REACH: i32 = 1;
/// A window's frame, or a board's edge, around the squares.
const BOARD_RIM: i32 = 16;
const WIDEST_STRIP: i32 = 440;
const NARROWEST_STRIP: i32 = 60;
/// A timeline shares a row with the buttons if that leaves it this much.
const SHORTEST_TIMELINE: i32 = 56;

/// What it costs to hide all of a thing.
const SQUARE: f32 = 1.0;
/// A part of a field that a finger can drag out from under the words.
const LOOSE: f32 = 0.01;
const PIT: f32 = 6.0;
const MARKED: f32 = 30.0;
const CONTROL: f32 = 10_000.0;
/// What it costs to set words in small print, and to leave out all but their headline.
const SMALL_PRINT: f32 = 0.5;
const HEADLINE_ONLY: f32 = 40.0;

pub struct Strips;

/// The things on show, in dots, with the cost of hiding each.
struct Obstacles(Vec<(Rect, f32)>);

impl Obstacles {
    fn on(view: &View, cost: impl Fn(Target) -> f32) -> Self {
        let shown = view
            .screen_spots()
            .into_iter()
            .map(|spot| (spot.rect.overlap(view.arrangement().view), cost(spot.target)));
        let counted = shown.filter(|&(rect, cost)| !rect.is_empty() && cost > 0.0);
        Self(counted.map(|(rect, cost)| (view.in_dots(rect), cost)).collect())
    }

    fn board(view: &View) -> Self {
        Self::on(view, |target| if target.is_board() { SQUARE } else { 0.0 })
    }

    fn cost(&self, cover: Rect) -> f32 {
        let part = |rect: Rect| rect.overlap(cover).area() as f32 / rect.area() as f32;
        self.0.iter().map(|&(rect, cost)| part(rect) * cost).sum()
    }

    /// Of places that cost the same, the first.
    fn cheapest(&self, places: impl Iterator<Item = Rect>) -> Option<Rect> {
        places.min_by(|&a, &b| self.cost(a).total_cmp(&self.cost(b)))
    }
}

fn edges(room: Rect, height: i32) -> [Rect; 2] {
    [Rect { y: room.bottom() - height, h: height, ..room }, Rect { h: height, ..room }]
}

impl Layer for Strips {
    fn present(&self, surface: &mut Surface, content: &PanelContent, view: &View) {
        if view.has_panel() || view.status.menu_open {
            return;
        }
        let PanelContent { notice, card, marks, .. } = content;
        let text = notice.as_ref().or(card.summary.as_ref().filter(|_| card.is_modal));
        let has_bar = card.is_modal && !card.buttons.is_empty();
        if view.is_players() && !card.is_modal && !view.has_bar() {
            tab(surface, view);
        }
        if text.is_none() && !has_bar {
            return;
        }
        let is_loose = view.arrangement().viewport.is_some();
        let mut obstacles = Obstacles::on(view, |target| match target {
            _ if marks.iter().any(|&(marked, _)| marked == target) => MARKED,
            Target::Square(_) | Target::Label(_) if is_loose => LOOSE,
            Target::Square(_) => SQUARE,
            Target::Pit(..) => PIT,
            Target::Label(_) if view.is_players() => CONTROL,
            _ => 0.0,
        });
        let room = surface.room;
        if view.role() == Role::Demo {
            surface.room.take_top(sign_room(room).h);
        }
        if has_bar {
            bar(surface, card, view);
        }
        obstacles.0.extend(surface.hits.iter().map(|hit| (hit.rect, CONTROL)));
        if let Some(text) = text {
            strip(surface, text, &obstacles, view);
        }
        surface.room = room;
    }
}

/// The menu's tab, and above it a finger's switch. It lies over no square.
fn tab(surface: &mut Surface, view: &View) {
    let has_switch = view.shared.has_finger() && view.guide().is_some_and(|it| it.has_flags);
    let (room, side, count) = (surface.room, surface.row, 1 + i32::from(has_switch));
    let corner = Point::new(room.right(), room.bottom());
    let column = |w: i32| Rect::at(corner.shifted(-w, -count * side), w, count * side);
    let on_top = Rect::new(room.right() - count * side, room.y, count * side, side);
    let near = |rect: Rect| rect.inset(-REACH * side, -REACH * side).contains(view.pointer());
    let wants_panel = view.wants_panel();
    if !(wants_panel || view.shared.is_public() || near(column(side)) || near(on_top)) {
        return;
    }
    let board = Obstacles::board(view);
    // Where the panel is only missing for want of room, the button says what it is if it can.
    let menu =
        Button { shortcut: None, ..view.shared.button(message!("Menu"), "menu", Action::Menu) };
    let labelled = column(surface.fonts.body.width(&menu.label) + 2 * side);
    let controls =
        Obstacles::on(view, |target| if target == Target::Backdrop { 0.0 } else { SQUARE });
    if wants_panel && !has_switch && controls.cost(labelled) == 0.0 {
        if view.in_window {
            menu.present(surface, labelled);
        }
        return;
    }
    let places = [column(side), column(NARROW_TAB), on_top].into_iter();
    let mut place = board.cheapest(places).unwrap_or(on_top);
    let flags = view.tap_flags();
    let switch =
        Button::icon("Dig/Flag", if flags { "flag" } else { "spade" }, Action::TapFlags(!flags));
    let buttons = [Button::icon("Menu", "menu", Action::Menu), switch.lit_if(flags)];
    for button in &buttons[..count as usize] {
        let cell = if place.y == room.y { place.take_right(side) } else { place.take_bottom(side) };
        if view.in_window {
            button.present(surface, cell);
        }
    }
}

/// A card's buttons as their icons, with its timeline.
fn bar(surface: &mut Surface, card: &Card, view: &View) {
    let bare = |button: &Button| match button.icon {
        Some(_) => Button { label: String::new(), is_large: false, ..button.clone() },
        None => button.clone(),
    };
    let buttons = [card.buttons.iter().flatten().map(bare).collect::<Vec<_>>()];
    let width = |it: &Button| {
        if it.icon.is_some() { surface.row } else { it.least_width(surface).max(surface.row) }
    };
    let (room, wanted) = (surface.room, buttons[0].iter().map(width).sum::<i32>());
    let shares_row = card.timeline.is_some() && room.w - wanted >= SHORTEST_TIMELINE;
    let keypad = Keypad::new(&buttons, room.w, surface);
    let own_row = if card.timeline.is_some() && !shares_row { surface.row } else { 0 };
    let board = Obstacles::board(view);
    let width = if card.timeline.is_some() { room.w } else { wanted.min(room.w) };
    let corner = Rect { x: room.right() - width, w: width, ..room };
    let places = edges(corner, keypad.height() + own_row).into_iter();
    let Some(mut bar) = board.cheapest(places) else { return };
    surface.fill(bar, SLATE);
    surface.hit("", bar, Response::None);
    if let Some(timeline) = &card.timeline {
        let place =
            if shares_row { bar.take_right(room.w - wanted) } else { bar.take_top(own_row) };
        timeline.present(surface, place.inset(2, 0));
    }
    keypad.present(surface, bar);
}

/// Words along an edge, just clear of a control, or in the border beside the board.
fn strip(surface: &mut Surface, text: &str, obstacles: &Obstacles, view: &View) {
    let (padding, blocks) = (slate::padding(surface), slate::blocks(text));
    let seen = view.arrangement().viewport.map(|it| view.arrangement().in_dots(it.seen()));
    let room = seen.unwrap_or(surface.room);
    let game = view.arrangement().in_dots(view.arrangement().game);
    let board = Obstacles::board(view).0.iter().map(|&(rect, _)| rect).reduce(Rect::union);
    let borders = [game, board.unwrap_or(game).inset(-BOARD_RIM, 0)].into_iter().flat_map(|it| {
        [
            Rect { w: it.x - room.x, ..room },
            Rect { x: it.right(), w: room.right() - it.right(), ..room },
        ]
    });
    let across = room.centred(room.w.min(WIDEST_STRIP), room.h);
    let columns = [across, Rect { w: across.w - surface.row, ..across }].into_iter();
    let columns = columns.chain(borders.filter(|border| border.w >= NARROWEST_STRIP));
    let controls =
        || obstacles.0.iter().filter(|&&(_, cost)| cost >= CONTROL).map(|&(rect, _)| rect);
    let forms = [
        (&blocks[..], surface.fonts, 0.0),
        (&blocks[..], Fonts::COMPACT, SMALL_PRINT),
        (&blocks[..blocks.len().min(1)], Fonts::COMPACT, HEADLINE_ONLY),
    ];
    let mut best: Option<(f32, Rect, TextFlow)> = None;
    for (column, (blocks, fonts, price)) in
        columns.flat_map(|column| forms.map(|form| (column, form)))
    {
        let words = TextFlow::new(blocks, column.w - 2 * padding.x, fonts);
        let size = column.centred(words.width() + 2 * padding.x, words.height() + 2 * padding.y);
        let clear = controls().flat_map(|control| [control.y - size.h, control.bottom()]);
        let tops = edges(column, size.h).map(|edge| edge.y).into_iter().chain(clear);
        let places = tops.map(|y| Rect { y, ..size }).filter(|&it| it.overlap(room) == it);
        let found =
            obstacles.cheapest(places).map(|place| (obstacles.cost(place) + price, place, words));
        best = [best, found].into_iter().flatten().min_by(|a, b| a.0.total_cmp(&b.0));
        if best.as_ref().is_some_and(|&(cost, ..)| cost == 0.0) {
            break;
        }
    }
    if let Some((_, place, words)) = best {
        slate::present(surface, place, &words);
    }
}
