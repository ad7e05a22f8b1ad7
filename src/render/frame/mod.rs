//! One frame as the host sees it: the camera, where everything is, what is drawn, and the recorder of passes.

pub mod camera;
pub mod depth;
pub mod draws;
pub mod instances;
pub mod lamps;
pub mod order;
pub mod placing;
pub mod recorder;
pub mod view;
