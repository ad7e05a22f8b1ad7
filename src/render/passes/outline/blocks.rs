// What tensen's side of the outline shares between Rust and GLSL. `build.rs` reads this file too.

blocks! {
    /// `Stroke::seen` has a bit for each of this many equal parts of a stroke, set if that part is drawn.
    const STROKE_PLACES = 32;
    /// Threads that draw one stroke.
    const STROKE_THREADS = 16;
    ---
    /// A pen, and how its strokes are inked.
    struct Nib {
        pen: Pen,
        /// Index into `Inking::colors`. Marks of one colour fuse; later colours lie on top.
        layer: u32,
        /// The layer of the rim round each mark, below all marks, and its pixels; 0 for none.
        halo_layer: u32,
        halo: f32,
        /// How much of a mark is drawn where nothing hides it, and where something does.
        where_seen: f32,
        where_hidden: f32,
        offset: f32,
    }

    /// One instance of a mesh: triangles to mask, or edges to test.
    struct Item {
        first_group: u32,
        count: u32,
        /// To pixels of the frame and depth; or to pixels of its tile, with Z the tile's nearness, not to be divided by W.
        pixel_from_mesh: Mat4,
        /// The same for where its vertices were a frame ago, had the camera and its object stood as they do now.
        pixel_from_before: Mat4,
        /// The eye in mesh space, with W zero for an orthographic one.
        eye: Vec4,
        positions: Address,
        /// Zero if it moves only with its object.
        positions_before: Address,
        indices: Address,
        first_uvs: Address,
        second_uvs: Address,
        colors: Address,
        /// Zero unless an effect cuts it.
        cutting: Address,
        /// Its tile, or for edges its nib.
        owner: u32,
        /// The distance along the view of the nearest point of its object.
        nearest: f32,
        /// Where its vertices' entries in `Inking::corners` begin.
        first_corner: u32,
    }

    /// What it takes to give a `cutout` its `Surface`.
    struct Cutting {
        object: Object,
        world_from_mesh: Mat4,
        rest_positions: Address,
        normals: Address,
        tint: Vec3,
        /// -1 if it is mirrored.
        winding: f32,
    }

    /// A few rows of a triangle too large for one thread.
    struct Band {
        item: u32,
        triangle: u32,
        row: u32,
    }

    /// The buffers of the shaders that fill the mask and ink the strokes.
    struct Inking {
        nibs: Address,
        colors: Address,
        tiles: Address,
        mask: Address,
        /// The workgroups that will read the bands, and their number.
        band_counter: Address,
        bands: Address,
        band_capacity: u32,
        stroke_counter: Address,
        strokes: Address,
        stroke_capacity: u32,
        corners: Address,
        /// For each pixel of `ink_area`, its topmost layer's number above 8 bits of coverage.
        ink: Address,
        /// The same for the layer below that; zero if there is only one colour.
        under_ink: Address,
        ink_area: Rect,
        probes: Address,
    }

    /// A ray to a point of a line. Where line art rasterises, the mask holds the heads of lists of these.
    struct Probe {
        /// In pixels of the tile.
        position: Vec2,
        /// What is nearer than this hides it.
        distance: f32,
        next: u32,
        hidden: u32,
    }

    struct ItemsArgs {
        items: Address,
        count: u32,
        /// Triangles or edges for each thread.
        share: u32,
        /// The most pixels across a triangle that one thread fills.
        small: f32,
    }

    struct TileArgs {
        tile: u32,
        layer: u32,
    }
}
