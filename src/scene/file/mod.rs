//! Reading, checking and writing scene files, and their schema and reference.

pub(super) mod align;
pub(super) mod character;
pub(super) mod check;
mod effect;
pub(super) mod fault;
pub(super) mod fill;
pub(super) mod parse;
pub(super) mod reference;
pub(super) mod schema;
mod section;
pub(super) mod value;
pub(super) mod write;
