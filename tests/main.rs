//! The integration tests: one binary, a module a topic.

mod cli;
mod command;
mod common;
mod effects;
mod encoders;
mod export;
mod glitch;
mod imports;
mod models;
mod outline;
mod ports;
mod profile;
mod raster;
mod recording;
mod scene_file;
mod spirv;
mod stencil;
mod surfaces;
mod timestamps;
#[cfg(all(feature = "viewer", target_os = "linux"))]
mod viewer;
mod world;
