//! The options. Each is declared once, in `table.rs`, and its key in `settings.toml`, its default,
//! its flag, its row in the menu and its entry in the sample file all follow from that.

mod bindings;
mod declaration;
mod language;
mod list;
mod operator;
#[cfg(feature = "store")]
pub mod sample;
mod table;
mod values;

pub use bindings::{Bindable, Verb, clashes};
pub use declaration::{Command, Flag, Page, Row, Stepping};
#[cfg(test)]
pub use language::Languages;
pub use language::{LanguageChoice, language_tag};
pub use operator::Pin;
pub use table::{Setting, SettingKey, Settings};
pub use values::*;
