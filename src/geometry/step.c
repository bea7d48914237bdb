/*
 * A step in exact physics: test the four corners, then the area that the hull sweeps.
 *
 * Corners alone would miss a wall that fits between them, or one that a long step jumps:
 *
 *         +--+                     +-----+  after
 *      o--|--|--o                  +-----+
 *      |  |  |  |               ############  wall
 *      o--|--|--o                  +-----+
 *         +--+                     +-----+  before
 *
 * Ignore `trace` and TR_HERE. They write each test down for the inspector, and decide nothing.
 */
#include "geometry/step.h"

#include "geometry/primitives.h"

static tr_obstacle four_corners(tr_box moved, tr_wall_list walls, tr_trace *trace)
{
    for (int number = 0; number < 4; number++) {
        const tr_point corner = tr_pick_corner(moved, number, TR_HERE(trace));
        if (tr_point_outside(corner, walls.arena, trace)) {
            return TR_ARENA_EDGE;
        }
        for (int32_t i = 0; i < walls.count; i++) {
            const tr_solid wall = tr_wall_in(walls, i);
            if (tr_point_inside(corner, wall, trace)) {
                return wall.obstacle;
            }
        }
    }
    return TR_NO_OBSTACLE;
}

/* A hull that moves along one axis covers just the box around its old and new places. */
static tr_obstacle sweep_test(tr_box hull, tr_box moved, tr_wall_list walls, tr_trace *trace)
{
    const tr_box swept = tr_bounding_box(hull, moved);
    for (int32_t i = 0; i < walls.count; i++) {
        const tr_solid wall = tr_wall_in(walls, i);
        if (tr_box_overlaps(swept, wall, TR_HERE(trace))) {
            return wall.obstacle;
        }
    }
    return TR_NO_OBSTACLE;
}

tr_obstacle tr_corners_then_sweep(tr_box hull, tr_point shift, tr_wall_list walls, tr_trace *trace)
{
    const tr_box moved = tr_move_box(hull, shift, TR_HERE(trace));
    const tr_obstacle at_a_corner = four_corners(moved, walls, trace);
    if (at_a_corner.kind != TR_NOTHING) {
        return at_a_corner;
    }
    return sweep_test(hull, moved, walls, trace);
}
