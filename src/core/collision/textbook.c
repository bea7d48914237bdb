/*
 * Four corners and a stepped ray, as courses teach them. Their three faults are here on purpose:
 * step.c and cast.c cure them.
 *
 * A "real" point or box is in doubles. (tr_real_point){x, y} is C's way to make a struct on the
 * spot. The TR_NOTE lines decide nothing. They write each test down for the game's inspector.
 */
#include "core/collision/textbook.h"

#include <math.h>

#define NOTE_POINT(trace, at, which, its_box, answer)                                              \
    TR_NOTE(trace, TR_TRACE_POINT, .obstacle = (which), .collides = (answer), .point = (at),       \
            .box = (its_box))

/* Everything else in this file comes down to asking what is at one point. */
tr_obstacle tr_obstacle_at(const tr_arena *arena, tr_real_point point, tr_trace *trace)
{
    const double x = point.x;
    const double y = point.y;
    const tr_real_box edge = tr_real_box_of(arena->bounds);
    const bool outside = x < edge.x0 || edge.x1 < x || y < edge.y0 || edge.y1 < y;
    NOTE_POINT(trace, point, TR_ARENA_EDGE, edge, outside);
    if (outside) {
        return TR_ARENA_EDGE;
    }
    tr_wall_list walls; /* all, or on a large map those nearby */
    tr_list_walls(&walls, arena, tr_box_at(tr_rounded_point(point), 0, 0));
    for (int32_t i = 0; i < walls.count; i++) {
        const tr_obstacle which = tr_wall_in(&walls, i);
        const tr_real_box wall = tr_real_box_of(arena->walls[which.index]);
        const bool inside = wall.x0 < x && x < wall.x1 && wall.y0 < y && y < wall.y1;
        NOTE_POINT(trace, point, tr_as_on_map(arena, which), wall, inside);
        if (inside) {
            return which;
        }
    }
    return TR_NO_OBSTACLE;
}

/*
 * The first fault. A double cannot hold 0.65 exactly, and 0.65 + 0.05
 * comes out just above 0.7. The position is rounded after each step, but
 * these far edges are not. So a tank that should just touch a wall at 0.7
 * is found to be inside it.
 */
static tr_real_box hull_in_doubles(tr_real_point lower_left, tr_box hull)
{
    const double width = tr_in_units(hull.x1 - hull.x0);
    const double height = tr_in_units(hull.y1 - hull.y0);
    return (tr_real_box){lower_left.x, lower_left.y, lower_left.x + width, lower_left.y + height};
}

tr_real_box tr_textbook_box(tr_box box)
{
    return hull_in_doubles(tr_real_point_of(tr_corner(box, 0)), box);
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
    const tr_real_box moved = hull_in_doubles(to, hull);
    TR_NOTE(trace, TR_TRACE_MOVE, .point = to, .box = moved, .move = {from, by, sum, true});
    return moved;
}

/*
 * The second fault. A wall (#) can lie across the hull and hold none of
 * its corners (o):
 *
 *         ##
 *      o--##--o
 *      |  ##  |
 *      o--##--o
 *         ##
 */
tr_obstacle tr_textbook_step(const tr_arena *arena, tr_box hull, tr_point shift, tr_trace *trace)
{
    const tr_real_box moved = moved_hull(hull, shift, trace);
    const tr_real_point corners[4] = {
        {moved.x0, moved.y0}, {moved.x1, moved.y0}, {moved.x0, moved.y1}, {moved.x1, moved.y1}};
    for (int i = 0; i < 4; i++) {
        TR_NOTE(trace, TR_TRACE_CORNER, .number = i, .point = corners[i], .box = moved);
        const tr_obstacle obstacle = tr_obstacle_at(arena, corners[i], trace);
        if (obstacle.kind != TR_NOTHING) {
            return obstacle;
        }
    }
    return TR_NO_OBSTACLE;
}

/* One step, of length `stride`, for a ray that leaves `start` at `angle`. */
static tr_real_point ray_step(tr_real_point start, tr_angle angle, double stride, tr_trace *trace)
{
    const double degrees = (double)angle / TR_DEGREE; /* an angle is in hundredths of a degree */
    /*
     * School measures angles from the x axis, and gets (cos, sin). A tank
     * measures them from straight up, so the two swap places. The minus
     * makes them turn anticlockwise: 0 degrees gives (0, 1), and 90
     * degrees gives (-1, 0).
     */
    const double radians = -(degrees * TR_PI) / 180;
    const tr_real_point direction = {sin(radians), cos(radians)};
    TR_NOTE(trace, TR_TRACE_DIRECTION, .point = start, .aim = {angle, direction, stride});
    return (tr_real_point){direction.x * stride, direction.y * stride};
}

static tr_obstacle tank_at(tr_real_point point, const tr_stepped_ray *ray, tr_trace *trace)
{
    const double x = point.x;
    const double y = point.y;
    for (int32_t i = 0; i < ray->target_count; i++) {
        const tr_obstacle which = {TR_HULL, ray->targets[i].index};
        const tr_real_box hull = ray->targets[i].box;
        const bool inside = hull.x0 < x && x < hull.x1 && hull.y0 < y && y < hull.y1;
        NOTE_POINT(trace, point, which, hull, inside);
        if (inside) {
            return which;
        }
    }
    return TR_NO_OBSTACLE;
}

/*
 * The third fault. Nothing between two points (o) is tested, so a step
 * can jump a wall's corner:
 *
 *           o
 *      ######\##
 *      #######\#
 *      #########o
 */
tr_stepped_hit tr_cast_in_steps(const tr_arena *arena, const tr_stepped_ray *ray, tr_trace *trace)
{
    const tr_real_point step = ray_step(ray->start, ray->angle, ray->stride, trace);
    tr_real_point point = ray->start;
    for (int32_t steps = 0; true; steps++) { /* only the return ends this loop */
        TR_NOTE(trace, TR_TRACE_SAMPLE, .number = steps, .point = point);
        tr_obstacle obstacle = tr_obstacle_at(arena, point, trace);
        if (obstacle.kind == TR_NOTHING) {
            obstacle = tank_at(point, ray, trace);
        }
        if (obstacle.kind != TR_NOTHING || steps >= ray->most_steps) {
            return (tr_stepped_hit){obstacle, point, steps};
        }
        point.x += step.x;
        point.y += step.y;
    }
}
