//! One frame's layout: where everything is, and what it wears. Passes read the world through this alone.

use glam::{DAffine3, DMat4, DVec3, Mat4, Vec3, Vec4};

use crate::Result;
use crate::asset::{Bounds, Material, Pose};
use crate::gpu::{Arena, DepthFormat, Descriptor, Span};
use crate::render::blocks::{self, BIND_EFFECT_TEXTURE, BIND_MATERIAL, Object, Rect};
use crate::render::box_tree::Aabb;
use crate::render::frame::camera::Camera;
use crate::render::frame::depth;
use crate::render::frame::placing::{Changes, Placed, Placing};
use crate::render::frame::recorder::Recorder;
use crate::render::options::{Options, Shot, Show};
use crate::render::resources::Resources;
use crate::render::resources::looks::surface_program::{Shading, SurfaceProgram};
use crate::render::resources::looks::{Batch, Looks};
use crate::render::resources::models::materials;
use crate::render::resources::models::{GpuLevel, GpuMesh, Models};
use crate::render::resources::plan::Plan;
use crate::scene::{OVER_THE_SHOULDER, Thing};
use crate::style::{Background, Look, Sky};

pub struct FrameView<'a> {
    pub plan: &'a Plan,
    pub looks: &'a Looks,
    pub resources: &'a Resources,
    pub models: &'a Models,
    pub shot: &'a Shot,
    pub show: Show,
    pub validate: bool,
    pub camera: Camera,
    /// Holds everything.
    pub bounds: Bounds,
    /// Pixels to one pixel of the scene file.
    pub pixel_scale: f64,
    pub background: Background,
    pub sky: Option<&'a Sky>,
    pub to_light: DVec3,
    /// Whether the light casts shadows.
    pub shadows: bool,
    /// One for each thing.
    pub placed: &'a [Placed],
    /// What differs from the last frame that was recorded.
    pub changes: &'a Changes,
    /// Which of a deformer's two buffers is this frame's.
    pub parity: usize,
    placing: &'a Placing,
    /// The parameters of each surface program.
    words: Vec<Span>,
}

