/* One ray, cast against the walls in all three ways, and what each way cost and found. */
#ifndef TR_TEACHING_EXPLAIN_RAY_METHODS_H
#define TR_TEACHING_EXPLAIN_RAY_METHODS_H

#include "core/collision/trace.h"

typedef enum {
    TR_FIXED_STEPS,
    TR_GRID_WALK,
    TR_EXACT_TEST,
    TR_METHOD_COUNT,
} tr_method;

/* In English: pass them through _. */
extern const char *const tr_method_names[TR_METHOD_COUNT];

typedef struct {
    tr_trace trace; /* it ends in a verdict, so a story can be made of it */
    tr_obstacle obstacle;
    tr_real_point end;
    double distance;

    /* Counted in the trace, and so too few if that was cut short. */
    int32_t visits; /* points, cells or walls, by the method */
    int32_t tests;  /* of a point or the ray against a box; and each look into a cell */
} tr_finding;

/* How fixed steps went wrong. */
typedef enum {
    TR_OVERSHOT,   /* the right obstacle, less than a step late */
    TR_WRONG_WALL, /* less than a step late, but in another */
    TR_TUNNELLED,  /* a point landed clear, beyond what should have stopped the ray */
} tr_stepping_fault;

/* Start from {0}; end with tr_ray_study_free. It may be used again and again. */
typedef struct {
    tr_real_point start, direction;
    double stride;
    tr_finding by[TR_METHOD_COUNT];
    tr_stepping_fault fault;
    int32_t column, row; /* the arena's cell where the walk found it, from 0 at the top left */
} tr_ray_study;

/* `from` is within the arena, and `stride`, in whole units, is positive. */
void tr_study_ray(tr_ray_study *study, const tr_arena *arena, tr_point from, tr_angle angle,
                  double stride);
void tr_ray_study_free(tr_ray_study *study);

/* The same direction as mathematics gives it: 0 is right, and 90 is up. */
tr_angle tr_mathematical_angle(tr_angle angle);

#endif
