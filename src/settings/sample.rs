//! Settings written as TOML, and the sample `settings.toml` that explains them all.

use super::{Setting, SettingKey, Settings, Written};

const HEADING: &str = "\
# Pithead's settings. Each key below shows its default: take away the `#` before it to change it.
# The menu (F1) writes here too, and keeps your comments. Flags override this file for one run.
";

/// Every key at its default, in a comment, so that a later release's defaults still apply.
pub fn file() -> String {
    let (mut text, mut section) = (HEADING.to_owned(), "");
    for &key in SettingKey::ALL {
        let declared = key.declaration();
        if declared.section != section {
            section = declared.section;
            text += &format!("\n[{section}]\n");
        } else if !declared.comment.is_empty() {
            text += "\n";
        }
        text.extend(declared.comment.iter().map(|line| format!("#{line}\n")));
        text += &(commented_default(key) + "\n");
    }
    text
}

/// The key's line in the sample.
pub fn commented_default(key: SettingKey) -> String {
    format!("# {}", line(&Settings::default().get(key)))
}

pub fn line(setting: &Setting) -> String {
    format!("{} = {}", setting.key().declaration().name, value(setting))
}

pub fn value(setting: &Setting) -> toml_edit::Value {
    match setting.written() {
        Written::Switch(on) => on.into(),
        Written::Number(number) => i64::from(number).into(),
        Written::Text(text) => text.into(),
        Written::List(names) => names.into_iter().collect(),
    }
}
