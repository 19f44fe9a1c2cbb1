//! The panel: a card in the machine's room, with whatever the layers have posted and its buttons.

use super::parts::buttons::Situation;
use super::parts::panel_frame::{MARGIN, PanelFrame};
use super::parts::visitor;
use crate::cabinet::contract::{Card, Layer, PanelContent, View};
use crate::cabinet::state::Role;
use crate::games::back_end;
use crate::gfx::Rect;
use crate::widgets::{Block, Fonts, LOWEST_CHART, SOFT, Surface, TEXT, Table, TextFlow, slate};
use crate::words::{message, say};

/// A caption keeps room for this many letters, so that what is around it does not jump about.
const CAPTION_LETTERS: i32 = 90;
const AVERAGE_LETTER: i32 = 7;

pub struct Panel;

impl Layer for Panel {
    fn present(&self, surface: &mut Surface, content: &PanelContent, view: &View) {
        let Some(place) = view.arrangement().panel else { return };
        // The menu is in front, and has the pointer.
        let pointer = surface.pointer.take_if(|_| view.status.menu_open);
        let (fonts, card) = (surface.fonts, &content.card);
        let mut groups = card.buttons.clone();
        if !card.is_modal {
            groups.extend(Situation::of(view).buttons(view.shared));
        } else if view.shared.kiosk
            && matches!(view.role(), Role::Lesson | Role::Puzzle | Role::Demo)
        {
            groups.extend(visitor::always(view.shared));
        }
        let standing = view.play().and_then(|play| match view.role() {
            // A visitor's panel needs the room for the label.
            Role::Player if view.shared.kiosk => None,
            Role::Player | Role::Replay => Some(match play.header().daily {
                Some(day) => {
                    [say!(view.words(), "weekday", weekday = day.weekday()), day.to_string()]
                }
                None => play.standing(&view.shared.records, view.words()),
            }),
            Role::Demo => Some([say!(view.words(), "playing-itself"), String::new()]),
            Role::Lesson | Role::Puzzle => None,
        });
        let mut frame = PanelFrame::new(surface, place, standing, &groups, card.timeline.as_ref());
        if view.shared.kiosk && view.is_players() {
            let needs = visitors_needs(content, frame.room_for_words(surface).w, surface, view);
            frame = frame.making_room_for(&needs, surface);
        }
        present_with_words(surface, &frame, content, view);
        surface.alias("Play again", "New game");
        surface.alias(view.words().later_language(1).language_name(), "Language");
        (surface.pointer, surface.fonts) = (surface.pointer.or(pointer), fonts);
    }
}

/// The heights of what a visitor should be able to read whole: in the usual print, and in small.
fn visitors_needs(content: &PanelContent, width: i32, surface: &Surface, view: &View) -> Vec<i32> {
    let PanelContent { notice, card, label, .. } = content;
    let (padding, is_untouched) = (slate::padding(surface), Situation::of(view).is_untouched);
    let said = notice.as_ref().or(card.caption.as_ref()).map(|text| slate::blocks(text));
    let below = match notice {
        Some(_) => Vec::new(),
        None if !card.blocks.is_empty() => Vec::from_iter(
            card.headline.clone().map(Block::Title).into_iter().chain(card.blocks.clone()),
        ),
        None if is_untouched && said.is_some() && !label.is_empty() => label.clone(),
        None if is_untouched => [label.clone(), introduction(view)].join(&Block::Gap),
        None => introduction(view),
    };
    // A label shares the panel with the rules only in the usual print.
    let small = (said.is_some() || label.is_empty()).then_some(Fonts::COMPACT);
    Vec::from_iter([Fonts::USUAL].into_iter().chain(small).map(|fonts| {
        let slate = |blocks| {
            TextFlow::new(blocks, width - 2 * padding.x, fonts).height() + 2 * padding.y + MARGIN
        };
        said.as_deref().map_or(0, slate) + TextFlow::new(&below, width, fonts).height()
    }))
}

