//! Brings the generated files of `ports/` up to date. `scripts/ports` runs this.

#[path = "mod.rs"]
mod ports;

use std::fs;

fn main() {
    let written = ports::files().and_then(|files| {
        for file in files.iter().filter(|file| !file.is_current()) {
            let (path, text) = (ports::in_project(&file.path), file.text()?);
            fs::create_dir_all(path.parent().ok_or("a file has a folder")?)?;
            fs::write(path, text)?;
            println!("{}", file.path);
        }
        Ok(())
    });
    if let Err(error) = written {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
