/*
 * A speed-up for the common ray, which slants, grazes nothing and is not being traced. Any other is
 * left to cast.c and grid_walk.c: read those first.
 *
 * These are their slabs and their walk, less the branches. A processor cannot predict whether a
 * ray misses a wall, or which boundary it crosses next, and a wrong prediction costs more than all
 * the sums. So choices are made with bit masks.
 */
#include "core/collision/quick_cast.h"

#include <stddef.h>

#include "core/collision/axis_walk.h"

enum {
    QUICKER_THAN_TILES = 10 /* testing this many walls takes less time than a walk among tiles */
};

/* Which edges of any box a ray comes to first is known from its direction alone. */
typedef struct {
    size_t near_x, far_x, near_y, far_y; /* offsets into a tr_box */
    int64_t inverse_x, inverse_y;
    tr_ticks zero_x, zero_y; /* when it would cross the axes */
    tr_ticks start;
    bool grazes; /* a corner, so there may be a seam */
} slanting_ray;

typedef struct {
    tr_ticks time;
    int64_t wall; /* -1 for the edge, which so wins a tie */
} nearest_so_far;

/* All ones or all zeros. */
static inline int64_t mask_of(bool condition)
{
    return -(int64_t)condition;
}

static inline int64_t pick(int64_t mask, int64_t if_ones, int64_t if_zeros)
{
    return (if_ones & mask) | (if_zeros & ~mask);
}

static inline slanting_ray prepare(const tr_ray *ray)
{
    const size_t across = offsetof(tr_box, x1) - offsetof(tr_box, x0);
    const size_t up = offsetof(tr_box, y1) - offsetof(tr_box, y0);
    const size_t leftwards = ray->inverse.x < 0;
    const size_t downwards = ray->inverse.y < 0;
    return (slanting_ray){.near_x = offsetof(tr_box, x0) + leftwards * across,
                          .far_x = offsetof(tr_box, x1) - leftwards * across,
                          .near_y = offsetof(tr_box, y0) + downwards * up,
                          .far_y = offsetof(tr_box, y1) - downwards * up,
                          .inverse_x = ray->inverse.x,
                          .inverse_y = ray->inverse.y,
                          .zero_x = -(tr_ticks)ray->origin.x * ray->inverse.x,
                          .zero_y = -(tr_ticks)ray->origin.y * ray->inverse.y,
                          .start = ray->start};
}

static inline tr_length edge_of(const tr_box *box, size_t offset)
{
    return *(const tr_length *)((const char *)box + offset);
}

static inline tr_ticks exit_from(const slanting_ray *ray, const tr_box *box)
{
    return tr_earlier(ray->zero_x + edge_of(box, ray->far_x) * ray->inverse_x,
                      ray->zero_y + edge_of(box, ray->far_y) * ray->inverse_y);
}

/* TR_FOREVER unless the ray pierces the box. */
static inline tr_ticks entry_into(slanting_ray *ray, const tr_box *box)
{
    const tr_ticks line_enters = tr_later(ray->zero_x + edge_of(box, ray->near_x) * ray->inverse_x,
                                          ray->zero_y + edge_of(box, ray->near_y) * ray->inverse_y);
    const tr_ticks exit = exit_from(ray, box);
    if (line_enters == exit) {
        ray->grazes = true;
    }
    const tr_ticks enter = tr_later(line_enters, ray->start);
    return enter | (mask_of(enter >= exit) & TR_FOREVER);
}

static inline void try_every_wall(const tr_arena *arena, slanting_ray *ray, nearest_so_far *nearest)
{
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        const tr_ticks enter = entry_into(ray, &arena->walls[wall]);
        nearest->wall = pick(mask_of(enter < nearest->time), wall, nearest->wall);
        nearest->time = tr_earlier(enter, nearest->time);
    }
}

typedef struct {
    tr_axis_walk x, y;
    int32_t row_step;
    uint64_t cell;
} walk;

static inline walk begin_walk(const tr_arena *arena, const tr_ray *ray)
{
    const tr_length size = arena->cell_size;
    const tr_axis_walk x =
        tr_begin_axis(ray->origin.x, ray->inverse.x, ray->start, size, arena->columns);
    const tr_axis_walk y =
        tr_begin_axis(ray->origin.y, ray->inverse.y, ray->start, size, arena->rows);
    return (walk){x, y, y.step * arena->columns, (uint32_t)(y.cell * arena->columns + x.cell)};
}

/* Returns when the ray enters the next cell. */
static inline tr_ticks walk_on(walk *at)
{
    const tr_ticks entered = tr_earlier(at->x.next, at->y.next);
    const int64_t across = mask_of(at->x.next <= at->y.next);
    at->cell += (uint64_t)pick(across, at->x.step, at->row_step);
    at->x.next += at->x.period & across;
    at->y.next += at->y.period & ~across;
    return entered;
}

static inline void walk_among_walls(const tr_arena *arena, walk at, slanting_ray *ray,
                                    nearest_so_far *nearest)
{
    tr_ticks last_tick = nearest->time - 1;
    do {
        for (int32_t i = arena->first[at.cell]; i < arena->first[at.cell + 1]; i++) {
            const int32_t wall = arena->listed[i];
            const tr_ticks enter = entry_into(ray, &arena->walls[wall]);
            if (enter < nearest->time || (enter == nearest->time && wall < nearest->wall)) {
                *nearest = (nearest_so_far){enter, wall};
                last_tick = enter;
            }
        }
    } while (walk_on(&at) <= last_tick);
}

/* Where walls are whole cells, to enter the cell is to hit the wall. */
static inline void walk_among_tiles(const tr_arena *arena, walk at, slanting_ray *ray,
                                    nearest_so_far *nearest)
{
    for (tr_ticks entered = ray->start; entered < nearest->time; entered = walk_on(&at)) {
        if ((arena->tiles[at.cell / 64] >> at.cell % 64 & 1) != 0) {
            *nearest = (nearest_so_far){entered, arena->listed[arena->first[at.cell]]};
            return;
        }
        if (at.x.next == at.y.next) {
            ray->grazes = true;
            return;
        }
    }
}

static tr_hit plain_cast(const tr_arena *arena, const tr_ray *ray)
{
    return arena->wall_count <= TR_FEW_WALLS ? tr_cast_at_every_wall(arena, ray, NULL)
                                             : tr_cast_through_grid(arena, ray, NULL);
}

tr_hit tr_quick_cast(const tr_arena *arena, const tr_ray *ray)
{
    if (ray->inverse.x == 0 || ray->inverse.y == 0) {
        return plain_cast(arena, ray);
    }
    slanting_ray slanting = prepare(ray);
    nearest_so_far nearest = {exit_from(&slanting, &arena->bounds), -1};
    if (arena->wall_count <= (arena->tiles != NULL ? QUICKER_THAN_TILES : TR_FEW_WALLS)) {
        try_every_wall(arena, &slanting, &nearest);
    } else if (arena->tiles != NULL) {
        walk_among_tiles(arena, begin_walk(arena, ray), &slanting, &nearest);
    } else {
        walk_among_walls(arena, begin_walk(arena, ray), &slanting, &nearest);
    }
    if (slanting.grazes) {
        return plain_cast(arena, ray);
    }
    const int64_t met_wall = mask_of(nearest.wall >= 0);
    const tr_obstacle obstacle = {(tr_obstacle_kind)pick(met_wall, TR_WALL, TR_EDGE),
                                  (int32_t)(nearest.wall & met_wall)};
    return (tr_hit){obstacle, nearest.time, false};
}