impl<'a> FrameView<'a> {
    pub fn new(
        (plan, looks, placing): (&'a Plan, &'a Looks, &'a Placing),
        resources: &'a Resources,
        (options, depth_format, shot): (&Options, DepthFormat, &'a Shot),
        parity: usize,
        uploads: &mut Arena,
    ) -> Result<Self> {
        let (world, [width, height]) = (&looks.world, options.size.map(f64::from));
        let (scene, shown) =
            (&world.scene, shot.view.unwrap_or_else(|| world.view(shot.time, width / height)));
        // The world's bounds cannot allow for users' effects that move things.
        let bounds =
            placing.swaying.iter().map(|it| placing.placed[*it].bounds).fold(world.bounds, Bounds::union);
        let shown = match depth_format {
            DepthFormat::D32S8 => shown,
            _ => depth::closing_in(shown, bounds, placing.placed.iter().map(|it| it.bounds)),
        };
        let camera = Camera::new(&shown, bounds, options.size);
        let [right, up, forward] = camera.axes();
        let DVec3 { x, y, z } = OVER_THE_SHOULDER;
        let over_the_shoulder = (up * y + right * x - forward * z).normalize();
        let to_light = scene.light.direction.and_then(|way| (-DVec3::from(way)).try_normalize());
        Ok(Self {
            plan,
            looks,
            resources,
            models: &resources.models,
            shot,
            show: options.show,
            validate: options.validate,
            camera,
            bounds,
            pixel_scale: height / scene.settings.reference_height,
            background: world.background(),
            sky: scene.shown_sky(),
            to_light: to_light.unwrap_or(over_the_shoulder),
            shadows: scene.light.shadows && looks.batches.iter().any(|batch| batch.casts_shadow),
            placed: &placing.placed,
            changes: &placing.changes,
            parity,
            placing,
            words: looks
                .surfaces
                .iter()
                .map(|surface| uploads.push(&surface.shading.words))
                .collect::<Result<_>>()?,
        })
    }

    /// The frame's block, but for what the draws add to it.
    pub fn block(&self, samples: u32) -> blocks::Frame {
        let (camera, light) = (&self.camera, &self.looks.world.scene.light);
        let [right, up, forward] = camera.axes();
        let eye = (camera.eye - self.origin()).as_vec3();
        blocks::Frame {
            clip_from_world: self.for_gpu(camera.clip_from_world),
            eye,
            viewpoint: if camera.orthographic { -forward.as_vec3().extend(0.0) } else { eye.extend(1.0) },
            right: right.as_vec3(),
            up: up.as_vec3(),
            forward: forward.as_vec3(),
            orthographic: camera.orthographic.into(),
            near: camera.near as f32,
            depth_range: camera.depth_range.map(|distance| distance as f32).into(),
            focal: camera.focal as f32,
            size: self.frame_rect().max,
            samples,
            pixel_scale: self.pixel_scale as f32,
            time: self.shot.time as f32,
            origin: self.origin().as_vec3(),
            to_light: self.to_light.as_vec3(),
            light_level: light.level() as f32,
            light_color: Vec3::from(light.color.linear()) * light.intensity as f32,
            fog: self.fog().unwrap_or_default(),
            ..Default::default()
        }
    }

    pub fn has_fog(&self) -> bool {
        self.looks.world.scene.fog.is_some()
    }

    fn fog(&self) -> Option<blocks::Fog> {
        let world = &self.looks.world;
        let (fog, color) = world.scene.fog.as_ref().zip(world.fog_color())?;
        let [start, end] = fog.depths(self.camera.depth_range);
        Some(blocks::Fog {
            color: color.linear().into(),
            start: start as f32,
            rate: (end - start).recip() as f32,
        })
    }

    /// The point that the GPU takes as its origin, so that floats stay precise far from the real one.
    pub fn origin(&self) -> DVec3 {
        self.looks.world.bounds.center()
    }

    /// A matrix that takes points of the world, for the GPU's world.
    pub fn for_gpu(&self, matrix: DMat4) -> Mat4 {
        (matrix * DMat4::from_translation(self.origin())).as_mat4()
    }

    /// A matrix that gives points of the world, for the GPU's world.
    pub fn centered(&self, world_from_any: DAffine3) -> Mat4 {
        DMat4::from(DAffine3 { translation: world_from_any.translation - self.origin(), ..world_from_any })
            .as_mat4()
    }

    /// A box of the GPU's world, in the world.
    pub fn uncentered(&self, bounds: Aabb) -> Bounds {
        Bounds { min: bounds.min.as_dvec3() + self.origin(), max: bounds.max.as_dvec3() + self.origin() }
    }

    /// What lies under the canvas, premultiplied.
    pub fn backdrop(&self) -> Vec4 {
        match (self.show, self.background) {
            (Show::Color, Background::Color(color)) => Vec3::from(color.linear()).extend(1.0),
            (Show::Color, Background::Transparent) | (Show::Ink, _) => Vec4::ZERO,
            _ => Vec4::W,
        }
    }

    pub fn frame_rect(&self) -> Rect {
        Rect::of_size(self.camera.size)
    }

    /// Each object, then the parts that have effects of their own.
    pub fn thing(&self, thing: usize) -> &'a Thing {
        &self.looks.world.things()[thing]
    }

    pub fn look(&self, thing: usize) -> &'a Look {
        self.looks.world.look(thing)
    }

