//! Which instances a frame draws, for the camera and for the light.

use crate::Result;
use crate::gpu::{Arena, Span};
use crate::render::blocks::{Instance, Object, Rect, STENCIL_NONE};
use crate::render::frame::cascades::{Body, Cascades};
use crate::render::frame::view::FrameView;
use crate::render::resources::looks::Batch;

const MOST_PARTS_IN_ORDER: usize = 256;

pub struct Draw<'a> {
    pub batch: &'a Batch,
    pub instances: Span,
    pub mirrored: bool,
    /// How solid a switch leaves it.
    pub fade: f32,
    /// What it keeps within, if not the whole of its pass's area.
    pub scissor: Option<Rect>,
}

/// A part of an object, as an instance of its batch.
#[derive(Clone, Copy, PartialEq)]
pub struct Member {
    pub object: usize,
    pub part: usize,
    instance: Instance,
    pub batch: usize,
    mirrored: bool,
}

/// For each batch, its instances as they are and its mirrored ones. They are kept so as not to be allocated again.
#[derive(Default)]
pub struct Lists(Vec<[Vec<Instance>; 2]>);

pub struct Draws<'a> {
    pub in_view: Vec<Draw<'a>>,
    pub cascades: Cascades,
    /// What casts a shadow, each with its body in `cascades`.
    pub casters: Vec<(Member, usize)>,
    /// What shaders that read a box look up.
    pub objects: Span,
    /// The pixels in which there may be see-through layers.
    pub see_through: Rect,
    /// The distance of the back of all that writes depth.
    pub farthest: f64,
}

/// What a walk over all the parts finds, beside the instances in view.
struct Gathered {
    objects: Vec<Object>,
    bodies: Vec<Body>,
    casters: Vec<(Member, usize)>,
    see_through: Rect,
    farthest: f64,
}

impl Draw<'_> {
    /// Whether any of it goes into the see-through layers.
    pub fn is_translucent(&self) -> bool {
        self.batch.translucent || self.fade < 1.0
    }

    /// Whether any of it hides what is behind it.
    pub fn is_solid(&self, view: &FrameView) -> bool {
        view.surface(self.batch).is_solid() && self.fade == 1.0
    }
}

impl Lists {
    pub fn start(&mut self, view: &FrameView) {
        self.0.resize_with(view.looks.batches.len(), Default::default);
        self.0.iter_mut().flatten().for_each(Vec::clear);
    }

    pub fn add(&mut self, member: &Member) {
        self.0[member.batch][usize::from(member.mirrored)].push(member.instance);
    }

    /// A draw for each list that has anything in it, with the scissor of its batch.
    pub fn draws<'a>(
        &self,
        view: &FrameView<'a>,
        scissor: impl Fn(usize) -> Option<Rect>,
        uploads: &mut Arena,
    ) -> Result<Vec<Draw<'a>>> {
        let mut draws = Vec::with_capacity(self.0.len());
        for (index, (batch, lists)) in view.looks.batches.iter().zip(&self.0).enumerate() {
            for (list, mirrored) in lists.iter().zip([false, true]).filter(|(list, _)| !list.is_empty()) {
                let fade = view.placed[batch.object].solid as f32;
                draws.push(Draw {
                    batch,
                    instances: uploads.push(list)?,
                    mirrored,
                    fade,
                    scissor: scissor(index),
                });
            }
        }
        Ok(draws)
    }
}

