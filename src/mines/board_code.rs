//! A layout as text that can be sent: `b=SIZE&m=MINES`, as other Minesweeper programs exchange it.

use std::fmt;
use std::str::FromStr;

use super::{Layout, Size, SizeError, Square};

/// In bytes. The largest field's code has about 740.
const LONGEST_TEXT: usize = 4096;
const SQUARES_PER_DIGIT: usize = 5;
const RADIX: u32 = 1 << SQUARES_PER_DIGIT;
/// The columns and rows that `b=1`, `b=2` and `b=3` stand for.
const STANDARD_SIDES: [(&str, (usize, usize)); 3] =
    [("1", (9, 9)), ("2", (16, 16)), ("3", (30, 16))];

/// Why a text is no board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardCodeError {
    #[error("a board code or its address has at most {LONGEST_TEXT} bytes")]
    TooLong,
    #[error("a board code is b=SIZE&m=MINES, alone or in an address, and this has no `{0}=`")]
    Missing(char),
    #[error("`{0}=` is given twice; give one board code at a time")]
    Twice(char),
    #[error(
        "`b={}` is not a size: write 1, 2 or 3, or the width and then the height, such as 0811",
        .0.escape_debug()
    )]
    NotASize(String),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("the mines after `m=` are written with 0 to 9 and a to v, not `{}`", .0.escape_debug())]
    Digit(char),
    #[error(
        "a field of {cols}x{rows} has {wanted} characters after `m=`, not {found}; copy the whole code and nothing else"
    )]
    Length { cols: usize, rows: usize, wanted: usize, found: usize },
    #[error("the last character after `m=` puts a mine outside the field")]
    Padding,
    #[error("`s={}` is not a safe square of this board: write COL,ROW, counted from 0", .0.escape_debug())]
    Start(String),
}

/// A layout, and perhaps a safe square to start on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BoardCode {
    layout: Layout,
    start: Option<Square>,
}

impl BoardCode {
    /// A `start` that is not a safe square is left out, since nobody should be sent there.
    pub fn new(layout: Layout, start: Option<Square>) -> Self {
        let start = start.filter(|&start| layout.size().contains(start) && !layout.is_mine(start));
        Self { layout, start }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn start(&self) -> Option<Square> {
        self.start
    }
}

impl fmt::Display for BoardCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.layout.size();
        let (cols, rows) = (usize::from(size.cols()), usize::from(size.rows()));
        match STANDARD_SIDES.iter().find(|&&(_, sides)| sides == (cols, rows)) {
            Some((name, _)) => write!(f, "b={name}&m=")?,
            None => write!(f, "b={cols:00$}{rows:00$}&m=", cols.max(rows).to_string().len())?,
        }
        let mut digits = vec![0; size.area().div_ceil(SQUARES_PER_DIGIT)];
        for mine in self.layout.mines() {
            let (digit, bit) = place_in_code(size.index(mine));
            digits[digit] |= bit;
        }
        let signs = digits.into_iter().filter_map(|digit| char::from_digit(digit, RADIX));
        f.write_str(&signs.collect::<String>())?;
        self.start.map_or(Ok(()), |start| write!(f, "&s={start}"))
    }
}

/// Takes a bare code or a whole address, as mail and chat programs wrap, quote and escape them.
impl FromStr for BoardCode {
    type Err = BoardCodeError;

    fn from_str(text: &str) -> Result<Self, BoardCodeError> {
        if text.len() > LONGEST_TEXT {
            return Err(BoardCodeError::TooLong);
        }
        let text: String = text.split_whitespace().collect::<String>().to_ascii_lowercase();
        let text = text.replace("%2c", ",").replace("%20", "");
        let text = text.trim_matches(|sign| "\u{feff}<>()\"'`.".contains(sign));
        let required = |key| parameter(text, key)?.ok_or(BoardCodeError::Missing(key));
        let (sides, mines) = (required('b')?, required('m')?);
        let layout = read_mines(read_sides(sides, mines.len())?, mines)?;
        let Some(start) = parameter(text, 's')? else { return Ok(Self::new(layout, None)) };
        let code = Self::new(layout, start.parse().ok());
        if code.start.is_some() { Ok(code) } else { Err(BoardCodeError::Start(start.to_owned())) }
    }
}

/// The query may come before or after a `#`, and a `;` is what is left of an `&amp;`.
fn parameter(text: &str, key: char) -> Result<Option<&str>, BoardCodeError> {
    let pairs = text.split(['?', '&', '#', ';']);
    let mut values = pairs.filter_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
    let first = values.next();
    values.next().map_or(Ok(first), |_| Err(BoardCodeError::Twice(key)))
}

/// Three digits can be split in two ways, as 118 is 11x8 or 1x18, so the length of `m` decides.
fn read_sides(text: &str, length: usize) -> Result<(usize, usize), BoardCodeError> {
    let standard = STANDARD_SIDES.iter().find(|(name, _)| *name == text).map(|&(_, sides)| sides);
    let split = |at| {
        let (cols, rows) = text.split_at_checked(at)?;
        Some((cols.parse().ok()?, rows.parse().ok()?))
    };
    let misfit = |&(cols, rows): &(usize, usize)| {
        cols.saturating_mul(rows).div_ceil(SQUARES_PER_DIGIT).abs_diff(length)
    };
    let custom = || {
        let splits = [text.len() / 2, text.len().div_ceil(2)].into_iter().filter_map(split);
        splits.min_by_key(misfit).filter(|_| text.bytes().all(|byte| byte.is_ascii_digit()))
    };
    standard.or_else(custom).ok_or_else(|| BoardCodeError::NotASize(text.to_owned()))
}

