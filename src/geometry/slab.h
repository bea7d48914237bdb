/*
 * The slab test: when is a ray inside a box?
 *
 * A box is where two slabs cross, one between its x edges and one between its y edges. The ray is
 * in the box while it is in both: from the later entry until the earlier exit.
 *
 *              |       |  /
 *         -----+-------+-4-----       1 enters the x slab
 *              |  box  |/             2 enters the y slab: the later entry
 *              |       3              3 leaves the x slab: the earlier exit
 *              |      /|              4 leaves the y slab
 *         -----+-----2-+-------
 *              |   /   |              2 comes before 3, so the ray pierces the box.
 *              | /     |
 *              1       |
 *            / |       |
 *
 * It is inline because a cast spends most of its time here.
 */
#ifndef TR_GEOMETRY_SLAB_H
#define TR_GEOMETRY_SLAB_H

#include "geometry/ray.h"
#include "geometry/trace.h"

typedef struct {
    tr_ticks enter, exit;
} tr_span;

typedef struct {
    tr_span x, y;
    tr_ticks enter, exit;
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
 * When the ray is between `low` and `high` on one axis. On paper each end is (edge - origin) / dx;
 * multiplying by `pace` stands for that division, and leaves no fraction. ray.h says why.
 */
static inline tr_span tr_slab(tr_length origin, int32_t pace, tr_length low, tr_length high)
{
    if (pace == 0) {
        /* Parallel to the slab: in it always, or never. */
        const bool within = low <= origin && origin <= high;
        return within ? (tr_span){-TR_FOREVER, TR_FOREVER} : (tr_span){TR_FOREVER, -TR_FOREVER};
    }
    const tr_ticks at_low = (tr_ticks)(low - origin) * pace;
    const tr_ticks at_high = (tr_ticks)(high - origin) * pace;
    return (tr_span){tr_earlier(at_low, at_high), tr_later(at_low, at_high)};
}

/* A box that the ray only leaves at its start is missed; one that it starts inside is pierced. */
static inline tr_crossing tr_slab_test(const tr_ray *ray, tr_box box)
{
    const tr_point origin = ray->origin;
    const tr_span x = tr_slab(origin.x, ray->inverse.x, box.x0, box.x1);
    const tr_span y = tr_slab(origin.y, ray->inverse.y, box.y0, box.y1);
    const tr_ticks enter = tr_later(tr_later(x.enter, y.enter), ray->start);
    const tr_ticks exit = tr_earlier(x.exit, y.exit);
    if (enter > exit || exit == ray->start) {
        return (tr_crossing){x, y, enter, exit, TR_MISSES};
    }
    /* Along a face, the ray is on the outline all the way, and never inside. */
    const bool slides = (ray->inverse.x == 0 && (origin.x == box.x0 || origin.x == box.x1)) ||
                        (ray->inverse.y == 0 && (origin.y == box.y0 || origin.y == box.y1));
    return (tr_crossing){x, y, enter, exit, enter == exit || slides ? TR_TOUCHES : TR_PIERCES};
}

/* Adds the slab test of `box` to a trace, which must not be NULL. */
void tr_note_slab(tr_trace *trace, const tr_ray *ray, tr_obstacle obstacle, tr_box box);

#endif
