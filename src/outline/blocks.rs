// What the tracer's and the tracker's Rust and GLSL share. `build.rs` reads this file too.
// Every struct has the same layout in C and in std430: scalars, and pairs at multiples of 8 bytes.

blocks! {
    /// No index.
    const NONE = 0xffffffff;
    /// Threads in a workgroup.
    const THREADS = 64;
    /// Threads in a row of a dispatch; a longer one takes more rows.
    const THREADS_IN_ROW = 0x200000;

    /// The binding of a dispatch's `Step`, a uniform buffer. Those of the storage buffers follow.
    const LIST_STEP = 0;
    const LIST_FIGURES = 1;
    const LIST_WORDS = 2;
    const LIST_CHAINS = 3;
    const LIST_POINTS = 4;
    const LIST_SEATS = 5;
    const LIST_OLD_MARKS = 6;
    const LIST_GUIDES = 7;
    const LIST_MARKS = 8;
    const LIST_STROKES = 9;
    const LIST_TILES = 10;
    const LIST_MASK = 11;
    const LIST_SIDES = 12;
    const LIST_RANKS = 13;

    /// The words begin with a tally of this length for the frame, then have one for each figure.
    const TALLY_WORDS = 16;
    /// The frame's one counter.
    const COUNT_STROKES = 0;
    /// A figure's counters. Each goes on counting past the end of its list.
    const COUNT_SIDES = 0;
    /// The sides of the shape itself, before an offset has grown it.
    const COUNT_INNER_SIDES = 1;
    const COUNT_CHAINS = 2;
    const COUNT_POINTS = 3;
    const COUNT_SLOTS = 4;
    const COUNT_MARKS = 5;
    /// Three pairs of sums, which tell how much of the roll and the flow really showed in the picture.
    const EVIDENCE = 6;
    /// The bits of its marks' greatest unrest, up to 1.
    const MOST_UNREST = 12;
    /// The words that each slot has: its chain, and the claims of a mark and of a guide.
    const SLOT_WORDS = 3;

    /// A mask has 4×4 samples a pixel, so a word of it is two pixels wide; a "run" is 32 pixels of a row.
    const WORDS_IN_RUN = 16;
    /// Nearness and flow are kept for cells of 4×4 pixels, in two words each.
    const CELL_WORDS_IN_RUN = 4;
    const CROSSING_WORDS_IN_RUN = 3;
    /// One thread looks for sides in this many runs, one below the other.
    const RUNS_IN_BLOCK = 2;
    /// Threads that stamp one disc.
    const DISC_THREADS = 16;

    const STYLE_DOTS = 0;
    const STYLE_DASHES = 1;
    const STYLE_SOLID = 2;
    ---
    /// What one dispatch works on.
    struct Step {
        frame_size: Vec2,
        /// The figures of its batch.
        first_figure: u32,
        end_figure: u32,
        /// The entries that its threads stand for.
        first: u32,
        count: u32,
        /// Frames left in which to meet the guides, or 0.
        steering: u32,
        /// The slots of the batch. The seats are one for each slot's mark, one for its guide, then the landings.
        slots: u32,
        stroke_capacity: u32,
        /// Which of the two counters of sides is in use.
        counter: u32,
        /// Where the ranks that it reads and writes begin.
        source: u32,
        target: u32,
        /// The sides that a rank covers, and how many such stretches a round joins.
        span: u32,
        radix: u32,
        unused: UVec2,
    }

    /// The entries of a list that one figure has to itself.
    struct Share {
        first: u32,
        count: u32,
    }

    /// How marks look and march, in pixels of this frame.
    struct Pen {
        /// The host's name for it, which its strokes carry.
        label: u32,
        /// One of the `STYLE_` constants.
        style: u32,
        /// Whether dashes are cut straight across.
        flat_caps: u32,
        radius: f32,
        /// At least [`SHORTEST_PERIOD`](super::SHORTEST_PERIOD).
        period: f32,
        /// The share of a period that a dash takes.
        dash: f32,
        /// How far marks have marched since time 0, in periods.
        phase: f32,
        /// Pixels a second.
        speed: f32,
    }

    /// A zoom, a turn and a shift of the picture.
    struct Motion {
        from: Vec2,
        to: Vec2,
        /// The zoom and turn, as a complex number.
        factor: Vec2,
    }

    /// The chains that share a pen and a motion, and whose marks go on from frame to frame.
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
        /// Whether it has no marks to carry on from.
        fresh: u32,
        /// Where its slots' words begin.
        slot_words: u32,
        /// In the words: the heads of lists of what lies near a place.
        point_grid: Share,
        mark_grid: Share,
        /// Its source's raw material; the tracker only checks that it fits.
        sides: Share,
        chains: Share,
        points: Share,
        slots: Share,
        /// One for each old mark, then one for each guide.
        landings: Share,
        old_marks: Share,
        guides: Share,
        marks: Share,
    }

    /// A line: points in order, with what it bounds on the right hand.
    struct Chain {
        first_point: u32,
        count: u32,
        /// It is cut into equal slots of about half a period, each of which can seat a mark.
        first_slot: u32,
        slots: u32,
        extent: f32,
        /// Names it, whatever its place in the list.
        key: u32,
        closed: u32,
        hole: u32,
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
        /// Distance along the view.
        depth: f32,
        chain: u32,
        next_in_grid: u32,
    }

    /// A mark between landing on this frame's chains and being placed.
    struct Seat {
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
        /// The steps to the seats before and after it; 0 for none.
        neighbours: IVec2,
    }

    /// A dot or a dash. This is all that lasts from one frame to the next.
    struct Bead {
        position: Vec2,
        normal: Vec2,
        /// Up to 1; negative while it shrinks away; 0 if there is none.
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
        /// With `label`, names the mark that it belongs to.
        mark: UVec2,
        /// Its place in that mark.
        order: u32,
        /// Its pen's.
        label: u32,
        radius: f32,
        /// Distance along the view; 0 if nothing can hide it.
        depth: f32,
        /// The object's own surface is never nearer than this.
        own_depth: f32,
        /// Zero, for the host's own use.
        seen: u32,
    }

    /// The part of the mask that one figure has to itself. Its outermost pixels are always empty.
    struct Tile {
        /// Its corner in the frame, and its size, in pixels of the mask.
        origin: IVec2,
        size: IVec2,
        /// Its share of the mask, in blocks of runs.
        blocks: Share,
        /// The words of the mask at which its cells, if it has any, and its crossings begin.
        cells: u32,
        crossings: u32,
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
    }

    /// What a side knows of the stretch of chain ahead of it. Lengths are whole numbers, which add up exactly.
    struct Rank {
        beyond: u32,
        extent: u32,
        /// The side with the least key, and the steps and the length to it.
        leader: u32,
        leader_key: u32,
        steps: u32,
        way: u32,
    }
}
