/* Nothing is hidden within a turn, so all of it can be played in advance, misses and all. */
#include "computer/planner.h"

#include <stdlib.h>

#include "computer/aim.h"
#include "computer/manoeuvre.h"
#include "computer/route.h"
#include "game/lob.h"
#include "game/random.h"

enum {
    /* In tr_work_done's units, for a turn. */
    WORK_FOR_ROUTES = 2000000,
    WORK_FOR_MANOEUVRES = 6000000,

    MOST_HALVINGS = 16,
    /* For each 0.6 degrees of aim error, a lob's distance may be out by a hundredth. */
    ERROR_FOR_A_HUNDREDTH = 60,
    /* Far from the other uses of the seed. */
    AIM_STREAM = 1 << 29,
};

struct tr_planner {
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

bool tr_planner_advance(tr_planner *planner)
{
    return tr_pathfinder_advance(planner->evaluator.pathfinder);
}

static tr_result play(tr_planner *planner, tr_plan *plan, tr_action action)
{
    tr_outcome outcome;
    tr_apply(&planner->evaluator.state, action, &outcome, NULL);
    if (!tr_changed_nothing(outcome.result)) {
        plan->actions[plan->count++] = action;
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
static bool carry_out(tr_planner *planner, tr_plan *plan, const tr_manoeuvre *manoeuvre)
{
    tr_evaluator *evaluator = &planner->evaluator;
    const tr_state *state = &evaluator->state;
    const int32_t turn = state->turn;
    if (manoeuvre->tank != tr_active_tank(state)) {
        const int32_t number = tr_tank_number(state->setup->map, manoeuvre->tank);
        (void)play(planner, plan, (tr_action){.kind = TR_CHOOSE, .number = number});
    }
    for (int32_t i = 0; i < manoeuvre->step_count; i++) {
        if (state->turn != turn ||
            play(planner, plan, (tr_action){.kind = manoeuvre->steps[i]}) != TR_MOVED) {
            return false;
        }
    }
    if (manoeuvre->target < 0) {
        return true;
    }
    tr_action attack = manoeuvre->attack;
    if (attack.kind == TR_FIRE) {
        attack = tr_centred_shot(state, attack, manoeuvre->target);
    }
    const tr_result result =
        play(planner, plan, tr_is_step(attack.kind) ? attack : with_safe_error(planner, attack));
    evaluator->difficulty.misses += result == TR_MISS ? 1 : 0;
    return !tr_changed_nothing(result);
}

/* Each tank gets an even share of the work. */
static tr_manoeuvre best_of_all(tr_planner *planner, int64_t work)
{
    tr_evaluator *evaluator = &planner->evaluator;
    const tr_state *state = &evaluator->state;
    const bool mid_move = !evaluator->prices.has_credits && state->steps_left > 0;
    tr_manoeuvre best = {0};
    for (int32_t i = 0; i < evaluator->unit_count; i++) {
        const tr_unit *unit = &evaluator->units[i];
        if (tr_is_alive(state, unit->tank) && (!mid_move || unit->tank == state->moving_tank)) {
            tr_allow_work(evaluator, work / evaluator->unit_count);
            const tr_manoeuvre own = tr_best_manoeuvre(evaluator, unit, planner->distances[i]);
            best = own.gain > best.gain ? own : best;
        }
    }
    return best;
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

static void find_routes(tr_planner *planner)
{
    tr_evaluator *evaluator = &planner->evaluator;
    tr_unit *leader = NULL;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < evaluator->unit_count; i++) {
        tr_unit *unit = &evaluator->units[i];
        tr_allow_work(evaluator, WORK_FOR_ROUTES / evaluator->unit_count);
        tr_find_route(evaluator, unit, &planner->scratch, planner->distances[i]);
        const int32_t place = tr_place_of(unit->graph, evaluator->state.tanks[unit->tank].hull);
        if (planner->distances[i][place] < least) {
            least = planner->distances[i][place];
            leader = unit;
        }
    }
    /* One tank moves in a turn, so sharing the turns out would make all of them late. */
    if (leader != NULL && evaluator->unit_count > 1 && !evaluator->prices.has_credits) {
        leader->leads = true;
    }
}

void tr_plan_turn(tr_planner *planner, const tr_state *state, tr_difficulty difficulty,
                  tr_plan *plan)
{
    tr_evaluator *evaluator = &planner->evaluator;
    tr_begin_evaluation(evaluator, state, difficulty);
    planner->random = tr_random_stream(state->setup->seed, AIM_STREAM + (uint64_t)state->turn);
    find_routes(planner);

    const tr_state *now = &evaluator->state;
    const int64_t work_limit = tr_work_done(evaluator->lines) + WORK_FOR_MANOEUVRES;
    plan->count = 0;
    for (bool going_on = true; now->turn == state->turn && now->winner == TR_STILL_PLAYING;) {
        /* There must be room for a choice of tank, a drive, an attack and the end. */
        if (going_on && plan->count + TR_MOST_STEPS + 3 <= TR_LONGEST_PLAN) {
            const tr_manoeuvre best =
                best_of_all(planner, (work_limit - tr_work_done(evaluator->lines)) / 2);
            going_on = best.gain > 0 && carry_out(planner, plan, &best);
        } else {
            (void)play(planner, plan, last_action(evaluator));
        }
    }
}
