/* The cover rule's geometry: which squares a shot or a burst strikes. */
#ifndef TR_CORE_GAME_RULES_COVER_H
#define TR_CORE_GAME_RULES_COVER_H

#include "core/collision/cast.h"
#include "core/collision/circle.h"
#include "core/game/squares.h"

/*
 * For a ray that a wall of `arena` has stopped. True, with the square that it strikes, if it met
 * only breakable wall. If it met solid wall, false, and `hit` now names that wall.
 */
bool tr_square_shot(const tr_map *map, const tr_arena *arena, const tr_ray *ray, tr_hit *hit,
                    tr_square *square);

/* The wall that shields `to` from a burst at `from`, or nothing. */
tr_obstacle tr_shield_between(const tr_arena *arena, tr_point from, tr_point to);

/* The squares whose breakable wall a burst reaches. End with tr_square_set_free. */
tr_square_set tr_squares_in_burst(const tr_map *map, const tr_arena *arena, tr_circle burst);

#endif
