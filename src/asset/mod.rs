//! Model and image files as plain data, and the built-in shapes.
//!
//! ```
//! let cube = tensen::asset::shape("cube").unwrap();
//! assert_eq!(cube.triangle_count(), 12);
//! assert_eq!(tensen::asset::bake_edges(&cube.meshes[0]).len(), 12);
//! ```

/// Returns an input error with a formatted message.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::Error::input(format_args!($($message)+)))
    };
}

mod access;
mod bake;
mod borrow;
mod bounds;
mod check;
mod clips;
mod edges;
mod expression;
mod extent;
mod fbx;
mod files;
mod finder;
mod gltf;
mod hatch;
mod image;
pub mod limits;
mod lines;
mod load;
mod mend;
mod model;
mod moments;
mod names;
mod options;
mod polygons;
mod pose;
mod posture;
mod rig;
mod routine;
mod seams;
mod shapes;
mod state;
mod weld;

pub use access::check_readable;
pub(crate) use access::is_visible_in;
pub use bounds::Bounds;
pub use clips::Clips;
pub use edges::{Edge, bake_all_edges, bake_edges};
pub use expression::{Expression, MaterialBind, MorphBind, Override};
pub use hatch::{HatchField, HatchPoint};
pub use image::HdrImage;
pub(crate) use lines::{Adjacency, Cuts, Extras, Leaf, clustered, leaves};
pub use model::*;
pub use names::matches;
pub use options::{LoadOptions, SceneChoice};
pub use pose::Pose;
pub use posture::{JointNames, Morph, Posture};
pub use rig::{Animation, Channel, Gaze, Interpolation, Map, Node, Property, Rig, Skin};
pub use routine::{Layer, Moment, Routine, Stint};
pub use shapes::{SHAPES, knot, shape};
pub use weld::weld;
