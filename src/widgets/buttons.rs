//! Buttons like the shelf's nameplates, and rows of them.

use super::palette::{EMBER, FAINT, GLOW, LAMP, SHADOW, TEXT, TIMBER};
use super::surface::{Align, Fonts, Response, Surface};
use crate::action::Action;
use crate::gfx::{Pen, Rect, Typeface};

/// The room for an icon, and the least beside any label.
const ICON: i32 = 14;
const PADDING: i32 = 4;
/// A row has two labelled buttons, or one for each of these widths if that is more.
const LABELLED: i32 = 104;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// The thing to do next, or the side of a switch that is on.
    Lit,
    /// The one of several that is in use, which must not outshine the thing to do next.
    Chosen,
    Greyed,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    pub name: &'static str,
    /// With none it is its icon alone, and with no icon its label alone.
    pub label: String,
    pub icon: Option<&'static str>,
    /// The key or the controller's button that does the same.
    pub shortcut: Option<String>,
    pub action: Action,
    pub emphasis: Emphasis,
    /// It is pressed often and without looking, so its row is taller and stands apart.
    pub is_large: bool,
    /// It is no part of the game, so it shares a row with as many as fit in small print.
    pub is_minor: bool,
}

/// What a row of buttons has room for, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    WithShortcut,
    WithIcon,
    IconAbove,
    Label,
}

impl Button {
    pub fn icon(name: &'static str, icon: &'static str, action: Action) -> Self {
        let (label, emphasis) = (String::new(), Emphasis::Plain);
        let (is_large, is_minor) = (false, false);
        Self { name, label, icon: Some(icon), shortcut: None, action, emphasis, is_large, is_minor }
    }

    pub fn lit_if(self, lit: bool) -> Self {
        if lit { Self { emphasis: Emphasis::Lit, ..self } } else { self }
    }

    pub fn only_if(self, enabled: bool) -> Self {
        if enabled { self } else { Self { emphasis: Emphasis::Greyed, ..self } }
    }

    pub fn response(&self) -> Response {
        if self.emphasis == Emphasis::Greyed { Response::None } else { Response::Act(self.action) }
    }

    /// For its label in small print.
    pub fn least_width(&self, surface: &Surface) -> i32 {
        (surface.fonts.small.width(&self.label) + PADDING + 2).max(surface.narrowest)
    }

    fn fits(&self, form: Form, cell: Rect, surface: &Surface) -> bool {
        let (fonts, room) = (surface.fonts, cell.w - 2 * PADDING);
        let label = fonts.body.width(&self.label);
        let shortcut = self.shortcut.as_ref().map_or(0, |key| fonts.small.width(key) + PADDING);
        match form {
            Form::WithShortcut => ICON + label + shortcut + 2 * PADDING <= room,
            Form::WithIcon => {
                ICON + label <= room
                    && !(self.is_large && self.fits(Form::IconAbove, cell, surface))
            }
            Form::IconAbove => {
                let is_narrow_enough = fonts.small.width(&self.label) <= cell.w - PADDING;
                is_narrow_enough && cell.h >= ICON + fonts.body.height() + 2 * PADDING
            }
            Form::Label => true,
        }
    }

    /// The whole cell takes presses, so that there is no gap between buttons for a finger to find.
    pub fn present(&self, surface: &mut Surface, cell: Rect) {
        self.present_as(form_for([(self, cell)].into_iter(), surface), surface, cell);
    }

