//! A bound on a mesh that stays close however it is turned, where a box's shadow may be twice as wide as the mesh's.

use glam::{DVec3, Vec3};

use crate::asset::Mesh;

/// How far the mesh reaches toward each face, edge and corner of a cube.
pub struct Envelope([f32; 27]);

impl Envelope {
    /// It holds the mesh at rest, and with any one of its morph targets.
    pub fn new(mesh: &Mesh) -> Self {
        let ways: [Vec3; 27] =
            std::array::from_fn(|at| Vec3::from([at / 9, at / 3 % 3, at % 3].map(|it| it as f32 - 1.0)));
        let morphed = mesh
            .targets
            .iter()
            .flat_map(|it| it.positions.iter().zip(&mesh.positions).map(|(by, from)| from + by));
        let mut reaches = [f32::MIN; 27];
        for point in mesh.positions.iter().copied().chain(morphed) {
            reaches.iter_mut().zip(ways).for_each(|(reach, way)| *reach = reach.max(point.dot(way)));
        }
        // The sums were rounded.
        Self(reaches.map(|reach| reach + reach.abs() * 1e-6))
    }

    /// No point's dot product with `way` is greater. Any way is a sum of those to one face, one edge and one corner.
    pub fn reach(&self, way: DVec3) -> f64 {
        let toward = |axis: usize| (way[axis].abs(), [9, 3, 1][axis] * if way[axis] < 0.0 { -1 } else { 1 });
        let mut axes = [0, 1, 2].map(toward);
        axes.sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
        let [(most, face), (middle, edge), (least, corner)] = axes;
        let reach = |step: isize| f64::from(self.0[(13 + step) as usize]);
        (most - middle) * reach(face)
            + (middle - least) * reach(face + edge)
            + least * reach(face + edge + corner)
    }
}

#[test]
fn an_envelope_holds_its_mesh_closely_from_any_side() {
    let (mut random, model) = (fastrand::Rng::with_seed(19), crate::asset::shape("sphere").unwrap());
    let (mesh, envelope) = (&model.meshes[0], Envelope::new(&model.meshes[0]));
    let ways = std::iter::repeat_with(|| DVec3::from([0; 3].map(|_| random.f64() - 0.5))).take(200);
    for way in ways.chain([DVec3::X, DVec3::NEG_ONE, DVec3::new(0.0, 2.0, -2.0)]) {
        let truth = mesh.positions.iter().map(|it| it.as_dvec3().dot(way)).fold(f64::MIN, f64::max);
        assert!((truth..truth * 1.14).contains(&envelope.reach(way)), "{way}");
    }
}
