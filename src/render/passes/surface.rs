//! Draws meshes. Each surface effect has an opaque pass and a translucent one, both made here.

use ash::vk::{self, Format};

use super::{Effects, coin, leaves, pipe, shaft};
use crate::Result;
use crate::asset::{Alpha, Topology};
use crate::gpu::{Attachment, Blend, Descriptor, GraphicsState, Image, Load, Span, VertexStream};
use crate::render::Show;
use crate::render::blocks::*;
use crate::render::materials;
use crate::render::pass::Recorder;
use crate::render::shaders::{BLENDED, COVERAGE, CUT, POST_DEPTH, SHADOWED};
use crate::render::stage::{Draw, Stage};
use crate::style::Surface;

/// How a surface effect is drawn.
#[derive(Debug, PartialEq)]
pub struct SurfaceEffect {
    /// Its key, and the name of its opaque pass.
    pub name: &'static str,
    /// The name of its translucent pass.
    pub blend_name: &'static str,
    pub fragment: &'static str,
    /// All of it is see-through, whatever the material.
    pub translucent: bool,
    /// Its shader may cut holes, whatever the material.
    pub cuts_out: bool,
    /// Its shader calls `this_box()`.
    pub reads_object: bool,
}

pub const TOON: SurfaceEffect = SurfaceEffect {
    name: "toon",
    blend_name: "toon.blend",
    fragment: "toon.frag",
    translucent: false,
    cuts_out: false,
    reads_object: false,
};
const UNLIT: SurfaceEffect =
    SurfaceEffect { name: "unlit", blend_name: "unlit.blend", fragment: "unlit.frag", ..TOON };

/// In drawing order. Floors are mostly `toon`, and what is drawn before them saves shading them.
const EFFECTS: &[SurfaceEffect] = &[UNLIT, coin::COIN, leaves::LEAVES, shaft::SHAFT, TOON, pipe::PIPE];

/// None for `hidden`.
pub fn effect(surface: &Surface) -> Option<&'static SurfaceEffect> {
    EFFECTS.iter().find(|effect| effect.name == surface.table().name())
}

/// What a draw is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Opaque,
    Translucent,
    /// Depth from the light.
    Shadow,
    /// The stencil alone.
    Mark,
}

pub fn keep(image: &Image) -> Attachment<'_> {
    Attachment { image, load: Load::Keep, stencil: None }
}

/// The depth-stencil attachment, as the last pass left it.
pub fn depth_stencil(image: &Image) -> Attachment<'_> {
    Attachment { stencil: Some(Load::Keep), ..keep(image) }
}

pub fn opaque(recorder: &mut Recorder, stage: &Stage, effects: &Effects) -> Result<()> {
    let targets = recorder.targets;
    for effect in EFFECTS.iter().filter(|effect| !effect.translucent || is_debugging(stage)) {
        let attachments = [keep(&targets.color), depth_stencil(&targets.depth_stencil)];
        let draws = stage.draws.iter().filter(|draw| draw.batch.effect == Some(effect));
        let purpose = (Purpose::Opaque, stage.frame_rect());
        pass(recorder, (stage, effects), effect.name, &attachments, draws.collect(), purpose)?;
    }
    Ok(())
}

/// Lists the see-through fragments of a band of rows. They are sorted later, so the order of the draws does not matter.
pub fn translucent(recorder: &mut Recorder, stage: &Stage, effects: &Effects, band: Rect) -> Result<()> {
    let (targets, has_layers) = (recorder.targets, recorder.layers.is_some() && !is_debugging(stage));
    for effect in EFFECTS.iter().filter(|_| has_layers) {
        let attachments = [depth_stencil(&targets.depth_stencil)];
        let own = |draw: &&Draw| draw.batch.effect == Some(effect) && draw.batch.is_translucent();
        let draws = stage.draws.iter().filter(own).collect();
        pass(
            recorder,
            (stage, effects),
            effect.blend_name,
            &attachments,
            draws,
            (Purpose::Translucent, band),
        )?;
    }
    Ok(())
}

