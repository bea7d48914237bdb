/* What is in the way of a tank's step. */
#ifndef TR_CORE_GAME_MOVE_H
#define TR_CORE_GAME_MOVE_H

#include "core/collision/trace.h"
#include "core/game/state.h"

/* The edge or a wall; else a barrel; else the nearest hull; else nothing. */
tr_obstacle tr_step_obstacle(const tr_state *state, int32_t tank, tr_point shift, tr_trace *trace);

/* The same, and if it is a wall, which piece of it. */
tr_obstacle tr_step_obstacle_and_box(const tr_state *state, int32_t tank, tr_point shift,
                                     tr_box *piece, tr_trace *trace);

#endif
