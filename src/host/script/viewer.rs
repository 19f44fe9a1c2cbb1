//! What keeps a script from passing on a picture that it has not really seen.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::{Fault, ScriptError};
use crate::cabinet::Cabinet;
use crate::host::feed::{Awaited, Feed};
use crate::runner::Runner;

const PATIENCE: Duration = Duration::from_secs(10);
/// A program that has ended may just have been rebuilt, and starts again within this time.
const TIME_TO_RESTART: Duration = Duration::from_secs(1);

/// A `wait-frame` that has not had its frame yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FrameWait {
    line: usize,
    since: Instant,
}

impl FrameWait {
    pub fn begin(cabinet: &Cabinet, line: usize) -> Result<Self, Fault> {
        let elsewhere = "`wait-frame` is for `device view` and `device run`";
        cabinet.picture().viewer().ok_or_else(|| Fault::Refused(elsewhere.to_owned()))?;
        Ok(Self { line, since: Instant::now() })
    }

    /// Says whether the frame has come, and shows it if so.
    pub fn is_over(self, feed: &Feed, runner: &mut Runner) -> Result<bool, ScriptError> {
        let failure = match feed.take_new_frame() {
            Awaited::Frame => {
                runner.with(|cabinet| feed.deliver(cabinet));
                return Ok(true);
            }
            Awaited::NotYet(_) if self.since.elapsed() < PATIENCE => return Ok(false),
            Awaited::Never(_) if self.since.elapsed() < TIME_TO_RESTART => return Ok(false),
            Awaited::NotYet(cause) => format!("no frame came in {} s: {cause}", PATIENCE.as_secs()),
            Awaited::Never(cause) => format!("no frame will come: {cause}"),
        };
        Err(Fault::Unmet(failure).at(self.line))
    }
}

/// A picture of a viewer that has none would be black, and pass for the program's.
pub fn require_frame(cabinet: &Cabinet) -> Result<(), Fault> {
    let picture = cabinet.picture();
    let shown = picture.viewer().and_then(|viewer| viewer.shown());
    let Some(blank) = shown.filter(|slide| slide.frames.is_empty()) else { return Ok(()) };
    let cause = blank.trouble.as_deref().unwrap_or("put `wait-frame` before this line");
    Err(Fault::Unmet(format!("{} has given no frame yet: {cause}", blank.name)))
}

/// `expect differences` sees only the page that shows, so a script could miss the others.
#[derive(Default)]
pub struct Compared {
    /// The numbers of the pages that have been checked.
    pages: BTreeSet<usize>,
    /// The first line that expected no differences.
    line: Option<usize>,
}

impl Compared {
    pub fn note(&mut self, cabinet: &Cabinet, field: &str, wanted: &Value, line: usize) {
        if let Some(viewer) = cabinet.picture().viewer().filter(|_| field == "differences") {
            self.pages.insert(viewer.page_number());
            self.line = self.line.or((*wanted == 0).then_some(line));
        }
    }

    /// At the script's end, that line stands for every page that has had no check of its own.
    pub fn check_the_rest(&self, cabinet: &Cabinet) -> Result<(), ScriptError> {
        let picture = cabinet.picture();
        let Some((line, viewer)) = self.line.zip(picture.viewer()) else { return Ok(()) };
        let rest = (1..).zip(viewer.pages()).filter(|(number, _)| !self.pages.contains(number));
        let differing = rest.filter_map(|(_, page)| {
            let count = viewer.differences(page, picture.screen_time());
            (count != Some(0)).then(|| format!("{} for {}", Value::from(count), page.name))
        });
        match Vec::from_iter(differing).join(", ") {
            none if none.is_empty() => Ok(()),
            some => Err(Fault::Unmet(format!("`differences` is {some}, not 0")).at(line)),
        }
    }
}
