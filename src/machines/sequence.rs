//! What a machine shows and sounds while it starts or stops. Times are in milliseconds.

use std::ops::Range;

use super::{Lights, Sound};
use crate::gfx::{Frame, Rect};
use crate::settings::Workbench;

pub struct Sequence {
    pub length: u32,
    /// Each sound with its time, the earliest first.
    pub cues: &'static [(u32, Sound)],
    pub power: Range<u32>,
    /// When the drive's light is on.
    pub drive: &'static [Range<u32>],
    /// It is given the frame with the game's picture on it, and leaves as much of that as is to show.
    pub draw: fn(&mut Frame, Moment),
}

#[derive(Debug, Clone, Copy)]
pub struct Moment {
    pub ms: u32,
    pub workbench: Workbench,
    /// The part of the screen that the display shows.
    pub view: Rect,
}

impl Sequence {
    pub fn lights(&self, ms: u32) -> Lights {
        let drive = self.drive.iter().any(|span| span.contains(&ms));
        Lights { is_off: !self.power.contains(&ms), drive }
    }
}

impl Moment {
    /// How much of `span` has passed, from 0 to 1.
    pub fn through(self, span: Range<u32>) -> f32 {
        (self.ms.clamp(span.start, span.end) - span.start) as f32 / span.len() as f32
    }

    /// The same for something that gathers speed and slows down again.
    pub fn eased_through(self, span: Range<u32>) -> f32 {
        let part = self.through(span);
        part * part * (3.0 - 2.0 * part)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Format;
    use crate::machines::Machine;

    const MACHINES: [(Machine, Format); 3] = [
        (Machine::Amiga, Format::PAL_HIRES),
        (Machine::Pc, Format::VGA),
        (Machine::Handheld, Format::HANDHELD),
    ];

    /// Over a white picture.
    fn drawn(sequence: &Sequence, format: Format, ms: u32) -> Frame {
        let mut frame = Frame::new(format);
        frame.set_palette(0, &[[255; 3]]);
        (sequence.draw)(
            &mut frame,
            Moment { ms, workbench: Workbench::Three, view: format.bounds() },
        );
        frame
    }

    fn brightest(frame: &Frame) -> u8 {
        frame.pens().iter().flat_map(|&pen| frame.palette()[usize::from(pen)]).max().unwrap()
    }

    #[test]
    fn each_is_brief_and_its_sounds_are_in_order_and_over_by_its_end() {
        for (machine, _) in MACHINES {
            for (sequence, most) in [(machine.start_up(), 5000), (machine.shut_down(), 500)] {
                assert!(sequence.length <= most && sequence.cues.is_sorted_by_key(|cue| cue.0));
                assert!(sequence.cues.iter().all(|(at, it)| at + it.length() <= sequence.length));
            }
        }
    }

    #[test]
    fn the_drive_is_heard_only_while_its_light_is_on() {
        for machine in [Machine::Amiga, Machine::Pc] {
            let start_up = machine.start_up();
            let is_drive =
                |(at, sound): &&(u32, Sound)| *at > 0 && matches!(sound, Sound::Effect(_));
            assert!(start_up.cues.iter().filter(is_drive).all(|cue| start_up.lights(cue.0).drive));
            assert_eq!([0, start_up.length].map(|ms| start_up.lights(ms)), [Lights::default(); 2]);
            assert!(machine.shut_down().lights(0).is_off);
        }
    }

    #[test]
    fn a_display_starts_dark_and_ends_dark() {
        for (machine, format) in MACHINES {
            let (start_up, shut_down) = (machine.start_up(), machine.shut_down());
            assert_eq!(brightest(&drawn(start_up, format, 0)), 0);
            assert_eq!(brightest(&drawn(shut_down, format, 0)), 255);
            assert_eq!(brightest(&drawn(shut_down, format, shut_down.length)), 0);
        }
    }

    #[test]
    fn the_amigas_border_warms_and_goes_through_the_greys() {
        let border = |ms| drawn(Machine::Amiga.start_up(), Format::PAL_HIRES, ms).palette()[0];
        assert_eq!([225, 445, 600, 900].map(border), [0x22, 0x44, 0x88, 0xff].map(|it| [it; 3]));
    }
}
