/* Striking a state's walls, and naming a piece of a broken wall as the map does. */
#ifndef TR_CORE_GAME_WALLS_H
#define TR_CORE_GAME_WALLS_H

#include "core/collision/circle.h"
#include "core/collision/trace.h"
#include "core/game/outcome.h"

static inline bool tr_has_fallen(const tr_setup *setup, tr_square square)
{
    return square.strikes >= tr_rule_value(setup, TR_RULE_COVER);
}

/* For the rules: a shot that ended at outcome->end strikes a square, and a burst those around. */
void tr_strike_square(tr_state *state, tr_square square, tr_outcome *outcome, tr_trace *trace);
void tr_strike_in_burst(tr_state *state, tr_circle burst, tr_outcome *outcome, tr_trace *trace);

/* As tr_as_on_map; and if it is a wall, sets `piece`, unless that is NULL, to its box. */
tr_obstacle tr_meet(const tr_arena *arena, tr_obstacle obstacle, tr_box *piece);

#endif
