//! How a command fails, and the exit code that says so.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// Bad usage or bad input: the message names the cause and what is allowed.
    Input(String),
    /// The input was fine, and something else went wrong.
    Runtime(anyhow::Error),
    /// Ctrl+C.
    Interrupted,
    /// Nobody reads the output any more.
    ClosedPipe,
}

impl Failure {
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    /// Tells the user, and gives the exit code.
    pub fn report(self) -> ExitCode {
        let (message, code) = match self {
            Self::Input(message) => (message, 2),
            Self::Runtime(error) => (format!("{error:#}"), 1),
            Self::Interrupted => ("interrupted".to_owned(), 130),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        let _ = io::Write::write_fmt(&mut io::stderr(), format_args!("pithead: {message}\n"));
        #[cfg(windows)]
        super::windows::show_if_unheard(&message);
        ExitCode::from(code)
    }
}

/// For errors in writing results.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Runtime(error.into()),
        }
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Runtime(error)
    }
}
