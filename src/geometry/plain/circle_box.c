/* A circle overlaps a box when the box's nearest point is closer than the radius. */
#include "tankroyale/geometry.h"

#include <math.h>

bool tr_circle_box(double x, double y, double radius, tr_real_box box)
{
    /* Clamp the centre to the box. A centre inside stays put. */
    const double nearest_x = fmax(box.x0, fmin(x, box.x1));
    const double nearest_y = fmax(box.y0, fmin(y, box.y1));
    const double gap_x = x - nearest_x;
    const double gap_y = y - nearest_y;

    /* Comparing squares saves a square root. */
    return gap_x * gap_x + gap_y * gap_y < radius * radius;
}
