/* Advice is what `perfect` would do and what `hard` would fear. */
#include "core/computer/advice.h"

#include <stdlib.h>
#include <string.h>

#include "core/computer/opponent.h"
#include "core/computer/threats.h"

enum {
    MOST_SHADED = 4096,
    WORK_FOR_SHADING = 10000000, /* in tr_allow_work's units, for each of the two passes */
    WORK_FOR_A_SLICE = 500000,
    ENEMY_MOVES_SHOWN = 8,
    INDIRECT_POSITIONS_SHOWN = 40,
};

/* How far the search for threats has got. The second pass lets the enemies drive first. */
typedef struct {
    bool has_begun;
    uint64_t state_hash;
    int32_t graphs_built, passes_done;
    int32_t node_count, next_node;
    const tr_step_graph *graph;
} shading;

struct tr_adviser {
    shading shading;
    tr_opponent *opponent;
    tr_line_cache *lines;
    tr_pathfinder *pathfinder;
    tr_firing_positions positions[TR_MAX_TANKS];
    tr_path_node nodes[MOST_SHADED];
    bool shaded[MOST_SHADED]; /* for each node */
    tr_threat threats[MOST_SHADED];
    int32_t threat_count;
};

tr_adviser *tr_adviser_new(const tr_setup *setup)
{
    tr_adviser *adviser = calloc(1, sizeof *adviser);
    if (adviser == NULL) {
        return NULL;
    }
    adviser->opponent = tr_opponent_new(setup, TR_PERFECT);
    adviser->lines = tr_line_cache_new(setup);
    adviser->pathfinder = tr_pathfinder_new(setup);
    if (adviser->opponent == NULL || adviser->lines == NULL || adviser->pathfinder == NULL) {
        tr_adviser_free(adviser);
        return NULL;
    }
    return adviser;
}

void tr_adviser_free(tr_adviser *adviser)
{
    if (adviser != NULL) {
        tr_opponent_free(adviser->opponent);
        tr_line_cache_free(adviser->lines);
        tr_pathfinder_free(adviser->pathfinder);
        free(adviser);
    }
}

int32_t tr_adviser_prepare(tr_adviser *adviser)
{
    return tr_opponent_prepare(adviser->opponent);
}

tr_hint tr_hint_for(tr_adviser *adviser, const tr_history *history)
{
    tr_hint hint = {.action = tr_opponent_action(adviser->opponent, history)};
    tr_state after = history->now;
    tr_outcome outcome;
    tr_apply(&after, hint.action, &outcome, NULL);
    hint.is_pass = outcome.result == TR_MISS && outcome.struck.count == 0 &&
                   after.barrels_gone == history->now.barrels_gone;
    const tr_solver *solver = tr_opponent_solver(adviser->opponent);
    if (solver != NULL) {
        hint.solved = true;
        hint.verdict = tr_verdict_of(solver, &history->now);
    }
    return hint;
}

bool tr_think_of_hint(tr_adviser *adviser, const tr_history *history)
{
    tr_action action;
    return tr_opponent_think(adviser->opponent, history, &action);
}

static bool can_be_hit(tr_adviser *adviser, const tr_state *state, tr_box hull)
{
    const tr_difficulty watchful = {.sees_narrow_shots = true,
                                    .narrow_shot_moves = ENEMY_MOVES_SHOWN,
                                    .indirect_positions = INDIRECT_POSITIONS_SHOWN};
    for (int32_t enemy = 0; enemy < tr_tank_count(state); enemy++) {
        const int32_t credits = tr_credits_next_turn(state, tr_player_of(state, enemy));
        const tr_firing_positions *positions = &adviser->positions[enemy];
        if (tr_is_enemy(state, enemy) &&
            tr_worst_attack(adviser->lines, &watchful, state, enemy, credits, positions, hull)
                    .damage > 0) {
            return true;
        }
    }
    return false;
}

