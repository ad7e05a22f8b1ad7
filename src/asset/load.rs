//! Opening a model file of any format.

use std::path::Path;

use glam::{DAffine3, DMat3, DVec3, Vec3};

use super::files::Input;
use super::finder::Finder;
use super::{Bounds, LoadOptions, Model, bake, borrow, fbx, gltf, polygons};
use crate::Result;

impl Model {
    /// Reads a glTF, GLB, VRM, FBX, OBJ, STL or PLY file. An error names the file and the cause.
    pub fn load(path: &Path, options: &LoadOptions) -> Result<Self> {
        read(path, options).map_err(|error| error.in_file(path))
    }

    /// Adds the clips of an FBX, glTF or VRM animation file, matched to its joints by name or by VRM's humanoid.
    /// A file's only clip takes the file's stem as its name. It is an error if nothing matches.
    pub fn add_clips(&mut self, path: &Path, options: &LoadOptions) -> Result<()> {
        let finder = Finder::new(path, options);
        let mut add = || {
            let file = match extension(path).as_str() {
                "gltf" | "glb" | "vrm" | "vrma" => gltf::read_clips(&Input::open(path)?, &finder)?,
                "fbx" => fbx::read_clips(&Input::open(path)?, &finder)?,
                _ => refuse!("not a format that holds clips; use .fbx, .glb, .gltf or .vrma"),
            };
            borrow::add(self, file, &finder)
        };
        add().map_err(|error| error.in_file(path))?;
        finder.finish(self);
        Ok(())
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn read(path: &Path, options: &LoadOptions) -> Result<Model> {
    let extension = extension(path);
    let finder = Finder::new(path, options);
    let mut model = match extension.as_str() {
        "gltf" | "glb" | "vrm" => gltf::read(&Input::open(path)?, &finder, options.scene.as_ref())?,
        "fbx" => fbx::read(&Input::open(path)?, &finder)?,
        "vrma" => refuse!("a VRM animation has nothing to draw; name it in the `clips` of an avatar"),
        "obj" => polygons::obj::read(&Input::open(path)?, &finder, &options.apart)?,
        "stl" => polygons::stl::read(&Input::open(path)?, &finder)?,
        "ply" => polygons::ply::read(&Input::open(path)?, &finder)?,
        "blend" | "usd" | "usda" | "usdc" | "usdz" | "dae" | "3ds" | "max" | "ma" | "mb" | "c4d" => {
            refuse!(
                ".{extension} files cannot be read; export glTF 2.0 (in Blender: File > Export > glTF 2.0)"
            )
        }
        _ => refuse!("not a model format that tensen reads; use .glb, .gltf, .vrm, .fbx, .obj, .stl or .ply"),
    };
    if model.parts.is_empty() && !model.rig.animations.is_empty() {
        refuse!("there is nothing to draw in it; to play it, name it in the `clips` of a model");
    }
    if model.parts.is_empty() {
        refuse!("there is nothing to draw in it");
    }
    finder.finish(&mut model);
    bake::drop_unused(&mut model);
    recentre(&mut model);
    if options.z_up {
        let y_from_z = DMat3::from_cols(DVec3::X, DVec3::NEG_Z, DVec3::Y);
        model.rig.model_from_file = DAffine3::from_mat3(y_from_z) * model.rig.model_from_file;
    }
    if !model.cameras.is_empty() {
        let placed = model.rig.at_rest();
        for camera in &mut model.cameras {
            camera.place(camera.node.map_or(model.rig.model_from_file, |node| placed[node]));
        }
    }
    Ok(model)
}

/// Moves meshes that lie far from their own origin onto it, and their parts the other way in double
/// precision, so that the GPU never subtracts large numbers.
fn recentre(model: &mut Model) {
    let shifts = model.meshes.iter_mut().map(|mesh| {
        let bounds = Bounds::around(mesh.positions.iter().map(|position| position.as_dvec3()));
        let far = |center: f64| if center.abs() > 256.0 * bounds.radius() { center } else { 0.0 };
        let shift = if mesh.influences.is_empty() { bounds.center().map(far).as_vec3() } else { Vec3::ZERO };
        if shift != Vec3::ZERO {
            mesh.positions.iter_mut().for_each(|position| *position -= shift);
        }
        DAffine3::from_translation(shift.as_dvec3())
    });
    let shifts: Vec<_> = shifts.collect();
    model.parts.iter_mut().for_each(|part| part.node_from_mesh *= shifts[part.mesh]);
}
