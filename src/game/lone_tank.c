/* Trying the places that a tank can drive to, the farthest first. */
#include "game/lone_tank.h"

#include "game/reach.h"
#include "game/sight.h"

/* A place with a crate is marked as if it were the start. */
static void rule_out_crates(const tr_map *map, tr_reach *reach)
{
    for (int32_t crate = 0; crate < map->crate_count; crate++) {
        const int32_t place = tr_place_at(reach, tr_corner(map->crates[crate].box, 0));
        if (place >= 0) {
            reach->places[place].steps = 0;
        }
    }
}

static bool can_hit(const tr_arena *arena, tr_box hull, tr_box target)
{
    tr_angle angle;
    return tr_find_shot(&(tr_sight){.arena = arena, .hull = hull, .target = target}, &angle);
}

tr_hiding tr_find_opponent_place(const tr_map *map, tr_point *position)
{
    const tr_box hull = map->tanks[0].hull;
    tr_reach reach;
    if (!tr_find_reach(&reach, &map->arena, hull, map->tanks[0].step, TR_EXACT,
                       TR_MAX_GRID_SIDE * TR_MAX_GRID_SIDE)) {
        return TR_NO_MEMORY_TO_LOOK;
    }
    rule_out_crates(map, &reach);
    tr_hiding found = TR_NOWHERE_TO_DRIVE;
    for (int32_t i = reach.count - 1; i > 0 && found != TR_OUT_OF_SIGHT; i--) {
        const tr_place place = reach.places[i];
        if (place.steps == 0) {
            continue;
        }
        const tr_box other = tr_box_at(place.position, hull.x1 - hull.x0, hull.y1 - hull.y0);
        const bool hidden =
            !can_hit(&map->arena, hull, other) && !can_hit(&map->arena, other, hull);
        if (hidden || found == TR_NOWHERE_TO_DRIVE) {
            *position = place.position;
            found = hidden ? TR_OUT_OF_SIGHT : TR_IN_SIGHT;
        }
    }
    tr_reach_free(&reach);
    return found;
}
