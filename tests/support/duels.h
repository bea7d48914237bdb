/* Any state of a solved duel, and whether `perfect` does right by it. */
#ifndef TESTS_SUPPORT_DUELS_H
#define TESTS_SUPPORT_DUELS_H

#include "core/computer/solver.h"
#include "core/game/match.h"

/* Start from {.index = -1}. */
typedef struct {
    int32_t index;
    int32_t tank, place, other; /* who is to move, and the two places on the solver's grounds */
    tr_state state;
} duel_walk;

/* Goes on to the next state, of one in each `stride`, whose hulls are apart. False at the end. */
bool next_duel(duel_walk *walk, const tr_match *match, const tr_solver *solver, int32_t stride);

/*
 * True if its action keeps a draw, or brings a win or a loss exactly one action nearer. If that
 * holds of every state, it never loses a drawn one and wins each won one within the count.
 */
bool is_played_perfectly(const tr_solver *solver, const tr_state *state);

#endif
