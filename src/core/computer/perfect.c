/*
 * In a drawn position, suppose that the enemy keeps still, and search the places that can be
 * reached without ever risking the draw. Head for the one where most of the enemy's answers lose.
 */
#include "core/computer/solver.h"

#include "core/computer/aim.h"
#include "core/game/random.h"

/* What a place is worth, against one for each step that it takes to get there. */
enum {
    WORTH_IF_KEEPING_STILL_LOSES = 100000,
    WORTH_OF_A_LOSING_STEP = 4,
    WORTH_OF_A_STEP_CLOSER = 2,
    MOST_NOISE = 3,
};

typedef struct {
    const tr_solver *solver;
    int32_t tank;
    const tr_step_graph *graph, *enemy_graph;
    int32_t enemy_place;
} drawn_duel;

static bool keeps_the_draw(const drawn_duel *duel, int32_t place)
{
    return tr_verdict_at(duel->solver, 1 - duel->tank, duel->enemy_place, place).fate != TR_WON;
}

static bool is_won(const drawn_duel *duel, int32_t place, int32_t enemy_place)
{
    return enemy_place != TR_NO_PLACE &&
           tr_verdict_at(duel->solver, duel->tank, place, enemy_place).fate == TR_WON;
}

static int32_t pressure_from(const drawn_duel *duel, int32_t place)
{
    const tr_length gap = tr_gap_between(tr_hull_at(duel->graph, place),
                                         tr_hull_at(duel->enemy_graph, duel->enemy_place));
    int32_t worth = is_won(duel, place, duel->enemy_place)
                        ? WORTH_IF_KEEPING_STILL_LOSES
                        : -WORTH_OF_A_STEP_CLOSER * gap / duel->graph->step;
    for (int direction = 0; direction < TR_DIRECTIONS; direction++) {
        const int32_t answer = duel->enemy_graph->next[duel->enemy_place][direction];
        worth += is_won(duel, place, answer) ? WORTH_OF_A_LOSING_STEP : 0;
    }
    return worth;
}

/* From a won place there is no need to go on, and from a lost one no chance to. */
static bool can_drive_through(const drawn_duel *duel, int32_t place)
{
    return keeps_the_draw(duel, place) && !is_won(duel, place, duel->enemy_place);
}

/* Neither tank can hit the other from the places that it drives through, so no step is a ram. */
static void find_safe_drives(const drawn_duel *duel, tr_box hull, tr_reachable *drives)
{
    tr_begin_search(drives, tr_corner(hull, 0), duel->graph->step, TR_MAX_SOLVED_POSITIONS);
    for (tr_place next; tr_next_step(drives, &next);) {
        const int32_t from =
            tr_place_at(&duel->graph->reachable, drives->places[next.previous].position);
        if (duel->graph->next[from][next.way] != TR_NO_PLACE &&
            (next.previous == 0 || can_drive_through(duel, from))) {
            tr_add_place(drives, next);
        }
    }
}

/* The first step towards the best place, or TR_FIRE to stay. */
static tr_action_kind step_to_press(const drawn_duel *duel, const tr_reachable *drives,
                                    tr_random *random)
{
    int32_t best = 0;
    int32_t most = INT32_MIN;
    for (int32_t i = 0; i < drives->count; i++) {
        const int32_t place = tr_place_at(&duel->graph->reachable, drives->places[i].position);
        if (keeps_the_draw(duel, place)) {
            const int32_t worth = pressure_from(duel, place) - drives->places[i].steps;
            const int32_t noise = worth > 0 ? 0 : tr_random_below(random, MOST_NOISE + 1);
            best = worth + noise > most ? i : best;
            most = tr_max(most, worth + noise);
        }
    }
    tr_action_kind first = TR_FIRE;
    for (; best != 0; best = drives->places[best].previous) {
        first = drives->places[best].way;
    }
    return first;
}

tr_action tr_perfect_action(const tr_solver *solver, const tr_state *state)
{
    if (tr_verdict_of(solver, state).fate != TR_DRAWN) {
        return tr_best_action(solver, state);
    }
    const int32_t tank = tr_active_tank(state);
    drawn_duel duel = {solver, tank, tr_solver_graph(solver, tank),
                       tr_solver_graph(solver, 1 - tank), 0};
    duel.enemy_place = tr_place_of(duel.enemy_graph, state->tanks[1 - tank].hull);
    tr_random random = tr_random_stream(state->setup->seed, (uint64_t)state->turn);
    tr_reachable drives;
    find_safe_drives(&duel, state->tanks[tank].hull, &drives);
    if (drives.failed) {
        tr_reachable_free(&drives);
        return tr_best_action(solver, state);
    }
    const tr_action_kind direction = step_to_press(&duel, &drives, &random);
    tr_reachable_free(&drives);
    return direction == TR_FIRE ? tr_passing_shot(state, 1 - tank) : (tr_action){.kind = direction};
}
