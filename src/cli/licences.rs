//! `pithead licences`: the notices that the fonts and libraries in the program ask for.

use std::io::{self, Write};

use super::failure::Failure;

/// `make notices` writes it from the lock file.
const NOTICES: &str = include_str!("../../assets/packaging/NOTICES.txt");

pub fn run() -> Result<(), Failure> {
    Ok(io::stdout().write_all(NOTICES.as_bytes())?)
}
