/*
 * Where do walls stop a ray? At the first point where it would enter a wall or leave the arena,
 * or where walls touch it on both sides. It may slide along a face and graze a lone corner.
 *
 * The ray must start within the arena. If it starts inside a wall, it stops at once.
 * On a tie the edge comes first, then a wall that is entered, then the earlier wall in the list.
 */
#ifndef TR_CORE_COLLISION_CAST_H
#define TR_CORE_COLLISION_CAST_H

#include "core/collision/slab.h"
#include "core/collision/surface.h"

typedef struct {
    tr_obstacle obstacle;
    tr_ticks time; /* tr_real_point_at and tr_distance_at tell where that is */
    bool seam;     /* it was stopped between `obstacle` and another, and entered neither */
} tr_hit;

/* The three always agree. The first picks the quickest way for this arena and this ray. */
tr_hit tr_cast(const tr_arena *arena, const tr_ray *ray, tr_trace *trace);
tr_hit tr_cast_at_every_wall(const tr_arena *arena, const tr_ray *ray, tr_trace *trace);
tr_hit tr_cast_through_grid(const tr_arena *arena, const tr_ray *ray, tr_trace *trace);

/* A cast's parts: begin with the edge, then let each wall or hull that is nearer take its place. */
tr_hit tr_hit_on_edge(const tr_arena *arena, const tr_ray *ray, tr_trace *trace);
void tr_try_wall(const tr_arena *arena, const tr_ray *ray, int32_t index, tr_hit *nearest,
                 tr_seam_memo *memo, tr_trace *trace);

/* Hulls and barrels form no seams, and lose a tie. */
void tr_try_solid(const tr_ray *ray, tr_solid solid, tr_hit *nearest, tr_trace *trace);

static inline void tr_try_hull(const tr_ray *ray, tr_box hull, int32_t index, tr_hit *nearest,
                               tr_trace *trace)
{
    tr_try_solid(ray, (tr_solid){{TR_HULL, index}, hull}, nearest, trace);
}

#endif
