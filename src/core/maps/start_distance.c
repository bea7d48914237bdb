/* A breadth-first search from each player's first tank. */
#include "core/maps/start_distance.h"

#include "core/game/reachable.h"

static int32_t steps_to_enemy(const tr_map *map, const tr_tank_plan *own)
{
    tr_reachable reachable;
    if (!tr_find_reachable(&reachable, &map->arena, own->hull, own->step, TR_EXACT,
                           TR_MAX_GRID_SIDE * TR_MAX_GRID_SIDE)) {
        return -1;
    }
    int32_t steps = -1;
    for (int32_t i = 0; steps < 0 && i < reachable.count; i++) {
        const tr_box hull = tr_box_at(reachable.places[i].position, own->hull.x1 - own->hull.x0,
                                      own->hull.y1 - own->hull.y0);
        for (int32_t tank = 0; tank < map->tank_count; tank++) {
            if (map->tanks[tank].player != own->player && tr_overlap(hull, map->tanks[tank].hull)) {
                steps = reachable.places[i].steps;
            }
        }
    }
    tr_reachable_free(&reachable);
    return steps;
}

int32_t tr_start_distance(const tr_map *map)
{
    int32_t least = -1;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const int32_t tank = tr_tank_numbered(map, player, 1);
        const int32_t steps = tank >= 0 ? steps_to_enemy(map, &map->tanks[tank]) : -1;
        least = steps >= 0 && (least < 0 || steps < least) ? steps : least;
    }
    return least;
}
