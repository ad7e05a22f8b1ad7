// What the tracker's shaders start with: the candidates around a slot.
#include "stroke/host.glsl"
#include "stroke/chain.glsl"

// The two kinds of candidate.
const uint MARK = 0u, GUIDE = 1u;

// A mark stays; or its gap gains marks; or it shrinks away; or, unseen, it gives way to a stretch that is spaced afresh.
const uint STAYS = 0u, SPAWNS = 1u, GOES = 2u, LOOSE = 3u;
// A slot is empty, or has a loose mark, or holds one end of a stretch: by its mark, or by a new one, a post.
const uint EMPTY = 0u, YIELDS = 1u, HOLDS = 2u, POST = 3u;

// In a thirtieth of a second: the size that a new mark reaches, and how much a mark grows or shrinks.
const float SEED = 0.42, GROWTH = 0.33;

// Gaps are evened out over this many marks to each side.
const int WINDOW = 4;
// Slots beyond which a mark is no neighbour.
const int NEIGHBOURHOOD = 14;

// A figure's tally: three pairs of sums, which tell how much of the roll and the flow really showed in the picture;
// and the bits of its marks' greatest unrest, up to 1.
const uint EVIDENCE = 0u, MOST_UNREST = 6u;

uint tally(uint word) { return HEADER_WORDS + figure_index(which) * TALLY_WORDS + word; }

// How far marks settle in this frame, in thirtieths of a second. At a high frame rate they keep up with a limb.
float pace() { return max(figure.pace, uintBitsToFloat(WORDS[tally(MOST_UNREST)])); }

// A period for each step of this frame. A step is a frame, or a thirtieth of a second if frames are longer.
float stride() { return figure.pen.period * max(figure.pace, 1.0); }

// This thread's chain, and its slot, counted along that.
Chain chain;
uint chain_index;
int home;

// Starts a shader with a thread for each slot.
#define BEGIN_SLOT(slot)                  \
    BEGIN(slot, POOL_SLOTS, POOL_MARKS);  \
    enter(slot)

void enter(uint slot) {
    chain_index = WORDS[slot_word(slot)];
    chain = CHAINS[chain_index];
    home = int(slot - chain.first_slot);
    enter_figure(chain.figure);
}

// The slot `steps` from home; NONE beyond the ends of an open chain.
uint slot_at(int steps) {
    // A chain has few enough slots for floats to count its rounds, which is far quicker than dividing integers.
    int rounds = int(chain.closed) * int(floor((float(home + steps) + 0.5) / float(chain.slots)));
    uint n = uint(home + steps - rounds * int(chain.slots));
    return n < chain.slots ? chain.first_slot + n : NONE;
}

uint candidate_index(uint slot, uint kind) { return kind * capacity(POOL_SLOTS) + slot; }

uint landing_index(uint landing) { return 2u * capacity(POOL_SLOTS) + landing; }

uint kind_of(uint landing) { return landing < WORDS[OLD_MARK_COUNT] ? MARK : GUIDE; }

uint claim_word(uint slot, uint kind) { return slot_word(slot) + 1u + kind; }

// Of those that land in one slot, the greatest claim gets it: a calm mark before a restless one, a whole one before a part,
// and one that shows before one that is hidden.
uint claim_of(Candidate candidate) {
    // Marks that were born in one place at different times have the same rank, but do not land alike.
    uint lot = scramble(candidate.rank + floatBitsToUint(candidate.offset)) + floatBitsToUint(candidate.last_arc) * 16u;
    uint order = (candidate.size > 0.0 ? 8u : 0u) + (candidate.unrest < 1.0 ? 4u : 0u) + (candidate.size == 1.0 ? 2u : 0u) + uint(candidate.shown >= 0.0);
    return max(order << 28 | lot >> 4, 1u);
}

bool is_claimed(uint slot, uint kind) {
    // It always loads, so that several such loads can overlap.
    uint claim = WORDS[claim_word(slot == NONE ? chain.first_slot : slot, kind)];
    return claim != 0u && slot != NONE;
}

// The candidate `steps` from home, with its offset counted from home too.
Candidate candidate_at(int steps, uint kind) {
    Candidate candidate = CANDIDATES[candidate_index(min(slot_at(steps), chain.first_slot + chain.slots - 1u), kind)];
    candidate.offset += float(steps) * slot_length(chain);
    return candidate;
}

// In periods.
float gap_between(Candidate one, Candidate next) { return (next.offset - one.offset) / figure.pen.period; }

// Marks on their way out take no room.
bool takes_room(Candidate candidate) { return candidate.size > 0.0 && candidate.fate != GOES; }

// The marks that are born in a calm gap.
float newcomers(Candidate one, Candidate next) {
    return one.fate == SPAWNS && takes_room(next) ? max(round(gap_between(one, next)) - 1.0, 1.0) : 0.0;
}
