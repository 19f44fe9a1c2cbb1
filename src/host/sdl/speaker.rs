//! The audio device, which is open only while there is something to hear.

use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use sdl2::{AudioSubsystem, Sdl};

use crate::audio::{self, Mixer, SAMPLE_RATE, Voice};
use crate::host::warn;

/// 11 ms, which is how late a sound or a silence can be.
const BUFFER_SAMPLES: u16 = 512;
/// An open device costs 0.4% of a core, so it is closed once no sound has begun for this long.
const CLOSE_AFTER: Duration = Duration::from_secs(5);
/// How long a missing device is left alone. Each failure fills the log with the driver's complaints.
const RETRY_AFTER: Duration = Duration::from_secs(60);

#[derive(Clone, Default)]
struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl AudioCallback for SharedMixer {
    type Channel = i16;

    fn callback(&mut self, samples: &mut [i16]) {
        let mut mixer = self.lock();
        samples.fill_with(|| mixer.next().map_or(0, audio::whole));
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
    mixer: SharedMixer,
    /// The thread that keeps the device. It gives the driver back when `needs` is closed.
    keeper: Option<JoinHandle<Driver>>,
    /// Tells that thread that the device is needed.
    needs: Option<SyncSender<()>>,
    last_try: Option<Instant>,
}

impl Speaker {
    pub fn new(sdl: Sdl) -> Self {
        Self { sdl, mixer: SharedMixer::default(), keeper: None, needs: None, last_try: None }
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
        let ((needs, heard), mixer) = (mpsc::sync_channel(1), self.mixer.clone());
        self.keeper = Some(thread::spawn(move || keep_device(audio, &mixer, &heard)));
        self.needs = Some(needs);
    }

    /// With no device, the game plays on in silence.
    pub fn play(&mut self, voice: Voice) {
        self.prepare();
        if let Some(needs) = &self.needs {
            let voice = voice.ready();
            self.mixer.lock().play(voice);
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
        self.mixer.lock().silence();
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
fn keep_device(audio: Driver, mixer: &SharedMixer, needs: &Receiver<()>) -> Driver {
    let (mut device, mut last_try): (Option<AudioDevice<SharedMixer>>, _) = (None, None);
    loop {
        match needs.recv_timeout(CLOSE_AFTER) {
            Ok(()) => {
                if device.is_none() && may_try(&mut last_try) {
                    device = open(&audio.0, mixer);
                    last_try.take_if(|_| device.is_some());
                }
                if device.is_none() {
                    // Or it would all be heard at once when a device turns up.
                    *mixer.lock() = Mixer::default();
                }
            }
            Err(RecvTimeoutError::Timeout) => {
                // Closing waits for the callback, so the lock must be free by then.
                let is_silent = mixer.lock().is_silent();
                device.take_if(|_| is_silent);
            }
            Err(RecvTimeoutError::Disconnected) => return audio,
        }
    }
}

fn open(audio: &AudioSubsystem, mixer: &SharedMixer) -> Option<AudioDevice<SharedMixer>> {
    let (freq, samples) = (Some(SAMPLE_RATE as i32), Some(BUFFER_SAMPLES));
    let wanted = AudioSpecDesired { freq, channels: Some(1), samples };
    let device = audio.open_playback(None, &wanted, |_| mixer.clone());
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
