/* How far the players start from each other. */
#ifndef TR_CORE_MAPS_START_DISTANCE_H
#define TR_CORE_MAPS_START_DISTANCE_H

#include "core/game/map.h"

/*
 * The fewest steps in which any player's first tank could drive on to an enemy's start. It is -1 if
 * none is found to get there, or if memory runs out.
 */
int32_t tr_start_distance(const tr_map *map);

#endif
