// What the sources that read meshes share between Rust and GLSL. They need buffer addresses. `build.rs` reads this file too.

blocks! {
    /// The kinds of line, in the order of `style::LineKinds`.
    const KIND_CONTOUR = 0;
    const KIND_CREASE = 1;
    const KIND_BORDER = 2;
    const KIND_MATERIAL = 3;
    const KIND_INTERSECTION = 4;
    const KIND_WIRE = 5;
    const KIND_DETAIL = 6;
    const KIND_TANGENT = 7;
    /// The bits of a `Feature` above its degrees.
    const FEATURE_BORDER = 0x100;
    const FEATURE_SEAM = 0x200;
    /// One of a file's own lines, and the rim of what a texture cuts out.
    const FEATURE_WIRE = 0x400;
    const FEATURE_CUT = 0x800;
    /// A crease along the middle of a bevel, whose faces are the broad ones beside that.
    const FEATURE_BEVEL = 0x1000;
    const FEATURE_TANGENT = 0x2000;
    /// A fold of a smooth form, and one that stands out from it.
    const FEATURE_DETAIL = 0x4000;
    const FEATURE_RIDGE = 0x8000;

    /// An instance hides lines where it is opaque.
    const INSTANCE_HIDES = 1;

    /// A node is a piece of contour in a hollow, which runs against the pieces round it.
    const NODE_BACKWARD = 1;
    /// All its faces are culled, so it counts as hidden.
    const NODE_CULLED = 2;
    /// It is not drawn where its surface is cut away.
    const NODE_ON_SURFACE = 4;
    /// It is a crease between a face that is seen and one that is not, so it is drawn as a contour.
    const NODE_ON_CONTOUR = 8;

    /// The bits of `Sample::open`: to that hand lies the background or another object. The third says that both are known.
    const OPEN_LEFT = 1;
    const OPEN_RIGHT = 2;
    const OPEN_KNOWN = 4;
    /// The most times that perspective widens a line, and the most pixels of the scene that a `line` function may give it.
    const MOST_MAGNIFIED = 8;
    const WIDEST_DIRECTED = 64;

    /// The rows of a style's pens. The marks of the third and fourth only anchor the wobble and the brush.
    const ROW_VISIBLE = 0;
    const ROW_HIDDEN = 1;
    const ROW_WOBBLE = 2;
    const ROW_BRUSH = 3;
    /// The first of the pens that kinds of line have to themselves. Those that a model's own outline colours make follow.
    const ROW_OF_KINDS = 4;
    /// A bit for each row that draws visible lines. Its marks go along strands, and not along curves.
    const JOINED_ROWS = 0xfff1;

    /// Why a pen stops drawing a curve: that ends, or goes behind something, or another line or pen takes over.
    const END_LOOSE = 0;
    const END_HIDDEN = 1;
    const END_RELIEVED = 2;

    /// The lists of jobs, each of which is one workgroup's share of a mesh. Those of the rasteriser follow.
    const JOBS_SECTORS = 0;
    const JOBS_CONTOURS = 1;
    const JOBS_FEATURES = 2;
    const JOBS_RASTER = 3;
    /// The jobs that one thread adds to a list.
    const JOBS_IN_CHUNK = 16;

    /// A sample is hidden if it is so at its own place and a little to each side.
    const SAMPLE_PROBES = 3;
    /// The grid of probes reaches this many pixels beyond the frame.
    const GRID_MARGIN = 12;
    /// Lists in the hash table of intersections.
    const CROSSING_LISTS = 0x10000;
    /// More than a frame has nodes.
    const FEEDER = 0x1000000;
    ---
    /// One instance of a mesh that has lines, or hides them. The host keeps this record.
    struct StrokeInstance {
        /// As those of a `Subject`.
        world_from_mesh: Mat4,
        bounds: Mat4,
        fine: Vec3,
        /// Round the mesh, in its own space.
        sphere: Vec4,
        /// Tells it from whatever had this record before; 0 while it is not there.
        id: u32,
        /// The scene's object that it is a part of.
        object: u32,
        /// Which `line` functions it has, by its place in a table of such sets.
        hooks: u32,
        /// NONE if it only hides lines.
        subject: u32,
        /// The index of its subject's first instance.
        first_of_subject: u32,
        /// The rasteriser's list of jobs that takes it, or NONE.
        raster: u32,
        /// Any of the `INSTANCE_` bits.
        flags: u32,
        /// If parts of it may be clear, the instance that the rasteriser has for its surface; otherwise NONE.
        surface: u32,
        /// 0 if both sides of its faces are drawn; otherwise 1, or -1 if it is mirrored.
        winding: f32,
        /// The pen of its visible lines, where their kind has none of its own.
        row: u32,
        /// Tells it from the other instances of its subject.
        seed: u32,
        vertex_count: u32,
        triangle_count: u32,
        face_count: u32,
        sector_count: u32,
        /// Of its features, or of its edges.
        feature_count: u32,
        /// In even and in odd frames.
        even_positions: Address,
        odd_positions: Address,
        indices: Address,
        first_uvs: Address,
        second_uvs: Address,
        colors: Address,
        /// The rest are as `asset::Adjacency` has them.
        faces: Address,
        corners: Address,
        hard_sides: Address,
        sector_starts: Address,
        sector_corners: Address,
        /// Those of its sectors; zero if it is deformed.
        planes: Address,
        features: Address,
        points: Address,
        widths: Address,
    }

    /// An edge that may be drawn whatever the view.
    struct Feature {
        /// In the direction of its chain: a vertex of the mesh, or past those, one of its `SurfacePoint`s.
        ends: UVec2,
        /// The feature that goes on from its second end, or NONE.
        next: u32,
        /// Its degrees as a crease, with any of the `FEATURE_` bits.
        kind: u32,
        /// The mesh's own triangles beside it. NONE stands for a face that is seen from either side.
        faces: UVec2,
        /// The length of the whole connected figure of lines that it belongs to.
        extent: f32,
    }

    /// A point within a triangle.
    struct SurfacePoint {
        vertices: UVec3,
        /// Those of the second and the third.
        weights: Vec2,
        /// How far it lies above the triangle, in lengths of that one's first side.
        lift: f32,
        /// The share of its pen's width that a line has here.
        width: f32,
        /// In the same measure as `weights` and `lift`. Of a ridge, the normal; of a suggestive contour, the way to its
        /// convex side; otherwise zero.
        lean: Vec3,
    }

    /// An instance in one frame. The next frame goes on from it.
    struct Projection {
        view_from_mesh: Mat4,
        /// For lines, to pixels of the frame with Z the distance along the view, not to be divided by W. For a
        /// silhouette, to pixels of its tile with Z the tile's nearness. For edges, to pixels of the frame and depth.
        pixel_from_mesh: Mat4,
        /// The same in the last frame; for a silhouette, had the camera and its subject stood as they do now.
        pixel_from_before: Mat4,
        /// The eye in mesh space, with W zero for an orthographic one.
        eye: Vec4,
        positions: Address,
        /// Zero if it has no last frame, or needs none.
        positions_before: Address,
        planes: Address,
        /// Its first entry in `planes`, or among the corners of offset edges.
        first_vertex: u32,
        /// What is turned to the eye by less than this is seen edge-on.
        edge_on: f32,
        /// 0 if no face is culled; otherwise 1, or -1 if those that face the eye in mesh space are.
        front: f32,
        /// The most that it is stretched.
        scale: f32,
        /// 0 if it is not in view.
        id: u32,
    }

    /// The head of a list of jobs, which starts with the size of a dispatch over it.
    struct JobList {
        columns: u32,
        rows: u32,
        layers: u32,
        count: u32,
    }

    /// A few rows of a triangle too large for one thread.
    struct Band {
        instance: u32,
        triangle: u32,
        row: u32,
    }

    /// Which of a subject's lines are drawn, and how one of its pens draws them. Its sizes are pixels of the frame.
    struct LineStyle {
        /// A bit for each kind that is drawn, and four bits for the row of each kind's own pen, or 0.
        kinds: u32,
        pens: u32,
        /// The row of the outer line's pen, or 0.
        outer: u32,
        /// Whether any pen has an overshoot.
        overshoots: u32,
        /// The least degrees of a crease.
        crease: u32,
        taper: f32,
        wobble: f32,
        overshoot: f32,
        /// Copies of the brush's image from one of its anchors to the next.
        repeats: f32,
        perspective: f32,
        lit: f32,
        /// A channel of the vertex colours, or NONE.
        paint: u32,
        tint: f32,
        thinning: f32,
    }

    /// A straight piece of a line: across one triangle, along one edge, or where two triangles cross.
    struct Node {
        /// Pixels, distance along the view, and one over W.
        from: Vec4,
        to: Vec4,
        /// X, Y and W in the last frame; W is 0 if that is not known.
        from_before: Vec3,
        to_before: Vec3,
        /// The shares of its pen's width at its two ends.
        widths: Vec2,
        /// A contour may lie a little behind its own surface, so it is probed this far to each side.
        across: Vec2,
        instance: u32,
        kind: u32,
        /// The one whose pen draws it where it is seen, unless its kind has its own.
        figure: u32,
        /// Any of the `NODE_` bits.
        flags: u32,
        /// Four times its triangle, plus its side or 3 if it runs across; features follow. It counts from 1.
        /// That of a crossing is a hash, with the top bit set.
        key: u32,
        next_in_table: u32,
        /// At first, NONE only if it is cut off.
        next: u32,
        previous_key: u32,
        /// For each node that leads into it, `FEEDER` plus that node's index.
        feeders: u32,
        /// The bits of the shares of it that folds take, from its start and from its end.
        folded_start: u32,
        folded_end: u32,
        /// As a rank counts them.
        extent: u32,
        arc: u32,
        /// If it is a leader, its curve and that one's length.
        led: UVec2,
    }

    /// A chain of nodes. Its points are samples.
    struct Curve {
        chain: Chain,
        /// `KIND_CONTOUR`, `KIND_INTERSECTION`, `KIND_DETAIL`, or `KIND_CREASE` for any other features.
        kind: u32,
        instance: u32,
        /// The tracker's first copy of it, and a bit for each row that has marks on it.
        first_copy: u32,
        tracked: u32,
    }

    /// A point of a curve. They are about a pixel apart.
    struct Sample {
        position: Vec2,
        tangent: Vec2,
        /// Where its point of the mesh was in the last frame.
        before: Vec2,
        node: u32,
        curve: u32,
        next_in_grid: u32,
        /// The first of its probes; NONE if it needs none.
        probe: u32,
        /// Whether something is in front of it, and the same once flickers are taken out.
        covered: u32,
        hidden: u32,
        /// Its distance along the view.
        depth: f32,
        /// Any of the `OPEN_` bits.
        open: u32,
        /// The figure of its kind's pen, and the one that its own probes choose: that, or the outer line's.
        inner: u32,
        chosen: u32,
        /// The one that draws it, or NONE.
        figure: u32,
        /// How plainly it is a silhouette, from 0 to 1.
        plain: f32,
        /// The share of its pen's width that its mesh gives it; 0 where that is clear.
        given: f32,
        /// How much of it is left beside lines that it doubles.
        share: f32,
        /// The share of its width that is left as it fades in or out. Marks go by this alone.
        width: f32,
        /// The pixels of radius, and the colour, that it is directed to have. The colour is as that of a `Stroke`.
        radius: f32,
        color: u32,
        /// The same once they are smoothed along the line, the first as a factor of its pen's radius.
        weight: f32,
        ink: u32,
        /// Pixels that its wobble reaches.
        sway: f32,
        /// Pixels to where something cuts its line.
        room: f32,
        /// In 256ths of `sway`.
        wobble: i32,
        /// An angle, which turns once from one anchor of the brush to the next.
        grain_cos: i32,
        grain_sin: i32,
    }

    /// A stretch of a curve between two cuts, as a part of a strand.
    struct Section {
        /// The first sample of the strand's leading section.
        leader: u32,
        /// 1 if the strand runs along its curve, and -1 if against it.
        way: i32,
        /// The strand's points before it, and the lengths to it and to the next section, as a rank counts them.
        first_point: u32,
        start: u32,
        end: u32,
        /// Of the leader: the tracker's first copy of the strand, and a bit for the row of each.
        first_copy: u32,
        rows: u32,
    }

    /// What a sample has to do with strands.
    struct Joint {
        /// If a pen stops at it: 1 or -1 for the way along its curve in which it does. Otherwise 0, and the next five say nothing.
        outward: i32,
        heading: Vec2,
        /// One of the `END_` constants.
        cause: u32,
        /// The samples that its run can do without.
        spare: u32,
        next_in_grid: u32,
        /// The end that best goes on from it, or itself.
        wanted: u32,
        /// If a strand leaves its curve here: the way in which it does, and the sample that it goes to. Otherwise 0.
        side: i32,
        partner: u32,
        /// If one starts at it.
        section: Section,
    }

    /// A ray to a point of a line.
    struct Probe {
        /// In pixels of the grid.
        position: Vec2,
        /// What is nearer than this hides it.
        distance: f32,
        next: u32,
        /// The bits of the distance at which it meets a surface.
        nearest: u32,
        /// The instance whose surface it has yet to meet, or NONE.
        surface: u32,
        /// The object that its line is on, and the bits of the distance at which it meets that.
        object: u32,
        own: u32,
    }

    /// Two by two pixels of the grid.
    struct Cell {
        /// The heads of its lists.
        probes: u32,
        samples: u32,
        /// How many probes it has. If they are too many, one ray stands for them all, and the top bit says that it is hidden.
        count: u32,
        /// The inverted bits of their least distance.
        nearest: u32,
    }

    /// One instance of a mesh that may cut through another.
    struct Body {
        first_group: u32,
        /// Its leaves.
        count: u32,
        world_from_mesh: Mat4,
        positions: Address,
        indices: Address,
        leaves: Address,
        /// NONE unless it asks for intersections.
        instance: u32,
        /// Of two bodies, the lesser has their line.
        precedence: u32,
        /// -1 if it is mirrored.
        winding: f32,
        /// Places that are no farther apart than this may be the same.
        slack: f32,
    }

    /// The boxes round a triangle, or round a branch of the tree: one for the corners that face the shortest sides, and one
    /// for the others. A fan of needles so has two small ones.
    struct Bound {
        tips_low: Vec3,
        tips_high: Vec3,
        low: Vec3,
        high: Vec3,
        slack: f32,
        /// The size of the largest triangle in it, and the least of their instances.
        largest: f32,
        instance: u32,
        /// NONE unless it is a triangle's.
        body: u32,
    }

    /// Where in the world a node of an intersection lies.
    struct Crossing {
        from: Vec3,
        to: Vec3,
        slack: f32,
        next_in_grid: u32,
        /// The one of its instance that it lies in.
        triangle: u32,
    }

    /// The segment that two triangles share. These are kept for as long as nothing moves.
    struct Chord {
        /// The weights of its ends in the crossing's triangle.
        first_weights: Vec3,
        last_weights: Vec3,
        instance: u32,
        key: u32,
        crossing: Crossing,
    }

    /// What the search for them came to.
    struct ChordHeader {
        /// It goes on past the capacity.
        count: u32,
        /// `TOO_MANY_CROSSINGS`, or 0.
        overflows: u32,
    }

    /// The bounding volume hierarchy in which intersections are looked for.
    struct Bvh {
        bodies: Address,
        bounds: Address,
        chord_header: Address,
        chords: Address,
        body_count: u32,
        first_leaf: u32,
        end_leaf: u32,
    }

    /// Sizes an indirect dispatch by a pool's count.
    struct IndirectArgs {
        count: Address,
        groups: Address,
        capacity: u32,
        threads: u32,
    }

    /// One run of a `line` function.
    struct HookArgs {
        /// For each set of hooks, the address of the function's parameters, or zero if it is not to run.
        parameters: Address,
    }

    /// Where tensen's own host has each list.
    struct StrokeBuffers {
        view: StrokeView,
        subjects: Address,
        pens: Address,
        line_styles: Address,
        colors: Address,
        instances: Address,
        cuttings: Address,
        /// An instance, and which of its chunks of jobs.
        chunks: Address,
        chunk_count: u32,
        /// Triangles or edges for each thread of a job.
        share: u32,
        /// The most pixels across a triangle that one thread fills.
        small: f32,
        parity: u32,
        /// The distance of the camera's target.
        focus: f32,
        /// The ink that lines would lay in each cell of a coarse grid, and the pixels along such a cell.
        densities: Address,
        density_cell: f32,
        old_projection_count: u32,
        old_states: Address,
        states: Address,
        old_projections: Address,
        projections: Address,
        figures: Address,
        words: Address,
        job_lists: Address,
        first_jobs: Address,
        jobs: Address,
        /// A `JobList` for the bands, and the size of a dispatch over all ink.
        band_list: Address,
        blend_groups: Address,
        bands: Address,
        vertices: Address,
        mask: Address,
        sides: Address,
        pieces: Address,
        nodes: Address,
        node_table: Address,
        crossings: Address,
        crossing_lists: Address,
        bvh: Bvh,
        ranks: Address,
        curves: Address,
        samples: Address,
        probes: Address,
        joints: Address,
        joint_words: Address,
        cells: Address,
        /// A bit for each cell that has a probe.
        occupancy: Address,
        chains: Address,
        points: Address,
        candidates: Address,
        old_marks: Address,
        guides: Address,
        marks: Address,
        strokes: Address,
        /// For each pixel, its topmost layer's number above 8 bits of coverage; then the same for the layer below that.
        /// If strokes have colours of their own, a plane of those follows for each.
        ink: Address,
    }
}
