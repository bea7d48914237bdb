/*
 * The smallest collision tests, each of which also writes itself down for the inspector.
 * The TR_NOTE lines do only that, and decide nothing: skip them.
 */
#ifndef TR_CORE_COLLISION_PRIMITIVES_H
#define TR_CORE_COLLISION_PRIMITIVES_H

#include "core/collision/trace.h"

/* In whole thousandths, for exact physics. */

static inline bool tr_point_outside(tr_point point, tr_box arena, tr_trace *trace)
{
    const bool outside = !tr_inside_or_on(point, arena);
    TR_NOTE_FOR_CALLER(trace, TR_TRACE_POINT, .obstacle = TR_ARENA_EDGE, .collides = outside,
                       .point = tr_real_point_of(point), .box = tr_real_box_of(arena));
    return outside;
}

static inline bool tr_point_inside(tr_point point, tr_solid solid, tr_trace *trace)
{
    const bool inside = tr_strictly_inside(point, solid.box);
    TR_NOTE_FOR_CALLER(trace, TR_TRACE_POINT, .obstacle = solid.obstacle, .collides = inside,
                       .point = tr_real_point_of(point), .box = tr_real_box_of(solid.box));
    return inside;
}

static inline bool tr_box_overlaps(tr_box box, tr_solid solid, tr_trace *trace)
{
    const bool overlaps = tr_overlap(box, solid.box);
    TR_NOTE_FOR_CALLER(trace, TR_TRACE_OVERLAP, .obstacle = solid.obstacle, .collides = overlaps,
                       .moving = tr_real_box_of(box), .box = tr_real_box_of(solid.box));
    return overlaps;
}

static inline tr_box tr_move_box(tr_box box, tr_point shift, tr_trace *trace)
{
    const tr_box moved = tr_shifted(box, shift);
    TR_NOTE_FOR_CALLER(trace, TR_TRACE_MOVE, .point = tr_real_point_of(tr_corner(moved, 0)),
                       .box = tr_real_box_of(moved),
                       .move = {tr_real_point_of(tr_corner(box, 0)), tr_real_point_of(shift),
                                tr_real_point_of(tr_corner(moved, 0)), false});
    return moved;
}

/* Corners 0 to 3: lower left, lower right, upper left, upper right. */
static inline tr_point tr_pick_corner(tr_box box, int number, tr_trace *trace)
{
    const tr_point corner = tr_corner(box, number);
    TR_NOTE_FOR_CALLER(trace, TR_TRACE_CORNER, .number = number, .point = tr_real_point_of(corner),
                       .box = tr_real_box_of(box));
    return corner;
}

/* The same in doubles, for textbook physics. */

static inline bool tr_real_point_outside(tr_real_point point, tr_real_box arena, tr_trace *trace)
{
    const bool outside =
        point.x < arena.x0 || point.x > arena.x1 || point.y < arena.y0 || point.y > arena.y1;
    TR_NOTE_FOR_CALLER(trace, TR_TRACE_POINT, .obstacle = TR_ARENA_EDGE, .collides = outside,
                       .point = point, .box = arena);
    return outside;
}

static inline bool tr_real_point_inside(tr_real_point point, tr_real_box box, tr_obstacle obstacle,
                                        tr_trace *trace)
{
    const bool inside =
        box.x0 < point.x && point.x < box.x1 && box.y0 < point.y && point.y < box.y1;
    TR_NOTE_FOR_CALLER(trace, TR_TRACE_POINT, .obstacle = obstacle, .collides = inside,
                       .point = point, .box = box);
    return inside;
}

static inline tr_real_point tr_pick_real_corner(tr_real_box box, int number, tr_trace *trace)
{
    const tr_real_point corner = {number % 2 == 0 ? box.x0 : box.x1, number < 2 ? box.y0 : box.y1};
    TR_NOTE_FOR_CALLER(trace, TR_TRACE_CORNER, .number = number, .point = corner, .box = box);
    return corner;
}

#endif
