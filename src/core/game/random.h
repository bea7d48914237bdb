/* The project's own random numbers (SplitMix64), so a seed means the same on every machine. */
#ifndef TR_CORE_GAME_RANDOM_H
#define TR_CORE_GAME_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} tr_random;

/* Different streams of one seed are unrelated, so drawing from one never disturbs another. */
tr_random tr_random_stream(uint64_t seed, uint64_t stream);

uint64_t tr_random_next(tr_random *random);

/* From 0 to limit - 1. The limit must be positive. */
int32_t tr_random_below(tr_random *random, int32_t limit);

/* Scrambles 64 bits; also serves as a hash. */
uint64_t tr_mix(uint64_t bits);

#endif
