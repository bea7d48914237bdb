/*
 * A step in exact physics: four corners, then the sweep.
 *
 * Corners alone miss a wall that fits between them, or one that a long step jumps:
 *
 *         +--+                     +-----+  after
 *      o--|--|--o                  +-----+
 *      |  |  |  |               ############  wall
 *      o--|--|--o                  +-----+
 *         +--+                     +-----+  before
 *
 * Each test returns what is in the way, or TR_NOTHING. TR_NOTE only writes a test down for the
 * inspector, and decides nothing: skip it on a first reading.
 */
#include "geometry/step.h"

static tr_obstacle corner_test(const tr_arena *arena, tr_point corner, tr_trace *trace)
{
    const tr_obstacle edge = {TR_EDGE, 0};
    const bool outside = !tr_inside_or_on(corner, arena->bounds);
    TR_NOTE(trace, TR_TRACE_POINT, .obstacle = edge, .collides = outside,
            .point = tr_real_point_of(corner), .box = tr_real_box_of(arena->bounds));
    if (outside) {
        return edge;
    }
    /* This loop is "for each wall", but on a large map it skips those that are far away. */
    const tr_box vicinity = tr_grown(tr_box_at(corner, 0, 0), 1);
    for (tr_nearby near = tr_walls_near(arena, vicinity); tr_next_wall(&near);) {
        const tr_obstacle wall = {TR_WALL, near.wall};
        const bool inside = tr_strictly_inside(corner, arena->walls[near.wall]);
        TR_NOTE(trace, TR_TRACE_POINT, .obstacle = wall, .collides = inside,
                .point = tr_real_point_of(corner), .box = tr_real_box_of(arena->walls[near.wall]));
        if (inside) {
            return wall;
        }
    }
    return (tr_obstacle){TR_NOTHING, 0};
}

static tr_obstacle sweep_test(const tr_arena *arena, tr_box swept, tr_trace *trace)
{
    for (tr_nearby near = tr_walls_near(arena, swept); tr_next_wall(&near);) {
        const tr_obstacle wall = {TR_WALL, near.wall};
        const bool overlaps = tr_overlap(swept, arena->walls[near.wall]);
        TR_NOTE(trace, TR_TRACE_OVERLAP, .obstacle = wall, .collides = overlaps,
                .moving = tr_real_box_of(swept), .box = tr_real_box_of(arena->walls[near.wall]));
        if (overlaps) {
            return wall;
        }
    }
    return (tr_obstacle){TR_NOTHING, 0};
}

tr_obstacle tr_exact_step(const tr_arena *arena, tr_box box, tr_point shift, tr_trace *trace)
{
    const tr_box moved = tr_shifted(box, shift);
    TR_NOTE(trace, TR_TRACE_MOVE, .point = tr_real_point_of(tr_corner(moved, 0)),
            .box = tr_real_box_of(moved),
            .move = {tr_real_point_of(tr_corner(box, 0)), tr_real_point_of(shift),
                     tr_real_point_of(tr_corner(moved, 0)), false});
    for (int number = 0; number < 4; number++) {
        const tr_point corner = tr_corner(moved, number);
        TR_NOTE(trace, TR_TRACE_CORNER, .number = number, .point = tr_real_point_of(corner),
                .box = tr_real_box_of(moved));
        const tr_obstacle obstacle = corner_test(arena, corner, trace);
        if (obstacle.kind != TR_NOTHING) {
            return obstacle;
        }
    }
    return sweep_test(arena, tr_bounding_box(box, moved), trace);
}
