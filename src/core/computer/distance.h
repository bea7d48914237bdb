/* Straight-line distances, in whole thousandths. */
#ifndef TR_CORE_COMPUTER_DISTANCE_H
#define TR_CORE_COMPUTER_DISTANCE_H

#include <math.h>

#include "core/collision/angle.h"

/* Rounded down. IEEE square roots are correctly rounded, so every machine agrees. */
static inline tr_length tr_length_of(tr_vector vector)
{
    return (tr_length)sqrt((double)((int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y));
}

/* Between the nearest points of two boxes; 0 if they touch or overlap. */
static inline tr_length tr_gap_between(tr_box a, tr_box b)
{
    return tr_length_of((tr_vector){tr_max(0, tr_max(a.x0 - b.x1, b.x0 - a.x1)),
                                    tr_max(0, tr_max(a.y0 - b.y1, b.y0 - a.y1))});
}

#endif
