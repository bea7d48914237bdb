/*
 * What the game asks of an arena. Each of these picks the walls that could matter, which on a
 * small map is all of them, and hands them to a plain function in step.c or textbook.c.
 */
#ifndef TR_CORE_COLLISION_COLLIDE_H
#define TR_CORE_COLLISION_COLLIDE_H

#include "core/collision/arena.h"
#include "core/collision/textbook.h"

/* What stops `hull` from moving by `shift`, along one axis: the edge, a wall or nothing. */
tr_obstacle tr_exact_step(const tr_arena *arena, tr_box hull, tr_point shift, tr_trace *trace);
tr_obstacle tr_textbook_step(const tr_arena *arena, tr_box hull, tr_point shift, tr_trace *trace);

/* The edge if `point` is outside the arena, else a wall that it is strictly inside, or nothing. */
tr_obstacle tr_textbook_point(const tr_arena *arena, tr_real_point point, tr_trace *trace);

typedef struct {
    tr_real_point start;
    tr_angle angle;
    double stride; /* the length of one step */
    int32_t most_steps;
    const tr_target *targets;
    int32_t target_count;
} tr_stepped_ray;

/* Tests the start and each step's end, and stops at the first that is inside something. */
tr_stepped_hit tr_cast_in_steps(const tr_arena *arena, const tr_stepped_ray *ray, tr_trace *trace);

#endif
