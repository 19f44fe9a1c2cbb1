//! Paragraphs, tables and diagrams, broken into lines for the width that there is.

use super::block::{Block, Table};
use super::chart::Chart;
use super::palette::{FAINT, GLOW, LAMP, RAISED, SHADOW, SOFT, TEXT, TIMBER};
use super::surface::{Align, Fonts, Surface};
use super::{Illustration, diagram};
use crate::gfx::{Pen, Rect, Typeface};

/// Between the columns of a table.
const GUTTER: i32 = 8;
/// The room for the icon of a bullet.
const BULLET: i32 = 15;
const RIBBON_PADDING: i32 = 10;
/// The most rows of a long list, and the height that is kept from them for a chart.
const MOST_LISTED: i32 = 12;
const CHART_GROWTH: i32 = 26;
pub const LOWEST_CHART: i32 = 30;
const TALLEST_CHART: i32 = 90;

/// What no page break can part.
enum Line<'a> {
    /// Each piece has its left end and width, from the line's start.
    Pieces(Vec<Piece<'a>>, Trim),
    Ribbon(&'a str, &'static Typeface),
    Title(&'a str, &'static Typeface),
    Diagram(&'a [Vec<String>], Fonts),
    Chart(&'a Chart, i32),
    Picture(&'a Illustration, i32),
    Gap(i32),
}

#[derive(Clone, Copy)]
enum Trim {
    None,
    Bullet(&'static str),
    Highlight,
}

struct Piece<'a> {
    text: &'a str,
    font: &'static Typeface,
    ink: Pen,
    align: Align,
    x: i32,
    w: i32,
}

impl<'a> Piece<'a> {
    const fn left(text: &'a str, font: &'static Typeface, ink: Pen, x: i32) -> Self {
        Self { text, font, ink, align: Align::Left, x, w: 0 }
    }
}

impl Line<'_> {
    fn height(&self) -> i32 {
        match self {
            Self::Pieces(pieces, _) => pieces.first().map_or(0, |piece| piece.font.height()),
            Self::Ribbon(_, font) => font.height() + RIBBON_PADDING,
            Self::Title(_, font) => font.height() + 2,
            Self::Diagram(rows, fonts) => diagram::height(rows, fonts.body),
            Self::Chart(_, height) | Self::Picture(_, height) | Self::Gap(height) => *height,
        }
    }

    fn present(&self, surface: &mut Surface, strip: Rect) {
        match self {
            Self::Pieces(pieces, trim) => {
                match trim {
                    Trim::None => {}
                    Trim::Bullet(icon) => {
                        surface.icon(icon, Rect { w: BULLET - 4, ..strip }, 1, LAMP)
                    }
                    Trim::Highlight => surface.lozenge(strip.inset(-2, 0), RAISED),
                }
                for &Piece { text, font, ink, align, x, w } in pieces {
                    surface.text(Rect { x: strip.x + x, w, ..strip }, text, font, align, ink);
                }
            }
            Self::Ribbon(text, font) => {
                let mut face = strip.inset(0, 2);
                surface.plate(face, GLOW, LAMP);
                surface.text(face, text, font, Align::Centre, SHADOW);
                for end in [face.take_left(BULLET), face.take_right(BULLET)] {
                    surface.icon("star", end, 1, TIMBER[3]);
                }
            }
            // Gilding would fill the gaps of `i`, `!` and `:`, which a sentence needs.
            Self::Title(text, font) => {
                surface.text(strip.shifted(1, 1), text, font, Align::Left, SHADOW);
                surface.text(strip, text, font, Align::Left, LAMP);
            }
            Self::Diagram(rows, fonts) => diagram::present(surface, strip, rows, fonts.body),
            Self::Chart(chart, _) => chart.present(surface, strip),
            Self::Picture(picture, _) => picture.present(surface, strip),
            Self::Gap(_) => {}
        }
    }
}

pub struct TextFlow<'a> {
    lines: Vec<Line<'a>>,
}

impl<'a> TextFlow<'a> {
    pub fn new(blocks: &'a [Block], width: i32, fonts: Fonts) -> Self {
        Self::listing(blocks, width, fonts, 1)
    }

    /// With this many rows of a long list.
    fn listing(blocks: &'a [Block], width: i32, fonts: Fonts, listed: usize) -> Self {
        let mut flow = Self { lines: Vec::new() };
        for block in blocks {
            match block {
                Block::Title(text) => {
                    // A title that would need two lines is better a size smaller.
                    let font =
                        if fonts.title.width(text) <= width { fonts.title } else { fonts.bold };
                    let lines = font.wrap(text, width).into_iter();
                    flow.lines.extend(lines.map(|line| Line::Title(line, font)));
                }
                Block::Ribbon(text) => {
                    let fits = fonts.bold.width(text) <= width - 2 * BULLET;
                    flow.lines
                        .push(Line::Ribbon(text, if fits { fonts.bold } else { fonts.small }));
                }
                Block::Heading(text, ink) => flow.paragraph(text, fonts.bold, *ink, 0, width),
                Block::Text(text, ink) => flow.paragraph(text, fonts.body, *ink, 0, width),
                Block::Small(text, ink) => flow.paragraph(text, fonts.small, *ink, 0, width),
                Block::Bullet(icon, text) => {
                    let first = flow.lines.len();
                    flow.paragraph(text, fonts.body, TEXT, BULLET, width);
                    if let Some(Line::Pieces(_, trim)) = flow.lines.get_mut(first) {
                        *trim = Trim::Bullet(icon);
                    }
                }
                Block::Terms(terms) => flow.terms(terms, fonts.body, width),
                Block::Table(table) => flow.table(table, fonts, width, listed),
                Block::Diagram(rows) => flow.lines.push(Line::Diagram(rows, fonts)),
                Block::Chart(chart) => flow.lines.push(Line::Chart(chart, LOWEST_CHART)),
                Block::Picture(it) => flow.lines.push(Line::Picture(it, it.height(width))),
                Block::Gap => flow.lines.push(Line::Gap(fonts.body.height() * 2 / 5)),
            }
        }
        flow
    }

    /// In the surface's fonts, or in the largest of the smaller ones that fits.
    pub fn fitted(blocks: &'a [Block], area: Rect, surface: &Surface) -> Self {
        let spare = |fonts| area.h - Self::new(blocks, area.w, fonts).height();
        let mut sizes = [surface.fonts, Fonts::USUAL].into_iter().filter(|_| !surface.is_compact);
        let fonts = sizes.find(|&fonts| spare(fonts) >= 0).unwrap_or(Fonts::COMPACT);
        let has_chart = blocks.iter().any(|block| matches!(block, Block::Chart(_)));
        let more = (spare(fonts) - if has_chart { CHART_GROWTH } else { 0 }) / fonts.body.height();
        Self::listing(blocks, area.w, fonts, (1 + more).clamp(1, MOST_LISTED) as usize)
    }

    fn paragraph(&mut self, text: &'a str, font: &'static Typeface, ink: Pen, x: i32, width: i32) {
        let line = |text| Line::Pieces(vec![Piece::left(text, font, ink, x)], Trim::None);
        self.lines.extend(font.wrap(text, width - x).into_iter().map(line));
    }

    fn terms(&mut self, terms: &'a [(String, String)], font: &'static Typeface, width: i32) {
        let widest = terms.iter().map(|(term, _)| font.width(term)).max().unwrap_or(0);
        for (term, meaning) in terms {
            let first = self.lines.len();
            self.paragraph(meaning, font, TEXT, widest + 2 * GUTTER, width);
            if let Some(Line::Pieces(pieces, _)) = self.lines.get_mut(first) {
                pieces.push(Piece::left(term, font, LAMP, 0));
            }
        }
    }

    fn table(&mut self, table: &'a Table, fonts: Fonts, width: i32, listed: usize) {
        let columns = table.rows.iter().map(|(cells, _)| cells.len()).max().unwrap_or(0);
        let widths = |font: &Typeface| -> Vec<i32> {
            let column = |at: usize| {
                let cells = table.rows.iter().filter_map(|(cells, _)| cells.get(at));
                let head = table.head.iter().filter_map(|head| head.get(at));
                let head = head.map(|cell| fonts.small.width(cell));
                cells.map(|cell| font.width(cell)).chain(head).max().unwrap_or(0)
            };
            (0..columns).map(column).collect()
        };
        let gutters = (columns as i32 - 1).max(1);
        let spare = |font: &Typeface| width - widths(font).iter().sum::<i32>();
        let font: &Typeface =
            if spare(fonts.body) >= gutters * GUTTER { fonts.body } else { fonts.small };
        let (widths, spare) = (widths(font), spare(font));
        let line = |cells: &'a [String], font: &'static Typeface, first: Pen, ink: Pen, trim| {
            let piece = |(at, text): (usize, &'a String)| match at {
                0 => Piece::left(text, font, first, 0),
                _ => {
                    let w = widths[..=at].iter().sum::<i32>() + spare * at as i32 / gutters;
                    Piece { text, font, ink, align: Align::Right, x: 0, w }
                }
            };
            Line::Pieces(cells.iter().take(columns).enumerate().map(piece).collect(), trim)
        };
        self.lines.extend(
            table.head.iter().map(|head| line(head, fonts.small, FAINT, FAINT, Trim::None)),
        );
        let count = if table.around.is_some() { listed } else { table.rows.len() };
        let first = table.around.unwrap_or(0).saturating_sub(count / 2);
        let first = first.min(table.rows.len().saturating_sub(count));
        for (place, (cells, ink)) in table.rows.iter().enumerate().skip(first).take(count) {
            let trim = if table.current == Some(place) { Trim::Highlight } else { Trim::None };
            self.lines.push(line(cells, font, SOFT, *ink, trim));
        }
    }

    pub fn height(&self) -> i32 {
        self.lines.iter().map(Line::height).sum()
    }

    /// With its chart as tall as that can be.
    pub fn fullest_height(&self) -> i32 {
        let charts = self.lines.iter().filter(|line| matches!(line, Line::Chart(..))).count();
        self.height() + charts as i32 * (TALLEST_CHART - LOWEST_CHART)
    }

    /// The widest of its lines of text.
    pub fn width(&self) -> i32 {
        let pieces = self.lines.iter().flat_map(|line| match line {
            Line::Pieces(pieces, _) => pieces.as_slice(),
            _ => &[],
        });
        pieces.map(|piece| piece.x + piece.font.width(piece.text)).max().unwrap_or(0)
    }

    /// Breaks it into pages of at most this height: at least one.
    pub fn pages(self, height: i32) -> Vec<Self> {
        let (mut pages, mut page) = (Vec::new(), Self { lines: Vec::new() });
        for line in self.lines {
            if page.height() + line.height() > height && !page.lines.is_empty() {
                pages.push(std::mem::replace(&mut page, Self { lines: Vec::new() }));
            }
            if !(page.lines.is_empty() && matches!(line, Line::Gap(_))) {
                page.lines.push(line);
            }
        }
        pages.extend(Some(page).filter(|last| !last.lines.is_empty() || pages.is_empty()));
        pages
    }

    /// Takes its height off the top of `area`. Lines for which there is no room are left out.
    pub fn present(&self, surface: &mut Surface, area: &mut Rect) {
        let spare = (area.h - self.height()).clamp(0, TALLEST_CHART - LOWEST_CHART);
        for line in &self.lines {
            let height = line.height() + if matches!(line, Line::Chart(..)) { spare } else { 0 };
            if height > area.h {
                if let Line::Pieces(pieces, _) = line {
                    surface.note_fit(pieces[0].text, false);
                }
                return;
            }
            line.present(surface, area.take_top(height));
        }
    }
}
