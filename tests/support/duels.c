/* Placing two tanks by hand. */
#include "support/duels.h"

#include "core/computer/solver.h"
#include "core/game/apply.h"

bool next_duel(duel_walk *walk, const tr_match *match, const tr_solver *solver, int32_t stride)
{
    const tr_step_graph *graphs[] = {tr_solver_graph(solver, 0), tr_solver_graph(solver, 1)};
    const int32_t pairs = graphs[0]->reachable.count * graphs[1]->reachable.count;
    tr_state *state = &walk->state;
    *state = match->history.now;
    for (walk->index += stride; walk->index < 2 * pairs; walk->index += stride) {
        const int32_t tank = walk->tank = walk->index / pairs;
        walk->place = walk->index % pairs / graphs[1 - tank]->reachable.count;
        walk->other = walk->index % pairs % graphs[1 - tank]->reachable.count;
        state->player = tr_player_of(state, tank);
        state->tanks[tank].hull = tr_hull_at(graphs[tank], walk->place);
        state->tanks[1 - tank].hull = tr_hull_at(graphs[1 - tank], walk->other);
        if (!tr_overlap(state->tanks[0].hull, state->tanks[1].hull)) {
            return true;
        }
    }
    return false;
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
