//! The address of one table of a scene.

use super::character::{PoseTable, Posed};
use super::scene::Scene;
use crate::style::{Look, Table};

/// A table of a scene, by the indices of what holds it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Settings,
    Camera,
    CameraKey(usize),
    Light,
    Lamp(usize),
    Fog,
    Sky,
    /// An effect of the frame.
    Post(&'static str),
    Switch(usize),
    #[cfg(feature = "viewer")]
    Press(usize, usize),
    Track(usize),
    TrackKey(usize, usize),
    Placement(usize),
    Part(usize, usize),
    Cue(usize, usize),
    Pose(usize, Posed),
    Attachment(usize),
    /// Of an object, or of one of its parts.
    Effect(usize, Option<usize>, &'static str),
}

/// A parameter of a table, or with none, whether the table is there at all.
pub(crate) type Slot = (Place, Option<&'static str>);

impl Scene {
    /// The table at `place`, if it is there.
    pub(crate) fn table_mut(&mut self, place: Place) -> Option<&mut dyn Table> {
        Some(match place {
            Place::Settings => &mut self.settings,
            Place::Camera => &mut self.camera,
            Place::CameraKey(index) => self.camera_keys.get_mut(index)?,
            Place::Light => &mut self.light,
            Place::Lamp(index) => self.lamps.get_mut(index)?,
            Place::Fog => self.fog.as_mut()?,
            Place::Post(name) => self.post.iter_mut().find(|it| it.name() == name)?.table_mut(),
            Place::Sky => self.sky.as_mut()?,
            Place::Switch(index) => &mut self.switches.get_mut(index)?.wiring,
            #[cfg(feature = "viewer")]
            Place::Press(switch, index) => self.switches.get_mut(switch)?.pressed.get_mut(index)?,
            Place::Track(index) => &mut self.tracks.get_mut(index)?.target,
            Place::TrackKey(track, index) => self.tracks.get_mut(track)?.keys.get_mut(index)?,
            Place::Placement(object) => &mut self.objects.get_mut(object)?.placement,
            Place::Part(object, part) => &mut self.objects.get_mut(object)?.parts.get_mut(part)?.selection,
            Place::Cue(object, index) => self.objects.get_mut(object)?.character.play.get_mut(index)?,
            Place::Pose(object, posed) => self.objects.get_mut(object)?.character.pose_mut(posed),
            Place::Attachment(object) => self.objects.get_mut(object)?.character.attach.as_mut()?,
            Place::Effect(object, part, name) => {
                let look = self.look_mut(object, part)?;
                look.tables().iter().find(|effect| effect.name() == name)?;
                look.add(name)?
            }
        })
    }

    /// Takes away the table at `place`, if a scene can be without it.
    pub(crate) fn remove(&mut self, place: Place) {
        match place {
            Place::Sky => self.sky = None,
            Place::Post(name) => self.post.retain(|it| it.name() != name),
            Place::Fog => self.fog = None,
            Place::Lamp(index) => _ = self.lamps.remove(index),
            Place::CameraKey(index) => _ = self.camera_keys.remove(index),
            Place::Track(index) => _ = self.tracks.remove(index),
            Place::TrackKey(track, index) => _ = self.tracks[track].keys.remove(index),
            Place::Part(object, part) => _ = self.objects[object].parts.remove(part),
            Place::Cue(object, index) => _ = self.objects[object].character.play.remove(index),
            Place::Pose(object, posed) => {
                *self.objects[object].character.pose_mut(posed) = PoseTable::new(posed)
            }
            Place::Attachment(object) => self.objects[object].character.attach = None,
            Place::Effect(object, None, name) => self.objects[object].remove(name),
            Place::Effect(object, Some(part), name) => self.objects[object].parts[part].remove(name),
            _ => {}
        }
    }

    pub(crate) fn look_mut(&mut self, object: usize, part: Option<usize>) -> Option<&mut Look> {
        let object = self.objects.get_mut(object)?;
        match part {
            Some(part) => Some(&mut object.parts.get_mut(part)?.look),
            None => Some(&mut object.look),
        }
    }
}
