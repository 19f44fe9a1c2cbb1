//! What a player can ask of the cabinet, by a key, a button or the menu alike.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Opens the menu, or closes it.
    Menu,
    Help,
    Lesson,
    NewGame,
    Hint,
    Odds,
    TakeBack,
    /// Plays the last finished game from its start.
    Watch,
    /// Opens the last finished game at its end.
    Review,
    SameBoard,
    /// Plays today's board.
    Daily,
    /// Poses the mistakes of the kept replays as puzzles.
    Practise,
    NextPuzzle,
    CopyBoard,
    PasteBoard,
    /// Hands over the game that is being reviewed, or has ended, as a file.
    SaveReplay,
    OpenReplay,
    /// Hands over the records, games and settings as a zip.
    Export,
    Import,
    /// Goes to the other games, or back from a review or a lesson.
    Games,
    /// Leaves a machine for the main shelf. No button asks for it: the games do, on their way there.
    SwitchOff,
    Quit,
    /// Shows what a kiosk's operator has to tell, and the credits.
    About,
    /// Turns to one of all the languages that there are, by its place among them.
    ChooseLanguage(usize),
    /// Puts initials to a kiosk's best game.
    Sign,
    /// Shows a result's figures, or hides them.
    Details,
    /// Gives the keys or the controller to the panel's buttons.
    FocusPanel,
    Fullscreen,
    Panel,
    /// Switches between the sharp picture and the machine's own display.
    Tube,
    Screenshot,
    /// Whether a finger's tap flags and its hold digs.
    TapFlags(bool),
    /// Flags the square at the cursor, or else digs it.
    AtCursor {
        flags: bool,
    },
    /// Whether tilting moves the cursor.
    Tilt,
    ZoomIn,
    ZoomOut,
    /// One of the controls on the menu's page, by its place among them.
    UseMenuControl(usize),
    /// One of the keys for signing a best game, by its place among them.
    PressSigningKey(usize),
    /// One of the buttons of the keeper's page, or of the keypad before it.
    ControlKeepersPage(KeepersControl),
    ControlReview(ReviewControl),
    ControlViewer(ViewerControl),
    /// A place on a timeline.
    Seek(usize),
}

impl Action {
    /// Whether it is a side of a finger's switch.
    pub const fn is_dig_or_flag(self) -> bool {
        matches!(self, Self::TapFlags(_) | Self::AtCursor { .. })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeepersControl {
    Digit(u8),
    Delete,
    Enter,
    Close,
    Quieter,
    Louder,
    /// Selects initials, by their place among all that are on show.
    Select(usize),
    MoreInitials,
    Remove,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReviewControl {
    Start,
    Back,
    Pause,
    Forward,
    End,
    Speed,
    PreviousMistake,
    NextMistake,
    TryAgain,
    /// Plays out what came of a mistake, and then the better line.
    ShowWhy,
    PlayFromHere,
    Close,
    Faster,
    Slower,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ViewerControl {
    PreviousFile,
    NextFile,
    /// Shows the other of two pictures that are being compared.
    Flip,
    Differences,
    /// Tries the next order of the bytes and the colours.
    Swap,
}
