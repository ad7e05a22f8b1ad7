//! Models on the GPU. Each is uploaded once, however many objects show it.

pub mod envelope;
pub mod geometry;
pub mod lod;
pub mod materials;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use ash::vk;
use glam::{Vec3, Vec4};

use crate::Result;
use crate::asset::{self, Bounds, Model, Topology};
use crate::gpu::{Arena, Descriptor, Gpu, Image, Memory, Sampler, Span, Uploader};
use crate::render::blocks::BIND_MATERIAL;
use crate::render::resources::models::materials::{Treatment, textures};

/// The length of [`Models::zeros`] and [`Models::ones`], which stand in, once an instance, for what a mesh lacks.
pub const INSTANCES_IN_DRAW: u64 = 1024;

/// An attribute that the mesh lacks is an empty span.
pub struct GpuMesh {
    pub bounds: Bounds,
    pub convex: bool,
    /// Both are measured when a shadow first needs them.
    pub is_closed: OnceLock<bool>,
    pub envelope: OnceLock<envelope::Envelope>,
    pub positions: Span,
    pub normals: Span,
    pub uvs: [Span; 2],
    pub colors: Span,
    pub indices: Span,
    /// The mesh's own triangles, and then its levels of detail if it `is_simplified`.
    pub levels: Vec<GpuLevel>,
    is_simplified: bool,
    pub influences: Span,
    /// Positions and normals.
    pub targets: Vec<[Span; 2]>,
    /// Baked when an outline first needs them.
    pub edges: Option<Span>,
    /// Baked when line art first needs it.
    pub adjacency: Option<GpuAdjacency>,
    /// Baked when intersections are first looked for.
    pub leaves: Option<Span>,
    /// For a mesh without normals, made when an effect first moves it.
    pub smooth_normals: Option<Span>,
}

/// An [`asset::Adjacency`].
#[derive(Clone, Copy)]
pub struct GpuAdjacency {
    pub triangles: Span,
    pub corners: Span,
    pub hard_sides: Span,
    pub sector_starts: Span,
    pub sector_corners: Span,
    pub planes: Span,
    pub features: Span,
    pub points: Span,
    pub widths: Span,
    pub cuts: asset::Cuts,
    pub extras: asset::Extras,
}

/// A [`lod::Level`].
pub struct GpuLevel {
    pub indices: Span,
    pub error: f32,
    longest_side: OnceLock<f32>,
}

impl GpuLevel {
    /// That of its triangles. The mesh's own are measured only if a shadow asks.
    pub fn longest_side(&self, mesh: &asset::Mesh) -> f32 {
        *self.longest_side.get_or_init(|| lod::longest_side(mesh, &mesh.indices))
    }
}

pub struct GpuModel {
    pub source: Arc<Model>,
    pub meshes: Vec<GpuMesh>,
    materials: Vec<Span>,
    images: HashMap<(usize, Treatment), Image>,
    faceted: OnceLock<bool>,
    arena: Arena,
}

pub struct Models {
    gpu: Gpu,
    loaded: BTreeMap<usize, GpuModel>,
    samplers: HashMap<asset::Sampler, Sampler>,
    anisotropy: bool,
    white: Image,
    /// For images that are fetched and not filtered.
    pub exact: Sampler,
    /// Stand-ins for attributes that a mesh lacks.
    pub zeros: Span,
    pub ones: Span,
    _arena: Arena,
}

/// Tells models apart for as long as they live.
pub fn identity(model: &Arc<Model>) -> usize {
    Arc::as_ptr(model) as usize
}

impl GpuModel {
    pub fn is_faceted(&self) -> bool {
        *self.faceted.get_or_init(|| geometry::is_faceted(&self.source))
    }
}

impl Models {
    pub fn new(gpu: &Gpu, uploader: &mut Uploader, anisotropy: bool) -> Result<Self> {
        let mut arena = Arena::new(gpu, "meshes", "default attributes", Memory::Device);
        Ok(Self {
            gpu: gpu.clone(),
            loaded: BTreeMap::new(),
            samplers: HashMap::new(),
            anisotropy,
            white: uploader.texture("white", [1, 1], vk::Format::R8G8B8A8_SRGB, &[255; 4])?,
            exact: Sampler::new(gpu, "exact", Default::default())?,
            zeros: uploader.buffer(&mut arena, &[Vec4::ZERO; INSTANCES_IN_DRAW as usize])?,
            ones: uploader.buffer(&mut arena, &[Vec4::ONE; INSTANCES_IN_DRAW as usize])?,
            _arena: arena,
        })
    }

