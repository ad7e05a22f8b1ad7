//! A generated file, and how to tell that it is stale.

use std::fs;
use std::path::Path;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub const NOTICE: &str = "Generated from tensen's own sources by scripts/ports. Do not edit.";

/// A compute shader for WebGPU.
pub struct Wgsl {
    pub code: String,
    /// Those that it uses.
    pub bindings: Vec<u32>,
}

/// Translates SPIR-V. The caller brings the translator, which is too large a dependency for the library.
pub type ToWgsl = fn(&[u8]) -> Result<Wgsl>;

pub fn capitalized(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..]
}

pub struct File {
    /// From the project's root.
    pub path: String,
    content: Content,
}

enum Content {
    Exact(String),
    Translated { origin: String, source: String, translate: Box<dyn Fn(ToWgsl) -> Result<String>> },
}

impl File {
    /// A file that comes out the same on every machine.
    pub fn exact(path: impl Into<String>, text: String) -> Self {
        Self { path: path.into(), content: Content::Exact(text) }
    }

    /// A file from a compiler, whose versions differ in their output. A checksum in a first line of `//` comment
    /// ties it to `source`, which is all the text that it depends on; `origin` says where that is.
    pub fn translated(
        path: impl Into<String>,
        origin: &str,
        source: String,
        translate: impl Fn(ToWgsl) -> Result<String> + 'static,
    ) -> Self {
        let content = Content::Translated { origin: origin.into(), source, translate: Box::new(translate) };
        Self { path: path.into(), content }
    }

    pub fn is_current(&self, project: &Path) -> bool {
        fs::read_to_string(project.join(&self.path)).is_ok_and(|text| self.accepts(&text))
    }

    /// Whether the file would be current if it held `text`.
    pub fn accepts(&self, text: &str) -> bool {
        match &self.content {
            Content::Exact(exact) => text == exact,
            Content::Translated { origin, source, .. } => {
                text == headed(origin, source, text.split_once("\n\n").unwrap_or_default().1)
            }
        }
    }

    pub fn text(&self, to_wgsl: ToWgsl) -> Result<String> {
        match &self.content {
            Content::Exact(text) => Ok(text.clone()),
            Content::Translated { origin, source, translate } => {
                Ok(headed(origin, source, &translate(to_wgsl).map_err(|error| format!("{origin}: {error}"))?))
            }
        }
    }
}

fn headed(origin: &str, source: &str, body: &str) -> String {
    let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let checksum = source.bytes().chain(body.bytes()).fold(0x811c_9dc5, fnv);
    format!("// Generated from {origin}; checksum {checksum:08x}. See docs/engines.md.\n\n{body}")
}
