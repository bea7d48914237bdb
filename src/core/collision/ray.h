/*
 * A ray, and a way to measure time along it without fractions.
 *
 * A ray from (x, y) with direction (dx, dy) reaches the line x = X at time (X - x) / dx, and the
 * line y = Y at time (Y - y) / dy. Dividing would round, and rounding could change which comes
 * first. So both times are multiplied by |dx| |dy|, which makes them whole numbers, called ticks.
 *
 * With direction (5, 2), for example, 1/5 and 1/2 are multiplied by 10, and become 2 and 5: each
 * thousandth along x takes 2 ticks, and each along y takes 5. That pair is the ray's `inverse`.
 *
 * A rebound changes only the signs of dx and dy, so ticks count on along a shot's whole path.
 */
#ifndef TR_CORE_COLLISION_RAY_H
#define TR_CORE_COLLISION_RAY_H

#include "core/collision/angle.h"

/* Below 2^56 for coordinates within the limits, after eight rebounds. */
typedef int64_t tr_ticks;

#define TR_FOREVER INT64_MAX

static inline tr_ticks tr_earlier(tr_ticks a, tr_ticks b)
{
    return a < b ? a : b;
}

static inline tr_ticks tr_later(tr_ticks a, tr_ticks b)
{
    return a > b ? a : b;
}

typedef struct {
    tr_point origin; /* where it is at tick 0 */
    tr_vector direction;
    tr_vector inverse; /* 1/dx and 1/dy, in ticks; 0 for an axis that it does not move along */
    tr_ticks start;    /* what came before this does not count; 0 until it rebounds */
} tr_ray;

/* `direction` may have any length from 1 to TR_SINE_SCALE. */
tr_ray tr_ray_from(tr_point origin, tr_vector direction);

/* When a ray that passes through `point` does so. */
tr_ticks tr_time_at(const tr_ray *ray, tr_point point);

/* Where the ray is at `time`, to the nearest thousandth. */
tr_point tr_point_at(const tr_ray *ray, tr_ticks time);

/* Length flown <-> time, for a direction from tr_direction. Lengths are rounded, times cut. */
tr_ticks tr_time_to_fly(const tr_ray *ray, tr_length length);
tr_length tr_length_flown(const tr_ray *ray, tr_ticks time);

/* For showing only, in whole units. TR_FOREVER and its negative are infinitely far. */
tr_real_point tr_real_point_at(const tr_ray *ray, tr_ticks time);
double tr_distance_at(const tr_ray *ray, tr_ticks time);
tr_real_point tr_heading(const tr_ray *ray); /* of length 1 */

#endif
