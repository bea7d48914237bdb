/* Where an opponent should stand on a map that has a single tank. */
#ifndef TR_CORE_GAME_RULES_LONE_TANK_H
#define TR_CORE_GAME_RULES_LONE_TANK_H

#include "core/game/map.h"

typedef enum {
    TR_OUT_OF_SIGHT,
    TR_IN_SIGHT,
    TR_NOWHERE_TO_DRIVE,
    TR_NO_MEMORY_TO_LOOK,
} tr_hiding;

/*
 * The farthest place without a crate that the first tank can drive to in `most_steps`: if there is
 * one, the farthest where neither tank could hit the other. `*position` is a hull's lower-left
 * corner.
 */
tr_hiding tr_find_opponent_place(const tr_map *map, int32_t most_steps, tr_point *position);

#endif
