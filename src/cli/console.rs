//! Results go to standard output, and messages to standard error.

pub mod interrupt;

use std::fmt::Display;
use std::io::{self, Write};

use tensen::{Error, ErrorKind};

use super::Outcome;

/// Writes a result. A reader that has gone, such as `head`, is no error.
pub fn print(text: impl Display) -> Outcome {
    let mut out = io::stdout().lock();
    match write!(out, "{text}").and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(ErrorKind::Output, format_args!("cannot write to standard output: {cause}"))
                .into())
        }
        _ => Ok(()),
    }
}

/// Writes a line for the user, if anyone is listening.
pub fn say(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}
