//! A world as a Godot 4 project, which draws it with the add-on in `ports/godot`.
//!
//! All of it is in Godot's own text formats, so nothing has to be imported before it plays.

mod baked_tracks;
mod character;
mod clips;
mod effects;
mod folder;
mod hatch;
mod lamps;
mod main_scene;
mod material;
mod mesh;
mod model;
mod notes;
mod own_effects;
mod sequence;
mod text;
mod texture;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use self::main_scene::MainScene;
use self::text::quoted;
use crate::Result;
use crate::codegen::godot;
use crate::scene::World;

/// It inherits the exported scene and never changes, so the user's edits go there and outlast each export.
const MAIN: &str = "[gd_scene format=3]\n\n\
    [ext_resource type=\"PackedScene\" path=\"res://tensen.tscn\" id=\"tensen\"]\n\n\
    [node name=\"Main\" instance=ExtResource(\"tensen\")]\n";

/// The files of a Godot project whose main scene plays a world from time 0.
///
/// ```
/// use tensen::export::GodotProject;
/// use tensen::scene::{Object, Scene, World};
///
/// let world = World::load(Scene::of([Object::shape("cube")]))?;
/// let folder = tempfile::tempdir().unwrap();
/// GodotProject::new(&world, "Cube", [1280, 720])?.write(folder.path())?;
/// assert!(folder.path().join("project.godot").exists());
/// # Ok::<(), tensen::Error>(())
/// ```
#[derive(Debug)]
pub struct GodotProject {
    /// What it could not carry, in words for the user.
    pub notes: Vec<String>,
    files: BTreeMap<String, String>,
}

impl GodotProject {
    /// For a window of `size` with this title. It needs no GPU, and may run on any thread.
    pub fn new(world: &World, title: &str, size: [u32; 2]) -> Result<Self> {
        let main = MainScene::new(world, f64::from(size[0]) / f64::from(size[1]))?;
        let mut files: BTreeMap<_, _> = godot::add_on().into_iter().collect();
        let (baked, mut notes) = baked_tracks::of(&main);
        notes.extend(notes::of(world, &main.effects));
        files.insert(folder::SETTINGS.into(), settings(world, title, size));
        files.insert("tensen.tscn".into(), main.text(baked));
        files.insert("main.tscn".into(), MAIN.into());
        for model in &main.models {
            files.insert(model.path.clone(), model.scene()?);
        }
        files.extend(main.effects.files(world)?);
        Ok(Self { notes, files })
    }

    /// Every file that [`GodotProject::write`] may write.
    pub fn paths(&self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        self.files.keys().map(String::as_str).chain([folder::LEDGER]).map(|name| folder.join(name))
    }

    /// Writes it into `folder`, which is made if need be. If that would replace a file that no export wrote,
    /// or one that was changed since, it fails and writes nothing. `main.tscn` and `project.godot` are the user's to
    /// change, and then stay as they are.
    pub fn write(&self, folder: &Path) -> Result<()> {
        folder::write(folder, &self.files)
    }
}

/// With its fix for jitter, Godot would stretch and shorten frames even at a fixed rate.
fn settings(world: &World, title: &str, [width, height]: [u32; 2]) -> String {
    let (title, settings) = (quoted(title), &world.scene.settings);
    let transparent = world.scene.is_transparent();
    format!(
        "config_version=5\n\n\
         [application]\n\nconfig/name={title}\nrun/main_scene=\"res://main.tscn\"\n\
         config/features=PackedStringArray(\"4.6\", \"Forward Plus\")\n\n\
         [display]\n\nwindow/size/viewport_width={width}\nwindow/size/viewport_height={height}\n\n\
         [physics]\n\ncommon/physics_jitter_fix=0.0\n\n\
         [rendering]\n\nanti_aliasing/quality/msaa_3d=2\nviewport/transparent_background={transparent}\n\n\
         [tensen]\n\nreference_height={:?}\n",
        settings.reference_height
    )
}
