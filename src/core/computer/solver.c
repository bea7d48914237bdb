/*
 * Retrograde analysis. First mark each state in which the mover can hit at once. Then work
 * backwards, in order of length: a state is won if some action leaves the enemy lost, and lost if
 * every action leaves the enemy won. What is never reached is a draw.
 */
#include "core/computer/solver.h"

#include <assert.h>
#include <stdlib.h>

#include "core/computer/aim.h"

enum {
    /* A state's length is the actions until the last shot: odd if the mover wins, else even. */
    UNDECIDED = 0,
    OVERLAPPING = -1,

    PAIRS_IN_A_SLICE = 2048, /* where a cast is cheap */
    CHEAP_CAST_COST = 256,

    STATES_IN_A_SLICE = 32768,
    PERCENT_FOR_HITS = 90,
};

struct tr_solver {
    const tr_setup *setup;
    /* Tanks that are alike share a graph and a table, which halves the work. */
    int32_t side_count;
    tr_step_graph graphs[2];

    int32_t *lengths; /* indexed by index_of */
    int32_t state_count;
    int32_t searched, pairs_in_a_slice; /* states that have been searched for a hit */
    int32_t *decided;                   /* a queue of indexes, shortest first */
    int32_t decided_count, followed;
};

typedef struct {
    int32_t tank; /* the one to move */
    int32_t place, other_place;
} duel;

const tr_step_graph *tr_solver_graph(const tr_solver *solver, int32_t tank)
{
    return &solver->graphs[solver->side_count == 2 ? tank : 0];
}

static int32_t count_places(const tr_solver *solver, int32_t tank)
{
    return tr_solver_graph(solver, tank)->reachable.count;
}

static int32_t index_of(const tr_solver *solver, duel state)
{
    const int32_t first = solver->side_count == 2 ? state.tank * (solver->state_count / 2) : 0;
    return first + state.place * count_places(solver, 1 - state.tank) + state.other_place;
}

static duel duel_at(const tr_solver *solver, int32_t index)
{
    const int32_t pairs = count_places(solver, 0) * count_places(solver, 1);
    const int32_t tank = index >= pairs ? 1 : 0;
    const int32_t others = count_places(solver, 1 - tank);
    return (duel){tank, (index - tank * pairs) / others, (index - tank * pairs) % others};
}

/* The four steps, and TR_FIRE for a pass. TR_NO_PLACE if a wall is in the way. */
static int32_t place_after(const tr_solver *solver, int32_t tank, int32_t place, int kind)
{
    return kind == TR_FIRE ? place : tr_solver_graph(solver, tank)->next[place][kind];
}

static int32_t length_after(const tr_solver *solver, duel state, int32_t new_place)
{
    return solver->lengths[index_of(solver, (duel){1 - state.tank, state.other_place, new_place})];
}

bool tr_is_solvable_duel(const tr_setup *setup, tr_error *error)
{
    if (setup->rules.physics != TR_EXACT) {
        return TR_FAIL(error, 0, _("the solver needs exact physics"));
    }
    if (!tr_is_classic(&setup->rules)) {
        return TR_FAIL(error, 0, _("the solver needs classic rules, with every switch off"));
    }
    if (setup->map->tank_count != 2) {
        return TR_FAIL(error, 0,
                       _("the solver needs one tank against one, and this map has %d tanks"),
                       (int)setup->map->tank_count);
    }
    for (int32_t tank = 0; tank < 2; tank++) {
        if (tr_starting_value(setup, tank, TR_CLASS_ARMOUR) != 1 ||
            tr_starting_value(setup, tank, TR_CLASS_RANGE) != TR_UNLIMITED_RANGE) {
            return TR_FAIL(
                error, 0,
                _("the solver needs one-hit tanks of unlimited range, and this map gives "
                  "a tank armour or a range"));
        }
    }
    return true;
}

static bool add_side(tr_solver *solver, const tr_tank_plan *plan, tr_error *error)
{
    /* A higher limit than is needed, since the search gives up early among crowded walls. */
    tr_step_graph *graph = &solver->graphs[solver->side_count++];
    if (!tr_build_step_graph(graph, &solver->setup->map->arena, TR_EXACT, plan->hull, plan->step,
                             4 * TR_MAX_SOLVED_POSITIONS)) {
        return TR_OUT_OF_MEMORY(error);
    }
    if (graph->reachable.count > TR_MAX_SOLVED_POSITIONS) {
        return TR_FAIL(error, 0,
                       _("this map is too large to solve; the limit is %d positions for each tank, "
                         "which makes %d states"),
                       TR_MAX_SOLVED_POSITIONS, TR_MAX_SOLVED_STATES);
    }
    return graph->reachable.complete ||
           TR_FAIL(error, 0,
                   _("this map's walls are too crowded to solve; use fewer, larger ones"));
}

