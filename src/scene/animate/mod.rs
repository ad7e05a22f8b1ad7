//! Evaluating tracks, motion and switches at a time.

pub(super) mod curve;
mod integral;
pub(super) mod motion;
pub(super) mod patch;
pub(super) mod rate;
pub(super) mod tracks;
