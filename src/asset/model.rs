//! A model as plain data, whatever file it came from. [`Model::check`] holds one to what is said here.

use std::path::PathBuf;

use glam::{Affine2, DAffine3, DVec3, Vec2, Vec3, Vec4};

use super::Rig;
use super::limits::COORDINATE;

/// Meshes, their materials and where they stand.
#[derive(Debug, Default, Clone)]
pub struct Model {
    /// The geometry; parts share it.
    pub meshes: Vec<Mesh>,
    /// The materials; never empty.
    pub materials: Vec<Material>,
    /// The images that the materials use.
    pub images: Vec<Image>,
    /// What is drawn: one entry for each instance of each mesh.
    pub parts: Vec<Part>,
    /// What moves the parts.
    pub rig: Rig,
    /// The file's cameras, at rest.
    pub cameras: Vec<ModelCamera>,
    /// The file's lights.
    pub lamps: Vec<ModelLamp>,
    /// The model's own file, then every file that it names: also those that are missing, or never opened.
    pub files: Vec<PathBuf>,
    /// What the user should know about a file that opened all the same.
    pub notes: Vec<String>,
}

impl Model {
    /// A model with one resting part for each mesh. With no materials it gets a white one.
    pub fn from_meshes(meshes: Vec<Mesh>, mut materials: Vec<Material>) -> Self {
        if materials.is_empty() {
            materials.push(Material::default());
        }
        let parts = (0..meshes.len()).map(|mesh| Part { mesh, ..Part::default() }).collect();
        Self { meshes, materials, parts, ..Self::default() }
    }

    /// How many triangles are drawn, counting every instance.
    pub fn triangle_count(&self) -> u64 {
        self.parts.iter().map(|part| self.meshes[part.mesh].triangles().len() as u64).sum()
    }
}

/// A light from a model file. It sits at its node's origin, and shines along that node's -Z.
#[derive(Debug, Clone, PartialEq)]
pub struct ModelLamp {
    /// Index into [`Rig::nodes`].
    pub node: usize,
    /// In linear light.
    pub color: Vec3,
    /// In candela, or for a distant light in lux.
    pub intensity: f64,
    /// The distance at which it ends, if the file gives one.
    pub range: Option<f64>,
    /// For a spot, the angles from its axis at which it begins to fade and ends, in radians.
    pub cone: Option<[f64; 2]>,
    /// Whether it is as far off as the sun, so that only its direction counts.
    pub distant: bool,
}

/// A camera from a model file, in the model's space.
#[derive(Debug, Clone, PartialEq)]
pub struct ModelCamera {
    /// Its name in the file, or its node's, or nothing.
    pub name: String,
    /// Where it stands.
    pub position: DVec3,
    /// The way it looks; of unit length.
    pub forward: DVec3,
    /// The top of its picture; of unit length.
    pub up: DVec3,
    /// How it projects.
    pub lens: Lens,
    /// The distance at which it begins to see; 0 if the file gives none.
    pub near: f64,
    /// The distance at which it stops seeing.
    pub far: Option<f64>,
    /// Index into [`Rig::nodes`]; without one it never moves.
    pub node: Option<usize>,
}

impl ModelCamera {
    /// Puts it on a node, whose scale has no say in what it sees.
    pub(super) fn place(&mut self, model_from_node: DAffine3) {
        let axes = model_from_node.matrix3;
        self.position = model_from_node.translation;
        self.forward = -axes.z_axis.normalize_or(DVec3::Z);
        self.up = axes.y_axis.reject_from(self.forward).normalize_or(self.forward.any_orthonormal_vector());
    }
}

/// How a camera projects.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Lens {
    /// Far things are smaller.
    Perspective {
        /// The vertical field of view, in degrees.
        fov: f64,
    },
    /// Size does not depend on distance.
    Orthographic {
        /// The height of what is seen.
        height: f64,
    },
}

impl Lens {
    /// The same kind of lens with another field of view or height, brought into range.
    pub(super) fn sized(self, size: f64) -> Self {
        match self {
            Self::Perspective { .. } => Self::Perspective { fov: size.clamp(1e-4, 179.0) },
            Self::Orthographic { .. } => Self::Orthographic { height: size.abs().clamp(1e-12, COORDINATE) },
        }
    }
}

