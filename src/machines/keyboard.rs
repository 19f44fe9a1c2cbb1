//! The handheld's 56 keys and its GO button, as measured on its shell.

use crate::gfx::drawing::{Area, Pair};
use crate::input::{Direction, Key, Stroke};

const COLUMNS: usize = 14;
/// In millimetres: the middle of the first key, from the body's corner, and the step to the next.
const FIRST: Pair = [4.3, 27.0];
const PITCH: Pair = [5.8, 7.5];
/// A key takes presses on its legend too, which is above it. This is from the key's middle.
const CELL: Area = Area::new(-PITCH[0] / 2.0, -5.4, PITCH[0], PITCH[1]);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BodyKey {
    /// As a script names it.
    pub name: &'static str,
    pub key: Key,
}

macro_rules! keys {
    ($($name:literal $(= $key:ident)?)+) => {
        [$(BodyKey { name: concat!("key ", $name), key: keys!(@key $name $($key)?) }),+]
    };
    (@key $sign:literal) => { Key::Char($sign) };
    (@key $name:literal $key:ident) => { Key::$key };
}

#[rustfmt::skip]
pub const KEYS: [BodyKey; 4 * COLUMNS] = keys![
    '`'           '1'             '2'         '3' '4' '5' '6' '7' '8' '9' '0' '-' '='  "Backspace" = Backspace
    "Tab" = Tab   'q'             'w'         'e' 'r' 't' 'y' 'u' 'i' 'o' 'p' '[' ']'  '\\'
    "Fn" = Fn     "Shift" = Shift 'a'         's' 'd' 'f' 'g' 'h' 'j' 'k' 'l' ';' '\'' "Return" = Return
    "Ctrl" = Ctrl "Opt" = Opt     "Alt" = Alt 'z' 'x' 'c' 'v' 'b' 'n' 'm' ',' '.' '/'  "Space" = Space
];

/// It is on the body's top edge.
pub const GO: BodyKey = BodyKey { name: "key GO", key: Key::Go };

/// What a key is while Fn is down, and the name of that legend in `key.txt`.
const FN_LAYER: [(Key, Key, &str); 6] = [
    (Key::Char(';'), Key::Arrow(Direction::Up), "up"),
    (Key::Char(','), Key::Arrow(Direction::Left), "left"),
    (Key::Char('.'), Key::Arrow(Direction::Down), "down"),
    (Key::Char('/'), Key::Arrow(Direction::Right), "right"),
    (Key::Char('`'), Key::Escape, "escape"),
    (Key::Backspace, Key::Delete, "delete"),
];

/// Each sign, and then what Shift makes of it.
const SHIFTED: &str = r#"`~1!2@3#4$5%6^7&8*9(0)-_=+[{]}\|;:'",<.>/?"#;

/// The stroke that a key makes while Fn is down. It keeps its place.
pub fn with_fn(stroke: Stroke) -> Stroke {
    let other = FN_LAYER.iter().find(|&&(key, ..)| key == stroke.place);
    Stroke { key: other.map_or(stroke.key, |&(_, key, _)| key), ..stroke }
}

/// The keys of the body that would make this stroke. An arrow takes two.
pub fn keys_of(stroke: Stroke) -> impl Iterator<Item = Key> {
    let under = FN_LAYER.iter().find(|&&(_, key, _)| key == stroke.place);
    under.into_iter().flat_map(|&(key, ..)| [Key::Fn, key]).chain([stroke.place])
}

/// Whether the body has the keys for this stroke. It has no function keys, for one.
pub fn can_make(stroke: Stroke) -> bool {
    keys_of(stroke).any(|key| KEYS.iter().chain([&GO]).any(|own| own.key == key))
}

/// The middle of one of [`KEYS`], in millimetres.
pub fn middle(place: usize) -> Pair {
    let [column, row] = [place % COLUMNS, place / COLUMNS].map(|count| count as f32);
    [FIRST[0] + column * PITCH[0], FIRST[1] + row * PITCH[1]]
}

/// One of [`KEYS`] with its legend, in millimetres.
pub fn cell(place: usize) -> Area {
    let [x, y] = middle(place);
    Area { x: x + CELL.x, y: y + CELL.y, ..CELL }
}

/// What `key.txt` prints above a key.
pub fn legends(key: Key) -> Vec<(&'static str, &'static str)> {
    let own = match key {
        Key::Char(sign) => match SHIFTED.find(sign) {
            Some(at) => vec![("sign", &SHIFTED[at..=at]), ("shifted", &SHIFTED[at + 1..=at + 1])],
            None => vec![("letter", key.name())],
        },
        _ => vec![(key.name(), "")],
    };
    let other = FN_LAYER.iter().find(|&&(under, ..)| under == key);
    own.into_iter()
        .chain(other.into_iter().flat_map(|&(.., name)| [(name, ""), ("layer", "")]))
        .collect()
}
