//! The audio device, which is open only while there is something to hear.

use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use sdl2::{AudioSubsystem, Sdl};

use crate::games::Note;
use crate::host::warn;
use crate::render::voice::{SAMPLE_RATE, Voice};
use crate::settings::Volume;

/// 11 ms, which is how late a sound or a silence can be.
const BUFFER_SAMPLES: u16 = 512;
/// An open device costs 0.4% of a core, so it is closed after this much quiet.
const CLOSE_AFTER: Duration = Duration::from_secs(60);
/// How long a missing device is left alone. Each failure fills the log with the driver's complaints.
const RETRY_AFTER: Duration = Duration::from_secs(60);

#[derive(Clone, Default)]
struct SharedVoice(Arc<Mutex<Voice>>);

impl SharedVoice {
    fn lock(&self) -> MutexGuard<'_, Voice> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl AudioCallback for SharedVoice {
    type Channel = i16;

    fn callback(&mut self, samples: &mut [i16]) {
        let mut voice = self.lock();
        samples.fill_with(|| voice.sample());
    }
}

/// It is not shut down at the program's end, which then need not wait for a stuck sound server.
struct Driver(ManuallyDrop<AudioSubsystem>);

// SAFETY: the binding keeps a subsystem on the main thread because dropping its last handle shuts
// it down. This handle is dropped only once it is back on that thread, its copies are counted
// atomically, and only the thread that has it opens and closes devices.
unsafe impl Send for Driver {}

pub struct Speaker {
    sdl: Sdl,
    voice: SharedVoice,
    /// The thread that keeps the device. It gives the driver back when `needs` is closed.
    keeper: Option<JoinHandle<Driver>>,
    /// Tells that thread that the device is needed.
    needs: Option<SyncSender<()>>,
    last_try: Option<Instant>,
}

impl Speaker {
    pub fn new(sdl: Sdl) -> Self {
        Self { sdl, voice: SharedVoice::default(), keeper: None, needs: None, last_try: None }
    }

    /// Starts SDL's audio driver, which only this thread may do. It takes a moment, so it is best
    /// done before anything moves.
    pub fn prepare(&mut self) {
        if let Some(Ok(Driver(old))) =
            self.keeper.take_if(|it| it.is_finished()).map(JoinHandle::join)
        {
            drop(ManuallyDrop::into_inner(old));
            self.last_try = None;
        }
        if self.keeper.is_some() || !may_try(&mut self.last_try) {
            return;
        }
        let Ok(audio) = self.sdl.audio().map_err(report_silence) else { return };
        let audio = Driver(ManuallyDrop::new(audio));
        let ((needs, heard), voice) = (mpsc::sync_channel(1), self.voice.clone());
        self.keeper = Some(thread::spawn(move || keep_device(audio, &voice, &heard)));
        self.needs = Some(needs);
    }

    /// With no device, the game plays on in silence.
    pub fn play(&mut self, notes: &'static [Note], volume: Volume) {
        self.prepare();
        let mut voice = self.voice.lock();
        voice.set_volume(volume);
        voice.play(notes);
        if let Some(needs) = &self.needs {
            // A full channel has the same message waiting already.
            let _ = needs.try_send(());
        }
    }

    /// SDL has said that a device is gone, so its whole driver is started afresh. Under sdl2-compat
    /// a lost device still seems to play, and opening it again gives the same dead one.
    pub fn lose_device(&mut self) {
        self.needs = None;
    }

    pub fn silence(&self) {
        self.voice.lock().play(&[]);
    }
}

fn may_try(last_try: &mut Option<Instant>) -> bool {
    let may = last_try.is_none_or(|last| last.elapsed() >= RETRY_AFTER);
    if may {
        *last_try = Some(Instant::now());
    }
    may
}

/// Opens the device when it is needed, which can take many frames.
fn keep_device(audio: Driver, voice: &SharedVoice, needs: &Receiver<()>) -> Driver {
    let (mut device, mut last_try): (Option<AudioDevice<SharedVoice>>, _) = (None, None);
    loop {
        match needs.recv_timeout(CLOSE_AFTER) {
            Ok(()) => {
                if device.is_none() && may_try(&mut last_try) {
                    device = open(&audio.0, voice);
                    last_try.take_if(|_| device.is_some());
                }
            }
            Err(RecvTimeoutError::Timeout) => device = None,
            Err(RecvTimeoutError::Disconnected) => return audio,
        }
    }
}

fn open(audio: &AudioSubsystem, voice: &SharedVoice) -> Option<AudioDevice<SharedVoice>> {
    let (freq, samples) = (Some(SAMPLE_RATE as i32), Some(BUFFER_SAMPLES));
    let wanted = AudioSpecDesired { freq, channels: Some(1), samples };
    let device = audio.open_playback(None, &wanted, |_| voice.clone());
    device.map_err(report_silence).ok().inspect(AudioDevice::resume)
}

fn report_silence(cause: String) {
    static REPORTED: Once = Once::new();
    const ADVICE: &str = if cfg!(target_os = "linux") {
        ". A user with no sound server needs the `audio` group, and AUDIODEV=sysdefault"
    } else {
        ""
    };
    REPORTED.call_once(|| warn(format_args!("no sound: {cause}{ADVICE}")));
}
