/* SplitMix64: a counter, scrambled. Records depend on its every bit. */
#include "core/game/random.h"

#include <assert.h>

#define GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

uint64_t tr_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

tr_random tr_random_stream(uint64_t seed, uint64_t stream)
{
    return (tr_random){seed ^ tr_mix(stream * GOLDEN_RATIO)};
}

uint64_t tr_random_next(tr_random *random)
{
    random->state += GOLDEN_RATIO;
    return tr_mix(random->state);
}

int32_t tr_random_below(tr_random *random, int32_t limit)
{
    assert(limit > 0);
    return (int32_t)(tr_random_next(random) % (uint64_t)limit);
}
