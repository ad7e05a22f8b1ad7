//! One frame's layout: where everything is, and which instances are drawn.

use glam::{DAffine3, DMat4, DVec3, Mat4};

use super::blocks::{self, Instance, Object, Rect, STENCIL_NONE};
use super::camera::Camera;
use super::cascades::{Body, Cascades};
use super::layers::Room;
use super::models::{GpuMesh, Models};
use super::plan::{Batch, Plan};
use super::targets::Targets;
use super::{Options, Shot, Show};
use crate::Result;
use crate::asset::{Bounds, Material, Pose};
use crate::gpu::{Arena, Span};

/// What need not be worked out, or allocated, again for each frame of a plan.
#[derive(Default)]
pub struct Memo {
    poses: Vec<Pose>,
    /// For each pose, the model at rest.
    rests: Vec<Pose>,
    placed: Vec<Placed>,
    instances: Lists,
}

/// For each batch, its instances as they are and its mirrored ones.
type Lists = Vec<[Vec<Instance>; 2]>;

/// An instance that casts a shadow.
struct Caster {
    body: usize,
    batch: usize,
    mirrored: bool,
    instance: Instance,
}

/// An object in this frame.
#[derive(Clone, Copy)]
pub struct Placed {
    pub world_from_model: DAffine3,
    /// In world space.
    pub bounds: Bounds,
    /// Whether a switch leaves it its surface.
    pub solid: bool,
    /// Whether a switch leaves it its outline.
    pub outlined: bool,
}

pub struct Draw<'a> {
    pub batch: &'a Batch,
    pub instances: Span,
    pub mirrored: bool,
}

pub struct Stage<'a> {
    pub plan: &'a Plan,
    pub models: &'a Models,
    pub shot: &'a Shot,
    pub show: Show,
    pub camera: Camera,
    /// Pixels to one pixel of the scene file.
    pub pixel_scale: f64,
    pub poses: &'a [Pose],
    pub placed: &'a [Placed],
    /// What is in view.
    pub draws: Vec<Draw<'a>>,
    pub to_light: DVec3,
    pub cascades: Cascades,
    /// For each of the cascades, what casts a shadow in it.
    pub casters: Vec<Vec<Draw<'a>>>,
    /// Which of a deformer's two buffers is this frame's.
    pub parity: usize,
    rests: &'a [Pose],
    objects: Span,
}

impl<'a> Stage<'a> {
    pub fn new(
        plan: &'a Plan,
        models: &'a Models,
        memo: &'a mut Memo,
        (options, shot): (&Options, &'a Shot),
        parity: usize,
        uploads: &mut Arena,
    ) -> Result<Self> {
        let (world, [width, height]) = (&plan.world, options.size.map(f64::from));
        let view = shot.view.unwrap_or_else(|| world.view(shot.time, width / height));
        memo.advance(plan, shot);
        let camera = Camera::new(&view, world.bounds, options.size);
        let [right, up, forward] = camera.axes();
        let over_the_shoulder = (up * 0.75 - right * 0.6 - forward * 0.55).normalize();
        let to_light = world.scene.light.direction.and_then(|way| (-DVec3::from(way)).try_normalize());
        let mut stage = Self {
            plan,
            models,
            shot,
            show: options.show,
            camera,
            pixel_scale: height / world.scene.settings.reference_height,
            poses: &memo.poses,
            placed: &memo.placed,
            draws: Vec::new(),
            to_light: to_light.unwrap_or(over_the_shoulder),
            cascades: Cascades::default(),
            casters: Vec::new(),
            rests: &memo.rests,
            parity,
            objects: Span::default(),
        };
        let (objects, bodies, casters) = stage.gather(&mut memo.instances);
        stage.objects = uploads.push(&objects)?;
        stage.draws = stage.drain(&mut memo.instances, uploads)?;
        stage.cascades = Cascades::fit(&bodies, &stage.camera, stage.to_light, stage.origin());
        for map in 0..stage.cascades.len() {
            for caster in casters.iter().filter(|caster| stage.cascades.reaches(caster.body, map)) {
                memo.instances[caster.batch][usize::from(caster.mirrored)].push(caster.instance);
            }
            stage.casters.push(stage.drain(&mut memo.instances, uploads)?);
        }
        // What ends nearest is drawn first, and floors last: hidden samples then cost only their depth test.
        let placed = stage.placed;
        let back = |draw: &Draw| {
            let bounds = placed[draw.batch.object].bounds;
            bounds.center().dot(forward) + bounds.size().dot(forward.abs()) / 2.0
        };
        // Marked objects wait until the end, so that the others need not write the stencil.
        let marked = |draw: &Draw| draw.batch.stencil != STENCIL_NONE;
        stage
            .draws
            .sort_by(|one, other| marked(one).cmp(&marked(other)).then(back(one).total_cmp(&back(other))));
        Ok(stage)
    }

    /// Sorts the instances in view into their batches. Lists the objects that shaders look up, and what shadows need.
    fn gather(&self, instances: &mut Lists) -> (Vec<Object>, Vec<Body>, Vec<Caster>) {
        instances.iter_mut().flatten().for_each(Vec::clear);
        let (mut objects, mut bodies, mut casters) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (role, placed)) in self.plan.roles.iter().zip(self.placed).enumerate() {
            let drawn = placed.solid && (role.effect.is_some() || role.stencil != STENCIL_NONE);
            let in_view = drawn && self.camera.may_see(placed.bounds);
            let shadowed = self.plan.shadows && role.effect.is_some();
            if !(in_view || shadowed) {
                continue;
            }
            let world_from_model = self.centered(placed.world_from_model);
            for (part, &batch) in role.batches.iter().enumerate() {
                let matrix = world_from_model * self.model_from_vertices(index, part);
                let mirrored =
                    placed.world_from_model.matrix3.determinant() * self.handedness(index, part) < 0.0;
                let rows = DMat4::from(matrix).as_mat4().transpose();
                let instance = Instance {
                    row0: rows.x_axis,
                    row1: rows.y_axis,
                    row2: rows.z_axis,
                    tint: role.tint,
                    object: objects.len() as u32,
                };
                if role.effect.is_some_and(|effect| effect.reads_object) {
                    objects.push(self.object(index, part));
                }
                let visible = self.pose(index).visible[part];
                if in_view && visible {
                    instances[batch][usize::from(mirrored)].push(instance);
                }
                if shadowed {
                    if drawn && visible && self.plan.batches[batch].casts_shadow {
                        casters.push(Caster { body: bodies.len(), batch, mirrored, instance });
                    }
                    bodies.push(self.body(index, part));
                }
            }
        }
        (objects, bodies, casters)
    }

