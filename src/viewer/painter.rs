//! Draws egui's triangles, the picture among them, and shows the result in the window.

use std::collections::HashMap;

use ash::vk::{self, Format, ImageUsageFlags as Usage};
use egui::epaint::{ImageData, Primitive, Vertex};
use egui::{ClippedPrimitive, ColorImage, Rect, TextureId, TexturesDelta};

use super::ui::PICTURE;
use crate::Result;
use crate::gpu::{
    Acquired, Arena, Attachment, Blend, Commands, Descriptor, Gpu, GraphicsState, Image, ImageDesc, Layout,
    Load, Memory, Pipeline, RenderPass, Sampler, Streams, Surface, Swapchain, Uploader, Use, VertexStream,
};
use crate::render::{Constants, builtin_shader};

static STREAMS: &[VertexStream] = &[VertexStream {
    stride: size_of::<Vertex>() as u32,
    attributes: &[
        (Format::R32G32_SFLOAT, std::mem::offset_of!(Vertex, pos) as u32),
        (Format::R32G32_SFLOAT, std::mem::offset_of!(Vertex, uv) as u32),
        (Format::R8G8B8A8_UNORM, std::mem::offset_of!(Vertex, color) as u32),
    ],
}];

static STATE: GraphicsState = GraphicsState {
    streams: Streams(STREAMS),
    per_instance: 0,
    topology: vk::PrimitiveTopology::TRIANGLE_LIST,
    wireframe: false,
    depth_test: false,
    depth_write: false,
    stencil_write: 0,
    blend: &[Blend::Over],
};

/// What a texture holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Content {
    Panels,
    Picture,
    Stencil,
}

struct Slot {
    commands: Commands,
    meshes: Arena,
    acquired: Acquired,
}

pub struct Painter {
    /// Used in turn, so that one frame is recorded while the other is drawn.
    slots: [Slot; 2],
    /// With their pixels, since egui sends patches.
    textures: HashMap<TextureId, (ColorImage, Image)>,
    /// A copy of the last good picture, which stays while the renderer is busy or failing.
    picture: Option<(Image, Content)>,
    canvas: Option<(RenderPass, Image)>,
    /// The size that egui lays the panels out for.
    window: [u32; 2],
    pipelines: HashMap<(Content, Format), Pipeline>,
    layout: Layout,
    sampler: Sampler,
    swapchain: Swapchain,
    gpu: Gpu,
}

/// One frame of egui's.
pub struct Painting<'a> {
    pub primitives: &'a [ClippedPrimitive],
    pub pixels_per_point: f32,
    /// The renderer's picture, if there is a new one.
    pub picture: Option<(&'a Image, Content)>,
}

impl Painter {
    pub fn new(surface: Surface) -> Result<Self> {
        let gpu = surface.gpu.clone();
        let swapchain = Swapchain::new(surface);
        let slot = || -> Result<_> {
            let meshes = Arena::new(&gpu, "window", "panel meshes", Memory::Upload);
            Ok(Slot { commands: Commands::new(&gpu, "window")?, meshes, acquired: swapchain.slot()? })
        };
        let smooth = vk::SamplerCreateInfo::default()
            .mag_filter(vk::Filter::LINEAR)
            .min_filter(vk::Filter::LINEAR)
            .address_mode_u(vk::SamplerAddressMode::CLAMP_TO_EDGE)
            .address_mode_v(vk::SamplerAddressMode::CLAMP_TO_EDGE);
        Ok(Self {
            slots: [slot()?, slot()?],
            textures: HashMap::new(),
            picture: None,
            canvas: None,
            window: [1, 1],
            pipelines: HashMap::new(),
            layout: Layout::new(&gpu, "panels", &[vk::DescriptorType::COMBINED_IMAGE_SAMPLER])?,
            sampler: Sampler::new(&gpu, "panels", smooth)?,
            swapchain,
            gpu,
        })
    }

    /// Follows the window. False if it has nothing to draw to.
    pub fn fit(&mut self, window: [u32; 2], vsync: bool) -> Result<bool> {
        let Some((size, format)) = self.swapchain.fit(window, vsync)? else { return Ok(false) };
        self.window = window;
        if self
            .canvas
            .as_ref()
            .is_none_or(|(_, image)| (image.desc.size, image.desc.format) != (size, format))
        {
            let desc = ImageDesc::new(size, format, Usage::COLOR_ATTACHMENT | Usage::TRANSFER_SRC);
            let image = Image::new(&self.gpu, "window", "window canvas", desc)?;
            let pass = RenderPass::new(
                &self.gpu,
                "panels",
                &[Attachment { image: &image, load: Load::Clear(0.0), stencil: None }],
            )?;
            self.canvas = Some((pass, image));
        }
        Ok(true)
    }