    pub fn get(&self, model: &Arc<Model>) -> &GpuModel {
        &self.loaded[&identity(model)]
    }

    /// Uploads `model` if it is new. `name` labels its buffers.
    pub fn load(&mut self, uploader: &mut Uploader, name: &str, model: &Arc<Model>) -> Result<()> {
        if !self.loaded.contains_key(&identity(model)) {
            let uploaded = self.upload(uploader, name, model)?;
            self.loaded.insert(identity(model), uploaded);
        }
        Ok(())
    }

    /// Gives a mesh of a loaded model its baked edges.
    pub fn load_edges(&mut self, uploader: &mut Uploader, model: &Arc<Model>, mesh: usize) -> Result<()> {
        let (GpuModel { meshes, arena, .. }, source) = (self.get_mut(model), &model.meshes[mesh]);
        if meshes[mesh].edges.is_none() && source.topology == Topology::Triangles {
            meshes[mesh].edges = Some(uploader.buffer(arena, &asset::bake_all_edges(source))?);
        }
        Ok(())
    }

    /// Gives it what line art needs. Extras that it has already stay.
    pub fn load_adjacency(
        &mut self,
        uploader: &mut Uploader,
        model: &Arc<Model>,
        mesh: usize,
        extras: asset::Extras,
    ) -> Result<()> {
        let (GpuModel { meshes, arena, .. }, source) = (self.get_mut(model), &model.meshes[mesh]);
        let baked = meshes[mesh].adjacency.map(|it| it.extras);
        let extras = extras.and(baked.unwrap_or_default());
        if baked != Some(extras) && source.topology != Topology::Points {
            let adjacency = asset::Adjacency::new(model, mesh, extras);
            meshes[mesh].adjacency = Some(GpuAdjacency {
                triangles: uploader.buffer(arena, &adjacency.triangles)?,
                corners: uploader.buffer(arena, &adjacency.corners)?,
                hard_sides: uploader.buffer(arena, &adjacency.hard_sides)?,
                sector_starts: uploader.buffer(arena, &adjacency.sector_starts)?,
                sector_corners: uploader.buffer(arena, &adjacency.sector_corners)?,
                planes: uploader.buffer(arena, &adjacency.planes)?,
                features: uploader.buffer(arena, &adjacency.features)?,
                points: uploader.buffer(arena, &adjacency.points)?,
                widths: uploader.buffer(arena, &adjacency.widths)?,
                cuts: adjacency.cuts,
                extras,
            });
        }
        Ok(())
    }

    /// Gives it what the search for intersections needs.
    pub fn load_leaves(&mut self, uploader: &mut Uploader, model: &Arc<Model>, mesh: usize) -> Result<()> {
        let (GpuModel { meshes, arena, .. }, source) = (self.get_mut(model), &model.meshes[mesh]);
        if meshes[mesh].leaves.is_none() && source.topology == Topology::Triangles {
            meshes[mesh].leaves = Some(uploader.buffer(arena, &asset::leaves(source))?);
        }
        Ok(())
    }

    /// Gives it levels of detail.
    pub fn load_levels(&mut self, uploader: &mut Uploader, model: &Arc<Model>, mesh: usize) -> Result<()> {
        let (GpuModel { meshes, arena, .. }, source) = (self.get_mut(model), &model.meshes[mesh]);
        if !meshes[mesh].is_simplified {
            let upload = |lod::Level { indices, error }| {
                let longest_side = lod::longest_side(source, &indices).into();
                Ok(GpuLevel { indices: uploader.buffer(arena, &indices)?, error, longest_side })
            };
            let levels: Vec<_> = lod::simplify(source).into_iter().map(upload).collect::<Result<_>>()?;
            meshes[mesh].levels.extend(levels);
            meshes[mesh].is_simplified = true;
        }
        Ok(())
    }

