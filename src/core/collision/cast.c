/*
 * The plain ray cast: give every wall the slab test (slab.h), and keep the nearest that is hit.
 * The first three functions are the whole idea. After them come ties and seams.
 *
 * Ignore `trace`. It only writes each test down, for the game's inspector to show.
 */
#include "core/collision/cast.h"

#include "core/collision/quick_cast.h"

tr_hit tr_cast_at_every_wall(const tr_arena *arena, const tr_ray *ray, tr_trace *trace)
{
    tr_hit nearest = tr_hit_on_edge(arena, ray, trace);
    tr_seam_memo memo = {0}; /* ignore this: it only saves work */
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        tr_try_wall(arena, ray, wall, &nearest, &memo, trace);
    }
    return nearest;
}

/* A ray starts inside the arena, so at the latest it stops where it would leave. */
tr_hit tr_hit_on_edge(const tr_arena *arena, const tr_ray *ray, tr_trace *trace)
{
    const tr_crossing crossing =
        tr_cross_solid(ray, (tr_solid){TR_ARENA_EDGE, arena->bounds}, trace);
    return (tr_hit){.obstacle = TR_ARENA_EDGE, .time = crossing.exit};
}

/* A solid is a box with a label, such as a tank. If the ray enters it sooner, it is the nearest. */
void tr_try_solid(const tr_ray *ray, tr_solid solid, tr_hit *nearest, tr_trace *trace)
{
    const tr_crossing crossing = tr_cross_solid(ray, solid, trace);
    if (crossing.contact == TR_PIERCES && crossing.enter < nearest->time) {
        *nearest = (tr_hit){.obstacle = solid.obstacle, .time = crossing.enter};
    }
}

/* Ties have a rule, so that the grid walk, which meets walls in another order, agrees. */
static bool comes_first(int32_t index, tr_ticks time, const tr_hit *nearest)
{
    if (time != nearest->time) {
        return time < nearest->time;
    }
    if (nearest->obstacle.kind == TR_EDGE) {
        return false; /* the edge wins a tie */
    }
    if (nearest->seam) {
        return true; /* a wall that is entered wins over a seam */
    }
    return index < nearest->obstacle.index;
}

/* tr_try_solid for a wall. */
void tr_try_wall(const tr_arena *arena, const tr_ray *ray, int32_t index, tr_hit *nearest,
                 tr_seam_memo *memo, tr_trace *trace)
{
    const tr_solid wall = {{TR_WALL, index}, arena->walls[index]};
    const tr_crossing crossing = tr_cross_solid(ray, wall, trace);
    if (crossing.contact == TR_PIERCES && comes_first(index, crossing.enter, nearest)) {
        *nearest = (tr_hit){.obstacle = wall.obstacle, .time = crossing.enter};
    }
    /* A seam is the crack where two walls meet. A shot only touches each, but must not slip
     * through. */
    if (crossing.contact == TR_TOUCHES && crossing.enter < nearest->time) {
        const tr_obstacle seam = tr_seam_at(arena, ray, wall, crossing.enter, memo, trace);
        if (seam.kind != TR_NOTHING) {
            *nearest = (tr_hit){.obstacle = seam, .time = crossing.enter, .seam = true};
        }
    }
}

/* With many walls, or with nobody watching the tests, it takes a quicker way to the same answer. */
tr_hit tr_cast(const tr_arena *arena, const tr_ray *ray, tr_trace *trace)
{
    if (trace == NULL) {
        return tr_quick_cast(arena, ray);
    }
    if (arena->wall_count <= TR_FEW_WALLS) {
        return tr_cast_at_every_wall(arena, ray, trace);
    }
    return tr_cast_through_grid(arena, ray, trace);
}