    /// The font atlas changes only when a new glyph appears, so it is uploaded whole.
    pub fn update_textures(&mut self, mut delta: TexturesDelta) -> Result<()> {
        let (set, free) = (std::mem::take(&mut delta.set), std::mem::take(&mut delta.free));
        for (id, patches) in set {
            let mut pixels = self.textures.remove(&id).map(|texture| texture.0).unwrap_or_default();
            for patch in patches {
                let ImageData::Color(source) = patch.image;
                let Some([x, y]) = patch.pos else {
                    pixels = ColorImage::clone(&source);
                    continue;
                };
                let width = pixels.width();
                for (row, line) in source.pixels().chunks(source.width().max(1)).enumerate() {
                    pixels.pixels_mut()[(y + row) * width + x..][..line.len()].copy_from_slice(line);
                }
            }
            let mut uploader = Uploader::new(&self.gpu)?;
            let size = pixels.resolution().map(|side| side as u32);
            let image = uploader.texture("panel texture", size, Format::R8G8B8A8_UNORM, pixels.as_raw())?;
            uploader.flush()?;
            self.textures.insert(id, (pixels, image));
        }
        self.textures.retain(|id, _| !free.contains(id));
        Ok(())
    }

    /// Draws and presents, after [`Painter::fit`]. False if the frame has to be drawn again.
    pub fn paint(&mut self, painting: &Painting) -> Result<bool> {
        let (pass, canvas) = self.canvas.as_ref().expect("fit comes first");
        self.slots.swap(0, 1);
        let Slot { commands, meshes, acquired } = &mut self.slots[0];
        commands.begin()?;
        meshes.reset();
        if let Some((source, content)) = painting.picture {
            let desc =
                ImageDesc::new(source.desc.size, source.desc.format, Usage::SAMPLED | Usage::TRANSFER_DST);
            let kept =
                self.picture.take().map(|picture| picture.0).filter(|image| image.desc.size == desc.size);
            let copy = kept.map_or_else(|| Image::new(&self.gpu, "window", "shown picture", desc), Ok)?;
            commands.barrier(&[(source, Use::CopySource), (&copy, Use::CopyTarget)]);
            commands.copy_image(source, &copy);
            commands.barrier(&[(&copy, Use::Sampled)]);
            self.picture = Some((copy, content));
        }
        commands.barrier(&[(canvas, Use::ColorTarget)]);
        let draw = || -> Result<()> {
            let points = self.window.map(|side| side as f32 / painting.pixels_per_point);
            commands.push(&self.layout, &points);
            for ClippedPrimitive { clip_rect, primitive } in painting.primitives {
                let Primitive::Mesh(mesh) = primitive else { continue };
                let texture = match mesh.texture_id {
                    PICTURE => self.picture.as_ref().map(|(image, content)| (image, *content)),
                    id => self.textures.get(&id).map(|texture| (&texture.1, Content::Panels)),
                };
                let Some((image, content)) = texture.filter(|_| !mesh.indices.is_empty()) else { continue };
                let key = (content, canvas.desc.format);
                if !self.pipelines.contains_key(&key) {
                    let (vertex, fragment) = (builtin_shader("panel.vert")?, builtin_shader("panel.frag")?);
                    let (shows_picture, shows_stencil) =
                        (content != Content::Panels, content == Content::Stencil);
                    let constants = Constants { shows_picture, shows_stencil, ..Constants::default() };
                    let made = Pipeline::graphics(
                        &self.layout,
                        "panels",
                        pass,
                        (&vertex, Some(&fragment)),
                        &constants.words(),
                        &STATE,
                    )?;
                    self.pipelines.insert(key, made);
                }
                commands.pipeline(&self.pipelines[&key]);
                commands.bind(&self.layout, 0, Descriptor::Sampled(image, &self.sampler));
                commands.scissor(scissor(*clip_rect, points, canvas.desc.size));
                commands.vertices([meshes.push(&mesh.vertices)?]);
                commands.draw(meshes.push(&mesh.indices)?, 1);
            }
            Ok(())
        };
        commands.labelled("panels", || commands.render_pass(pass, draw))?;
        self.swapchain.present(commands, acquired, canvas)
    }
}

/// The window's `points` fill the canvas, which need not have the window's pixels: on macOS it keeps the density
/// of the display where the window opened.
fn scissor(clip: Rect, points: [f32; 2], [width, height]: [u32; 2]) -> vk::Rect2D {
    let scale = egui::vec2(width as f32 / points[0], height as f32 / points[1]);
    let [[left, top], [right, bottom]] = [clip.min, clip.max]
        .map(|at| at.to_vec2() * scale)
        .map(|at| [(at.x.round() as u32).min(width), (at.y.round() as u32).min(height)]);
    vk::Rect2D {
        offset: vk::Offset2D { x: left as i32, y: top as i32 },
        extent: vk::Extent2D { width: right.saturating_sub(left), height: bottom.saturating_sub(top) },
    }
}

#[test]
fn panels_keep_their_place_on_a_canvas_of_another_density() {
    let right_half = Rect::from_x_y_ranges(400.0..=f32::INFINITY, 0.0..=600.0);
    for [width, height] in [[800, 600], [1600, 1200], [400, 300]] {
        let area = scissor(right_half, [800.0, 600.0], [width, height]);
        assert_eq!(
            [area.offset.x as u32, area.extent.width, area.extent.height],
            [width / 2, width / 2, height]
        );
    }
}
