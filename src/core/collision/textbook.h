/*
 * Collisions as beginners' courses teach them: four corners and a stepped ray, in doubles.
 * The faults are the lesson. Do not repair them.
 */
#ifndef TR_CORE_COLLISION_TEXTBOOK_H
#define TR_CORE_COLLISION_TEXTBOOK_H

#include "core/collision/trace.h"

/* A box as such a program keeps it: the far edges are sums, and so a little off. */
tr_real_box tr_textbook_box(tr_box box);

/* The edge if `point` is outside the arena, else a wall that it is strictly inside, or nothing. */
tr_obstacle tr_obstacle_at(tr_real_point point, tr_wall_list walls, tr_trace *trace);

/* What stops `hull` from moving by `shift`. Both must be whole hundredths. */
tr_obstacle tr_corners_only(tr_box hull, tr_point shift, tr_wall_list walls, tr_trace *trace);

/* A tank that a shot may hit. */
typedef struct {
    tr_real_box box;
    int32_t index;
} tr_target;

/* A ray as a row of points, each one step on from the last. */
typedef struct {
    tr_real_point start, step;
    int32_t first, last; /* the numbers of the points to test; `start` is number `first` */
    const tr_target *targets;
    int32_t target_count;
} tr_point_row;

typedef struct {
    tr_obstacle obstacle; /* nothing if the points ran out */
    tr_real_point point;
    int32_t steps; /* that point's number */
} tr_stepped_hit;

/* One step, of length `stride`, for a ray that leaves `start` at `angle`. */
tr_real_point tr_ray_step(tr_real_point start, tr_angle angle, double stride, tr_trace *trace);

/* Tests the points in turn, and stops at the first that is inside something. */
tr_stepped_hit tr_step_along_ray(tr_point_row ray, tr_wall_list walls, tr_trace *trace);

#endif
