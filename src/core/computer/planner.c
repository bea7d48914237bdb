/* Nothing is hidden within a turn, so all of it can be played in advance, misses and all. */
#include "core/computer/planner.h"

#include <stdlib.h>

#include "core/computer/aim.h"
#include "core/computer/manoeuvre.h"
#include "core/computer/route.h"
#include "core/game/random.h"
#include "core/game/rules/lob.h"

enum {
    /* In tr_allow_work's units, for a turn. */
    WORK_FOR_ROUTES = 2000000,
    WORK_FOR_MANOEUVRES = 6000000,

    MOST_HALVINGS = 16,
    /* For each 0.6 degrees of aim error, a lob's distance may be out by a hundredth. */
    ERROR_FOR_A_HUNDREDTH = 60,
    /* Far from the other uses of the seed. */
    AIM_STREAM = 1 << 29,
};

/* Each but the last is gone through a tank at a time, so that no call takes long. */
typedef enum {
    BUILDING_GRAPHS,
    FINDING_ROUTES,
    CHOOSING_MANOEUVRE,
    ENDING_TURN,
} stage;

struct tr_planner {
    stage stage;
    int32_t next; /* the tank or the unit that the stage has got to */
    int32_t turn;
    tr_plan plan;
    tr_manoeuvre best;
    int64_t work_left; /* for manoeuvres */
    int64_t work_each; /* for each unit's next manoeuvre */

    tr_evaluator evaluator;
    tr_random random;
    tr_route_scratch scratch;
    int32_t distances[TR_MAX_TEAM][TR_MOST_PLACES];
};

tr_planner *tr_planner_new(const tr_setup *setup)
{
    tr_planner *planner = calloc(1, sizeof *planner);
    if (planner == NULL) {
        return NULL;
    }
    planner->evaluator.lines = tr_line_cache_new(setup);
    planner->evaluator.pathfinder = tr_pathfinder_new(setup);
    if (planner->evaluator.lines == NULL || planner->evaluator.pathfinder == NULL) {
        tr_planner_free(planner);
        return NULL;
    }
    return planner;
}

void tr_planner_free(tr_planner *planner)
{
    if (planner != NULL) {
        tr_line_cache_free(planner->evaluator.lines);
        tr_pathfinder_free(planner->evaluator.pathfinder);
        free(planner);
    }
}

static tr_result play(tr_planner *planner, tr_action action)
{
    tr_outcome outcome;
    tr_apply(&planner->evaluator.state, action, &outcome, NULL);
    if (!tr_changed_nothing(outcome.result)) {
        planner->plan.actions[planner->plan.count++] = action;
    }
    return outcome.result;
}

/* As a person aims: well out at first, to one side, and then nearer, from the other. */
static tr_action with_error(tr_planner *planner, tr_action shot, int32_t misses)
{
    const tr_state *state = &planner->evaluator.state;
    const tr_angle aim_error = planner->evaluator.difficulty.aim_error >> misses;
    const int32_t side = (tr_mix(state->setup->seed) + (uint64_t)misses) % 2 == 0 ? 1 : -1;
    const tr_angle error =
        aim_error / 4 + tr_random_below(&planner->random, aim_error - aim_error / 4 + 1);
    shot.angle = tr_reduced(shot.angle + side * error);
    if (aim_error > TR_DEGREE) {
        shot.angle -= shot.angle % (TR_DEGREE / 2);
    }
    if (shot.kind == TR_LOB) {
        const int32_t most = aim_error / ERROR_FOR_A_HUNDREDTH;
        const int32_t hundredths = 100 - most + tr_random_below(&planner->random, 2 * most + 1);
        shot.distance = tr_clamp(shot.distance * hundredths / 100, 1, tr_longest_lob(state));
    }
    return shot;
}

/* Adds the aim error, halving it for as long as the shot would hit the player's own side. */
static tr_action with_safe_error(tr_planner *planner, tr_action shot)
{
    for (int32_t misses = planner->evaluator.difficulty.misses; misses < MOST_HALVINGS; misses++) {
        const tr_action erring = with_error(planner, shot, misses);
        if (!tr_would_hit_own(&planner->evaluator.state, erring)) {
            return erring;
        }
    }
    return shot;
}

/* False if any of it could not be done. */
static bool carry_out(tr_planner *planner, const tr_manoeuvre *manoeuvre)
{
    tr_evaluator *evaluator = &planner->evaluator;
    const tr_state *state = &evaluator->state;
    const int32_t turn = state->turn;
    if (manoeuvre->tank != tr_active_tank(state)) {
        const int32_t number = tr_tank_number(state->setup->map, manoeuvre->tank);
        (void)play(planner, (tr_action){.kind = TR_CHOOSE, .number = number});
    }
    for (int32_t i = 0; i < manoeuvre->step_count; i++) {
        if (state->turn != turn ||
            play(planner, (tr_action){.kind = manoeuvre->steps[i]}) != TR_MOVED) {
            return false;
        }
    }
    if (!manoeuvre->attacks) {
        return true;
    }
    tr_action attack = manoeuvre->attack;
    if (attack.kind == TR_FIRE && manoeuvre->target >= 0) {
        attack = tr_centred_shot(state, attack, manoeuvre->target);
    }
    const tr_result result =
        play(planner, tr_is_step(attack.kind) ? attack : with_safe_error(planner, attack));
    evaluator->difficulty.misses += result == TR_MISS ? 1 : 0;
    evaluator->difficulty.has_missed = result == TR_MISS;
    return !tr_changed_nothing(result);
}

