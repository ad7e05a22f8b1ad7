//! Every choice that the renderer makes one way for a GPU and another for a software driver.

/// The formats and thresholds that suit a kind of device. Either kind runs on any device, so tests run both.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tuning {
    /// Surfaces encode sRGB themselves. A GPU's attachment does it for free, but lavapipe does it for each sample.
    pub(crate) encodes_in_shader: bool,
    /// Opaque surfaces skip hidden pixels themselves. With MSAA, lavapipe shades them too.
    pub(crate) skips_hidden_pixels: bool,
    /// What a pixel that turns out to be hidden costs, in triangles.
    pub(crate) hidden_pixel: f32,
    /// What culling a wave costs in the same unit: so much, and so much for each pixel of the frame.
    pub(crate) culling: [f32; 2],
    /// From this many pixels a triangle, a two-sided draw takes its front faces first and its back faces after them.
    pub(crate) front_first_from: f32,
    /// Surfaces read uniforms through an index. See `ZERO` in `common.glsl`.
    pub(crate) indexes_uniforms: bool,
    /// Samplers may be anisotropic. Lavapipe's are slow and blur.
    pub(crate) anisotropy: bool,
    /// How many threads keep the device busy. With more work than that, each takes a larger share.
    pub(crate) busy_threads: u64,
    /// The compute rasteriser splits a triangle into bands from this many pixels a side: with few triangles, and with many.
    /// A GPU waits for its slowest thread, while a CPU only counts the work.
    pub(crate) band_from: [f32; 2],
    /// Dispatches over a pool are sized by its count, and not by its capacity. That takes one more dispatch each, which is
    /// what a GPU waits for, while an idle thread costs lavapipe as much as a busy one.
    pub(crate) counts_threads: bool,
    /// Lavapipe 22 crashes if a statistics query begins before both kinds of pipeline have been bound.
    pub(crate) binds_before_counting: bool,
}

impl Tuning {
    /// For a graphics card.
    pub const GPU: Self = Self {
        encodes_in_shader: false,
        skips_hidden_pixels: false,
        hidden_pixel: 0.005,
        culling: [15_000.0, 0.03],
        front_first_from: 4.0,
        indexes_uniforms: false,
        anisotropy: true,
        busy_threads: 1 << 20,
        band_from: [0.0, 16.0],
        counts_threads: false,
        binds_before_counting: false,
    };

    /// For a driver that runs on the CPU.
    pub const SOFTWARE: Self = Self {
        encodes_in_shader: true,
        skips_hidden_pixels: true,
        hidden_pixel: 0.04,
        culling: [3000.0, 0.012],
        front_first_from: 40.0,
        indexes_uniforms: true,
        anisotropy: false,
        busy_threads: 1 << 10,
        band_from: [64.0; 2],
        counts_threads: true,
        binds_before_counting: true,
    };

    /// A device's own tuning, changed to `wanted` in all but what keeps its driver from crashing.
    pub(super) fn changed_to(self, wanted: Self) -> Self {
        Self { binds_before_counting: self.binds_before_counting, ..wanted }
    }
}
