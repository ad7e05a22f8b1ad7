// What every host of the stroke pipeline shares with its shaders. `build.rs` and the ports' generator read this file too.
// Each struct has the same layout in C and in std430, and `StrokeView` in std140 too.

blocks! {
    /// No index.
    const NONE = 0xffffffff;
    /// Threads in a workgroup.
    const THREADS = 64;
    /// Threads in a row of a dispatch; a longer one takes more rows.
    const THREADS_IN_ROW = 0x200000;

    /// The bindings, for a host that has no buffer addresses. The first two are uniforms.
    const LIST_STEP = 0;
    const LIST_VIEW = 1;
    const LIST_SUBJECTS = 2;
    const LIST_PENS = 3;
    const LIST_OLD_STATES = 4;
    const LIST_STATES = 5;
    const LIST_FIGURES = 6;
    const LIST_WORDS = 7;
    const LIST_MASK = 8;
    const LIST_SIDES = 9;
    const LIST_RANKS = 10;
    const LIST_CHAINS = 11;
    const LIST_POINTS = 12;
    const LIST_CANDIDATES = 13;
    const LIST_OLD_MARKS = 14;
    const LIST_GUIDES = 15;
    const LIST_MARKS = 16;
    const LIST_STROKES = 17;

    /// The pools that shaders allocate from, in the order in which a frame fills them. The host sizes the first two.
    const POOL_SUBJECTS = 0;
    const POOL_FIGURES = 1;
    /// The pages of all tiles, and those of the mask that one batch reaches.
    const POOL_PAGES = 2;
    const POOL_MASK = 3;
    const POOL_VERTICES = 4;
    const POOL_BANDS = 5;
    const POOL_PIECES = 6;
    const POOL_SIDES = 7;
    const POOL_CHORDS = 8;
    const POOL_NODES = 9;
    const POOL_CURVES = 10;
    const POOL_SAMPLES = 11;
    const POOL_PROBES = 12;
    const POOL_CHAINS = 13;
    const POOL_POINTS = 14;
    const POOL_SLOTS = 15;
    const POOL_LANDINGS = 16;
    const POOL_MARKS = 17;
    const POOL_STROKES = 18;
    const POOLS = 19;

    /// The words begin with each pool's count, which goes on past its capacity. The rest of their header follows.
    /// The capacity that each pool should have from now on.
    const WANTED = 19;
    /// A bit for each pool that was too small.
    const OVERFLOWS = 38;
    /// One more bit of that: a triangle has met more boxes than the search for intersections may try.
    const TOO_MANY_CROSSINGS = 0x80000000;
    const OLD_MARK_COUNT = 39;
    /// Four words that bound all ink: from the far corner of the frame to its start, and its end.
    const INK_AREA = 40;
    const HEADER_WORDS = 48;
    /// The words that each figure has for sums over its marks.
    const TALLY_WORDS = 8;
    /// The words that each slot has: its chain, and the claims of a mark and of a guide.
    const SLOT_WORDS = 3;

    /// What a host's subjects need between them. A dispatch or a pool that none needs is left out.
    const NEEDS_TRACING = 1;
    const NEEDS_OFFSET = 2;
    const NEEDS_MARKS = 4;
    const NEEDS_SOLID = 8;
    const NEEDS_EDGES = 16;
    const NEEDS_LINES = 32;
    const NEEDS_WOBBLE = 64;
    const NEEDS_BRUSH = 128;
    const NEEDS_SECTORS = 256;
    const NEEDS_CROSSINGS = 512;
    /// Some kind of line has its own pen; lines must know on which side their object is; they go by their surface's light or
    /// vertex colours; they take its colour.
    const NEEDS_PENS = 1024;
    const NEEDS_SIDES = 2048;
    const NEEDS_WEIGHTS = 4096;
    const NEEDS_TINT = 8192;
    /// Visible lines have dots or dashes.
    const NEEDS_JOINTS = 16384;

    /// The source of a subject's lines.
    const SOURCE_SILHOUETTE = 0;
    const SOURCE_EDGES = 1;
    const SOURCE_LINES = 2;

    /// Its meshes move within it, so its tile keeps their flow.
    const SUBJECT_FLOWS = 1;
    /// Some of its lines show where it is hidden.
    const SUBJECT_XRAY = 2;

    /// A mask has 4×4 samples a pixel, so a word of it is two pixels wide; a "run" is 32 pixels of a row.
    const WORDS_IN_RUN = 16;
    /// Nearness and flow are kept for cells of 4×4 pixels, in two words each.
    const CELL_WORDS_IN_RUN = 4;
    const CROSSING_WORDS_IN_RUN = 3;
    /// One thread looks for sides in this many runs, one below the other.
    const RUNS_IN_BLOCK = 2;
    /// A page of the mask has a block for each thread of a workgroup: 4,096 pixels.
    const PAGE_WORDS = 2944;
    /// The tiles that start within this many pages are traced together, as a batch.
    const BATCH_PAGES = 2048;
    /// Threads that stamp one disc.
    const DISC_THREADS = 16;
    /// Rounds of pointer jumping.
    const RANK_ROUNDS = 4;
    /// The round in which shapes are traced to grow them by their offsets.
    const OFFSET_ROUND = 5;

    /// Threads that ink one stroke.
    const STROKE_THREADS = 16;
    /// `Stroke::seen` has a bit for each of this many equal parts of a stroke, set if that part is drawn.
    const STROKE_PLACES = 32;

    const STYLE_DOTS = 0;
    const STYLE_DASHES = 1;
    const STYLE_SOLID = 2;
    /// A row of pens that a style leaves empty.
    const STYLE_NONE = 3;
    /// A figure is named by its subject times this, plus its pen's row.
    const MOST_ROWS = 16;
    ---
    /// One frame.
    struct StrokeView {
        /// With no translation. The view looks along -Z, with Y up.
        view_from_world: Mat4,
        /// X and Y over W are pixels from the top left corner.
        pixel_from_view: Mat4,
        /// In the world, as the sum of two floats.
        eye: Vec4,
        eye_fine: Vec4,
        /// The entries that each pool has.
        capacities: Counts,
        size: Vec2,
        /// Pixels of the frame to one of a pen.
        pixel_scale: f32,
        /// Seconds since the last frame; negative if there is none.
        elapsed: f32,
        /// Pixels to a unit at distance 1, or at any distance if orthographic.
        focal: f32,
        near: f32,
        orthographic: u32,
        /// Whether anything can hide marks.
        /// 2 if every mark needs its depth in any case, as in fog.
        occluders: u32,
        /// Frames left in which to meet the guides, or 0.
        steering: u32,
        /// Whether this frame's marks become the guides.
        starts_loop: u32,
        /// The pens that each style has.
        rows: u32,
        /// 2 if colours can overlap, and otherwise 1.
        ink_planes: u32,
    }

    /// What tells one dispatch of a shader from another.
    struct Step {
        /// What its threads stand for, and how many there are for each entry.
        pool: u32,
        threads: u32,
        /// Of pointer jumping; or `OFFSET_ROUND`; or the brush that is inked.
        round: u32,
        batch: u32,
    }

    /// An object with an outline or with lines. A host keeps this record, and changes it only when the object changes.
    struct Subject {
        /// Its turn and scale, and where its middle is. Its marks are carried by the change in this.
        world_from_model: Mat4,
        /// Takes the cube from -1 to 1 to a box that holds it, measured from its middle along the world's axes.
        bounds: Mat4,
        /// What rounding took from the place of its middle.
        fine: Vec3,
        /// Its marks shrink as this goes from 1 to 0. At 0 it is not there, as in a record of zeros.
        presence: f32,
        /// Tells it from whatever had this record before. A change starts its marks afresh.
        id: u32,
        /// Its pens start at this times `StrokeView::rows`.
        style: u32,
        /// One of the `SOURCE_` constants, and any of the `SUBJECT_` bits.
        source: u32,
        flags: u32,
    }

    /// How marks look, march and are inked. A host gives its sizes in the scene's pixels; a figure has them in the frame's.
    struct Pen {
        /// One of the `STYLE_` constants.
        style: u32,
        /// Whether dashes are cut straight across.
        flat_caps: u32,
        radius: f32,
        period: f32,
        /// The share of a period that a dash takes.
        dash: f32,
        /// How far marks have marched since time 0, in periods.
        phase: f32,
        /// Pixels a second.
        speed: f32,
        /// From the silhouette outward to the line.
        offset: f32,
        /// Whether see-through holes, and the islands in them, have lines.
        holes: u32,
        /// How far else its line may leave its object.
        stray: f32,
        /// Marks of one layer have one colour, and fuse. Later layers lie on top.
        layer: u32,
        /// The rim round each mark: its layer, and its pixels. A host gives 1 for a rim, and 0 for none.
        halo_layer: u32,
        halo: f32,
        /// How much of a mark is drawn where nothing hides it, and where something does. Anchors have 0 for both.
        where_seen: f32,
        where_hidden: f32,
        /// The number of its brush, from 1.
        brush: u32,
    }

    /// How a subject stands in one frame.
    struct ScreenPose {
        view_from_model: Mat4,
        /// Where its middle is, and the pixels to a unit there; 0 if that is behind the eye.
        middle: Vec2,
        scale: f32,
        /// A bit for each of its pens that placed marks.
        tracked: u32,
    }

    /// The part of the mask that one subject has to itself. Its outermost pixels are always empty.
    struct Tile {
        /// Its corner in the frame, and its size, in pixels of the mask.
        origin: IVec2,
        size: IVec2,
        /// The words of the mask at which its samples, its cells if it has any, and its crossings begin.
        samples: u32,
        cells: u32,
        crossings: u32,
        first_page: u32,
        /// NONE if it has no tile in this frame.
        batch: u32,
        /// Pixels of the frame to one of the mask: 1, unless that would be too many.
        zoom: f32,
        /// Pixels of the frame to one step of the flow in a cell.
        flow_step: f32,
        /// The distances along the view at which nearness is 1 and 0.
        near: f32,
        far: f32,
        /// Pixels of the mask by which the shape is grown.
        offset: f32,
        holes: u32,
        /// Whether any of the subject may show, whatever its source.
        in_view: u32,
    }

    /// What a frame has planned for a subject. The next frame goes on from it.
    struct SubjectState {
        pose: ScreenPose,
        /// In the first frame of a loop.
        first_pose: ScreenPose,
        tile: Tile,
        id: u32,
        /// For a host that keeps instances of meshes: where this subject's began.
        first_instance: u32,
        unused: UVec2,
    }

    /// What comes before the subjects' states.
    struct StateHeader {
        subjects: u32,
        marks: u32,
        guides: u32,
        /// The frame's width, above 16 bits of its height.
        size: u32,
    }

    /// A zoom, a turn and a shift of the picture.
    struct Motion {
        from: Vec2,
        to: Vec2,
        /// The zoom and turn, as a complex number.
        factor: Vec2,
    }

    /// One pen on one subject, in one frame.
    struct Figure {
        pen: Pen,
        /// From this frame's picture to the last one's.
        back: Motion,
        /// From the first frame of a loop to the last frame.
        onward: Motion,
        /// Radians of `back` that are due to the object rolling.
        roll: f32,
        /// Pixels that marks have marched since the last frame.
        march: f32,
        /// The time since the last frame, in thirtieths of a second; or up to 1, if the figure turns or zooms fast.
        pace: f32,
        /// 1 if its points' flow is that of a rigid body, which marks ride however fast it is; 0 if it is limbs'.
        rigid: f32,
        /// Whether it has no marks to carry on from, and whether it has guides.
        fresh: u32,
        guided: u32,
        /// Its subject's style, and a bit for each of that one's pens above 16 bits for those that have marks.
        style: u32,
        rows: u32,
    }

    /// A line: points in order, with what it bounds on the right hand.
    struct Chain {
        first_point: u32,
        count: u32,
        /// It is cut into equal slots of about half a period, each of which can hold a mark.
        first_slot: u32,
        slots: u32,
        extent: f32,
        /// Names it, whatever its place in the list.
        key: u32,
        closed: u32,
        hole: u32,
        figure: u32,
    }

    struct Point {
        position: Vec2,
        /// Outward.
        normal: Vec2,
        /// How far it has moved since the last frame, beyond its figure's own motion.
        flow: Vec2,
        /// Where it was in the last frame.
        before: Vec2,
        /// Length along its chain.
        arc: f32,
        /// Distance along the view. A source that makes its own strokes may keep any number here.
        depth: f32,
        chain: u32,
        next_in_grid: u32,
    }

    /// A mark between landing on this frame's chains and being placed.
    struct Candidate {
        /// How much of its way along the line came from rolling and from flow.
        carried: Vec2,
        slot: u32,
        /// Pixels past the start of its slot.
        offset: f32,
        /// These four are its mark's.
        size: f32,
        slide: f32,
        rank: u32,
        shown: f32,
        /// How fast the line moves across itself here; above 1, the eye cannot follow the mark.
        unrest: f32,
        fate: u32,
        /// Whether it bounds a stretch that is filled with new marks.
        role: u32,
        /// Its mark's arc in the last frame.
        last_arc: f32,
        /// The steps to the candidates before and after it; 0 for none.
        neighbours: IVec2,
    }

    /// A dot or a dash. It lasts from one frame to the next.
    struct Mark {
        position: Vec2,
        normal: Vec2,
        /// Up to 1; negative while it shrinks away.
        size: f32,
        /// Pixels that it slides in a thirtieth of a second.
        slide: f32,
        /// Settles ties. It stays the same for as long as the mark lives.
        rank: u32,
        /// How far it shows beside the marks across a thin part: in the last frame, and in this one.
        /// A source that makes its own strokes may tether the mark: it then lands within `-shown` pixels, or is lost.
        was_shown: f32,
        shown: f32,
        /// Whether it may come and go at once.
        hasty: u32,
        depth: f32,
        /// Its place in the frame that placed it.
        chain: u32,
        arc: f32,
        next_in_grid: u32,
        figure: u32,
        /// The point at or before it.
        point: u32,
    }

    /// A short line with round ends. Every mark is drawn as these.
    struct Stroke {
        from: Vec2,
        to: Vec2,
        /// The cuts of flat caps. Each keeps the side that its angle (X) points to, from Y pixels behind `from` on.
        first_cut: Vec2,
        last_cut: Vec2,
        /// Away from the object, if its own surface may be in the way. A brush has its U here, and that of a pixel.
        outward: Vec2,
        /// With `figure`, names the mark that it belongs to.
        mark: UVec2,
        /// Its place in that mark.
        order: u32,
        figure: u32,
        radius: f32,
        /// Distance along the view; 0 if nothing can hide it.
        depth: f32,
        /// The object's own surface is never nearer than this.
        own_depth: f32,
        /// For vector output; see `STROKE_PLACES`.
        seen: u32,
        /// The factor of `radius` that is meant, and is not due to fading in or out.
        weight: f32,
        /// Four bytes of sRGB and alpha; 0 for its pen's own colour.
        color: u32,
    }

    /// A pixel's side between inside and outside. Its index is arbitrary; its key is not.
    struct Side {
        position: Vec2,
        /// Nearness and flow.
        cell: UVec2,
        /// If it is a leader, its chain and that one's length.
        led: UVec2,
        next: u32,
        previous: u32,
        key: u32,
        /// To the next side, as a rank counts it.
        extent: u32,
        subject: u32,
        /// Twice the batch that made it, plus 1 in `OFFSET_ROUND`.
        turn: u32,
    }

    /// What a link of a list knows of the stretch ahead of it. Lengths are whole numbers, which add up exactly.
    struct Rank {
        beyond: u32,
        extent: u32,
        /// The link with the least key, and the steps and the length to it.
        leader: u32,
        leader_key: u32,
        steps: u32,
        way: u32,
    }
}