    fn present_as(&self, form: Form, surface: &mut Surface, cell: Rect) {
        surface.hit(self.name, cell, self.response());
        surface.lit = surface.lit.or((self.emphasis == Emphasis::Lit).then_some(self.name));
        let (mut face, ink, accent) = self.draw_plate(surface, cell);
        let font: &Typeface = surface.font_for(&self.label, face.w - 2);
        let Some(icon) = self.icon.filter(|_| form != Form::Label || self.label.is_empty()) else {
            return self.present_label(surface, face, font, ink);
        };
        if self.label.is_empty() {
            let zoom = if face.w.min(face.h) >= 2 * ICON { 2 } else { 1 };
            return surface.icon(icon, face, zoom, accent);
        }
        if form == Form::IconAbove {
            let zoom = if self.is_large && face.h >= 2 * ICON + font.height() { 2 } else { 1 };
            face = face.centred(face.w, zoom * (ICON - 2) + font.height());
            surface.icon(icon, face.take_top(zoom * (ICON - 2)), zoom, accent);
            return surface.text(face, &self.label, font, Align::Centre, ink);
        }
        let mut line = face.centred(ICON + font.width(&self.label), face.h);
        if form == Form::WithShortcut {
            line = face.inset(PADDING + 1, 0);
            let faint = if ink == SHADOW { TIMBER[3] } else { EMBER };
            let (key, small) = (self.shortcut.as_deref().unwrap_or_default(), surface.fonts.small);
            surface.text(line.shifted(0, 1), key, small, Align::Right, faint);
        }
        surface.icon(icon, Rect { w: ICON - PADDING, ..line.take_left(ICON) }, 1, accent);
        surface.text(line, &self.label, font, Align::Left, ink);
    }

    /// In two lines, if it is too wide for one and there is the height.
    fn present_label(&self, surface: &mut Surface, face: Rect, font: &Typeface, ink: Pen) {
        let (label, height) = (self.label.as_str(), font.height() - 2);
        let halves = label.match_indices(' ').map(|(at, _)| [&label[..at], &label[at + 1..]]);
        let evenest = halves.min_by_key(|lines| font.width(lines[0]).max(font.width(lines[1])));
        match evenest.filter(|_| font.width(label) > face.w - 2 && face.h >= 2 * height) {
            Some(lines) => {
                let mut area = face.centred(face.w, 2 * height);
                for line in lines {
                    surface.text(area.take_top(height), line, font, Align::Centre, ink);
                }
            }
            None => surface.text(face, label, font, Align::Centre, ink),
        }
    }

    /// Gives the face, and the inks for a label and an icon on it.
    fn draw_plate(&self, surface: &mut Surface, cell: Rect) -> (Rect, Pen, Pen) {
        let [darkest, dark, _, light, lightest] = TIMBER;
        let is_reached = surface.is_pointed_at(cell) || surface.focus == Some(self.name);
        let is_pressed = surface.is_pressed(cell) && self.emphasis != Emphasis::Greyed;
        // The only lamp that a stick's player sees is on what a press would do.
        let emphasis = match surface.focus.filter(|_| self.emphasis != Emphasis::Greyed) {
            Some(name) if name == self.name => Emphasis::Lit,
            Some(_) if self.emphasis == Emphasis::Lit => Emphasis::Plain,
            _ => self.emphasis,
        };
        let (rim, shine, face, ink, accent) = match emphasis {
            Emphasis::Greyed => (dark, darkest, darkest, FAINT, FAINT),
            _ if is_pressed => (LAMP, dark, EMBER, SHADOW, SHADOW),
            Emphasis::Lit if is_reached => (TEXT, TEXT, GLOW, SHADOW, darkest),
            Emphasis::Lit => (EMBER, GLOW, LAMP, SHADOW, darkest),
            Emphasis::Chosen => (LAMP, darkest, darkest, LAMP, LAMP),
            Emphasis::Plain if is_reached => (LAMP, lightest, light, TEXT, GLOW),
            Emphasis::Plain => (lightest, light, dark, TEXT, LAMP),
        };
        let gap = if surface.is_compact { 0 } else { 1 };
        let body = Rect { w: cell.w - 1 + gap, h: cell.h - 1, ..cell }.inset(gap, gap);
        surface.lozenge(body.shifted(0, 1), SHADOW);
        let body = body.shifted(0, is_pressed.into());
        surface.plate(body, if surface.focus == Some(self.name) { TEXT } else { rim }, face);
        surface.fill(Rect { h: 1, ..body.inset(1, 1) }, shine);
        (body, ink, accent)
    }
}

/// Buttons that stand together take one form.
fn form_for<'a>(
    cells: impl Iterator<Item = (&'a Button, Rect)> + Clone,
    surface: &Surface,
) -> Form {
    let has_shortcuts = cells.clone().any(|(button, _)| button.shortcut.is_some());
    let forms = [Form::WithShortcut, Form::WithIcon, Form::IconAbove];
    let fits = |&form: &Form| cells.clone().all(|(button, cell)| button.fits(form, cell, surface));
    forms.into_iter().skip(usize::from(!has_shortcuts)).find(fits).unwrap_or(Form::Label)
}

