/* The one way in which a game changes. */
#ifndef TR_CORE_GAME_APPLY_H
#define TR_CORE_GAME_APPLY_H

#include "core/collision/trace.h"
#include "core/game/outcome.h"

/*
 * Plays `action` for the player whose turn it is. One that is blocked or refused leaves the state
 * as it was. The tests made are added to `trace`, which may be NULL, and end with a verdict.
 */
void tr_apply(tr_state *state, tr_action action, tr_outcome *outcome, tr_trace *trace);

/* Why the rules forbid `action`, or TR_ALLOWED. An allowed step may still be blocked. */
tr_refusal tr_refusal_of(const tr_state *state, tr_action action);

/* What the active tank would pay now; 0 without the credits rule. A ram may cost more than this. */
int32_t tr_cost_of(const tr_state *state, tr_action_kind kind);

#endif
