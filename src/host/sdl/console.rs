//! Mice and touch panels on Linux's bare console, where no window system tells them apart.

use std::io::ErrorKind;

use sdl2::event::Event;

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
    pub fn numbered(file: u32) -> Self {
        let share = |axis| {
            let [value, least, most] = read_axis(file, axis)?;
            share_of(value, least, most).ok_or(ErrorKind::InvalidInput)
        };
        match [0, 1].map(share) {
            [Ok(x), Ok(y)] => Self::Panel([x, y]),
            // So an input device answers that has no such axes.
            [Err(ErrorKind::InvalidInput), _] => Self::Relative,
            _ => Self::Unknown,
        }
    }
}

/// The value, the least and the most of a device's absolute axis: 0 for x, and 1 for y.
#[cfg(target_os = "linux")]
fn read_axis(file: u32, axis: u32) -> Result<[i32; 3], ErrorKind> {
    const EVIOCGABS: u32 = 0x40;
    let request = libc::_IOR::<libc::input_absinfo>(b'E'.into(), EVIOCGABS + axis);
    // SAFETY: all zeros is a valid `input_absinfo`. The request writes no more than one,
    // changes nothing, and is refused by any file that is not an input device.
    let info = unsafe {
        let mut info: libc::input_absinfo = std::mem::zeroed();
        (libc::ioctl(file as i32, request, &mut info) == 0).then_some(info)
    };
    let info = info.ok_or_else(|| std::io::Error::last_os_error().kind())?;
    Ok([info.value, info.minimum, info.maximum])
}

#[cfg(not(target_os = "linux"))]
fn read_axis(_file: u32, _axis: u32) -> Result<[i32; 3], ErrorKind> {
    Err(ErrorKind::Unsupported)
}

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

#[cfg(test)]
mod tests {
    use super::*;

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
