//! Scene files to [`Scene`]s, with errors that name their line.

use std::path::Path;

use toml_edit::{Document, Item, TableLike};

use super::check;
use super::fault::{Checked, Fault, Step};
use super::fill::{fill, list, object, plain, section, track};
use super::reference::tables;
use crate::scene::data::effects::{Catalog, enter};
use crate::scene::data::object::Object;
use crate::scene::data::scene::{EffectEntry, MAX_FILE_BYTES, Scene, VERSION};
use crate::scene::data::switch::Switch;
use crate::style::{EffectFile, Kind};
use crate::text::{line_at, located, read_text};
use crate::{Error, Result};

/// The keys at the top of a file besides those of [`crate::scene::Settings`].
const SECTIONS: &[&str] =
    &["version", "effects", "camera", "light", "lamp", "fog", "sky", "post", "object", "switch", "track"];

impl Scene {
    /// Reads a scene file (`.toml`). Any other file is a model, which becomes one object named `model`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if Self::is_scene_file(path) {
            return Self::parse(&Self::read_text(path)?, path);
        }
        let (folder, file) = match path.parent().zip(path.file_name()) {
            Some((folder, file)) => (folder, Path::new(file)),
            None => (Path::new(""), path),
        };
        Ok(Self { folder: folder.into(), ..Self::of([Object::model(file).named("model")]) })
    }

    /// Whether [`Scene::open`] takes `path` for a scene file rather than a model.
    #[doc(hidden)]
    pub fn is_scene_file(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
    }

    /// The text of a scene file, up to [`MAX_FILE_BYTES`].
    #[doc(hidden)]
    pub fn read_text(path: &Path) -> Result<String> {
        let text = read_text(path, "scene", MAX_FILE_BYTES)?;
        if text.trim_ascii().is_empty() {
            return Err(
                Error::input("the file is empty; `tensen init` writes a scene to start from").in_file(path)
            );
        }
        Ok(text)
    }

    /// Reads a scene from `text`, and the effect files that it names. Errors name `path`, and relative
    /// paths start from its folder.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self> {
        scene(text, path.as_ref(), &[])
    }

    /// As [`Scene::parse`], for a text that this scene was saved as: its effects are not read again.
    pub(crate) fn parse_saved(&self, text: &str, path: &Path) -> Result<Self> {
        Ok(Self { allow: self.allow.clone(), ..scene(text, path, &self.effects)? })
    }

    /// The showcase.
    pub fn builtin() -> Self {
        let scene = Self::parse(Self::showcase(), "showcase.toml").expect("the showcase is a valid scene");
        Self { from_file: false, ..scene }
    }

    /// The text of [`Scene::builtin`].
    #[doc(hidden)]
    pub fn showcase() -> &'static str {
        include_str!("../../../scenes/showcase.toml")
    }

    /// The text of a small, commented scene to start from.
    #[doc(hidden)]
    pub fn starter() -> &'static str {
        include_str!("../../../scenes/starter.toml")
    }
}

fn scene(text: &str, path: &Path, known: &[EffectEntry]) -> Result<Scene> {
    // Which keys hold paths is known only once the effects have been read, and those are paths too.
    let mut scene =
        Scene { folder: path.parent().unwrap_or(path).into(), from_file: true, ..Scene::default() };
    let text = normalized(text, known);
    let (document, unclear) = match Document::parse(text.as_str()) {
        Ok(document) => (document, None),
        Err(error) => {
            let offset = error.span().map(|span| span.start);
            let error = located(&text, path, offset, &syntax_message(&text, offset, error.message()));
            let top = text.split("\n[").next().unwrap_or_default();
            (Document::parse(top).map_err(|_| error.clone())?, Some(error))
        }
    };
    let blame =
        |fault: Fault| located(&text, path, offset_of(document.as_item(), &fault), &fault.to_string());
    version(document.as_table()).map_err(blame)?;
    for (index, written) in effect_paths(document.as_table()).map_err(blame)?.into_iter().enumerate() {
        let blame = |cause: String| blame(Fault::new(cause).in_entry("effects", index, &written));
        let (name, place) = (Path::new(&written).file_stem(), scene.folder.join(&written));
        let file = match known.iter().find(|it| name == Some(it.file.name.as_ref())) {
            Some(entry) => entry.file.clone(),
            None if !place.exists() => return Err(blame(format!("there is no file {}", place.display()))),
            None => EffectFile::open(place)?.into(),
        };
        enter(&mut scene.effects, EffectEntry { path: written.clone().into(), file }).map_err(blame)?;
    }
    if known.is_empty() && !scene.effects.is_empty() && normalized(&text, &scene.effects) != text {
        return self::scene(&text, path, &scene.effects);
    }
    unclear.map_or(Ok(()), Err)?;
    root(&mut scene, document.as_table()).and_then(|()| check::scene(&scene)).map_err(blame)?;
    Ok(scene)
}

