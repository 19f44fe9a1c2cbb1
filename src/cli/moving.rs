//! `pithead export` and `pithead import`, which carry a data folder to another device.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};

use super::failure::Failure;
use super::records::{open_store, print_warnings};
use crate::store::{Parcel, read_zip};

#[derive(clap::Args)]
pub struct Args {
    /// The zip
    file: PathBuf,
    /// Where settings, records, saved games and replays are kept
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

pub fn export(Args { file, data_dir }: Args) -> Result<(), Failure> {
    let (mut store, title) = (open_store(data_dir)?, file.display());
    if !store.dir().is_dir() {
        return Err(Failure::input(format!("there is no data folder {}", store.dir().display())));
    }
    if !is_free(&file) {
        let cause = format!("{title} exists and is no earlier export, so it is not replaced");
        return Err(Failure::input(cause));
    }
    let zip = store.export();
    print_warnings(&mut store);
    let zip = zip.context("nothing was exported")?;
    write_whole(&file, &zip).with_context(|| format!("cannot write {title}"))?;
    Ok(writeln!(io::stdout(), "Exported {} to {title}.", store.dir().display())?)
}

pub fn import(Args { file, data_dir }: Args) -> Result<(), Failure> {
    let title = file.display().to_string();
    let zip =
        read_zip(&file).map_err(|error| Failure::input(format!("cannot read {title}: {error}")))?;
    let parcel = Parcel::from_zip(&title, &zip)
        .map_err(|trouble| Failure::input(format!("{trouble}. Nothing was imported.")))?;
    let mut store = open_store(data_dir)?;
    let games = store.import(&parcel);
    print_warnings(&mut store);
    let games = games.ok_or(anyhow!("the import is not complete; it is safe to run it again"))?;
    Ok(writeln!(io::stdout(), "Imported {title}. Games new to the history: {games}.")?)
}

/// Whether there is nothing there but an empty file or an earlier export.
fn is_free(file: &Path) -> bool {
    match read_zip(file) {
        Ok(old) => old.is_empty() || Parcel::from_zip("", &old).is_ok(),
        Err(error) => error.kind() == ErrorKind::NotFound,
    }
}

/// A full disk leaves an earlier export as it was.
fn write_whole(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = file.as_os_str().to_owned();
    draft.push(".draft");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, file));
    written.inspect_err(|_| _ = fs::remove_file(&draft))
}
