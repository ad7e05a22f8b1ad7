//! Each pass's row holds that pass's work, and no other's.

use glam::Vec3;
use tensen::asset::{Mesh, Model};
use tensen::render::{Options, Shot};
use tensen::scene::{Camera, Object, Scene};
use tensen::style::{Glitch, Unlit};

use crate::common::{frames, options};

#[test]
fn a_pass_made_heavy_grows_in_its_own_row_only() {
    // Each pass's name, statistics and least time, with `walls` toon walls drawn from the back to the front.
    let rows = |walls: u32| {
        // They are one mesh, or they would be sorted and culled.
        let corners = [[-4.0, -4.0], [4.0, -4.0], [4.0, 4.0], [-4.0, -4.0], [4.0, 4.0], [-4.0, 4.0]];
        let wall = |n: u32| corners.map(|[x, y]| Vec3::new(x, y, n as f32 / 200.0 - 3.0));
        let mesh = Mesh {
            positions: (0..walls).flat_map(wall).collect(),
            indices: (0..walls * 6).collect(),
            ..Mesh::default()
        };
        let marked = Object::shape("cube").with(Unlit::default()).with(Glitch::default());
        let mut scene = Scene::of([Object::from_model(Model::from_meshes(vec![mesh], Vec::new())), marked]);
        scene.camera = Camera { ortho_height: Some(4.0), ..Camera::looking([0.0, 0.0, 5.0], [0.0; 3]) };
        let options = Options { statistics: true, ..options([192, 192], 1) };
        let frames = frames(scene, &options, vec![Shot::at(0.0); 8]);
        let least =
            |row: usize| frames.iter().map(|frame| frame.times.passes[row].ms).fold(f64::MAX, f64::min);
        let last = frames[7].times.passes.iter().enumerate();
        last.map(|(row, pass)| (pass.name, pass.statistics.unwrap(), least(row))).collect::<Vec<_>>()
    };
    let (light, heavy) = (rows(1), rows(300));
    let toon = light.iter().position(|row| row.0 == "toon").unwrap();
    let growth = heavy[toon].2 - light[toon].2;
    assert!(heavy[toon].1.fragments > 100 * light[toon].1.fragments && growth > 0.0);
    for (light, heavy) in light.iter().zip(&heavy).filter(|(row, _)| row.0 != "toon") {
        assert_eq!((light.0, light.1), (heavy.0, heavy.1));
        // This asks where the added work is counted, not how long it takes.
        assert!(heavy.2 - light.2 < growth / 2.0, "{light:?} became {heavy:?}, and toon grew by {growth}");
    }
}
