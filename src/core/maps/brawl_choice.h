/* Choosing a map and a seed for people who just want a brawl. */
#ifndef TR_CORE_MAPS_BRAWL_CHOICE_H
#define TR_CORE_MAPS_BRAWL_CHOICE_H

#include "core/game/options.h"
#include "core/game/state.h"

/*
 * The name of a built-in brawl map for two: the one after `last`, going round, or if `last` is no
 * such name, one that `seed` picks.
 */
const char *tr_next_brawl_map(const char *last, uint64_t seed);

/* Over all the crates, the most by which two tanks' drives to one of them differ, in steps. */
int32_t tr_crate_advantage(const tr_state *state);

/* A seed that follows from options->seed, and whose first crates are about as far from both. */
uint64_t tr_even_seed(const tr_map *map, const tr_options *options);

#endif
