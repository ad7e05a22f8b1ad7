//! The humanoid and the expressions of a VRM avatar or a VRM animation, in the terms of VRM 1.0.
//! An entry that points at nothing is left out, since the avatar shows well without it.

use std::collections::HashMap;

use glam::{Vec2, Vec4};
use serde::Deserialize;
use serde_json::Value;

use super::json::Document;
use super::material::Materials;
use crate::asset::image::linear_from_srgb;
use crate::asset::{Channel, Expression, Gaze, MaterialBind, MorphBind, Override, Property, Rig, limits};

/// VRM 0.x's presets, and their later names.
const PRESETS: [(&str, &str); 17] = [
    ("neutral", "neutral"),
    ("a", "aa"),
    ("i", "ih"),
    ("u", "ou"),
    ("e", "ee"),
    ("o", "oh"),
    ("blink", "blink"),
    ("blink_l", "blinkLeft"),
    ("blink_r", "blinkRight"),
    ("joy", "happy"),
    ("angry", "angry"),
    ("sorrow", "sad"),
    ("fun", "relaxed"),
    ("lookup", "lookUp"),
    ("lookdown", "lookDown"),
    ("lookleft", "lookLeft"),
    ("lookright", "lookRight"),
];

/// In the order of [`Gaze::ranges`].
const RANGES: [&str; 4] = ["HorizontalInner", "HorizontalOuter", "VerticalDown", "VerticalUp"];

/// Gives the rig its humanoid, its expressions and its gaze. `order` has our index for each of the file's nodes.
pub fn read(document: &Document, order: &[usize], materials: &Materials, rig: &mut Rig) {
    let (avatar, extensions) = (Avatar { document, order, materials }, &document.extensions);
    if let Some(vrm) = extensions.vrm.as_ref().or(extensions.vrm_animation.as_ref()) {
        let bones = entries(&vrm["humanoid"]["humanBones"]);
        rig.humanoid = bones.filter_map(|(name, bone)| Some((name.clone(), avatar.node(bone)?))).collect();
        let listed = || ["preset", "custom"].into_iter().flat_map(|kind| entries(&vrm["expressions"][kind]));
        rig.expressions = listed().map(|(name, it)| avatar.expression(name, it)).collect();
        let eyes = &vrm["lookAt"];
        rig.gaze = eyes["type"].as_str().map(|kind| {
            following(
                kind == "bone",
                RANGES.map(|it| &eyes[format!("rangeMap{it}")]),
                ["inputMaxValue", "outputScale"],
            )
        });
        // An animation keeps each expression's weight in the X of a node of its own.
        let holders: HashMap<_, _> =
            listed().zip(0..).filter_map(|((_, it), nth)| Some((avatar.node(it)?, nth))).collect();
        for channel in rig.animations.iter_mut().flat_map(|clip| &mut clip.channels) {
            if let Some(&node) =
                holders.get(&channel.node).filter(|_| channel.property == Property::Translation)
            {
                let (values, times) =
                    (channel.values.iter().copied().step_by(3).collect(), std::mem::take(&mut channel.times));
                *channel = Channel { node, property: Property::Expression, times, values, ..*channel };
            }
        }
    } else if let Some(vrm) = &extensions.old_vrm {
        // Each joint of the thumb has since taken the name of the one before it.
        let renamed = |name: &str| {
            name.replace("ThumbProximal", "ThumbMetacarpal").replace("ThumbIntermediate", "ThumbProximal")
        };
        let bones = items(&vrm.humanoid["humanBones"]);
        rig.humanoid =
            bones.filter_map(|bone| Some((renamed(bone["bone"].as_str()?), avatar.node(bone)?))).collect();
        let eyes = &vrm.first_person;
        rig.gaze = eyes["lookAtTypeName"].as_str().map(|kind| {
            following(kind == "Bone", RANGES.map(|it| &eyes[format!("lookAt{it}")]), ["xRange", "yRange"])
        });
        let mut holders = HashMap::<_, Vec<_>>::new();
        for (index, node) in document.nodes.iter().enumerate() {
            node.mesh.into_iter().for_each(|mesh| holders.entry(mesh).or_default().push(index));
        }
        let groups = items(&vrm.blend_shape_master["blendShapeGroups"]);
        rig.expressions = groups.map(|group| avatar.old_expression(group, &holders)).collect();
    }
}

/// The node that holds a VRM animation's gaze.
pub fn gaze(document: &Document, order: &[usize]) -> Option<usize> {
    order.get(index(&document.extensions.vrm_animation.as_ref()?["lookAt"]["node"])?).copied()
}

