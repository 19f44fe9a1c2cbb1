//! Every option, in one table.
//!
//! An entry gives the key in `settings.toml`, the variant of [`Setting`] and [`SettingKey`], and the
//! field of [`Settings`] with its type and default. Its doc comment explains it in the sample file.
//! It may add a flag, and rows of the menu, whose words go in each file of `assets/words/`.

use super::SowingSpeed;
use super::declaration::{Command, Declaration, Flag, Page, Row, Stepping, settings};
use super::language::{LanguageChoice, Languages};
use super::list::List;
use super::operator::{HiddenOptions, Label, Pin, Refused};
use super::values::*;
use crate::input::{Key, Pad};
use crate::kalah::{Level, Rule};
use crate::mines::FirstDig;
use crate::stored::{CustomPart, CustomSize, DeviceLevel, MineFieldLevel};
use crate::time::Ticks;

settings! {
    ["minefield"]
    /// beginner, intermediate, expert or custom.
    "level" MineFieldLevel minefield_level: MineFieldLevel = MineFieldLevel::Beginner,
        flag: Flag::of(Command::MineField, "A custom field is 5x5 to 30x20, such as 20x12/40")
            .taking("beginner|intermediate|expert|COLSxROWS/MINES").read_by(level_or_size),
        row: Row::on(Page::MineField, 10, "Level", "option-level");
    /// The custom field, as COLSxROWS/MINES, from 5x5 to 30x20.
    "custom" Custom custom: CustomSize = CustomSize::DEFAULT,
        row: Row::on(Page::RareMineField, 70, "Custom width", "option-custom-width").by(Stepping::Custom(CustomPart::Cols)),
        row: Row::on(Page::RareMineField, 71, "Custom height", "option-custom-height").by(Stepping::Custom(CustomPart::Rows)),
        row: Row::on(Page::RareMineField, 72, "Custom mines", "option-custom-mines").by(Stepping::Custom(CustomPart::Mines));
    /// What the first dig is promised: risky, safe, opening or no-guess.
    "first-dig" MineFieldFirstDig minefield_first_dig: FirstDig = FirstDig::Safe,
        flag: Flag::of(Command::MineField, "What the first dig is promised [default: DEFAULT]"),
        row: Row::on(Page::MineField, 20, "First dig", "option-first-dig");
    /// The look of the Amiga's desktop: 3 or 1.3.
    "workbench" Workbench workbench: Workbench = Workbench::Three,
        flag: Flag::of(Command::MineField, "The look of the Amiga's desktop"),
        row: Row::on(Page::MineField, 25, "Workbench", "option-workbench");
    /// 4, or 8 for a colour to each number and red flags.
    "colours" Colours colours: Colours = Colours::Four,
        flag: Flag::of(Command::MineField, "Eight give each number a colour, and make flags red [default: DEFAULT]"),
        row: Row::on(Page::MineField, 15, "Colours", "option-colours");
    /// Whether the right button also sets `?` marks.
    "marks" Marks marks: bool = true,
        flag: Flag::of(Command::MineField, "Whether the right button also sets `?` marks").taking("on|off"),
        row: Row::on(Page::MineField, 30, "? marks", "option-marks");
    /// Whether a left click on a number chords.
    "click-chords" ClickChords click_chords: bool = false,
        flag: Flag::of(Command::MineField, "Whether a left click on a number chords, for trackpads")
            .taking("on|off"),
        row: Row::on(Page::MineField, 40, "Click chords", "option-click-chords");
    /// screen shows the whole Workbench and window the game alone; auto is window for a finger or a low display.
    "view" View view: ViewMode = ViewMode::Auto,
        flag: Flag::of(Command::MineField, "Show the whole Workbench, or enlarge the game's window alone")
            .taking("screen|window"),
        row: Row::on(Page::RareMineField, 80, "View", "option-view");

    ["mancala"]
    /// In each pit at the start: 3 to 6.
    "stones" Stones stones: Stones = Stones::clamped(3),
        flag: Flag::of(Command::Mancala, "Stones in each pit at the start").taking("3..6"),
        row: Row::on(Page::Mancala, 10, "Stones", "option-stones");
    /// false is for two players.
    "computer" Computer computer: bool = true,
        row: Row::on(Page::Mancala, 20, "Computer", "option-computer");
    /// The computer's: gentle, easy, casual, normal, hard or master.
    "level" Opponent opponent: Level = Level::Normal,
        flag: Flag::of(Command::Mancala, "The computer's level, or `off` for two players")
            .named("opponent").taking("off|gentle|easy|casual|normal|hard|master").read_by(level_or_off),
        row: Row::on(Page::Mancala, 5, "Level", "option-opponent");
    /// Whether the computer makes the first move.
    "pc-first" PcFirst pc_first: bool = false,
        flag: Flag::of(Command::Mancala, "The computer makes the first move"),
        row: Row::on(Page::Mancala, 40, "PC goes first", "option-pc-first");
    /// For a last stone that faces an empty pit: empty-capture or no-empty-capture.
    "rule" Rule rule: Rule = Rule::EmptyCapture,
        flag: Flag::of(Command::Mancala, "Whether a last stone that faces an empty pit is captured"),
        row: Row::on(Page::Mancala, 50, "Rule", "option-rule");
    /// How fast stones are sown: slow, normal or fast.
    "speed" SowingSpeed sowing_speed: SowingSpeed = SowingSpeed::Normal,
        flag: Flag::of(Command::Mancala, "How fast stones are sown"),
        row: Row::on(Page::Mancala, 60, "Speed", "option-speed");

    ["device"]
    /// The handheld's Minesweeper: easy, normal or hard.
    "level" DeviceLevel device_level: DeviceLevel = DeviceLevel::Normal,
        flag: Flag::of(Command::DeviceMines, "10x7/10, 15x9/22 or 22x11/50"),
        row: Row::on(Page::DeviceMines, 10, "Level", "option-level");
    /// risky, safe, opening or no-guess. The handheld's own rule is opening.
    "first-dig" DeviceFirstDig device_first_dig: FirstDig = FirstDig::Opening,
        flag: Flag::of(Command::DeviceMines, "What the first dig is promised [default: DEFAULT]"),
        row: Row::on(Page::DeviceMines, 20, "First dig", "option-first-dig");
    /// What tilts it: auto (a controller's accelerometer), stick, mouse or off.
    "tilt" Tilt tilt: TiltSource = TiltSource::Auto,
        flag: Flag::of(Command::DeviceMines, "What tilts the handheld: a controller's accelerometer, its stick, or the mouse"),
        row: Row::on(Page::DeviceMines, 30, "Tilt", "option-tilt");
    /// Whether the handheld is shown at its real size, 84 x 54 mm.
    "true-size" TrueSize true_size: bool = false,
        flag: Flag::of(Command::Device, "Show the handheld at its real size, 84 x 54 mm");

    ["display"]
    /// auto, fit, or 1 to 32 physical pixels to each of the game's.
    "scale" Scale scale: Scale = Scale::Auto,
        flag: Flag::of(Command::Any, "Physical pixels to each of the screen's, or `fit` to fill the window")
            .taking("N|fit"),
        row: Row::on(Page::Rare, 10, "Scale", "option-scale");
    /// Whether the window fills the display.
    "fullscreen" Fullscreen fullscreen: bool = false,
        flag: Flag::of(Command::Any, "Fill the display"),
        row: Row::on(Page::Desktop, 10, "Fullscreen", "option-fullscreen");
    /// none is sharp, and period is each machine's own display. crt and lcd are a tube and an LCD for all.
    "filter" Filter filter: Filter = Filter::None,
        flag: Flag::of(Command::Any, "Show the screen sharp, as on its own machine, or on a tube or an LCD")
            .taking("none|period|crt|lcd"),
        row: Row::on(Page::Everyone, 30, "Filter", "option-filter");
    /// The machine around the game: auto shows what the game leaves room for, on all of it, and off none.
    "machine" Machine machine: MachineMode = MachineMode::Auto,
        flag: Flag::of(Command::Any, "Show the machine around the game: where there is room, whole, or not at all"),
        row: Row::on(Page::Rare, 15, "Machine", "option-machine");
    /// The panel beside the game: auto, on or off. auto leaves it out at a whole scale.
    "panel" Panel panel: PanelMode = PanelMode::Auto,
        flag: Flag::of(Command::Any, "The panel beside the game; `auto` leaves it out at a whole `--scale`"),
        row: Row::on(Page::Desktop, 20, "Panel", "option-panel");
    /// full, or reduced to stop the flash and all movement that is only decoration.
    "motion" Motion motion: Motion = Motion::Full,
        flag: Flag::of(Command::Any, "With `reduced`, nothing flashes or moves for decoration"),
        row: Row::on(Page::Everyone, 40, "Motion", "option-motion");
    /// Whether a result shows all its figures, such as 3BV. The panel's Details button sets this.
    "details" Details details: bool = false;
    /// The percentage of the display kept free at each edge, for a television's overscan: 0 to 15.
    "margin" Margin margin: Margin = Margin::clamped(0),
        flag: Flag::of(Command::Any, "Keep this much of the display free at each edge, for a television's overscan")
            .taking("PERCENT"),
        row: Row::on(Page::Rare, 80, "Margin", "option-margin").by(Stepping::Amount);
    /// Counted from 0.
    "monitor" Monitor monitor: Monitor = Monitor::clamped(0),
        flag: Flag::of(Command::Any, "The monitor to use, counted from 0").named("display").taking("N"),
        row: Row::on(Page::Rare, 70, "Monitor", "option-monitor");
    /// The monitor's diagonal, for true-size: 1 to 200, or auto to ask the monitor.
    "monitor-inches" MonitorInches monitor_inches: Inches = Inches::Auto,
        flag: Flag::of(Command::Device, "The monitor's diagonal, for --true-size, if it does not tell or is wrong")
            .taking("N");
    /// Turns picture and touch clockwise: 0, 90, 180 or 270.
    "rotate" Rotate rotate: Rotation = Rotation::Upright,
        flag: Flag::of(Command::Any, "Turn picture and touch clockwise"),
        row: Row::on(Page::Rare, 60, "Rotate", "option-rotate");
    /// Whether the pointer shows. Turn it off for a touch panel.
    "pointer" Pointer pointer: bool = true,
        row: Row::on(Page::Rare, 50, "Pointer", "option-pointer");
    /// Of the panel, the menu and the lessons: en, de, or one with a file such as words/fr.ftl beside
    /// this one. auto is the first of `languages`, or else the system's. A kiosk does not use this.
    "language" Language language: LanguageChoice = LanguageChoice::Auto;
    /// The usual language first, as in ["de", "en"]. With several, each has a button.
    /// A kiosk has only these, or else English, and its reset returns to the first.
    "languages" Languages languages: Languages = List::of("");

    ["sound"]
    "on" Sound sound: bool = true,
        flag: Flag::of(Command::Any, "Start with the sound off").named("mute").inverted(),
        row: Row::on(Page::Everyone, 10, "Sound", "option-sound");
    /// 0 to 100.
    "volume" Volume volume: Volume = Volume::clamped(40),
        row: Row::on(Page::Everyone, 20, "Volume", "option-volume").by(Stepping::Amount);

    ["input"]
    /// Whether the left button acts as a finger.
    "touch" Touch touch: bool = false,
        flag: Flag::of(Command::Any, "Treat the left button as a finger: tap to dig, hold to flag"),
        row: Row::on(Page::Rare, 30, "Touch", "option-touch");
    /// How long a finger or the one button holds to set a flag: 100 to 2000.
    "hold-ms" Hold hold_ms: HoldMs = HoldMs::clamped(400),
        row: Row::on(Page::Rare, 40, "Hold time", "option-hold").by(Stepping::Amount);
    /// Without focus: pause, or original to run on as in 1993.
    "timer" Timer timer: Timer = Timer::Pause,
        flag: Flag::of(Command::Any, "Without focus: pause and hide the field, or run on as in 1993"),
        row: Row::on(Page::Rare, 20, "Focus lost", "option-timer");
    /// 1 lets a stick and one button do everything; otherwise all.
    "buttons" Buttons buttons: Buttons = Buttons::All,
        flag: Flag::of(Command::Any, "With 1, a stick and one button do everything");

    ["keys"]
    /// Further keys for each job, such as dig = ["Ctrl", "Z"]. A usual key keeps its job until it is
    /// listed here. dig also sows and chooses, and keys under ignore do nothing.
    "up" UpKeys up_keys: List<Key> = List::of("");
    "down" DownKeys down_keys: List<Key> = List::of("");
    "left" LeftKeys left_keys: List<Key> = List::of("");
    "right" RightKeys right_keys: List<Key> = List::of("");
    "dig" DigKeys dig_keys: List<Key> = List::of("");
    "flag" FlagKeys flag_keys: List<Key> = List::of("");
    "back" BackKeys back_keys: List<Key> = List::of("");
    "new-game" NewGameKeys new_game_keys: List<Key> = List::of("");
    "hint" HintKeys hint_keys: List<Key> = List::of("");
    "odds" OddsKeys odds_keys: List<Key> = List::of("");
    "take-back" TakeBackKeys take_back_keys: List<Key> = List::of("");
    "menu" MenuKeys menu_keys: List<Key> = List::of("");
    "ignore" IgnoredKeys ignored_keys: List<Key> = List::of("");

    ["controller"]
    /// The same for buttons: a, b, x, y, back, guide, start, leftshoulder, rightshoulder, leftstick, rightstick.
    "dig" DigPads dig_pads: List<Pad> = List::of("");
    "flag" FlagPads flag_pads: List<Pad> = List::of("");
    "back" BackPads back_pads: List<Pad> = List::of("");
    "new-game" NewGamePads new_game_pads: List<Pad> = List::of("");
    "hint" HintPads hint_pads: List<Pad> = List::of("");
    "odds" OddsPads odds_pads: List<Pad> = List::of("");
    "take-back" TakeBackPads take_back_pads: List<Pad> = List::of("");
    "menu" MenuPads menu_pads: List<Pad> = List::of("");
    "ignore" IgnoredPads ignored_pads: List<Pad> = List::of("");

    ["kiosk"]
    /// The games on offer.
    "games" Games games: Games = List::of("minefield, mancala, device-mines, device-mancala");
    /// Seconds without input before the games play themselves: 1 to 86400.
    "idle" Idle idle: IdleSeconds = IdleSeconds::clamped(90),
        flag: Flag::of(Command::Any, "How long a kiosk waits for input before it resets [default: DEFAULT]")
            .taking("SECONDS");
    /// Whether they make sound while they do.
    "attract-sound" AttractSound attract_sound: bool = false;
    /// What visitors can neither see nor change: keys or sections of this file, as in
    /// ["volume", "mancala.level", "minefield"]. A list without the volume gives them that.
    "hidden-options" HiddenOptions hidden_options: HiddenOptions = List::of("sound.volume");
    /// Whether visitors may sign the best games.
    "initials" Initials initials: bool = true;
    /// Those that they may not sign with. A ? stands for any letter, as in ["ABC", "X?Z"].
    "refused-initials" RefusedInitials refused_initials: Refused = List::of("");
    /// 4 to 12 digits, in quotes. With one, a long hold in a corner leads to the keeper's page.
    "pin" Pin pin: Pin = Pin::default();
    /// A PNG or JPEG file beside this one, for `About this exhibit`.
    "picture" Picture picture: String = String::new();

    ["labels"]
    /// A kiosk's panel shows these. Put several lines between """ and """; the first is then a heading.
    "minefield" MineFieldLabel minefield_label: Label = Label::default();
    "mancala" MancalaLabel mancala_label: Label = Label::default();
    "device-mines" DeviceMinesLabel device_mines_label: Label = Label::default();
    "device-mancala" DeviceMancalaLabel device_mancala_label: Label = Label::default();
    "shelf" ShelfLabel shelf_label: Label = Label::default();
    /// The text of `About this exhibit`.
    "about" AboutLabel about_label: Label = Label::default();
}

/// A size also chooses the custom level.
fn level_or_size(text: &str) -> Result<Vec<Setting>, String> {
    if text.contains(|letter: char| letter.is_ascii_digit()) {
        return Ok(Setting::custom_field(text.parse()?));
    }
    Ok(vec![SettingKey::MineFieldLevel.read(text).map_err(|cause| cause + ", COLSxROWS/MINES")?])
}

/// A level also switches the computer on.
fn level_or_off(text: &str) -> Result<Vec<Setting>, String> {
    if text.trim().eq_ignore_ascii_case("off") {
        return Ok(vec![Setting::Computer(false)]);
    }
    let level = SettingKey::Opponent.read(text).map_err(|cause| cause + ", off")?;
    Ok(vec![Setting::Computer(true), level])
}

impl Setting {
    /// The two changes that choose a custom field.
    pub fn custom_field(size: CustomSize) -> Vec<Self> {
        vec![Self::Custom(size), Self::MineFieldLevel(MineFieldLevel::Custom)]
    }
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
            "`blur` is not one of: none, period, crt, lcd"
        );
    }
}
