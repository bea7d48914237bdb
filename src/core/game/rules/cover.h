/* The cover rule: shots and bursts strike squares of wall, which crack and then fall. */
#ifndef TR_CORE_GAME_RULES_COVER_H
#define TR_CORE_GAME_RULES_COVER_H

#include "core/collision/cast.h"
#include "core/collision/circle.h"
#include "core/game/outcome.h"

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

/* A shot that ended at outcome->end strikes one square, and a burst those that it reaches. */
void tr_strike_square(tr_state *state, tr_square square, tr_outcome *outcome, tr_trace *trace);
void tr_strike_in_burst(tr_state *state, tr_circle burst, tr_outcome *outcome, tr_trace *trace);

#endif
