/* Hands out a turn's plan one action at a time, or asks the solver. */
#include "computer/opponent.h"

#include <assert.h>
#include <stdlib.h>

#include "computer/perfect.h"
#include "computer/planner.h"
#include "game/random.h"

struct tr_opponent {
    tr_level level;
    tr_error excuse;
    tr_solver *solver;   /* for `perfect` */
    tr_planner *planner; /* for the others */
    tr_plan plan;
    uint64_t plan_key; /* of the game up to the turn that the plan is for */
};

tr_opponent *tr_opponent_new(const tr_setup *setup, tr_level level)
{
    assert(level != TR_HUMAN);
    tr_opponent *opponent = calloc(1, sizeof *opponent);
    if (opponent == NULL) {
        return NULL;
    }
    opponent->level = level;
    if (level == TR_PERFECT) {
        opponent->solver = tr_solver_new(setup, &opponent->excuse);
        if (opponent->solver != NULL) {
            return opponent;
        }
        opponent->level = TR_HARD;
    }
    opponent->planner = tr_planner_new(setup);
    if (opponent->planner == NULL) {
        free(opponent);
        return NULL;
    }
    return opponent;
}

void tr_opponent_free(tr_opponent *opponent)
{
    if (opponent != NULL) {
        tr_solver_free(opponent->solver);
        tr_planner_free(opponent->planner);
        free(opponent);
    }
}

tr_level tr_opponent_level(const tr_opponent *opponent)
{
    return opponent->level;
}

const char *tr_opponent_excuse(const tr_opponent *opponent)
{
    return opponent->excuse.message;
}

const tr_solver *tr_opponent_solver(const tr_opponent *opponent)
{
    return opponent->solver;
}

int32_t tr_opponent_prepare(tr_opponent *opponent)
{
    if (opponent->solver == NULL) {
        return tr_planner_advance(opponent->planner) ? 100 : 0;
    }
    return tr_solver_advance(opponent->solver) ? 100
                                               : tr_min(99, tr_solver_progress(opponent->solver));
}

static uint64_t key_before(const tr_history *history, int32_t played)
{
    const uint64_t chain = played > 0 ? history->entries[played - 1].chain : 0;
    return tr_mix(tr_mix(history->now.setup->seed) + chain);
}

static bool is_same(tr_action a, tr_action b)
{
    return a.kind == b.kind && a.angle == b.angle && a.distance == b.distance &&
           a.number == b.number;
}

static void plan_from(tr_opponent *opponent, const tr_history *history, int32_t played,
                      tr_plan *plan)
{
    const tr_state state =
        played == history->played ? history->now : tr_history_state(history, played);
    tr_plan_turn(opponent->planner, &state,
                 tr_difficulty_of(opponent->level, history, played, &state), plan);
}

static tr_action planned_action(tr_opponent *opponent, const tr_history *history)
{
    int32_t start = history->played;
    while (start > 0 && history->entries[start - 1].turn == history->now.turn) {
        start--;
    }
    const uint64_t key = key_before(history, start);
    if (opponent->plan.count == 0 || key != opponent->plan_key) {
        plan_from(opponent, history, start, &opponent->plan);
        opponent->plan_key = key;
    }
    int32_t done = 0;
    while (start + done < history->played && done + 1 < opponent->plan.count &&
           is_same(history->entries[start + done].action, opponent->plan.actions[done])) {
        done++;
    }
    if (start + done == history->played) {
        return opponent->plan.actions[done];
    }
    /* Someone else began this turn, in another way. */
    tr_plan rest;
    plan_from(opponent, history, history->played, &rest);
    return rest.actions[0];
}

bool tr_opponent_think(tr_opponent *opponent, const tr_history *history, tr_action *action)
{
    assert(history->now.winner == TR_STILL_PLAYING);
    if (tr_opponent_prepare(opponent) < 100) {
        return false;
    }
    *action = opponent->solver != NULL ? tr_perfect_action(opponent->solver, &history->now)
                                       : planned_action(opponent, history);
    return true;
}

tr_action tr_opponent_action(tr_opponent *opponent, const tr_history *history)
{
    tr_action action;
    while (!tr_opponent_think(opponent, history, &action)) {
    }
    return action;
}

int32_t tr_opponent_progress(const tr_opponent *opponent)
{
    const int32_t percent = opponent->solver != NULL ? tr_solver_progress(opponent->solver) : 100;
    return percent < 100 ? percent : -1;
}

bool tr_opponent_wants_draw(const tr_opponent *opponent, const tr_history *history)
{
    const tr_state *now = &history->now;
    const bool is_solved = opponent->solver != NULL && tr_opponent_progress(opponent) < 0;
    return tr_is_classic(&now->setup->rules) && tr_is_stalemate(history) &&
           !(is_solved && tr_verdict_of(opponent->solver, now).fate == TR_WON);
}
