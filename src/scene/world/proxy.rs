//! A model cut down to what framing needs, so that framing costs the same for any model.

use glam::{DAffine3, DVec3};

use crate::asset::{Bounds, Model, Routine, Topology};

/// Moments of a clip that are looked at.
const POSES: usize = 48;
/// The most vertices to deform for a clip; past it, the clip's box stands in for them.
const VERTEX_BUDGET: usize = 6_000_000;
/// About how many triangles are looked at.
const FACES: usize = 4000;

/// In model space.
#[derive(Debug)]
pub(crate) struct Proxy {
    /// They span about the same convex hull as the vertices, through the whole clip.
    pub points: Vec<DVec3>,
    /// The normals of some of the faces, each as long as the area that it stands for.
    pub normals: Vec<DVec3>,
}

impl Proxy {
    /// Of the model's parts in `shown`, which lie within `bounds`.
    pub fn of(model: &Model, routine: &Routine, shown: &[usize], bounds: Bounds) -> Self {
        Self { points: points(model, routine, shown, bounds), normals: normals(model, routine, shown) }
    }
}

fn points(model: &Model, routine: &Routine, shown: &[usize], bounds: Bounds) -> Vec<DVec3> {
    let counts = shown.iter().map(|part| model.meshes[model.parts[*part].mesh].positions.len());
    let poses = match (routine.stints.len(), routine.postures.len()) {
        (0, 1) => 1,
        (0 | 1, _) => POSES,
        _ => 2 * POSES,
    };
    if counts.clone().sum::<usize>() * poses > VERTEX_BUDGET {
        return bounds.corners().into();
    }
    let mut hull = Hull::new(bounds);
    for moment in routine.spread(model, poses) {
        let pose = model.pose_at(&moment);
        for (part, count) in shown.iter().copied().zip(counts.clone()).filter(|(part, _)| pose.visible[*part])
        {
            (0..count).for_each(|vertex| hull.add(model.posed_vertex(&pose, part, vertex)));
        }
    }
    hull.into_points()
}

fn normals(model: &Model, routine: &Routine, shown: &[usize]) -> Vec<DVec3> {
    let (pose, mut normals) = (model.pose_at(&routine.spread(model, 1)[0]), Vec::new());
    let part_step = shown.len().div_ceil(FACES).max(1);
    for (index, part) in shown.iter().map(|index| (*index, &model.parts[*index])).step_by(part_step) {
        let mesh = &model.meshes[part.mesh];
        if mesh.topology == Topology::Triangles && pose.visible[index] {
            let node = if part.skin.is_some() { DAffine3::IDENTITY } else { pose.parts[index] };
            let step = mesh.triangles().len().div_ceil(FACES.div_ceil(shown.len())).max(1);
            let weight = node.matrix3.determinant().signum() * (step * part_step) as f64;
            normals.extend(mesh.triangles().iter().step_by(step).map(|corners| {
                let [a, b, c] = corners.map(|it| model.posed_vertex(&pose, index, it as usize));
                (b - a).cross(c - a) * weight
            }));
        }
    }
    normals
}

/// Thins points to the two ends of each column of three grids, one along each axis.
pub(crate) struct Hull {
    bounds: Bounds,
    columns: Vec<Option<[DVec3; 2]>>,
}

impl Hull {
    const SIDE: usize = 24;

    pub fn new(bounds: Bounds) -> Self {
        Self { bounds, columns: vec![None; 3 * Self::SIDE * Self::SIDE] }
    }

    pub fn add(&mut self, point: DVec3) {
        let cell = ((point - self.bounds.min) / self.bounds.size() * Self::SIDE as f64).to_array();
        let cell = cell.map(|n| (n as usize).min(Self::SIDE - 1));
        for axis in 0..3 {
            let column = (axis * Self::SIDE + cell[(axis + 1) % 3]) * Self::SIDE + cell[(axis + 2) % 3];
            let [low, high] = self.columns[column].get_or_insert([point; 2]);
            if point[axis] < low[axis] {
                *low = point;
            } else if point[axis] > high[axis] {
                *high = point;
            }
        }
    }

    pub fn into_points(self) -> Vec<DVec3> {
        self.columns.into_iter().flatten().flatten().collect()
    }
}
