//! `settings.toml` taken a statement at a time.
//!
//! A TOML parser gives up on the whole file at its first mistake, which would cost a kiosk all
//! of its operator's settings. So it is given each key and each value alone.

use std::ops::Range;

use toml_edit::{Key, Value};

use crate::choice::by_name;
use crate::play::SettingKey;

/// One line that is not blank, or several if a list runs on.
pub struct Statement {
    pub line: usize,
    /// In the file, without the spaces around it.
    pub place: Range<usize>,
    /// That of the last header, if it names one.
    pub section: Option<&'static str>,
    pub kind: Kind,
}

pub enum Kind {
    /// Or an entry under a header that has been reported already.
    Comment,
    Header,
    /// `text` is the value as a flag would give it.
    Entry {
        key: SettingKey,
        value: Range<usize>,
        text: String,
    },
    /// A name that this release does not have.
    Unknown(String),
    /// A syntax mistake.
    Broken(String),
}

impl Statement {
    pub fn value_of(&self, wanted: SettingKey) -> Option<Range<usize>> {
        match &self.kind {
            Kind::Entry { key, value, .. } if *key == wanted => Some(value.clone()),
            _ => None,
        }
    }
}

/// What the last header made of the lines after it.
#[derive(Clone, Copy)]
enum Scope {
    Top,
    Section(&'static str),
    Mistaken,
}

pub fn statements(file: &str) -> Vec<Statement> {
    // Every kind of line end becomes `\n`, and every byte keeps its place.
    let file = file.replace("\r\n", " \n").replace('\r', "\n");
    let (mut all, mut scope) = (Vec::new(), Scope::Top);
    let (mut line, mut done) = (1, 0);
    loop {
        let rest = file[done..].trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if rest.is_empty() {
            return all;
        }
        let start = file.len() - rest.len();
        let text = rest[..length(rest)].trim_end();
        line += file[done..start].matches('\n').count();
        let kind = if text.starts_with('#') {
            Kind::Comment
        } else if text.starts_with('[') {
            let section = header(text);
            scope = section.as_ref().map_or(Scope::Mistaken, |name| Scope::Section(name));
            section.err().unwrap_or(Kind::Header)
        } else {
            entry(text, start, scope).unwrap_or_else(|mistake| mistake)
        };
        done = start + text.len();
        let section = if let Scope::Section(name) = scope { Some(name) } else { None };
        all.push(Statement { line, place: start..done, section, kind });
        line += text.matches('\n').count();
    }
}

/// Of the statement that `rest` starts with: one line, unless that opens a list that a later one closes.
fn length(rest: &str) -> usize {
    let mut lines = rest.split_inclusive('\n');
    let first = lines.next().unwrap_or_default();
    let value = code(first).split_once('=').map_or("", |(_, value)| value.trim());
    if value.starts_with('[') && !value.contains(']') {
        let mut length = first.len();
        for line in lines.take_while(|line| !code(line).contains(['[', '='])) {
            length += line.len();
            if code(line).contains(']') {
                return length;
            }
        }
    }
    first.len()
}

/// The text without the comment on its last line. No name or value holds a `#`.
fn code(text: &str) -> &str {
    let last_line = text.trim_end().rfind('\n').unwrap_or(0);
    text[last_line..].find('#').map_or(text, |at| &text[..last_line + at]).trim_end()
}

fn header(text: &str) -> Result<&'static str, Kind> {
    let name = code(text).strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let names = name.and_then(|name| Key::parse(name).ok());
    let names = names.ok_or_else(|| broken("a section starts with a line such as `[display]`"))?;
    section(&names)
}

fn section(names: &[Key]) -> Result<&'static str, Kind> {
    let mut sections: Vec<_> = SettingKey::ALL.iter().map(|key| key.path().0).collect();
    sections.dedup();
    let name = names.iter().map(Key::get).collect::<Vec<_>>().join(".");
    by_name(&name, &sections, |section| section)
        .map_err(|unknown| Kind::Unknown(format!("the section {unknown}")))
}

fn entry(text: &str, start: usize, scope: Scope) -> Result<Kind, Kind> {
    let malformed = || broken("a setting is a line such as `volume = 40`");
    let (left, right) = code(text).split_once('=').ok_or_else(malformed)?;
    let names = Key::parse(left).map_err(|_| malformed())?;
    let (name, before) = names.split_last().ok_or_else(malformed)?;
    let (raw, end) = (right.trim_start(), start + code(text).len());
    let text = value(raw)?;
    let key = match (scope, before) {
        (Scope::Mistaken, _) => return Ok(Kind::Comment),
        (Scope::Section(section), []) => key(section, name)?,
        (Scope::Top, []) => return Err(misplaced(name).unwrap_or_else(|| homeless(name))),
        (_, dotted) => key(section(dotted)?, name)?,
    };
    Ok(Kind::Entry { key, value: end - raw.len()..end, text })
}

fn key(section: &str, name: &Key) -> Result<SettingKey, Kind> {
    let keys: Vec<_> =
        SettingKey::ALL.iter().copied().filter(|key| key.path().0 == section).collect();
    by_name(&name.replace('_', "-"), &keys, |key| key.path().1).map_err(|unknown| {
        misplaced(name).unwrap_or_else(|| Kind::Unknown(format!("in [{section}], {unknown}")))
    })
}

/// Says where a key belongs, if any section has it.
fn misplaced(name: &Key) -> Option<Kind> {
    let name = name.replace('_', "-").to_ascii_lowercase();
    let paths = SettingKey::ALL.iter().map(|key| key.path()).filter(|&(_, key)| key == name);
    let homes: Vec<_> = paths.map(|(section, _)| format!("[{section}]")).collect();
    (!homes.is_empty())
        .then(|| Kind::Unknown(format!("`{name}` belongs under {}", homes.join(" or "))))
}

fn homeless(name: &Key) -> Kind {
    Kind::Unknown(format!("`{}` is not a key, and keys go under a [section]", name.get()))
}

/// People leave the quotes out, as in `marks = off`, and nothing else could be meant.
fn value(raw: &str) -> Result<String, Kind> {
    match raw.parse::<Value>() {
        Ok(value) => Ok(plain(&value)),
        Err(_) if raw.is_empty() => Err(broken("a value is missing after `=`")),
        Err(error) => {
            let list = raw.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
            let words = list.unwrap_or(raw).trim();
            if words.contains(['"', '\'', '[', ']', '{', '#']) {
                return Err(broken(error.message()));
            }
            Ok(words.trim_end_matches(',').to_owned())
        }
    }
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        Value::Array(values) => values.iter().map(plain).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn broken(cause: &str) -> Kind {
    Kind::Broken(cause.to_owned())
}
