//! `pithead device diff`: two pictures or two folders of them, compared in a panel's colours.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use image::codecs::png::PngEncoder;

use super::failure::Failure;
use super::view::{PanelFlag, SizeFlag};
use crate::gfx::{Photo, Rect};
use crate::host::feed::{self, DIFFERENCE_ENDING, pictures_in};
use crate::preview::{Difference, Options, Unreadable};

#[derive(clap::Args)]
pub struct Args {
    /// What your program drew: a picture, or a folder of them
    got: PathBuf,
    /// What it should have drawn
    wanted: PathBuf,
    #[command(flatten)]
    panel: PanelFlag,
    #[command(flatten)]
    size: SizeFlag,
    /// Where a picture of each difference goes
    #[arg(long, value_name = "FOLDER", default_value = "differences")]
    out: PathBuf,
    /// Copy to WANTED each picture that differs or is new
    #[arg(long)]
    update: bool,
}

/// Two files that should show the same. Either may be missing.
struct Pair {
    name: PathBuf,
    got: PathBuf,
    wanted: PathBuf,
}

enum Finding {
    Same,
    Updated(String),
    Failed(String),
}

pub fn run(args: Args) -> Result<(), Failure> {
    let options = Options { panel: args.panel.device, size: args.size.size, raw: None };
    let pairs = pairs(&args, &options).map_err(|error| Failure::Input(format!("{error:#}")))?;
    let (mut same, mut updated, mut failed) = (0, 0, 0);
    // The exit code has to tell of a difference, even if nobody reads the lines.
    let say = |line: String| _ = writeln!(io::stdout(), "{line}");
    for pair in &pairs {
        let (count, note) = match judge(pair, &args, &options)? {
            None => continue,
            Some(Finding::Same) => (&mut same, None),
            Some(Finding::Updated(note)) => (&mut updated, Some(note)),
            Some(Finding::Failed(note)) => (&mut failed, Some(note)),
        };
        *count += 1;
        note.into_iter().for_each(|note| say(format!("{}: {note}", pair.name.display())));
    }
    match (same + updated + failed, failed) {
        (0, _) => {
            return Err(Failure::Input(format!("{}: it holds no picture", args.got.display())));
        }
        (_, 0) if args.update => say(format!("{same} the same, {updated} updated")),
        (_, 0) => say(format!("{same} the same")),
        (all, _) => return Err(anyhow!("{failed} of {all} not as wanted").into()),
    }
    Ok(())
}

fn pairs(Args { got, wanted, update, .. }: &Args, options: &Options) -> Result<Vec<Pair>> {
    let name = |path: &Path| path.display().to_string();
    let is_folder = fs::metadata(got).with_context(|| name(got))?.is_dir();
    ensure!(*update || wanted.exists(), "{}: it is not there; --update makes it", name(wanted));
    if !is_folder {
        let file = PathBuf::from(got.file_name().unwrap_or_default());
        let wanted = if wanted.is_dir() { wanted.join(&file) } else { wanted.clone() };
        let kind = |path: &Path| path.extension().map(|it| it.to_ascii_lowercase());
        let is_alike = kind(got) == kind(&wanted);
        ensure!(!update || is_alike, "--update copies a file, so both names have to end alike");
        return Ok(vec![Pair { name: file, got: got.clone(), wanted }]);
    }
    ensure!(!wanted.is_file(), "{} is a folder, and {} is not", name(got), name(wanted));
    let mut names = pictures_in(got, options).with_context(|| name(got))?;
    if wanted.exists() {
        let known = BTreeSet::from_iter(names.clone());
        let all = pictures_in(wanted, options).with_context(|| name(wanted))?;
        names.extend(all.into_iter().filter(|name| !known.contains(name)));
    }
    let pair = |name: PathBuf| Pair { got: got.join(&name), wanted: wanted.join(&name), name };
    Ok(names.into_iter().map(pair).collect())
}

