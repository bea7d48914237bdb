/* Converting between a ray's ticks, points and distances. */
#include "core/collision/ray.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

static int32_t size_or_one(int32_t part)
{
    return part == 0 ? 1 : abs(part);
}

static int32_t sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* The factor by which ticks are finer than multiples of the direction. */
static int64_t scale(const tr_ray *ray)
{
    return (int64_t)size_or_one(ray->direction.x) * size_or_one(ray->direction.y);
}

static double length_of(tr_vector vector)
{
    return sqrt((double)((int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y));
}

tr_ray tr_ray_from(tr_point origin, tr_vector direction)
{
    assert(direction.x != 0 || direction.y != 0);
    const tr_vector inverse = {sign(direction.x) * size_or_one(direction.y),
                               sign(direction.y) * size_or_one(direction.x)};
    return (tr_ray){origin, direction, inverse, 0};
}

tr_ticks tr_time_at(const tr_ray *ray, tr_point point)
{
    return ray->inverse.x != 0 ? (tr_ticks)(point.x - ray->origin.x) * ray->inverse.x
                               : (tr_ticks)(point.y - ray->origin.y) * ray->inverse.y;
}

static tr_length rounded_travel(tr_ticks time, int32_t inverse)
{
    return inverse == 0 ? 0 : (tr_length)((time + abs(inverse) / 2) / inverse);
}

tr_point tr_point_at(const tr_ray *ray, tr_ticks time)
{
    return (tr_point){ray->origin.x + rounded_travel(time, ray->inverse.x),
                      ray->origin.y + rounded_travel(time, ray->inverse.y)};
}

tr_ticks tr_time_to_fly(const tr_ray *ray, tr_length length)
{
    /* length * scale / TR_SINE_SCALE, in two halves that each fit 64 bits. */
    return scale(ray) / TR_SINE_SCALE * length +
           scale(ray) % TR_SINE_SCALE * length / TR_SINE_SCALE;
}

tr_length tr_length_flown(const tr_ray *ray, tr_ticks time)
{
    /* time * TR_SINE_SCALE / scale, dividing by one of its factors at a time. */
    const int64_t less = tr_min(size_or_one(ray->direction.x), size_or_one(ray->direction.y));
    const int64_t more = scale(ray) / less;
    const int64_t scaled = time / less * TR_SINE_SCALE + time % less * TR_SINE_SCALE / less;
    return (tr_length)((scaled + more / 2) / more);
}

static double coordinate_at(tr_length origin, int32_t inverse, tr_ticks time)
{
    return (origin + (inverse == 0 ? 0 : (double)time / inverse)) / TR_UNIT;
}

tr_real_point tr_real_point_at(const tr_ray *ray, tr_ticks time)
{
    return (tr_real_point){coordinate_at(ray->origin.x, ray->inverse.x, time),
                           coordinate_at(ray->origin.y, ray->inverse.y, time)};
}

double tr_distance_at(const tr_ray *ray, tr_ticks time)
{
    if (time == TR_FOREVER || time == -TR_FOREVER) {
        return time > 0 ? HUGE_VAL : -HUGE_VAL;
    }
    return (double)time * length_of(ray->direction) / ((double)scale(ray) * TR_UNIT);
}

tr_real_point tr_heading(const tr_ray *ray)
{
    const double length = length_of(ray->direction);
    return (tr_real_point){ray->direction.x / length, ray->direction.y / length};
}