/// The notice comes first. What stands below it gives way, whole, if there is no room for both. A
/// chart alone keeps its room, and the notice makes do with the rest.
fn present_with_words(
    surface: &mut Surface,
    frame: &PanelFrame,
    content: &PanelContent,
    view: &View,
) {
    let PanelContent { notice, card: Card { caption, .. }, .. } = content;
    let room = frame.room_for_words(surface);
    let mut left = room;

    let said = notice.as_ref().or(caption.as_ref()).map(|text| slate::blocks(text));
    let slate = said.as_ref().map(|blocks| {
        let padding = slate::padding(surface);
        let mut inside = left.inset(padding.x, padding.y + 1);
        if content.card.blocks.iter().any(is_chart) {
            inside.take_bottom(LOWEST_CHART + MARGIN);
        }
        let words = TextFlow::fitted(blocks, inside, surface);
        let lines = CAPTION_LETTERS * AVERAGE_LETTER / inside.w.max(1) + 1;
        let kept =
            caption.as_ref().map_or(0, |_| (lines * surface.fonts.body.height()).min(left.h / 2));
        let height = words.height().max(kept).min(inside.h) + 2 * padding.y;
        left.take_top(height + MARGIN);
        (words, height)
    });
    let blocks = body(content, left, surface, view);
    let body = TextFlow::fitted(&blocks, left, surface);
    let body = Some(body).filter(|body| body.height() <= left.h || slate.is_none());
    left.take_top(body.as_ref().map_or(0, |body| body.fullest_height().min(left.h)));

    let mut area = frame.present(surface, view.listing().title, room.h - left.h + MARGIN);
    if let Some((words, height)) = slate {
        slate::present(surface, area.take_top(height), &words);
        area.take_top(MARGIN);
    }
    body.iter().for_each(|words| words.present(surface, &mut area));
}

fn is_chart(block: &Block) -> bool {
    matches!(block, Block::Chart(_))
}

/// What stays on the panel, below any notice.
fn body(content: &PanelContent, area: Rect, surface: &mut Surface, view: &View) -> Vec<Block> {
    let Card { caption, headline, blocks, .. } = &content.card;
    let mut blocks =
        Vec::from_iter(headline.clone().map(Block::Title).into_iter().chain(blocks.clone()));
    if blocks.is_empty() {
        blocks = with_label(introduction(view), content, area, surface, view);
    }
    let fits = |blocks: &[Block]| TextFlow::fitted(blocks, area, surface).height() <= area.h;
    // Under a caption, a review's list gives way, and then all else but its chart.
    if caption.is_some() && !fits(&blocks) {
        blocks.truncate(blocks.iter().rposition(|it| matches!(it, Block::Gap)).unwrap_or(0));
    }
    if caption.is_some() && !fits(&blocks) {
        blocks.retain(is_chart);
    }
    let display =
        view.shared.display.filter(|_| view.arrangement().is_true_size && caption.is_none());
    if let Some(inches) = display.map(|display| display.inches(&view.shared.settings)) {
        let inches = view.words().decimal(&format!("{inches:.1}"));
        blocks.push(Block::Small(say!(view.words(), "true-size-if", inches = inches), SOFT));
    }
    blocks
}

/// Where an exhibit's label and the rules do not both fit, the label has the room until the first move.
fn with_label(
    rules: Vec<Block>,
    content: &PanelContent,
    area: Rect,
    surface: &mut Surface,
    view: &View,
) -> Vec<Block> {
    let label @ [Block::Heading(start, _) | Block::Text(start, _), ..] = &content.label[..] else {
        return rules;
    };
    let fits = |blocks: &[Block], fonts| TextFlow::new(blocks, area.w, fonts).height() <= area.h;
    let leads = !view.is_players() || !view.play().is_some_and(|play| play.has_moved());
    let both = if leads { [label, &rules] } else { [&rules, label] }.join(&Block::Gap);
    let has_room = fits(label, Fonts::COMPACT);
    if leads && content.notice.is_none() {
        surface.note_fit(&format!("the label that starts \"{start}\""), has_room);
    }
    match fits(&both, Fonts::USUAL) {
        true => both,
        false if leads && has_room => label.to_vec(),
        false => rules,
    }
}

/// The rules until the player has won once, and then the level's rules and records.
fn introduction(view: &View) -> Vec<Block> {
    match view.play() {
        _ if !view.is_players() => Vec::new(),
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
