/*
 * Four corners and a stepped ray, as courses teach them. The faults are here on purpose: step.c
 * and slab.h cure them.
 *
 * A "real" point or box is in doubles. (tr_real_point){x, y} is C's way to make a struct on the
 * spot. Ignore `trace`, TR_HERE and TR_NOTE. They only write each test down, for the game's
 * inspector.
 */
#include "core/collision/textbook.h"

#include <math.h>

#include "core/collision/primitives.h"

tr_obstacle tr_obstacle_at(tr_real_point point, tr_wall_list walls, tr_trace *trace)
{
    if (tr_real_point_outside(point, tr_real_box_of(walls.arena), TR_HERE(trace))) {
        return TR_ARENA_EDGE;
    }
    for (int32_t i = 0; i < walls.count; i++) {
        const tr_solid wall = tr_wall_in(walls, i);
        /* x0 < x && x < x1 && y0 < y && y < y1 */
        if (tr_real_point_inside(point, tr_real_box_of(wall.box), wall.obstacle, trace)) {
            return wall.obstacle;
        }
    }
    return TR_NO_OBSTACLE;
}

/*
 * The first fault. A double cannot hold 0.65 exactly, and 0.65 + 0.05 comes out just above 0.7.
 * The position is rounded after each step, but these far edges are not. So a tank that should just
 * touch a wall at 0.7 is found to be inside it.
 */
static tr_real_box hull_at(tr_real_point lower_left, tr_box hull)
{
    const double width = tr_in_units(hull.x1 - hull.x0);
    const double height = tr_in_units(hull.y1 - hull.y0);
    return (tr_real_box){lower_left.x, lower_left.y, lower_left.x + width, lower_left.y + height};
}

static double to_two_decimals(double value)
{
    /* Adding zero only keeps "-0" off the screen. */
    return round(value * 100) / 100 + 0.0;
}

static tr_real_box moved_hull(tr_box hull, tr_point shift, tr_trace *trace)
{
    const tr_real_point from = tr_real_point_of(tr_corner(hull, 0));
    const tr_real_point by = tr_real_point_of(shift);
    const tr_real_point sum = {from.x + by.x, from.y + by.y};
    const tr_real_point to = {to_two_decimals(sum.x), to_two_decimals(sum.y)};
    const tr_real_box moved = hull_at(to, hull);
    TR_NOTE(trace, TR_TRACE_MOVE, .point = to, .box = moved, .move = {from, by, sum, true});
    return moved;
}

/* The second fault: a wall can lie across the hull and hold none of its corners. */
tr_obstacle tr_corners_only(tr_box hull, tr_point shift, tr_wall_list walls, tr_trace *trace)
{
    const tr_real_box moved = moved_hull(hull, shift, trace);
    for (int number = 0; number < 4; number++) {
        const tr_real_point corner = tr_pick_real_corner(moved, number, TR_HERE(trace));
        const tr_obstacle obstacle = tr_obstacle_at(corner, walls, trace);
        if (obstacle.kind != TR_NOTHING) {
            return obstacle;
        }
    }
    return TR_NO_OBSTACLE;
}

tr_real_point tr_ray_step(tr_real_point start, tr_angle angle, double stride, tr_trace *trace)
{
    const double degrees = (double)angle / TR_DEGREE; /* an angle is in hundredths of a degree */
    /*
     * School measures angles from the x axis, and gets (cos, sin). A tank measures them from
     * straight up, so the two swap places. With the minus, 0 degrees gives (0, 1) and 90 gives (-1,
     * 0).
     */
    const double radians = -(degrees * TR_PI) / 180;
    const tr_real_point direction = {sin(radians), cos(radians)};
    TR_NOTE(trace, TR_TRACE_DIRECTION, .point = start, .aim = {angle, direction, stride});
    return (tr_real_point){direction.x * stride, direction.y * stride};
}

static tr_obstacle tank_at(tr_real_point point, tr_point_row ray, tr_trace *trace)
{
    for (int32_t i = 0; i < ray.target_count; i++) {
        const tr_obstacle hull = {TR_HULL, ray.targets[i].index};
        if (tr_real_point_inside(point, ray.targets[i].box, hull, TR_HERE(trace))) {
            return hull;
        }
    }
    return TR_NO_OBSTACLE;
}

/* The third fault: nothing between two points is tested, so a step can jump a wall's corner. */
tr_stepped_hit tr_step_along_ray(tr_point_row ray, tr_wall_list walls, tr_trace *trace)
{
    tr_real_point point = ray.start;
    /* Test the points numbered `first` to `last`. Only the return ends this loop. */
    for (int32_t number = ray.first; true; number++) {
        TR_NOTE(trace, TR_TRACE_SAMPLE, .number = number, .point = point);
        tr_obstacle obstacle = tr_obstacle_at(point, walls, trace);
        if (obstacle.kind == TR_NOTHING) {
            obstacle = tank_at(point, ray, trace);
        }
        if (obstacle.kind != TR_NOTHING || number >= ray.last) {
            return (tr_stepped_hit){obstacle, point, number};
        }
        point.x += ray.step.x;
        point.y += ray.step.y;
    }
}

tr_real_box tr_textbook_box(tr_box box)
{
    return hull_at(tr_real_point_of(tr_corner(box, 0)), box);
}
