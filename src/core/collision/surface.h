/* What the walls look like at one point of a ray: is it a seam, a face or a corner? */
#ifndef TR_CORE_COLLISION_SURFACE_H
#define TR_CORE_COLLISION_SURFACE_H

#include "core/collision/ray.h"
#include "core/collision/trace.h"

/* Of the pixels (squares of one thousandth), those that touch the ray's point at `time`, */
tr_box tr_pixels_around(const tr_ray *ray, tr_ticks time);
/* and those that it is about to enter, or to run between. */
tr_box tr_pixels_ahead(const tr_ray *ray, tr_ticks time);

/* What touches a ray on each of its sides. The outside of the arena counts as wall. */
typedef struct {
    tr_obstacle one, other;
} tr_sides;

tr_sides tr_sides_at(const tr_arena *arena, const tr_ray *ray, tr_ticks time);

static inline bool tr_is_seam(tr_sides sides)
{
    return sides.one.kind != TR_NOTHING && sides.other.kind != TR_NOTHING;
}

/* The ray touches `wall` at `time`. In a seam, its lower-numbered wall; else nothing. */
tr_obstacle tr_seam_at(const tr_arena *arena, const tr_ray *ray, int32_t wall, tr_ticks time,
                       tr_trace *trace);

/* The ray that leaves the point where walls stopped `ray` at `time`. Nothing is rounded. */
tr_ray tr_rebound(const tr_arena *arena, const tr_ray *ray, tr_ticks time, tr_trace *trace);

#endif
