//! Draws meshes. Each surface effect has an opaque pass and a translucent one, both made here.

use ash::vk::{self, CullModeFlags as Cull, Format};

use super::cull;
use crate::Result;
use crate::asset::{Alpha, Material, Topology};
use crate::gpu::{Attachment, Blend, GraphicsState, Image, Load, Streams, VertexStream};
use crate::render::Show;
use crate::render::blocks::*;
use crate::render::frame::draws::{Draw, Draws};
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::resources::models::geometry;
use crate::render::shaders::program::{Program, SURFACE};
use crate::render::shaders::variant::{BLENDED, COVERAGE, CUT, Constants, POST_DEPTH, SHADOWED};

/// What a draw is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Opaque,
    /// The depth that `Opaque` would leave, to the bit, with no more colour than that takes.
    Depth,
    Translucent,
    /// The depth of what has no surface, but hides lines.
    Inked,
    /// Depth from the light.
    Shadow,
    /// The stencil alone.
    Stencil,
    /// The stencil's next value, wherever nothing hides it.
    StencilSeen,
    /// The stencil's tag of post effects alone, wherever nothing hides it.
    Tag,
    /// What `Opaque` drew, again, with its normals and its object in place of colour.
    Normals,
    /// What is see-through, as if it were solid, with its opacity and its object in place of colour.
    Veils,
}

pub fn keep(image: &Image) -> Attachment<'_> {
    Attachment { image, load: Load::Keep, stencil: None }
}

/// The depth-stencil attachment, as the last pass left it.
pub fn depth_stencil(image: &Image) -> Attachment<'_> {
    Attachment { stencil: Some(Load::Keep), ..keep(image) }
}

/// Draws what is solid, for the purpose `Opaque` or `Depth`.
pub fn opaque(recorder: &mut Recorder, view: &FrameView, draws: &Draws, purpose: Purpose) -> Result<()> {
    let targets = recorder.targets;
    let attachments = [keep(&targets.color), depth_stencil(&targets.depth_stencil)];
    for wave in draws.in_view.chunk_by(|one, other| one.wave == other.wave) {
        if let Some(culled) = wave[0].wave.checked_sub(1) {
            cull::pyramid(recorder, view, false)?;
            cull::wave(recorder, draws.culling[culled])?;
        }
        passes(recorder, view, wave, &attachments, purpose, view.frame_rect())?;
    }
    Ok(())
}

/// Draws the depth of what has a hidden surface and hides lines.
pub fn inked(recorder: &mut Recorder, view: &FrameView, draws: &Draws) -> Result<()> {
    let mut picks = draws.inked.clone();
    // What looks largest is mostly nearest.
    picks.sort_by_key(|it| (it.pixels < 1e5, it.key, !it.pixels.to_bits()));
    let draws = Draw::all(view, draws.instances, &picks, recorder.uploads)?;
    let attachments = [depth_stencil(&recorder.targets.depth_stencil)];
    recorder.render_pass("cull.depth", &attachments, &[], |recorder| {
        draw_all(recorder, view, &draws, Purpose::Inked)
    })
}

/// Lists the see-through fragments of a band of rows. They are sorted later, so the order of the draws does not matter.
pub fn translucent(recorder: &mut Recorder, view: &FrameView, draws: &Draws, band: Rect) -> Result<()> {
    if recorder.oit.is_none() || is_debugging(view) {
        return Ok(());
    }
    passes(
        recorder,
        view,
        &draws.in_view,
        &[depth_stencil(&recorder.targets.depth_stencil)],
        Purpose::Translucent,
        band,
    )
}

/// Draws into the attachment of normals, for the purpose `Normals` or `Veils`.
pub fn normals(
    recorder: &mut Recorder,
    view: &FrameView,
    draws: &[Draw],
    purpose: Purpose,
    area: Rect,
) -> Result<()> {
    let targets = recorder.targets;
    let attachments = [keep(targets.post.normals(recorder.gpu)?), depth_stencil(&targets.depth_stencil)];
    passes(recorder, view, draws, &attachments, purpose, area)
}