/// Vertices with one material. An attribute is either empty or has an entry for each position.
#[derive(Debug, Default, Clone)]
pub struct Mesh {
    /// Its name in the file, or nothing.
    pub name: String,
    /// Never empty.
    pub positions: Vec<Vec3>,
    /// Unit normals; empty for flat shading.
    pub normals: Vec<Vec3>,
    /// Two sets of texture coordinates, with V running down the image.
    pub uvs: [Vec<Vec2>; 2],
    /// Linear colours with straight alpha.
    pub colors: Vec<Vec4>,
    /// A list of whole points, lines or counter-clockwise triangles; never empty.
    pub indices: Vec<u32>,
    /// What the indices list.
    pub topology: Topology,
    /// Index into [`Model::materials`].
    pub material: usize,
    /// The same number of entries for each vertex, whose weights sum to 1; empty without a skin.
    pub influences: Vec<Influence>,
    /// Morph targets.
    pub targets: Vec<MorphTarget>,
    /// Borders where the surface goes on in another mesh.
    pub seams: Vec<Seam>,
}

/// An edge that a mesh shares with another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seam {
    /// Its two vertices.
    pub ends: [u32; 2],
    /// A vertex that no triangle uses: a copy of the far corner of the other mesh's face.
    /// `None` if the other mesh has the edge as its own.
    pub beyond: Option<u32>,
}

impl Mesh {
    /// Its triangles; none if it lists points or lines.
    pub fn triangles(&self) -> &[[u32; 3]] {
        if self.topology == Topology::Triangles { self.indices.as_chunks().0 } else { &[] }
    }

    /// Whether a skin or morph targets move its vertices.
    pub fn deforms(&self) -> bool {
        !self.influences.is_empty() || !self.targets.is_empty()
    }

    /// The joints that pull on one vertex.
    pub fn influences_of(&self, vertex: usize) -> &[Influence] {
        let each = self.influences.len() / self.positions.len();
        &self.influences[vertex * each..][..each]
    }
}

/// What a mesh's indices list.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topology {
    /// One index each.
    Points,
    /// Two indices each.
    Lines,
    /// Three indices each.
    #[default]
    Triangles,
}

impl Topology {
    /// How many indices make one.
    pub fn corners(self) -> usize {
        match self {
            Self::Points => 1,
            Self::Lines => 2,
            Self::Triangles => 3,
        }
    }
}

/// One joint's pull on one vertex.
#[derive(Debug, Default, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Influence {
    /// Index into the skin's joints.
    pub joint: u32,
    /// Its share.
    pub weight: f32,
}

/// Offsets that a weight blends onto a mesh.
#[derive(Debug, Default, Clone)]
pub struct MorphTarget {
    /// Its name in the file, or nothing.
    pub name: String,
    /// An offset for each vertex.
    pub positions: Vec<Vec3>,
    /// An offset for each normal, or empty.
    pub normals: Vec<Vec3>,
}

/// One instance of a mesh.
#[derive(Debug, Default, Clone)]
pub struct Part {
    /// Index into [`Model::meshes`].
    pub mesh: usize,
    /// Index into [`Rig::skins`], if the mesh is skinned.
    pub skin: Option<usize>,
    /// Index into [`Rig::nodes`]; without one the part never moves.
    pub node: Option<usize>,
    /// Its place on that node.
    pub node_from_mesh: DAffine3,
}

/// The part of a material that stylised shading uses.
#[derive(Debug, Clone, PartialEq)]
pub struct Material {
    /// Its name in the file, or nothing.
    pub name: String,
    /// Linear colour with straight alpha.
    pub base_color: Vec4,
    /// Multiplied with `base_color`.
    pub base_texture: Option<Texture>,
    /// Linear light that the surface gives off.
    pub emissive: Vec3,
    /// Multiplied with `emissive`.
    pub emissive_texture: Option<Texture>,
    /// What alpha means.
    pub alpha: Alpha,
    /// Whether back faces are drawn.
    pub double_sided: bool,
    /// Whether it ignores light.
    pub unlit: bool,
    /// Cel shading of its own, as a VRM avatar has.
    pub cel: Option<Cel>,
    /// The linear colour of an outline of its own, as a VRM avatar may have.
    pub outline_color: Option<[f32; 3]>,
    /// How wide that outline is.
    pub outline: Option<Outline>,
}

