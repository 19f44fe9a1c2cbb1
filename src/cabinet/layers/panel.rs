//! The panel beside the game: its name, whatever the layers have posted, and its buttons.

use crate::action::Action;
use crate::cabinet::contract::{Card, Layer, PanelContent, View};
use crate::cabinet::display::{Side, TRUE_SIZE_MARGIN};
use crate::cabinet::state::Role;
use crate::gfx::Rect;
use crate::input::Pad;
use crate::widgets::{
    Align, Block, Button, CLEAR, EDGE, Fonts, Keypad, Response, SHADOW, SOFT, Surface, TEXT,
    TextFlow, scenery, slate,
};
use crate::words::{message, say};

/// In dots.
const MARGIN: i32 = 5;
/// Inside the walls.
const NARROW_MARGIN: i32 = 3;
const WIDE_MARGIN: i32 = 6;
/// Words stand this much further in than buttons.
const INDENT: i32 = 2;
const BEZEL: i32 = 3;
const NARROWEST_FOR_LARGE: i32 = 200;
/// A lower panel has no room for the sky.
const LOWEST_WITH_SKY: i32 = 300;
/// A caption keeps room for this many letters, so that what is below it does not jump about.
const CAPTION_LETTERS: i32 = 90;
const AVERAGE_LETTER: i32 = 7;

pub struct Panel;

impl Layer for Panel {
    fn present(&self, surface: &mut Surface, content: &PanelContent, view: &View) {
        let Some((rect, side)) = view.arrangement().panel else { return };
        // The menu is in front, and has the pointer.
        let pointer = surface.pointer.take_if(|_| view.status.menu_open);
        let fonts = surface.fonts;
        if rect.w < NARROWEST_FOR_LARGE && !surface.is_compact {
            surface.fonts = Fonts::USUAL;
        }
        let (mut area, card) = (frame(surface, rect, side, view), &content.card);
        true_size(surface, &mut area, view);
        let mut groups = card.buttons.clone();
        if !card.is_modal {
            groups.extend(buttons(view));
        }
        // A shallow panel has its buttons beside its words.
        let mut beside =
            (area.w > 2 * area.h).then(|| area.take_right(area.w / 2).inset(MARGIN / 2, 0));
        let level_and_best = view.play().and_then(|play| match view.role() {
            Role::Player | Role::Replay => Some(play.standing(&view.shared.records, view.words())),
            Role::Demo => Some([say!(view.words(), "playing-itself"), String::new()]),
            Role::Lesson => None,
        });
        if let Some([level, best]) = level_and_best {
            standing(surface, &mut area, &level, &best);
        }
        let below = beside.as_mut().unwrap_or(&mut area);
        let keypad = Keypad::new(&groups, below.w, surface);
        keypad.present(surface, below.take_bottom(keypad.height()));
        surface.alias("Menu", "Overlay");
        surface.alias("Play again", "New game");
        if let Some(timeline) = &card.timeline {
            timeline.present(surface, below.take_bottom(surface.row).inset(INDENT, 0));
        }
        let mut area = area.inset(INDENT, 0);
        present_words(surface, &mut area, content, view);
        if beside.is_none() && card.timeline.is_none() {
            scenery::furnish(surface, area.shifted(0, 1));
        }
        (surface.pointer, surface.fonts) = (surface.pointer.or(pointer), fonts);
    }
}

/// Draws the walls and the title, and gives the room inside them.
fn frame(surface: &mut Surface, mut area: Rect, side: Side, view: &View) -> Rect {
    surface.hit("", area, Response::None);
    scenery::wall(surface, area);
    match side {
        Side::Beside => scenery::post(surface, &mut area),
        Side::Below => scenery::beam(surface, &mut area),
    }
    let (has_sky, title) = (area.h >= LOWEST_WITH_SKY, surface.fonts.title);
    let strip =
        area.take_top(if has_sky { scenery::sky_height() } else { title.height() + MARGIN });
    if has_sky {
        scenery::sky(surface, strip);
        scenery::headframe(surface, strip);
        scenery::beam(surface, &mut area);
    }
    scenery::gilded(
        surface,
        strip.inset(MARGIN + INDENT, 0),
        view.listing().title,
        title,
        Align::Left,
    );
    let margin = if area.w < NARROWEST_FOR_LARGE { NARROW_MARGIN } else { WIDE_MARGIN };
    area.inset(margin, NARROW_MARGIN)
}

/// Leaves a hole at the foot, through which the handheld's screen shows at its true size.
fn true_size(surface: &mut Surface, area: &mut Rect, view: &View) {
    let (arrangement, shared) = (view.arrangement(), view.shared);
    let Some((place, display)) = arrangement.true_size.zip(shared.display) else { return };
    let hole = arrangement.in_dots(place);
    let foot = area.take_bottom(area.bottom() - hole.y + TRUE_SIZE_MARGIN);
    let bezel = hole.inset(-BEZEL, -BEZEL);
    surface.plate(bezel, EDGE, SHADOW);
    surface.fill(hole, CLEAR);
    let inches = format!("{:.1}", display.inches(&shared.settings));
    let words = [
        Block::Text(say!(view.words(), "true-size"), TEXT),
        Block::Small(say!(view.words(), "true-size-monitor", inches = &inches), SOFT),
    ];
    let room = Rect { x: foot.x, w: bezel.x - foot.x, ..bezel }.inset(INDENT, 0);
    let flow = TextFlow::fitted(&words, room, surface);
    if flow.width() <= room.w && flow.height() <= room.h {
        flow.present(surface, &mut room.centred(room.w, flow.height()));
    } else {
        let (small, text) =
            (surface.fonts.small, say!(view.words(), "true-size-brief", inches = inches));
        let line = area.take_bottom(small.height()).shifted(0, BEZEL).inset(INDENT, 0);
        surface.text(line, &text, small, Align::Right, SOFT);
    }
}

