//! Where on another object an attached one sits.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{DAffine3, DVec3};

use crate::asset::{JointNames, Model, Moment, Posture, Routine};

/// Moments at which a joint's way is looked at.
const MOMENTS: usize = 1024;

/// A joint as it carries things. It has no scale at rest, so that a prop keeps its size on a rig in any units.
#[derive(Debug)]
pub(crate) struct Socket {
    pub node: usize,
    /// What undoes the joint's scale at rest.
    pub unscale: DVec3,
    /// About every `model_from_socket` of the routine, and the share of the model's radius that lies between them.
    pub way: Vec<DAffine3>,
    pub margin: f64,
}

impl Socket {
    fn new(model: &Model, routine: &Routine, node: usize) -> Self {
        let rest = model.node_at(node, &Moment { layers: Vec::new(), posture: &Posture::default() }).matrix3;
        let unscale = |axis: DVec3| Some(axis.length_recip()).filter(|it| it.is_normal()).unwrap_or(1.0);
        let unscale = DVec3::from([rest.x_axis, rest.y_axis, rest.z_axis].map(unscale));
        let (moments, margin) = routine.moments(model, MOMENTS);
        let mut socket = Self { node, unscale, way: Vec::new(), margin };
        socket.way = moments.iter().map(|moment| socket.at(model, moment)).collect();
        socket.way.dedup();
        socket
    }

    /// `model_from_socket`.
    pub fn at(&self, model: &Model, moment: &Moment) -> DAffine3 {
        model.node_at(self.node, moment) * DAffine3::from_scale(self.unscale)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Mount {
    pub parent: usize,
    /// Without one, the parent's own origin carries it.
    pub socket: Option<Arc<Socket>>,
}

/// Those that have been asked for. A crowd that plays one routine shares them.
#[derive(Default)]
pub(crate) struct Sockets(HashMap<(usize, Arc<Routine>, String), Arc<Socket>>);

impl Sockets {
    pub fn get(
        &mut self,
        model: &Arc<Model>,
        routine: &Arc<Routine>,
        joint: &str,
    ) -> crate::Result<Arc<Socket>> {
        let key = (Arc::as_ptr(model).addr(), routine.clone(), joint.to_owned());
        if !self.0.contains_key(&key) {
            let node = JointNames::new(&model.rig).find(joint)?;
            self.0.insert(key.clone(), Socket::new(model, routine, node).into());
        }
        Ok(self.0[&key].clone())
    }
}
