/* A shape against an arena's walls, by the plain functions: what the lab and the lessons try. */
#ifndef TR_CORE_COLLISION_SHAPES_H
#define TR_CORE_COLLISION_SHAPES_H

#include "core/collision/trace.h"

typedef enum {
    TR_SHAPE_CIRCLE, /* does it overlap a wall? */
    TR_SHAPE_SWEEP,  /* a box that moves until it meets a wall */
    TR_SHAPE_PUSH,   /* a box that makes its whole move, and is then pushed out of the walls */
    TR_SHAPE_TURNED, /* a turned box: does it overlap a wall? */
    TR_SHAPE_NEAR,   /* a box, against the walls that the index lists */
    TR_SHAPE_BOX,    /* a box, against every wall */
    TR_SHAPE_RAY,    /* from `at`, by `move` for each unit of time */
    TR_SHAPE_KIND_COUNT,
} tr_shape_kind;

typedef struct {
    tr_shape_kind kind;
    tr_point at;   /* the centre of a circle or of a turned box; else the lower-left corner */
    tr_point size; /* width and height; a circle's radius is size.x */
    tr_point move;
    tr_angle angle;
} tr_shape;

typedef struct {
    tr_obstacle wall;  /* the first that it meets, or nothing. The arena's edge is never tested */
    tr_real_point end; /* where `at` ends up; for a ray that meets nothing, where it began */
    double time;       /* when a sweep or a ray meets the wall, or TR_NO_HIT */
    int32_t tests;     /* how many walls were tested */
    int32_t cells;     /* of the index, for TR_SHAPE_NEAR */
} tr_shape_result;

tr_shape_result tr_test_shape(const tr_arena *arena, tr_shape shape, tr_trace *trace);

static inline tr_box tr_box_of_shape(tr_shape shape)
{
    return tr_box_at(shape.at, shape.size.x, shape.size.y);
}

#endif
