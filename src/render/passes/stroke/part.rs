//! What the stroke pipeline has to know of one part of an object's model. Lines go by what is seen of it.

use glam::DAffine3;

use crate::asset::{Alpha, Cuts, Topology};
use crate::render::frame::view::FrameView;
use crate::render::resources::looks::Batch;
use crate::render::resources::models::identity;
use crate::style::{Lines, PenFor};

/// As in `hide.glsl`: what is less opaque than this lets lines show.
const OPAQUE: f32 = 0.85;

/// The two add-ons that the stroke pipeline serves. Each has passes of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum AddOn {
    Lines,
    Outline,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Part {
    pub object: usize,
    pub part: usize,
}

/// Parts with the same key are rasterised together.
pub type RasterKey = Option<(usize, usize, usize, Option<usize>)>;

/// The parts of a thing.
pub fn parts(view: &FrameView, thing: usize) -> impl Iterator<Item = Part> {
    let own = view.thing(thing);
    own.parts.iter().map(|&part| Part { object: own.object, part })
}

/// How much of a thing's outline or lines is there, from 0 to 1. A switch trades its surface, and so its lines, for its outline.
pub fn presence(view: &FrameView, thing: usize, styled_by: AddOn) -> f64 {
    if styled_by == AddOn::Lines { view.placed[thing].solid } else { view.placed[thing].outlined }
}

/// Whether lines have to know on which side their own object lies.
pub fn finds_sides(lines: &Lines) -> bool {
    lines.tint > 0.0 || lines.pens.iter().any(|pen| pen.draws == PenFor::Outer || pen.tint > Some(0.0))
}

impl Part {
    pub fn batch<'a>(self, view: &FrameView<'a>) -> &'a Batch {
        view.batch(self.object, self.part)
    }

    pub fn world_from_mesh(self, view: &FrameView) -> DAffine3 {
        view.placed[self.object].world_from_model * view.model_from_vertices(self.object, self.part)
    }

    /// -1 if it is mirrored.
    pub fn winding(self, view: &FrameView) -> f32 {
        if view.is_mirrored(self.object, self.part) { -1.0 } else { 1.0 }
    }

    pub fn has_faces(self, view: &FrameView) -> bool {
        self.batch(view).source().0.topology == Topology::Triangles
    }

    pub fn is_two_sided(self, view: &FrameView) -> bool {
        let batch = self.batch(view);
        view.surface(batch).draws_backs(batch.source().1)
    }

    /// Whether its texture cuts it. That is known only once it is baked for lines.
    fn cuts(self, view: &FrameView) -> Option<Cuts> {
        view.mesh(self.batch(view)).adjacency.map(|it| it.cuts)
    }

    /// Whether it has holes whose rims are on none of its baked lines.
    fn has_unbaked_cuts(self, view: &FrameView) -> bool {
        let batch = self.batch(view);
        let is_masked = matches!(batch.source().1.alpha, Alpha::Mask(_));
        view.surface(batch).cuts_out || is_masked && self.cuts(view) == Some(Cuts::TooFine)
    }

    /// Whether any of it may be cut away or seen through, by its material or by an effect.
    pub fn may_be_clear(self, view: &FrameView) -> bool {
        let (batch, (mesh, material)) = (self.batch(view), self.batch(view).source());
        // Avatars' clothes have masks that cut nothing.
        let is_whole = matches!(material.alpha, Alpha::Mask(cutoff) if material.base_color.w >= cutoff)
            && (material.base_texture.is_none()
                || self.has_lines(view) && self.cuts(view) == Some(Cuts::None))
            && mesh.colors.is_empty()
            && !view.is_animated(self.object);
        view.surface(batch).cuts_out || material.has_alpha() && !is_whole
    }

    /// Whether an add-on's passes draw it, on a thing that has the parameters of `styled_by`.
    pub fn is_drawn(self, view: &FrameView, thing: usize, add_on: AddOn, styled_by: AddOn) -> bool {
        let name = if styled_by == AddOn::Lines { "lines" } else { "outline" };
        match (add_on, styled_by) {
            _ if !view.looks.world.reaches(thing, self.part, name) => false,
            (AddOn::Lines, _) => self.batch(view).source().0.topology != Topology::Points,
            (AddOn::Outline, AddOn::Outline) => self.has_faces(view),
            (AddOn::Outline, AddOn::Lines) => self.has_faces(view) && self.has_unbaked_cuts(view),
        }
    }

    pub fn has_lines(self, view: &FrameView) -> bool {
        view.looks.world.holders(self.object, self.part).any(|thing| view.look(thing).lines.is_some())
    }

    /// Whether it is rasterised even if it hides nothing, to tell inner lines from outer ones.
    pub fn tells_sides(self, view: &FrameView) -> bool {
        let mut holders = view.looks.world.holders(self.object, self.part);
        self.has_faces(view) && holders.any(|thing| view.look(thing).lines.as_ref().is_some_and(finds_sides))
    }

    /// Whether it hides lines where it is opaque: if its surface is solid, or is hidden and has lines. What an effect
    /// makes opaque is known only from the depth that it writes.
    pub fn may_hide(self, view: &FrameView) -> bool {
        let (surface, material) = (view.surface(self.batch(view)), self.batch(view).source().1);
        let is_glass = material.alpha == Alpha::Blend
            && material.base_color.w < OPAQUE
            && !view.is_animated(self.object);
        let covers = if surface.passes.is_some() {
            surface.is_solid() && !surface.writes_alpha
        } else {
            self.has_lines(view)
        };
        self.has_faces(view) && covers && !is_glass
    }

    pub fn raster_key(self, view: &FrameView) -> RasterKey {
        let batch = self.batch(view);
        let (hooked, pose) = (view.surface(batch).has_cutout, view.plan.roles[self.object].pose);
        let key = (identity(&batch.model), batch.source().0.material, pose, hooked.then_some(batch.surface));
        self.may_be_clear(view).then_some(key)
    }

    /// All of its look that decides which records it has.
    pub fn kind(self, view: &FrameView) -> impl std::hash::Hash + use<> {
        (
            self.raster_key(view),
            self.has_unbaked_cuts(view),
            self.may_hide(view),
            view.surface(self.batch(view)).writes_alpha,
        )
    }
}
