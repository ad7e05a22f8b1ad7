//! Changes to a scene, from `--set` and from the viewer.

#[cfg(feature = "viewer")]
pub(super) mod arrange;
pub(super) mod assign;
mod input;
#[cfg(feature = "viewer")]
pub(super) mod keyframes;
mod objects;
pub(super) mod set;
#[cfg(all(test, feature = "viewer"))]
mod tests;
