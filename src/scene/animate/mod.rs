//! Evaluating tracks, motion and switches at a time.

pub(super) mod curve;
pub(super) mod motion;
pub(super) mod tracks;