    /// Gives it smooth normals, if it has none of its own.
    pub fn load_normals(&mut self, uploader: &mut Uploader, model: &Arc<Model>, mesh: usize) -> Result<()> {
        let (GpuModel { meshes, arena, .. }, source) = (self.get_mut(model), &model.meshes[mesh]);
        if meshes[mesh].smooth_normals.is_none() && source.normals.is_empty() {
            meshes[mesh].smooth_normals = Some(uploader.buffer(arena, &geometry::smooth_normals(source))?);
        }
        Ok(())
    }

    fn get_mut(&mut self, model: &Arc<Model>) -> &mut GpuModel {
        self.loaded.get_mut(&identity(model)).expect("the model was loaded first")
    }

    pub fn keep_only(&mut self, wanted: impl Fn(usize) -> bool) {
        self.loaded.retain(|identity, _| wanted(*identity));
    }

    fn upload(&mut self, uploader: &mut Uploader, name: &str, model: &Arc<Model>) -> Result<GpuModel> {
        let mut arena = Arena::new(&self.gpu, "meshes", name, Memory::Device);
        let (mut meshes, mut materials, mut images) = (Vec::new(), Vec::new(), HashMap::new());
        for mesh in &model.meshes {
            let mut put = |bytes: &[u8]| uploader.buffer(&mut arena, bytes);
            use bytemuck::cast_slice as bytes;
            let indices = put(bytes(&mesh.indices))?;
            let targets =
                mesh.targets.iter().map(|it| Ok([put(bytes(&it.positions))?, put(bytes(&it.normals))?]));
            let corners = [Vec3::min, Vec3::max].map(|most| mesh.positions.iter().copied().reduce(most));
            meshes.push(GpuMesh {
                bounds: Bounds::around(corners.into_iter().flatten().map(Vec3::as_dvec3)),
                targets: targets.collect::<Result<_>>()?,
                positions: put(bytes(&mesh.positions))?,
                normals: put(bytes(&mesh.normals))?,
                uvs: [put(bytes(&mesh.uvs[0]))?, put(bytes(&mesh.uvs[1]))?],
                colors: put(bytes(&mesh.colors))?,
                indices,
                levels: vec![GpuLevel { indices, error: 0.0, longest_side: OnceLock::new() }],
                is_simplified: false,
                influences: put(bytes(&mesh.influences))?,
                convex: geometry::is_convex(mesh),
                is_closed: OnceLock::new(),
                envelope: OnceLock::new(),
                edges: None,
                adjacency: None,
                leaves: None,
                smooth_normals: None,
            });
        }
        for material in &model.materials {
            materials.push(uploader.buffer(&mut arena, &[materials::block(model, material, material)])?);
            for (_, texture, treatment) in textures(material) {
                let Some(texture) = texture else { continue };
                if !self.samplers.contains_key(&texture.sampler) {
                    self.samplers.insert(
                        texture.sampler,
                        materials::sampler(&self.gpu, texture.sampler, self.anisotropy)?,
                    );
                }
                let key = (texture.image, treatment);
                if images.contains_key(&key) {
                    continue;
                }
                let image = &model.images[texture.image];
                let (format, texels) = treatment.apply(&image.rgba);
                let (name, size) =
                    (format!("image {} of {name}", texture.image), [image.width, image.height]);
                images.insert(key, uploader.texture(&name, size, format, &texels)?);
            }
        }
        Ok(GpuModel { source: model.clone(), meshes, materials, images, faceted: OnceLock::new(), arena })
    }

    /// A material's block and textures, each with its binding.
    pub fn material<'a>(
        &'a self,
        model: &'a GpuModel,
        index: usize,
    ) -> impl Iterator<Item = (u32, Descriptor<'a>)> {
        let images = textures(&model.source.materials[index]).map(|(binding, texture, treatment)| {
            let descriptor = texture.map_or(self.no_texture(), |texture| {
                Descriptor::Sampled(
                    &model.images[&(texture.image, treatment)],
                    &self.samplers[&texture.sampler],
                )
            });
            (binding, descriptor)
        });
        [(BIND_MATERIAL, Descriptor::Uniform(model.materials[index]))].into_iter().chain(images)
    }

    /// One white texel.
    pub fn no_texture(&self) -> Descriptor<'_> {
        Descriptor::Sampled(&self.white, &self.exact)
    }
}
