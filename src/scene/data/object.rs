//! An object: its geometry, where it stands, how it moves and how it looks.

use std::f64::consts::TAU;
use std::path::PathBuf;
use std::sync::Arc;

use glam::{DAffine3, DQuat, DVec3, EulerRot};

use super::character::{Attachment, Character, Cue};
use super::part::Part;
use crate::asset::{Bounds, Model};
use crate::style::{Look, Scale, Table, Value, Which, table};

table! {
    /// A model or a built-in shape, and where it stands.
    Placement "object" {
        /// How `--set` and switches refer to it. Left out, `--set` takes its shape or its file's stem.
        name: String = String::new();
        /// A model file, relative to the scene file.
        model: Option<PathBuf> = None;
        /// A built-in shape, in place of `model`.
        shape: Option<String> = None;
        /// Where its origin is.
        position: [f64; 3] = [0.0; 3], [-1e12, 1e12];
        /// Turns about the world's X axis, then Y, then Z.
        rotation: [f64; 3] = [0.0; 3], [-1e6, 1e6] "°";
        /// Its size along its own axes; negative mirrors it.
        scale: Scale = Scale([1.0; 3]), [-1e9, 1e9];
        /// The clip that loops: its name or index, or false for none. With true, the first of `clips`; or else its own first, and each that moves nothing that those before it move.
        animation: Which = Which::First;
        /// How fast the clip plays; negative is backward.
        animation_speed: f64 = 1.0, [-100.0, 100.0];
        /// The clip's time when the scene's is 0.
        animation_start: f64 = 0.0, [-86400.0, 86400.0] "s";
        /// The model was made with Z up, as in CAD and 3D printing; stand it upright.
        z_up: bool = false;
        /// Which of a glTF file's scenes to use: its name or index. Left out, the file's default.
        scene: Option<Which> = None;
        /// Turning speed about each of the world's axes, around `position`.
        spin: [f64; 3] = [0.0; 3], [-36000.0, 36000.0] "°/s";
        /// Distance that it travels each second.
        velocity: [f64; 3] = [0.0; 3], [-1e9, 1e9];
        /// How long it travels at `velocity` before it starts over from `position`.
        lap: f64 = 10.0, [0.01, 86400.0] "s";
        /// How far it floats above and below `position`.
        bob: f64 = 0.0, [0.0, 1e9];
        /// Time for one rise and fall.
        bob_period: f64 = 2.0, [0.01, 3600.0] "s";
        /// How far into a rise and fall it starts, as a share of `bob_period`.
        bob_phase: f64 = 0.0, [0.0, 1.0];
        /// Whether it casts a shadow, when the light has `shadows`.
        shadow: bool = true;
        /// Whether shadows fall on it, its own too.
        receive_shadow: bool = true;
        /// Whether the lights in its file shine.
        lamps: bool = false;
        /// The switch that rules it: solid while that is pressed, and only an outline otherwise.
        switch: Option<String> = None;
        /// Be solid while the switch is released instead.
        inverted: bool = false;
    }
}

/// Turns about X, then Y, then Z.
pub(crate) fn turn(degrees: [f64; 3]) -> DQuat {
    let [x, y, z] = degrees.map(f64::to_radians);
    DQuat::from_euler(EulerRot::ZYX, z, y, x)
}

impl Placement {
    /// Whether [`Placement::transform`] ignores time.
    pub fn is_still(&self) -> bool {
        self.spin == [0.0; 3] && self.velocity == [0.0; 3] && self.bob == 0.0
    }

    /// `world_from_model` at `time`. For an attached object, the world is what carries it.
    pub fn transform(&self, time: f64) -> DAffine3 {
        let spin = DQuat::from_scaled_axis(DVec3::from(self.spin.map(f64::to_radians)) * time);
        let travel = DVec3::from(self.velocity) * time.rem_euclid(self.lap);
        let bob = DVec3::Y * self.bob * (TAU * (time / self.bob_period + self.bob_phase)).sin();
        DAffine3::from_scale_rotation_translation(
            self.scale.0.into(),
            spin * turn(self.rotation),
            DVec3::from(self.position) + travel + bob,
        )
    }

    /// Transforms that between them reach about as far as the object ever does.
    pub(crate) fn extremes(&self) -> Vec<DAffine3> {
        const TURNS: u32 = 16;
        let axis = DVec3::from(self.spin).normalize_or_zero();
        let turns = (0..if axis == DVec3::ZERO { 1 } else { TURNS }).map(|step| {
            DAffine3::from_quat(DQuat::from_scaled_axis(axis * TAU * f64::from(step) / f64::from(TURNS)))
        });
        let (travel, bob) = (DVec3::from(self.velocity) * self.lap, DVec3::Y * self.bob);
        let mut shifts = vec![-bob, bob, travel - bob, travel + bob];
        shifts.dedup();
        let linear = DAffine3::from_mat3(self.transform(0.0).matrix3);
        let places =
            shifts.iter().map(|shift| DAffine3::from_translation(DVec3::from(self.position) + *shift));
        turns.flat_map(|turn| places.clone().map(move |place| place * turn * linear)).collect()
    }

    /// A box in the world that holds `bounds`, in model space, at every time. If it `tumbles`, it may face any way.
    pub(crate) fn sweep(&self, bounds: Bounds, tumbles: bool) -> Bounds {
        let linear = self.transform(0.0).matrix3;
        let corners = bounds.corners().map(|corner| linear * corner);
        let turned = match DVec3::from(self.spin).try_normalize() {
            _ if tumbles => {
                Bounds::around([DVec3::ZERO]).grown(corners.iter().map(|it| it.length()).fold(0.0, f64::max))
            }
            None => Bounds::around(corners),
            // Each corner runs round a circle.
            Some(axis) => Bounds::around(corners.into_iter().flat_map(|corner| {
                let center = axis * axis.dot(corner);
                let reach = (1.0 - axis * axis).map(|n| n.max(0.0).sqrt()) * corner.distance(center);
                [center - reach, center + reach]
            })),
        };
        let (position, bob) = (DVec3::from(self.position), DVec3::Y * self.bob);
        let travel = DVec3::from(self.velocity) * self.lap;
        Bounds {
            min: position + turned.min - bob + travel.min(DVec3::ZERO),
            max: position + turned.max + bob + travel.max(DVec3::ZERO),
        }
    }
}

