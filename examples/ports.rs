//! Brings the generated files of `ports/` up to date. `scripts/ports` runs this.

use std::fs;
use std::path::Path;

use naga::back::wgsl::{WriterFlags, write_string};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use tensen::codegen::{Result, Wgsl, files};

fn to_wgsl(spirv: &[u8]) -> Result<Wgsl> {
    let mut module = naga::front::spv::parse_u8_slice(spirv, &Default::default())?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::empty());
    validator.validate(&module).map_err(|error| format!("{error:?}"))?;
    naga::compact::compact(&mut module, naga::compact::KeepUnused::No);
    let bindings = module.global_variables.iter().filter_map(|(_, global)| Some(global.binding?.binding));
    let code = write_string(&module, &validator.validate(&module)?, WriterFlags::empty())?;
    Ok(Wgsl { code, bindings: bindings.collect() })
}

fn write() -> Result<()> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    for file in files()?.iter().filter(|file| !file.is_current(project)) {
        let (path, text) = (project.join(&file.path), file.text(to_wgsl)?);
        fs::create_dir_all(path.parent().ok_or("a file has a folder")?)?;
        fs::write(path, text)?;
        println!("{}", file.path);
    }
    Ok(())
}

fn main() {
    if let Err(error) = write() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