fn is_debugging(view: &FrameView) -> bool {
    matches!(view.show, Show::Normals | Show::Wireframe)
}

/// A pass for each effect that has anything to draw for this purpose.
fn passes(
    recorder: &mut Recorder,
    view: &FrameView,
    draws: &[Draw],
    attachments: &[Attachment],
    purpose: Purpose,
    area: Rect,
) -> Result<()> {
    let is_wanted = |draw: &&Draw| match purpose {
        Purpose::Translucent | Purpose::Veils => draw.is_translucent(),
        _ => draw.is_solid(view) || is_debugging(view),
    };
    let wanted = draws.iter().filter(is_wanted);
    let mut wanted: Vec<_> =
        wanted.filter_map(|draw| Some((view.surface(draw.batch).passes?, draw))).collect();
    wanted.sort_by_key(|(passes, _)| *passes);
    let reads = super::shadow::images(recorder);
    for group in wanted.chunk_by(|one, other| one.0 == other.0) {
        let name = match purpose {
            Purpose::Translucent => group[0].0.translucent,
            Purpose::Normals | Purpose::Veils => "post.normals",
            _ => group[0].0.opaque,
        };
        recorder.render_pass(name, attachments, &reads, |recorder| {
            super::shadow::bind(recorder, view);
            recorder.commands.scissor(area.into());
            draw_all(recorder, view, group.iter().map(|(_, draw)| *draw), purpose)
        })?;
    }
    Ok(())
}

const fn stream(stride: u32, attributes: &'static [(Format, u32)]) -> VertexStream {
    VertexStream { stride, attributes }
}

const VEC4: Format = Format::R32G32B32A32_SFLOAT;
static STREAMS: &[VertexStream] = &[
    stream(12, &[(Format::R32G32B32_SFLOAT, 0)]),
    stream(12, &[(Format::R32G32B32_SFLOAT, 0)]),
    stream(8, &[(Format::R32G32_SFLOAT, 0)]),
    stream(8, &[(Format::R32G32_SFLOAT, 0)]),
    stream(16, &[(VEC4, 0)]),
    stream(12, &[(Format::R32G32B32_SFLOAT, 0)]),
    VertexStream {
        stride: size_of::<Instance>() as u32,
        attributes: &[
            (VEC4, std::mem::offset_of!(Instance, row0) as u32),
            (VEC4, std::mem::offset_of!(Instance, row1) as u32),
            (VEC4, std::mem::offset_of!(Instance, row2) as u32),
            (Format::R32G32B32_SFLOAT, std::mem::offset_of!(Instance, tint) as u32),
            (Format::R32_UINT, std::mem::offset_of!(Instance, object) as u32),
        ],
    },
];

/// Records draws in the current render pass, under the names of their objects.
pub fn draw_all<'a>(
    recorder: &mut Recorder,
    view: &FrameView,
    draws: impl IntoIterator<Item = &'a Draw<'a>>,
    purpose: Purpose,
) -> Result<()> {
    let (commands, mut draws, mut bound) = (recorder.commands, draws.into_iter().peekable(), None);
    while let Some(object) = draws.peek().map(|draw| draw.batch.object) {
        let mut own = std::iter::from_fn(|| draws.next_if(|draw| draw.batch.object == object));
        commands.labelled(view.name(object), || {
            own.try_for_each(|each| draw(recorder, view, each, purpose, &mut bound))
        })?;
    }
    Ok(())
}

