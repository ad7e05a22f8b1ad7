#version 460
// Finds the place on this frame's chains for each of the last frame's marks, and for each guide.
#include "stroke/candidates.glsl"
#include "stroke/marks.glsl"

// A line that moves across itself by this many periods in a step is restless.
const float RESTLESS = 0.09;
// The eye follows a body that turns as a whole, so that motion counts for less than a limb's.
const float RIGID = 0.3;
// A limb carries marks along its line as fast as across it, and by this many periods in a step more.
const float FREE_FLOW = 0.03;

// Pixels from a filed point to half way to the next.
const float BETWEEN_FILED = float(FILED_EVERY) / 2.0;

// Whether this figure's chains may run either way from one frame to the next, as strands do unless their marks march.
bool is_two_way = false;

// Settles a tie between two points, which may even lie in one place. The grid's lists are in no fixed order.
bool is_earlier(uint point, uint other) {
    if (other == NONE) return true;
    uint key = CHAINS[POINTS[point].chain].key, other_key = CHAINS[POINTS[other].chain].key;
    return key != other_key ? key < other_key : POINTS[point].arc < POINTS[other].arc;
}

// The nearest filed point that faces roughly the same way, so that a mark does not hop across a finger.
uint nearest_point(vec2 position, vec2 normal) {
    float least = search_radius();
    uint best = NONE;
    // The nine cells around it, the nearest first. One loop takes cells and points alike, so that no thread waits for another's.
    vec2 place = position / search_radius(), within = fract(place);
    uint link = 0u, cell = 0u;
    ivec2 visited = ivec2(0);
    for (uint turn = 0u; turn / 9u < capacity(POOL_POINTS) && (link != 0u || cell < 9u); turn++) {
        if (link == 0u) {
            vec2 way = (vec2((uvec2(cell, cell / 3u) + 1u) % 3u) - 1.0) * (step(0.5, within) * 2.0 - 1.0);
            vec2 away = abs(way) * abs(max(way, 0.0) - within) * search_radius();
            visited = ivec2(floor(place) + way);
            if (length(away) <= least + BETWEEN_FILED) link = WORDS[point_list(visited)];
            cell++;
            continue;
        }
        Point point = POINTS[max(link, 1u) - 1u];
        // A filed point stands for the stretch around it, or a mark would hop to a line that only crosses its own.
        vec2 apart = abs((position - point.before) * mat2(point.normal, perpendicular(point.normal)));
        float agreement = is_two_way ? abs(dot(point.normal, normal)) : dot(point.normal, normal);
        float cost = length(vec2(apart.x, max(apart.y - BETWEEN_FILED, apart.y * 0.1))) + (1.0 - agreement) * 2.0;
        bool is_own = agreement >= -0.5 && cost <= least && point_cell(point.before) == visited && CHAINS[point.chain].figure == which;
        if (is_own && (cost < least || is_earlier(link - 1u, best))) {
            least = cost;
            best = link - 1u;
        }
        link = point.next_in_grid;
    }
    return best;
}

// Moves `point` to the start of the nearest segment around it, and gives the share of the way along that.
float refine(inout uint point, vec2 position) {
    uint middle = point;
    float least = 1e30, share = 0.0;
    [[unroll]] for (int i = -FILED_EVERY; i < FILED_EVERY; i++) {
        uint start = step_along(chain, middle, i);
        vec2 from = POINTS[start].before, to = POINTS[step_along(chain, middle, i + 1)].before;
        float t = nearest_share(from, to, position), away = distance(mix(from, to, t), position);
        if (away < least) {
            least = away;
            share = t;
            point = start;
        }
    }
    return share;
}

// Whole numbers add up to the same in any order.
void add_evidence(uint sum, vec2 value) {
    uvec2 steps = uvec2(ivec2(round(clamp(value, -64.0, 64.0) * 1024.0)));
    atomicAdd(WORDS[tally(EVIDENCE + sum * 2u)], steps.x);
    atomicAdd(WORDS[tally(EVIDENCE + sum * 2u + 1u)], steps.y);
}

void weigh_evidence(vec2 along, vec2 across, float miss) {
    vec2 whole = along * along + across * across;
    if (whole == vec2(0.0)) return;
    // Scaled down for fast marks, so that they neither overflow nor drown out the rest.
    vec2 weight = 1.0 / (1.0 + whole);
    add_evidence(0u, whole * weight);
    add_evidence(1u, across * across * weight);
    add_evidence(2u, across * miss * weight);
}

float unrest_at(Point point, vec2 landed, vec2 was) {
    float on_screen = abs(dot(landed - was, point.normal)), on_body = abs(dot(moved(figure.back, landed) - was, point.normal));
    float limb = abs(dot(point.flow, point.normal)) * (1.0 - figure.rigid);
    return max(limb, min(on_screen, on_body) * RIGID) / (RESTLESS * stride());
}

