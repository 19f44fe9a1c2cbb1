//! The figures by which a game of Minesweeper is measured.
