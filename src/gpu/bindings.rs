//! The bindings in force in a command buffer. They become a set only when a draw or a dispatch needs one.

use ash::vk;

use super::descriptor::{Entry, Sets};
use super::{Descriptor, Gpu, Layout};
use crate::Result;

#[derive(Default)]
pub(super) struct Bindings {
    tables: Vec<Table>,
    /// For dispatching and for drawing: the table that was last bound to, and whether it has changed since.
    current: [(Option<usize>, bool); 2],
    /// The device's count of dropped objects when the recording began.
    drops: u64,
}

/// One layout's bindings, for dispatching or for drawing.
struct Table {
    key: (vk::PipelineLayout, bool),
    entries: Vec<Entry>,
    /// The entries as a recording starts.
    blank: Vec<Entry>,
    sets: Sets,
}

impl Bindings {
    /// Starts a recording, once the last has run. A set that might name a destroyed object is not used again.
    pub fn begin(&mut self, drops: u64) {
        if std::mem::replace(&mut self.drops, drops) != drops {
            self.tables.clear();
        }
        self.current = Default::default();
        for table in &mut self.tables {
            table.entries.copy_from_slice(&table.blank);
            table.sets.rewind();
        }
    }

    pub fn bind(&mut self, drawing: bool, layout: &Layout, binding: u32, descriptor: Descriptor) {
        let key = (layout.handle.raw, drawing);
        let index = self.tables.iter().position(|table| table.key == key).unwrap_or_else(|| {
            let blank = |kind: &_| match *kind {
                vk::DescriptorType::COMBINED_IMAGE_SAMPLER => {
                    Descriptor::Sampled(&layout.stand_in.0, &layout.stand_in.1).into()
                }
                _ => Entry::Unbound,
            };
            let blank: Vec<_> = layout.kinds.iter().map(blank).collect();
            self.tables.push(Table {
                key,
                entries: blank.clone(),
                blank,
                sets: Sets::new(layout.set.raw, &layout.kinds),
            });
            self.tables.len() - 1
        });
        let ((table, changed), entry) = (&mut self.current[usize::from(drawing)], descriptor.into());
        *changed |= table.replace(index) != Some(index);
        *changed |= std::mem::replace(&mut self.tables[index].entries[binding as usize], entry) != entry;
    }

    /// The set to bind before the next draw or dispatch, if its bindings have changed.
    pub fn flush(
        &mut self,
        gpu: &Gpu,
        drawing: bool,
    ) -> Result<Option<(vk::PipelineLayout, vk::DescriptorSet)>> {
        let (Some(index), changed @ true) = &mut self.current[usize::from(drawing)] else { return Ok(None) };
        let Table { key, entries, sets, .. } = &mut self.tables[*index];
        let set = sets.take(gpu, entries)?;
        *changed = false;
        Ok(Some((key.0, set)))
    }
}
