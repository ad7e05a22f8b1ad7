//! Models and images by where they came from, so that objects share them and a reload keeps them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::SystemTime;

use super::partition::{Partition, Selector};
use crate::asset::{self, HdrImage, LoadOptions, Model, Routine, SceneChoice};
use crate::scene::data::object::Object;
use crate::scene::data::scene::Scene;
use crate::scene::file::fault::Checked;
use crate::style::{Color, Which};
use crate::{Error, Result};

/// What can be seen of a file without reading it. A save, in place or by rename, changes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp(Option<(SystemTime, u64)>);

impl Stamp {
    /// The stamp of `path` now. A missing file has one too.
    pub fn of(path: &Path) -> Self {
        Self(path.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Source {
    File(PathBuf, LoadOptions),
    Shape(String),
    Memory(usize),
    /// Another, with the clips of these files.
    Borrowing(Box<Source>, Vec<PathBuf>, LoadOptions),
}

/// Something loaded, with the files that it came from as they were then.
#[derive(Debug, Clone)]
struct Loaded<T> {
    content: T,
    stamps: Vec<(PathBuf, Stamp)>,
}

impl<T: Clone> Loaded<T> {
    fn if_fresh(&self) -> Option<Self> {
        self.stamps.iter().all(|(path, stamp)| Stamp::of(path) == *stamp).then(|| self.clone())
    }
}

/// A model with what has been measured of it.
#[derive(Debug, Clone)]
pub(crate) struct Measured {
    pub model: Arc<Model>,
    pub triangles: u64,
    /// Actors own them, or every pose that a slider passed through would stay.
    partitions: HashMap<(Arc<Routine>, Vec<Selector>), Weak<Partition>>,
}

impl Measured {
    pub fn partition(&mut self, routine: &Arc<Routine>, selectors: Vec<Selector>) -> Checked<Arc<Partition>> {
        let key = (routine.clone(), selectors);
        if let Some(known) = self.partitions.get(&key).and_then(Weak::upgrade) {
            return Ok(known);
        }
        let partition = Arc::new(Partition::new(&self.model, routine, &key.1)?);
        self.partitions.insert(key, Arc::downgrade(&partition));
        Ok(partition)
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct AssetCache {
    models: HashMap<Source, Loaded<Measured>>,
    /// By path, and whether it holds colours.
    images: HashMap<(PathBuf, bool), Loaded<Arc<HdrImage>>>,
}

impl AssetCache {
    /// The model of a checked object: one already here, one of `old` that has not changed, or a new one.
    pub fn model(
        &mut self,
        object: &Object,
        selectors: &[Selector],
        scene: &Scene,
        old: &Self,
    ) -> Result<&mut Measured> {
        let (placement, clips) = (&object.placement, &object.character.clips);
        let access = || LoadOptions {
            scene_folder: scene.from_file.then(|| scene.folder.clone()),
            allow: scene.allow.clone(),
            ..LoadOptions::default()
        };
        let mut source = match (&object.geometry, &placement.model) {
            (Some(geometry), _) => Source::Memory(Arc::as_ptr(&geometry.0).addr()),
            (None, Some(path)) => {
                let choice = match &placement.scene {
                    Some(Which::Index(index)) => Some(SceneChoice::Index(*index as usize)),
                    Some(Which::Named(name)) => Some(SceneChoice::Named(name.clone())),
                    _ => None,
                };
                let is_obj = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("obj"));
                let options = LoadOptions {
                    z_up: placement.z_up,
                    scene: choice,
                    // Other formats keep their nodes apart anyway, and then all objects share one copy.
                    apart: selectors.iter().filter(|_| is_obj).flat_map(Selector::apart).collect(),
                    ..access()
                };
                Source::File(scene.folder.join(path), options)
            }
            (None, None) => Source::Shape(placement.shape.clone().unwrap_or_default()),
        };
        if !clips.is_empty() {
            source = Source::Borrowing(
                source.into(),
                clips.iter().map(|it| scene.folder.join(it)).collect(),
                access(),
            );
        }
        if !self.models.contains_key(&source) {
            let kept = old.models.get(&source).and_then(Loaded::if_fresh);
            let mut loaded = kept.map_or_else(|| load(&source, object), Ok)?;
            loaded.content.partitions.retain(|_, it| it.strong_count() > 0);
            self.models.insert(source.clone(), loaded);
        }
        Ok(&mut self.models.get_mut(&source).expect("it was just inserted").content)
    }

    pub fn load_image(&mut self, path: PathBuf, color: bool, old: &Self) -> Result<()> {
        if let Entry::Vacant(slot) = self.images.entry((path.clone(), color)) {
            let loaded = match old.images.get(slot.key()).and_then(Loaded::if_fresh) {
                Some(kept) => kept,
                None => Loaded {
                    stamps: vec![(path.clone(), Stamp::of(&path))],
                    content: if color { HdrImage::load(&path) } else { load_data(&path) }?.into(),
                },
            };
            slot.insert(loaded);
        }
        Ok(())
    }

    pub fn image(&self, path: PathBuf, color: bool) -> Option<&Arc<HdrImage>> {
        self.images.get(&(path, color)).map(|loaded| &loaded.content)
    }

    pub fn stamps(&self) -> impl Iterator<Item = &(PathBuf, Stamp)> {
        self.models.values().flat_map(|it| &it.stamps).chain(self.images.values().flat_map(|it| &it.stamps))
    }
}

/// A scene names its models and images wherever they are, since they are only decoded as such. A link
/// that leads to another kind of file, and what is hidden in the scene's folder, are held to the rule for what a model names.
pub(crate) fn check_named(scene: &Scene, path: &Path) -> Result<()> {
    let kind = |path: &Path| path.extension().map(|extension| extension.to_ascii_lowercase());
    let folder = Path::new(".").join(&scene.folder).canonicalize();
    let is_hidden =
        |real: &Path| folder.as_ref().is_ok_and(|it| real.starts_with(it) && !asset::is_visible_in(real, it));
    match path.canonicalize() {
        Ok(real) if scene.from_file && (kind(&real) != kind(path) || is_hidden(&real)) => {
            asset::check_readable(path, &scene.folder, &scene.allow)
        }
        _ => Ok(()),
    }
}

fn load(source: &Source, object: &Object) -> Result<Loaded<Measured>> {
    let mut stamps = Vec::new();
    let model = match source {
        Source::File(path, options) => {
            // Stamped before it is read, so that a save during a long load is seen afterwards.
            stamps.push((path.clone(), Stamp::of(path)));
            let model = Model::load(path, options)?;
            stamps.extend(
                model.files.iter().filter(|file| *file != path).map(|file| (file.clone(), Stamp::of(file))),
            );
            Some(Arc::new(model))
        }
        Source::Borrowing(own, files, options) => {
            let own = load(own, object)?;
            let mut model = Arc::unwrap_or_clone(own.content.model);
            stamps = own.stamps;
            for path in files {
                stamps.push((path.clone(), Stamp::of(path)));
                let named = model.files.len() + 1;
                model.add_clips(path, options)?;
                stamps.extend(model.files[named..].iter().map(|file| (file.clone(), Stamp::of(file))));
            }
            Some(Arc::new(model))
        }
        Source::Shape(name) => asset::shape(name).map(Arc::new),
        // A model from a file passes by construction.
        Source::Memory(_) => object.geometry.clone().map(|it| it.0.check().map(|()| it.0)).transpose()?,
    };
    let model = model.ok_or_else(|| Error::input("the object has no model"))?;
    let triangles = model.triangle_count();
    Ok(Loaded { content: Measured { model, triangles, partitions: HashMap::new() }, stamps })
}

/// An image's values as they are stored. Only a Radiance file's are linear already.
fn load_data(path: &Path) -> Result<HdrImage> {
    let mut image = HdrImage::load(path)?;
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("hdr")) {
        image.rgba.iter_mut().flat_map(|texel| &mut texel[..3]).for_each(|it| *it = Color::encode(*it));
    }
    Ok(image)
}