static void begin_pass(tr_adviser *adviser, const tr_state *state)
{
    shading *work = &adviser->shading;
    if (work->passes_done == 0) {
        const int32_t tank = tr_active_tank(state);
        work->graph = tr_step_graph_for(adviser->pathfinder, state, tank);
        const tr_path_query query = {work->graph, tank, false, INT32_MAX, MOST_SHADED};
        work->node_count = work->graph == NULL ? 0 : tr_find_paths(state, query, adviser->nodes);
        tr_use_walls_of(adviser->lines, state);
        memset(adviser->shaded, 0, sizeof adviser->shaded);
    }
    for (int32_t enemy = 0; enemy < tr_tank_count(state); enemy++) {
        if (tr_is_enemy(state, enemy)) {
            tr_find_firing_positions(&adviser->positions[enemy], adviser->pathfinder, state, state,
                                     enemy, work->passes_done * ENEMY_MOVES_SHOWN);
        }
    }
    tr_allow_work(adviser->lines, WORK_FOR_SHADING);
}

static void shade_next(tr_adviser *adviser, const tr_state *state)
{
    shading *work = &adviser->shading;
    const int32_t i = work->next_node++;
    const tr_box hull = tr_hull_at(work->graph, adviser->nodes[i].place);
    if (!adviser->shaded[i] && !tr_is_occupied(state, hull, tr_active_tank(state)) &&
        can_be_hit(adviser, state, hull)) {
        adviser->shaded[i] = true;
        adviser->threats[adviser->threat_count++] = (tr_threat){hull, work->passes_done > 0};
    }
}

static void shade_slice(tr_adviser *adviser, const tr_state *state)
{
    shading *work = &adviser->shading;
    if (work->next_node == 0) {
        begin_pass(adviser, state);
    }
    const int64_t slice_end = tr_work_left(adviser->lines) - WORK_FOR_A_SLICE;
    while (work->next_node < work->node_count && tr_work_left(adviser->lines) > slice_end &&
           !tr_is_out_of_work(adviser->lines)) {
        shade_next(adviser, state);
    }
    if (work->next_node == work->node_count || tr_is_out_of_work(adviser->lines)) {
        work->passes_done++;
        work->next_node = 0;
    }
}

bool tr_think_of_threats(tr_adviser *adviser, const tr_state *state)
{
    shading *work = &adviser->shading;
    const uint64_t hash = tr_state_hash(state);
    if (!work->has_begun || work->state_hash != hash) {
        *work = (shading){.has_begun = true, .state_hash = hash};
        adviser->threat_count = 0;
    }
    const int32_t passes = tr_prices_of(state->setup).has_credits ? 2 : 1;
    if (work->graphs_built < tr_tank_count(state)) {
        work->graphs_built +=
            tr_prepare_step_graph(adviser->pathfinder, state, work->graphs_built) ? 1 : 0;
    } else if (work->passes_done < passes) {
        shade_slice(adviser, state);
    }
    return work->passes_done == passes;
}

int32_t tr_find_threats(tr_adviser *adviser, const tr_state *state, const tr_threat **threats)
{
    while (!tr_think_of_threats(adviser, state)) {
    }
    *threats = adviser->threats;
    return adviser->threat_count;
}

static tr_fate fate_of(const tr_solver *solver, const tr_state *state, int32_t player)
{
    const tr_fate fate = tr_verdict_of(solver, state).fate;
    return state->player == player ? fate : (tr_fate)-fate;
}

int32_t tr_find_blunder(tr_adviser *adviser, const tr_history *history)
{
    const tr_solver *solver = tr_opponent_solver(adviser->opponent);
    if (solver == NULL) {
        return -1;
    }
    while (tr_adviser_prepare(adviser) < 100) {
    }
    /* No action improves its own player's verdict, so the last to worsen one is the loser's. */
    int32_t blunder = -1;
    tr_state state = tr_history_state(history, 0);
    tr_outcome outcome;
    for (int32_t i = 0; i < history->count; i++) {
        const int32_t player = state.player;
        const tr_fate before = fate_of(solver, &state, player);
        tr_apply(&state, history->entries[i].action, &outcome, NULL);
        blunder = fate_of(solver, &state, player) < before ? i : blunder;
    }
    return blunder;
}
