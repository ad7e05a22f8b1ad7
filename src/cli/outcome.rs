//! How a command ends.

use tensen::Error;

/// Why a command did not end with 0.
pub enum Failure {
    /// The work could not be done.
    Failed(Error),
    /// The arguments are wrong in a way that parsing alone cannot tell.
    Usage(Error),
    /// A line for each budget or baseline that was exceeded.
    OverBudget(Vec<String>),
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
