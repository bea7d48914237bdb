/*
 * A ray, and a clock along it that needs no fractions.
 *
 * A ray with direction (dx, dy) reaches the line x = X at time (X - x) / dx, and y = Y at time
 * (Y - y) / dy. Multiply both by |dx| |dy| and they become whole numbers, here called ticks,
 * which compare exactly. A rebound keeps |dx| and |dy|, so one clock serves a shot's whole path.
 */
#ifndef TR_GEOMETRY_RAY_H
#define TR_GEOMETRY_RAY_H

#include "geometry/angle.h"

/* Below 2^56 for coordinates within the limits, after eight rebounds. */
typedef int64_t tr_ticks;

#define TR_FOREVER INT64_MAX

typedef struct {
    tr_point origin; /* where it is at tick 0 */
    tr_vector direction;
    tr_vector inverse; /* ticks for each thousandth along an axis, signed; 0 if it keeps still */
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