fn read_mines((cols, rows): (usize, usize), text: &str) -> Result<Layout, BoardCodeError> {
    let empty = Size::new(cols, rows, 0)?;
    let digits = text.chars().map(|sign| sign.to_digit(RADIX).ok_or(BoardCodeError::Digit(sign)));
    let digits = digits.collect::<Result<Vec<u32>, _>>()?;
    let (wanted, found) = (empty.area().div_ceil(SQUARES_PER_DIGIT), digits.len());
    if found != wanted {
        return Err(BoardCodeError::Length { cols, rows, wanted, found });
    }
    let is_set = |index| {
        let (digit, bit) = place_in_code(index);
        digits[digit] & bit != 0
    };
    if (empty.area()..wanted * SQUARES_PER_DIGIT).any(is_set) {
        return Err(BoardCodeError::Padding);
    }
    let mines: Vec<Square> = empty.squares().filter(|&at| is_set(empty.index(at))).collect();
    let size = Size::new(cols, rows, mines.len())?;
    Ok(Layout::new(size, &mines).expect("distinct squares of the field, as many as its size says"))
}

/// The digit and the bit that stand for the square at `index` in reading order.
const fn place_in_code(index: usize) -> (usize, u32) {
    (index / SQUARES_PER_DIGIT, (RADIX / 2) >> (index % SQUARES_PER_DIGIT))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::testing::{layout, mutations, random_layouts};

    const CODE: &str = "b=43&m=g88&s=2,0";

    #[test]
    fn five_squares_make_a_character_high_bit_first() {
        let code = BoardCode::new(layout("*... ..*. ...*"), Some(Square::new(2, 0)));
        assert_eq!(code.to_string(), CODE);
    }

    #[test]
    fn the_standard_sizes_have_one_digit_and_others_are_padded_alike() {
        for (size, written) in
            [("9x9", "1"), ("16x16", "2"), ("30x16", "3"), ("8x8", "88"), ("8x11", "0811")]
        {
            let empty = Layout::new(format!("{size}/0").parse().unwrap(), &[]).unwrap();
            let code = BoardCode::new(empty, None).to_string();
            assert!(code.starts_with(&format!("b={written}&m=0")), "{code}");
        }
    }

    #[test]
    fn a_code_reads_the_same_however_it_was_sent() {
        for text in [
            "\u{feff} b=43&m=g8\r\n8&s=2, 0\n",
            "b=43&m=g88&s=2%2C0",
            "b=43&m=g88&s=2%2c%200",
            "B=0403&M=G88&S=2,0",
            "https://example.org/play/?lang=en&m=g88&b=43&s=2%2C0#top",
            "<https://example.org/#/editor?b=43&amp;m=g88&amp;s=2,0>.",
        ] {
            assert_eq!(text.parse::<BoardCode>().unwrap().to_string(), CODE, "{text}");
        }
    }

    #[test]
    fn a_size_of_three_digits_is_split_where_its_mines_fit() {
        for (cols, rows) in [(8, 11), (11, 8), (1, 18), (30, 9), (5, 55)] {
            let mines = "0".repeat(usize::div_ceil(cols * rows, SQUARES_PER_DIGIT));
            let code: BoardCode = format!("b={cols}{rows}&m={mines}").parse().unwrap();
            assert_eq!(code.layout().size(), Size::new(cols, rows, 0).unwrap());
        }
    }

    #[test]
    fn each_fault_is_named() {
        use BoardCodeError::*;
        for (text, fault) in [
            ("https://example.org/", Missing('b')),
            ("b=43", Missing('m')),
            ("b=43&m=g88&m=g88", Twice('m')),
            ("b=4&m=g88", NotASize("4".into())),
            ("b=6101&m=0", Size(SizeError::Sides(61, 1))),
            ("b=51&m=v", Size(SizeError::Mines { squares: 5, mines: 5 })),
            ("b=43&m=gw8", Digit('w')),
            ("b=43&m=g8", Length { cols: 4, rows: 3, wanted: 3, found: 2 }),
            ("b=43&m=g89", Padding),
            ("b=43&m=g88&s=0,0", Start("0,0".into())),
            ("b=43&m=g88&s=4,0", Start("4,0".into())),
            (&" ".repeat(LONGEST_TEXT + 1), TooLong),
        ] {
            assert_eq!(text.parse::<BoardCode>(), Err(fault), "{text}");
        }
    }

    #[test]
    fn any_layout_comes_back_from_its_code() {
        for layout in random_layouts(100, Size::MAX_SIDE) {
            let start = layout.size().centre();
            let code = BoardCode::new(layout, Some(start));
            assert_eq!(code.to_string().parse(), Ok(code));
        }
    }

    #[test]
    fn a_damaged_code_is_refused_or_is_another_whole_board() {
        let mut accepted = 0;
        for bytes in mutations(CODE.as_bytes(), 20_000) {
            if let Ok(code) = String::from_utf8_lossy(&bytes).parse::<BoardCode>() {
                assert_eq!(code.to_string().parse(), Ok(code));
                accepted += 1;
            }
        }
        assert!((100..19_000).contains(&accepted), "{accepted}");
    }
}
