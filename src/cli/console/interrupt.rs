//! Ctrl-C and `kill` end the program at once, however long a frame takes, and leave no partial file.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts;
use tensen::output::abandon_outputs;

/// Those that ask the program to end. `SIGBREAK` is Ctrl-Break.
pub const SIGNALS: &[i32] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(windows)]
    consts::SIGBREAK,
];

static CAUGHT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on.
pub fn end_at_once() {
    for &signal in SIGNALS {
        signal_hook::flag::register(signal, CAUGHT.clone()).expect("these signals can be caught");
    }
    when_set(CAUGHT.clone(), end_if_caught);
}

/// For a command that answers the first signal itself, which sets `first`, but may be slow to.
#[cfg(feature = "viewer")]
pub fn end_at_second(first: Arc<AtomicBool>) {
    when_set(first, end_at_once);
}

/// Call before reporting a failure: Ctrl-C also ends ffmpeg, whose failure is then not the cause.
pub fn end_if_caught() {
    if CAUGHT.load(Ordering::Relaxed) {
        abandon_outputs(|| {
            // A terminal's last line may hold a progress bar.
            super::say(if io::stderr().is_terminal() { "\ninterrupted" } else { "interrupted" });
            // A driver's threads may be at work, so its exit handlers must not run.
            signal_hook::low_level::exit(130)
        })
    }
}

/// A signal handler can do little but set a flag.
fn when_set(flag: Arc<AtomicBool>, act: fn()) {
    thread::spawn(move || {
        while !flag.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(20));
        }
        act();
    });
}