/// Every frame of every picture in a file, as its panel shows it. A missing file has none, and so
/// has a source file without arrays.
fn frames(path: &Path, options: &Options) -> Result<Vec<Photo>> {
    let slides = match path.exists().then(|| feed::read(path, options)) {
        None => Vec::new(),
        Some(Err(cause)) if cause.downcast_ref() == Some(&Unreadable::NoArray) => Vec::new(),
        Some(read) => read?,
    };
    let mut frames = Vec::new();
    for slide in slides {
        slide.trouble.map_or(Ok(()), |trouble| Err(anyhow!(trouble)))?;
        frames.extend(slide.frames.iter().map(|frame| slide.panel.show(&frame.photo)));
    }
    Ok(frames)
}

/// `None` if neither file is a picture. An error is one of writing.
fn judge(pair: &Pair, args: &Args, options: &Options) -> Result<Option<Finding>> {
    let unreadable = |path: &Path, cause| format!("cannot read {}: {cause}", path.display());
    let picture = args.out.join(picture_name(&pair.name));
    // One that an earlier run left would tell of a difference that may have gone.
    let _ = fs::remove_file(&picture);
    let got = match frames(&pair.got, options) {
        Ok(got) => got,
        Err(cause) => return Ok(Some(Finding::Failed(unreadable(&pair.got, cause)))),
    };
    let note = match frames(&pair.wanted, options) {
        Ok(wanted) if got == wanted => return Ok((!got.is_empty()).then_some(Finding::Same)),
        // A run that broke off must not cost the pictures that it did not get to.
        _ if got.is_empty() => {
            let advice = if args.update { "; remove it by hand if it is not wanted" } else { "" };
            let note = format!("missing from {}{advice}", args.got.display());
            return Ok(Some(Finding::Failed(note)));
        }
        Err(cause) => unreadable(&pair.wanted, cause),
        Ok(wanted) if wanted.is_empty() => format!("missing from {}", args.wanted.display()),
        Ok(wanted) => describe(&got, &wanted, (!args.update).then_some(&picture))?,
    };
    if !args.update {
        return Ok(Some(Finding::Failed(note)));
    }
    let bytes =
        fs::read(&pair.got).with_context(|| format!("cannot read {}", pair.got.display()))?;
    write(&pair.wanted, &bytes)?;
    Ok(Some(Finding::Updated(format!("updated ({note})"))))
}

/// Says how two files differ, and writes a `picture` of the first frame that does.
fn describe(got: &[Photo], wanted: &[Photo], picture: Option<&Path>) -> Result<String> {
    let mut notes = Vec::new();
    if got.len() != wanted.len() {
        notes.push(format!("the number of frames is {}, not {}", got.len(), wanted.len()));
    }
    let differing = (1..).zip(got.iter().zip(wanted)).find_map(|(number, (got, wanted))| {
        Some((number, got, wanted, Difference::between(got, wanted)?))
    });
    if let Some((number, got_frame, wanted_frame, Difference { count, area })) = differing {
        let (Rect { x, y, w, h }, a, b) = (area, got_frame.size(), wanted_frame.size());
        let frame = if got.len() > 1 { format!("in frame {number}, ") } else { String::new() };
        notes.push(match count {
            _ if a != b => format!("{frame}it is {}x{}, not {}x{}", a.w, a.h, b.w, b.h),
            1 => format!("{frame}1 pixel differs, at {x},{y}"),
            _ => format!("{frame}{count} pixels differ, in the {w}x{h} at {x},{y}"),
        });
        if let Some(path) = picture {
            // The encoder's default is its fastest, which matters when every screen has changed.
            let (both, mut png) = (Difference::side_by_side(wanted_frame, got_frame), Vec::new());
            both.to_image().write_with_encoder(PngEncoder::new(&mut png))?;
            write(path, &png)?;
            notes.push(format!("see {}", path.display()));
        }
    }
    Ok(notes.join("; "))
}

/// `menu.png` gives `menu.diff.png`, and `menu.bmp` gives `menu.bmp.diff.png`.
fn picture_name(name: &Path) -> PathBuf {
    let is_png = name.extension().is_some_and(|ending| ending == "png");
    let mut name = if is_png { name.with_extension("") } else { name.to_owned() }.into_os_string();
    name.push(DIFFERENCE_ENDING);
    name.into()
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}
