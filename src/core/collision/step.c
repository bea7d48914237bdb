/*
 * May a tank take a step? Test its four corners, then the area that it sweeps.
 *
 * A tank's hull is a box, from (x0, y0) to (x1, y1). Here those are whole thousandths, so every sum
 * is exact. Each function returns an obstacle, which only says what was hit: the edge, wall 3, or
 * nothing. Touching is not colliding.
 *
 * Corners (o) alone would miss a wall (#) that fits between them, or one that a long step jumps:
 *
 *         ##                    o-----o  after
 *      o--##--o                 o-----o
 *      |  ##  |              #############
 *      o--##--o                 o-----o
 *         ##                    o-----o  before
 *
 * Ignore `trace` and TR_HERE. They only write each test down, for the game's inspector to show.
 */
#include "core/collision/step.h"

#include "core/collision/primitives.h"

static tr_obstacle four_corners(tr_box moved, tr_wall_list walls, tr_trace *trace)
{
    for (int number = 0; number < 4; number++) {
        const tr_point corner = tr_pick_corner(moved, number, TR_HERE(trace));
        if (tr_point_outside(corner, walls.arena, trace)) {
            return TR_ARENA_EDGE;
        }
        for (int32_t i = 0; i < walls.count; i++) {
            const tr_solid wall = tr_wall_in(walls, i);
            /* x0 < x && x < x1 && y0 < y && y < y1 */
            if (tr_point_inside(corner, wall, trace)) {
                return wall.obstacle;
            }
        }
    }
    return TR_NO_OBSTACLE;
}

/*
 * A hull that moves along one axis covers just the box around its old and new places. For a
 * diagonal move that box would be too large: see plain/sweep_box.c.
 */
static tr_obstacle sweep_test(tr_box hull, tr_box moved, tr_wall_list walls, tr_trace *trace)
{
    const tr_box swept = tr_bounding_box(hull, moved);
    for (int32_t i = 0; i < walls.count; i++) {
        const tr_solid wall = tr_wall_in(walls, i);
        /* a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1 */
        if (tr_box_overlaps(swept, wall, TR_HERE(trace))) {
            return wall.obstacle;
        }
    }
    return TR_NO_OBSTACLE;
}

/*
 * The sweep alone would find every wall. The corners come first because they also find the arena's
 * edge, and so that you can compare this with textbook.c, which stops after them.
 */
tr_obstacle tr_corners_then_sweep(tr_box hull, tr_point shift, tr_wall_list walls, tr_trace *trace)
{
    const tr_box moved = tr_move_box(hull, shift, TR_HERE(trace));
    const tr_obstacle at_a_corner = four_corners(moved, walls, trace);
    if (at_a_corner.kind != TR_NOTHING) {
        return at_a_corner;
    }
    return sweep_test(hull, moved, walls, trace);
}
