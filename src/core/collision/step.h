/* May a tank take a step? The exact answer; textbook.h has the one that courses teach. */
#ifndef TR_CORE_COLLISION_STEP_H
#define TR_CORE_COLLISION_STEP_H

#include "core/collision/trace.h"

/* What stops `hull` from moving by `shift`, along one axis: the edge, a wall or nothing. */
tr_obstacle tr_corners_then_sweep(tr_box hull, tr_point shift, tr_wall_list walls, tr_trace *trace);

#endif
