/* A circle against a box: how a burst finds the hulls, barrels and walls that it reaches. */
#ifndef TR_CORE_COLLISION_CIRCLE_H
#define TR_CORE_COLLISION_CIRCLE_H

#include "core/collision/trace.h"

typedef struct {
    tr_point centre;
    tr_length radius;
} tr_circle;

/* To the box's nearest point; 0 from inside it. */
int64_t tr_squared_distance_to_box(tr_point point, tr_box box);

/* A burst includes its rim, so here, unlike anywhere else, touching counts. */
bool tr_circle_reaches_box(tr_circle circle, tr_box box);

/* Adds that test to a trace, which must not be NULL, with the wall in between if there is one. */
void tr_note_circle(tr_trace *trace, tr_circle circle, tr_obstacle obstacle, tr_box box,
                    tr_obstacle shield);

#endif
