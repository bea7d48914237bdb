/* What is in the way of a tank's step. */
#ifndef TR_CORE_GAME_MOVE_H
#define TR_CORE_GAME_MOVE_H

#include "core/collision/trace.h"
#include "core/game/state.h"

/*
 * The edge or a wall; else a barrel; else the nearest hull; else nothing. For a wall it also sets
 * `wall_box`, unless that is NULL, to the piece that was met.
 */
tr_obstacle tr_step_obstacle(const tr_state *state, int32_t tank, tr_point shift, tr_box *wall_box,
                             tr_trace *trace);

/* Whether it is a tank of someone other than the player whose turn it is. */
static inline bool tr_is_enemy_hull(const tr_state *state, tr_obstacle obstacle)
{
    return obstacle.kind == TR_HULL && tr_player_of(state, obstacle.index) != state->player;
}

#endif
