//! The viewer's options.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::document::Overrides;
use crate::render::Options;

/// What the viewer starts with.
pub struct Launch {
    /// A scene or a model; the showcase if none.
    pub input: Option<PathBuf>,
    /// Changes to the input.
    pub overrides: Option<Overrides>,
    /// The renderer's settings. Their size is not used.
    pub options: Options,
    /// The window's size in pixels; one that suits the screen if none.
    pub size: Option<[u32; 2]>,
    /// The time to start at, in seconds.
    pub time: f64,
    /// Steps a second, when stepping by frames.
    pub fps: f64,
    /// Start with time stopped.
    pub paused: bool,
    /// Start with the camera circling its target.
    pub turntable: bool,
    /// Wait for the display between frames.
    pub vsync: bool,
    /// Print a line for each frame drawn.
    pub log: bool,
    /// Set this to end the viewer. Unsaved edits go to a file beside the scene.
    pub interrupt: Arc<AtomicBool>,
}

impl Default for Launch {
    fn default() -> Self {
        Self {
            input: None,
            overrides: None,
            options: Options::default(),
            size: None,
            time: 0.0,
            fps: 30.0,
            paused: false,
            turntable: false,
            vsync: true,
            log: false,
            interrupt: Arc::default(),
        }
    }
}
