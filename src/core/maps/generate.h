/* Maps made from a seed. */
#ifndef TR_CORE_MAPS_GENERATE_H
#define TR_CORE_MAPS_GENERATE_H

#include "core/game/map.h"

typedef enum {
    TR_WALL_LIST_MAP,
    TR_GRID_MAP,
    TR_BRAWL_MAP, /* a wall list of brick and steel, with large tanks and the brawl rules */
} tr_map_style;

/*
 * A duel that looks the same turned half round, fits 80x24, has cover, and has no floor cut off.
 * No first shot hits, and but for a brawl, neither side has a forced win under classic rules.
 * A seed gives the same
 * map on every machine. False if memory runs out; else end with tr_map_free.
 */
bool tr_generate_map(uint64_t seed, tr_map_style style, tr_map *map, tr_error *error);

#endif
