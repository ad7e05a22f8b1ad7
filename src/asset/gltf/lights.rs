//! The lights of `KHR_lights_punctual`.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use glam::Vec3;

use super::json::{Document, Node};
use crate::asset::{ModelLamp, limits};

/// The light on a node, which is `ours` in the rig. A broken light is no reason to refuse the meshes.
pub fn lamp(document: &Document, node: &Node, ours: usize) -> Option<ModelLamp> {
    let index = usize::try_from(node.extensions.light["light"].as_u64()?).ok()?;
    let light = document.extensions.lights["lights"].get(index)?;
    let angle = |key: &str, default| light["spot"][key].as_f64().unwrap_or(default).clamp(0.0, FRAC_PI_2);
    let (cone, distant) = match light["type"].as_str()? {
        "point" => (None, false),
        "spot" => (Some([angle("innerConeAngle", 0.0), angle("outerConeAngle", FRAC_PI_4)]), false),
        "directional" => (None, true),
        _ => return None,
    };
    let channel = |index: usize| light["color"][index].as_f64().unwrap_or(1.0).clamp(0.0, 1.0) as f32;
    Some(ModelLamp {
        node: ours,
        color: Vec3::from([0, 1, 2].map(channel)),
        intensity: light["intensity"].as_f64().unwrap_or(1.0).max(0.0),
        range: light["range"].as_f64().filter(|range| *range > 0.0 && limits::holds(*range)),
        cone,
        distant,
    })
}
