// What Rust and GLSL share. `build.rs` reads this file too, and writes the GLSL side from it.
// "World" is the scene's space, moved so that the scene's middle is the origin.

blocks! {
    /// The stencil table: 0 where nothing has a glitch, and one value for each glitch style. Those take as few
    /// of the low bits as will do, and the bits above them hold the tag of the post effects.
    const STENCIL_NONE = 0;
    const STENCIL_FIRST_GLITCH = 1;
    const STENCIL_LAST_GLITCH = 255;
    const STENCIL_BITS = 255;

    /// The bindings of the one descriptor set: uniforms, then sampled images, then storage images.
    const BIND_FRAME = 0;
    const BIND_EFFECT = 1;
    const BIND_MATERIAL = 2;
    const BIND_CASCADES = 3;
    const BIND_CUTTERS = 4;
    const BIND_BASE_TEXTURE = 5;
    const BIND_EMISSIVE_TEXTURE = 6;
    const BIND_SHADE_TEXTURE = 7;
    const BIND_COVER_TEXTURE = 8;
    /// The first of eight.
    const BIND_EFFECT_TEXTURE = 9;
    const BIND_SHADOW = 17;
    /// No pass in image space reads the shadow maps.
    const BIND_NORMALS = 17;
    const BIND_COLOR = 18;
    /// Metal has only 16 samplers, so this shares the binding of an image that no surface reads.
    const BIND_SHIFT_TEXTURE = 18;
    const BIND_DEPTH = 19;
    /// No surface reads the depth attachment either.
    const BIND_SHADOW_EDGES = 19;
    const BIND_STENCIL = 20;
    const BIND_CANVAS = 21;
    const BIND_PICTURE = 22;

    /// The most maps that the sun's shadows take.
    const MOST_CASCADES = 8;

    /// The depth pyramid's finest cells are this many pixels a side.
    const PYRAMID_CELL = 4;
    const PYRAMID_LEVELS = 7;

    /// `Status::fragments` counts in these.
    const FRAGMENT_BUNDLE = 256;

    /// What a draw makes of its material's alpha.
    const ALPHA_IGNORED = 0;
    const ALPHA_CUTS = 1;
    const ALPHA_BLENDS = 2;

    /// A mesh has normals, or is shaded flat, or is points or lines with no normal at all.
    const SHADING_SMOOTH = 0;
    const SHADING_FLAT = 1;
    const SHADING_NONE = 2;

    /// Which fragments a draw keeps, by their opacity.
    const KEEP_ALL = 0;
    const KEEP_SOLID = 1;
    const KEEP_TRANSLUCENT = 2;

    /// The farthest that an effect may move a vertex, in lengths of its object's longest side.
    const FARTHEST_MOVE = 4096;

    /// The lists of tiles, each of `GROUP_SIDE` pixels a side, that have some kind of work in them.
    const TILES_OF_LAYERS = 0;
    const TILES_OF_FRINGES = 1;
    const TILES_OF_SEA = 2;
    const TILES_OF_HORIZON = 3;
    const TILES_OF_AIR = 4;
    const TILE_LISTS = 5;

    /// How often a `post` runs with MSAA: once a pixel, for each sample where the mask has an edge, or for every sample.
    const RATE_PIXEL = 0;
    const RATE_EDGES = 1;
    const RATE_SAMPLE = 2;

    /// The distance transform searches every so many rows freely, and the others between what those found.
    const FREE_ROWS = 16;

    /// The parts of a `LayerPixel`, in the order in which they are filled.
    const LAYER_SOLIDS = 0;
    const LAYER_INK = 1;
    const LAYER_VEILS = 2;

    /// Hatching's lists: of `GROUP` triangles each, and of large triangles in tiles of this many pixels a side.
    const HATCH_CHUNKS = 0;
    const HATCH_TILES = 1;
    const HATCH_TILE = 64;
    /// The style of what has no strokes, but hides them.
    const HATCH_BLANK = 0xffffffff;
    /// The flag of a `HatchJob`, and those of a `HatchMesh`.
    const HATCH_MIRRORED = 1;
    const HATCH_TWO_SIDED = 1;
    const HATCH_HAS_ALPHA = 2;
    const HATCH_IS_CUT = 4;
    const HATCH_SHADOWED = 8;
    /// What lies beyond the edge of a `HatchPaint`'s texture.
    const HATCH_REPEAT = 0;
    const HATCH_MIRROR = 1;
    const HATCH_CLAMP = 2;

    /// Threads in a one-dimensional workgroup.
    const GROUP = 64;
    /// Threads along each side of a two-dimensional workgroup.
    const GROUP_SIDE = 16;
    /// Workgroups in a row of a dispatch that may be longer than a device allows.
    const GROUPS_IN_ROW = 32768;
    ---
    /// Pixels from `min` up to, but not including, `max`.
    struct Rect {
        min: IVec2,
        max: IVec2,
    }

    /// The sun's shadow maps.
    struct Shadows {
        /// A turn, after which Z is toward the light.
        light_from_world: Mat4,
        /// The Z at which a map's depth is 0, and how much more it is at 1.
        back: f32,
        depth: f32,
        /// Along a map's side; 0 if there are none.
        texels: f32,
        /// Each map's `Cascade::end`.
        near_ends: Vec4,
        far_ends: Vec4,
    }

    /// One shadow map.
    struct Cascade {
        /// X and Y as the light sees them, times `scale` and less `shift`, are its cells. They wrap round its layer.
        scale: f32,
        shift: Vec2,
        layer: f32,
        /// The cells that may be read.
        min: Vec2,
        max: Vec2,
        /// It serves up to this distance along the view, and over the last `fade` of that so does the next.
        end: f32,
        fade: f32,
    }

    struct DepthPyramid {
        distances: Address,
        /// Of its finest level, which is padded to whole cells of the coarsest.
        columns: u32,
        cells: u32,
    }

    /// Order-independent transparency: the see-through fragments, as a linked list for each pixel.
    struct Oit {
        /// For each pixel, the number of its last fragment, from 1; 0 if it has none.
        heads: Address,
        fragments: Address,
        count: Address,
        capacity: u32,
        /// The frame is drawn in this many bands of rows, each of which has `fragments` to itself.
        bands: u32,
        /// The brightest light that a fragment can hold.
        brightest: f32,
    }

    struct Fragment {
        /// The number of the pixel's fragment before it, times 16, plus a bit for each sample that it covers.
        link: u32,
        depth: f32,
        /// How much `depth` changes from pixel to pixel, as two halves.
        slope: u32,
        /// Straight colour and opacity, 16 bits each.
        color: UVec2,
    }

    /// The head of a list of tiles, which starts with the size of a dispatch over it.
    struct TileListHead {
        columns: u32,
        rows: u32,
        layers: u32,
        count: u32,
    }

    /// A point or spot light.
    struct Lamp {
        position: Vec3,
        /// One over the square of its range.
        falloff: f32,
        /// The dot product of this and the way to it, plus `cone`, is 0 at the edge of its cone and 1 well inside.
        axis: Vec3,
        cone: f32,
        light: Vec3,
        /// Its strength changes by no more than this over a step as long as the distance to it.
        steepness: f32,
    }

    /// A uniform grid over the lamps, with a list for each cell of those that reach it.
    struct LampGrid {
        /// Zero if there are none.
        lamps: Address,
        /// Where each cell's list starts within these words, and where the last ends; then the lists.
        lists: Address,
        corner: Vec3,
        /// Cells to a unit.
        scale: f32,
        size: UVec3,
    }

    struct Fog {
        color: Vec3,
        start: f32,
        /// How much thicker it gets with each unit of depth; 0 if there is none.
        rate: f32,
    }

    struct Frame {
        clip_from_world: Mat4,
        eye: Vec3,
        /// The same with a W of 1; if orthographic, the way to it with a W of 0.
        viewpoint: Vec4,
        right: Vec3,
        up: Vec3,
        forward: Vec3,
        orthographic: u32,
        near: f32,
        /// The scene lies between these distances along `forward`.
        depth_range: Vec2,
        /// Pixels to a unit at distance 1, or at any distance if orthographic.
        focal: f32,
        size: IVec2,
        samples: u32,
        /// Pixels to one pixel of the scene file.
        pixel_scale: f32,
        time: f32,
        /// Where the origin is in the scene's own space.
        origin: Vec3,
        to_light: Vec3,
        light_color: Vec3,
        light_level: f32,
        lamps: LampGrid,
        fog: Fog,
        shadows: Shadows,
        oit: Oit,
        pyramid: DepthPyramid,
        /// The table of `BoundedInstance`.
        instances: Address,
        objects: Address,
        status: Address,
        /// The lists of tiles, and how many tiles the frame has.
        tile_lists: Address,
        tile_count: u32,
    }

    /// What the GPU has to tell the host about a frame.
    struct Status {
        not_finite: u32,
        /// Whether there was no room for a see-through fragment.
        crowded: u32,
        /// The bundles of such fragments that the frame would have if every band were as full as the fullest.
        fragments: u32,
        /// The farthest that a vertex moved past `DeformJob::reach`, in the same unit.
        reach: u32,
        /// For `Show::Depth`: the bits of the nearest depth that is seen, and those of the farthest, inverted.
        nearest: u32,
        farthest: u32,
        /// The tiles of hatching's large triangles, if there was no room for them.
        hatch_tiles: u32,
    }

    struct Instance {
        /// The rows of `world_from_mesh`.
        row0: Vec4,
        row1: Vec4,
        row2: Vec4,
        tint: Vec3,
        /// Index into `Frame::objects`, for surfaces that ask for it; otherwise any number of its own. It seeds dither.
        object: u32,
    }

    /// An instance with the box round its vertices, in their own space.
    struct BoundedInstance {
        instance: Instance,
        center: Vec3,
        half_size: Vec3,
    }

    /// A draw of a culled wave: its stretch of the candidates, and of its index buffer.
    struct CulledDraw {
        first: u32,
        count: u32,
        first_index: u32,
        indices: u32,
    }

    /// A `VkDrawIndexedIndirectCommand`.
    struct DrawCommand {
        indices: u32,
        instances: u32,
        first_index: u32,
        vertex_offset: i32,
        first_instance: u32,
    }

    struct CullArgs {
        /// For each, the numbers of its instance and its draw.
        candidates: Address,
        count: u32,
        draws: Address,
        /// One for each candidate, set if it may be seen.
        bits: Address,
        commands: Address,
        instances: Address,
    }

    struct FinestArgs {
        target: Address,
        /// Another finest level, whose distances count where they are nearer; or zero.
        nearer: Address,
        /// More than the attachment's rounding, in depth.
        step: f32,
    }

    struct ReduceArgs {
        source: u32,
        levels: u32,
    }

    struct ClearEdgesArgs {
        area: Rect,
        layer: u32,
    }

    /// One caster in one silhouette map.
    struct EdgesJob {
        first_group: u32,
        triangles: u32,
        /// The threads that share a triangle.
        lanes: u32,
        layer: u32,
        positions: Address,
        indices: Address,
        /// Z is a height toward the light, in texels, and `rise` is that of a depth of 1.
        cell_from_mesh: Mat4,
        rise: f32,
        /// The cells to write, and the one that is the layer's first.
        area: Rect,
        shift: IVec2,
    }

    /// An object as a whole. Its "box" space is its model's, with the middle of its bounds at the origin.
    struct Object {
        world_from_box: Mat4,
        /// Half the bounds' size, in box space.
        half_size: Vec3,
        /// Half the size of the world-aligned box around it.
        reach: Vec3,
        /// From the vertices of one of its parts, as the file has them, to where they rest.
        box_from_rest: Mat4,
        /// In the model's space.
        middle: Vec3,
    }

    /// What the stroke pipeline's rasteriser needs to give a `cutout` its `Surface`.
    struct Cutting {
        object: Object,
        world_from_mesh: Mat4,
        rest_positions: Address,
        normals: Address,
        tint: Vec3,
        /// -1 if it is mirrored.
        winding: f32,
    }

    /// From either set of coordinates to a texture's own.
    struct UvMap {
        from_first: Vec4,
        from_second: Vec4,
        shift: Vec2,
    }

    struct Material {
        base_color: Vec4,
        emissive: Vec3,
        cutoff: f32,
        base_uv: UvMap,
        emissive_uv: UvMap,
        unlit: u32,
        /// Whether the base texture is.
        premultiplied: u32,
        /// That of the cover texture, if it says how much of the base texture passes `cutoff`; otherwise zero.
        cover_size: Vec2,
        /// MToon's colour in shade, where the light ends and how sharply.
        shade: Vec3,
        shade_uv: UvMap,
        shift: f32,
        sharpness: f32,
        /// What its shift texture is multiplied by; zero if it has none.
        shift_scale: f32,
        shift_uv: UvMap,
    }

    struct SurfaceArgs {
        /// Whether the model is made of a few flat faces, for effects that ask.
        faceted: u32,
        /// How solid a switch leaves it.
        fade: f32,
        /// How far a level of detail may be from what cast its shadow, in texels.
        lod_error: f32,
        /// For an MToon, the radius of its object.
        own_radius: f32,
        /// Beside the normals: the number of its object from 1, in two parts that halves hold, and how solid that is.
        identity: Vec3,
        /// See `ZERO` in common.glsl.
        zero: u32,
    }

    /// One mesh to skin, morph or move, from mesh space to its object's box space.
    struct DeformJob {
        first_group: u32,
        vertex_count: u32,
        positions: Address,
        normals: Address,
        out_positions: Address,
        out_normals: Address,
        /// One for each joint, or just one.
        matrices: Address,
        influences: Address,
        influence_count: u32,
        targets: Address,
        target_count: u32,
        /// For a `vertex` function: its parameters, and the box of what wears it, within the object's box.
        effect: Address,
        uvs: Address,
        middle: Vec3,
        half_size: Vec3,
        /// The middle of the object's box, in its model's space.
        model_middle: Vec3,
        /// How far the host allows for it to move a vertex, in lengths of that box's longest side.
        reach: f32,
    }

    /// An `asset::HatchPoint`.
    struct HatchCorner {
        phase: Vec2,
        slope_u: Vec3,
        slope_v: Vec3,
    }

    /// A material's own colour, as hatching reads it.
    struct HatchPaint {
        color: Vec4,
        colors: Address,
        /// See `Tones`.
        texels: Address,
        side: u32,
        wrap: UVec2,
        uvs: Address,
        uv_axes: Vec4,
        uv_shift: Vec2,
        cutoff: f32,
    }

    struct HatchMesh {
        positions: Address,
        normals: Address,
        rest: Address,
        indices: Address,
        /// Its `HatchField`.
        corners: Address,
        points: Address,
        triangles: u32,
        flags: u32,
        /// As in `SurfaceArgs`.
        lod_error: f32,
        own_radius: f32,
        paint: HatchPaint,
    }

    /// One instance that has strokes, or hides them.
    struct HatchJob {
        /// The number of its first triangle among those of all jobs.
        first: u32,
        instance: u32,
        mesh: u32,
        style: u32,
        thing: u32,
        flags: u32,
        /// How solid a switch leaves it.
        solid: f32,
    }

    struct HatchList {
        groups: UVec3,
        count: u32,
    }

    /// What vector output needs of a pixel. Each pair has a value for each family of strokes.
    struct HatchPixel {
        /// From 1; 0 where there is no hatching.
        thing: u32,
        /// Whole on each stroke, and odd on those that narrow away. For stipple, the way to the nearest dot.
        phase: Vec2,
        /// The rest are pairs of halves. These three are as `hatch_ink` takes them, in the same unit.
        across: u32,
        down: u32,
        rates: u32,
        /// Of ink. For stipple, the first is that dot's radius.
        shares: u32,
        /// The odd strokes' part of that.
        between: u32,
    }

    struct HatchArgs {
        /// That of the visibility buffer, and the rows of it to ink.
        area: Rect,
        band: Rect,
        jobs: Address,
        count: u32,
        meshes: Address,
        styles: Address,
        lists: Address,
        visibility: Address,
        chunks: Address,
        tiles: Address,
        tile_capacity: u32,
        pixels: Address,
        /// One thread draws a triangle whose box has up to this many pixels.
        small: u32,
        /// 0 for depths, and 1 for triangles.
        round: u32,
        /// More than the depth attachment's rounding.
        depth_step: f32,
    }

    struct MorphTarget {
        positions: Address,
        normals: Address,
        weight: f32,
    }

    /// A list whose entries each begin with the first workgroup that works on them.
    struct JobsArgs {
        jobs: Address,
        count: u32,
        groups: u32,
    }

    struct Fringe {
        /// Where it may lie.
        area: Rect,
        /// Counts the steps of its tearing.
        tick: u32,
        stencil: u32,
        /// With `xray = "only"`: the value of what is seen of it, and a depth that whatever hides it is nearer than.
        /// Otherwise `stencil` again, and -1.
        seen: u32,
        behind: f32,
        style: Address,
    }

    struct GlitchArgs {
        area: Rect,
        fringes: Address,
        count: u32,
        /// The stencil's bits that are the glitches'.
        bits: u32,
    }

    struct EdgeArgs {
        area: Rect,
        /// Of the widest fringe, in pixels.
        reach: i32,
    }

    struct ResolveArgs {
        area: Rect,
    }

    /// The samples that a post effect counts as inside.
    struct Mask {
        /// The stencil, shifted down by this, is a tag.
        shift: u32,
        /// A bit for each tag that is inside.
        low_tags: UVec4,
        high_tags: UVec4,
    }

    /// A distance field over an area. See `post/field.glsl`.
    struct Field {
        area: Rect,
        /// It need not tell distances greater than these: outside the mask, and inside.
        limits: IVec2,
        edge_bits: Address,
        in_row: Address,
        nearest: Address,
    }

    struct PostArgs {
        background: Vec4,
        mask: Mask,
        field: Field,
        /// How far outside the mask it runs, in pixels.
        reach: f32,
    }

    /// From one level of the bloom's pyramid to the next.
    struct BloomArgs {
        background: Vec4,
        source: Address,
        source_size: IVec2,
        target: Address,
        size: IVec2,
        /// On the way up: the weights of the source, and of what the target holds.
        weights: Vec2,
        threshold: f32,
    }

    /// What a compositor gets of one pixel. Colours and the normal are halves.
    struct LayerPixel {
        color: UVec2,
        ink: UVec2,
        normal: UVec2,
        depth: f32,
        /// For each sample, the number of the solid object there from 1, or 0.
        solids: UVec4,
        /// The same for the nearest see-through object, times 256, plus its opacity.
        veils: UVec4,
    }

    struct LayerArgs {
        background: Vec4,
        pixels: Address,
    }

    struct EncodeArgs {
        background: Vec4,
    }
}
