/*
 * The slab test: when is a ray inside a box?
 *
 * A slab is the strip between two parallel edges. A box is where its x slab and its y slab cross,
 * so the ray is in the box while it is in both: from the later entry until the earlier exit.
 *
 *              |     |  ^
 *              |     | /
 *        ------+-----+4------       1 enters the x slab
 *              | box 3              2 enters the y slab: the later entry
 *              |    /|              3 leaves the x slab: the earlier exit
 *        ------+---2-+-------       4 leaves the y slab
 *              |  /  |
 *              | /   |              2 comes before 3, so the ray pierces the box.
 *              |/    |              If 3 came first, it would miss.
 *              1     |
 *
 * Think of the ray as a point that leaves its origin at time 0. Times are whole numbers, "ticks".
 */
#ifndef TR_CORE_COLLISION_SLAB_H
#define TR_CORE_COLLISION_SLAB_H

#include "core/collision/ray.h"
#include "core/collision/trace.h"

typedef struct {
    tr_ticks enter, exit;
} tr_span;

typedef struct {
    tr_span x, y;         /* when the ray is in each slab */
    tr_ticks enter, exit; /* and in both */
    tr_contact contact;
} tr_crossing;

static inline tr_ticks tr_earlier(tr_ticks a, tr_ticks b)
{
    return a < b ? a : b;
}

static inline tr_ticks tr_later(tr_ticks a, tr_ticks b)
{
    return a > b ? a : b;
}

/*
 * When the ray is between the edges `low` and `high`, on one axis.
 *
 * On paper the time to an edge is (edge - origin) / dx. Dividing would round, so `inverse` stands
 * for 1 / dx, scaled up until it is a whole number; or it is 0 if dx is 0. Both axes are scaled
 * alike, so the times keep their order. ray.h has an example.
 */
static inline tr_span tr_slab(tr_length origin, int32_t inverse, tr_length low, tr_length high)
{
    if (inverse == 0) {
        /* The ray does not move along this axis, so it is in the slab always, or never. */
        const tr_span always = {-TR_FOREVER, TR_FOREVER};
        const tr_span never = {TR_FOREVER, -TR_FOREVER};
        const bool is_between = low <= origin && origin <= high;
        return is_between ? always : never;
    }
    const tr_ticks at_low = (tr_ticks)(low - origin) * inverse;
    const tr_ticks at_high = (tr_ticks)(high - origin) * inverse;
    /* A ray that runs backwards comes to the high edge first. */
    return (tr_span){.enter = tr_earlier(at_low, at_high), .exit = tr_later(at_low, at_high)};
}

/* Does the ray run along the line of one of the box's faces? Then it is never inside. */
static inline bool tr_runs_along_face(const tr_ray *ray, tr_box box)
{
    const tr_point origin = ray->origin;
    return (ray->inverse.x == 0 && (origin.x == box.x0 || origin.x == box.x1)) ||
           (ray->inverse.y == 0 && (origin.y == box.y0 || origin.y == box.y1));
}

static inline tr_crossing tr_slab_test(const tr_ray *ray, tr_box box)
{
    const tr_span x = tr_slab(ray->origin.x, ray->inverse.x, box.x0, box.x1);
    const tr_span y = tr_slab(ray->origin.y, ray->inverse.y, box.y0, box.y1);
    const tr_ticks start_time = ray->start; /* 0, unless the ray has rebounded */
    /* Nothing before the start counts, so a ray that starts inside enters at once. */
    const tr_ticks enter = tr_later(tr_later(x.enter, y.enter), start_time);
    const tr_ticks exit = tr_earlier(x.exit, y.exit);

    tr_contact contact = TR_PIERCES;
    if (exit < enter || exit == start_time) {
        /* It is never in both slabs at once, or the box is behind it, or it starts on its way out.
         */
        contact = TR_MISSES;
    } else if (exit == enter || tr_runs_along_face(ray, box)) {
        contact = TR_TOUCHES; /* it grazes a corner, or slides along a face */
    }
    return (tr_crossing){x, y, enter, exit, contact};
}

/* The rest only writes a slab test down for the inspector. */
void tr_note_slab(tr_trace *trace, const tr_ray *ray, tr_solid solid);

static inline tr_crossing tr_cross_solid(const tr_ray *ray, tr_solid solid, tr_trace *trace)
{
    if (trace != NULL) {
        tr_note_slab(trace, ray, solid);
    }
    return tr_slab_test(ray, solid.box);
}

#endif