/// One instanced draw. `bound` is the surface program and the material that the last one left in force.
fn draw(
    recorder: &mut Recorder,
    view: &FrameView,
    draw: &Draw,
    purpose: Purpose,
    bound: &mut Option<(usize, *const Material)>,
) -> Result<()> {
    let (batch, models) = (draw.batch, view.models);
    let (source, material, surface) = (batch.source().0, view.material(batch), view.surface(batch));
    // Only the very shader of the picture cuts the very same samples.
    let has_holes = surface.cuts_out || batch.translucent || material.alpha != Alpha::Opaque;
    let purpose = if purpose == Purpose::Depth && (has_holes || is_debugging(view)) {
        Purpose::Opaque
    } else {
        purpose
    };
    let (writes_normals, writes_veil) = (purpose == Purpose::Normals, purpose == Purpose::Veils);
    let identifies = writes_normals || writes_veil;
    let purpose = if identifies { Purpose::Opaque } else { purpose };
    let colored = matches!(purpose, Purpose::Opaque | Purpose::Translucent);
    let debugging = colored && is_debugging(view);
    // For the stencil and the debug views, whatever can be seen at all is there.
    let all_or_nothing =
        debugging || matches!(purpose, Purpose::Stencil | Purpose::StencilSeen | Purpose::Tag);
    let alpha = match material.alpha {
        Alpha::Opaque | Alpha::Mask(..=0.0) => ALPHA_IGNORED,
        Alpha::Blend if !all_or_nothing => ALPHA_BLENDS,
        _ => ALPHA_CUTS,
    };
    let keep = match purpose {
        _ if writes_veil => KEEP_ALL,
        Purpose::Translucent if draw.is_solid(view) => KEEP_TRANSLUCENT,
        Purpose::Opaque | Purpose::Shadow if batch.translucent && !debugging => KEEP_SOLID,
        Purpose::Inked if alpha == ALPHA_BLENDS => KEEP_SOLID,
        _ => KEEP_ALL,
    };
    let fade = if all_or_nothing || writes_veil { 1.0 } else { draw.fade };
    let tuning = recorder.gpu.adapter.tuning;
    recorder.stenciled |=
        batch.stencil != STENCIL_NONE && matches!(purpose, Purpose::Opaque | Purpose::Stencil | Purpose::Tag);
    let takes_shadows = batch.receives_shadow && (surface.shadowed || surface.reads_light);
    let shadowed = if recorder.cascades.is_some() && takes_shadows { SHADOWED } else { 0 };
    let post_depth = if recorder.gpu.adapter.post_depth_coverage { POST_DEPTH } else { 0 };
    let cut = if alpha == ALPHA_CUTS || surface.cuts_out || fade < 1.0 { CUT } else { 0 };
    let skips_hidden = tuning.skips_hidden_pixels
        && recorder.block.samples > 1
        && source.topology == Topology::Triangles
        && !debugging
        && !writes_veil;
    let (fragment, flags) = match purpose {
        Purpose::Opaque if skips_hidden && cut == 0 && keep == KEEP_ALL => {
            (Some(SURFACE), shadowed | post_depth)
        }
        Purpose::Opaque => (Some(SURFACE), shadowed | cut),
        Purpose::Translucent => (Some(SURFACE), shadowed | BLENDED | post_depth),
        _ => ((keep != KEEP_ALL || cut != 0).then_some(SURFACE), COVERAGE | cut),
    };
    let (mesh, [positions, normals]) = (view.mesh(batch), view.vertices(batch));
    // Depth alone reads none of them, and so needs only one pipeline.
    let optional = [normals, mesh.uvs[0], mesh.uvs[1], mesh.colors]
        .map(|span| Some(span).filter(|span| span.size > 0 && fragment.is_some()));
    let missing: u32 = (1..).zip(optional).map(|(stream, span)| u32::from(span.is_none()) << stream).sum();
    let state = GraphicsState {
        streams: Streams(STREAMS),
        per_instance: missing | 1 << (STREAMS.len() - 1),
        topology: match source.topology {
            Topology::Points => vk::PrimitiveTopology::POINT_LIST,
            Topology::Lines => vk::PrimitiveTopology::LINE_LIST,
            Topology::Triangles => vk::PrimitiveTopology::TRIANGLE_LIST,
        },
        wireframe: colored && view.show == Show::Wireframe,
        depth_test: !(purpose == Purpose::Stencil && batch.xray),
        depth_write: matches!(purpose, Purpose::Opaque | Purpose::Depth | Purpose::Inked | Purpose::Shadow),
        // Once an object with a glitch or a tag has written it, the others write too: that is how they hide it.
        stencil_write: match purpose {
            _ if identifies || !recorder.stenciled => 0,
            Purpose::Opaque => STENCIL_BITS,
            Purpose::Stencil | Purpose::StencilSeen => STENCIL_BITS & !view.looks.posts.bits(),
            Purpose::Tag => view.looks.posts.bits(),
            _ => 0,
        },
        blend: match purpose {
            Purpose::Opaque => &[Blend::Replace],
            Purpose::Depth => &[Blend::Keep],
            _ => &[],
        },
    };
    let runs_effects = fragment.is_some() && (colored || surface.has_cutout || surface.writes_alpha);
    let program = if runs_effects { surface.shading.program.clone() } else { Program::default() };
    let vertex = match fragment {
        None => "depth.vert",
        Some(_) if runs_effects && surface.reads_box => "boxed.vert",
        Some(_) => "mesh.vert",
    };
    let constants = Constants {
        alpha,
        shading: match source.topology {
            _ if !source.normals.is_empty() => SHADING_SMOOTH,
            Topology::Triangles => SHADING_FLAT,
            _ => SHADING_NONE,
        },
        keep,
        textured: material.base_texture.is_some() || material.emissive_texture.is_some(),
        cel: material.cel.is_some(),
        painted: optional[3].is_some(),
        tinted: surface.tinted,
        reads_light: surface.reads_light,
        given_bits: surface.given,
        has_lamps: runs_effects && recorder.block.lamps.lamps != 0,
        has_fog: colored && view.has_fog(),
        encodes: purpose == Purpose::Opaque && recorder.targets.takes_srgb(),
        writes_normals,
        writes_veil,
        software: tuning.indexes_uniforms,
        shows_normals: debugging,
        ..Constants::default()
    };
    recorder.graphics((vertex, fragment), program, flags, constants, state)?;
    if fragment.is_some() {
        let faceted = surface.facets && models.get(&batch.model).is_faceted();
        let (lod_error, own_radius) = (batch.lod_error(), view.own_radius(batch));
        let number = draw.object + 1;
        let identity =
            if identifies { [(number % 2048) as f32, (number / 2048) as f32, draw.fade] } else { [0.0; 3] };
        recorder.tell(SurfaceArgs {
            faceted: faceted.into(),
            fade,
            lod_error,
            own_radius,
            identity: identity.into(),
            zero: 0,
        });
        if bound.replace((batch.surface, material)) != Some((batch.surface, material)) {
            view.bind(recorder, batch, BIND_EFFECT)?;
        }
    }

    let commands = recorder.commands;
    draw.scissor.into_iter().for_each(|area| commands.scissor(area.into()));
    let two_sided = surface.draws_backs(material);
    commands.stencil_reference(batch.stencil + u32::from(purpose == Purpose::StencilSeen));
    let [normals, first_uvs, second_uvs] = [0, 1, 2].map(|index| optional[index].unwrap_or(models.zeros));
    let colors = optional[3].unwrap_or(models.ones);
    commands.vertices([positions, normals, first_uvs, second_uvs, colors, mesh.positions, draw.instances]);
    let culls: &[_] = match purpose {
        // The light meets a whole solid only in its front faces.
        Purpose::Shadow
            if fragment.is_none() && *mesh.is_closed.get_or_init(|| geometry::is_closed(source)) =>
        {
            &[Cull::BACK]
        }
        Purpose::Shadow => &[Cull::NONE],
        _ if !two_sided => &[Cull::BACK],
        // Most back faces lie behind front faces, and hidden pixels cost a GPU next to nothing.
        Purpose::Opaque | Purpose::Depth | Purpose::Inked
            if draw.pixels_a_triangle > tuning.front_first_from && source.topology == Topology::Triangles =>
        {
            &[Cull::BACK, Cull::FRONT]
        }
        _ => &[Cull::NONE],
    };
    for cull in culls {
        commands.faces(*cull, draw.mirrored);
        match draw.command {
            Some(command) => commands.draw_indirect(draw.indices, command),
            None => commands.draw(draw.indices, (draw.instances.size / size_of::<Instance>() as u64) as u32),
        }
    }
    Ok(())
}
