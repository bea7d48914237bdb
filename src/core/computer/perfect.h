/* Perfect play. Of the actions that keep a draw, it takes the one most likely to lead to a win. */
#ifndef TR_CORE_COMPUTER_PERFECT_H
#define TR_CORE_COMPUTER_PERFECT_H

#include "core/computer/solver.h"

/* The solver's work must be done, and the game not over. */
tr_action tr_perfect_action(const tr_solver *solver, const tr_state *state);

#endif
