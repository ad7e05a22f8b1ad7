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

mod animate;
mod data;
mod edit;
mod file;
mod world;

pub use crate::asset::Lens;
pub use crate::shader::MAX_EFFECT_BYTES;
pub use animate::patch::Changes;
pub(crate) use animate::patch::Timeline;
pub(crate) use animate::rate::Rate;
pub(crate) use animate::tracks::Target;
pub(crate) use data::camera::OVER_THE_SHOULDER;
pub use data::camera::{Camera, CameraKey, View};
pub use data::character::{Attachment, Character, Cue, PoseTable, Posed};
pub use data::ease::Ease;
#[cfg(feature = "viewer")]
pub(crate) use data::object::turn;
pub use data::object::{Geometry, Object, Placement};
pub use data::part::{Part, Selection};
pub(crate) use data::place::Place;
pub use data::scene::*;
pub use data::switch::{Interval, Presses, Switch, Wiring};
pub use data::track::{Track, TrackKey, TrackTarget};
#[cfg(feature = "viewer")]
pub(crate) use edit::keyframes::Lane;
#[doc(hidden)]
pub use file::reference::{reference, table, tables};
#[doc(hidden)]
pub use file::schema::{schema, schema_with};
#[doc(hidden)]
pub use file::value::literal;
pub use world::actor::{Actor, Thing};
pub use world::cache::Stamp;
pub use world::contents::{Contents, World};
pub use world::lamps::PlacedLamp;
