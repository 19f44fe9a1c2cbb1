//! Keys by SDL's names on a US layout.

use crate::input::{Key, NAMED_KEYS};

/// The keys of a name such as `Ctrl+n`, in the order that they go down.
pub fn chord(name: &str) -> Result<Vec<Key>, String> {
    let keys = match name.split_once('+') {
        Some((modifier, rest)) if !modifier.is_empty() && !rest.is_empty() => {
            let held =
                Key::named(modifier).filter(|key| matches!(key, Key::Shift | Key::Ctrl | Key::Alt));
            held.zip(Key::named(rest).map(|last| vec![last]).or_else(|| chord(rest).ok()))
                .map(|(held, rest)| [vec![held], rest].concat())
        }
        _ => Key::named(name).map(|key| vec![key]),
    };
    keys.ok_or_else(|| {
        let names: Vec<&str> = NAMED_KEYS.iter().map(|&(name, _)| name).collect();
        format!(
            "`{name}` is not a key: write a letter, a digit, a sign, F1 to F12 or one of {}, \
             with Ctrl+, Alt+ or Shift+ before it if need be",
            names.join(", ")
        )
    })
}
