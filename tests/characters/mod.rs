//! FBX, borrowed clips, sequences, poses and props. The files are built here, and the poses are worked out apart.

pub mod arm;
pub mod avatar;
mod borrowed;
mod fbx;
mod godot;
mod posing;
mod props;
mod sheets;
mod writer;

use glam::DVec3;
use tensen::scene::{Scene, World};

use crate::command::Folder;

fn try_world(folder: &Folder, text: &str) -> tensen::Result<World> {
    World::load(Scene::parse(text, folder.path("scene.toml"))?)
}

fn world(folder: &Folder, text: &str) -> World {
    try_world(folder, text).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn refused(folder: &Folder, text: &str, words: &[&str]) {
    let message = try_world(folder, text).expect_err("it loaded").to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message:?} lacks one of {words:?}");
}

/// Where each corner of an object is in the world.
fn corners(world: &World, object: usize, time: f64) -> Vec<DVec3> {
    let (actor, transform) = (&world.actors[object], world.transform(object, time));
    let corners = crate::models::fixture::posed(&actor.model, &actor.pose(time));
    corners.into_iter().map(|corner| transform.transform_point3(corner)).collect()
}
