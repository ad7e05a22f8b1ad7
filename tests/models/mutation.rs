//! Damaged files give a sound model or an error, never a panic.

use fastrand::Rng;
use serde_json::{Value, json};
use tensen::asset::{Model, Topology, bake_edges};

use super::{fixture, samples};

/// Replaces one value somewhere in a document.
fn mutate_json(value: &mut Value, random: &mut Rng) {
    let children: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(entries) => entries.values_mut().collect(),
        _ => Vec::new(),
    };
    if let Some(child) = random.choice(children).filter(|_| random.u8(..16) > 0) {
        return mutate_json(child, random);
    }
    let near = value.as_i64().unwrap_or(0) + random.i64(-2..3);
    let choices = json!([
        near,
        near,
        near,
        0,
        1,
        3,
        255,
        65_536,
        u32::MAX,
        u64::MAX,
        1e30,
        -0.5,
        5121,
        5126,
        "VEC4",
        null,
        [],
        {}
    ]);
    *value = random.choice(choices.as_array().unwrap()).unwrap().clone();
}

fn mutate_bytes(bytes: &mut Vec<u8>, random: &mut Rng) {
    let at = random.usize(..bytes.len());
    match random.u8(..5) {
        0 => bytes[at] ^= 1 << random.u8(..8),
        1 => bytes[at] = random.choice(*b"\0\xff\x7f0129-/ \n").unwrap(),
        2 => bytes[at..].iter_mut().take(4).for_each(|byte| *byte = 0xff),
        3 => bytes.insert(at, random.choice(*b"0129-e. \n").unwrap()),
        _ => bytes[at] = random.u8(..),
    }
}

/// An endless, seeded supply of damaged samples.
pub fn mutants(seed: u64) -> impl Iterator<Item = (String, Vec<u8>)> {
    let (documents, files, mut random) = (samples::documents(), samples::files(), Rng::with_seed(seed));
    std::iter::repeat_with(move || {
        let (kind, changes) = (random.u8(..3), random.usize(1..3));
        if kind == 0 {
            let (name, mut bytes) = random.choice(&files).unwrap().clone();
            (0..changes).for_each(|_| mutate_bytes(&mut bytes, &mut random));
            return (name, bytes);
        }
        let (name, mut gltf) = random.choice(&documents).unwrap().clone();
        for _ in 0..changes {
            if kind == 1 {
                mutate_bytes(&mut gltf.bin, &mut random);
            } else {
                mutate_json(
                    random.choice(gltf.json.as_object_mut().unwrap().values_mut()).unwrap(),
                    &mut random,
                );
            }
        }
        (format!("{name}.glb"), gltf.glb())
    })
}

/// Everything that the renderer takes on trust.
fn assert_sound(model: &Model) {
    model.check().unwrap();
    for mesh in &model.meshes {
        let count = mesh.positions.len();
        let corners =
            [Topology::Points, Topology::Lines, Topology::Triangles].iter().position(|&t| t == mesh.topology);
        assert!(!mesh.indices.is_empty() && mesh.indices.len() % (corners.unwrap() + 1) == 0);
        assert!(
            mesh.indices.iter().all(|&index| (index as usize) < count)
                && mesh.material < model.materials.len()
        );
        let lengths = [mesh.normals.len(), mesh.colors.len(), mesh.uvs[0].len(), mesh.uvs[1].len()];
        assert!(
            lengths.iter().all(|&length| length == 0 || length == count)
                && mesh.influences.len() % count == 0
        );
        assert!(mesh.targets.iter().all(|target| target.positions.len() == count));
        assert!(
            mesh.positions.iter().all(|p| p.is_finite()) && mesh.normals.iter().all(|n| n.is_normalized())
        );
        assert!(
            mesh.colors.iter().all(|c| c.is_finite()) && mesh.influences.iter().all(|i| i.weight.is_finite())
        );
        assert!(bake_edges(mesh).iter().all(|edge| (edge.left as usize) < count));
    }
    assert!(model.images.iter().all(|image| image.rgba.len() == (image.width * image.height * 4) as usize));
    for clip in (0..model.clips().len()).map(Some).chain([None]) {
        let bounds = model.bounds(clip);
        let bounds = bounds.grown(1e-6 * (bounds.radius() + bounds.center().length()));
        let points = fixture::posed(model, &model.pose(clip, 0.4));
        assert!(bounds.radius().is_finite() && bounds.contains(tensen::asset::Bounds::around(points)));
    }
}

#[test]
fn a_sound_model_or_an_error() {
    let rounds = std::env::var("TENSEN_MUTANTS").map_or(3000, |count| count.parse().unwrap());
    let mut opened = 0;
    for (round, (name, bytes)) in mutants(1).take(rounds).enumerate() {
        let outcome = std::panic::catch_unwind(|| fixture::load(&[(&name, &bytes)]).inspect(assert_sound));
        match outcome.unwrap_or_else(|_| panic!("round {round}, {name}: {}", bytes.escape_ascii())) {
            Ok(_) => opened += 1,
            Err(error) => assert!(error.to_string().contains(&name), "{error}"),
        }
    }
    assert!((rounds / 5..rounds * 4 / 5).contains(&opened), "{opened} of {rounds} opened");
}
