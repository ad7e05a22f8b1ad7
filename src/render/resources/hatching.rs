//! What hatching needs of models, on the GPU: their baked fields, and their textures as tones.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use crate::Result;
use crate::asset::{HatchField, Image, Model, Topology};
use crate::gpu::{Arena, Gpu, Memory, Span, Uploader};
use crate::render::resources::looks::Looks;
use crate::render::resources::models::identity;
use crate::style::Color;

/// Strokes show no finer detail of a texture than this many texels a side.
const MOST_TEXELS: u32 = 1024;

/// A [`HatchField`].
#[derive(Clone, Copy)]
pub struct GpuField {
    pub points: Span,
    pub corners: Span,
}

/// A square texture of luminance and alpha, 16 bits each, followed by its mipmaps.
#[derive(Clone, Copy)]
pub struct Tones {
    pub texels: Span,
    pub side: u32,
}

/// Some things of one model, by their indices.
struct Shelf<T> {
    items: HashMap<usize, T>,
    arena: Arena,
    /// It keeps the model's identity its own.
    _model: Arc<Model>,
}

#[derive(Default)]
pub struct HatchFields {
    /// By model and angle.
    fields: HashMap<(usize, i32), Shelf<GpuField>>,
    tones: HashMap<usize, Shelf<Tones>>,
}

impl<T> Shelf<T> {
    fn new(gpu: &Gpu, model: &Arc<Model>) -> Self {
        Self {
            items: HashMap::new(),
            arena: Arena::new(gpu, "meshes", "hatching", Memory::Device),
            _model: model.clone(),
        }
    }
}

impl HatchFields {
    pub fn field(&self, model: &Arc<Model>, mesh: usize, angle: i32) -> GpuField {
        self.fields[&(identity(model), angle)].items[&mesh]
    }

    /// None if no hatching reads the image.
    pub fn tones(&self, model: &Arc<Model>, image: usize) -> Option<Tones> {
        self.tones.get(&identity(model))?.items.get(&image).copied()
    }

    /// Bakes what these looks lack, and then frees what they do not need.
    pub fn load(&mut self, gpu: &Gpu, uploader: &mut Uploader, looks: &Looks) -> Result<()> {
        let (mut fields, mut tones) = (BTreeMap::new(), BTreeSet::new());
        let is_used = looks.batches.iter().any(|batch| batch.hatched);
        for instance in looks.instances.iter().flatten().filter(|it| is_used && it.shown) {
            let batch = &looks.batches[instance.batch];
            let ((mesh, material), model) = (batch.source(), &batch.model);
            let hatch = instance.hatch.and_then(|thing| looks.world.look(thing).hatch.as_ref());
            if let Some(hatch) = hatch.filter(|_| mesh.topology == Topology::Triangles) {
                let key = (identity(model), hatch.baked_angle());
                fields.entry(key).or_insert((model, BTreeSet::new())).1.insert(batch.mesh);
            }
            let is_read = hatch.is_some_and(|it| it.base > 0.0)
                || (batch.hatched || batch.inked) && material.has_alpha();
            if let Some(texture) = material.base_texture.as_ref().filter(|_| is_read) {
                tones.insert(identity(model));
                let shelf = self.tones.entry(identity(model)).or_insert_with(|| Shelf::new(gpu, model));
                if !shelf.items.contains_key(&texture.image) {
                    let (side, texels) = mipmapped_tones(&model.images[texture.image]);
                    shelf.items.insert(
                        texture.image,
                        Tones { texels: uploader.buffer(&mut shelf.arena, &texels)?, side },
                    );
                }
            }
        }
        for (key, (model, meshes)) in &fields {
            let shelf = self.fields.entry(*key).or_insert_with(|| Shelf::new(gpu, model));
            let lacking: Vec<_> =
                meshes.iter().copied().filter(|mesh| !shelf.items.contains_key(mesh)).collect();
            for (mesh, field) in HatchField::bake_all(model, &lacking, key.1.into()) {
                let points = uploader.buffer(&mut shelf.arena, &field.points)?;
                shelf.items.insert(
                    mesh,
                    GpuField { points, corners: uploader.buffer(&mut shelf.arena, &field.corners)? },
                );
            }
        }
        self.fields.retain(|key, _| fields.contains_key(key));
        self.tones.retain(|key, _| tones.contains(key));
        Ok(())
    }
}

/// The side of [`Tones`], and its texels.
fn mipmapped_tones(image: &Image) -> (u32, Vec<[u16; 2]>) {
    let side = image.width.max(image.height).next_power_of_two().min(MOST_TEXELS);
    let linear: [f32; 256] = std::array::from_fn(|byte| Color([byte as u8; 3]).linear()[0]);
    let span = |texel: u32, whole: u32| {
        let [from, to] = [texel, texel + 1].map(|it| it * whole / side);
        from..to.max(from + 1)
    };
    // A clear texel's colour has next to no say.
    let mean = |tones: &mut dyn Iterator<Item = [f32; 2]>| {
        let add = |[sum, weight, count]: [f32; 3], [tone, alpha]: [f32; 2]| {
            [sum + tone * (alpha + 1e-3), weight + alpha, count + 1.0]
        };
        let [sum, weight, count] = tones.fold([0.0; 3], add);
        [sum / (weight + 1e-3 * count), weight / count]
    };
    let tone = |x: u32, y: u32| {
        let [red, green, blue, alpha] = image.rgba.as_chunks().0[(y * image.width + x) as usize];
        let [red, green, blue] = [red, green, blue].map(|byte| linear[usize::from(byte)]);
        [0.2126 * red + 0.7152 * green + 0.0722 * blue, f32::from(alpha) / 255.0]
    };
    let texel = |at: u32| {
        mean(
            &mut span(at / side, image.height)
                .flat_map(|y| span(at % side, image.width).map(move |x| tone(x, y))),
        )
    };
    let (mut texels, mut finer): (Vec<_>, _) = ((0..side * side).map(texel).collect(), side as usize);
    while finer > 1 {
        let (first, coarser) = (texels.len() - finer * finer, finer / 2);
        for at in (0..coarser * coarser).map(|at| first + at / coarser * 2 * finer + at % coarser * 2) {
            texels.push(mean(&mut [at, at + 1, at + finer, at + finer + 1].map(|at| texels[at]).into_iter()));
        }
        finer = coarser;
    }
    (side, texels.into_iter().map(|texel| texel.map(|it| (it * 65535.0).round() as u16)).collect())
}
