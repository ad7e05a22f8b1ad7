//! The scene: what a scene file says ([`Scene`]) and what it comes to once its files are read ([`World`]).
//!
//! ```
//! use tensen::scene::{Object, Scene, World};
//! use tensen::style::{Hidden, Outline};
//!
//! let ghost = Object::shape("cube").named("ghost").with(Hidden {}).with(Outline::default());
//! let mut scene = Scene::of([ghost, Object::shape("sphere").at([2.0, 0.0, 0.0])]);
//! scene.set("ghost.outline.period=20")?;
//! let world = World::load(scene)?;
//! assert_eq!(world.actors.len(), 2);
//! # Ok::<(), tensen::Error>(())
//! ```

mod actor;
mod align;
#[cfg(feature = "viewer")]
mod arrange;
mod assign;
mod camera;
mod cast;
mod check;
mod curve;
mod data;
mod ease;
mod effects;
mod fault;
mod files;
mod fill;
mod framing;
mod gist;
mod glsl;
#[cfg(feature = "viewer")]
mod keyframes;
mod keying;
mod load;
mod motion;
mod object;
mod parse;
mod part;
mod paths;
mod place;
mod reference;
mod schema;
mod set;
mod sight;
mod switch;
mod text;
mod track;
mod value;
mod world;
mod write;

pub use crate::asset::Lens;
pub use actor::{Actor, Thing};
pub(crate) use camera::OVER_THE_SHOULDER;
pub use camera::{Camera, CameraKey, View};
pub use data::*;
pub use ease::Ease;
pub use files::Stamp;
pub use glsl::MAX_EFFECT_BYTES;
#[cfg(feature = "viewer")]
pub(crate) use keyframes::Lane;
pub use object::{Geometry, Object, Placement};
pub use part::{Part, Selection};
#[cfg(feature = "viewer")]
pub(crate) use place::Place;
pub use reference::{reference, table, tables};
pub use schema::{schema, schema_with};
pub use switch::{Interval, Presses, Switch, Wiring};
pub use track::{Track, TrackKey, TrackTarget};
pub use value::{allowed, literal};
pub use world::{Contents, World};