    /// Empties the lists into draws.
    fn drain(&self, instances: &mut Lists, uploads: &mut Arena) -> Result<Vec<Draw<'a>>> {
        let mut draws = Vec::new();
        for (batch, lists) in self.plan.batches.iter().zip(instances) {
            for (list, mirrored) in lists.iter_mut().zip([false, true]).filter(|(list, _)| !list.is_empty()) {
                draws.push(Draw { batch, instances: uploads.push(list)?, mirrored });
                list.clear();
            }
        }
        Ok(draws)
    }

    /// A part that a clip moves has the room of the whole clip, so that the shadow maps keep their size.
    fn body(&self, object: usize, part: usize) -> Body {
        let (batch, world_from_own) = (self.batch(object, part), self.placed[object].world_from_model);
        let casts = batch.casts_shadow;
        if batch.deformer.is_some() || self.plan.world.actors[object].is_animated() {
            return Body { world_from_own, bounds: self.plan.roles[object].bounds, casts };
        }
        Body {
            world_from_own: world_from_own * self.pose(object).parts[part],
            bounds: self.mesh(batch).bounds,
            casts,
        }
    }

    fn object(&self, index: usize, part: usize) -> Object {
        let (placed, bounds) = (self.placed[index], self.plan.world.actors[index].bounds);
        let world_from_box =
            self.centered(placed.world_from_model) * DAffine3::from_translation(bounds.center());
        let box_from_rest = DAffine3::from_translation(-bounds.center()) * self.model_from_rest(index, part);
        Object {
            world_from_box: DMat4::from(world_from_box).as_mat4(),
            half_size: (bounds.size() / 2.0).as_vec3(),
            reach: (bounds.transformed(placed.world_from_model).size() / 2.0).as_vec3(),
            box_from_rest: DMat4::from(box_from_rest).as_mat4(),
        }
    }

    /// Places a part's vertices, as the file has them, where they are when no clip plays.
    pub fn model_from_rest(&self, object: usize, part: usize) -> DAffine3 {
        self.first_matrix(&self.rests[self.plan.roles[object].pose], object, part)
    }

    /// The matrix of a part, or of the first joint of its skin.
    fn first_matrix(&self, pose: &Pose, object: usize, part: usize) -> DAffine3 {
        let skin = self.plan.world.actors[object].model.parts[part].skin;
        *skin.and_then(|skin| pose.joints[skin].first()).unwrap_or(&pose.parts[part])
    }

    /// A batch's material, as its clips have it now.
    pub fn material(&self, batch: &'a Batch) -> &Material {
        self.pose(batch.object).material(&batch.model, batch.source().0.material)
    }

    /// The pixels in which there may be see-through layers.
    pub fn see_through_area(&self) -> Rect {
        let is_translucent = |batch: &usize| self.plan.batches[*batch].is_translucent();
        if !self.draws.iter().any(|draw| draw.batch.is_translucent()) {
            return Rect::EMPTY;
        }
        let objects =
            self.plan.roles.iter().enumerate().filter(|(_, role)| role.batches.iter().any(is_translucent));
        // Points and lines are a few pixels wider than their bounds.
        objects.fold(Rect::EMPTY, |all, (object, _)| {
            all.union(self.cover(object).grown(4.0, 4.0).within(self.frame_rect()))
        })
    }

    /// A matrix that takes points of the world, for the GPU's world.
    pub fn for_gpu(&self, matrix: DMat4) -> Mat4 {
        (matrix * DMat4::from_translation(self.origin())).as_mat4()
    }

    /// The point that the GPU takes as its origin, so that floats stay precise far from the real one.
    pub fn origin(&self) -> DVec3 {
        self.plan.world.bounds.center()
    }

    fn centered(&self, world_from_model: DAffine3) -> DAffine3 {
        DAffine3 { translation: world_from_model.translation - self.origin(), ..world_from_model }
    }

    pub fn pose(&self, object: usize) -> &Pose {
        &self.poses[self.plan.roles[object].pose]
    }

    pub fn batch(&self, object: usize, part: usize) -> &'a Batch {
        &self.plan.batches[self.plan.roles[object].batches[part]]
    }

    /// Places the vertices that [`Stage::vertices`] gives.
    pub fn model_from_vertices(&self, object: usize, part: usize) -> DAffine3 {
        match self.batch(object, part).deformer {
            Some(_) => DAffine3::from_translation(self.plan.world.actors[object].bounds.center()),
            None => self.pose(object).parts[part],
        }
    }

    /// Negative if the model itself mirrors the part.
    fn handedness(&self, object: usize, part: usize) -> f64 {
        self.first_matrix(self.pose(object), object, part).matrix3.determinant()
    }

    pub fn mesh(&self, batch: &Batch) -> &'a GpuMesh {
        &self.models.get(&batch.model).meshes[batch.mesh]
    }

    /// The positions and normals that every pass reads.
    pub fn vertices(&self, batch: &Batch) -> [Span; 2] {
        match batch.deformer.map(|index| &self.plan.deformers[index]) {
            Some(deformer) => [deformer.positions[self.parity], deformer.normals],
            None => [self.mesh(batch).positions, self.mesh(batch).normals],
        }
    }

    /// The pixels that an object may cover, on or off the frame.
    pub fn cover(&self, object: usize) -> Rect {
        self.camera.cover(self.placed[object].world_from_model, self.plan.roles[object].bounds)
    }

    pub fn frame_rect(&self) -> Rect {
        Rect::of_size(self.camera.size)
    }

    pub fn block(&self, targets: &Targets, layers: Option<Room>, status: Span) -> blocks::Frame {
        let (camera, light) = (&self.camera, &self.plan.world.scene.light);
        let [right, up, forward] = camera.axes();
        blocks::Frame {
            clip_from_world: self.for_gpu(camera.clip_from_world),
            eye: (camera.eye - self.origin()).as_vec3(),
            right: right.as_vec3(),
            up: up.as_vec3(),
            forward: forward.as_vec3(),
            orthographic: camera.orthographic.into(),
            near: camera.near as f32,
            depth_range: camera.depth_range.map(|distance| distance as f32).into(),
            focal: camera.focal as f32,
            size: self.frame_rect().max,
            samples: targets.color.desc.samples,
            pixel_scale: self.pixel_scale as f32,
            time: self.shot.time as f32,
            to_light: self.to_light.as_vec3(),
            light_color: light.color.linear().into(),
            shadows: self.cascades.block(self.origin()),
            objects: self.objects.address,
            layers: layers.map(|room| room.block).unwrap_or_default(),
            status: status.address,
        }
    }
}

