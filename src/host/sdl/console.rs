//! What SDL leaves unsaid on Linux's bare console, where no window system tidies up the devices.

use std::fs::{self, File};
use std::io::{self, ErrorKind};

use anyhow::{Result, ensure};
use sdl2::event::Event;

const INPUT_DEVICES: &str = "/dev/input";

/// What has sent a mouse's event.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mouse {
    /// It tells how far it has moved. Under a window system every one seems so.
    Relative,
    /// A touch panel that poses as a mouse, and where it is touched, as shares of its two sides.
    Panel([f32; 2]),
    /// SDL does not say which device it was.
    Unknown,
}

impl Mouse {
    /// Asks the kernel, since SDL before 2.30 passes a panel's own units off as pixels, and cuts
    /// them short at the window's edge. SDL's number for a mouse is its open file.
    #[cfg(target_os = "linux")]
    pub fn numbered(file: u32) -> Self {
        /// `EVIOCGABS` for the x axis. The y axis is next.
        const READ_X: u32 = 0x40;
        let share = |number| {
            let request = libc::_IOR::<libc::input_absinfo>(b'E'.into(), number);
            // SAFETY: all zeros is a valid `input_absinfo`. The request writes no more than one,
            // changes nothing, and is refused by any file that is not an input device.
            let axis = unsafe {
                let mut axis: libc::input_absinfo = std::mem::zeroed();
                (libc::ioctl(file as i32, request, &mut axis) == 0).then_some(axis)
            };
            let axis = axis.ok_or_else(|| io::Error::last_os_error().kind())?;
            share_of(axis.value, axis.minimum, axis.maximum).ok_or(ErrorKind::InvalidInput)
        };
        match [READ_X, READ_X + 1].map(share) {
            [Ok(x), Ok(y)] => Self::Panel([x, y]),
            // So an input device answers that has no such axes.
            [Err(ErrorKind::InvalidInput), _] => Self::Relative,
            _ => Self::Unknown,
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn numbered(_: u32) -> Self {
        Self::Unknown
    }
}

#[cfg(any(target_os = "linux", test))]
fn share_of(value: i32, least: i32, most: i32) -> Option<f32> {
    let above_least = |units: i32| units as f32 - least as f32;
    (most > least).then(|| (above_least(value) / above_least(most)).clamp(0.0, 1.0))
}

/// A panel's touch arrives as the button and then the place, so that the button would go down where
/// the last touch was. Where the kernel cannot be asked, each press is given the place that follows.
pub fn place_presses(events: &mut [Event], mouse: fn(u32) -> Mouse) {
    for next in 1..events.len() {
        if let [
            Event::MouseButtonDown { which, x, y, .. },
            Event::MouseMotion { which: mover, x: to_x, y: to_y, .. },
        ] = &mut events[next - 1..=next]
            && which == mover
            && mouse(*which) == Mouse::Unknown
        {
            (*x, *y) = (*to_x, *to_y);
        }
    }
}

/// Refuses to run where nothing could control the game.
pub fn check_input() -> Result<()> {
    ensure!(
        !is_shut_out(&openings(INPUT_DEVICES, "event")),
        "cannot read the devices in {INPUT_DEVICES}, so nothing could control the game: \
         add this user to the `input` group, and log in again"
    );
    Ok(())
}

/// SDL before 2.30 reads a controller's accelerometer only through these.
pub fn is_shut_out_of_hidraw() -> bool {
    is_shut_out(&openings("/dev", "hidraw"))
}

fn openings(folder: &str, kind: &str) -> Vec<io::Result<()>> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let devices = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(kind));
    devices.map(|device| File::open(device.path()).map(drop)).collect()
}

/// Having no devices is no fault: one may be plugged in.
fn is_shut_out(openings: &[io::Result<()>]) -> bool {
    let is_denied = |opening: &io::Result<()>| {
        opening.as_ref().is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
    };
    openings.iter().any(is_denied) && !openings.iter().any(Result::is_ok)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_user_is_shut_out_only_if_every_device_is_forbidden() {
        let denied = || Err(ErrorKind::PermissionDenied.into());
        assert!(is_shut_out(&[denied(), denied()]));
        assert!(!is_shut_out(&[denied(), Ok(())]) && !is_shut_out(&[]));
    }

    #[test]
    fn a_panels_units_become_a_share_of_its_side() {
        let shares = [100, 2100, 4100, 5000].map(|value| share_of(value, 100, 4100));
        assert_eq!(shares, [0.0, 0.5, 1.0, 1.0].map(Some));
        assert_eq!(share_of(0, 0, 0), None);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_that_is_no_input_device_is_no_known_mouse() {
        use std::os::fd::AsRawFd;
        let file = tempfile::tempfile().unwrap();
        assert_eq!(Mouse::numbered(file.as_raw_fd() as u32), Mouse::Unknown);
    }
}