    /// That of a thing's object.
    pub fn name(&self, thing: usize) -> &'a str {
        self.looks.world.scene.objects[self.thing(thing).object].name()
    }

    /// The pixels that a thing may cover, on or off the frame.
    pub fn cover(&self, thing: usize) -> Rect {
        self.camera.cover(self.placed[thing].world_from_model, self.placed[thing].own_bounds)
    }

    /// The same within the frame, with room for points and lines, which are a few pixels wider than their bounds.
    pub fn drawn_cover(&self, thing: usize) -> Rect {
        self.cover(thing).grown(4.0, 4.0).within(self.frame_rect())
    }

    pub fn is_animated(&self, object: usize) -> bool {
        self.looks.world.actors[object].is_animated()
    }

    pub fn pose(&self, object: usize) -> &'a Pose {
        &self.placing.poses[self.plan.roles[object].pose]
    }

    pub fn batch(&self, object: usize, part: usize) -> &'a Batch {
        &self.looks.batches[self.looks.instances[object][part].batch]
    }

    pub fn surface(&self, batch: &Batch) -> &'a SurfaceProgram {
        &self.looks.surfaces[batch.surface]
    }

    pub fn mesh(&self, batch: &Batch) -> &'a GpuMesh {
        &self.models.get(&batch.model).meshes[batch.mesh]
    }

    /// A batch's levels of detail, from the mesh itself on.
    pub fn levels(&self, batch: &Batch) -> &'a [GpuLevel] {
        let levels = &self.mesh(batch).levels;
        if batch.simplified { levels } else { &levels[..1] }
    }

    /// A batch's material, as its clips have it now.
    pub fn material(&self, batch: &'a Batch) -> &'a Material {
        self.pose(batch.object).material(&batch.model, batch.source().0.material)
    }

    /// The positions and normals that every pass reads.
    pub fn vertices(&self, batch: &Batch) -> [Span; 2] {
        match batch.deformer.map(|index| &self.plan.deformers[index]) {
            Some(deformer) => [deformer.positions[self.parity], deformer.normals],
            None => [self.mesh(batch).positions, self.mesh(batch).normals],
        }
    }

    /// Where deformed vertices are measured from, in an object's model.
    pub fn middle(&self, object: usize) -> DVec3 {
        Some(self.looks.world.actors[object].bounds.center()).filter(|it| it.is_finite()).unwrap_or_default()
    }

    /// Places the vertices that [`FrameView::vertices`] gives.
    pub fn model_from_vertices(&self, object: usize, part: usize) -> DAffine3 {
        match self.batch(object, part).deformer {
            Some(_) => DAffine3::from_translation(self.middle(object)),
            None => self.pose(object).parts[part],
        }
    }

    /// Whether a part's faces are turned inside out, by its model or by its object.
    pub fn is_mirrored(&self, object: usize, part: usize) -> bool {
        let own = self.first_matrix(self.pose(object), object, part);
        self.placed[object].world_from_model.matrix3.determinant() * own.matrix3.determinant() < 0.0
    }

    /// The matrix of a part, or of the first joint of its skin.
    pub fn first_matrix(&self, pose: &Pose, object: usize, part: usize) -> DAffine3 {
        let skin = self.batch(object, part).model.parts[part].skin;
        *skin.and_then(|skin| pose.joints[skin].first()).unwrap_or(&pose.parts[part])
    }

    /// The box that a part's effects see.
    pub fn object(&self, object: usize, part: usize) -> Object {
        let bounds = self.thing(self.looks.instances[object][part].boxed).bounds;
        let world_from_model = self.placed[object].world_from_model;
        let rest = self.first_matrix(&self.placing.rests[self.plan.roles[object].pose], object, part);
        Object {
            world_from_box: self.centered(world_from_model * DAffine3::from_translation(bounds.center())),
            half_size: (bounds.size() / 2.0).as_vec3(),
            reach: (bounds.transformed(world_from_model).size() / 2.0).as_vec3(),
            box_from_rest: DMat4::from(DAffine3::from_translation(-bounds.center()) * rest).as_mat4(),
            middle: bounds.center().as_vec3(),
        }
    }

    /// Binds a batch's material, and its surface program's images, with its surface program's parameters at `binding`.
    pub fn bind(&self, recorder: &mut Recorder, batch: &'a Batch, binding: u32) -> Result<()> {
        let ((mesh, resting), material) = (batch.source(), self.material(batch));
        for (binding, descriptor) in self.models.material(self.models.get(&batch.model), mesh.material) {
            recorder.bind(binding, descriptor);
        }
        if !std::ptr::eq(material, resting) {
            recorder.uniform(BIND_MATERIAL, &[materials::block(&batch.model, material, resting)])?;
        }
        if self.words[batch.surface].size > 0 {
            recorder.bind(binding, Descriptor::Uniform(self.words[batch.surface]));
        }
        self.bind_images(recorder, &self.surface(batch).shading);
        Ok(())
    }

    /// For an MToon, the radius of its object; otherwise 0.
    pub fn own_radius(&self, batch: &'a Batch) -> f32 {
        self.material(batch).cel.as_ref().map_or(0.0, |_| self.placed[batch.object].bounds.radius() as f32)
    }

    pub fn bind_images(&self, recorder: &Recorder, shading: &Shading) {
        for (binding, image) in (BIND_EFFECT_TEXTURE..).zip(&shading.images) {
            recorder.bind(binding, self.resources.images.descriptor(*image));
        }
    }
}