fn is_debugging(stage: &Stage) -> bool {
    matches!(stage.show, Show::Normals | Show::Wireframe)
}

fn pass(
    recorder: &mut Recorder,
    (stage, effects): (&Stage, &Effects),
    name: &'static str,
    attachments: &[Attachment],
    draws: Vec<&Draw>,
    (purpose, area): (Purpose, Rect),
) -> Result<()> {
    if draws.is_empty() {
        return Ok(());
    }
    let shadow = recorder.targets.shadow.as_ref();
    recorder.render_pass(name, attachments, shadow.as_slice(), |recorder| {
        if let Some((map, sampler)) = shadow.zip(effects.shadow_sampler.as_ref()) {
            recorder.bind(BIND_SHADOW, Descriptor::Sampled(map, sampler));
            recorder.uniform(BIND_CASCADES, &stage.cascades.blocks())?;
        }
        recorder.scissor(area);
        draws.iter().try_for_each(|each| {
            let facts = match &stage.plan.world.scene.objects[each.batch.object].look.surface {
                Surface::Coin(style) => effects.environments.bind(recorder, stage, style),
                Surface::Pipe(style) => pipe::facts(style),
                Surface::Shaft(_) => effects.faceted.facts(&each.batch.model),
                _ => 0,
            };
            recorder.tell(facts);
            draw(recorder, stage, each, purpose)
        })
    })
}

const fn stream(attributes: &'static [(Format, u32)]) -> VertexStream {
    VertexStream { per_instance: false, attributes }
}

const VEC4: Format = Format::R32G32B32A32_SFLOAT;
const STREAMS: &[VertexStream] = &[
    stream(&[(Format::R32G32B32_SFLOAT, 0)]),
    stream(&[(Format::R32G32B32_SFLOAT, 0)]),
    stream(&[(Format::R32G32_SFLOAT, 0)]),
    stream(&[(Format::R32G32_SFLOAT, 0)]),
    stream(&[(VEC4, 0)]),
    stream(&[(Format::R32G32B32_SFLOAT, 0)]),
    VertexStream {
        per_instance: true,
        attributes: &[
            (VEC4, std::mem::offset_of!(Instance, row0) as u32),
            (VEC4, std::mem::offset_of!(Instance, row1) as u32),
            (VEC4, std::mem::offset_of!(Instance, row2) as u32),
            (Format::R32G32B32_SFLOAT, std::mem::offset_of!(Instance, tint) as u32),
            (Format::R32_UINT, std::mem::offset_of!(Instance, object) as u32),
        ],
    },
];

