/* Where a tank wants to be, and how far each place on its ground is from there. */
#ifndef TR_COMPUTER_ROUTE_H
#define TR_COMPUTER_ROUTE_H

#include "computer/outlook.h"

enum {
    TR_MOST_SCOUTED = 1500 /* the places nearest a tank, which are searched for goals and danger */
};

/* Room for tr_find_route to work in. */
typedef struct {
    tr_stop scouted[TR_MOST_SCOUTED];
    int32_t tolls[TR_MOST_GROUND];
    /* A place is queued once as a goal, and at most once more, when its best neighbour is done. */
    int64_t queue[2 * TR_MOST_GROUND];
    int32_t queued;
} tr_route_room;

/*
 * Fills `distances`, one for each place, with the steps to the best goal: somewhere to fire from,
 * a crate or the middle of the ring. A step under fire counts as very many. They are right for the
 * places within a turn's drive of the unit, and too large for some others.
 */
void tr_find_route(tr_outlook *outlook, const tr_unit *unit, tr_route_room *room,
                   int32_t *distances);

#endif