static bool prepare(tr_solver *solver, tr_error *error)
{
    const tr_tank_plan *plans = solver->setup->map->tanks;
    if (!add_side(solver, &plans[0], error) ||
        (!tr_step_graph_suits(&solver->graphs[0], &plans[1]) &&
         !add_side(solver, &plans[1], error))) {
        return false;
    }
    solver->state_count = solver->side_count * count_places(solver, 0) * count_places(solver, 1);
    solver->lengths = calloc((size_t)solver->state_count, sizeof *solver->lengths);
    solver->decided = calloc((size_t)solver->state_count, sizeof *solver->decided);
    return (solver->lengths != NULL && solver->decided != NULL) || TR_OUT_OF_MEMORY(error);
}

tr_solver *tr_solver_new(const tr_setup *setup, tr_error *error)
{
    if (!tr_is_solvable_duel(setup, error)) {
        return NULL;
    }
    tr_solver *solver = calloc(1, sizeof *solver);
    if (solver == NULL) {
        (void)TR_OUT_OF_MEMORY(error);
        return NULL;
    }
    solver->setup = setup;
    solver->pairs_in_a_slice =
        tr_clamp(PAIRS_IN_A_SLICE * CHEAP_CAST_COST / tr_cost_of_cast(&setup->map->arena), 1,
                 PAIRS_IN_A_SLICE);
    if (!prepare(solver, error)) {
        tr_solver_free(solver);
        return NULL;
    }
    return solver;
}

void tr_solver_free(tr_solver *solver)
{
    if (solver != NULL) {
        tr_step_graph_free(&solver->graphs[0]);
        tr_step_graph_free(&solver->graphs[1]);
        free(solver->lengths);
        free(solver->decided);
        free(solver);
    }
}

static void decide(tr_solver *solver, int32_t index, int32_t length)
{
    solver->lengths[index] = length;
    solver->decided[solver->decided_count++] = index;
}

static tr_sight sight_in(const tr_solver *solver, duel state)
{
    return (tr_sight){.arena = &solver->setup->map->arena,
                      .hull = tr_hull_at(tr_solver_graph(solver, state.tank), state.place),
                      .target =
                          tr_hull_at(tr_solver_graph(solver, 1 - state.tank), state.other_place)};
}

static bool find_hit(const tr_solver *solver, duel state, tr_action *action)
{
    const tr_sight sight = sight_in(solver, state);
    *action = (tr_action){.kind = TR_FIRE};
    if (tr_find_shot(&sight, &action->angle)) {
        return true;
    }
    const int direction =
        tr_ram_direction(tr_solver_graph(solver, state.tank), state.place, sight.target);
    *action = (tr_action){.kind = direction >= 0 ? (tr_action_kind)direction : TR_FIRE};
    return direction >= 0;
}

static void look_for_hit(tr_solver *solver, int32_t index)
{
    const duel state = duel_at(solver, index);
    const tr_sight sight = sight_in(solver, state);
    tr_action action;
    if (tr_overlap(sight.hull, sight.target)) {
        solver->lengths[index] = OVERLAPPING;
    } else if (find_hit(solver, state, &action)) {
        decide(solver, index, 1);
    }
}

static bool every_action_loses_within(const tr_solver *solver, duel state, int32_t most)
{
    for (int kind = TR_UP; kind <= TR_FIRE; kind++) {
        const int32_t place = place_after(solver, state.tank, state.place, kind);
        if (place != TR_NO_PLACE) {
            const int32_t length = length_after(solver, state, place);
            if (length % 2 == 0 || length > most) {
                return false;
            }
        }
    }
    return true;
}

/* A step can be taken back, so the states before this one are found by stepping the other tank. */
static void follow_back(tr_solver *solver, int32_t index)
{
    const duel after = duel_at(solver, index);
    const int32_t length = solver->lengths[index];
    for (int kind = TR_UP; kind <= TR_FIRE; kind++) {
        const int32_t tank = 1 - after.tank;
        const duel before = {tank, place_after(solver, tank, after.other_place, kind), after.place};
        if (before.place != TR_NO_PLACE && solver->lengths[index_of(solver, before)] == UNDECIDED &&
            (length % 2 == 0 || every_action_loses_within(solver, before, length))) {
            decide(solver, index_of(solver, before), length + 1);
        }
    }
}

static bool is_done(const tr_solver *solver)
{
    return solver->searched == solver->state_count && solver->followed == solver->decided_count;
}

