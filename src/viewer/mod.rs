//! A window in which to build a shot and tune it live.

mod autosave;
mod disk;
mod document;
mod gizmo;
mod history;
mod job;
mod launch;
mod loader;
mod orbit;
mod painter;
mod pick;
mod pieces;
mod preview;
mod rehearsal;
mod render_job;
mod session;
mod timings;
mod ui;
mod watch;
mod window;

pub use document::Overrides;
pub use launch::Launch;
#[doc(hidden)]
pub use rehearsal::rehearse;

use crate::Result;

/// Opens the window and returns when it is closed. Call it once, on the main thread.
pub fn run(launch: Launch) -> Result<()> {
    window::run(launch)
}
