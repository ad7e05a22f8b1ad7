//! What the process must take back if it ends with no time to drop anything.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Child;
use std::sync::{Mutex, MutexGuard, PoisonError, Weak};

pub(super) struct Unfinished {
    /// Hidden files that are not complete yet.
    pub drafts: BTreeSet<PathBuf>,
    /// Other programs that write to them.
    pub encoders: Vec<Weak<Mutex<Child>>>,
}

/// Hold it while making or moving a draft, so that none is missed.
pub(super) fn unfinished() -> MutexGuard<'static, Unfinished> {
    static ALL: Mutex<Unfinished> = Mutex::new(Unfinished { drafts: BTreeSet::new(), encoders: Vec::new() });
    ALL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes every unfinished output of every thread, then calls `exit`. Until that returns, no output begins or ends.
#[doc(hidden)]
pub fn abandon_outputs<T>(exit: impl FnOnce() -> T) -> T {
    let all = unfinished();
    // First, or one that has only just started would make its file again.
    for encoder in all.encoders.iter().filter_map(Weak::upgrade) {
        stop(&encoder);
    }
    for draft in &all.drafts {
        std::fs::remove_file(draft).ok();
    }
    exit()
}

pub(super) fn stop(encoder: &Mutex<Child>) {
    let mut child = encoder.lock().unwrap_or_else(PoisonError::into_inner);
    child.kill().and_then(|()| child.wait()).ok();
}
