/* Where a tank wants to be, and how far each place in its step graph is from there. */
#ifndef TR_CORE_COMPUTER_ROUTE_H
#define TR_CORE_COMPUTER_ROUTE_H

#include "core/computer/evaluation.h"

enum {
    TR_MOST_NEARBY = 1500 /* the places nearest a tank, which are searched for goals and danger */
};

/* Working memory for tr_find_route. */
typedef struct {
    tr_path_node nearby[TR_MOST_NEARBY];
    int32_t penalties[TR_MOST_PLACES];
    /* A place is queued once as a goal, and at most once more, when its best neighbour is done. */
    int64_t queue[2 * TR_MOST_PLACES];
    int32_t queued;
} tr_route_scratch;

/*
 * Fills `distances`, one for each place, with the steps to the best goal: somewhere to fire from,
 * a crate or the middle of the ring. A step under fire counts as very many. They are right for the
 * places within a turn's drive of the unit, and too large for some others.
 */
void tr_find_route(tr_evaluator *evaluator, tr_unit *unit, tr_route_scratch *scratch,
                   int32_t *distances);

#endif
