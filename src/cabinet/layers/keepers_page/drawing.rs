//! How the keeper's page looks, and the keypad before it.

use super::{Page, chart};
use crate::action::{Action, KeepersControl};
use crate::cabinet::contract::View;
use crate::gfx::Rect;
use crate::widgets::{
    ALARM, Align, Button, Fonts, LAMP, Response, SHADOW, SOFT, Surface, TEXT, scenery,
};
use crate::words::say;

/// In dots.
const PADDING: i32 = 6;
const KEYPAD_WIDTH: i32 = 230;
const LARGEST_PAGE: [i32; 2] = [620, 440];
const INITIALS_WIDTH: i32 = 52;
const DIGITS: &str = "0123456789";
/// What scripts call the initials in the row.
const INITIALS_NAMES: [&str; 6] =
    ["Initials 1", "Initials 2", "Initials 3", "Initials 4", "Initials 5", "Initials 6"];

fn icon(name: &'static str, icon: &'static str, control: KeepersControl) -> Button {
    Button::icon(name, icon, Action::ControlKeepersPage(control))
}

fn labelled(name: &'static str, label: String, control: KeepersControl) -> Button {
    Button { label, icon: None, ..icon(name, "", control) }
}

/// Draws a board with its title and its way back, and gives the room below those.
fn board(surface: &mut Surface, [width, height]: [i32; 2], title: &str) -> Rect {
    let (room, row) = (surface.room, surface.row);
    let rect = room.centred(width.min(room.w), height.min(room.h));
    surface.shade();
    surface.hit("", room, Response::None);
    scenery::board(surface, rect);
    let mut area = rect.inset(scenery::RIM, scenery::RIM);
    let mut header = area.take_top(row);
    scenery::sky(surface, header);
    icon("Close", "close", KeepersControl::Close).present(surface, header.take_right(row));
    scenery::gilded(surface, header.inset(PADDING, 0), title, surface.fonts.title, Align::Left);
    area.inset(PADDING, PADDING)
}

pub fn keypad(surface: &mut Surface, typed: usize, seconds_locked: u64, view: &View) {
    let row = surface.row;
    let size = [KEYPAD_WIDTH, 6 * row + 2 * (PADDING + scenery::RIM)];
    let mut area = board(surface, size, &say!(view.words(), "keeper-pin"));
    let field = area.take_top(row).inset(1, PADDING / 2);
    surface.plate(field, SOFT, SHADOW);
    let (text, ink) = match seconds_locked {
        0 => ("• ".repeat(typed), LAMP),
        seconds => (say!(view.words(), "keeper-wait", seconds = seconds), ALARM),
    };
    surface.text(field, &text, surface.font_for(&text, field.w), Align::Centre, ink);
    let digit = |digit: u8| {
        let name = &DIGITS[digit.into()..=digit.into()];
        labelled(name, name.to_owned(), KeepersControl::Digit(digit))
    };
    let last = [
        icon("Delete", "delete", KeepersControl::Delete),
        digit(0),
        icon("Done", "tick", KeepersControl::Enter).lit_if(typed > 0),
    ];
    for keys in [[1, 2, 3].map(digit), [4, 5, 6].map(digit), [7, 8, 9].map(digit), last] {
        let line = area.take_top(row);
        for (column, key) in keys.into_iter().enumerate() {
            key.only_if(seconds_locked == 0).present(surface, line.column(column, 3));
        }
    }
}

pub fn page(surface: &mut Surface, page: &Page, view: &View) {
    if !surface.is_compact {
        surface.fonts = Fonts::USUAL;
    }
    let mut area = board(surface, LARGEST_PAGE, &say!(view.words(), "keeper-title"));
    let [initials, volume] = [(); 2].map(|()| area.take_bottom(surface.row));
    area.take_bottom(PADDING);
    chart::present(surface, area, &page.days, view.words());
    present_volume(surface, volume, view);
    present_initials(surface, initials, page, view);
}

/// Takes a row's name off its left end.
fn name(surface: &mut Surface, row: &mut Rect, text: &str) {
    let place = row.take_left(row.w / 6);
    surface.text(place, text, surface.font_for(text, place.w), Align::Left, TEXT);
}

fn present_volume(surface: &mut Surface, mut row: Rect, view: &View) {
    name(surface, &mut row, &say!(view.words(), "option-volume"));
    let (volume, side) = (view.shared.settings.volume.get() as i32, surface.row);
    icon("Quieter", "zoom-out", KeepersControl::Quieter).present(surface, row.take_left(side));
    icon("Louder", "zoom-in", KeepersControl::Louder).present(surface, row.take_right(side));
    surface.text(
        row.take_right(side),
        &volume.to_string(),
        surface.fonts.bold,
        Align::Centre,
        LAMP,
    );
    let track = row.centred(row.w - 2 * PADDING, 2 * PADDING);
    surface.plate(track, SOFT, SHADOW);
    surface.fill(Rect { w: (track.w - 4) * volume / 100, ..track.inset(2, 2) }, LAMP);
}

/// Removing takes two presses, since it cannot be undone.
fn present_initials(surface: &mut Surface, mut row: Rect, page: &Page, view: &View) {
    let (words, all) = (view.words(), view.shared.scores.signatures());
    name(surface, &mut row, &say!(words, "keeper-initials"));
    if all.is_empty() {
        return surface.text(
            row,
            &say!(words, "keeper-no-initials"),
            surface.fonts.body,
            Align::Left,
            SOFT,
        );
    }
    let remove = labelled("Remove", say!(words, "keeper-remove"), KeepersControl::Remove);
    let place = row.take_right(surface.fonts.body.width(&remove.label) + 2 * PADDING);
    remove.lit_if(true).only_if(page.selected.is_some()).present(surface, place);
    let more = row.take_right(surface.row);
    let count = ((row.w / INITIALS_WIDTH).max(1) as usize).min(INITIALS_NAMES.len());
    if all.len() > count {
        icon("More initials", "right", KeepersControl::MoreInitials).present(surface, more);
    }
    let first = page.turns % all.len().div_ceil(count) * count;
    for (column, initials) in all.iter().skip(first).take(count).enumerate() {
        let button = labelled(
            INITIALS_NAMES[column],
            initials.as_str().to_owned(),
            KeepersControl::Select(first + column),
        );
        button
            .lit_if(page.selected.as_ref() == Some(initials))
            .present(surface, row.column(column, count));
    }
}
