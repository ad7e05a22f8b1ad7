#version 460
// Finds the samples at which a pen of dots or dashes stops drawing a curve, and files them by their places.
#include "stroke/lines/source.glsl"
#include "stroke/lines/joints.glsl"

// A run of fewer samples is a crumb, and the runs on both sides are joined past it.
const int SHORTEST_RUN = 8;
// An end's heading is taken over this many steps, which even the shortest run has.
const int HEADING_STEPS = 6;

bool is_drawn(Chain chain, uint at, int steps) {
    uint other = step_along(chain, at, steps);
    return reaches(chain, at, steps) && SAMPLES[other].figure == which && SAMPLES[other].share > 0.5;
}

void main() {
    BEGIN_SAMPLE(index, chain, POOL_CHAINS);
    JOINTS[index].side = JOINTS[index].outward = 0;
    if ((index - chain.first_point) % LONGEST_SECTION == 0u) start_section(index);
    uint pen = SAMPLES[index].figure;
    if (pen == NONE || (figure.rows & JOINED_ROWS & 1u << pen % MOST_ROWS) == 0u) return;
    enter_figure(pen);
    int outward = int(is_drawn(chain, index, -1)) - int(is_drawn(chain, index, 1));
    if (outward == 0 || !is_drawn(chain, index, 0)) return;
    int run = 2, most = int(joint_reach()) * 2 + SHORTEST_RUN;
    while (run < most && is_drawn(chain, index, -outward * run)) run++;
    if (run < SHORTEST_RUN) return;

    uint beyond = step_along(chain, index, outward);
    vec2 position = SAMPLES[index].position;
    JOINTS[index].outward = outward;
    JOINTS[index].heading = direction(position - SAMPLES[step_along(chain, index, -outward * HEADING_STEPS)].position);
    JOINTS[index].spare = uint(run - SHORTEST_RUN) / 2u;
    JOINTS[index].cause = beyond == index ? END_LOOSE : SAMPLES[beyond].hidden != 0u ? END_HIDDEN : END_RELIEVED;
    JOINTS[index].next_in_grid = atomicExchange(JOINT_WORDS[end_list(end_cell(position))], index + 1u);
}
