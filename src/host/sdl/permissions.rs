//! Whether this user may read Linux's input devices. SDL passes over those that it cannot open.

use std::fs::{self, File};
use std::io::{self, ErrorKind};

use anyhow::{Result, ensure};

const INPUT_DEVICES: &str = "/dev/input";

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
}
