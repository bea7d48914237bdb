/*
 * May a tank take a step? Test its four corners, and then the area that it sweeps.
 *
 * A tank's hull is a box, and so is a wall. Lengths are whole thousandths, so every sum is exact.
 * Touching is not colliding, which is why you will see < here and never <=.
 *
 *      y
 *      ^     +---------+ (x1, y1)
 *      |     |         |
 *      |     +---------+
 *      |  (x0, y0)
 *      +-------------------> x
 *
 * Each function returns an obstacle, which says what is in the way: the arena's edge, wall 3, or
 * nothing. The TR_NOTE lines decide nothing. They write each test down for the game's inspector.
 */
#include "core/collision/step.h"

/* Is a corner of the moved hull outside the arena, or inside a wall? */
static tr_obstacle four_corners(const tr_arena *arena, const tr_wall_list *walls, tr_box moved,
                                tr_trace *trace)
{
    const tr_box edge = arena->bounds;
    for (int corner = 0; corner < 4; corner++) {
        const tr_length x = tr_corner(moved, corner).x;
        const tr_length y = tr_corner(moved, corner).y;
        TR_NOTE_CORNER(trace, moved, corner);

        const bool outside = x < edge.x0 || edge.x1 < x || y < edge.y0 || edge.y1 < y;
        TR_NOTE_POINT(trace, arena, x, y, TR_ARENA_EDGE, outside);
        if (outside) {
            return TR_ARENA_EDGE;
        }
        for (int32_t i = 0; i < walls->count; i++) {
            const tr_obstacle which = tr_wall_in(walls, i);
            const tr_box wall = arena->walls[which.index];
            const bool inside = wall.x0 < x && x < wall.x1 && /* across */
                                wall.y0 < y && y < wall.y1;   /* and up */
            TR_NOTE_POINT(trace, arena, x, y, which, inside);
            if (inside) {
                return which;
            }
        }
    }
    return TR_NO_OBSTACLE;
}

/*
 * Corners (o) miss a wall (#) that fits between them, and a wall that a
 * long step jumps over:
 *
 *         ##                    o------o  after
 *      o--##--o                 o------o
 *      |  ##  |              ###:######:###
 *      o--##--o                 o------o
 *         ##                    o------o  before
 *
 * So test the whole area that the hull sweeps. Two boxes overlap if,
 * across and up alike, each begins before the other ends.
 */
static tr_obstacle sweep_test(const tr_arena *arena, const tr_wall_list *walls, tr_box swept,
                              tr_trace *trace)
{
    for (int32_t i = 0; i < walls->count; i++) {
        const tr_obstacle which = tr_wall_in(walls, i);
        const tr_box wall = arena->walls[which.index];
        const bool across = swept.x0 < wall.x1 && wall.x0 < swept.x1;
        const bool up = swept.y0 < wall.y1 && wall.y0 < swept.y1;
        const bool overlaps = across && up;
        TR_NOTE_OVERLAP(trace, swept, tr_as_on_map(arena, which), wall, overlaps);
        if (overlaps) {
            return which;
        }
    }
    return TR_NO_OBSTACLE;
}

/*
 * The sweep alone would find every wall. The corners come first because
 * they also find the arena's edge, and so that you can compare this with
 * textbook.c, which stops after them.
 *
 * A tank steps along one axis, so it sweeps just the box around its old
 * and new places. For a diagonal move that box would be too large: see
 * plain/sweep_box.c.
 */
tr_obstacle tr_exact_step(const tr_arena *arena, tr_box hull, tr_point shift, tr_trace *trace)
{
    const tr_box moved = tr_shifted(hull, shift);
    const tr_box swept = tr_bounding_box(hull, moved);
    TR_NOTE_MOVE(trace, hull, shift, moved);

    tr_wall_list walls; /* all, or on a large map those nearby */
    tr_list_walls(&walls, arena, swept);

    const tr_obstacle at_a_corner = four_corners(arena, &walls, moved, trace);
    if (at_a_corner.kind != TR_NOTHING) {
        return at_a_corner;
    }
    return sweep_test(arena, &walls, swept, trace);
}
