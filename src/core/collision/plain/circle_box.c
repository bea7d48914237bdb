/* A circle overlaps a box when the box's nearest point is closer than the radius. */
#include "core/collision/plain/steps.h"

#include <math.h>

/* Clamps the point to the box. A point inside stays put. */
tr_real_point tr_nearest_in_box(double x, double y, tr_real_box box)
{
    const double nearest_x = fmax(box.x0, fmin(x, box.x1));
    const double nearest_y = fmax(box.y0, fmin(y, box.y1));
    return (tr_real_point){nearest_x, nearest_y};
}

bool tr_circle_box(double x, double y, double radius, tr_real_box box)
{
    const tr_real_point nearest = tr_nearest_in_box(x, y, box);
    const double gap_x = x - nearest.x;
    const double gap_y = y - nearest.y;

    /* Comparing squares saves a square root. */
    return gap_x * gap_x + gap_y * gap_y < radius * radius;
}