static tr_action last_action(const tr_evaluator *evaluator)
{
    const tr_state *state = &evaluator->state;
    const tr_action end = {.kind = TR_END};
    if (tr_refusal_of(state, end) == TR_ALLOWED) {
        return end;
    }
    for (const tr_unit *unit = evaluator->units; unit < evaluator->units + evaluator->unit_count;
         unit++) {
        if (unit->tank == tr_active_tank(state)) {
            return tr_passing_shot(state, unit->enemies[0]);
        }
    }
    /* Memory ran out before its step graph was built. */
    return (tr_action){.kind = TR_FIRE};
}

static void begin_stage(tr_planner *planner, stage next)
{
    planner->stage = next;
    planner->next = 0;
}

void tr_begin_plan(tr_planner *planner, const tr_state *state, tr_difficulty difficulty)
{
    planner->evaluator.state = *state;
    planner->evaluator.state.foreseen = true;
    planner->evaluator.difficulty = difficulty;
    planner->random = tr_random_stream(state->setup->seed, AIM_STREAM + (uint64_t)state->turn);
    planner->turn = state->turn;
    planner->plan.count = 0;
    planner->work_left = WORK_FOR_MANOEUVRES;
    begin_stage(planner, BUILDING_GRAPHS);
}

static void build_next_graph(tr_planner *planner)
{
    tr_evaluator *evaluator = &planner->evaluator;
    if (planner->next == tr_tank_count(&evaluator->state)) {
        tr_begin_evaluation(evaluator);
        begin_stage(planner, evaluator->unit_count > 0 ? FINDING_ROUTES : ENDING_TURN);
    } else if (tr_prepare_step_graph(evaluator->pathfinder, &evaluator->state, planner->next)) {
        planner->next++;
    }
}

/* One tank moves in a turn, so sharing the turns out would make all of them late. */
static void choose_leader(tr_planner *planner)
{
    tr_evaluator *evaluator = &planner->evaluator;
    int32_t leader = 0;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < evaluator->unit_count; i++) {
        const tr_unit *unit = &evaluator->units[i];
        const int32_t place = tr_place_of(unit->graph, evaluator->state.tanks[unit->tank].hull);
        if (planner->distances[i][place] < least) {
            least = planner->distances[i][place];
            leader = i;
        }
    }
    evaluator->units[leader].leads = evaluator->unit_count > 1 && !evaluator->prices.has_credits;
}

/* Half of the work that is left is shared evenly among the tanks. */
static void begin_choosing(tr_planner *planner)
{
    /* There must be room for a choice of tank, a drive, an attack and the end. */
    const bool has_room = planner->plan.count + TR_MOST_STEPS + 3 <= TR_LONGEST_PLAN;
    begin_stage(planner, has_room ? CHOOSING_MANOEUVRE : ENDING_TURN);
    planner->best = (tr_manoeuvre){0};
    planner->work_each = planner->work_left / 2 / planner->evaluator.unit_count;
}

static void find_next_route(tr_planner *planner)
{
    tr_evaluator *evaluator = &planner->evaluator;
    const int32_t i = planner->next++;
    /* What one unit runs over by comes out of the next one's share. */
    const int64_t left = i > 0 ? tr_work_left(evaluator->lines) : 0;
    tr_allow_work(evaluator->lines,
                  WORK_FOR_ROUTES / evaluator->unit_count + (left < 0 ? left : 0));
    tr_find_route(evaluator, &evaluator->units[i], &planner->scratch, planner->distances[i]);
    if (planner->next == evaluator->unit_count) {
        choose_leader(planner);
        begin_choosing(planner);
    }
}

static void try_next_unit(tr_planner *planner)
{
    tr_evaluator *evaluator = &planner->evaluator;
    const tr_state *state = &evaluator->state;
    const int32_t i = planner->next++;
    const tr_unit *unit = &evaluator->units[i];
    const bool mid_move = !evaluator->prices.has_credits && state->steps_left > 0;
    if (tr_is_alive(state, unit->tank) && (!mid_move || unit->tank == state->moving_tank)) {
        tr_allow_work(evaluator->lines, planner->work_each);
        const tr_manoeuvre own = tr_best_manoeuvre(evaluator, unit, planner->distances[i]);
        planner->best = own.gain > planner->best.gain ? own : planner->best;
        planner->work_left -= planner->work_each - tr_work_left(evaluator->lines);
    }
}

static void choose_manoeuvre(tr_planner *planner)
{
    const uint64_t walls = tr_walls_stamp(planner->evaluator.state.walls);
    if (planner->next < planner->evaluator.unit_count) {
        try_next_unit(planner);
    } else if (planner->best.gain <= 0 || !carry_out(planner, &planner->best)) {
        begin_stage(planner, ENDING_TURN);
    } else if (tr_walls_stamp(planner->evaluator.state.walls) != walls) {
        begin_stage(planner, BUILDING_GRAPHS);
    } else {
        begin_choosing(planner);
    }
}

static bool is_turn_over(const tr_planner *planner)
{
    const tr_state *state = &planner->evaluator.state;
    return state->turn != planner->turn || state->winner != TR_STILL_PLAYING;
}

const tr_plan *tr_advance_plan(tr_planner *planner)
{
    if (is_turn_over(planner)) {
        return &planner->plan;
    }
    switch (planner->stage) {
    case BUILDING_GRAPHS:
        build_next_graph(planner);
        break;
    case FINDING_ROUTES:
        find_next_route(planner);
        break;
    case CHOOSING_MANOEUVRE:
        choose_manoeuvre(planner);
        break;
    case ENDING_TURN:
        (void)play(planner, last_action(&planner->evaluator));
        break;
    }
    return NULL;
}
