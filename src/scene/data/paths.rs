//! The files that a scene names, and how it spells them from another folder.

use std::path::{Component, Path, PathBuf};

use super::object::Object;
use super::scene::Scene;
use crate::style::{Kind, Table, Value};

impl Scene {
    /// The model, clip, image and effect files that the scene names.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let own = |object: &Object| {
            let images = object.images().map(|(path, _)| path);
            object
                .placement
                .model
                .clone()
                .into_iter()
                .chain(object.character.clips.clone())
                .chain(images)
                .collect::<Vec<_>>()
        };
        let effects = self.effects.iter().flat_map(|entry| entry.file.paths());
        let named = self.objects.iter().flat_map(own).chain(self.post_images().map(|(path, _)| path));
        named.map(|path| self.folder.join(path)).chain(effects)
    }

    /// Makes `folder` the scene's folder, and changes relative paths so that they name the same files.
    pub fn move_to(&mut self, folder: &Path) {
        let (from, to) = (resolved(&self.folder), resolved(folder));
        self.folder = folder.into();
        if from == to {
            return;
        }
        let moved = |path: &Path| path.is_relative().then(|| seen_from(&to, &from.join(path)));
        let rebase = |table: &mut dyn Table| {
            let files = table.params().iter().filter(|param| param.kind == Kind::File);
            for key in files.map(|param| param.name).collect::<Vec<_>>() {
                if let Some(Value::Text(path)) = table.get(key)
                    && let Some(path) = moved(path.as_ref()).filter(|_| !path.is_empty())
                {
                    table.set(key, Value::Text(path));
                }
            }
        };
        for entry in &mut self.effects {
            entry.path = moved(&entry.path).map_or(entry.path.clone(), Into::into);
        }
        self.post.iter_mut().for_each(|post| rebase(post.table_mut()));
        for object in &mut self.objects {
            rebase(&mut object.placement);
            for path in &mut object.character.clips {
                *path = moved(path).map_or(path.clone(), Into::into);
            }
            for look in object.looks_mut() {
                let names: Vec<_> = look.effects().iter().map(|effect| effect.name()).collect();
                names.into_iter().for_each(|name| look.add(name).map_or((), rebase));
            }
        }
    }
}

/// How a scene in `folder` names the file at `path`.
pub(crate) fn seen_from(folder: &Path, path: &Path) -> String {
    portable(&relative(&resolved(path), &resolved(folder)).to_string_lossy())
}

/// A path with forward slashes. Windows resolves to a prefix that means something else with those.
fn portable(path: &str) -> String {
    let path = path.replace('\\', "/");
    match path.strip_prefix("//?/") {
        Some(rest) => rest.strip_prefix("UNC/").map_or(rest.into(), |share| format!("//{share}")),
        None => path,
    }
}

/// An absolute path whose folders are real ones, so that `..` means what it says.
fn resolved(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let real = match path.parent().zip(path.file_name()) {
        Some((folder, name)) if !path.is_dir() => folder.canonicalize().map(|folder| folder.join(name)),
        _ => path.canonicalize(),
    };
    real.or_else(|_| std::path::absolute(&path)).unwrap_or(path)
}

fn relative(path: &Path, folder: &Path) -> PathBuf {
    match path.components().zip(folder.components()).take_while(|(a, b)| a == b).count() {
        0 => path.into(),
        shared => {
            let up = folder.components().skip(shared).map(|_| Component::ParentDir);
            up.chain(path.components().skip(shared)).collect()
        }
    }
}

#[test]
fn a_path_on_another_windows_drive_loses_its_verbatim_prefix() {
    assert_eq!(portable(r"\\?\D:\art\fox.glb"), "D:/art/fox.glb");
    assert_eq!(portable(r"\\?\UNC\studio\art\fox.glb"), "//studio/art/fox.glb");
    assert_eq!(portable(r"..\art\fox.glb"), "../art/fox.glb");
}
