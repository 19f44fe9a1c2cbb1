//! `pithead kiosk check`: reads a folder as the kiosk would, and says all that is wrong with it.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow};

use super::failure::Failure;
use super::flags::PlayFlags;
use super::play::{Start, prepare};
use super::records::open_store;
use crate::cabinet::{Cabinet, Display, Effect, StoreRequest};
use crate::gfx::Extent;
use crate::render;
use crate::screens::ScreenId;
use crate::settings::Settings;
use crate::words::{Words, WordsFile, visitors};

/// In pixels.
const SIDES: std::ops::RangeInclusive<i32> = 128..=8192;
const LINE_LENGTH: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// The kiosk's folder, which is only read
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The size of the kiosk's display, in pixels
    #[arg(long, value_name = "WxH", default_value = "800x480", value_parser = size)]
    window: Extent,
    /// Write a picture of each screen in each language to this folder
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

fn size(text: &str) -> Result<Extent, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(w, h)| Some(Extent::new(side(w)?, side(h)?)));
    size.ok_or_else(|| {
        format!("a size is like 800x480, with sides from {} to {}", SIDES.start(), SIDES.end())
    })
}

pub fn run(Args { data_dir, window, out: pictures }: Args) -> Result<(), Failure> {
    let dir = open_store(data_dir)?.dir().to_owned();
    fs::read_dir(&dir).with_context(|| format!("cannot read the folder {}", dir.display()))?;
    let mut flags = PlayFlags::default();
    (flags.kiosk, flags.seed, flags.data_dir) = (true, Some(1), Some(dir));
    let (mut launch, store) = prepare(Start::shelf(ScreenId::Shelf), &flags)?;
    let mut store = store.expect("a folder was named");
    store.inspect_kiosk();
    // The tour's games set records as a visitor's would, and no start-up delays it.
    (launch.dealer.is_scripted, launch.has_script) = (true, true);
    let (settings, mut cabinet) = (launch.settings.clone(), Cabinet::new(launch));
    let mut mistakes = store.take_warnings();
    for effect in cabinet.take_effects() {
        if let Effect::Store(StoreRequest::Warn(more)) = effect {
            mistakes.extend(more);
        }
    }

    let mut report = Vec::from_iter(mistakes.iter().map(|it| format!("Mistake: {it}")));
    cabinet.set_display(Display::whole(settings.rotate.turn(window)));
    let (mut seen, mut written) = (BTreeSet::new(), Ok(0));
    if let Some(folder) = &pictures {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    cabinet.tour(&mut |scene, cabinet| {
        let language = cabinet.words().language();
        for text in
            cabinet.misfits().into_iter().filter(|it| seen.insert((language.clone(), it.clone())))
        {
            report.push(format!("Mistake: in {language}, on {scene}, this does not fit: {text}"));
        }
        if let (Some(folder), Ok(count)) = (&pictures, &written) {
            let path = folder.join(format!("{language}-{scene}.png"));
            let saved = render::snap(cabinet).save(&path);
            written = saved
                .map(|()| count + 1)
                .with_context(|| format!("cannot write {}", path.display()));
        }
    });

    // The mistakes come last, where a terminal still shows them.
    let (count, mut notes) = (report.len(), Vec::new());
    for (place, words) in cabinet.words().in_each_listed_language().enumerate() {
        notes.extend(lacks(&words, &settings, place == 0));
    }
    let unlisted =
        store.languages().into_iter().filter(|it| !settings.languages.list().contains(it));
    notes.extend(unlisted.map(|tag| {
        format!("Note: {} is not used, since `languages` does not list it.", WordsFile::name(&tag))
    }));
    let mut out = io::stdout().lock();
    // The exit code has to be right even if nobody reads to the end.
    let _ = notes.iter().chain(&report).try_for_each(|line| writeln!(out, "{line}"));
    if let Some(folder) = pictures {
        let _ = writeln!(out, "Wrote {} pictures to {}.", written?, folder.display());
    }
    let on = format!("on a display of {}x{}", window.w, window.h);
    match count {
        0 => Ok(writeln!(out, "No mistakes {on}.")?),
        1 => Err(anyhow!("1 mistake {on}").into()),
        _ => Err(anyhow!("{count} mistakes {on}").into()),
    }
}

/// What a language has to say in another. The labels in the settings are taken to be in the first.
fn lacks(words: &Words, settings: &Settings, is_first: bool) -> Vec<String> {
    let visitors = visitors::keys();
    let (met, others): (Vec<_>, _) =
        words.lacking().into_iter().partition(|key| visitors.contains(&key.as_str()));
    let labels = settings.labels().filter(|(_, text)| !is_first && !text.is_empty());
    let labels = labels
        .map(|(name, _)| format!("label-{name}"))
        .filter(|key| words.find(key, &[]).is_none());
    let lists = [
        (others, "messages of hints, Help, the menu and the review, which may stay in English"),
        (met, "messages that a visitor meets, and says them in English"),
        (labels.collect(), "labels, and shows those of settings.toml"),
    ];
    let note = |(keys, what): (Vec<String>, &str)| {
        let mut note = format!("Note: {} lacks these {what} ({}):", words.language(), keys.len());
        let mut length = LINE_LENGTH;
        for key in keys {
            if length + key.len() >= LINE_LENGTH {
                (note, length) = (note + "\n   ", 3);
            }
            (note, length) = (note + " " + &key, length + 1 + key.len());
        }
        note
    };
    lists.into_iter().filter(|(keys, _)| !keys.is_empty()).map(note).collect()
}