impl Memo {
    fn advance(&mut self, plan: &Plan, shot: &Shot) {
        let (world, first) = (&plan.world, self.placed.is_empty());
        self.instances.resize_with(plan.batches.len(), Default::default);
        self.poses.resize_with(plan.posed.len(), Pose::default);
        for (pose, actor) in self.poses.iter_mut().zip(plan.posed.iter().map(|object| &world.actors[*object]))
        {
            if first || actor.is_animated() {
                *pose = actor.pose(shot.time);
            }
        }
        if first {
            self.rests =
                plan.posed.iter().map(|object| world.actors[*object].model.pose(None, 0.0)).collect();
        }
        let nowhere =
            Placed { world_from_model: DAffine3::ZERO, bounds: Bounds::EMPTY, solid: false, outlined: false };
        self.placed.resize(plan.roles.len(), nowhere);
        for (index, placed) in self.placed.iter_mut().enumerate() {
            if first || !world.actors[index].still {
                placed.world_from_model = world.transform_pressed(index, shot.time, &shot.presses);
                placed.bounds = plan.roles[index].bounds.transformed(placed.world_from_model);
            }
            let switched = world.switched(index, shot.time, &shot.presses);
            (placed.solid, placed.outlined) = (switched != Some(false), switched != Some(true));
        }
    }
}
