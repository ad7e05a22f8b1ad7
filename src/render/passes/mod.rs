//! One file for each kind of pass.

pub mod compose;
pub mod deform;
pub mod glitch;
pub mod outline;
pub mod shadow;
pub mod sky;
pub mod surface;
