/* The one way in which a game changes. */
#ifndef TR_CORE_GAME_APPLY_H
#define TR_CORE_GAME_APPLY_H

#include "core/collision/trace.h"
#include "core/game/costs.h"

/*
 * Plays `action` for the player whose turn it is. One that is blocked or refused leaves the state
 * as it was. The tests made are added to `trace`, which may be NULL, and end with a verdict.
 */
void tr_apply(tr_state *state, tr_action action, tr_outcome *outcome, tr_trace *trace);

#endif
