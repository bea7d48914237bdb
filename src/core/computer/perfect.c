/*
 * In a drawn position, suppose that the enemy keeps still, and search the places that can be
 * reached without ever risking the draw. Head for the one where most of the enemy's answers lose.
 */
#include "core/computer/perfect.h"

#include "core/computer/aim.h"
#include "core/computer/distance.h"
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

/* The first step towards the best place, or TR_FIRE to stay. */
static tr_action_kind step_to_press(const drawn_duel *duel, int32_t start, tr_random *random)
{
    struct {
        int32_t place, steps;
        tr_action_kind first_step;
    } queue[TR_MAX_SOLVED_POSITIONS] = {{start, 0, TR_FIRE}};
    bool queued[TR_MAX_SOLVED_POSITIONS] = {false};
    queued[start] = true;
    const int first_tried = tr_random_below(random, TR_DIRECTIONS);
    tr_action_kind best = TR_FIRE;
    int32_t most = INT32_MIN;
    for (int32_t at = 0, count = 1; at < count; at++) {
        const int32_t place = queue[at].place;
        if (keeps_the_draw(duel, place)) {
            const int32_t worth = pressure_from(duel, place) - queue[at].steps;
            const int32_t noise = worth > 0 ? 0 : tr_random_below(random, MOST_NOISE + 1);
            best = worth + noise > most ? queue[at].first_step : best;
            most = tr_max(most, worth + noise);
        } else if (at > 0) {
            continue;
        }
        /* Neither can hit the other from here, so no step is a ram. */
        for (int turn = 0;
             turn < TR_DIRECTIONS && (at == 0 || !is_won(duel, place, duel->enemy_place)); turn++) {
            const tr_action_kind direction = (tr_action_kind)((first_tried + turn) % TR_DIRECTIONS);
            const int32_t next = duel->graph->next[place][direction];
            if (next != TR_NO_PLACE && !queued[next]) {
                queued[next] = true;
                queue[count].place = next;
                queue[count].steps = queue[at].steps + 1;
                queue[count++].first_step = at == 0 ? direction : queue[at].first_step;
            }
        }
    }
    return best;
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
    const tr_action_kind direction =
        step_to_press(&duel, tr_place_of(duel.graph, state->tanks[tank].hull), &random);
    return direction == TR_FIRE ? tr_passing_shot(state, 1 - tank) : (tr_action){.kind = direction};
}
