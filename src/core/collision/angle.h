/*
 * Angles and the directions that they stand for.
 *
 *              0
 *              ^
 *       90 <---+---> 270        direction = (-sin a, cos a)
 *              v
 *             180
 */
#ifndef TR_CORE_COLLISION_ANGLE_H
#define TR_CORE_COLLISION_ANGLE_H

#include "core/collision/box.h"

/* Hundredths of a degree, anticlockwise from straight up. */
typedef int32_t tr_angle;

enum {
    TR_DEGREE = 100,
    TR_FULL_TURN = 360 * TR_DEGREE,
    TR_MAX_ANGLE = 10 * TR_FULL_TURN,
    TR_SINE_SCALE = 1 << 30,
};

#define TR_PI 3.14159265358979323846

typedef struct {
    int32_t x, y;
} tr_vector;

static inline tr_vector tr_vector_between(tr_point from, tr_point to)
{
    return (tr_vector){to.x - from.x, to.y - from.y};
}

/* Positive when `b` is anticlockwise of `a`, and zero when they are in line. */
static inline int64_t tr_cross(tr_vector a, tr_vector b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

/* The same angle in [0, TR_FULL_TURN). */
tr_angle tr_reduced(tr_angle angle);

/*
 * A vector of length TR_SINE_SCALE, each part right to a unit. It is the same on every machine,
 * and exactly level, upright or diagonal at multiples of 45 degrees.
 */
tr_vector tr_direction(tr_angle angle);

/* The first reduced angle whose direction is along `vector` or anticlockwise of it. Not (0, 0). */
tr_angle tr_bearing(tr_vector vector);

#endif
