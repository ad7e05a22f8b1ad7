//! Barriers, derived from how an image was last used and how it will be used next.

use ash::vk::{self, AccessFlags2 as Access, ImageLayout, PipelineStageFlags2 as Stage};

/// One way of using an image.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// Its contents are not wanted, though earlier work may still be touching them.
    Discarded,
    ColorTarget,
    DepthStencilTarget,
    Sampled,
    Storage,
    CopySource,
    CopyTarget,
}

impl Use {
    pub(super) fn layout(self) -> ImageLayout {
        match self {
            Self::Discarded => ImageLayout::UNDEFINED,
            Self::ColorTarget => ImageLayout::COLOR_ATTACHMENT_OPTIMAL,
            Self::DepthStencilTarget => ImageLayout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
            Self::Sampled => ImageLayout::SHADER_READ_ONLY_OPTIMAL,
            Self::Storage => ImageLayout::GENERAL,
            Self::CopySource => ImageLayout::TRANSFER_SRC_OPTIMAL,
            Self::CopyTarget => ImageLayout::TRANSFER_DST_OPTIMAL,
        }
    }

    /// The stages that touch the image, what they read and what they write.
    fn scope(self) -> (Stage, Access, Access) {
        match self {
            Self::Discarded => (Stage::ALL_COMMANDS, Access::NONE, Access::MEMORY_WRITE),
            Self::ColorTarget => (
                Stage::COLOR_ATTACHMENT_OUTPUT,
                Access::COLOR_ATTACHMENT_READ,
                Access::COLOR_ATTACHMENT_WRITE,
            ),
            Self::DepthStencilTarget => (
                Stage::EARLY_FRAGMENT_TESTS | Stage::LATE_FRAGMENT_TESTS,
                Access::DEPTH_STENCIL_ATTACHMENT_READ,
                Access::DEPTH_STENCIL_ATTACHMENT_WRITE,
            ),
            Self::Sampled => {
                (Stage::FRAGMENT_SHADER | Stage::COMPUTE_SHADER, Access::SHADER_READ, Access::NONE)
            }
            Self::Storage => (Stage::COMPUTE_SHADER, Access::SHADER_READ, Access::SHADER_WRITE),
            Self::CopySource => (Stage::ALL_TRANSFER, Access::TRANSFER_READ, Access::NONE),
            Self::CopyTarget => (Stage::ALL_TRANSFER, Access::NONE, Access::TRANSFER_WRITE),
        }
    }
}

/// The barrier between two uses, less the image; none if both only read, in one layout.
pub(super) fn between(before: Use, after: Use) -> Option<vk::ImageMemoryBarrier2<'static>> {
    let ((earlier, _, written), (later, reads, writes)) = (before.scope(), after.scope());
    (before != after || !writes.is_empty()).then(|| {
        vk::ImageMemoryBarrier2::default()
            .src_stage_mask(earlier)
            .src_access_mask(written)
            .dst_stage_mask(later)
            .dst_access_mask(reads | writes)
            .old_layout(before.layout())
            .new_layout(after.layout())
    })
}

/// Work that may touch buffers, by how much of that validation misses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Work {
    None,
    /// Fills and copies, whose hazards among themselves it reports.
    Transfers,
    /// Which may touch any buffer, unseen.
    Shaders,
}

impl Work {
    pub fn must_precede(self, next: Self) -> bool {
        self != Self::None && self.max(next) == Self::Shaders
    }
}

/// Orders all later work after all earlier work, and shows it what was written to buffers.
pub(super) fn buffers() -> vk::MemoryBarrier2<'static> {
    let writes = Access::SHADER_WRITE | Access::TRANSFER_WRITE;
    let reads = Access::SHADER_READ
        | Access::UNIFORM_READ
        | Access::TRANSFER_READ
        | Access::INDEX_READ
        | Access::VERTEX_ATTRIBUTE_READ
        | Access::INDIRECT_COMMAND_READ;
    vk::MemoryBarrier2::default()
        .src_stage_mask(Stage::ALL_COMMANDS)
        .src_access_mask(writes)
        .dst_stage_mask(Stage::ALL_COMMANDS)
        .dst_access_mask(reads | writes)
}

/// Shows the host what was written for it. Coherent memory needs this too.
pub(super) fn host() -> vk::MemoryBarrier2<'static> {
    vk::MemoryBarrier2::default()
        .src_stage_mask(Stage::ALL_COMMANDS)
        .src_access_mask(Access::SHADER_WRITE | Access::TRANSFER_WRITE)
        .dst_stage_mask(Stage::HOST)
        .dst_access_mask(Access::HOST_READ)
}
