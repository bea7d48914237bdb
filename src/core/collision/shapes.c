/*
 * Each of these hands one shape and each wall to a function of plain/, and notes what it gave.
 *
 * They pass lengths as whole thousandths, which doubles add exactly, so that a box which has just
 * been put against a wall is not found to be in it.
 */
#include "core/collision/shapes.h"

#include "core/collision/plain/steps.h"

static tr_real_box as_doubles(tr_box box)
{
    return (tr_real_box){box.x0, box.y0, box.x1, box.y1};
}

/* Back from thousandths to units, for the trace. */
static tr_real_point point_in_units(double x, double y)
{
    return (tr_real_point){x / TR_UNIT, y / TR_UNIT};
}

static tr_real_box box_in_units(tr_real_box box)
{
    return (tr_real_box){box.x0 / TR_UNIT, box.y0 / TR_UNIT, box.x1 / TR_UNIT, box.y1 / TR_UNIT};
}

static bool circle_test(tr_shape circle, tr_solid wall, tr_trace *trace)
{
    const tr_point at = circle.at;
    const bool overlaps = tr_circle_box(at.x, at.y, circle.size.x, as_doubles(wall.box));
    const tr_real_point nearest = tr_nearest_in_box(at.x, at.y, as_doubles(wall.box));
    TR_NOTE_FROM(trace, "tr_circle_box", TR_TRACE_CIRCLE, .obstacle = wall.obstacle,
                 .collides = overlaps, .point = point_in_units(nearest.x, nearest.y),
                 .box = tr_real_box_of(wall.box));
    return overlaps;
}

static bool box_test(tr_shape box, tr_solid wall, tr_trace *trace)
{
    const bool overlaps = tr_boxes_overlap(as_doubles(tr_box_of_shape(box)), as_doubles(wall.box));
    TR_NOTE_FROM(trace, "tr_boxes_overlap", TR_TRACE_OVERLAP, .obstacle = wall.obstacle,
                 .collides = overlaps, .moving = tr_real_box_of(tr_box_of_shape(box)),
                 .box = tr_real_box_of(wall.box));
    return overlaps;
}

static bool turned_test(tr_shape turned, tr_solid wall, tr_trace *trace)
{
    const tr_point at = turned.at;
    const tr_point size = turned.size;
    const double degrees = (double)turned.angle / TR_DEGREE;
    const tr_real_box box = as_doubles(wall.box);
    const bool overlaps = tr_turned_box(at.x, at.y, size.x, size.y, degrees, box);
    bool gap = false;
    for (int which = 0; trace != NULL && which < 4 && !gap; which++) {
        const tr_shadows cast = tr_cast_shadows(which, at.x, at.y, size.x, size.y, degrees, box);
        gap = cast.apart >= cast.turned + cast.upright;
        TR_NOTE_FROM(trace, "tr_turned_box", TR_TRACE_SHADOWS, .obstacle = wall.obstacle,
                     .collides = overlaps && which == 3, .point = cast.axis,
                     .box = tr_real_box_of(wall.box),
                     .shadows = {which, gap, cast.turned / TR_UNIT, cast.upright / TR_UNIT,
                                 cast.apart / TR_UNIT});
    }
    return overlaps;
}

static double ray_test(tr_shape ray, tr_obstacle wall, tr_real_box box, tr_trace *trace)
{
    const double t = tr_ray_box(ray.at.x, ray.at.y, ray.move.x, ray.move.y, box);
    tr_real_span x = tr_real_slab(ray.at.x, ray.move.x, box.x0, box.x1);
    tr_real_span y = tr_real_slab(ray.at.y, ray.move.y, box.y0, box.y1);
    /* A trace writes "never" as a span from infinity back to minus infinity. */
    x = x.enter < x.exit ? x : (tr_real_span){HUGE_VAL, -HUGE_VAL};
    y = y.enter < y.exit ? y : (tr_real_span){HUGE_VAL, -HUGE_VAL};
    const double enter = fmax(0, fmax(x.enter, y.enter));
    const double exit = fmin(x.exit, y.exit);
    const tr_contact near_miss = enter == exit && exit > 0 ? TR_TOUCHES : TR_MISSES;
    TR_NOTE_FROM(trace, "tr_ray_box", TR_TRACE_SLAB, .obstacle = wall,
                 .collides = t >= 0 && ray.kind == TR_SHAPE_RAY, .point = tr_real_point_of(ray.at),
                 .box = box_in_units(box),
                 .slab = {x.enter, x.exit, y.enter, y.exit, enter, exit, 0,
                          tr_real_point_of(ray.move), t >= 0 ? TR_PIERCES : near_miss});
    return t;
}

static double impact_test(tr_shape sweep, tr_solid wall, tr_trace *trace)
{
    const tr_real_box moving = as_doubles(tr_box_of_shape(sweep));
    const tr_real_box grown = tr_grown_to_fit(as_doubles(wall.box), moving);
    const double t = tr_sweep_box(moving, sweep.move.x, sweep.move.y, as_doubles(wall.box));
    TR_NOTE_FROM(trace, "tr_sweep_box", TR_TRACE_GROW, .obstacle = wall.obstacle,
                 .box = tr_real_box_of(wall.box), .moving = box_in_units(grown));
    const double ray_time = ray_test(sweep, wall.obstacle, grown, trace);
    if (ray_time >= 0) {
        TR_NOTE_FROM(trace, "tr_sweep_box", TR_TRACE_IMPACT, .obstacle = wall.obstacle,
                     .collides = t >= 0, .box = tr_real_box_of(wall.box), .distance = ray_time);
    }
    return t;
}

