/* A shell lobbed over walls. */
#ifndef TR_CORE_GAME_RULES_LOB_H
#define TR_CORE_GAME_RULES_LOB_H

#include "core/collision/trace.h"
#include "core/game/outcome.h"

/* For the active tank: its range, or without one, more than crosses any arena. */
tr_length tr_longest_lob(const tr_state *state);

/* For showing: the shell's height after `flown` of a lob of `length`. */
double tr_lob_height(double flown, double length);

/* Turns the cannon, flies the lob of outcome->action, and hits what its burst reaches. */
tr_result tr_lob(tr_state *state, tr_outcome *outcome, tr_trace *trace);

#endif
