//! The scene's lamps and those of its models, in one form.

use glam::{DAffine3, DVec3, Vec3};

use crate::asset::{Bounds, ModelLamp};
use crate::style::Lamp;

/// A file's light with no range ends where its strength over the square of the distance has fallen to this.
const FAINTEST: f64 = 1.0 / 16.0;

/// A lamp in the world.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlacedLamp {
    /// Where it is.
    pub position: DVec3,
    /// Its colour times its intensity, in linear light.
    pub light: Vec3,
    /// The distance at which that has faded to nothing.
    pub range: f64,
    /// For a spot, its unit axis and the angles from that at which it begins to fade and ends, in radians.
    pub cone: Option<(DVec3, [f64; 2])>,
}

impl From<&Lamp> for PlacedLamp {
    fn from(lamp: &Lamp) -> Self {
        let angles = [1.0 - lamp.blend, 1.0].map(|share| share * lamp.angle.to_radians());
        Self {
            position: lamp.position.into(),
            light: Vec3::from(lamp.color.linear()) * lamp.intensity as f32,
            range: lamp.range,
            cone: lamp.direction.map(|way| (DVec3::from(way).normalize_or(DVec3::NEG_Y), angles)),
        }
    }
}

impl PlacedLamp {
    /// A model's light. Files agree on no exposure, so its intensity says how far it reaches, and it is never brighter
    /// than its colour. `scale` is that of its object, and `scene` holds all that it could light.
    pub fn of_model(lamp: &ModelLamp, world_from_node: DAffine3, scale: f64, scene: Bounds) -> Self {
        let axis = -world_from_node.matrix3.z_axis.normalize_or(DVec3::Z);
        let light = lamp.color * lamp.intensity.min(1.0) as f32;
        if lamp.distant {
            let far = 1e3 * scene.radius();
            return Self { position: scene.center() - axis * far, light, range: 1e3 * far, cone: None };
        }
        let position = world_from_node.translation;
        let across = 2.0 * (position.distance(scene.center()) + scene.radius());
        let own = ((lamp.intensity / FAINTEST).sqrt() * scale).min(across);
        let range = lamp.range.map_or(own, |range| range * scale);
        Self { position, light, range, cone: lamp.cone.map(|angles| (axis, angles)) }
    }
}
