//! The integration tests: one binary, a module a topic.

// Some imports serve only the tests that need Unix.
#![cfg_attr(windows, allow(unused_imports))]

mod characters;
mod cli;
mod command;
mod common;
mod effects;
mod encoders;
mod export;
mod glitch;
mod imports;
mod levels;
mod manual;
mod models;
mod outline;
mod paths;
mod ports;
mod profile;
mod raster;
mod recording;
mod scene_file;
mod shadows;
mod spirv;
mod stencil;
mod surfaces;
mod timestamps;
#[cfg(all(feature = "viewer", target_os = "linux"))]
mod viewer;
mod world;