/* Moves `box` out of the wall, if it is in it. */
static bool push_test(tr_box *box, tr_solid wall, tr_trace *trace)
{
    const tr_real_point push = tr_push_out(as_doubles(*box), as_doubles(wall.box));
    const bool pushed = push.x != 0 || push.y != 0;
    TR_NOTE_FROM(trace, "tr_push_out", pushed ? TR_TRACE_PUSH_OUT : TR_TRACE_OVERLAP,
                 .obstacle = wall.obstacle, .collides = pushed,
                 .point = point_in_units(push.x, push.y), .box = tr_real_box_of(wall.box),
                 .moving = tr_real_box_of(*box));
    *box = tr_shifted(*box, (tr_point){(tr_length)push.x, (tr_length)push.y});
    return pushed;
}

/* The narrow phase: the exact test of one wall. */
static void test_wall(tr_shape shape, tr_solid wall, tr_shape_result *result, tr_trace *trace)
{
    double time = TR_NO_HIT;
    bool overlaps = false;
    if (shape.kind == TR_SHAPE_SWEEP) {
        time = impact_test(shape, wall, trace);
    } else if (shape.kind == TR_SHAPE_RAY) {
        time = ray_test(shape, wall.obstacle, as_doubles(wall.box), trace);
    } else if (shape.kind == TR_SHAPE_CIRCLE) {
        overlaps = circle_test(shape, wall, trace);
    } else {
        overlaps = (shape.kind == TR_SHAPE_TURNED ? turned_test : box_test)(shape, wall, trace);
    }
    const bool is_first = result->wall.kind == TR_NOTHING;
    if ((overlaps && is_first) || (time >= 0 && (is_first || time < result->time))) {
        result->wall = wall.obstacle;
        result->time = time;
    }
    result->tests++;
}

static tr_solid listed_wall(const tr_arena *arena, const tr_wall_list *walls, int32_t i)
{
    const tr_obstacle wall = tr_wall_in(walls, i);
    return (tr_solid){wall, tr_box_of(arena, wall)};
}

static void slide(const tr_arena *arena, const tr_wall_list *walls, tr_shape shape,
                  tr_shape_result *result, tr_trace *trace)
{
    tr_box box = tr_shifted(tr_box_of_shape(shape), shape.move);
    for (; result->tests < walls->count; result->tests++) {
        const tr_solid wall = listed_wall(arena, walls, result->tests);
        if (push_test(&box, wall, trace) && result->wall.kind == TR_NOTHING) {
            result->wall = wall.obstacle;
        }
    }
    result->end = tr_real_point_of(tr_corner(box, 0));
}

/* The broad phase: only the walls that are filed under the box's cells are tested. */
static void test_nearby_walls(const tr_arena *arena, tr_shape box, tr_shape_result *result,
                              tr_trace *trace)
{
    tr_nearby near = tr_walls_near(arena, tr_box_of_shape(box));
    if (arena->wall_count > TR_FEW_WALLS) {
        const tr_box cells = near.cells;
        const tr_length size = arena->cell_size;
        const tr_box covered = {cells.x0 * size, cells.y0 * size, (cells.x1 + 1) * size,
                                (cells.y1 + 1) * size};
        result->cells = (cells.x1 + 1 - cells.x0) * (cells.y1 + 1 - cells.y0);
        TR_NOTE(trace, TR_TRACE_LOOK_UP, .box = tr_real_box_of(covered), .number = result->cells);
    }
    while (tr_next_wall(&near)) {
        test_wall(box, (tr_solid){{TR_WALL, near.wall}, arena->walls[near.wall]}, result, trace);
    }
}

tr_shape_result tr_test_shape(const tr_arena *arena, tr_shape shape, tr_trace *trace)
{
    tr_shape_result result = {.end = tr_real_point_of(shape.at), .time = TR_NO_HIT};
    tr_wall_list walls = {.count = arena->wall_count, .is_all = true};
    if (shape.kind <= TR_SHAPE_TURNED) {
        const tr_box path = tr_bounding_box(tr_box_at(shape.at, 0, 0),
                                            tr_shifted(tr_box_at(shape.at, 0, 0), shape.move));
        tr_list_walls(&walls, arena, tr_grown(path, 2 * (shape.size.x + shape.size.y)));
    }
    TR_NOTE(trace, TR_TRACE_SHAPE, .point = result.end);
    if (shape.kind == TR_SHAPE_PUSH) {
        slide(arena, &walls, shape, &result, trace);
    } else if (shape.kind == TR_SHAPE_NEAR) {
        test_nearby_walls(arena, shape, &result, trace);
    } else {
        for (int32_t i = 0; i < walls.count; i++) {
            test_wall(shape, listed_wall(arena, &walls, i), &result, trace);
        }
    }
    if (shape.kind == TR_SHAPE_SWEEP || result.time >= 0) {
        const double t = result.time >= 0 ? result.time : 1;
        result.end = point_in_units(shape.at.x + t * shape.move.x, shape.at.y + t * shape.move.y);
    }
    return result;
}
