//! What a joystick's buttons and axes are, where SDL does not know: from the player's
//! `gamecontrollerdb.txt`, or failing that a plain guess.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;
use std::path::Path;

use sdl2::GameControllerSubsystem;
use sdl2::joystick::Joystick;

use crate::host::warn;
use crate::input::Pad;

pub const FILE: &str = "gamecontrollerdb.txt";
/// The community's file for every system is a twentieth of this.
const LARGEST: u64 = 8 << 20;
const GUID_DIGITS: usize = 32;
const NAME_CHECKSUM: Range<usize> = 4..8;
/// The most needed come first, as an arcade panel may have only one or two.
const PLAIN_BUTTONS: [Pad; 8] =
    [Pad::A, Pad::X, Pad::B, Pad::Start, Pad::Y, Pad::LeftShoulder, Pad::RightShoulder, Pad::Back];
const PLAIN_HAT: &str = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";
const PLAIN_STICK: &str = "leftx:a0,lefty:a1,";

/// Gives SDL the file's mappings, if there is such a file.
pub fn load(path: &Path, sdl: &GameControllerSubsystem) {
    let text = match read(path) {
        Ok(text) => text,
        Err(error) if error.kind() == ErrorKind::NotFound => return,
        Err(error) => return warn(format_args!("{FILE} is not used: {error}")),
    };
    let is_refused = |mapping: &str| !is_mapping(mapping) || sdl.add_mapping(mapping).is_err();
    let refused: Vec<_> = lines_for(&text, sdl2::get_platform())
        .filter(|&(_, mapping)| is_refused(mapping))
        .collect();
    if let Some((line, _)) = refused.first() {
        warn(format_args!(
            "{FILE}, line {line}: a mapping is a line such as `GUID,Name,a:b0,b:b1`. \
             Lines left out: {}.",
            refused.len()
        ));
    }
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST {
        return Err(io::Error::other(format!("it is longer than {LARGEST} bytes")));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// With their numbers. SDL's own reader would drop, without a word, a line that names no system.
fn lines_for<'a>(text: &'a str, system: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    let is_wanted = move |line: &str| {
        let mut named = line.split(',').filter_map(|field| field.trim().strip_prefix("platform:"));
        !line.is_empty()
            && !line.starts_with('#')
            && named.all(|it| it.eq_ignore_ascii_case(system))
    };
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim)).filter(move |&(_, line)| is_wanted(line))
}

/// SDL takes any text with two commas for one.
fn is_mapping(line: &str) -> bool {
    let [guid, _, bindings] = line.splitn(3, ',').collect::<Vec<_>>()[..] else { return false };
    let is_hex = guid.len() == GUID_DIGITS && guid.bytes().all(|byte| byte.is_ascii_hexdigit());
    (is_hex || ["xinput", "hidapi", "default"].contains(&guid)) && bindings.contains(':')
}

/// `None` for what only poses as a joystick, as pedals, some mice and a laptop's accelerometer do.
pub fn plain(joystick: &Joystick) -> Option<String> {
    // An axis that rests at one end would hold a direction down for ever.
    let is_centred = |axis| joystick.axis(axis).is_ok_and(|at| at.unsigned_abs() < 1 << 14);
    let has_stick = joystick.num_axes() >= 2 && (0..2).all(is_centred);
    let steering = [(joystick.num_hats() > 0, PLAIN_HAT), (has_stick, PLAIN_STICK)];
    let steering: String = steering.iter().filter(|(has, _)| *has).map(|&(_, it)| it).collect();
    let buttons = PLAIN_BUTTONS.iter().zip(0..joystick.num_buttons());
    let buttons: String = buttons.map(|(pad, number)| format!("{pad}:b{number},")).collect();
    (!steering.is_empty() && !buttons.is_empty())
        .then(|| format!("{},Joystick,{buttons}{steering}", guid(joystick)))
}

/// As the community's file has it: without the checksum of the name that newer SDLs put in.
pub fn guid(joystick: &Joystick) -> String {
    let mut guid = joystick.guid().string();
    guid.replace_range(NAME_CHECKSUM, "0000");
    guid
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_as_people_save_it_gives_this_systems_lines() {
        let text = "\u{feff}one\r\n# two\r\n\r\n four,platform:Linux, \rfive,platform:Windows,\n";
        let lines: Vec<_> = lines_for(text, "Linux").collect();
        assert_eq!(lines, [(1, "one"), (4, "four,platform:Linux,")]);
    }

    #[test]
    fn a_web_page_that_was_saved_in_its_place_has_no_mappings() {
        assert!(!is_mapping("<p>Sticks, pads, and wheels: a list</p>"));
        assert!(is_mapping(&format!("{},Stick,a:b0", "0f".repeat(16))));
    }
}
