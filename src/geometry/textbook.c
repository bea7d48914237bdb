/*
 * Four corners and a stepped ray. The order of each sum matters to its last digit, so the build
 * forbids the compiler to fuse them (-ffp-contract=off).
 *
 * TR_NOTE only writes a test down for the inspector, and decides nothing: skip it on a first
 * reading. The faults are here on purpose; step.c and slab.h cure them.
 */
#include "geometry/textbook.h"

#include <math.h>

static bool strictly_inside(tr_spot point, tr_area area)
{
    return area.x0 < point.x && point.x < area.x1 && area.y0 < point.y && point.y < area.y1;
}

static double to_two_decimals(double value)
{
    /* Adding zero turns -0 into 0. */
    return round(value * 100) / 100 + 0.0;
}

static tr_area area_at(tr_spot corner, tr_box size)
{
    return (tr_area){corner.x, corner.y, corner.x + tr_in_units(size.x1 - size.x0),
                     corner.y + tr_in_units(size.y1 - size.y0)};
}

tr_area tr_textbook_area(tr_box box)
{
    return area_at(tr_spot_of(tr_corner(box, 0)), box);
}

tr_thing tr_textbook_point(const tr_arena *arena, tr_spot point, tr_trace *trace)
{
    const tr_thing edge = {TR_EDGE, 0};
    const tr_area bounds = tr_area_of(arena->bounds);
    const bool outside = point.x < 0 || point.x > bounds.x1 || point.y < 0 || point.y > bounds.y1;
    TR_NOTE(trace, TR_TEST_POINT, .thing = edge, .collides = outside, .point = point,
            .area = bounds);
    if (outside) {
        return edge;
    }
    /* Whole numbers serve only to skip far walls on a large map. The test itself is in doubles. */
    const tr_point about = {(tr_length)lround(point.x * TR_UNIT),
                            (tr_length)lround(point.y * TR_UNIT)};
    const tr_box vicinity = tr_grown(tr_box_at(about, 0, 0), 1);
    for (tr_nearby near = tr_walls_near(arena, vicinity); tr_next_wall(&near);) {
        const tr_thing wall = {TR_WALL, near.wall};
        const tr_area area = tr_area_of(arena->walls[near.wall]);
        const bool inside = strictly_inside(point, area);
        TR_NOTE(trace, TR_TEST_POINT, .thing = wall, .collides = inside, .point = point,
                .area = area);
        if (inside) {
            return wall;
        }
    }
    return (tr_thing){TR_NOTHING, 0};
}

tr_thing tr_textbook_step(const tr_arena *arena, tr_box box, tr_point shift, tr_trace *trace)
{
    const tr_spot from = tr_spot_of(tr_corner(box, 0));
    const tr_spot by = tr_spot_of(shift);
    const tr_spot sum = {from.x + by.x, from.y + by.y};
    const tr_spot to = {to_two_decimals(sum.x), to_two_decimals(sum.y)};
    const tr_area moved = area_at(to, box);
    TR_NOTE(trace, TR_TEST_MOVE, .point = to, .area = moved, .move = {from, by, sum, true});

    const tr_spot corners[] = {
        {moved.x0, moved.y0}, {moved.x1, moved.y0}, {moved.x0, moved.y1}, {moved.x1, moved.y1}};
    tr_thing obstacle = {TR_NOTHING, 0};
    for (int number = 0; number < 4 && obstacle.kind == TR_NOTHING; number++) {
        TR_NOTE(trace, TR_TEST_CORNER, .number = number, .point = corners[number], .area = moved);
        obstacle = tr_textbook_point(arena, corners[number], trace);
    }
    return obstacle;
}

static tr_thing target_test(const tr_stepped_ray *ray, tr_spot point, tr_trace *trace)
{
    for (int32_t i = 0; i < ray->target_count; i++) {
        const tr_thing hull = {TR_HULL, ray->targets[i].index};
        const bool inside = strictly_inside(point, ray->targets[i].area);
        TR_NOTE(trace, TR_TEST_POINT, .thing = hull, .collides = inside, .point = point,
                .area = ray->targets[i].area);
        if (inside) {
            return hull;
        }
    }
    return (tr_thing){TR_NOTHING, 0};
}

tr_stepped_hit tr_cast_in_steps(const tr_arena *arena, const tr_stepped_ray *ray, tr_trace *trace)
{
    const double degrees = (double)ray->angle / TR_DEGREE;
    /* With the minus, sin and cos below come out as (-sin a, cos a): anticlockwise from up. */
    const double radians = -(degrees * TR_PI) / 180;
    const tr_spot direction = {sin(radians), cos(radians)};
    const tr_spot step = {direction.x * ray->stride, direction.y * ray->stride};
    TR_NOTE(trace, TR_TEST_DIRECTION, .point = ray->start,
            .aim = {ray->angle, direction, ray->stride});

    tr_spot point = ray->start;
    for (int32_t steps = 0;; steps++) {
        TR_NOTE(trace, TR_TEST_SAMPLE, .number = steps, .point = point);
        tr_thing thing = tr_textbook_point(arena, point, trace);
        if (thing.kind == TR_NOTHING) {
            thing = target_test(ray, point, trace);
        }
        if (thing.kind != TR_NOTHING || steps >= ray->most_steps) {
            return (tr_stepped_hit){thing, point, steps};
        }
        point.x += step.x;
        point.y += step.y;
    }
}
