/* Trying the places that a tank can drive to, the farthest first. */
#include "core/game/rules/lone_tank.h"

#include "core/game/reachable.h"
#include "core/game/sight.h"

/* A place with a crate or a barrel is marked as if it were the start. */
static void rule_out_taken(const tr_map *map, tr_reachable *reachable)
{
    for (int32_t i = 0; i < map->crate_count + map->barrel_count; i++) {
        const tr_box box =
            i < map->crate_count ? map->crates[i].box : map->barrels[i - map->crate_count];
        const int32_t place = tr_place_at(reachable, tr_corner(box, 0));
        if (place >= 0) {
            reachable->places[place].steps = 0;
        }
    }
}

static bool can_hit(const tr_arena *arena, tr_box hull, tr_box target)
{
    tr_angle angle;
    return tr_find_shot(&(tr_sight){.arena = arena, .hull = hull, .target = target}, &angle);
}

tr_hiding tr_find_opponent_place(const tr_map *map, int32_t most_steps, tr_point *position)
{
    const tr_box hull = map->tanks[0].hull;
    const int32_t across = tr_min(most_steps, TR_MAX_GRID_SIDE / 2) * 2;
    tr_reachable reachable;
    if (!tr_find_reachable(&reachable, &map->arena, hull, map->tanks[0].step, TR_EXACT,
                           across * across)) {
        return TR_NO_MEMORY_TO_LOOK;
    }
    rule_out_taken(map, &reachable);
    tr_hiding found = TR_NOWHERE_TO_DRIVE;
    for (int32_t i = reachable.count - 1; i > 0 && found != TR_OUT_OF_SIGHT; i--) {
        const tr_place place = reachable.places[i];
        if (place.steps == 0 || place.steps > most_steps) {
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
    tr_reachable_free(&reachable);
    return found;
}
