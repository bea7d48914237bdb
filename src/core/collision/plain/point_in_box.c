/* A point is inside a box when it is between the box's edges on both axes. */
#include "tankroyale/geometry.h"

bool tr_point_in_box(double x, double y, tr_real_box box)
{
    /* With < and not <=, a point on an edge is not inside. */
    const bool between_sides = box.x0 < x && x < box.x1;
    const bool between_bottom_and_top = box.y0 < y && y < box.y1;
    return between_sides && between_bottom_and_top;
}
