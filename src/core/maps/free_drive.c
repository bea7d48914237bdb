/* Steps go along one axis, so a slanting one is made of two, in whichever order is clear. */
#include <math.h>

#include "core/collision/step.h"
#include "core/collision/textbook.h"
#include "core/maps/workbench.h"

enum {
    HUNDREDTH = TR_UNIT / 100
};

typedef struct {
    const tr_map *map;
    int32_t tank;
    tr_physics physics;
} driver;

static tr_obstacle obstacle_to(driver who, tr_box hull, tr_point shift)
{
    const tr_obstacle wall = (who.physics == TR_EXACT ? tr_exact_step : tr_textbook_step)(
        &who.map->arena, hull, shift, NULL);
    if (wall.kind != TR_NOTHING) {
        return wall;
    }
    const tr_box swept = tr_bounding_box(hull, tr_shifted(hull, shift));
    for (int32_t barrel = 0; barrel < who.map->barrel_count; barrel++) {
        if (tr_overlap(swept, who.map->barrels[barrel])) {
            return (tr_obstacle){TR_BARREL, barrel};
        }
    }
    const int32_t other = tr_map_tank_in(who.map, swept, who.tank);
    return other < 0 ? TR_NO_OBSTACLE : (tr_obstacle){TR_HULL, other};
}

static tr_drive_result move_in_order(driver who, tr_point first, tr_point second)
{
    const tr_box start = who.map->tanks[who.tank].hull;
    const tr_point shifts[] = {first, second};
    tr_box hull = start;
    for (int i = 0; i < 2; i++) {
        if (shifts[i].x == 0 && shifts[i].y == 0) {
            continue;
        }
        const tr_obstacle obstacle = obstacle_to(who, hull, shifts[i]);
        if (obstacle.kind != TR_NOTHING) {
            return (tr_drive_result){start, obstacle};
        }
        hull = tr_shifted(hull, shifts[i]);
    }
    return (tr_drive_result){hull, {TR_NOTHING, 0}};
}

static tr_drive_result move_by(driver who, tr_point shift)
{
    const tr_point across = {shift.x, 0};
    const tr_point up = {0, shift.y};
    const tr_drive_result moved = move_in_order(who, across, up);
    return moved.obstacle.kind == TR_NOTHING ? moved : move_in_order(who, up, across);
}

tr_drive_result tr_drive(const tr_map *map, int32_t tank, tr_action_kind way, tr_physics physics)
{
    return move_by((driver){map, tank, physics}, tr_step_shift(way, map->tanks[tank].step));
}

static tr_length part_of(tr_length stride, int32_t share, tr_length precision)
{
    return (tr_length)lround((double)stride * share / TR_SINE_SCALE / precision) * precision;
}

tr_drive_result tr_drive_towards(const tr_map *map, int32_t tank, tr_angle heading,
                                 tr_physics physics)
{
    const tr_vector direction = tr_direction(heading);
    const tr_length precision = map->is_grid ? TR_UNIT : HUNDREDTH;
    for (tr_length stride = map->tanks[tank].step;; stride = tr_max(precision, stride / 2)) {
        const tr_point shift = {part_of(stride, direction.x, precision),
                                part_of(stride, direction.y, precision)};
        const tr_drive_result moved = move_by((driver){map, tank, physics}, shift);
        if (moved.obstacle.kind == TR_NOTHING || stride <= precision) {
            return moved;
        }
    }
}
