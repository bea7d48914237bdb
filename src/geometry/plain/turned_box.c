/* Separating axes: two boxes are apart if their shadows are apart along the side of either one. */
#include "tankroyale/geometry.h"

#include <math.h>

static double dot(tr_real_point a, tr_real_point b)
{
    return a.x * b.x + a.y * b.y;
}

bool tr_turned_box(double x, double y, double width, double height, double angle, tr_real_box box)
{
    const double radians = angle * 3.14159265358979323846 / 180;
    const tr_real_point across = {cos(radians), sin(radians)};
    const tr_real_point along = {-sin(radians), cos(radians)};
    const tr_real_point axes[4] = {{1, 0}, {0, 1}, across, along};
    const tr_real_point to_centre = {(box.x0 + box.x1) / 2 - x, (box.y0 + box.y1) / 2 - y};

    for (int i = 0; i < 4; i++) {
        /* The length of each box's shadow on this axis. */
        const tr_real_point axis = axes[i];
        const double turned = width * fabs(dot(across, axis)) + height * fabs(dot(along, axis));
        const double upright = (box.x1 - box.x0) * fabs(axis.x) + (box.y1 - box.y0) * fabs(axis.y);
        if (fabs(dot(to_centre, axis)) >= (turned + upright) / 2) {
            return false; /* one gap is enough */
        }
    }
    return true;
}
