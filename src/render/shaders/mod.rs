//! SPIR-V: embedded by `build.rs`, or compiled from the user's folder and effect files.

mod compile;
pub mod variant;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io};

use self::compile::{Compiler, Variant};
use self::program::{Code, Program};
use crate::shader::{self, glslang};
pub use crate::shader::{program, shader_sources};
use crate::style::EffectFile;
use crate::{Error, Result};

const GENERATED: &str = include_str!(concat!(env!("OUT_DIR"), "/generated.glsl"));
/// The shader, the effect that it includes, the flags that it heeds, the flags of this variant, and its SPIR-V.
type Module = (&'static str, &'static str, u32, u32, &'static [u8]);
const MODULES: &[Module] = include!(concat!(env!("OUT_DIR"), "/modules.rs"));

/// The embedded SPIR-V of a shader, such as one that a [`Dispatch`](crate::stroke::schedule::Dispatch) names.
pub fn builtin_shader(name: &str) -> Result<Vec<u32>> {
    if !MODULES.iter().any(|module| module.0 == name) {
        return Err(Error::input(format_args!("no shader is called {name}")));
    }
    Shaders::new(None)?.load(Variant { name, program: &[], flags: 0 })
}

/// Compiles a user's effect and checks that it keeps to what an effect may do. It needs no GPU.
/// A [`Renderer`](super::Renderer) does the same with each effect of a world.
pub fn check_effect(file: &EffectFile) -> Result<()> {
    Shaders::new(None)?.check(file)
}

pub struct Shaders {
    /// Its files replace the built-in ones of the same name.
    folder: Option<PathBuf>,
    loaded: HashMap<(&'static str, Program, u32), Vec<u32>>,
}

impl Shaders {
    pub fn new(folder: Option<PathBuf>) -> Result<Self> {
        if let Some(folder) = &folder {
            fs::read_dir(folder).map_err(|error| Error::input(error).in_file(folder))?;
        }
        Ok(Self { folder, loaded: HashMap::new() })
    }

    pub fn get(&mut self, name: &'static str, program: &Program, flags: u32) -> Result<Vec<u32>> {
        let key = (name, program.clone(), flags);
        if !self.loaded.contains_key(&key) {
            self.loaded.insert(key.clone(), self.load(Variant { name, program, flags })?);
        }
        Ok(self.loaded[&key].clone())
    }

    /// Compiles every shader in use again. If one fails, all stay as they were.
    pub fn reload(&mut self) -> Result<()> {
        let load = |key: &(&'static str, Program, u32)| {
            Ok((key.clone(), self.load(Variant { name: key.0, program: &key.1, flags: key.2 })?))
        };
        self.loaded = self.loaded.keys().map(load).collect::<Result<_>>()?;
        Ok(())
    }

    /// Forgets the shaders of users' files other than these.
    pub fn keep_only(&mut self, files: &[Arc<EffectFile>]) {
        self.loaded.retain(|(_, program, _), _| has_only(program, files));
    }

    /// Whether a file compiles in each kind of shader that would run it.
    pub fn check(&self, file: &EffectFile) -> Result<()> {
        shader::validate(file, &|name| self.read(name))
    }

    fn load(&self, variant: Variant) -> Result<Vec<u32>> {
        let read = |name: &str| self.read(name);
        let compiler = Compiler::new(GENERATED, &read);
        if let Some(folder) = &self.folder {
            let bounded = compiler.entry(variant).and_then(|name| {
                shader::check_bounds(name, &compiler.source(name)?, &variant.macros(), &|name| {
                    compiler.included(variant, name)
                })
            });
            bounded.map_err(|error| Error::input(error).in_file(folder))?;
        }
        if variant.program.iter().any(|code| code.file().is_some()) {
            let template = compiler.preprocess(variant).map_err(Error::input)?;
            return shader::compile(variant.name, template, variant.program, &read);
        }
        if let Some(folder) = &self.folder {
            return compiler.compile(variant).map_err(|error| Error::input(error).in_file(folder));
        }
        let effect = variant.program.first().map_or("", |code| code.name);
        let module =
            MODULES.iter().find(|it| (it.0, it.1) == (variant.name, effect) && variant.flags & it.2 == it.3);
        let bytes = module.expect("passes name only shaders that exist").4;
        Ok(bytes.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect())
    }

    /// The folder's file of this name, or else the built-in one.
    fn read(&self, name: &str) -> Result<String, String> {
        match self.folder.as_ref().map(|folder| fs::read_to_string(folder.join(name))) {
            Some(Ok(text)) => Ok(text),
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error.to_string()),
            _ => shader::built_in(name),
        }
    }
}

/// Whether every user's file in a program is one of these.
pub fn has_only(program: &[Code], files: &[Arc<EffectFile>]) -> bool {
    program.iter().filter_map(Code::file).all(|file| files.contains(file))
}
