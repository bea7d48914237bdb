/* Plans a turn for `easy`, `normal` or `hard`: it takes the best manoeuvre until none gains. */
#ifndef TR_CORE_COMPUTER_PLANNER_H
#define TR_CORE_COMPUTER_PLANNER_H

#include "core/computer/difficulty.h"

enum {
    TR_LONGEST_PLAN = 512
};

/* At least one action, and none that is blocked or refused. The last one ends the turn. */
typedef struct {
    tr_action actions[TR_LONGEST_PLAN];
    int32_t count;
} tr_plan;

typedef struct tr_planner tr_planner;

/* Returns at once. NULL if memory runs out. The setup must outlive it. */
tr_planner *tr_planner_new(const tr_setup *setup);
void tr_planner_free(tr_planner *planner);

/* Starts on the rest of the turn, dropping any plan in progress. */
void tr_begin_plan(tr_planner *planner, const tr_state *state, tr_difficulty difficulty);

/*
 * Does one stage of the work, and gives NULL while more is left. The plan depends on nothing but
 * the state, with its seed, and the difficulty. It is valid until the next tr_begin_plan.
 */
const tr_plan *tr_advance_plan(tr_planner *planner);

#endif
