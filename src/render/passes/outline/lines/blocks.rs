// What the Rust and the GLSL of line art share. `build.rs` reads this file too.

blocks! {
    /// The bits of a feature's kind above its degrees, as `asset::Feature` has them, and those of the other lines.
    const KIND_BORDER = 0x100;
    const KIND_SEAM = 0x200;
    const KIND_CONTOUR = 0x400;
    const KIND_INTERSECTION = 0x800;
    /// A spot is hidden if it is so at its own place and a little to each side.
    const SPOT_PROBES = 3;
    /// Lists in the grid of spots.
    const SPOT_LISTS = 0x10000;
    /// More than a figure has nodes.
    const FEEDER = 0x1000000;
    ---
    /// One instance of a mesh to find lines on.
    struct Wire {
        first_group: u32,
        /// The triangles, sectors or features that this dispatch works through.
        count: u32,
        /// To pixels of the frame, with Z the distance along the view, not to be divided by W.
        pixel_from_mesh: Mat4,
        /// The same in the last frame.
        pixel_from_before: Mat4,
        /// The eye in mesh space, with W zero for an orthographic one.
        eye: Vec4,
        positions: Address,
        positions_before: Address,
        indices: Address,
        corners: Address,
        hard_sides: Address,
        sector_starts: Address,
        sector_faces: Address,
        features: Address,
        /// Its scratch: how far each face and each sector is turned to the eye, and where its triangles' and its
        /// features' nodes are.
        face_facings: Address,
        facings: Address,
        triangle_nodes: Address,
        feature_nodes: Address,
        triangles: u32,
        figure: u32,
        /// Tells it from the other wires of its figure.
        seed: u32,
    }

    /// How a figure's lines are drawn. A thing has up to four figures on the same chains, and the first finds them.
    struct Manner {
        /// The four: for visible lines, for hidden ones, for the wobble and for the brush; NONE if it has no such.
        figures: UVec4,
        /// The `KIND_` bits of what is drawn, and the least degrees of a crease.
        kinds: u32,
        crease: u32,
        taper: f32,
        wobble: f32,
        overshoot: f32,
        /// Copies of the brush's image from one mark of its figure to the next.
        repeats: f32,
    }

    /// A straight piece of a line: across one triangle, along one edge, or where two triangles cross.
    struct Node {
        /// Pixels, distance along the view, and one over W.
        from: Vec4,
        to: Vec4,
        /// X, Y and W in the last frame.
        from_before: Vec3,
        to_before: Vec3,
        /// A contour may lie a little behind its own surface, so it is probed this far to each side.
        across: Vec2,
        wire: u32,
        /// Four times its triangle, plus its side or 3 if it runs across; features follow. It counts from 1.
        /// That of a crossing is a hash, with the top bit set.
        key: u32,
        /// At first, NONE only if it is cut off.
        next: u32,
        previous_key: u32,
        /// For each node that leads into it, `FEEDER` plus that node's place among its figure's.
        feeders: u32,
        /// Whether it is a piece of contour in a hollow, which runs against the pieces round it.
        backward: u32,
        /// The bits of the shares of it that folds take, from its start and from its end.
        folded_start: u32,
        folded_end: u32,
        /// As a rank counts them.
        extent: u32,
        arc: u32,
    }

    /// What a chain of the tracker's belongs to.
    struct Kin {
        /// The same chain in each of the four figures.
        chains: UVec4,
        /// `KIND_CONTOUR`, `KIND_INTERSECTION`, or 0 for a chain of features.
        kind: u32,
    }

    /// A point of a chain, shared by its figures. They are about a pixel apart.
    struct Spot {
        position: Vec2,
        tangent: Vec2,
        /// Where its point of the mesh was in the last frame.
        before: Vec2,
        node: u32,
        chain: u32,
        next_in_grid: u32,
        /// Whether it is hidden, once flickers are taken out.
        hidden: u32,
        /// How much of it is left beside lines that it doubles.
        share: f32,
        /// The share of its pen's width that it is drawn with.
        width: f32,
        /// Pixels to where something cuts its line.
        room: f32,
        /// In 256ths of `Manner::wobble`.
        wobble: i32,
        /// An angle, which turns once from one mark of the brush's figure to the next.
        grain_cos: i32,
        grain_sin: i32,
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
        wire: u32,
        /// Of two bodies, the lesser has their line.
        precedence: u32,
        /// -1 if it is mirrored.
        winding: f32,
        /// Places that are no farther apart than this may be the same.
        slack: f32,
    }

    /// The box round a triangle, or round a branch of the tree.
    struct Bound {
        low: Vec3,
        high: Vec3,
        /// The size of the largest triangle in it, and the least of their wires.
        largest: f32,
        wire: u32,
        /// NONE unless it is a triangle's.
        body: u32,
    }

    /// Where in the world a node of an intersection lies.
    struct Crossing {
        from: Vec3,
        to: Vec3,
        slack: f32,
        next_in_grid: u32,
    }

    /// What the search for intersections works with.
    struct Tree {
        bodies: Address,
        bounds: Address,
        /// One for each node, and `SPOT_LISTS` lists of them.
        crossings: Address,
        crossing_lists: Address,
        body_count: u32,
        first_leaf: u32,
        end_leaf: u32,
    }

    struct BrushArgs {
        /// For each nib, the number of its brush or NONE.
        brushes: Address,
        brush: u32,
    }

    struct LinesArgs {
        wires: Address,
        manners: Address,
        /// Two words for each node.
        pieces: Address,
        nodes: Address,
        kin: Address,
        spots: Address,
        spot_lists: Address,
        /// Listed for each 4 pixels of a row of `probed`.
        probes: Address,
        probe_lists: Address,
        tree: Address,
        probed: Rect,
        wire_count: u32,
        near: f32,
        /// Pixels to a unit where W is 1.
        focal: f32,
    }
}
