//! Limits on what a pass, an effect or the frame may cost.

use std::str::FromStr;

use super::{Profile, covers};
use crate::style::effects;
use crate::{Error, ErrorKind, Result};

/// The most that a median may be. Parsed from text such as `outline=0.5`.
#[derive(Debug, Clone, PartialEq)]
pub struct Budget {
    /// What it limits, as [`Profile::cost`] takes it.
    pub name: String,
    /// The limit.
    pub ms: f64,
}

impl FromStr for Budget {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let budget = text.split_once('=').and_then(|(name, ms)| {
            let ms = ms.trim().trim_end_matches("ms").trim_end().parse().ok()?;
            Some(Self { name: name.trim().into(), ms })
        });
        budget
            .filter(|it| !it.name.is_empty() && it.ms.is_finite() && it.ms >= 0.0)
            .ok_or_else(|| Error::input("expected NAME=MILLISECONDS, such as outline=0.5"))
    }
}

impl Budget {
    /// The median to hold against `ms`. An effect that did not run costs nothing; an unknown name is an error,
    /// so that a typing slip cannot pass a gate.
    pub fn spent(&self, profile: &Profile) -> Result<f64> {
        profile.check_times()?;
        let name = &self.name;
        if let Some(cost) = profile.cost(name) {
            return Ok(cost.median_ms);
        }
        if !profile.device.timestamps {
            let cause =
                format_args!("{} has no timestamps, so only `frame` can have a budget", profile.device.name);
            return Err(Error::new(ErrorKind::Unsupported, cause));
        }
        if effects().iter().any(|effect| effect.name() == name) {
            return Ok(0.0);
        }
        let passes = profile.pass_names();
        let effect = name.split('.').next().unwrap_or(name);
        let siblings: Vec<_> = passes.iter().copied().filter(|pass| covers(effect, pass)).collect();
        let choices = if siblings.is_empty() { passes } else { siblings }.join(", ");
        Err(Error::input(format_args!(
            "no pass `{name}` ran; a budget is for `frame`, an effect or one of {choices}"
        )))
    }
}