/// The level and the record there, on one line if they fit.
fn standing(surface: &mut Surface, area: &mut Rect, level: &str, best: &str) {
    let (fonts, width) = (surface.fonts, area.w - 2 * INDENT);
    let line = area.take_top(fonts.bold.height()).inset(INDENT, 0);
    let font = if fonts.bold.width(level) <= width { fonts.bold } else { fonts.small };
    surface.text(line, level, font, Align::Left, TEXT);
    let spare = width - font.width(level) - MARGIN;
    if fonts.small.width(best) <= spare {
        surface.text(line, best, surface.font_for(best, spare), Align::Right, SOFT);
    } else {
        let line = area.take_top(fonts.small.height()).inset(INDENT, 0);
        surface.text(line, best, fonts.small, Align::Left, SOFT);
    }
    area.take_top(MARGIN);
}

/// The notice comes first. What stands below it gives way, whole, if there is no room for both.
fn present_words(surface: &mut Surface, area: &mut Rect, content: &PanelContent, view: &View) {
    let PanelContent { notice, card: Card { caption, headline, blocks, .. }, .. } = content;
    if let Some(text) = notice.as_ref().or(caption.as_ref()) {
        let (padding, words) = (slate::padding(surface), slate::blocks(text));
        let inside = area.inset(padding.x, padding.y + 1);
        let words = TextFlow::fitted(&words, inside, surface);
        let lines = CAPTION_LETTERS * AVERAGE_LETTER / inside.w + 1;
        let kept =
            caption.as_ref().map_or(0, |_| (lines * surface.fonts.body.height()).min(area.h / 2));
        let height = words.height().max(kept).min(inside.h) + 2 * padding.y;
        slate::present(surface, area.take_top(height), &words);
        area.take_top(MARGIN);
    }
    let mut blocks =
        Vec::from_iter(headline.clone().map(Block::Title).into_iter().chain(blocks.clone()));
    if blocks.is_empty() {
        blocks = introduction(view);
    }
    let flow = TextFlow::fitted(&blocks, *area, surface);
    if flow.height() <= area.h || (notice.is_none() && caption.is_none()) {
        flow.present(surface, area);
    }
    surface.label_room = *area;
    let label = TextFlow::fitted(&content.label, *area, surface);
    if label.height() <= area.h {
        label.present(surface, area);
    }
}

/// What a newcomer needs, until the first move.
fn introduction(view: &View) -> Vec<Block> {
    match view.play() {
        Some(play) if !play.has_moved() && view.is_players() => view.rules(),
        Some(_) => Vec::new(),
        None => {
            let [welcome, how] = [message!("welcome"), message!("how-to-choose")]
                .map(|key| view.shared.instruction(key));
            vec![Block::Gap, Block::Text(welcome, TEXT), Block::Gap, Block::Text(how, SOFT)]
        }
    }
}

pub(super) fn buttons(view: &View) -> Vec<Vec<Button>> {
    let mut always = vec![
        view.button(message!("Help"), "help", Action::Help),
        view.button(message!("Menu"), "menu", Action::Menu),
    ];
    always.extend(view.words().next_language().map(|next| Button {
        label: next.language_name(),
        ..Button::icon("Language", "language", Action::Language)
    }));
    let games = view.has_way_out().then(|| view.button(message!("Games"), "shelf", Action::Shelf));
    let (Some(play), Some(guide)) = (view.play(), view.guide()) else {
        return vec![games.into_iter().chain(always).collect()];
    };
    let mut switch = Vec::new();
    let mut first = vec![
        view.button(message!("New game"), "new", Action::NewGame),
        view.button(message!("Hint"), "hint", Action::Hint),
    ];
    if view.games.can_take_back() || (guide.has_free_take_back && !view.has_ended()) {
        let take_back = view.button(message!("Take back"), "undo", Action::TakeBack);
        first.push(take_back.only_if(view.games.can_take_back()));
    }
    if view.has_ended() {
        let mut review = view.button(message!("Review"), "review", Action::Review);
        review.shortcut = review.shortcut.or(view.shared.prompts().pad(Pad::X));
        switch = vec![
            view.button(message!("Play again"), "again", Action::NewGame).lit_if(true),
            review,
        ];
        first.remove(0);
    } else if view.shared.has_finger() && guide.has_flags {
        let side = |name, icon, flags| {
            view.button(name, icon, Action::TapFlags(flags)).lit_if(view.status.tap_flags == flags)
        };
        switch = vec![side(message!("Dig"), "spade", false), side(message!("Flag"), "flag", true)];
    }
    let is_new = !play.has_moved() && !play.is_over();
    let lesson = is_new.then(|| {
        view.button(message!("Show me how"), "teach", Action::Lesson).lit_if(view.shared.kiosk)
    });
    first.extend(games);
    first.append(&mut always);
    vec![Vec::from_iter(lesson), switch, first]
}