bool tr_solver_advance(tr_solver *solver)
{
    if (solver->searched < solver->state_count) {
        const int32_t end =
            tr_min(solver->searched + solver->pairs_in_a_slice, solver->state_count);
        while (solver->searched < end) {
            look_for_hit(solver, solver->searched++);
        }
    } else {
        for (int32_t i = 0; i < STATES_IN_A_SLICE && !is_done(solver); i++) {
            follow_back(solver, solver->decided[solver->followed++]);
        }
    }
    return is_done(solver);
}

int32_t tr_solver_progress(const tr_solver *solver)
{
    const int64_t work = (int64_t)solver->searched * PERCENT_FOR_HITS +
                         (int64_t)solver->followed * (100 - PERCENT_FOR_HITS);
    return is_done(solver) ? 100 : (int32_t)(work / solver->state_count);
}

tr_solver *tr_solve(const tr_setup *setup, tr_error *error)
{
    tr_solver *solver = tr_solver_new(setup, error);
    while (solver != NULL && !tr_solver_advance(solver)) {
    }
    return solver;
}

static tr_verdict verdict_for(int32_t length)
{
    if (length == UNDECIDED) {
        return (tr_verdict){TR_DRAWN, 0};
    }
    return (tr_verdict){length % 2 == 0 ? TR_LOST : TR_WON, length};
}

tr_verdict tr_verdict_at(const tr_solver *solver, int32_t tank, int32_t place, int32_t other_place)
{
    const int32_t length = solver->lengths[index_of(solver, (duel){tank, place, other_place})];
    assert(is_done(solver) && length != OVERLAPPING);
    return verdict_for(length);
}

static duel duel_between(const tr_solver *solver, int32_t tank, tr_box hull, tr_box other)
{
    return (duel){tank, tr_place_of(tr_solver_graph(solver, tank), hull),
                  tr_place_of(tr_solver_graph(solver, 1 - tank), other)};
}

static duel duel_of(const tr_solver *solver, const tr_state *state)
{
    const int32_t tank = tr_active_tank(state);
    return duel_between(solver, tank, state->tanks[tank].hull, state->tanks[1 - tank].hull);
}

tr_solution tr_solution_of(const tr_solver *solver)
{
    const tr_tank_plan *plans = solver->setup->map->tanks;
    const int32_t tank = plans[0].player < plans[1].player ? 0 : 1;
    const duel start = duel_between(solver, tank, plans[tank].hull, plans[1 - tank].hull);
    tr_solution solution = {.positions = count_places(solver, tank),
                            .start = tr_verdict_at(solver, tank, start.place, start.other_place)};
    const int32_t *lengths = &solver->lengths[index_of(solver, (duel){tank, 0, 0})];
    for (int32_t i = 0; i < solver->state_count / solver->side_count; i++) {
        if (lengths[i] != OVERLAPPING) {
            const tr_fate fate = verdict_for(lengths[i]).fate;
            solution.states++;
            solution.wins += fate == TR_WON ? 1 : 0;
            solution.losses += fate == TR_LOST ? 1 : 0;
            solution.longest = tr_max(solution.longest, fate == TR_WON ? lengths[i] : 0);
        }
    }
    solution.draws = solution.states - solution.wins - solution.losses;
    return solution;
}

tr_verdict tr_verdict_of(const tr_solver *solver, const tr_state *state)
{
    if (state->winner != TR_STILL_PLAYING) {
        return (tr_verdict){state->winner == state->player ? TR_WON : TR_LOST, 0};
    }
    const duel now = duel_of(solver, state);
    return tr_verdict_at(solver, now.tank, now.place, now.other_place);
}

tr_action tr_best_action(const tr_solver *solver, const tr_state *state)
{
    assert(is_done(solver) && state->winner == TR_STILL_PLAYING);
    const duel now = duel_of(solver, state);
    tr_action hit;
    if (find_hit(solver, now, &hit)) {
        return hit.kind == TR_FIRE ? tr_centred_shot(state, hit, 1 - now.tank) : hit;
    }
    const int32_t wanted = tr_max(UNDECIDED, solver->lengths[index_of(solver, now)] - 1);
    for (int direction = 0; direction < TR_DIRECTIONS; direction++) {
        const int32_t place = place_after(solver, now.tank, now.place, direction);
        if (place != TR_NO_PLACE && length_after(solver, now, place) == wanted) {
            return (tr_action){.kind = (tr_action_kind)direction};
        }
    }
    return tr_passing_shot(state, 1 - now.tank);
}

const char *tr_fate_name(tr_fate fate)
{
    static const char *const names[] = {"loss", "draw", "win"};
    return names[fate - TR_LOST];
}
