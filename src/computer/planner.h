/* A whole turn for `easy`, `normal` or `hard`: the best manoeuvre, again and again, then its end.
 */
#ifndef TR_COMPUTER_PLANNER_H
#define TR_COMPUTER_PLANNER_H

#include "computer/temper.h"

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

/* Does some of the work that a first plan would otherwise do. True once none is left. */
bool tr_planner_advance(tr_planner *planner);

/* The rest of the turn. It depends on nothing but the state, with its seed, and the temper. */
void tr_plan_turn(tr_planner *planner, const tr_state *state, tr_temper temper, tr_plan *plan);

#endif
