/* Maps made from a seed. */
#ifndef TR_MAPS_GENERATE_H
#define TR_MAPS_GENERATE_H

#include "game/map.h"

typedef enum {
    TR_WALL_LIST_MAP,
    TR_GRID_MAP,
} tr_map_style;

/*
 * A duel that looks the same turned half round, fits 80x24, has cover, and has no floor cut off.
 * Under classic rules no first shot hits, and neither side has a forced win. A seed gives the same
 * map on every machine. False if memory runs out; else end with tr_map_free.
 */
bool tr_generate_map(uint64_t seed, tr_map_style style, tr_map *map, tr_error *error);

#endif