/// MToon's outline. Its colour is [`Material::outline_color`].
#[derive(Debug, Clone, PartialEq)]
pub struct Outline {
    /// Above 0: in metres, or with `on_screen` as a share of the picture's height.
    pub width: f32,
    /// Whether it keeps its width on the screen, whatever the distance.
    pub on_screen: bool,
    /// One of its channels, read as linear, is multiplied with `width`.
    pub texture: Option<Texture>,
    /// Which: 0 for red to 3 for alpha.
    pub channel: usize,
}

/// MToon's shading, as VRM 1.0 defines it: the base colour's share rises from 0 to 1 as the cosine of the
/// angle to the light, plus `shift`, goes from `sharpness - 1` to `1 - sharpness`.
#[derive(Debug, Clone, PartialEq)]
pub struct Cel {
    /// Linear colour that takes the base colour's place in shade.
    pub shade: Vec3,
    /// Multiplied with `shade`.
    pub shade_texture: Option<Texture>,
    /// Above 0, more of the surface is lit.
    pub shift: f32,
    /// Its red channel, read as linear and multiplied by `shift_scale`, is added to `shift`.
    pub shift_texture: Option<Texture>,
    /// See `shift_texture`.
    pub shift_scale: f32,
    /// From 0 for a smooth fall to 1 for a hard edge.
    pub sharpness: f32,
}

impl Material {
    /// Whether its alpha has any say.
    pub fn has_alpha(&self) -> bool {
        !matches!(self.alpha, Alpha::Opaque | Alpha::Mask(..=0.0))
    }

    /// Those of its base, emissive, shade, shift and outline textures that it has.
    pub fn textures(&self) -> impl Iterator<Item = &Texture> {
        let cel = self.cel.iter().flat_map(|cel| cel.shade_texture.iter().chain(&cel.shift_texture));
        let outline = self.outline.iter().flat_map(|outline| &outline.texture);
        self.base_texture.iter().chain(&self.emissive_texture).chain(cel).chain(outline)
    }

    pub(super) fn textures_mut(&mut self) -> impl Iterator<Item = &mut Texture> {
        let cel =
            self.cel.iter_mut().flat_map(|cel| cel.shade_texture.iter_mut().chain(&mut cel.shift_texture));
        let outline = self.outline.iter_mut().flat_map(|outline| &mut outline.texture);
        self.base_texture.iter_mut().chain(&mut self.emissive_texture).chain(cel).chain(outline)
    }
}

impl Default for Material {
    fn default() -> Self {
        Self {
            name: String::new(),
            base_color: Vec4::ONE,
            base_texture: None,
            emissive: Vec3::ZERO,
            emissive_texture: None,
            alpha: Alpha::Opaque,
            double_sided: false,
            unlit: false,
            cel: None,
            outline_color: None,
            outline: None,
        }
    }
}

/// What a material's alpha means.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Alpha {
    /// Nothing.
    Opaque,
    /// The surface is cut out where alpha is below this.
    Mask(f32),
    /// Opacity.
    Blend,
}

/// An image and how it lies on a mesh.
#[derive(Debug, Clone, PartialEq)]
pub struct Texture {
    /// Index into [`Model::images`].
    pub image: usize,
    /// Which of [`Mesh::uvs`]: 0 or 1. An empty set reads as zeros.
    pub uv_set: usize,
    /// Applied to the coordinates first.
    pub transform: Affine2,
    /// How it is filtered and repeated.
    pub sampler: Sampler,
}

/// How an image is filtered and repeated. The default is trilinear and repeating.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sampler {
    /// Blocky when enlarged.
    pub nearest_mag: bool,
    /// Unfiltered when reduced.
    pub nearest_min: bool,
    /// Only the full-size image is used.
    pub no_mipmaps: bool,
    /// Along U and V.
    pub wrap: [Wrap; 2],
}

/// What lies beyond an image's edge.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wrap {
    /// The image again.
    #[default]
    Repeat,
    /// The image, mirrored.
    Mirror,
    /// The edge's colour.
    Clamp,
}

/// Pixels in rows from the top: sRGB red, green and blue, then straight alpha.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Image {
    /// Pixels in a row.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// Four bytes a pixel.
    pub rgba: Vec<u8>,
}
