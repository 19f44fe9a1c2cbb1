//! `settings.toml`, which belongs to whoever edits it: it is never set aside or tidied.

mod statement;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::folder::{Folder, Found};
use super::text::{self, TextFile};
use crate::settings::{Setting, SettingKey, Settings, clashes, sample};
use crate::words::{Trouble, message};
use statement::{Kind, Statement, statements};

pub const FILE: &str = "settings.toml";

pub type SettingsFile = TextFile<{ 64 << 10 }>;

pub fn read(folder: &mut Folder) -> Settings {
    let Found::Good(file) = text::open::<SettingsFile>(folder, FILE) else {
        return Settings::default();
    };
    let (settings, mistakes) = settings_in(&file.text());
    Trouble::on_lines(FILE, &mistakes).into_iter().for_each(|mistake| folder.warn(mistake));
    for clash in clashes(&settings) {
        folder.warn(Trouble::in_file(
            message!("keys-clash"),
            FILE,
            format_args!("{FILE}: {clash}."),
        ));
    }
    settings
}

pub fn change(folder: &mut Folder, setting: &Setting) -> Option<()> {
    let mut file: SettingsFile = match text::open(folder, FILE) {
        Found::Good(file) => file,
        Found::Nothing => TextFile(sample::file().into()),
        Found::Untouchable => return None,
    };
    if let Err(line) = set(&mut file, setting) {
        let detail = format!("Options are not saved until line {line} of {FILE} is mended.");
        folder.warn(Trouble::on_line(FILE, line, detail).under(message!("not-saved")));
        return None;
    }
    folder.write(FILE, &file)
}

/// What the good lines come to, and each mistake with its line.
fn settings_in(file: &str) -> (Settings, Vec<(usize, String)>) {
    let (mut settings, mut mistakes) = (Settings::default(), Vec::new());
    let mut seen: Vec<(SettingKey, usize)> = Vec::new();
    for Statement { line, kind, .. } in statements(file) {
        match kind {
            Kind::Ignored | Kind::Header | Kind::Inline(_) => {}
            Kind::Unknown(cause) | Kind::Broken(cause) => mistakes.push((line, cause)),
            Kind::Entry { key, text, .. } => {
                let (_, name) = key.path();
                if let Some((_, first)) = seen.iter().find(|&&(seen, _)| seen == key) {
                    mistakes.push((line, format!("`{name}` is set on line {first} too")));
                }
                seen.push((key, line));
                // People write `_` for `-`, but `_` is also a key and may stand in a label.
                let spellings = [key.salvage(&text), key.salvage(&text.replace('_', "-"))];
                let best = spellings.into_iter().min_by_key(|(_, causes)| causes.len());
                let (setting, causes) = best.unwrap_or_default();
                setting.into_iter().for_each(|setting| settings.set(setting));
                mistakes.extend(causes.iter().map(|cause| (line, format!("{name}: {cause}"))));
            }
        }
    }
    (settings, mistakes)
}

/// Fails with the line of a syntax mistake, after which nobody can tell where a key belongs.
fn set(file: &mut SettingsFile, setting: &Setting) -> Result<(), usize> {
    let text = file.text();
    let all = statements(&text);
    if let Some(broken) = all.iter().find(|one| matches!(one.kind, Kind::Broken(_))) {
        return Err(broken.line);
    }
    let (place, new) = edit(&text, &all, setting);
    file.replace(place, &new);
    Ok(())
}

/// The least change: the key's value, or else the template's comment for it, or else a new key
/// written as its neighbours are. TOML allows a section only one of its three spellings.
fn edit(file: &str, all: &[Statement], setting: &Setting) -> (Range<usize>, String) {
    let (section, _) = setting.key().path();
    let within = || {
        let homes = all.iter().filter_map(|one| Some((one, one.home.as_ref()?)));
        homes.filter(|(_, home)| home.section == section)
    };
    for (one, _) in within().rev() {
        if let Kind::Entry { key, value, .. } = &one.kind
            && *key == setting.key()
        {
            return (value.clone(), sample::value(setting).to_string());
        }
    }
    let line = sample::line(setting);
    for (one, _) in within() {
        if let Kind::Inline(braces) = &one.kind {
            let before = file[..braces.end - 1].trim_end();
            let new = if before.ends_with('{') { format!(" {line} ") } else { format!(", {line}") };
            return (before.len()..before.len(), new);
        }
    }
    let comment = sample::commented_default(setting.key());
    if let Some((one, _)) = within().find(|(one, _)| file[one.place.clone()] == comment) {
        return (one.place.clone(), line);
    }
    let newline = if file.contains("\r\n") { "\r\n" } else { "\n" };
    if let Some((last, home)) = within().rfind(|(one, _)| !matches!(one.kind, Kind::Ignored)) {
        return (last.place.end..last.place.end, format!("{newline}{}{line}", home.prefix));
    }
    let gap = newline.repeat(if file.ends_with('\n') { 1 } else { 2 });
    (file.len()..file.len(), format!("{gap}[{section}]{newline}{line}{newline}"))
}
