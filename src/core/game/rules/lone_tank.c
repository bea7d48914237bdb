/* Trying the places that a tank can drive to, the farthest first. */
#include "core/game/rules/lone_tank.h"

#include <stdlib.h>

#include "core/game/reachable.h"
#include "core/game/shot.h"
#include "core/game/sight.h"

/* Shots this far apart miss no tank on the largest grid. */
enum {
    FAN_SPACING = TR_DEGREE / 10,
    FAN_SIZE = TR_FULL_TURN / FAN_SPACING,
};

typedef struct {
    bool is_cast;
    tr_ray ray;
    tr_ticks stopped;
} fan_shot;

/* On open ground nearly every place is in plain view, and one shot shows that of many. */
static bool is_in_plain_view(const tr_arena *arena, fan_shot *fan, tr_box hull, tr_box target)
{
    const tr_point middle = tr_centre(target);
    const tr_vector way = tr_vector_between(tr_centre(hull), middle);
    const tr_point side = abs(way.x) > abs(way.y) ? (tr_point){middle.x, tr_centre(hull).y}
                                                  : (tr_point){tr_centre(hull).x, middle.y};
    const tr_angle bearing = tr_bearing(tr_vector_between(tr_nearest_point(hull, side), middle));
    const int32_t index = (bearing + FAN_SPACING / 2) / FAN_SPACING % FAN_SIZE;
    fan_shot *shot = &fan[index];
    if (!shot->is_cast) {
        const tr_ray ray = tr_aim_ray(hull, index * FAN_SPACING, NULL);
        *shot = (fan_shot){true, ray, tr_cast(arena, &ray, NULL).time};
    }
    const tr_crossing crossing = tr_slab_test(&shot->ray, target);
    return crossing.contact == TR_PIERCES && crossing.enter < shot->stopped;
}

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
    fan_shot *fan = calloc(FAN_SIZE, sizeof *fan);
    if (fan == NULL || !tr_find_reachable(&reachable, &map->arena, hull, map->tanks[0].step,
                                          TR_EXACT, across * across)) {
        free(fan);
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
        const bool hidden = !is_in_plain_view(&map->arena, fan, hull, other) &&
                            !can_hit(&map->arena, hull, other) &&
                            !can_hit(&map->arena, other, hull);
        if (hidden || found == TR_NOWHERE_TO_DRIVE) {
            *position = place.position;
            found = hidden ? TR_OUT_OF_SIGHT : TR_IN_SIGHT;
        }
    }
    tr_reachable_free(&reachable);
    free(fan);
    return found;
}