fn following(by_joints: bool, ranges: [&Value; 4], [input, output]: [&str; 2]) -> Gaze {
    let number = |value: &Value, otherwise| value.as_f64().unwrap_or(otherwise).clamp(0.0, 180.0);
    let full = if by_joints { 10.0 } else { 1.0 };
    Gaze { by_joints, ranges: ranges.map(|it| [number(&it[input], 90.0), number(&it[output], full)]) }
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn index(value: &Value) -> Option<usize> {
    value.as_u64().map(|index| index as usize)
}

fn numbers<const N: usize>(value: &Value) -> Option<[f32; N]> {
    let numbers =
        Vec::<f32>::deserialize(value).ok().filter(|all| all.iter().all(|it| limits::holds(*it)))?;
    numbers.try_into().ok()
}

struct Avatar<'a> {
    document: &'a Document,
    order: &'a [usize],
    materials: &'a Materials,
}

impl Avatar<'_> {
    fn node(&self, entry: &Value) -> Option<usize> {
        self.order.get(index(&entry["node"])?).copied()
    }

    /// For one of the file's nodes. `whole` is the weight that stands for 1.
    fn morph(&self, node: usize, bind: &Value, whole: f64) -> Option<MorphBind> {
        let mesh = self.document.meshes.get(self.document.nodes.get(node)?.mesh?)?;
        let target =
            index(&bind["index"]).filter(|&it| mesh.primitives.iter().any(|all| it < all.targets.len()))?;
        let weight = (bind["weight"].as_f64()? / whole).clamp(0.0, 1.0) as f32;
        Some(MorphBind { node: self.order[node], target, curve: vec![[0.0; 2], [1.0, weight]] })
    }

    fn expression(&self, name: &str, file: &Value) -> Expression {
        let material = |bind: &Value| self.materials.ours(index(&bind["material"])?);
        let colors = items(&file["materialColorBinds"]).filter_map(|bind| {
            let kind = match bind["type"].as_str()? {
                "color" => MaterialBind::Color,
                "emissionColor" => MaterialBind::Emissive,
                "shadeColor" => MaterialBind::Shade,
                _ => return None,
            };
            Some((material(bind)?, kind(numbers(&bind["targetValue"])?.into())))
        });
        let uvs = items(&file["textureTransformBinds"]).filter_map(|bind| {
            let pair = |key: &str, otherwise| numbers(&bind[key]).map_or(otherwise, Vec2::from);
            Some((material(bind)?, MaterialBind::Uv(pair("scale", Vec2::ONE), pair("offset", Vec2::ZERO))))
        });
        let morphs =
            items(&file["morphTargetBinds"]).filter_map(|bind| self.morph(index(&bind["node"])?, bind, 1.0));
        let overrides =
            ["overrideBlink", "overrideLookAt", "overrideMouth"].map(|key| match file[key].as_str() {
                Some("block") => Override::Block,
                Some("blend") => Override::Blend,
                _ => Override::None,
            });
        Expression {
            name: name.into(),
            weight: 0.0,
            morphs: morphs.collect(),
            materials: colors.chain(uvs).collect(),
            binary: file["isBinary"] == true,
            overrides,
        }
    }

    /// `holders` has the nodes of each mesh.
    fn old_expression(&self, group: &Value, holders: &HashMap<usize, Vec<usize>>) -> Expression {
        let preset = group["presetName"].as_str().unwrap_or_default();
        let preset = PRESETS.iter().find(|it| it.0.eq_ignore_ascii_case(preset)).map(|it| it.1);
        let morphs = items(&group["binds"]).flat_map(|bind| {
            let nodes = index(&bind["mesh"]).and_then(|mesh| holders.get(&mesh)).into_iter().flatten();
            nodes.filter_map(|&node| self.morph(node, bind, 100.0))
        });
        let materials = items(&group["materialValues"]).filter_map(|bind| {
            let material = self.document.materials.iter().position(|it| bind["materialName"] == *it.name)?;
            let value = Vec4::from(numbers(&bind["targetValue"])?);
            let color = value.truncate().map(|it| linear_from_srgb(it.min(1.0))).extend(value.w);
            let bind = match bind["propertyName"].as_str()? {
                "_Color" => MaterialBind::Color(color),
                "_EmissionColor" => MaterialBind::Emissive(value),
                "_ShadeColor" => MaterialBind::Shade(color),
                // Unity's V runs up the image.
                "_MainTex_ST" => {
                    MaterialBind::Uv(Vec2::new(value.x, value.y), Vec2::new(value.z, 1.0 - value.y - value.w))
                }
                _ => return None,
            };
            Some((self.materials.ours(material)?, bind))
        });
        Expression {
            name: preset.or(group["name"].as_str()).unwrap_or_default().into(),
            morphs: morphs.collect(),
            materials: materials.collect(),
            binary: group["isBinary"] == true,
            ..Expression::default()
        }
    }
}