/// A model made in memory. Two are equal when they are the same model.
#[derive(Debug, Clone)]
pub struct Geometry(pub Arc<Model>);

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// One thing in a scene.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Object {
    /// What it is and where.
    pub placement: Placement,
    /// Its effects.
    pub look: Look,
    /// Parts of its model that have other effects. Where they overlap, the later one's surface wins.
    pub parts: Vec<Part>,
    /// What it plays, how it is posed, and what carries it.
    pub character: Character,
    /// Stands in for a model file or a shape.
    pub geometry: Option<Geometry>,
}

impl Object {
    /// A built-in shape: one of [`crate::asset::SHAPES`].
    pub fn shape(name: &str) -> Self {
        Self { placement: Placement { shape: Some(name.into()), ..Placement::default() }, ..Self::default() }
    }

    /// A model file, relative to the scene's folder.
    pub fn model(path: impl Into<PathBuf>) -> Self {
        Self { placement: Placement { model: Some(path.into()), ..Placement::default() }, ..Self::default() }
    }

    /// A model made in memory.
    pub fn from_model(model: impl Into<Arc<Model>>) -> Self {
        Self { geometry: Some(Geometry(model.into())), ..Self::default() }
    }

    /// The same object with this name.
    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.placement.name = name.into();
        self
    }

    /// The same object at this position.
    pub fn at(mut self, position: impl Into<[f64; 3]>) -> Self {
        self.placement.position = position.into();
        self
    }

    /// The same object with this rotation, in degrees.
    pub fn rotated(mut self, degrees: impl Into<[f64; 3]>) -> Self {
        self.placement.rotation = degrees.into();
        self
    }

    /// The same object with this scale on every axis.
    pub fn scaled(self, factor: f64) -> Self {
        self.stretched([factor; 3])
    }

    /// The same object with this scale along each axis.
    pub fn stretched(mut self, factors: impl Into<[f64; 3]>) -> Self {
        self.placement.scale = Scale(factors.into());
        self
    }

    /// The same object with this surface or add-on.
    ///
    /// # Panics
    /// If `effect` is a table but no effect, such as the light.
    pub fn with(mut self, effect: impl Table + 'static) -> Self {
        self.look.take_on(&effect);
        self
    }

    /// The same object with one more part.
    pub fn with_part(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }

    /// The same object with the clips of one more file.
    pub fn with_clips(mut self, path: impl Into<PathBuf>) -> Self {
        self.character.clips.push(path.into());
        self
    }

    /// The same object with one more entry in its sequence.
    pub fn playing(mut self, cue: Cue) -> Self {
        self.character.play.push(cue);
        self
    }

    /// The same object with this weight for a morph target or an expression.
    pub fn morphed(mut self, name: &str, weight: f64) -> Self {
        self.character.morph.set(name, Value::Number(weight));
        self
    }

    /// The same object with a joint turned by these degrees.
    pub fn posed(mut self, joint: &str, degrees: impl Into<[f64; 3]>) -> Self {
        self.character.joint.set(joint, Value::Vector(degrees.into()));
        self
    }

    /// The same object, carried by the object `to` or by one of its joints.
    pub fn attached(mut self, to: impl Into<String>, joint: Option<&str>) -> Self {
        self.character.attach = Some(Attachment { to: to.into(), joint: joint.map(Into::into) });
        self
    }

    /// Its own look, then those of its parts.
    pub fn looks(&self) -> impl Iterator<Item = &Look> {
        [&self.look].into_iter().chain(self.parts.iter().map(|part| &part.look))
    }

    pub(crate) fn looks_mut(&mut self) -> impl Iterator<Item = &mut Look> {
        [&mut self.look].into_iter().chain(self.parts.iter_mut().map(|part| &mut part.look))
    }

    /// Takes the effect `name` off. Without its surface, an object has the default one.
    pub fn remove(&mut self, name: &str) {
        self.look.remove(name);
    }

    /// A switch that rules it leaves only an outline, so it needs one.
    pub(crate) fn outline_if_switched(&mut self) {
        if self.placement.switch.is_some() {
            self.look.outline.get_or_insert_default();
        }
    }

    /// An add-on to `lines` needs some.
    pub(crate) fn lines_if_directed(&mut self) {
        if self.looks().all(|look| look.lines.is_none()) {
            let is_directed = |look: &&mut Look| look.line_hooks().any(|it| !it.file().hooks.surface);
            self.looks_mut().filter(is_directed).for_each(|look| _ = look.lines.get_or_insert_default());
        }
    }

    /// The image files that its effects name, and whether each holds colours.
    pub(crate) fn images(&self) -> impl Iterator<Item = (PathBuf, bool)> {
        let images = self.looks().flat_map(Look::effects).flat_map(|effect| effect.images());
        images.filter_map(|(path, read)| Some((path?, read.color)))
    }

    /// Its name, or else its shape or its file's stem.
    pub fn name(&self) -> &str {
        let Placement { name, model, shape, .. } = &self.placement;
        if name.is_empty() {
            shape.as_deref().or_else(|| model.as_ref()?.file_stem()?.to_str()).unwrap_or("object")
        } else {
            name
        }
    }
}
