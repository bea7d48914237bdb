/* The plain ray cast: a slab test for every wall, keeping the nearest. */
#include "geometry/cast.h"

#include "geometry/surface.h"

tr_hit tr_hit_on_edge(const tr_arena *arena, const tr_ray *ray, tr_trace *trace)
{
    const tr_obstacle edge = {TR_EDGE, 0};
    if (trace != NULL) {
        tr_note_slab(trace, ray, edge, arena->bounds);
    }
    return (tr_hit){edge, tr_slab_test(ray, arena->bounds).exit, false};
}

static tr_obstacle earlier_wall(tr_obstacle a, tr_obstacle b)
{
    return b.kind != TR_WALL || (a.kind == TR_WALL && a.index < b.index) ? a : b;
}

/* Touching one wall stops nothing, unless another touches from the other side. */
static void seam_test(const tr_arena *arena, const tr_ray *ray, tr_obstacle wall, tr_ticks time,
                      tr_hit *nearest, tr_trace *trace)
{
    const tr_sides sides = tr_sides_at(arena, ray, time);
    const bool closed = tr_is_seam(sides);
    TR_NOTE(trace, TR_TRACE_SEAM, .obstacle = closed ? sides.one : wall, .collides = closed,
            .point = tr_real_point_at(ray, time), .box = tr_real_box_of(arena->walls[wall.index]),
            .seam = {closed ? sides.other : (tr_obstacle){TR_NOTHING, 0}});
    if (closed) {
        *nearest = (tr_hit){earlier_wall(sides.one, sides.other), time, true};
    }
}

static bool wins_tie(int32_t wall, const tr_hit *nearest)
{
    return nearest->obstacle.kind == TR_WALL && (nearest->seam || wall < nearest->obstacle.index);
}

void tr_try_wall(const tr_arena *arena, const tr_ray *ray, int32_t wall, tr_hit *nearest,
                 tr_seam_memo *memo, tr_trace *trace)
{
    const tr_obstacle obstacle = {TR_WALL, wall};
    if (trace != NULL) {
        tr_note_slab(trace, ray, obstacle, arena->walls[wall]);
    }
    const tr_crossing crossing = tr_slab_test(ray, arena->walls[wall]);
    const bool nearer = crossing.enter < nearest->time;
    if (crossing.contact == TR_PIERCES) {
        if (nearer || (crossing.enter == nearest->time && wins_tie(wall, nearest))) {
            *nearest = (tr_hit){obstacle, crossing.enter, false};
        }
    } else if (crossing.contact == TR_TOUCHES && nearer &&
               tr_may_be_first_seam(memo, arena, ray, crossing.enter)) {
        seam_test(arena, ray, obstacle, crossing.enter, nearest, trace);
    }
}

void tr_try_hull(const tr_ray *ray, tr_box hull, int32_t index, tr_hit *nearest, tr_trace *trace)
{
    const tr_obstacle obstacle = {TR_HULL, index};
    if (trace != NULL) {
        tr_note_slab(trace, ray, obstacle, hull);
    }
    const tr_crossing crossing = tr_slab_test(ray, hull);
    if (crossing.contact == TR_PIERCES && crossing.enter < nearest->time) {
        *nearest = (tr_hit){obstacle, crossing.enter, false};
    }
}

tr_hit tr_cast_at_every_wall(const tr_arena *arena, const tr_ray *ray, tr_trace *trace)
{
    tr_hit nearest = tr_hit_on_edge(arena, ray, trace);
    tr_seam_memo memo = {0};
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        tr_try_wall(arena, ray, wall, &nearest, &memo, trace);
    }
    return nearest;
}
