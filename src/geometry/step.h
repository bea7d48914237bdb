/* May a box take a step? The exact answer; textbook.h has the one that courses teach. */
#ifndef TR_GEOMETRY_STEP_H
#define TR_GEOMETRY_STEP_H

#include "geometry/trace.h"

/* What stops `box` from moving by `shift`, along one axis: the edge, a wall or nothing. */
tr_obstacle tr_exact_step(const tr_arena *arena, tr_box box, tr_point shift, tr_trace *trace);

#endif
