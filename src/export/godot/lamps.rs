//! Lamps as Godot's lights, and fog as its environment's.

use glam::{DAffine3, DQuat, DVec3};

use super::text::{Properties, color, number, properties, transform};
use crate::scene::{PlacedLamp, View, World};
use crate::style::Color;

/// Godot's spots are no wider.
pub const WIDEST_SPOT: f64 = 89.0;

/// Its class, and its properties. With no highlight and no decay, the add-on's surfaces fade it as tensen does.
pub fn light(lamp: &PlacedLamp) -> (&'static str, Properties) {
    let cone = lamp.cone.filter(|it| it.1[1].to_degrees() <= 135.0);
    let turn = cone.map_or(DQuat::IDENTITY, |(axis, _)| DQuat::from_rotation_arc(DVec3::NEG_Z, axis));
    let energy = lamp.light.max_element();
    let mut all = properties![
        "transform" => transform(DAffine3::from_rotation_translation(turn, lamp.position)),
        "light_color" => color(Color::from_linear((lamp.light / energy.max(1e-9)).into())),
        "light_energy" => number(energy),
        "light_specular" => number(0),
    ];
    let Some((_, [inner, outer])) = cone else {
        all.extend(properties!["omni_range" => number(lamp.range), "omni_attenuation" => number(0)]);
        return ("OmniLight3D", all);
    };
    // Godot's cone is 1 - x^(1 / attenuation), where x is the versine of the angle over that of the edge. At 0.836 the
    // surfaces make a half of that, which is where tensen's is halfway.
    let halfway = (1.0 - (inner.cos() + outer.cos()) / 2.0) / (1.0 - outer.cos()).max(1e-9);
    all.extend(properties![
        "spot_range" => number(lamp.range),
        "spot_attenuation" => number(0),
        "spot_angle" => number(outer.to_degrees().min(WIDEST_SPOT)),
        "spot_angle_attenuation" => number(halfway.clamp(0.01, 0.99).ln() / 0.164_f64.ln()),
    ]);
    ("SpotLight3D", all)
}

/// The lamps of an object's file, in its model's space, as they stand at time 0.
pub fn of_model(world: &World, object: usize) -> Vec<PlacedLamp> {
    let (actor, scale) = (&world.actors[object], DVec3::from(world.scene.objects[object].placement.scale.0));
    if actor.model.lamps.is_empty() {
        return Vec::new();
    }
    let lamps = actor.model.lamps.iter().zip(actor.pose(0.0).lamps).filter(|it| !it.0.distant);
    let scale = scale.element_product().abs().cbrt();
    lamps.filter_map(|(lamp, node)| Some(PlacedLamp::of_model(lamp, node?, scale, world.bounds))).collect()
}

/// The properties of an environment. The add-on reads them too, and keeps the fog on its own surfaces even.
pub fn fog(world: &World, view: &View) -> Properties {
    let Some((fog, tint)) = world.scene.fog.as_ref().zip(world.fog_color()) else {
        return properties!["fog_enabled" => false];
    };
    let depths = world.bounds.corners().map(|corner| view.axes()[2].dot(view.position - corner));
    let (front, back) = (depths.into_iter().fold(f64::MAX, f64::min), depths.into_iter().fold(0.0, f64::max));
    let [start, end] = fog.depths([front.max(0.0), back]);
    properties![
        "fog_enabled" => true, "fog_mode" => 1, "fog_density" => number(1), "fog_sky_affect" => number(0),
        "fog_light_color" => color(tint), "fog_depth_begin" => number(start), "fog_depth_end" => number(end),
        "metadata/tensen_even_fog" => true,
    ]
}
