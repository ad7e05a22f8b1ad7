//! Clearing by copying. NVIDIA's compute GPUs have no fast clear and a tiny rasteriser: on an H200, load
//! operations take 2 ms to clear a 1080p frame with MSAA, and copies from cleared images 0.1 ms.

use ash::vk::{Format, ImageUsageFlags as Usage};

use crate::Result;
use crate::gpu::{Attachment, Commands, Gpu, Image, ImageDesc, Load, Queries, RenderPass, Use};

/// A blank is a strip of an attachment's rows, which is copied over it this many times.
const STRIPS: u32 = 5;

/// Whether this device clears much faster by copying, by timing both ways. Copies cost other GPUs their compression.
pub fn is_faster(gpu: &Gpu) -> Result<bool> {
    let usage = Usage::COLOR_ATTACHMENT | Usage::TRANSFER_DST;
    let desc = ImageDesc { samples: 4, ..ImageDesc::new([512; 2], Format::R8G8B8A8_UNORM, usage) };
    let image = Image::new(gpu, "targets", "trial", desc)?;
    let attachment = Attachment { image: &image, load: Load::Clear(0.0), stencil: None };
    let (blank, pass) = (blank(gpu, &attachment)?, RenderPass::new(gpu, "trial", &[attachment])?);
    let (mut commands, mut queries) = (Commands::new(gpu, "trial")?, Queries::new(gpu)?);
    commands.begin()?;
    queries.reset(&commands, false);
    for by_copy in [false, true].repeat(3) {
        commands.barrier(&[(&image, if by_copy { Use::CopyTarget } else { attachment.usage() })]);
        queries.begin(&commands);
        if by_copy {
            commands.copy_image(&blank, &image)
        } else {
            commands.render_pass(&pass, || {})
        }
        queries.end(&commands);
    }
    commands.submit(&[], &[])?;
    commands.wait()?;
    let times: Vec<_> =
        queries.read()?.iter().map(|&([start, end], _)| queries.elapsed_ms(start, end)).collect();
    let [by_load, by_copy] =
        [0, 1].map(|way| times[way..].iter().step_by(2).copied().fold(f64::MAX, f64::min));
    Ok(by_load > 3.0 * by_copy)
}

/// An image that stays as an attachment's load operation would leave it.
pub fn blank(gpu: &Gpu, attachment: &Attachment) -> Result<Image> {
    let desc = attachment.image.desc;
    let size = [desc.size[0], desc.size[1].div_ceil(STRIPS).next_multiple_of(8)];
    let usage = desc.usage | Usage::TRANSFER_SRC;
    let image = Image::new(gpu, "targets", "blank", ImageDesc { size, usage, ..desc })?;
    let mut commands = Commands::new(gpu, "blank")?;
    commands.begin()?;
    commands.barrier(&[(&image, attachment.usage())]);
    commands
        .render_pass(&RenderPass::new(gpu, "blank", &[Attachment { image: &image, ..*attachment }])?, || {});
    commands.barrier(&[(&image, Use::CopySource)]);
    commands.submit(&[], &[])?;
    Ok(image)
}