/// Records one instanced draw in the current render pass.
pub fn draw(recorder: &mut Recorder, stage: &Stage, draw: &Draw, purpose: Purpose) -> Result<()> {
    let (batch, models) = (draw.batch, stage.models);
    let (source, material) = (batch.source().0, stage.material(batch));
    // A hidden object still has its material's cut-outs.
    let effect = batch.effect.unwrap_or(&UNLIT);
    let look = &stage.plan.world.scene.objects[batch.object].look;
    let cuts_out = effect.cuts_out && leaves::has_gaps(look);
    let colored = matches!(purpose, Purpose::Opaque | Purpose::Translucent);
    let debugging = colored && is_debugging(stage);
    let keep = match (purpose, material.alpha) {
        (Purpose::Translucent, _) if !effect.translucent => KEEP_TRANSLUCENT,
        (Purpose::Opaque | Purpose::Shadow, Alpha::Blend) if !debugging => KEEP_SOLID,
        (_, Alpha::Opaque | Alpha::Mask(..=0.0)) => KEEP_ALL,
        (Purpose::Translucent, Alpha::Blend) => KEEP_TRANSLUCENT,
        _ => KEEP_UNCUT,
    };
    recorder.marked |= batch.stencil != STENCIL_NONE && matches!(purpose, Purpose::Opaque | Purpose::Mark);
    let state = GraphicsState {
        streams: STREAMS,
        topology: match source.topology {
            Topology::Points => vk::PrimitiveTopology::POINT_LIST,
            Topology::Lines => vk::PrimitiveTopology::LINE_LIST,
            Topology::Triangles => vk::PrimitiveTopology::TRIANGLE_LIST,
        },
        wireframe: colored && stage.show == Show::Wireframe,
        depth_test: !(purpose == Purpose::Mark && batch.xray),
        depth_write: matches!(purpose, Purpose::Opaque | Purpose::Shadow),
        // Once something is marked, unmarked objects write too: that is how they hide it.
        stencil_write: match purpose {
            Purpose::Opaque | Purpose::Mark if recorder.marked => STENCIL_GLITCH_BITS,
            _ => 0,
        },
        blend: if purpose == Purpose::Opaque { &[Blend::Replace] } else { &[] },
    };
    let shadowed = if recorder.targets.shadow.is_some() { SHADOWED } else { 0 };
    let post_depth = if recorder.gpu.adapter.post_depth_coverage { POST_DEPTH } else { 0 };
    let cut = if keep == KEEP_UNCUT || cuts_out { CUT } else { 0 };
    let (fragment, flags) = match purpose {
        Purpose::Opaque if debugging => (Some("normals.frag"), cut),
        Purpose::Opaque => (Some(effect.fragment), shadowed | cut),
        Purpose::Translucent => (Some(effect.fragment), shadowed | BLENDED | post_depth),
        _ => ((keep != KEEP_ALL || cuts_out).then_some(effect.fragment), COVERAGE | cut),
    };
    let textured = material.base_texture.is_some() || material.emissive_texture.is_some();
    let shading =
        if source.normals.is_empty() { 1 + u32::from(source.topology != Topology::Triangles) } else { 0 };
    let software = recorder.gpu.adapter.info.software;
    let constants = [keep, textured.into(), shading, material.cel.is_some().into(), software.into()];
    let vertex = match fragment {
        None => "depth.vert",
        Some(_) if effect.reads_object && !debugging => "boxed.vert",
        Some(_) => "mesh.vert",
    };
    recorder.graphics((vertex, fragment), flags, &constants, state)?;
    if fragment.is_some() {
        recorder.tell(recorder.facts.unwrap_or(0));
        models.bind_material(recorder, models.get(&batch.model), source.material);
        if !std::ptr::eq(material, batch.source().1) {
            recorder.uniform(BIND_MATERIAL, &[materials::block(material, batch.source().1)])?;
        }
        if batch.params.size > 0 {
            recorder.bind(BIND_EFFECT, Descriptor::Uniform(batch.params));
        }
    }

    let (commands, mesh, [positions, normals]) =
        (recorder.commands, stage.mesh(batch), stage.vertices(batch));
    // Holes show the far side, and a cut-out leaf has two.
    let holed = effect.cuts_out && (cuts_out || keep != KEEP_ALL);
    let two_sided = material.double_sided || holed || pipe::has_far_wall(look);
    commands.faces(if two_sided { vk::CullModeFlags::NONE } else { vk::CullModeFlags::BACK }, draw.mirrored);
    commands.stencil_reference(batch.stencil);
    let or = |span: Span, stride, missing| if span.size > 0 { (span, stride) } else { (missing, 0) };
    let stride = size_of::<Instance>() as u64;
    commands.vertices(
        0,
        [
            (positions, 12),
            or(normals, 12, models.zeros),
            or(mesh.uvs[0], 8, models.zeros),
            or(mesh.uvs[1], 8, models.zeros),
            or(mesh.colors, 16, models.ones),
            (mesh.positions, 12),
            (draw.instances, stride),
        ],
    );
    let name = stage.plan.world.scene.objects[batch.object].name();
    commands.labelled(name, || commands.draw(mesh.indices, (draw.instances.size / stride) as u32));
    Ok(())
}
