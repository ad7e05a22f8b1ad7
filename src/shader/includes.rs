//! The files that an effect includes: GLSL of its own folder, and tensen's helpers.

use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

use super::limits::{INCLUDES, MAX_EFFECT_BYTES};
use super::word::Mistake;
use crate::style::Include;
use crate::text::{excerpt, in_line, read_text};
use crate::{Error, Result};

const EXTENSIONS: [&str; 4] = ["glsl", "glslinc", "inc", "h"];

/// Gives the text of one of tensen's shader files, by its path within the shader folder.
pub type Read<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// A file that has been read.
struct Source {
    file: Include,
    text: Rc<str>,
    is_helper: bool,
}

/// An effect's file, which has the number 0, and those that it has included so far.
pub struct Sources<'a> {
    all: Vec<Source>,
    /// The effect's includes as they were when it was read; none while it is being read.
    known: Option<&'a [Include]>,
    helpers: Read<'a>,
    found: HashMap<(u32, String), u32>,
}

impl<'a> Sources<'a> {
    pub fn new(path: &Path, text: &str, known: Option<&'a [Include]>, helpers: Read<'a>) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        let own = Source {
            file: Include { name, path: path.into(), text: text.into() },
            text: text.into(),
            is_helper: false,
        };
        Self { all: vec![own], known, helpers, found: HashMap::new() }
    }

    /// The number and the text of what the file `from` includes as `written`.
    pub fn include(&mut self, from: u32, written: &str) -> Result<(u32, Rc<str>), String> {
        let key = (from, written.to_owned());
        let number = self.found.get(&key).copied().map_or_else(|| self.find(from, written), Ok)?;
        self.found.insert(key, number);
        Ok((number, self.all[number as usize].text.clone()))
    }

    /// The files of the effect's folder that were included.
    pub fn into_includes(self) -> Vec<Include> {
        self.all.into_iter().skip(1).filter(|it| !it.is_helper).map(|it| it.file).collect()
    }

    /// An error that names the file and quotes the line.
    pub fn error(&self, (line, cause): Mistake) -> Error {
        let file = &self.all.get(line.file as usize).unwrap_or(&self.all[0]).file;
        in_line(&file.text, &file.path, line.number as usize, &cause)
    }

    /// It looks beside the including file, then in the effect's folder, then among the helpers.
    fn find(&mut self, from: u32, written: &str) -> Result<u32, String> {
        let from = &self.all[from as usize];
        let own =
            [within(&from.file.name, written), within("", written)].map(|it| it.filter(|_| !from.is_helper));
        let helper = within("", written)
            .map(|name| format!("include/{}{name}", if name.starts_with("core/") { "" } else { "helpers/" }));
        for (name, is_helper) in
            own.into_iter().flatten().map(|it| (it, false)).chain(helper.map(|it| (it, true)))
        {
            if let Some(number) =
                self.all.iter().position(|it| it.file.name == name && it.is_helper == is_helper)
            {
                return Ok(number as u32);
            }
            let path =
                if is_helper { name.clone().into() } else { self.all[0].file.path.with_file_name(&name) };
            let text = match self.known {
                _ if is_helper => (self.helpers)(&name).ok().map(|text| plain(&text)),
                Some(known) => known.iter().find(|it| it.name == name).map(|it| it.text.clone()),
                None if self.is_own(&path) => Some(plain(&read(&path).map_err(|error| error.to_string())?)),
                None => None,
            };
            let Some(text) = text else { continue };
            if !is_helper && self.all.iter().filter(|it| !it.is_helper).count() > INCLUDES {
                return Err(format!("an effect may include {INCLUDES} files"));
            }
            self.all.push(Source {
                text: text.as_str().into(),
                file: Include { name, path, text },
                is_helper,
            });
            return Ok(self.all.len() as u32 - 1);
        }
        Err(format!(
            "{} is neither a GLSL file that is in the effect's own folder and not hidden, nor one of tensen's helpers, \
             such as noise.glsl",
            excerpt(written)
        ))
    }

    /// Whether `path` leads to GLSL in the effect's folder that is not hidden, once links are followed.
    fn is_own(&self, path: &Path) -> bool {
        let real = |path: &Path| Path::new(".").join(path).canonicalize().ok();
        let Some((home, found)) = self.all[0].file.path.parent().and_then(real).zip(real(path)) else {
            return false;
        };
        crate::asset::is_visible_in(&found, &home)
            && found.extension().is_some_and(|own| EXTENSIONS.iter().any(|it| own.eq_ignore_ascii_case(it)))
    }
}

/// The path of `name` when the file `beside` includes it, unless that leaves the folder.
fn within(beside: &str, name: &str) -> Option<String> {
    let mut steps: Vec<_> = beside.split('/').collect();
    steps.pop();
    for step in name.split(['/', '\\']).filter(|step| !["", "."].contains(step)) {
        if step == ".." { _ = steps.pop()? } else { steps.push(step) }
    }
    Some(steps.join("/"))
}

pub fn read(path: &Path) -> Result<String> {
    if path.metadata().is_ok_and(|it| !it.is_file()) {
        return Err(Error::input("this is a folder or a device, not an ordinary file").in_file(path));
    }
    read_text(path, "effect", MAX_EFFECT_BYTES)
}

/// With no byte-order mark, and with plain line feeds.
pub fn plain(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}
