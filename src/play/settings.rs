//! Every option, in one table. The file, the flags and the menu's rows all go through it.

use super::kiosk::{HiddenOptions, Label, Refused};
use super::list::List;
use super::values::{
    Buttons, Colours, Filter, Games, HoldMs, IdleSeconds, Inches, Margin, Monitor, PanelMode,
    Rotation, Scale, Stones, TiltSource, Timer, Value, ViewMode, Volume, Workbench, Written,
};
use super::{CustomSize, DeviceLevel, Languages, MineFieldLevel, SowingSpeed};
use crate::input::{Key, Pad};
use crate::kalah::{Rule, Skill};
use crate::mines::FirstDig;
use crate::time::Ticks;

macro_rules! settings {
    ($([$section:literal] $($key:literal $variant:ident $field:ident: $type:ty = $default:expr;)+)+) => {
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
                    $($(Self::$variant(value) => value.written(),)+)+
                }
            }
        }

        impl SettingKey {
            pub const ALL: &'static [Self] = &[$($(Self::$variant,)+)+];

            /// The section of `settings.toml`, and the key in it.
            pub const fn path(self) -> (&'static str, &'static str) {
                match self {
                    $($(Self::$variant => ($section, $key),)+)+
                }
            }

            /// Reads a value for this option. The error names the cause and what is allowed.
            pub fn read(self, text: &str) -> Result<Setting, String> {
                match self {
                    $($(Self::$variant => Value::read(text).map(Setting::$variant),)+)+
                }
            }

            /// As much of the text as is good, and what is wrong with the rest.
            pub fn salvage(self, text: &str) -> (Option<Setting>, Vec<String>) {
                match self {
                    $($(Self::$variant => {
                        let (value, mistakes) = Value::salvage(text);
                        (value.map(Setting::$variant), mistakes)
                    })+)+
                }
            }

            /// The values that a menu steps through.
            pub fn choices(self) -> Vec<Setting> {
                match self {
                    $($(Self::$variant => <$type>::choices().into_iter().map(Setting::$variant).collect(),)+)+
                }
            }
        }
    };
}

