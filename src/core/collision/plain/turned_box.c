/* Separating axes: two boxes are apart if their shadows are apart along the side of either one. */
#include "core/collision/plain/steps.h"

#include <math.h>

static double dot(tr_real_point a, tr_real_point b)
{
    return a.x * b.x + a.y * b.y;
}

/* Axes 0 and 1 run along the upright box's sides, and 2 and 3 along the turned one's. */
tr_shadows tr_cast_shadows(int which, double x, double y, double width, double height, double angle,
                           tr_real_box box)
{
    const double radians = angle * 3.14159265358979323846 / 180;
    const tr_real_point u = {cos(radians), sin(radians)};
    const tr_real_point v = {-sin(radians), cos(radians)};
    const tr_real_point axes[4] = {{1, 0}, {0, 1}, u, v};
    const tr_real_point axis = axes[which];
    const tr_real_point to_centre = {(box.x0 + box.x1) / 2 - x, (box.y0 + box.y1) / 2 - y};

    /* The length of each box's shadow. Half of it lies each side of the box's centre. */
    const double turned = width * fabs(dot(u, axis)) + height * fabs(dot(v, axis));
    const double upright = (box.x1 - box.x0) * fabs(axis.x) + (box.y1 - box.y0) * fabs(axis.y);
    return (tr_shadows){axis, turned / 2, upright / 2, fabs(dot(to_centre, axis))};
}

bool tr_turned_box(double x, double y, double width, double height, double angle, tr_real_box box)
{
    for (int which = 0; which < 4; which++) {
        const tr_shadows shadows = tr_cast_shadows(which, x, y, width, height, angle, box);
        if (shadows.apart >= shadows.turned + shadows.upright) {
            return false; /* one gap is enough */
        }
    }
    return true;
}
