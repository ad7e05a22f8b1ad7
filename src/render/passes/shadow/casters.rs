//! What casts a shadow, where that may fall, and the draws that it takes.

use glam::DVec3;

use crate::Result;
use crate::asset::Bounds;
use crate::gpu::Arena;
use crate::render::blocks::Rect;
use crate::render::frame::cascades::Cascades;
use crate::render::frame::draws::{Draw, Draws, Lists, Member};
use crate::render::frame::view::FrameView;
use crate::render::resources::models::envelope::Envelope;

/// All that settles a shadow, but for time.
#[derive(Clone, Copy, PartialEq)]
pub struct Caster {
    pub member: Member,
    solid: f64,
    /// Its bounds, as the light sees them.
    pub footprint: Bounds,
}

pub fn of(view: &FrameView, draws: &Draws) -> impl Iterator<Item = Caster> {
    let caster = move |&(member, body): &(Member, usize)| {
        let footprint = draws.cascades.footprint(body, || reach(view, member.object, member.part));
        Caster { member, solid: view.placed[member.object].solid, footprint }
    };
    draws.casters.iter().map(caster)
}

/// How far a part reaches along a way in the world; none if only its object's box says.
fn reach<'a>(view: &FrameView<'a>, object: usize, part: usize) -> Option<impl Fn(DVec3) -> f64 + 'a> {
    let (batch, pose) = (view.batch(object, part), view.pose(object));
    let is_posed = batch.model.parts[part].skin.is_some() || pose.weights[part].iter().any(|it| *it != 0.0);
    if batch.deformer.is_some() && (is_posed || view.is_animated(object)) {
        return None;
    }
    let envelope = view.mesh(batch).envelope.get_or_init(|| Envelope::new(batch.source().0));
    let (world_from_model, extent) = (view.placed[object].world_from_model, view.looks.extents[object]);
    let world_from_mesh = world_from_model * pose.parts[part];
    // An effect whose reach is not known may take all that it is allowed along each axis.
    let moved =
        (extent.bounds.max.x - view.thing(object).bounds.max.x) + extent.sway * view.reach() * 3f64.sqrt();
    Some(move |way: DVec3| {
        let [in_mesh, in_model] = [world_from_mesh, world_from_model].map(|it| it.matrix3.transpose() * way);
        way.dot(world_from_mesh.translation) + envelope.reach(in_mesh) + moved * in_model.length()
    })
}

/// The draws that fill the `stale` texels of a map.
pub fn draws<'a>(
    view: &FrameView<'a>,
    casters: &[Caster],
    (cascades, map): (&Cascades, usize),
    stale: &[Rect],
    (lists, uploads): (&mut Lists, &mut Arena),
) -> Result<Vec<Draw<'a>>> {
    let mut scissors = vec![Rect::EMPTY; view.looks.batches.len()];
    lists.start(view);
    for Caster { member, footprint, .. } in casters {
        let texels = cascades.texels(*footprint, map);
        let wanted = stale.iter().map(|stale| stale.within(texels)).fold(Rect::EMPTY, Rect::union);
        if !wanted.is_empty() {
            scissors[member.batch] = scissors[member.batch].union(wanted);
            lists.add(member);
        }
    }
    lists.draws(view, |batch| Some(scissors[batch]), uploads)
}
