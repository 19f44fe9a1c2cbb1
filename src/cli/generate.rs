//! `pithead generate`: the man pages, shell completions and sample settings, for
//! `make install` and packagers.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::Command;
use clap_complete::Shell;

use super::failure::Failure;
use crate::settings::sample;

/// The sections of the main page that `--help` has no place for.
const MANUAL_END: &str = include_str!("../../assets/packaging/manual-end.roff");

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write them in
    dir: PathBuf,
}

pub fn run(Args { dir }: Args, mut program: Command) -> Result<(), Failure> {
    let mut write = || {
        fs::create_dir_all(&dir)?;
        // As an afterword it would get a section called EXTRA.
        let description = program.get_after_help().cloned().unwrap_or_default();
        clap_mangen::generate_to(program.clone().long_about(description).after_help(None), &dir)?;
        let main_page = dir.join("pithead.1");
        fs::write(&main_page, fs::read_to_string(&main_page)? + MANUAL_END)?;
        for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
            clap_complete::generate_to(shell, &mut program, "pithead", &dir)?;
        }
        fs::write(dir.join("settings.toml"), sample::file())
    };
    Ok(write().with_context(|| format!("cannot write in {}", dir.display()))?)
}
