/* What the walls look like at one point of a ray: is it a seam, a face or a corner? */
#ifndef TR_CORE_COLLISION_SURFACE_H
#define TR_CORE_COLLISION_SURFACE_H

#include "core/collision/ray.h"
#include "core/collision/seam_memo.h"
#include "core/collision/trace.h"

/* What touches a ray on each of its sides. The outside of the arena counts as wall. */
typedef struct {
    tr_obstacle one, other;
} tr_sides;

tr_sides tr_sides_at(const tr_arena *arena, const tr_ray *ray, tr_ticks time);

/* Where that looks: the corners of two squares of one thousandth on one side, then on the other. */
typedef struct {
    tr_point squares[4];
} tr_side_squares;

tr_side_squares tr_squares_beside(const tr_ray *ray, tr_ticks time);

static inline bool tr_is_seam(tr_sides sides)
{
    return sides.one.kind != TR_NOTHING && sides.other.kind != TR_NOTHING;
}

/*
 * The ray touches `wall` at `time`. If that is in a seam, the earlier of the seam's two walls; else
 * nothing. It may also give nothing for a seam that is not the ray's first.
 */
tr_obstacle tr_seam_at(const tr_arena *arena, const tr_ray *ray, tr_solid wall, tr_ticks time,
                       tr_seam_memo *memo, tr_trace *trace);

/* The ray that leaves the point where walls stopped `ray` at `time`. Nothing is rounded. */
tr_ray tr_rebound(const tr_arena *arena, const tr_ray *ray, tr_ticks time, tr_trace *trace);

#endif
