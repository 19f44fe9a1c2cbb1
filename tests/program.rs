//! The tests of the library and of the whole program, but for those that need a window. They are one
//! test program, since each further one has to be compiled and linked on its own.

mod cabinet;
mod cli;
mod common;
mod controls;
mod finger;
mod kalah;
mod kiosk;
mod machines;
mod menus;
mod mines;
mod preview;
mod review;
mod scripts;
mod shelf;
mod soak;
mod solve_mancala;
mod solve_mines;
mod starting;
mod storage;
mod teaching;
mod tube;
