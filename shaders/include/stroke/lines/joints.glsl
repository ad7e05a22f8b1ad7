// One line often takes over from another, as a crease does from a contour. For the pens of dots and dashes, the curves
// are cut there into sections, and those are joined crosswise into strands. The marks then pass on in step.
#define JOINTS JointArray(BUFFERS.joints).at
#define JOINT_WORDS Words(BUFFERS.joint_words).at

// A section has at most this many samples, which bounds the search for its ends.
const uint LONGEST_SECTION = 1024u;

// The most pixels between two ends that are joined. A dot can hop a gap that a dash would ink.
float joint_reach() { return figure.pen.style == STYLE_DOTS ? clamp(figure.pen.period * 0.6, 4.0, 24.0) : 4.0; }

// The words have a bit for each sample that starts a section. The lists of a spatial hash of ends follow.
void start_section(uint at) { atomicOr(JOINT_WORDS[at / 32u], 1u << at % 32u); }

bool starts_section(uint at) { return (JOINT_WORDS[at / 32u] >> at % 32u & 1u) != 0u; }

ivec2 end_cell(vec2 position) { return ivec2(floor(position / (joint_reach() * 2.0))); }

uint end_list(ivec2 cell) { return capacity(POOL_SAMPLES) / 32u + 1u + cell_hash(cell) % (capacity(POOL_SAMPLES) / 8u); }

// The first sample of a sample's section.
uint section_start(uint at) {
    uint word = at / 32u, bits = JOINT_WORDS[word] & NONE >> 31u - at % 32u;
    while (bits == 0u && word > 0u) bits = JOINT_WORDS[--word];
    return word * 32u + uint(findMSB(bits));
}

// Its last.
uint section_end(uint at) {
    uint last = count_of(POOL_SAMPLES) - 1u, word = at / 32u, bits = JOINT_WORDS[word] & NONE - 1u << at % 32u;
    while (bits == 0u && word < last / 32u) bits = JOINT_WORDS[min(++word, last / 32u)];
    return bits == 0u ? last : word * 32u + uint(findLSB(bits)) - 1u;
}

// Goes to the next sample of a strand. `way` is 1 along the sample's curve, and -1 against it. False at the strand's end.
bool go_on(inout uint at, inout int way) {
    if (JOINTS[at].side == way) {
        at = JOINTS[at].partner;
        way = -JOINTS[at].side;
        return true;
    }
    uint next = step_along(curve_of(at), at, way);
    if (next == at || JOINTS[next].side == -way) return false;
    at = next;
    return true;
}
