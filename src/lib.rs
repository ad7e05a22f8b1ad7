//! Stylised game effects on your own models, with the GPU cost of every pass.
//!
//! Build or [open](scene::Scene::open) a scene, load it, and draw it:
//!
//! ```
//! use tensen::render::{Options, Renderer, Shot};
//! use tensen::scene::{Object, Scene, World};
//! use tensen::style::{Color, Glitch, Unlit};
//!
//! let cube = Object::shape("cube").with(Unlit { color: Color::hex(0x3366cc), ..Unlit::default() });
//! let cube = cube.with(Glitch::default());
//! let world = World::load(Scene::of([cube]))?;
//! let mut renderer = Renderer::new(world, &Options { size: [64, 64], ..Options::default() })?;
//! let frame = renderer.render(&Shot::at(0.0))?;
//!
//! let middle = (32 * 64 + 32) * 4;
//! assert_eq!(frame.image.rgba[middle..middle + 4], [0x33, 0x66, 0xcc, 0xff]);
//! assert!(frame.times.passes.iter().any(|pass| pass.name.starts_with("glitch")));
//! # Ok::<(), tensen::Error>(())
//! ```
//!
//! Record a turntable, then ask what the outline costs:
//!
//! ```
//! use tensen::output::{Encoding, Recording, Target, Timeline};
//! use tensen::profile::Profile;
//! use tensen::render::{Options, Renderer};
//! use tensen::scene::{Object, Scene, World};
//!
//! let mut scene = Scene::of([Object::shape("torus")]);
//! scene.add_effect("outline")?;
//! let options = Options { size: [96, 54], ..Options::default() };
//! let mut renderer = Renderer::new(World::load(scene)?, &options)?;
//!
//! # let folder = tempfile::tempdir().unwrap();
//! let target = Target::new(folder.path().join("torus.gif"))?;
//! let timeline = Timeline { fps: 2.0, frames: 0..16, turntable: true, ..Timeline::default() };
//! let mut recording = Recording::new(&target, &timeline, options.size, &Encoding::default())?;
//! recording.capture(&mut renderer, |_done, _total| Ok(()))?;
//! recording.finish(|| Ok(()))?;
//!
//! let profile = Profile::measure(&mut renderer, &timeline)?;
//! println!("{}", profile.report());
//! assert!(profile.cost("outline").is_some_and(|cost| cost.median_ms > 0.0));
//! # Ok::<(), tensen::Error>(())
//! ```
//!
//! Everything that can fail returns an [`Error`], also when the device is lost or out of memory.
//! Without the default `viewer` feature, no windowing crate is built.

#![warn(missing_docs)]
#![deny(unsafe_code)]

#[macro_use]
mod blocks;

pub mod asset;
#[doc(hidden)]
pub mod codegen;
mod error;
pub mod export;
mod gpu;
pub mod output;
pub mod profile;
pub mod render;
pub mod scene;
mod shader;
pub mod stroke;
pub mod style;
mod text;
#[cfg(feature = "viewer")]
pub mod viewer;

pub use error::{Error, ErrorKind, Result};
