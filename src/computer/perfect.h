/* Perfect play that also tries: of the actions that keep a draw, the one most likely to win. */
#ifndef TR_COMPUTER_PERFECT_H
#define TR_COMPUTER_PERFECT_H

#include "computer/solver.h"

/* The solver's work must be done, and the game not over. */
tr_action tr_perfect_action(const tr_solver *solver, const tr_state *state);

#endif
