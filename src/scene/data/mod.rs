//! What a scene file says, as plain data.

pub(super) mod camera;
pub(super) mod character;
pub(super) mod ease;
pub(super) mod effects;
pub(super) mod object;
pub(super) mod part;
pub(super) mod paths;
pub(super) mod place;
pub(super) mod post;
pub(super) mod scene;
pub(super) mod switch;
pub(super) mod track;
