//! SPIR-V: embedded by `build.rs`, or compiled from the user's folder.

mod compile;

use std::collections::HashMap;
use std::path::PathBuf;
use std::{fs, io};

use crate::{Error, Result};

/// Reads multisampled attachments.
pub const MULTISAMPLED: u32 = 1;
/// Adds to the sums of see-through layers.
pub const BLENDED: u32 = 2;
/// Only cuts out; writes no colour.
pub const COVERAGE: u32 = 4;
/// Reads the shadow map.
pub const SHADOWED: u32 = 8;
/// Leaves out the samples that are cut away.
pub const CUT: u32 = 16;
/// Knows which of its samples passed the depth test.
pub const POST_DEPTH: u32 = 32;

const GENERATED: &str = include_str!(concat!(env!("OUT_DIR"), "/generated.glsl"));
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
/// The shader, the flags that it heeds, the flags of this variant, and its SPIR-V.
const MODULES: &[(&str, u32, u32, &[u8])] = include!(concat!(env!("OUT_DIR"), "/modules.rs"));

/// The built-in GLSL, as paths within a shader folder and their text.
pub fn shader_sources() -> impl Iterator<Item = (&'static str, &'static str)> {
    SOURCES.iter().copied()
}

/// The embedded SPIR-V of a shader, such as one that an [`outline::Dispatch`](crate::outline::Dispatch) names.
pub fn builtin_shader(name: &str) -> Result<Vec<u32>> {
    let module = MODULES.iter().find(|module| module.0 == name);
    Shaders::new(None)?
        .get(module.ok_or_else(|| Error::input(format_args!("there is no shader {name}")))?.0, 0)
}

pub struct Shaders {
    /// Its files replace the built-in ones of the same name.
    folder: Option<PathBuf>,
    loaded: HashMap<(&'static str, u32), Vec<u32>>,
}

impl Shaders {
    pub fn new(folder: Option<PathBuf>) -> Result<Self> {
        if let Some(folder) = &folder {
            fs::read_dir(folder).map_err(|error| Error::input(error).in_file(folder))?;
        }
        Ok(Self { folder, loaded: HashMap::new() })
    }

    pub fn get(&mut self, name: &'static str, flags: u32) -> Result<Vec<u32>> {
        if !self.loaded.contains_key(&(name, flags)) {
            self.loaded.insert((name, flags), self.load(name, flags)?);
        }
        Ok(self.loaded[&(name, flags)].clone())
    }

    /// Compiles every shader in use again. If one fails, all stay as they were.
    pub fn reload(&mut self) -> Result<()> {
        let load = |&(name, flags)| Ok(((name, flags), self.load(name, flags)?));
        self.loaded = self.loaded.keys().map(load).collect::<Result<_>>()?;
        Ok(())
    }

    fn load(&self, name: &str, flags: u32) -> Result<Vec<u32>> {
        let Some(folder) = &self.folder else {
            let module = MODULES.iter().find(|module| module.0 == name && flags & module.1 == module.2);
            let bytes = module.expect("passes name only shaders that exist").3;
            return Ok(bytes.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect());
        };
        let read = |name: &str| match (
            fs::read_to_string(folder.join(name)),
            shader_sources().find(|it| it.0 == name),
        ) {
            (Err(error), Some((_, text))) if error.kind() == io::ErrorKind::NotFound => Ok(text.into()),
            (result, _) => result.map_err(|error| error.to_string()),
        };
        compile::Compiler::new(GENERATED, &read)
            .and_then(|compiler| compiler.compile(name, flags))
            .map_err(|error| Error::input(error).in_file(folder))
    }
}
