//! The last four weeks: each day's visits, and below them how long the kiosk ran.

use crate::gfx::Rect;
use crate::kiosk::{DayUsage, RecentDay};
use crate::time::Ticks;
use crate::widgets::{
    ALARM, Align, Block, FAINT, LAMP, RAISED, SAFE, SHADOW, SLATE, SOFT, Surface, TEXT, Table,
    TextFlow,
};
use crate::words::{Words, message, say};

const WEEK: usize = 7;
const SATURDAY: i8 = 5;
const DAY: Ticks = Ticks::from_seconds(24 * 60 * 60);
/// In dots: the strip that shows the hours, and the least that the bars need.
const STRIP: i32 = 12;
const LOWEST_CHART: i32 = 70;

fn sum(days: &[RecentDay]) -> DayUsage {
    let mut sum = DayUsage::default();
    days.iter().flat_map(|day| &day.usage).for_each(|usage| sum.add(usage));
    sum
}

fn figures(days: &[RecentDay], words: &Words) -> Vec<Block> {
    let row = |name, days: &[RecentDay]| {
        let (usage, whole) = (sum(days), sum(days).whole());
        let counts = [whole.visits, whole.games, whole.wins].map(u64::from).into_iter();
        let counts = counts.chain([usage.time_on.seconds() / 3600, usage.starts.into()]);
        ([say!(words, name)].into_iter().chain(counts.map(|it| it.to_string())).collect(), TEXT)
    };
    let head = [
        message!("keeper-visits"),
        message!("figure-games"),
        message!("keeper-wins"),
        message!("keeper-hours"),
        message!("keeper-starts"),
    ];
    let table = Table {
        head: Some([String::new()].into_iter().chain(head.map(|it| say!(words, it))).collect()),
        rows: vec![
            row(message!("keeper-week"), &days[days.len().saturating_sub(WEEK)..]),
            row(message!("keeper-month"), days),
        ],
        ..Table::default()
    };
    let languages = Vec::from_iter(
        sum(days).languages.into_iter().map(|(tag, visits)| format!("{tag} {visits}")),
    );
    let line = say!(words, "keeper-languages", languages = languages.join(", "));
    [Block::Table(table)]
        .into_iter()
        .chain((!languages.is_empty()).then_some(Block::Small(line, SOFT)))
        .collect()
}

pub fn present(surface: &mut Surface, mut area: Rect, days: &[RecentDay], words: &Words) {
    let (key, figures) = ([Block::Small(say!(words, "keeper-key"), SOFT)], figures(days, words));
    for blocks in [&figures[..], &key] {
        let text = TextFlow::new(blocks, area.w, surface.fonts);
        if area.h - text.height() >= LOWEST_CHART {
            text.present(surface, &mut area.take_bottom(text.height() + STRIP / 2));
        }
    }
    let font = surface.fonts.small;
    let (dates, strip) = (area.take_bottom(font.height() + 2), area.take_bottom(STRIP));
    let visits = |day: &RecentDay| day.usage.as_ref().map_or(0, |usage| usage.whole().visits);
    let most = days.iter().map(visits).max().unwrap_or(0).max(1);
    for (place, day) in days.iter().enumerate() {
        let [column, hours, date] = [area, strip, dates].map(|it| it.column(place, days.len()));
        surface.fill(
            Rect { w: column.w - 1, ..column },
            if day.weekday >= SATURDAY { RAISED } else { SHADOW },
        );
        let height =
            ((area.h - font.height()) as f32 * visits(day) as f32 / most as f32).ceil() as i32;
        let bar = Rect::new(column.x + 1, column.bottom() - height, column.w - 3, height);
        surface.fill(bar, LAMP);
        let (count, above) = (
            visits(day).to_string(),
            Rect { y: bar.y - font.height(), h: font.height(), ..column },
        );
        if visits(day) == most || (day.usage.is_some() && font.width(&count) < column.w) {
            surface.text(above, &count, font, Align::Centre, TEXT);
        }
        let mut hours = Rect::new(hours.x, hours.y + 2, hours.w - 1, hours.h - 2);
        surface.fill(hours, SLATE);
        match &day.usage {
            Some(usage) => {
                let height = (hours.h as f32 * usage.time_on.part_of(DAY).min(1.0)).ceil();
                surface.fill(hours.take_bottom(height as i32), SAFE);
            }
            None => surface.icon("close", hours, 1, ALARM),
        }
        let number = day.day.day.to_string();
        if day.weekday == 0 || font.width("00") + 2 < date.w {
            surface.text(
                date,
                &number,
                font,
                Align::Centre,
                if day.weekday == 0 { TEXT } else { FAINT },
            );
        }
    }
}
