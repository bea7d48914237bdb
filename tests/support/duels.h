/* Any state of a solved duel, and whether `perfect` does right by it. */
#ifndef TESTS_SUPPORT_DUELS_H
#define TESTS_SUPPORT_DUELS_H

#include "computer/solver.h"

/* With `tank` to move; the places are on the solver's grounds. False if the hulls would overlap. */
bool set_up_duel(tr_state *state, const tr_solver *solver, int32_t tank, int32_t place,
                 int32_t other_place);

/*
 * True if its action keeps a draw, or brings a win or a loss exactly one action nearer. If that
 * holds of every state, it never loses a drawn one and wins each won one within the count.
 */
bool is_played_perfectly(const tr_solver *solver, const tr_state *state);

#endif
