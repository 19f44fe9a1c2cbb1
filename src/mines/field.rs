//! The rules: digging, flooding, marking, chording, winning and losing.

use serde::{Deserialize, Serialize};

use super::{Layout, Size, Square, View};

/// What the player has put on a covered square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// Nothing.
    None,
    /// A flag, which keeps the square from being dug.
    Flag,
    /// A `?`, which is only a reminder.
    Question,
}

/// One act of the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Uncovers a square that has no flag, and all around it if it shows 0.
    Dig(Square),
    /// Digs the neighbours of a number whose flags are all placed, in reading order, up to the first mine.
    Chord(Square),
    /// Puts this mark on a covered square, in place of any other.
    Mark(Square, Mark),
    /// Gives up, and shows every mine.
    Show,
}

/// What a square shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Face {
    /// Not yet dug. A win flags every mine.
    Covered(Mark),
    /// Uncovered, with the number of mines around it.
    Open(u8),
    /// A mine without a flag, shown once the game is lost or given up.
    Mine,
    /// The mine that ended the game.
    Hit,
    /// A flag on a safe square, shown once the game is lost or given up.
    WrongFlag,
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// Every safe square is uncovered.
    Won,
    /// A mine was dug.
    Lost,
    /// The player gave up, with [`Move::Show`].
    Shown,
}

/// A game of Minesweeper. It takes marks at once, and other moves once it has been given its layout.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    size: Size,
    layout: Option<Layout>,
    faces: Vec<Face>,
    safe_left: usize,
    outcome: Option<Outcome>,
}

impl Field {
    /// A covered field with no mines yet, so that they can be dealt around the first dig.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            layout: None,
            faces: vec![Face::Covered(Mark::None); size.area()],
            safe_left: size.area() - usize::from(size.mines()),
            outcome: None,
        }
    }

    /// A covered field that has its mines already.
    pub(crate) fn laid(layout: Layout) -> Self {
        let empty = Self::new(layout.size());
        Self { layout: Some(layout), ..empty }
    }

    /// Gives the field its mines. False if it has them already, or they are for another size.
    pub fn lay(&mut self, layout: Layout) -> bool {
        let fits = self.layout.is_none() && layout.size() == self.size;
        if fits {
            self.layout = Some(layout);
        }
        fits
    }

    /// Its columns, rows and count of mines.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its mines, once [`Field::lay`] has given it some.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// What the player sees at `square`.
    ///
    /// # Panics
    /// If `square` is outside the field.
    pub fn face(&self, square: Square) -> Face {
        assert!(self.size.contains(square));
        self.faces[self.size.index(square)]
    }

    /// The uncovered numbers, for the solver.
    pub fn view(&self) -> View {
        View::new(self.size, |square| match self.faces[self.size.index(square)] {
            Face::Open(number) => Some(number),
            _ => None,
        })
    }

    /// Mines less flags, right or wrong.
    pub fn mines_left(&self) -> i32 {
        let flagged = |face: &&Face| matches!(face, Face::Covered(Mark::Flag) | Face::WrongFlag);
        i32::from(self.size.mines()) - self.faces.iter().filter(flagged).count() as i32
    }

    /// Makes a move, and says whether it changed anything.
    pub fn apply(&mut self, step: Move) -> bool {
        match step {
            _ if self.outcome.is_some() => false,
            Move::Dig(square) | Move::Chord(square) | Move::Mark(square, _)
                if !self.size.contains(square) =>
            {
                false
            }
            Move::Mark(square, mark) => self.mark(square, mark),
            _ if self.layout.is_none() => false,
            Move::Dig(square) => self.dig(square),
            Move::Chord(square) => self.chord(square),
            Move::Show => {
                self.end(Outcome::Shown);
                true
            }
        }
    }

    /// Whether a dig, a chord or a flood may open `square`: it is covered and has no flag.
    pub(crate) fn can_dig(&self, square: Square) -> bool {
        matches!(self.face(square), Face::Covered(Mark::None | Mark::Question))
    }

    fn set(&mut self, square: Square, face: Face) {
        self.faces[self.size.index(square)] = face;
    }

    pub(super) fn is_mine(&self, square: Square) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.is_mine(square))
    }

    fn mark(&mut self, square: Square, mark: Mark) -> bool {
        let changes = matches!(self.face(square), Face::Covered(old) if old != mark);
        if changes {
            self.set(square, Face::Covered(mark));
        }
        changes
    }

    fn dig(&mut self, square: Square) -> bool {
        if self.outcome.is_some() || !self.can_dig(square) {
            return false;
        }
        if self.is_mine(square) {
            self.set(square, Face::Hit);
            self.end(Outcome::Lost);
        } else {
            self.flood(square);
            if self.safe_left == 0 {
                self.end(Outcome::Won);
            }
        }
        true
    }

    /// Keeps its own list of squares to visit: the 1993 game recursed, and crashed on big fields.
    fn flood(&mut self, start: Square) {
        let mut waiting = vec![start];
        while let Some(square) = waiting.pop() {
            if !self.can_dig(square) {
                continue;
            }
            let number = self.layout.as_ref().map_or(0, |layout| layout.number(square));
            self.set(square, Face::Open(number));
            self.safe_left -= 1;
            if number == 0 {
                waiting.extend(self.size.neighbours(square).filter(|&near| self.can_dig(near)));
            }
        }
    }

    /// Whether `square` is a number with as many flags around it as it says.
    pub(super) fn can_chord(&self, square: Square) -> bool {
        let flagged = |near: &Square| self.face(*near) == Face::Covered(Mark::Flag);
        let flags = self.size.neighbours(square).filter(flagged).count() as u8;
        self.face(square) == Face::Open(flags)
    }

    fn chord(&mut self, square: Square) -> bool {
        if !self.can_chord(square) {
            return false;
        }
        let mut changed = false;
        for near in self.size.neighbours(square) {
            changed |= self.dig(near);
        }
        changed
    }

    fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        for square in self.size.squares() {
            let face = match (self.face(square), self.is_mine(square)) {
                (Face::Covered(_), true) if outcome == Outcome::Won => Face::Covered(Mark::Flag),
                (Face::Covered(Mark::None | Mark::Question), true) => Face::Mine,
                (Face::Covered(Mark::Flag), false) => Face::WrongFlag,
                (face, _) => face,
            };
            self.set(square, face);
        }
    }
}
