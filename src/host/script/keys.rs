//! Keys by SDL's names on a US layout.

use crate::input::{Direction, Key};

const NAMED: [(&str, Key); 24] = [
    ("Space", Key::Space),
    ("Return", Key::Return),
    ("Enter", Key::Return),
    ("Escape", Key::Escape),
    ("Esc", Key::Escape),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("Up", Key::Arrow(Direction::Up)),
    ("Down", Key::Arrow(Direction::Down)),
    ("Left", Key::Arrow(Direction::Left)),
    ("Right", Key::Arrow(Direction::Right)),
    ("Shift", Key::Shift),
    ("Ctrl", Key::Ctrl),
    ("Alt", Key::Alt),
    ("Insert", Key::Other),
    ("PageUp", Key::Other),
    ("PageDown", Key::Other),
    ("CapsLock", Key::Other),
    ("Pause", Key::Other),
    ("PrintScreen", Key::Other),
    ("Menu", Key::Other),
];

/// The keys of a name such as `Ctrl+n`, in the order that they go down.
pub fn chord(name: &str) -> Result<Vec<Key>, String> {
    let keys = match name.split_once('+') {
        Some((modifier, rest)) if !modifier.is_empty() && !rest.is_empty() => {
            let held = key(modifier).filter(|key| matches!(key, Key::Shift | Key::Ctrl | Key::Alt));
            held.zip(key(rest).map(|last| vec![last]).or_else(|| chord(rest).ok()))
                .map(|(held, rest)| [vec![held], rest].concat())
        }
        _ => key(name).map(|key| vec![key]),
    };
    keys.ok_or_else(|| {
        let names: Vec<&str> = NAMED.iter().map(|&(name, _)| name).collect();
        format!(
            "`{name}` is not a key: write a letter, a digit, a sign, F1 to F12 or one of {}, \
             with Ctrl+, Alt+ or Shift+ before it if need be",
            names.join(", ")
        )
    })
}

fn key(name: &str) -> Option<Key> {
    let name = name.to_ascii_lowercase();
    // SDL tells twins apart, as in `Left Shift` and `Keypad 1`. The cabinet does not.
    let twin = ["left ", "right ", "keypad "].iter().find_map(|side| name.strip_prefix(side));
    let name = twin.unwrap_or(&name);
    let named =
        NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, key)| key);
    let function = name
        .strip_prefix('f')
        .and_then(|number| number.parse().ok())
        .filter(|number| (1..=12).contains(number));
    named.or(function.map(Key::F)).or(name
        .parse()
        .ok()
        .filter(char::is_ascii_graphic)
        .map(Key::Char))
}
