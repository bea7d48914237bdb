/*
 * Points and axis-aligned boxes. x runs right and y runs up.
 *
 * Touching is not colliding: each comparison that can mean "collides" is strict.
 */
#ifndef TR_CORE_COLLISION_BOX_H
#define TR_CORE_COLLISION_BOX_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

/* For tr_real_point and tr_real_box, which are in doubles and in whole units. */
#include "tankroyale/geometry.h"

/* Whole thousandths of a unit, so that sums and comparisons are exact. */
typedef int32_t tr_length;

enum {
    TR_UNIT = 1000,
    TR_MAX_COORDINATE = 2000 * TR_UNIT,
};

typedef struct {
    tr_length x, y;
} tr_point;

/* x0 < x1 and y0 < y1. */
typedef struct {
    tr_length x0, y0, x1, y1;
} tr_box;

static inline int32_t tr_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t tr_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t tr_clamp(int32_t value, int32_t low, int32_t high)
{
    return tr_max(low, tr_min(value, high));
}

static inline bool tr_strictly_inside(tr_point point, tr_box box)
{
    return box.x0 < point.x && point.x < box.x1 && box.y0 < point.y && point.y < box.y1;
}

static inline bool tr_inside_or_on(tr_point point, tr_box box)
{
    return box.x0 <= point.x && point.x <= box.x1 && box.y0 <= point.y && point.y <= box.y1;
}

/* Boxes overlap when, along both axes, each begins before the other ends. */
static inline bool tr_overlap(tr_box a, tr_box b)
{
    return a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1;
}

static inline tr_box tr_box_at(tr_point lower_left, tr_length width, tr_length height)
{
    return (tr_box){lower_left.x, lower_left.y, lower_left.x + width, lower_left.y + height};
}

static inline tr_box tr_shifted(tr_box box, tr_point shift)
{
    return (tr_box){box.x0 + shift.x, box.y0 + shift.y, box.x1 + shift.x, box.y1 + shift.y};
}

static inline tr_box tr_grown(tr_box box, tr_length margin)
{
    return (tr_box){box.x0 - margin, box.y0 - margin, box.x1 + margin, box.y1 + margin};
}

/* The smallest box around both. For a box before and after a step, that is the area swept. */
static inline tr_box tr_bounding_box(tr_box a, tr_box b)
{
    return (tr_box){tr_min(a.x0, b.x0), tr_min(a.y0, b.y0), tr_max(a.x1, b.x1), tr_max(a.y1, b.y1)};
}

/* What two boxes that overlap have in common. */
static inline tr_box tr_intersection(tr_box a, tr_box b)
{
    return (tr_box){tr_max(a.x0, b.x0), tr_max(a.y0, b.y0), tr_min(a.x1, b.x1), tr_min(a.y1, b.y1)};
}

static inline tr_point tr_centre(tr_box box)
{
    return (tr_point){(box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2};
}

/* Corners 0 to 3: lower left, lower right, upper left, upper right. */
static inline tr_point tr_corner(tr_box box, int corner)
{
    return (tr_point){corner % 2 == 0 ? box.x0 : box.x1, corner < 2 ? box.y0 : box.y1};
}

static inline tr_point tr_nearest_point(tr_box box, tr_point to)
{
    return (tr_point){tr_clamp(to.x, box.x0, box.x1), tr_clamp(to.y, box.y0, box.y1)};
}

/* The double nearest to the decimal number: what reading "0.65" would give. */
static inline double tr_in_units(tr_length length)
{
    return (double)length / TR_UNIT;
}

static inline tr_real_point tr_real_point_of(tr_point point)
{
    return (tr_real_point){tr_in_units(point.x), tr_in_units(point.y)};
}

/* The other way: these round to the nearest thousandth. */
static inline tr_length tr_rounded_length(double units)
{
    return (tr_length)lround(units * TR_UNIT);
}

static inline tr_point tr_rounded_point(tr_real_point point)
{
    return (tr_point){tr_rounded_length(point.x), tr_rounded_length(point.y)};
}

static inline tr_box tr_rounded_box(tr_real_box box)
{
    return (tr_box){tr_rounded_length(box.x0), tr_rounded_length(box.y0), tr_rounded_length(box.x1),
                    tr_rounded_length(box.y1)};
}

/* Numbered as for tr_corner. */
static inline tr_real_point tr_real_corner(tr_real_box box, int corner)
{
    return (tr_real_point){corner % 2 == 0 ? box.x0 : box.x1, corner < 2 ? box.y0 : box.y1};
}

static inline tr_real_point tr_real_centre(tr_real_box box)
{
    return (tr_real_point){(box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2};
}

static inline double tr_distance_between(tr_real_point a, tr_real_point b)
{
    return hypot(b.x - a.x, b.y - a.y);
}

static inline tr_real_box tr_real_box_of(tr_box box)
{
    return (tr_real_box){tr_in_units(box.x0), tr_in_units(box.y0), tr_in_units(box.x1),
                         tr_in_units(box.y1)};
}

#endif
