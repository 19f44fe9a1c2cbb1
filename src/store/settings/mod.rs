//! `settings.toml`, which belongs to whoever edits it: it is never set aside or tidied.

mod statement;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::folder::{Folder, Found};
use super::format::{Format, ReadError};
use super::text;
use crate::play::{Setting, SettingKey, Settings, Written, clashes};
use statement::{Kind, Statement, statements};

const FILE: &str = "settings.toml";
/// Every key at its default, in a comment, so that a later release's defaults still apply.
const TEMPLATE: &str = include_str!("../../../assets/settings.toml");
/// A file with more mistakes than this is some other file.
const MOST_MISTAKES: usize = 30;

pub fn read(folder: &mut Folder) -> Settings {
    let Found::Good(file) = text::open::<SettingsFile>(folder, FILE) else {
        return Settings::default();
    };
    let (settings, mistakes) = file.settings();
    for (line, cause) in mistakes.iter().take(MOST_MISTAKES) {
        folder.warn(format!("{FILE}, line {line}: {cause}."));
    }
    if mistakes.len() > MOST_MISTAKES {
        folder.warn(format!("{FILE} has {} more mistakes.", mistakes.len() - MOST_MISTAKES));
    }
    clashes(&settings).iter().for_each(|clash| folder.warn(format!("{FILE}: {clash}.")));
    settings
}

pub fn change(folder: &mut Folder, setting: &Setting) -> Option<()> {
    let mut file = match text::open(folder, FILE) {
        Found::Good(file) => file,
        Found::Nothing => SettingsFile(TEMPLATE.to_owned()),
        Found::Untouchable => return None,
    };
    if let Err(line) = file.set(setting) {
        folder.warn(format!("Options are not saved until line {line} of {FILE} is mended."));
        return None;
    }
    folder.write(FILE, &file)
}

struct SettingsFile(String);

impl Format for SettingsFile {
    const LIMIT: usize = 64 << 10;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(Self(text::utf8(bytes)?))
    }

    fn encode(&self) -> Vec<u8> {
        self.0.clone().into_bytes()
    }
}

impl SettingsFile {
    /// What the good lines come to, and each mistake with its line.
    fn settings(&self) -> (Settings, Vec<(usize, String)>) {
        let (mut settings, mut mistakes) = (Settings::default(), Vec::new());
        let mut seen: Vec<(SettingKey, usize)> = Vec::new();
        for Statement { line, kind, .. } in statements(&self.0) {
            match kind {
                Kind::Ignored | Kind::Header | Kind::Inline(_) => {}
                Kind::Unknown(cause) | Kind::Broken(cause) => mistakes.push((line, cause)),
                Kind::Entry { key, text, .. } => {
                    let (_, name) = key.path();
                    if let Some((_, first)) = seen.iter().find(|&&(seen, _)| seen == key) {
                        mistakes.push((line, format!("`{name}` is set on line {first} too")));
                    }
                    seen.push((key, line));
                    match key
                        .read(&text)
                        .or_else(|cause| key.read(&text.replace('_', "-")).or(Err(cause)))
                    {
                        Ok(setting) => settings.set(setting),
                        Err(cause) => mistakes.push((line, format!("{name}: {cause}"))),
                    }
                }
            }
        }
        (settings, mistakes)
    }

    /// Fails with the line of a syntax mistake, after which nobody can tell where a key belongs.
    fn set(&mut self, setting: &Setting) -> Result<(), usize> {
        let all = statements(&self.0);
        if let Some(broken) = all.iter().find(|one| matches!(one.kind, Kind::Broken(_))) {
            return Err(broken.line);
        }
        let (place, text) = self.edit(&all, setting);
        self.0.replace_range(place, &text);
        Ok(())
    }

    /// The least change: the key's value, or else the template's comment for it, or else a new key
    /// written as its neighbours are. TOML allows a section only one of its three spellings.
    fn edit(&self, all: &[Statement], setting: &Setting) -> (Range<usize>, String) {
        let (section, name) = setting.key().path();
        let within = || {
            let homes = all.iter().filter_map(|one| Some((one, one.home.as_ref()?)));
            homes.filter(|(_, home)| home.section == section)
        };
        for (one, _) in within().rev() {
            if let Kind::Entry { key, value, .. } = &one.kind
                && *key == setting.key()
            {
                return (value.clone(), toml_value(setting).to_string());
            }
        }
        for (one, _) in within() {
            if let Kind::Inline(place) = &one.kind
                && let Ok(toml_edit::Value::InlineTable(mut table)) = self.0[place.clone()].parse()
            {
                table.insert(name, toml_value(setting));
                table.fmt();
                return (place.clone(), table.to_string());
            }
        }
        let line = entry(setting);
        let comment = format!("# {}", entry(&Settings::default().get(setting.key())));
        if let Some((one, _)) = within().find(|(one, _)| self.0[one.place.clone()] == comment) {
            return (one.place.clone(), line);
        }
        let newline = if self.0.contains("\r\n") { "\r\n" } else { "\n" };
        if let Some((last, home)) = within().rfind(|(one, _)| !matches!(one.kind, Kind::Ignored)) {
            return (last.place.end..last.place.end, format!("{newline}{}{line}", home.prefix));
        }
        let gap = newline.repeat(if self.0.ends_with('\n') { 1 } else { 2 });
        (self.0.len()..self.0.len(), format!("{gap}[{section}]{newline}{line}{newline}"))
    }
}

fn entry(setting: &Setting) -> String {
    let (_, name) = setting.key().path();
    format!("{name} = {}", toml_value(setting))
}

fn toml_value(setting: &Setting) -> toml_edit::Value {
    match setting.written() {
        Written::Switch(on) => on.into(),
        Written::Number(number) => i64::from(number).into(),
        Written::Text(text) => text.into(),
        Written::List(names) => names.into_iter().collect(),
    }
}
