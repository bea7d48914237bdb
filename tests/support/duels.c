/* Placing two tanks by hand. */
#include "support/duels.h"

#include "computer/perfect.h"
#include "game/apply.h"

bool set_up_duel(tr_state *state, const tr_solver *solver, int32_t tank, int32_t place,
                 int32_t other_place)
{
    state->player = tr_player_of(state, tank);
    state->tanks[tank].hull = tr_hull_at(tr_solver_ground(solver, tank), place);
    state->tanks[1 - tank].hull = tr_hull_at(tr_solver_ground(solver, 1 - tank), other_place);
    return !tr_overlap(state->tanks[0].hull, state->tanks[1].hull);
}

bool is_played_perfectly(const tr_solver *solver, const tr_state *state)
{
    const tr_verdict before = tr_verdict_of(solver, state);
    tr_state next = *state;
    tr_outcome outcome;
    tr_apply(&next, tr_perfect_action(solver, state), &outcome, NULL);
    if (before.actions == 1 || next.winner != TR_STILL_PLAYING) {
        return before.actions == 1 && next.winner == state->player;
    }
    const tr_verdict after = tr_verdict_of(solver, &next);
    return next.player != state->player && (int)after.fate == -(int)before.fate &&
           after.actions == tr_max(0, before.actions - 1);
}
