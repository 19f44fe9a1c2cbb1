//! Cuts a raw stream into frames, and notices when it has lost step.
//!
//! Nothing marks where a frame starts. But a sender rests between frames, and that is also where it
//! prints a line of its log. No byte is ever left out, since these signs can mislead.

/// The most bytes beside its frames that a burst may have, and still be taken for whole frames.
const LONGEST_LINE: usize = 200;
/// So few letters, signs and spaces before a line's end may well be pixels.
const SHORTEST_LINE: usize = 6;
/// So many bursts in a row have to end inside a frame. A busy machine may interrupt one anywhere.
const BURSTS_TO_BE_SURE: usize = 2;

pub struct Step {
    frame_length: usize,
    /// The start of the next frame.
    begun: Vec<u8>,
    /// The bytes since the sender last rested.
    burst: usize,
    odd_bursts: usize,
    /// The first sign that it has lost step, until it is in step again.
    trouble: Option<String>,
}

impl Step {
    pub fn new(frame_length: usize) -> Self {
        Self { frame_length, begun: Vec::new(), burst: 0, odd_bursts: 0, trouble: None }
    }

    pub fn trouble(&self) -> Option<String> {
        self.trouble.clone()
    }

    /// Takes what one read gave, and gives the frames that it completes, one after another.
    pub fn hear(&mut self, bytes: &[u8]) -> Vec<u8> {
        self.burst += bytes.len();
        self.begun.extend(bytes);
        let next = self.begun.split_off(self.begun.len() - self.begun.len() % self.frame_length);
        let whole = std::mem::replace(&mut self.begun, next);
        let frames = || whole.chunks(self.frame_length).chain([&self.begun[..]]);
        if self.begun.is_empty() {
            (self.trouble, self.odd_bursts) = (None, 0);
        } else if let Some(line) = frames().find_map(line_at_start) {
            let trouble = format!("it has lost step: a frame begins with the text {line:?}");
            self.trouble.get_or_insert(trouble);
        }
        whole
    }

    /// Nothing has come for a few milliseconds.
    pub fn rest(&mut self) {
        let burst = std::mem::take(&mut self.burst);
        let was_whole = burst >= self.frame_length && burst % self.frame_length <= LONGEST_LINE;
        self.odd_bursts = if was_whole && !self.begun.is_empty() { self.odd_bursts + 1 } else { 0 };
        if self.odd_bursts >= BURSTS_TO_BE_SURE {
            let trouble = format!("it has lost step: it rests {}", self.place());
            self.trouble.get_or_insert(trouble);
        }
    }

    /// Nothing has come for so long that the sender has surely finished what it was sending.
    pub fn stand(&mut self) {
        if !self.begun.is_empty() {
            let trouble =
                format!("it has lost step, or was not flushed: it stands {}", self.place());
            self.trouble.get_or_insert(trouble);
        }
    }

    /// Gives what is wrong with ending here. The next sender starts afresh.
    pub fn end(&mut self) -> Option<String> {
        let trouble = (!self.begun.is_empty()).then(|| format!("it ended {}", self.place()));
        *self = Self::new(self.frame_length);
        trouble
    }

    fn place(&self) -> String {
        format!("{} bytes into a frame of {}", self.begun.len(), self.frame_length)
    }
}

/// A row of one colour repeats two bytes, and text does not.
fn line_at_start(frame: &[u8]) -> Option<&str> {
    let end = frame.iter().take(LONGEST_LINE).position(|it| !matches!(it, b' '..=b'~' | b'\t'))?;
    let line = &frame[..end];
    let is_plain = |it: &&u8| it.is_ascii_alphanumeric() || **it == b' ';
    let is_wordy = 2 * line.iter().filter(is_plain).count() > line.len();
    let is_varied = 2 * line.windows(3).filter(|it| it[0] != it[2]).count() > line.len();
    let has_line_end = matches!(frame[end..], [b'\n', ..] | [b'\r', b'\n', ..]);
    let is_text = has_line_end && line.len() >= SHORTEST_LINE && is_wordy && is_varied;
    str::from_utf8(line).ok().filter(|_| is_text)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: usize = 64_800;

    /// Each burst comes in one read, and is followed by a rest.
    fn after(bursts: &[Vec<u8>]) -> Step {
        let mut step = Step::new(FRAME);
        for burst in bursts {
            step.hear(burst);
            step.rest();
        }
        step
    }

    fn black(length: usize) -> Vec<u8> {
        vec![0; length]
    }

    #[test]
    fn a_line_of_a_log_is_quoted_as_soon_as_it_comes() {
        let trouble = after(&[black(FRAME), b"wifi: connected\r\n".to_vec()]).trouble().unwrap();
        assert_eq!(trouble, "it has lost step: a frame begins with the text \"wifi: connected\"");
    }

    #[test]
    fn stray_bytes_show_in_where_the_sender_rests_until_it_is_in_step_again() {
        let mut step = after(&[black(FRAME + 3), black(FRAME)]);
        assert_eq!(
            step.trouble().unwrap(),
            "it has lost step: it rests 3 bytes into a frame of 64800"
        );
        assert_eq!(step.hear(&black(FRAME - 3)).len(), FRAME);
        assert_eq!(step.trouble(), None);
    }

    #[test]
    fn a_slow_sender_and_a_buffered_one_are_in_step_unless_they_stand_inside_a_frame() {
        assert_eq!(after(&vec![black(64); 3000]).trouble(), None);
        let mut buffered = after(&[61_440, 65_536, 65_536, 65_536].map(black));
        assert_eq!(buffered.trouble(), None);
        buffered.stand();
        assert!(buffered.trouble().unwrap().contains("not flushed: it stands 63648 bytes"));
    }

    #[test]
    fn a_grey_that_reads_as_letters_is_no_text() {
        assert_eq!(after(&[[b"JI".repeat(20), b"\n".to_vec()].concat()]).trouble(), None);
    }
}