/// Drops a byte-order mark, and turns a lone backslash in a path into a slash: in TOML,
/// `"models\new.glb"` holds a line break and `"models\ship.glb"` is an error.
pub(crate) fn normalized(text: &str, effects: &[EffectEntry]) -> String {
    let mut text = text.trim_start_matches('\u{feff}').to_owned();
    let tables = tables();
    let params =
        tables.iter().flat_map(|it| it.params()).chain(effects.iter().flat_map(|it| &it.file.params));
    let keys: Vec<_> = params.filter(|param| param.kind == Kind::File).map(|param| param.name).collect();
    let mut lone = Vec::new();
    for (equals, _) in text.match_indices('=') {
        let key = text[..equals].trim_end_matches([' ', '\t']).trim_end_matches(['"', '\'']);
        let key = key.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or(key);
        let value = text[equals + 1..].trim_start_matches([' ', '\t']);
        let start = text.len() - value.len();
        if keys.contains(&key) && value.starts_with('"') {
            lone.extend(lone_backslashes(text.as_bytes(), start + 1));
        } else if matches!(key, "effects" | "clips") && value.starts_with(['[', '"']) {
            let list = &value[..value.find([']', '=']).unwrap_or(value.len())];
            let opening = list.match_indices('"').step_by(2);
            lone.extend(opening.flat_map(|(quote, _)| lone_backslashes(text.as_bytes(), start + quote + 1)));
        }
    }
    for at in lone {
        text.replace_range(at..=at, "/");
    }
    text
}

/// The backslashes of the string that starts at `at` which are no escape that a path could need.
fn lone_backslashes(text: &[u8], mut at: usize) -> Vec<usize> {
    let hex = |digits: &[u8], count| {
        digits.get(..count).is_some_and(|it: &[u8]| it.iter().all(u8::is_ascii_hexdigit))
    };
    let mut lone = Vec::new();
    loop {
        match &text[at..] {
            [] | [b'"' | b'\n', ..] => return lone,
            [b'\\', b'\\' | b'"', ..] => at += 1,
            [b'\\', b'u', digits @ ..] if hex(digits, 4) => {}
            [b'\\', b'U', digits @ ..] if hex(digits, 8) => {}
            [b'\\', ..] => lone.push(at),
            _ => {}
        }
        at += 1;
    }
}

/// Checked first, since a newer file's other keys would give misleading errors.
fn version(root: &dyn TableLike) -> Checked {
    let message = match root.get("version").map(Item::as_integer) {
        None | Some(Some(1..=VERSION)) => return Ok(()),
        Some(Some(newer)) if newer > VERSION => {
            format!("the file is format {newer} and this tensen reads up to {VERSION}; update tensen")
        }
        Some(_) => format!("must be {VERSION}, or left out"),
    };
    Err(Fault::at("version", message))
}

pub(crate) fn effect_paths(root: &dyn TableLike) -> Checked<Vec<String>> {
    let Some(item) = root.get("effects") else { return Ok(Vec::new()) };
    let paths = item
        .as_array()
        .and_then(|list| list.iter().map(|it| Some(it.as_str()?.replace('\\', "/"))).collect());
    paths.ok_or_else(|| Fault::at("effects", "must be a list of paths, such as [\"hologram.glsl\"]"))
}

/// Reads all but the version and the effects.
pub(crate) fn root(scene: &mut Scene, root: &dyn TableLike) -> Checked {
    fill(&mut scene.settings, root, SECTIONS)?;
    section(root, "camera", |camera| {
        fill(&mut scene.camera, camera, &["key"])?;
        if camera.contains_key("fov") && camera.contains_key("ortho_height") {
            return Err(Fault::at("ortho_height", "a camera has either fov or ortho_height, not both"));
        }
        scene.camera_keys = list(camera.get("key"), "key", plain)?;
        Ok(())
    })?;
    section(root, "light", |light| fill(&mut scene.light, light, &[]))?;
    scene.lamps = list(root.get("lamp"), "lamp", plain)?;
    section(root, "fog", |fog| fill(scene.fog.insert(Default::default()), fog, &[]))?;
    section(root, "sky", |sky| fill(scene.sky.insert(Default::default()), sky, &[]))?;
    section(root, "post", |tables| {
        tables.iter().try_for_each(|(name, _)| {
            let mut post = scene.post_named(name).map_err(|cause| Fault::at(name, cause))?;
            section(tables, name, |values| fill(post.table_mut(), values, &[]))?;
            scene.post.push(post);
            Ok(())
        })
    })?;
    let catalog = Catalog::new(&scene.effects);
    scene.objects = list(root.get("object"), "object", |source| object(source, &catalog))?;
    scene.switches = list(root.get("switch"), "switch", |source| {
        let mut switch = Switch::default();
        fill(&mut switch.wiring, source, &["pressed"])?;
        switch.pressed = list(source.get("pressed"), "pressed", plain)?;
        Ok(switch)
    })?;
    scene.tracks = list(root.get("track"), "track", track)?;
    Ok(())
}

/// Where the deepest step of `fault` that the file spells out begins.
fn offset_of(mut item: &Item, fault: &Fault) -> Option<usize> {
    let mut offset = None;
    for step in fault.steps.iter().rev() {
        let found = match step {
            Step::Key(key) => {
                item.as_table_like().and_then(|it| it.get_key_value(key)).map(|(k, v)| (k.span(), v))
            }
            Step::Entry(index, _) => item.get(index).map(|entry| (entry.span(), entry)),
        };
        let Some((span, next)) = found else { break };
        offset = span.map(|span| span.start).or(offset);
        item = next;
    }
    offset
}

fn syntax_message(text: &str, offset: Option<usize>, message: &str) -> String {
    let line = offset.map_or("", |offset| line_at(text, offset).1);
    let value = line.split_once('=').map_or("", |(_, value)| value.trim_start());
    let hint = match value.chars().next() {
        Some('#') => "; a colour needs quotes, since # starts a comment",
        Some('“' | '”' | '‘' | '’' | '„') => "; use straight quotes",
        _ if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) => {
            "; the line holds a special space, such as a no-break one: retype it"
        }
        _ if message.contains("mantissa") => "; a number needs a digit before its point, as in 0.5",
        _ => "",
    };
    format!("{}{hint}", message.trim_end())
}
