//! One line of a script, read.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use serde_json::{Deserializer, Value};

use super::keys;
use super::pictures::Subject;
use crate::choice::{by_name, choice};
use crate::gfx::{Extent, Point};
use crate::input::{Button, Input, Key, Mouse, Pad};
use crate::mines::Square;
use crate::render::LONGEST_SIDE;
use crate::stored::CustomSize;

/// The longest `wait`: a year.
const LONGEST_WAIT_MS: u64 = 366 * 24 * 60 * 60 * 1000;
/// How far outside a screen the pointer may be put.
const FURTHEST: i32 = 100_000;
const DENSITIES: RangeInclusive<f32> = 0.5..=8.0;
const PINCHES: RangeInclusive<f32> = 0.01..=100.0;
const STRONGEST_ACCELERATION: f32 = 1000.0;
/// In one name, such as `Ctrl+Alt+q`.
const MOST_KEYS: usize = 5;

#[derive(Debug, Clone, PartialEq)]
pub enum Line {
    Comment,
    /// Keys going down (`true`) and up.
    Keys(Vec<(Key, bool)>),
    Inputs(Vec<Input>),
    /// A target's name, in lower case with single spaces.
    Point(String),
    Deal(Vec<Square>),
    Wait {
        ms: u64,
    },
    Settle,
    WaitFrame,
    Save(Subject, PathBuf),
    Compare(Subject, PathBuf),
    /// A field of `state`, and the value that it must have.
    Expect(String, Value),
    /// `None` is `off`.
    Record(Option<PathBuf>),
    /// `None` is `off`.
    Listen(Option<PathBuf>),
    /// With its pixels to a point.
    Display(Extent, f32),
    /// A finger's way from the pointer, in the display's pixels.
    Swipe(Point),
    /// How many times as far apart two fingers end as they begin.
    Pinch(f32),
    /// A text for the clipboard.
    Clipboard(String),
    Layout,
    State,
    Timing,
    /// It paints the whole window, or only what has changed.
    Repaint {
        is_whole: bool,
    },
}

impl Line {
    pub const fn is_check(&self) -> bool {
        matches!(self, Self::Expect(..) | Self::Compare(..))
    }
}

choice! {
    enum Word {
        Key = "key",
        KeyDown = "keydown",
        KeyUp = "keyup",
        Move = "move",
        Point = "point",
        Down = "down",
        Up = "up",
        Click = "click",
        Cancel = "cancel",
        Swipe = "swipe",
        Pinch = "pinch",
        Pad = "pad",
        PadDown = "paddown",
        PadUp = "padup",
        Stick = "stick",
        Accel = "accel",
        Focus = "focus",
        Deal = "deal",
        Wait = "wait",
        Settle = "settle",
        WaitFrame = "wait-frame",
        Shot = "shot",
        Snap = "snap",
        Record = "record",
        Listen = "listen",
        Expect = "expect",
        Compare = "compare",
        CompareSnap = "compare-snap",
        Display = "display",
        Clipboard = "clipboard",
        Layout = "layout",
        State = "state",
        Timing = "timing",
        Repaint = "repaint",
    }
}

impl Word {
    fn usage(self) -> String {
        let takes = match self {
            Self::Key => "one or more keys, such as `Space` or `Ctrl+n`".to_owned(),
            Self::KeyDown | Self::KeyUp => "a key, such as `Left`".to_owned(),
            Self::Move => format!("X and Y: two whole numbers from -{FURTHEST} to {FURTHEST}"),
            Self::Point => "`cell COL ROW`, `pit bottom|top N`, `key NAME` or a label".to_owned(),
            Self::Down | Self::Up | Self::Click => "one of: left, middle, right, finger".to_owned(),
            Self::Pad | Self::PadDown | Self::PadUp => {
                "a controller's button, such as `a` or `dpleft`".to_owned()
            }
            Self::Stick => "X and Y: two numbers from -1 to 1".to_owned(),
            Self::Accel => format!(
                "X, Y and Z: three numbers from -{STRONGEST_ACCELERATION} to {STRONGEST_ACCELERATION}, in m/s²"
            ),
            Self::Focus => "`lost` or `gained`".to_owned(),
            Self::Deal => "the mines, each as COL,ROW".to_owned(),
            Self::Wait => format!("a whole number of milliseconds, from 0 to {LONGEST_WAIT_MS}"),
            Self::Display => format!(
                "a width and a height, in pixels from 1 to {LONGEST_SIDE}, and perhaps a density from {} to {}",
                DENSITIES.start(),
                DENSITIES.end()
            ),
            Self::Swipe => format!("DX and DY: two whole numbers from -{FURTHEST} to {FURTHEST}"),
            Self::Pinch => format!("a factor from {} to {}", PINCHES.start(), PINCHES.end()),
            Self::Clipboard => "a text".to_owned(),
            Self::Shot | Self::Snap => "the name of a file".to_owned(),
            Self::Record | Self::Listen => "the name of a file, or `off`".to_owned(),
            Self::Expect => r#"a field and its value in JSON, such as `status "won"`"#.to_owned(),
            Self::Repaint => "nothing, or `all`".to_owned(),
            Self::Compare | Self::CompareSnap => "the name of a picture".to_owned(),
            Self::Cancel
            | Self::Settle
            | Self::WaitFrame
            | Self::Layout
            | Self::State
            | Self::Timing => "nothing".to_owned(),
        };
        format!("`{self}` takes {takes}")
    }
}

