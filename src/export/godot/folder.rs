//! Writing a project into a folder in which the user works too.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind::NotFound;
use std::path::Path;

use super::text::joined;
use crate::output::{check_writable, write_atomic, write_new};
use crate::{Error, ErrorKind, Result};

/// Lists the files that exports have written, each with the checksums that it may have.
pub const LEDGER: &str = ".tensen-export.json";

/// Godot's editor rewrites it as soon as it opens the project.
pub const SETTINGS: &str = "project.godot";

type Ledger = BTreeMap<String, Vec<String>>;

/// FNV-1a, which no release of anything changes. Git may turn line ends round without the user's doing.
fn checksum(bytes: &[u8]) -> String {
    let step = |hash: u128, byte: &u8| (hash ^ u128::from(*byte)).wrapping_mul((1 << 88) + 0x13b);
    let bytes = bytes.iter().filter(|byte| **byte != b'\r');
    format!("{:032x}", bytes.fold(0x6c62_272e_07bb_0142_62b8_2175_6295_c58d, step))
}

fn failure(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Output, format_args!("cannot write {}: {cause}", path.display()))
}

/// None if there is nothing of that name. Anything but a plain file reads as an empty one, which is never ours.
fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    match path.symlink_metadata() {
        Ok(kind) if kind.is_file() => fs::read(path).map(Some).map_err(|cause| failure(path, cause)),
        Ok(_) => Ok(Some(Vec::new())),
        Err(cause) if cause.kind() == NotFound => Ok(None),
        Err(cause) => Err(failure(path, cause)),
    }
}

pub fn write(folder: &Path, files: &BTreeMap<String, String>) -> Result<()> {
    if folder.exists() && !folder.is_dir() {
        return Err(failure(folder, "it is a file; name a folder"));
    }
    let ledger_path = folder.join(LEDGER);
    let mut ledger: Ledger = contents(&ledger_path)?.map_or(Ok(Ledger::new()), |bytes| {
        serde_json::from_slice(&bytes).map_err(|_| failure(&ledger_path, "no export wrote it; move it away"))
    })?;
    let (mut wanted, mut kept) = (Vec::new(), Vec::new());
    for (name, text) in files {
        let (old, new) = (contents(&folder.join(name))?.map(|it| checksum(&it)), checksum(text.as_bytes()));
        let known = ledger.get(name).map_or(&[][..], Vec::as_slice);
        match &old {
            // This also settles what an export that was cut short left open.
            Some(old) if *old == new => _ = ledger.insert(name.clone(), vec![new]),
            Some(old) if known.contains(old) => wanted.push((name, Some(old.clone()), new)),
            // The user's changes stand for as long as we have none of our own.
            Some(_) if known.contains(&new) => {}
            Some(_) if name == SETTINGS && !known.is_empty() => {}
            Some(_) => kept.push(name),
            None => wanted.push((name, None, new)),
        }
    }
    if !kept.is_empty() {
        let more = if kept.len() > 8 { format!(" and {} more", kept.len() - 8) } else { String::new() };
        let cause = format_args!(
            "the export would replace files that it did not write, or that were changed since: {}{more}; \
             move them away, or choose another folder",
            joined(kept.iter().take(8))
        );
        return Err(failure(folder, cause));
    }

    let mut hopeful = ledger.clone();
    for (name, old, new) in &wanted {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(|cause| failure(&path, cause))?;
        check_writable(&path)?;
        hopeful.insert((*name).clone(), old.iter().chain([new]).cloned().collect());
    }
    // An export that is killed leaves each file old or new, and the next one knows both.
    let save =
        |ledger: &Ledger| write_atomic(&ledger_path, format!("{:#}\n", serde_json::json!(ledger)).as_bytes());
    save(&hopeful)?;
    let written = wanted.into_iter().try_for_each(|(name, old, new)| {
        (if old.is_some() { write_atomic } else { write_new })(&folder.join(name), files[name].as_bytes())?;
        ledger.insert(name.clone(), vec![new]);
        Ok(())
    });
    // One that fails records only what it did write.
    written.and(save(&ledger))
}
