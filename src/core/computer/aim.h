/* Trying out the active tank's shots, by playing them on a copy of the game. */
#ifndef TR_CORE_COMPUTER_AIM_H
#define TR_CORE_COMPUTER_AIM_H

#include "core/game/apply.h"

/* From the middle of one box to the middle of another, which must be elsewhere. */
tr_angle tr_angle_towards(tr_box from, tr_box to);

/* True if `action` would hit the tank `target`, and none of the player's own. */
bool tr_would_hit(const tr_state *state, tr_action action, int32_t target);

bool tr_would_hit_own(const tr_state *state, tr_action action);

/* Given a shot that would hit, one from the middle of the same gap, at a round angle if any. */
tr_action tr_centred_shot(const tr_state *state, tr_action shot, int32_t target);

/* A shot that only passes the turn: towards `target`, unless that would hit the player's own. */
tr_action tr_passing_shot(const tr_state *state, int32_t target);

/* The same for far less work: along the first axis that is clear of the player's own tanks. */
tr_action tr_quick_passing_shot(const tr_state *state);

#endif
