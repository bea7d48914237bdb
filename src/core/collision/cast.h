/*
 * Where do walls stop a ray? At the first point where it would enter a wall or leave the arena,
 * or where walls touch it on both sides. It may slide along a face and graze a lone corner.
 *
 * The ray must start within the arena. If it starts inside a wall, it stops at once.
 * On a tie the edge comes first, then a wall that is entered, then the lower-numbered wall.
 */
#ifndef TR_CORE_COLLISION_CAST_H
#define TR_CORE_COLLISION_CAST_H

#include "core/collision/ray.h"
#include "core/collision/trace.h"

typedef struct {
    tr_ticks enter, exit;
} tr_span;

/* How a ray meets a box. */
typedef struct {
    tr_span x, y;         /* when it is in each slab */
    tr_ticks enter, exit; /* when it is in the box; or if it only touches it, when it does that */
    tr_contact contact;
} tr_crossing;

tr_crossing tr_slab_test(const tr_ray *ray, tr_box box);

typedef struct {
    tr_obstacle obstacle;
    tr_ticks time; /* tr_real_point_at and tr_distance_at tell where that is */
    bool seam;     /* it was stopped between `obstacle` and another, and entered neither */
} tr_hit;

/* The three always agree. tr_cast uses whichever of the other two suits the arena. */
tr_hit tr_cast(const tr_arena *arena, const tr_ray *ray, tr_trace *trace);
tr_hit tr_cast_at_every_wall(const tr_arena *arena, const tr_ray *ray, tr_trace *trace);
tr_hit tr_cast_through_grid(const tr_arena *arena, const tr_ray *ray, tr_trace *trace);

/* Where the ray would stop if there were no walls. */
tr_hit tr_hit_on_edge(const tr_arena *arena, const tr_ray *ray, tr_trace *trace);

/* Makes a hull or a barrel the `nearest` if the ray enters it sooner. They form no seams. */
void tr_try_solid(const tr_ray *ray, tr_solid solid, tr_hit *nearest, tr_trace *trace);

static inline void tr_try_hull(const tr_ray *ray, tr_box hull, int32_t index, tr_hit *nearest,
                               tr_trace *trace)
{
    tr_try_solid(ray, (tr_solid){{TR_HULL, index}, hull}, nearest, trace);
}

/* For the inspector: of all that was tested, `hit` came first. */
#define TR_NOTE_NEAREST(trace, arena, ray, hit)                                                    \
    TR_NOTE(trace, TR_TRACE_NEAREST, .obstacle = tr_as_on_map(arena, (hit).obstacle),              \
            .point = tr_real_point_at(ray, (hit).time),                                            \
            .distance = tr_distance_at(ray, (hit).time))

#endif
