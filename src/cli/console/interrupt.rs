//! Ctrl-C and `kill` end the program at once, however long a frame takes, and leave no partial file.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use tensen::output::abandon_outputs;

static CAUGHT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on.
pub fn end_at_once() {
    catch(CAUGHT.clone());
    when_set(CAUGHT.clone(), end_if_caught);
}

/// For a command that answers the first signal itself, which sets `first`, but may be slow to.
#[cfg(feature = "viewer")]
pub fn end_at_second(first: Arc<AtomicBool>) {
    // A terminal that closes.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, first.clone()).expect("it can be caught");
    catch(first.clone());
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

#[cfg(unix)]
fn catch(flag: Arc<AtomicBool>) {
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        signal_hook::flag::register(signal, flag.clone()).expect("these signals can be caught");
    }
}

/// The console's own handler also hears Ctrl-Break. The C runtime's signals would not, and crash under Wine.
#[cfg(windows)]
fn catch(flag: Arc<AtomicBool>) {
    static FLAGS: std::sync::Mutex<Vec<Arc<AtomicBool>>> = std::sync::Mutex::new(Vec::new());
    let mut flags = FLAGS.lock().unwrap();
    if flags.is_empty() {
        let set_all = || FLAGS.lock().unwrap().iter().for_each(|flag| flag.store(true, Ordering::Relaxed));
        ctrlc::set_handler(set_all).expect("Ctrl-C can be caught");
    }
    flags.push(flag);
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
