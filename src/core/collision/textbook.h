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
tr_obstacle tr_obstacle_at(const tr_arena *arena, tr_real_point point, tr_trace *trace);

/* What stops `hull` from moving by `shift`. Both must be whole hundredths. */
tr_obstacle tr_textbook_step(const tr_arena *arena, tr_box hull, tr_point shift, tr_trace *trace);

/* A tank that a shot may hit. */
typedef struct {
    tr_real_box box;
    int32_t index;
} tr_target;

typedef struct {
    tr_real_point start;
    tr_angle angle;
    double stride; /* the length of one step */
    int32_t most_steps;
    const tr_target *targets;
    int32_t target_count;
} tr_stepped_ray;

typedef struct {
    tr_obstacle obstacle; /* nothing if the steps ran out */
    tr_real_point point;
    int32_t steps;
} tr_stepped_hit;

/* Tests the start and each step's end, and stops at the first that is inside something. */
tr_stepped_hit tr_cast_in_steps(const tr_arena *arena, const tr_stepped_ray *ray, tr_trace *trace);

#endif
