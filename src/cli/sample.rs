//! `pithead sample`: prints a file for an operator or a developer to start from.

use std::io::{self, Write};

use super::failure::Failure;
use crate::settings::sample;
use crate::words::{SHIPPED_WORDS, visitors};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum)]
    name: Sample,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Sample {
    /// A settings.toml with every key at its default
    Settings,
    /// A settings.toml for a kiosk with a touch panel
    TouchPanel,
    /// A settings.toml for a kiosk with a stick and one button
    ArcadeStick,
    /// The words that a kiosk's visitor meets, to translate
    Visitor,
    /// All the words in English, to translate
    En,
    /// All the words in German
    De,
    /// The C header that gives a program its screen and keys under `device run`
    #[value(name = "pithead.h")]
    Header,
}

pub fn run(Args { name }: Args) -> Result<(), Failure> {
    let [(_, english), (_, german)] = SHIPPED_WORDS;
    let text = match name {
        Sample::Settings => &sample::file(),
        Sample::TouchPanel => include_str!("../../assets/kiosk/touch-panel.toml"),
        Sample::ArcadeStick => include_str!("../../assets/kiosk/arcade-stick.toml"),
        Sample::Visitor => &visitors::file(),
        Sample::En => english,
        Sample::De => german,
        Sample::Header => include_str!("../../assets/preview/pithead.h"),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
