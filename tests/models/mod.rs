//! Model files: fixtures built in code for each feature and each error, and what they look like.

mod animation;
mod check;
mod clips;
mod conformance;
mod edges;
mod errors;
mod files;
pub mod fixture;
mod gltf;
mod materials;
mod mutation;
mod obj;
mod pixels;
mod ply;
mod polygons;
pub mod samples;
mod shapes;
