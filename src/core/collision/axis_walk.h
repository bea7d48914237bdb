/* A walk through the cells of an arena's index, along one axis. grid_walk.c has the picture. */
#ifndef TR_CORE_COLLISION_AXIS_WALK_H
#define TR_CORE_COLLISION_AXIS_WALK_H

#include <stdlib.h>

#include "core/collision/ray.h"

typedef struct {
    int32_t cell;
    int32_t step;    /* -1, 0 or 1 */
    tr_ticks next;   /* when the ray crosses into cell + step */
    tr_ticks period; /* from one crossing to the next */
} tr_axis_walk;

static inline tr_axis_walk tr_begin_axis(tr_length origin, int32_t inverse, tr_ticks start,
                                         tr_length size, int32_t cell_count)
{
    const tr_length at =
        start == 0 || inverse == 0 ? origin : origin + (tr_length)(start / inverse);
    const int32_t backwards = inverse < 0;
    /* On a boundary, begin in the cell ahead. */
    const int32_t cell = tr_clamp((at - backwards) / size, 0, cell_count - 1);
    const tr_length boundary = (cell + 1 - backwards) * size;
    return (tr_axis_walk){cell, (inverse > 0) - backwards,
                          inverse == 0 ? TR_FOREVER : (tr_ticks)(boundary - origin) * inverse,
                          (tr_ticks)size * abs(inverse)};
}

#endif
