// Sets `index` to the last of `count` jobs whose `first` is at most `wanted`.
#define FIND_JOB(index, jobs, count, first, wanted)                                   \
    uint index = 0u;                                                                  \
    for (uint turn = 0u, after = count; turn < 32u && after - index > 1u; turn++) {   \
        uint middle = (index + after) / 2u;                                           \
        if (jobs.at[middle].first <= wanted) index = middle; else after = middle;     \
    }
