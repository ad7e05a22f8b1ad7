//! How a value gets from one key to the next.

use crate::style::choice;

choice! {
    /// The pace on the way to a key.
    Ease {
        /// Steady.
        Linear = "linear",
        /// Slow at both ends.
        Smooth = "smooth",
        /// Slow at first.
        In = "in",
        /// Slow at the end.
        Out = "out",
        /// Holds until the key.
        Step = "step",
    }
}

impl Ease {
    /// The share of the way that is covered in the share `t` of the time.
    pub fn apply(self, t: f64) -> f64 {
        match self {
            Self::Linear => t,
            Self::Smooth => t * t * (3.0 - 2.0 * t),
            Self::In => t * t,
            Self::Out => t * (2.0 - t),
            Self::Step => t.floor(),
        }
    }
}

/// Frame times are quotients, and one this much short of a key's time means that time.
pub(crate) const TIME_EPSILON: f64 = 1e-9;
