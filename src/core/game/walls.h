/* The one way to a state's walls. The map's own are only those that the game began with. */
#ifndef TR_CORE_GAME_WALLS_H
#define TR_CORE_GAME_WALLS_H

#include "core/collision/trace.h"
#include "core/game/outcome.h"

/*
 * The walls that stand. A broken wall is several boxes, or none: tr_wall_number says whose a box
 * is. Asking is cheap, so ask again after any tr_apply; only the last few answers are kept.
 */
static inline const tr_arena *tr_walls_of(const tr_state *state)
{
    return state->damage.fallen_hash == 0
               ? &state->setup->map->arena
               : tr_walls_after(state->setup->wall_store, &state->damage);
}

/* For caches: two states of a game have the same walls if this is the same. 0 until one falls. */
static inline uint64_t tr_walls_stamp(const tr_state *state)
{
    return state->damage.fallen_hash;
}

/* Every square that is cracked or has fallen. The list lasts until walls are next used. */
tr_square_list tr_struck_squares(const tr_state *state);

/* Likewise, what one action struck, in order. A square that two bursts reached comes twice. */
tr_square_list tr_strikes_of(const tr_setup *setup, const tr_outcome *outcome);

static inline bool tr_has_fallen(const tr_setup *setup, tr_square square)
{
    return square.strikes >= tr_rule_value(setup, TR_RULE_COVER);
}

/* For the rules: a shot that ended at outcome->end strikes a square, and a burst those around. */
void tr_strike_square(tr_state *state, tr_square square, tr_outcome *outcome, tr_trace *trace);
void tr_strike_in_burst(tr_state *state, tr_circle burst, tr_outcome *outcome, tr_trace *trace);

/* Geometry names a wall by its place in `arena`. These give it the map's number instead. */
tr_obstacle tr_as_on_map(const tr_arena *arena, tr_obstacle obstacle);
void tr_number_as_on_map(const tr_arena *arena, tr_trace *trace, int32_t first_entry);

/* As tr_as_on_map; and if it is a wall, sets `piece` to its box. */
tr_obstacle tr_meet(const tr_arena *arena, tr_obstacle obstacle, tr_box *piece);

static inline int32_t tr_trace_length(const tr_trace *trace)
{
    return trace != NULL ? trace->count : 0;
}

#endif
