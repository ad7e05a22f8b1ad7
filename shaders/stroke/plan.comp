#version 460
// Plans each subject: whether it is in view, its tile, its pens in this frame's pixels, and how its marks are carried.
#include "stroke/host.glsl"
#include "stroke/cover.glsl"

// Marks cannot be told apart if they are closer than this many pixels.
const float SHORTEST_PERIOD = 3.0;
// Past any of these from one frame to the next, the picture is a new one: seconds, degrees, and zoom.
const float LONGEST_STEP = 0.51, SHARPEST_TURN = 20.0, STRONGEST_ZOOM = 1.4;
// Marks settle at least as far as in a thirtieth of a second while a subject turns by these degrees, or zooms by this share.
const float BRISK_TURN = 0.5, BRISK_ZOOM = 0.006;
// Anchors are far apart and need not be even. So that they do not drag a wobble or a brush along, they slide no faster
// than dots that are this many pixels apart.
const float ANCHOR_PACE = 8.0;
// A larger tile is traced at a coarser grain, so that a batch fits a buffer of 128 MiB. A frame of 7680×4320 does as it is.
const float MOST_TILE_PIXELS = 38e6;
// So is one with a wider offset, whose cost grows with its square.
const float WIDEST_DISC = 256.0;

const Motion STILL = Motion(vec2(0.0), vec2(0.0), vec2(1.0, 0.0));
const ScreenPose UNSEEN = ScreenPose(mat4(0.0), vec2(0.0), 0.0, 0u);

uint size_word() { return uint(VIEW.size.x) << 16 | uint(VIEW.size.y); }

bool has_last_frame() { return VIEW.elapsed >= 0.0 && OLD_HEADER.size == size_word(); }

bool is_continued() { return has_last_frame() && VIEW.elapsed < LONGEST_STEP && VIEW.starts_loop == 0u; }

void begin_frame() {
    uint guides = has_last_frame() ? OLD_HEADER.guides : 0u, marks = OLD_HEADER.marks;
    bool lands = is_continued() && capacity(POOL_MARKS) > 0u;
    HEADER = StateHeader(capacity(POOL_SUBJECTS), 0u, guides, size_word());
    WORDS[OLD_MARK_COUNT] = marks;
    take(POOL_LANDINGS, lands ? marks + (VIEW.steering > 0u ? guides : 0u) : 0u);
}

Pen pen_of(Subject subject, uint row) {
    Pen pen = PENS[subject.style * VIEW.rows + row];
    pen.radius *= VIEW.pixel_scale * subject.presence;
    pen.period = max(pen.period * VIEW.pixel_scale, SHORTEST_PERIOD);
    pen.speed *= VIEW.pixel_scale;
    pen.offset *= VIEW.pixel_scale;
    pen.stray *= VIEW.pixel_scale;
    pen.halo *= min(max(pen.radius * 0.6, 1.0), pen.radius * 2.0);
    return pen;
}

// Chains end at the tile's rim, which lies out of sight by more than the marks there could reach.
Tile tile_of(Subject subject, Cover cover, Pen pen) {
    float reach = min(pen.period * 2.0 + pen.radius, 2048.0) + 4.0 + pen.offset;
    vec2 low = clamp(cover.low - pen.offset, vec2(-reach), VIEW.size + reach);
    vec2 size = max(clamp(cover.high + pen.offset, vec2(-reach), VIEW.size + reach) - low, 0.0);
    float coarse = max(sqrt(size.x * size.y / MOST_TILE_PIXELS), pen.offset / WIDEST_DISC);
    float zoom = coarse > 1.0 ? float(2u << uint(findMSB(uint(ceil(coarse)) - 1u))) : 1.0;
    // Cells keep their places on the screen, or their steps would crawl.
    ivec2 origin = ivec2(floor(low / zoom)) - 2 & ~3, end = ivec2(ceil((low + size) / zoom)) + 2;
    float slack = max(max(cover.radius * 1e-3, abs(cover.far) * 1e-5), 1e-30);
    bool has_cells = (subject.flags & SUBJECT_FLOWS) != 0u || VIEW.occluders > 1u || VIEW.occluders != 0u && pen.where_seen != pen.where_hidden;
    return Tile(origin, end - origin + ivec2(31, 3) & ~ivec2(31, 3), 0u, has_cells ? 0u : NONE, 0u, 0u, NONE, zoom,
                max(VIEW.size.y / 1080.0, 1.0) / 16.0, cover.near - slack, cover.far + slack, pen.offset / zoom, pen.holes, 1u);
}