settings! {
    ["minefield"]
    "level"         MineFieldLevel    minefield_level: MineFieldLevel = MineFieldLevel::Beginner;
    "custom"        Custom            custom: CustomSize = CustomSize::DEFAULT;
    "first-dig"     MineFieldFirstDig minefield_first_dig: FirstDig = FirstDig::Safe;
    "workbench"     Workbench         workbench: Workbench = Workbench::Three;
    "colours"       Colours           colours: Colours = Colours::Four;
    "marks"         Marks             marks: bool = true;
    "click-chords"  ClickChords       click_chords: bool = false;
    "view"          View              view: ViewMode = ViewMode::Auto;

    ["mancala"]
    "stones"        Stones            stones: Stones = Stones::clamped(3);
    "computer"      Computer          computer: bool = true;
    "level"         Opponent          opponent: Skill = Skill::Normal;
    "pc-first"      PcFirst           pc_first: bool = false;
    "rule"          Rule              rule: Rule = Rule::EmptyCapture;
    "speed"         SowingSpeed       sowing_speed: SowingSpeed = SowingSpeed::Normal;

    ["device"]
    "level"         DeviceLevel       device_level: DeviceLevel = DeviceLevel::Normal;
    "first-dig"     DeviceFirstDig    device_first_dig: FirstDig = FirstDig::Opening;
    "tilt"          Tilt              tilt: TiltSource = TiltSource::Auto;
    "true-size"     TrueSize          true_size: bool = false;

    ["display"]
    "scale"         Scale             scale: Scale = Scale::Auto;
    "fullscreen"    Fullscreen        fullscreen: bool = false;
    "filter"        Filter            filter: Filter = Filter::None;
    "panel"         Panel             panel: PanelMode = PanelMode::Auto;
    "margin"        Margin            margin: Margin = Margin::clamped(0);
    "monitor"       Monitor           monitor: Monitor = Monitor::clamped(0);
    "monitor-inches" MonitorInches    monitor_inches: Inches = Inches::Auto;
    "rotate"        Rotate            rotate: Rotation = Rotation::Upright;
    "pointer"       Pointer           pointer: bool = true;
    "languages"     Languages         languages: Languages = Languages::english();

    ["sound"]
    "on"            Sound             sound: bool = true;
    "volume"        Volume            volume: Volume = Volume::clamped(40);

    ["input"]
    "touch"         Touch             touch: bool = false;
    "hold-ms"       Hold              hold_ms: HoldMs = HoldMs::clamped(400);
    "timer"         Timer             timer: Timer = Timer::Pause;
    "buttons"       Buttons           buttons: Buttons = Buttons::All;

    ["keys"]
    "up"            UpKeys            up_keys: List<Key> = List::of("");
    "down"          DownKeys          down_keys: List<Key> = List::of("");
    "left"          LeftKeys          left_keys: List<Key> = List::of("");
    "right"         RightKeys         right_keys: List<Key> = List::of("");
    "dig"           DigKeys           dig_keys: List<Key> = List::of("");
    "flag"          FlagKeys          flag_keys: List<Key> = List::of("");
    "back"          BackKeys          back_keys: List<Key> = List::of("");
    "new-game"      NewGameKeys       new_game_keys: List<Key> = List::of("");
    "hint"          HintKeys          hint_keys: List<Key> = List::of("");
    "odds"          OddsKeys          odds_keys: List<Key> = List::of("");
    "take-back"     TakeBackKeys      take_back_keys: List<Key> = List::of("");
    "menu"          MenuKeys          menu_keys: List<Key> = List::of("");
    "ignore"        IgnoredKeys       ignored_keys: List<Key> = List::of("");

    ["controller"]
    "dig"           DigPads           dig_pads: List<Pad> = List::of("");
    "flag"          FlagPads          flag_pads: List<Pad> = List::of("");
    "back"          BackPads          back_pads: List<Pad> = List::of("");
    "new-game"      NewGamePads       new_game_pads: List<Pad> = List::of("");
    "hint"          HintPads          hint_pads: List<Pad> = List::of("");
    "odds"          OddsPads          odds_pads: List<Pad> = List::of("");
    "take-back"     TakeBackPads      take_back_pads: List<Pad> = List::of("");
    "menu"          MenuPads          menu_pads: List<Pad> = List::of("");
    "ignore"        IgnoredPads       ignored_pads: List<Pad> = List::of("");

    ["kiosk"]
    "games"         Games             games: Games = List::of("minefield, mancala, device-mines, device-mancala");
    "idle"          Idle              idle: IdleSeconds = IdleSeconds::clamped(90);
    "attract-sound" AttractSound      attract_sound: bool = false;
    "hidden-options" HiddenOptions    hidden_options: HiddenOptions = List::of("sound.volume");
    "initials"      Initials          initials: bool = true;
    "refused-initials" RefusedInitials refused_initials: Refused = List::of("");

    ["labels"]
    "minefield"     MineFieldLabel    minefield_label: Label = Label::default();
    "mancala"       MancalaLabel      mancala_label: Label = Label::default();
    "device-mines"  DeviceMinesLabel  device_mines_label: Label = Label::default();
    "device-mancala" DeviceMancalaLabel device_mancala_label: Label = Label::default();
}

impl Settings {
    /// How long a finger or the one button holds to flag.
    pub fn hold_length(&self) -> Ticks {
        Ticks::from_ms(self.hold_ms.get().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_reads_back_as_it_is_written() {
        for &key in SettingKey::ALL {
            for setting in key.choices().into_iter().chain([Settings::default().get(key)]) {
                assert_eq!(key.read(&setting.written().to_string()), Ok(setting));
            }
        }
    }

    #[test]
    fn a_refusal_says_what_is_allowed() {
        assert_eq!(
            SettingKey::Stones.read("7").unwrap_err(),
            "`7` is not a whole number from 3 to 6"
        );
        assert_eq!(
            SettingKey::Filter.read("blur").unwrap_err(),
            "`blur` is not one of: none, crt, lcd"
        );
    }
}
