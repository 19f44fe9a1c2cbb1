//! No-guess fields, against `sgt-mines --generate`.

use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use pithead::mines::{Deal, FirstDig, Size, deal};

use super::{EXPERT, target, timed};

const FIELDS: u32 = 2000;

pub fn race() -> Result<bool> {
    let expert = compare(EXPERT.parse()?, 1000)?;
    let met = target("5 times as fast", expert.lead >= 5.0)
        & target("3BV within 10%", (expert.three_bv / expert.ordinary_3bv - 1.0).abs() <= 0.1);
    let dense = compare("30x16/170".parse()?, 200)?;
    Ok(met
        & target("twice as fast", dense.lead >= 2.0)
        & target("3BV 200", dense.three_bv >= 200.0))
}

struct Figures {
    lead: f64,
    three_bv: f64,
    ordinary_3bv: f64,
}

fn compare(size: Size, rival_fields: u32) -> Result<Figures> {
    let fields = |rule| -> (Vec<Deal>, Vec<Duration>) {
        let one = |seed: u32| deal(size, rule, size.centre(), seed.into(), &AtomicBool::new(false));
        (1..=FIELDS).map(|seed| timed(|| one(seed))).unzip()
    };
    let mean_3bv = |deals: &[Deal]| {
        deals.iter().map(|deal| f64::from(deal.layout.three_bv())).sum::<f64>() / f64::from(FIELDS)
    };
    let (deals, times) = fields(FirstDig::NoGuess);
    ensure!(deals.iter().all(|deal| !deal.fell_back), "a deal of {size} fell back");
    let mean = times.iter().sum::<Duration>() / FIELDS;
    let worst = times.into_iter().max().unwrap_or_default();
    let (three_bv, ordinary_3bv) = (mean_3bv(&deals), mean_3bv(&fields(FirstDig::Opening).0));

    // Taking off a run of one field leaves out the rival's start-up.
    let rival =
        sgt_mines(size, rival_fields + 1)?.saturating_sub(sgt_mines(size, 1)?) / rival_fields;
    let lead = rival.div_duration_f64(mean);
    println!(
        "No-guess {size}: {mean:.1?} (worst {worst:.1?}); sgt-mines {rival:.1?}; {lead:.0} times as fast"
    );
    println!("  mean 3BV {three_bv:.1}; of `opening` fields {ordinary_3bv:.1}");
    Ok(Figures { lead, three_bv, ordinary_3bv })
}

fn sgt_mines(size: Size, fields: u32) -> Result<Duration> {
    let used = || -> Result<Duration> {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        let both = usage.user_time() + usage.system_time();
        Ok(Duration::from_micros(both.num_microseconds().try_into()?))
    };
    let before = used()?;
    let status = Command::new("sgt-mines")
        .env("PATH", std::env::var("PATH")? + ":/usr/games")
        .args(["--generate", &fields.to_string(), &size.to_string().replace('/', "n")])
        .stdout(Stdio::null())
        .status()
        .context("running sgt-mines, which is in Debian's sgt-puzzles")?;
    ensure!(status.success(), "sgt-mines failed: {status}");
    Ok(used()? - before)
}