// Gives a tile its pages, and with them its batch and its place in the mask.
void allocate(inout Tile tile, uint subject) {
    uint runs = uint(tile.size.x / 32 * tile.size.y), pages = (runs - 1u) / (RUNS_IN_BLOCK * THREADS) + 1u;
    uint first = atomicAdd(WORDS[POOL_PAGES], pages), reached = min(first, BATCH_PAGES) + pages;
    atomicMax(WORDS[POOL_MASK], reached);
    bool has_pages = has_room(POOL_PAGES, max(first, first + pages)), has_mask = has_room(POOL_MASK, reached);
    if (!has_pages || !has_mask) return;
    tile.first_page = first;
    tile.batch = first / BATCH_PAGES;
    tile.samples = first % BATCH_PAGES * PAGE_WORDS;
    tile.crossings = tile.samples + runs * WORDS_IN_RUN;
    if (tile.cells != NONE) tile.cells = tile.crossings + runs * CROSSING_WORDS_IN_RUN;
    for (uint page = first; page < first + pages; page++) WORDS[first_page_word() + page] = subject;
}

// From one picture to another, turned on the way by the angle of the unit vector `way`.
Motion motion_between(ScreenPose from, ScreenPose to, vec2 way) {
    if (from.scale == 0.0 || to.scale == 0.0) return STILL;
    return Motion(from.middle, to.middle, from.scale == to.scale ? way : way * (to.scale / from.scale));
}

// As an axis times radians. An object squashed flat has no turn to speak of.
vec3 turn_between(mat3 before, mat3 now) {
    if (before[0] == now[0] && before[1] == now[1] && before[2] == now[2]) return vec3(0.0);
    before *= 1.0 / max(largest(before), 1e-30);
    now *= 1.0 / max(largest(now), 1e-30);
    mat3 inverse = transpose(cofactors(before));
    float determinant = (inverse * before)[0][0];
    if (abs(determinant) < 1e-30) return vec3(0.0);
    mat3 turn = now * inverse * (1.0 / determinant);
    turn *= 1.7320508 / max(length(vec3(length(turn[0]), length(turn[1]), length(turn[2]))), 1e-30);
    // Its quaternion, not of unit length. Past a right angle that would be inexact, and any turn is too sharp.
    vec3 axis = vec3(turn[1][2] - turn[2][1], turn[2][0] - turn[0][2], turn[0][1] - turn[1][0]);
    float real = 1.0 + turn[0][0] + turn[1][1] + turn[2][2], tangent = length(axis) / max(real, 2.0);
    return real > 2.0 ? axis * (2.0 / real) * (1.0 - tangent * tangent / 3.0) : vec3(2.0, 0.0, 0.0);
}

// Says in `figure` how to carry marks from one pose to the next. False if the picture is a new one.
bool carry(ScreenPose before, ScreenPose now) {
    vec3 turn = turn_between(mat3(before.view_from_model), mat3(now.view_from_model));
    float angle = degrees(length(turn));
    // A turn about an axis that lies across the view is no roll of the picture, even if it leans a little.
    float roll = -turn.z * clamp((abs(turn.z) / max(length(turn), 1e-12) - 0.55) / 0.35, 0.0, 1.0);
    // The series are far more exact than GLSL's own functions have to be.
    float square = roll * roll;
    vec2 way = vec2(1.0 - square / 2.0 * (1.0 - square / 12.0), -roll * (1.0 - square / 6.0 * (1.0 - square / 20.0)));
    figure.back = motion_between(now, before, way);
    float zoom = abs(log(length(figure.back.factor)));
    figure.roll = now.scale != 0.0 && before.scale != 0.0 ? roll : 0.0;
    figure.pace = max(figure.pace, min(max(angle / BRISK_TURN, zoom / BRISK_ZOOM), 1.0));
    return angle <= SHARPEST_TURN && zoom <= log(STRONGEST_ZOOM);
}

