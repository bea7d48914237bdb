/* The maps that need no file: those compiled in, and the generated one. */
#ifndef TR_CORE_MAPS_BUILT_IN_MAPS_H
#define TR_CORE_MAPS_BUILT_IN_MAPS_H

#include "core/game/map.h"

#define CLASSIC_MAP "classic"
#define TACTICS_MAP "frontline"
#define BRAWL_MAP "brickyard"
#define RANDOM_MAP "random"
#define RANDOM_BRAWL_MAP "random-brawl"

/* The map that a preset is played on unless another is chosen. */
const char *tr_map_for_preset(tr_preset preset);

/* The name itself, but under brawl rules "random" means the random brawl map. */
const char *tr_map_meant(const char *name, tr_preset preset);

/* Names are taken in any letter case. */
bool tr_is_built_in_map(const char *name);

/* True for the two that are made anew from each seed. */
bool tr_is_random_map(const char *name);

/*
 * `seed` matters only to those. A brawl map comes with the brawl rules as its own. On an error
 * there is nothing to free.
 */
bool tr_load_built_in_map(const char *name, uint64_t seed, tr_map *map, tr_error *error);

#endif
