/* Making an arena, and asking what stands where in it. */
#include "core/collision/arena.h"

#include <stdlib.h>

bool tr_arena_init(tr_arena *arena, tr_length width, tr_length height, const tr_box *walls,
                   int32_t wall_count, tr_length cell_size)
{
    *arena = (tr_arena){.bounds = {0, 0, width, height}, .walls = walls, .wall_count = wall_count};
    if (!tr_build_index(arena, cell_size)) {
        tr_arena_free(arena);
        return false;
    }
    return true;
}

void tr_arena_free(tr_arena *arena)
{
    free(arena->first);
    free(arena->listed);
    free(arena->tiles);
    *arena = (tr_arena){0};
}

tr_length tr_longer_side(const tr_arena *arena)
{
    return tr_max(arena->bounds.x1, arena->bounds.y1);
}

tr_obstacle tr_obstacle_in(const tr_arena *arena, tr_box box)
{
    if (box.x0 < 0 || box.y0 < 0 || box.x1 > arena->bounds.x1 || box.y1 > arena->bounds.y1) {
        return (tr_obstacle){TR_EDGE, 0};
    }
    for (tr_nearby near = tr_walls_near(arena, box); tr_next_wall(&near);) {
        if (tr_overlap(box, arena->walls[near.wall])) {
            return (tr_obstacle){TR_WALL, near.wall};
        }
    }
    return (tr_obstacle){TR_NOTHING, 0};
}

bool tr_is_walled_in(const tr_arena *arena, tr_point point)
{
    bool any_wall = false;
    for (int corner = 0; corner < 4; corner++) {
        const tr_point square = {point.x - corner % 2, point.y - corner / 2};
        const tr_obstacle_kind kind = tr_obstacle_in(arena, tr_box_at(square, 1, 1)).kind;
        if (kind == TR_NOTHING) {
            return false;
        }
        any_wall = any_wall || kind == TR_WALL;
    }
    return any_wall;
}
