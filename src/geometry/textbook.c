/*
 * Four corners and a stepped ray. The order of each sum matters to its last digit, so the build
 * forbids the compiler to fuse them (-ffp-contract=off).
 *
 * TR_NOTE only writes a test down for the inspector, and decides nothing: skip it on a first
 * reading. The faults are here on purpose; step.c and slab.h cure them.
 */
#include "geometry/textbook.h"

#include <math.h>

static bool strictly_inside(tr_real_point point, tr_real_box box)
{
    return box.x0 < point.x && point.x < box.x1 && box.y0 < point.y && point.y < box.y1;
}

static double to_two_decimals(double value)
{
    /* Adding zero turns -0 into 0. */
    return round(value * 100) / 100 + 0.0;
}

static tr_real_box area_at(tr_real_point corner, tr_box size)
{
    return (tr_real_box){corner.x, corner.y, corner.x + tr_in_units(size.x1 - size.x0),
                         corner.y + tr_in_units(size.y1 - size.y0)};
}

tr_real_box tr_textbook_box(tr_box box)
{
    return area_at(tr_real_point_of(tr_corner(box, 0)), box);
}

tr_obstacle tr_textbook_point(const tr_arena *arena, tr_real_point point, tr_trace *trace)
{
    const tr_obstacle edge = {TR_EDGE, 0};
    const tr_real_box bounds = tr_real_box_of(arena->bounds);
    const bool outside = point.x < 0 || point.x > bounds.x1 || point.y < 0 || point.y > bounds.y1;
    TR_NOTE(trace, TR_TRACE_POINT, .obstacle = edge, .collides = outside, .point = point,
            .box = bounds);
    if (outside) {
        return edge;
    }
    /* Whole numbers serve only to skip far walls on a large map. The test itself is in doubles. */
    const tr_point about = {(tr_length)lround(point.x * TR_UNIT),
                            (tr_length)lround(point.y * TR_UNIT)};
    const tr_box vicinity = tr_grown(tr_box_at(about, 0, 0), 1);
    for (tr_nearby near = tr_walls_near(arena, vicinity); tr_next_wall(&near);) {
        const tr_obstacle wall = {TR_WALL, near.wall};
        const tr_real_box box = tr_real_box_of(arena->walls[near.wall]);
        const bool inside = strictly_inside(point, box);
        TR_NOTE(trace, TR_TRACE_POINT, .obstacle = wall, .collides = inside, .point = point,
                .box = box);
        if (inside) {
            return wall;
        }
    }
    return (tr_obstacle){TR_NOTHING, 0};
}

tr_obstacle tr_textbook_step(const tr_arena *arena, tr_box box, tr_point shift, tr_trace *trace)
{
    const tr_real_point from = tr_real_point_of(tr_corner(box, 0));
    const tr_real_point by = tr_real_point_of(shift);
    const tr_real_point sum = {from.x + by.x, from.y + by.y};
    const tr_real_point to = {to_two_decimals(sum.x), to_two_decimals(sum.y)};
    const tr_real_box moved = area_at(to, box);
    TR_NOTE(trace, TR_TRACE_MOVE, .point = to, .box = moved, .move = {from, by, sum, true});

    const tr_real_point corners[] = {
        {moved.x0, moved.y0}, {moved.x1, moved.y0}, {moved.x0, moved.y1}, {moved.x1, moved.y1}};
    tr_obstacle obstacle = {TR_NOTHING, 0};
    for (int number = 0; number < 4 && obstacle.kind == TR_NOTHING; number++) {
        TR_NOTE(trace, TR_TRACE_CORNER, .number = number, .point = corners[number], .box = moved);
        obstacle = tr_textbook_point(arena, corners[number], trace);
    }
    return obstacle;
}

static tr_obstacle target_test(const tr_stepped_ray *ray, tr_real_point point, tr_trace *trace)
{
    for (int32_t i = 0; i < ray->target_count; i++) {
        const tr_obstacle hull = {TR_HULL, ray->targets[i].index};
        const bool inside = strictly_inside(point, ray->targets[i].box);
        TR_NOTE(trace, TR_TRACE_POINT, .obstacle = hull, .collides = inside, .point = point,
                .box = ray->targets[i].box);
        if (inside) {
            return hull;
        }
    }
    return (tr_obstacle){TR_NOTHING, 0};
}

tr_stepped_hit tr_cast_in_steps(const tr_arena *arena, const tr_stepped_ray *ray, tr_trace *trace)
{
    const double degrees = (double)ray->angle / TR_DEGREE;
    /* With the minus, sin and cos below come out as (-sin a, cos a): anticlockwise from up. */
    const double radians = -(degrees * TR_PI) / 180;
    const tr_real_point direction = {sin(radians), cos(radians)};
    const tr_real_point step = {direction.x * ray->stride, direction.y * ray->stride};
    TR_NOTE(trace, TR_TRACE_DIRECTION, .point = ray->start,
            .aim = {ray->angle, direction, ray->stride});

    tr_real_point point = ray->start;
    for (int32_t steps = 0;; steps++) {
        TR_NOTE(trace, TR_TRACE_SAMPLE, .number = steps, .point = point);
        tr_obstacle obstacle = tr_textbook_point(arena, point, trace);
        if (obstacle.kind == TR_NOTHING) {
            obstacle = target_test(ray, point, trace);
        }
        if (obstacle.kind != TR_NOTHING || steps >= ray->most_steps) {
            return (tr_stepped_hit){obstacle, point, steps};
        }
        point.x += step.x;
        point.y += step.y;
    }
}
