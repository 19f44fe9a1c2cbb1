//! What the table can say of a setting, and the macro that makes types of it.

use super::{Setting, SettingKey};
use crate::stored::CustomPart;
use crate::words::Message;

/// One entry of the table.
pub struct Declaration {
    pub section: &'static str,
    pub name: &'static str,
    /// The lines above it in the sample file.
    pub comment: &'static [&'static str],
    pub flags: &'static [Flag],
    pub rows: &'static [Row],
    pub salvage: fn(&str) -> (Option<Setting>, Vec<String>),
    pub choices: fn() -> Vec<Setting>,
}

/// Which commands take a flag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Every playing command, before its name or after it.
    Any,
    /// `device`, and each command under it.
    Device,
    MineField,
    /// On the PC and on the handheld.
    Mancala,
    DeviceMines,
}

/// Reads a flag's value. The error names the cause and what is allowed.
type Reader = fn(&str) -> Result<Vec<Setting>, String>;

/// A flag that overrides a setting for one run. Unless it says otherwise it has the key's name, and
/// takes one of the setting's choices. A `bool` gets two that take nothing: `--NAME` and `--no-NAME`.
#[derive(Clone, Copy)]
pub struct Flag {
    pub command: Command,
    /// `DEFAULT` in it stands for the setting's default.
    pub help: &'static str,
    pub name: Option<&'static str>,
    /// What `--help` shows in place of the choices.
    pub values: Option<&'static str>,
    /// For a flag that changes more than its own setting.
    pub reader: Option<Reader>,
    /// `--NAME` turns the setting off.
    pub is_inverted: bool,
}

impl Flag {
    pub const fn of(command: Command, help: &'static str) -> Self {
        Self { command, help, name: None, values: None, reader: None, is_inverted: false }
    }

    pub const fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub const fn taking(self, values: &'static str) -> Self {
        Self { values: Some(values), ..self }
    }

    pub const fn read_by(self, reader: Reader) -> Self {
        Self { reader: Some(reader), ..self }
    }

    pub const fn inverted(self) -> Self {
        Self { is_inverted: true, ..self }
    }
}

/// Where a row is in the menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    MineField,
    Mancala,
    DeviceMines,
    /// Below each game's own rows. A kiosk's visitors get these too.
    Everyone,
    /// Below those. A kiosk leaves them out, so that it stays as it was mounted.
    Desktop,
    /// Behind `More options`. A kiosk leaves these out too.
    Rare,
    /// MineField's own rows there.
    RareMineField,
}

/// How a row's arrows change its setting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stepping {
    /// Through the choices, and from the last to the first.
    Ring,
    /// It stops at its ends, so that no step goes from silent to loudest.
    Amount,
    Custom(CustomPart),
}

/// A row of the menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Row {
    pub page: Page,
    /// A page's rows are in the order of these numbers.
    pub order: u8,
    /// What scripts call it.
    pub name: &'static str,
    pub label: Message,
    /// A label that explains itself has none.
    pub about: Option<Message>,
    pub stepping: Stepping,
}

impl Row {
    pub const fn on(page: Page, order: u8, name: &'static str, key: &'static str) -> Self {
        let (label, about) = (Message::named(key), Message::if_any(key, ".about"));
        Self { page, order, name, label, about, stepping: Stepping::Ring }
    }

    pub const fn by(self, stepping: Stepping) -> Self {
        Self { stepping, ..self }
    }
}

impl SettingKey {
    /// The section of `settings.toml`, and the key in it.
    pub const fn path(self) -> (&'static str, &'static str) {
        (self.declaration().section, self.declaration().name)
    }

    /// As much of the text as is good, and what is wrong with the rest.
    pub fn salvage(self, text: &str) -> (Option<Setting>, Vec<String>) {
        (self.declaration().salvage)(text)
    }

    /// Reads a value for this option. The error names the cause and what is allowed.
    pub fn read(self, text: &str) -> Result<Setting, String> {
        let (setting, mistakes) = self.salvage(text);
        setting.filter(|_| mistakes.is_empty()).ok_or_else(|| mistakes.join("; "))
    }

    /// The values that a menu steps through.
    pub fn choices(self) -> Vec<Setting> {
        (self.declaration().choices)()
    }
}

macro_rules! settings {
    ($([$section:literal] $(
        $(#[doc = $comment:literal])*
        $name:literal $variant:ident $field:ident: $type:ty = $default:expr
        $(, flag: $flag:expr)? $(, row: $row:expr)*;
    )+)+) => {
        #[derive(Debug, Clone, PartialEq)]
        pub struct Settings {
            $($(pub $field: $type,)+)+
        }

        /// One option with a value for it.
        #[derive(Debug, Clone, PartialEq)]
        pub enum Setting {
            $($($variant($type),)+)+
        }

        /// One option.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum SettingKey {
            $($($variant,)+)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($($field: $default,)+)+ }
            }
        }

        impl Settings {
            pub fn set(&mut self, setting: Setting) {
                match setting {
                    $($(Setting::$variant(value) => self.$field = value,)+)+
                }
            }

            /// For finding every setting of one type.
            pub(super) fn field(&self, key: SettingKey) -> &dyn std::any::Any {
                match key {
                    $($(SettingKey::$variant => &self.$field,)+)+
                }
            }

            pub fn get(&self, key: SettingKey) -> Setting {
                match key {
                    $($(SettingKey::$variant => Setting::$variant(Clone::clone(&self.$field)),)+)+
                }
            }
        }

        impl Setting {
            pub fn key(&self) -> SettingKey {
                match self {
                    $($(Self::$variant(_) => SettingKey::$variant,)+)+
                }
            }

            pub fn written(&self) -> Written {
                match self {
                    $($(Self::$variant(value) => Value::written(value),)+)+
                }
            }
        }

        impl SettingKey {
            pub const ALL: &'static [Self] = &[$($(Self::$variant,)+)+];

            pub const fn declaration(self) -> &'static Declaration {
                &TABLE[self as usize]
            }
        }

        static TABLE: &[Declaration] = &[$($(Declaration {
            section: $section,
            name: $name,
            comment: &[$($comment),*],
            flags: &[$($flag)?],
            rows: &[$($row),*],
            salvage: |text| {
                let (value, mistakes) = Value::salvage(text);
                (value.map(Setting::$variant), mistakes)
            },
            choices: || <$type>::choices().into_iter().map(Setting::$variant).collect(),
        },)+)+];
    };
}
pub(super) use settings;
