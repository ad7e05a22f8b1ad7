//! The generated part of the Godot add-on.

use super::file::{File, Result};

pub fn files() -> Result<Vec<File>> {
    Ok(Vec::new())
}
