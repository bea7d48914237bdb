/*
 * A circle reaches a box if it reaches the box's nearest point. To find that point, clamp the
 * centre's x between the box's left and right, and its y between the box's bottom and top:
 *
 *                  +--------+
 *                  |  box   |
 *          nearest *--------+
 *                / | dy
 *       centre o---+
 *                dx
 *
 * Comparing squares needs no square root, so the answer is exact.
 */
#include "core/collision/circle.h"

int64_t tr_squared_distance_to_box(tr_point point, tr_box box)
{
    const int64_t dx = tr_clamp(point.x, box.x0, box.x1) - point.x;
    const int64_t dy = tr_clamp(point.y, box.y0, box.y1) - point.y;
    return dx * dx + dy * dy;
}

bool tr_circle_reaches_box(tr_circle circle, tr_box box)
{
    const int64_t radius = circle.radius;
    return tr_squared_distance_to_box(circle.centre, box) <= radius * radius;
}

/* The rest only writes the test down for the inspector. */
void tr_note_circle(tr_trace *trace, tr_circle circle, tr_obstacle obstacle, tr_box box,
                    tr_obstacle shield)
{
    const double distance = sqrt((double)tr_squared_distance_to_box(circle.centre, box)) / TR_UNIT;
    TR_NOTE_FROM(trace, "tr_circle_reaches_box", TR_TRACE_BLAST, .obstacle = obstacle,
                 .collides = tr_circle_reaches_box(circle, box) && shield.kind == TR_NOTHING,
                 .point = tr_real_point_of(circle.centre), .box = tr_real_box_of(box),
                 .blast = {tr_real_point_of(tr_nearest_point(box, circle.centre)), distance,
                           tr_in_units(circle.radius), shield});
}
