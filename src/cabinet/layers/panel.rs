//! The panel beside the game: its name, whatever the layers have posted, and its buttons.

use super::parts::buttons::Situation;
use super::parts::panel_frame::{self, INDENT, MARGIN};
use crate::cabinet::contract::{Card, Layer, PanelContent, View};
use crate::cabinet::display::TRUE_SIZE_MARGIN;
use crate::cabinet::state::Role;
use crate::games::back_end;
use crate::gfx::Rect;
use crate::widgets::{
    Align, Block, CLEAR, EDGE, SHADOW, SOFT, Surface, TEXT, Table, TextFlow, scenery, slate,
};
use crate::words::{message, say};

/// In dots.
const BEZEL: i32 = 3;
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
        let (mut area, card) =
            (panel_frame::walls(surface, rect, side, view.listing().title), &content.card);
        true_size(surface, &mut area, view);
        let mut groups = card.buttons.clone();
        if !card.is_modal {
            groups.extend(Situation::of(view).buttons(view.shared));
        }
        let level_and_best = view.play().and_then(|play| match view.role() {
            Role::Player | Role::Replay => Some(play.standing(&view.shared.records, view.words())),
            Role::Demo => Some([say!(view.words(), "playing-itself"), String::new()]),
            Role::Lesson => None,
        });
        let has_floor = !panel_frame::is_shallow(area) && card.timeline.is_none();
        let mut area =
            panel_frame::fittings(surface, area, level_and_best, &groups, card.timeline.as_ref());
        surface.alias("Play again", "New game");
        present_words(surface, &mut area, content, view);
        if has_floor {
            scenery::furnish(surface, area.shifted(0, 1));
        }
        (surface.pointer, surface.fonts) = (surface.pointer.or(pointer), fonts);
    }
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
    let inches = view.words().decimal(&format!("{:.1}", display.inches(&shared.settings)));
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
    // Once the game has begun, an exhibit's label takes the place of the rules.
    let has_begun = view.play().is_some_and(|play| play.has_moved()) || !view.is_players();
    let label_fits = || TextFlow::fitted(&content.label, *area, surface).height() <= area.h;
    if blocks.is_empty() && !(has_begun && !content.label.is_empty() && label_fits()) {
        blocks = introduction(view);
    }
    // Under a caption, a review's list gives way before its chart does.
    if caption.is_some() && TextFlow::fitted(&blocks, *area, surface).height() > area.h {
        blocks.truncate(blocks.iter().rposition(|it| matches!(it, Block::Gap)).unwrap_or(0));
    }
    let flow = TextFlow::fitted(&blocks, *area, surface);
    if flow.height() <= area.h || (notice.is_none() && caption.is_none()) {
        flow.present(surface, area);
    }
    let label = TextFlow::fitted(&content.label, *area, surface);
    if label.height() <= area.h {
        label.present(surface, area);
    }
}

/// The rules until the player has won once, and then the level's rules and records.
fn introduction(view: &View) -> Vec<Block> {
    match view.play() {
        Some(_) if !view.is_players() => Vec::new(),
        Some(_) if Situation::of(view).is_newcomer => view.rules(),
        Some(play) => {
            let record = back_end(play.header().game).record(
                play.category(),
                &view.shared.records,
                view.words(),
            );
            vec![Block::Table(Table::of_pairs(
                [play.rules(view.words()), record.unwrap_or_default()].concat(),
            ))]
        }
        None => {
            let [welcome, how] = [message!("welcome"), message!("how-to-choose")]
                .map(|key| view.shared.instruction(key));
            vec![Block::Gap, Block::Text(welcome, TEXT), Block::Gap, Block::Text(how, SOFT)]
        }
    }
}