impl<'a> Draws<'a> {
    pub fn new(view: &FrameView<'a>, lists: &mut Lists, uploads: &mut Arena) -> Result<Self> {
        let Gathered { objects, bodies, casters, see_through, farthest } = gather(view, lists);
        // What ends nearest is drawn first, and floors last: hidden samples then cost only their depth test.
        let back = |draw: &Draw| view.camera.back_of(view.placed[draw.batch.object].bounds);
        // The parts of a level go by what they bind. Those of a model keep its order, which settles ties in depth.
        let binds = |batch: &Batch| {
            (view.looks.instances[batch.object].len() > MOST_PARTS_IN_ORDER)
                .then(|| (batch.surface, batch.source().0.material))
        };
        // Objects with a glitch wait until the end, so that the others need not write the stencil.
        let key = |draw: &Draw| {
            (draw.batch.stencil != STENCIL_NONE, back(draw), draw.batch.object, binds(draw.batch))
        };
        let in_view = lists.draws(view, |_| None, uploads)?;
        let mut keyed: Vec<_> = in_view.into_iter().map(|draw| (key(&draw), draw)).collect();
        keyed.sort_by(|(one, _), (other, _)| {
            one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)).then((one.2, one.3).cmp(&(other.2, other.3)))
        });
        let in_view = keyed.into_iter().map(|(_, draw)| draw).collect();

        let cascades = Cascades::fit(&bodies, &view.camera, view.to_light, view.origin());
        Ok(Self { in_view, cascades, casters, objects: uploads.push(&objects)?, see_through, farthest })
    }
}

fn gather(view: &FrameView, lists: &mut Lists) -> Gathered {
    lists.start(view);
    let shadowed = if view.shadows { view.looks.instances.iter().map(Vec::len).sum() } else { 0 };
    let mut found = Gathered {
        objects: Vec::new(),
        bodies: Vec::with_capacity(shadowed),
        casters: Vec::with_capacity(shadowed),
        see_through: Rect::EMPTY,
        farthest: 0.0,
    };
    for (object, (instances, placed)) in view.looks.instances.iter().zip(view.placed).enumerate() {
        let (in_view, mut see_through, mut solid) = (view.camera.may_see(placed.bounds), false, false);
        for (part, mesh_instance) in instances
            .iter()
            .enumerate()
            .filter(|(_, mesh_instance)| mesh_instance.shown && (in_view || view.shadows))
        {
            let batch = &view.looks.batches[mesh_instance.batch];
            let surface = view.surface(batch);
            // What is switched off still counts here, so that the shadow maps keep their size.
            if view.shadows && surface.passes.is_some() {
                found.bodies.push(body(view, object, part));
            }
            let is_drawn = surface.passes.is_some() || batch.stencil != STENCIL_NONE;
            if !(is_drawn && placed.solid > 0.0 && view.pose(object).visible[part]) {
                continue;
            }
            let rows =
                view.centered(placed.world_from_model * view.model_from_vertices(object, part)).transpose();
            let instance = Instance {
                row0: rows.x_axis,
                row1: rows.y_axis,
                row2: rows.z_axis,
                tint: mesh_instance.tint,
                object: if surface.reads_box { found.objects.len() } else { object << 12 ^ part } as u32,
            };
            if surface.reads_box {
                found.objects.push(view.object(object, part));
            }
            let member = Member {
                object,
                part,
                instance,
                batch: mesh_instance.batch,
                mirrored: view.is_mirrored(object, part),
            };
            if in_view {
                lists.add(&member);
                see_through |= batch.translucent || placed.solid < 1.0;
                solid |= surface.is_solid();
            }
            if view.shadows && batch.casts_shadow {
                found.casters.push((member, found.bodies.len() - 1));
            }
        }
        if solid {
            found.farthest = found.farthest.max(view.camera.back_of(placed.bounds));
        }
        if see_through {
            found.see_through = found.see_through.union(view.drawn_cover(object));
        }
    }
    found
}

/// A part that a clip or an effect moves has room for all its moves, so that the shadow maps keep their size.
fn body(view: &FrameView, object: usize, part: usize) -> Body {
    let (batch, placed) = (view.batch(object, part), &view.placed[object]);
    let (world_from_own, casts) = (placed.world_from_model, batch.casts_shadow);
    if batch.deformer.is_some() || view.is_animated(object) {
        return Body { world_from_own, bounds: placed.own_bounds, casts, shades_itself: casts };
    }
    let (mesh, two_sided) =
        (view.mesh(batch), batch.source().1.double_sided || view.surface(batch).two_sided);
    let flat = mesh.bounds.size().min_element() <= 1e-6 * mesh.bounds.size().max_element();
    let shades_itself = casts && !flat && (two_sided || !mesh.convex);
    Body {
        world_from_own: world_from_own * view.pose(object).parts[part],
        bounds: mesh.bounds,
        casts,
        shades_itself,
    }
}