/// Groups of buttons, each group broken into rows of its own.
pub struct Keypad<'a> {
    rows: Vec<&'a [Button]>,
    row: i32,
}

impl<'a> Keypad<'a> {
    pub fn new(groups: &'a [Vec<Button>], width: i32, surface: &Surface) -> Self {
        let rows_of = |group: &'a Vec<Button>| {
            if group.iter().all(|button| button.is_minor) {
                return packed(group, width, surface);
            }
            let is_labelled = group.iter().all(|button| !button.label.is_empty());
            let most =
                if is_labelled { (width / LABELLED).max(2) } else { width / surface.narrowest };
            let rows = group.len().div_ceil(most.max(1) as usize).max(1);
            // The first row has what is left over, and so the widest buttons.
            group.rchunks(group.len().div_ceil(rows).max(1)).rev().collect()
        };
        Self { rows: groups.iter().flat_map(rows_of).collect(), row: surface.row }
    }

    /// A row's own height, and the gap below it.
    fn heights(&self, row: &[Button]) -> [i32; 2] {
        let is_large = row.iter().any(|button| button.is_large);
        let gap = if row.iter().any(|button| button.action.is_dig_or_flag()) {
            self.row / 2
        } else {
            PADDING
        };
        if is_large { [self.row * 3 / 2, gap] } else { [self.row, 0] }
    }

    pub fn height(&self) -> i32 {
        self.rows.iter().flat_map(|row| self.heights(row)).sum()
    }

    pub fn present(&self, surface: &mut Surface, mut area: Rect) {
        let mut cells = Vec::new();
        for row in &self.rows {
            let [strip, _] = self.heights(row).map(|height| area.take_top(height));
            let fonts = surface.fonts;
            match row {
                [first, ..] if first.is_minor => present_minor(surface, row, strip),
                [only] if only.is_large => {
                    surface.fonts = Fonts { body: fonts.bold, ..fonts };
                    only.present(surface, strip);
                }
                _ => {
                    cells.extend((0..).zip(*row).map(|(at, it)| (it, strip.column(at, row.len()))))
                }
            }
            surface.fonts = fonts;
        }
        for is_large in [true, false] {
            present_buttons(
                surface,
                cells.iter().copied().filter(|(it, _)| it.is_large == is_large),
            );
        }
    }
}

/// Fills rows from the last button back, so that the first row has what is left over.
fn packed<'a>(mut buttons: &'a [Button], width: i32, surface: &Surface) -> Vec<&'a [Button]> {
    let mut rows = Vec::new();
    while !buttons.is_empty() {
        let needs = |row: &[Button]| row.iter().map(|it| it.least_width(surface)).sum::<i32>();
        let first = (0..buttons.len()).find(|&first| needs(&buttons[first..]) <= width);
        let (rest, row) = buttons.split_at(first.unwrap_or(buttons.len() - 1));
        rows.insert(0, row);
        buttons = rest;
    }
    rows
}

/// Each has the width that its label needs, and an equal share of the rest. All have one font.
fn present_minor(surface: &mut Surface, row: &[Button], mut strip: Rect) {
    let mut spare = strip.w - row.iter().map(|it| it.least_width(surface)).sum::<i32>();
    let mut cells = Vec::new();
    for (left, button) in (1..=row.len() as i32).rev().zip(row) {
        cells.push((button, strip.take_left(button.least_width(surface) + spare / left)));
        spare -= spare / left;
    }
    if cells.iter().any(|(it, cell)| surface.fonts.body.width(&it.label) + 2 * PADDING > cell.w) {
        surface.fonts.body = surface.fonts.small;
    }
    present_buttons(surface, cells.into_iter());
}

/// Each in its cell, and all in one form.
pub fn present_buttons<'a>(
    surface: &mut Surface,
    cells: impl Iterator<Item = (&'a Button, Rect)> + Clone,
) {
    let labelled = cells.clone().filter(|(button, _)| !button.label.is_empty());
    let form = form_for(labelled.filter(|(button, _)| button.icon.is_some()), surface);
    cells.for_each(|(button, cell)| button.present_as(form, surface, cell));
}