void main() {
    uint index = thread_index();
    if (index == 0u) begin_frame();
    if (index >= capacity(POOL_SUBJECTS)) return;
    Subject subject = SUBJECTS[index];
    ScreenPose before = UNSEEN, first = UNSEEN;
    if (has_last_frame() && index < OLD_HEADER.subjects && OLD_STATES[index].id == subject.id) {
        if (is_continued()) before = OLD_STATES[index].pose;
        first = OLD_STATES[index].first_pose;
    }

    uint used = 0u, tracked = 0u;
    float reach = 0.0;
    for (uint row = 0u; row < VIEW.rows; row++) {
        Pen pen = pen_of(subject, min(row, VIEW.rows - 1u));
        if (pen.style == STYLE_NONE) continue;
        used |= 1u << row;
        tracked |= uint(pen.style != STYLE_SOLID && subject.source != SOURCE_EDGES) << row;
        // A sharp corner of offset edges reaches twice as far.
        reach = max(reach, ceil(pen.radius + pen.halo + pen.offset * 2.0 + pen.stray + 2.0));
    }

    ScreenPose pose = ScreenPose(view_from(subject.world_from_model, subject.fine), vec2(0.0), 0.0, 0u);
    Cover cover = cover_of(pose.view_from_model[3].xyz, subject.bounds);
    vec4 middle = VIEW.pixel_from_view * pose.view_from_model[3];
    if (VIEW.orthographic != 0u || middle.w > cover.radius / 100.0) {
        pose.middle = middle.xy / middle.w;
        pose.scale = VIEW.focal / middle.w;
    }
    bool in_view = subject.presence > 0.0 && overlaps(cover, vec2(-reach), VIEW.size + reach);
    in_view = in_view && ((subject.flags & SUBJECT_XRAY) != 0u || !is_hidden_within(cover, reach));
    Tile tile = tile_of(subject, cover, pen_of(subject, 0u));
    tile.in_view = uint(in_view);
    if (in_view) {
        pose.tracked = tracked;
        uvec4 area = uvec4(clamp(vec4(VIEW.size - cover.low, cover.high) + reach, vec4(0.0), VIEW.size.xyxy));
        [[unroll]] for (uint i = 0u; i < 4u; i++) atomicMax(WORDS[INK_AREA + i], area[i]);
        if (subject.source == SOURCE_SILHOUETTE) allocate(tile, index);
    }
    if (VIEW.starts_loop != 0u) first = pose;
    STATES[index] = SubjectState(pose, first, tile, subject.id, 0u, uvec2(0u));

    // While time stands still, as it does in an editor, marks still settle.
    float elapsed = is_continued() ? VIEW.elapsed : 0.0, pace = elapsed > 0.0 ? max(elapsed * 30.0, 1.0 / 64.0) : 1.0;
    figure.pace = pace;
    uint carried = carry(before, pose) ? before.tracked & pose.tracked : 0u;
    figure.onward = motion_between(first, before, vec2(1.0, 0.0));
    figure.rigid = float(subject.source == SOURCE_LINES && (subject.flags & SUBJECT_FLOWS) == 0u);
    figure.style = subject.style;
    figure.rows = used << 16 | tracked;
    for (uint row = 0u; row < VIEW.rows; row++) {
        Figure own = figure;
        own.pen = pen_of(subject, min(row, VIEW.rows - 1u));
        own.fresh = ~carried >> row & 1u;
        own.guided = (carried & first.tracked) >> row & 1u;
        own.march = own.pen.speed * elapsed;
        if (own.fresh != 0u) {
            own.back = STILL;
            own.roll = 0.0;
            own.pace = pace;
        }
        if (own.pen.where_seen + own.pen.where_hidden == 0.0) own.pace *= min(ANCHOR_PACE / own.pen.period, 1.0);
        FIGURES[index * VIEW.rows + row] = own;
    }
}