// The fastest that the line moves across itself, at a point and about two marks to each side of it.
float flow_across(uint point) {
    int steps = int(min(2.2 * figure.pen.period / chain.extent, 0.5) * float(chain.count));
    float most = 0.0;
    [[unroll]] for (int i = -1; i <= 1; i++) {
        uint other = step_along(chain, point, i * steps);
        most = max(most, abs(dot(POINTS[other].flow, POINTS[other].normal)));
    }
    return most;
}

// With no chains in this frame, a mark goes on by its figure's motion alone.
void coast(Mark mark) {
    mark.position = moved(undone(figure.back), mark.position);
    mark.normal = turned(mark.normal, direction(undone(figure.back).factor));
    mark.chain = NONE;
    uint index = take(POOL_MARKS, 1u);
    if (index != NONE) MARKS[index] = mark;
}

void main() {
    BEGIN(landing, POOL_LANDINGS, 0u);
    CANDIDATES[landing_index(landing)].slot = NONE;
    uint kind = kind_of(landing);
    Mark mark;
    if (kind == MARK) mark = OLD_MARKS[landing];
    else mark = GUIDES[landing - WORDS[OLD_MARK_COUNT]];
    // Its subject or its pen may be gone.
    if (mark.figure / MOST_ROWS >= capacity(POOL_SUBJECTS) || mark.figure % MOST_ROWS >= VIEW.rows) return;
    enter_figure(mark.figure);
    if (kind == MARK ? figure.fresh != 0u : figure.guided == 0u) return;
    if (!is_whole_before(POOL_MARKS)) {
        if (kind == MARK) coast(mark);
        return;
    }

#ifdef INKS_LINES
    is_two_way = SUBJECTS[which / MOST_ROWS].source == SOURCE_LINES && (JOINED_ROWS >> which % MOST_ROWS & 1u) != 0u && figure.pen.speed == 0.0;
#endif
    vec2 position = kind == MARK ? mark.position : moved(figure.onward, mark.position);
    uint index = nearest_point(position, turned(mark.normal, direction(figure.back.factor) * vec2(1.0, -1.0)));
    if (index == NONE) return;
    chain = CHAINS[POINTS[index].chain];
    float share = refine(index, position);
    Point point = POINTS[index], next = POINTS[step_along(chain, index, 1)];
    if (is_two_way && dot(point.normal, mark.normal) < 0.0) {
        mark.normal = -mark.normal;
        mark.slide = -mark.slide;
    }
    // A guide that faces another way is from another line, as when a clip does not fit the loop.
    if (kind == GUIDE && dot(point.normal, mark.normal) < 0.6) return;
    vec2 miss = mix(point.before, next.before, share) - position;
    if (mark.shown < 0.0 && max(length(miss), 1e-6) > -mark.shown) return;
    // Landing straight across, by the smooth normal, keeps the mask's tiny steps from nudging the mark.
    float drift = dot(miss, perpendicular(direction(turned(point.normal, figure.back.factor))));
    float arc = point.arc + share * distance(point.position, next.position);
    if (chain.closed == 0u && (arc - drift < 0.0 || arc - drift > chain.extent)) return;
    // A guide stands where a mark has to be now, if marching alone is to take it to its place in the first frame.
    arc += figure.march * (kind == MARK ? 1.0 : -float(VIEW.steering)) - clamp(drift, -0.5, 0.5);
    if (chain.closed == 0u && arc != on_chain(chain, arc)) return;
    arc = on_chain(chain, arc);

    mat2 carried = mat2(perpendicular(point.position - figure.back.from) * figure.roll, point.flow);
    uint slot = min(uint(arc / slot_length(chain)), chain.slots - 1u);
    Candidate candidate = Candidate(vec2(0.0), chain.first_slot + slot, arc - float(slot) * slot_length(chain), mark.size, mark.slide, mark.rank,
                     mark.shown, 0.0, STAYS, EMPTY, mark.arc, ivec2(0));
    if (kind == MARK) {
        candidate.carried = perpendicular(point.normal) * carried;
        candidate.unrest = unrest_at(point, mix(point.position, next.position, share), position);
        atomicMax(WORDS[tally(MOST_UNREST)], floatBitsToUint(min(candidate.unrest, 1.0)));
        weigh_evidence(candidate.carried, point.normal * carried, dot(miss, mark.normal));
        // A limb that moves along itself leaves its line still, and marks that raced along with it would seem to jump.
        float most = FREE_FLOW * stride() + flow_across(index) + figure.rigid * 1e6;
        candidate.offset -= candidate.carried.y - clamp(candidate.carried.y, -most, most);
        candidate.carried.y = clamp(candidate.carried.y, -most, most);
    }
    CANDIDATES[landing_index(landing)] = candidate;
    atomicMax(WORDS[claim_word(candidate.slot, kind)], claim_of(candidate));
}
