/* May a tank take a step? This is the exact answer; textbook.h has the one that courses teach. */
#ifndef TR_CORE_COLLISION_STEP_H
#define TR_CORE_COLLISION_STEP_H

#include "core/collision/trace.h"

/* What stops `hull` from moving by `shift`, along one axis: the edge, a wall or nothing. */
tr_obstacle tr_exact_step(const tr_arena *arena, tr_box hull, tr_point shift, tr_trace *trace);

/* The notes that step.c takes for the inspector, kept here so that each takes one line there. */

#define TR_NOTE_MOVE(trace, hull, shift, moved)                                                    \
    TR_NOTE(trace, TR_TRACE_MOVE, .point = tr_real_point_of(tr_corner(moved, 0)),                  \
            .box = tr_real_box_of(moved),                                                          \
            .move = {tr_real_point_of(tr_corner(hull, 0)), tr_real_point_of(shift),                \
                     tr_real_point_of(tr_corner(moved, 0)), false})

#define TR_NOTE_CORNER(trace, moved, corner)                                                       \
    TR_NOTE(trace, TR_TRACE_CORNER, .number = (corner),                                            \
            .point = tr_real_point_of(tr_corner(moved, corner)), .box = tr_real_box_of(moved))

#define TR_NOTE_POINT(trace, arena, x, y, which, answer)                                           \
    TR_NOTE(trace, TR_TRACE_POINT, .obstacle = tr_as_on_map(arena, which), .collides = (answer),   \
            .point = {tr_in_units(x), tr_in_units(y)},                                             \
            .box = tr_real_box_of(tr_box_of(arena, which)))

#endif
