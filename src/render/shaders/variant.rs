//! What tells the variants of a shader apart: flags, which its preprocessor sees, and specialisation constants.
//! `build.rs` reads this file too, and writes the GLSL side from it.

macro_rules! flags {
    ($($(#[$doc:meta])* $name:ident = $bit:literal;)+) => {
        $($(#[$doc])* pub const $name: u32 = 1 << $bit;)+
        /// Each with the name of the macro that it defines.
        pub const FLAGS: &[(u32, &str)] = &[$(($name, stringify!($name))),+];
    };
}

flags! {
    /// Reads multisampled attachments.
    MULTISAMPLED = 0;
    /// Adds to the lists of see-through layers.
    BLENDED = 1;
    /// Only cuts out; writes no colour.
    COVERAGE = 2;
    /// Reads the shadow maps.
    SHADOWED = 3;
    /// Leaves out the samples that are cut away.
    CUT = 4;
    /// Knows which of its samples passed the depth test. If opaque, it skips the pixels that have none.
    POST_DEPTH = 5;
}

macro_rules! constants {
    ($($(#[$doc:meta])* $name:ident: $type:ident,)+) => {
        /// A shader has each under its name in capitals, and reads those that it needs.
        #[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
        pub struct Constants {
            $($(#[$doc])* pub $name: $type,)+
        }

        impl Constants {
            /// Their Rust types and their names, in the order of their ids.
            #[allow(dead_code, reason = "it is for build.rs")]
            pub const FIELDS: &[(&str, &str)] = &[$((stringify!($type), stringify!($name))),+];

            /// Their values, in the same order.
            pub fn words(self) -> Vec<u32> {
                vec![$(self.$name.into()),+]
            }
        }
    };
}

constants! {
    /// Of a surface: one each of `ALPHA_*`, `SHADING_*` and `KEEP_*`.
    alpha: u32,
    shading: u32,
    keep: u32,
    /// Whether its material has textures, and whether it is an MToon.
    textured: bool,
    cel: bool,
    /// Whether its vertices have colours, and whether its instances do.
    painted: bool,
    tinted: bool,
    /// Which of a built-in surface's optional parameters are given.
    given_bits: u32,
    /// Whether it may read `Surface::light`. No built-in does, and a driver may not see that the shadows go unused.
    reads_light: bool,
    /// Whether the scene has lamps, and fog.
    has_lamps: bool,
    has_fog: bool,
    /// Whether it has to turn its colour into sRGB itself.
    encodes: bool,
    /// In place of colour, it writes its normal and its object; or its opacity and its object.
    writes_normals: bool,
    writes_veil: bool,
    /// Whether the driver runs on the CPU.
    software: bool,

    /// In image space: whether there are see-through layers, and the list of squares to run over.
    has_layers: bool,
    squares: u32,
    /// Of a `post`: one of `RATE_*`, and whether it is the frame's, has a distance field, and writes the canvas itself.
    rate: u32,
    whole_frame: bool,
    has_field: bool,
    in_place: bool,
    /// Of the distance transform, whether it takes the free rows; of the bloom, whether the canvas is the finer level.
    is_first: bool,
    /// One of `LAYER_*`.
    layer_part: u32,
    /// Whether to count the pixels that are not finite.
    validates: bool,

    /// Of the stroke pipeline's rasteriser: it fills the bands of large triangles, and not the small ones.
    bands: bool,
    /// Some points are cut out, and a texture's alpha has a say in that.
    cuts_out: bool,
    texture_alpha: bool,
    /// It keeps nearness and flow in cells.
    cells: bool,
    /// It hides the probes of lines, and fills no samples.
    hides: bool,
    /// Of the stroke pipeline: it may leave out what the depth pyramid hides.
    culls: bool,
    /// Of lines: whether any pen has marks, any subject intersections, and any line ends within a triangle.
    blends_points: bool,
    tracks: bool,
    intersects: bool,
    /// Whether visible dots or dashes go along strands.
    joins: bool,
    /// Whether any kind has its own pen, probes tell their own object from others, and samples have weights or colours.
    kind_pens: bool,
    finds_sides: bool,
    weighs: bool,
    /// Of the ink: it is laid with a brush, some marks have a rim, and some strokes a colour of their own.
    recolored: bool,
    brushed: bool,
    halos: bool,
    /// Whether anything can hide marks.
    occluders: bool,

    /// Of hatching: whether any wobbles, and whether vector output wants its phases.
    wobbles: bool,
    keeps_phases: bool,

    /// For the debug views: normals, depth, stencil values, and a colour for each chain.
    shows_normals: bool,
    shows_depth: bool,
    shows_stencil: bool,
    shows_chains: bool,
    /// Of the viewer: it draws the rendered picture, and not its panels.
    shows_picture: bool,
}
