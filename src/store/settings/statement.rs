//! `settings.toml` taken a statement at a time.
//!
//! A TOML parser gives up on the whole file at its first mistake, which would cost a kiosk all
//! of its operator's settings. So the library is given each statement alone.

use std::ops::Range;

use toml_edit::{Document, Item, Key, TableLike, Value};

use crate::choice::by_name;
use crate::settings::SettingKey;

/// The most lines that one list or one string may take.
const MOST_LINES: usize = 64;

/// A line that is not blank, or several if a value runs on. An inline table gives one for itself,
/// and one for each of its keys.
pub struct Statement {
    pub line: usize,
    /// In the file, without the spaces around it.
    pub place: Range<usize>,
    pub home: Option<Home>,
    pub kind: Kind,
}

/// The section that a statement is in.
#[derive(Clone)]
pub struct Home {
    pub section: &'static str,
    /// What another key of that section needs before its name here, such as `display.`.
    pub prefix: String,
}

pub enum Kind {
    /// A comment, or an entry under a header that has been reported already.
    Ignored,
    Header,
    /// `text` is the value as a flag would give it.
    Entry {
        key: SettingKey,
        value: Range<usize>,
        text: String,
    },
    /// A whole section in braces, at this place.
    Inline(Range<usize>),
    /// A name that this release does not have.
    Unknown(String),
    /// A syntax mistake.
    Broken(String),
}

/// What the last header made of the lines after it.
#[derive(Clone, Copy)]
enum Scope {
    Top,
    Section(&'static str),
    Mistaken,
}

/// A key and its value. Places count from the start of their statement.
struct Pair {
    names: Vec<String>,
    value: Range<usize>,
    /// `None` for an inline table, whose keys follow as pairs of their own.
    text: Option<String>,
}

pub fn statements(file: &str) -> Vec<Statement> {
    // A lone CR becomes a line end that TOML allows, and every byte keeps its place.
    let file =
        file.split("\r\n").map(|part| part.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n");
    let (mut all, mut scope) = (Vec::new(), Scope::Top);
    let (mut line, mut done) = (1, 0);
    loop {
        let rest = file[done..].trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if rest.is_empty() {
            return all;
        }
        let start = file.len() - rest.len();
        line += file[done..start].matches('\n').count();
        let first = rest.lines().next().unwrap_or_default().trim_end();
        let (text, found) = if first.starts_with('#') {
            (first, vec![(scope.home(), Kind::Ignored)])
        } else if first.starts_with('[') {
            let section = header(first);
            scope = section.as_ref().map_or(Scope::Mistaken, |name| Scope::Section(name));
            (first, vec![(scope.home(), section.err().unwrap_or(Kind::Header))])
        } else {
            let (text, pairs) = strict(rest).unwrap_or_else(|| lenient(rest));
            let read = |pair| entry(pair, start, scope);
            (
                text,
                pairs.map_or_else(
                    |mistake| vec![(None, mistake)],
                    |pairs| pairs.into_iter().map(read).collect(),
                ),
            )
        };
        done = start + text.len();
        all.extend(found.into_iter().map(|(home, kind)| Statement {
            line,
            place: start..done,
            home,
            kind,
        }));
        line += text.matches('\n').count();
    }
}

impl Scope {
    fn home(self) -> Option<Home> {
        if let Self::Section(section) = self {
            Some(Home { section, prefix: String::new() })
        } else {
            None
        }
    }
}

type Parsed<'a> = (&'a str, Result<Vec<Pair>, Kind>);

/// The first line of `rest`, and each longer run of lines that could close a list or a string.
fn candidates(rest: &str) -> impl Iterator<Item = &str> {
    let lines = rest.split_inclusive('\n').take(MOST_LINES).scan(0, |end, line| {
        *end += line.len();
        Some((*end, line))
    });
    let closes = |line: &str| ["]", "\"\"\"", "'''"].iter().any(|closer| line.contains(closer));
    lines
        .filter(move |&(end, line)| end == line.len() || closes(line))
        .map(|(end, _)| rest[..end].trim_end())
}

/// The fewest lines that are TOML.
fn strict(rest: &str) -> Option<Parsed<'_>> {
    let document = candidates(rest).find_map(|text| Document::parse(text).ok())?;
    let mut pairs = Vec::new();
    collect(document.as_table(), &[], &mut pairs);
    Some((&rest[..document.raw().len()], Ok(pairs)))
}

fn collect(table: &dyn TableLike, path: &[String], pairs: &mut Vec<Pair>) {
    for (name, item) in table.iter() {
        let (names, value) = ([path, &[name.to_owned()]].concat(), item.span().unwrap_or_default());
        match item {
            // Empty braces after any name but a section's are a value, and a wrong one.
            Item::Value(Value::InlineTable(inner))
                if !inner.is_dotted()
                    && path.is_empty()
                    && (!inner.is_empty() || section(name).is_ok()) =>
            {
                pairs.push(Pair { names: names.clone(), value, text: None });
                collect(inner, &names, pairs);
            }
            Item::Value(plain) => pairs.push(Pair { names, value, text: Some(as_flag(plain)) }),
            Item::Table(inner) => collect(inner, &names, pairs),
            Item::None | Item::ArrayOfTables(_) => {}
        }
    }
}

fn as_flag(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        Value::Array(values) => values.iter().map(as_flag).collect::<Vec<_>>().join(","),
        other => other.clone().decorated("", "").to_string(),
    }
}

