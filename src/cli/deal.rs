//! `pithead deal`: prints Minesweeper layouts.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::AtomicBool;

use super::failure::Failure;
use crate::mines::{FirstDig, LayoutError, Size, Square, deal};

#[derive(clap::Args)]
pub struct Fields {
    /// The field, such as 30x16/99
    #[arg(value_name = "COLSxROWS/MINES")]
    pub size: Size,
    /// What the first dig is promised: risky, safe, opening or no-guess
    #[arg(long, value_name = "RULE", default_value_t = FirstDig::Safe)]
    pub first_dig: FirstDig,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    fields: Fields,
    /// The first dig, counted from 0 [default: the middle]
    #[arg(long, value_name = "COL,ROW")]
    at: Option<Square>,
    /// How many fields to deal
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// The first field's seed; each further field takes the next [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Fields { size, first_dig } = args.fields;
    let at = args.at.unwrap_or(size.centre());
    if !size.contains(at) {
        return Err(Failure::Input(format!("--at {}", LayoutError::Outside(at, size))));
    }
    let first_seed = args.seed.unwrap_or_else(rand::random);
    let mut out = BufWriter::new(io::stdout().lock());
    for seed in (0..args.count).map(|n| first_seed.wrapping_add(n.into())) {
        let dealt = deal(size, first_dig, at, seed, &AtomicBool::new(false));
        writeln!(out, "{size}\n{}", dealt.layout)?;
        if dealt.fell_back {
            out.flush()?;
            let notice = "found no field that needs no guess, so this one follows `opening`";
            // A notice that cannot be shown is no reason to withhold the fields.
            let _ = writeln!(io::stderr(), "pithead: seed {seed}: {notice}");
        }
    }
    Ok(out.flush()?)
}