impl FromStr for Line {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.starts_with('#') {
            return Ok(Self::Comment);
        }
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let word: Word = word.parse().map_err(|unknown| format!("the command {unknown}"))?;
        // A text in JSON may hold a `#`.
        let rest = if word == Word::Expect { rest } else { without_comment(rest) }.trim();
        let misused = || {
            if rest.is_empty() { word.usage() } else { format!("{}, not `{rest}`", word.usage()) }
        };
        read(word, rest)?.ok_or_else(misused)
    }
}

/// A comment may follow a line, from a `#` that stands after a space.
fn without_comment(rest: &str) -> &str {
    let starts = |&(at, _): &(usize, &str)| at == 0 || rest[..at].ends_with(char::is_whitespace);
    rest.match_indices('#').find(starts).map_or(rest, |(at, _)| &rest[..at])
}

/// `None` where the word's usage says all that is wrong.
fn read(word: Word, rest: &str) -> Result<Option<Line>, String> {
    let words: Vec<&str> = rest.split_whitespace().collect();
    let inputs = |inputs: &[Input]| Line::Inputs(inputs.to_vec());
    let file = || PathBuf::from(unquoted(rest));
    Ok(match word {
        Word::Cancel => rest.is_empty().then(|| inputs(&[Input::Cancel])),
        Word::Settle => rest.is_empty().then_some(Line::Settle),
        Word::WaitFrame => rest.is_empty().then_some(Line::WaitFrame),
        Word::State => rest.is_empty().then_some(Line::State),
        Word::Layout => rest.is_empty().then_some(Line::Layout),
        Word::Timing => rest.is_empty().then_some(Line::Timing),
        Word::Repaint => (rest.is_empty() || rest.eq_ignore_ascii_case("all"))
            .then_some(Line::Repaint { is_whole: !rest.is_empty() }),
        _ if rest.is_empty() => None,
        Word::Key | Word::KeyDown | Word::KeyUp => Some(Line::Keys(strokes(word, &words)?)),
        Word::Move => numbers(&words, |at: &i32| (-FURTHEST..=FURTHEST).contains(at))
            .map(|[x, y]| inputs(&[Input::Motion(Point::new(x, y))])),
        Word::Point => {
            let name = unquoted(rest).to_lowercase();
            // A comma parts a square's column from its row, but one of the handheld's keys is named by it.
            let name = if name.starts_with("key") { name } else { name.replace(',', " ") };
            Some(Line::Point(name.split_whitespace().collect::<Vec<_>>().join(" ")))
        }
        Word::Down => button(rest).map(|button| inputs(&[Input::Down(button)])),
        Word::Up => button(rest).map(|button| inputs(&[Input::Up(button)])),
        Word::Click => button(rest).map(|button| inputs(&[Input::Down(button), Input::Up(button)])),
        Word::Pad | Word::PadDown | Word::PadUp => {
            let pads = words.iter().map(|name| name.parse()).collect::<Result<Vec<Pad>, _>>();
            let pads = pads.map_err(|unknown| format!("the button {unknown}"))?;
            let acts = |pad| {
                [
                    (word != Word::PadUp).then_some(Input::PadDown(pad)),
                    (word != Word::PadDown).then_some(Input::PadUp(pad)),
                ]
            };
            Some(Line::Inputs(pads.into_iter().flat_map(acts).flatten().collect()))
        }
        Word::Stick => numbers(&words, |lean: &f32| lean.abs() <= 1.0)
            .map(|lean| inputs(&[Input::Stick(lean)])),
        Word::Accel => numbers(&words, |part: &f32| part.abs() <= STRONGEST_ACCELERATION)
            .map(|reading| inputs(&[Input::Accelerometer(Some(reading))])),
        Word::Focus => {
            by_name(rest, &[false, true], |gained| if gained { "gained" } else { "lost" })
                .ok()
                .map(|gained| inputs(&[Input::Focus(gained)]))
        }
        Word::Deal => Some(Line::Deal(mines(rest)?)),
        Word::Wait => {
            numbers(&words, |&ms: &u64| ms <= LONGEST_WAIT_MS).map(|[ms]| Line::Wait { ms })
        }
        Word::Shot => Some(Line::Save(Subject::Screen, file())),
        Word::Snap => Some(Line::Save(Subject::Window, file())),
        Word::Compare => Some(Line::Compare(Subject::Screen, file())),
        Word::CompareSnap => Some(Line::Compare(Subject::Window, file())),
        Word::Record => Some(Line::Record((!rest.eq_ignore_ascii_case("off")).then(file))),
        Word::Listen => Some(Line::Listen((!rest.eq_ignore_ascii_case("off")).then(file))),
        Word::Expect => expectation(rest),
        Word::Clipboard => Some(Line::Clipboard(unquoted(rest).to_owned())),
        Word::Display => display(&words),
        Word::Swipe => numbers(&words, |way: &i32| (-FURTHEST..=FURTHEST).contains(way))
            .map(|[x, y]| Line::Swipe(Point::new(x, y))),
        Word::Pinch => numbers(&words, |it| PINCHES.contains(it)).map(|[it]| Line::Pinch(it)),
    })
}