/// People leave the quotes out, as in `marks = off`, and nothing else could be meant.
fn lenient(rest: &str) -> Parsed<'_> {
    let first = candidates(rest).next().unwrap_or(rest);
    let is_open_list = first.split_once('=').is_some_and(|(_, value)| {
        value.trim().starts_with('[') && !uncommented(value).contains(']')
    });
    let whole_list = candidates(rest)
        .nth(1)
        .filter(|text| is_open_list && !text[first.len()..].contains(['[', '=']));
    let text = whole_list.unwrap_or(first);
    (text, unquoted(text).map(|pair| vec![pair]))
}

fn unquoted(text: &str) -> Result<Pair, Kind> {
    let malformed = || broken("a setting is a line such as `volume = 40`");
    let code = uncommented(text);
    let (left, right) = code.split_once('=').ok_or_else(malformed)?;
    let names = Key::parse(left).map_err(|_| malformed())?;
    let raw = right.trim_start();
    let list = raw.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let words = match (raw.parse::<Value>(), list) {
        (Ok(value), _) => as_flag(&value),
        _ if raw.is_empty() => return Err(broken("a value is missing after `=`")),
        (_, Some(list)) if !list.contains(['[', ']', '{']) => entry_by_entry(list),
        (Err(error), _) if raw.contains(['"', '\'', '[', ']', '{', '#']) => {
            return Err(broken(error.message()));
        }
        _ => raw.trim_end_matches(',').to_owned(),
    };
    let names = names.iter().map(|name| name.get().to_owned()).collect();
    Ok(Pair { names, value: code.len() - raw.len()..code.len(), text: Some(words) })
}

/// What stands between a list's brackets, so that one entry's missing quote spoils no other.
fn entry_by_entry(list: &str) -> String {
    let entries = list.trim().lines().map(uncommented).flat_map(|line| line.split_terminator(','));
    let read = |entry: &str| entry.parse().map_or_else(|_| entry.to_owned(), |it| as_flag(&it));
    entries.map(str::trim).map(read).collect::<Vec<_>>().join(",")
}

/// Text that has no strings, without the comment on its last line.
fn uncommented(text: &str) -> &str {
    let last_line = text.rfind('\n').unwrap_or(0);
    text[last_line..].find('#').map_or(text, |at| &text[..last_line + at]).trim_end()
}

fn header(text: &str) -> Result<&'static str, Kind> {
    let name = uncommented(text).strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let names = name.and_then(|name| Key::parse(name).ok());
    let names = names.ok_or_else(|| broken("a section starts with a line such as `[display]`"))?;
    section(&names.iter().map(Key::get).collect::<Vec<_>>().join("."))
}

fn section(name: &str) -> Result<&'static str, Kind> {
    let mut sections: Vec<_> = SettingKey::ALL.iter().map(|key| key.path().0).collect();
    sections.dedup();
    // The name is not quoted: it may be a list of refused initials that has slipped to a new line.
    by_name(name, &sections, |section| section)
        .map_err(|_| Kind::Unknown(format!("this section is not one of: {}", sections.join(", "))))
}

/// What a pair comes to, and in which section. `start` is where its statement is.
fn entry(Pair { names, value, text }: Pair, start: usize, scope: Scope) -> (Option<Home>, Kind) {
    let value = start + value.start..start + value.end;
    let (Some((name, before)), Scope::Top | Scope::Section(_)) = (names.split_last(), scope) else {
        return (None, Kind::Ignored);
    };
    let dotted = |name: &str| {
        section(name).map(|section| Home { section, prefix: format!("{}.", Key::new(name)) })
    };
    let Some(text) = text else { return (dotted(name).ok(), Kind::Inline(value)) };
    let home = match before {
        [] => scope.home().ok_or_else(|| misplaced(name).unwrap_or_else(|| homeless(name))),
        _ => dotted(&before.join(".")),
    };
    match home {
        Ok(home) => {
            let entry = key(home.section, name).map(|key| Kind::Entry { key, value, text });
            (Some(home), entry.unwrap_or_else(|mistake| mistake))
        }
        Err(mistake) => (None, mistake),
    }
}

fn key(section: &str, name: &str) -> Result<SettingKey, Kind> {
    let keys: Vec<_> =
        SettingKey::ALL.iter().copied().filter(|key| key.path().0 == section).collect();
    by_name(&name.replace('_', "-"), &keys, |key| key.path().1).map_err(|unknown| {
        misplaced(name).unwrap_or_else(|| Kind::Unknown(format!("in [{section}], {unknown}")))
    })
}

/// Says where a key belongs, if any section has it.
fn misplaced(name: &str) -> Option<Kind> {
    let name = name.replace('_', "-").to_ascii_lowercase();
    let paths = SettingKey::ALL.iter().map(|key| key.path()).filter(|&(_, key)| key == name);
    let homes: Vec<_> = paths.map(|(section, _)| format!("[{section}]")).collect();
    (!homes.is_empty())
        .then(|| Kind::Unknown(format!("`{name}` belongs under {}", homes.join(" or "))))
}

fn homeless(name: &str) -> Kind {
    Kind::Unknown(format!("`{name}` is not a key, and keys go under a [section]"))
}

fn broken(cause: &str) -> Kind {
    Kind::Broken(cause.to_owned())
}
