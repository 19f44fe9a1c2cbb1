//! The one way out of the module: a call goes as JSON with some bytes, and bytes come back.
//! `assets/web/bridge.js` is its other end.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::cabinet::Mirror;

#[link(wasm_import_module = "bridge")]
unsafe extern "C" {
    /// Gives the length of the reply, or that of a [`Refusal`] as a negative number.
    fn call(json: *const u8, json_length: usize, bytes: *const u8, bytes_length: usize) -> isize;

    /// Copies the reply to the last call.
    fn reply(into: *mut u8);
}

/// Each is a function of the same name in the JavaScript.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(tag = "name", content = "with", rename_all = "camelCase")]
pub enum Call<'a> {
    Visit,
    Event,
    /// The bytes that came with the event or the job.
    Attachment,
    /// A steady clock, in milliseconds.
    Clock,
    /// When the next `Wake` is to come, in milliseconds, and whether a `Frame` is to.
    Schedule {
        wake: Option<u128>,
        frame: bool,
    },
    /// With the pixels of this part of the canvas, as RGBA.
    Paint {
        x: i32,
        y: i32,
        w: i32,
        h: i32,
    },
    /// By its name in CSS.
    Cursor(&'a str),
    /// With a PNG.
    CursorImage {
        x: i32,
        y: i32,
    },
    /// The first sample, by the page's audio clock, that can still be changed. There is none until
    /// the browser allows sound.
    NextSample,
    /// With all the samples from this one on, as `f32`. Without any it is silence.
    Play {
        at: u64,
    },
    /// The samples' rate, or none if no sound can come.
    Speaker(Option<u32>),
    Tilt(bool),
    Fullscreen(bool),
    Gamepads,
    /// Changes the address without a visit. Back then leads from a game to the shelf that opened it.
    Address(&'a str),
    /// Whether the menu is open. Back then closes it.
    Menu(bool),
    Copy(&'a str),
    Paste,
    /// With the file's bytes.
    Download(&'a str),
    /// The file comes in an event of this type.
    ChooseFile(&'a str),
    Mirror(&'a Mirror),
    /// Has a screen reader read this out.
    Say(&'a str),
    Report(&'a serde_json::Value),
    /// With the job, whose `Answer` will bear this number. Any other job is abandoned.
    StartJob(u32),
    StopJob,
    /// With the answer, from the worker.
    Answer,
    /// The master's book for the rule of this name, from the worker.
    Book(&'a str),
    /// Asks for a `Turn` at the storage.
    AwaitTurn,
    /// Asks for an `Errand`, for which the files whose paths start so are fetched from the database.
    AwaitErrand(&'a str),
    /// The writes of this errand are to be made all together, or not at all.
    BeAtomic,
    /// Asks the browser not to erase the storage.
    Persist,
    /// The paths that start so.
    Files(&'a str),
    HasFile(&'a str),
    FileLength(&'a str),
    ReadFile {
        name: &'a str,
        start: u64,
        length: usize,
    },
    /// With the file's bytes.
    WriteFile(&'a str),
    AppendFile(&'a str),
    RemoveFile(&'a str),
    /// In seconds since 1970.
    Date,
    /// How many seconds the player's time zone is ahead of UTC at this date.
    UtcOffset(i64),
    /// The game cannot go on, for this reason.
    Fail(&'a str),
}

/// What the JavaScript threw.
#[derive(Debug, Deserialize, thiserror::Error)]
#[error("{name}: {message}")]
pub struct Refusal {
    pub name: String,
    message: String,
}

impl Call<'_> {
    pub fn attempt(self, bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
        let json = serde_json::to_vec(&self).expect("a call is plain data");
        // SAFETY: the JavaScript only reads the two slices, and only during the call.
        let length = unsafe { call(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
        let mut replied = vec![0; length.unsigned_abs()];
        // SAFETY: it writes as many bytes as it has just said.
        unsafe { reply(replied.as_mut_ptr()) };
        if length < 0 { Err(parse(&replied)) } else { Ok(replied) }
    }

    pub fn try_ask<T: DeserializeOwned>(self) -> Result<T, Refusal> {
        self.attempt(&[]).map(|json| parse(&json))
    }

    /// For a call that only a fault in the JavaScript can make fail.
    pub fn ask<T: DeserializeOwned>(self) -> T {
        self.try_ask().unwrap_or_else(|refusal| panic!("{self:?}: {refusal}"))
    }

    /// For a call that the game plays on without. A refusal shows in the browser's console.
    pub fn send(self, bytes: &[u8]) {
        let _ = self.attempt(bytes);
    }

    pub fn tell(self) {
        self.send(&[]);
    }
}

pub fn attachment() -> Vec<u8> {
    Call::Attachment.attempt(&[]).unwrap_or_default()
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> T {
    serde_json::from_slice(json).expect("the JavaScript is of this release")
}