fn display(words: &[&str]) -> Option<Line> {
    let (sides, density) = words.split_at_checked(2)?;
    let [w, h] = numbers(sides, |side| (1..=LONGEST_SIDE).contains(side))?;
    let [density] =
        if density.is_empty() { [1.0] } else { numbers(density, |it| DENSITIES.contains(it))? };
    Some(Line::Display(Extent::new(w, h), density))
}

fn expectation(rest: &str) -> Option<Line> {
    let (field, json) = rest.split_once(char::is_whitespace)?;
    let mut values = Deserializer::from_str(json).into_iter();
    let value = values.next()?.ok()?;
    let is_all = without_comment(&json[values.byte_offset()..]).trim().is_empty();
    is_all.then(|| Line::Expect(field.to_lowercase(), value))
}

fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text)
}

fn numbers<T: FromStr, const COUNT: usize>(
    words: &[&str],
    allowed: impl Fn(&T) -> bool,
) -> Option<[T; COUNT]> {
    let numbers: Option<Vec<T>> =
        words.iter().map(|word| word.parse().ok().filter(&allowed)).collect();
    numbers?.try_into().ok()
}

fn button(name: &str) -> Option<Button> {
    Some(match name.to_ascii_lowercase().as_str() {
        "left" => Button::Mouse(Mouse::Left),
        "middle" => Button::Mouse(Mouse::Middle),
        "right" => Button::Mouse(Mouse::Right),
        "finger" => Button::Finger,
        _ => return None,
    })
}

fn strokes(word: Word, words: &[&str]) -> Result<Vec<(Key, bool)>, String> {
    // Some of SDL's names have a space in them, such as `Left Shift`.
    let whole = words.join(" ");
    let is_one_name = matches!(words, [side, key] if side.eq_ignore_ascii_case("keypad")
        || matches!(keys::chord(&whole).as_deref(), Ok([Key::Shift | Key::Ctrl | Key::Alt])) && !key.contains('+'));
    let names = if is_one_name { vec![whole.as_str()] } else { words.to_vec() };
    let mut strokes = Vec::new();
    for name in names {
        if name.split('+').count() > MOST_KEYS {
            return Err(format!("at most {MOST_KEYS} keys go down together"));
        }
        let keys = keys::chord(name)?;
        if word != Word::KeyUp {
            strokes.extend(keys.iter().map(|&key| (key, true)));
        }
        if word != Word::KeyDown {
            strokes.extend(keys.iter().rev().map(|&key| (key, false)));
        }
    }
    Ok(strokes)
}

fn mines(rest: &str) -> Result<Vec<Square>, String> {
    let tight = rest.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let mut mines = Vec::new();
    for word in tight.split_whitespace() {
        let mine = word.parse::<Square>().map_err(|error| error.to_string())?;
        let (cols, rows) = (*CustomSize::COLS.end(), *CustomSize::ROWS.end());
        if mine.col >= cols || mine.row >= rows {
            return Err(format!(
                "{mine} is outside the largest field, {cols}x{rows}; columns and rows count from 0"
            ));
        }
        if mines.contains(&mine) {
            return Err(format!("{mine} is listed twice"));
        }
        mines.push(mine);
    }
    Ok(mines)
}
