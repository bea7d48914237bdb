/* Hands out a turn's plan one action at a time, or asks the solver. */
#include "core/computer/opponent.h"

#include <assert.h>
#include <stdlib.h>

#include "core/computer/planner.h"
#include "core/computer/solver.h"
#include "core/game/random.h"

typedef struct {
    uint64_t key; /* of the game up to where the plan starts */
    tr_plan plan; /* empty until it is made */
} kept_plan;

struct tr_opponent {
    tr_level level;
    tr_error excuse;
    tr_solver *solver;   /* for `perfect` */
    tr_planner *planner; /* for the others */
    kept_plan whole_turn;
    kept_plan rest_of_turn;       /* for a turn that someone else began in another way */
    const kept_plan *in_progress; /* the one that the planner is working on, or NULL */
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
    return opponent->solver == NULL || tr_solver_advance(opponent->solver)
               ? 100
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

/* Does a stage of the plan that starts after `played` actions. True once it is made. */
static bool work_on(tr_opponent *opponent, kept_plan *kept, const tr_history *history,
                    int32_t played)
{
    const uint64_t key = key_before(history, played);
    if (kept->key == key && kept->plan.count > 0) {
        return true;
    }
    if (kept->key != key || opponent->in_progress != kept) {
        const tr_state state =
            played == history->played ? history->now : tr_history_state(history, played);
        tr_begin_plan(opponent->planner, &state,
                      tr_difficulty_of(opponent->level, history, played, &state));
        kept->key = key;
        kept->plan.count = 0;
        opponent->in_progress = kept;
    }
    const tr_plan *plan = tr_advance_plan(opponent->planner);
    if (plan != NULL) {
        kept->plan = *plan;
        opponent->in_progress = NULL;
    }
    return plan != NULL;
}

/* How many of the plan's actions have been played since entry `start`; -1 if others have. */
static int32_t count_followed(const tr_plan *plan, const tr_history *history, int32_t start)
{
    int32_t done = 0;
    for (int32_t i = start; i < history->played; i++) {
        const tr_action action = history->entries[i].action;
        if (action.kind == TR_OFFER_DRAW || action.kind == TR_DECLINE) {
            continue;
        }
        if (done + 1 == plan->count || !is_same(action, plan->actions[done++])) {
            return -1;
        }
    }
    return done;
}

static bool follow_plan(tr_opponent *opponent, const tr_history *history, tr_action *action)
{
    int32_t start = history->played;
    while (start > 0 && history->entries[start - 1].turn == history->now.turn) {
        start--;
    }
    if (!work_on(opponent, &opponent->whole_turn, history, start)) {
        return false;
    }
    const int32_t done = count_followed(&opponent->whole_turn.plan, history, start);
    if (done < 0 && !work_on(opponent, &opponent->rest_of_turn, history, history->played)) {
        return false;
    }
    *action = done >= 0 ? opponent->whole_turn.plan.actions[done]
                        : opponent->rest_of_turn.plan.actions[0];
    return true;
}

bool tr_opponent_think(tr_opponent *opponent, const tr_history *history, tr_action *action)
{
    assert(history->now.winner == TR_STILL_PLAYING);
    if (tr_opponent_prepare(opponent) < 100) {
        return false;
    }
    if (history->now.draw_is_offered) {
        *action = (tr_action){.kind = tr_opponent_wants_draw(opponent, history) ? TR_OFFER_DRAW
                                                                                : TR_DECLINE};
        return true;
    }
    if (opponent->solver == NULL) {
        return follow_plan(opponent, history, action);
    }
    *action = tr_perfect_action(opponent->solver, &history->now);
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
