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

typedef void tr_square_visitor(void *context, tr_square square);

/* Visits each square whose breakable wall a burst reaches: in no set order, some more than once. */
void tr_visit_squares_in_burst(const tr_map *map, const tr_arena *arena, tr_circle burst,
                               tr_square_visitor *visit, void *context);

#endif
