//! A scene with its models loaded, measured and framed.

pub(super) mod acting;
pub(super) mod actor;
pub(super) mod cache;
pub(super) mod contents;
pub(super) mod framing;
pub(super) mod lamps;
pub(super) mod load;
pub(super) mod mount;
pub(super) mod partition;
pub(super) mod proxy;
pub(super) mod view;
